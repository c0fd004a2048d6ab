/* Looks for a shortage of the machine's behind a failure. A wrong guess here costs a second run after the remedy,
 * and the opposite one a student's grade. So a shortage that could explain the failure is enough. */
#include "judge/sandbox/supervisor/blame.h"

#include "judge/sandbox/supervisor/descriptor.h"
#include "judge/sandbox/supervisor/processes.h"
#include "judge/sandbox/supervisor/resources.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/param.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { PROBE_BYTES = 64 << 10, NEARLY_FULL_BYTES = 16 << 20 };
/* What a runtime such as Java's starts before the program does. */
enum { RUNTIME_TASKS = 64, RUNTIME_FILES = 64 };

long blame_kills_for_memory(void) {
    return processes_kernel_number("/proc/vmstat", "\noom_kill ");
}

bool blame_complained_of(const JobEvidence *evidence, int cause) {
    const char *words = strerrordesc_np(cause);
    /* Without its first letter, which Go and Node write small. */
    return memmem(evidence->report->error_tail, evidence->report->tail_length, words + 1, strlen(words + 1)) !=
           NULL;
}

/* A real write, because a quota or a want of inodes does not show in the free space. */
static bool refuses_a_file(const char *folder) {
    int file = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0);
    const int cause = file < 0 ? errno : posix_fallocate(file, 0, PROBE_BYTES);
    descriptor_close(&file);
    return cause == ENOSPC || cause == EDQUOT;
}

/* A program may go on after a failed write, and one that gives up may first remove what it wrote. */
static bool disk_was_full(const JobEvidence *evidence, const Ending *ending) {
    const Job *job = evidence->job;
    if (!job->writable || !(ending_is_failure(ending) || ending->changed_files || job->shared))
        return false;
    if (refuses_a_file(job->writable))
        return true;
    struct statvfs disk;
    if (!ending_is_failure(ending) || statvfs(job->writable, &disk) != 0 || !disk.f_blocks)
        return false;
    const size_t needed =
        blame_complained_of(evidence, ENOSPC) ? MAX(job->folder_bytes, NEARLY_FULL_BYTES) : NEARLY_FULL_BYTES;
    return disk.f_bavail * disk.f_frsize < needed;
}

static bool lacked_tasks(const JobEvidence *evidence) {
    const rlim_t ceiling = resources_ceiling(RLIMIT_NPROC);
    return ceiling != RLIM_INFINITY && getuid() != 0 &&
           ceiling < processes_of_user(ceiling / 2) + evidence->most_tasks + RUNTIME_TASKS;
}

/* The option of `ulimit` whose hard limit the job may have run into, or 0. */
static char ulimit_in_the_way(const JobEvidence *evidence, const Ending *ending) {
    const Job *job = evidence->job;
    const rlim_t file_bytes = resources_ceiling(RLIMIT_FSIZE), open_files = resources_ceiling(RLIMIT_NOFILE);
    const bool files_are_short = file_bytes != RLIM_INFINITY && (!job->file_bytes || file_bytes <= job->file_bytes);
    if (files_are_short &&
        (ending->signal == SIGXFSZ || evidence->longest_file == file_bytes ||
         (ending_is_failure(ending) && (job->merges_errors || blame_complained_of(evidence, EFBIG)))))
        return 'f';
    if (ending->limit != LIMIT_NONE || !ending_is_failure(ending))
        return 0;
    if (resources_ceiling(RLIMIT_AS) < resources_allocation(job))
        return 'v';
    if (resources_ceiling(RLIMIT_DATA) < resources_allocation(job))
        return 'd';
    if (ending->cpu_seconds * TICK_ERROR_FACTOR >= (double)resources_ceiling(RLIMIT_CPU))
        return 't';
    if (open_files < RUNTIME_FILES || (open_files < MAX_OPEN_FILES && blame_complained_of(evidence, EMFILE)))
        return 'n';
    return lacked_tasks(evidence) ? 'u' : 0;
}

/* A stack that has overflowed was all in memory. */
static bool stack_was_short(const JobEvidence *evidence, const Ending *ending) {
    const rlim_t granted = resources_stack_granted(evidence->job);
    const bool crashed = ending->signal == SIGSEGV || ending->signal == SIGABRT;
    return crashed && granted < resources_stack_wanted(evidence->job) && ending->memory_bytes >= granted / 10 * 9;
}

bool blame_clears_machine(const JobEvidence *evidence, Error *error) {
    const Ending *ending = &evidence->report->ending;
    const char option = ulimit_in_the_way(evidence, ending);
    if (option)
        return fail(error, STATUS_BROKEN,
                    "the program failed under the judge's own `ulimit -%c`, which leaves it less than the exercise "
                    "allows. Raise that hard limit, and grade again",
                    option);
    if (ending->limit != LIMIT_NONE)
        return true;
    if (stack_was_short(evidence, ending))
        return fail(error, STATUS_BROKEN,
                    "the program crashed with a stack of %ju MiB, which is all that the judge's own `ulimit -s` or "
                    "`ulimit -v` leaves it. Raise that hard limit, and grade again",
                    (uintmax_t)resources_stack_granted(evidence->job) >> 20);
    if (disk_was_full(evidence, ending))
        return fail(error, STATUS_BROKEN,
                    "the disk that holds the scratch files is full. Make room, or set TMPDIR to another folder");
    if (ending_is_failure(ending) && evidence->kills_for_memory >= 0 &&
        blame_kills_for_memory() > evidence->kills_for_memory)
        return fail(error, STATUS_BROKEN,
                    "the machine ran out of memory while the program ran. Grade again with a smaller -j, or with "
                    "more memory");
    return true;
}
