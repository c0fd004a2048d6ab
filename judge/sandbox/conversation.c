/* Runs the two sides of an interactive problem. The verdict depends on who ended first, so one must not race to its
 * end because the other has. Each supervisor therefore holds its job's output open until it has noted the time of
 * the end, and the judge holds the other ends of the pipes, so that nobody gets SIGPIPE. As in BAPCtools, a
 * validator may close its output and go on. */
#include "judge/sandbox/conversation.h"

#include "judge/sandbox/supervisor/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum { PIPE_BYTES = 1 << 20 };
enum { READ_END, WRITE_END };

typedef struct {
    const Speaker *speaker;
    int output[2]; /* the pipe that it writes to */
    bool running;
} Side;

typedef struct {
    Side validator, submission;
    Arena *arena;
    Error *error;
    bool ok;
} Conversation;

static bool open_output(Side *side, Error *error) {
    if (pipe2(side->output, O_CLOEXEC) != 0)
        return fail_errno(error, STATUS_BROKEN, "cannot make a pipe");
    /* As in Kattis's own tools. Where the system refuses, the usual 64 KiB have to do. */
    fcntl(side->output[READ_END], F_SETPIPE_SZ, PIPE_BYTES);
    return true;
}

static bool begin(Side *side, const Side *other, Job job, Error *error) {
    const int descriptors[JOB_DESCRIPTORS] = {[JOB_RULESET] = side->speaker->ruleset,
                                              [JOB_INPUT] = other->output[READ_END],
                                              [JOB_OUTPUT] = side->output[WRITE_END]};
    job.partner = other->speaker->slot->supervisor;
    side->running = slot_begin(side->speaker->slot, &job, descriptors, text_of(""), error);
    descriptor_close(&side->output[WRITE_END]);
    return side->running;
}

static bool begin_both(Conversation *talk) {
    Job validator = talk->validator.speaker->job;
    const Job submission = talk->submission.speaker->job;
    validator.ignores_sigpipe = validator.may_hang_up = true;
    /* When each waits for the other, it is the submission that runs out of time. */
    validator.limits.wall_seconds += submission.limits.wall_seconds;
    return open_output(&talk->validator, talk->error) && open_output(&talk->submission, talk->error) &&
           begin(&talk->validator, &talk->submission, validator, talk->error) &&
           begin(&talk->submission, &talk->validator, submission, talk->error);
}

static void collect(Conversation *talk, Side *side) {
    Error error;
    side->running = false;
    if (slot_collect(side->speaker->slot, talk->arena, side->speaker->run, &error) || !talk->ok)
        return;
    *talk->error = error;
    talk->ok = false;
}

static struct pollfd end_of(const Side *side) {
    return (struct pollfd){side->speaker->slot->connection.socket, POLLIN, 0};
}

static Side *first_to_report(Conversation *talk) {
    struct pollfd ends[] = {end_of(&talk->validator), end_of(&talk->submission)};
    TEMP_FAILURE_RETRY(poll(ends, COUNT_OF(ends), -1));
    return ends[0].revents ? &talk->validator : &talk->submission;
}

/* Nobody listens any more. Reading on keeps it from both a broken pipe and a full one. */
static void discard_output_and_collect(Conversation *talk, Side *side) {
    struct pollfd events[] = {end_of(side), {side->output[READ_END], POLLIN, 0}};
    char unheard[16384];
    while (TEMP_FAILURE_RETRY(poll(events, COUNT_OF(events), -1)) > 0 && !events[0].revents)
        if (read(side->output[READ_END], unheard, sizeof unheard) <= 0)
            break;
    collect(talk, side);
}

static bool accepted(const Ending *ending) {
    return ending->limit == LIMIT_NONE && !ending->signal && ending->status == VALIDATOR_ACCEPTS;
}

/* A validator may have a megabyte of queries left to answer, for a submission that has run out of time. */
static bool is_decided(const Conversation *talk, const Side *last) {
    if (last == &talk->submission)
        return !accepted(&talk->validator.speaker->run->ending);
    return talk->submission.speaker->run->ending.limit != LIMIT_NONE;
}

static double end_time(const Speaker *speaker) {
    return speaker->slot->connection.exchange->report.ended_at;
}

bool conversation_hold(const Speaker *submission, const Speaker *validator, Arena *arena,
                       bool *validator_ended_first, Error *error) {
    Conversation talk = {.validator = {validator, {-1, -1}, false},
                         .submission = {submission, {-1, -1}, false},
                         .arena = arena,
                         .error = error};
    talk.ok = begin_both(&talk);
    Side *last = &talk.validator;
    if (talk.ok) {
        Side *first = first_to_report(&talk);
        last = first == &talk.validator ? &talk.submission : &talk.validator;
        collect(&talk, first);
    }
    if (last->running) {
        if (!talk.ok || is_decided(&talk, last))
            slot_cancel(last->speaker->slot);
        discard_output_and_collect(&talk, last);
    }
    for (int end = READ_END; end <= WRITE_END; end++) {
        descriptor_close(&talk.validator.output[end]);
        descriptor_close(&talk.submission.output[end]);
    }
    *validator_ended_first = end_time(validator) <= end_time(submission);
    return talk.ok;
}
