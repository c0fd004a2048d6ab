/* The one reader of JSON. It hides cJSON and what cJSON lets through: bad UTF-8, \u0000, duplicate keys, trailing
 * text, and numbers that it would round.
 *
 * Errors stick. The first one is kept with its place, and from then on every value reads as absent: numbers as
 * their lowest valid value, texts as "", lists as empty. So a parser reads straight through and asks json_ok()
 * only before it relies on something that it has read. */
#pragma once

#include "judge/support/numeral.h"

typedef struct JsonDocument JsonDocument;

/* A value, or the place where one is missing. Valid as long as the document's arena. */
typedef struct {
    JsonDocument *document;
    const struct cJSON *node;
    const struct cJSON *parent; /* with `key`: names a missing member in a message */
    const char *key;
} Json;

/* Warnings are appended to `warnings`, a line each. `first_line` is the line of the file on which `text` starts. */
Json json_parse(Arena *arena, Text text, size_t first_line, Buffer *warnings, Error *error);
/* For json_differences alone. Numbers may be of any length, and keep their spelling in place of a value. It refuses
 * what json_parse forgives and JSON does not: 01, 1., -.5, and a raw tab or line break in a string. */
Json json_parse_exact(Arena *arena, Text text, Error *error);

bool json_ok(Json any);
Arena *json_arena(Json any);
/* Records "PATH: message", unless there is an error already. Returns false. */
bool json_fail(Json at, const char *format, ...) PRINTF_LIKE(2);
/* Records "PATH: expected WANTED, found ...". Returns false. */
bool json_expected(Json at, const char *wanted);

/* Present and not null. */
bool json_given(Json value);
bool json_is_string(Json value);
bool json_is_number(Json value);
bool json_is_array(Json value);
bool json_is_object(Json value);

/* Requires an object. Other keys than `keys` (which ends with NULL) are errors, or warnings at the top level. */
bool json_object(Json value, const char *const *keys);
#define JSON_OBJECT(value, ...) json_object(value, (const char *const[]){__VA_ARGS__, NULL})
Json json_member(Json object, const char *key);
/* Requires an array of `low` to `high` `things`, and returns its length. */
size_t json_array(Json value, size_t low, size_t high, const char *things);

Json json_first(Json container);
Json json_next(Json item);
/* The key of an object's member. */
const char *json_key(Json member);
#define JSON_EACH(item, container) for (Json item = json_first(container); (item).node; (item) = json_next(item))

/* 12, 12.0 and "12" are the same number. */
int64_t json_int(Json value, int64_t low, int64_t high);
int64_t json_int_or(Json value, int64_t low, int64_t high, int64_t fallback);
double json_real(Json value);
/* Above 2^53 a seed must be written as a string, because a JSON number would lose digits. */
uint64_t json_seed(Json value);
bool json_bool_or(Json value, bool fallback);
const char *json_string(Json value);
const char *json_string_or(Json value, const char *fallback);
/* A name that can stand in a command line: trimmed, not blank, no control characters, at most `bytes` long. */
const char *json_name(Json value, size_t bytes);
/* The index of the choice that the string matches once both are folded. */
size_t json_choice(Json value, const char *noun, const char *const *choices, size_t count);

/* A top-level member exactly as it was written, even after an error in the contents. Absent if there is none. */
Text json_source_of(Json root, const char *key);
/* Whether `text` is the start of an object or array, with nothing wrong but that the rest is missing. */
bool json_is_cut_short(Text text);

typedef struct {
    const char *path;              /* such as "players[2].cash"; empty at the top */
    const char *expected, *actual; /* in short; NULL on the side that has no such member */
} JsonDifference;

typedef LIST_OF(JsonDifference) JsonDifferences;

/* The first `most` places where two values from json_parse_exact differ. The order of keys does not matter, and
 * 2 is 2.0. */
JsonDifferences json_differences(Json expected, Json actual, Tolerance tolerance, size_t most);
