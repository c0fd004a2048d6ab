/* Finds the first word of wording that one side lacks, and quotes the prompt or label around it. */
#include "judge/diagnose/findings/other_text.h"

#include "judge/compare/wording/vocabulary.h"
#include "judge/compare/wording/wording.h"
#include "judge/support/names.h"

/* A shorter golden can be the end of a wrong answer by chance. */
enum { MIN_CONTAINED_BYTES = 4 };

/* A prompt or a label. Its tokens are NULL if there is none. */
typedef struct {
    const Token *first, *last;
} WordingSpan;

static bool is_wording(const Values *values, const Token *token) {
    return token && !values_include(values, token);
}

static WordingSpan span_around(const Values *values, const Token *word) {
    WordingSpan span = {word, word};
    if (!word)
        return span;
    while (is_wording(values, token_before(span.first)) && !span.first[-1].ends_label)
        span.first--;
    while (!span.last->ends_label && is_wording(values, token_after(span.last)))
        span.last++;
    return span;
}

static const Token *wording_missing_from(const Values *values, const Values *other, Arena *arena) {
    const Census words = census_of_tokens(arena, &other->tokens);
    EACH_TOKEN (token, values->tokens)
        if (token_is_word(token) && is_wording(values, token) && !census_holds(&words, token->key))
            return token;
    return NULL;
}

/* With the space that a prompt leaves for the answer. */
static const char *quote_span(const OutputPair *it, WordingSpan span, Text whole) {
    Text text = tokens_span(span.first, span.last);
    const size_t end = (size_t)(text.data - whole.data) + text.length;
    text.length += span.last->ends_label && end < whole.length && whole.data[end] == ' ';
    return remark_quote(it->arena, text);
}

/* "Press Enter to exit", after the answer. */
static void notice_last_request(const OutputPair *it) {
    const Tokens *tokens = &it->actual.tokens;
    const Token *last_value = it->actual.list.items[it->actual.list.count - 1].token;
    const Census expected = census_of_tokens(it->arena, &it->expected.tokens);
    for (const Token *token = last_value + 1; token + 1 < tokens->items + tokens->count; token++) {
        if (!token_is_among(token, " press hit ") || !token_is_among(token + 1, " enter return any ") ||
            census_holds(&expected, token->key))
            continue;
        pair_shows(it, FINDING_READS_PAST_INPUT, SHOWN_BY_ONE, "Your program asks for more input after its answer",
                   quote_span(it, span_around(&it->actual, token), it->run->output));
        return;
    }
}

/* "the", of "the student has" for "Student has". */
static WordingSpan without_expected_ends(const OutputPair *it, WordingSpan span) {
    const Census expected = census_of_tokens(it->arena, &it->expected.tokens);
    while (span.first < span.last && census_holds(&expected, span.first->key))
        span.first++;
    while (span.first < span.last && !span.last->ends_label && census_holds(&expected, span.last->key))
        span.last--;
    return span;
}

/* "Type: cat" and "Is 7 prime?" may be labels, and are only called text. */
static bool is_surely_prompt(WordingSpan span) {
    bool has_number = false;
    for (const Token *token = span.first; token <= span.last; token++) {
        const bool commands = token == span.first && token < span.last && token_is_word(token + 1) &&
                              token_is_among(token, " type give choose press provide input ");
        if (commands || token_is_among(token, " enter please "))
            return true;
        has_number |= token_is_number(token);
    }
    return !has_number && span.first->starts_line && token_is_among(span.last, " ? ");
}

/* The f of "%.2f" is a piece of a wrong value. */
static bool is_part_of_value(const Values *values, WordingSpan span) {
    if (values_include(values, token_before(span.first)) && !span.first->spaces)
        return true;
    return values_include(values, token_after(span.last)) && !span.last[1].spaces && !span.last->ends_label;
}

