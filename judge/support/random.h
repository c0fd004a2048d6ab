/* SplitMix64. A seed must give the same game on every machine and in every release, so none of this may change. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* One of many unrelated sequences from one seed. */
static inline Random random_stream(uint64_t seed, uint64_t stream) {
    Random mixer = {seed};
    mixer.state = random_next(&mixer) + stream;
    return (Random){random_next(&mixer)};
}

/* From 0 to bound - 1. The bias is below bound / 2^32. */
static inline uint32_t random_below(Random *random, uint32_t bound) {
    return (uint32_t)(((random_next(random) >> 32) * bound) >> 32);
}

static inline int random_between(Random *random, int low, int high) {
    return low + (int)random_below(random, (uint32_t)(high - low + 1));
}

static inline bool random_percent(Random *random, int percent) {
    return (int)random_below(random, 100) < percent;
}

static inline void random_shuffle(Random *random, uint8_t *items, int count) {
    for (int last = count - 1; last > 0; last--) {
        const int other = random_between(random, 0, last);
        const uint8_t held = items[last];
        items[last] = items[other];
        items[other] = held;
    }
}
