/* The supervisor's loop: it feeds and drains the pipes, answers referred calls, and samples the processes.
 *
 * The clock on the wall also counts what the machine does to a program: waiting for a core, a cgroup's throttling,
 * a slow disk, being stopped. So a job's wall time is its CPU time plus the time that it was seen asleep. One
 * that computes for 1 s, sleeps for 2 s and waits 4 s for a core has a wall time of 3 s, not 7. */
#include "judge/sandbox/supervisor/watch.h"

#include "judge/sandbox/supervisor/blame.h"
#include "judge/sandbox/supervisor/descriptor.h"
#include "judge/sandbox/supervisor/processes.h"
#include "judge/sandbox/supervisor/scratch.h"
#include "judge/sandbox/supervisor/server.h"
#include "judge/sandbox/supervisor/streams.h"
#include "judge/sandbox/supervisor/system_calls.h"
#include "judge/support/system/progress.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/param.h>
#include <sys/wait.h>
#include <unistd.h>

/* A quick program ends before the first sample, and so costs no look at /proc. */
#define SAMPLE_SECONDS 0.02
/* After a longer gap the supervisor was itself stopped or starved, and cannot say what the program did. */
#define LONGEST_GAP_SECONDS 0.1

/* A job that the machine keeps from running is given up, as the judge's failure, after this long. */
enum { PATIENCE_SECONDS = 60, PATIENCE_FACTOR = 30, STOPPED_SECONDS = 20 };
/* The most that a pipe can hold, in the chunks that it is read in. */
enum { CHUNKS_IN_A_PIPE = 16 };
/* A folder with no limit is looked through only to see whether it has changed. */
enum { UNLIMITED_SURVEY_BYTES = 128 << 20 };

typedef struct {
    const Job *job;
    Spawner *spawner;
    Ending *ending;
    Child child;
    Streams streams;
    int *held_output; /* in a conversation, what keeps its partner from seeing the end; else -1 */
    CallHandler handler;
    JobEvidence evidence;
    Usage reaped;
    Serving serving;
    size_t nameless_bytes;
    double started;
    double elapsed, last_sample, next_sample; /* seconds since then */
    double seconds_in[ACTIVITY_COUNT];
    size_t lap;
    Ending lap_start; /* as the last sample before it had it */
} Watch;

static void note_usage(Watch *watch, Usage usage) {
    Ending *ending = watch->ending;
    const Usage charged = serving_charge(&watch->serving, usage);
    ending->cpu_seconds = MAX(ending->cpu_seconds, charged.cpu_seconds);
    ending->memory_bytes = MAX(ending->memory_bytes, charged.memory_bytes);
    ending->wall_seconds = MIN(watch->serving.start.cpu_seconds + watch->elapsed,
                               ending->cpu_seconds + watch->seconds_in[ACTIVITY_ASLEEP]);
    watch->evidence.most_tasks = MAX(watch->evidence.most_tasks, usage.tasks);
    watch->nameless_bytes = usage.nameless_bytes;
}

static bool overfills(const Watch *watch, ScratchSurvey survey) {
    const Job *job = watch->job;
    return job->folder_bytes && (survey.bytes > job->folder_bytes || survey.longest_file > job->file_bytes ||
                                 watch->nameless_bytes > job->folder_bytes - survey.bytes);
}

/* Python, Java, Go and Node ignore SIGXFSZ and fail with the error, by when a temporary file may be gone. */
static bool met_file_limit(const Watch *watch) {
    const Ending *ending = watch->ending;
    const bool failed = ending->signal || ending->status;
    return watch->job->file_bytes &&
           (ending->signal == SIGXFSZ || (failed && blame_complained_of(&watch->evidence, EFBIG)));
}

static bool wrote_too_much(Watch *watch) {
    const Job *job = watch->job;
    if (!job->writable)
        return false;
    ScratchSurvey survey = {0};
    if (!job->starts_empty || !scratch_is_fresh(job->writable))
        survey = scratch_survey(job->writable, job->folder_bytes ? job->folder_bytes : UNLIMITED_SURVEY_BYTES);
    watch->ending->changed_files = survey.changed;
    watch->evidence.longest_file = survey.longest_file;
    if (overfills(watch, survey) || met_file_limit(watch))
        return true;
    return job->shared && overfills(watch, scratch_survey(job->shared, job->folder_bytes));
}

static void note_lap(Watch *watch) {
    const size_t lap = MIN(watch->streams.reply_lines, watch->job->laps);
    if (lap != watch->lap)
        watch->lap_start = *watch->ending;
    watch->lap = lap;
}

