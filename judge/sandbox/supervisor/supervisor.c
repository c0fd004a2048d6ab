/* The supervisor's life. It is a process of its own, so that its children's measurements hold nothing of the
 * judge's, and in a session of its own, which is how it knows its job's processes. */
#include "judge/sandbox/supervisor/supervisor.h"

#include "judge/sandbox/supervisor/descriptor.h"
#include "judge/sandbox/supervisor/landlock.h"
#include "judge/sandbox/supervisor/message.h"
#include "judge/sandbox/supervisor/resources.h"
#include "judge/sandbox/supervisor/server.h"
#include "judge/sandbox/supervisor/watch.h"
#include "judge/support/system/file.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

/* Holding one of the judge's descriptors would keep a pipeline, or another slot, from seeing it end. */
static bool keep_only(Connection *connection) {
    int *const kept[] = {&connection->socket, &connection->input, &connection->output};
    const int first_kept = STDERR_FILENO + 1, first_unused = first_kept + (int)COUNT_OF(kept);
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        *kept[i] = fcntl(*kept[i], F_DUPFD_CLOEXEC, first_unused);
    const int nothing = open("/dev/null", O_RDWR);
    for (int standard = 0; standard < first_kept; standard++)
        if (dup2(nothing, standard) < 0)
            return false;
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        if ((*kept[i] = dup3(*kept[i], first_kept + (int)i, O_CLOEXEC)) < 0)
            return false;
    closefrom(first_unused);
    return true;
}

/* Blocking rather than ignoring leaves a child only its mask to clear. */
static void block_signals(void) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
}

/* Out of reach of what is aimed at the judge's group, terminal or name. */
static bool detach(void) {
    block_signals();
    prctl(PR_SET_NAME, "supervisor");
    /* Where the kernel has none, host.c refuses to confine, and an unconfined job's orphans end with its group. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    return setsid() >= 0 && setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0;
}

/* A program that prints an address, or sorts by one, then does the same in every run. A container may refuse. */
static void fix_addresses(void) {
    const int current = personality(0xffffffff);
    if (current >= 0)
        personality((unsigned long)current | ADDR_NO_RANDOMIZE);
}

static bool run_job(const Connection *connection, int descriptors[JOB_DESCRIPTORS], Spawner *spawner) {
    const Job *job = &connection->exchange->job;
    JobReport *report = &connection->exchange->report;
    report->ending = (Ending){.was_confined = job->confined};
    memset(report->kept_bytes, 0, sizeof report->kept_bytes);
    report->tail_length = 0;
    report->fallback = FALLBACK_NONE;
    report->server_has_retired = false;
    const FilterKind kind = spawn_filter_kind(job);
    Confinement *confinement = &spawner->confinements[kind];
    confinement->ruleset = descriptors[JOB_RULESET];
    if (job->confined && !confinement->filter.length &&
        !filter_build(&confinement->filter, landlock_abi(), kind, &report->error))
        return false;
    if (job->start != START_SERVER)
        return watch_job(connection, descriptors, spawner, &report->error);
    if (!server_start(connection, spawner))
        report->fallback = FALLBACK_NO_SERVER;
    return true;
}

static void serve_jobs(const Connection *connection, Spawner *spawner) {
    for (int descriptors[JOB_DESCRIPTORS]; message_receive(connection->socket, descriptors, JOB_DESCRIPTORS);) {
        connection->exchange->report.ran = run_job(connection, descriptors, spawner);
        for (int i = 0; i < JOB_DESCRIPTORS; i++)
            descriptor_close(&descriptors[i]);
        message_send(connection->socket, NULL, 0);
    }
}

void supervisor_main(Connection connection, const char *root) {
    static Spawner spawner;
    resources_adopt();
    fix_addresses();
    if (!detach() || !keep_only(&connection) || !spawner_init(&spawner))
        _exit(STATUS_BROKEN);
    /* The last to give up its share of the lock removes the files, when no program can be writing any more. */
    const int lock = open(root, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    flock(lock, LOCK_SH);
    message_send(connection.socket, NULL, 0);
    serve_jobs(&connection, &spawner);
    servers_stop();
    flock(lock, LOCK_UN);
    if (flock(lock, LOCK_EX | LOCK_NB) == 0)
        folder_remove(root);
    _exit(STATUS_OK);
}
