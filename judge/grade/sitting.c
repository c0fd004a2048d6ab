#include "judge/grade/sitting.h"

#include "judge/grade/checker.h"
#include "judge/support/hash.h"
#include "judge/support/progress.h"

static double seconds_spent(const Sitting *sitting) {
    return (double)sitting->spent_microseconds / 1e6;
}

static void spend(Sitting *sitting, double seconds) {
    sitting->spent_microseconds += (int64_t)(seconds * 1e6);
}

static bool is_overtime(const GradeOptions *options, double spent) {
    return options->total_seconds > 0 && spent >= options->total_seconds;
}

static Program *prepare(const Hall *hall, const Entrant *entrant, size_t slot) {
    const GradeOptions *options = hall->options;
    if (entrant->command)
        return program_from_command(hall->runner, slot, entrant->command, options->confined);
    const Submission submission = {.path = entrant->path,
                                   .build = entrant->recipe.build,
                                   .run = entrant->recipe.run,
                                   .includes = options->includes,
                                   .confined = options->confined};
    return program_from_submission(hall->runner, slot, &submission);
}

static void list_cases(Result *result, const Exam *exam, Verdict verdict, Arena *arena) {
    result->cases.items = ARENA_NEW(arena, CaseResult, exam->cases.count);
    result->cases.count = result->cases.capacity = exam->cases.count;
    for (size_t i = 0; i < exam->cases.count; i++) {
        const ExamCase *item = &exam->cases.items[i];
        result->cases.items[i] =
            (CaseResult){.name = item->name, .verdict = verdict, .weight = 1, .hidden = item->hidden};
    }
}

bool sitting_open(Sitting *sitting, size_t slot) {
    const Hall *hall = sitting->hall;
    const double start = clock_seconds();
    sitting->program = prepare(hall, sitting->entrant, slot);
    spend(sitting, sitting->build_seconds = clock_seconds() - start);
    const ProgramState state = program_state(sitting->program);
    Arena *arena = &hall->result_arenas[slot];
    list_cases(sitting->result, hall->exam, state == PROGRAM_REJECTED ? VERDICT_CE : VERDICT_JE, arena);
    if (state != PROGRAM_READY) {
        sitting->result->message = result_text(arena, program_problem(sitting->program));
        return false;
    }
    if (hall->options->diagnose) {
        sitting->answers = ARENA_NEW(&sitting->own, AnsweredCase, hall->exam->cases.count);
        sitting->fact_arenas = ARENA_NEW(&sitting->own, Arena, hall->options->jobs);
    }
    return true;
}

/* False if --total-time is used up. */
static bool ask(Sitting *sitting, size_t slot, const Question *question, Text fed, Arena *arena, Answer *answer) {
    const Hall *hall = sitting->hall;
    const double spent = seconds_spent(sitting);
    if (is_overtime(hall->options, spent))
        return false;
    const RunRequest request = {.input = fed, .limits = execution_limits(hall->options, spent)};
    const bool clean = execution_run(sitting->program, slot, &request, arena, answer);
    spend(sitting, answer->wall_ms / 1000);
    if (clean && hall->checker)
        checker_mark(hall->runner, hall->checker, slot, question, arena, answer);
    else if (clean)
        mark_answer(&hall->options->marking, question, arena, answer);
    return true;
}

static void keep_facts(AnsweredCase *kept, const Question *question, const Answer *answer, Arena *arena) {
    kept->readable = answer->readable;
    if (answer->readable)
        kept->facts = answer->facts.list.items == question->facts.list.items ? answer->facts
                                                                             : facts_copy(&answer->facts, arena);
}

static bool is_difference(Verdict verdict) {
    return verdict == VERDICT_PE || verdict == VERDICT_WA;
}

static void record(Sitting *sitting, size_t slot, size_t index, const Answer *answer) {
    const Hall *hall = sitting->hall;
    const Question *question = &hall->exam->cases.items[index].question;
    Arena *arena = &hall->result_arenas[slot];
    CaseResult *item = &sitting->result->cases.items[index];
    item->verdict = answer->verdict;
    item->cpu_ms = answer->cpu_ms;
    item->wall_ms = answer->wall_ms;
    item->memory_kib = answer->memory_kib;
    if (answer->verdict != VERDICT_AC) {
        item->message = arena_string(arena, answer->message);
        item->input = sitting->feeds[index].shown;
    }
    if (is_difference(answer->verdict) && question->expected.data)
        item->diff = result_diff(arena, question->expected, answer->output,
                                 hall->options->marking.comparison.mode == COMPARE_EXACT);
    if (sitting->outputs && (answer->verdict == VERDICT_AC || is_difference(answer->verdict)))
        sitting->outputs[index] =
            (Text){arena_copy(arena, answer->output.data, answer->output.length), answer->output.length};
    if (sitting->answers)
        keep_facts(&sitting->answers[index], question, answer, &sitting->fact_arenas[slot]);
}

