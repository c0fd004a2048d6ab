/* The table of settings, in the order of --help: the cases, the limits, the marking, the submissions and the score.
 * The keys that only exercise.yaml has come last. */
#include "judge/exercise/settings.h"

#include "judge/result/scoring.h"
#include "judge/support/limits.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <string.h>

/* After the help come the type, the effects, the traits, and for a number its range and default. */
#define FLAG(id, name, value, help, type, effects, traits, ...)                                                    \
    [SETTING_##id] = {{name, value, help, 0}, type, effects, FOR_GRADE | (traits), __VA_ARGS__}
#define KEY(id, name, type, effects, traits)                                                                       \
    [SETTING_##id] = {{name, "", "", 0}, type, effects, NOT_IN_HANDOUT | (traits), .fallback = NULL}
#define NO_RANGE .fallback = NULL
#define SECONDS 0.001, 1000000

const ExerciseSetting exercise_settings[SETTING_COUNT] = {
    FLAG(CASE, "case", "GLOB", "Run only the cases that match. May be repeated.", TYPE_GLOB, AFFECTS_CASES,
         FOR_CHECK | IS_LIST | NOT_IN_HANDOUT | IS_FOR_ONE_RUN, NO_RANGE),
    FLAG(HIDE, "hide", "GLOB", "Keep these cases from students, as secret/ is. May be repeated.", TYPE_GLOB,
         AFFECTS_CASES, IS_LIST | FLAGS_ADD | NOT_IN_HANDOUT, NO_RANGE),
    FLAG(RANDOM, "random", "N", "Add N generated cases.", TYPE_WHOLE, AFFECTS_CASES, NOT_IN_HANDOUT, 0, 10000,
         NULL),
    FLAG(SEED, "seed", "S", "The seed of those cases. Without it, grade takes the one in --results, or a new one.",
         TYPE_TEXT, AFFECTS_CASES, NOT_IN_HANDOUT | IS_INDIRECT | IS_FOR_ONE_RUN, NO_RANGE),
    FLAG(DIR, "dir", "DIR", "Take a variant's cases from DIR/fixtures and DIR/expected.", TYPE_PATH, AFFECTS_CASES,
         NOT_IN_HANDOUT | IS_INDIRECT | IS_FOR_ONE_RUN, NO_RANGE),

    FLAG(TIME_LIMIT, "time-limit", "SECONDS", "CPU time for a case; wall time is three times that.", TYPE_REAL,
         AFFECTS_RUN, FOR_CHECK, SECONDS, "2"),
    FLAG(MEMORY_LIMIT, "memory-limit", "MIB", "Resident memory for a case.", TYPE_WHOLE, AFFECTS_RUN, FOR_CHECK, 1,
         1024 * 1024, "512"),
    FLAG(OUTPUT_LIMIT, "output-limit", "MIB",
         "Standard output for a case; if not given, at least twice its answer.", TYPE_WHOLE, AFFECTS_RUN, FOR_CHECK,
         1, 1024, "8"),
    FLAG(TOTAL_TIME, "total-time", "SECONDS", "Time for a whole submission; the cases not reached fail.", TYPE_REAL,
         AFFECTS_RUN, FOR_CHECK, SECONDS, NULL),

    FLAG(COMPARE, "compare", "MODE", "lines, exact, tokens or json.", TYPE_TEXT, AFFECTS_MARK, FOR_CHECK,
         .fallback = "lines"),
    FLAG(TOLERANCE, "tolerance", "NUMBER",
         "Let numbers in tokens or JSON differ by this much, absolute or relative.", TYPE_REAL, AFFECTS_MARK,
         FOR_CHECK, 0, 1e9, NULL),
    FLAG(CHECKER, "checker", "COMMAND", "Judge with a Kattis output validator: 42 accepts, 43 rejects.",
         TYPE_COMMAND, AFFECTS_MARK, FOR_CHECK, NO_RANGE),
    FLAG(IGNORE, "ignore", "REGEX", "Take what matches out of both outputs first. May be repeated.", TYPE_TEXT,
         AFFECTS_MARK, FOR_CHECK | IS_LIST | FLAGS_ADD, NO_RANGE),
    FLAG(IGNORE_STATUS, "ignore-status", NULL, "Let any exit status pass.", TYPE_SWITCH, AFFECTS_MARK, FOR_CHECK,
         NO_RANGE),
    FLAG(TRACE, "trace", NULL, "Require the events too, as run --trace prints them.", TYPE_SWITCH, AFFECTS_MARK, 0,
         .fallback = "off"),
    FLAG(ACCEPT, "accept", "ID,ID", "Also pass answers that follow these readings (see judge mistakes).", TYPE_TEXT,
         AFFECTS_MARK, IS_LIST, NO_RANGE),
    FLAG(NO_DIAGNOSE, "no-diagnose", NULL, "Do not look for the mistakes or the smallest failing input.",
         TYPE_SWITCH, AFFECTS_DIAGNOSIS, IS_FOR_ONE_RUN, .fallback = "off"),
    FLAG(INPUT_TEMPLATE, "input-template", "TEXT",
         "Feed plain lines instead of JSON: '{numberOfPlayers}\\n{dice: }\\n'.", TYPE_TEXT, AFFECTS_RUN,
         FOR_CHECK | PER_SUBMISSION, NO_RANGE),

    FLAG(NAME_PATTERN, "name-pattern", "REGEX", "Name a submission by what the group captures in its path.",
         TYPE_TEXT, AFFECTS_NAMES, NOT_IN_HANDOUT | IS_FOR_ONE_RUN, NO_RANGE),
    FLAG(ENTRY, "entry", "FILE", "Run this file, in a submission that has it.", TYPE_TEXT, AFFECTS_RUN,
         PER_SUBMISSION, NO_RANGE),
    FLAG(BUILD, "build", "COMMAND", "Build each submission with this shell command.", TYPE_COMMAND, AFFECTS_RUN,
         PER_SUBMISSION, NO_RANGE),
    FLAG(RUN, "run", "COMMAND", "Start each submission with this shell command.", TYPE_COMMAND, AFFECTS_RUN,
         PER_SUBMISSION, NO_RANGE),
    FLAG(INCLUDE, "include", "DIR", "Copy what is in DIR into every submission. May be repeated.", TYPE_PATH,
         AFFECTS_RUN, IS_LIST | FLAGS_ADD, NO_RANGE),
    FLAG(PACKAGES, "packages", "NAME,NAME",
         "Packages that students may count on; '' for none. Any other that is missing is their failure.", TYPE_TEXT,
         AFFECTS_MARK, IS_LIST, NO_RANGE),
    FLAG(OVERRIDES, "overrides", "FILE", "JSON: a submission's name to its own build, run and inputTemplate.",
         TYPE_PATH, AFFECTS_RUN, NOT_IN_HANDOUT | IS_INDIRECT | PER_SUBMISSION, NO_RANGE),
    FLAG(SANDBOX, "sandbox", NULL, "Confine a command too, as submissions are.", TYPE_SWITCH, AFFECTS_RUN,
         FOR_CHECK | IS_INDIRECT | IS_FOR_ONE_RUN, NO_RANGE),
    FLAG(NO_SANDBOX, "no-sandbox", NULL, "Confine nothing; only the limits apply.", TYPE_SWITCH, AFFECTS_RUN,
         FOR_CHECK | FOR_OWN_PROGRAMS | IS_FOR_ONE_RUN, .fallback = "off"),
    FLAG(COLD, "cold", NULL, "Start a new interpreter for every case, and share nothing among builds.", TYPE_SWITCH,
         AFFECTS_RUN, FOR_CHECK | FOR_OWN_PROGRAMS | IS_FOR_ONE_RUN | IS_UNSHOWN, NO_RANGE),

    FLAG(POINTS, "points", "N", "The full score (default: that of the groups, or 100).", TYPE_REAL, AFFECTS_SCORE,
         FOR_REPORT, 0, MAX_POINTS, NULL),
    FLAG(WEIGHT, "weight", "GLOB=N", "The weight of the cases that match (default: 1). May be repeated.", TYPE_GLOB,
         AFFECTS_SCORE, FOR_REPORT | IS_LIST | FLAGS_ADD, NO_RANGE),
    FLAG(PE_CREDIT, "pe-credit", "PERCENT", "What right values in other wording earn; 100 counts as AC.", TYPE_REAL,
         AFFECTS_SCORE, FOR_REPORT, 0, MAX_PERCENT, "0"),
    FLAG(LATE_PENALTY, "late-penalty", "PERCENT", "Take this share of the points off for each started day late.",
         TYPE_REAL, AFFECTS_SCORE, FOR_REPORT | NOT_IN_HANDOUT, 0, MAX_PERCENT, NULL),
    FLAG(DUE, "due", "TIME", "The deadline by the course site's clock: '2026-10-01 23:59'.", TYPE_TEXT,
         AFFECTS_SCORE, FOR_REPORT | NOT_IN_HANDOUT, NO_RANGE),

    KEY(NAME, "name", TYPE_TEXT, AFFECTS_NAMES, 0),
    KEY(VARIANT, "variant", TYPE_TEXT, AFFECTS_RESULT, 0),
    KEY(SOLUTION, "solution", TYPE_PATH, AFFECTS_CASES | AFFECTS_DIAGNOSIS, NOT_WITH_VARIANT | IS_INDIRECT),
    KEY(GENERATOR, "generator", TYPE_PATH, AFFECTS_CASES | AFFECTS_DIAGNOSIS, NOT_WITH_VARIANT | IS_INDIRECT),
    KEY(VALIDATOR, "validator", TYPE_PATH, AFFECTS_CASES | AFFECTS_DIAGNOSIS, NOT_WITH_VARIANT | IS_INDIRECT),
    KEY(INPUT_PATTERN, "input-pattern", TYPE_TEXT, AFFECTS_CASES | AFFECTS_DIAGNOSIS, NOT_WITH_VARIANT),
    KEY(MISTAKES, "mistakes", TYPE_TABLE, AFFECTS_DIAGNOSIS, NOT_WITH_VARIANT | IS_INDIRECT),
    KEY(GROUPS, "groups", TYPE_TABLE, AFFECTS_SCORE, 0),
    KEY(LANGUAGES, "languages", TYPE_TABLE, AFFECTS_RUN, 0),
};

const ExerciseSetting *setting_named(const char *name) {
    for (size_t i = 0; i < SETTING_COUNT; i++)
        if (strcmp(exercise_settings[i].option.name, name) == 0)
            return &exercise_settings[i];
    return NULL;
}

const ExerciseSetting *setting_of(const Option *option) {
    const ExerciseSetting *setting = setting_named(option->name);
    return setting && &setting->option == option ? setting : NULL;
}

bool setting_is_negative(const ExerciseSetting *setting) {
    return text_starts_with(text_of(setting->option.name), "no-");
}

const char *setting_key(const ExerciseSetting *setting, Arena *arena) {
    const char *name = setting->option.name + (setting_is_negative(setting) ? strlen("no-") : 0);
    Buffer key = {0};
    for (; *name; name++)
        buffer_put_char(&key, (char)(*name == '-' ? toupper(*++name) : *name));
    return buffer_finish(&key, arena);
}

void setting_values_set(SettingValues *values, SettingId id, const char *value, Arena *arena) {
    values->of[id] = (Strings){0};
    if (value)
        LIST_PUSH(arena, &values->of[id], value);
}
