/* `judge grade`. Whatever can be wrong with the command line is found before anything is built or written. */
#include "judge/cli/class_options.h"
#include "judge/cli/remembered.h"
#include "judge/cli/report_options.h"
#include "judge/cli/source.h"
#include "judge/diagnose/diagnose.h"
#include "judge/grade/examples.h"
#include "judge/grade/full_score.h"
#include "judge/grade/grading.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <sys/param.h>

/* Gradescope stops an autograder after ten minutes. */
enum { GRADESCOPE_SECONDS = 540 };

static const Option results_option = {"results", "FILE",
                                      "Append each result to FILE, and skip what is there and unchanged.", 0};

static const Option rerun_option = {"rerun", NULL, "Run even what --results has and is unchanged.", 0};

static GradeOptions read_options(Arguments *arguments, const ReportOptions *report) {
    GradeOptions options = settings_grade_options(arguments);
    if (report->format == REPORT_GRADESCOPE && !option_given(arguments, SETTING(TOTAL_TIME)))
        options.total_seconds = GRADESCOPE_SECONDS;
    options.narrowed = option_typed(arguments, SETTING(CASE));
    options.seed_is_free = options.random_count && !option_given(arguments, SETTING(SEED));
    options.reruns = option_given(arguments, &rerun_option);
    return options;
}

/* The file's settings for submissions do not stand in the way of a command. */
static bool read_command(Arguments *arguments, Submissions *submissions) {
    const Option *const refused[] = {SETTING(NAME_PATTERN), SETTING(BUILD),     SETTING(RUN),
                                     SETTING(INCLUDE),      SETTING(OVERRIDES), SETTING(ENTRY)};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        if (option_typed(arguments, refused[i]))
            arguments_fail(arguments, "--%s is for submissions, not for a command after --", refused[i]->name);
    LIST_PUSH(&arguments->arena, submissions,
              submission_of_command(&arguments->command, (Recipe){0}, &arguments->arena));
    return !arguments->failed;
}

/* Those of --class come later, since a download may need the sandbox. */
static bool read_submissions(Arguments *arguments, Submissions *submissions) {
    const bool has_paths = arguments->operands.count > 1;
    if (has_paths && arguments->command.count)
        return arguments_fail(arguments, "give submissions or a command after --, not both");
    if (!has_paths && !arguments->command.count && !option_given(arguments, &class_option))
        return arguments_fail(arguments, "nothing to grade; name the submissions, or give a command after --");
    if (arguments->command.count)
        return read_command(arguments, submissions);
    return class_add_named(arguments, submissions);
}

static void add_path_of(Arguments *arguments, const Option *option, Strings *paths) {
    const char *path = option_text(arguments, option);
    if (path && strcmp(path, "-") != 0)
        LIST_PUSH(&arguments->arena, paths, path);
}

/* Better to learn now than after an hour of grading that there is nowhere to put the report. */
static bool check_destinations(Arguments *arguments, const ReportOptions *report) {
    const char *results = option_text(arguments, &results_option);
    if (report->feedback_dir && !folder_create(report->feedback_dir, &arguments->error))
        return false;
    if (results && option_given(arguments, &shard_option) &&
        !folder_create(path_parent(&arguments->arena, results), &arguments->error))
        return false;
    return arguments_check_writable(arguments, option_text(arguments, &output_option)) &&
           arguments_check_writable(arguments, report->feedback_zip);
}

/* The report would replace the results that it was made from. */
static bool check_outputs_differ(Arguments *arguments) {
    return !report_options_overwrites(arguments, option_text(arguments, &results_option)) ||
           arguments_fail(arguments, "%s and --results name the same file",
                          option_given(arguments, &output_option) ? "--output" : "standard output");
}

static bool open_results(Arguments *arguments, Grading *grading, Memory *memory, Download *download) {
    const char *path = option_text(arguments, &results_option);
    Arena *arena = &arguments->arena;
    Results lines;
    if (!path)
        return true;
    ResultsFile *file = ARENA_NEW(arena, ResultsFile, 1);
    if (!results_file_open(file, path, &lines, arena, &arguments->error))
        return false;
    grading->file = file;
    memory->label = file->label;
    memory->lines = history_of(&lines, &grading->identity, file->label, arena);
    class_know_entries(arguments, &memory->lines, download, grading);
    grading->history = history_with_names(&memory->lines, grading->identity.name, &grading->submissions, arena);
    return check_outputs_differ(arguments);
}

/* An inferred limit comes from measured times, and would be another at the next resume. */
static bool settle_time_limit(Arguments *arguments, Package *package, Exercise *exercise, const Grading *grading) {
    if (!package || !package->infers_time_limit)
        return true;
    Limits *limits = &exercise->limits;
    if (!grading->file || !history_time_limit(&grading->history, grading->identity.revision, &limits->cpu_seconds))
        return examples_infer_time_limit(package, exercise, grading->options.jobs, &arguments->arena,
                                         &arguments->error);
    limits->wall_seconds = WALL_TIME_FACTOR * limits->cpu_seconds;
    console_note("the time limit is %g s, as for the results in %s; --time-limit sets another", limits->cpu_seconds,
                 grading->file->label);
    return true;
}

