/* Splitting a class. Of seven students in the order of their names, part 2/3 has the second and the fifth. Each
 * result keeps its place, so the results alone show what is missing, even where a part never started. */
#include "judge/course/shard.h"

#include "judge/support/hash.h"
#include "judge/support/number.h"

#include <inttypes.h>

enum { MAX_PARTS = 100000, LISTED_PARTS = 20 };

bool split_read(const char *typed, Split *split) {
    const char *slash = strchr(typed, '/');
    uint64_t part, parts;
    if (!slash || !number_read_unsigned((Text){typed, (size_t)(slash - typed)}, &part) ||
        !number_read_unsigned(text_of(slash + 1), &parts))
        return false;
    *split = (Split){part, parts};
    return part >= 1 && part <= parts && parts <= MAX_PARTS;
}

uint64_t split_digest(Split split, const Strings *names) {
    const uint64_t start = hash_field(HASH_START, (Text){(const char *)&split.parts, sizeof split.parts});
    uint64_t digest = 0;
    for (size_t i = 0; i < names->count; i++)
        digest += hash_field(start, text_of(names->items[i]));
    return digest;
}

static const char *digest_text(uint64_t digest, Arena *arena) {
    return arena_printf(arena, "%016" PRIx64, digest);
}

bool split_assign(Split split, uint64_t digest, size_t place, size_t class_size, Shard *shard, Arena *arena) {
    if (!split.parts)
        return true;
    *shard = (Shard){digest_text(digest, arena), split.parts, class_size, place};
    return place % split.parts + 1 == split.part;
}

static bool are_of_one_split(const Shard *a, const Shard *b) {
    return strcmp(a->of_class, b->of_class) == 0 && a->parts == b->parts && a->class_size == b->class_size;
}

static bool refuse_missing(const Shard *split, const bool *present, Arena *arena, Error *error) {
    size_t students = 0, parts = 0;
    Buffer list = {0};
    for (size_t part = 0; part < split->parts && part < split->class_size; part++) {
        const size_t before = students;
        for (size_t place = part; place < split->class_size; place += split->parts)
            students += !present[place];
        if (students > before && parts++ < LISTED_PARTS)
            buffer_printf(&list, "%s%zu/%zu", list.length ? ", " : "", part + 1, split->parts);
    }
    const char *listed = buffer_finish(&list, arena);
    return !students ||
           fail(error, STATUS_INVALID,
                "%zu of %zu students have no result, because %s %s%s %s missing or unfinished; grade %s again",
                students, split->class_size, parts == 1 ? "part" : "parts", listed,
                parts > LISTED_PARTS ? " and more" : "", parts == 1 ? "is" : "are", parts == 1 ? "it" : "them");
}

/* As when the rest of a class was graded without --shard. */
static bool are_all_of(const Shard *split, const Result *results, size_t count, Arena *arena) {
    Strings names = {0};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(arena, &names, results[i].submission);
    return strcmp(split->of_class, digest_text(split_digest((Split){.parts = split->parts}, &names), arena)) == 0;
}

bool shards_are_whole(const Result *results, size_t count, Arena *arena, Error *error) {
    const Result *first = NULL;
    bool *present = NULL;
    for (const Result *result = results; result < results + count; result++) {
        const Shard *shard = &result->student.shard;
        if (!shard->of_class || (first && strcmp(result->exercise, first->exercise) != 0))
            continue;
        if (!first && are_all_of(shard, results, count, arena))
            return true;
        if (!first) {
            first = result;
            present = ARENA_NEW(arena, bool, shard->class_size);
        }
        if (!are_of_one_split(shard, &first->student.shard))
            return fail(error, STATUS_INVALID,
                        "%s and %s come from different downloads, or from different numbers of parts; remove the "
                        "parts' files, and grade every part again",
                        first->submission, result->submission);
        present[shard->place] = true;
    }
    return !first || refuse_missing(&first->student.shard, present, arena, error);
}
