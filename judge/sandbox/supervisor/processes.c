/* Measures and ends processes through /proc and wait4, because an ordinary user has no cgroup to measure with. */
#include "judge/sandbox/supervisor/processes.h"

#include "judge/sandbox/supervisor/job.h"

#include <dirent.h>
#include <fcntl.h>
#include <linux/kcmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Numbered as in proc(5). */
enum {
    STAT_PARENT = 4,
    STAT_FLAGS = 9,
    STAT_USER_TIME = 14,
    STAT_CHILDREN_SYSTEM_TIME = 17,
    STAT_THREADS = 20,
    STAT_RESIDENT = 24
};

/* PF_FORKNOEXEC: the process has not started a program of its own yet. */
enum { FLAG_ONLY_FORKED = 0x40 };

typedef struct {
    char state;
    long fields[STAT_RESIDENT + 1];
} ProcStat;

static pid_t spared[MAX_SERVERS];

/* Its place among the spared, or NULL. 0 finds a free one. */
static pid_t *find_spared(pid_t pid) {
    for (size_t i = 0; i < MAX_SERVERS; i++)
        if (spared[i] == pid)
            return &spared[i];
    return NULL;
}

ProcPath processes_path(pid_t pid, const char *part) {
    ProcPath path;
    snprintf(path.text, sizeof path.text, "/proc/%d/%s", pid, part);
    return path;
}

/* The next entry whose name is a number, or -1. */
static int next_number(DIR *folder) {
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        if (entry->d_name[0] >= '0' && entry->d_name[0] <= '9')
            return (int)strtol(entry->d_name, NULL, 10);
    return -1;
}

static void close_folder(DIR *folder) {
    if (folder)
        closedir(folder);
}

static bool read_small_file(const char *path, char *text, size_t size) {
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    size_t length = 0;
    for (ssize_t got; (got = read(file, text + length, size - 1 - length)) > 0;)
        length += (size_t)got;
    close(file);
    text[length] = '\0';
    return length > 0;
}

long processes_kernel_number(const char *path, const char *label) {
    char text[16384];
    const char *found = read_small_file(path, text, sizeof text) ? strstr(text, label) : NULL;
    return found ? strtol(found + strlen(label), NULL, 10) : -1;
}

static bool read_stat(pid_t pid, ProcStat *stat) {
    char text[1024];
    /* The name may hold anything, so the fields are counted from its end. */
    char *rest = read_small_file(processes_path(pid, "stat").text, text, sizeof text) ? strrchr(text, ')') : NULL;
    if (!rest)
        return false;
    stat->state = rest[strlen(") ")];
    rest += strlen(") S");
    for (int field = STAT_PARENT; field <= STAT_RESIDENT; field++)
        stat->fields[field] = strtol(rest, &rest, 10);
    return true;
}

/* A first thread that has exited shows no memory and no files, though the others live on. */
static pid_t living_thread(pid_t pid, ProcStat *stat) {
    if (stat->fields[STAT_RESIDENT] || stat->fields[STAT_THREADS] < 2)
        return pid;
    DIR *threads = opendir(processes_path(pid, "task").text);
    for (pid_t thread; !stat->fields[STAT_RESIDENT] && (thread = next_number(threads)) >= 0;)
        if (read_stat(thread, stat))
            pid = thread;
    close_folder(threads);
    return pid;
}

static size_t nameless_bytes(pid_t pid) {
    size_t bytes = 0;
    DIR *files = opendir(processes_path(pid, "fd").text);
    for (const struct dirent *entry; files && (entry = readdir(files));) {
        struct stat status;
        if (fstatat(dirfd(files), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode) && !status.st_nlink)
            bytes += (size_t)status.st_blocks * S_BLKSIZE;
    }
    close_folder(files);
    return bytes;
}

/* What some thread of a job was seen to do. */
typedef struct {
    bool runs, waits_in_kernel, is_stopped, has_only_forked;
} ThreadStates;

static void note_state(ThreadStates *seen, char state) {
    seen->runs |= state == 'R';
    seen->waits_in_kernel |= state == 'D';
    seen->is_stopped |= state == 'T';
}

