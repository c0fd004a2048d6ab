/* Matches a new run with the stored lines. It takes its place among them as one more line, so the rule is the one
 * that `judge report` will use. */
#include "judge/store/history.h"

#include "judge/exercise/kattis/package.h"
#include "judge/store/fingerprint.h"
#include "judge/store/graded_alike.h"
#include "judge/store/namesakes.h"
#include "judge/store/origin.h"
#include "judge/support/hash.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <stdlib.h>

/* Enough to tell two cases apart, however large they are. */
enum { SAMPLED_CHARACTERS = 4096 };

/* Without white space, which a checkout on another system may change. */
static uint64_t hash_loosely(uint64_t hash, Text text) {
    for (size_t i = 0, taken = 0; i < text.length && taken < SAMPLED_CHARACTERS; i++) {
        if (isspace((uint8_t)text.data[i]))
            continue;
        hash = hash_byte(hash, text.data[i]);
        taken++;
    }
    return hash_byte(hash, '\n');
}

static const char *sample_of(const Suite *suite, Arena *arena) {
    uint32_t *hashes = ARENA_NEW(arena, uint32_t, suite->cases.count);
    for (size_t i = 0; i < suite->cases.count; i++) {
        const Case *item = &suite->cases.items[i];
        const uint64_t of_texts = hash_loosely(hash_loosely(HASH_START, item->input.text), item->answer.text);
        hashes[i] = (uint32_t)hash_loosely(of_texts, item->settings.text);
    }
    return origin_sample(arena, hashes, suite->cases.count);
}

ExerciseIdentity identity_of(const Exercise *exercise, const char *folder, bool states_name, Arena *arena) {
    const char *limits = folder ? path_join(arena, folder, PACKAGE_FILE) : NULL;
    ExerciseIdentity identity = {.name = result_name(arena, text_of(exercise->name)),
                                 .revision = fingerprint_of_suite(&exercise->suite, limits, arena),
                                 .suite = &exercise->suite};
    const char *place = folder ? folder : exercise->suite.folder;
    const char *resolved = place && !states_name ? path_resolve(arena, place) : NULL;
    if (resolved)
        identity.origin = (ExerciseOrigin){.name = identity.name,
                                           .folder = text_shown(arena, text_of(resolved), SHOW_ONE_LINE, SIZE_MAX),
                                           .sample = sample_of(&exercise->suite, arena)};
    return identity;
}

static Result stand_in(const ExerciseIdentity *identity, Arena *arena) {
    Result result = {.exercise = identity->name, .origin = identity->origin};
    for (size_t i = 0; i < identity->suite->cases.count; i++)
        LIST_PUSH(arena, &result.cases,
                  (CaseResult){.name = result_name(arena, text_of(identity->suite->cases.items[i].name))});
    return result;
}

Results history_of(const Results *lines, const ExerciseIdentity *identity, const char *label, Arena *arena) {
    Results all = {0}, own = {0};
    LIST_APPEND(arena, &all, lines);
    LIST_PUSH(arena, &all, stand_in(identity, arena));
    origins_tell_apart(&all, arena);
    const char *title = all.items[lines->count].exercise;
    for (size_t i = 0; i < lines->count; i++) {
        if (strcmp(all.items[i].exercise, title) != 0)
            continue;
        LIST_PUSH(arena, &own, lines->items[i]);
        own.items[own.count - 1].exercise = identity->name;
    }
    if (strcmp(title, identity->name) != 0)
        console_note("%s also has another exercise named %s; both are kept, and `judge report` calls this one %s. "
                     "A name in exercise.yaml decides that instead",
                     label, identity->name, title);
    return own;
}

/* The longest tail of the submission's path that has a grade and says more than its name; else that name. */
static const char *stored_name(const StoredGrades *grades, const char *exercise, const NamedByPath *submission) {
    const char *name = *submission->name;
    for (size_t i = 0; i < COUNT_OF(submission->longest); i++)
        for (const char *tail = submission->longest[i]; strstr(tail, name) && strcmp(tail, name) != 0;) {
            if (grades_find(grades, exercise, tail))
                return tail;
            const char *slash = strchr(tail, '/');
            tail = slash ? slash + 1 : name;
        }
    return name;
}

StoredGrades history_with_names(const Results *lines, const char *exercise, const NamedByPaths *submissions,
                                Arena *arena) {
    const StoredGrades as_stored = grades_of(lines, arena);
    Results all = {0};
    LIST_APPEND(arena, &all, lines);
    EACH_LISTED (NamedByPath, item, *submissions)
        LIST_PUSH(arena, &all,
                  (Result){.exercise = exercise,
                           .submission = stored_name(&as_stored, exercise, item),
                           .path = item->path});
    namesakes_tell_apart(&all, arena);
    for (size_t i = 0; i < submissions->count; i++)
        *submissions->items[i].name = all.items[lines->count + i].submission;
    all.count = lines->count;
    return grades_of(&all, arena);
}

/* Grades point into one array, in which the older come first. */
static int by_age(const void *a, const void *b) {
    const Result *left = ((const StoredGrade *)a)->result, *right = ((const StoredGrade *)b)->result;
    return (left > right) - (left < right);
}

static StoredGrades oldest_first(const StoredGrades *history, Arena *arena) {
    StoredGrades sorted = {0};
    LIST_APPEND(arena, &sorted, history);
    if (sorted.count)
        qsort(sorted.items, sorted.count, sizeof *sorted.items, by_age);
    return sorted;
}

bool history_seed(const StoredGrades *history, uint64_t *seed, Arena *arena) {
    const StoredGrades sorted = oldest_first(history, arena);
    LIST_OF(uint64_t) seeds = {0};
    for (size_t i = 0; i < sorted.count; i++)
        if (sorted.items[i].result->seeded)
            LIST_PUSH(arena, &seeds, sorted.items[i].result->seed);
    if (seeds.count)
        *seed = seeds.items[commonest_of(seeds.items, seeds.count)];
    return seeds.count > 0;
}

bool history_time_limit(const StoredGrades *history, const char *revision, double *seconds, Arena *arena) {
    const StoredGrades sorted = oldest_first(history, arena);
    LIST_OF(uint64_t) microseconds = {0};
    for (size_t i = 0; i < sorted.count; i++) {
        const Result *grade = sorted.items[i].result;
        const Text stored = result_option(grade, "timeLimit", arena);
        const double limit = stored.data ? strtod(text_copy(arena, stored).data, NULL) : 0;
        if (limit > 0 && limit < INT32_MAX && grade->revision && strcmp(grade->revision, revision) == 0)
            LIST_PUSH(arena, &microseconds, (uint64_t)(limit * 1e6 + 0.5));
    }
    if (microseconds.count)
        *seconds = (double)microseconds.items[commonest_of(microseconds.items, microseconds.count)] / 1e6;
    return microseconds.count > 0;
}
