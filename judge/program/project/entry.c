/* Ranking the files that could start a program.
 *
 * First each source gets a Tier, by whose it is and whether it can start at all, and only the highest tier counts.
 * Then the signs of each source in it are read as the digits of a binary number, so that one sign outweighs all
 * those after it. Of four scripts of a student's:
 *
 *               not aside   not imported   no notebook   named main   no shell   main guard or #!
 *     main.py       1            1              1            1           1            0      likeliest
 *     sum.py        1            1              1            0           1            1      less likely
 *     run.sh        1            1              1            0           0            1      less likely
 *     util.py       1            0              1            0           1            0      unlikely
 *
 * Before those come being asked for by `submit`, and for calls, defining what they call.
 * The first is only a guess, which grade/entry_trial.c corrects by running the others. */
#include "judge/program/project/entry.h"

#include "judge/language/table.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <stdlib.h>

enum { MAX_FILES_SHOWN = 10, SHOWN_NAME_BYTES = 100 }; /* so that the list fits in an Error's message */

static Pattern named_as_main = {.source = "(?i)(^|/)(main|__main__)\\.\\w++$"};
static Pattern named_as_start = {.source = "(?i)(^|/)(index|solution|app)\\.\\w++$"};
static Pattern named_as_old = {.source = "(?i)(?<![a-z])(?:old|bak|backup|copy|draft|scratch|te?mp)(?![a-z])"};
/* C# and Visual Basic begin in Program. */
static Pattern named_as_foreign_main = {.source = "(?i)(^|/)(main|program)\\.\\w++$"};

static bool is_named(const char *path, Pattern *pattern) {
    return pattern_occurs(pattern, text_of(path));
}

bool entry_is_named(const Project *project, const char *path) {
    const char *named = project->request->entry;
    if (!named)
        return false;
    named += text_starts_with(text_of(named), "./") ? 2 : 0;
    if (language_of_notebook(named))
        named = arena_printf(project->arena, "%s%s", named, language_of_notebook(named)->endings[0]);
    if (strlen(named) > strlen(path))
        return false;
    const char *tail = path + strlen(path) - strlen(named);
    return strcasecmp(tail, named) == 0 && (tail == path || tail[-1] == '/');
}

const char *entry_name(Arena *arena, const char *path) {
    const Text stem = text_copy(arena, path_stem(path));
    const SourceLanguage *language = language_of_notebook(stem.data);
    return language && strcmp(path + stem.length, language->endings[0]) == 0 ? stem.data
                                                                             : arena_string(arena, path);
}

/* Only the sources of the highest tier that has any are candidates. */
typedef enum {
    TIER_WITHOUT_MAIN,
    TIER_HELPER, /* the instructor's, which must not stand in for a student's program */
    TIER_BLANK,
    TIER_STUDENTS,
    TIER_DRIVER,
    TIER_NAMED,
    TIER_NAMED_DRIVER,
} Tier;

/* A script that came along must not run in place of the dbl.c that is asked for, whatever that lacks. */
static bool is_beside_what_is_asked(const Project *project, const Source *source) {
    bool is_any_asked = false;
    if (!project->asked_for.count)
        return false;
    EACH_SOURCE (asked, project) {
        if (asked->is_asked_for && asked->language->run_kind == source->language->run_kind)
            return false;
        is_any_asked |= asked->is_asked_for;
    }
    return is_any_asked && !source->is_instructors;
}

static Tier tier_of(const Project *project, const Source *source) {
    if (source->is_named_entry && !source->is_aside)
        return source->is_instructors ? TIER_NAMED_DRIVER : TIER_NAMED;
    if (source->is_driver)
        return TIER_DRIVER;
    if ((!source->has_entry_mark && source->language->run_kind != RUNS_SCRIPT &&
         !request_is_for_library(project->request)) ||
        is_beside_what_is_asked(project, source))
        return TIER_WITHOUT_MAIN;
    if (source->is_instructors)
        return TIER_HELPER;
    return source->is_blank ? TIER_BLANK : TIER_STUDENTS;
}

static bool defines_what_is_called(const Project *project, const Source *source) {
    const CallRequest *calls = project->request->calls;
    Strings names = {0};
    if (calls)
        scan_definitions(source->code, project->arena, &names);
    for (size_t i = 0; i < names.count; i++)
        if (name_among(&calls->names, names.items[i], project->arena))
            return true;
    return false;
}

