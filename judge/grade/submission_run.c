/* Cases may finish in any order and on any slot, so whatever depends on their order waits for the end. */
#include "judge/grade/submission_run.h"

#include "judge/exercise/execution.h"
#include "judge/grade/entry_trial.h"
#include "judge/grade/submission_build.h"
#include "judge/program/tools/shell.h"
#include "judge/support/hash.h"
#include "judge/support/text.h"

#include <sys/param.h>

static double seconds_spent(const SubmissionRun *run) {
    return (double)run->spent_microseconds / 1e6;
}

static void spend(SubmissionRun *run, double seconds) {
    run->spent_microseconds += (int64_t)(seconds * 1e6);
}

static bool is_overtime(const GradeOptions *options, double spent) {
    return options->total_seconds > 0 && spent >= options->total_seconds;
}

/* The limits of one case, when `spent` seconds of --total-time are gone. A `cpu_seconds` above 0 may lower them. */
static Limits case_limits(const ClassRun *class_run, double cpu_seconds, double spent) {
    Limits limits = class_run->exercise->limits;
    if (cpu_seconds > 0 && cpu_seconds < limits.cpu_seconds) {
        limits.cpu_seconds = cpu_seconds;
        limits.wall_seconds = WALL_TIME_FACTOR * cpu_seconds;
    }
    if (class_run->options->total_seconds > 0)
        limits.wall_seconds = MIN(limits.wall_seconds, class_run->options->total_seconds - spent);
    return limits;
}

static void list_cases(Result *result, const Selection *selection, Verdict verdict, Arena *arena) {
    result->cases.items = ARENA_NEW(arena, CaseResult, selection->cases.count);
    result->cases.count = result->cases.capacity = selection->cases.count;
    for (size_t i = 0; i < selection->cases.count; i++) {
        const SelectedCase *item = &selection->cases.items[i];
        result->cases.items[i] =
            (CaseResult){.name = item->name, .verdict = verdict, .weight = 1, .hidden = item->hidden};
    }
}

/* NULL unless the case has a stored run that may stand for a new one. */
static const KeptRun *stored_run(const SubmissionRun *run, size_t index) {
    return run->reuse.cases ? run->reuse.cases[index].run : NULL;
}

/* Then the outputs of the accepted cases are read too, for the program's wording. */
static bool needs_all_outputs(const SubmissionRun *run, Verdict of_case) {
    return of_case == VERDICT_WA || (of_case != VERDICT_AC && run->class_run->options->diagnose);
}

/* Under --total-time the build's time counts, and any case may be the one that is stopped. */
static bool needs_program(const SubmissionRun *run) {
    const GradeOptions *options = run->class_run->options;
    if (!run->reuse.earlier)
        return true;
    if (run->reuse.earlier->message)
        return false;
    bool wants_outputs = false, lacks_outputs = false;
    for (size_t i = 0; i < run->reuse.count; i++) {
        const KeptRun *stored = stored_run(run, i);
        if (!stored)
            return true;
        wants_outputs |= needs_all_outputs(run, stored->verdict);
        lacks_outputs |= stored->form == KEPT_NOTHING;
    }
    return options->total_seconds > 0 || (wants_outputs && (lacks_outputs || options->diagnose));
}

/* False if the build's verdict is every case's. */
static bool open_cases(SubmissionRun *run, Verdict verdict, Arena *arena) {
    const ClassRun *class_run = run->class_run;
    list_cases(run->result, class_run->selection, verdict == VERDICT_CE ? VERDICT_CE : VERDICT_JE, arena);
    if (verdict != VERDICT_AC)
        return false;
    if (class_run->options->stops_early && class_run->selection->groups.count)
        run->stopped_after = ARENA_NEW(&run->own, _Atomic size_t, class_run->selection->groups.count);
    if (!class_run->options->for_check || class_run->options->diagnose)
        transcript_start(&run->transcript, class_run->selection, run->feeds, class_run->options->jobs);
    return true;
}

bool submission_run_start(SubmissionRun *run, size_t slot) {
    Arena *arena = &run->class_run->result_arenas[slot];
    Verdict verdict = VERDICT_AC;
    if (run->submission->subject == GRADES_PROGRAM)
        verdict = needs_program(run) ? submission_build(run, slot, arena) : submission_build_recall(run);
    return open_cases(run, verdict, arena);
}

