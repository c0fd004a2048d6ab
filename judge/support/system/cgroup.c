/* Reads the limits of control groups, in versions 1 and 2 of cgroups(7). A group is bound by the limits of all
 * above it, so its path is followed up to the root. That also serves a container, whose own group is mounted as the
 * root while its path is the host's. */
#include "judge/support/system/cgroup.h"

#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <stdlib.h>
#include <sys/param.h>

enum { MAX_FILE_BYTES = 64 << 10 };

/* The positive number that is this word of the file, or 0 for anything else, such as "max" and -1. */
static size_t number_in(Arena *arena, const char *folder, const char *name, int word_index) {
    Text text, word = {0};
    if (!file_read(arena, path_join(arena, folder, name), MAX_FILE_BYTES, &text, &(Error){0}))
        return 0;
    for (int i = 0; i <= word_index; i++)
        if (!text_next_word(&text, &word))
            return 0;
    const long long number = strtoll(word.data, NULL, 10);
    return number > 0 ? (size_t)number : 0;
}

static void bound_cores(CgroupLimits *limits, size_t quota, size_t period) {
    if (quota && period)
        limits->cores = MIN(limits->cores, (quota + period - 1) / period);
}

static void bound_memory(CgroupLimits *limits, size_t bytes) {
    if (bytes)
        limits->memory_bytes = MIN(limits->memory_bytes, bytes);
}

static bool lists(Arena *arena, const char *controllers, const char *name) {
    return strstr(arena_printf(arena, ",%s,", controllers), arena_printf(arena, ",%s,", name)) != NULL;
}

/* Version 2 names no controllers. */
static void read_group(CgroupLimits *limits, Arena *arena, const char *mounts, const char *controllers,
                       const char *group) {
    if (!*controllers) {
        const char *folder = path_join(arena, mounts, group);
        bound_cores(limits, number_in(arena, folder, "cpu.max", 0), number_in(arena, folder, "cpu.max", 1));
        bound_memory(limits, number_in(arena, folder, "memory.max", 0));
    }
    if (lists(arena, controllers, "cpu")) {
        const char *folder = arena_printf(arena, "%s/cpu%s", mounts, group);
        bound_cores(limits, number_in(arena, folder, "cpu.cfs_quota_us", 0),
                    number_in(arena, folder, "cpu.cfs_period_us", 0));
    }
    if (lists(arena, controllers, "memory"))
        bound_memory(limits, number_in(arena, arena_printf(arena, "%s/memory%s", mounts, group),
                                       "memory.limit_in_bytes", 0));
}

CgroupLimits cgroup_limits_under(const char *mounts, Text memberships) {
    CgroupLimits limits = {SIZE_MAX, SIZE_MAX};
    Arena arena = {0};
    for (Text line; text_next_line(&memberships, &line);) {
        char *group = arena_copy(&arena, line.data, line.length);
        strsep(&group, ":");
        const char *controllers = strsep(&group, ":");
        for (char *slash = group; slash;) {
            read_group(&limits, &arena, mounts, controllers, group);
            slash = strrchr(group, '/');
            if (slash)
                *slash = '\0';
        }
    }
    arena_release(&arena);
    return limits;
}

CgroupLimits cgroup_limits(void) {
    Arena arena = {0};
    Text memberships = text_of("");
    file_read(&arena, "/proc/self/cgroup", MAX_FILE_BYTES, &memberships, &(Error){0});
    const CgroupLimits limits = cgroup_limits_under("/sys/fs/cgroup", memberships);
    arena_release(&arena);
    return limits;
}
