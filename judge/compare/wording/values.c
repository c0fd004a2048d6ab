/* Lists the values of an output with their labels and places, and compares two such lists.
 *
 * Two outputs give the same answer if they have the same values in the same order, and each is called what the
 * golden calls it or by a name of the program's own. roles.c says which tokens are values. For the input "1 5 3"
 * and the golden "Min: 1, Max: 5", whose values are 1, named by "Min", and 5, named by "Max":
 *
 *     low 1, high 5                agrees: the goldens give these words no meaning
 *     Of 1 5 3: Min 1, Max 5       agrees once "1 5 3" is dropped, if the program always repeats its input so
 *     Maximum: 1, Minimum: 5       does not: "Maximum" stands for "Max", which names another value
 *     Min: 1, Max: 5, Sum: 9       does not: it has a third value
 *
 * An output that agrees may still change what a value means, as "Min: under 1" does. That is for doubts.c. */
#include "judge/compare/wording/values.h"

#include "judge/compare/wording/roles.h"
#include "judge/compare/wording/vocabulary.h"
#include "judge/support/hash.h"

/* What is longer is a sentence, and too long to name a value in a message. */
enum { MAX_LABEL_BYTES = 40 };

/* The wording that leads up to a value: back to the value, label or line end before it. NULL if there is none. */
static const Token *lead_of(const Values *values, const Token *value) {
    const Token *first = NULL;
    for (const Token *token = token_before(value); token && !values_include(values, token);
         token = token_before(token)) {
        if (first && token->ends_label)
            break;
        if (!token_is_mark(token))
            first = token;
    }
    return first;
}

static Text label_of(const Token *lead, const Token *value) {
    if (!lead || tokens_ask(lead, value - 1))
        return (Text){0};
    const Token *last = value - 1;
    while (last > lead && (last->kind == TOKEN_PUNCTUATION || last->ends_label))
        last--;
    /* "The sum is" reads better without its verb, and a verb alone names nothing. */
    const bool verb = token_is_among(last, " is are ");
    if (verb && last == lead)
        return (Text){0};
    const Text label = tokens_span(lead, last - verb);
    return label.length <= MAX_LABEL_BYTES ? label : (Text){0};
}

static uint64_t names_around(const Wording *goldens, const Values *values, const Token *lead, const Token *value) {
    uint64_t bits = 0;
    if (lead && !tokens_ask(lead, value - 1))
        for (const Token *token = lead; token < value; token++)
            bits |= wording_naming_bits(goldens, token);
    for (const Token *token = token_after(value); token && !values_include(values, token);
         token = token_after(token))
        bits |= wording_naming_bits(goldens, token);
    return bits;
}

static Value value_of(const Wording *goldens, const Values *values, const Token *token) {
    const Significance matters = goldens->matters;
    const Token *lead = lead_of(values, token), *before = token_before(token);
    const bool spelled = matters.spelling && (token_is_word(token) || token_touches_word(token));
    return (Value){
        .token = token,
        .identity = spelled ? hash_bytes(HASH_START, token->text) : token->key,
        .spaces = matters.spaces ? token->spaces : 0,
        .after_prompt = before && !values_include(values, before),
        .label = label_of(lead, token),
        .named_by = names_around(goldens, values, lead, token),
    };
}

typedef enum {
    STANDS_AS_ANSWER = 1 << 0, /* it is where the goldens have a value, at an end of its line or after a label */
    SAME_LABEL = 1 << 1,       /* one word introduces both */
    SAME_NEIGHBOURS = 1 << 2,  /* both stand between the same tokens */
    WORDING_BETWEEN = 1 << 3,  /* a word, or a colon or the like, parts the two */
} EchoCue;

/* Whether the last value that repeats the input is set apart from the next one. If not, it is a second answer. */
const WordingRule echo_rules[] = {
    {"stands as an answer", AS_VALUE, STANDS_AS_ANSWER, {"Fee: {4|1}", "Fee: [{61|30}]\nor: {4|1}", "{61|30}"}},
    {"same label", AS_VALUE, SAME_LABEL, {"{4|1}", "n: [{61|30}]\nn = {4|1}.", "{61|30}"}},
    {"same neighbours", AS_VALUE, SAME_NEIGHBOURS, {"{4|1}", "[{61|30}]\nor\n{4|1}", "{61|30}"}},
    {"set apart", AS_WORDING, WORDING_BETWEEN, {"{4|1}", "For [{61|30}] minutes: {4|1}", "{61|30}"}},
    {"in one list", AS_VALUE, OTHERWISE, {"{4|1}", "[{61|30}], {4|1}", "{61|30}"}},
};

Cues echo_cues(const Wording *goldens, const Token *last, const Token *next) {
    Cues cues = cue_if(key_of_context(last) == key_of_context(next), SAME_NEIGHBOURS);
    for (const Token *token = last + 1; token < next; token++)
        cues |= cue_if(token_is_word(token) || token->ends_label, WORDING_BETWEEN);
    Trait trait;
    const Token *label = token_introduction(last, &trait), *next_label = token_introduction(next, &trait);
    cues |= cue_if(label && next_label && label->key == next_label->key, SAME_LABEL);
    const bool is_in_label = token_after(last) && last[1].ends_label;
    const bool is_at_edge = last->starts_line || last->ends_line || last[-1].ends_label;
    return cues | cue_if(token_is_in_value_place(goldens, last) && is_at_edge && !is_in_label, STANDS_AS_ANSWER);
}

