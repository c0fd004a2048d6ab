/* All of it moves through one small buffer into the channel's files, so that the supervisor stays small. */
#include "judge/sandbox/supervisor/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static char chunk[64 * 1024];

static void close_end(int *end) {
    if (*end >= 0)
        close(*end);
    *end = -1;
}

static bool open_pipe(int *reader, int *writer, const int *own_end) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    *reader = ends[0];
    *writer = ends[1];
    return fcntl(*own_end, F_SETFL, O_NONBLOCK) == 0;
}

/* In a conversation, standard input and output pass the supervisor by. */
static bool open_input_and_output(Streams *streams, const int descriptors[JOB_DESCRIPTORS]) {
    int *theirs = streams->child_ends;
    if (descriptors[JOB_INPUT] < 0)
        return open_pipe(&theirs[0], &streams->input, &streams->input) &&
               open_pipe(&streams->output, &theirs[1], &streams->output);
    theirs[0] = fcntl(descriptors[JOB_INPUT], F_DUPFD_CLOEXEC, 0);
    theirs[1] = fcntl(descriptors[JOB_OUTPUT], F_DUPFD_CLOEXEC, 0);
    return theirs[0] >= 0 && theirs[1] >= 0;
}

bool streams_init(Streams *streams, const Channel *channel, const int descriptors[JOB_DESCRIPTORS]) {
    *streams = (Streams){.channel = channel, .input = -1, .output = -1, .errors = -1, .child_ends = {-1, -1, -1}};
    int *theirs = streams->child_ends;
    if (!open_input_and_output(streams, descriptors))
        return false;
    if (channel->exchange->job.merges_errors)
        return (theirs[2] = fcntl(theirs[1], F_DUPFD_CLOEXEC, 0)) >= 0;
    return open_pipe(&streams->errors, &theirs[2], &streams->errors);
}

void streams_close_child_ends(Streams *streams) {
    for (size_t i = 0; i < COUNT_OF(streams->child_ends); i++)
        close_end(&streams->child_ends[i]);
}

void streams_release(Streams *streams) {
    streams_close_child_ends(streams);
    close_end(&streams->input);
    close_end(&streams->output);
    close_end(&streams->errors);
}

void streams_feed(Streams *streams) {
    if (streams->input < 0)
        return;
    const size_t length = streams->channel->exchange->input_length;
    off_t offset = (off_t)streams->fed;
    const ssize_t moved =
        splice(streams->channel->input, &offset, streams->input, NULL, length - streams->fed, SPLICE_F_NONBLOCK);
    streams->fed = (size_t)offset;
    if (streams->fed == length || moved == 0 || (moved < 0 && errno != EAGAIN))
        close_end(&streams->input);
}

static size_t read_chunk(int *end) {
    if (*end < 0)
        return 0;
    const ssize_t got = read(*end, chunk, sizeof chunk);
    if (got == 0)
        close_end(end);
    return got > 0 ? (size_t)got : 0;
}

/* Adds the chunk to the `length` bytes that lie at `offset` in the channel's file. */
static void keep_chunk(Streams *streams, size_t got, size_t offset, size_t *length) {
    const size_t room = streams->channel->exchange->job.limits.output_bytes - *length;
    const size_t kept = got < room ? got : room;
    errno = EFBIG; /* the cause of a short write */
    if (kept && pwrite(streams->channel->output, chunk, kept, (off_t)(offset + *length)) != (ssize_t)kept)
        streams->failure = errno;
    *length += kept;
    streams->overflowed |= got > room;
}

bool streams_take_output(Streams *streams) {
    const size_t got = read_chunk(&streams->output);
    keep_chunk(streams, got, 0, &streams->channel->exchange->report.output_length);
    return got > 0;
}

bool streams_take_errors(Streams *streams) {
    const Job *job = &streams->channel->exchange->job;
    JobReport *report = &streams->channel->exchange->report;
    const size_t got = read_chunk(&streams->errors);
    if (job->keeps_errors)
        keep_chunk(streams, got, job->limits.output_bytes, &report->errors_length);
    const size_t fresh = got < KEPT_ERROR_BYTES ? got : KEPT_ERROR_BYTES;
    const size_t old =
        report->tail_length < KEPT_ERROR_BYTES - fresh ? report->tail_length : KEPT_ERROR_BYTES - fresh;
    memmove(report->error_tail, report->error_tail + report->tail_length - old, old);
    memcpy(report->error_tail + old, chunk + got - fresh, fresh);
    report->tail_length = old + fresh;
    return got > 0;
}
