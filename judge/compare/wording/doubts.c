/* Decides whether the wording around a right value leaves it right.
 *
 * Each word and mark in the clause of a value goes down the table of rules, until one clears it or doubts it. What
 * is known to change a number is always a doubt. Beyond that, it depends on whose sentence it is. An output follows
 * the golden's if it keeps one of its words, or has a word in place of each. Any other word there is a doubt,
 * unless it is known to be harmless. For the golden "Ann wins with 3":
 *
 *     Ann won with a total of 3    follows it; "won" is a synonym, and "a total of" is neutral
 *     Ann cheats with 3            follows it, and nothing clears "cheats"
 *     Score: 3                     is the program's own sentence
 *     Score: under 3               is too, but "under" is a bound */
#include "judge/compare/wording/doubts.h"

#include "judge/compare/wording/respelling.h"
#include "judge/compare/wording/rivals.h"
#include "judge/compare/wording/surroundings.h"
#include "judge/compare/wording/vocabulary.h"
#include "judge/compare/wording/wording.h"
#include "judge/support/text.h"

#include <sys/param.h>

#define DASHES " - − – — ‐ ‑ － "
#define PREPOSITIONS " to by from with for at in "

/* One value of an output, beside the golden's. */
typedef struct {
    Surroundings own, golden;
    TokenRange golden_before, golden_after; /* the neighbours' words, where the output runs into theirs */
    TokenRange golden_prompt;
    bool follows_golden;
    bool is_labelled; /* the lead is known to be no prompt */
} Pairing;

typedef bool (*Likeness)(const Token *word, const Token *golden);

static bool is_same(const Token *word, const Token *golden) {
    return word->key == golden->key;
}

static bool is_synonym(const Token *word, const Token *golden) {
    return meanings_of(word) & meanings_of(golden);
}

static bool is_telling_word(const Token *token) {
    return token && token->kind == TOKEN_WORD && !word_is_empty(token);
}

static bool is_kept(const Token *word, const Token *golden) {
    return is_telling_word(golden) && (is_same(word, golden) || word_respells(word, golden));
}

static bool range_has(TokenRange range, const Token *word, Likeness alike) {
    EACH_IN_RANGE(token, range)
    if (!token_is_mark(token) && token->kind == word->kind && alike(word, token))
        return true;
    return false;
}

static bool clause_has(const Surroundings *clause, const Token *word, Likeness alike) {
    return range_has(clause->lead, word, alike) || range_has(clause->tail, word, alike);
}

static bool golden_has(const Pairing *pairing, const Token *word, Likeness alike) {
    const TokenRange neighbours = word < pairing->own.value ? pairing->golden_before : pairing->golden_after;
    return clause_has(&pairing->golden, word, alike) || range_has(neighbours, word, alike) ||
           range_has(pairing->golden_prompt, word, alike);
}

/* A currency with the point of "Rs.", a quote or a bracket: what is read past in "-USD 2" and "2) million". */
static bool wraps_value(const Token *token) {
    const bool abbreviates = token_is_among(token, " . ") && token_before(token) && token_is_currency(token - 1);
    return token->kind == TOKEN_STRAY || token_is_currency(token) || abbreviates ||
           token_is_among(token, " ( ) [ ] \" ' ");
}

static const Token *nearest_before(const Surroundings *clause) {
    for (const Token *token = clause->lead.end; token != clause->lead.first;)
        if (!wraps_value(--token))
            return token;
    return NULL;
}

static const Token *nearest_after(const Surroundings *clause) {
    EACH_IN_RANGE(token, clause->tail)
    if (!wraps_value(token) && !token_is_among(token, " , "))
        return token;
    return NULL;
}

static bool leads_number(const Pairing *pairing, const Token *token) {
    return pairing->own.value->kind == TOKEN_NUMBER && token == nearest_before(&pairing->own);
}

static bool trails_number(const Pairing *pairing, const Token *token) {
    return pairing->own.value->kind == TOKEN_NUMBER && token == nearest_after(&pairing->own);
}

/* Whether it touches one of these marks on its left. */
static bool is_glued_to(const Token *token, const char *marks) {
    return token_before(token) && !token->spaces && token_is_among(token - 1, marks);
}

static bool is_among(const Token *token, const char *words) {
    return token && token_is_among(token, words);
}

/* The rules, in the order of their table. */

static bool is_swapped(const Pairing *pairing, const Token *token) {
    const TokenRange own = pairing->own.lead, golden = pairing->golden.lead;
    if (token >= own.end || own.end - own.first != golden.end - golden.first)
        return false;
    const Token *replaced = golden.first + (token - own.first);
    return !is_same(token, replaced) && !word_is_neutral(token) && !word_is_neutral(replaced) &&
           range_has(golden, token, is_same) && range_has(own, replaced, is_same);
}