/* The state of a process is only that of its first thread, which in Java always sleeps. */
static void note_threads(ThreadStates *seen, pid_t pid, const ProcStat *stat) {
    note_state(seen, stat->state);
    seen->has_only_forked |= (stat->fields[STAT_FLAGS] & FLAG_ONLY_FORKED) != 0;
    DIR *threads = stat->fields[STAT_THREADS] > 1 ? opendir(processes_path(pid, "task").text) : NULL;
    for (pid_t thread; !seen->runs && (thread = next_number(threads)) >= 0;) {
        ProcStat own;
        if (read_stat(thread, &own))
            note_state(seen, own.state);
    }
    close_folder(threads);
}

/* A parent in vfork looks as if it waited for a disk, for as long as its child cares to sleep. */
static Activity activity_of(ThreadStates seen) {
    if (seen.runs || (seen.waits_in_kernel && !seen.has_only_forked))
        return ACTIVITY_BUSY;
    return seen.is_stopped ? ACTIVITY_STOPPED : ACTIVITY_ASLEEP;
}

static void add_process(pid_t pid, ProcStat stat, Usage *usage) {
    for (int field = STAT_USER_TIME; field <= STAT_CHILDREN_SYSTEM_TIME; field++)
        usage->cpu_seconds += (double)stat.fields[field] / (double)sysconf(_SC_CLK_TCK);
    usage->tasks += (size_t)stat.fields[STAT_THREADS];
    usage->nameless_bytes += nameless_bytes(living_thread(pid, &stat));
    usage->memory_bytes += (size_t)(stat.fields[STAT_RESIDENT] * sysconf(_SC_PAGESIZE));
}

Usage processes_sample(pid_t partner) {
    Usage usage = {0};
    ThreadStates seen = {0};
    const pid_t self = getpid();
    DIR *all = opendir("/proc");
    for (pid_t pid; (pid = next_number(all)) >= 0;) {
        const pid_t session = getsid(pid);
        ProcStat stat;
        if (pid == self || (session != self && (!partner || session != partner)) || find_spared(pid))
            continue;
        /* One that has just gone was not asleep. */
        if (!read_stat(pid, &stat)) {
            seen.runs = true;
            continue;
        }
        if (pid != partner)
            note_threads(&seen, pid, &stat);
        if (session == self)
            add_process(pid, stat, &usage);
    }
    close_folder(all);
    usage.activity = activity_of(seen);
    return usage;
}

/* A child of vfork has no memory of its own. Where the kernel does not tell a process's share, all of it counts. */
static size_t share_of_memory(pid_t pid, ProcStat stat) {
    if (syscall(SYS_kcmp, pid, stat.fields[STAT_PARENT], KCMP_VM, 0, 0) == 0)
        return 0;
    const long kib =
        processes_kernel_number(processes_path(living_thread(pid, &stat), "smaps_rollup").text, "\nPss:");
    return (size_t)(kib >= 0 ? kib * 1024 : stat.fields[STAT_RESIDENT] * sysconf(_SC_PAGESIZE));
}

static size_t add_up_shares(void) {
    size_t bytes = 0;
    const pid_t self = getpid();
    DIR *all = opendir("/proc");
    for (pid_t pid; (pid = next_number(all)) >= 0;) {
        ProcStat stat;
        if (pid != self && getsid(pid) == self && !find_spared(pid) && read_stat(pid, &stat))
            bytes += share_of_memory(pid, stat);
    }
    close_folder(all);
    return bytes;
}

/* A process that starts or ends during one count moves its share to another, where that is counted again. */
size_t processes_distinct_memory(void) {
    const size_t first = add_up_shares(), second = add_up_shares();
    return MIN(first, second);
}

static bool has_open(pid_t pid, const struct stat *wanted) {
    ProcStat stat;
    bool found = false;
    DIR *files = read_stat(pid, &stat) ? opendir(processes_path(living_thread(pid, &stat), "fd").text) : NULL;
    for (const struct dirent *entry; files && !found && (entry = readdir(files));) {
        struct stat status;
        found = fstatat(dirfd(files), entry->d_name, &status, 0) == 0 && status.st_dev == wanted->st_dev &&
                status.st_ino == wanted->st_ino;
    }
    close_folder(files);
    return found;
}