/* False if --total-time is used up. The question is whole. */
static bool ask(SubmissionRun *run, const Question *question, Text fed, double cpu_seconds, double spent,
                const Worker *worker, Answer *answer) {
    const ClassRun *class_run = run->class_run;
    if (is_overtime(class_run->options, spent))
        return false;
    const Exercise *exercise = class_run->exercise;
    const RunRequest request = {.input = fed, .limits = case_limits(class_run, cpu_seconds, spent)};
    *answer = exercise->kind->try_program(exercise, question, run->program, request, worker);
    spend(run, answer->wall_ms / 1000);
    *answer = execution_excuse(*answer, worker->arena);
    return true;
}

/* A solution that is wrong or slow is a finding of the check. One that crashes is the exercise's own failure. */
static Answer ask_exercise(const SubmissionRun *run, const Question *question, const Worker *worker) {
    const Exercise *exercise = run->class_run->exercise;
    Answer answer = {0};
    if (!exercise->kind->validate(exercise, question, worker)) {
        answer = execution_failure(worker);
        if (worker->error->status == STATUS_INVALID)
            answer = (Answer){.verdict = VERDICT_WA,
                              .message = arena_printf(worker->arena, "the input is not valid: %s", answer.message)};
    } else if (run->submission->subject == GRADES_SOLUTION) {
        if (!exercise->kind->try_own(exercise, question, 0, worker, &answer))
            answer = execution_failure(worker);
        answer.verdict = answer.verdict == VERDICT_RTE ? VERDICT_JE : answer.verdict;
    } else if (!question->expected.data) {
        answer = (Answer){.verdict = VERDICT_WA, .message = "the case has no golden file"};
    }
    return answer;
}

static bool is_difference(Verdict verdict) {
    return verdict == VERDICT_PE || verdict == VERDICT_WA;
}

static const char *shown_arguments(const CaseRules *rules, Arena *arena) {
    Buffer line = {0};
    for (size_t i = 0; i < rules->arguments.count; i++)
        buffer_printf(&line, "%s%s", i ? " " : "", shell_quote(arena, rules->arguments.items[i]));
    const char *shown = rules->arguments.count ? result_text(arena, buffer_text(&line)) : NULL;
    buffer_release(&line);
    return shown;
}

static bool keep_output(const SubmissionRun *run, size_t index, const Answer *answer, Error *error) {
    Spool *spool = run->class_run->options->spool;
    KeptOutput *kept = &run->outcome->outputs[index];
    const Text output = answer->output_differs ? answer->output : (Text){0};
    kept->is_other_text = output.data && text_valid_length(output) == output.length;
    return !spool || (spool_put(spool, output, &kept->output, error) &&
                      spool_put(spool, answer->errors_differ ? answer->errors : (Text){0}, &kept->errors, error));
}

static void record(SubmissionRun *run, size_t slot, size_t index, const Answer *answer, KeptForm form) {
    const ClassRun *class_run = run->class_run;
    const Question *question = &class_run->selection->cases.items[index].question;
    Arena *arena = &class_run->result_arenas[slot];
    CaseResult *item = &run->result->cases.items[index];
    item->verdict = answer->verdict;
    item->cpu_ms = answer->cpu_ms;
    item->wall_ms = answer->wall_ms;
    item->memory_kib = answer->memory_kib;
    item->has_mark = answer->has_mark;
    item->mark = answer->mark;
    if (answer->verdict != VERDICT_AC || class_run->options->for_check)
        item->judge_message = arena_optional_string(arena, answer->judge_message);
    if (answer->verdict != VERDICT_AC) {
        item->message = arena_string(arena, answer->message);
        /* An interactive problem's input is the validator's, and is never fed. */
        const Feed *feed = class_run->exercise->checkers.interact ? &(Feed){0} : &run->feeds[index];
        item->input = feed->shown;
        item->input_note = feed->note;
        if (!is_difference(answer->verdict) && answer->verdict != VERDICT_JE)
            item->output = result_output(arena, answer->output);
        item->arguments = shown_arguments(exercise_case_rules(class_run->exercise, question), arena);
    }
    const Compared *compared = &answer->compared;
    if (is_difference(answer->verdict) && compared->expected.data)
        item->diff = result_diff(arena, compared->comparison, compared->expected, compared->actual);
    Answer kept = *answer;
    kept.message = item->message;
    if (run->transcript.answers)
        transcript_keep(&run->transcript, slot, index, &kept, form);
}