size_t values_echo_length(const Wording *wording, const Values *values, const Tokens *input, size_t echoed) {
    const Value *list = values->list.items;
    const bool all = echoed == ECHOES_ALL;
    size_t length = 0;
    for (size_t i = 0; i < input->count && length < values->list.count; i++) {
        const bool must_come = all && !token_is_mark(&input->items[i]);
        /* The + of "3 + 4 = 7" may be the program's own. */
        if (must_come && length && token_is_mark(list[length].token) && length + 1 < values->list.count)
            length++;
        const bool same = input->items[i].key == list[length].token->key;
        if (must_come && !same)
            return 0;
        length += same && (all || length < echoed);
    }
    if (!length || length == values->list.count || (!all && length != echoed))
        return 0;
    const Cues cues = echo_cues(wording->goldens, list[length - 1].token, list[length].token);
    return rule_for(echo_rules, cues)->ruling == AS_WORDING ? length : 0;
}

static void drop_echo(Arena *arena, const Wording *wording, Text input, Values *values) {
    const Tokens given = tokens_of(arena, input);
    const size_t length = values_echo_length(wording, values, &given, wording->echoed);
    if (!length)
        return;
    for (size_t i = 0; i < length; i++)
        values->is_value[values->list.items[i].token - values->tokens.items] = false;
    values->list.items += length;
    values->list.count -= length;
    values->list.capacity -= length;
    values->list.items[0].starts_line = false;
}

void values_compare_by(Values *expected, Comparison comparison) {
    expected->comparison = comparison;
    expected->tolerance = compare_tolerance(comparison);
}

Values values_read(Arena *arena, const Wording *wording, Text input, Text output) {
    Values values = {.readable = output.length <= MAX_TOKENISED_BYTES};
    values_compare_by(&values, wording->goldens->comparison);
    if (!values.readable)
        return values;
    values.tokens = tokens_of(arena, output);
    const WordingRule **roles = roles_of(arena, wording, &values.tokens, input);
    values.is_value = ARENA_NEW(arena, bool, values.tokens.count);
    for (size_t i = 0; i < values.tokens.count; i++)
        values.is_value[i] = roles[i]->ruling == AS_VALUE;
    bool line_broke = false;
    EACH_TOKEN (token, values.tokens) {
        line_broke |= token->starts_line;
        if (!values_include(&values, token))
            continue;
        Value value = value_of(wording->goldens, &values, token);
        value.starts_line = wording->goldens->matters.lines && line_broke && values.list.count;
        LIST_PUSH(arena, &values.list, value);
        line_broke = false;
    }
    if (wording->echoed)
        drop_echo(arena, wording, input, &values);
    return values;
}

size_t values_count_marks(const Values *values) {
    size_t marks = 0;
    EACH_VALUE (value, values)
        marks += token_is_mark(value->token);
    return marks;
}

static bool are_near(const Values *expected, const Value *wanted, const Value *given) {
    Numeral right, got;
    return token_numeral(wanted->token, &right) && token_numeral(given->token, &got) &&
           numeral_is_within(right, got, expected->tolerance);
}

bool value_matches(const Values *expected, const Value *wanted, const Value *given) {
    return wanted->identity == given->identity ||
           (expected->comparison.tolerant && are_near(expected, wanted, given));
}

bool value_equals(const Values *expected, const Value *wanted, const Value *given) {
    const bool has_exponent = token_has_exponent(wanted->token) || token_has_exponent(given->token);
    return value_matches(expected, wanted, given) || (has_exponent && are_near(expected, wanted, given));
}

static bool same_place(const Value *a, const Value *b) {
    return a->starts_line == b->starts_line && (a->spaces == b->spaces || a->after_prompt || b->after_prompt);
}

size_t values_common_start(const Values *expected, const Values *actual) {
    const Value *wanted = expected->list.items, *given = actual->list.items;
    size_t i = 0;
    while (i < expected->list.count && i < actual->list.count && value_equals(expected, &wanted[i], &given[i]) &&
           same_place(&wanted[i], &given[i]))
        i++;
    return i;
}

/* "Max: 1, Min: 5" for "Min: 1, Max: 5": a value stands by words that name others, and by none that is its own. */
static bool is_mislabelled(const Values *expected, const Values *actual) {
    uint64_t together[MAX_NAMING_WORDS] = {0}; /* for each word, all that name a value together with it */
    EACH_VALUE (value, expected)
        for (uint64_t rest = value->named_by; rest; rest &= rest - 1)
            together[__builtin_ctzll(rest)] |= value->named_by;
    for (size_t i = 0; i < expected->list.count; i++) {
        const uint64_t wanted = expected->list.items[i].named_by, given = actual->list.items[i].named_by;
        uint64_t of_others = 0;
        for (uint64_t rest = given & ~wanted; rest; rest &= rest - 1)
            of_others |= together[__builtin_ctzll(rest)];
        if (wanted && of_others && !(given & wanted & ~of_others))
            return true;
    }
    return false;
}

bool values_agree(const Values *expected, const Values *actual) {
    return expected->readable && actual->readable && expected->list.count == actual->list.count &&
           values_common_start(expected, actual) == actual->list.count && !is_mislabelled(expected, actual);
}

uint64_t values_hash(const Values *values) {
    uint64_t hash = values->readable;
    EACH_VALUE (value, values) {
        const uint64_t spaces = value != values->list.items && !value->after_prompt ? value->spaces : 0;
        hash = key_pair(key_pair(hash, value->identity), 2 * spaces + value->starts_line);
    }
    return hash;
}
