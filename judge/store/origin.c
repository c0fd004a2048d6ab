/* Two folders of one name are one exercise if they are in one place (a case was edited) or have mostly the same
 * cases (it was moved or copied), or are linked by a chain of such steps. In doubt they are two: that shows a
 * student twice, and the other error would lose a grade. */
#include "judge/store/origin.h"

#include "judge/support/system/file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/param.h>

/* The lowest hashes are a fair sample, and two suites draw the same one from the cases that they share. */
enum { SAMPLE_CASES = 16, HASH_DIGITS = 8 };

static int compare_hashes(const void *a, const void *b) {
    const uint32_t left = *(const uint32_t *)a, right = *(const uint32_t *)b;
    return (left > right) - (left < right);
}

const char *origin_sample(Arena *arena, uint32_t *hashes, size_t count) {
    Buffer sample = {0};
    if (count)
        qsort(hashes, count, sizeof *hashes, compare_hashes);
    for (size_t i = 0; i < MIN(count, SAMPLE_CASES); i++)
        buffer_printf(&sample, "%0*" PRIx32, HASH_DIGITS, hashes[i]);
    return buffer_finish(&sample, arena);
}

static bool share_most_cases(const char *a, const char *b) {
    const size_t in_a = strlen(a) / HASH_DIGITS, in_b = strlen(b) / HASH_DIGITS;
    size_t i = 0, j = 0, shared = 0;
    while (i < in_a && j < in_b) {
        const int order = memcmp(a + i * HASH_DIGITS, b + j * HASH_DIGITS, HASH_DIGITS);
        shared += order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    /* Past the end of a full sample, nothing is known of its suite. */
    const bool is_cut = i == SAMPLE_CASES || j == SAMPLE_CASES;
    return 2 * shared > (is_cut ? MAX(i, j) : MAX(in_a, in_b));
}

/* The results that say the same of their exercise. */
typedef struct Source {
    const Result *first;
    const char *name;
    struct Source *joined; /* to a later one of the same exercise */
    const char *title;
} Source;

typedef LIST_OF(Source *) Sources;

static const char *name_of(const Result *result) {
    return result->origin.folder ? result->origin.name : result->exercise;
}

static const char *folder_of(const Source *source) {
    return source->first->origin.folder;
}

static Source *leader_of(Source *source) {
    while (source->joined)
        source = source->joined;
    return source;
}

static bool is_source_of(const Source *source, const Result *result) {
    const ExerciseOrigin *a = &source->first->origin, *b = &result->origin;
    if (strcmp(source->name, name_of(result)) != 0)
        return false;
    if (!a->folder || !b->folder)
        return a->folder == b->folder;
    return strcmp(a->folder, b->folder) == 0 && strcmp(a->sample, b->sample) == 0;
}

static Source *source_of(Sources *sources, const Result *result, Arena *arena) {
    for (size_t i = sources->count; i > 0; i--)
        if (is_source_of(sources->items[i - 1], result))
            return sources->items[i - 1];
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = (Source){.first = result, .name = name_of(result)};
    LIST_PUSH(arena, sources, source);
    return source;
}

static bool are_namesakes(const Source *a, const Source *b) {
    return a != b && strcmp(a->name, b->name) == 0;
}

static void join_folders(const Sources *sources, Source *later) {
    for (size_t i = 0; sources->items[i] != later; i++) {
        Source *earlier = sources->items[i];
        if (!are_namesakes(earlier, later) || !folder_of(earlier) || leader_of(earlier) == later)
            continue;
        if (strcmp(folder_of(earlier), folder_of(later)) == 0 ||
            share_most_cases(earlier->first->origin.sample, later->first->origin.sample))
            leader_of(earlier)->joined = later;
    }
}

static bool may_share_a_case(const Result *a, const Result *b) {
    for (size_t i = 0; i < a->cases.count; i++)
        for (size_t j = 0; j < b->cases.count; j++)
            if (strcmp(a->cases.items[i].name, b->cases.items[j].name) == 0)
                return true;
    return a->narrowed || b->narrowed;
}

/* The first release stored no origin, so the names of its cases are all there is to go by. */
static void join_by_case_names(const Sources *sources, Source *source) {
    for (size_t i = 0; i < sources->count && !source->joined; i++) {
        Source *other = sources->items[i];
        if (are_namesakes(source, other) && folder_of(other) && may_share_a_case(source->first, other->first))
            source->joined = other;
    }
}

static const char *last_parts(const char *path, size_t count) {
    const char *start = path + strlen(path);
    while (start > path && (start[-1] != '/' || --count))
        start--;
    return start;
}

static bool is_ambiguous(const Sources *sources, const Source *source, size_t parts) {
    for (size_t i = 0; i < sources->count; i++) {
        const Source *other = sources->items[i];
        if (other->joined || !are_namesakes(source, other))
            continue;
        const char *tail = last_parts(folder_of(source), parts);
        if (!parts || strcmp(tail, folder_of(other) ? last_parts(folder_of(other), parts) : other->name) == 0)
            return true;
    }
    return false;
}

static const char *title_of(const Sources *sources, const Source *source, Arena *arena) {
    const char *folder = folder_of(source);
    size_t parts = 0;
    while (folder && parts <= strlen(folder) && is_ambiguous(sources, source, parts))
        parts++;
    if (!parts)
        return source->name;
    const char *tail = last_parts(folder, parts);
    const bool has_name = strcmp(path_last_part(arena, folder), source->name) == 0;
    return has_name ? tail : arena_printf(arena, "%s (%s)", source->name, tail);
}

void origins_tell_apart(Results *results, Arena *arena) {
    Sources sources = {0}, of_result = {0};
    for (size_t i = 0; i < results->count; i++)
        LIST_PUSH(arena, &of_result, source_of(&sources, &results->items[i], arena));
    for (size_t i = 0; i < sources.count; i++)
        if (folder_of(sources.items[i]))
            join_folders(&sources, sources.items[i]);
    for (size_t i = 0; i < sources.count; i++)
        if (!folder_of(sources.items[i]))
            join_by_case_names(&sources, sources.items[i]);
    for (size_t i = 0; i < of_result.count; i++) {
        Source *leader = leader_of(of_result.items[i]);
        if (!leader->title)
            leader->title = title_of(&sources, leader, arena);
        Result *result = &results->items[i];
        /* So that the new name, once it is written out, still leads back to the exercise. */
        if (!result->origin.folder && leader->title != leader->name)
            result->origin = leader->first->origin;
        result->exercise = leader->title;
    }
}
