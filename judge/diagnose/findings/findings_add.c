/* Hands a graded submission to the findings, which know nothing of exercises or of how a program is run. */
#include "judge/diagnose/findings/findings.h"
#include "judge/exercise/wordings.h"

typedef struct {
    Rerunner rerunner;
    const GradedSubmission *graded;
    size_t runs;
} Repeats;

static Observation observe(const Asker *asker, const Attempt *attempt, Arena *arena) {
    const Exercise *exercise = asker->exercise;
    const Question *question = &attempt->question;
    const Execution *run = &attempt->run;
    Sample sample = exercise_sample(exercise, question, run->output, arena);
    if (exercise->inputs->is_json)
        template_apply(asker->template, question->source, arena, &sample.input, &(Error){0});
    /* The start of a large golden must not pass for all of it. */
    const bool misleads =
        question->is_partial && question->item->answer.large && sample.expected.length <= MAX_TOKENISED_BYTES;
    return (Observation){.input = sample.input,
                         .expected = question->expected.data && !misleads ? sample.expected : (Text){0},
                         .output = sample.output,
                         .errors = run->error_tail.data ? run->error_tail : text_of(""),
                         .cut = attempt->kept == KEPT_END,
                         .hidden = !question_is_quotable(question),
                         .verdict = attempt->mark.verdict,
                         .right_values = verdict_has_right_values(attempt->mark.verdict),
                         .status = run->ending.status,
                         .signal = run->ending.signal,
                         .expected_status = exercise_case_rules(exercise, question)->status,
                         .wall_ms = run->ending.wall_seconds * 1000};
}

static bool run_again(Rerunner *rerunner, size_t index, Text more, Arena *arena, Observation *again) {
    Repeats *repeats = CONTAINER_OF(rerunner, Repeats, rerunner);
    repeats->runs++;
    Transcript *transcript = repeats->graded->transcript;
    const Worker worker = {repeats->graded->slot, arena, &(Error){0}};
    Attempt attempt;
    if (!transcript_ask_more(transcript, &transcript->attempts[index].question, (RunTerms){.more_input = more},
                             &worker, &attempt))
        return false;
    *again = observe(&transcript->asker, &attempt, arena);
    return true;
}

size_t findings_add(const GradedSubmission *graded) {
    const Exercise *exercise = graded->exercise;
    Result *result = graded->result;
    if (!graded->transcript->count) {
        findings_from_build(text_of(result->message ? result->message : ""), graded->result_arena,
                            &result->diagnosis);
        return 0;
    }
    Transcript *transcript = graded->transcript;
    Observation *runs = ARENA_NEW(&transcript->own, Observation, transcript->count);
    for (size_t i = 0; i < transcript->count; i++)
        runs[i] = observe(&transcript->asker, &transcript->attempts[i], &transcript->own);
    Repeats repeats = {.rerunner = {run_again}, .graded = graded};
    const Evidence evidence = {.runs = runs,
                               .count = graded->transcript->count,
                               .goldens = exercise_wording(exercise),
                               .program = transcript_wording(transcript),
                               .comparison = exercise->marking.comparison,
                               .has_checker = !exercise_compares(exercise),
                               .input_is_json = exercise->inputs->is_json,
                               .rerunner = &repeats.rerunner};
    findings_from_runs(&evidence, graded->result_arena, &result->diagnosis);
    return repeats.runs;
}
