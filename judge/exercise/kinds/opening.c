/* Opens an exercise: reads its files, applies the settings, and calls its kind's constructor. */
#include "judge/exercise/kinds/opening.h"

#include "judge/exercise/kinds/assignment.h"
#include "judge/exercise/kinds/builtin.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"

#include <strings.h>

static bool read_comparison(const GivenOptions *settings, Comparison *comparison, Arena *arena, Error *error) {
    const GivenOption *tolerance = given_last(settings, SETTING(TOLERANCE));
    size_t mode = tolerance ? COMPARE_TOKENS : COMPARE_LINES;
    if (!given_choice(given_last(settings, SETTING(COMPARE)), compare_mode_names, COMPARE_MODES, &mode, error))
        return false;
    *comparison = (Comparison){.mode = (CompareMode)mode, .tolerant = tolerance != NULL};
    comparison->absolute = comparison->relative = setting_number(settings, SETTING(TOLERANCE));
    return !tolerance || setting_takes_tolerance(compare_mode_names[mode]) ||
           fail(error, STATUS_INVALID, "%s needs --compare tokens or json", given_label(tolerance, arena));
}

static Packages read_packages(const GivenOptions *settings, Arena *arena) {
    const Strings values = given_values(settings, SETTING(PACKAGES), arena);
    Packages packages = {.are_listed = values.count > 0};
    for (size_t i = 0; i < values.count; i++) {
        char *rest = arena_string(arena, values.items[i]);
        for (const char *name; (name = strsep(&rest, ", "));)
            if (*name)
                LIST_PUSH(arena, &packages.names, name);
    }
    return packages;
}

/* With what the settings decide and cannot get wrong, and as yet without cases or parts. */
static Exercise *exercise_new(const ExerciseSource *source, const GivenOptions *settings, Arena *arena) {
    const double seconds = setting_number(settings, SETTING(TIME_LIMIT));
    const char *checker = setting_text(settings, SETTING(CHECKER));
    const bool states_comparison = given_has(settings, SETTING(TOLERANCE)) || given_has(settings, SETTING(COMPARE));
    Exercise *exercise = ARENA_NEW(arena, Exercise, 1);
    *exercise = (Exercise){
        .settings = *settings,
        .wordings = ARENA_NEW(arena, Wordings, 1),
        .limits = {.cpu_seconds = seconds,
                   .wall_seconds = WALL_TIME_FACTOR * seconds,
                   .memory_bytes = (size_t)setting_number(settings, SETTING(MEMORY_LIMIT)) << MIB_SHIFT,
                   .output_bytes = (size_t)setting_number(settings, SETTING(OUTPUT_LIMIT)) << MIB_SHIFT},
        .marking = {.is_chosen = checker || states_comparison,
                    .checker = checker,
                    .checker_folder = checker && !given_as_flag(settings, SETTING(CHECKER)) ? source->folder : NULL,
                    .trace = given_has(settings, SETTING(TRACE))},
        .building = {.entry = setting_text(settings, SETTING(ENTRY)),
                     .asked_files = given_values(settings, SETTING(SUBMIT), arena),
                     .includes = given_values(settings, SETTING(INCLUDE), arena),
                     .packages = read_packages(settings, arena),
                     .languages = source->manifest.languages,
                     .confined = !given_has(settings, SETTING(NO_SANDBOX))},
    };
    pthread_mutex_init(&exercise->wordings->lock, NULL);
    if (source->package)
        source->package->infers_time_limit = !given_has(settings, SETTING(TIME_LIMIT));
    return exercise;
}

static bool read_settings(Exercise *exercise, const ExerciseSource *source, Arena *arena, Error *error) {
    const GivenOptions *settings = &exercise->settings;
    if (!settings_check(settings, error) || !read_comparison(settings, &exercise->marking.comparison, arena, error))
        return false;
    const GivenOption *template = given_last(settings, SETTING(INPUT_TEMPLATE));
    if (template && !(exercise->template = template_compile(arena, template->value, error)))
        return error_locate(error, given_label(template, arena));
    EACH_LISTED (GivenOption, given, *settings) {
        if (given->option == SETTING(INCLUDE) && !folder_exists(given->value))
            return fail(error, STATUS_INVALID, "%s: %s is not a folder", given_label(given, arena),
                        file_label(arena, given->value));
        if (given->option == SETTING(SUBMIT) && !path_is_inner(given->value))
            return given_expected(given, "the name of a file, such as lists.py", error);
        if (setting_has(given->option, NEEDS_VARIANT) && !source_check_variant(source, given, arena, error))
            return false;
    }
    return true;
}

static bool start_sandbox(Exercise *exercise, const ExerciseSource *source, size_t slots, Error *error) {
    bool is_interactive = source->package && source->package->is_interactive;
    for (size_t i = 0; i < source->manifest.problems.count; i++)
        is_interactive |= source->problems[i].package && source->problems[i].package->is_interactive;
    exercise->sandbox = sandbox_start(slots, is_interactive, error);
    if (exercise->sandbox)
        exercise->sandbox->is_cold = given_has(&exercise->settings, SETTING(COLD));
    return exercise->sandbox != NULL;
}

