/* Makes the inputs of a pool, each only when it is asked for: most diagnoses look at the first few. */
#include "judge/diagnose/pool.h"

#include <sys/param.h>

/* Making an input fit a program takes many checks of its validity, so such a pool is small. */
enum { NARROWED_SIZE = 96 };

Pool pool_of_derived(Prober *prober, size_t size) {
    const bool has_source =
        prober_may_edit(prober) && (prober->exercise->inputs->derive || prober->examples.inputs.count);
    return (Pool){.prober = prober, .size = has_source ? size : 0, .derives = true};
}

Pool pool_of(Prober *prober, size_t size) {
    if (!prober->exercise->inputs->has_generator || !prober->has_answers)
        return pool_of_derived(prober, size);
    return (Pool){.prober = prober, .size = size};
}

static bool make_input(const Pool *pool, uint64_t index, GeneratedInput *input) {
    Prober *prober = pool->prober;
    const Exercise *exercise = prober->exercise;
    const uint64_t seed = prober->graded->seed;
    if (pool->derives) {
        InputFilter *filter = exercise->inputs->checks_inputs ? &prober->filter : NULL;
        input->text = exercise->inputs->derive
                          ? exercise->inputs->derive(exercise, seed, index, &prober->arena)
                          : derive_input(&prober->examples, filter, seed, index, &prober->arena);
        return input->text.data != NULL;
    }
    const Worker worker = prober_worker(prober, &prober->arena);
    return prober_may_consult(prober) &&
           prober_succeeded(prober, exercise->inputs->generate(exercise, seed, index, &worker, input));
}

static Probe *make_probe(Pool *pool, size_t index) {
    Prober *prober = pool->prober;
    GeneratedInput input = {0};
    if (!make_input(pool, index, &input))
        return NULL;
    if (pool->narrowings) {
        Random random = random_stream(prober->graded->seed + pool->narrowings, index);
        input = (GeneratedInput){
            .text = conform_input(&pool->handled, input.text, &prober->filter, &random, &prober->arena)};
    }
    return prober_pose(prober, input, ORIGIN_FRESH);
}

Probe *pool_probe(Pool *pool, size_t index) {
    while (pool->made.count <= index) {
        Probe *probe = make_probe(pool, pool->made.count);
        LIST_PUSH(&pool->prober->arena, &pool->made, probe);
    }
    return pool->made.items[index];
}

void pool_narrow(Pool *pool, const Probes *handled) {
    Prober *prober = pool->prober;
    if (!handled->count || !pool->size || !prober_may_edit(prober) || prober->exercise->inputs->offer_edits)
        return;
    Text *texts = ARENA_NEW(&prober->arena, Text, handled->count);
    for (size_t i = 0; i < handled->count; i++)
        texts[i] = probe_compact_text(prober, handled->items[i]);
    pool->handled = handled_inputs_learn(&prober->arena, &prober->examples, texts, handled->count);
    pool->narrowings++;
    pool->made.count = 0;
    pool->size = MIN(pool->size, NARROWED_SIZE);
}