void sitting_run_case(Sitting *sitting, size_t slot, size_t index, Arena *scratch) {
    arena_reset(scratch);
    const Question *question = &sitting->hall->exam->cases.items[index].question;
    Answer answer;
    if (!ask(sitting, slot, question, sitting->feeds[index].text, scratch, &answer))
        answer = (Answer){.verdict = VERDICT_TLE, .message = "not run: the total time was used up"};
    record(sitting, slot, index, &answer);
}

/* Slots that work side by side get through more cases than one would. Adding up the times in the order of the cases
 * takes that back, so that the verdicts do not depend on -j. */
static void apply_total_time(Sitting *sitting, Arena *arena) {
    const GradeOptions *options = sitting->hall->options;
    double spent = sitting->build_seconds;
    for (size_t i = 0; i < sitting->result->cases.count; i++) {
        CaseResult *item = &sitting->result->cases.items[i];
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
        if (sitting->answers)
            sitting->answers[i].readable = false;
        if (sitting->outputs)
            sitting->outputs[i] = (Text){0};
    }
}

static bool has_verdict(const Result *result, Verdict verdict) {
    for (size_t i = 0; i < result->cases.count; i++)
        if (result->cases.items[i].verdict == verdict)
            return true;
    return false;
}

static void diagnose(Sitting *sitting, size_t slot) {
    const Hall *hall = sitting->hall;
    const GradeOptions *options = hall->options;
    Result *result = sitting->result;
    if (result->verdict == VERDICT_JE || !(has_verdict(result, VERDICT_WA) || has_verdict(result, VERDICT_RTE)))
        return;
    for (size_t i = 0; i < result->cases.count; i++) {
        const ExamCase *item = &hall->exam->cases.items[i];
        AnsweredCase *answered = &sitting->answers[i];
        answered->json = item->question.source;
        answered->input = item->question.input;
        answered->hidden = item->hidden;
        answered->disputed = item->question.disputed;
        answered->verdict = result->cases.items[i].verdict;
    }
    options->diagnose(&(Inquiry){
        .variant = options->marking.variant,
        .accepted = options->marking.accepted,
        .trace = options->marking.trace,
        /* The seed itself would bring the cases of --random up again, and those may be hidden. */
        .seed = random_stream(options->seed, hash_bytes(HASH_START, text_of("diagnosis"))).state,
        .result = result,
        .result_arena = &hall->result_arenas[slot],
        .cases = sitting->answers,
        .case_count = result->cases.count,
        .sitting = sitting,
        .slot = slot,
    });
}

bool inquiry_run(const Inquiry *inquiry, Text json, Arena *arena, Answer *answer) {
    Sitting *sitting = inquiry->sitting;
    const GradeOptions *options = sitting->hall->options;
    const Question question = question_generated(&options->marking, json, arena);
    const Template *template = sitting->entrant->recipe.template;
    Error error;
    const Text fed = template ? template_fill(template, json_parse(arena, json, 1, NULL, &error)) : question.source;
    return question.input && ask(sitting, inquiry->slot, &question, fed, arena, answer) &&
           answer->verdict != VERDICT_JE && !is_overtime(options, seconds_spent(sitting));
}

static void release(Sitting *sitting) {
    program_release(sitting->program);
    for (size_t i = 0; sitting->fact_arenas && i < sitting->hall->options->jobs; i++)
        arena_release(&sitting->fact_arenas[i]);
    arena_release(&sitting->own);
}

void sitting_close(Sitting *sitting, size_t slot) {
    const Hall *hall = sitting->hall;
    if (program_state(sitting->program) == PROGRAM_READY)
        apply_total_time(sitting, &hall->result_arenas[slot]);
    result_score(sitting->result, &hall->options->scoring);
    if (sitting->answers)
        diagnose(sitting, slot);
    release(sitting);
}
