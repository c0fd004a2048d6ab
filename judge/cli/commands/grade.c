/* `judge grade`. Whatever can be wrong with the command line is found before anything is built or written. */
#include "judge/cli/class_options.h"
#include "judge/cli/report_options.h"
#include "judge/cli/source.h"
#include "judge/diagnose/diagnose.h"
#include "judge/grade/own_work.h"
#include "judge/grade/plan.h"
#include "judge/support/system/file.h"

#include <sys/param.h>

/* Gradescope stops an autograder after ten minutes. */
enum { GRADESCOPE_SECONDS = 540 };

static const Option results_option = {"results", "FILE",
                                      "Append each result to FILE, and skip what is there and unchanged.", 0};

static const Option rerun_option = {"rerun", NULL, "Run even what --results has and is unchanged.", 0};

typedef struct {
    Arguments *arguments;
    ExerciseSource source;
    ReportOptions report;
    Exercise *exercise;
    Grading grading;
} GradeCommand;

static void add_path_of(Arguments *arguments, const Option *option, Strings *paths) {
    const char *path = option_text(arguments, option);
    if (path && strcmp(path, "-") != 0)
        LIST_PUSH(&arguments->arena, paths, path);
}

static void read_options(GradeCommand *command, size_t most_jobs) {
    Arguments *arguments = command->arguments;
    Grading *grading = &command->grading;
    command->report = report_options_read(arguments, false);
    const size_t jobs = source_jobs(arguments);
    grading->options =
        grade_options_of(&arguments->given, arguments->command.count, MIN(jobs, most_jobs), &arguments->arena);
    grading->options.reruns = option_given(arguments, &rerun_option);
    if (command->report.format == REPORT_GRADESCOPE && !option_given(arguments, SETTING(TOTAL_TIME)))
        grading->options.total_seconds = GRADESCOPE_SECONDS;
    grading->written = grading->secrets = (Strings){0};
    add_path_of(arguments, &results_option, &grading->written);
    add_path_of(arguments, &output_option, &grading->written);
    add_path_of(arguments, &feedback_dir_option, &grading->written);
    add_path_of(arguments, &feedback_zip_option, &grading->written);
    add_path_of(arguments, SETTING(OVERRIDES), &grading->secrets);
    add_path_of(arguments, &roster_option, &grading->secrets);
    add_path_of(arguments, &adjust_option, &grading->secrets);
}

static bool read_command(Arguments *arguments, Submissions *submissions) {
    EACH_LISTED (GivenOption, given, arguments->given)
        if (!given->origin && setting_has(given->option, NEEDS_SUBMISSIONS))
            arguments_fail(arguments, "--%s is for submissions, not for a command after --", given->option->name);
    LIST_PUSH(&arguments->arena, submissions,
              submission_of_command(&arguments->command, (Recipe){0}, &arguments->arena));
    return !arguments->failed;
}

static bool names_nobody(const Arguments *arguments) {
    return arguments->operands.count == 1 && !arguments->command.count && !option_given(arguments, &class_option);
}

