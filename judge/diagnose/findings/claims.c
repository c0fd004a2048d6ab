/* A predicate for each kind of finding. The code that notices things is subtle, and goes by the reader of values.
 * These are plain, and go by the bytes and the ending, so a slip in one is caught by the other.
 *
 *     input   right   printed   the claim of      holds of the run   and of the right answer
 *     "ab"    ab      "ab"      echoes-input      yes                yes, so it is not said
 *     22 3    7.48    7.49      extra-text        no, so it is not said
 *     22 3    7.48    7.49      rounding          yes                no, so it may be said */
#include "judge/diagnose/findings/claims.h"

#include "judge/compare/wording/census.h"
#include "judge/support/hash.h"
#include "judge/support/text.h"

/* One program's run, as a predicate sees it. For a call, the texts are its value and the right one. */
typedef struct {
    Arena *arena;
    Verdict verdict;
    bool has_due_status;
    Text input, output, expected;
    const Wording *wording; /* NULL unless the output is printed */
} ClaimedRun;

typedef bool TokenTest(const Token *token);

static bool is_any(const Token *token) {
    return token != NULL;
}

static bool is_no_number(const Token *token) {
    return !token_is_number(token);
}

typedef enum { BY_MEANING, BY_SPELLING } TokenIdentity;

static uint64_t key_of(const Token *token, TokenIdentity identity) {
    return identity == BY_MEANING ? token->key : key_pair(1, hash_bytes(HASH_START, token->text));
}

/* Whether `one` has some such token more often than `other` does. */
static bool has_more(Text one, Text other, TokenTest *is_such, TokenIdentity identity, Arena *arena) {
    const Tokens own = tokens_of(arena, one), others = tokens_of(arena, other);
    Census in_own = {.arena = arena}, in_others = {.arena = arena};
    EACH_TOKEN (token, others)
        census_count(&in_others, key_of(token, identity), 0);
    EACH_TOKEN (token, own) {
        const uint64_t key = key_of(token, identity);
        if (is_such(token) && census_count(&in_own, key, 0)->total > census_find(&in_others, key).total)
            return true;
    }
    return false;
}

static bool adds(const ClaimedRun *it, TokenTest *is_such, TokenIdentity identity) {
    return has_more(it->output, it->expected, is_such, identity, it->arena);
}

static bool lacks(const ClaimedRun *it, TokenTest *is_such, TokenIdentity identity) {
    return has_more(it->expected, it->output, is_such, identity, it->arena);
}

/* For what a message of the runtime, or a run of its own, has proved. */
static bool fails(const ClaimedRun *it) {
    return it->verdict != VERDICT_AC;
}

static bool ends_badly(const ClaimedRun *it) {
    return it->verdict == VERDICT_RTE || !it->has_due_status;
}

static bool is_stopped(const ClaimedRun *it) {
    return it->verdict == VERDICT_TLE || it->verdict == VERDICT_OLE || it->verdict == VERDICT_MLE;
}

static bool has_other_status(const ClaimedRun *it) {
    return !it->has_due_status;
}

static bool differs(const ClaimedRun *it) {
    return !text_equal(it->output, it->expected);
}

static bool gives_no_answer(const ClaimedRun *it) {
    const Tokens tokens = tokens_of(it->arena, it->output);
    return !tokens.count || (tokens.items[tokens.count - 1].ends_label && differs(it));
}

static bool echoes(const ClaimedRun *it) {
    return it->wording ? claim_echo_of(it->wording, it->input, it->output, it->arena) != ECHO_NONE : differs(it);
}

static bool adds_text(const ClaimedRun *it) {
    return adds(it, is_no_number, BY_MEANING) ||
           tokens_of(it->arena, it->output).count > tokens_of(it->arena, it->expected).count;
}

static bool lacks_a_word(const ClaimedRun *it) {
    return lacks(it, token_is_word, BY_MEANING);
}

static bool swaps_a_word(const ClaimedRun *it) {
    return lacks_a_word(it) && adds(it, token_is_word, BY_MEANING);
}

static bool only_adds(const ClaimedRun *it) {
    return adds(it, is_any, BY_MEANING) && !lacks(it, token_is_number, BY_MEANING);
}

static bool lacks_something(const ClaimedRun *it) {
    return lacks(it, is_any, BY_MEANING);
}

static bool keeps_the_numbers(const ClaimedRun *it) {
    return differs(it) && !lacks(it, token_is_number, BY_MEANING);
}

static bool changes_a_number(const ClaimedRun *it) {
    return adds(it, token_is_number, BY_MEANING) || lacks(it, token_is_number, BY_MEANING);
}

static bool respells_a_number(const ClaimedRun *it) {
    return adds(it, token_is_number, BY_SPELLING);
}

static bool has_stray_bytes(const ClaimedRun *it) {
    const Tokens tokens = tokens_of(it->arena, it->output);
    return tokens_first_of_kind(&tokens, TOKEN_STRAY);
}

static bool respells_a_word(const ClaimedRun *it) {
    return adds(it, token_is_word, BY_SPELLING);
}

