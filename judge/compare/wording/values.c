/* Lists the values of an output with their labels and places, and compares two such lists. */
#include "judge/compare/wording/wording.h"

#include "judge/support/hash.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <sys/param.h>

enum { MAX_LABEL_BYTES = 40, MAX_SHOWN_BYTES = 60, MAX_SHOWN_VALUES = 8, MAX_NEIGHBOURS = 16, STEM_BYTES = 3 };

bool tokens_ask(const Token *first, const Token *last) {
    if (token_is_among(last, " ? > "))
        return true;
    for (const Token *token = first; token <= last && token < first + MAX_NEIGHBOURS; token++)
        if (token_is_among(token, " enter type please give choose press provide "))
            return true;
    return token_is_among(first, " input ") && last->ends_label;
}

/* The wording that leads up to a value: back to the value, label or line end before it. NULL if there is none. */
static const Token *lead_of(const Values *values, const Token *value) {
    const Token *first = NULL;
    for (const Token *token = token_before(value); token && !values_include(values, token);
         token = token_before(token)) {
        if (first && token->ends_label)
            break;
        if (first || !token_is_mark(token))
            first = token_is_mark(token) ? first : token;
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

uint64_t token_stem(const Token *word) {
    uint64_t stem = 0;
    for (size_t i = 0; word->text.length >= STEM_BYTES && i < STEM_BYTES; i++)
        stem = key_pair(stem, (uint64_t)tolower((uint8_t)word->text.data[i]));
    return stem;
}

/* A word that the goldens lack stands for those that start as it does: "Maximum" for "Max". */
static uint64_t naming_bits(const Wording *goldens, const Token *token) {
    if (token->kind != TOKEN_WORD)
        return 0;
    const uint64_t stem = wording_knows(goldens, token) ? 0 : token_stem(token);
    uint64_t bits = 0;
    for (size_t bit = 0; bit < goldens->naming_word_count; bit++)
        if (goldens->naming_words[bit].key == token->key || (stem && goldens->naming_words[bit].stem == stem))
            bits |= UINT64_C(1) << bit;
    return bits;
}

static uint64_t names_around(const Wording *goldens, const Values *values, const Token *lead, const Token *value) {
    uint64_t bits = 0;
    if (lead && !tokens_ask(lead, value - 1))
        for (const Token *token = lead; token < value; token++)
            bits |= naming_bits(goldens, token);
    for (const Token *token = token_after(value); token && !values_include(values, token);
         token = token_after(token))
        bits |= naming_bits(goldens, token);
    return bits;
}

static bool touches_word(const Token *token) {
    const Token *before = token_before(token), *after = token_after(token);
    return (before && before->kind == TOKEN_WORD && !token->spaces) ||
           (after && after->kind == TOKEN_WORD && !after->spaces);
}

static Value value_of(const Wording *goldens, const Values *values, const Token *token) {
    const Significance matters = goldens->matters;
    const Token *lead = lead_of(values, token), *before = token_before(token);
    const bool spelled = matters.spelling && (token->kind == TOKEN_WORD || touches_word(token));
    return (Value){
        .token = token,
        .identity = spelled ? hash_bytes(HASH_START, token->text) : token->key,
        .spaces = matters.spaces ? token->spaces : 0,
        .after_prompt = before && !values_include(values, before),
        .label = label_of(lead, token),
        .named_by = names_around(goldens, values, lead, token),
    };
}

static bool is_set_apart(const Value *echo, const Value *answer) {
    bool worded = false;
    for (const Token *token = echo->token + 1; token < answer->token; token++)
        worded |= token->kind == TOKEN_WORD || token->ends_label;
    Trait trait;
    const Token *echo_lead = token_introduction(echo->token, &trait);
    const Token *answer_lead = token_introduction(answer->token, &trait);
    const bool same_label = echo_lead && answer_lead && echo_lead->key == answer_lead->key;
    return worded && !same_label && key_of_context(echo->token) != key_of_context(answer->token);
}

size_t values_echo_length(const Wording *wording, const Values *values, const Tokens *input, size_t echoed) {
    const Value *list = values->list.items;
    size_t length = 0;
    for (size_t i = 0; i < input->count && length < values->list.count; i++) {
        /* The + of "3 + 4 = 7" may be the program's own. */
        if (length && token_is_mark(list[length].token) && !token_is_mark(&input->items[i]) &&
            echoed == ECHOES_ALL && length + 1 < values->list.count)
            length++;
        const bool same = input->items[i].key == list[length].token->key;
        if (!same && echoed == ECHOES_ALL && !token_is_mark(&input->items[i]))
            return 0;
        length += same && (echoed == ECHOES_ALL || length < echoed);
    }
    if (!length || length == values->list.count || (echoed != ECHOES_ALL && length != echoed))
        return 0;
    const Token *last = list[length - 1].token, *after = token_after(last);
    const bool states_answer = token_is_in_slot(wording->goldens, last) && !(after && after->ends_label) &&
                               (last->starts_line || last->ends_line || last[-1].ends_label);
    return !states_answer && is_set_apart(&list[length - 1], &list[length]) ? length : 0;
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
    values.is_value = roles_of(arena, wording, &values.tokens, input);
    bool line_broke = false;
    for (size_t i = 0; i < values.tokens.count; i++) {
        line_broke |= values.tokens.items[i].starts_line;
        if (!values.is_value[i])
            continue;
        Value value = value_of(wording->goldens, &values, &values.tokens.items[i]);
        value.starts_line = wording->goldens->matters.lines && line_broke && values.list.count;
        LIST_PUSH(arena, &values.list, value);
        line_broke = false;
    }
    if (wording->echoed)
        drop_echo(arena, wording, input, &values);
    return values;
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

/* 1.0E7 is 10000000 too, though their keys differ. */
static bool same_value(const Values *expected, const Value *wanted, const Value *given) {
    const bool has_exponent = token_has_exponent(wanted->token) || token_has_exponent(given->token);
    return value_matches(expected, wanted, given) || (has_exponent && are_near(expected, wanted, given));
}

static bool same_place(const Value *a, const Value *b) {
    return a->starts_line == b->starts_line && (a->spaces == b->spaces || a->after_prompt || b->after_prompt);
}

/* How many agree, from the start. */
static size_t common_start(const Values *a, const Values *b) {
    size_t i = 0;
    while (i < a->list.count && i < b->list.count && same_value(a, &a->list.items[i], &b->list.items[i]) &&
           same_place(&a->list.items[i], &b->list.items[i]))
        i++;
    return i;
}

/* "Max: 1, Min: 5" for "Min: 1, Max: 5": a value stands by words that name others, and by none that is its own. */
static bool is_mislabelled(const Values *expected, const Values *actual) {
    uint64_t company[MAX_NAMING_WORDS] = {0}; /* for each word, all that name a value together with it */
    for (size_t i = 0; i < expected->list.count; i++)
        for (uint64_t rest = expected->list.items[i].named_by; rest; rest &= rest - 1)
            company[__builtin_ctzll(rest)] |= expected->list.items[i].named_by;
    for (size_t i = 0; i < expected->list.count; i++) {
        const uint64_t wanted = expected->list.items[i].named_by, given = actual->list.items[i].named_by;
        uint64_t of_others = 0;
        for (uint64_t rest = given & ~wanted; rest; rest &= rest - 1)
            of_others |= company[__builtin_ctzll(rest)];
        if (wanted && of_others && !(given & wanted & ~of_others))
            return true;
    }
    return false;
}

bool values_agree(const Values *expected, const Values *actual) {
    return expected->readable && actual->readable && expected->list.count == actual->list.count &&
           common_start(expected, actual) == actual->list.count && !is_mislabelled(expected, actual);
}

static bool only_marks_between(const Token *first, const Token *last) {
    const Token *token = token_after(first);
    while (token && token != last && token_is_mark(token))
        token = token_after(token);
    return token == last;
}

/* The values from `first` on, with the marks between them, as far as they fit a message. */
static const char *shown_values(Arena *arena, const Values *values, size_t first, size_t count) {
    Buffer list = {0};
    for (size_t i = first; i < first + MIN(count, MAX_SHOWN_VALUES); i++) {
        const Token *token = values->list.items[i].token;
        const Token *previous = i > first ? values->list.items[i - 1].token : NULL;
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
    const Value *value = &expected->list.items[index];
    size_t namesakes = 0;
    for (size_t i = 0; i < expected->list.count; i++)
        namesakes += text_equal(expected->list.items[i].label, value->label);
    if (value->label.length && namesakes == 1)
        return arena_printf(arena, "%s: ", text_shown(arena, value->label, SHOW_ONE_LINE, MAX_SHOWN_BYTES));
    return expected->list.count > 1 ? arena_printf(arena, "value %zu: ", index + 1) : "";
}

/* A word, a number or a mark by itself, and not a piece of a picture or of "a3b2". */
static bool stands_alone(const Values *values, size_t index) {
    const Token *token = values->list.items[index].token, *after = token_after(token);
    if (touches_word(token) || (token_before(token) && !token->spaces && values_include(values, token - 1)))
        return false;
    return !after || after->spaces || !values_include(values, after);
}

static bool has_marks(const Values *values) {
    for (size_t i = 0; i < values->list.count; i++)
        if (token_is_mark(values->list.items[i].token))
            return true;
    return false;
}

/* Words from several sentences, or the digits of 0x7f00, would read in a row as something nobody printed. */
static bool reads_as_list(const Values *values) {
    for (size_t i = 0; i < values->list.count; i++) {
        const Token *token = values->list.items[i].token;
        if (touches_word(token) || (token->kind == TOKEN_WORD && values->list.count > 1))
            return false;
    }
    return !has_marks(values);
}

/* A value that is missing may have been taken for wording. A number cannot have been, if the wording has none. */
static bool is_surely_missing(const Value *value, const Values *actual) {
    for (size_t i = 0; i < actual->tokens.count; i++)
        if (actual->tokens.items[i].kind == TOKEN_NUMBER && !actual->is_value[i])
            return false;
    return value->token->kind == TOKEN_NUMBER;
}

static bool ends_with_label(const Values *values) {
    return values->tokens.count && values->tokens.items[values->tokens.count - 1].ends_label;
}

/* "expected failed, got an" says less than "failed the course" beside "an F grade". */
static bool starts_other_phrase(const Values *expected, const Values *actual, size_t index) {
    if (index + 1 >= MIN(expected->list.count, actual->list.count))
        return false;
    const Value *right = &expected->list.items[index + 1], *got = &actual->list.items[index + 1];
    return right[-1].token->kind == TOKEN_WORD && token_before(right->token) == right[-1].token &&
           !value_matches(expected, right, got);
}

/* "expected aa, got a" would hide the byte that stands in place of a letter. */
const char *values_difference(Arena *arena, const Values *expected, const Values *actual) {
    const size_t wanted = expected->list.count, given = actual->list.count, same = common_start(expected, actual);
    if (!wanted || (same == wanted && same == given) || tokens_first_of_kind(&actual->tokens, TOKEN_STRAY))
        return NULL;
    const char *place = wanted == 1 ? place_of(arena, expected, 0) : "";
    if (!given && (!ends_with_label(actual) || !reads_as_list(expected)))
        return NULL;
    if (!given)
        return arena_printf(arena, "%sexpected %s, got no answer", place, shown_values(arena, expected, 0, wanted));
    if (same < wanted && same < given) {
        const Value *right = &expected->list.items[same], *got = &actual->list.items[same];
        if (same_value(expected, right, got) || right->token->kind != got->token->kind ||
            starts_other_phrase(expected, actual, same))
            return NULL;
    }
    if (wanted == given && stands_alone(expected, same) && stands_alone(actual, same))
        return arena_printf(arena, "%sexpected %s, got %s", place_of(arena, expected, same),
                            shown_values(arena, expected, same, 1), shown_values(arena, actual, same, 1));
    if (MAX(wanted, given) > MAX_SHOWN_VALUES || !reads_as_list(expected) || !reads_as_list(actual) ||
        (given < wanted && !is_surely_missing(&expected->list.items[same], actual)))
        return NULL;
    return arena_printf(arena, "%sexpected %s, got %s", place, shown_values(arena, expected, 0, wanted),
                        shown_values(arena, actual, 0, given));
}

uint64_t values_hash(const Values *values) {
    uint64_t hash = values->readable;
    for (size_t i = 0; i < values->list.count; i++) {
        const Value *value = &values->list.items[i];
        const uint64_t spaces = i && !value->after_prompt ? value->spaces : 0;
        hash = key_pair(key_pair(hash, value->identity), 2 * spaces + value->starts_line);
    }
    return hash;
}
