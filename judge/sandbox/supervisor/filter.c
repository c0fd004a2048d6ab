/* The filter's rules: what is refused, not what is allowed, so that any runtime works. Newer calls are absent. */
#include "judge/sandbox/supervisor/filter.h"

#include "judge/sandbox/supervisor/landlock.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/fs.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <seccomp.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#define REFUSE SCMP_ACT_ERRNO(EPERM)
/* For calls that libraries replace with an older one, whose arguments a filter can see. */
#define PRETEND_ABSENT SCMP_ACT_ERRNO(ENOSYS)
#define UNSUPPORTED SCMP_ACT_ERRNO(EOPNOTSUPP)
#define REFER SCMP_ACT_NOTIFY

/* The kernel ignores the upper half of an int argument, so a comparison must too. */
#define ARGUMENT_IS(index, value)                                                                                  \
    { index, SCMP_CMP_MASKED_EQ, UINT32_MAX, value }
#define ARGUMENT_IS_NOT(index, value)                                                                              \
    { index, SCMP_CMP_NE, value, 0 }
#define ARGUMENT_HAS(index, mask, value)                                                                           \
    { index, SCMP_CMP_MASKED_EQ, mask, value }
#define IOCTL_FAMILY_OF(request) ARGUMENT_HAS(1, 0xff00, (request)&0xff00)

enum { SOCKET_TYPE_BITS = 0xf, NEWEST_KNOWN_CALL = CALL_FCHMODAT2, EVERY_ABI = 0 };

typedef struct {
    uint32_t action;
    int before_abi;    /* the Landlock version that makes the rule needless */
    const char *calls; /* separated by spaces; one that this architecture lacks is skipped */
    struct scmp_arg_cmp only_if, and_if;
} Rule;

