/* What the judge and a slot's supervisor share. It is mapped before the fork, so its pointers hold in both. */
#pragma once

#include "judge/sandbox/supervisor/execution.h"

#include <stdatomic.h>
#include <sys/types.h>

/* A server is started by one job, and then starts others. Only confined jobs use one. */
typedef enum { START_COLD, START_SERVER, START_WARM } JobStart;

typedef enum {
    SERVER_FORKS,    /* a process for each job */
    SERVER_RESIDENT, /* it does each job itself, with no new process */
    SERVER_TOOL,     /* the same, but it is there to write files, and runs nobody's code */
} ServerKind;

enum { MAX_SERVERS = 10 };
/* For a test framework to start, however short the limit on each of its tests is. */
enum { FIRST_LAP_SECONDS = 20 };

typedef struct {
    JobStart start;
    ServerKind server_kind;
    size_t server;             /* its number, unless the start is cold */
    const char *const *orders; /* for a warm start, in place of the words; ends with NULL */
    const char *executable;
    const char *const *words;       /* ends with NULL */
    const char *const *environment; /* ends with NULL; NULL for the judge's own */
    const char *folder;             /* to run in; NULL for the current one */
    const char *writable;           /* the folder that it may change, which is watched; or NULL */
    const char *shared;             /* a second such folder, which the judge reads afterwards; or NULL */
    size_t folder_bytes;            /* what each of the two may hold; 0 for no limit */
    size_t file_bytes;              /* the length of any one file; 0 for no limit */
    size_t stack_bytes;             /* 0 for the memory limit */
    Limits limits;
    /* So many lines on the reply channel each start the limits on time anew. Until the first, they are at least
     * FIRST_LAP_SECONDS. */
    size_t laps;
    pid_t partner; /* the supervisor of a job that it talks with, or 0 */
    bool confined;
    bool starts_empty;     /* `writable` does, so that its own time shows any change */
    bool reads_own_entry;  /* in /proc, which makes each opening of a file wait for the supervisor */
    bool may_be_sanitized; /* and may then reserve terabytes for shadow memory */
    bool seeks_leaks;      /* and may then stop its own threads and read their registers */
    bool ignores_modes;    /* root keeps CAP_DAC_OVERRIDE, so as to read an archive that another user owns */
    bool merges_errors;    /* standard error joins standard output */
    bool keeps_errors;     /* all of standard error is kept, under a limit of its own like that of the output */
    bool has_reply_channel;
    bool ignores_sigpipe;
    bool may_hang_up; /* its partner sees the end of its output if it closes that and goes on */
} Job;

/* Of all its laps together, where each may take `seconds`. */
static inline double job_longest_time(const Job *job, double seconds) {
    return seconds * (double)(job->laps + 1) + (job->laps ? FIRST_LAP_SECONDS : 0);
}

static inline size_t job_stream_offset(const Job *job, StreamNumber stream) {
    return (stream - STREAM_OUTPUT) * job->limits.output_bytes;
}

/* The places of the descriptors that go with a job, each of which may be -1. The pipes are of a conversation. */
enum { JOB_RULESET, JOB_INPUT, JOB_OUTPUT, JOB_DESCRIPTORS };

/* More than an Execution gives, so that the cause can be found before a long trace. */
enum { KEPT_ERROR_BYTES = 8 * ERROR_TAIL_BYTES };

/* Why a job that was to use a server has no Ending, and must be run cold. */
typedef enum { FALLBACK_NONE, FALLBACK_THIS_JOB, FALLBACK_NO_SERVER } Fallback;

static inline bool job_is_resident(const Job *job) {
    return job->start != START_COLD && job->server_kind != SERVER_FORKS;
}

typedef struct {
    bool ran;
    Error error; /* if it did not */
    Fallback fallback;
    bool server_has_retired; /* whether or not the job stands; another may be started */
    Ending ending;
    double ended_at; /* on clock_seconds(), before its partner can have seen that it ended */
    size_t kept_bytes[STREAM_COUNT], tail_length;
    char error_tail[KEPT_ERROR_BYTES];
} JobReport;

typedef struct {
    Job job;
    size_t input_length;
    atomic_bool cancelled; /* by the judge, while the job runs */
    JobReport report;
    const char *strings[1 << 18]; /* room for what `job` points to; only the pages in use cost memory */
} Exchange;

/* Input and output travel in memory files, because what a supervisor holds counts towards its children's peak. */
typedef struct {
    int socket; /* a message each way for each job */
    int input;
    int output; /* what is kept of each stream, at its job_stream_offset */
    Exchange *exchange;
} Connection;