static LimitHit limit_passed(Watch *watch) {
    const Limits in_force = serving_limits(&watch->serving, watch->job), *limits = &in_force;
    const double least = watch->job->laps && !watch->lap ? FIRST_LAP_SECONDS : 0;
    if (watch->streams.overflowed)
        return LIMIT_OUTPUT;
    if (watch->ending->memory_bytes > limits->memory_bytes)
        return LIMIT_MEMORY;
    if (watch->ending->cpu_seconds - watch->lap_start.cpu_seconds > MAX(least, limits->cpu_seconds))
        return LIMIT_CPU_TIME;
    if (watch->ending->wall_seconds - watch->lap_start.wall_seconds > MAX(least, limits->wall_seconds))
        return LIMIT_WALL_TIME;
    return wrote_too_much(watch) ? LIMIT_FILES : LIMIT_NONE;
}

/* Only while it sleeps: a job that closes its output on the way out has not hung up. */
static void pass_on_hang_up(Watch *watch) {
    if (!watch->job->may_hang_up || *watch->held_output < 0 || processes_hold(*watch->held_output))
        return;
    if (processes_sample(0).activity != ACTIVITY_ASLEEP || spawn_has_ended(&watch->child))
        return;
    descriptor_close(watch->held_output);
}

static void sample(Watch *watch) {
    if (watch->last_sample == 0)
        watch->evidence.kills_for_memory = blame_kills_for_memory();
    processes_reap_orphans(watch->child.pid, &watch->reaped);
    Usage usage = processes_sample(watch->job->partner);
    if (usage.memory_bytes > watch->job->limits.memory_bytes && usage.tasks > 1)
        usage.memory_bytes = MIN(usage.memory_bytes, processes_distinct_memory());
    usage.cpu_seconds += watch->reaped.cpu_seconds;
    if (usage.activity == ACTIVITY_STOPPED && watch->handler.stopped_itself)
        usage.activity = ACTIVITY_ASLEEP;
    if (usage.activity == ACTIVITY_ASLEEP && system_call_is_waiting(&watch->handler))
        usage.activity = ACTIVITY_BUSY;
    watch->seconds_in[usage.activity] += MIN(watch->elapsed - watch->last_sample, LONGEST_GAP_SECONDS);
    watch->last_sample = watch->elapsed;
    if (usage.activity == ACTIVITY_ASLEEP)
        pass_on_hang_up(watch);
    note_usage(watch, usage);
    watch->ending->limit = limit_passed(watch);
    watch->next_sample = clock_seconds() - watch->started + SAMPLE_SECONDS;
}

static bool is_held_up(const Watch *watch) {
    return watch->seconds_in[ACTIVITY_STOPPED] > STOPPED_SECONDS ||
           watch->seconds_in[ACTIVITY_BUSY] >
               PATIENCE_SECONDS + PATIENCE_FACTOR * job_longest_time(watch->job, watch->job->limits.wall_seconds);
}

/* Waits for something to do, until the next sample at the latest. False once there is nothing more to wait for. */
static bool serve(Watch *watch) {
    enum { ENDING = STREAM_COUNT, JUDGE_GONE, CALL, ANSWER };
    Streams *streams = &watch->streams;
    struct pollfd events[] = {
        [ENDING] = {watch->spawner->child_signals, POLLIN, 0},
        [JUDGE_GONE] = {streams->connection->socket, POLLIN, 0},
        [CALL] = {watch->handler.listener, POLLIN, 0},
        [ANSWER] = {watch->serving.answers, POLLIN, 0},
    };
    for (StreamNumber stream = 0; stream < STREAM_COUNT; stream++)
        events[stream] = (struct pollfd){streams->own_ends[stream], stream == STREAM_INPUT ? POLLOUT : POLLIN, 0};
    poll(events, COUNT_OF(events), (int)MAX(0, ceil((watch->next_sample - watch->elapsed) * 1000)));
    watch->elapsed = clock_seconds() - watch->started;
    if (events[JUDGE_GONE].revents || events[ANSWER].revents ||
        (events[ENDING].revents && spawn_take_signal(watch->spawner, &watch->child)))
        return false;
    if (events[CALL].revents & POLLIN)
        system_call_answer(&watch->handler);
    else if (events[CALL].revents)
        watch->handler.listener = -1;
    if (events[STREAM_INPUT].revents)
        streams_feed(streams);
    for (StreamNumber stream = STREAM_OUTPUT; stream < STREAM_COUNT; stream++)
        if (events[stream].revents)
            streams_take(streams, stream);
    note_lap(watch);
    if (!streams->connection->exchange->cancelled)
        return !streams->overflowed && !streams->failure && !watch->handler.tried_other_process;
    /* Its partner's end has cancelled it, perhaps since the clock was read, and it must not seem to end earlier. */
    watch->elapsed = clock_seconds() - watch->started;
    return false;
}

