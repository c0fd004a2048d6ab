/* Tries every mistake on every case. The trials are shared among the slots, one mistake after another. */
#include "judge/diagnose/audit.h"

#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/system/parallel.h"

#include <stdatomic.h>

typedef struct {
    Workers workers;
    const Exercise *exercise;
    Verdict *verdicts; /* for each mistake, for each case */
    atomic_size_t next;
    atomic_bool failed;
    Error *error;
} Audit;

static bool try_case(const Exercise *exercise, const Case *item, size_t row, const Worker *worker,
                     Verdict *verdict) {
    const Question question = exercise->oracle->pose_case(exercise, item, worker->arena);
    if (!suite_grades(&exercise->suite, item) || !(case_has_golden(item) || exercise->oracle->is_free))
        return true;
    Attempt attempt;
    if (!exercise->oracle->attempt(exercise, &question, (MistakeSet)1 << row, 0, worker, &attempt))
        return worker->error->status == STATUS_INVALID &&
               error_locate(worker->error, file_label(worker->arena, item->input.path));
    *verdict = attempt.mark.verdict;
    return attempt.mark.verdict != VERDICT_JE || fail(worker->error, STATUS_BROKEN, "%s: %s",
                                                      file_label(worker->arena, item->name), attempt.mark.message);
}

static void work(Workers *workers, size_t slot) {
    Audit *audit = CONTAINER_OF(workers, Audit, workers);
    const Suite *suite = &audit->exercise->suite;
    Arena scratch = {0};
    Error error;
    for (size_t trial;
         !audit->failed && (trial = audit->next++) < suite->cases.count * audit->exercise->mistakes.count;) {
        arena_reset(&scratch);
        const Case *item = &suite->cases.items[trial % suite->cases.count];
        if (!try_case(audit->exercise, item, trial / suite->cases.count, &(Worker){slot, &scratch, &error},
                      &audit->verdicts[trial]) &&
            !atomic_exchange(&audit->failed, true))
            *audit->error = error;
    }
    arena_release(&scratch);
}

static void warn_of_crashes(const Audit *audit) {
    const size_t cases = audit->exercise->suite.cases.count;
    for (size_t row = 0; cases && row < audit->exercise->mistakes.count; row++) {
        size_t crashes = 0;
        while (crashes < cases && audit->verdicts[row * cases + crashes] == VERDICT_RTE)
            crashes++;
        const char *id = audit->exercise->mistakes.items[row].id;
        if (crashes == cases)
            console_note("warning: the mistake %s crashes on every case; `judge run --as %s` shows how", id, id);
    }
}

const Strings *audit_exercise(const Exercise *exercise, size_t jobs, Arena *arena, Error *error) {
    const Suite *suite = &exercise->suite;
    Audit audit = {
        {work}, exercise, ARENA_NEW(arena, Verdict, suite->cases.count * exercise->mistakes.count), .error = error};
    parallel_run(&audit.workers, exercise->oracle->is_free ? 1 : jobs);
    Strings *catchers = ARENA_NEW(arena, Strings, MAX_MISTAKES);
    for (size_t trial = 0; trial < suite->cases.count * exercise->mistakes.count; trial++)
        if (!verdict_has_right_values(audit.verdicts[trial]))
            LIST_PUSH(arena, &catchers[trial / suite->cases.count],
                      suite->cases.items[trial % suite->cases.count].name);
    warn_of_crashes(&audit);
    return audit.failed ? NULL : catchers;
}
