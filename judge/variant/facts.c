/* Reads and compares facts, each a label and a value. Amounts are read as programs print them, with either decimal
 * mark, and one that is stated twice must agree with itself. */
#include "judge/variant/facts.h"

#include "judge/support/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* A program that rounds floating point at each step loses up to two cents, and has not misread a rule. */
enum { CENTS_TOLERANCE = 2, MAX_AMOUNT_BYTES = 48, MAX_SHOWN_BYTES = 80 };

/* 4139.9800001 is how floating point prints 4139.98. */
#define FLOAT_NOISE_IN_CENTS 0.01

#define ADD_LABELLED(facts, fact, format)                                                                          \
    do {                                                                                                           \
        va_list arguments;                                                                                         \
        va_start(arguments, format);                                                                               \
        add(facts, fact, arena_vprintf((facts)->arena, format, arguments));                                        \
        va_end(arguments);                                                                                         \
    } while (0)

static void add(Facts *facts, Fact fact, const char *label) {
    fact.label = label;
    LIST_PUSH(facts->arena, &facts->list, fact);
}

void facts_add_number(Facts *facts, int64_t number, const char *label_format, ...) {
    ADD_LABELLED(facts, ((Fact){.number = number}), label_format);
}

void facts_add_cents(Facts *facts, int64_t cents, int64_t slack, const char *label_format, ...) {
    ADD_LABELLED(facts, ((Fact){.number = cents, .cents = true, .slack = slack}), label_format);
}

void facts_mark_totals(Facts *facts, size_t first, int parts) {
    for (size_t i = first; i < facts->list.count; i++) {
        facts->list.items[i].total = true;
        facts->list.items[i].drift = (int64_t)(parts - 1) * CENTS_TOLERANCE;
    }
}

void facts_add_text(Facts *facts, const char *text, const char *label_format, ...) {
    ADD_LABELLED(facts, ((Fact){.text = text}), label_format);
}

void facts_doubt(Facts *facts, const char *format, ...) {
    if (facts->doubt)
        return;
    va_list arguments;
    va_start(arguments, format);
    facts->doubt = arena_vprintf(facts->arena, format, arguments);
    va_end(arguments);
}

static Text with_hyphens(Arena *arena, Text folded) {
    return strstr(folded.data, "−") ? text_of(text_replace_all(arena, folded.data, "−", "-")) : folded;
}

Text facts_fold(Arena *arena, Text text) {
    return with_hyphens(arena, text_fold(arena, text));
}

Names facts_fold_names(Arena *arena, const Names *names) {
    Names result = {0};
    EACH_LISTED (Name, name, names->list)
        names_add_folded(&result, arena, name->spelling, with_hyphens(arena, name->folded), name->value);
    return result;
}

/* The last mark is the decimal one, unless it is repeated, or is alone before three digits where those cannot be a
 * fraction: in a whole number, or after a comma. */
static const char *decimal_mark(Text amount, bool cents) {
    const char *dot = memrchr(amount.data, '.', amount.length), *comma = memrchr(amount.data, ',', amount.length);
    const char *last = !dot || (comma && comma > dot) ? comma : dot;
    if (!last || (dot && comma))
        return last;
    if (memchr(amount.data, *last, amount.length) != last)
        return NULL;
    const bool could_be_thousands =
        amount.data + amount.length - last == 4 && last - amount.data <= 4 && *amount.data != '0';
    return could_be_thousands && (!cents || last == comma) ? NULL : last;
}

/* A double will do here: this is a program's answer, to be compared and never computed with. */
static Fact read_amount(Facts *facts, Text amount, bool cents) {
    Arena *arena = facts->arena;
    LIST_PUSH(arena, &facts->stated, (StatedAmount){.amount = amount});
    const char *mark = decimal_mark(amount, cents);
    char plain[MAX_AMOUNT_BYTES + 1] = {0};
    size_t length = 0;
    for (const char *c = amount.data; c < amount.data + amount.length && length < MAX_AMOUNT_BYTES; c++) {
        if (c == mark)
            plain[length++] = '.';
        else if (isdigit((uint8_t)*c) || *c == '-' || (*c == 'e' && length && isdigit((uint8_t)c[-1])))
            plain[length++] = *c;
    }
    const double value = strtod(plain, NULL) * (cents ? 100 : 1);
    if (cents && fabs(value - rint(value)) > FLOAT_NOISE_IN_CENTS)
        facts_doubt(facts, "%s is not a whole number of cents", text_quoted(arena, amount));
    if (fabs(value) < 1e18 && (cents || value == (double)(int64_t)value))
        return (Fact){.number = (int64_t)(value + (value < 0 ? -0.5 : 0.5)), .cents = cents};
    return (Fact){.text = arena_copy(arena, amount.data, amount.length)};
}

void facts_read_number(Facts *facts, Text amount, const char *label_format, ...) {
    ADD_LABELLED(facts, read_amount(facts, amount, false), label_format);
}

void facts_read_cents(Facts *facts, Text amount, const char *label_format, ...) {
    ADD_LABELLED(facts, read_amount(facts, amount, true), label_format);
}

Facts facts_copy(const Facts *facts, Arena *arena) {
    Facts copy = {.arena = arena};
    for (size_t i = 0; i < facts->list.count; i++) {
        Fact fact = facts->list.items[i];
        fact.label = arena_string(arena, fact.label);
        fact.text = arena_optional_string(arena, fact.text);
        LIST_PUSH(arena, &copy.list, fact);
    }
    return copy;
}

