/* The shape of an input that no code of ours describes: its numbers and words, its lists, and which number counts
 * which list. One input cannot tell whether the 2 of "2 6 8" is a count, so each is read beside the exercise's
 * examples. A shape is a guess, good for proposing inputs. Only the exercise can say whether they are valid. */
#pragma once

#include "judge/exercise/inputs/input.h"

/* A longer input has no values and no lists. */
enum { MAX_SHAPED_BYTES = 64 * 1024 };
/* How many examples an input is read beside. */
enum { MAX_PEERS = 24 };
#define NO_COUNT SIZE_MAX

typedef struct {
    size_t start, end;
} InputSpan;

typedef LIST_OF(InputSpan) InputSpans;

/* 12.50 is 1250 units with 2 decimals. */
typedef struct {
    int64_t units;
    int decimals;
} Decimal;

/* A role says which values or lists do the same job in different inputs, such as "the third word of line 1". */
typedef uint64_t RoleId;

typedef struct {
    InputSpan span;
    RoleId role;
    bool is_number;
    Decimal number;
    bool embedded; /* digits within the word before it, as in 12:30 */
    bool is_count; /* so that it changes only with its list */
} ShapeValue;

/* One place where a list's items stand. */
typedef struct {
    InputSpans items;
    Text separator;
    size_t lead; /* bytes before the first item that go when the last item does */
} Series;

typedef enum { LIST_OF_ITEMS, LIST_OF_MEMBERS, LIST_OF_CHARACTERS } ListKind;

typedef struct {
    ListKind kind;
    RoleId role;
    size_t length;
    LIST_OF(Series) series; /* several if one count governs them, such as the rows and the columns of a square */
    size_t count;           /* an index into the values, or NO_COUNT */
    LIST_OF(RoleId) member_roles;
} ShapeList;

/* What the examples have in one role. */
typedef struct {
    RoleId id;
    size_t numbers, words;
    double least, most;
    int decimals;     /* the most that a number has */
    size_t padded_to; /* digits, if an embedded number has a zero in front */
    Texts samples;
    size_t lists, shortest, longest;
    size_t members; /* how often an object has this member */
} Role;

typedef struct {
    InputSpan span; /* without the line break */
    InputSpans words;
} InputLine;

typedef struct {
    Text text;
    LIST_OF(InputLine) lines;
} SplitInput;

typedef struct {
    LIST_OF(SplitInput) inputs;
    LIST_OF(Role) roles;
    /* Set this where "valid" is wider than what the statement promises, or is not known. Smaller inputs and
     * neighbours then keep to the words, ranges and lengths of the examples. */
    bool stays_like_examples;
    /* Set this where a person reads what is derived before it counts. It then goes to sizes at which the solution
     * itself may overflow. */
    bool goes_to_extremes;
} Examples;

typedef struct {
    Arena *arena;
    const Examples *examples;
    Text text;
    bool is_json;
    LIST_OF(ShapeValue) values; /* in the order in which they start */
    LIST_OF(ShapeList) lists;
} Shape;

/* An empty role if the examples have none such. */
const Role *examples_role(const Examples *examples, RoleId id);
/* Whether a number counts its characters, so that it cannot be replaced by itself. */
bool shape_counts_characters(const Shape *shape, const ShapeValue *value);

/* Its blank lines, and its lists and strings with nothing in them. No input at all counts as a blank line. */
size_t shape_count_empty(const Shape *shape);

/* A word that comes back again and again is one of a fixed few. */
static inline bool role_has_keywords(const Role *role) {
    return role->samples.count * 3 <= role->words * 2;
}

/* One that may change by itself. */
static inline bool is_free_number(const ShapeValue *value) {
    return value->is_number && !value->is_count;
}

static inline Text span_text(Text text, InputSpan span) {
    return (Text){text.data + span.start, span.end - span.start};
}

static inline bool span_contains(InputSpan outer, InputSpan inner) {
    return outer.start <= inner.start && inner.end <= outer.end;
}

/* At most 18 digits, with an optional minus sign and fraction. */
bool decimal_read(Text text, Decimal *number);
double decimal_value(Decimal number);

/* These build a shape. */

RoleId role_within(RoleId outer, uint64_t part);
/* Adds a number, or else a word with the numbers inside it. Returns its index. */
size_t shape_add_value(Shape *shape, InputSpan span, RoleId role);
/* With a count that an earlier list of the same length has, the series joins that list. */
void shape_add_list(Shape *shape, ListKind kind, RoleId role, Series series, size_t count);
void shape_add_characters(Shape *shape, InputSpan span, RoleId role, size_t count);
/* Its separator is what stands between the first two items, or else `separator`. */
Series series_of(const Shape *shape, InputSpans items, const char *separator);

/* These make new inputs, in `arena` and followed by a NUL. */

/* `number` as it would be written in the place of `value`. */
Text shape_spell(const Shape *shape, const ShapeValue *value, Decimal number, Arena *arena);
Text shape_with_text(const Shape *shape, InputSpan span, Text text, Arena *arena);
/* `texts` has one for each value, absent where the value stays. */
Text shape_with_values(const Shape *shape, const Text *texts, Arena *arena);
/* The list gets `length` items, which are its present ones at the indexes in `order`. Its count follows. */
Text shape_with_items(const Shape *shape, const ShapeList *list, const size_t *order, size_t length, Arena *arena);
/* The list, which is not empty, is cut to `length` items, or repeated from its start until it has so many. */
Text shape_with_length(const Shape *shape, const ShapeList *list, size_t length, Arena *arena);
