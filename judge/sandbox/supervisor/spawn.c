/* Starts a job's first process with vfork, which saves copying page tables. What an unconfined job needs here is
 * older than Linux 3, so that it also runs on old kernels and on imitations such as gVisor. */
#include "judge/sandbox/supervisor/spawn.h"

#include "judge/sandbox/supervisor/message.h"
#include "judge/sandbox/supervisor/resources.h"

#include <errno.h>
#include <linux/capability.h>
#include <linux/seccomp.h>
#include <linux/securebits.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* Debian 12's headers are older than these. */
#define SET_LISTENER_FLAGS SECCOMP_IOW(4, __u64)
#define WAKE_ON_SAME_CORE 1UL

enum { SUPERVISOR_END, CHILD_END };
/* Waited for only where vfork is really fork, as under ThreadSanitizer. */
enum { HANDOVER_MILLISECONDS = 10000 };

/* Written by the child, which shares the supervisor's memory until it calls execve. */
static const char *volatile failed_step;
static volatile int failed_cause;

bool spawner_init(Spawner *spawner) {
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    spawner->child_signals = signalfd(-1, &children, SFD_CLOEXEC | SFD_NONBLOCK);
    return spawner->child_signals >= 0 &&
           socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, spawner->handover) == 0;
}

/* Root keeps its uid, to reach a toolchain in its home. Without new privileges, execve restores no capability. */
static bool drop_capabilities(bool ignores_modes) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct held[_LINUX_CAPABILITY_U32S_3] = {{0}};
    if (ignores_modes && syscall(SYS_capget, &header, held) != 0)
        return false;
    /* Otherwise execve takes root for a set-user-id program, and makes its addresses random again. */
    if (!ignores_modes)
        prctl(PR_SET_SECUREBITS, SECBIT_NOROOT | SECBIT_NOROOT_LOCKED);
    const uint32_t kept = held[0].permitted & CAP_TO_MASK(CAP_DAC_OVERRIDE);
    const struct __user_cap_data_struct left[_LINUX_CAPABILITY_U32S_3] = {{.effective = kept, .permitted = kept}};
    return syscall(SYS_capset, &header, left) == 0;
}

int spawn_confine(const Confinement *confinement, bool ignores_modes) {
    const struct sock_fprog program = {confinement->filter.length, (struct sock_filter *)confinement->filter.code};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || !drop_capabilities(ignores_modes) ||
        syscall(SYS_landlock_restrict_self, confinement->ruleset, 0) != 0)
        return -1;
    return (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                        SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program);
}

/* The supervisor's own connection has the low numbers, so this replaces nothing that the child still needs. */
static bool take_streams(const int streams[STREAM_COUNT]) {
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        if (streams[stream] >= 0 && dup2(streams[stream], stream) < 0)
            return false;
    return true;
}

/* Returns only on a failure, with the step that failed. */
static const char *become_program(const Job *job, const Spawner *spawner, const int streams[STREAM_COUNT]) {
    if (setpgid(0, 0) != 0 || (job->folder && chdir(job->folder) != 0) || !resources_limit(job) ||
        !take_streams(streams))
        return "set up";
    if (job->confined) {
        const int listener = spawn_confine(&spawner->confinements[spawn_filter_kind(job)], job->ignores_modes);
        if (listener < 0 || !message_send(spawner->handover[CHILD_END], &listener, 1))
            return "confine (--no-sandbox runs without confinement)";
    }
    if (job->ignores_sigpipe)
        signal(SIGPIPE, SIG_IGN);
    /* Only a second guard, for when the supervisor is killed. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    static const sigset_t no_signals;
    sigprocmask(SIG_SETMASK, &no_signals, NULL);
    execve(job->executable, (char *const *)job->words,
           job->environment ? (char *const *)job->environment : environ);
    return "run";
}

static _Noreturn void child_main(const Job *job, const Spawner *spawner, const int streams[STREAM_COUNT]) {
    failed_step = become_program(job, spawner, streams);
    failed_cause = errno;
    _exit(1);
}

/* A child that failed, or was killed, may have left none. */
static void take_listener(const Spawner *spawner, Child *child) {
    struct pollfd left = {spawner->handover[SUPERVISOR_END], POLLIN, 0};
    if (poll(&left, 1, failed_step ? 0 : HANDOVER_MILLISECONDS) > 0)
        message_receive(left.fd, &child->listener, 1);
}

bool spawn(const Job *job, Spawner *spawner, const int streams[STREAM_COUNT], Child *child, Error *error) {
    failed_step = NULL;
    /* NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork): system calls only */
    const pid_t pid = vfork();
    if (pid == 0)
        child_main(job, spawner, streams);
    /* NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork) */
    *child = (Child){.pid = pid, .listener = -1};
    if (pid < 0)
        return fail_errno(error, STATUS_BROKEN, "cannot start a process (is `ulimit -u` too low?)");
    if (job->confined)
        take_listener(spawner, child);
    /* Since Linux 6.6, a call and its answer can stay on one core, which makes them several times quicker. */
    if (job->confined && spawn_filter_kind(job) != FILTER_PLAIN)
        ioctl(child->listener, SET_LISTENER_FLAGS, WAKE_ON_SAME_CORE);
    if (!failed_step)
        return true;
    waitpid(pid, NULL, 0);
    errno = failed_cause;
    return fail_errno(error, STATUS_BROKEN, "cannot %s %s", failed_step, job->executable);
}

bool spawn_has_ended(const Child *child) {
    siginfo_t ended = {0};
    return waitid(P_PID, (id_t)child->pid, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0;
}

bool spawn_take_signal(const Spawner *spawner, const Child *child) {
    struct signalfd_siginfo noted;
    (void)!read(spawner->child_signals, &noted, sizeof noted);
    return spawn_has_ended(child);
}