static bool compile_ignored(Exercise *exercise, Arena *arena, Error *error) {
    const GivenOptions patterns = given_all(&exercise->settings, SETTING(IGNORE), arena);
    for (size_t i = 0; i < patterns.count; i++) {
        LIST_PUSH(arena, &exercise->marking.ignored, (Pattern){.source = patterns.items[i].value});
        if (!pattern_compile(&exercise->marking.ignored.items[i], PATTERN_IN_LINES, error))
            return error_locate(error, given_label(&patterns.items[i], arena));
    }
    return true;
}

static bool read_accepted(Exercise *exercise, Arena *arena, Error *error) {
    const GivenOptions lists = given_all(&exercise->settings, SETTING(ACCEPT), arena);
    for (size_t i = 0; i < lists.count; i++)
        if (!exercise_read_mistakes(exercise, lists.items[i].value, arena, &exercise->marking.accepted, error))
            return error_locate(error, given_label(&lists.items[i], arena));
    return true;
}

/* The cases that an assignment hides are hidden by their place, as those of secret/ are. */
static bool open_folder(Exercise *exercise, const ExerciseSource *source, Arena *arena, Error *error) {
    const Strings *globs = &source->hidden_from_above;
    const GivenOptions own = exercise->settings;
    GivenOptions hiding = {0};
    for (size_t i = 0; i < globs->count; i++)
        LIST_PUSH(arena, &hiding, (GivenOption){SETTING(HIDE), globs->items[i], NULL});
    exercise->settings = settings_merge(&hiding, &own, arena);
    const bool ok = folder_open(exercise, source->folder, &source->manifest, source->package, arena, error);
    exercise->settings = own;
    for (size_t i = 0; i < exercise->suite.cases.count; i++)
        exercise->suite.cases.items[i].secret |= case_name_matches(globs, exercise->suite.cases.items[i].name);
    return ok;
}

static bool add_parts(Exercise *exercise, const ExerciseSource *source, Arena *arena, Error *error) {
    LIST_PUSH(arena, &exercise->problems, (Problem){NULL, SCORING_UNCHANGED, source, exercise, false});
    if (!source->variant)
        return open_folder(exercise, source, arena, error);
    const char *dir = source->dir ? source->dir : setting_text(&exercise->settings, SETTING(DIR));
    if (!builtin_open(exercise, source->variant, dir, arena, error))
        return false;
    if (source->folder)
        LIST_PUSH(arena, &exercise->secrets, source->folder);
    return true;
}

static bool fill(Exercise *exercise, const ExerciseSource *source, size_t slots, Arena *arena, Error *error);

static bool add_problems(Exercise *whole, const ExerciseSource *source, Arena *arena, Error *error) {
    for (size_t i = 0; i < source->manifest.problems.count; i++) {
        const ManifestProblem *listed = &source->manifest.problems.items[i];
        Problem problem = {listed->name, listed->points, .source = &source->problems[i]};
        const GivenOptions settings = assignment_hand_down(source, &problem, &whole->settings, arena);
        problem.exercise = exercise_new(problem.source, &settings, arena);
        problem.exercise->sandbox = whole->sandbox;
        assignment_tell_of_others(source, &problem, &problem.exercise->building, arena);
        LIST_PUSH(arena, &whole->problems, problem);
        if (!fill(problem.exercise, problem.source, 0, arena, error))
            return error_locate(error, problem.name);
        problem.exercise->name = problem.name;
    }
    return assignment_join(whole, source, arena, error);
}

/* It starts a sandbox if there are `slots`. */
static bool fill(Exercise *exercise, const ExerciseSource *source, size_t slots, Arena *arena, Error *error) {
    const bool is_assignment = source->manifest.problems.count;
    const bool ok = (!is_assignment || assignment_check_settings(&exercise->settings, arena, error)) &&
                    read_settings(exercise, source, arena, error) &&
                    (!slots || start_sandbox(exercise, source, slots, error)) &&
                    compile_ignored(exercise, arena, error) &&
                    (is_assignment ? add_problems : add_parts)(exercise, source, arena, error) &&
                    (!source->manifest.root || manifest_apply(&source->manifest, exercise, arena, error)) &&
                    read_accepted(exercise, arena, error);
    if (ok)
        exercise_keep_secrets(exercise);
    return ok;
}

static Exercise *open_in(Sandbox *sandbox, size_t slots, const ExerciseSource *source, const GivenOptions *settings,
                         Arena *arena, Error *error) {
    Exercise *exercise = exercise_new(source, settings, arena);
    exercise->sandbox = sandbox;
    if (fill(exercise, source, slots, arena, error))
        return exercise;
    exercise_close(exercise);
    return NULL;
}

Exercise *exercise_open(const ExerciseSource *source, const GivenOptions *settings, size_t slots, Arena *arena,
                        Error *error) {
    Exercise *exercise = open_in(NULL, slots, source, settings, arena, error);
    for (size_t i = 0; exercise && !given_has(settings, SETTING(FOR_STUDENTS)) && i < exercise->suite.notes.count;
         i++)
        console_note("%s", exercise->suite.notes.items[i]);
    return exercise;
}

Exercise *exercise_reopen(Exercise *exercise, const ExerciseSource *source, const GivenOptions *settings,
                          Arena *arena, Error *error) {
    Sandbox *sandbox = exercise->sandbox;
    exercise_release(exercise);
    return open_in(sandbox, 0, source, settings, arena, error);
}

void exercise_close(Exercise *exercise) {
    Sandbox *sandbox = exercise ? exercise->sandbox : NULL;
    exercise_release(exercise);
    sandbox_stop(sandbox);
}
