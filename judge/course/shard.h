/* A class in parts, for several machines. */
#pragma once

#include "judge/result/result.h"

typedef struct {
    size_t part, parts; /* K of N, from 1. Both are 0 if the class is not split. */
} Split;

bool split_read(const char *typed, Split *split);
/* The same on every machine that has these submissions, in whatever order. */
uint64_t split_digest(Split split, const Strings *names);
/* For the submission at `place` among those names. False if another part has it. */
bool split_assign(Split split, uint64_t digest, size_t place, size_t class_size, Shard *shard, Arena *arena);

/* Fails if the results come from the parts of a class, and are not all of it. */
bool shards_are_whole(const Result *results, size_t count, Arena *arena, Error *error);
