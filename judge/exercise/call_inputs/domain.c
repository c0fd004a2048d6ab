/* Learns a domain from examples. From the calls
 *
 *     top_k([9, 3, 5], 2)     top_k([1, 4], 1)     top_k([2, 8, 6, 7], 4)
 *
 * it learns a record of two: a list that is not empty, of distinct numbers that are not negative; and a positive
 * number, which is at most the list's length. Some of that may be chance, which costs only variety. */
#include "judge/exercise/call_inputs/domain.h"

#include "judge/calls/likeness.h"

#include <math.h>
#include <sys/param.h>

enum {
    MOST_EXAMPLES = 2000,         /* of the members in one place */
    EXAMPLES_TO_FIX_A_LENGTH = 3, /* two may be as long by chance */
    EXAMPLES_TO_A_LISTED_WORD = 2,
    MOST_LISTED_WORDS = 12,
    MOST_FIELDS = 32,
    LONGEST_FIXED = 100, /* longer ones are as long because they were made to be large */
};

static bool has_length(const Literal *value) {
    return value->kind == LITERAL_TEXT || literal_is_collection(value);
}

static size_t count_distinct(const Literal *collection, Arena *arena) {
    Literal keys = {.kind = LITERAL_SET};
    for (size_t i = 0; i < collection->items.count; i += literal_stride(collection))
        LIST_PUSH(arena, &keys.items, collection->items.items[i]);
    return literal_normalised(&keys, &notation_dialect, arena).items.count;
}

static Traits traits_lacking_in_order(const Literal *sequence) {
    Traits lacking = 0;
    for (size_t i = 1; i < sequence->items.count; i++) {
        const Literal *before = &sequence->items.items[i - 1], *next = before + 1;
        const int order = literal_order(before, next);
        lacking |= order > 0 ? TRAIT_ASCENDING : order < 0 ? TRAIT_DESCENDING : 0U;
        if (has_length(before) && literal_length(before) != literal_length(next))
            lacking |= TRAIT_EVEN_ROWS;
    }
    return lacking;
}

static double measure_of(const Literal *value) {
    return has_length(value) ? (double)literal_length(value) : value->real;
}

static bool link_holds(const LengthLink *link, const Literal *record) {
    const Literal *field = &record->items.items[link->field], *collection = &record->items.items[link->collection];
    if (!has_length(collection) ||
        !(has_length(field) ? link->relation == LINK_EQUAL : field->kind == LITERAL_WHOLE))
        return false;
    const double excess = measure_of(field) - measure_of(collection);
    return link->relation == LINK_EQUAL ? excess == 0 : link->relation == LINK_BELOW ? excess < 0 : excess <= 0;
}

static bool has_fields_of(const Literal *value, const Literal *example) {
    bool has_them = value->items.count == example->items.count && literal_stride(value) == literal_stride(example);
    for (size_t i = 0; has_them && value->kind == LITERAL_MAP && i < value->items.count; i += 2)
        has_them = !literal_order(&value->items.items[i], &example->items.items[i]);
    return has_them;
}

static const Literal *first_collection(const Domain *domain) {
    EACH_LISTED (Literal, example, domain->seen)
        if (literal_is_collection(example))
            return example;
    return NULL;
}

static Traits traits_lacking_in_record(const Domain *domain, const Literal *record) {
    if (!has_fields_of(record, first_collection(domain)))
        return TRAIT_FORMED;
    EACH_LISTED (LengthLink, link, domain->links)
        if (!link_holds(link, record))
            return TRAIT_LINKED;
    return 0;
}

/* Of the value itself, and not of its parts. */
static Traits traits_lacking(const Domain *domain, const Literal *value, Arena *arena) {
    if (literal_is_number(value))
        return (value->real < 0 ? TRAIT_NOT_NEGATIVE : 0U) | (value->real <= 0 ? TRAIT_POSITIVE : 0U);
    if (!has_length(value))
        return 0;
    if (domain->is_record && literal_is_collection(value))
        return traits_lacking_in_record(domain, value);
    const size_t length = literal_length(value);
    const Traits lacking = (length ? 0U : TRAIT_NOT_EMPTY) | (length == domain->longest ? 0U : TRAIT_SAME_LENGTH);
    if (value->kind == LITERAL_TEXT)
        return lacking | (domain->traits & TRAIT_LISTED &&
                                  !literal_has_member(&(Literal){LITERAL_LIST, .items = domain->seen}, value)
                              ? TRAIT_LISTED
                              : 0U);
    const bool has_repeat = count_distinct(value, arena) < length;
    if (!literal_is_sequence(value))
        return lacking | (has_repeat ? TRAIT_FORMED : 0U);
    return lacking | traits_lacking_in_order(value) | (has_repeat ? TRAIT_DISTINCT : 0U);
}

const Domain *domain_part(const Domain *domain, const Literal *collection, size_t index) {
    const size_t place = domain->is_record ? index : index % literal_stride(collection);
    return place < domain->parts.count && domain->parts.items[place].seen.count ? &domain->parts.items[place]
                                                                                : NULL;
}

