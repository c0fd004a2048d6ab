/* The shape of a JSON input. json_parse has checked the text, so this only notes where each thing stands. A role is
 * the path of keys, and all items of a list share one. */
#include "judge/exercise/inputs/shape_formats.h"

#include "judge/support/hash.h"
#include "judge/support/json.h"
#include "judge/support/json_scan.h"
#include "judge/support/text.h"

enum { ITEM_ROLE = 1, MOST_MEMBERS_MATCHED = 32 };

/* A number or a list that is a member of an object: its index in the shape. */
typedef LIST_OF(size_t) Indexes;

static size_t offset_of(const Shape *shape, const char *place) {
    return (size_t)(place - shape->text.data);
}

/* From `start` to the end of the token before the present one. */
static InputSpan span_since(const Shape *shape, const char *start, const JsonScanner *scanner) {
    return (InputSpan){offset_of(shape, start), offset_of(shape, scanner->space.data)};
}

/* Steps over a token, and returns where it stands; of a string, what is between the quotes. */
static InputSpan take_token(const Shape *shape, JsonScanner *scanner) {
    const size_t quote = scanner->kind == JSON_STRING, start = offset_of(shape, scanner->text.data);
    const InputSpan span = {start + quote, start + scanner->text.length - quote};
    json_advance(scanner);
    return span;
}

static void scan_value(Shape *shape, JsonScanner *scanner, RoleId role);

static void scan_array(Shape *shape, JsonScanner *scanner, RoleId role) {
    InputSpans items = {0};
    for (; !json_skip(scanner, JSON_CLOSE_ARRAY); json_skip(scanner, JSON_COMMA)) {
        const char *start = scanner->text.data;
        scan_value(shape, scanner, role_within(role, ITEM_ROLE));
        LIST_PUSH(shape->arena, &items, span_since(shape, start, scanner));
    }
    shape_add_list(shape, LIST_OF_ITEMS, role, series_of(shape, items, ","), NO_COUNT);
}

/* A number may count the list beside it if they agree here, and their ranges agree over the examples. */
static void match_counts(Shape *shape, const Indexes *numbers, const Indexes *lists) {
    for (size_t i = 0; i < numbers->count && i < MOST_MEMBERS_MATCHED; i++) {
        const ShapeValue *value = &shape->values.items[numbers->items[i]];
        const Role *counts = examples_role(shape->examples, value->role);
        for (size_t j = 0; j < lists->count; j++) {
            ShapeList *list = &shape->lists.items[lists->items[j]];
            const Role *lengths = examples_role(shape->examples, list->role);
            if (!value->number.decimals && value->number.units == (int64_t)list->length &&
                counts->least == (double)lengths->shortest && counts->most == (double)lengths->longest)
                list->count = numbers->items[i];
        }
    }
}

static void scan_object(Shape *shape, JsonScanner *scanner, RoleId role) {
    ShapeList object = {.kind = LIST_OF_MEMBERS, .role = role_within(role, 0), .count = NO_COUNT};
    InputSpans members = {0};
    Indexes numbers = {0}, lists = {0};
    for (; !json_skip(scanner, JSON_CLOSE_OBJECT); json_skip(scanner, JSON_COMMA)) {
        const char *start = scanner->text.data;
        const RoleId member = hash_field(role, span_text(shape->text, take_token(shape, scanner)));
        json_skip(scanner, JSON_COLON);
        const char first = scanner->text.data[0];
        const size_t value = shape->values.count;
        scan_value(shape, scanner, member);
        if (first == '[')
            LIST_PUSH(shape->arena, &lists, shape->lists.count - 1);
        else if (first >= '0' && first <= '9' && shape->values.items[value].is_number)
            LIST_PUSH(shape->arena, &numbers, value);
        LIST_PUSH(shape->arena, &members, span_since(shape, start, scanner));
        LIST_PUSH(shape->arena, &object.member_roles, member);
    }
    match_counts(shape, &numbers, &lists);
    object.length = members.count;
    LIST_PUSH(shape->arena, &object.series, series_of(shape, members, ","));
    LIST_PUSH(shape->arena, &shape->lists, object);
}

/* Strings have roles apart from bare values, so that one never takes the other's place. */
static void add_string(Shape *shape, InputSpan span, RoleId role) {
    if (memchr(shape->text.data + span.start, '\\', span.end - span.start))
        return;
    role = role_within(role, '"');
    const size_t index = shape_add_value(shape, span, role);
    if (!shape->values.items[index].is_number)
        shape_add_characters(shape, span, role, NO_COUNT);
}

static void scan_value(Shape *shape, JsonScanner *scanner, RoleId role) {
    if (json_skip(scanner, JSON_OPEN_ARRAY))
        scan_array(shape, scanner, role);
    else if (json_skip(scanner, JSON_OPEN_OBJECT))
        scan_object(shape, scanner, role);
    else if (scanner->kind == JSON_STRING)
        add_string(shape, take_token(shape, scanner), role);
    else
        shape_add_value(shape, take_token(shape, scanner), role);
}

static bool is_bracketed(Text text) {
    text = text_trim(text);
    return text_starts_with(text, "{") || text_starts_with(text, "[");
}

bool shape_read_json(Shape *shape) {
    /* "[]" in an exercise on matching brackets is text. */
    for (size_t i = 0; i < shape->examples->inputs.count && i < MAX_PEERS; i++)
        if (!is_bracketed(shape->examples->inputs.items[i].text))
            return false;
    Error error;
    if (!is_bracketed(shape->text) || !json_ok(json_parse(shape->arena, shape->text, 1, NULL, &error)))
        return false;
    JsonScanner scanner = json_scan(shape->text);
    scan_value(shape, &scanner, HASH_START);
    return true;
}
