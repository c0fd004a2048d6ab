#include "judge/grade/grading.h"

#include "judge/grade/schedule.h"
#include "judge/support/file.h"

bool grading_start(Grading *grading, Error *error) {
    if (grading->options.confined && !runner_can_confine(error))
        return false;
    grading->runner = runner_start(grading->options.jobs, error);
    return grading->runner != NULL;
}

static void keep_all_secret(Runner *runner, const Strings *paths) {
    for (size_t i = 0; i < paths->count; i++)
        runner_keep_secret(runner, paths->items[i]);
}

static void keep_secrets(const Grading *grading, const Suite *suite, Arena *arena) {
    Runner *runner = grading->runner;
    /* The folder of --dir may hold anything else too, a toolchain even. */
    if (suite->folder && suite->variant) {
        runner_keep_secret(runner, path_join(arena, suite->folder, "fixtures"));
        runner_keep_secret(runner, path_join(arena, suite->folder, "expected"));
    } else if (suite->folder) {
        runner_keep_secret(runner, suite->folder);
    }
    keep_all_secret(runner, &grading->written);
    keep_all_secret(runner, &grading->secrets);
    for (size_t i = 0; i < grading->entrants.count; i++)
        if (grading->entrants.items[i].path)
            runner_keep_secret(runner, grading->entrants.items[i].path);
}

/* Entrants with one template share its feeds. */
static const Feed *feeds_for(Grading *grading, const Sitting *seated, size_t index, Arena *arena, Error *error) {
    const Entrant *entrant = &grading->entrants.items[index];
    const Template *template = entrant->recipe.template;
    for (size_t i = 0; i < index; i++)
        if (template_equal(seated[i].entrant->recipe.template, template))
            return seated[i].feeds;
    const Feed *feeds = exam_feeds(&grading->exam, template, arena, error);
    if (!feeds)
        error_locate(error, arena_printf(arena, "the input template of %s", entrant->name));
    return feeds;
}

static Sitting *seat_entrants(Grading *grading, const Hall *hall, Arena *arena, Error *error) {
    const GradeOptions *options = &grading->options;
    Sitting *sittings = ARENA_NEW(arena, Sitting, grading->entrants.count);
    grading->results = ARENA_NEW(arena, Result, grading->entrants.count);
    grading->outputs = options->for_check ? ARENA_NEW(arena, Text, grading->exam.cases.count) : NULL;
    for (size_t i = 0; i < grading->entrants.count; i++) {
        const Entrant *entrant = &grading->entrants.items[i];
        const Feed *feeds = feeds_for(grading, sittings, i, arena, error);
        if (!feeds)
            return NULL;
        grading->results[i] = (Result){.exercise = grading->exam.name,
                                       .submission = entrant->name,
                                       .options = options_json(arena, options, &entrant->recipe),
                                       .seeded = options->random_count > 0,
                                       .seed = options->seed};
        sittings[i] = (Sitting){.hall = hall,
                                .entrant = entrant,
                                .feeds = feeds,
                                .result = &grading->results[i],
                                .outputs = grading->outputs};
    }
    return sittings;
}

bool grading_run(Grading *grading, const Suite *suite, Arena *arena, Error *error) {
    const GradeOptions *options = &grading->options;
    if (!exam_set(&grading->exam, suite, options, arena, error))
        return false;
    grading->result_arenas = ARENA_NEW(arena, Arena, options->jobs);
    Hall hall = {options, &grading->exam, grading->runner, NULL, grading->result_arenas};
    Sitting *sittings = seat_entrants(grading, &hall, arena, error);
    if (!sittings)
        return false;
    keep_secrets(grading, suite, arena);
    const Fingerprinter fingerprinter = fingerprinter_of(&grading->exam, options, grading->written);
    const Schedule schedule = {.hall = &hall,
                               .sittings = sittings,
                               .count = grading->entrants.count,
                               .fingerprinter = options->for_check ? NULL : &fingerprinter,
                               .file = grading->file,
                               .earlier = &grading->earlier};
    Program *checker = options->checker ? program_from_shell(grading->runner, options->checker) : NULL;
    hall.checker = checker;
    const bool ok = checker && program_state(checker) != PROGRAM_READY
                        ? fail(error, STATUS_BROKEN, "--checker: %.*s", TEXT_ARGS(program_problem(checker)))
                        : schedule_run(&schedule, error);
    if (checker)
        program_release(checker);
    return ok;
}

void grading_release(Grading *grading) {
    runner_stop(grading->runner);
    for (size_t i = 0; grading->result_arenas && i < grading->options.jobs; i++)
        arena_release(&grading->result_arenas[i]);
}
