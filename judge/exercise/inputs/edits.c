/* Lists the edits of an input, in the order in which they are worth trying.
 *
 * Each edit that is tried may cost a run of a validator, a solution and a student's program, so the order matters
 * more than the number. Shrinking starts with what gains most: all of a list, its halves, its quarters; then all
 * numbers at once; then each number. Neighbours start with what changes least. Where 4 counts the words after it:
 *
 *     input         4 | 7 30 7 9
 *     simpler       0 |,  2 | 7 30,  2 | 7 9,  3 | 7 30 7, ...  4 | 0 2 0 1 (ranks), ...  4 | 0 30 0 9, ...
 *     neighbours    4 | 6 30 7 9,  4 | 8 30 7 9,  4 | 7 29 7 9, ...  3 | 7 30 7, ...
 *
 * A word's neighbours are a character away: from "dd" they are "d", "ed", "ddd" and so on, and only at the very end
 * the words of the examples. But one of a fixed few, as "weekday" is, has the others as its nearest. */
#include "judge/exercise/inputs/edits.h"

#include <ctype.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    SMALLEST_NUMBERS = 3,     /* 0, 1 and 2 are tried before any halving */
    LONGEST_ROUND = 4,        /* of items that may have to go together, as the turns of a round do */
    LONGEST_SPELLED = 8,      /* a word whose letters are simplified one by one */
    SAMPLES_TRIED = 4,        /* words from the examples, in the place of one word */
    FEW_VALUES = 12,          /* up to which each can be expected to matter */
    FARTHEST_STEP = 10,       /* by which a neighbour's number differs */
    MOST_VALUES_EDITED = 256, /* and lists too: no budget of runs reaches further */
};

static void add(const Shape *shape, InputEdits *edits, InputEdit edit) {
    LIST_PUSH(shape->arena, edits, edit);
}

static size_t edited_values(const Shape *shape) {
    return MIN(shape->values.count, MOST_VALUES_EDITED);
}

static size_t edited_lists(const Shape *shape) {
    return MIN(shape->lists.count, MOST_VALUES_EDITED);
}

static bool may_hold(const Shape *shape, const ShapeValue *value, Decimal number) {
    const Role *role = examples_role(shape->examples, value->role);
    if (value->embedded && number.units < 0)
        return false;
    return !shape->examples->stays_like_examples ||
           (role->numbers && decimal_value(number) >= role->least && decimal_value(number) <= role->most);
}

static bool may_have_length(const Shape *shape, const ShapeList *list, size_t length) {
    const Role *role = examples_role(shape->examples, list->role);
    return !shape->examples->stays_like_examples || (length >= role->shortest && length <= role->longest);
}

/* A program may rely on a member that every example has, whatever the exercise would accept. */
static bool is_optional_member(const Shape *shape, const ShapeList *object, size_t member) {
    const size_t objects = examples_role(shape->examples, object->role)->lists;
    return examples_role(shape->examples, object->member_roles.items[member])->members < objects;
}

static bool is_spelled_freely(const Shape *shape, const ShapeList *list) {
    return list->kind == LIST_OF_CHARACTERS && !(shape->examples->stays_like_examples && shape->is_json);
}

static void add_resizing(const Shape *shape, InputEdits *edits, InputEdit edit) {
    const ShapeList *list = &shape->lists.items[edit.list];
    const size_t deleted = edit.span.end - edit.span.start;
    if (!may_have_length(shape, list, edit.kind == EDIT_REPEAT ? list->length + 1 : list->length - deleted))
        return;
    add(shape, edits, edit);
    edit.leaves_count = true;
    if (list->count != NO_COUNT && !shape->values.items[list->count].is_count)
        add(shape, edits, edit);
}