static bool is_goldens_own(const Pairing *pairing, const Token *token) {
    if (!token_is_mark(token))
        return golden_has(pairing, token, is_same);
    const Token *twin =
        token < pairing->own.value ? nearest_before(&pairing->golden) : nearest_after(&pairing->golden);
    return twin && is_same(token, twin);
}

static bool is_decoration(const Pairing *pairing, const Token *token) {
    const Token *value = pairing->own.value, *before = token_before(token), *after = token_after(token);
    const bool is_in_run =
        (before && !token->spaces && is_same(token, before)) || (after && !after->spaces && is_same(token, after));
    if (token_is_among(token, " < "))
        return is_among(token_after(value), " > ");
    return token_is_mark(token) && (is_in_run || token_is_arrowhead(token));
}

static bool is_estimate(const Pairing *pairing, const Token *token) {
    return leads_number(pairing, token) && token_is_among(token, " ~ ≈ about around roughly approx approximately ");
}

static bool calls_decimal_rounded(const Pairing *pairing, const Token *token) {
    const Text value = pairing->own.value->text;
    return is_estimate(pairing, token) && memchr(value.data, '.', value.length);
}

/* The dash of "Fee - 2" only separates. */
static bool is_sign(const Pairing *pairing, const Token *token) {
    const Token *before = token_before(token);
    if (trails_number(pairing, token))
        return token_is_among(token, DASHES) && !token->spaces && token->ends_line;
    if (!leads_number(pairing, token) || !token_is_among(token, DASHES))
        return leads_number(pairing, token) && token_is_among(token, " ± minus negative ");
    return !before || token_is_mark(before) || token_is_among(before, " is are was equals ");
}

/* A > closes a prompt, unless it comes after a label. */
static bool is_bound(const Pairing *pairing, const Token *token) {
    if (trails_number(pairing, token))
        return token_is_among(token, " or ") || (token_is_among(token, " + ") && !token->spaces);
    if (!leads_number(pairing, token))
        return false;
    if (token_is_among(token, " > "))
        return pairing->follows_golden || pairing->is_labelled;
    return token_is_among(token, " < ≤ ≥ ≠ ＜ than over under above below exceeds within almost nearly ") ||
           (token_is_among(token, " = ") && is_glued_to(token, " < > ! ~ ")) ||
           (token_is_among(token, " least most ") && is_among(token_before(token), " at ")) ||
           (token_is_among(token, " to ") && is_among(token_before(token), " up "));
}

static bool is_scale(const Pairing *pairing, const Token *token) {
    if (leads_number(pairing, token))
        return token_is_among(token, " √ ") ||
               (token_is_among(token, " of ") && is_among(token_before(token), " half "));
    return trails_number(pairing, token) &&
           token_is_among(token,
                          " hundred hundreds thousand thousands million millions billion billions trillion lakh "
                          "lakhs crore crores dozen tenths hundredths thousandths k bn squared cubed ² ³ ½ ¼ ¾ ‰ ");
}

static bool is_denial(const Pairing *pairing, const Token *token) {
    (void)pairing;
    return token_is_among(token, " not never cannot ") || text_ends_with(token->text, "n't");
}

static bool is_in_own_sentence(const Pairing *pairing, const Token *token) {
    (void)token;
    return !pairing->follows_golden;
}

static bool is_percent(const Pairing *pairing, const Token *token) {
    EACH_IN_RANGE(word, pairing->golden.lead)
    if (token_is_among(word, " % percent percentage rate score "))
        return false;
    return trails_number(pairing, token) && token_is_among(token, " % ");
}

/* Unicode has many more ways to write a minus, a bound or a power. */
static bool is_unknown_symbol(const Pairing *pairing, const Token *token) {
    const bool touches = leads_number(pairing, token) || (trails_number(pairing, token) && !token->spaces);
    return touches && token->kind == TOKEN_SYMBOL && token->text.length > 1 &&
           !token_is_among(token, DASHES "° → ⇒ • │ “ ” ’ … 。 ， ");
}

static bool is_mark(const Pairing *pairing, const Token *token) {
    (void)pairing;
    return token_is_mark(token);
}

static bool is_other_preposition(const Pairing *pairing, const Token *token) {
    return leads_number(pairing, token) && token_is_among(token, PREPOSITIONS) &&
           is_among(nearest_before(&pairing->golden), PREPOSITIONS);
}

static bool is_respelled(const Pairing *pairing, const Token *token) {
    return golden_has(pairing, token, word_respells);
}

static bool means_the_same(const Pairing *pairing, const Token *token) {
    return golden_has(pairing, token, is_synonym);
}

static bool is_neutral(const Pairing *pairing, const Token *token) {
    (void)pairing;
    return word_is_neutral(token);
}

