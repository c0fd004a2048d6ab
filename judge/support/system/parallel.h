/* Running one function on several threads. */
#pragma once

#include <stddef.h>

enum { MAX_THREADS = 1024 };

/* A member of whatever the workers share, which `work` gets back with CONTAINER_OF. */
typedef struct Workers {
    void (*work)(struct Workers *workers, size_t worker);
} Workers;

/* The cores that this process may use, by its affinity and its cgroup's quota. */
size_t parallel_cores(void);
/* As many of those as have `bytes_each` of memory, and at least one. */
size_t parallel_jobs_within(size_t bytes_each);

/* Calls work(workers, 0) here and work(workers, 1 ... count - 1) on other threads, and waits for all. If the system
 * has fewer threads to give, fewer run, so workers must take their tasks from a common supply. */
void parallel_run(Workers *workers, size_t count);