/* From the end, since what comes late depends on what came early. */
static void add_deletions(const Shape *shape, InputEdits *edits, size_t index, size_t run, size_t stride) {
    const ShapeList *list = &shape->lists.items[index];
    for (size_t kept = 0; kept + run <= list->length && kept < MOST_VALUES_EDITED * stride; kept += stride) {
        const InputSpan items = {list->length - kept - run, list->length - kept};
        if (list->kind != LIST_OF_MEMBERS)
            add_resizing(shape, edits, (InputEdit){.kind = EDIT_DELETE, .span = items, .list = index});
        else if (run == 1 && is_optional_member(shape, list, items.start))
            add(shape, edits, (InputEdit){.kind = EDIT_DELETE, .span = items, .list = index});
    }
}

static void add_number(const Shape *shape, InputEdits *edits, InputEditKind kind, const ShapeValue *value,
                       Decimal number) {
    if (!may_hold(shape, value, number))
        return;
    const Text text = shape_spell(shape, value, number, shape->arena);
    if (!text_equal(text, span_text(shape->text, value->span)))
        add(shape, edits, (InputEdit){.kind = kind, .span = value->span, .text = text});
}

static int64_t power_of_ten_within(int64_t size) {
    int64_t power = 1;
    while (power <= size / 10)
        power *= 10;
    return power;
}

static void add_simpler_numbers(const Shape *shape, InputEdits *edits, InputEditKind kind,
                                const ShapeValue *value) {
    const Decimal number = value->number;
    const int64_t sign = number.units < 0 ? -1 : 1;
    const int64_t size = llabs(number.units);
    for (int64_t small = 0; small < SMALLEST_NUMBERS; small++)
        add_number(shape, edits, kind, value, (Decimal){small, 0});
    if (sign < 0) {
        add_number(shape, edits, kind, value, (Decimal){-1, 0});
        add_number(shape, edits, kind, value, (Decimal){size, number.decimals});
    }
    if (number.decimals) {
        add_number(shape, edits, kind, value, (Decimal){(int64_t)decimal_value(number), 0});
        add_number(shape, edits, kind, value, (Decimal){number.units / 10, number.decimals - 1});
    }
    if (size >= 100) {
        add_number(shape, edits, kind, value, (Decimal){number.units / 10, number.decimals});
        add_number(shape, edits, kind, value, (Decimal){number.units % power_of_ten_within(size), number.decimals});
    }
    for (int64_t step = size / 2; step; step /= 2)
        add_number(shape, edits, kind, value, (Decimal){number.units - sign * step, number.decimals});
}

/* Whether it is the first of several values with one spelling. */
static bool is_first_of_equal_values(const Shape *shape, size_t index) {
    const Text text = span_text(shape->text, shape->values.items[index].span);
    for (size_t other = 0; other < edited_values(shape); other++)
        if (other != index && is_free_number(&shape->values.items[other]) &&
            text_equal(text, span_text(shape->text, shape->values.items[other].span)))
            return other > index;
    return false;
}

static void add_other_words(const Shape *shape, InputEdits *edits, const ShapeValue *value, bool only_simpler) {
    const Role *role = examples_role(shape->examples, value->role);
    const Text word = span_text(shape->text, value->span);
    size_t tried = shape_counts_characters(shape, value) ? SAMPLES_TRIED : 0;
    for (size_t i = 0; i < role->samples.count && tried < SAMPLES_TRIED; i++) {
        const Text sample = role->samples.items[i];
        if (only_simpler ? !input_is_simpler(sample, word) : text_equal(sample, word))
            continue;
        add(shape, edits, (InputEdit){.kind = EDIT_REPLACE, .span = value->span, .text = sample});
        tried++;
    }
}

static void add_simpler_characters(const Shape *shape, InputEdits *edits, const ShapeList *list) {
    for (size_t i = 0; list->length <= LONGEST_SPELLED && i < list->length; i++) {
        const InputSpan span = list->series.items[0].items.items[i];
        const uint8_t character = (uint8_t)shape->text.data[span.start];
        const Text first = text_of(islower(character) ? "a" : isupper(character) ? "A" : "0");
        if (isalnum(character) && character != (uint8_t)first.data[0])
            add(shape, edits, (InputEdit){.kind = EDIT_REPLACE, .span = span, .text = first});
    }
}