/* A number in a lead is no value. It repeats the input, as in "for 3 cars", or counts labels, as in "Test 3:". */
static bool goes_with_echo(const Pairing *pairing, const Token *token) {
    if (token > pairing->own.value)
        return false;
    const bool follows_echo = token > pairing->own.lead.first && token[-1].kind == TOKEN_NUMBER;
    const bool names_counter = token + 1 < pairing->own.value && token_may_count_labels(token + 1);
    return token->kind == TOKEN_NUMBER || follows_echo || names_counter;
}

static bool is_anything(const Pairing *pairing, const Token *token) {
    (void)pairing, (void)token;
    return true;
}

enum { CLEARS = false, DOUBTS = true };

static const struct {
    WordingRule rule;
    bool (*applies)(const Pairing *pairing, const Token *token);
} rules[] = {
    {{"swapped", DOUBTS, "Ann beats Bob by 2", "Bob beats Ann by 2"}, is_swapped},
    {{"golden's own", CLEARS, "Fee: 2 million", "2 million"}, is_goldens_own},
    {{"decoration", CLEARS, "Fee: 2", "Fee --> 2"}, is_decoration},
    {{"rounded", CLEARS, "Root: 1.41", "Root: about 1.41"}, calls_decimal_rounded},
    {{"estimate", DOUBTS, "2", "about 2"}, is_estimate},
    {{"sign", DOUBTS, "Fee: 2", "Fee: - $2"}, is_sign},
    {{"bound", DOUBTS, "Fee: 2", "Fee: <2"}, is_bound},
    {{"scale", DOUBTS, "2", "2 million"}, is_scale},
    {{"denial", DOUBTS, "2", "Not the fee: 2"}, is_denial},
    {{"own sentence", CLEARS, "Fee: 2", "Parking comes to 2"}, is_in_own_sentence},
    {{"percent", DOUBTS, "Fee: 2", "Fee: 2%"}, is_percent},
    {{"unknown symbol", DOUBTS, "Fee: 2", "Fee: ⩽2"}, is_unknown_symbol},
    {{"mark", CLEARS, "Fee: 2", "Fee = $2"}, is_mark},
    {{"other preposition", DOUBTS, "Raised by 2", "Raised to 2"}, is_other_preposition},
    {{"respelled", CLEARS, "Temperature: 2", "Temp: 2"}, is_respelled},
    {{"synonym", CLEARS, "Fee: 2", "You owe 2"}, means_the_same},
    {{"neutral", CLEARS, "Fee: 2", "The total fee is 2 dollars"}, is_neutral},
    {{"echo", CLEARS, "Fee: 2", "Fee for 1 car: 2"}, goes_with_echo},
    {{"changed or added", DOUBTS, "Ann wins with 2", "Ann cheats with 2"}, is_anything},
};

const WordingRule *doubt_rule_at(size_t index) {
    return index < COUNT_OF(rules) ? &rules[index].rule : NULL;
}

static const WordingRule *rule_for(const Pairing *pairing, const Token *token) {
    size_t row = 0;
    while (!rules[row].applies(pairing, token))
        row++;
    return &rules[row].rule;
}

/* The first token that keeps a word of the golden's clause, or the end of the range. */
static const Token *first_kept(TokenRange range, const Surroundings *golden) {
    while (range.first != range.end && !clause_has(golden, range.first, is_kept))
        range.first++;
    return range.first;
}

/* A lead without the prompt in it. One that runs straight into the answer ends at the first of the golden's words.
 */
static TokenRange without_prompt(TokenRange lead, const Surroundings *golden) {
    if (!lead.end || !range_asks(lead))
        return lead;
    const Token *last = lead.end - 1, *kept = first_kept(lead, golden);
    const bool is_closed = last->ends_label && range_asks((TokenRange){lead.first, last});
    return (TokenRange){is_closed || token_is_among(last, " ? ") ? last : MIN(kept, last), lead.end};
}

static bool keeps_a_word(TokenRange range, const Surroundings *other) {
    return first_kept(range, other) != range.end;
}

/* "Fee: only 2" has the label of "Fee: 2" further off. In "Minutes: Fee: 2", what is further off is a prompt. */
static void reach_outer_label(Surroundings *clause, const Surroundings *other) {
    const TokenRange outer = clause->outer_label;
    if (outer.end == clause->lead.first && !range_asks(outer) && keeps_a_word(outer, other) &&
        !keeps_a_word(clause->lead, other))
        clause->lead.first = outer.first;
}

static size_t count_telling_words(TokenRange range) {
    size_t count = 0;
    EACH_IN_RANGE(token, range)
    count += is_telling_word(token);
    return count;
}