Traits domain_breaches(const Domain *domain, const Literal *value, Arena *arena) {
    Traits breaches = domain ? domain->traits & traits_lacking(domain, value, arena) : 0;
    for (size_t i = 0; domain && i < value->items.count; i++)
        breaches |= domain_breaches(domain_part(domain, value, i), &value->items.items[i], arena);
    return breaches;
}

void domain_mend_links(const Domain *domain, Literal *record, Arena *arena) {
    EACH_LISTED (LengthLink, link, domain->links) {
        Literal *field = &record->items.items[link->field];
        if (field->kind == LITERAL_WHOLE && !link_holds(link, record))
            *field = literal_of_whole((int64_t)literal_length(&record->items.items[link->collection]) -
                                          (link->relation == LINK_BELOW),
                                      arena);
    }
}

static bool has_mixed_members(const Literal *collection) {
    const size_t stride = literal_stride(collection);
    for (size_t i = 2 * stride - 1; i < collection->items.count; i += stride) {
        const Literal *one = &collection->items.items[i - stride], *other = &collection->items.items[i];
        const bool may_differ = one->kind == LITERAL_NONE || other->kind == LITERAL_NONE ||
                                (literal_is_number(one) && literal_is_number(other));
        if (one->kind != other->kind && !may_differ)
            return true;
    }
    return false;
}

/* ["ada", 36] is one by itself. (1, 2) and {"x": 1} are once a second example has their form. */
static bool looks_like_record(const Domain *domain) {
    const Literal *first = first_collection(domain);
    if (!first || first->kind == LITERAL_SET || first->items.count > MOST_FIELDS)
        return false;
    size_t count = 0;
    EACH_LISTED (Literal, example, domain->seen) {
        if (literal_is_collection(example) && !has_fields_of(example, first))
            return false;
        count += literal_is_collection(example);
    }
    return has_mixed_members(first) || (first->kind != LITERAL_LIST && count > 1);
}

static bool link_always_holds(const Domain *domain, const LengthLink *link) {
    EACH_LISTED (Literal, example, domain->seen)
        if (literal_is_collection(example) && !link_holds(link, example))
            return false;
    return true;
}

/* Of two relations that hold, the narrower. */
static void learn_links(Domain *domain, Arena *arena) {
    const size_t count = first_collection(domain)->kind == LITERAL_MAP ? 0 : MIN(domain->parts.count, MOST_FIELDS);
    for (size_t pair = 0; pair < count * count; pair++) {
        LengthLink link = {pair / count, pair % count, LINK_EQUAL};
        while (link.relation <= LINK_AT_MOST && !link_always_holds(domain, &link))
            link.relation++;
        if (link.field != link.collection && link.relation <= LINK_AT_MOST)
            LIST_PUSH(arena, &domain->links, link);
    }
}

static void learn_traits(Domain *domain, bool is_argument, Arena *arena) {
    domain->low = INFINITY;
    domain->high = -INFINITY;
    EACH_LISTED (Literal, example, domain->seen) {
        domain->longest = MAX(domain->longest, has_length(example) ? literal_length(example) : 0);
        domain->low = literal_is_number(example) ? MIN(domain->low, example->real) : domain->low;
        domain->high = literal_is_number(example) ? MAX(domain->high, example->real) : domain->high;
    }
    Traits lacking = is_argument ? 0 : TRAIT_POSITIVE;
    EACH_LISTED (Literal, example, domain->seen)
        lacking |= traits_lacking(domain, example, arena);
    const size_t count = domain->seen.count,
                 words = count_distinct(&(Literal){LITERAL_LIST, .items = domain->seen}, arena);
    if (words > MOST_LISTED_WORDS || words * EXAMPLES_TO_A_LISTED_WORD > count)
        lacking |= TRAIT_LISTED;
    /* One character may be all that a parameter takes. */
    const bool is_character = domain->longest == 1 && !first_collection(domain);
    if ((count < EXAMPLES_TO_FIX_A_LENGTH && !is_character) || domain->longest > LONGEST_FIXED)
        lacking |= TRAIT_SAME_LENGTH;
    domain->traits = (ALL_TRAITS & ~lacking) | TRAIT_FORMED;
}

static void learn(Domain *domain, int depth, Arena *arena) {
    domain->is_record = depth == 0 || looks_like_record(domain);
    EACH_LISTED (Literal, example, domain->seen) {
        for (size_t i = 0; i < example->items.count; i++) {
            const size_t place = domain->is_record ? i : i % literal_stride(example);
            if (place == domain->parts.count)
                LIST_PUSH(arena, &domain->parts, (Domain){0});
            if (domain->parts.items[place].seen.count < MOST_EXAMPLES)
                LIST_PUSH(arena, &domain->parts.items[place].seen, example->items.items[i]);
        }
    }
    for (size_t i = 0; i < domain->parts.count; i++)
        learn(&domain->parts.items[i], depth + 1, arena);
    if (domain->is_record)
        learn_links(domain, arena);
    learn_traits(domain, depth == 1, arena);
}

Domain domain_of_arguments(const Literals *calls, Arena *arena) {
    Domain domain = {.seen = *calls};
    learn(&domain, 0, arena);
    return domain;
}
