/* An answer as a list of values, apart from its wording. One comparer serves both the PE verdict and diagnosis. */
#pragma once

#include "judge/support/names.h"

typedef struct {
    const char *label; /* unique in an answer, and fit for "LABEL: expected 1050, got 1000" */
    const char *text;  /* the value, spelled as the reference does; NULL for a number */
    int64_t number;
    bool cents;    /* shown with two decimals; a diagnosis lets it be two cents out */
    bool total;    /* a sum of other facts, which say as much without it */
    int64_t slack; /* how much more it may differ, where a mistake can be made in more than one way */
    int64_t drift; /* how many more cents a diagnosis lets a total be out */
} Fact;

/* Where an output gives an amount. */
typedef struct {
    Text amount, line;
} StatedAmount;

typedef struct {
    Arena *arena;
    LIST_OF(Fact) list;
    /* Only for those that were read from an output, and not in a copy. */
    LIST_OF(StatedAmount) stated;
    const char *doubt; /* why the output is wrong even if the list is right */
} Facts;

void facts_add_number(Facts *facts, int64_t number, const char *label_format, ...) PRINTF_LIKE(3);
void facts_add_cents(Facts *facts, int64_t cents, int64_t slack, const char *label_format, ...) PRINTF_LIKE(4);
/* Marks the amounts from `first` on as sums of `parts` others. Each may be out by as much as those together. */
void facts_mark_totals(Facts *facts, size_t first, int parts);
/* `text` must last as long as the arena. */
void facts_add_text(Facts *facts, const char *text, const char *label_format, ...) PRINTF_LIKE(3);

/* Folded, with a hyphen for each minus sign: the form of an answer's lines, and of what is looked for in them. */
Text facts_fold(Arena *arena, Text text);
/* The same names, under keys of that form. */
Names facts_fold_names(Arena *arena, const Names *names);

/* A pattern for an amount in anyone's spelling: 1200, -50, 1200.0, 1,200, 4.140,00, 1.2e7. It has no groups. */
#define AMOUNT_PATTERN "-?[0-9]++(?:[.,][0-9]++){0,8}+(?:e[+-]?[0-9]++)?+"
/* Adds what AMOUNT_PATTERN matched in a line, perhaps with a currency sign inside. What is not a whole number stays
 * text. */
void facts_read_number(Facts *facts, Text amount, const char *label_format, ...) PRINTF_LIKE(3);
void facts_read_cents(Facts *facts, Text amount, const char *label_format, ...) PRINTF_LIKE(3);

/* Keeps the first doubt. */
void facts_doubt(Facts *facts, const char *format, ...) PRINTF_LIKE(2);

/* With their labels and texts, so that the copy outlives the original's arena. */
Facts facts_copy(const Facts *facts, Arena *arena);

/* Drops repeats of a value. Returns a message if one label has two values, else NULL. */
const char *facts_settle(Facts *facts);

/* The same values in the same order, apart from the cents that floating point may lose. */
bool facts_agree(const Facts *expected, const Facts *actual);
/* Of facts that agree: names the first amount that is not right to the cent, or gives NULL. */
const char *facts_lost_cent(Arena *arena, const Facts *expected, const Facts *actual);
/* As facts_agree, except that `actual` may lack totals. */
bool facts_agree_but_for_totals(const Facts *expected, const Facts *actual);
/* The same values, in another order. */
bool facts_are_reordered(const Facts *expected, const Facts *actual);
bool facts_lack_totals(const Facts *expected, const Facts *actual);
/* Names the first wrong, missing, extra or misplaced value. NULL if they agree. */
const char *facts_difference(Arena *arena, const Facts *expected, const Facts *actual);
