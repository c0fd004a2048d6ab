/* The rules for describing wrong values. A message leaves the wording out only where what is left cannot mislead.
 */
#include "judge/compare/wording/difference.h"

#include "judge/support/text.h"

#include <sys/param.h>

/* Both lists have to fit on one line of a report. */
enum { MAX_SHOWN_BYTES = 60, MAX_SHOWN_VALUES = 8 };

typedef enum {
    NONE_DIFFERS = 1 << 0,    /* or no value is expected */
    STRAY_BYTE = 1 << 1,      /* "expected aa, got a" would hide the byte that stands in place of a letter */
    NONE_GIVEN = 1 << 2,      /* the output has no value */
    ONLY_PROMPTS = 1 << 3,    /* it ends on a colon or the like, or has only the expected wording */
    WANTS_LIST = 1 << 4,      /* the expected values make sense in a row */
    GIVES_LIST = 1 << 5,      /* so do the output's, and both rows are short */
    LAYOUT_ONLY = 1 << 6,     /* the first pair that differs is equal but for its place */
    OTHER_KIND = 1 << 7,      /* that pair is a word and a number, or the like */
    OTHER_PHRASE = 1 << 8,    /* it starts phrases that go on to differ */
    ONE_FOR_ONE = 1 << 9,     /* both stand by themselves, and the lists are equally long */
    MAY_BE_WORDING = 1 << 10, /* a value is missing, but may have been taken for wording */
} DifferenceCue;

const WordingRule difference_rules[] = {
    {"no difference", QUOTE_LINES, NONE_DIFFERS, {"Fee: {4|1}", "Pay {4|1}"}},
    {"stray byte", QUOTE_LINES, STRAY_BYTE, {"{ba|dc}", "{\aa|dc}"}},
    {"only a prompt", SAY_NO_ANSWER, NONE_GIVEN | ONLY_PROMPTS | WANTS_LIST, {"Fee: {4|1}", "Pay: "}},
    {"no value", QUOTE_LINES, NONE_GIVEN, {"Fee: {4|1}", "Hello"}},
    {"layout", QUOTE_LINES, LAYOUT_ONLY, {"{1 2\n3 4|5 6\n7 8}", "{1 2 3 4|5 6 7 8}"}},
    {"other kind", QUOTE_LINES, OTHER_KIND, {"{yes|no}", "{1|0}"}},
    {"other phrase", QUOTE_LINES, OTHER_PHRASE, {"You {have failed|passed}", "You {did well|passed}"}},
    {"one value", SAY_ONE_VALUE, ONE_FOR_ONE, {"Fee: {4|1}", "Pay {2|1}"}},
    {"may be wording", QUOTE_LINES, MAY_BE_WORDING, {"{3 5|2 4}", "Enter 3 numbers: {3|2}"}},
    {"short lists", SAY_ALL_VALUES, WANTS_LIST | GIVES_LIST, {"{3|4}", "{3 5|4}"}},
    {"anything else", QUOTE_LINES, OTHERWISE, {"{3|4}", "{3|4} at 0x7{1|2}"}},
};

/* A word, a number or a mark by itself, and not a piece of a picture or of "a3b2". */
static bool stands_alone(const Values *values, const Token *token) {
    const Token *after = token_after(token);
    if (token_touches_word(token) || (values_include(values, token_before(token)) && !token->spaces))
        return false;
    return !values_include(values, after) || after->spaces;
}

/* Words from several sentences, or the digits of 0x7f00, would read in a row as something nobody printed. */
static bool reads_as_list(const Values *values) {
    EACH_VALUE (value, values)
        if (token_touches_word(value->token) || (token_is_word(value->token) && values->list.count > 1))
            return false;
    return !values_count_marks(values);
}

/* A number cannot have been taken for wording, if the wording has none. */
static bool is_surely_missing(const Value *value, const Values *actual) {
    EACH_TOKEN (token, actual->tokens)
        if (token_is_number(token) && !values_include(actual, token))
            return false;
    return token_is_number(value->token);
}

/* Whether the expected wording has them all, in their order. A value within a line is left to the quote of that
 * line, since the program's may be a space. */