/* Each sign outweighs all those after it. */
static int signs_of(const Project *project, const Source *source) {
    Arena *arena = project->arena;
    const bool signs[] = {
        source->is_asked_for,
        !source->is_aside,
        defines_what_is_called(project, source),
        !source->is_imported,
        strcmp(entry_name(arena, source->path), source->path) == 0, /* it is no notebook */
        is_named(source->path, &named_as_main),
        !source->language->is_glue,
        source->has_entry_mark,
        is_named(source->path, &named_as_start),
    };
    int sum = 0;
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        sum = sum * 2 + signs[i];
    return sum;
}

typedef struct {
    const Source *source;
    int signs;
    bool looks_old;
} Ranked;

typedef LIST_OF(Ranked) Ranking;

/* Among equals, sum.py comes before old.py and before build/lib/sum.py. */
static int by_likelihood(const void *left, const void *right) {
    const Ranked *a = left, *b = right;
    const size_t a_length = strlen(a->source->path), b_length = strlen(b->source->path);
    if (a->signs != b->signs)
        return b->signs - a->signs;
    if (a->looks_old != b->looks_old)
        return a->looks_old - b->looks_old;
    if (a_length != b_length)
        return a_length < b_length ? -1 : 1;
    return strcmp(a->source->path, b->source->path);
}

static Ranking rank(const Project *project, Tier tier) {
    Ranking ranking = {0};
    EACH_SOURCE (source, project)
        if (tier_of(project, source) == tier)
            LIST_PUSH(project->arena, &ranking, (Ranked){.source = source});
    if (ranking.count < 2)
        return ranking;
    for (Ranked *item = ranking.items; item < ranking.items + ranking.count; item++) {
        /* Of several with the name that the instructor gave, the one nearest the top. */
        item->signs = tier >= TIER_NAMED ? -(int)strlen(item->source->path) : signs_of(project, item->source);
        item->looks_old = is_named(item->source->path, &named_as_old);
    }
    qsort(ranking.items, ranking.count, sizeof *ranking.items, by_likelihood);
    return ranking;
}

static void add_candidate(Project *project, const char *path, EntryLikelihood likelihood) {
    LIST_PUSH(project->arena, &project->candidates,
              (EntryCandidate){path, entry_name(project->arena, path), likelihood});
}

static bool is_chosen(const Project *project, const char *path) {
    return project->request->chosen_entry && strcmp(project->request->chosen_entry, path) == 0;
}

static void add_ranked(Project *project, const Ranking *ranking) {
    /* Calls look in all files that are asked for, and in all that are compiled, so any can be the first. */
    const bool is_any_first = project->request->calls && ranking->count &&
                              (project->entry->is_asked_for || project->entry->language->run_kind != RUNS_SCRIPT);
    for (size_t i = 0; i < ranking->count && i < (is_any_first ? 1 : MAX_ENTRY_CANDIDATES); i++) {
        const Source *source = ranking->items[i].source;
        if (i && project->entry->is_asked_for && !source->is_asked_for)
            break;
        const EntryLikelihood lesser = source->is_imported || source->is_aside ? ENTRY_UNLIKELY : ENTRY_LESS_LIKELY;
        add_candidate(project, source->path,
                      ranking->items[i].signs == ranking->items->signs ? ENTRY_LIKELIEST : lesser);
        if (is_chosen(project, source->path))
            project->entry = source;
    }
}

/* Such as a compiler's sum.d beside sum.c, or sum.ts beside the sum.js that was made of it. */
static bool goes_with_a_source(const Project *project, const Places *places, const char *path) {
    const char *ending = strrchr(path, '.');
    EACH_LANGUAGE (language)
        if (language->made_from && strcmp(ending, language->made_from) == 0)
            return place_has_file(
                places, arena_printf(project->arena, "%.*s%s", (int)(ending - path), path, language->endings[0]));
    const Source *entry = project->entry;
    const bool is_native = entry && entry->language->run_kind == RUNS_NATIVE;
    return is_native && path_has_ending(path, WORDS(".d", ".def", ".mod", ".asm", ".cl", ".fs"));
}

/* The likeliest of the student's files in a language without a row, or NULL. */
static const char *find_foreign(const Project *project, const Places *places, size_t included_count) {
    const char *found = NULL;
    for (size_t i = 0; i < project->files.count; i++) {
        const char *path = project->files.items[i];
        if (!known_language_of(path) || language_of(&project->added_languages, path) ||
            place_of(places, path) == PLACE_FOREIGN)
            continue;
        if (entry_is_named(project, path))
            return path;
        if ((i < included_count && project->entry) || goes_with_a_source(project, places, path))
            continue;
        if (!found || (is_named(path, &named_as_foreign_main) && !is_named(found, &named_as_foreign_main)))
            found = path;
    }
    return found;
}

