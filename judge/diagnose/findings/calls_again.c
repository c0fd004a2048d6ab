/* Experiments, each made of the statements of one case. The solution must pass one before it shows anything.
 *
 *     the case                keeps-state             changes-argument
 *     xs = [2, 1]             xs = [2, 1]             xs = [2, 1]         and this passes, so the change is why
 *     largest(xs)    2        first(xs)   2           largest(xs)         the case fails:
 *     first(xs)      2        xs = [2, 1]             xs    [2, 1]            xs = [2, 1]; largest(xs)
 *                             first(xs)   2                                   xs = [2, 1]; first(xs)    2 */
#include "judge/diagnose/findings/calls_again.h"

#include "judge/exercise/marking/call_words.h"
#include "judge/support/text.h"

/* findings.h states the first. */
enum { MOST_RUNS = 10, CASES_REPEATED = 2, REPEATS = 2 };

typedef struct {
    const Evidence *evidence;
    Remarks *remarks;
    Worker worker;
    size_t runs;
} Experimenter;

typedef struct {
    CallScript script;
    Demands demands;
} Experiment;

static void add_statement(Experiment *experiment, CallStatement statement, Demand demand, Arena *arena) {
    LIST_PUSH(arena, &experiment->script, statement);
    LIST_PUSH(arena, &experiment->demands, demand);
}

static Experiment first_statements(const CallRun *run, size_t count) {
    Experiment experiment = {0};
    for (size_t at = 0; at < count; at++)
        add_statement(&experiment, run->script.items[at], run->demands.items[at], run->arena);
    return experiment;
}

/* False if there is no answer to be had. */
static bool ask(Experimenter *lab, const Question *question, Attempt *attempt) {
    if (lab->runs == MOST_RUNS)
        return false;
    lab->runs++;
    return transcript_ask_more(lab->evidence->transcript, question, (RunTerms){.is_experiment = true}, &lab->worker,
                               attempt);
}

static Question question_of(const Experimenter *lab, const Observation *origin, const Experiment *experiment) {
    Arena *arena = lab->worker.arena;
    return (Question){.source = script_text(&experiment->script, arena),
                      .expected = demands_text(&experiment->demands, arena),
                      .is_hidden = observation_is_hidden(origin)};
}

static bool carry_out(Experimenter *lab, const Observation *origin, const Experiment *experiment, CallRun *run) {
    const Question question = question_of(lab, origin, experiment);
    Attempt attempt;
    if (experiment->script.count > MAX_STATEMENTS || !question.expected.data || !ask(lab, &question, &attempt))
        return false;
    *run = call_run_of(lab->evidence->exercise, &attempt, lab->worker.arena);
    return call_run_reply(run) != NULL;
}

static bool notice_varying(Experimenter *lab, const Observation *observed, const CallRun *run) {
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        Attempt again;
        if (!ask(lab, &observed->attempt->question, &again) || !verdict_is_on_output(again.mark.verdict))
            return false;
        if (facts_agree(&observed->attempt->mark.facts, &again.mark.facts))
            continue;
        CallRun other = call_run_of(run->exercise, &again, run->arena), first = *run;
        first.at = other.at = other.at < run->at ? other.at : run->at;
        first.fault = other.fault = run->fault;
        remarks_add(lab->remarks, observed,
                    (Remark){FINDING_VARIES, SHOWN_OUTRIGHT, "Your program answers one call in two ways",
                             .detail = arena_printf(run->arena, "%s %s, and in another run %s",
                                                    call_words_statement(&first), call_words_reply(&first),
                                                    call_words_reply(&other))});
        return true;
    }
    return false;
}

static bool shares_a_name(const CallScript *script, size_t earlier, size_t at) {
    for (size_t i = 0; i <= earlier; i++) {
        const char *name = script->items[i].target;
        if (name && script_assignment(script, at, name) == &script->items[i] &&
            statement_uses(&script->items[at], name) &&
            (i == earlier || statement_uses(&script->items[earlier], name)))
            return true;
    }
    return false;
}

/* Whether the statement before is the same, with the same answer. */
static bool case_repeats_it(const CallRun *run) {
    Experiment pair[2] = {0};
    for (size_t i = 0; i < 2; i++)
        add_statement(&pair[i], run->script.items[run->at - i], run->demands.items[run->at - i], run->arena);
    return text_equal(script_text(&pair[0].script, run->arena), script_text(&pair[1].script, run->arena)) &&
           text_equal(demands_text(&pair[0].demands, run->arena), demands_text(&pair[1].demands, run->arena));
}

/* Without a solution, only the case itself can say that the experiment's answers are right. */
static bool is_sound(const Experimenter *lab, const Observation *origin, const Experiment *experiment,
                     bool case_shows_it) {
    const Exercise *exercise = lab->evidence->exercise;
    if (!exercise->oracle->has_solution)
        return case_shows_it;
    const Question question = question_of(lab, origin, experiment);
    Attempt attempt;
    return exercise->oracle->attempt(exercise, &question, 0, 0, &lab->worker, &attempt) &&
           attempt.mark.verdict == VERDICT_AC;
}