static bool has_mark(Text text, Arena *arena) {
    const Tokens tokens = tokens_of(arena, text);
    return tokens_first_of_kind(&tokens, TOKEN_PUNCTUATION) || tokens_first_of_kind(&tokens, TOKEN_SYMBOL);
}

static bool differs_with_marks(const ClaimedRun *it) {
    return differs(it) && (has_mark(it->output, it->arena) || has_mark(it->expected, it->arena));
}

/* A kind that is left out here is never said. */
static bool (*const predicates[FINDING_KINDS])(const ClaimedRun *) = {
    [FINDING_WRONG_VALUES] = fails,
    [FINDING_MISSING_MODULE] = fails,
    [FINDING_MISSING_FILE] = fails,
    [FINDING_MISSING_FUNCTION] = fails,
    [FINDING_WRONG_PARAMETERS] = fails,
    [FINDING_INPUT_NOT_READ] = fails,
    [FINDING_READS_PAST_INPUT] = fails,
    [FINDING_UNINITIALISED] = fails,
    [FINDING_MEMORY_ERROR] = fails,
    [FINDING_CRASH] = ends_badly,
    [FINDING_ENDLESS] = is_stopped,
    [FINDING_OVERFLOW] = fails,
    [FINDING_LEAK] = fails,
    [FINDING_EXIT_STATUS] = has_other_status,
    [FINDING_NO_OUTPUT] = gives_no_answer,
    [FINDING_PRINTS_NOT_RETURNS] = differs,
    [FINDING_RETURNS_NOTHING] = differs,
    [FINDING_WRONG_TYPE] = fails,
    [FINDING_CHANGES_ARGUMENT] = fails,
    [FINDING_KEEPS_STATE] = fails,
    [FINDING_SAME_OUTPUT] = differs,
    [FINDING_ECHOES_INPUT] = echoes,
    [FINDING_VARIES] = fails,
    [FINDING_EXTRA_TEXT] = adds_text,
    [FINDING_MISSING_TEXT] = lacks_a_word,
    [FINDING_SPELLING] = swaps_a_word,
    [FINDING_OTHER_WORDS] = differs,
    [FINDING_EXTRA_VALUES] = only_adds,
    [FINDING_MISSING_VALUES] = lacks_something,
    [FINDING_ORDER] = keeps_the_numbers,
    [FINDING_OFF_BY_ONE] = changes_a_number,
    [FINDING_ROUNDING] = changes_a_number,
    [FINDING_NUMBER_FORMAT] = respells_a_number,
    [FINDING_STRAY_BYTES] = has_stray_bytes,
    [FINDING_LETTER_CASE] = respells_a_word,
    [FINDING_PUNCTUATION] = differs_with_marks,
    [FINDING_SPACING] = differs,
};

static ClaimedRun conduct_of(const Evidence *evidence, const Observation *run, Arena *arena) {
    const Exercise *exercise = evidence->exercise;
    const Attempt *attempt = run->attempt;
    ClaimedRun conduct = {arena,
                          observed_verdict(run),
                          ending_has_status(&attempt->run.ending, observation_expected_status(evidence, run)),
                          run->input,
                          run->output,
                          run->expected,
                          evidence->program};
    if (exercise->marker.show && verdict_is_on_output(conduct.verdict)) {
        const ShownCalls calls = exercise->marker.show(exercise, attempt, arena);
        conduct.output = calls.actual;
        conduct.expected = calls.expected;
    }
    conduct.output = conduct.output.data ? conduct.output : text_of("");
    conduct.expected = conduct.expected.data ? conduct.expected : text_of("");
    return conduct;
}

/* The golden is what the solution prints, so its run costs nothing. */
bool claim_is_borne_out(const Evidence *evidence, FindingKind kind, const Observation *run) {
    Arena arena = {0};
    const ClaimedRun own = conduct_of(evidence, run, &arena);
    const ClaimedRun right = {&arena, VERDICT_AC, true, own.input, own.expected, own.expected, evidence->goldens};
    const bool is_borne_out =
        predicates[kind] && fails(&own) && predicates[kind](&own) && !predicates[kind](&right);
    arena_release(&arena);
    return is_borne_out;
}

static bool lists_words_of(const Values *values, Text text, Arena *scratch) {
    const Tokens tokens = tokens_of(scratch, text);
    size_t at = 0;
    EACH_TOKEN (token, tokens) {
        if (at < values->list.count && text_equal(values->list.items[at].token->text, token->text))
            at++;
        else if (!token_is_mark(token))
            return false;
    }
    return at && at == values->list.count;
}

InputEcho claim_echo_of(const Wording *wording, Text input, Text output, Arena *arena) {
    if (!text_trim(output).length || input.length > MAX_TOKENISED_BYTES)
        return ECHO_NONE;
    const Values values = values_read(arena, wording, input, output);
    if (text_equal(compare_visible_text(output), compare_visible_text(input)) ||
        lists_words_of(&values, input, arena))
        return ECHO_WHOLE;
    for (Text line; text_next_line(&input, &line);)
        if (lists_words_of(&values, line, arena))
            return ECHO_LINE;
    return ECHO_NONE;
}
