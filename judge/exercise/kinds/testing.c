/* Checks the settings of unit tests, and has them listed. */
#include "judge/exercise/kinds/testing.h"

#include "judge/exercise/kinds/hiding.h"
#include "judge/exercise/unit_tests/discovery.h"
#include "judge/exercise/unit_tests/staging.h"
#include "judge/exercise/unit_tests/test_files.h"
#include "judge/exercise/unit_tests/test_list.h"
#include "judge/exercise/unit_tests/test_secrets.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"
#include "judge/test_reports/junit_xml.h"

/* A command builds the tests and runs them all, so it needs more than a case does. */
enum { COMMAND_SECONDS = 30, COMMAND_MIB = 2048 };

bool testing_refuse_settings(const Exercise *exercise, Arena *arena, Error *error) {
    return given_refuse(&exercise->settings,
                        (const Option *const[]){SETTING(TEST_COMMAND), SETTING(TEST_REPORT), SETTING(SKIP_TESTS),
                                                SETTING(TEST_LIST), NULL},
                        "needs `tests`, which names the files of the tests", arena, error);
}

static bool check_settings(const GivenOptions *settings, const char *folder, Arena *arena, Error *error) {
    const Option *const unfit[] = {SETTING(CHECKER),       SETTING(INPUT_TEMPLATE), SETTING(BUILD),
                                   SETTING(RUN),           SETTING(GENERATOR),      SETTING(VALIDATOR),
                                   SETTING(INPUT_PATTERN), SETTING(ACCEPT),         SETTING(PRELUDE),
                                   SETTING(HEADER),        SETTING(VALID_CALLS),    NULL};
    if (!given_refuse(settings, unfit, "does not go with `tests`, which say for themselves what passes", arena,
                      error))
        return false;
    const GivenOption *report = given_last(settings, SETTING(TEST_REPORT));
    if (report && !given_has(settings, SETTING(TEST_COMMAND)))
        return fail(error, STATUS_INVALID, "%s needs the `test-command` that writes it",
                    given_label(report, arena));
    if (report && !path_is_inner(report->value))
        return given_expected(report, "the name of a file in the working folder, such as report.xml", error);
    const char *label = given_label(given_last(settings, SETTING(TESTS)), arena);
    if (!given_has(settings, SETTING(SOLUTION)) && !given_has(settings, SETTING(TEST_LIST)))
        return fail(error, STATUS_INVALID, "%s needs a `solution`, on which they are run to learn their names",
                    label);
    return !folder_exists(path_join(arena, folder, CASES_FOLDER)) ||
           fail(error, STATUS_INVALID,
                "%s: the exercise has a folder " CASES_FOLDER
                " too, and has cases of one kind; make each a problem",
                label);
}

TestRequest *testing_start(Exercise *exercise, const char *folder, Arena *arena, Error *error) {
    const GivenOptions *settings = &exercise->settings;
    if (!check_settings(settings, folder, arena, error))
        return NULL;
    TestRequest *tests = ARENA_NEW(arena, TestRequest, 1);
    const char *report = setting_text(settings, SETTING(TEST_REPORT));
    *tests = (TestRequest){setting_text(settings, SETTING(TEST_COMMAND)),
                           .report = report && text_starts_with(text_of(report), "./") ? report + 2 : report};
    exercise->building.tests = tests;
    if (tests->command) {
        Limits *limits = &exercise->limits;
        limits->cpu_seconds = setting_number_or(settings, SETTING(TIME_LIMIT), COMMAND_SECONDS);
        limits->wall_seconds = WALL_TIME_FACTOR * limits->cpu_seconds;
        limits->memory_bytes = (size_t)setting_number_or(settings, SETTING(MEMORY_LIMIT), COMMAND_MIB) << MIB_SHIFT;
    }
    return tests;
}

bool testing_load_cases(Exercise *exercise, TestRequest *tests, const char *folder, const char *solution,
                        Arena *arena, Error *error) {
    exercise->suite = (Suite){.name = exercise->name, .folder = folder};
    if (!test_files_read(tests, exercise, folder, arena, error))
        return false;
    hiding_apply_to_tests(tests, arena);
    test_secrets_spread(tests);
    const Strings named = given_values(&exercise->settings, SETTING(TESTS), arena);
    LIST_APPEND(arena, &exercise->secrets, &named);
    exercise_keep_secrets(exercise);
    ListedTests listed = {0};
    const char *list = setting_text(&exercise->settings, SETTING(TEST_LIST));
    if (!(tests->command ? junit_xml_load(error) : staging_make_kit(tests, exercise, arena, error)) ||
        !(solution ? discovery_run(exercise, tests, solution, &listed, arena, error)
                   : test_list_read(list, exercise, tests, &listed, arena, error)))
        return false;
    test_cases_make(&exercise->suite, &listed, tests, arena);
    return listed.count ||
           fail(error, STATUS_INVALID, "%s: the framework finds no test in these files, or skips them all",
                given_label(given_last(&exercise->settings, SETTING(TESTS)), arena));
}