static void add_foreign(Project *project, const char *path, Tier tier) {
    if (tier < TIER_STUDENTS || entry_is_named(project, path)) {
        project->candidates.count = 0;
        project->foreign_entry = path;
    } else if (tier == TIER_STUDENTS) {
        const char *first = project->candidates.items[0].path;
        const bool is_outranked = is_named(first, &named_as_main) && !is_named(path, &named_as_foreign_main) &&
                                  !language_of(&project->added_languages, first)->is_glue;
        add_candidate(project, path, is_outranked ? ENTRY_LESS_LIKELY : ENTRY_FOREIGN);
        project->foreign_entry = is_chosen(project, path) ? path : NULL;
    }
}

void entry_choose(Project *project, const Places *places, size_t included_count) {
    Tier tier = TIER_WITHOUT_MAIN;
    EACH_SOURCE (source, project)
        tier = tier_of(project, source) > tier ? tier_of(project, source) : tier;
    const Ranking ranking = rank(project, tier);
    project->entry = ranking.count ? ranking.items[0].source : NULL;
    project->foreign_entry = NULL;
    project->candidates.count = 0;
    const bool is_asked_for = ranking.count && project->entry->is_asked_for && tier >= TIER_STUDENTS;
    const char *foreign = tier < TIER_NAMED && !is_asked_for ? find_foreign(project, places, included_count) : NULL;
    if (tier != TIER_WITHOUT_MAIN)
        add_ranked(project, &ranking);
    if (foreign)
        add_foreign(project, foreign, tier);
}

bool entry_has_language(const Project *project, Error *error) {
    const char *path = project->foreign_entry;
    return !path ||
           fail(error, STATUS_BROKEN,
                "%s is in %s, which the judge has no commands for. Give them under `languages` in "
                "exercise.yaml, such as `languages: {%s: {run: 'TOOL {main}'}}`, or with --build and --run",
                file_label(project->arena, path), known_language_of(path)->name, strrchr(path, '.'));
}

static const char *listed(Arena *arena, const Strings *paths) {
    Buffer list = {0};
    for (size_t i = 0; i < paths->count && i < MAX_FILES_SHOWN; i++)
        buffer_printf(&list, "%s%s", i ? ", " : "",
                      text_shown(arena, text_of(paths->items[i]), SHOW_ONE_LINE, SHOWN_NAME_BYTES));
    if (paths->count > MAX_FILES_SHOWN)
        buffer_printf(&list, " and %zu more", paths->count - MAX_FILES_SHOWN);
    return buffer_finish(&list, arena);
}

/* "C, Go or shell" */
static const char *language_names(Arena *arena) {
    Strings names = {0};
    EACH_LANGUAGE (language)
        if (language->tools && (!language->listed_as || *language->listed_as))
            LIST_PUSH(arena, &names, language->listed_as ? language->listed_as : language->name);
    Buffer list = {0};
    for (size_t i = 0; i < names.count; i++)
        buffer_printf(&list, "%s%s", !i ? "" : i + 1 < names.count ? ", " : " or ", names.items[i]);
    return buffer_finish(&list, arena);
}

bool entry_is_clear(const Project *project, bool may_tie, Error *error) {
    if (!project->entry)
        return fail(error, STATUS_INVALID,
                    "no source file in %s; %s%s. Hand in the program's own file, with its usual ending",
                    language_names(project->arena), project->files.count ? "the files are " : "there are no files",
                    listed(project->arena, &project->files));
    Strings paths = {0};
    /* Of a single file, the compiler says best what it lacks. */
    if (!project->candidates.count && project->sources.count > 1) {
        EACH_SOURCE (source, project)
            if (source->language->run_kind != RUNS_SCRIPT)
                LIST_PUSH(project->arena, &paths, source->path);
        return fail(error, STATUS_INVALID, "there is no entry point: no main function in %s",
                    listed(project->arena, &paths));
    }
    for (size_t i = 0; i < project->candidates.count; i++)
        if (project->candidates.items[i].likelihood == ENTRY_LIKELIEST)
            LIST_PUSH(project->arena, &paths, project->candidates.items[i].name);
    return may_tie || paths.count <= 1 ||
           fail(error, STATUS_INVALID, "the entry point is unclear: it could be %s. Name one of them main",
                listed(project->arena, &paths));
}
