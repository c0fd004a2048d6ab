/* Reads the shape of an input, as JSON or else as lines, and gathers what the examples have in each role. */
#include "judge/exercise/inputs/shape_read.h"

#include "judge/exercise/inputs/shape_formats.h"
#include "judge/exercise/inputs/shape_plan.h"

#include <sys/param.h>

/* Every diagnosis learns the examples anew, and searches the roles and samples one by one. */
enum { MAX_ROLES = 512, MAX_SAMPLES = 48, MAX_EXAMPLES = 160, MAX_EXAMPLE_BYTES = 256 * 1024 };

static bool has_item_around(const ShapeList *list, InputSpan span) {
    const InputSpans *items = &list->series.items[0].items;
    return items->count &&
           span_contains((InputSpan){items->items[0].start, items->items[items->count - 1].end}, span);
}

/* The words of "6 15", or the lines of the whole input, are no list if a count is among them. With one of them
 * gone, another number would be read as the count, and a validator that reads words may well accept that. */
static void drop_lists_around_counts(Shape *shape) {
    InputSpans counts = {0};
    for (size_t i = 0; i < shape->values.count; i++)
        if (shape->values.items[i].is_count)
            LIST_PUSH(shape->arena, &counts, shape->values.items[i].span);
    size_t kept = 0;
    EACH_LISTED (ShapeList, list, shape->lists) {
        bool holds_count = false;
        for (size_t j = 0; j < counts.count && list->count == NO_COUNT; j++)
            holds_count |= has_item_around(list, counts.items[j]);
        if (!holds_count)
            shape->lists.items[kept++] = *list;
    }
    shape->lists.count = kept;
}

Shape shape_read(Arena *arena, const Examples *examples, Text input) {
    Shape shape = {.arena = arena, .examples = examples, .text = input};
    if (input.length > MAX_SHAPED_BYTES)
        return shape;
    shape.is_json = shape_read_json(&shape);
    if (!shape.is_json)
        shape_read_lines(&shape);
    drop_lists_around_counts(&shape);
    return shape;
}

/* Adds it if it is new. NULL once there are too many. */
static Role *take_role(Arena *arena, Examples *examples, RoleId id) {
    size_t i = 0;
    while (i < examples->roles.count && examples->roles.items[i].id != id)
        i++;
    if (i == MAX_ROLES)
        return NULL;
    if (i == examples->roles.count)
        LIST_PUSH(arena, &examples->roles, (Role){.id = id});
    return &examples->roles.items[i];
}

static void learn_value(Arena *arena, Role *role, const ShapeValue *value, Text text) {
    bool known = false;
    for (size_t i = 0; i < role->samples.count; i++)
        known |= text_equal(role->samples.items[i], text);
    if (!known && role->samples.count < MAX_SAMPLES)
        LIST_PUSH(arena, &role->samples, text);
    if (!value->is_number) {
        role->words++;
        return;
    }
    const double number = decimal_value(value->number);
    role->least = role->numbers ? MIN(role->least, number) : number;
    role->most = role->numbers ? MAX(role->most, number) : number;
    role->decimals = MAX(role->decimals, value->number.decimals);
    if (value->embedded && text.length > 1 && text.data[0] == '0')
        role->padded_to = text.length;
    role->numbers++;
}

static void learn_list(Role *role, const ShapeList *list) {
    role->shortest = role->lists ? MIN(role->shortest, list->length) : list->length;
    role->longest = MAX(role->longest, list->length);
    role->lists++;
}

static void learn_shape(Arena *arena, Examples *examples, const Shape *shape) {
    EACH_LISTED (ShapeValue, value, shape->values) {
        Role *role = take_role(arena, examples, value->role);
        if (role)
            learn_value(arena, role, value, span_text(shape->text, value->span));
    }
    EACH_LISTED (ShapeList, list, shape->lists) {
        Role *role = take_role(arena, examples, list->role);
        if (role)
            learn_list(role, list);
        for (size_t member = 0; member < list->member_roles.count; member++) {
            role = take_role(arena, examples, list->member_roles.items[member]);
            if (role)
                role->members++;
        }
    }
}

Examples examples_learn(Arena *arena, const Text *inputs, size_t count) {
    Examples examples = {0};
    for (size_t i = 0, bytes = 0; i < count && examples.inputs.count < MAX_EXAMPLES; i++) {
        if (inputs[i].length > MAX_SHAPED_BYTES || bytes + inputs[i].length > MAX_EXAMPLE_BYTES)
            continue;
        bytes += inputs[i].length;
        LIST_PUSH(arena, &examples.inputs, split_input(arena, inputs[i]));
    }
    Arena scratch = {0};
    for (size_t i = 0; i < examples.inputs.count; i++) {
        const Shape shape = shape_read(&scratch, &examples, examples.inputs.items[i].text);
        learn_shape(arena, &examples, &shape);
        arena_reset(&scratch);
    }
    arena_release(&scratch);
    return examples;
}
