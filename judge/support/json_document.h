/* A parsed JSON document, for the files behind json.h: json_parse.c builds the tree, and the others read it. */
#pragma once

#include "judge/support/buffer.h"

#include <cjson/cJSON.h>

struct JsonDocument {
    Arena *arena;
    Text source;       /* followed by a NUL */
    size_t first_line; /* of the file, on which `source` starts */
    const cJSON *root;
    Buffer *warnings;
    Error *error;
    bool failed;
};

/* The members of an object, in the order of their keys. */
const cJSON **json_sorted_members(Arena *arena, const cJSON *object, size_t *count);
/* Continues a path such as dice[7] with a key. */
void json_put_path_key(Buffer *path, const char *key);
