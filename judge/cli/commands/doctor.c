/* `judge doctor`: what this machine can grade, found out by doing it. */
#include "judge/cli/source.h"
#include "judge/language/table.h"
#include "judge/program/files/libarchive.h"
#include "judge/program/trial.h"
#include "judge/sandbox/supervisor/landlock.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"
#include "judge/test_reports/junit_xml.h"

#include <sys/resource.h>

enum { LABEL_COLUMNS = 14 };

typedef struct {
    Arena *arena;
    Buffer out;
    size_t faults, working_languages;
} Checkup;

static void put_row(Checkup *checkup, const char *label, const char *finding) {
    Text rest = text_of(finding);
    for (Text line; text_next_line(&rest, &line); label = "")
        buffer_printf(&checkup->out, "%-*s%.*s\n", LABEL_COLUMNS, label, TEXT_ARGS(line));
}

static void put_fault(Checkup *checkup, const char *label, const Error *error) {
    checkup->faults++;
    put_row(checkup, label, arena_printf(checkup->arena, "FAILS: %s", error->message));
}

static bool check_confinement(Checkup *checkup) {
    Error error;
    const bool works = sandbox_can_confine(&error);
    if (works)
        put_row(checkup, "Confinement",
                arena_printf(checkup->arena, "works, with Landlock ABI %d", landlock_abi()));
    else
        put_fault(checkup, "Confinement", &error);
    return works;
}

/* Opening an exercise of tests runs them on its solution. */
static bool try_framework(const TestSample *sample, Sandbox *sandbox, bool confined, Arena *arena, Error *error) {
    ExerciseSource source = {.folder = sandbox_new_folder(sandbox, "sample", arena, error)};
    const char *manifest =
        arena_printf(arena, "solution: %s\ntests: %s\n", sample->solution_name, sample->test_name);
    if (!source.folder || !file_write(path_join(arena, source.folder, MANIFEST_FILE), text_of(manifest), error) ||
        !file_write(path_join(arena, source.folder, sample->test_name), text_of(sample->test), error) ||
        !file_write(path_join(arena, source.folder, sample->solution_name), text_of(sample->solution), error) ||
        !source_read(&source, arena, error))
        return false;
    const GivenOptions settings =
        given_with(&source.manifest.settings, SETTING(NO_SANDBOX), confined ? NULL : "", arena);
    Exercise *exercise = exercise_open(&source, &settings, 1, arena, error);
    const bool works = exercise && (!exercise->suite.fault || suite_fail_faulty(&exercise->suite, error));
    exercise_close(exercise);
    return works;
}

static void check_frameworks(Checkup *checkup, const TestDriver *tester, Sandbox *sandbox, bool confined) {
    for (const TestSample *sample = tester->samples; sample->framework; sample++) {
        Error error;
        const char *label = arena_printf(checkup->arena, "  %s", sample->framework);
        if (try_framework(sample, sandbox, confined, checkup->arena, &error))
            put_row(checkup, label, confined ? "works" : "works with --no-sandbox");
        else if (strstr(error.message, "not installed"))
            put_row(checkup, label, strstr(error.message, "not installed"));
        else
            put_fault(checkup, label, &error);
    }
}

static void check_languages(Checkup *checkup, Sandbox *sandbox, bool confined) {
    EACH_LANGUAGE (language) {
        if (!language->tools)
            continue;
        Error error;
        const char *name = language->name;
        const ProgramState state = trial_of_language(sandbox, 0, language, FLAVOUR_PLAIN, confined, &error);
        checkup->working_languages += state == PROGRAM_READY;
        if (state == PROGRAM_READY)
            put_row(checkup, name, confined ? "works" : "works with --no-sandbox");
        else if (state == PROGRAM_UNAVAILABLE)
            put_row(checkup, name, arena_printf(checkup->arena, "not installed (%s)", error.message));
        else
            put_fault(checkup, name, &error);
        if (state == PROGRAM_READY && language->tester)
            check_frameworks(checkup, language->tester, sandbox, confined);
    }
}

static void check_archives(Checkup *checkup) {
    Error error;
    const bool is_there = libarchive_load(&error);
    put_row(checkup, "Archives",
            is_there ? arena_printf(checkup->arena, "read by %s", LIBARCHIVE(archive_version_string)())
                     : arena_printf(checkup->arena, "get JE, since %s", error.message));
}

static void check_test_reports(Checkup *checkup) {
    Error error;
    put_row(checkup, "test-command",
            junit_xml_load(&error) ? "can report in TAP or JUnit XML"
                                   : arena_printf(checkup->arena, "cannot be used, since %s", error.message));
}

static void check_hard_limits(Checkup *checkup) {
    static const struct {
        __rlimit_resource_t resource;
        char option;
    } limits[] = {
        {RLIMIT_AS, 'v'}, {RLIMIT_DATA, 'd'}, {RLIMIT_STACK, 's'}, {RLIMIT_FSIZE, 'f'}, {RLIMIT_CPU, 't'}};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        struct rlimit limit;
        if (getrlimit(limits[i].resource, &limit) == 0 && limit.rlim_max != RLIM_INFINITY)
            put_row(checkup, arena_printf(checkup->arena, "ulimit -H%c", limits[i].option),
                    "is set, so a program that runs into it gets JE");
    }
}

static Status doctor(Arguments *arguments) {
    Checkup checkup = {.arena = &arguments->arena};
    const bool confined = check_confinement(&checkup);
    Error error;
    Sandbox *sandbox = sandbox_start(1, false, &error);
    if (sandbox)
        check_languages(&checkup, sandbox, confined);
    else
        put_fault(&checkup, "Sandbox", &error);
    sandbox_stop(sandbox);
    check_archives(&checkup);
    check_test_reports(&checkup);
    check_hard_limits(&checkup);
    put_row(&checkup, "Jobs", arena_printf(checkup.arena, "%zu by default", source_jobs(arguments)));
    if (checkup.faults)
        buffer_put(&checkup.out, "\nWhat fails gives JE, and no score, until it is mended.\n");
    else if (!checkup.working_languages)
        buffer_put(&checkup.out, "\nNo language was found. Install one, or put it on PATH.\n");
    else
        buffer_put(&checkup.out, "\nConfined grading works.\n");
    const bool is_well = !checkup.faults && checkup.working_languages;
    return arguments_finish(arguments, &checkup.out, is_well ? STATUS_OK : STATUS_DIFFERENT);
}

const Command doctor_command = {
    .name = "doctor",
    .summary = "Try confinement and each language on this machine.",
    .usage = "doctor",
    .details = "It builds and runs a right program in every language, and a test in each framework. The exit "
               "status is 0 if confinement and all that is installed work, and otherwise 1, with the remedy.",
    .example = "judge doctor",
    .run = doctor,
};
