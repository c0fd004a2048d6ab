/* What one language makes of the notation: how it writes values, which ones it tells apart, and its errors. */
#pragma once

#include "judge/calls/literal.h"

typedef struct {
    const char *open, *close;
} Brackets;

typedef struct {
    const char *none, *yes, *no, *infinity, *not_a_number;
    Brackets list, tuple, set, map, entry;
    const char *after_key;
    const char *empty_set;            /* if not its brackets */
    const char *nothing;              /* what a function gives that returns nothing, if not `none` */
    const char *before_class;         /* in a call that constructs: "new "; or NULL */
    const char *list_noun, *map_noun; /* with their articles */
    bool has_tuples;
    bool keys_are_text; /* its usual map turns a number into a string */
    bool joins_words;   /* removeExtras, and not remove_extras */
    /* The names of its own errors, each between spaces: those that a program raises on purpose, and those that a
     * slip in it causes too. */
    const char *errors, *slips;
} Dialect;

/* Python's, which is the notation's own. */
#define NOTATION_SPELLING                                                                                          \
    "None", "True", "False", "float(\"inf\")", "float(\"nan\")", {"[", "]"}, {"(", ")"}, {"{", "}"}, {"{", "}"},   \
        {"", ""}, ": ", "set()", .list_noun = "a list", .map_noun = "a dictionary", .has_tuples = true

extern const Dialect notation_dialect;

/* UTF-8 on one line, with no control characters. In the notation's dialect, it reads back as the same value. */
void literal_put(Buffer *out, const Literal *literal, const Dialect *dialect);
/* For a message: a long one is cut. */
const char *literal_shown(const Literal *literal, const Dialect *dialect, Arena *arena);
/* "a string" */
const char *literal_noun(const Literal *literal, const Dialect *dialect);

/* removeExtras for remove_extras, and the other way round. Any other name is its own. */
const char *name_respelled(const char *name, Arena *arena);
/* Whichever of those two is among `names`, its own first; or NULL. */
const char *name_among(const Strings *names, const char *name, Arena *arena);
/* Whichever of those two the dialect has. */
const char *name_in_dialect(const char *name, const Dialect *dialect, Arena *arena);
