/* Typed values from a checked tree, with a path such as dice[7] for whatever is wrong with them. */
#include "judge/support/json.h"

#include "judge/support/json_document.h"
#include "judge/support/names.h"
#include "judge/support/number.h"
#include "judge/support/text.h"

#include <math.h>

/* Up to here a double holds every whole number. */
#define MAX_EXACT INT64_C(9007199254740991)

enum { MAX_PATH_BYTES = 200 };

bool json_ok(Json any) {
    return !any.document->failed;
}

Arena *json_arena(Json any) {
    return any.document->arena;
}

void json_put_path_key(Buffer *path, const char *key) {
    buffer_put(path, path->length ? "." : "");
    text_put_shown(path, text_prefix(text_of(key), MAX_PATH_BYTES), SHOW_ONE_LINE);
}

/* Values carry no path. Only the first error needs one, and it can afford a search. */
static bool put_path(Buffer *path, const cJSON *from, const cJSON *target) {
    const size_t length = path->length;
    size_t index = 0;
    for (const cJSON *child = from->child; child && from != target; child = child->next, index++) {
        if (child != target && !child->child)
            continue;
        if (from->type == cJSON_Object)
            json_put_path_key(path, child->string);
        else
            buffer_printf(path, "[%zu]", index);
        if (put_path(path, child, target))
            return true;
        buffer_truncate(path, length);
    }
    return from == target;
}

bool json_fail(Json at, const char *format, ...) {
    JsonDocument *document = at.document;
    if (document->failed)
        return false;
    document->failed = true;
    Buffer path = {0};
    put_path(&path, document->root, at.node ? at.node : at.parent);
    if (!at.node && at.key)
        json_put_path_key(&path, at.key);
    va_list arguments;
    va_start(arguments, format);
    const Text place = path.length ? text_prefix(buffer_text(&path), MAX_PATH_BYTES) : text_of("top level");
    fail(document->error, STATUS_INVALID, "%.*s: %s", TEXT_ARGS(place),
         arena_vprintf(document->arena, format, arguments));
    va_end(arguments);
    buffer_release(&path);
    return false;
}

static const char *describe(Arena *arena, const cJSON *node) {
    switch (node->type) {
    case cJSON_Number:
        return isinf(node->valuedouble) ? "a number too large to hold"
                                        : arena_printf(arena, "%.15g", node->valuedouble);
    case cJSON_String:
        return text_quoted(arena, text_of(node->valuestring));
    case cJSON_Array:
        return "a list";
    case cJSON_Object:
        return "an object";
    default:
        return node->type == cJSON_NULL ? "null" : node->type == cJSON_True ? "true" : "false";
    }
}

bool json_expected(Json at, const char *wanted) {
    if (!json_ok(at))
        return false;
    if (!at.node)
        return json_fail(at, "missing; expected %s", wanted);
    return json_fail(at, "expected %s, found %s", wanted, describe(json_arena(at), at.node));
}

static bool has_type(Json value, int types) {
    return value.node && (value.node->type & types) && json_ok(value);
}

bool json_given(Json value) {
    return has_type(value, ~cJSON_NULL);
}

bool json_is_string(Json value) {
    return has_type(value, cJSON_String);
}

bool json_is_number(Json value) {
    return has_type(value, cJSON_Number);
}

bool json_is_array(Json value) {
    return has_type(value, cJSON_Array);
}

bool json_is_object(Json value) {
    return has_type(value, cJSON_Object);
}

static void report_unknown_key(Json member, bool top_level, const char *const *keys, size_t count) {
    Arena scratch = {0};
    const Text key = text_of(json_key(member));
    const char *hint = choices_hint(&scratch, key, keys, count);
    if (!top_level)
        json_fail(member, "unknown key; %s", hint);
    else if (member.document->warnings)
        buffer_printf(member.document->warnings, "warning: unknown key %s is ignored; %s\n",
                      text_quoted(&scratch, key), hint);
    arena_release(&scratch);
}

bool json_object(Json value, const char *const *keys) {
    if (!json_is_object(value))
        return json_expected(value, "an object");
    const bool top_level = value.node == value.document->root;
    JSON_EACH (member, value) {
        size_t i = 0;
        while (keys[i] && strcmp(keys[i], json_key(member)) != 0)
            i++;
        /* Any document may carry an id of the user's own. */
        if (!keys[i] && !(top_level && strcmp(json_key(member), "id") == 0))
            report_unknown_key(member, top_level, keys, i);
    }
    return json_ok(value);
}

