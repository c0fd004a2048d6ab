#include "judge/support/system/cgroup.h"
#include "judge/support/system/file.h"
#include "tests/unit.h"

#include <stdlib.h>

/* `files` are names and contents by turns, and end with NULL. */
static CgroupLimits limits_of(const char *memberships, const char *const *files) {
    const char *mounts = mkdtemp(arena_string(test_arena, "/tmp/cgroup-test-XXXXXX"));
    for (Error error; *files; files += 2) {
        const char *path = path_join(test_arena, mounts, files[0]);
        ck_assert(folder_create(path_parent(test_arena, path), &error) &&
                  file_write(path, text_of(files[1]), &error));
    }
    const CgroupLimits limits = cgroup_limits_under(mounts, text_of(memberships));
    ck_assert(folder_remove(mounts));
    return limits;
}

#define LIMITS(memberships, ...) limits_of(memberships, (const char *const[]){__VA_ARGS__, NULL})

TEST(half_a_core_is_one_job) {
    const CgroupLimits limits = LIMITS("0::/\n", "cpu.max", "50000 100000\n", "memory.max", "805306368\n");
    ck_assert_uint_eq(limits.cores, 1);
    ck_assert_uint_eq(limits.memory_bytes, 768 << 20);
}

TEST(a_group_is_bound_by_the_tightest_above_it) {
    const CgroupLimits limits =
        LIMITS("0::/a/b\n", "a/b/cpu.max", "max 100000\n", "a/cpu.max", "250000 100000\n", "a/b/memory.max",
               "2000\n", "a/memory.max", "3000\n", "other/memory.max", "1\n");
    ck_assert_uint_eq(limits.cores, 3);
    ck_assert_uint_eq(limits.memory_bytes, 2000);
}

TEST(a_container_of_version_1_sees_its_group_at_the_root) {
    const CgroupLimits limits =
        LIMITS("4:memory:/docker/1\n3:cpuset:/docker/1\n2:cpu,cpuacct:/docker/1\n", "cpu/cpu.cfs_quota_us",
               "200000\n", "cpu/cpu.cfs_period_us", "100000\n", "memory/memory.limit_in_bytes", "4096\n");
    ck_assert_uint_eq(limits.cores, 2);
    ck_assert_uint_eq(limits.memory_bytes, 4096);
}

TEST(no_quota_is_no_limit) {
    const CgroupLimits limits = LIMITS("1:cpu:/\n0::/\nnonsense\n", "cpu/cpu.cfs_quota_us", "-1\n",
                                       "cpu/cpu.cfs_period_us", "100000\n", "memory.max", "max\n");
    ck_assert_uint_eq(limits.cores, SIZE_MAX);
    ck_assert_uint_eq(limits.memory_bytes, SIZE_MAX);
}
