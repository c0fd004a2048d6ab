/* Builds Landlock rulesets, straight on the system calls, since no C library wraps them. */
#include "judge/sandbox/supervisor/landlock.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <stdatomic.h>
#include <stdint.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Debian 12's headers are older than these. */
enum { ACCESS_REFER = 1 << 13, ACCESS_TRUNCATE = 1 << 14, SCOPE_ABSTRACT_SOCKETS = 1 << 0, SCOPE_SIGNALS = 1 << 1 };

typedef struct {
    uint64_t handled_files, handled_network, scoped;
} RulesetAttributes;

enum {
    ACCESS_OF_FIRST_ABI = ACCESS_REFER - 1,
    ACCESS_RUN = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE,
    ACCESS_DEVICE = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE,
    ACCESS_MAKE_DEVICE = LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK,
};

static int find_abi(void) {
    const int claimed = (int)syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (claimed < LANDLOCK_ABI_SCOPES)
        return claimed;
    /* Some kernels of RHEL 9 claim this version without having the scope of signals. */
    const RulesetAttributes scopes = {.scoped = SCOPE_ABSTRACT_SOCKETS | SCOPE_SIGNALS};
    const int ruleset = (int)syscall(SYS_landlock_create_ruleset, &scopes, sizeof scopes, 0);
    if (ruleset < 0)
        return LANDLOCK_ABI_SCOPES - 1;
    close(ruleset);
    return claimed;
}

/* Asked once, because the filter and every ruleset must agree on who guards what. */
int landlock_abi(void) {
    static atomic_int known;
    if (known < 1)
        known = find_abi();
    return known;
}

static bool allow(int ruleset, const char *path, uint64_t access) {
    const int descriptor = open(path, O_PATH | O_CLOEXEC);
    if (descriptor < 0)
        return errno == ENOENT || errno == EACCES;
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode))
        access |= LANDLOCK_ACCESS_FS_READ_DIR;
    const struct landlock_path_beneath_attr rule = {.allowed_access = access, .parent_fd = descriptor};
    const bool added = syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    close(descriptor);
    return added;
}

int landlock_ruleset(const char *writable) {
    const int abi = landlock_abi();
    const RulesetAttributes attributes = {
        .handled_files = ACCESS_OF_FIRST_ABI | (abi >= LANDLOCK_ABI_REFER ? ACCESS_REFER : 0) |
                         (abi >= LANDLOCK_ABI_TRUNCATE ? ACCESS_TRUNCATE : 0),
        .scoped = abi >= LANDLOCK_ABI_SCOPES ? SCOPE_ABSTRACT_SOCKETS | SCOPE_SIGNALS : 0,
    };
    const int ruleset = (int)syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0);
    if (ruleset < 0)
        return -1;
    if ((!writable || allow(ruleset, writable, attributes.handled_files & ~(uint64_t)ACCESS_MAKE_DEVICE)) &&
        allow(ruleset, "/dev/null", ACCESS_DEVICE) && allow(ruleset, "/dev/zero", ACCESS_DEVICE) &&
        allow(ruleset, "/dev/random", LANDLOCK_ACCESS_FS_READ_FILE) &&
        allow(ruleset, "/dev/urandom", LANDLOCK_ACCESS_FS_READ_FILE))
        return ruleset;
    close(ruleset);
    return -1;
}

bool landlock_allow_reading(int ruleset, const Strings *paths) {
    for (size_t i = 0; i < paths->count; i++)
        if (!allow(ruleset, paths->items[i], ACCESS_RUN))
            return false;
    return true;
}

bool landlock_allow_sharing(int ruleset, const char *folder) {
    const uint64_t access = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE |
                            LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR |
                            LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR;
    return allow(ruleset, folder, access | (landlock_abi() >= LANDLOCK_ABI_TRUNCATE ? ACCESS_TRUNCATE : 0));
}
