/* Why a run did not end well: what its language's runtime said, the signal that ended it, or what it kept
 * printing. */
#include "judge/diagnose/findings/evidence.h"

#include "judge/compare/wording/doubts.h"
#include "judge/language/table.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <signal.h>

enum { TAIL_BYTES = 2048, MAX_PERIOD = 256, MIN_REPEATS = 8, MIN_REPEATED_BYTES = 256 };

static const char *const statements[CAUSES] = {
    [CAUSE_MODULE] = "Your program needs a module that is not there",
    [CAUSE_FILE] = "Your program cannot open a file",
    [CAUSE_END_OF_INPUT] = "Your program tries to read more input than there is",
    [CAUSE_DIVISION] = "Your program divides by zero",
    [CAUSE_STACK] = "Your program overflows the stack, as a recursion does that goes too deep",
    [CAUSE_DEEP] = "Your program crashes deep in a recursion, as it does when it overflows the stack",
    [CAUSE_INDEX] = "Your program uses an index that is out of range",
    [CAUSE_KEY] = "Your program looks up a key that is not there",
    [CAUSE_NULL] = "Your program uses a value that is not there (null, None, nil or undefined)",
    [CAUSE_NUMBER] = "Your program tries to make a number of text that it cannot convert",
    [CAUSE_UNPACKING] = "Your program unpacks more or fewer values than there are",
    [CAUSE_JSON] = "Your program reads as JSON something that is not",
    [CAUSE_NAME] = "Your program uses a name that has no value",
    [CAUSE_TYPE] = "Your program uses a value in a way that its type does not allow",
    [CAUSE_OVERFLOW] = "Your program computes a number that does not fit its type",
    [CAUSE_OVERRUN] = "Your program writes past the end of an array",
    [CAUSE_HEAP] = "Your program damages or wrongly frees memory that it allocated",
    [CAUSE_ASSERTION] = "Your program fails one of its own assertions",
    [CAUSE_OTHER] = "Your program stops on an error that it does not handle",
};

static bool find_error(const Observation *run, Match *match) {
    Text last = run->errors;
    while (languages_find_sign(RUN_NEXT_TRACE, last, 1, match))
        last = text_from(last, (size_t)(match->groups[0].data - last.data));
    for (Sign cause = 0; cause < CAUSES; cause++)
        if (languages_find_sign(cause, last, 0, match))
            return run->signal || cause == CAUSE_FILE || languages_show_sign(RUN_TRACE, run->errors);
    return false;
}

/* An exercise that ignores the exit status calls a crash a wrong answer. */
static bool ended_badly(const Observation *run) {
    return run->verdict == VERDICT_RTE || (run->verdict == VERDICT_WA && run->status != run->expected_status);
}

bool observation_finished(const Observation *run) {
    Match match;
    if (ended_badly(run))
        return !run->signal && !find_error(run, &match);
    return run->verdict == VERDICT_AC || run->verdict == VERDICT_PE || run->verdict == VERDICT_WA;
}

bool observation_has_answer(const Evidence *evidence, const Observation *run, Arena *scratch) {
    if (run->verdict != VERDICT_RTE && run->verdict != VERDICT_TLE)
        return run->right_values;
    if (run->cut || !run->expected.data || !text_trim(run->output).length)
        return false;
    if (!compare_outputs(scratch, evidence->comparison, run->expected, run->output))
        return true;
    const Values expected = values_read(scratch, evidence->goldens, run->input, run->expected);
    const Values actual = values_read(scratch, evidence->program, run->input, run->output);
    return !evidence->has_checker && expected.list.count && values_are_right(&expected, &actual);
}

static Claim claim_of_error(Sign cause, const Match *match, Arena *arena) {
    const Text name = match_group(match, "name");
    Claim claim = {.kind = FINDING_CRASH, .statement = statements[cause]};
    if (cause == CAUSE_MODULE || cause == CAUSE_FILE)
        claim.kind = cause == CAUSE_MODULE ? FINDING_MISSING_MODULE : FINDING_MISSING_FILE;
    if (cause == CAUSE_END_OF_INPUT)
        claim.kind = FINDING_READS_PAST_INPUT;
    else if (cause != CAUSE_DEEP)
        claim.detail = finding_quote(arena, name.data ? name : text_trim(match->groups[0]));
    return claim;
}