bool processes_hold(int descriptor) {
    struct stat wanted;
    bool found = fstat(descriptor, &wanted) != 0;
    const pid_t self = getpid();
    DIR *all = opendir("/proc");
    for (pid_t pid; !found && (pid = next_number(all)) >= 0;)
        found = pid != self && getsid(pid) == self && has_open(pid, &wanted);
    close_folder(all);
    return found;
}

size_t processes_of_user(size_t few) {
    struct sysinfo machine;
    if (sysinfo(&machine) == 0 && machine.procs < few)
        return 0;
    size_t tasks = 0;
    DIR *all = opendir("/proc");
    for (pid_t pid; (pid = next_number(all)) >= 0;) {
        struct stat folder;
        ProcStat own;
        if (stat(processes_path(pid, "").text, &folder) == 0 && folder.st_uid == getuid() && read_stat(pid, &own))
            tasks += (size_t)own.fields[STAT_THREADS];
    }
    close_folder(all);
    return tasks;
}

static pid_t reap(pid_t pid, int options, int *status, Usage *reaped) {
    struct rusage used;
    pid = wait4(pid, status, options | __WALL, &used);
    pid_t *server = pid > 0 ? find_spared(pid) : NULL;
    if (server) {
        *server = 0;
    } else if (pid > 0) {
        reaped->cpu_seconds += (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                               (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
        reaped->memory_bytes = MAX(reaped->memory_bytes, (size_t)used.ru_maxrss * 1024);
    }
    return pid;
}

void processes_reap_orphans(pid_t first, Usage *reaped) {
    for (;;) {
        siginfo_t ended = {0};
        waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT | __WALL);
        if (ended.si_pid == 0 || ended.si_pid == first)
            return;
        reap(ended.si_pid, 0, NULL, reaped);
    }
}

/* Their own children are inherited, for the next call. False if there was none that may be killed. */
static bool end_children(Usage *reaped) {
    bool any = false;
    DIR *all = opendir("/proc");
    for (pid_t pid; (pid = next_number(all)) >= 0;) {
        const bool is_child = waitid(P_PID, (id_t)pid, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0;
        if (is_child && !find_spared(pid) && kill(pid, SIGKILL) == 0) {
            kill(-pid, SIGKILL);
            reap(pid, 0, NULL, reaped);
            any = true;
        }
    }
    close_folder(all);
    return any;
}

int processes_end(pid_t first, bool confined, Usage *reaped) {
    int status = 0;
    kill(-first, SIGKILL);
    kill(first, SIGKILL);
    reap(first, 0, &status, reaped);
    while (confined && reap(-first, 0, NULL, reaped) > 0)
        continue;
    /* Usually there is no other child, and /proc is not read. */
    for (pid_t pid; !confined && (pid = reap(-1, WNOHANG, NULL, reaped)) >= 0;)
        if (pid == 0 && !end_children(reaped))
            break;
    return status;
}

void processes_spare(pid_t server) {
    pid_t *free_place = find_spared(0);
    if (free_place)
        *free_place = server;
}

void processes_stop_sparing(pid_t server) {
    pid_t *place = find_spared(server);
    if (place)
        *place = 0;
}

void processes_end_spared(pid_t server) {
    /* Once it has been collected, the number may be another process's. */
    if (find_spared(server))
        processes_end(server, true, &(Usage){0});
}

Usage processes_used_so_far(pid_t server) {
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(server, &clock) == 0)
        clock_gettime(clock, &used);
    const long peak_kib = processes_kernel_number(processes_path(server, "status").text, "\nVmHWM:");
    ProcStat stat;
    return (Usage){.cpu_seconds = (double)used.tv_sec + (double)used.tv_nsec / 1e9,
                   .memory_bytes = peak_kib > 0 ? (size_t)peak_kib * 1024 : 0,
                   .tasks = read_stat(server, &stat) ? (size_t)stat.fields[STAT_THREADS] : 0};
}

size_t processes_open_files(pid_t server) {
    DIR *files = opendir(processes_path(server, "fd").text);
    size_t count = 0;
    while (next_number(files) >= 0)
        count++;
    close_folder(files);
    return count;
}
