/* A job's three pipes, as its supervisor feeds and drains them. No call here waits for the program. */
#pragma once

#include "judge/sandbox/supervisor/job.h"

typedef struct {
    const Channel *channel;
    int input, output, errors; /* the supervisor's ends; -1 once closed */
    int child_ends[3];
    size_t fed;
    bool overflowed; /* there was more output than the limit */
    int failure;     /* an errno from keeping the output, or 0 */
} Streams;

/* False with errno set. Release them either way. */
bool streams_init(Streams *streams, const Channel *channel, const int descriptors[JOB_DESCRIPTORS]);
void streams_close_child_ends(Streams *streams);
void streams_release(Streams *streams);

void streams_feed(Streams *streams);
/* Each moves one chunk into the report, and is false if there was none. */
bool streams_take_output(Streams *streams);
bool streams_take_errors(Streams *streams);
