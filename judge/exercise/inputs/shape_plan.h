/* What shape_plan.c finds out about an input of lines, for shape_lines.c to write down. */
#pragma once

#include "judge/exercise/inputs/shape_readers.h"

enum { MAX_SLOTS = 8, MAX_LINES_TO_A_RECORD = 3 };
enum { SELF_COUNTED = MAX_LINES_TO_A_RECORD + 1 }; /* a record whose first word counts its lines */

/* Where the input or one example has got to. Slots hold the numbers read so far that might count something. */
typedef struct {
    const SplitInput *input;
    size_t line;
    int64_t slots[MAX_SLOTS];
} Cursor;

typedef struct {
    size_t line, word;
} Place;

typedef struct {
    Cursor cursors[1 + MAX_PEERS]; /* the input's is the first */
    size_t count;
    Place places[MAX_SLOTS]; /* of the slots, in the input */
    bool used[MAX_SLOTS];
    size_t slot_count;
} Reading;

typedef enum { COUNTS_NOTHING, COUNTS_RECORDS, COUNTS_WORDS, COUNTS_CHARACTERS } Counted;

/* That a slot counts something from the cursor's line on. */
typedef struct {
    Counted what;
    size_t slot;
    int offset;
    size_t detail; /* the lines to a record, or the words before the list */
} Claim;

/* One line, or a block of them. */
typedef struct {
    size_t first, end; /* lines of the input */
    bool is_block;
    Claim records, contents;
    bool varies;  /* in its number of words */
    bool is_text; /* varies, and is not all numbers */
} Part;

typedef LIST_OF(Part) Plan;

/* Leaves the places of the slots in `reading`. */
Plan plan_lines(Arena *arena, Reading *reading);

/* 0 past the last line. */
size_t split_word_count(const SplitInput *input, size_t line);
/* Negative if the word could count nothing. */
int64_t split_count_at(const SplitInput *input, size_t line, size_t word);
size_t split_record_end(const SplitInput *input, size_t line, size_t lines_to_a_record);
