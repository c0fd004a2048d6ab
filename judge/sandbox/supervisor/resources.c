/* Works out a job's ulimits. Time and memory are watched by the supervisor; the limits here catch only what is too
 * quick for it.
 *
 * The stack may use the whole memory limit. glibc then reserves as much for every thread, which would soon use up
 * the limit on allocation, so that grows with each thread. An unlimited stack would give threads only 2 MiB. */
#include "judge/sandbox/supervisor/resources.h"

#include "judge/sandbox/supervisor/processes.h"

#include <sys/param.h>
#include <sys/sysinfo.h>

/* Runtimes reserve far more than they touch. */
#define ALLOCATION_FACTOR 4
#define ALLOCATION_MARGIN ((rlim_t)2 << 30)
#define SMALLEST_SHADOW_BYTES ((rlim_t)1 << 30)
#define USUAL_STACK_BYTES ((rlim_t)8 << 20)

/* Where reserved memory is scarce, this many threads must still start. */
enum { THREADS_TO_FIT = 64, STRICT_OVERCOMMIT = 2 };

static rlim_t ceilings[RLIMIT_NLIMITS];
static rlim_t largest_stack;

static rlim_t find_largest_stack(void) {
    struct sysinfo machine;
    const rlim_t memory = sysinfo(&machine) == 0 ? (rlim_t)machine.totalram * machine.mem_unit : RLIM_INFINITY;
    rlim_t reservable = MIN(ceilings[RLIMIT_AS], ceilings[RLIMIT_DATA]);
    if (processes_kernel_number("/proc/sys/vm/overcommit_memory", "") == STRICT_OVERCOMMIT)
        reservable = MIN(reservable, memory);
    /* The kernel refuses any one mapping that is larger than the machine's memory. */
    const rlim_t affordable = MIN(memory / 2, reservable / THREADS_TO_FIT);
    return MIN(ceilings[RLIMIT_STACK], MAX(affordable, USUAL_STACK_BYTES));
}

void resources_adopt(void) {
    static const int lifted[] = {RLIMIT_AS,  RLIMIT_DATA,   RLIMIT_NPROC, RLIMIT_FSIZE,
                                 RLIMIT_CPU, RLIMIT_NOFILE, RLIMIT_STACK};
    struct rlimit limit;
    /* `ulimit -s` sets the hard limit too, which is seldom meant. Only root can take that back. */
    if (getrlimit(RLIMIT_STACK, &limit) == 0)
        setrlimit(RLIMIT_STACK, &(struct rlimit){limit.rlim_cur, RLIM_INFINITY});
    for (size_t i = 0; i < COUNT_OF(lifted); i++) {
        const __rlimit_resource_t resource = (__rlimit_resource_t)lifted[i];
        getrlimit(resource, &limit);
        ceilings[resource] = limit.rlim_max;
        /* Some programs close every descriptor up to the limit. */
        const rlim_t wanted = resource == RLIMIT_NOFILE ? MAX(limit.rlim_cur, MAX_OPEN_FILES) : RLIM_INFINITY;
        limit.rlim_cur = MIN(wanted, limit.rlim_max);
        setrlimit(resource, &limit);
    }
    largest_stack = find_largest_stack();
}

rlim_t resources_ceiling(int resource) {
    return ceilings[resource];
}

rlim_t resources_allocation(const Job *job) {
    return job->limits.memory_bytes * ALLOCATION_FACTOR + ALLOCATION_MARGIN;
}

rlim_t resources_stack_wanted(const Job *job) {
    return job->stack_bytes ? job->stack_bytes : job->limits.memory_bytes;
}

rlim_t resources_stack_granted(const Job *job) {
    return MIN(resources_stack_wanted(job), largest_stack);
}

static bool set_limit(int resource, rlim_t soft, rlim_t hard) {
    const struct rlimit limit = {MIN(soft, ceilings[resource]), MIN(hard, ceilings[resource])};
    return setrlimit((__rlimit_resource_t)resource, &limit) == 0;
}

static bool limit_confined(const Job *job) {
    const rlim_t allocation = resources_allocation(job);
    const rlim_t most =
        job->may_be_sanitized ? RLIM_INFINITY : allocation + MAX_TASKS * resources_stack_granted(job);
    return set_limit(RLIMIT_DATA, allocation, most) && set_limit(RLIMIT_NOFILE, MAX_OPEN_FILES, MAX_OPEN_FILES);
}

bool resources_limit_time(const Job *job, pid_t process) {
    const rlim_t seconds =
        MIN((rlim_t)(TICK_ERROR_FACTOR * job_longest_time(job, job->limits.cpu_seconds)) + 2, ceilings[RLIMIT_CPU]);
    return prlimit(process, RLIMIT_CPU, &(struct rlimit){seconds, seconds}, NULL) == 0;
}

bool resources_limit(const Job *job) {
    /* One byte more than is allowed, which shows the excess even where the runtime ignores SIGXFSZ. */
    const rlim_t file_bytes = job->file_bytes + 1;
    if (job->file_bytes && !set_limit(RLIMIT_FSIZE, file_bytes, file_bytes))
        return false;
    if (job->confined && !limit_confined(job))
        return false;
    return resources_limit_time(job, 0) && set_limit(RLIMIT_STACK, resources_stack_granted(job), RLIM_INFINITY);
}

static void make_room(pid_t process, rlim_t bytes) {
    struct rlimit limit;
    if (prlimit(process, RLIMIT_DATA, NULL, &limit) != 0)
        return;
    limit.rlim_cur += MIN(bytes, limit.rlim_max - limit.rlim_cur);
    prlimit(process, RLIMIT_DATA, &limit, NULL);
}

/* The limit grows by no more than the shadow, so what the program itself allocates is bounded as before. */
void resources_make_room_for_shadow(const Job *job, pid_t process, rlim_t bytes) {
    if (job->may_be_sanitized && bytes >= SMALLEST_SHADOW_BYTES)
        make_room(process, bytes);
}

void resources_make_room_for_thread(const Job *job, pid_t process) {
    make_room(process, resources_stack_granted(job));
}
