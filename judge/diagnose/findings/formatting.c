/* Compares two outputs with some aspects of their form left out, to find the fewest in which they differ.
 * "fee:4" is "Fee: 4" once all four are left out. Each is then taken back if the two stay alike with it, which
 * leaves letter case and spacing. */
#include "judge/diagnose/findings/formatting.h"

#include "judge/compare/wording/census.h"
#include "judge/support/character.h"
#include "judge/support/text.h"

typedef enum { STRAY_BYTES = 1, LETTER_CASE = 2, PUNCTUATION = 4, SPACING = 8, ALL_ASPECTS = 15 } Aspect;

static const struct {
    Aspect aspect;
    FindingKind kind;
    const char *alone, *among_others;
} aspects[] = {
    {STRAY_BYTES, FINDING_STRAY_BYTES, "Your output differs only in stray bytes that are not text",
     "Your output holds stray bytes that are not text"},
    {LETTER_CASE, FINDING_LETTER_CASE, "Your output differs only in letter case",
     "Your output has a letter in the wrong case"},
    {PUNCTUATION, FINDING_PUNCTUATION, "Your output differs only in punctuation",
     "Your output is not punctuated as expected"},
    {SPACING, FINDING_SPACING, "Your output differs only in spaces and line breaks",
     "Your output is not spaced as expected"},
};

/* A number's sign and point are inside its token, and so are never taken for punctuation. */
static bool is_ignored(const Token *token, unsigned ignored) {
    if (token->kind == TOKEN_STRAY)
        return ignored & STRAY_BYTES;
    const bool punctuation = token->kind == TOKEN_PUNCTUATION || token_is_among(token, " ( ) [ ] ");
    return punctuation && (ignored & PUNCTUATION);
}

static uint64_t hash_characters(uint64_t hash, Text text, bool folded) {
    while (text.length) {
        const Character next = character_first(text);
        for (size_t i = 0; i < (folded ? 1 : next.length); i++)
            hash = key_pair(hash, folded ? next.lower : (uint8_t)text.data[i]);
        text = text_from(text, next.length);
    }
    return hash;
}

static uint64_t hash_gap(uint64_t hash, Text gap, CompareMode mode) {
    if (mode == COMPARE_TOKENS)
        return gap.length ? key_pair(hash, ' ') : hash;
    const char *last_break = memrchr(gap.data, '\n', gap.length);
    for (const char *byte = gap.data; byte < gap.data + gap.length; byte++)
        if (mode == COMPARE_EXACT || *byte == '\n' || !last_break || byte > last_break)
            hash = key_pair(hash, (uint8_t)*byte);
    return hash;
}

/* A hash of what the comparison sees of a text once some aspects are left out. */
static uint64_t hash_without(Text text, const Tokens *tokens, Comparison comparison, unsigned ignored) {
    const CompareMode mode = comparison.minds_spacing ? COMPARE_EXACT : comparison.mode;
    const bool folded = (ignored & LETTER_CASE) || (comparison.mode == COMPARE_TOKENS && !comparison.minds_case);
    const bool spaced = !(ignored & SPACING);
    Buffer gap = {0};
    uint64_t hash = 0;
    const char *done = text_without_bom(text).data;
    EACH_TOKEN (token, *tokens) {
        buffer_append(&gap, (Text){done, (size_t)(token->text.data - done)});
        done = token->text.data + token->text.length;
        if (is_ignored(token, ignored))
            continue;
        if (spaced && (hash || mode != COMPARE_TOKENS))
            hash = hash_gap(hash, buffer_text(&gap), mode);
        buffer_truncate(&gap, 0);
        hash = hash_characters(hash, token->text, folded);
    }
    buffer_append(&gap, text_from(text, (size_t)(done - text.data)));
    if (spaced && mode == COMPARE_EXACT)
        hash = hash_gap(hash, buffer_text(&gap), mode);
    buffer_release(&gap);
    return hash;
}

static bool are_alike(const OutputPair *it, unsigned ignored) {
    return hash_without(it->run->expected, &it->expected.tokens, it->comparison, ignored) ==
           hash_without(it->run->output, &it->actual.tokens, it->comparison, ignored);
}

/* Where lines break, counted in the bytes that are not space. */
static Census line_breaks_of(Arena *arena, const Tokens *tokens) {
    Census breaks = {.arena = arena};
    size_t bytes = 0;
    EACH_TOKEN (token, *tokens) {
        if (bytes && token->starts_line)
            census_count(&breaks, bytes, 0);
        bytes += token->text.length;
    }
    return breaks;
}

/* A frame of 4 by 5 has as many stars as one of 5 by 4. Its lines are not joined or split, but cut elsewhere. */
static bool is_another_shape(const OutputPair *it) {
    const Census expected = line_breaks_of(it->arena, &it->expected.tokens);
    const Census actual = line_breaks_of(it->arena, &it->actual.tokens);
    size_t shared = 0;
    EACH_LISTED (KeyCount, line_break, expected.slots)
        shared += census_holds(&actual, line_break->key);
    return !it->right_values && shared < expected.count && shared < actual.count;
}

bool notice_formatting(const OutputPair *it) {
    const bool marks_are_the_answer =
        it->expected.list.count && values_count_marks(&it->expected) == it->expected.list.count;
    unsigned differing = marks_are_the_answer ? ALL_ASPECTS & ~PUNCTUATION : ALL_ASPECTS;
    if (tokens_first_of_kind(&it->expected.tokens, TOKEN_STRAY))
        differing &= ~(unsigned)STRAY_BYTES;
    if (!are_alike(it, differing))
        return false;
    for (size_t i = 0; i < COUNT_OF(aspects); i++)
        if (are_alike(it, differing & ~aspects[i].aspect))
            differing &= ~aspects[i].aspect;
    if (differing == SPACING && is_another_shape(it))
        return false;
    const char *detail = quote_first_difference(it);
    for (size_t i = 0; i < COUNT_OF(aspects); i++) {
        const unsigned aspect = aspects[i].aspect;
        const bool is_last = differing < 2 * aspect; /* which has the one quote */
        if (differing == aspect)
            pair_shows(it, aspects[i].kind, SHOWN_BY_ONE, aspects[i].alone, detail);
        else if (differing & aspect)
            pair_shows(it, aspects[i].kind, aspect == STRAY_BYTES ? SHOWN_BY_ONE : SHOWN_OUTRIGHT,
                       aspects[i].among_others, is_last ? detail : NULL);
    }
    return true;
}

void notice_stray_bytes(const OutputPair *it) {
    const Token *stray = tokens_first_of_kind(&it->actual.tokens, TOKEN_STRAY);
    if (stray && !tokens_first_of_kind(&it->expected.tokens, TOKEN_STRAY))
        pair_shows(it, FINDING_STRAY_BYTES, SHOWN_BY_ONE, aspects[0].among_others,
                   remark_quote(it->arena, stray->text));
}
