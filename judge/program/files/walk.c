/* Listing a submission's folder. It is bounded in entries and depth, since the folder may be a stranger's. */
#include "judge/program/files/walk.h"

#include "judge/program/files/litter.h"
#include "judge/support/system/file.h"

enum { MAX_PATH_BYTES = 2000 };

typedef struct {
    const char *resolved;
    struct stat status;
} LeftOut;

typedef struct {
    Walk *walk;
    const char *top;
    LIST_OF(LeftOut) left_out;
    bool drops_spare;
    uint64_t bytes;
} Walker;

/* The folder that is being listed. */
typedef struct {
    const char *folder;
    int depth;
    const LitterEnvironment *environment; /* the innermost that it is in, or NULL */
    size_t environment_length;            /* of that one's path, with the slash after it */
} Position;

static bool is_litter(const Walker *walker, Position at, const char *name, const char *path) {
    if (walker->walk->keeps_litter)
        return false;
    if (litter_matches(litter_names, name))
        return true;
    if (walker->walk->trusted)
        return strcmp(name, ".venv") == 0;
    const bool is_spare = walker->drops_spare && litter_matches(litter_spare_names, name);
    const bool is_environments =
        at.environment && litter_matches(at.environment->parts, path + at.environment_length);
    return litter_matches(litter_project_names, name) || is_spare || is_environments;
}

static bool is_left_out(const Walker *walker, const struct stat *status) {
    for (size_t i = 0; i < walker->left_out.count; i++) {
        const struct stat *other = &walker->left_out.items[i].status;
        if (other->st_dev == status->st_dev && other->st_ino == status->st_ino)
            return true;
    }
    return false;
}

/* A folder that is left out may hold the whole walk, whose links among its own files still count. */
static bool leads_to_left_out(const Walker *walker, const char *link) {
    const char *target = walker->left_out.count ? path_resolve(walker->walk->arena, link) : NULL;
    const char *top = target ? path_resolve(walker->walk->arena, walker->top) : NULL;
    for (size_t i = 0; top && i < walker->left_out.count; i++) {
        const char *left_out = walker->left_out.items[i].resolved;
        if (path_within(target, left_out) && !(path_within(top, left_out) && path_within(target, top)))
            return true;
    }
    return false;
}

static bool add_entries(Walker *walker, Position at);

static bool add_entry(Walker *walker, Position at, WalkEntry entry) {
    Walk *walk = walker->walk;
    const Status blame = walk->trusted ? STATUS_BROKEN : STATUS_INVALID;
    if (walk->entries.count == MAX_SUBMISSION_FILES)
        return fail(walk->error, blame, "there are more than %d files", MAX_SUBMISSION_FILES);
    if (entry.depth > MAX_SUBMISSION_DEPTH || strlen(entry.name) > MAX_PATH_BYTES)
        return fail(walk->error, blame, "the folders are nested too deeply");
    const char *path = path_join(walk->arena, walker->top, entry.name);
    const bool exists = lstat(path, &entry.status) == 0;
    const bool is_link = exists && S_ISLNK(entry.status.st_mode);
    if (is_link && leads_to_left_out(walker, path))
        return true;
    if (!exists || (is_link && walk->trusted && stat(path, &entry.status) != 0))
        return fail_errno(walk->error, STATUS_BROKEN, "cannot read %s", file_label(walk->arena, path));
    if (is_left_out(walker, &entry.status))
        return true;
    LIST_PUSH(walk->arena, &walk->entries, entry);
    walker->bytes += S_ISREG(entry.status.st_mode) ? (uint64_t)entry.status.st_size : 0;
    at.folder = entry.name;
    at.depth++;
    return !S_ISDIR(entry.status.st_mode) || add_entries(walker, at);
}

static bool add_entries(Walker *walker, Position at) {
    Walk *walk = walker->walk;
    Strings names;
    if (!folder_list(walk->arena, path_join(walk->arena, walker->top, at.folder), &names, walk->error)) {
        walk->error->status = STATUS_BROKEN;
        return false;
    }
    for (size_t i = 0; i < names.count; i++) {
        if (!litter_environment_marked_by(names.items[i]))
            continue;
        at.environment = litter_environment_marked_by(names.items[i]);
        at.environment_length = at.depth ? strlen(at.folder) + 1 : 0;
    }
    for (size_t i = 0; i < names.count; i++) {
        const WalkEntry entry = {.name = path_join(walk->arena, at.folder, names.items[i]), .depth = at.depth};
        if (!is_litter(walker, at, names.items[i], entry.name) && !add_entry(walker, at, entry))
            return false;
    }
    return true;
}

bool walk_folder(Walk *walk, const char *folder) {
    Walker walker = {.walk = walk, .top = folder};
    for (size_t i = 0; walk->left_out && i < walk->left_out->count; i++) {
        LeftOut item = {.resolved = path_resolve(walk->arena, walk->left_out->items[i])};
        if (item.resolved && stat(item.resolved, &item.status) == 0)
            LIST_PUSH(walk->arena, &walker.left_out, item);
    }
    const bool is_whole = add_entries(&walker, (Position){.folder = ""});
    const bool is_too_large =
        is_whole ? walker.bytes > MAX_SUBMISSION_BYTES : walk->error->status == STATUS_INVALID;
    if (!is_too_large || walk->trusted || walk->keeps_litter || walk->keeps_spare)
        return is_whole;
    walk->entries.count = 0;
    walker.drops_spare = true;
    return add_entries(&walker, (Position){.folder = ""});
}
