/* Tries confinement once, in a child that confines itself as a program would be, and ends. */
#include "judge/sandbox/host.h"

#include "judge/sandbox/supervisor/descriptor.h"
#include "judge/sandbox/supervisor/landlock.h"
#include "judge/sandbox/supervisor/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define WAY_OUT "If you trust the programs, --no-sandbox runs them unconfined"

static Error refusal; /* its status stays STATUS_OK where confinement works */

/* Zero, or an errno. */
static int confine_self(const Confinement *confinement) {
    /* Without one, an orphan of the program would escape the supervisor's measuring. */
    if (prctl(PR_SET_CHILD_SUBREAPER, 1) != 0)
        return errno;
    return spawn_confine(confinement, false) >= 0 ? 0 : errno;
}

/* Through a pipe, because a judge that was started with SIGCHLD ignored gets no exit status. */
static bool try_in_child(const Confinement *confinement, int *cause) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    const pid_t child = fork();
    if (child == 0) {
        *cause = confine_self(confinement);
        _exit(write(ends[1], cause, sizeof *cause) < 0);
    }
    const int fork_failure = errno;
    close(ends[1]);
    if (child > 0 && TEMP_FAILURE_RETRY(read(ends[0], cause, sizeof *cause)) != sizeof *cause)
        *cause = ENOSYS; /* a filter of the host's has killed it */
    close(ends[0]);
    if (child > 0)
        TEMP_FAILURE_RETRY(waitpid(child, NULL, 0));
    errno = fork_failure;
    return child > 0;
}

static void explain(int cause) {
    if (cause == EBUSY)
        fail(&refusal, STATUS_BROKEN,
             "this host cannot confine programs: something else holds the one seccomp listener that a process may "
             "have. On WSL2 that is mirrored networking: set networkingMode=nat in .wslconfig. " WAY_OUT);
    else if (cause)
        fail(
            &refusal, STATUS_BROKEN,
            "this host cannot confine programs: it has Landlock, but refuses to apply it or a seccomp filter (%s). "
            "In a container, allow the landlock_* and seccomp calls. " WAY_OUT,
            strerror(cause));
}

static void make_trial(void) {
    if (landlock_abi() < 1) {
        fail(&refusal, STATUS_BROKEN, "this kernel cannot confine programs: that needs Landlock, %s. " WAY_OUT,
             errno == EOPNOTSUPP ? "which is switched off: add it to the boot option lsm="
                                 : "in Linux 5.13 or later, and a container must allow its calls");
        return;
    }
    static Confinement confinement = {.filter = {1, {BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}}};
    confinement.ruleset = landlock_ruleset(NULL);
    int cause = errno;
    if (confinement.ruleset < 0 || try_in_child(&confinement, &cause))
        explain(cause);
    else
        fail_errno(&refusal, STATUS_BROKEN, "cannot start a process (is `ulimit -u` too low?)");
    descriptor_close(&confinement.ruleset);
}

bool sandbox_can_confine(Error *error) {
    static pthread_once_t tried = PTHREAD_ONCE_INIT;
    pthread_once(&tried, make_trial);
    if (refusal.status != STATUS_OK)
        *error = refusal;
    return refusal.status == STATUS_OK;
}
