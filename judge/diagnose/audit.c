/* Tries every mistake on every case. The trials are shared among the slots, one mistake after another.
 *
 * Where the cases leave a doubt that a mistake can be named, its own program is then graded and diagnosed as a
 * student's would be. So the warning needs no second copy of the rules of evidence. */
#include "judge/diagnose/audit.h"

#include "judge/diagnose/diagnose.h"
#include "judge/grade/grading.h"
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

/* What the cases make of one mistake. */
typedef struct {
    size_t failures, crashes, wrong_answers;
    size_t visible_failures, visible_wrong_answers;
    const char *twin; /* optional: another mistake with the same verdict on every visible case */
} Catches;

static Catches count_catches(const Audit *audit, const bool *visible, size_t row) {
    const Exercise *exercise = audit->exercise;
    const size_t cases = exercise->suite.cases.count;
    const Verdict *verdicts = &audit->verdicts[row * cases];
    Catches catches = {0};
    for (size_t i = 0; i < cases; i++) {
        catches.failures += !verdict_has_right_values(verdicts[i]);
        catches.crashes += verdicts[i] == VERDICT_RTE;
        catches.wrong_answers += verdicts[i] == VERDICT_WA;
        catches.visible_failures += visible[i] && !verdict_has_right_values(verdicts[i]);
        catches.visible_wrong_answers += visible[i] && verdicts[i] == VERDICT_WA;
    }
    for (size_t other = 0; other < exercise->mistakes.count && !catches.twin; other++) {
        bool same = other != row && exercise->mistakes.items[other].explanation;
        for (size_t i = 0; same && i < cases; i++)
            same = !visible[i] || verdicts[i] == audit->verdicts[other * cases + i];
        catches.twin = same ? exercise->mistakes.items[other].id : NULL;
    }
    return catches;
}

static bool has_fresh_inputs(const Exercise *exercise) {
    return !exercise->marker.has_no_answers && exercise->oracle->has_solution && exercise_can_generate(exercise) &&
           suite_has_plain_case(&exercise->suite);
}

/* False too if its program could not be graded, since that shows nothing. */
static bool goes_unnamed(const Problem *problem, size_t row, GradeOptions options, Arena *arena) {
    const Exercise *exercise = problem->exercise;
    const char *id = exercise->mistakes.items[row].id;
    Grading grading = {exercise, .options = options};
    grading.options.diagnose = &diagnosis_hook;
    LIST_PUSH(arena, &grading.submissions,
              (Submission){.name = id, .path = problem->source->manifest.mistakes.items[row].path});
    if (!grading_run(&grading, arena, &(Error){0}))
        return false;
    const Result *result = grading.results;
    EACH_LISTED (NamedMistake, named, result->diagnosis.mistakes)
        if (strcmp(named->id, id) == 0)
            return false;
    return result->diagnosis.ran && result->verdict != VERDICT_CE;
}

static const char *what_to_add(const Exercise *exercise, const Catches *catches, Arena *arena) {
    const bool has_tests = exercise->marker.has_no_answers;
    if (!catches->visible_failures)
        return "only hidden cases catch it; add a visible one on which it gives a wrong answer";
    if (!catches->visible_wrong_answers)
        return "it gives no answer on the visible cases that catch it; add one on which it gives a wrong answer";
    if (has_tests && catches->failures == exercise->suite.cases.count)
        return "it fails every test; add one that it passes";
    if (catches->twin && (has_tests || has_fresh_inputs(exercise) || catches->wrong_answers > 1))
        return arena_printf(arena, "it fails the same visible cases as %s; add one that only one of them fails",
                            catches->twin);
    if (has_tests || has_fresh_inputs(exercise))
        return "its answers do not single it out; add a visible case that only it fails";
    if (!exercise->oracle->has_solution || exercise_can_generate(exercise))
        return "too few cases catch it; add one on which it gives another wrong answer";
    return arena_printf(arena, "too few cases catch it; add one on which it gives another wrong answer, or %s",
                        exercise->suite.has_calls ? "`valid-calls`" : "a generator or a validator");
}

static void warn_of_mistakes(const Audit *audit, const Problem *problem, size_t jobs) {
    const Exercise *exercise = audit->exercise;
    const size_t cases = exercise->suite.cases.count;
    Arena arena = {0};
    const GradeOptions options = grade_options_of(&exercise->settings, false, jobs, &arena);
    bool *visible = ARENA_NEW(&arena, bool, cases);
    for (size_t i = 0; i < cases; i++) {
        const Question question =
            exercise_graded_case(exercise, &exercise->suite.cases.items[i], &options.hide_globs, &arena);
        visible[i] = question_is_quotable(&question);
    }
    const bool diagnoses = exercise->marker.gives_values && !given_has(&exercise->settings, SETTING(NO_DIAGNOSE));
    for (size_t row = 0; cases && row < exercise->mistakes.count; row++) {
        const NamedMistake *mistake = &exercise->mistakes.items[row];
        const Catches catches = count_catches(audit, visible, row);
        /* Fresh inputs confirm what one visible case suggests. */
        const bool is_in_doubt = !has_fresh_inputs(exercise) || !catches.visible_wrong_answers || catches.twin;
        if (catches.crashes == cases)
            console_note("warning: the mistake %s crashes on every case; `judge run --as %s` shows how",
                         mistake->id, mistake->id);
        else if (diagnoses && mistake->explanation && catches.failures && is_in_doubt &&
                 goes_unnamed(problem, row, options, &arena))
            console_note("warning: the mistake %s can never be named to a student: %s",
                         problem_prefixed(problem, mistake->id, &arena), what_to_add(exercise, &catches, &arena));
    }
    arena_release(&arena);
}

const Strings *audit_exercise(const Problem *problem, size_t jobs, Arena *arena, Error *error) {
    const Exercise *exercise = problem->exercise;
    const Suite *suite = &exercise->suite;
    Audit audit = {
        {work}, exercise, ARENA_NEW(arena, Verdict, suite->cases.count * exercise->mistakes.count), .error = error};
    parallel_run(&audit.workers, exercise->oracle->is_free ? 1 : jobs);
    Strings *catchers = ARENA_NEW(arena, Strings, MAX_MISTAKES);
    for (size_t trial = 0; trial < suite->cases.count * exercise->mistakes.count; trial++)
        if (!verdict_has_right_values(audit.verdicts[trial]))
            LIST_PUSH(arena, &catchers[trial / suite->cases.count],
                      suite->cases.items[trial % suite->cases.count].name);
    /* The judge's own mistakes have no programs, and its generators reach them all. */
    if (!audit.failed && !exercise->oracle->is_free)
        warn_of_mistakes(&audit, problem, jobs);
    return audit.failed ? NULL : catchers;
}
