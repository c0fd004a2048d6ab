/* Whether an output is the expected one, in each of the four senses of --compare. */
#pragma once

#include "judge/support/numeral.h"

typedef enum { COMPARE_LINES, COMPARE_EXACT, COMPARE_TOKENS, COMPARE_JSON, COMPARE_MODES } CompareMode;

extern const char *const compare_mode_names[COMPARE_MODES];

/* A zeroed one is that of `check`: it ignores a BOM, CRLF, spaces at line ends and blank lines at the end. */
typedef struct {
    CompareMode mode;
    bool tolerant; /* tokens and JSON: a number matches within either of the two errors */
    double absolute, relative;
    bool minds_case, minds_spacing; /* tokens, as Kattis's default validator can be told to */
} Comparison;

static inline Tolerance compare_tolerance(Comparison comparison) {
    return comparison.tolerant ? tolerance_of(comparison.absolute, comparison.relative) : (Tolerance){0};
}

/* NULL if they match, else one safe line that says where they first differ. */
const char *compare_outputs(Arena *arena, Comparison comparison, Text expected, Text actual);

/* Rewrites two outputs that do not match, so that their lines differ only where the comparison rejects them. */
void compare_narrow(Arena *arena, Comparison comparison, Text *expected, Text *actual);

/* NULL, or why nothing could ever match this text, to follow its name: "is not JSON: ...". */
const char *compare_unfit(Arena *arena, Comparison comparison, Text text);

/* How many bytes two texts share at their start. */
size_t compare_common_start(Text a, Text b);
/* What COMPARE_LINES sees of a text. */
Text compare_visible_text(Text text);
/* Takes the next line off `rest`: with its line end if `exact`, else without any blanks at its end. */
bool compare_next_line(Text *rest, bool exact, Text *line);

/* Standard error is prose, whatever standard output is. */
static inline Comparison compare_for_errors(Comparison comparison) {
    return (Comparison){.mode = comparison.mode == COMPARE_EXACT ? COMPARE_EXACT : COMPARE_LINES};
}