static void finish(Watch *watch) {
    Ending *ending = watch->ending;
    ending->shared_process =
        watch->serving.answers >= 0 && server_take_answer(watch->job, &ending->status, &watch->reaped);
    if (!ending->shared_process) {
        const int status = processes_end(watch->child.pid, watch->job->confined, &watch->reaped);
        ending->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        ending->status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    }
    note_usage(watch, watch->reaped);
    while (!watch->streams.overflowed && streams_take(&watch->streams, STREAM_OUTPUT))
        continue;
    for (StreamNumber stream = STREAM_ERRORS; stream < STREAM_COUNT; stream++)
        for (int i = 0; i < CHUNKS_IN_A_PIPE && streams_take(&watch->streams, stream); i++)
            continue;
    note_lap(watch);
    if (ending->limit == LIMIT_NONE)
        ending->limit = limit_passed(watch);
    ending->changed_files |= ending->limit != LIMIT_NONE || watch->handler.changed_files;
    ending->refusals = watch->handler.refusals;
    watch->evidence.most_tasks = MAX(watch->evidence.most_tasks, watch->handler.tasks_at_most);
}

static bool ending_is_the_programs(const Watch *watch, Error *error) {
    errno = watch->streams.failure;
    if (errno)
        return fail_errno(error, STATUS_BROKEN, "cannot keep the program's output");
    if (watch->streams.connection->exchange->cancelled)
        return true;
    if (watch->ending->limit != LIMIT_NONE || !is_held_up(watch))
        return blame_clears_machine(&watch->evidence, error);
    if (watch->seconds_in[ACTIVITY_STOPPED] > STOPPED_SECONDS)
        return fail(error, STATUS_BROKEN, "a signal stopped the program, and none continued it for %d s",
                    STOPPED_SECONDS);
    return fail(error, STATUS_BROKEN, "the machine is too busy to run the program. Grade again with a smaller -j");
}

static Fallback fallback_of_fork(const Watch *watch) {
    const bool is_close = serving_is_close_to_limit(&watch->serving, watch->job, watch->ending->memory_bytes);
    return watch->handler.tried_other_process || is_close ? FALLBACK_THIS_JOB : FALLBACK_NONE;
}

/* A case may have written a file after it called `exit`. What one case has done, the next will likely do too,
 * unless the server was already too worn for a job with these limits. */
static Fallback fallback_of_resident(const Watch *watch) {
    const Job *job = watch->job;
    const Ending *ending = watch->ending;
    const bool stands = ending->shared_process && ending->limit == LIMIT_NONE &&
                        !watch->handler.tried_other_process &&
                        (!ending->changed_files || job->server_kind == SERVER_TOOL);
    const bool retires = serving_is_worn(&watch->serving, job, stands ? &watch->reaped : &watch->serving.before);
    watch->streams.connection->exchange->report.server_has_retired = retires;
    if (retires || !stands)
        server_dismiss(job);
    return stands ? FALLBACK_NONE : retires ? FALLBACK_THIS_JOB : FALLBACK_NO_SERVER;
}

static bool start_and_follow(Watch *watch, Error *error) {
    const Connection *connection = watch->streams.connection;
    Fallback *fallback = &connection->exchange->report.fallback;
    const int *ends = watch->streams.child_ends;
    streams_feed(&watch->streams);
    watch->started = clock_seconds();
    if (watch->job->start == START_COLD) {
        if (!spawn(watch->job, watch->spawner, ends, &watch->child, error))
            return false;
    } else if (!server_spawn(connection, watch->spawner, ends, &watch->child, &watch->serving)) {
        *fallback = FALLBACK_NO_SERVER;
        return true;
    }
    const bool is_resident = job_is_resident(watch->job);
    if (!is_resident)
        streams_close_child_ends(&watch->streams);
    watch->handler = (CallHandler){watch->child.listener, watch->child.pid, watch->job,
                                   MAX(1, watch->serving.before.tasks), .streams = is_resident ? ends : NULL};
    while (watch->ending->limit == LIMIT_NONE && !is_held_up(watch) && serve(watch))
        if (watch->elapsed >= watch->next_sample)
            sample(watch);
    finish(watch);
    *fallback = is_resident ? fallback_of_resident(watch) : fallback_of_fork(watch);
    return *fallback != FALLBACK_NONE || ending_is_the_programs(watch, error);
}

bool watch_job(const Connection *connection, int descriptors[JOB_DESCRIPTORS], Spawner *spawner, Error *error) {
    const Job *job = &connection->exchange->job;
    JobReport *report = &connection->exchange->report;
    Watch watch = {.job = job,
                   .spawner = spawner,
                   .ending = &report->ending,
                   .held_output = &descriptors[JOB_OUTPUT],
                   .child = {.listener = -1},
                   .serving = {.answers = -1},
                   .evidence = {job, report, .kills_for_memory = -1},
                   .next_sample = SAMPLE_SECONDS};
    const bool ran = streams_init(&watch.streams, connection, descriptors)
                         ? start_and_follow(&watch, error)
                         : fail_errno(error, STATUS_BROKEN, "cannot make a pipe");
    report->ended_at = watch.started + watch.elapsed;
    streams_release(&watch.streams);
    descriptor_close(&watch.child.listener);
    return ran;
}
