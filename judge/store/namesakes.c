/* Tells students' files of one name from one student's resubmission, by their paths.
 *
 * A name is the tail of its path, and what comes before it is its root. A line continues an earlier submission if
 * it has the same path, or has the same name and that name is evidently a student's:
 *
 *   /c/week1/ada.py, /c/week1/bob.py, then /c/late/ada.py    one: the root /c/week1 holds several names
 *   /c/ada.py, then /c/fixed/ada.py                          one: a student's folder does not lie in another's
 *   /c/ada/main.py, then /c/bob/main.py                      two, named ada/main and bob/main
 *
 * In doubt they are two: that shows a student twice, and the other error would lose a grade. */
#include "judge/store/namesakes.h"

#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <stdlib.h>

typedef struct Line {
    Result *result;
    const char *stem;       /* of the last part of its path */
    Text spelled;           /* the path, with its ending only if the name has that */
    Text root;              /* empty, or ends with a slash */
    bool is_students_name;  /* a roster has it, or its root holds other names */
    struct Line *submitter; /* the first line of its submission */
    /* Of such a first line. */
    const struct Line *latest, *longest;
    const char *name;
} Line;

typedef LIST_OF(Line *) Lines;

static bool has_tail(Text path, const char *tail) {
    const size_t length = strlen(tail);
    return path.length > length && path.data[path.length - length - 1] == '/' && text_ends_with(path, tail);
}

static Text without_ending(const char *path) {
    const char *slash = strrchr(path, '/'), *last = slash ? slash + 1 : path;
    return (Text){path, (size_t)(last - path) + path_stem(last).length};
}

/* NULL unless the result is named after its path. */
static Line *line_of(Result *result, Arena *arena) {
    if (!result->path)
        return NULL;
    const Text whole = text_of(result->path), bare = without_ending(result->path);
    const Text spelled = has_tail(whole, result->submission) ? whole : bare;
    if (!has_tail(spelled, result->submission))
        return NULL;
    Line *line = ARENA_NEW(arena, Line, 1);
    *line = (Line){.result = result,
                   .stem = path_last_part(arena, text_copy(arena, bare).data),
                   .spelled = spelled,
                   .root = {spelled.data, spelled.length - strlen(result->submission)}};
    return line;
}

static int order_of_roots(const Line *a, const Line *b) {
    const int order = strcmp(a->result->exercise, b->result->exercise);
    return order ? order : text_order(a->root, b->root);
}

static int order_of_stems(const Line *a, const Line *b) {
    const int order = strcmp(a->result->exercise, b->result->exercise);
    return order ? order : strcmp(a->stem, b->stem);
}

static int by_root(const void *a, const void *b) {
    return order_of_roots(*(Line *const *)a, *(Line *const *)b);
}

static int by_stem_and_age(const void *a, const void *b) {
    const Line *left = *(Line *const *)a, *right = *(Line *const *)b;
    const int order = order_of_stems(left, right);
    return order ? order : (left->result > right->result) - (left->result < right->result);
}

/* The sorted lines from `first` on that are equal to it in this order. */
static Lines run_from(const Lines *lines, size_t first, int (*order)(const Line *, const Line *)) {
    size_t end = first + 1;
    while (end < lines->count && order(lines->items[first], lines->items[end]) == 0)
        end++;
    return (Lines){.items = lines->items + first, .count = end - first};
}

static void note_students_names(const Lines *of_root) {
    bool holds_several = false;
    for (size_t i = 1; i < of_root->count; i++)
        holds_several |= !text_equal(without_ending(of_root->items[i]->result->submission),
                                     without_ending(of_root->items[0]->result->submission));
    for (size_t i = 0; i < of_root->count; i++)
        of_root->items[i]->is_students_name = holds_several || of_root->items[i]->result->student.id;
}

static bool is_resubmission(const Line *later, const Line *earlier) {
    const size_t shorter = later->root.length < earlier->root.length ? later->root.length : earlier->root.length;
    return strcmp(later->result->submission, earlier->result->submission) == 0 &&
           (later->is_students_name || earlier->is_students_name ||
            memcmp(later->root.data, earlier->root.data, shorter) == 0);
}

/* Of line `at`, among those before it; itself if it is the first of its submission. */
static Line *submitter_of(const Lines *of_stem, size_t at) {
    Line *line = of_stem->items[at];
    for (size_t i = at; i--;)
        if (strcmp(of_stem->items[i]->result->path, line->result->path) == 0)
            return of_stem->items[i]->submitter;
    for (size_t i = at; i--;) {
        const Line *earlier = of_stem->items[i];
        if (is_resubmission(line, earlier) && (earlier->submitter->latest == earlier || earlier->is_students_name))
            return earlier->submitter;
    }
    return line;
}

static bool could_name_another(const char *name, const Line *submitter, const Lines *submitters) {
    for (size_t i = 0; i < submitters->count; i++) {
        const char *path = submitters->items[i]->longest->result->path;
        if (submitters->items[i] != submitter &&
            (has_tail(text_of(path), name) || has_tail(without_ending(path), name)))
            return true;
    }
    return false;
}

/* The longest that it was stored under, after as many folders as tell it from the others. */
static const char *name_of(const Line *submitter, const Lines *submitters, Arena *arena) {
    const Line *line = submitter->longest;
    const char *path = text_copy(arena, line->spelled).data, *name = path + line->root.length;
    while (name > path + 1 && could_name_another(name, submitter, submitters))
        for (name--; name > path && name[-1] != '/';)
            name--;
    return name;
}

static void rename_namesakes(const Lines *of_stem, Arena *arena) {
    Lines submitters = {0};
    for (size_t i = 0; i < of_stem->count; i++) {
        Line *line = of_stem->items[i], *submitter = submitter_of(of_stem, i);
        line->submitter = submitter;
        submitter->latest = line;
        if (submitter == line)
            LIST_PUSH(arena, &submitters, line);
        if (submitter == line || strlen(line->result->submission) >= strlen(submitter->longest->result->submission))
            submitter->longest = line;
    }
    for (size_t i = 0; i < submitters.count; i++)
        submitters.items[i]->name = name_of(submitters.items[i], &submitters, arena);
    for (size_t i = 0; i < of_stem->count; i++)
        of_stem->items[i]->result->submission = of_stem->items[i]->submitter->name;
}

void namesakes_tell_apart(Results *results, Arena *arena) {
    Lines lines = {0};
    for (size_t i = 0; i < results->count; i++) {
        Line *line = line_of(&results->items[i], arena);
        if (line)
            LIST_PUSH(arena, &lines, line);
    }
    if (!lines.count)
        return;
    Lines alike;
    qsort(lines.items, lines.count, sizeof(Line *), by_root);
    for (size_t i = 0; i < lines.count; i += alike.count) {
        alike = run_from(&lines, i, order_of_roots);
        note_students_names(&alike);
    }
    qsort(lines.items, lines.count, sizeof(Line *), by_stem_and_age);
    for (size_t i = 0; i < lines.count; i += alike.count) {
        alike = run_from(&lines, i, order_of_stems);
        rename_namesakes(&alike, arena);
    }
}
