/* What shape_plan.c finds out about an input of lines, for shape_lines.c to write down. */
#pragma once

#include "judge/exercise/inputs/shape.h"

/* Counts come early in an input. A record is one item of a block: a line, or a few. */
enum { MAX_SLOTS = 8, MAX_LINES_TO_A_RECORD = 3 };
enum { SELF_COUNTED = MAX_LINES_TO_A_RECORD + 1 }; /* a record whose first word counts its lines */

/* Where the input or one example has got to. Slots hold the numbers read so far that might count something. */
typedef struct {
    const SplitInput *input;
    size_t line;
    int64_t slots[MAX_SLOTS];
} LineCursor;

typedef struct {
    size_t line, word;
} WordPlace;

/* The input and the examples that have agreed with it so far. */
typedef struct {
    LineCursor cursors[1 + MAX_PEERS]; /* the input's is the first */
    size_t count;
    WordPlace places[MAX_SLOTS]; /* of the slots, in the input */
    bool used[MAX_SLOTS];
    size_t slot_count;
} Planner;

typedef enum { COUNTS_NOTHING, COUNTS_RECORDS, COUNTS_WORDS, COUNTS_CHARACTERS } Counted;

/* A guess that a slot counts something from the cursor's line on. */
typedef struct {
    Counted what;
    size_t slot;
    int offset;    /* the length minus the count */
    size_t detail; /* the lines to a record, or the words before the list */
} CountGuess;

/* One line, or a block of them. */
typedef struct {
    size_t first, end; /* lines of the input */
    bool is_block;
    CountGuess records, contents;
    bool varies;  /* in its number of words */
    bool is_text; /* varies, and is not all numbers */
} PlanPart;

typedef LIST_OF(PlanPart) Plan;

/* Leaves the places of the slots in `planner`. */
Plan plan_lines(Arena *arena, Planner *planner);

SplitInput split_input(Arena *arena, Text text);
/* 0 past the last line. */
size_t split_word_count(const SplitInput *input, size_t line);
/* Negative if the word could count nothing. */
int64_t split_count_at(const SplitInput *input, size_t line, size_t word);
size_t split_record_end(const SplitInput *input, size_t line, size_t lines_to_a_record);
