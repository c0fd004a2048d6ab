/* A submission in words, for the terminal, the feedback files and Gradescope. What students may see of a hidden
 * case is decided here and nowhere else. */
#pragma once

#include "judge/result/scoring.h"
#include "judge/support/system/console.h"

typedef struct {
    Buffer *out;
    const Result *result;
    bool colour;
    bool for_student;
} Prose;

/* The verdict, the compiler's output, the diagnosis and the counterexample. */
void prose_put_summary(const Prose *prose);
/* The summary, each case's verdict, the first failure in full, and the score. */
void prose_put_submission(const Prose *prose);
/* The verdict of one case, and after a failure its message, input and diff. */
void prose_put_case(const Prose *prose, const CaseResult *item);
void prose_put_case_name(const Prose *prose, const CaseResult *item);
/* The first failure that the reader may see in full, or NULL. */
const CaseResult *prose_failure_to_show(const Prose *prose);

/* How many cases failed with the right values. */
size_t prose_worded_otherwise(const Result *result);
/* `indent` is that of the text, which is optional; its heading stands two columns to the left. */
void prose_put_block(Buffer *out, const char *indent, const char *heading, const char *text);
/* Why a case failed, in one line. */
Text prose_reason(const CaseResult *item);
/* "daily cap: 5 of 15". No newline. */
void prose_put_group(Buffer *out, const Group *group);
/* Without needless zeros. */
void prose_put_score(Buffer *out, double score);
/* Then spaces, up to `columns`. */
void prose_put_padded(Buffer *out, bool colour, Style style, const char *text, size_t columns);
Style prose_verdict_style(Verdict verdict);
