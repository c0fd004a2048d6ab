/* Counts cores and starts threads. The caller is worker 0, so one job starts no thread. */
#include "judge/support/system/parallel.h"

#include "judge/support/system/cgroup.h"

#include <pthread.h>
#include <sched.h>
#include <sys/param.h>
#include <unistd.h>

enum { STACK_BYTES = 2 * 1024 * 1024 };

typedef struct {
    pthread_t thread;
    Workers *workers;
    size_t index;
} WorkerThread;

size_t parallel_jobs_within(size_t bytes_each) {
    const CgroupLimits limits = cgroup_limits();
    const size_t installed = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    const size_t fitting = MIN(limits.memory_bytes, installed) / bytes_each;
    cpu_set_t set;
    const size_t allowed = sched_getaffinity(0, sizeof set, &set) == 0 ? (size_t)CPU_COUNT(&set) : 1;
    const size_t cores = MIN(allowed, limits.cores);
    return fitting ? MIN(cores, fitting) : 1;
}

size_t parallel_cores(void) {
    return parallel_jobs_within(1);
}

static void *run_worker(void *argument) {
    const WorkerThread *worker = argument;
    worker->workers->work(worker->workers, worker->index);
    return NULL;
}

void parallel_run(Workers *workers, size_t count) {
    WorkerThread threads[MAX_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    size_t started = 1;
    for (; started < count && started < MAX_THREADS; started++) {
        threads[started] = (WorkerThread){.workers = workers, .index = started};
        if (pthread_create(&threads[started].thread, &attributes, run_worker, &threads[started]) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    workers->work(workers, 0);
    while (--started)
        pthread_join(threads[started].thread, NULL);
}
