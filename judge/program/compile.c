/* The attempts at a build, from the innermost out: by a resident compiler and then a new one, with a cache and then
 * without, and with each of the language's concessions. */
#include "judge/program/compile.h"

#include "judge/program/command_plan.h"
#include "judge/program/flavour_build.h"
#include "judge/program/project/made.h"
#include "judge/program/test_build.h"
#include "judge/program/tools/cache.h"
#include "judge/program/tools/resident.h"
#include "judge/program/trial.h"
#include "judge/support/system/file.h"

#include <unistd.h>

enum { BUILD_FOLDER_BYTES = 1 << 30 }; /* four times the largest submission */
/* The code of Java's servers takes as long to build as two submissions do, or as ten cases take to start. */
enum { RESIDENT_FROM_CLASS = 3, RESIDENT_FROM_CASES = 10 };

static bool is_worth_a_resident(const Preparation *work) {
    const Program *program = work->program;
    const ResidentCompiler *resident =
        program_may_save_time(program) && !program->is_trial ? program->built_in->resident : NULL;
    return resident && resident->suits(&work->project) &&
           (program->sandbox->class_size >= RESIDENT_FROM_CLASS ||
            (program->sandbox->case_count >= RESIDENT_FROM_CASES && !program->tests));
}

/* Only a resident's success counts, so that no verdict and no message depends on one. */
static bool run_build(Preparation *work, const Step *step) {
    const Workbench *bench = &work->bench;
    const ResidentCompiler *resident = is_worth_a_resident(work) ? work->program->built_in->resident : NULL;
    const char *kit = resident ? cache_find(resident->kit, bench) : NULL;
    ResidentBuild build = {0};
    if (kit) {
        Step with_kit = *step;
        LIST_PUSH(bench->arena, &with_kit.invocation.readable, kit);
        const Strings command = resident->command(&work->project, kit);
        if (!resident_build(&with_kit, &command, bench, &build))
            return false;
    }
    work->kit = build.is_built ? kit : NULL;
    work->compiler_said = build.said;
    work->report.seconds += build.seconds;
    return build.is_built || step_run(step, bench, &work->report);
}

/* `cache` is NULL, or the folder that was made from `recipe`. */
static bool build_with(Preparation *work, const CacheRecipe *recipe, const char *cache) {
    Program *program = work->program;
    Step step = {.name = "the build",
                 .folder = program->files,
                 .writable = program->folder,
                 .home = work->temporary,
                 .folder_bytes = BUILD_FOLDER_BYTES,
                 .promised = work->request->build_limits,
                 .confined = program->confined,
                 .keeps_warnings = program->flavour != FLAVOUR_PLAIN};
    if (!command_plan_build(work, &step.invocation)) {
        work->is_unavailable = step.invocation.lacks_tool && !work->build;
        return false;
    }
    if (!step.invocation.executable)
        return true;
    /* What a compiler has built may load that compiler's libraries. */
    if (work->language && work->language->run_kind == RUNS_NATIVE)
        program_keep(program, &program->invocation.readable, &step.invocation.readable);
    if (program->tests)
        test_build_allow(program->tests, &step.invocation, work->bench.arena);
    flavour_allow(program, &step.invocation, work->bench.arena);
    if (cache)
        LIST_PUSH(work->bench.arena, &step.invocation.readable, cache);
    if (cache && !recipe->apply(&work->project, cache, step.home, &step.invocation.words))
        return false;
    /* One that was handed in must not pass for the result. */
    if (!work->run)
        unlink(project_path(&work->project, NATIVE_PROGRAM));
    if (!program->built_in)
        made_age_old_builds(&work->project);
    program_keep(program, &program->named_tools, &step.invocation.named_tools);
    work->has_run_tools = true;
    return run_build(work, &step);
}

/* A failure that may be the cache's is tried again, so that no verdict and no message depends on one. */
static bool build(Preparation *work) {
    const SourceLanguage *language = work->program->built_in;
    const CacheRecipe *recipe = program_may_save_time(work->program) ? language->cache : NULL;
    const bool suits = recipe && (!recipe->suits || recipe->suits(&work->project));
    const char *cache = suits ? cache_find(recipe, &work->bench) : NULL;
    if (!cache)
        return build_with(work, NULL, NULL);
    const StepReport before = work->report;
    if (build_with(work, recipe, cache))
        return true;
    const bool has_run = work->report.seconds > before.seconds;
    if (has_run && work->report.messages.length && pattern_occurs(recipe->source_errors, work->report.messages))
        return false;
    work->report = before;
    folder_empty(work->temporary);
    if (!build_with(work, NULL, NULL))
        return false;
    if (has_run)
        cache_distrust(recipe, cache, work->bench.sandbox);
    return true;
}

bool compile_with_concessions(Preparation *work) {
    const SourceLanguage *language = work->program->built_in;
    bool built = build(work);
    const Text messages = work->report.messages;
    while (!built && language && language->reconsider && work->bench.error->status == STATUS_INVALID &&
           work->report.messages.length && language->reconsider(&work->project, work->report.messages))
        built = build(work);
    if (!built && work->bench.error->status == STATUS_INVALID)
        work->is_unavailable |= !trial_finds_features(work->program, work->bench.slot, &work->project,
                                                      work->report.messages, work->bench.error);
    work->report.messages = built ? (Text){0} : messages;
    return built;
}