static Text last_line(Text text) {
    text = text_trim(text);
    const char *newline = text.length ? memrchr(text.data, '\n', text.length) : NULL;
    return newline ? text_from(text, (size_t)(newline - text.data) + 1) : text;
}

static void claim_error(const Evidence *evidence, const Observation *run, const Match *match, Arena *scratch,
                        Claims *claims) {
    Claim claim = claim_of_error((Sign)match->pattern->meaning, match, scratch);
    if (claim.kind == FINDING_READS_PAST_INPUT && observation_has_answer(evidence, run, scratch))
        claim.statement = "Your program prints the right values and then waits for more input";
    if (claim.kind == FINDING_READS_PAST_INPUT && !run->cut && last_line(run->output).length)
        claim.detail = arena_printf(scratch, "the last line that it printed is %s",
                                    finding_quote(scratch, last_line(run->output)));
    claims_add(claims, run, claim);
}

static const char *signal_statement(int signal) {
    switch (signal) {
    case SIGFPE:
        return "Your program divides by zero, or takes a remainder by zero (an arithmetic fault)";
    case SIGSEGV:
    case SIGBUS:
        return "Your program crashes on memory that is not its own, through a bad pointer or index or by "
               "overflowing the stack";
    case SIGABRT:
        return "Your program aborts";
    case SIGILL:
    case SIGTRAP:
        return "Your program crashes on an instruction that it should never have reached";
    default:
        return NULL;
    }
}

/* The shortest text that the end of `tail` repeats many times. Absent if there is none. */
static Text repeated_end(Text tail) {
    for (size_t period = 1; period <= MAX_PERIOD && period * MIN_REPEATS <= tail.length; period++) {
        size_t start = tail.length - period;
        while (start && tail.data[start - 1] == tail.data[start - 1 + period])
            start--;
        const size_t length = tail.length - start;
        if (length < period * MIN_REPEATS || length < MIN_REPEATED_BYTES)
            continue;
        const char *newline = memchr(tail.data + start, '\n', period);
        if (newline)
            return (Text){newline + 1, period};
        /* A prompt has no line end, and starts with its capital. */
        size_t capital = 0;
        while (capital < period && !isupper((uint8_t)tail.data[start + capital]))
            capital++;
        return (Text){tail.data + start + capital, period};
    }
    return (Text){0};
}

static void claim_endless(const Observation *run, Arena *scratch, Claims *claims) {
    /* A slow program may be printing a right answer that repeats itself. */
    if (!run->cut && run->output.length <= 2 * run->expected.length)
        return;
    Text repeated = repeated_end(text_suffix(run->output, TAIL_BYTES));
    if (!repeated.data)
        return;
    repeated.length -= repeated.length > 1 && repeated.data[repeated.length - 1] == '\n';
    claims_add(claims, run,
               (Claim){.kind = FINDING_ENDLESS,
                       .statement = "Your program prints the same again and again until it is stopped",
                       .detail = finding_quote(scratch, repeated)});
}

void claim_failure(const Evidence *evidence, const Observation *run, Arena *scratch, Claims *claims) {
    Match match;
    const bool crashed = run->verdict == VERDICT_RTE;
    if (run->verdict == VERDICT_TLE || run->verdict == VERDICT_OLE) {
        claim_endless(run, scratch, claims);
    } else if (find_error(run, &match)) {
        /* An error that the program caught and printed only counts if it left no answer. */
        if (ended_badly(run) || (run->verdict == VERDICT_WA && !text_trim(run->output).length &&
                                 !run->expected_status && match.pattern->meaning <= CAUSE_END_OF_INPUT))
            claim_error(evidence, run, &match, scratch, claims);
    } else if (crashed && signal_statement(run->signal)) {
        claims_add(claims, run, (Claim){.kind = FINDING_CRASH, .statement = signal_statement(run->signal)});
    } else if (crashed && !run->signal && run->status != run->expected_status &&
               observation_has_answer(evidence, run, scratch)) {
        claims_add(claims, run,
                   (Claim){.kind = FINDING_EXIT_STATUS,
                           .statement = "Your program prints the right values but ends with the wrong exit status",
                           .detail = arena_printf(scratch, "%d instead of %d", run->status, run->expected_status)});
    }
}

void claim_build_failure(Text messages, Arena *scratch, Claims *claims) {
    Match match;
    if (languages_find_sign(BUILD_LACKS_MODULE, messages, 0, &match))
        claims_add(claims, &(Observation){0}, claim_of_error(CAUSE_MODULE, &match, scratch));
}
