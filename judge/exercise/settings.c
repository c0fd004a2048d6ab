/* In the order of --help: the cases, the limits, the marking, the submissions and the score. */
#include "judge/exercise/settings.h"

#include <string.h>

#define ROW(id, name, value, traits, help) [SETTING_##id] = {{name, value, help, 0}, FOR_GRADE | (traits)}

const ExerciseSetting exercise_settings[SETTING_COUNT] = {
    ROW(CASE, "case", "GLOB", FOR_CHECK | IS_LIST | IS_GLOB | NOT_IN_HANDOUT,
        "Run only the cases that match. May be repeated."),
    ROW(HIDE, "hide", "GLOB", IS_LIST | FLAGS_ADD | IS_GLOB | NOT_IN_HANDOUT,
        "Keep these cases from students, as secret/ is. May be repeated."),
    ROW(RANDOM, "random", "N", NOT_IN_HANDOUT, "Add N generated cases."),
    ROW(SEED, "seed", "S", NOT_IN_HANDOUT,
        "The seed of those cases. Without it, grade takes the one in --results, or a new one."),
    ROW(DIR, "dir", "DIR", IS_PATH | NOT_IN_HANDOUT, "Take a variant's cases from DIR/fixtures and DIR/expected."),
    ROW(TIME_LIMIT, "time-limit", "SECONDS", FOR_CHECK,
        "CPU time for a case (default: 2); wall time is three times that."),
    ROW(MEMORY_LIMIT, "memory-limit", "MIB", FOR_CHECK, "Resident memory for a case (default: 512)."),
    ROW(OUTPUT_LIMIT, "output-limit", "MIB", FOR_CHECK, "Standard output for a case (default: 8)."),
    ROW(TOTAL_TIME, "total-time", "SECONDS", FOR_CHECK, "Time for a whole submission; the cases not reached fail."),
    ROW(COMPARE, "compare", "MODE", FOR_CHECK, "lines (default), exact, tokens or json."),
    ROW(TOLERANCE, "tolerance", "NUMBER", FOR_CHECK,
        "Let numbers in tokens or JSON differ by this much, absolute or relative."),
    ROW(CHECKER, "checker", "COMMAND", FOR_CHECK, "Judge with a Kattis output validator: 42 accepts, 43 rejects."),
    ROW(IGNORE, "ignore", "REGEX", FOR_CHECK | IS_LIST | FLAGS_ADD,
        "Take what matches out of both outputs first. May be repeated."),
    ROW(IGNORE_STATUS, "ignore-status", NULL, FOR_CHECK, "Let any exit status pass, as `void main` needs."),
    ROW(TRACE, "trace", NULL, 0, "Require the events too, as run --trace prints them."),
    ROW(ACCEPT, "accept", "ID,ID", IS_LIST, "Also pass answers that follow these readings (see judge mistakes)."),
    ROW(NO_DIAGNOSE, "no-diagnose", NULL, 0, "Do not look for the mistakes or the smallest failing input."),
    ROW(INPUT_TEMPLATE, "input-template", "TEXT", FOR_CHECK,
        "Feed plain lines instead of JSON: '{numberOfPlayers}\\n{dice: }\\n'."),
    ROW(NAME_PATTERN, "name-pattern", "REGEX", NOT_IN_HANDOUT,
        "Name a submission by what the group captures in its path."),
    ROW(ENTRY, "entry", "FILE", 0, "Run this file, in a submission that has it."),
    ROW(BUILD, "build", "COMMAND", 0, "Build each submission with this shell command."),
    ROW(RUN, "run", "COMMAND", 0, "Start each submission with this shell command."),
    ROW(INCLUDE, "include", "DIR", IS_LIST | FLAGS_ADD | IS_PATH,
        "Copy what is in DIR into every submission. May be repeated."),
    ROW(PACKAGES, "packages", "NAME,NAME", IS_LIST,
        "The only third-party packages that students may use; '' for none."),
    ROW(OVERRIDES, "overrides", "FILE", IS_PATH | NOT_IN_HANDOUT,
        "JSON: a submission's name to its own build, run and inputTemplate."),
    ROW(SANDBOX, "sandbox", NULL, FOR_CHECK, "Confine a command too, as submissions are."),
    ROW(NO_SANDBOX, "no-sandbox", NULL, FOR_CHECK | FOR_OWN_PROGRAMS, "Confine nothing; only the limits apply."),
    ROW(COLD, "cold", NULL, FOR_CHECK | FOR_OWN_PROGRAMS,
        "Start a new interpreter for every case, and share nothing among builds."),
    ROW(POINTS, "points", "N", FOR_REPORT, "The full score (default: that of the groups, or 100)."),
    ROW(WEIGHT, "weight", "GLOB=N", FOR_REPORT | IS_LIST | FLAGS_ADD | IS_GLOB,
        "The weight of the cases that match (default: 1). May be repeated."),
    ROW(PE_CREDIT, "pe-credit", "PERCENT", FOR_REPORT,
        "What right values in other wording earn (default: 0); 100 counts as AC."),
    ROW(LATE_PENALTY, "late-penalty", "PERCENT", FOR_REPORT | NOT_IN_HANDOUT,
        "Take this share of the points off for each started day late."),
    ROW(DUE, "due", "TIME", FOR_REPORT | NOT_IN_HANDOUT,
        "The deadline by the course site's clock: '2026-10-01 23:59'."),
};

const ExerciseSetting *setting_named(const char *name) {
    for (size_t i = 0; i < SETTING_COUNT; i++)
        if (strcmp(exercise_settings[i].option.name, name) == 0)
            return &exercise_settings[i];
    return NULL;
}
