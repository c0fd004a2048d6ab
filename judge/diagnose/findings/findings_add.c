/* Hands a graded submission to the findings, which know nothing of exercises or of how a program is run. */
#include "judge/diagnose/findings/findings.h"

#include "judge/exercise/marking/reading.h"

typedef struct {
    Rerunner rerunner;
    const FailedSubmission *failed;
    size_t runs;
} Repeats;

static bool run_again(Rerunner *rerunner, size_t index, Text more, Arena *arena, Observation *again) {
    Repeats *repeats = CONTAINER_OF(rerunner, Repeats, rerunner);
    repeats->runs++;
    return failed_submission_repeat(repeats->failed, index, more, arena, again);
}

size_t findings_add(const FailedSubmission *failed) {
    const Exercise *exercise = failed->exercise;
    Result *result = failed->result;
    if (!failed->case_count) {
        findings_from_build(text_of(result->message ? result->message : ""), failed->result_arena,
                            &result->diagnosis);
        return 0;
    }
    Repeats repeats = {.rerunner = {run_again}, .failed = failed};
    const Evidence evidence = {.runs = failed->observations,
                               .count = failed->case_count,
                               .goldens = reading_of_goldens(exercise),
                               .program = failed->wording,
                               .comparison = exercise->marking.comparison,
                               .has_checker = exercise->checkers.programs.count > 0,
                               .built_in = exercise->is_builtin,
                               .rerunner = &repeats.rerunner};
    findings_from_runs(&evidence, failed->result_arena, &result->diagnosis);
    return repeats.runs;
}
