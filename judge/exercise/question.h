/* One input with what is expected for it, and what a program made of it. */
#pragma once

#include "judge/exercise/cases/suite.h"
#include "judge/program/program.h"
#include "judge/result/result.h"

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
    bool is_hidden;   /* from students */
    /* For a built-in exercise only. */
    const Input *input; /* NULL if the variant rejects the JSON */
    size_t event_bytes; /* how much of `expected` is events */
} Question;

/* Of a folder's case, without its facts. */
Question question_of_case(const Case *item);
/* Reads what a partial one lacks into the worker's arena. It fails as case_file_whole does. */
bool question_make_whole(const Question *question, const Worker *worker, Question *whole);
/* As case_file.h has them, for any question. */
size_t question_source_length(const Question *question);
Text question_source_identity(const Question *question);
Text question_expected_identity(const Question *question);

/* The two texts that a comparison found to differ, less what the exercise ignores. */
typedef struct {
    Comparison comparison;
    Text expected, actual; /* absent if there is nothing to diff */
} Compared;

/* One run of a program, judged. */
typedef struct {
    Verdict verdict;     /* AC also for an accepted reading; PE whatever its credit */
    const char *message; /* safe to print; NULL for AC */
    Text fed;            /* what the program got on standard input */
    Text output;         /* raw bytes; absent if it was not run */
    Text errors;         /* the whole of standard error, if the case has a golden for it */
    Text error_tail;     /* its last few thousand bytes, in any case */
    Compared compared;
    const Program *program;             /* optional: what gave it, for a validator that looks at its files */
    const char *judge_message;          /* optional, and for the instructor alone */
    bool output_differs, errors_differ; /* from goldens that they could replace: no checker objected */
    bool has_mark;                      /* as in CaseResult */
    double mark;
    bool readable;       /* it ended cleanly, and gave some values and no two for one fact */
    Facts facts;         /* if readable */
    bool is_blank;       /* a folder's answer may be readable though it holds no value */
    const char *refusal; /* what confinement denied it, if that could be why it went wrong; else NULL */
    int signal;          /* that ended it, or 0 */
    int status;          /* of the exit, if no signal ended it */
    double cpu_ms, wall_ms;
    int64_t memory_kib;
} Answer;