static bool is_wording_of(const Tokens *tokens, const Values *expected) {
    if (!expected->list.count || !expected->list.items->token->starts_line)
        return false;
    size_t found = 0;
    EACH_TOKEN (token, expected->tokens)
        found +=
            found < tokens->count && tokens->items[found].key == token->key && !values_include(expected, token);
    return found == tokens->count;
}

Cues difference_cues(const Values *expected, const Values *actual) {
    const size_t wanted = expected->list.count, given = actual->list.count;
    const size_t same = values_common_start(expected, actual);
    const Tokens *tokens = &actual->tokens;
    Cues cues = cue_if(!wanted || same == MAX(wanted, given), NONE_DIFFERS) | cue_if(!given, NONE_GIVEN);
    cues |= cue_if(tokens_first_of_kind(tokens, TOKEN_STRAY), STRAY_BYTE);
    cues |=
        cue_if(tokens->count && (tokens->items[tokens->count - 1].ends_label || is_wording_of(tokens, expected)),
               ONLY_PROMPTS);
    cues |= cue_if(reads_as_list(expected), WANTS_LIST);
    cues |= cue_if(reads_as_list(actual) && MAX(wanted, given) <= MAX_SHOWN_VALUES, GIVES_LIST);
    cues |= cue_if(given < wanted && !is_surely_missing(&expected->list.items[same], actual), MAY_BE_WORDING);
    if (same == MIN(wanted, given))
        return cues;
    const Value *right = &expected->list.items[same], *got = &actual->list.items[same];
    cues |= cue_if(value_equals(expected, right, got), LAYOUT_ONLY);
    cues |= cue_if(right->token->kind != got->token->kind, OTHER_KIND);
    if (same + 1 < MIN(wanted, given) && token_is_word(right->token) && token_after(right->token) == right[1].token)
        cues |= cue_if(!value_matches(expected, right + 1, got + 1), OTHER_PHRASE);
    const bool both_alone = stands_alone(expected, right->token) && stands_alone(actual, got->token);
    return cues | cue_if(wanted == given && both_alone, ONE_FOR_ONE);
}

static bool only_marks_between(const Token *first, const Token *last) {
    const Token *token = token_after(first);
    while (token != last && token_is_mark(token))
        token = token_after(token);
    return token == last;
}

/* With the marks between them, as far as they fit a message. */
static const char *shown_values(Arena *arena, const Value *values, size_t count) {
    Buffer list = {0};
    for (size_t i = 0; i < MIN(count, MAX_SHOWN_VALUES); i++) {
        const Token *token = values[i].token, *previous = i ? values[i - 1].token : NULL;
        if (previous && only_marks_between(previous, token)) {
            buffer_append(&list, text_from(tokens_span(previous, token), previous->text.length));
        } else {
            buffer_put(&list, previous ? " " : "");
            buffer_append(&list, token->text);
        }
    }
    buffer_put(&list, count > MAX_SHOWN_VALUES ? " …" : "");
    const char *shown = text_shown(arena, buffer_text(&list), SHOW_ONE_LINE, MAX_SHOWN_BYTES);
    buffer_release(&list);
    return shown;
}

static const char *place_of(Arena *arena, const Values *expected, size_t index) {
    const Text label = expected->list.items[index].label;
    size_t namesakes = 0;
    EACH_VALUE (value, expected)
        namesakes += text_equal(value->label, label);
    if (label.length && namesakes == 1)
        return arena_printf(arena, "%s: ", text_shown(arena, label, SHOW_ONE_LINE, MAX_SHOWN_BYTES));
    return expected->list.count > 1 ? arena_printf(arena, "value %zu: ", index + 1) : "";
}

const char *values_difference(Arena *arena, const Values *expected, const Values *actual) {
    const Ruling ruling = rule_for(difference_rules, difference_cues(expected, actual))->ruling;
    if (ruling == QUOTE_LINES)
        return NULL;
    const bool one = ruling == SAY_ONE_VALUE;
    const size_t first = one ? values_common_start(expected, actual) : 0;
    const size_t wanted = one ? 1 : expected->list.count, given = one ? 1 : actual->list.count;
    return arena_printf(arena, "%sexpected %s, got %s", wanted == 1 ? place_of(arena, expected, first) : "",
                        shown_values(arena, expected->list.items + first, wanted),
                        ruling == SAY_NO_ANSWER ? "no answer"
                                                : shown_values(arena, actual->list.items + first, given));
}
