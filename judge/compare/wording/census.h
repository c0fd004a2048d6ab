/* In how many of a set of answers each key occurs, and how often; and flags that the caller keeps for each. */
#pragma once

#include "judge/compare/tokens.h"

typedef struct {
    uint64_t key;
    uint32_t traits;
    uint32_t answers;     /* that hold it */
    uint32_t total, most; /* its occurrences in all of them, and in the one that has most */
    uint32_t last, run;   /* the last answer that held it, and how often that did */
} Tally;

/* A zeroed Census with an arena is empty. */
typedef struct {
    Arena *arena;
    Tally *slots; /* open addressing; a key of 0 is a free slot */
    size_t slot_count, count;
    Tally overflow;
} Census;

/* Zeroed for a key that was never added. */
Tally census_find(const Census *census, uint64_t key);
/* Adds the key if it is new. The pointer lasts until the next key is added. */
Tally *census_entry(Census *census, uint64_t key);
/* One more occurrence. Answers are counted one after the other. */
void census_count(Census *census, uint64_t key, size_t answer);

/* The keys of one answer. */
Census census_of_tokens(Arena *arena, const Tokens *tokens);

static inline void census_mark(Census *census, uint64_t key, uint32_t traits) {
    census_entry(census, key)->traits |= traits;
}

static inline bool census_has(const Census *census, uint64_t key, uint32_t any_trait) {
    return census_find(census, key).traits & any_trait;
}

/* As often in each of the answers as in every other. */
static inline bool tally_is_even(Tally tally, size_t answers) {
    return tally.answers == answers && tally.total == tally.most * answers;
}

/* A key for two others, in that order. */
uint64_t key_pair(uint64_t first, uint64_t second);
