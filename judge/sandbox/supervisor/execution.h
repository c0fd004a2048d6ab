/* The limits on one run of a program, and what came of it. */
#pragma once

#include "judge/support/buffer.h"

enum { WALL_TIME_FACTOR = 3, ERROR_TAIL_BYTES = 4096 };
/* An end of Execution.error_tail that is this long still holds the cause of a crash. */
enum { ERROR_CAUSE_BYTES = 2000 };

/* The exit statuses of a validator in the Kattis format. */
enum { VALIDATOR_ACCEPTS = 42, VALIDATOR_REJECTS = 43 };

/* A program's streams, by the numbers of their descriptors. The reply channel is a pipe that is there only on
 * request, so that a driver can report apart from what the code under test prints. Java opens it as /dev/fd/3. */
typedef enum { STREAM_INPUT, STREAM_OUTPUT, STREAM_ERRORS, STREAM_REPLY, STREAM_COUNT } StreamNumber;

typedef struct {
    double cpu_seconds;  /* of all its processes together */
    double wall_seconds; /* usually WALL_TIME_FACTOR times that */
    size_t memory_bytes; /* resident */
    size_t output_bytes; /* of standard output, and of each other stream or file that is kept */
} Limits;

typedef enum {
    LIMIT_NONE,
    LIMIT_CPU_TIME,
    LIMIT_WALL_TIME,
    LIMIT_MEMORY,
    LIMIT_OUTPUT,
    LIMIT_FILES, /* a confined program wrote too much into its scratch folder */
} LimitHit;

/* What an ordinary program may ask for, and confinement denies: see refusal.h. */
typedef enum {
    REFUSED_TEMPORARY_FILE = 1 << 0,
    REFUSED_SHARED_MEMORY = 1 << 1,
    REFUSED_IPC = 1 << 2,
    REFUSED_LOCAL_SOCKET = 1 << 3,
    REFUSED_OWN_SETTING = 1 << 4,
    REFUSED_UNSEEN = 1 << 5, /* because the supervisor may not read the program's memory */
} Refusal;

typedef struct {
    LimitHit limit; /* outranks the two below, which then may only show that the program was killed */
    int signal;     /* that ended it, or 0 */
    int status;     /* its exit status, if there was no signal */
    double cpu_seconds;
    double wall_seconds; /* running or asleep; not waiting for a core, a disk or its partner, and not stopped */
    size_t memory_bytes;
    bool changed_files; /* in its scratch folder */
    bool was_confined;
    bool shared_process; /* with earlier runs of the program */
    unsigned refusals;   /* each Refusal that it met */
} Ending;

/* A file that was asked for, as the run left it in its working folder, whether or not the run changed it. */
typedef struct {
    const char *name; /* the requester's own string */
    bool exists;      /* as a regular file, with no link on the way to it */
    Text contents;
} WrittenFile;

/* The record of one run, never changed afterwards. What the program wrote is raw bytes, followed by a NUL. */
typedef struct {
    Ending ending;
    Text input;      /* what it was fed: the requester's own text, not a copy. Empty in a conversation. */
    Text output;     /* at most Limits.output_bytes */
    Text error_tail; /* the last ERROR_TAIL_BYTES of standard error, or the start of a longer trace */
    Text errors;     /* all of standard error, up to Limits.output_bytes, if that was asked for; else empty */
    Text reply;      /* all that reached the reply channel, up to Limits.output_bytes, however the run ended */
    LIST_OF(WrittenFile) written; /* one for each name that was asked for, in that order */
} Execution;

/* What may be asked of an exit status, besides a number. */
enum { ANY_STATUS = -1, NONZERO_STATUS = -2 };

static inline bool ending_has_status(const Ending *ending, int asked) {
    return asked == ANY_STATUS || (asked == NONZERO_STATUS ? ending->status != 0 : ending->status == asked);
}

static inline bool ending_is_clean(const Ending *ending) {
    return ending->limit == LIMIT_NONE && ending->signal == 0 && ending->status == 0;
}

/* It crashed, or ended with a status that is neither success nor a validator's verdict. */
static inline bool ending_is_failure(const Ending *ending) {
    return ending->signal ||
           (ending->status && ending->status != VALIDATOR_ACCEPTS && ending->status != VALIDATOR_REJECTS);
}
