#include "judge/runner/copy.h"

#include "judge/support/file.h"
#include "judge/support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_DEPTH = 40, MAX_PATH_BYTES = 2000 };

/* Both are resolved. */
typedef struct {
    const char *from, *into;
} Roots;

bool copy_skips(const char *name) {
    static const char *const litter[] = {"__MACOSX", ".DS_Store", "Thumbs.db", ".git", "__pycache__", ".venv"};
    for (size_t i = 0; i < COUNT_OF(litter); i++)
        if (strcmp(name, litter[i]) == 0)
            return true;
    return text_starts_with(text_of(name), "._");
}

static Status blame(const Copy *copy) {
    return copy->trusted ? STATUS_BROKEN : STATUS_INVALID;
}

static bool pour(int from, const char *path, size_t bytes) {
    /* Removed first, so that nothing is written through a link. Archives often lose the mode of a script. */
    if (unlink(path) != 0 && errno == EISDIR)
        folder_remove(path);
    const int into = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRWXU);
    if (into < 0)
        return false;
    ssize_t moved = 0;
    while (bytes && (moved = sendfile(into, from, NULL, bytes)) > 0)
        bytes -= (size_t)moved;
    return close(into) == 0 && moved >= 0;
}

bool copy_file(Copy *copy, const char *path, const char *into, const char *name) {
    const int from = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    bool ok = false;
    if (from < 0 || fstat(from, &status) != 0)
        fail_errno(copy->error, STATUS_BROKEN, "cannot read %s", file_label(copy->arena, path));
    else if ((copy->bytes += (size_t)status.st_size) > MAX_SUBMISSION_BYTES)
        fail(copy->error, blame(copy), "the files come to more than %d MiB", MAX_SUBMISSION_BYTES >> 20);
    else
        ok = pour(from, path_join(copy->arena, into, name), (size_t)status.st_size) ||
             fail_errno(copy->error, STATUS_BROKEN, "cannot copy %s", file_label(copy->arena, path));
    if (from >= 0)
        close(from);
    LIST_PUSH(copy->arena, &copy->files, name);
    return ok;
}

/* A link that stays inside the submission points to the same place in the copy. Any other is left out. */
static bool copy_link(Copy *copy, Roots roots, const char *name) {
    const char *target = path_resolve(copy->arena, path_join(copy->arena, roots.from, name));
    if (!target || !path_within(target, roots.from))
        return true;
    const char *copied_target = arena_printf(copy->arena, "%s%s", roots.into, target + strlen(roots.from));
    return symlink(copied_target, path_join(copy->arena, roots.into, name)) == 0 ||
           fail_errno(copy->error, STATUS_BROKEN, "cannot copy %s", file_label(copy->arena, name));
}

static bool copy_entries(Copy *copy, Roots roots, const char *folder, int depth);

static bool copy_entry(Copy *copy, Roots roots, const char *name, int depth) {
    if (++copy->entries > MAX_SUBMISSION_FILES)
        return fail(copy->error, blame(copy), "there are more than %d files", MAX_SUBMISSION_FILES);
    if (depth > MAX_DEPTH || strlen(name) > MAX_PATH_BYTES)
        return fail(copy->error, blame(copy), "the folders are nested too deeply");
    const char *path = path_join(copy->arena, roots.from, name);
    struct stat status;
    if (fstatat(AT_FDCWD, path, &status, copy->trusted ? 0 : AT_SYMLINK_NOFOLLOW) != 0)
        return fail_errno(copy->error, STATUS_BROKEN, "cannot read %s", file_label(copy->arena, path));
    if (S_ISLNK(status.st_mode))
        return copy_link(copy, roots, name);
    if (!S_ISDIR(status.st_mode))
        return !S_ISREG(status.st_mode) || copy_file(copy, path, roots.into, name);
    const char *subfolder = path_join(copy->arena, roots.into, name);
    unlink(subfolder); /* a file or link of that name */
    return folder_create(subfolder, copy->error) && copy_entries(copy, roots, name, depth + 1);
}

static bool copy_entries(Copy *copy, Roots roots, const char *folder, int depth) {
    Strings names;
    if (!folder_list(copy->arena, path_join(copy->arena, roots.from, folder), &names, copy->error)) {
        copy->error->status = STATUS_BROKEN;
        return false;
    }
    for (size_t i = 0; i < names.count; i++)
        if (!copy_skips(names.items[i]) &&
            !copy_entry(copy, roots, path_join(copy->arena, folder, names.items[i]), depth))
            return false;
    return true;
}

bool copy_folder(Copy *copy, const char *folder, const char *into) {
    const char *resolved = path_resolve(copy->arena, folder);
    if (!resolved)
        return fail_errno(copy->error, STATUS_BROKEN, "cannot read %s", file_label(copy->arena, folder));
    return copy_entries(copy, (Roots){resolved, into}, "", 0);
}
