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

#include "judge/compare/wording/clause.h"
#include "judge/compare/wording/rivals.h"
#include "judge/compare/wording/vocabulary.h"
#include "judge/support/text.h"

#include <sys/param.h>

#define DASHES " - − – — ‐ ‑ － "
#define PREPOSITIONS " to by from with for at in "
#define SCALES                                                                                                     \
    " hundred hundreds thousand thousands million millions billion billions trillion lakh lakhs crore crores "     \
    "dozen tenths hundredths thousandths k bn squared cubed ² ³ ½ ¼ ¾ ‰ "

typedef enum {
    SWAPPED = 1 << 0,      /* it has changed places with another word of the golden's lead */
    GOLDEN_HAS = 1 << 1,   /* the golden has the word beside this value, or the mark in this place */
    RESPELLED = 1 << 2,    /* it has the word in another spelling */
    SYNONYM = 1 << 3,      /* or one that means the same */
    OWN_SENTENCE = 1 << 4, /* the output does not follow the golden's */
    MARK = 1 << 5,         /* it is neither a word nor a number */
    DECORATION = 1 << 6,   /* it is part of an arrow, of a run of one mark, or of <2> */
    DENIAL = 1 << 7,       /* such as "not" */
    NEUTRAL = 1 << 8,      /* such as "total" */
    WITH_ECHO = 1 << 9,    /* it belongs to a number in the lead */
    DECIMAL = 1 << 10,     /* the value has a point */
    /* It is the nearest token to a number. */
    ESTIMATE = 1 << 11,
    SIGN = 1 << 12,
    BOUND = 1 << 13,
    SCALE = 1 << 14,
    PERCENT = 1 << 15,        /* where the golden speaks of no rate */
    UNKNOWN_SYMBOL = 1 << 16, /* beyond ASCII */
    PREPOSITION = 1 << 17,    /* where the golden has one too */
} DoubtCue;

const WordingRule doubt_rules[] = {
    {"swapped", DOUBTS, SWAPPED, {"Ann beats Bob by {4|1}", "[Bob] beats Ann by {4|1}"}},
    {"golden's own", CLEARS, GOLDEN_HAS, {"Fee: {4|1} million", "{4|1} [million]"}},
    {"decoration", CLEARS, DECORATION, {"Fee: {4|1}", "Fee --[>] {4|1}"}},
    {"rounded", CLEARS, ESTIMATE | DECIMAL, {"Root: {1.41|1.73}", "Root: [about] {1.41|1.73}"}},
    {"estimate", DOUBTS, ESTIMATE, {"{4|1}", "[about] {4|1}"}},
    {"sign", DOUBTS, SIGN, {"Fee: {4|1}", "Fee: [-] ${4|1}"}},
    {"bound", DOUBTS, BOUND, {"Fee: {4|1}", "Fee: [<]{4|1}"}},
    {"scale", DOUBTS, SCALE, {"{4|1}", "{4|1} [million]"}},
    {"denial", DOUBTS, DENIAL, {"{4|1}", "[Not] the fee: {4|1}"}},
    {"own sentence", CLEARS, OWN_SENTENCE, {"Fee: {4|1}", "[Parking] comes to {4|1}"}},
    {"percent", DOUBTS, PERCENT, {"Fee: {4|1}", "Fee: {4|1}[%]"}},
    {"unknown symbol", DOUBTS, UNKNOWN_SYMBOL, {"Fee: {4|1}", "Fee: [⩽]{4|1}"}},
    {"mark", CLEARS, MARK, {"Fee: {4|1}", "Fee [=] ${4|1}"}},
    {"other preposition", DOUBTS, PREPOSITION, {"Raised by {4|1}", "Raised [to] {4|1}"}},
    {"respelled", CLEARS, RESPELLED, {"Temperature: {4|1}", "[Temp]: {4|1}"}},
    {"synonym", CLEARS, SYNONYM, {"Fee: {4|1}", "You [owe] {4|1}"}},
    {"neutral", CLEARS, NEUTRAL, {"Fee: {4|1}", "The [total] fee is {4|1} dollars"}},
    {"echo", CLEARS, WITH_ECHO, {"Fee: {4|6}", "Fee for {2|3} [cars]: {4|6}", "{2|3}"}},
    {"changed or added", DOUBTS, OTHERWISE, {"Ann wins with {4|1}", "Ann [cheats] with {4|1}"}},
};

/* One value of an output, beside the golden's. */
typedef struct {
    Clause own, golden;
    TokenRange golden_before, golden_after; /* the neighbours' words, where the output runs into theirs */
    TokenRange golden_prompt;
    bool follows_golden;
    bool is_labelled; /* the lead is known to be no prompt */
} ValuePair;