static bool follows(const Surroundings *own, const Surroundings *golden) {
    const size_t wanted = count_telling_words(golden->lead) + count_telling_words(golden->tail);
    const bool keeps_one = keeps_a_word(own->lead, golden) || keeps_a_word(own->tail, golden);
    const bool replaces_each = wanted && wanted == count_telling_words(own->lead) + count_telling_words(own->tail);
    const bool replaces_unit = is_telling_word(nearest_after(golden)) && is_telling_word(nearest_after(own));
    return keeps_one || replaces_each || replaces_unit;
}

static Surroundings clause_at(const Values *values, size_t index) {
    return index < values->list.count ? surroundings_of(values, values->list.items[index].token)
                                      : (Surroundings){0};
}

static Pairing pairing_at(const Values *expected, const Values *actual, size_t index) {
    Pairing pairing = {.own = clause_at(actual, index), .golden = clause_at(expected, index)};
    Surroundings *own = &pairing.own, *golden = &pairing.golden;
    if (index && own->lead.first == actual->list.items[index - 1].token + 1)
        pairing.golden_before = clause_at(expected, index - 1).tail;
    if (index + 1 < actual->list.count && own->tail.end == actual->list.items[index + 1].token)
        pairing.golden_after = clause_at(expected, index + 1).lead;
    const Token *start = golden->lead.first;
    golden->lead = without_prompt(golden->lead, &(Surroundings){0});
    pairing.golden_prompt = (TokenRange){start, golden->lead.first};
    own->lead = without_prompt(own->lead, golden);
    reach_outer_label(own, golden);
    reach_outer_label(golden, own);
    pairing.follows_golden = follows(own, golden);
    return pairing;
}

const WordingRule *doubt_rule_for(const Values *expected, const Values *actual, size_t index, const Token *token) {
    const Pairing pairing = pairing_at(expected, actual, index);
    return rule_for(&pairing, token);
}

static Doubt doubt_in(const Pairing *pairing) {
    EACH_IN_RANGE(token, ((TokenRange){pairing->own.lead.first, pairing->own.tail.end})) {
        const WordingRule *rule = token == pairing->own.value ? NULL : rule_for(pairing, token);
        if (rule && rule->doubts)
            return (Doubt){.rule = rule->name, .token = token};
    }
    return (Doubt){0};
}

/* "Fee: 2" for "Fee: 2 million": the rules, with the golden in the output's place. */
static Doubt doubt_about_omission(const Pairing *pairing) {
    const Doubt doubt =
        pairing->follows_golden ? doubt_in(&(Pairing){.own = pairing->golden, .golden = pairing->own}) : (Doubt){0};
    const bool counts = doubt.rule && doubt.token->kind == TOKEN_WORD;
    return counts ? (Doubt){doubt.rule, doubt.token, .is_left_out = true} : (Doubt){0};
}

Doubt doubt_about(const Values *expected, const Values *actual) {
    for (size_t i = 0; i < actual->list.count; i++) {
        const Pairing pairing = pairing_at(expected, actual, i);
        Doubt doubt = doubt_in(&pairing);
        if (!doubt.rule)
            doubt = doubt_about_omission(&pairing);
        if (doubt.rule)
            return doubt;
    }
    const Token *rival = rival_word(expected, actual);
    return rival ? (Doubt){.rule = "rival", .token = rival} : (Doubt){0};
}

bool values_are_right(const Values *expected, const Values *actual) {
    return values_agree(expected, actual) && !doubt_about(expected, actual).rule;
}

Values doubt_read_line(Arena *arena, Text line) {
    Values values = {.readable = true, .tokens = tokens_of(arena, line)};
    values.is_value = ARENA_NEW(arena, bool, values.tokens.count);
    for (size_t i = 0; i < values.tokens.count; i++)
        values.is_value[i] = values.tokens.items[i].kind == TOKEN_NUMBER;
    return values;
}

/* "4.140,00" is two tokens, and the token "-$5" starts before an amount that was read as 5. */
Doubt doubt_about_amount(const Values *line, Text amount) {
    EACH_IN_RANGE(token, ((TokenRange){line->tokens.items, line->tokens.items + line->tokens.count})) {
        const Text text = token->text;
        if (text.data >= amount.data + amount.length)
            break;
        if (text.data + text.length <= amount.data || !values_include(line, token))
            continue;
        Numeral number;
        if (text.data < amount.data && token_numeral(token, &number) && number.negative)
            return (Doubt){.rule = "sign", .token = token};
        const Doubt doubt = doubt_in(&(Pairing){.own = surroundings_of(line, token), .is_labelled = true});
        if (doubt.rule)
            return doubt;
    }
    return (Doubt){0};
}

const char *doubt_message(Arena *arena, Doubt doubt) {
    return arena_printf(arena, "%s%s may change what a value means", doubt.is_left_out ? "leaving out " : "",
                        text_quoted(arena, doubt.token->text));
}
