/* The rules of litter.c, applied to the paths in an archive. */
#include "judge/program/files/sift.h"

#include "judge/program/files/litter.h"
#include "judge/program/files/walk.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <sys/param.h>

/* Each is looked for in every path, and nobody has more. */
enum { MAX_ENVIRONMENTS = 32 };

typedef struct {
    const char *folder; /* empty, or with a slash at its end */
    const LitterEnvironment *kind;
} Environment;

typedef LIST_OF(Environment) Environments;

static const char *next_part(const char *part) {
    const char *slash = strchr(part, '/');
    return slash ? slash + 1 : NULL;
}

static bool has_part(const char *const *globs, const char *path) {
    for (const char *part = path; part; part = next_part(part))
        if (litter_matches(globs, part))
            return true;
    return false;
}

static bool is_in_environment(const Environments *environments, const char *path) {
    for (const Environment *item = environments->items; item < environments->items + environments->count; item++)
        if (text_starts_with(text_of(path), item->folder) &&
            litter_matches(item->kind->parts, path + strlen(item->folder)))
            return true;
    return false;
}

static void note_environment(Environments *environments, const char *path, Arena *arena) {
    for (size_t i = 0; litter_environment_at(i) && environments->count < MAX_ENVIRONMENTS; i++) {
        const LitterEnvironment *kind = litter_environment_at(i);
        const char *const mark[] = {kind->mark, NULL};
        for (const char *part = path; part; part = next_part(part))
            if (litter_matches(mark, part) && !is_in_environment(environments, path))
                LIST_PUSH(arena, environments, (Environment){arena_copy(arena, path, (size_t)(part - path)), kind});
    }
}

static void drop(ZipMembers *members, const char *const *names, const Environments *environments) {
    size_t kept = 0;
    for (size_t i = 0; i < members->count; i++)
        if (!is_in_environment(environments, members->items[i].name) && !has_part(names, members->items[i].name))
            members->items[kept++] = members->items[i];
    members->count = kept;
}

static bool check_limits(const ZipMembers *members, Error *error) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < members->count; i++)
        bytes += MIN(MAX(members->items[i].bytes, members->items[i].packed), UINT32_MAX);
    if (bytes > MAX_SUBMISSION_BYTES)
        return fail(error, STATUS_INVALID, "the files come to more than %d MiB", MAX_SUBMISSION_BYTES >> 20);
    return members->count <= MAX_SUBMISSION_FILES ||
           fail(error, STATUS_INVALID, "there are more than %d files", MAX_SUBMISSION_FILES);
}

bool sift_zip(ZipMembers *members, Arena *arena, Error *error) {
    Environments environments = {0};
    for (size_t i = 0; i < members->count; i++)
        note_environment(&environments, members->items[i].name, arena);
    drop(members, litter_names, &environments);
    drop(members, litter_project_names, &(Environments){0});
    if (!check_limits(members, &(Error){0}))
        drop(members, litter_spare_names, &(Environments){0});
    return check_limits(members, error);
}

Strings sift_mark_globs(Arena *arena) {
    Strings globs = {0};
    for (size_t i = 0; litter_environment_at(i); i++)
        LIST_PUSH(arena, &globs, arena_printf(arena, "*%s*", litter_environment_at(i)->mark));
    return globs;
}

static void exclude(Strings *options, const char *folder, const char *const *globs, Arena *arena) {
    char *plain = arena_string(arena, folder);
    for (char *special = plain; (special = strpbrk(special, "*[\\^$"));)
        *special = '?';
    for (; *globs; globs++)
        LIST_PUSH(arena, options, arena_printf(arena, "--exclude=%s%s", plain, *globs));
}

Strings sift_exclusions(const char *marks, bool with_spare, Arena *arena) {
    Walk walk = {.arena = arena, .error = &(Error){0}, .keeps_litter = true};
    walk_folder(&walk, marks);
    Environments environments = {0};
    for (size_t i = 0; i < walk.entries.count; i++)
        note_environment(&environments, walk.entries.items[i].name, arena);
    Strings options = {0};
    exclude(&options, "", litter_names, arena);
    exclude(&options, "", litter_project_names, arena);
    if (with_spare)
        exclude(&options, "", litter_spare_names, arena);
    for (size_t i = 0; i < environments.count; i++)
        exclude(&options, environments.items[i].folder, environments.items[i].kind->parts, arena);
    return options;
}
