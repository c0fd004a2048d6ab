/* Derives a new input: a random example after one to three random changes.
 *
 * The shape is read again after each change, so the next one sees the new lists and counts. From "3 | 7 8 9", a
 * resized list may give "2 | 8 9", and then an edge number "2 | 8 0". Asking the filter may cost a process, so it
 * sees only that result, and not each step. If it refuses, the example is changed afresh, with one change fewer. */
#include "judge/exercise/inputs/derive.h"

#include "judge/exercise/inputs/deriver.h"

enum {
    MOST_CHANGES = 3,          /* more are seldom valid together */
    MOST_TRIES_TO_CHANGE = 32, /* a change may find nothing of its kind in the input */
    MOST_REFUSALS = 8,         /* each may have cost a process */
    LIMIT_SEEKING_PERCENT = 4, /* rare, since a bisection asks the filter dozens of times */
    LARGE_NUMBER_PERCENT = 10, /* rare, since the solution may then run long */
};

/* A change that is listed twice is picked twice as often. */
static InputChange *pick_change(Deriver *deriver) {
    static InputChange *const changes[] = {derive_edge_number,    derive_edge_number,   derive_edge_number,
                                           derive_equal_numbers,  derive_equal_numbers, derive_numbers_in_range,
                                           derive_resized_list,   derive_resized_list,  derive_rearranged_list,
                                           derive_reshaped_word,  derive_reshaped_word, derive_respelled_word,
                                           derive_respelled_word, derive_other_word};
    return changes[pick(deriver, COUNT_OF(changes))];
}

static bool is_example(const Examples *examples, Text input) {
    for (size_t i = 0; i < examples->inputs.count; i++)
        if (text_equal(examples->inputs.items[i].text, input))
            return true;
    return false;
}

static bool is_new(const Examples *examples, Text input) {
    return input.data && input.length <= MAX_SHAPED_BYTES && !is_example(examples, input);
}

/* Absent if nothing could be changed. */
static Text make_changes(Deriver *deriver, size_t wanted) {
    const Shape start = deriver->shape;
    Text input = {0};
    for (size_t tries = 0; wanted && tries < MOST_TRIES_TO_CHANGE; tries++) {
        const Text changed = pick_change(deriver)(deriver);
        if (!is_new(start.examples, changed) || text_equal(changed, deriver->shape.text))
            continue;
        input = changed;
        if (--wanted)
            deriver->shape = shape_read(deriver->arena, start.examples, changed);
    }
    deriver->shape = start;
    return input;
}

/* NULL most of the time. */
static InputChange *pick_extreme(Deriver *deriver) {
    if (deriver->filter && chance(deriver, LIMIT_SEEKING_PERCENT))
        return derive_limit;
    if (!deriver->shape.examples->goes_to_extremes)
        return NULL;
    if (deriver->filter && chance(deriver, LIMIT_SEEKING_PERCENT))
        return derive_longest_list;
    return chance(deriver, LARGE_NUMBER_PERCENT) ? derive_large_number : NULL;
}

static Text change_example(Deriver *deriver) {
    InputChange *const go_to_extreme = pick_extreme(deriver);
    const Text extreme = go_to_extreme ? go_to_extreme(deriver) : (Text){0};
    if (is_new(deriver->shape.examples, extreme) && is_accepted(deriver, extreme))
        return extreme;
    size_t wanted = 1 + pick(deriver, MOST_CHANGES);
    for (size_t refusals = 0; refusals < MOST_REFUSALS; refusals++) {
        const Text changed = make_changes(deriver, wanted);
        if (changed.data && is_accepted(deriver, changed))
            return changed;
        wanted -= wanted > 1;
    }
    return is_accepted(deriver, deriver->shape.text) ? deriver->shape.text : (Text){0};
}

Text derive_input(const Examples *examples, InputFilter *filter, uint64_t seed, uint64_t index, Arena *arena) {
    if (!examples->inputs.count)
        return (Text){0};
    Arena scratch = {0};
    Deriver deriver = {.random = random_stream(seed, index), .filter = filter, .arena = &scratch};
    const Text example = examples->inputs.items[pick(&deriver, examples->inputs.count)].text;
    deriver.shape = shape_read(&scratch, examples, example);
    const Text input = text_copy(arena, change_example(&deriver));
    arena_release(&scratch);
    return input;
}