static bool prepare_exercise(Arguments *arguments, const ExerciseSource *source, const Exercise *exercise,
                             Grading *grading) {
    grading->exercise = exercise;
    const Option *generating = option_given(arguments, SETTING(RANDOM)) ? SETTING(RANDOM) : SETTING(SEED);
    if (option_given(arguments, generating) && !exercise->oracle->has_solution)
        return arguments_fail(arguments, "%s needs a variant, or a folder whose " MANIFEST_FILE " names a solution",
                              option_label(arguments, generating));
    if (exercise->marker.gives_values && !option_given(arguments, SETTING(NO_DIAGNOSE)))
        grading->options.diagnose = &diagnosis_hook;
    grading->identity = identity_of(exercise, source->folder, source->manifest.name != NULL, &arguments->arena);
    if (source->folder)
        LIST_PUSH(&arguments->arena, &grading->secrets,
                  path_join(&arguments->arena, source->folder, MANIFEST_FILE));
    return true;
}

static Strings stored_paths(Arguments *arguments) {
    Strings paths = {0};
    add_path_of(arguments, &results_option, &paths);
    return paths;
}

static Status refuse(Arguments *arguments) {
    const Strings stored = stored_paths(arguments);
    return report_options_refuse(arguments, &stored);
}

static void list_files(Arguments *arguments, Grading *grading) {
    add_path_of(arguments, &results_option, &grading->written);
    add_path_of(arguments, &output_option, &grading->written);
    add_path_of(arguments, &feedback_dir_option, &grading->written);
    add_path_of(arguments, &feedback_zip_option, &grading->written);
    add_path_of(arguments, SETTING(OVERRIDES), &grading->secrets);
    add_path_of(arguments, &roster_option, &grading->secrets);
    add_path_of(arguments, &adjust_option, &grading->secrets);
}

/* Which lines of the results file are this exercise's is known only once it is open. So if they bring flags back,
 * it is opened again, and all that was read from the flags is read again. */
static bool recall_flags(Memory *memory, ReportOptions *report, Exercise **exercise, Grading *grading) {
    Arguments *arguments = memory->arguments;
    if (remembered_recall(memory, grading) && !arguments->failed) {
        const size_t slots = grading->options.jobs;
        *report = report_options_read(arguments, false);
        grading->options = read_options(arguments, report);
        grading->options.jobs = MIN(grading->options.jobs, slots);
        grading->options.remembered_globs = memory->hide_globs;
        grading->written = grading->secrets = (Strings){0};
        list_files(arguments, grading);
        *exercise = source_reopen(arguments, memory->source, *exercise);
        if (!*exercise || !prepare_exercise(arguments, memory->source, *exercise, grading))
            return false;
    }
    if (grading->options.seed_is_free)
        history_seed(&grading->history, &grading->options.seed);
    return !arguments->failed && remembered_settle_terms(memory, grading);
}

static bool find_class(Arguments *arguments, ReportOptions *report, const ExerciseSource *source,
                       Exercise **exercise, Grading *grading) {
    Arena *arena = &arguments->arena;
    Sandbox *sandbox = grading->exercise->sandbox;
    Submissions *submissions = &grading->submissions;
    Strings own_files = {0};
    for (size_t i = 0; i < grading->written.count; i++)
        LIST_PUSH(arena, &own_files, grading->written.items[i]);
    for (size_t i = 0; i < grading->secrets.count; i++)
        LIST_PUSH(arena, &own_files, grading->secrets.items[i]);
    if (source->folder)
        LIST_PUSH(arena, &own_files, source->folder);
    Download download;
    Memory memory = {.arguments = arguments, .source = source};
    if (!class_add_download(arguments, sandbox, &own_files, report->course.roster, &download, submissions) ||
        !report_options_fit(arguments, report, submissions->count) ||
        !open_results(arguments, grading, &memory, &download) ||
        !recall_flags(&memory, report, exercise, grading) || !class_give_recipes(arguments, submissions) ||
        !class_enrol(arguments, &report->course, grading))
        return false;
    const Split split = class_split(arguments);
    report->course.is_part |= split.parts > 1;
    if (split.parts)
        class_keep_part(split, grading, arena);
    download.languages = grading->exercise->building.languages;
    class_fetch(arguments, sandbox, &download, submissions);
    return true;
}

