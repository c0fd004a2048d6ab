/* `judge export`: all of a variant, or the part of a folder that students may have. */
#include "judge/cli/source.h"
#include "judge/exercise/handout/handout.h"
#include "judge/grade/examples.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

static Status export_variant(Arguments *arguments, const Variant *variant, const char *dir) {
    size_t cases;
    if (!handout_write_variant(variant, dir, &cases, &arguments->arena, &arguments->error))
        return arguments_error(arguments);
    Buffer out = {0};
    buffer_printf(&out, "wrote README.md and %zu cases of %s to %s\n", cases, variant->name,
                  file_label(&arguments->arena, dir));
    return arguments_finish(arguments, &out, STATUS_OK);
}

static Status export_folder(Arguments *arguments, const ExerciseSource *source, const char *dir) {
    Arena *arena = &arguments->arena;
    /* The handout has no submissions to infer a time limit from, so it is told the limit. Archives are opened on a
     * slot too. */
    const size_t jobs = source->package || source->manifest.problems.count ? source_jobs(arguments) : 1;
    Exercise *exercise = source_open(arguments, source, jobs);
    if (!exercise)
        return arguments_error(arguments);
    bool ok = true;
    EACH_LISTED (Problem, problem, exercise->problems) {
        Package *package = problem->source->package;
        ok = ok &&
             (!package || examples_infer_time_limit(package, problem->exercise, jobs, arena, &arguments->error));
    }
    size_t cases = 0;
    ok = ok && handout_write(exercise, source, dir, &cases, arena, &arguments->error);
    Buffer out = {0};
    if (ok)
        buffer_printf(&out, "wrote the handout and %zu visible case%s of %s to %s\n", cases, plural((int64_t)cases),
                      file_label(arena, exercise->name), file_label(arena, dir));
    exercise_close(exercise);
    return ok ? arguments_finish(arguments, &out, STATUS_OK) : arguments_error(arguments);
}

static Status export_exercise(Arguments *arguments) {
    ExerciseSource source;
    const char *dir = arguments->operands.items[1];
    if (!source_find(arguments, arguments->operands.items[0], &source))
        return arguments_error(arguments);
    return source.folder ? export_folder(arguments, &source, dir) : export_variant(arguments, source.variant, dir);
}

const Command export_command = {
    .name = "export",
    .summary = "Write an exercise's statement and cases to a folder.",
    .usage = "export EXERCISE DIR",
    .details = "Of a variant: DIR/README.md, DIR/fixtures/VARIANT and DIR/expected/VARIANT, for `check --dir` and "
               "`grade --dir`. Of a folder: the statement, starter/, the visible cases and the settings, which "
               "`judge grade DIR` takes. If a file is there with other contents, nothing is written.",
    .example = "judge export business-house handout",
    .settings = FOR_OWN_PROGRAMS,
    .min_operands = 2,
    .max_operands = 2,
    .run = export_exercise,
};
