/* Copying files and folders. The copy is what is built, so that the original is only ever read. */
#include "judge/program/files/copy.h"

#include "judge/support/formats/encoding.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

/* Both are resolved. */
typedef struct {
    const char *from, *into;
} Roots;

/* macOS saves å as two characters, but an editor types one, so `import blå` would not find its file. */
static const char *name_in_copy(const Copy *copy, const char *name) {
    if (copy->exact)
        return name;
    const bool is_utf8 = text_valid_length(text_of(name)) == strlen(name);
    /* After a slash, so that no name is taken for a byte order mark. */
    if (!is_utf8 && copy->name_charset)
        name = encoding_to_utf8(copy->arena, text_of(arena_printf(copy->arena, "/%s", name)), copy->name_charset)
                   .data +
               1;
    return text_composed(copy->arena, name);
}

static bool write_copy(const Copy *copy, int from, const struct stat *original, const char *path) {
    /* Archives often lose the mode of a script. */
    const mode_t mode = copy->exact ? original->st_mode & ACCESSPERMS : S_IRWXU;
    size_t bytes = (size_t)original->st_size;
    /* Removed first, so that nothing is written through a link. */
    if (unlink(path) != 0 && errno == EISDIR)
        folder_remove(path);
    const int into = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (into < 0)
        return false;
    ssize_t moved = 0;
    while (bytes && (moved = sendfile(into, from, NULL, bytes)) > 0)
        bytes -= (size_t)moved;
    return close(into) == 0 && moved >= 0;
}

bool copy_file(Copy *copy, const char *path, const char *into, const char *name) {
    name = name_in_copy(copy, name);
    const int from = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    bool ok = false;
    if (from < 0 || fstat(from, &status) != 0)
        fail_errno(copy->error, STATUS_BROKEN, "cannot read %s", file_label(copy->arena, path));
    else if ((copy->bytes += (size_t)status.st_size) > MAX_SUBMISSION_BYTES)
        fail(copy->error, copy->trusted ? STATUS_BROKEN : STATUS_INVALID, "the files come to more than %d MiB",
             MAX_SUBMISSION_BYTES >> 20);
    else
        ok = write_copy(copy, from, &status, path_join(copy->arena, into, name)) ||
             fail_errno(copy->error, STATUS_BROKEN, "cannot copy %s", file_label(copy->arena, path));
    if (from >= 0)
        close(from);
    LIST_PUSH(copy->arena, &copy->files, name);
    return ok;
}

/* A link that stays inside the submission points to the same place in every copy. Any other is left out. */
static bool copy_link(Copy *copy, Roots roots, const WalkEntry *entry) {
    const char *name = entry->name;
    const char *target = path_resolve(copy->arena, path_join(copy->arena, roots.from, name));
    if (!target || !path_within(target, roots.from))
        return true;
    Buffer relative = {0};
    buffer_put(&relative, ".");
    buffer_repeat(&relative, "/..", (size_t)entry->depth);
    buffer_put(&relative, name_in_copy(copy, target + strlen(roots.from)));
    const char *link = path_join(copy->arena, roots.into, name_in_copy(copy, name));
    unlink(link);
    return symlink(buffer_finish(&relative, copy->arena), link) == 0 || errno == EEXIST ||
           fail_errno(copy->error, STATUS_BROKEN, "cannot copy %s", file_label(copy->arena, name));
}

static bool copy_entry(Copy *copy, Roots roots, const WalkEntry *entry) {
    if (S_ISLNK(entry->status.st_mode))
        return copy_link(copy, roots, entry);
    if (S_ISREG(entry->status.st_mode))
        return copy_file(copy, path_join(copy->arena, roots.from, entry->name), roots.into, entry->name);
    if (!S_ISDIR(entry->status.st_mode))
        return true;
    const char *subfolder = path_join(copy->arena, roots.into, name_in_copy(copy, entry->name));
    unlink(subfolder); /* a file or link of that name */
    return folder_create(subfolder, copy->error);
}

bool copy_folder(Copy *copy, const char *folder, const char *into) {
    const char *resolved = path_resolve(copy->arena, folder);
    if (!resolved)
        return fail_errno(copy->error, STATUS_BROKEN, "cannot read %s", file_label(copy->arena, folder));
    Walk walk = {.arena = copy->arena,
                 .error = copy->error,
                 .trusted = copy->trusted,
                 .left_out = copy->left_out,
                 .keeps_litter = copy->exact};
    if (!walk_folder(&walk, resolved))
        return false;
    for (size_t i = 0; i < walk.entries.count; i++)
        if (!copy_entry(copy, (Roots){resolved, into}, &walk.entries.items[i]))
            return false;
    return true;
}

bool copy_file_deep(Copy *copy, const char *path, const char *into, const char *name) {
    return folder_create(path_parent(copy->arena, path_join(copy->arena, into, name)), copy->error) &&
           copy_file(copy, path, into, name);
}
