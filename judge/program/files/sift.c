/* The rules of litter.c, applied to the paths in an archive. A virtual environment is known only by its mark, which
 * may come anywhere in the list, so the marks are found first. Of
 *
 *     e/lib/python3.9/a.py   e/pyvenv.cfg   e/sum.py   .git/HEAD   build/a.o
 *
 * the first and the fourth are dropped, and the last too if the rest would be past a limit. */
#include "judge/program/files/sift.h"

#include "judge/program/files/litter.h"
#include "judge/program/files/walk.h"
#include "judge/support/text.h"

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

static bool is_in_environment(const Environments *environments, const char *path) {
    EACH_LISTED (Environment, item, *environments)
        if (text_starts_with(text_of(path), item->folder) &&
            litter_matches(item->kind->parts, path + strlen(item->folder)))
            return true;
    return false;
}

static void note_environment(Environments *environments, const char *path, Arena *arena) {
    for (const LitterEnvironment *kind = litter_environments; kind->mark && environments->count < MAX_ENVIRONMENTS;
         kind++) {
        const char *const mark[] = {kind->mark, NULL};
        for (const char *part = path; part; part = next_part(part))
            if (litter_matches(mark, part) && !is_in_environment(environments, path))
                LIST_PUSH(arena, environments, (Environment){arena_copy(arena, path, (size_t)(part - path)), kind});
    }
}

static void drop(ArchiveMembers *members, const char *const *names, const Environments *environments) {
    size_t kept = 0;
    for (size_t i = 0; i < members->count; i++)
        if (!is_in_environment(environments, members->items[i].name) &&
            !litter_matches_within(names, members->items[i].name))
            members->items[kept++] = members->items[i];
    members->count = kept;
}

bool sift_add_size(SubmissionSize *size, const ArchiveMember *member, Error *error) {
    size_t depth = 0;
    for (const char *part = next_part(member->name); part && *part; part = next_part(part))
        depth++;
    if ((size->bytes += member->bytes) > MAX_SUBMISSION_BYTES)
        return fail(error, STATUS_INVALID, "the files come to more than %d MiB", MAX_SUBMISSION_BYTES >> 20);
    if (++size->files > MAX_SUBMISSION_FILES)
        return fail(error, STATUS_INVALID, "there are more than %d files", MAX_SUBMISSION_FILES);
    /* The folder that wraps a submission is one more. */
    return depth <= MAX_SUBMISSION_DEPTH + 1 || fail(error, STATUS_INVALID, "the folders are nested too deeply");
}

bool sift_check_limits(const ArchiveMembers *members, Error *error) {
    SubmissionSize size = {0};
    for (size_t i = 0; i < members->count; i++)
        if (!sift_add_size(&size, &members->items[i], error))
            return false;
    return true;
}

bool sift_members(ArchiveMembers *members, Arena *arena, Error *error) {
    Environments environments = {0};
    for (size_t i = 0; i < members->count; i++)
        note_environment(&environments, members->items[i].name, arena);
    drop(members, litter_names, &environments);
    drop(members, litter_project_names, &(Environments){0});
    if (!sift_check_limits(members, &(Error){0}))
        drop(members, litter_spare_names, &(Environments){0});
    return sift_check_limits(members, error);
}

bool sift_may_drop(const char *path) {
    for (const LitterEnvironment *kind = litter_environments; kind->mark; kind++)
        if (litter_matches_within(kind->parts, path))
            return true;
    return litter_matches_within(litter_names, path) || litter_matches_within(litter_project_names, path) ||
           litter_matches_within(litter_spare_names, path);
}