/* The statement, with those that made what it uses, is made twice in one run. */
static bool notice_kept_state(Experimenter *lab, const Observation *observed, const CallRun *run) {
    Experiment twice = {0};
    for (size_t i = 0; i < 2 * (run->at + 1); i++) {
        const size_t at = i % (run->at + 1);
        if (at == run->at || shares_a_name(&run->script, at, run->at))
            add_statement(&twice, run->script.items[at], run->demands.items[at], run->arena);
    }
    const size_t half = twice.script.count / 2;
    CallRun again;
    if (!carry_out(lab, observed, &twice, &again) || !again.fault || again.at < half ||
        !is_sound(lab, observed, &twice, run->at == 1 && half == 1 && case_repeats_it(run)))
        return false;
    const char *statement = "Your program keeps something from one call to the next: a call is right once, and "
                            "wrong when it is made again";
    remarks_add(lab->remarks, observed,
                (Remark){FINDING_KEEPS_STATE, SHOWN_OUTRIGHT, statement, .detail = call_words_failure(&again)});
    return true;
}

/* Makes the case as far as the call, and then looks at the name. False unless that has changed. */
static bool is_changed_by(Experimenter *lab, const Observation *observed, const CallRun *run,
                          const CallStatement *assignment, size_t call, Experiment *looked_at, CallRun *changed) {
    CallStatement look = {.form = STATEMENT_VALUE};
    LIST_PUSH(run->arena, &look.arguments,
              (CallArgument){.value = {LITERAL_NAME, .text = text_of(assignment->target)}});
    *looked_at = first_statements(run, call + 1);
    add_statement(looked_at, look, (Demand){DEMANDS_VALUE, .value = assignment->arguments.items->value},
                  run->arena);
    return carry_out(lab, observed, looked_at, changed) && changed->fault == CALL_GIVES_ANOTHER &&
           changed->at == call + 1;
}

/* The first call that changes it is the one to blame, or none is. */
static bool notice_changed(Experimenter *lab, const Observation *observed, const CallRun *run,
                           const CallStatement *assignment) {
    Arena *arena = run->arena;
    const CallStatement *const statements = run->script.items, *failed = &statements[run->at],
                               *call = assignment + 1;
    Experiment looked_at, renewed = first_statements(run, run->at);
    CallRun changed = {0}, mended;
    while (call < failed &&
           !(statement_uses(call, assignment->target) &&
             is_changed_by(lab, observed, run, assignment, (size_t)(call - statements), &looked_at, &changed)))
        call++;
    if (call == failed || call->form != STATEMENT_CALL)
        return false;
    add_statement(&renewed, *assignment, (Demand){0}, arena);
    add_statement(&renewed, *failed, run->demands.items[run->at], arena);
    const bool case_looks = call + 1 == failed && failed->form == STATEMENT_VALUE &&
                            failed->arguments.items->value.kind == LITERAL_NAME;
    if (!is_sound(lab, observed, &looked_at, case_looks) || !carry_out(lab, observed, &renewed, &mended) ||
        mended.fault)
        return false;
    const char *after = text_shown(arena, text_of(call_run_spelled(run, changed.at - 1, changed.at, false)),
                                   SHOW_ONE_LINE, RESULT_NAME_BYTES);
    remarks_add(lab->remarks, observed,
                (Remark){FINDING_CHANGES_ARGUMENT, SHOWN_OUTRIGHT, "Your function changes what it is given",
                         .detail = arena_printf(arena, "after %s, %s %s", after, assignment->target,
                                                call_words_fault(&changed))});
    return true;
}

static bool notice_changed_argument(Experimenter *lab, const Observation *observed, const CallRun *run) {
    for (const CallStatement *earlier = run->script.items; earlier < run->script.items + run->at; earlier++) {
        const bool is_written_out = earlier->target && earlier->form == STATEMENT_VALUE &&
                                    literal_is_collection(&earlier->arguments.items->value) &&
                                    !statement_find_value(earlier, LITERAL_NAME) &&
                                    script_assignment(&run->script, run->at, earlier->target) == earlier;
        if (is_written_out && statement_uses(&run->script.items[run->at], earlier->target) &&
            notice_changed(lab, observed, run, earlier))
            return true;
    }
    return false;
}

/* The cases that fail on a reply, and the visible ones first, since they can be quoted. */
static void try_failures(Experimenter *lab) {
    size_t repeated = 0;
    for (int hidden = 0; hidden <= 1; hidden++) {
        EACH_RUN (observed, lab->evidence) {
            if (observation_is_hidden(observed) != hidden || observed_verdict(observed) == VERDICT_AC ||
                observation_fails_only_memory(observed) || lab->runs == MOST_RUNS)
                continue;
            arena_reset(lab->worker.arena);
            const CallRun run = call_run_of(lab->evidence->exercise, observed->attempt, lab->worker.arena);
            if (!call_run_reply(&run) || observed->attempt->mark.is_regardless)
                continue;
            const bool is_repeated = observed_verdict(observed) == VERDICT_WA && repeated++ < CASES_REPEATED;
            if ((is_repeated && notice_varying(lab, observed, &run)) ||
                notice_changed_argument(lab, observed, &run) || (run.at && notice_kept_state(lab, observed, &run)))
                return;
        }
    }
}

size_t notice_by_calling_again(const Evidence *evidence, Remarks *remarks) {
    Experimenter lab = {evidence, remarks, .worker = {evidence->slot, evidence->scratch, &(Error){0}}};
    try_failures(&lab);
    return lab.runs;
}