typedef bool (*Likeness)(const Token *word, const Token *golden);

static bool is_same(const Token *word, const Token *golden) {
    return word->key == golden->key;
}

static bool is_synonym(const Token *word, const Token *golden) {
    return meanings_of(word) & meanings_of(golden);
}

static bool is_content_word(const Token *token) {
    return token_is_word(token) && !word_is_empty(token);
}

static bool is_kept(const Token *word, const Token *golden) {
    return is_content_word(golden) && (is_same(word, golden) || word_respells(word, golden));
}

static bool range_has(TokenRange range, const Token *word, Likeness alike) {
    EACH_IN_RANGE (token, range)
        if (!token_is_mark(token) && token->kind == word->kind && alike(word, token))
            return true;
    return false;
}

static bool clause_has(const Clause *clause, const Token *word, Likeness alike) {
    return range_has(clause->lead, word, alike) || range_has(clause->tail, word, alike);
}

static bool golden_has(const ValuePair *pair, const Token *word, Likeness alike) {
    const TokenRange neighbours = word < pair->own.value ? pair->golden_before : pair->golden_after;
    return clause_has(&pair->golden, word, alike) || range_has(neighbours, word, alike) ||
           range_has(pair->golden_prompt, word, alike);
}

/* A currency with the point of "Rs.", a quote or a bracket: what is read past in "-USD 2" and "2) million". */
static bool wraps_value(const Token *token) {
    const bool abbreviates = token_is_among(token, " . ") && !token->starts_line && token_is_currency(token - 1);
    return token->kind == TOKEN_STRAY || token_is_currency(token) || abbreviates ||
           token_is_among(token, " ( ) [ ] \" ' ");
}

static const Token *nearest_before(const Clause *clause) {
    for (const Token *token = clause->lead.end; token != clause->lead.first;)
        if (!wraps_value(--token))
            return token;
    return NULL;
}

static const Token *nearest_after(const Clause *clause) {
    EACH_IN_RANGE (token, clause->tail)
        if (!wraps_value(token) && !token_is_among(token, " , "))
            return token;
    return NULL;
}

static bool leads_number(const ValuePair *pair, const Token *token) {
    return token_is_number(pair->own.value) && token == nearest_before(&pair->own);
}

static bool trails_number(const ValuePair *pair, const Token *token) {
    return token_is_number(pair->own.value) && token == nearest_after(&pair->own);
}

static bool comes_after(const char *firsts, const Token *token, const char *seconds) {
    return token_is_among(token, seconds) && token_is_among(token_before(token), firsts);
}

static bool is_swapped(const ValuePair *pair, const Token *token) {
    const TokenRange own = pair->own.lead, golden = pair->golden.lead;
    if (!golden.first || token >= own.end || own.end - own.first != golden.end - golden.first)
        return false;
    const Token *replaced = golden.first + (token - own.first);
    return !is_same(token, replaced) && !word_is_neutral(token) && !word_is_neutral(replaced) &&
           range_has(golden, token, is_same) && range_has(own, replaced, is_same);
}

static bool is_goldens_own(const ValuePair *pair, const Token *token) {
    if (!token_is_mark(token))
        return golden_has(pair, token, is_same);
    const Token *twin = token < pair->own.value ? nearest_before(&pair->golden) : nearest_after(&pair->golden);
    return twin && is_same(token, twin);
}

static bool is_decoration(const ValuePair *pair, const Token *token) {
    const Token *value = pair->own.value, *before = token_before(token), *after = token_after(token);
    const bool is_in_run =
        (before && !token->spaces && is_same(token, before)) || (after && !after->spaces && is_same(token, after));
    if (token_is_among(token, " < "))
        return token_is_among(token_after(value), " > ");
    return token_is_mark(token) && (is_in_run || token_is_arrowhead(token));
}

