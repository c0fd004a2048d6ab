/* What only several runs can show: one output for every input, the input printed back, one answer for another,
 * an answer that changes, and a program that would have ended had there been more input. */
#include "judge/diagnose/findings/evidence.h"

#include "judge/compare/wording/census.h"
#include "judge/support/text.h"

enum {
    CASES_REPEATED = 3,
    REPEATS = 2,
    MAX_SHORT_OUTPUT = 60,
    MAX_PAIRINGS = 8,
    MAX_ANSWER_WORDS = 4,
    MIN_STOCK_ANSWERS = 3
};

/* Enough to end a "Press Enter", and most menus. */
#define MORE_INPUT "\n\n0\nq\nn\nquit\nexit\n"

static bool same_text(Text a, Text b) {
    return text_equal(compare_visible_text(a), compare_visible_text(b));
}

static bool has_claim(const Claims *claims, FindingKind kind) {
    for (size_t i = 0; i < claims->list.count; i++)
        if (claims->list.items[i].claim.kind == kind)
            return true;
    return false;
}

/* The run to quote from: a visible one if there is any. */
static const Observation *quotable_run(const Evidence *evidence) {
    for (size_t i = 0; i < evidence->count; i++)
        if (!evidence->runs[i].hidden)
            return &evidence->runs[i];
    return evidence->runs;
}

static const char *quote_end(Arena *arena, Text text) {
    text = text_trim(text);
    const Text end = text_suffix(text, MAX_SHORT_OUTPUT);
    const char *shown = text_shown(arena, end, SHOW_ONE_LINE, MAX_SHORT_OUTPUT);
    return arena_printf(arena, "\"%s%s\"", end.length < text.length ? "…" : "", shown);
}

static void claim_same_output(const Evidence *evidence, Arena *scratch, Claims *claims) {
    const Observation *first = quotable_run(evidence);
    bool answers_differ = false;
    for (const Observation *run = evidence->runs; run < evidence->runs + evidence->count; run++) {
        if (!observation_finished(run) || run->cut || !run->expected.data || !same_text(run->output, first->output))
            return;
        answers_differ |= first->expected.data && !same_text(run->expected, first->expected);
    }
    if (!answers_differ || has_claim(claims, FINDING_NO_OUTPUT))
        return;
    const char *statement = "Your program prints the same in every case";
    claims_add(claims, first,
               (Claim){FINDING_SAME_OUTPUT, statement, quote_end(scratch, first->output), SHOWN_OUTRIGHT});
}

/* "Invalid input" from an `except`, or a 0 that nothing has changed. */
static void claim_stock_answer(const Evidence *evidence, Arena *scratch, Claims *claims) {
    const Observation *first = NULL, *end = evidence->runs + evidence->count;
    size_t count = 0;
    bool answers_differ = false;
    for (const Observation *run = evidence->runs; run < end; run++) {
        if (run->verdict != VERDICT_WA || run->cut || !run->expected.data)
            continue;
        first = first ? first : run;
        count += same_text(run->output, first->output);
        answers_differ |= !same_text(run->expected, first->expected);
    }
    if (count < MIN_STOCK_ANSWERS || !answers_differ || evidence->has_checker ||
        has_claim(claims, FINDING_NO_OUTPUT) || has_claim(claims, FINDING_SAME_OUTPUT))
        return;
    const Claim claim = {FINDING_SAME_OUTPUT, "Your program prints the same, whatever the answer should be",
                         quote_end(scratch, first->output), SHOWN_BY_ALL};
    for (const Observation *run = first; run < end; run++)
        if (run->verdict == VERDICT_WA && same_text(run->output, first->output))
            claims_add(claims, run, claim);
}

static bool lists_words_of(const Values *values, Text text, Arena *scratch) {
    const Tokens tokens = tokens_of(scratch, text);
    size_t at = 0;
    for (size_t i = 0; i < tokens.count; i++) {
        if (at < values->list.count && text_equal(values->list.items[at].token->text, tokens.items[i].text))
            at++;
        else if (!token_is_mark(&tokens.items[i]))
            return false;
    }
    return at && at == values->list.count;
}

typedef enum { ECHO_NONE, ECHO_LINE, ECHO_WHOLE } Echo;

