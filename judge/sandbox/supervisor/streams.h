/* A job's pipes, as its supervisor feeds and drains them. No call here waits for the program. */
#pragma once

#include "judge/sandbox/supervisor/job.h"

typedef struct {
    const Connection *connection;
    int own_ends[STREAM_COUNT], child_ends[STREAM_COUNT]; /* -1 where there is none, or no longer */
    size_t fed, reply_lines;
    bool overflowed; /* a stream that is kept has passed the limit */
    int failure;     /* an errno from keeping the output, or 0 */
} Streams;

/* False with errno set. Release them either way. */
bool streams_init(Streams *streams, const Connection *connection, const int descriptors[JOB_DESCRIPTORS]);
void streams_close_child_ends(Streams *streams);
void streams_release(Streams *streams);

void streams_feed(Streams *streams);
/* Moves one chunk of what the program wrote into the report. False if there was none. */
bool streams_take(Streams *streams, StreamNumber stream);
