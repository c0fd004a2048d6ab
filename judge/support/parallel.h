/* Running one function on several threads. */
#pragma once

#include <stddef.h>

enum { MAX_THREADS = 1024 };

/* Each source file that starts threads defines this for itself: what its workers share. */
typedef struct SharedWork SharedWork;

/* The cores that this process may use. */
size_t parallel_cores(void);

/* Calls work(shared, 0) here and work(shared, 1 ... count - 1) on other threads, and waits for all. If the system
 * has fewer threads to give, fewer run, so workers must take their tasks from a common supply. */
void parallel_run(size_t count, void (*work)(SharedWork *shared, size_t worker), SharedWork *shared);
