/* Whether an output is right (AC), right in other words (PE) or wrong (WA). Nothing here starts a program. */
#pragma once

#include "judge/grade/options.h"

/* One input, and what is expected for it. */
typedef struct {
    Text source;   /* the input as it is stored; for a variant, JSON */
    Text expected; /* the whole output; absent if there is no golden */
    /* For a variant only. */
    const Input *input; /* NULL if the variant rejects the JSON */
    size_t event_bytes; /* how much of `expected` is events */
    Facts facts;        /* the expected values; none if a disputed golden cannot be read */
    bool disputed;      /* the golden disagrees with the reference rules, and outranks them */
} Question;

/* For a variant, the reference rules supply `golden` and `events` where those are absent. */
Question question_of(const Marking *marking, Text source, Text golden, Text events, Arena *arena);
/* For a variant's case that no file holds. Its source is a copy of `json` that ends its line. */
Question question_generated(const Marking *marking, Text json, Arena *arena);

/* Sets the verdict, the message and the facts of an answer whose program ended cleanly. */
void mark_answer(const Marking *marking, const Question *question, Arena *arena, Answer *answer);
