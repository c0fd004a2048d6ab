/* The second runs of a solution, shared among the slots. */
#include "judge/grade/second_run.h"

#include "judge/support/system/parallel.h"

#include <sys/param.h>

/* A small suite goes round again: a set of two comes out in the same order every other time. */
enum { LEAST_RUNS = 8 };

/* The case with what the run wrote for its goldens. */
static const Case *as_written(const Attempt *attempt, Arena *arena) {
    Case *item = ARENA_NEW(arena, Case, 1);
    *item = *attempt->question.item;
    item->written =
        (WrittenGoldens){item->written.folder, .goldens = ARENA_NEW(arena, CaseFile, attempt->run.written.count)};
    EACH_LISTED (WrittenFile, file, attempt->run.written) {
        item->written.goldens[item->written.names.count].text = file->contents;
        LIST_PUSH(arena, &item->written.names, file->name);
    }
    return item;
}

const char *second_run_objection(const Exercise *exercise, const Question *question, unsigned variation,
                                 const Worker *worker) {
    const Oracle *oracle = exercise->oracle;
    Attempt first, second;
    if (oracle->is_free || !oracle->attempt(exercise, question, 0, 0, worker, &first))
        return NULL;
    const bool only_differs = first.mark.output_differs || first.mark.errors_differ || first.mark.files_differ;
    if ((first.mark.verdict != VERDICT_AC && !only_differs) || !attempt_wrote_its_files(&first))
        return NULL;
    /* It is what --update would save. */
    if (first.mark.output_differs)
        first.question.expected = exercise_answer(exercise, &first, worker->arena);
    if (first.mark.files_differ)
        first.question.item = as_written(&first, worker->arena);
    if (!oracle->attempt(exercise, &first.question, 0, variation, worker, &second))
        return NULL;
    const Mark *mark = &second.mark;
    const bool repeats_known_fault =
        first.mark.errors_differ && mark->errors_differ && !mark->output_differs && !mark->files_differ;
    if ((mark->verdict != VERDICT_WA && mark->verdict != VERDICT_RTE) || repeats_known_fault)
        return NULL;
    return arena_printf(worker->arena,
                        "a second run of the solution is not accepted: %s\nLet nothing depend on chance, the time "
                        "or the order of a set. Where several answers are right, write a checker.",
                        mark->message);
}

typedef struct {
    Workers workers;
    const Exercise *exercise;
    const Questions *cases;
    size_t trials;
    Buffer *objections; /* one for each trial, and empty if it has none */
    atomic_size_t next;
} SecondRuns;

static void work(Workers *workers, size_t slot) {
    SecondRuns *runs = CONTAINER_OF(workers, SecondRuns, workers);
    const Exercise *exercise = runs->exercise;
    Arena scratch = {0};
    const Worker worker = {slot, &scratch, &(Error){0}};
    for (size_t trial; (trial = runs->next++) < runs->trials; arena_reset(&scratch)) {
        const Question *question = &runs->cases->items[trial % runs->cases->count];
        const char *objection = exercise->inputs->validate(exercise, question, &worker)
                                    ? second_run_objection(exercise, question, (unsigned)trial + 1, &worker)
                                    : NULL;
        if (objection)
            buffer_put(&runs->objections[trial], objection);
    }
    arena_release(&scratch);
}

bool second_run_check(const Exercise *exercise, const Questions *cases, size_t jobs, Result *result, Arena *arena) {
    const size_t trials = MAX(cases->count, LEAST_RUNS);
    SecondRuns runs = {{work}, exercise, cases, trials, .objections = ARENA_NEW(arena, Buffer, trials)};
    parallel_run(&runs.workers, jobs);
    bool repeats = true;
    /* From the last, so that the earliest trial speaks for its case. */
    for (size_t trial = trials; trial--;) {
        if (!runs.objections[trial].length)
            continue;
        CaseResult *item = &result->cases.items[trial % cases->count];
        item->verdict = VERDICT_WA;
        item->message = buffer_finish(&runs.objections[trial], arena);
        repeats = false;
    }
    return repeats;
}
