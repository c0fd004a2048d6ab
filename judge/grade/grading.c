/* Sets a run up: the cases, the secrets and a run for each submission. schedule.c then does the work. */
#include "judge/grade/grading.h"

#include "judge/grade/left_out.h"
#include "judge/grade/schedule.h"

static void keep_all_secret(Sandbox *sandbox, const Strings *paths) {
    for (size_t i = 0; i < paths->count; i++)
        sandbox_keep_secret(sandbox, paths->items[i]);
}

static void keep_secrets(const Grading *grading) {
    Sandbox *sandbox = grading->exercise->sandbox;
    keep_all_secret(sandbox, &grading->written);
    keep_all_secret(sandbox, &grading->secrets);
    EACH_LISTED (Submission, submission, grading->submissions) {
        if (submission->path && !submission->request)
            sandbox_keep_secret(sandbox, submission->path);
        keep_all_secret(sandbox, &submission->more_paths);
    }
}

/* Submissions with one template share what is shown of its inputs. */
static const ShownInput *shown_inputs_for(Grading *grading, const SubmissionRun *planned, size_t index,
                                          Arena *arena, Error *error) {
    const Submission *submission = &grading->submissions.items[index];
    const Template *template = submission->recipe.template;
    for (size_t i = 0; i < index; i++)
        if (template_equal(planned[i].submission->recipe.template, template))
            return planned[i].inputs;
    const ShownInput *inputs = selection_shown_inputs(&grading->selection, template, arena, error);
    if (!inputs)
        error_locate(error, arena_printf(arena, "the input template of %s", submission->name));
    return inputs;
}

static SubmissionRun *plan_runs(Grading *grading, const ClassRun *class_run, Arena *arena, Error *error) {
    const GradeOptions *options = &grading->options;
    SubmissionRun *runs = ARENA_NEW(arena, SubmissionRun, grading->submissions.count);
    grading->results = ARENA_NEW(arena, Result, grading->submissions.count);
    grading->outcomes = ARENA_NEW(arena, SubmissionOutcome, grading->submissions.count);
    for (size_t i = 0; i < grading->submissions.count; i++) {
        const Submission *submission = &grading->submissions.items[i];
        const ShownInput *inputs = shown_inputs_for(grading, runs, i, arena, error);
        if (!inputs)
            return NULL;
        const GivenOptions own =
            options->settings ? recipe_settings(&submission->recipe, options->settings, arena) : (GivenOptions){0};
        grading->results[i] = (Result){.exercise = grading->selection.name,
                                       .submission = submission->name,
                                       .student = submission->student,
                                       .origin = grading->identity.origin,
                                       .revision = grading->identity.revision,
                                       .narrowed = options->narrowed,
                                       .options = options->settings ? settings_json(&own, arena) : NULL,
                                       .path = submission->named_after,
                                       .flags = submission->terms ? &submission->terms->flags : NULL,
                                       .seeded = options->random_count > 0,
                                       .seed = options->seed};
        grading->outcomes[i] = (SubmissionOutcome){
            .result = &grading->results[i],
            .outputs =
                options->keeps_outputs ? ARENA_NEW(arena, KeptOutput, grading->selection.cases.count) : NULL};
        runs[i] = (SubmissionRun){.class_run = class_run,
                                  .submission = submission,
                                  .inputs = inputs,
                                  .result = &grading->results[i],
                                  .outcome = &grading->outcomes[i]};
    }
    return runs;
}

bool grading_run(Grading *grading, Arena *arena, Error *error) {
    const GradeOptions *options = &grading->options;
    keep_secrets(grading);
    grading->exercise->sandbox->class_size = grading->submissions.count;
    if (!exercise_build_checkers(grading->exercise, &(Worker){0, arena, error}) ||
        !selection_make(&grading->selection, grading->exercise, options, arena, error))
        return false;
    if (options->scoring.points == SCORING_UNCHANGED)
        grading->options.scoring.points = grading->selection.points;
    Strings left_out;
    if (!left_out_find(&grading->submissions, grading->exercise, &options->hide_globs, &grading->written,
                       &grading->secrets, &left_out, arena, error))
        return false;
    ClassRun class_run = {options,
                          &grading->selection,
                          grading->exercise,
                          ARENA_NEW(arena, Arena, options->jobs),
                          .file = grading->file,
                          .history = &grading->history};
    SubmissionRun *runs = plan_runs(grading, &class_run, arena, error);
    if (!runs)
        return false;
    const char *revision = grading->identity.revision;
    Fingerprinter fingerprinter = {grading->exercise, &grading->selection.cases, options->settings, revision,
                                   .left_out = left_out};
    Text answers[SAMPLE_ANSWERS] = {0};
    selection_sample_answers(grading->exercise, &options->hide_globs, answers);
    if (revision)
        fingerprinter_start(&fingerprinter);
    if (revision && grading->file)
        fingerprinter_add_cases(&fingerprinter, answers, arena);
    class_run.fingerprinter = revision ? &fingerprinter : NULL;
    const bool ok = schedule_run(&class_run, runs, grading->submissions.count, &grading->kept_grades, error);
    for (size_t slot = 0; slot < options->jobs; slot++)
        arena_adopt(arena, &class_run.result_arenas[slot]);
    grading->has_partial_run =
        ok && grades_note_partial_runs(&grading->history, grading->results, grading->submissions.count, arena);
    return ok;
}