/* What goes to students and to the course site must not be made from a look into some of the cases. */
static Result *spare_stored_grades(const Grading *grading, ReportOptions *report, Arena *arena) {
    Result *results = ARENA_NEW(arena, Result, grading->submissions.count);
    bool is_look = false;
    for (size_t i = 0; i < grading->submissions.count; i++) {
        const Result *now = &grading->results[i];
        const Result *is_set_aside = grades_kept_over(&grading->history, now);
        results[i] = is_set_aside && report->format == REPORT_GRADEBOOK ? *is_set_aside : *now;
        result_score(&results[i], &grading->submissions.items[i].terms->scoring);
        is_look |= is_set_aside != NULL;
    }
    if (is_look && (report->feedback_dir || report->feedback_zip)) {
        console_note("the feedback stays as it is, since this run is not the grade");
        report->feedback_dir = report->feedback_zip = NULL;
    }
    return results;
}

static bool run_class(Arguments *arguments, const ExerciseSource *source, Exercise *exercise, Grading *grading) {
    if (!settle_time_limit(arguments, source->package, exercise, grading) ||
        (source->package && !full_score_measure(source->package, exercise, grading->options.jobs, &arguments->arena,
                                                &arguments->error)))
        return false;
    grading->options.settings = settings_in_force(arguments, exercise, &grading->options);
    return grading_run(grading, &arguments->arena, &arguments->error);
}

static Status grade_class(Arguments *arguments, ReportOptions *report, const ExerciseSource *source,
                          Exercise **exercise, Grading *grading) {
    Error unstored;
    const bool ok = find_class(arguments, report, source, exercise, grading) &&
                    (!grading->submissions.count || run_class(arguments, source, *exercise, grading));
    const bool stored = !grading->file || results_file_close(grading->file, &unstored);
    if (!ok)
        return refuse(arguments);
    const size_t count = grading->submissions.count;
    grades_note_changes(&grading->history, grading->results, count);
    Result *results = spare_stored_grades(grading, report, &arguments->arena);
    const Status status = count ? report_options_emit(arguments, report, results, count)
                                : arguments_finish(arguments, &(Buffer){0}, STATUS_OK);
    return !stored ? console_error(&unstored) : grading->kept_grades ? STATUS_BROKEN : status;
}

static void check_class_options(Arguments *arguments, const ReportOptions *report) {
    const char *download = option_text(arguments, &class_option);
    report_options_spare(arguments, option_text(arguments, &results_option));
    report_options_spare(arguments, download);
    if (download && report_options_overwrites(arguments, download))
        arguments_fail(arguments, "the report would overwrite the download");
    if (class_split(arguments).parts > 1 && report->format == REPORT_GRADEBOOK)
        arguments_fail(arguments,
                       "a gradebook needs every part; give each its --results, and join them with judge report");
}

static Status grade(Arguments *arguments) {
    const Strings stored = stored_paths(arguments);
    report_options_stand_in(arguments, &stored);
    ExerciseSource source;
    if (!source_find(arguments, arguments->operands.items[0], &source))
        return refuse(arguments);
    ReportOptions report = report_options_read(arguments, false);
    Grading grading = {.options = read_options(arguments, &report)};
    list_files(arguments, &grading);
    check_class_options(arguments, &report);
    remembered_check_forgotten(arguments);
    if (!read_submissions(arguments, &grading.submissions))
        return refuse(arguments);
    if (grading.options.confined && !sandbox_can_confine(&arguments->error))
        return refuse(arguments);
    Exercise *exercise = source_open(arguments, &source, grading.options.jobs);
    const bool ready = exercise && prepare_exercise(arguments, &source, exercise, &grading) &&
                       check_destinations(arguments, &report);
    const Status status = ready ? grade_class(arguments, &report, &source, &exercise, &grading) : refuse(arguments);
    grading_release(&grading);
    source_close(exercise);
    return status;
}

const Command grade_command = {
    .name = "grade",
    .summary = "Grade a program or a class, and say why each wrong one fails.",
    .usage = "grade EXERCISE SUBMISSION... [OPTION...]\ngrade EXERCISE --class PATH [OPTION...]\n"
             "grade EXERCISE [OPTION...] -- COMMAND [ARGUMENT...]",
    .details = "EXERCISE is a variant, a folder of cases with or without an exercise.yaml, or a Kattis package. A "
               "submission is a source file, a folder, a .zip or a .tar.gz; it is built and run confined. A "
               "program gets one case on standard input, and {} in a command is a file with the same input. The "
               "options from --case on are keys of exercise.yaml too.",
    .example = "judge grade business-house -- python3 solution.py\n"
               "judge grade business-house submissions/* --results results.jsonl \\\n"
               "    --format csv -o grades.csv\n"
               "judge grade ./parking --class submissions.zip --roster grades.csv \\\n"
               "    --format gradebook -o upload.csv",
    .options = (const Option *const[]){&class_option, &shard_option, &jobs_option, &results_option, &rerun_option,
                                       &forget_option, REPORT_OPTIONS, NULL},
    .settings = FOR_GRADE,
    .groups = (const OptionGroup[]){{&class_option, "The class"},
                                    {&report_format_option, "Reports"},
                                    {&roster_option, "The course site"},
                                    SETTING_HEADINGS,
                                    {0}},
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .takes_command = true,
    .run = grade,
    .refuse = refuse,
};