/* All lists lose their halves before any loses a quarter. */
static void add_halving_deletions(const Shape *shape, InputEdits *edits, bool characters) {
    for (size_t pieces = 1, longest = 1; pieces < 2 * longest; pieces *= 2) {
        for (size_t index = 0; index < edited_lists(shape); index++) {
            const ShapeList *list = &shape->lists.items[index];
            if (characters ? !is_spelled_freely(shape, list) : list->kind == LIST_OF_CHARACTERS)
                continue;
            longest = MAX(longest, list->length);
            const size_t run = (list->length + pieces - 1) / pieces;
            if (pieces < 2 * list->length)
                add_deletions(shape, edits, index, run, run);
            if (pieces == 2 && list->length > 2 && list->length % 2)
                add_deletions(shape, edits, index, run, run - 1);
        }
    }
}

InputEdits edits_to_simpler(const Shape *shape) {
    InputEdits edits = {0};
    add_halving_deletions(shape, &edits, false);
    add_halving_deletions(shape, &edits, true);
    if (!shape->is_json && !shape->examples->stays_like_examples)
        add(shape, &edits, (InputEdit){.kind = EDIT_TIDY});
    for (size_t first = 0; first <= 1 && !shape->examples->stays_like_examples; first++)
        add(shape, &edits, (InputEdit){.kind = EDIT_RANK, .span = {first, first}});
    for (size_t i = 0; i < edited_values(shape); i++) {
        const ShapeValue *value = &shape->values.items[i];
        if (!value->is_number)
            add_other_words(shape, &edits, value, true);
        if (is_free_number(value) && !shape->is_json && is_first_of_equal_values(shape, i))
            add_simpler_numbers(shape, &edits, EDIT_REPLACE_ALL, value);
        if (is_free_number(value))
            add_simpler_numbers(shape, &edits, EDIT_REPLACE, value);
    }
    for (size_t index = 0; index < edited_lists(shape); index++) {
        const ShapeList *list = &shape->lists.items[index];
        for (size_t run = 2; list->kind == LIST_OF_ITEMS && run <= LONGEST_ROUND; run++)
            add_deletions(shape, &edits, index, run, 1);
        if (list->kind == LIST_OF_CHARACTERS && !shape->examples->stays_like_examples)
            add_simpler_characters(shape, &edits, list);
    }
    return edits;
}

static void add_steps(const Shape *shape, InputEdits *edits, int64_t step) {
    for (size_t i = 0; i < edited_values(shape); i++) {
        const ShapeValue *value = &shape->values.items[i];
        /* Down first, but up from 0: beside -1 it would seem that the sign matters. */
        const int64_t first = value->number.units ? -step : step;
        for (int64_t way = 1; way >= -1 && is_free_number(value); way -= 2) {
            const Decimal number = {value->number.units + way * first, value->number.decimals};
            /* Below zero is another kind of input, unless the examples go there. */
            if (number.units >= 0 || value->number.units < 0 ||
                examples_role(shape->examples, value->role)->least < 0)
                add_number(shape, edits, EDIT_REPLACE, value, number);
        }
    }
}

/* An exercise that takes a fourth number after three is lax, and such an input is no neighbour. */
static bool varies_in_length(const Shape *shape, const ShapeList *list) {
    const Role *role = examples_role(shape->examples, list->role);
    return list->kind != LIST_OF_ITEMS || list->count != NO_COUNT || role->shortest < role->longest;
}

static void add_single_deletions(const Shape *shape, InputEdits *edits) {
    for (size_t index = 0; index < edited_lists(shape); index++) {
        const ShapeList *list = &shape->lists.items[index];
        if (list->kind == LIST_OF_CHARACTERS ? is_spelled_freely(shape, list) : varies_in_length(shape, list))
            add_deletions(shape, edits, index, 1, 1);
    }
}

