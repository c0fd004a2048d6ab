/* Standard output is judged first, and standard error only where the case has a golden for it. */
#include "judge/exercise/marking/folder_marking.h"

#include "judge/exercise/execution.h"
#include "judge/exercise/marking/checker.h"

/* True if they differ. The first difference gives the answer its message and its diff. */
static bool differ(const Exercise *exercise, Compared compared, const char *prefix, const Worker *worker,
                   Answer *answer) {
    if (!execution_strip(exercise, &compared.expected, worker) ||
        !execution_strip(exercise, &compared.actual, worker)) {
        *answer = execution_failure(worker);
        return false;
    }
    const char *difference =
        compare_outputs(worker->arena, compared.comparison, compared.expected, compared.actual);
    if (difference && answer->verdict == VERDICT_AC) {
        answer->verdict = VERDICT_WA;
        answer->message = arena_printf(worker->arena, "%s%s", prefix, difference);
        answer->compared = compared;
    }
    return difference != NULL;
}

static void mark_by_checker(const Exercise *exercise, Question question, const Worker *worker, Answer *answer) {
    const Text output = answer->output;
    if (!question.expected.data && exercise->marking.writes_goldens)
        question.expected = output;
    if (execution_strip(exercise, &question.expected, worker) && execution_strip(exercise, &answer->output, worker))
        checker_mark(exercise, &question, worker, answer);
    else
        *answer = execution_failure(worker);
    answer->output = output;
}

void folder_mark(const Exercise *exercise, const Question *question, const Worker *worker, Answer *answer) {
    const Comparison comparison = exercise_comparison(exercise, question);
    const bool has_checker = exercise->checkers.programs.count > 0;
    /* The command of --checker may do without one. */
    const bool lacks_golden = !question->expected.data &&
                              (!has_checker || exercise->checkers.are_own || exercise->marking.writes_goldens);
    answer->verdict = VERDICT_AC;
    answer->message = NULL;
    if (has_checker && (!lacks_golden || exercise->marking.writes_goldens))
        mark_by_checker(exercise, *question, worker, answer);
    if (answer->verdict != VERDICT_AC)
        return;
    if (lacks_golden) {
        answer->verdict = VERDICT_WA;
        answer->message = "the case has no golden file";
    }
    const bool output_differs =
        lacks_golden ||
        (!has_checker &&
         differ(exercise, (Compared){comparison, question->expected, answer->output}, "", worker, answer));
    const Compared errors = {compare_for_errors(comparison),
                             question->item ? question->item->errors.text : (Text){0}, answer->errors};
    const bool errors_differ = answer->verdict != VERDICT_JE && errors.expected.data &&
                               differ(exercise, errors, "standard error: ", worker, answer);
    answer->output_differs = output_differs;
    answer->errors_differ = errors_differ;
}