static Cues cues_before_number(const ValuePair *pair, const Token *token) {
    const Token *before = token_before(token);
    Cues cues = cue_if(token_is_among(token, " ~ ≈ about around roughly approx approximately "), ESTIMATE);
    /* The dash of "Fee - 2" only separates. */
    const bool may_be_minus = !before || token_is_mark(before) || token_is_among(before, " is are was equals ");
    cues |= cue_if((may_be_minus && token_is_among(token, DASHES)) || token_is_among(token, " ± minus negative "),
                   SIGN);
    cues |= cue_if(token_is_among(token, " < ≤ ≥ ≠ ＜ than over under above below exceeds within almost nearly "),
                   BOUND);
    /* A > closes a prompt, unless it comes after a label. */
    cues |= cue_if(token_is_among(token, " > ") && (pair->follows_golden || pair->is_labelled), BOUND);
    cues |= cue_if(comes_after(" < > ! ~ ", token, " = ") && !token->spaces, BOUND);
    cues |= cue_if(comes_after(" at ", token, " least most ") || comes_after(" up ", token, " to "), BOUND);
    cues |= cue_if(token_is_among(token, " √ ") || comes_after(" half ", token, " of "), SCALE);
    return cues | cue_if(token_is_among(token, PREPOSITIONS) &&
                             token_is_among(nearest_before(&pair->golden), PREPOSITIONS),
                         PREPOSITION);
}

static Cues cues_after_number(const ValuePair *pair, const Token *token) {
    bool golden_has_rate = false;
    EACH_IN_RANGE (word, pair->golden.lead)
        golden_has_rate |= token_is_among(word, " % percent percentage rate score ");
    Cues cues = cue_if(token_is_among(token, " % ") && !golden_has_rate, PERCENT);
    cues |= cue_if(token_is_among(token, DASHES) && !token->spaces && token->ends_line, SIGN);
    cues |= cue_if(token_is_among(token, " or ") || (token_is_among(token, " + ") && !token->spaces), BOUND);
    return cues | cue_if(token_is_among(token, SCALES), SCALE);
}

/* A number in a lead is no value. It repeats the input, as in "for 3 cars", or counts labels, as in "Test 3:". */
static bool goes_with_echo(const ValuePair *pair, const Token *token) {
    if (token > pair->own.value)
        return false;
    const bool follows_echo = token > pair->own.lead.first && token_is_number(token - 1);
    const bool names_counter = token + 1 < pair->own.value && token_may_count_labels(token + 1);
    return token_is_number(token) || follows_echo || names_counter;
}

static Cues cues_of(const ValuePair *pair, const Token *token) {
    Cues cues = cue_if(is_swapped(pair, token), SWAPPED) | cue_if(is_goldens_own(pair, token), GOLDEN_HAS);
    /* Most wording is the golden's own, which the table's first two rows settle. */
    if (cues)
        return cues;
    const Text value = pair->own.value->text;
    const bool leads = leads_number(pair, token), trails = trails_number(pair, token);
    cues |= cue_if(is_decoration(pair, token), DECORATION) | cue_if(token_is_mark(token), MARK);
    cues |= cue_if(token_is_among(token, " not never cannot ") || text_ends_with(token->text, "n't"), DENIAL);
    cues |= cue_if(!pair->follows_golden, OWN_SENTENCE) | cue_if(goes_with_echo(pair, token), WITH_ECHO);
    cues |= cue_if(word_is_neutral(token), NEUTRAL) | cue_if(memchr(value.data, '.', value.length), DECIMAL);
    cues |= (leads ? cues_before_number(pair, token) : 0) | (trails ? cues_after_number(pair, token) : 0);
    /* Unicode has many more ways to write a minus, a bound or a power. */
    if ((leads || (trails && !token->spaces)) && token->kind == TOKEN_SYMBOL && token->text.length > 1)
        cues |= cue_if(!token_is_among(token, DASHES "° → ⇒ • │ “ ” ’ … 。 ， "), UNKNOWN_SYMBOL);
    /* These two are slow to find, and most words are settled without them. */
    if (!(cues & OWN_SENTENCE))
        cues |= cue_if(golden_has(pair, token, word_respells), RESPELLED) |
                cue_if(golden_has(pair, token, is_synonym), SYNONYM);
    return cues;
}

/* The first token that keeps a word of the golden's clause, or the end of the range. */
static const Token *first_kept(TokenRange range, const Clause *golden) {
    while (range.first != range.end && !clause_has(golden, range.first, is_kept))
        range.first++;
    return range.first;
}

/* A prompt that runs straight into the answer ends at the first of the golden's words. */
static TokenRange without_prompt(TokenRange lead, const Clause *golden) {
    if (!lead.end || !range_asks(lead))
        return lead;
    const Token *last = lead.end - 1, *kept = first_kept(lead, golden);
    const bool is_closed = last->ends_label && range_asks((TokenRange){lead.first, last});
    return (TokenRange){is_closed || token_is_among(last, " ? ") ? last : MIN(kept, last), lead.end};
}

static bool keeps_a_word(TokenRange range, const Clause *other) {
    return first_kept(range, other) != range.end;
}