/* Every place gets its nearest character before any gets its second. */
static void add_changed_characters(const Shape *shape, InputEdits *edits, const ShapeList *list) {
    for (size_t rank = 0, before = SIZE_MAX; before != edits->count; rank++) {
        before = edits->count;
        for (size_t item = 0; item < list->length && item < FEW_VALUES; item++) {
            const InputSpan span = list->series.items[0].items.items[item];
            const Texts near = input_near_characters(span_text(shape->text, span), shape->arena);
            if (rank < near.count)
                add(shape, edits, (InputEdit){.kind = EDIT_REPLACE, .span = span, .text = near.items[rank]});
        }
    }
}

/* At the end of a word that no number counts. */
static void add_further_characters(const Shape *shape, InputEdits *edits, const ShapeList *list) {
    if (!list->length || list->count != NO_COUNT || !may_have_length(shape, list, list->length + 1))
        return;
    const InputSpan last = list->series.items[0].items.items[list->length - 1];
    const Texts near = input_near_characters(span_text(shape->text, last), shape->arena);
    EACH_LISTED (Text, character, near)
        add(shape, edits, (InputEdit){.kind = EDIT_REPLACE, .span = {last.end, last.end}, .text = *character});
}

static void add_changed_items(const Shape *shape, InputEdits *edits, size_t index) {
    const ShapeList *list = &shape->lists.items[index];
    const bool is_spelled = is_spelled_freely(shape, list);
    if (list->kind != LIST_OF_ITEMS && !is_spelled)
        return;
    if (is_spelled)
        add_changed_characters(shape, edits, list);
    for (size_t item = 0; item < list->length && item < FEW_VALUES; item++) {
        if (varies_in_length(shape, list))
            add_resizing(shape, edits, (InputEdit){.kind = EDIT_REPEAT, .span = {item, item}, .list = index});
        if (item + 1 < list->length)
            add(shape, edits, (InputEdit){.kind = EDIT_SWAP, .span = {item, item}, .list = index});
    }
    if (is_spelled)
        add_further_characters(shape, edits, list);
}

static void add_whole_words(const Shape *shape, InputEdits *edits, bool keywords) {
    for (size_t i = 0; i < edited_values(shape); i++) {
        const ShapeValue *value = &shape->values.items[i];
        if (!value->is_number && role_has_keywords(examples_role(shape->examples, value->role)) == keywords)
            add_other_words(shape, edits, value, false);
    }
}

static void add_distant_numbers(const Shape *shape, InputEdits *edits, const ShapeValue *value) {
    const Decimal number = value->number;
    add_number(shape, edits, EDIT_REPLACE, value, (Decimal){-number.units, number.decimals});
    add_number(shape, edits, EDIT_REPLACE, value, (Decimal){(int64_t)decimal_value(number), 0});
    add_number(shape, edits, EDIT_REPLACE, value, (Decimal){number.units / 2, number.decimals});
    add_number(shape, edits, EDIT_REPLACE, value, (Decimal){0, 0});
    add_other_words(shape, edits, value, false);
}

InputEdits edits_to_neighbours(const Shape *shape) {
    InputEdits edits = {0};
    /* Among many numbers, few matter. Then one item less is the likelier to tell something. */
    const bool few = shape->values.count <= FEW_VALUES;
    if (few)
        add_steps(shape, &edits, 1);
    add_single_deletions(shape, &edits);
    if (!few)
        add_steps(shape, &edits, 1);
    add_whole_words(shape, &edits, true);
    add_steps(shape, &edits, 2);
    for (size_t index = 0; index < edited_lists(shape); index++)
        add_changed_items(shape, &edits, index);
    add_steps(shape, &edits, 3);
    for (size_t i = 0; i < edited_values(shape); i++)
        if (is_free_number(&shape->values.items[i]))
            add_distant_numbers(shape, &edits, &shape->values.items[i]);
    for (int64_t step = 4; step <= FARTHEST_STEP; step++)
        add_steps(shape, &edits, step);
    add_whole_words(shape, &edits, false);
    return edits;
}