Json json_member(Json object, const char *key) {
    const cJSON *node = json_is_object(object) ? cJSON_GetObjectItemCaseSensitive(object.node, key) : NULL;
    return (Json){object.document, node, object.node ? object.node : object.parent, key};
}

size_t json_array(Json value, size_t low, size_t high, const char *things) {
    Arena *arena = json_arena(value);
    if (!json_is_array(value))
        return json_expected(value, arena_printf(arena, "a list of %s", things));
    const size_t count = (size_t)cJSON_GetArraySize(value.node);
    if (count >= low && count <= high)
        return count;
    if (!count && low == 1)
        return json_fail(value, "the list of %s is empty; expected at least one", things);
    const char *bound = low == high ? "" : count < low ? "at least " : "at most ";
    return json_fail(value, "expected %s%s %s, found %zu", bound,
                     number_grouped(arena, (int64_t)(count < low ? low : high), ','), things, count);
}

Json json_first(Json container) {
    return (Json){.document = container.document, .node = json_given(container) ? container.node->child : NULL};
}

Json json_next(Json item) {
    return (Json){.document = item.document, .node = item.node && json_ok(item) ? item.node->next : NULL};
}

const char *json_key(Json member) {
    return member.node->string;
}

static bool read_whole(Json value, int64_t *number) {
    if (json_is_string(value))
        return number_read(text_tidy(json_arena(value), text_of(value.node->valuestring)), number);
    if (!json_is_number(value) || fabs(value.node->valuedouble) > (double)MAX_EXACT)
        return false;
    *number = (int64_t)value.node->valuedouble;
    return (double)*number == value.node->valuedouble;
}

int64_t json_int(Json value, int64_t low, int64_t high) {
    int64_t number;
    if (read_whole(value, &number) && number >= low && number <= high)
        return number;
    if (json_ok(value))
        json_expected(value, number_range(json_arena(value), low, high));
    return low;
}

int64_t json_int_or(Json value, int64_t low, int64_t high, int64_t fallback) {
    return json_given(value) ? json_int(value, low, high) : fallback;
}

double json_real(Json value) {
    if (json_is_number(value) && isfinite(value.node->valuedouble))
        return value.node->valuedouble;
    return json_expected(value, "a number");
}

uint64_t json_seed(Json value) {
    uint64_t seed;
    int64_t small;
    if (json_is_string(value) && number_read_unsigned(text_trim(text_of(value.node->valuestring)), &seed))
        return seed;
    if (read_whole(value, &small) && small >= 0 && small <= MAX_EXACT)
        return (uint64_t)small;
    return json_expected(value, "a whole number from 0 to 2^64 - 1, in quotes if it has over 15 digits");
}

bool json_bool_or(Json value, bool fallback) {
    if (json_is_string(value))
        return json_choice(value, "truth value", (const char *const[]){"false", "true"}, 2);
    if (!json_given(value))
        return fallback;
    return has_type(value, cJSON_True | cJSON_False) ? value.node->type == cJSON_True
                                                     : json_expected(value, "true or false");
}

const char *json_string(Json value) {
    if (json_is_string(value))
        return value.node->valuestring;
    json_expected(value, "text in double quotes");
    return "";
}

const char *json_string_or(Json value, const char *fallback) {
    return json_given(value) ? json_string(value) : fallback;
}

const char *json_name(Json value, size_t bytes) {
    Arena *arena = json_arena(value);
    const Text name = text_trim(text_of(json_string(value)));
    if (name.length > bytes)
        json_fail(value, "a name may have %s bytes at most, found %zu", number_grouped(arena, (int64_t)bytes, ','),
                  name.length);
    else if (!text_tidy(arena, name).length)
        json_expected(value, "a name that is not blank");
    else if (text_has_controls(name))
        json_expected(value, "a name without control characters");
    return json_ok(value) ? arena_copy(arena, name.data, name.length) : "";
}

size_t json_choice(Json value, const char *noun, const char *const *choices, size_t count) {
    Arena *arena = json_arena(value);
    const Text typed = text_of(json_string(value)), folded = text_fold(arena, typed);
    for (size_t i = 0; i < count; i++)
        if (text_equal(folded, text_fold(arena, text_of(choices[i]))))
            return i;
    return json_fail(value, "unknown %s %s; %s", noun, text_quoted(arena, typed),
                     choices_hint(arena, typed, choices, count));
}
