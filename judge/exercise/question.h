/* One input, with what is expected for it. */
#pragma once

#include "judge/exercise/cases/suite.h"

/* Who is asking: programs run on its slot, and what comes back belongs to its arena. */
typedef struct {
    size_t slot;
    Arena *arena;
    Error *error;
} Worker;

typedef struct {
    const Case *item; /* NULL for an input that no file holds */
    Text source;      /* the input, before any template */
    Text expected;    /* the whole output; absent if there is no golden */
    Facts facts;      /* the expected values; none if they cannot be told from the wording */
    bool disputed;    /* the golden disagrees with the reference rules, and outranks them */
    bool is_partial;  /* `source` or `expected` is only the start of a large file: see case_file.h */

    /* For a case that is graded. */
    const char *name;       /* safe to print */
    size_t group;           /* its place in the exercise's groups; 0 if it is in none */
    bool is_hidden;         /* from students */
    bool has_private_files; /* students are shown stand-ins for them, or nothing of a secret file of tests */

    /* For a variant's parts. */
    const Input *input; /* NULL if the variant rejects the JSON */
    size_t event_bytes; /* how much of `expected` is events */
} Question;

typedef LIST_OF(Question) Questions;

/* As its files have it, without facts. */
Question question_of_case(const Case *item);
/* Reads what a partial one lacks into the worker's arena. It fails as case_file_whole does. */
bool question_make_whole(const Question *question, const Worker *worker, Question *whole);
/* As case_file.h has them, for any question. */
size_t question_source_length(const Question *question);
Text question_source_identity(const Question *question);
Text question_expected_identity(const Question *question);

/* Whether students may be shown its input and its golden. */
static inline bool question_is_quotable(const Question *question) {
    return !question->is_hidden && !question->has_private_files;
}
