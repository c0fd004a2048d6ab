/* Fills, measures and reads scratch folders. All of it goes from descriptor to descriptor, because the judge is not
 * confined: a link that a program left must not lead it to read or change something else. */
#include "judge/sandbox/supervisor/scratch.h"

#include "judge/sandbox/supervisor/descriptor.h"
#include "judge/support/system/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/param.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

/* Each entry counts as a block at least, which bounds the number of files too. */
enum { SMALLEST_ENTRY_BYTES = 4096, MAX_DEPTH = 200 };
/* A program that writes a file pays for a new copy in every case. */
enum { MAX_COPIED_BYTES = 64 << 20, MAX_COPIED_ENTRIES = 2000 };
enum { OPEN_FOLDER = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC };
enum { OPEN_FILE = O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC };

/* Written on the first of January 2000: some file formats have no earlier dates than 1980. Read on that day of
 * 2038: under the usual `relatime`, reading moves no time that is still to come, and so leaves no trace. */
static const struct timespec fresh_times[2] = {{.tv_sec = 2145916800}, {.tv_sec = 946684800}};

/* `mode` is what the entry has, and `needed` what its owner is given first, so that root and others fare alike. */
static int open_whatever_its_mode(int parent, const char *name, int flags, mode_t mode, mode_t needed) {
    if ((mode & needed) != needed) {
        const int place = openat(parent, name, flags | O_PATH);
        char handle[32];
        snprintf(handle, sizeof handle, "/proc/self/fd/%d", place);
        chmod(handle, mode | needed);
        close(place);
    }
    return openat(parent, name, flags);
}

static DIR *open_folder(int parent, const char *name, mode_t mode) {
    const int folder = open_whatever_its_mode(parent, name, OPEN_FOLDER, mode, S_IRWXU);
    return folder < 0 ? NULL : fdopendir(folder);
}

typedef struct {
    ScratchSurvey found;
    size_t limit;
    size_t entries;
    bool is_source; /* which every run may read, and so must not show what was read */
} SurveyWalk;

static bool is_fresh(const struct stat *status) {
    return status->st_mtim.tv_sec == fresh_times[1].tv_sec &&
           (S_ISLNK(status->st_mode) || (status->st_mode & ACCESSPERMS) == S_IRWXU);
}

static void add_up(SurveyWalk *walk, int parent, const char *name, int depth) {
    struct stat status;
    ScratchSurvey *found = &walk->found;
    const bool exists = fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) == 0;
    found->changed |= !exists || !is_fresh(&status);
    if (!exists)
        return;
    walk->entries++;
    if (walk->is_source)
        utimensat(parent, name, (struct timespec[]){fresh_times[0], {.tv_nsec = UTIME_OMIT}}, AT_SYMLINK_NOFOLLOW);
    if (found->bytes != SIZE_MAX)
        found->bytes += MAX((size_t)status.st_blocks * S_BLKSIZE, SMALLEST_ENTRY_BYTES);
    if (S_ISREG(status.st_mode))
        found->longest_file = MAX(found->longest_file, (size_t)status.st_size);
    if (depth > MAX_DEPTH) {
        found->bytes = SIZE_MAX;
        return;
    }
    DIR *folder = S_ISDIR(status.st_mode) ? open_folder(parent, name, status.st_mode) : NULL;
    if (!folder)
        return;
    for (const char *inner;
         (walk->is_source || found->bytes <= walk->limit) && (inner = folder_next_entry(folder));)
        add_up(walk, dirfd(folder), inner, depth + 1);
    closedir(folder);
}

bool scratch_is_fresh(const char *folder) {
    struct stat status;
    return lstat(folder, &status) == 0 && is_fresh(&status);
}

ScratchSurvey scratch_survey(const char *folder, size_t limit) {
    SurveyWalk walk = {.limit = limit};
    add_up(&walk, AT_FDCWD, folder, 0);
    walk.found.changed |= walk.found.bytes > limit;
    return walk.found;
}

bool scratch_plan(ScratchPlan *plan, Arena *arena, const char *source) {
    *plan = (ScratchPlan){.source = source};
    const int folder = open(source, OPEN_FOLDER);
    if (folder < 0)
        return false;
    Strings names;
    folder_list(arena, source, &names, &(Error){0});
    size_t entries = 0;
    for (size_t i = 0; i < names.count; i++) {
        SurveyWalk walk = {.limit = MAX_COPIED_BYTES - plan->bytes, .is_source = true};
        add_up(&walk, folder, names.items[i], 1);
        if (walk.found.bytes > walk.limit || walk.found.longest_file > walk.limit ||
            entries + walk.entries > MAX_COPIED_ENTRIES) {
            LIST_PUSH(arena, &plan->linked, names.items[i]);
            continue;
        }
        LIST_PUSH(arena, &plan->copied, names.items[i]);
        plan->bytes += walk.found.bytes;
        entries += walk.entries;
    }
    close(folder);
    return true;
}

static bool make_fresh(int parent, const char *name) {
    return utimensat(parent, name, fresh_times, AT_SYMLINK_NOFOLLOW) == 0;
}

static bool mirror_file(int from, int into, const char *name) {
    const int source = openat(from, name, OPEN_FILE);
    /* What its maker cannot read is of no use to it. */
    if (source < 0)
        return errno == EACCES;
    const int copy = openat(into, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRWXU);
    ssize_t moved = -1;
    while (copy >= 0 && (moved = sendfile(copy, source, NULL, MAX_COPIED_BYTES)) > 0)
        continue;
    close(source);
    return copy >= 0 && close(copy) == 0 && moved == 0 && make_fresh(into, name);
}

