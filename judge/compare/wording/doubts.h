/* Wording that may change what a right value means, as in "Fee: less than 2" for "Fee: 2". */
#pragma once

#include "judge/compare/wording/values.h"

typedef struct {
    const char *rule;   /* its name; NULL if there is no doubt */
    const Token *token; /* of the output; or of the golden, if it is left out */
    bool is_left_out;
} Doubt;

/* The first doubt about the wording of `actual`. Its values are paired with the expected ones in their order. */
Doubt doubt_about(const Values *expected, const Values *actual);
/* They agree, and there is no doubt. */
bool values_are_right(const Values *expected, const Values *actual);

/* A line that a built-in exercise has read a labelled amount from. Each number in it is a value. */
Values doubt_read_line(Arena *arena, Text line);
/* `amount` is a part of that line. */
Doubt doubt_about_amount(const Values *line, Text amount);

const char *doubt_message(Arena *arena, Doubt doubt);

extern const WordingRule doubt_rules[];
/* For one token beside the value at `index`. */
Cues doubt_cues(const Values *expected, const Values *actual, size_t index, const Token *token);
