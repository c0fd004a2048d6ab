/* Small changes to an input: those that make it simpler, for shrinking, and those that give its nearest neighbours.
 * They are listed first and carried out one at a time, since few are ever tried. Any result may be invalid. */
#pragma once

#include "judge/exercise/inputs/shape_read.h"

typedef enum {
    EDIT_DELETE,      /* the items from `span.start` up to `span.end` */
    EDIT_REPEAT,      /* item `span.start` */
    EDIT_SWAP,        /* item `span.start` with the next */
    EDIT_REPLACE,     /* the bytes of `span` */
    EDIT_REPLACE_ALL, /* every value that is spelled as the bytes of `span` are */
    EDIT_RANK,        /* every number, by its rank from `span.start` on, so that equal ones stay equal */
    EDIT_TIDY,        /* spaces that repeat, or end a line, go */
} InputEditKind;

typedef struct {
    InputEditKind kind;
    InputSpan span;
    size_t list;
    bool leaves_count; /* for a list whose count is in doubt */
    Text text;
} InputEdit;

typedef LIST_OF(InputEdit) InputEdits;

/* The largest change first. They are in the shape's arena. */
InputEdits edits_to_simpler(const Shape *shape);
/* The smallest change first. */
InputEdits edits_to_neighbours(const Shape *shape);
Text edit_apply(const Shape *shape, const InputEdit *edit, Arena *arena);
