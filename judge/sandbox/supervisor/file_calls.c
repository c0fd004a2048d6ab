/* The answers to calls that name a file. A path lies in the caller's memory, where another thread may change it. So
 * nothing is let through because of its path that Landlock does not check again: for anything more, the supervisor
 * opens the path once and does the work itself. */
#include "judge/sandbox/supervisor/file_calls.h"

#include "judge/sandbox/supervisor/landlock.h"
#include "judge/sandbox/supervisor/own_entry.h"
#include "judge/support/system/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char text[PATH_MAX + 64];
} Path;

static bool read_path(const CallHandler *handler, const Call *call, Target target, Path *path) {
    const ssize_t got =
        target.path_address ? call_peek(handler, call, target.path_address, path->text, PATH_MAX) : 0;
    path->text[got > 0 ? got : 0] = '\0';
    return got > 0 || !target.path_address;
}

static Path seen_from_here(const Call *call, Target target, const char *path) {
    static const char own_files[] = "/proc/self/";
    Path seen;
    if (strncmp(path, own_files, strlen(own_files)) == 0)
        snprintf(seen.text, sizeof seen.text, "/proc/%u/%.*s", call->pid, PATH_MAX, path + strlen(own_files));
    else if (path[0] == '/')
        snprintf(seen.text, sizeof seen.text, "%s", path);
    else if (target.folder == AT_FDCWD)
        snprintf(seen.text, sizeof seen.text, "/proc/%u/cwd/%.*s", call->pid, PATH_MAX, path);
    else
        snprintf(seen.text, sizeof seen.text, "/proc/%u/fd/%d%s%.*s", call->pid, target.folder, path[0] ? "/" : "",
                 PATH_MAX, path);
    return seen;
}

typedef int Change(const CallHandler *handler, const Call *call, const char *handle, uint64_t argument);

/* The owner keeps the right to read and remove, so that the folder can be measured and emptied. */
static int set_mode(const CallHandler *handler, const Call *call, const char *handle, uint64_t mode) {
    (void)handler;
    (void)call;
    return chmod(handle, ((mode_t)mode & ACCESSPERMS) | (folder_exists(handle) ? S_IRWXU : S_IRUSR));
}

static int set_times(const CallHandler *handler, const Call *call, const char *handle, uint64_t address) {
    struct timespec times[2] = {{0}};
    if (address && call_peek(handler, call, address, times, sizeof times) < 0)
        return -1;
    return utimensat(AT_FDCWD, handle, address ? times : NULL, 0);
}

static bool lies_under(const char *path, const char *folder) {
    return folder && path_within(path, folder) && strcmp(path, folder) != 0;
}

/* Landlock has no say in modes and times, but linkers, tar and touch need to set them on their own files. */
static int change_own_file(CallHandler *handler, const Call *call, Target target, Change *change,
                           uint64_t argument) {
    Path path;
    if (!read_path(handler, call, target, &path)) {
        handler->refusals |= REFUSED_UNSEEN;
        return EPERM;
    }
    const int file =
        open(seen_from_here(call, target, path.text).text,
             O_PATH | O_CLOEXEC | (path.text[0] && target.flags & AT_SYMLINK_NOFOLLOW ? O_NOFOLLOW : 0));
    if (file < 0)
        return errno == ENOENT ? ENOENT : EPERM;
    char handle[32], place[PATH_MAX] = {0};
    snprintf(handle, sizeof handle, "/proc/self/fd/%d", file);
    int answer = EPERM;
    if (readlink(handle, place, sizeof place - 1) > 0 &&
        (lies_under(place, handler->job->writable) || lies_under(place, handler->job->shared))) {
        handler->changed_files = true;
        answer = change(handler, call, handle, argument) == 0 ? DONE : errno;
    }
    close(file);
    return answer;
}

int file_call_set_mode(CallHandler *handler, const Call *call, Target target, uint64_t mode) {
    return change_own_file(handler, call, target, set_mode, mode);
}

int file_call_set_times(CallHandler *handler, const Call *call, Target target, uint64_t times_address) {
    return change_own_file(handler, call, target, set_times, times_address);
}

static const struct {
    const char *path;
    Refusal refusal;
} common_folders[] = {
    {"/tmp", REFUSED_TEMPORARY_FILE}, {"/var/tmp", REFUSED_TEMPORARY_FILE}, {"/dev/shm", REFUSED_SHARED_MEMORY}};

/* `mkdir -p` tries each folder on the way to its own. */
static bool leads_to_own_folder(const Job *job, const char *path) {
    char resolved[PATH_MAX];
    return job->writable && realpath(path, resolved) && path_within(job->writable, resolved);
}