bool notice_wording(const OutputPair *it) {
    const WordingSpan own = span_around(&it->actual, wording_missing_from(&it->actual, &it->expected, it->arena));
    const WordingSpan lacking =
        span_around(&it->expected, wording_missing_from(&it->expected, &it->actual, it->arena));
    const char *wanted = lacking.first ? quote_span(it, lacking, it->run->expected) : NULL;
    if (!own.first) {
        if (wanted && it->right_values)
            pair_shows(it, FINDING_MISSING_TEXT, SHOWN_BY_ONE,
                       "Your output has the right values but lacks some of the wording", wanted);
        return wanted && it->right_values;
    }
    /* One bare word may be a wrong answer that never changes. */
    const bool may_be_answer = own.first == own.last && it->actual.list.count != it->expected.list.count;
    if (!it->right_values && (!it->actual.list.count || may_be_answer || is_part_of_value(&it->actual, own)))
        return false;
    const char *given = quote_span(it, own, it->run->output);
    const bool asks = tokens_ask(own.first, own.last);
    /* The keys of a JSON answer are no wording. */
    if (!asks && it->comparison.mode == COMPARE_JSON)
        return false;
    if (wanted && asks == tokens_ask(lacking.first, lacking.last))
        pair_shows(it, FINDING_EXTRA_TEXT, SHOWN_OUTRIGHT, "Your output is worded in its own way",
                   arena_printf(it->arena, "it has %s, and lacks %s", given, wanted));
    else if (is_surely_prompt(own))
        pair_shows(it, FINDING_EXTRA_TEXT, SHOWN_OUTRIGHT, "Your prompts are printed with the answer", given);
    else
        pair_shows(it, FINDING_EXTRA_TEXT, SHOWN_OUTRIGHT, "Text of your own is printed with the answer",
                   quote_span(it, without_expected_ends(it, own), it->run->output));
    if (it->actual.list.count)
        notice_last_request(it);
    return true;
}

static bool are_same_or_none(const Token *one, const Token *other) {
    return one && other ? one->key == other->key || (token_is_number(one) && token_is_number(other)) : one == other;
}

/* "Number of Players:" is a prompt, and no misspelling of "Player 1" or of "Player: 1". So the word must have the
 * same neighbours, but for a prompt that may stand before the first of a line. */
static bool stands_alike(const Token *wanted, const Token *given) {
    const Token *before = token_before(given);
    return (are_same_or_none(token_before(wanted), before) ||
            (wanted->starts_line && before && before->ends_label)) &&
           are_same_or_none(token_after(wanted), token_after(given));
}

/* A slip in one branch of a program is not in all of its answers, so it is not learned as its wording. */
bool notice_misspelling(const OutputPair *it) {
    const Token *wanted = wording_missing_from(&it->expected, &it->actual, it->arena);
    if (!wanted)
        return false;
    EACH_TOKEN (given, it->actual.tokens) {
        if (!token_is_word(given) || wording_knows(it->evidence->goldens, given) ||
            !names_are_one_slip_apart(wanted->text, given->text) || !stands_alike(wanted, given))
            continue;
        pair_shows(it, FINDING_SPELLING, SHOWN_BY_ONE, "Your output has a misspelt word",
                   arena_printf(it->arena, "expected %s, got %s", remark_quote(it->arena, wanted->text),
                                remark_quote(it->arena, given->text)));
        return true;
    }
    return false;
}

static bool has_unknown_word(const OutputPair *it, Text text) {
    const Tokens tokens = tokens_of(it->arena, text);
    EACH_TOKEN (token, tokens)
        if (token_is_word(token) && !wording_knows(it->evidence->goldens, token))
            return true;
    return false;
}

/* The first line that is left over once the expected ones are found in order. Absent if they are not. */
static Text first_extra_line(Text expected, Text output) {
    Text extra = {0}, wanted;
    bool waiting = compare_next_line(&expected, false, &wanted);
    for (Text line; compare_next_line(&output, false, &line);) {
        if (waiting && text_equal(line, wanted))
            waiting = compare_next_line(&expected, false, &wanted);
        else if (!extra.data && line.length)
            extra = line;
    }
    return waiting ? (Text){0} : extra;
}

/* Text that changes from case to case, as a line for debugging does. */
bool notice_extra_lines(const OutputPair *it) {
    const Text expected = compare_visible_text(it->run->expected), output = compare_visible_text(it->run->output);
    if (!expected.length || output.length <= expected.length)
        return false;
    Text extra = first_extra_line(expected, output);
    const size_t more = output.length - expected.length;
    if (!extra.data && expected.length >= MIN_CONTAINED_BYTES && text_equal(text_from(output, more), expected))
        extra = (Text){output.data, more};
    if (!extra.data || !has_unknown_word(it, extra))
        return false;
    pair_shows(it, FINDING_EXTRA_TEXT, SHOWN_BY_ALL, "Your program prints more than the expected output",
               remark_quote(it->arena, extra));
    return true;
}
