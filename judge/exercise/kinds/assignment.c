/* What passes between an assignment and its problems. A glob of the whole is for names such as coke/sample/1, and
 * each problem gets it as globs for its own names. */
#include "judge/exercise/kinds/assignment.h"

#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

bool assignment_check_settings(const GivenOptions *settings, Arena *arena, Error *error) {
    EACH_LISTED (GivenOption, given, *settings) {
        const ExerciseSetting *setting = setting_of(given->option);
        if (setting && (setting->traits & FOR_ONE_PROBLEM || !(setting->traits & (FOR_GRADE | OF_THE_WHOLE))))
            return fail(error, STATUS_INVALID,
                        "%s is for one exercise; put it in the " MANIFEST_FILE " of that problem",
                        given_label(given, arena));
    }
    return true;
}

static bool is_in_file(const ExerciseSource *source, const GivenOption *given) {
    EACH_LISTED (GivenOption, own, source->manifest.settings)
        if (own->origin == given->origin)
            return true;
    return false;
}

static void hand_down(GivenOption given, const char *problem, GivenOptions *settings, Arena *arena) {
    const char *glob = setting_glob(&given, arena);
    if (!glob) {
        LIST_PUSH(arena, settings, given);
        return;
    }
    const char *weight = given.option == SETTING(WEIGHT) ? strrchr(given.value, '=') : "";
    Strings own = {0};
    case_glob_within(glob, problem, &own, arena);
    for (size_t i = 0; i < own.count; i++) {
        given.value = arena_printf(arena, "%s%s", own.items[i], weight);
        LIST_PUSH(arena, settings, given);
    }
}

GivenOptions assignment_hand_down(const ExerciseSource *whole, const Problem *problem, const GivenOptions *settings,
                                  Arena *arena) {
    GivenOptions from_file = {0}, flags = {0};
    EACH_LISTED (GivenOption, given, *settings)
        if (setting_of(given->option) && !setting_has(given->option, OF_THE_WHOLE))
            hand_down(*given, problem->name, is_in_file(whole, given) ? &from_file : &flags, arena);
    const GivenOptions own = source_settings(problem->source, &flags, arena);
    return settings_merge(&from_file, &own, arena);
}

void assignment_tell_of_others(const ExerciseSource *whole, const Problem *problem, BuildRequest *building,
                               Arena *arena) {
    building->problem = problem->name;
    for (size_t i = 0; i < whole->manifest.problems.count; i++)
        EACH_LISTED (GivenOption, given, whole->problems[i].manifest.settings)
            if (given->option == SETTING(SUBMIT) && &whole->problems[i] != problem->source)
                LIST_PUSH(arena, &building->asked_elsewhere,
                          (AskedElsewhere){whole->manifest.problems.items[i].name, given->value});
}

static bool takes_random_cases(const Exercise *exercise) {
    return exercise->oracle->has_solution && exercise_can_generate(exercise);
}

/* What is meant for any problem need not suit this one. Returns the names of its cases. */
static Strings keep_what_suits(Problem *problem, bool is_narrowed, Arena *arena) {
    Exercise *exercise = problem->exercise;
    const GivenOptions all = exercise->settings;
    const size_t random = takes_random_cases(exercise) ? (size_t)setting_number(&all, SETTING(RANDOM)) : 0;
    const Strings names = exercise_case_names(exercise, random, arena);
    exercise->settings = (GivenOptions){0};
    problem->is_left_out = is_narrowed;
    EACH_LISTED (GivenOption, given, all) {
        const char *glob = setting_glob(given, arena);
        const bool is_own = is_in_file(problem->source, given);
        const bool is_of_chance = given->option == SETTING(RANDOM) || given->option == SETTING(SEED);
        if (!is_own &&
            (glob ? !case_glob_matches_any(glob, &names) : is_of_chance && !takes_random_cases(exercise)))
            continue;
        LIST_PUSH(arena, &exercise->settings, *given);
        problem->is_left_out &= is_own || given->option != SETTING(CASE);
    }
    return names;
}

static void add_problem(Exercise *whole, const Problem *problem, Arena *arena) {
    const Exercise *exercise = problem->exercise;
    EACH_LISTED (Case, item, exercise->suite.cases) {
        LIST_PUSH(arena, &whole->suite.cases, *item);
        whole->suite.cases.items[whole->suite.cases.count - 1].name = problem_prefixed(problem, item->name, arena);
    }
    for (size_t i = 0; i < exercise->suite.notes.count; i++)
        SUITE_NOTE(&whole->suite, arena, "%s: %s", problem->name, exercise->suite.notes.items[i]);
    EACH_LISTED (GivenOption, given, problem->source->manifest.settings)
        if (given->option == SETTING(LATE_PENALTY) || given->option == SETTING(DUE))
            SUITE_NOTE(&whole->suite, arena, "%s is not used, since lateness is the whole assignment's",
                       given->origin);
    LIST_APPEND(arena, &whole->secrets, &exercise->secrets);
}

/* As in a lone exercise, a typed weight gets a warning later, and so does a remembered glob now. */
static bool check_globs(const Exercise *whole, const ExerciseSource *source, const Strings *names, Arena *arena,
                        Error *error) {
    EACH_LISTED (GivenOption, given, whole->settings) {
        const char *glob = setting_of(given->option) ? setting_glob(given, arena) : NULL;
        const bool is_written = is_in_file(source, given);
        if (!glob || (is_written ? strstr(glob, "random") != NULL : given->option == SETTING(WEIGHT)))
            continue;
        const char *label = is_written ? arena_printf(arena, "%s:", given->origin) : given_label(given, arena);
        if (case_glob_check(glob, names, label, arena, error))
            continue;
        if (is_written || !given->origin)
            return false;
        console_note("warning: %s", error->message);
    }
    return true;
}

bool assignment_join(Exercise *whole, const ExerciseSource *source, Arena *arena, Error *error) {
    whole->name = path_last_part(arena, path_resolve(arena, source->folder));
    whole->suite = (Suite){.name = whole->name, .folder = source->folder};
    LIST_PUSH(arena, &whole->secrets, source->folder);
    Strings names = {0};
    bool can_generate = false;
    for (Problem *problem = whole->problems.items; problem < whole->problems.items + whole->problems.count;
         problem++) {
        const Strings own = keep_what_suits(problem, given_has(&whole->settings, SETTING(CASE)), arena);
        for (size_t i = 0; i < own.count; i++)
            LIST_PUSH(arena, &names, problem_prefixed(problem, own.items[i], arena));
        add_problem(whole, problem, arena);
        can_generate |= takes_random_cases(problem->exercise);
    }
    return check_globs(whole, source, &names, arena, error) &&
           (can_generate ||
            given_refuse(&whole->settings, (const Option *const[]){SETTING(RANDOM), NULL},
                         "needs a problem that has a solution and can generate inputs", arena, error));
}