/* Landlock is about to refuse a new file directly in a folder that is elsewhere open to all. */
static void note_creation(CallHandler *handler, const Call *call, Target target, const char *path) {
    Path seen = seen_from_here(call, target, path), cut = seen;
    struct stat parent, common;
    if (stat(dirname(cut.text), &parent) != 0 || !(parent.st_mode & S_IWOTH) ||
        leads_to_own_folder(handler->job, seen.text))
        return;
    for (size_t i = 0; i < COUNT_OF(common_folders); i++)
        if (stat(common_folders[i].path, &common) == 0 && common.st_dev == parent.st_dev &&
            common.st_ino == parent.st_ino)
            handler->refusals |= common_folders[i].refusal;
}

int file_call_make(CallHandler *handler, const Call *call, Target target) {
    Path path;
    if (read_path(handler, call, target, &path))
        note_creation(handler, call, target, path.text);
    return LET_THROUGH;
}

/* tmpfile(3) opens /tmp, whatever TMPDIR says. It gets a file without a name in the program's own folder instead,
 * which counts towards the limit there. */
static int open_temporary(CallHandler *handler, const Call *call, uint64_t flags) {
    const int file = open(handler->job->writable, O_TMPFILE | O_RDWR | O_EXCL | O_NOFOLLOW | O_CLOEXEC, S_IRWXU);
    return file < 0 ? errno : call_give_file(handler, call, file, flags);
}

/* An older Landlock checks only the right to write, which these do not ask for. */
static bool truncates_unchecked(uint64_t flags) {
    const uint64_t access = flags & O_ACCMODE;
    return flags & O_TRUNC && access != O_WRONLY && access != O_RDWR && landlock_abi() < LANDLOCK_ABI_TRUNCATE;
}

/* STREAM_COUNT if it names none. */
static StreamNumber stream_named(const char *path) {
    static const char *const names[STREAM_COUNT][3] = {{"/dev/fd/0", "/proc/self/fd/0", "/dev/stdin"},
                                                       {"/dev/fd/1", "/proc/self/fd/1", "/dev/stdout"},
                                                       {"/dev/fd/2", "/proc/self/fd/2", "/dev/stderr"},
                                                       {"/dev/fd/3", "/proc/self/fd/3"}};
    for (StreamNumber stream = 0; stream < STREAM_COUNT; stream++)
        for (size_t i = 0; i < COUNT_OF(names[stream]) && names[stream][i]; i++)
            if (strcmp(path, names[stream][i]) == 0)
                return stream;
    return STREAM_COUNT;
}

/* The server opens each stream once. A case that opens an output for itself could print after it has called `exit`,
 * as it could write any file. */
static int open_stream(CallHandler *handler, const Call *call, StreamNumber stream, uint64_t flags) {
    handler->changed_files |= stream != STREAM_INPUT && handler->opened_streams & 1U << stream;
    handler->opened_streams |= 1U << stream;
    const int copy = fcntl(handler->streams[stream], F_DUPFD_CLOEXEC, 0);
    return copy < 0 ? ENOENT : call_give_file(handler, call, copy, flags);
}

int file_call_open(CallHandler *handler, const Call *call, Target target) {
    const uint64_t access = target.flags & O_ACCMODE;
    if (truncates_unchecked(target.flags))
        return EPERM;
    Path path;
    const bool is_read = read_path(handler, call, target, &path);
    /* Every bash tries the one, and every JVM the other. Refused here and not by Landlock, they count as no change.
     */
    if (is_read && (strcmp(path.text, "/dev/tty") == 0 ||
                    (access == O_RDWR && strcmp(path.text, "/proc/self/coredump_filter") == 0)))
        return EACCES;
    const StreamNumber stream = is_read && handler->streams ? stream_named(path.text) : STREAM_COUNT;
    if (stream != STREAM_COUNT)
        return open_stream(handler, call, stream, target.flags);
    /* Only such a file can be written through mmap, which on a tmpfs leaves its times as they were. */
    handler->changed_files |= access == O_RDWR;
    if (!is_read)
        return LET_THROUGH;
    if ((target.flags & O_TMPFILE) == O_TMPFILE && handler->job->writable && strcmp(path.text, P_tmpdir) == 0)
        return open_temporary(handler, call, target.flags);
    if (target.flags & O_CREAT)
        note_creation(handler, call, target, path.text);
    const bool only_reads = access == O_RDONLY && !(target.flags & (O_CREAT | O_TRUNC | O_PATH));
    const int own = only_reads ? own_entry_open(path.text, (pid_t)call->pid, handler->group) : -1;
    return own < 0 ? LET_THROUGH : call_give_file(handler, call, own, target.flags);
}
