/* Finding the program that a build has made. A Makefile may name it anything, put it anywhere and build tests
 * beside it, and students hand in what it built on their own machine. */
#include "judge/program/project/made.h"

#include "judge/program/files/walk.h"
#include "judge/support/distinct.h"
#include "judge/support/text.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* How ELF, 64-bit and universal Mach-O, and x86-64 COFF files begin. */
static const char *const starts_of_builds[] = {"\177ELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe", "\x64\x86"};

static Pattern library_name = {.source = "\\.(?:o|a|class|so(?:\\.[\\d.]++)?+)$"};

static bool is_built(const char *path) {
    char start[5] = {0};
    const int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    (void)!read(file, start, sizeof start - 1);
    close(file);
    for (size_t i = 0; i < COUNT_OF(starts_of_builds); i++)
        if (text_starts_with(text_of(start), starts_of_builds[i]))
            return true;
    return false;
}

void made_age_old_builds(const Project *project) {
    for (size_t i = 0; i < project->files.count; i++) {
        const char *path = project_path(project, project->files.items[i]);
        if (is_built(path))
            utimensat(AT_FDCWD, path, (struct timespec[]){{.tv_sec = 1}, {.tv_sec = 1}}, AT_SYMLINK_NOFOLLOW);
    }
}

static bool is_made(const Project *project, const Distinct *handed_in, const WalkEntry *entry) {
    const struct stat *status = &entry->status;
    if (!S_ISREG(status->st_mode) || !(status->st_mode & S_IXUSR) ||
        pattern_occurs(&library_name, text_of(entry->name)))
        return false;
    if (strcmp(entry->name, NATIVE_PROGRAM) == 0 || names_find(&handed_in->places, text_of(entry->name)) == NO_NAME)
        return true;
    return status->st_mtim.tv_sec > 1 && is_built(project_path(project, entry->name));
}

/* Lower is likelier. */
static int distance_of(const char *path) {
    if (strcmp(path, NATIVE_PROGRAM) == 0)
        return 0;
    return 1 + (strchr(path, '/') ? 1 : 0) + (strcasestr(path, "test") ? 2 : 0);
}

static int by_distance(const void *left, const void *right) {
    const EntryCandidate *a = left, *b = right;
    const int order = distance_of(a->path) - distance_of(b->path);
    return order ? order : strcmp(a->path, b->path);
}

EntryCandidates made_programs(const Project *project) {
    Distinct handed_in = {0};
    for (size_t i = 0; i < project->files.count; i++)
        distinct_place(&handed_in, project->arena, text_of(project->files.items[i]));
    Walk walk = {.arena = project->arena, .error = &(Error){0}, .keeps_spare = true};
    walk_folder(&walk, project->folder);
    EntryCandidates made = {0};
    EACH_LISTED (WalkEntry, entry, walk.entries)
        if (is_made(project, &handed_in, entry))
            LIST_PUSH(project->arena, &made, (EntryCandidate){entry->name, entry->name, ENTRY_LESS_LIKELY});
    if (made.count)
        qsort(made.items, made.count, sizeof *made.items, by_distance);
    made.count = made.count < MAX_ENTRY_CANDIDATES ? made.count : MAX_ENTRY_CANDIDATES;
    for (size_t i = 0; i < made.count && distance_of(made.items[i].path) == distance_of(made.items->path); i++)
        made.items[i].likelihood = ENTRY_LIKELIEST;
    return made;
}
