#include "judge/sandbox/supervisor/serving.h"
#include "tests/unit.h"

#define MIB(count) ((size_t)(count) << 20)

static const Usage start = {.cpu_seconds = 0.125, .memory_bytes = MIB(40)};
static const Usage after_earlier_cases = {.cpu_seconds = 0.375, .memory_bytes = MIB(60)};
static const Job resident = {START_WARM, SERVER_RESIDENT,
                             .limits = {.cpu_seconds = 2, .wall_seconds = 6, .memory_bytes = MIB(256)}};

TEST(a_case_is_charged_for_the_start_and_for_no_earlier_case) {
    const Usage used = {.cpu_seconds = 0.875, .memory_bytes = MIB(70)};
    const Usage shared = serving_charge(&(Serving){start, .before = after_earlier_cases}, used);
    ck_assert(shared.cpu_seconds == 0.625 && shared.memory_bytes == MIB(50));
    const Usage forked = serving_charge(&(Serving){.start = start}, used);
    ck_assert(forked.cpu_seconds == 1 && forked.memory_bytes == MIB(70));
    const Usage cold = serving_charge(&(Serving){0}, used);
    ck_assert(cold.cpu_seconds == 0.875 && cold.memory_bytes == MIB(70));
}

/* Five starts and the earlier cases take 0.875 s. The case has half of the rest, on top of its own start. */
TEST(only_a_resident_has_tighter_limits) {
    const Serving serving = {start, .before = after_earlier_cases};
    const Limits limits = serving_limits(&serving, &resident);
    ck_assert(limits.cpu_seconds == 0.6875 && limits.wall_seconds == 2.6875 && limits.memory_bytes == MIB(108));
    ck_assert(serving_limits(&serving, &(Job){START_WARM, SERVER_FORKS, .limits = resident.limits}).cpu_seconds ==
              2);
}

TEST(a_resident_is_worn_by_a_quarter_of_the_time_or_by_what_it_keeps) {
    const Serving serving = {.start = start};
    ck_assert(!serving_is_worn(&serving, &resident, &(Usage){.cpu_seconds = 0.625, .memory_bytes = MIB(72)}));
    ck_assert(serving_is_worn(&serving, &resident, &(Usage){.cpu_seconds = 0.75, .memory_bytes = MIB(72)}));
    ck_assert(serving_is_worn(&serving, &resident, &(Usage){.cpu_seconds = 0.625, .memory_bytes = MIB(73)}));
}