/* "Fee: only 2" has the label of "Fee: 2" further off. In "Minutes: Fee: 2", what is further off is a prompt. */
static void take_in_outer_label(Clause *clause, const Clause *other) {
    const TokenRange outer = clause->outer_label;
    if (outer.end == clause->lead.first && !range_asks(outer) && keeps_a_word(outer, other) &&
        !keeps_a_word(clause->lead, other))
        clause->lead.first = outer.first;
}

static size_t count_content_words(TokenRange range) {
    size_t count = 0;
    EACH_IN_RANGE (token, range)
        count += is_content_word(token);
    return count;
}

static bool follows(const Clause *own, const Clause *golden) {
    const size_t wanted = count_content_words(golden->lead) + count_content_words(golden->tail);
    const bool keeps_one = keeps_a_word(own->lead, golden) || keeps_a_word(own->tail, golden);
    const bool replaces_each = wanted && wanted == count_content_words(own->lead) + count_content_words(own->tail);
    const bool replaces_unit = is_content_word(nearest_after(golden)) && is_content_word(nearest_after(own));
    return keeps_one || replaces_each || replaces_unit;
}

static Clause clause_at(const Values *values, size_t index) {
    return index < values->list.count ? clause_of(values, values->list.items[index].token) : (Clause){0};
}

static ValuePair pair_at(const Values *expected, const Values *actual, size_t index) {
    ValuePair pair = {.own = clause_at(actual, index), .golden = clause_at(expected, index)};
    Clause *own = &pair.own, *golden = &pair.golden;
    if (index && own->lead.first == actual->list.items[index - 1].token + 1)
        pair.golden_before = clause_at(expected, index - 1).tail;
    if (index + 1 < actual->list.count && own->tail.end == actual->list.items[index + 1].token)
        pair.golden_after = clause_at(expected, index + 1).lead;
    const Token *start = golden->lead.first;
    golden->lead = without_prompt(golden->lead, &(Clause){0});
    pair.golden_prompt = (TokenRange){start, golden->lead.first};
    own->lead = without_prompt(own->lead, golden);
    take_in_outer_label(own, golden);
    take_in_outer_label(golden, own);
    pair.follows_golden = follows(own, golden);
    return pair;
}

Cues doubt_cues(const Values *expected, const Values *actual, size_t index, const Token *token) {
    const ValuePair pair = pair_at(expected, actual, index);
    return cues_of(&pair, token);
}

static Doubt doubt_in(const ValuePair *pair) {
    for (const Token *token = pair->own.lead.first; token && token != pair->own.tail.end; token++) {
        const WordingRule *rule = token == pair->own.value ? NULL : rule_for(doubt_rules, cues_of(pair, token));
        if (rule && rule->ruling == DOUBTS)
            return (Doubt){.rule = rule->name, .token = token};
    }
    return (Doubt){0};
}

/* "Fee: 2" for "Fee: 2 million": the rules, with the golden in the output's place. */
static Doubt doubt_about_omission(const ValuePair *pair) {
    const Doubt doubt =
        pair->follows_golden ? doubt_in(&(ValuePair){.own = pair->golden, .golden = pair->own}) : (Doubt){0};
    return token_is_word(doubt.token) ? (Doubt){doubt.rule, doubt.token, .is_left_out = true} : (Doubt){0};
}

Doubt doubt_about(const Values *expected, const Values *actual) {
    for (size_t i = 0; i < actual->list.count; i++) {
        const ValuePair pair = pair_at(expected, actual, i);
        Doubt doubt = doubt_in(&pair);
        if (!doubt.rule)
            doubt = doubt_about_omission(&pair);
        if (doubt.rule)
            return doubt;
    }
    const WordingRule *rule;
    const Token *rival = rival_word(expected, actual, &rule);
    return rival ? (Doubt){.rule = rule->name, .token = rival} : (Doubt){0};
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
    EACH_TOKEN (token, line->tokens) {
        const Text text = token->text;
        if (text.data >= amount.data + amount.length)
            break;
        if (text.data + text.length <= amount.data || !values_include(line, token))
            continue;
        Numeral number;
        if (text.data < amount.data && token_numeral(token, &number) && number.negative)
            return (Doubt){.rule = "sign", .token = token};
        const Doubt doubt = doubt_in(&(ValuePair){.own = clause_of(line, token), .is_labelled = true});
        if (doubt.rule)
            return doubt;
    }
    return (Doubt){0};
}

const char *doubt_message(Arena *arena, Doubt doubt) {
    return arena_printf(arena, "%s%s may change what a value means", doubt.is_left_out ? "leaving out " : "",
                        text_quoted(arena, doubt.token->text));
}