static Answer answer_of_stored(const Exercise *exercise, const Question *question, Recalled recalled,
                               const Worker *worker) {
    const KeptRun *stored = recalled.run;
    const CaseResult *item = recalled.item;
    Answer answer = {.verdict = stored->verdict,
                     .message = stored->message ? stored->message : item->message,
                     .output = stored->form == KEPT_GOLDEN ? question->expected : stored->output,
                     .error_tail = stored->error_tail,
                     .judge_message = item->judge_message,
                     .output_differs = stored->output_differs,
                     .errors_differ = stored->errors_differ,
                     .has_mark = item->has_mark,
                     .mark = item->mark,
                     .signal = stored->signal,
                     .status = stored->status,
                     .cpu_ms = item->cpu_ms,
                     .wall_ms = item->wall_ms,
                     .memory_kib = item->memory_kib};
    if (stored->readable && exercise->kind->mark) {
        Answer marked = {.output = answer.output};
        exercise->kind->mark(exercise, question, worker, &marked);
        answer.readable = marked.readable;
        answer.facts = marked.facts;
    }
    return answer;
}

/* False if the case must be run. */
static bool recall(SubmissionRun *run, CaseTurn turn, const Worker *worker) {
    const size_t index = turn.index;
    const ClassRun *class_run = run->class_run;
    if (!stored_run(run, index))
        return false;
    const Recalled recalled = run->reuse.cases[index];
    const double seconds = recalled.item->wall_ms / 1000;
    /* A case cannot be run out of its turn, to get its output, if the time left depends on that. */
    if (class_run->options->total_seconds > 0 &&
        (recalled.run->form == KEPT_NOTHING || is_overtime(class_run->options, turn.spent + seconds))) {
        run->reuse.cases[index] = (Recalled){0};
        return false;
    }
    const Answer answer =
        answer_of_stored(class_run->exercise, &class_run->selection->cases.items[index].question, recalled, worker);
    spend(run, seconds);
    record(run, worker->slot, index, &answer, recalled.run->form);
    /* These were made from the whole output. */
    run->result->cases.items[index].diff = recalled.item->diff;
    run->result->cases.items[index].output = recalled.item->output;
    return true;
}

static Text fed_on_case(const SubmissionRun *run, size_t index, const Question *whole) {
    return run->feeds[index].is_partial ? whole->source : run->feeds[index].text;
}

static void run_case(SubmissionRun *run, size_t slot, CaseTurn turn, Arena *scratch) {
    const size_t index = turn.index;
    const Selection *selection = run->class_run->selection;
    const SelectedCase *item = &selection->cases.items[index];
    const Worker worker = {slot, scratch, &(Error){0}};
    _Atomic size_t *stop =
        run->stopped_after && selection->groups.items[item->group].stops ? &run->stopped_after[item->group] : NULL;
    const size_t stopped_after = stop ? *stop : 0;
    Question question = item->question;
    Answer answer;
    if (stopped_after && stopped_after <= index)
        answer = (Answer){.verdict = VERDICT_WA, .message = "not run: an earlier case of its group failed"};
    else if (!question_make_whole(&item->question, &worker, &question))
        answer = execution_failure(&worker);
    else if (run->submission->subject != GRADES_PROGRAM)
        answer = ask_exercise(run, &question, &worker);
    else if (!ask(run, &question, fed_on_case(run, index, &question), 0, turn.spent, &worker, &answer))
        answer = (Answer){.verdict = VERDICT_TLE, .message = "not run: the total time was used up"};
    if (run->outcome->outputs && answer.verdict == VERDICT_WA && !keep_output(run, index, &answer, worker.error)) {
        answer = execution_failure(&worker);
        run->outcome->outputs[index] = (KeptOutput){0};
    }
    if (stop && !stopped_after && answer.verdict != VERDICT_AC)
        *stop = index + 1;
    record(run, slot, index, &answer, transcript_form_for(&question, &answer));
}

CaseTurn submission_run_take_turn(const SubmissionRun *run, size_t index) {
    return (CaseTurn){index, seconds_spent(run)};
}