static Echo echo_of(const Evidence *evidence, const Observation *run, Arena *scratch) {
    if (run->cut || !text_trim(run->output).length || run->input.length > MAX_TOKENISED_BYTES)
        return ECHO_NONE;
    const Values values = values_read(scratch, evidence->program, run->input, run->output);
    if (same_text(run->output, run->input) || lists_words_of(&values, run->input, scratch))
        return ECHO_WHOLE;
    Text rest = run->input;
    for (Text line; text_next_line(&rest, &line);)
        if (lists_words_of(&values, line, scratch))
            return ECHO_LINE;
    return ECHO_NONE;
}

static void claim_echo(const Evidence *evidence, Arena *scratch, Claims *claims) {
    size_t wrong = 0;
    bool whole = true;
    for (const Observation *run = evidence->runs; run < evidence->runs + evidence->count; run++) {
        if (!text_trim(run->input).length || (!text_trim(run->output).length && run->verdict == VERDICT_AC))
            continue;
        arena_reset(scratch);
        const Echo echo = observation_finished(run) ? echo_of(evidence, run, scratch) : ECHO_NONE;
        if (echo == ECHO_NONE)
            return;
        whole &= echo == ECHO_WHOLE;
        wrong += run->verdict != VERDICT_AC && !observation_has_answer(evidence, run, scratch);
    }
    /* One line of an input can be a wrong answer by chance. */
    if (wrong < (whole ? 1 : 2) || has_claim(claims, FINDING_SAME_OUTPUT))
        return;
    const char *statement =
        whole ? "Your program prints its input back in every case, in place of the answer"
              : "Your program prints a line of its input back in every case, in place of the answer";
    claims_add(claims, evidence->runs, (Claim){FINDING_ECHOES_INPUT, statement, NULL, SHOWN_OUTRIGHT});
}

typedef struct {
    uint64_t wanted, given;
    size_t runs;
} Pairing;

/* False if the run shows that the answers do not go together one for one. */
static bool pair_answers(Pairing *pairings, size_t *count, uint64_t wanted, uint64_t given) {
    size_t at = 0;
    while (at < *count && pairings[at].wanted != wanted && pairings[at].given != given)
        at++;
    if (at == MAX_PAIRINGS)
        return false;
    if (at == *count)
        pairings[(*count)++] = (Pairing){wanted, given, 0};
    pairings[at].runs++;
    return pairings[at].wanted == wanted && pairings[at].given == given;
}

/* "7 is not prime" is an answer of a few words, about a number. */
typedef struct {
    uint64_t words, numbers;
    size_t word_count, number_count;
} ShortAnswer;

static ShortAnswer short_answer_of(const Values *values) {
    ShortAnswer answer = {0};
    for (size_t i = 0; i < values->list.count; i++) {
        const Token *token = values->list.items[i].token;
        if (token->kind == TOKEN_NUMBER) {
            answer.numbers = key_pair(answer.numbers, token->key);
            answer.number_count++;
        } else {
            answer.words = key_pair(answer.words, token->key);
            answer.word_count++;
        }
    }
    return answer;
}

/* 1 and 0 for True and False, or yes for no and no for yes. Each pair must be seen twice. */
static void claim_other_words(const Evidence *evidence, Arena *scratch, Claims *claims) {
    Pairing pairings[MAX_PAIRINGS];
    size_t count = 0;
    const Observation *example = NULL;
    for (const Observation *run = evidence->runs; run < evidence->runs + evidence->count; run++) {
        arena_reset(scratch);
        if (!observation_finished(run) || run->cut || !run->expected.data)
            return;
        const Values expected = values_read(scratch, evidence->goldens, run->input, run->expected);
        const Values actual = values_read(scratch, evidence->program, run->input, run->output);
        const ShortAnswer right = short_answer_of(&expected), got = short_answer_of(&actual);
        if (!right.word_count || right.word_count > MAX_ANSWER_WORDS || !actual.list.count ||
            (right.number_count && got.number_count && right.numbers != got.numbers))
            return;
        const bool answers_by_number = !right.number_count && got.number_count;
        const uint64_t wanted = right.words,
                       given = answers_by_number ? key_pair(got.words, got.numbers) : got.words;
        if (!pair_answers(pairings, &count, wanted, given))
            return;
        if (wanted != given && run->verdict != VERDICT_AC && (!example || (example->hidden && !run->hidden)))
            example = run;
    }
    for (size_t i = 0; i < count; i++)
        if (pairings[i].runs < 2)
            return;
    if (count < 2 || !example || evidence->has_checker)
        return;
    const char *detail = arena_printf(scratch, "%s for %s", quote_end(scratch, example->output),
                                      quote_end(scratch, example->expected));
    const char *statement =
        "Your program tells the cases apart as it should, but consistently prints one answer for another";
    claims_add(claims, example, (Claim){FINDING_OTHER_WORDS, statement, detail, SHOWN_OUTRIGHT});
}

