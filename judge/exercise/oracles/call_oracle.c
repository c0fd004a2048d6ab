/* The Oracle of calls. Of a new call it asks what the cases ask of that function: a value, what it prints, or only
 * that it does not fail. Where the solution does something that they never show, the call is not valid. */
#include "judge/exercise/input_spaces/input_spaces.h"
#include "judge/exercise/marking/by_values.h"
#include "judge/exercise/marking/call_marker.h"
#include "judge/exercise/marking/call_words.h"
#include "judge/exercise/oracles/oracles.h"

#include <math.h>

/* A student's int may overflow where the solution's number does not. */
static bool needs_long(const Literal *value) {
    bool needs = value->kind == LITERAL_WHOLE && fabs(value->real) > INT32_MAX;
    EACH_LISTED (Literal, item, value->items)
        needs = needs || needs_long(item);
    return needs;
}

static bool is_like_shown(const Literal *value, const Habit *habit) {
    const Literal shown = {LITERAL_LIST, .items = habit->values};
    bool shows_none = false;
    EACH_LISTED (Literal, example, habit->values)
        shows_none |= example->kind == LITERAL_NONE;
    return !literal_find(value, LITERAL_OTHER) && (value->kind != LITERAL_NONE || shows_none) &&
           (!needs_long(value) || needs_long(&shown));
}

static const Literal *longest_value(const Habit *habit) {
    const Literal *longest = habit->values.items;
    EACH_LISTED (Literal, value, habit->values)
        longest = value->items.count > longest->items.count ? value : longest;
    return longest;
}

/* A slip of the solution counts as an error that the cases show only if they name it. */
static bool ask_for_error(const CallRun *run, const Habit *habit, Demand *demand) {
    const CallReply *reply = call_run_reply(run);
    EACH_LISTED (Demand, shown, habit->errors) {
        *demand = (Demand){DEMANDS_ERROR, .error = shown->error};
        if (call_run_fault(run, demand, reply) == CALL_IS_RIGHT && (shown->error || !call_run_is_slip(run, reply)))
            return true;
    }
    return false;
}

static bool ask_as_cases_do(const CallRun *run, Demand *demand) {
    const Habit *habit = habit_of(call_inputs_habits(run->exercise), &run->script, run->at, run->arena);
    const CallReply *reply = call_run_reply(run);
    if (!habit || reply->kind != REPLY_RETURNED)
        return habit && reply->kind == REPLY_RAISED && ask_for_error(run, habit, demand);
    demand->printed = habit->must_print ? reply->printed : (Text){0};
    if (!habit->values.count || run->script.items[run->at].target)
        return true;
    demand->kind = DEMANDS_VALUE;
    demand->value = literal_shaped_like(&reply->value, longest_value(habit), run->likeness.dialect, run->arena);
    return is_like_shown(&demand->value, habit);
}

static bool pose_input(const Exercise *exercise, Text input, const Worker *worker, Question *question) {
    Arena *arena = worker->arena;
    *question = (Question){.source = text_copy(arena, input), .facts = by_values_right_facts()};
    Attempt attempt;
    if (!exercise->inputs->validate(exercise, question, worker) ||
        !exercise->oracle->attempt(exercise, question, 0, 0, worker, &attempt))
        return false;
    CallRun run = call_run_of(exercise, &attempt, arena);
    if (run.replies.count < run.script.count || attempt.run.ending.limit != LIMIT_NONE)
        return fail(worker->error, STATUS_INVALID, "%s", attempt.mark.message);
    for (run.at = 0; run.at < run.script.count; run.at++)
        if (!ask_as_cases_do(&run, &run.demands.items[run.at]))
            return fail(worker->error, STATUS_INVALID, "in the solution, %s %s, which no visible case shows",
                        call_words_statement(&run), call_words_reply(&run));
    question->expected = demands_text(&run.demands, arena);
    if (!question->expected.data)
        return fail(worker->error, STATUS_INVALID, "the visible cases ask nothing of these calls");
    return demands_read(question->expected, run.script.count, arena, &run.demands, worker->error);
}

static bool predict(const Exercise *exercise, const Question *question, MistakeSet mistake, const Worker *worker,
                    Facts *facts) {
    Arena scratch = {0};
    Attempt attempt = {0};
    const bool ok =
        !mistake || exercise->oracle->attempt(exercise, question, mistake, 0,
                                              &(Worker){worker->slot, &scratch, worker->error}, &attempt);
    if (ok) {
        const Facts given = call_facts(exercise, &attempt, &scratch);
        *facts = facts_copy(&given, worker->arena);
    }
    arena_release(&scratch);
    return ok;
}

const Oracle *call_oracle(const OraclePrograms *programs, Arena *arena) {
    Oracle *oracle = program_oracle(programs, arena);
    oracle->pose_input = pose_input;
    oracle->predict = predict;
    return oracle;
}
