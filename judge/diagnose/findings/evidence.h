/* What findings are made from: a program's runs, and the claims that they have borne out so far. */
#pragma once

#include "judge/compare/wording/values.h"
#include "judge/result/result.h"

/* One attempt, with its texts as the reader of values sees them. */
typedef struct {
    Text input;
    Text expected; /* absent if there is no golden */
    Text output, errors;
    bool cut; /* `output` is only the end of a very long one */
    bool hidden;
    Verdict verdict;
    bool right_values; /* it ended cleanly with the right values, in whatever words */
    int status, signal;
    int expected_status;
    double wall_ms;
} Observation;

/* A member of whatever can run the program again. */
typedef struct Rerunner {
    /* Feeds it the input of one observation, followed by `more`. False if it cannot be run any more. */
    bool (*run)(struct Rerunner *rerunner, size_t index, Text more, Arena *arena, Observation *again);
} Rerunner;

typedef struct {
    const Observation *runs;
    size_t count;
    const Wording *goldens, *program;
    Comparison comparison;
    bool has_checker; /* then a golden is only one of the right outputs */
    bool input_is_json;
    Rerunner *rerunner;
} Evidence;

/* In the order of the report: what keeps a program from answering comes before how it words the answer. */
typedef enum {
    FINDING_MISSING_MODULE,
    FINDING_MISSING_FILE,
    FINDING_READS_PAST_INPUT,
    FINDING_CRASH,
    FINDING_ENDLESS,
    FINDING_EXIT_STATUS,
    FINDING_NO_OUTPUT,
    FINDING_SAME_OUTPUT,
    FINDING_ECHOES_INPUT,
    FINDING_VARIES,
    FINDING_EXTRA_TEXT,
    FINDING_MISSING_TEXT,
    FINDING_SPELLING,
    FINDING_OTHER_WORDS,
    FINDING_EXTRA_VALUES,
    FINDING_MISSING_VALUES,
    FINDING_ORDER,
    FINDING_OFF_BY_ONE,
    FINDING_ROUNDING,
    FINDING_NUMBER_FORMAT,
    FINDING_STRAY_BYTES,
    FINDING_LETTER_CASE,
    FINDING_PUNCTUATION,
    FINDING_SPACING,
    FINDING_KINDS
} FindingKind;

/* How many failures must show something before it is said. One can be chance. */
typedef enum {
    SHOWN_BY_ONE,
    SHOWN_BY_HALF,  /* of the answers with wrong values */
    SHOWN_BY_ALL,   /* of them, and at least two */
    SHOWN_OUTRIGHT, /* it is not a matter of counting cases, so no count is given */
} Threshold;

typedef struct {
    FindingKind kind;
    const char *statement; /* a sentence without its full stop, and with nothing in it from any case */
    const char *detail;    /* optional, and safe to print: a quote from this run */
    Threshold threshold;
} Claim;

typedef struct {
    Claim claim; /* with the detail of the first visible run */
    size_t runs, visible_runs, right_values;
} TalliedClaim;

typedef struct {
    Arena *arena;
    LIST_OF(TalliedClaim) list;
} Claims;

/* One more run bears out the claim. This is the one place where a hidden case's detail is dropped. */
void claims_add(Claims *claims, const Observation *run, Claim claim);

/* Each looks at one failed run, with `scratch` for its own use. */
void claim_failure(const Evidence *evidence, const Observation *run, Arena *scratch, Claims *claims);
void claim_differences(const Evidence *evidence, const Observation *run, Arena *scratch, Claims *claims);
/* These look at all of them. */
void claim_habits(const Evidence *evidence, Arena *scratch, Claims *claims);
void claim_by_running_again(const Evidence *evidence, Arena *scratch, Claims *claims);
/* From a compiler's output. */
void claim_build_failure(Text messages, Arena *scratch, Claims *claims);

/* Whether the program got to its end by itself, though perhaps with the wrong status. */
bool observation_finished(const Observation *run);
/* Whether what it printed has the right values, however it ended. */
bool observation_has_answer(const Evidence *evidence, const Observation *run, Arena *scratch);

/* Short, on one line, in double quotes. */
const char *finding_quote(Arena *arena, Text text);
