/* Runs a generator, and finds out whether its arguments are all that its output depends on. */
#include "judge/exercise/input_spaces/generator.h"

#include "judge/exercise/marking/checker.h"
#include "judge/support/hash.h"
#include "judge/support/system/progress.h"

#include <inttypes.h>

/* A seed that fits the int of any language. */
enum { SEEDS = INT32_MAX, MAX_SIZE = 100, SMALL_SIZE = 10 };
/* One that tosses a single coin of its own is missed once in 256 times. Most trials are small, to be quick. */
enum { TRIALS = 8, SMALL_TRIALS = 6 };

struct Generator {
    const Exercise *exercise;
    OwnProgram *program;

    pthread_mutex_t lock; /* for the rest */
    bool is_tried;
    Error seed_fault; /* STATUS_OK if it follows its seed */
};

Generator *generator_new(Exercise *exercise, const char *path, Arena *arena) {
    const BuildRequest request = exercise_tool_request(exercise, path);
    Generator *generator = ARENA_NEW(arena, Generator, 1);
    *generator = (Generator){exercise, exercise_own_program(exercise, "the generator", &request, arena),
                             .lock = PTHREAD_MUTEX_INITIALIZER};
    return generator;
}

const char *generator_label(const Generator *generator) {
    return own_program_label(generator->program);
}

static RunRequest request_of(uint32_t seed, int size, Arena *arena) {
    const char **words = ARENA_NEW(arena, const char *, 3);
    words[0] = arena_printf(arena, "%" PRIu32, seed);
    words[1] = arena_printf(arena, "%d", size);
    RunRequest request = {.input = text_of(""), .limits = checker_default_limits, .arguments = words};
    request.limits.output_bytes = MAX_CASE_BYTES;
    return request;
}

bool generator_run(Generator *generator, Random *random, bool small, const Worker *worker, Text *input) {
    const uint32_t seed = random_below(random, SEEDS);
    const RunRequest request =
        request_of(seed, random_between(random, 1, small ? SMALL_SIZE : MAX_SIZE), worker->arena);
    Execution run;
    if (!own_program_run(generator->program, &request, worker, &run))
        return false;
    const Mark ending = mark_of_ending(&run, &request.limits, 0, worker->arena);
    *input = run.output;
    return ending.verdict == VERDICT_AC ||
           fail(worker->error, STATUS_BROKEN, "%s failed\nwith the arguments %s %s: %s", generator_label(generator),
                request.arguments[0], request.arguments[1], ending.message);
}

/* False if it fails, which is for whoever needs an input to report. */
static bool hash_trial(const Generator *generator, unsigned trial, unsigned variation, size_t slot,
                       uint64_t *hash) {
    Arena arena = {0};
    Random random = random_stream(0, trial);
    RunRequest request =
        request_of(random_below(&random, SEEDS), trial < SMALL_TRIALS ? SMALL_SIZE : MAX_SIZE, &arena);
    request.variation = variation;
    Execution run;
    const bool ok =
        own_program_run_afresh(generator->program, &request, &(Worker){slot, &arena, &(Error){0}}, &run) &&
        ending_is_clean(&run.ending);
    *hash = ok ? hash_words(HASH_START, run.output) : 0;
    arena_release(&arena);
    return ok;
}

/* `check` also varies the hash seeds and addresses, which another machine would. */
static void try_twice(Generator *generator, size_t slot) {
    uint64_t first[TRIALS], second;
    unsigned count = 0;
    while (count < TRIALS && hash_trial(generator, count, 0, slot, &first[count]))
        count++;
    /* One input for every seed is how srand(time(NULL)) looks within a second. */
    if (count == TRIALS && first[0] == first[1] && first[1] == first[2] && first[2] == first[3])
        clock_await_next_second();
    for (unsigned trial = 0; trial < count; trial++) {
        if (!hash_trial(generator, trial, generator->exercise->is_under_check ? trial + 1 : 0, slot, &second))
            return;
        if (second == first[trial])
            continue;
        fail(&generator->seed_fault, STATUS_BROKEN,
             "%s printed two different inputs for the same arguments\nSeed its random numbers with its first "
             "argument, and let nothing depend on the time or on the order of a set.",
             generator_label(generator));
        return;
    }
}

bool generator_repeats(Generator *generator, const Worker *worker) {
    pthread_mutex_lock(&generator->lock);
    if (!generator->is_tried)
        try_twice(generator, worker->slot);
    generator->is_tried = true;
    pthread_mutex_unlock(&generator->lock);
    if (generator->seed_fault.status == STATUS_OK)
        return true;
    *worker->error = generator->seed_fault;
    return false;
}