static const Rule rules[] = {
    /* The network. rustc needs a pair of sockets, but a datagram pair could also send to any named socket. */
    {REFER, EVERY_ABI, .calls = "socket"},
    {REFUSE, EVERY_ABI, .calls = "connect bind"},
    {REFUSE, EVERY_ABI, "socketpair", .only_if = ARGUMENT_IS_NOT(0, AF_UNIX)},
    {REFUSE, EVERY_ABI, "socketpair", .only_if = ARGUMENT_HAS(1, SOCKET_TYPE_BITS, SOCK_DGRAM)},
    {REFUSE, EVERY_ABI, "socketpair", .only_if = ARGUMENT_HAS(1, SOCKET_TYPE_BITS, SOCK_RAW)},
    /* What files say about themselves. */
    {REFER, EVERY_ABI, .calls = "chmod fchmod fchmodat utimensat"},
    {REFUSE, EVERY_ABI, .calls = "chown fchown lchown fchownat chown32 fchown32 lchown32"},
    {REFUSE, EVERY_ABI, .calls = "utime utimes futimesat utimensat_time64"},
    {REFUSE, EVERY_ABI, .calls = "setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr"},
    {UNSUPPORTED, EVERY_ABI, "ioctl", .only_if = IOCTL_FAMILY_OF(FS_IOC_SETFLAGS)},
    {UNSUPPORTED, EVERY_ABI, "ioctl", .only_if = IOCTL_FAMILY_OF(FS_IOC_FSSETXATTR)},
    {UNSUPPORTED, EVERY_ABI, "ioctl", .only_if = IOCTL_FAMILY_OF(FS_IOC_SETVERSION)},
    {UNSUPPORTED, EVERY_ABI, "ioctl", .only_if = IOCTL_FAMILY_OF(FICLONE)},
    {REFUSE, EVERY_ABI, "fcntl", .only_if = ARGUMENT_IS(1, F_SETLEASE)},
    {REFUSE, EVERY_ABI, .calls = "inotify_add_watch fanotify_init"},
    {UNSUPPORTED, EVERY_ABI, .calls = "fallocate"},
    {REFUSE, LANDLOCK_ABI_TRUNCATE, .calls = "truncate truncate64"},
    {REFER, LANDLOCK_ABI_TRUNCATE, "open", .only_if = ARGUMENT_HAS(1, O_TRUNC, O_TRUNC)},
    {REFER, LANDLOCK_ABI_TRUNCATE, "openat", .only_if = ARGUMENT_HAS(2, O_TRUNC, O_TRUNC)},
    /* Files that are made, or that could be written through mmap. */
    {REFER, EVERY_ABI, "open", .only_if = ARGUMENT_HAS(1, O_CREAT, O_CREAT)},
    {REFER, EVERY_ABI, "open", .only_if = ARGUMENT_HAS(1, O_RDWR, O_RDWR)},
    {REFER, EVERY_ABI, "openat", .only_if = ARGUMENT_HAS(2, O_CREAT, O_CREAT)},
    {REFER, EVERY_ABI, "openat", .only_if = ARGUMENT_HAS(2, O_RDWR, O_RDWR)},
    {REFER, EVERY_ABI, .calls = "creat mkdir mkdirat mknod mknodat"},
    {PRETEND_ABSENT, EVERY_ABI, .calls = "openat2"},
    /* What would outlive the case, or carry a message to the next. */
    {REFER, EVERY_ABI, .calls = "shmget semget msgget mq_open"},
    {REFUSE, EVERY_ABI, .calls = "shmat shmctl semop semtimedop semctl msgsnd msgrcv msgctl"},
    {REFUSE, EVERY_ABI, .calls = "mq_unlink add_key request_key keyctl"},
    {REFUSE, EVERY_ABI, "fcntl", .only_if = ARGUMENT_IS(1, F_SET_RW_HINT)},
    /* Its own processes: counted, in one group, and open to measurement. */
    {REFER, EVERY_ABI, .calls = "clone fork vfork"},
    {REFER, EVERY_ABI, "rt_sigaction", .only_if = ARGUMENT_IS(0, SIGCHLD)},
    {PRETEND_ABSENT, EVERY_ABI, .calls = "clone3"},
    {REFUSE, EVERY_ABI, .calls = "unshare setns"},
    {REFER, EVERY_ABI, .calls = "setpgid setsid setpriority sched_setscheduler"},
    {REFUSE, EVERY_ABI, "prctl", .only_if = ARGUMENT_IS(0, PR_SET_DUMPABLE)},
    {REFUSE, EVERY_ABI, "setrlimit", .only_if = ARGUMENT_IS(0, RLIMIT_DATA)},
    {REFUSE, EVERY_ABI, "prlimit64", .only_if = ARGUMENT_IS(1, RLIMIT_DATA), .and_if = ARGUMENT_IS_NOT(2, 0)},
    {REFER, EVERY_ABI, "kill tkill", .only_if = ARGUMENT_IS(1, SIGSTOP)},
    {REFER, EVERY_ABI, "tgkill", .only_if = ARGUMENT_IS(2, SIGSTOP)},
    /* Other processes. */
    {REFER, EVERY_ABI, .calls = "ptrace"},
    {REFUSE, EVERY_ABI, .calls = "ioprio_set sched_setparam sched_setattr"},
    {REFUSE, EVERY_ABI, "prlimit64 sched_setaffinity", .only_if = ARGUMENT_IS_NOT(0, 0)},
    {REFER, LANDLOCK_ABI_SCOPES, .calls = "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo"},
    {PRETEND_ABSENT, LANDLOCK_ABI_SCOPES, .calls = "pidfd_send_signal"},
    {REFUSE, LANDLOCK_ABI_SCOPES, "fcntl", .only_if = ARGUMENT_IS(1, F_SETOWN)},
    {REFUSE, LANDLOCK_ABI_SCOPES, "fcntl", .only_if = ARGUMENT_IS(1, F_SETOWN_EX)},
    {REFUSE, LANDLOCK_ABI_SCOPES, "ioctl", .only_if = ARGUMENT_IS(1, FIOSETOWN)},
    {REFUSE, LANDLOCK_ABI_SCOPES, "ioctl", .only_if = ARGUMENT_IS(1, SIOCSPGRP)},
    /* Ways round this filter, and into the kernel. */
    {PRETEND_ABSENT, EVERY_ABI, .calls = "io_uring_setup memfd_secret"},
    {REFUSE, EVERY_ABI, .calls = "bpf perf_event_open userfaultfd syslog"},
};

