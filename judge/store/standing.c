/* The rule is applied when the lines are read, so it also holds across files, and for those of the first release.
 */
#include "judge/store/standing.h"

#include "judge/support/names.h"
#include "judge/support/system/console.h"
#include "judge/support/text.h"

#include <stdlib.h>

static size_t stored_cases(const Result *result) {
    size_t count = 0;
    for (size_t i = 0; i < result->cases.count; i++)
        count += !result->seeded || !text_starts_with(text_of(result->cases.items[i].name), RANDOM_CASE_PREFIX);
    return count;
}

/* The same globs may match fewer cases because one was removed, and that is a regrade. */
bool standing_sets_aside(const Result *grade, const Result *later) {
    if (!later->narrowed)
        return false;
    const size_t had = stored_cases(grade), has = stored_cases(later);
    if (has > had || (has == had && later->cases.count >= grade->cases.count))
        return false;
    Arena arena = {0};
    const bool same_globs = text_equal(result_option(grade, "case", &arena), result_option(later, "case", &arena));
    arena_release(&arena);
    return !same_globs;
}

/* Of two lines for one submission the later comes last. */
static int compare_lines(const void *a, const void *b) {
    const Result *left = ((const Standing *)a)->grade, *right = ((const Standing *)b)->grade;
    const int order = result_order(left, right);
    return order ? order : (left > right) - (left < right);
}

/* NULL unless the site's number names the student. */
static const char *site_identity(const Standing *standing, Arena *arena) {
    const Student *student = standing->known ? &standing->known->student : NULL;
    if (!student || !student->id || (student->layout != LAYOUT_CANVAS && student->layout != LAYOUT_MOODLE))
        return NULL;
    return arena_printf(arena, "%d %s %s", (int)student->layout, student->id, standing->grade->exercise);
}

/* A submission is named after its student, who may change names between two downloads. The later one stands. */
static void drop_former_names(Standings *standings, Arena *arena) {
    Names identities = {0};
    size_t *standing_for = ARENA_NEW(arena, size_t, standings->count); /* for each identity's first place */
    bool *is_former = ARENA_NEW(arena, bool, standings->count);
    for (size_t i = 0; i < standings->count; i++) {
        const char *identity = site_identity(&standings->items[i], arena);
        const size_t first = identity ? names_add(&identities, arena, identity, i) : NO_NAME;
        standing_for[i] = i;
        if (first == NO_NAME)
            continue;
        const bool is_later = standings->items[i].grade > standings->items[standing_for[first]].grade;
        is_former[is_later ? standing_for[first] : i] = true;
        standing_for[first] = is_later ? i : standing_for[first];
    }
    size_t kept = 0;
    for (size_t i = 0; i < standings->count; i++)
        if (!is_former[i])
            standings->items[kept++] = standings->items[i];
    standings->count = kept;
}

Standings standings_of(const Results *lines, Arena *arena) {
    Standing *sorted = ARENA_NEW(arena, Standing, lines->count);
    for (size_t i = 0; i < lines->count; i++)
        sorted[i].grade = &lines->items[i];
    qsort(sorted, lines->count, sizeof *sorted, compare_lines);
    Standings standings = {0};
    for (const Standing *line = sorted; line < sorted + lines->count; line++) {
        Standing *last = standings.count ? &standings.items[standings.count - 1] : NULL;
        if (!last || result_order(last->grade, line->grade) != 0)
            LIST_PUSH(arena, &standings, *line);
        else if (standing_sets_aside(last->grade, line->grade))
            last->look = line->grade;
        else
            *last = (Standing){line->grade, .known = last->known};
        if (line->grade->student.id || line->grade->student.shard.of_class)
            standings.items[standings.count - 1].known = line->grade;
    }
    drop_former_names(&standings, arena);
    return standings;
}

static int compare_with_standing(const void *key, const void *standing) {
    return result_order(key, ((const Standing *)standing)->grade);
}

const Standing *standings_find(const Standings *standings, const char *exercise, const char *submission) {
    const Result key = {.exercise = exercise, .submission = submission};
    if (!standings->count)
        return NULL;
    return bsearch(&key, standings->items, standings->count, sizeof(Standing), compare_with_standing);
}

void standings_note_looks(const Standings *standings) {
    Arena arena = {0};
    Strings names = {0};
    for (size_t i = 0; i < standings->count; i++)
        if (standings->items[i].look)
            LIST_PUSH(&arena, &names, standings->items[i].look->submission);
    if (names.count)
        console_note("the full result is kept for %s: a later run with --case had only some of the cases; to make "
                     "such a run the grade, give it a results file of its own",
                     result_names_listed(&arena, &names));
    arena_release(&arena);
}
