/* Outputs that have the expected characters but for their looks: stray bytes, case, punctuation and spacing. */
#include "judge/diagnose/findings/findings_output.h"

#include "judge/compare/wording/census.h"
#include "judge/support/character.h"
#include "judge/support/text.h"

typedef enum { LOOK_STRAY = 1, LOOK_CASE = 2, LOOK_PUNCTUATION = 4, LOOK_SPACING = 8, ALL_LOOKS = 15 } Look;

static const struct {
    Look look;
    FindingKind kind;
    const char *alone, *among_others;
} looks[] = {
    {LOOK_STRAY, FINDING_STRAY_BYTES, "Your output differs only in stray bytes that are not text",
     "Your output holds stray bytes that are not text"},
    {LOOK_CASE, FINDING_LETTER_CASE, "Your output differs only in letter case",
     "Your output has a letter in the wrong case"},
    {LOOK_PUNCTUATION, FINDING_PUNCTUATION, "Your output differs only in punctuation",
     "Your output is not punctuated as expected"},
    {LOOK_SPACING, FINDING_SPACING, "Your output differs only in spaces and line breaks",
     "Your output is not spaced as expected"},
};

/* A number's sign and point are inside its token, and so are never taken for punctuation. */
static bool is_ignored(const Token *token, unsigned ignored) {
    if (token->kind == TOKEN_STRAY)
        return ignored & LOOK_STRAY;
    const bool punctuation = token->kind == TOKEN_PUNCTUATION || token_is_among(token, " ( ) [ ] ");
    return punctuation && (ignored & LOOK_PUNCTUATION);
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

/* A hash of what the comparison sees of a text once some looks are set aside. */
static uint64_t appearance(Text text, const Tokens *tokens, Comparison comparison, unsigned ignored) {
    const CompareMode mode = comparison.minds_spacing ? COMPARE_EXACT : comparison.mode;
    const bool folded = (ignored & LOOK_CASE) || (comparison.mode == COMPARE_TOKENS && !comparison.minds_case);
    const bool spaced = !(ignored & LOOK_SPACING);
    Buffer gap = {0};
    uint64_t hash = 0;
    const char *done = text_without_bom(text).data;
    for (size_t i = 0; i < tokens->count; i++) {
        const Token *token = &tokens->items[i];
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

static bool look_alike(const Comparing *it, unsigned ignored) {
    const Comparison comparison = it->evidence->comparison;
    return appearance(it->run->expected, &it->expected.tokens, comparison, ignored) ==
           appearance(it->run->output, &it->actual.tokens, comparison, ignored);
}

/* Where lines break, counted in the bytes that are not space. */
static Census line_breaks_of(Arena *arena, const Tokens *tokens) {
    Census breaks = {.arena = arena};
    size_t bytes = 0;
    for (size_t i = 0; i < tokens->count; i++) {
        if (i && tokens->items[i].starts_line)
            census_count(&breaks, key_pair(1, bytes), 0);
        bytes += tokens->items[i].text.length;
    }
    return breaks;
}

/* A frame of 4 by 5 has as many stars as one of 5 by 4. Its lines are not joined or split, but cut elsewhere. */
static bool is_another_shape(const Comparing *it) {
    const Census expected = line_breaks_of(it->arena, &it->expected.tokens);
    const Census actual = line_breaks_of(it->arena, &it->actual.tokens);
    size_t shared = 0;
    EACH_LISTED (KeyCount, line_break, expected.slots)
        shared += census_holds(&actual, line_break->key);
    return !it->run->right_values && shared < expected.count && shared < actual.count;
}

bool claim_looks(const Comparing *it) {
    const bool marks_are_the_answer =
        it->expected.list.count && values_count_marks(&it->expected) == it->expected.list.count;
    unsigned differing = marks_are_the_answer ? ALL_LOOKS & ~LOOK_PUNCTUATION : ALL_LOOKS;
    if (tokens_first_of_kind(&it->expected.tokens, TOKEN_STRAY))
        differing &= ~(unsigned)LOOK_STRAY;
    if (!look_alike(it, differing))
        return false;
    for (size_t i = 0; i < COUNT_OF(looks); i++)
        if (look_alike(it, differing & ~looks[i].look))
            differing &= ~looks[i].look;
    if (differing == LOOK_SPACING && is_another_shape(it))
        return false;
    const char *detail = quote_first_difference(it);
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        const char *own_detail = differing > looks[i].look * 2 ? NULL : detail;
        if (differing == looks[i].look)
            claim_once(it, looks[i].kind, looks[i].alone, detail);
        else if (differing & looks[i].look & LOOK_STRAY)
            claim_once(it, looks[i].kind, looks[i].among_others, own_detail);
        else if (differing & looks[i].look)
            claim_uncounted(it, looks[i].kind, looks[i].among_others, own_detail);
    }
    return true;
}

void claim_stray_bytes(const Comparing *it) {
    const Token *stray = tokens_first_of_kind(&it->actual.tokens, TOKEN_STRAY);
    if (stray && !tokens_first_of_kind(&it->expected.tokens, TOKEN_STRAY))
        claim_once(it, looks[0].kind, looks[0].among_others, finding_quote(it->arena, stray->text));
}