void submission_run_case(SubmissionRun *run, size_t slot, CaseTurn turn, Arena *scratch) {
    if (!recall(run, turn, &(Worker){slot, scratch, &(Error){0}}))
        run_case(run, slot, turn, scratch);
    arena_reset(scratch);
}

/* Only now is it known whether they are needed. */
static void fetch_missing_outputs(SubmissionRun *run, size_t slot) {
    bool needed = false;
    for (size_t i = 0; i < run->result->cases.count; i++)
        needed |= needs_all_outputs(run, run->result->cases.items[i].verdict);
    Arena scratch = {0};
    for (size_t i = 0; i < run->result->cases.count; i++) {
        if (needed && stored_run(run, i) && stored_run(run, i)->form == KEPT_NOTHING) {
            run->reuse.cases[i] = (Recalled){0};
            submission_run_case(run, slot, submission_run_take_turn(run, i), &scratch);
        }
        run->reused_cases += stored_run(run, i) != NULL;
    }
    arena_release(&scratch);
}

/* As if `program` had been the only one: what ran before costs it none of --total-time. */
static void start_over(SubmissionRun *run, Program *program, size_t slot) {
    Arena *arena = &run->class_run->result_arenas[slot], scratch = {0};
    const size_t count = run->result->cases.count;
    program_release(run->program);
    transcript_release(&run->transcript);
    run->transcript = (Transcript){0};
    run->reuse = (Reuse){0};
    run->reused_cases = 0;
    for (size_t i = 0; run->outcome->outputs && i < count; i++)
        run->outcome->outputs[i] = (KeptOutput){0};
    const bool is_ready = open_cases(run, submission_build_take(run, program, arena), arena);
    for (size_t i = 0; is_ready && i < count; i++) {
        run_case(run, slot, submission_run_take_turn(run, i), &scratch);
        arena_reset(&scratch);
    }
    arena_release(&scratch);
}

/* No runs are stored after a trial, so those that a regrade finds are always the first candidate's, without a tie.
 */
static void settle_entry(SubmissionRun *run, size_t slot) {
    const ClassRun *class_run = run->class_run;
    if (!(run->program ? program_candidates(run->program)->count > 1 : run->result->entry_chosen))
        return;
    const EntryTrial trial = {class_run->selection, class_run->options, run->submission->recipe.template,
                              submission_build_request(run), slot};
    if (entry_trial_is_passed(&trial, run->result) && !(run->program && entry_trial_has_tie(run->program)))
        return;
    run->reuse.program = NULL;
    if (!run->program)
        run->program = submission_build_program(run, slot);
    Program *better = entry_trial_hold(&trial, run->program);
    if (better)
        start_over(run, better, slot);
    submission_build_name_entries(run->result, run->program, true, &class_run->result_arenas[slot]);
}

/* A run that --total-time has stopped, or taken back, says nothing of its case. */
static KeptRun *list_kept_runs(SubmissionRun *run) {
    KeptRun *runs = ARENA_NEW(&run->own, KeptRun, run->result->cases.count);
    double spent = run->build_seconds;
    for (size_t i = 0; i < run->result->cases.count; i++) {
        spent += run->result->cases.items[i].wall_ms / 1000;
        if (!is_overtime(run->class_run->options, spent))
            runs[i] = transcript_kept_run(&run->transcript, i, run->reuse.keys[i]);
    }
    return runs;
}

/* Slots that work side by side get through more cases than one would. Adding up the times in the order of the cases
 * takes that back, so that the verdicts do not depend on -j. */
static void apply_total_time(SubmissionRun *run, Arena *arena) {
    const GradeOptions *options = run->class_run->options;
    double spent = run->build_seconds;
    for (size_t i = 0; i < run->result->cases.count; i++) {
        CaseResult *item = &run->result->cases.items[i];
        const bool reached = !is_overtime(options, spent);
        spent += item->wall_ms / 1000;
        if (!is_overtime(options, spent) || item->verdict == VERDICT_JE)
            continue;
        if (!reached)
            *item = (CaseResult){.name = item->name, .weight = item->weight, .hidden = item->hidden};
        item->verdict = VERDICT_TLE;
        item->diff = NULL;
        item->message = arena_printf(arena, "%s: the total time of %g s was used up",
                                     reached ? "stopped" : "not run", options->total_seconds);
        if (run->outcome->outputs)
            run->outcome->outputs[i] = (KeptOutput){0};
    }
}

