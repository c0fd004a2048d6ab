/* Builds one submission's program, and puts into its result which file that is, or why there is none. */
#include "judge/grade/submission_build.h"

#include "judge/grade/admission.h"
#include "judge/support/text.h"

BuildRequest submission_build_request(const SubmissionRun *run) {
    BuildRequest request = submission_request(run->submission, run->class_run->exercise);
    request.may_tie = true;
    selection_sample_answers(run->class_run->exercise, &run->class_run->options->hide_globs, request.answers);
    return request;
}

Program *submission_build_program(const SubmissionRun *run, size_t slot) {
    Sandbox *sandbox = run->class_run->exercise->sandbox;
    const BuildRequest request = submission_build_request(run);
    if (!run->submission->command)
        return program_build(sandbox, slot, &request);
    Program *program =
        program_from_command(sandbox, slot, run->submission->command, run->class_run->options->confined);
    program_allow_packages(program, &request.packages);
    return program;
}

/* A module or a test is worth naming only once it has been tried. */
void submission_build_name_entries(Result *result, const Program *program, bool were_tried, Arena *arena) {
    const EntryCandidates *candidates = program_candidates(program);
    const char *entry = program_state(program) == PROGRAM_READY ? program_entry(program) : NULL;
    result->entry = entry ? result_name(arena, text_of(entry)) : NULL;
    result->entry_chosen = entry && candidates->count > 1;
    result->other_entries = (Strings){0};
    for (const EntryCandidate *item = candidates->items; entry && item < candidates->items + candidates->count;
         item++)
        if (strcmp(item->name, entry) != 0 && (were_tried || item->claim != CLAIM_SLIGHT))
            LIST_PUSH(arena, &result->other_entries, result_name(arena, text_of(item->name)));
}

Verdict submission_build_take(SubmissionRun *run, Program *program, Arena *arena) {
    run->program = program;
    run->build_seconds = program_build_seconds(program);
    run->spent_microseconds = (int64_t)(run->build_seconds * 1e6);
    const ProgramState state = program_state(program);
    submission_build_name_entries(run->result, program, false, arena);
    run->outcome->lacks_language = false;
    if (state == PROGRAM_READY) {
        run->result->message = admission_refusal(run->class_run->exercise, program, arena);
        return run->result->message ? VERDICT_CE : VERDICT_AC;
    }
    run->result->message = result_text(arena, program_problem(run->program));
    run->outcome->lacks_language =
        state == PROGRAM_UNAVAILABLE || (state == PROGRAM_REJECTED && !program_language(run->program));
    return state == PROGRAM_REJECTED ? VERDICT_CE : VERDICT_JE;
}

Verdict submission_build(SubmissionRun *run, size_t slot, Arena *arena) {
    if (!run->submission->problem)
        return submission_build_take(run, submission_build_program(run, slot), arena);
    run->result->message = run->submission->problem;
    return run->submission->is_blameless ? VERDICT_JE : VERDICT_CE;
}

Verdict submission_build_recall(SubmissionRun *run) {
    const Result *earlier = run->reuse.earlier;
    run->result->entry = earlier->entry;
    run->result->entry_chosen = earlier->entry_chosen;
    run->result->other_entries = earlier->other_entries;
    run->result->message = earlier->message;
    run->reused_cases = earlier->message ? run->reuse.count : 0;
    return earlier->message ? VERDICT_CE : VERDICT_AC;
}