static const Rule all_opens_rules[] = {
    {REFER, .calls = "open openat"},
    {REFER, .calls = "mmap", .only_if = ARGUMENT_HAS(2, PROT_WRITE, PROT_WRITE),
     .and_if = ARGUMENT_HAS(3, MAP_FIXED | MAP_NORESERVE, MAP_FIXED | MAP_NORESERVE)},
};

/* Landlock stops these, as it does signals, only between one domain and another. */
static const Rule within_domain = {REFER, .calls = "process_vm_readv process_vm_writev process_madvise pidfd_getfd "
                                                   "kcmp move_pages migrate_pages get_robust_list"};

/* Kernels keep gaining calls that change files (setxattrat, file_setattr). libseccomp has no ranges, so this goes
 * before its code. */
static const struct sock_filter refuse_newer_calls[] = {
    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
    BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, NEWEST_KNOWN_CALL, 0, 1),
    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
};

static int add_rule(scmp_filter_ctx context, const Rule *rule) {
    const struct scmp_arg_cmp conditions[] = {rule->only_if, rule->and_if};
    const unsigned condition_count = (rule->only_if.op ? 1U : 0U) + (rule->and_if.op ? 1U : 0U);
    for (const char *rest = rule->calls; *rest; rest += *rest == ' ') {
        char name[32] = {0};
        const size_t length = strcspn(rest, " ");
        memcpy(name, rest, length);
        rest += length;
        const int result = seccomp_rule_add_array(context, rule->action, seccomp_syscall_resolve_name(name),
                                                  condition_count, conditions);
        if (result < 0)
            return result;
    }
    return 0;
}

/* Zero, or a negative errno. */
static int export_rules(scmp_filter_ctx context, int abi, FilterKind kind, int file) {
    const bool for_server = kind == FILTER_OF_SERVER;
    /* A binary tree: the kernel runs the filter on every call number each time that it is loaded. */
    int result = seccomp_attr_set(context, SCMP_FLTATR_CTL_OPTIMIZE, 2);
    for (size_t i = 0; result == 0 && i < COUNT_OF(rules); i++) {
        Rule rule = rules[i];
        const bool guards_server = for_server && rule.before_abi == LANDLOCK_ABI_SCOPES;
        if (guards_server)
            rule.action = REFER;
        if (guards_server || rule.before_abi == EVERY_ABI || abi < rule.before_abi)
            result = add_rule(context, &rule);
    }
    for (size_t i = 0; result == 0 && kind != FILTER_PLAIN && i < COUNT_OF(all_opens_rules); i++)
        result = add_rule(context, &all_opens_rules[i]);
    if (result == 0 && for_server)
        result = add_rule(context, &within_domain);
    if (result == 0)
        result = seccomp_rule_add(context, REFER, CALL_FCHMODAT2, 0);
    if (result == 0 && write(file, refuse_newer_calls, sizeof refuse_newer_calls) < 0)
        result = -errno;
    return result ? result : seccomp_export_bpf(context, file);
}

bool filter_build(Filter *filter, int landlock_abi, FilterKind kind, Error *error) {
    scmp_filter_ctx context = seccomp_init(SCMP_ACT_ALLOW);
    const int file = memfd_create("filter", MFD_CLOEXEC);
    const int result = context && file >= 0 ? export_rules(context, landlock_abi, kind, file) : -ENOMEM;
    const ssize_t bytes = result == 0 ? pread(file, filter->code, sizeof filter->code, 0) : 0;
    seccomp_release(context);
    close(file);
    if (bytes <= 0 || (size_t)bytes == sizeof filter->code)
        return fail(error, STATUS_BROKEN, "cannot build the seccomp filter: %s",
                    strerror(result ? -result : E2BIG));
    filter->length = (unsigned short)((size_t)bytes / sizeof filter->code[0]);
    return true;
}