/* Those of --class come later, since a download may need the sandbox. */
static bool read_submissions(Arguments *arguments, const ExerciseSource *source, Submissions *submissions) {
    const bool has_paths = arguments->operands.count > 1;
    if (has_paths && arguments->command.count)
        return arguments_fail(arguments, "give submissions or a command after --, not both");
    if (names_nobody(arguments) && !own_work_is_meant(source))
        return arguments_fail(arguments, "nothing to grade; name the submissions, or give a command after --");
    if (arguments->command.count)
        return source_check_command(source, &arguments->command, &arguments->error) &&
               read_command(arguments, submissions);
    return class_add_named(arguments, submissions);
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

static bool take_exercise(GradeCommand *command) {
    Arguments *arguments = command->arguments;
    const Exercise *exercise = command->exercise;
    if (!exercise)
        return false;
    command->grading.options.diagnose = &diagnosis_hook;
    return plan_exercise(&command->grading, &command->source, exercise, &arguments->arena, &arguments->error);
}

/* Which lines of the results file are this exercise's is known only from its cases, and so once it is open. If they
 * bring flags back, it is opened again, and all that was read from the flags is read again. */
static bool recall_flags(GradeCommand *command, Remembered *memory) {
    Arguments *arguments = command->arguments;
    Arena *arena = &arguments->arena;
    if (!plan_recall(&command->grading, memory, &arguments->error))
        return false;
    if (!memory->recalled.count)
        return true;
    arguments->given = source_settings(&command->source, &memory->flags, arena);
    read_options(command, command->grading.options.jobs);
    if (arguments->failed)
        return false;
    command->exercise =
        exercise_reopen(command->exercise, &command->source, &arguments->given, arena, &arguments->error);
    return take_exercise(command);
}

static bool open_results(GradeCommand *command, Remembered *memory, Download *download) {
    Arguments *arguments = command->arguments;
    const char *path = option_text(arguments, &results_option);
    if (!path)
        return true;
    if (!plan_open_results(&command->grading, path, memory, &arguments->error))
        return false;
    class_know_entries(arguments, &memory->lines, download, &command->grading);
    return check_outputs_differ(arguments);
}

static bool find_class(GradeCommand *command) {
    Arguments *arguments = command->arguments;
    Grading *grading = &command->grading;
    Course *course = &command->report.course;
    Sandbox *sandbox = command->exercise->sandbox;
    /* What the command itself reads and writes is no student's, even if it lies in the download. */
    Strings left_out = {0};
    LIST_APPEND(&arguments->arena, &left_out, &grading->written);
    LIST_APPEND(&arguments->arena, &left_out, &grading->secrets);
    if (command->source.folder)
        LIST_PUSH(&arguments->arena, &left_out, command->source.folder);
    Download download;
    Remembered memory = {.source = &command->source, .arena = &arguments->arena};
    if (names_nobody(arguments) && !own_work_add(&command->source, command->exercise, &grading->submissions,
                                                 &arguments->arena, &arguments->error))
        return false;
    if (!class_add_download(arguments, sandbox, &left_out, course->roster, &download, &grading->submissions) ||
        !report_options_fit(arguments, &command->report, grading->submissions.count) ||
        !open_results(command, &memory, &download) || !recall_flags(command, &memory) ||
        !plan_submissions(grading, &memory, &arguments->error) || !class_enrol(arguments, course, grading))
        return false;
    const Split split = class_split(arguments);
    course->is_part |= split.parts > 1;
    if (split.parts)
        class_keep_part(split, grading, &arguments->arena);
    download.languages = grading->exercise->building.languages;
    class_fetch(arguments, sandbox, &download, &grading->submissions);
    return true;
}

/* What goes to students and to the course site must not be made from a partial run. */
static Status report_class(GradeCommand *command) {
    Arguments *arguments = command->arguments;
    const Grading *grading = &command->grading;
    ReportOptions *report = &command->report;
    const size_t count = grading->submissions.count;
    if (!count)
        return arguments_finish(arguments, &(Buffer){0}, STATUS_OK);
    grades_note_changes(&grading->history, grading->results, count, &arguments->arena);
    if ((report->feedback_dir || report->feedback_zip) && grading->has_partial_run) {
        console_note("the feedback stays as it is, since this run is not the grade");
        report->feedback_dir = report->feedback_zip = NULL;
    }
    Result *results =
        plan_results(grading, &command->source, report->format == REPORT_GRADEBOOK, &arguments->arena);
    return report_options_emit(arguments, report, results, count);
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

static Status grade_class(GradeCommand *command) {
    Arguments *arguments = command->arguments;
    Grading *grading = &command->grading;
    bool ok = find_class(command);
    if (ok && grading->submissions.count)
        ok = plan_run(grading, &command->source, &arguments->arena, &arguments->error);
    Error unstored;
    const bool stored = !grading->file || results_file_close(grading->file, &unstored);
    if (!ok)
        return refuse(arguments);
    const Status status = report_class(command);
    if (!stored)
        return console_error(&unstored);
    return grading->kept_grades ? STATUS_BROKEN : status;
}

static Status grade(Arguments *arguments) {
    const Strings stored = stored_paths(arguments);
    report_options_stand_in(arguments, &stored);
    GradeCommand command = {.arguments = arguments};
    const GradeOptions *options = &command.grading.options;
    if (!source_find(arguments, arguments->operands.items[0], &command.source))
        return refuse(arguments);
    read_options(&command, SIZE_MAX);
    check_class_options(arguments, &command.report);
    if (arguments->failed || !remembered_check_forgotten(&arguments->given, &arguments->arena, &arguments->error) ||
        !read_submissions(arguments, &command.source, &command.grading.submissions) ||
        (options->confined && !sandbox_can_confine(&arguments->error)))
        return refuse(arguments);
    command.exercise = source_open(arguments, &command.source, options->jobs);
    const bool ready = take_exercise(&command) && check_destinations(arguments, &command.report);
    const Status status = ready ? grade_class(&command) : refuse(arguments);
    exercise_close(command.exercise);
    return status;
}

const Command grade_command = {
    .name = "grade",
    .summary = "Grade a program or a class, and say why each wrong one fails.",
    .usage = "grade EXERCISE SUBMISSION... [OPTION...]\ngrade EXERCISE --class PATH [OPTION...]\n"
             "grade EXERCISE [OPTION...] -- COMMAND [ARGUMENT...]\ngrade HANDOUT",
    .details = "EXERCISE is a variant, a folder of cases with or without an exercise.yaml, or a Kattis package. A "
               "submission is a source file, a folder or an archive (.zip, .7z, .rar, .tar.gz); it is built and "
               "run confined. A program gets one case on standard input, and {} in a command is a file with the "
               "same input. In a handout, the files that `submit` names are graded. The options from --case on are "
               "keys of exercise.yaml too.",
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
