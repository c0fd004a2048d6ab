/* Makes a generated input like one that a program has handled, its model.
 *
 * Nothing says which feature of an input stops the program. So list items with words that it never handled are
 * dropped, a length or a number on which all handled inputs agree is nearly always copied, and any other half of
 * the time. If the handled inputs are {"players":3,"board":[1,2,3]} and {"players":3,"board":[7,8,9]}, then
 * {"players":5,"board":[4,6]} mostly becomes {"players":3,"board":[4,6,4]}. */
#include "judge/exercise/inputs/conform.h"

#include "judge/support/grammar.h"
#include "judge/support/text.h"

#include <stdlib.h>

enum { MOST_MODELS = 12, MOST_COPIED = 16 }; /* lists, and numbers: each step asks the filter */
/* Never always, so that the program gets the chance to handle something new. */
enum { SHARED_PERCENT = 90, UNSHARED_PERCENT = 50 };

static Pattern letters = {.source = "[A-Za-z]++"};

static int longest_first(const void *one, const void *other) {
    const Text *a = one, *b = other;
    return a->length == b->length ? text_order(*a, *b) : text_order(*b, *a);
}

HandledInputs handled_inputs_learn(Arena *arena, const Examples *examples, const Text *inputs, size_t count) {
    HandledInputs handled = {.examples = examples};
    Text *sorted = memcpy(ARENA_NEW(arena, Text, count), inputs, count * sizeof *inputs);
    qsort(sorted, count, sizeof *sorted, longest_first);
    for (size_t i = 0; i < count; i++) {
        /* A very short input is handled by luck: it ends before it meets the program's limit. */
        if (i < MOST_MODELS && sorted[i].length * 3 >= sorted[0].length)
            LIST_PUSH(arena, &handled.models, shape_read(arena, examples, sorted[i]));
        EACH_MATCH (word, &letters, text_prefix(sorted[i], MAX_SHAPED_BYTES))
            names_add(&handled.words, arena, text_copy(arena, word.groups[0]).data, 0);
    }
    return handled;
}

typedef struct {
    const HandledInputs *handled;
    const Shape *model;
    InputFilter *filter;
    Random *random;
    Arena *arena;
    Shape shape;
} Conformer;

static void try_step(Conformer *conformer, Text changed) {
    if (!text_equal(changed, conformer->shape.text) && conformer->filter->accepts(conformer->filter, changed))
        conformer->shape = shape_read(conformer->arena, conformer->handled->examples, changed);
}

static bool has_only_handled_words(const Conformer *conformer, Text text) {
    EACH_MATCH (word, &letters, text)
        if (names_find(&conformer->handled->words, text_fold(conformer->arena, word.groups[0])) == NO_NAME)
            return false;
    return true;
}

/* NULL unless the role has just one. */
static const ShapeList *only_list(const Shape *shape, RoleId role) {
    const ShapeList *found = NULL;
    EACH_LISTED (ShapeList, list, shape->lists) {
        if (list->role != role || list->kind != LIST_OF_ITEMS)
            continue;
        if (found)
            return NULL;
        found = list;
    }
    return found;
}

static const ShapeValue *only_number(const Shape *shape, RoleId role) {
    const ShapeValue *found = NULL;
    EACH_LISTED (ShapeValue, value, shape->values) {
        if (value->role != role || !is_free_number(value))
            continue;
        if (found)
            return NULL;
        found = value;
    }
    return found;
}

static void drop_unknown_items(Conformer *conformer, RoleId role) {
    const Shape *shape = &conformer->shape;
    const ShapeList *list = only_list(shape, role);
    size_t *order = ARENA_NEW(conformer->arena, size_t, list ? list->length + 1 : 1);
    size_t kept = 0;
    for (size_t item = 0; list && item < list->length; item++)
        if (has_only_handled_words(conformer, span_text(shape->text, list->series.items[0].items.items[item])))
            order[kept++] = item;
    if (kept)
        try_step(conformer, shape_with_items(shape, list, order, kept, conformer->arena));
}

static bool should_copy(const Conformer *conformer, size_t agreeing) {
    const bool shared = agreeing > 1 && agreeing == conformer->handled->models.count;
    return random_percent(conformer->random, shared ? SHARED_PERCENT : UNSHARED_PERCENT);
}

static void copy_length(Conformer *conformer, const ShapeList *wanted) {
    const ShapeList *list = only_list(&conformer->shape, wanted->role);
    size_t agreeing = 0;
    EACH_LISTED (Shape, model, conformer->handled->models) {
        const ShapeList *other = only_list(model, wanted->role);
        agreeing += other && other->length == wanted->length;
    }
    if (list && list->length && wanted->length && should_copy(conformer, agreeing))
        try_step(conformer, shape_with_length(&conformer->shape, list, wanted->length, conformer->arena));
}

static void copy_number(Conformer *conformer, const ShapeValue *wanted) {
    const ShapeValue *value = only_number(&conformer->shape, wanted->role);
    const Text text = span_text(conformer->model->text, wanted->span);
    size_t agreeing = 0;
    EACH_LISTED (Shape, model, conformer->handled->models) {
        const ShapeValue *other = only_number(model, wanted->role);
        agreeing += other && text_equal(span_text(model->text, other->span), text);
    }
    if (value && should_copy(conformer, agreeing))
        try_step(conformer, shape_with_text(&conformer->shape, value->span, text, conformer->arena));
}

Text conform_input(const HandledInputs *handled, Text input, InputFilter *filter, Random *random, Arena *arena) {
    Arena scratch = {0};
    const Shape *model = &handled->models.items[random_below(random, (uint32_t)handled->models.count)];
    Conformer conformer = {handled, model,    filter,
                           random,  &scratch, shape_read(&scratch, handled->examples, input)};
    /* From the last, since later lists refer to what earlier ones declare. */
    for (size_t index = model->lists.count, seen = 0; index-- && seen < MOST_COPIED;) {
        const ShapeList *list = &model->lists.items[index];
        if (list->kind != LIST_OF_ITEMS || !only_list(model, list->role))
            continue;
        seen++;
        drop_unknown_items(&conformer, list->role);
        copy_length(&conformer, list);
    }
    for (size_t index = 0; index < model->values.count && index < MOST_COPIED; index++)
        if (only_number(model, model->values.items[index].role) == &model->values.items[index])
            copy_number(&conformer, &model->values.items[index]);
    const Text conformed = text_copy(arena, conformer.shape.text);
    arena_release(&scratch);
    return conformed;
}