static void diagnose(SubmissionRun *run, size_t slot) {
    const ClassRun *class_run = run->class_run;
    DiagnosisHook *hook = class_run->options->diagnose;
    Result *result = run->result;
    if (result->verdict == VERDICT_JE || (result->verdict == VERDICT_AC && !hook->wants_all))
        return;
    FailedSubmission failed = {
        .exercise = class_run->exercise,
        .hidden_inputs = class_run->selection->hidden_inputs,
        /* The seed itself would bring the cases of --random up again, and those may be hidden. */
        .seed = random_stream(class_run->options->seed, hash_bytes(HASH_START, text_of("diagnosis"))).state,
        .result = result,
        .result_arena = &class_run->result_arenas[slot],
        .run = run,
        .slot = slot,
    };
    if (run->transcript.answers) {
        failed.cases = transcript_answers(&run->transcript, result);
        failed.observations = transcript_observations(&run->transcript, result);
        failed.case_count = result->cases.count;
        failed.wording = transcript_wording(&run->transcript);
    }
    hook->diagnose(hook, &failed);
}

static bool ask_again(SubmissionRun *run, const Question *question, Text fed, double cpu_seconds,
                      const Worker *worker, Answer *answer) {
    if (!ask(run, question, fed, cpu_seconds, seconds_spent(run), worker, answer) ||
        answer->verdict == VERDICT_JE || is_overtime(run->class_run->options, seconds_spent(run)))
        return false;
    transcript_read(&run->transcript, question, worker, answer);
    return true;
}

bool failed_submission_ask(const FailedSubmission *failed, const Question *question, double cpu_seconds,
                           Arena *arena, Answer *answer) {
    SubmissionRun *run = failed->run;
    const Worker worker = {failed->slot, arena, &(Error){0}};
    Question whole;
    Text fed;
    return question_make_whole(question, &worker, &whole) &&
           template_apply(run->submission->recipe.template, whole.source, arena, &fed, worker.error) &&
           ask_again(run, &whole, fed, cpu_seconds, &worker, answer);
}

bool failed_submission_repeat(const FailedSubmission *failed, size_t index, Text more, Arena *arena,
                              Observation *again) {
    SubmissionRun *run = failed->run;
    const Worker worker = {failed->slot, arena, &(Error){0}};
    Question question;
    if (!question_make_whole(failed->cases[index].question, &worker, &question))
        return false;
    Text fed = fed_on_case(run, index, &question);
    if (more.length) {
        char *longer = arena_take(arena, fed.length + more.length + 1);
        *(char *)mempcpy(mempcpy(longer, fed.data, fed.length), more.data, more.length) = '\0';
        fed = (Text){longer, fed.length + more.length};
    }
    Answer answer;
    if (!ask_again(run, &question, fed, 0, &worker, &answer))
        return false;
    *again = transcript_observe(&run->transcript, &question, &answer, arena);
    return true;
}

static void release(SubmissionRun *run) {
    program_release(run->program);
    transcript_release(&run->transcript);
    arena_release(&run->own);
}

void submission_run_score(const SubmissionRun *run) {
    const OwnTerms *terms = run->submission->terms;
    Scoring scoring = terms ? terms->scoring : run->class_run->options->scoring;
    if (scoring.points == SCORING_UNCHANGED)
        scoring.points = run->class_run->selection->points;
    result_score(run->result, &scoring);
}

void submission_run_finish(SubmissionRun *run, size_t slot) {
    const ClassRun *class_run = run->class_run;
    if (run->reuse.earlier && run->transcript.answers)
        fetch_missing_outputs(run, slot);
    settle_entry(run, slot);
    KeptRun *kept = run->reuse.program && run->transcript.answers ? list_kept_runs(run) : NULL;
    if (run->program && !run->result->message)
        apply_total_time(run, &class_run->result_arenas[slot]);
    if (run->transcript.answers)
        transcript_settle(&run->transcript, run->result,
                          &(Worker){slot, &class_run->result_arenas[slot], &(Error){0}});
    if (run->reuse.program)
        run->result->kept_runs = reuse_store(&run->reuse, run->result, kept, &class_run->result_arenas[slot]);
    selection_label(class_run->selection, run->result, &class_run->result_arenas[slot]);
    submission_run_score(run);
    if (class_run->options->diagnose)
        diagnose(run, slot);
    release(run);
}
