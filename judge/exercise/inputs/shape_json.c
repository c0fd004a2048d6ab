/* The shape of a JSON input. json_parse has checked the text, so this only notes where each thing stands. A role is
 * the path of keys, and all items of a list share one. */
#include "judge/exercise/inputs/shape_readers.h"

#include "judge/support/hash.h"
#include "judge/support/json.h"
#include "judge/support/text.h"

enum { ITEM_ROLE = 1, MOST_MEMBERS_MATCHED = 32 };

typedef struct {
    Shape *shape;
    size_t at;
} Scanner;

/* A number or a list that is a member of an object: its index in the shape. */
typedef LIST_OF(size_t) Indexes;

static char peek(const Scanner *scanner) {
    const Text text = scanner->shape->text;
    if (scanner->at >= text.length)
        return '\0';
    return text.data[scanner->at];
}

static void skip_between_values(Scanner *scanner) {
    while (peek(scanner) && ((uint8_t)peek(scanner) <= ' ' || strchr(",:", peek(scanner))))
        scanner->at++;
}

/* Returns what is between the quotes. */
static Span scan_string(Scanner *scanner) {
    const size_t start = ++scanner->at;
    while (peek(scanner) != '"')
        scanner->at += peek(scanner) == '\\' ? 2 : 1;
    return (Span){start, scanner->at++};
}

static void scan_value(Scanner *scanner, RoleId role);

static void scan_array(Scanner *scanner, RoleId role) {
    Shape *shape = scanner->shape;
    Spans items = {0};
    scanner->at++;
    for (skip_between_values(scanner); peek(scanner) != ']'; skip_between_values(scanner)) {
        const size_t start = scanner->at;
        scan_value(scanner, role_within(role, ITEM_ROLE));
        LIST_PUSH(shape->arena, &items, (Span){start, scanner->at});
    }
    scanner->at++;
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

static void scan_object(Scanner *scanner, RoleId role) {
    Shape *shape = scanner->shape;
    ShapeList object = {.kind = LIST_OF_MEMBERS, .role = role_within(role, 0), .count = NO_COUNT};
    Spans members = {0};
    Indexes numbers = {0}, lists = {0};
    scanner->at++;
    for (skip_between_values(scanner); peek(scanner) != '}'; skip_between_values(scanner)) {
        const size_t start = scanner->at;
        const RoleId member = hash_field(role, span_text(shape->text, scan_string(scanner)));
        skip_between_values(scanner);
        const char first = peek(scanner);
        const size_t value = shape->values.count;
        scan_value(scanner, member);
        if (first == '[')
            LIST_PUSH(shape->arena, &lists, shape->lists.count - 1);
        else if (first >= '0' && first <= '9' && shape->values.items[value].is_number)
            LIST_PUSH(shape->arena, &numbers, value);
        LIST_PUSH(shape->arena, &members, (Span){start, scanner->at});
        LIST_PUSH(shape->arena, &object.member_roles, member);
    }
    scanner->at++;
    match_counts(shape, &numbers, &lists);
    object.length = members.count;
    LIST_PUSH(shape->arena, &object.series, series_of(shape, members, ","));
    LIST_PUSH(shape->arena, &shape->lists, object);
}

/* Strings have roles apart from bare values, so that one never takes the other's place. */
static void scan_text(Scanner *scanner, RoleId role) {
    Shape *shape = scanner->shape;
    const Span span = scan_string(scanner);
    if (memchr(shape->text.data + span.start, '\\', span.end - span.start))
        return;
    role = role_within(role, '"');
    const size_t index = shape_add_value(shape, span, role);
    if (!shape->values.items[index].is_number)
        shape_add_characters(shape, span, role, NO_COUNT);
}

static void scan_bare_value(Scanner *scanner, RoleId role) {
    const size_t start = scanner->at;
    while ((uint8_t)peek(scanner) > ' ' && !strchr(",]}", peek(scanner)))
        scanner->at++;
    shape_add_value(scanner->shape, (Span){start, scanner->at}, role);
}

static void scan_value(Scanner *scanner, RoleId role) {
    if (peek(scanner) == '[')
        scan_array(scanner, role);
    else if (peek(scanner) == '{')
        scan_object(scanner, role);
    else if (peek(scanner) == '"')
        scan_text(scanner, role);
    else
        scan_bare_value(scanner, role);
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
    Scanner scanner = {shape, 0};
    skip_between_values(&scanner);
    scan_value(&scanner, HASH_START);
    return true;
}