static bool same_value(const Fact *a, const Fact *b) {
    if (a->text || b->text)
        return a->text && b->text && strcmp(a->text, b->text) == 0;
    return llabs(a->number - b->number) <=
           (a->cents ? CENTS_TOLERANCE : 0) + a->drift + b->drift + a->slack + b->slack;
}

static const char *shown_value(Arena *arena, const Fact *fact) {
    if (fact->text)
        return text_shown(arena, text_of(fact->text), SHOW_ONE_LINE, MAX_SHOWN_BYTES);
    if (!fact->cents)
        return arena_printf(arena, "%" PRId64, fact->number);
    const long long size = llabs(fact->number);
    return arena_printf(arena, "%s%lld.%02lld", fact->number < 0 ? "-" : "", size / 100, size % 100);
}

const char *facts_settle(Facts *facts) {
    Arena *arena = facts->arena;
    Names labels = {0};
    const char *conflict = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < facts->list.count; i++) {
        const Fact fact = facts->list.items[i];
        const size_t earlier = names_add(&labels, arena, fact.label, kept);
        if (earlier == NO_NAME)
            facts->list.items[kept++] = fact;
        else if (!conflict && !same_value(&facts->list.items[earlier], &fact))
            conflict = arena_printf(arena, "%s: given as both %s and %s", fact.label,
                                    shown_value(arena, &facts->list.items[earlier]), shown_value(arena, &fact));
    }
    facts->list.count = kept;
    return conflict;
}

static Names index_labels(Arena *arena, const Facts *facts) {
    Names labels = {0};
    for (size_t i = 0; i < facts->list.count; i++)
        names_add(&labels, arena, facts->list.items[i].label, i);
    return labels;
}

/* How many facts agree, from the start. */
static size_t common_start(const Facts *a, const Facts *b) {
    size_t i = 0;
    while (i < a->list.count && i < b->list.count && same_value(&a->list.items[i], &b->list.items[i]) &&
           strcmp(a->list.items[i].label, b->list.items[i].label) == 0)
        i++;
    return i;
}

bool facts_agree(const Facts *expected, const Facts *actual) {
    return expected->list.count == actual->list.count && common_start(expected, actual) == actual->list.count;
}

static const char *wrong_value(Arena *arena, const Fact *right, const Fact *given) {
    return arena_printf(arena, "%s: expected %s, got %s", right->label, shown_value(arena, right),
                        shown_value(arena, given));
}

const char *facts_lost_cent(Arena *arena, const Facts *expected, const Facts *actual) {
    for (size_t i = 0; i < expected->list.count; i++) {
        const Fact *right = &expected->list.items[i], *given = &actual->list.items[i];
        if (right->cents && llabs(right->number - given->number) > right->slack)
            return wrong_value(arena, right, given);
    }
    return NULL;
}

bool facts_agree_but_for_totals(const Facts *expected, const Facts *actual) {
    size_t next = 0;
    EACH_LISTED (Fact, fact, expected->list) {
        const bool given = next < actual->list.count && strcmp(fact->label, actual->list.items[next].label) == 0;
        if (given ? !same_value(fact, &actual->list.items[next++]) : !fact->total)
            return false;
    }
    return next == actual->list.count;
}

bool facts_are_reordered(const Facts *expected, const Facts *actual) {
    if (expected->list.count != actual->list.count || facts_agree(expected, actual))
        return false;
    Arena arena = {0};
    const Names labels = index_labels(&arena, actual);
    bool same = true;
    EACH_LISTED (Fact, fact, expected->list) {
        const size_t given = names_find(&labels, text_fold(&arena, text_of(fact->label)));
        same &= given != NO_NAME && same_value(fact, &actual->list.items[given]);
    }
    arena_release(&arena);
    return same;
}

bool facts_lack_totals(const Facts *expected, const Facts *actual) {
    const Fact *last = expected->list.count ? &expected->list.items[expected->list.count - 1] : NULL;
    if (!last || !last->total)
        return false;
    EACH_LISTED (Fact, right, expected->list)
        for (size_t i = 0; right->total && i < actual->list.count; i++)
            if (strcmp(right->label, actual->list.items[i].label) == 0)
                return false;
    return true;
}

const char *facts_difference(Arena *arena, const Facts *expected, const Facts *actual) {
    if (facts_agree(expected, actual))
        return NULL;
    const Names labels = index_labels(arena, actual);
    bool *wanted = ARENA_NEW(arena, bool, actual->list.count);
    EACH_LISTED (Fact, right, expected->list) {
        const size_t at = names_find(&labels, text_fold(arena, text_of(right->label)));
        if (at == NO_NAME)
            return arena_printf(arena, "%s: expected %s, but it is missing", right->label,
                                shown_value(arena, right));
        if (!same_value(right, &actual->list.items[at]))
            return wrong_value(arena, right, &actual->list.items[at]);
        wanted[at] = true;
    }
    for (size_t i = 0; i < actual->list.count; i++)
        if (!wanted[i])
            return arena_printf(arena, "%s: expected none, got %s", actual->list.items[i].label,
                                shown_value(arena, &actual->list.items[i]));
    const size_t first = common_start(expected, actual);
    if (first >= actual->list.count || first >= expected->list.count)
        return "a value is given twice";
    return arena_printf(arena, "Right values in the wrong order: %s must come before %s",
                        expected->list.items[first].label, actual->list.items[first].label);
}
