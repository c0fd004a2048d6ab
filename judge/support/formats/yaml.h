/* The one reader of YAML, on libyaml. Files come from downloaded packages too, so their size, nesting and aliases
 * are bounded.
 *
 * Errors stick, as in json.h: the first is kept with its file and line, and a wrong value reads as absent. */
#pragma once

#include "judge/support/buffer.h"

/* docs/exercises.md states these. A value counts again wherever an alias repeats it. */
enum { MAX_YAML_BYTES = 1 << 20, MAX_YAML_DEPTH = 32, MAX_YAML_ALIASES = 100, MAX_YAML_VALUES = 100000 };

typedef struct {
    Arena *arena;
    const char *label;
    Error *error;
    bool failed;
} YamlFile;

typedef enum { YAML_NOTHING, YAML_TEXT, YAML_LIST, YAML_MAP } YamlKind;

/* Every function takes NULL for a value that is missing. */
typedef struct Yaml {
    YamlFile *file;
    YamlKind kind;
    size_t line;
    const char *key;  /* in its map, or that of the list which holds it; NULL at the top */
    const char *text; /* of YAML_TEXT, which numbers and booleans are too */
    LIST_OF(const struct Yaml *) items;
} Yaml;

/* Never NULL. An empty file is YAML_NOTHING. */
const Yaml *yaml_parse(Arena *arena, Text text, const char *label, Error *error);
/* The same of a file, which reads as empty if it is not there. */
const Yaml *yaml_read(Arena *arena, const char *path, Error *error);

static inline bool yaml_ok(const Yaml *any) {
    return !any->file->failed;
}

static inline bool yaml_is(const Yaml *value, YamlKind kind) {
    return (value ? value->kind : YAML_NOTHING) == kind;
}

static inline bool yaml_given(const Yaml *value) {
    return value && value->kind != YAML_NOTHING;
}

static inline size_t yaml_count(const Yaml *value) {
    return value ? value->items.count : 0;
}

/* "FILE: line N: KEY" */
const char *yaml_place(const Yaml *value);
/* Both record an error at that place, unless there is one already, and return false. */
bool yaml_fail(const Yaml *at, const char *format, ...) PRINTF_LIKE(2);
bool yaml_expected(const Yaml *at, const char *wanted);

/* Requires a map or nothing. With `keys`, which ends with NULL, any other key is an error that names the nearest.
 */
bool yaml_map(const Yaml *value, const char *const *keys);
#define YAML_KEYS(value, ...) yaml_map(value, (const char *const[]){__VA_ARGS__, NULL})
/* Whether its key is one of `keys`, or a slip for one; if not, it may be another tool's. */
bool yaml_key_resembles(const Yaml *member, const char *const *keys);
const Yaml *yaml_member(const Yaml *map, const char *key);

const char *yaml_text(const Yaml *value, const char *fallback);
double yaml_real(const Yaml *value, double low, double high, double fallback);
int64_t yaml_int(const Yaml *value, int64_t low, int64_t high, int64_t fallback);
bool yaml_bool(const Yaml *value, bool fallback);
size_t yaml_choice(const Yaml *value, const char *const *choices, size_t count, size_t fallback);
/* A list of texts, or one text alone. */
Strings yaml_texts(const Yaml *value);

/* On one line, in the flow style. */
void yaml_put(Buffer *out, const Yaml *value);
