/* Measuring and ending the processes under a supervisor. It is a subreaper, so orphans become its children. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

enum { MAX_TASKS = 256 };

/* Of several processes, the last of these that holds for any. */
typedef enum {
    ACTIVITY_ASLEEP,
    ACTIVITY_STOPPED, /* by a signal */
    ACTIVITY_BUSY,    /* running, or waiting for a core or a disk */
    ACTIVITY_COUNT
} Activity;

typedef struct {
    Activity activity;
    double cpu_seconds;
    size_t memory_bytes;
    size_t tasks;          /* processes and threads */
    size_t nameless_bytes; /* in files that are open but in no folder */
} Usage;

/* The total of the processes now in the supervisor's session, which a confined one cannot leave. Those in the
 * session `partner`, unless that is 0, count towards the activity alone. */
Usage processes_sample(pid_t partner);
/* Their memory, with each page that they share counted once. It is slow to find out. */
size_t processes_distinct_memory(void);
/* Whether a process in the supervisor's session, other than itself, has open what its `descriptor` is. */
bool processes_hold(int descriptor);
/* The user's processes and threads, as RLIMIT_NPROC counts them; or 0 if the whole machine has fewer than `few`. */
size_t processes_of_user(size_t few);

typedef struct {
    char text[64];
} ProcPath;

/* /proc/PID/PART, for a short part. */
ProcPath processes_path(pid_t pid, const char *part);
/* The number after `label` in one of the kernel's small files, or -1. */
long processes_kernel_number(const char *path, const char *label);

/* Collects the children that have ended, but for `first`: their time adds up, and the largest peak is kept. */
void processes_reap_orphans(pid_t first, Usage *reaped);
/* Kills and collects `first` and everything else that is left, which for a confined job is its group. Returns the
 * wait status of `first`. */
int processes_end(pid_t first, bool confined, Usage *reaped);

/* A server outlives the jobs, so the calls above neither count it nor end it. */
void processes_spare(pid_t server);
/* Until it is spared again, it is a job's process like any other. */
void processes_stop_sparing(pid_t server);
/* Kills and collects it and its group. */
void processes_end_spared(pid_t server);
/* Its CPU time, peak memory and threads. */
Usage processes_used_so_far(pid_t server);
size_t processes_open_files(pid_t server);