void claim_habits(const Evidence *evidence, Arena *scratch, Claims *claims) {
    claim_same_output(evidence, scratch, claims);
    claim_stock_answer(evidence, scratch, claims);
    claim_echo(evidence, scratch, claims);
    claim_other_words(evidence, scratch, claims);
}

static bool run_again(const Evidence *evidence, const Observation *run, const char *more, Arena *scratch,
                      Observation *again) {
    return evidence->rerunner->run(evidence->rerunner, (size_t)(run - evidence->runs), text_of(more), scratch,
                                   again);
}

static const char *quote_change(Arena *arena, Text before, Text after) {
    Text first = text_of(""), second = text_of("");
    while (text_equal(first, second) && (before.length || after.length)) {
        first = second = text_of("");
        compare_next_line(&before, false, &first);
        compare_next_line(&after, false, &second);
    }
    return arena_printf(arena, "%s, and then %s", quote_end(arena, first), quote_end(arena, second));
}

static bool claim_varying(const Evidence *evidence, const Observation *run, Arena *scratch, Claims *claims) {
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        Observation again;
        arena_reset(scratch);
        if (!run_again(evidence, run, "", scratch, &again) || !observation_finished(&again) || again.cut)
            return false;
        if (!compare_outputs(scratch, (Comparison){0}, run->output, again.output))
            continue;
        const Claim claim = {FINDING_VARIES, "Your program answers one input in two ways",
                             quote_change(scratch, run->output, again.output), SHOWN_OUTRIGHT};
        claims_add(claims, run, claim);
        return true;
    }
    return false;
}

/* Visible cases first, since they can be quoted. */
static void try_same_input(const Evidence *evidence, Arena *scratch, Claims *claims) {
    size_t tried = 0;
    for (int hidden = 0; hidden <= 1; hidden++) {
        for (const Observation *run = evidence->runs; run < evidence->runs + evidence->count; run++) {
            if (run->hidden != hidden || run->verdict == VERDICT_AC || run->cut || !observation_finished(run))
                continue;
            if (tried++ == CASES_REPEATED || claim_varying(evidence, run, scratch, claims))
                return;
        }
    }
}

static bool is_stuck(const Observation *run) {
    return run->verdict == VERDICT_TLE || run->verdict == VERDICT_OLE;
}

static void try_more_input(const Evidence *evidence, Arena *scratch, Claims *claims) {
    const Observation *run = evidence->runs, *end = run + evidence->count;
    while (run < end && !is_stuck(run) && (run->verdict != VERDICT_RTE || observation_finished(run)))
        run++;
    Observation longer, same;
    arena_reset(scratch);
    if (run == end || has_claim(claims, FINDING_READS_PAST_INPUT) ||
        !run_again(evidence, run, MORE_INPUT, scratch, &longer) || !observation_finished(&longer))
        return;
    /* More input can also get a crash out of the way by making a different case, or chance can. */
    const bool cured = is_stuck(run) ? 4 * longer.wall_ms < run->wall_ms || run->verdict == VERDICT_OLE
                                     : observation_has_answer(evidence, &longer, scratch);
    arena_reset(scratch);
    if (!cured || !run_again(evidence, run, "", scratch, &same) || same.verdict != run->verdict)
        return;
    arena_reset(scratch);
    if (!is_stuck(run) &&
        (!run_again(evidence, run, MORE_INPUT, scratch, &longer) || !observation_finished(&longer)))
        return;
    const char *statement = "Your program reads on past the end of its input: a case that it did not finish ended "
                            "once more lines were added";
    claims_add(claims, run, (Claim){FINDING_READS_PAST_INPUT, statement, NULL, SHOWN_OUTRIGHT});
}

void claim_by_running_again(const Evidence *evidence, Arena *scratch, Claims *claims) {
    try_same_input(evidence, scratch, claims);
    try_more_input(evidence, scratch, claims);
}
