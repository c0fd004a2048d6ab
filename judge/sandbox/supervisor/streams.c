/* Moves a job's streams through one small buffer into the connection's files, to keep the supervisor small. */
#include "judge/sandbox/supervisor/streams.h"

#include "judge/sandbox/supervisor/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/param.h>
#include <unistd.h>

static char chunk[64 * 1024];

/* The child gets a copy of `given`, which passes the supervisor by; or a new pipe if that is -1. */
static bool open_stream(Streams *streams, StreamNumber stream, int given) {
    if (given >= 0) {
        streams->child_ends[stream] = fcntl(given, F_DUPFD_CLOEXEC, 0);
        return streams->child_ends[stream] >= 0;
    }
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    const bool child_reads = stream == STREAM_INPUT;
    streams->child_ends[stream] = ends[child_reads ? 0 : 1];
    streams->own_ends[stream] = ends[child_reads ? 1 : 0];
    return fcntl(streams->own_ends[stream], F_SETFL, O_NONBLOCK) == 0;
}

bool streams_init(Streams *streams, const Connection *connection, const int descriptors[JOB_DESCRIPTORS]) {
    const Job *job = &connection->exchange->job;
    *streams = (Streams){connection, .own_ends = {-1, -1, -1, -1}, .child_ends = {-1, -1, -1, -1}};
    return open_stream(streams, STREAM_INPUT, descriptors[JOB_INPUT]) &&
           open_stream(streams, STREAM_OUTPUT, descriptors[JOB_OUTPUT]) &&
           open_stream(streams, STREAM_ERRORS, job->merges_errors ? streams->child_ends[STREAM_OUTPUT] : -1) &&
           (!job->has_reply_channel || open_stream(streams, STREAM_REPLY, -1));
}

void streams_close_child_ends(Streams *streams) {
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        descriptor_close(&streams->child_ends[stream]);
}

void streams_release(Streams *streams) {
    streams_close_child_ends(streams);
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        descriptor_close(&streams->own_ends[stream]);
}

void streams_feed(Streams *streams) {
    int *end = &streams->own_ends[STREAM_INPUT];
    if (*end < 0)
        return;
    const size_t length = streams->connection->exchange->input_length;
    off_t offset = (off_t)streams->fed;
    const ssize_t moved =
        splice(streams->connection->input, &offset, *end, NULL, length - streams->fed, SPLICE_F_NONBLOCK);
    streams->fed = (size_t)offset;
    if (streams->fed == length || moved == 0 || (moved < 0 && errno != EAGAIN))
        descriptor_close(end);
}

static size_t read_chunk(int *end) {
    if (*end < 0)
        return 0;
    const ssize_t got = read(*end, chunk, sizeof chunk);
    if (got == 0)
        descriptor_close(end);
    return got > 0 ? (size_t)got : 0;
}

static void keep_chunk(Streams *streams, StreamNumber stream, size_t got) {
    Exchange *exchange = streams->connection->exchange;
    size_t *length = &exchange->report.kept_bytes[stream];
    const size_t room = exchange->job.limits.output_bytes - *length, kept = MIN(got, room);
    const off_t offset = (off_t)(job_stream_offset(&exchange->job, stream) + *length);
    errno = EFBIG; /* the cause of a short write */
    if (kept && pwrite(streams->connection->output, chunk, kept, offset) != (ssize_t)kept)
        streams->failure = errno;
    *length += kept;
    streams->overflowed |= got > room;
}

static void keep_error_tail(JobReport *report, size_t got) {
    const size_t fresh = MIN(got, KEPT_ERROR_BYTES), old = MIN(report->tail_length, KEPT_ERROR_BYTES - fresh);
    memmove(report->error_tail, report->error_tail + report->tail_length - old, old);
    memcpy(report->error_tail + old, chunk + got - fresh, fresh);
    report->tail_length = old + fresh;
}

bool streams_take(Streams *streams, StreamNumber stream) {
    Exchange *exchange = streams->connection->exchange;
    const size_t got = read_chunk(&streams->own_ends[stream]);
    if (stream != STREAM_ERRORS || exchange->job.keeps_errors)
        keep_chunk(streams, stream, got);
    for (size_t i = 0; stream == STREAM_REPLY && exchange->job.laps && i < got; i++)
        streams->reply_lines += chunk[i] == '\n';
    if (stream == STREAM_ERRORS)
        keep_error_tail(&exchange->report, got);
    return got > 0;
}
