/* The kernel's own limits (ulimits) on a job. They come from the exercise, as far as the hard limits that the judge
 * has inherited allow. Only a supervisor and its child call these. */
#pragma once

#include "judge/sandbox/supervisor/job.h"

#include <sys/resource.h>

/* RLIMIT_CPU charges a whole tick to whoever is running at its end. On a busy machine it has ended a program after
 * 89% of its time, so it is trusted only to within this factor. */
enum { TICK_ERROR_FACTOR = 2 };

enum { MAX_OPEN_FILES = 1024 };

/* Once: lifts the soft limits of the user's shell, and notes the hard ones. */
void resources_adopt(void);
/* What the judge has inherited and cannot lift, or RLIM_INFINITY. */
rlim_t resources_ceiling(int resource);

/* What a job may ask the kernel for, whether or not it touches it. */
rlim_t resources_allocation(const Job *job);
/* Its stack should be as large as `wanted`, and will be as large as `granted`. */
rlim_t resources_stack_wanted(const Job *job);
rlim_t resources_stack_granted(const Job *job);

/* In the job's first process. False with errno set. */
bool resources_limit(const Job *job);
/* The one limit that differs among the cases of a server. */
bool resources_limit_time(const Job *job, pid_t process);
/* Lets a confined process make a fixed reservation of so many bytes, if that may be a sanitizer's. */
void resources_make_room_for_shadow(const Job *job, pid_t process, rlim_t bytes);
/* Lets a confined process allocate the stack of one more thread. */
void resources_make_room_for_thread(const Job *job, pid_t process);
