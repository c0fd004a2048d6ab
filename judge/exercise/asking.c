/* The steps from a question to its mark, from the innermost out: the Protocol runs the program, the Marker marks
 * the output, the Oracle may accept it as another reading, and a failure that confinement may have caused is JE. */
#include "judge/exercise/asking.h"

#include "judge/sandbox/refusal.h"
#include "judge/support/text.h"

#include <sys/param.h>

enum { PROBLEM_BYTES = 1000 };

double asker_spent(const Asker *asker) {
    return (double)asker->spent_microseconds / 1e6;
}

void asker_spend(Asker *asker, double seconds) {
    asker->spent_microseconds += (int64_t)(seconds * 1e6);
}

bool asker_is_overtime(const Asker *asker, double spent) {
    return asker->total_seconds > 0 && spent >= asker->total_seconds;
}

static Attempt run_and_mark(const Asker *asker, const Question *question, RunRequest request,
                            const Worker *worker) {
    const Exercise *exercise = asker->exercise;
    Attempt attempt = {.question = *question, .program = asker->program};
    if (!exercise->protocol->run(exercise, &attempt, NULL, request, worker))
        attempt.mark = mark_of_failure(worker);
    if (attempt.mark.verdict != VERDICT_AC || !exercise->marker.mark)
        return attempt;
    attempt.mark = exercise->marker.mark(exercise, &attempt, worker);
    if (exercise->oracle->accept)
        attempt.mark = exercise->oracle->accept(exercise, &attempt, worker);
    return attempt;
}

static bool has_two_forms(const Exercise *exercise, const Case *item) {
    return item && item->has_blemished_input && exercise->protocol->reads_and_prints &&
           exercise_allows_for_saving(exercise);
}

/* An input with blemishes is fed clean, and as it was saved if that fails. A large one is not clean yet, and one
 * that a template or the diagnosis has changed has no form as saved. */
static Attempt try_both_forms(const Asker *asker, Question question, RunRequest request, const Worker *worker) {
    const bool is_fed_unchanged = text_equal(request.input, question.source);
    question.source = text_as_clean_file(worker->arena, question.source);
    request.input = text_as_clean_file(worker->arena, request.input);
    Attempt on_clean = run_and_mark(asker, &question, request, worker);
    if (on_clean.mark.verdict == VERDICT_AC || !is_fed_unchanged)
        return on_clean;
    if (!case_file_whole(&question.item->input, worker->arena, &question.source, worker->error))
        return (Attempt){on_clean.question, on_clean.run, .mark = mark_of_failure(worker)};
    request.input = question.source;
    const Attempt as_saved = run_and_mark(asker, &question, request, worker);
    return as_saved.mark.verdict == VERDICT_AC ? as_saved : on_clean;
}

static Limits limits_for(const Asker *asker, RunTerms terms) {
    Limits limits = asker->exercise->limits;
    if (terms.cpu_seconds > 0 && terms.cpu_seconds < limits.cpu_seconds) {
        limits.cpu_seconds = terms.cpu_seconds;
        limits.wall_seconds = WALL_TIME_FACTOR * terms.cpu_seconds;
    }
    if (asker->total_seconds > 0)
        limits.wall_seconds = MIN(limits.wall_seconds, asker->total_seconds - terms.spent);
    return limits;
}

static Text followed_by(Text text, Text more, Arena *arena) {
    if (!more.length)
        return text;
    char *both = arena_take(arena, text.length + more.length + 1);
    *(char *)mempcpy(mempcpy(both, text.data, text.length), more.data, more.length) = '\0';
    return (Text){both, text.length + more.length};
}

static Mark unless_refused(const Attempt *attempt, Arena *arena) {
    const Verdict verdict = attempt->mark.verdict;
    const char *refusal = refusal_in(&attempt->run);
    if (!refusal || verdict_has_right_values(verdict) || verdict == VERDICT_JE)
        return attempt->mark;
    return (Mark){.verdict = VERDICT_JE,
                  .message = arena_printf(arena,
                                          "the program failed after confinement had denied it %s. Read the "
                                          "program, and grade it with --no-sandbox if you trust it",
                                          refusal),
                  .judge_message = attempt->mark.message};
}

static Attempt ask(const Asker *asker, const Question *question, RunTerms terms, RunRequest request,
                   const Worker *worker) {
    Question whole;
    Text fed;
    if (!question_make_whole(question, worker, &whole) ||
        !template_apply(asker->template, whole.source, worker->arena, &fed, worker->error))
        return (Attempt){*question, .mark = mark_of_failure(worker)};
    request.input = followed_by(fed, terms.more_input, worker->arena);
    request.is_repeat = terms.is_repeat;
    request.limits.output_bytes = exercise_output_limit(asker->exercise, &whole);
    Attempt attempt = has_two_forms(asker->exercise, question->item) ? try_both_forms(asker, whole, request, worker)
                                                                     : run_and_mark(asker, &whole, request, worker);
    attempt.mark = unless_refused(&attempt, worker->arena);
    return attempt;
}

Attempt asker_ask(Asker *asker, const Question *question, RunTerms terms, const Worker *worker) {
    if (asker_is_overtime(asker, terms.spent))
        return (Attempt){*question, .mark = mark_of(VERDICT_TLE, "not run: the total time was used up")};
    RunRequest request = {.limits = limits_for(asker, terms)};
    Attempt attempt = ask(asker, question, terms, request, worker);
    /* A run that has shared its process can only pass. */
    request.needs_own_process = true;
    if (attempt.run.ending.shared_process && attempt.mark.verdict != VERDICT_AC && !terms.is_tentative)
        attempt = ask(asker, question, terms, request, worker);
    asker_spend(asker, attempt.run.ending.wall_seconds);
    return attempt;
}

Attempt asker_ask_flavour(const Asker *asker, const Question *question, BuildFlavour flavour, Seeking seeks,
                          Limits limits, const Worker *worker) {
    const Program *program = program_in_flavour(asker->program, worker->slot, flavour);
    if (program_state(program) != PROGRAM_READY) {
        fail(worker->error, STATUS_BROKEN, "the program cannot be built with checks\n%s",
             text_shown(worker->arena, text_trim(program_problem(program)), SHOW_LINES, PROBLEM_BYTES));
        return (Attempt){*question, .mark = mark_of_failure(worker)};
    }
    return ask(&(Asker){asker->exercise, program, .template = asker->template}, question,
               (RunTerms){.is_repeat = true}, (RunRequest){.limits = limits, .seeks = seeks}, worker);
}
