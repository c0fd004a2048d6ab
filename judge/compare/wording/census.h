/* In how many of a set of answers each key occurs, and how often; and flags that the caller keeps for each. */
#pragma once

#include "judge/compare/tokens.h"

typedef struct {
    uint64_t key;
    uint32_t traits;
    uint32_t answers;     /* that hold it */
    uint32_t total, most; /* its occurrences in all of them, and in the one that has most */
    uint32_t last, run;   /* the last answer that held it, and how often that did */
} KeyCount;

/* A zeroed Census with an arena is empty. */
typedef struct {
    Arena *arena;
    LIST_OF(KeyCount) slots; /* open addressing; a free slot is all zeros */
    size_t count;            /* of keys */
    KeyCount overflow;       /* what is written for a key that found no slot */
} Census;

/* Zeroed for a key that was never added. */
KeyCount census_find(const Census *census, uint64_t key);
/* Adds the key if it is new. The pointer lasts until the next key is added. */
KeyCount *census_entry(Census *census, uint64_t key);
/* One more occurrence. Answers are counted one after the other. */
KeyCount *census_count(Census *census, uint64_t key, size_t answer);
/* Keeps a hash as the key's traits. Whether it had another before. */
bool census_conflicts(Census *census, uint64_t key, uint64_t hash);

/* The keys of one answer. */
Census census_of_tokens(Arena *arena, const Tokens *tokens);

static inline void census_mark(Census *census, uint64_t key, uint32_t traits) {
    census_entry(census, key)->traits |= traits;
}

/* Whether the key was counted. */
static inline bool census_holds(const Census *census, uint64_t key) {
    return census_find(census, key).total;
}

/* As often in each of the answers as in every other. */
static inline bool key_count_is_even(KeyCount count, size_t answers) {
    return count.answers == answers && count.total == count.most * answers;
}

/* A key for two others, in that order. */
uint64_t key_pair(uint64_t first, uint64_t second);
