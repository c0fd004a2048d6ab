/* What the values in one place of the cases' calls are like: one argument, or the members of one argument. */
#pragma once

#include "judge/calls/literal.h"

/* A value has each one that does not apply to its kind. */
typedef enum {
    TRAIT_NOT_NEGATIVE = 1 << 0,
    TRAIT_POSITIVE = 1 << 1,
    TRAIT_NOT_EMPTY = 1 << 2,
    TRAIT_ASCENDING = 1 << 3,
    TRAIT_DESCENDING = 1 << 4,
    TRAIT_DISTINCT = 1 << 5,
    TRAIT_EVEN_ROWS = 1 << 6,   /* its members have one length */
    TRAIT_SAME_LENGTH = 1 << 7, /* as every example */
    TRAIT_LISTED = 1 << 8,      /* it is one of a few strings that keep coming */
    TRAIT_LINKED = 1 << 9,      /* see LengthLink */
    TRAIT_FORMED = 1 << 10,     /* a record has its fields, and no set or map has a repeat */
    ALL_TRAITS = (1 << 11) - 1
} ValueTrait;

typedef unsigned Traits;

/* In every example of a record, one field is the length of another, or an index into it, or is as long. */
typedef struct {
    size_t field, collection;
    enum { LINK_EQUAL, LINK_BELOW, LINK_AT_MOST } relation;
} LengthLink;

typedef struct Domain {
    Literals seen;
    Traits traits;    /* those that all of them have */
    double low, high; /* of the numbers */
    size_t longest;
    /* A record has a fixed length and a part for each item, as the arguments of a call do. Any other collection has
     * a part for its members, and a map one more for its values. */
    bool is_record;
    LIST_OF(struct Domain) parts;
    LIST_OF(LengthLink) links;
} Domain;

/* Each of `calls` is a tuple of the arguments of one call. They are all as long. */
Domain domain_of_arguments(const Literals *calls, Arena *arena);
/* NULL if no example has such an item. */
const Domain *domain_part(const Domain *domain, const Literal *collection, size_t index);
/* The traits that the value lacks, at any depth, and the examples have. */
Traits domain_breaches(const Domain *domain, const Literal *value, Arena *arena);
/* Changes the numbers of a record that break a link. */
void domain_mend_links(const Domain *domain, Literal *record, Arena *arena);
