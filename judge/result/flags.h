/* The flags that a result was graded with, as they were typed, so that a later run can do without them. */
#pragma once

#include "judge/support/json.h"

typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* exact, and so not safe to print */
    const char *over;  /* optional: what the exercise's own files said of this setting then */
} StoredFlag;

typedef LIST_OF(StoredFlag) StoredFlags;

/* A member of a result's object; none for NULL. */
void flags_put_json(Buffer *out, const StoredFlags *flags);
/* NULL if the result has no such member. */
const StoredFlags *flags_read_json(Arena *arena, Json result);
