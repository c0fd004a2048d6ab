/* The table of refusals that excuse a failure. Libraries try some of these things and do well without them, as
 * joblib does a semaphore and `timeout` a process group. So each row says what else must be seen before the refusal
 * excuses a wrong result. */
#include "judge/sandbox/refusal.h"

#include "judge/sandbox/supervisor/landlock.h"
#include "judge/support/grammar.h"

#include <signal.h>

typedef enum { NEEDS_NO_MORE, NEEDS_FAILURE_OR_COMPLAINT, NEEDS_COMPLAINT } Proof;

static const struct {
    Refusal refusal;
    Proof proof;
    const char *what;
} excuses[] = {
    {REFUSED_TEMPORARY_FILE, NEEDS_NO_MORE, "a file of its own naming in /tmp or /var/tmp"},
    {REFUSED_IPC, NEEDS_NO_MORE, "System V IPC or a message queue"},
    {REFUSED_SHARED_MEMORY, NEEDS_FAILURE_OR_COMPLAINT,
     "shared memory or a named semaphore in /dev/shm, as for the locks of Python's multiprocessing"},
    {REFUSED_LOCAL_SOCKET, NEEDS_FAILURE_OR_COMPLAINT, "a Unix socket, as for Python's multiprocessing"},
    {REFUSED_OWN_SETTING, NEEDS_COMPLAINT, "a change to its own session, process group or priority"},
    {REFUSED_UNSEEN, NEEDS_COMPLAINT,
     "a change to its own file's mode or time, which ptrace_scope keeps from the judge"},
};

/* As perror(3) and a Python traceback end their lines. */
static Pattern complaint = {.source = "(?mi)(?:permission denied|operation not permitted)$"};

#define MACHINE_FACTS                                                                                              \
    "(?:/proc/(?:cpuinfo|meminfo|stat|uptime|loadavg|version)|/sys/devices/system/cpu|/etc/os-release)\\b"
static Pattern denied_facts = {.source = "(?i)" MACHINE_FACTS "[^\\n]{0,80}?permission denied|"
                                         "permission denied[^\\n]{0,20}?" MACHINE_FACTS};
static Pattern denied_move = {.source = "(?i)invalid cross-device link|cross-device link not permitted"};
static Pattern denied_tracing = {.source = "LeakSanitizer does not work under ptrace"};

static bool said(const Execution *run, Pattern *pattern) {
    return run->error_tail.length && pattern_occurs(pattern, run->error_tail);
}

static bool is_proved(const Execution *run, Proof proof) {
    return proof == NEEDS_NO_MORE || (proof == NEEDS_FAILURE_OR_COMPLAINT && !ending_is_clean(&run->ending)) ||
           said(run, &complaint);
}

const char *refusal_in(const Execution *run) {
    if (!run->ending.was_confined)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(excuses); i++)
        if (run->ending.refusals & excuses[i].refusal && is_proved(run, excuses[i].proof))
            return excuses[i].what;
    if (run->ending.signal == SIGSYS)
        return "the system calls of a 32-bit program";
    if (landlock_abi() < LANDLOCK_ABI_REFER && said(run, &denied_move))
        return "the move of a file between folders, which needs Linux 5.19";
    if (said(run, &denied_tracing))
        return "ptrace, which LeakSanitizer needs and valgrind does not";
    return said(run, &denied_facts) ? "a description of the machine in /proc, /sys or /etc" : NULL;
}