static bool mirror_link(int from, int into, const char *name) {
    char target[PATH_MAX] = {0};
    return readlinkat(from, name, target, sizeof target - 1) > 0 && symlinkat(target, into, name) == 0 &&
           make_fresh(into, name);
}

static bool mirror(int from, int into, const char *name);

static bool mirror_folder(int from, int into, const char *name, mode_t mode) {
    DIR *source = open_folder(from, name, mode);
    if (!source)
        return false;
    int copy = mkdirat(into, name, S_IRWXU) == 0 ? openat(into, name, OPEN_FOLDER) : -1;
    bool ok = copy >= 0;
    for (const char *inner; ok && (inner = folder_next_entry(source));)
        ok = mirror(dirfd(source), copy, inner);
    closedir(source);
    descriptor_close(&copy);
    return ok && make_fresh(into, name);
}

/* False with errno set. */
static bool mirror(int from, int into, const char *name) {
    struct stat status;
    if (fstatat(from, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return false;
    if (S_ISDIR(status.st_mode))
        return mirror_folder(from, into, name, status.st_mode);
    if (S_ISLNK(status.st_mode))
        return mirror_link(from, into, name);
    return !S_ISREG(status.st_mode) || mirror_file(from, into, name);
}

static bool put_entries(int into, const ScratchPlan *plan) {
    int from = open(plan->source, OPEN_FOLDER);
    bool ok = from >= 0;
    for (size_t i = 0; ok && i < plan->copied.count; i++)
        ok = mirror(from, into, plan->copied.items[i]);
    for (size_t i = 0; ok && i < plan->linked.count; i++) {
        const char *name = plan->linked.items[i];
        char target[PATH_MAX];
        snprintf(target, sizeof target, "%s/%s", plan->source, name);
        ok = symlinkat(target, into, name) == 0 && make_fresh(into, name);
    }
    descriptor_close(&from);
    return ok;
}

static bool put_links(int top, const ScratchPlan *plan) {
    bool ok = true;
    for (size_t i = 0; ok && i < plan->links.count; i++) {
        const ScratchLink *link = &plan->links.items[i];
        ok = symlinkat(link->target, top, link->path) == 0 ? make_fresh(top, link->path) : errno == EEXIST;
    }
    return ok;
}

/* The links go in once every level is there, and before any level has its time. */
static bool fill(int top, int into, size_t depth, const ScratchPlan *plan) {
    if (depth == plan->depth)
        return put_links(top, plan) && (!plan->source || put_entries(into, plan));
    const int inner = mkdirat(into, SCRATCH_LEVEL, S_IRWXU) == 0 ? openat(into, SCRATCH_LEVEL, OPEN_FOLDER) : -1;
    if (inner < 0)
        return false;
    const bool ok = fill(top, inner, depth + 1, plan);
    close(inner);
    return ok && make_fresh(into, SCRATCH_LEVEL);
}

const char *scratch_start(Arena *arena, const char *folder, size_t depth) {
    for (size_t i = 0; i < depth; i++)
        folder = path_join(arena, folder, SCRATCH_LEVEL);
    return folder;
}

bool scratch_reset(const char *folder, const ScratchPlan *plan, Error *error) {
    /* An unconfined program may have removed it, or taken its permissions away. */
    if ((mkdir(folder, S_IRWXU) != 0 && errno != EEXIST) || chmod(folder, S_IRWXU) != 0 || !folder_empty(folder))
        return fail_errno(error, STATUS_BROKEN, "cannot clear a scratch folder under TMPDIR");
    int top = open(folder, OPEN_FOLDER);
    const bool filled = top >= 0 && fill(top, top, 0, plan);
    descriptor_close(&top);
    if (!filled || !make_fresh(AT_FDCWD, folder))
        return fail_errno(error, STATUS_BROKEN, "cannot copy the program's files to a scratch folder under TMPDIR");
    return true;
}

/* -1 with errno set, which is ENOENT also for an entry of another type than `type`. That is never opened. */
static int open_entry(int parent, const char *name, mode_t type) {
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return -1;
    if ((status.st_mode & S_IFMT) != type || strcmp(name, "..") == 0) {
        errno = ENOENT;
        return -1;
    }
    return type == S_IFDIR ? open_whatever_its_mode(parent, name, OPEN_FOLDER, status.st_mode, S_IRWXU)
                           : open_whatever_its_mode(parent, name, OPEN_FILE, status.st_mode, S_IRUSR);
}

/* One part of the path at a time, because O_NOFOLLOW guards only the last. The path is cut up. */
static int open_file_under(const char *folder, char *path) {
    int opened = open_entry(AT_FDCWD, folder, S_IFDIR);
    while (opened >= 0 && path) {
        const int parent = opened;
        const char *part = strsep(&path, "/");
        opened = open_entry(parent, part, path ? S_IFDIR : S_IFREG);
        close(parent);
    }
    return opened;
}

bool scratch_read(const char *folder, size_t depth, size_t limit, Arena *arena, WrittenFile *file) {
    int opened =
        open_file_under(folder, arena_printf(arena, "%s/%s", scratch_start(arena, ".", depth), file->name));
    file->exists = opened >= 0;
    Buffer contents = {0};
    const bool ok = file->exists ? file_read_descriptor(opened, limit, &contents) : errno == ENOENT;
    descriptor_close(&opened);
    file->contents = buffer_finish_text(&contents, arena);
    return ok;
}
