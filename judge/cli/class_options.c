/* course/ knows students and grade/ knows submissions; neither includes the other, so they are joined here. */
#include "judge/cli/class_options.h"

#include "judge/cli/course_options.h"
#include "judge/cli/setting_values.h"
#include "judge/course/fetch.h"
#include "judge/grade/overrides.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

const Option class_option = {
    "class", "PATH", "A download from Canvas, Moodle or Blackboard, or a folder with an entry for each student.",
    0};
const Option shard_option = {"shard", "K/N", "Grade only part K of N, from 1; judge report joins the parts.", 0};

bool class_give_recipes(Arguments *arguments, Submissions *submissions) {
    const Template *template = settings_terms(arguments).template;
    const Recipe recipe = {option_text(arguments, SETTING(BUILD)), option_text(arguments, SETTING(RUN)), template};
    const bool is_command = arguments->command.count > 0;
    for (size_t i = 0; i < submissions->count; i++)
        submissions->items[i].recipe = is_command ? (Recipe){.template = template} : recipe;
    const char *path = is_command ? NULL : option_text(arguments, SETTING(OVERRIDES));
    return !arguments->failed &&
           (!path || overrides_apply(submissions, path, &arguments->arena, &arguments->error));
}

bool class_add_named(Arguments *arguments, Submissions *submissions) {
    const Strings paths = {.items = arguments->operands.items + 1, .count = arguments->operands.count - 1};
    return !arguments->failed &&
           submissions_of_paths(submissions, &paths, option_text(arguments, SETTING(NAME_PATTERN)),
                                &arguments->arena, &arguments->error);
}

static Submissions submissions_of(const Download *download, Arena *arena) {
    Submissions submissions = {0};
    for (size_t i = 0; i < download->roll.hand_ins.count; i++) {
        const HandIn *hand_in = &download->roll.hand_ins.items[i];
        LIST_PUSH(arena, &submissions, (Submission){.name = hand_in->submission, .student = hand_in->student});
    }
    return submissions;
}

void class_know_entries(Arguments *arguments, const Results *stored, Download *download, Grading *grading) {
    Arena *arena = &arguments->arena;
    if (download->roll.hand_ins.count || option_given(arguments, SETTING(NAME_PATTERN)))
        return;
    Strings paths = {0};
    for (size_t i = 1; i < arguments->operands.count; i++)
        LIST_PUSH(arena, &paths, path_absolute(arena, arguments->operands.items[i]));
    if (download_open_named(download, &paths, stored,
                            &(Workbench){grading->exercise->sandbox, 0, arena, &arguments->error}))
        grading->submissions = submissions_of(download, arena);
}

bool class_add_download(Arguments *arguments, Sandbox *sandbox, const Strings *left_out, const Roster *roster,
                        Download *download, Submissions *submissions) {
    const char *path = option_text(arguments, &class_option);
    *download = (Download){0};
    if (!path)
        return true;
    if (option_values(arguments, &class_option).count > 1)
        return arguments_fail(arguments, "--class is given twice; grade each download into the same --results");
    if (submissions->count)
        return arguments_fail(arguments, "give --class or %s, not both",
                              arguments->command.count ? "a command" : "submissions");
    if (option_typed(arguments, SETTING(NAME_PATTERN)))
        return arguments_fail(arguments,
                              "--name-pattern is for submissions that are named; --class finds the names");
    if (!download_open(download, path, left_out, roster,
                       &(Workbench){sandbox, 0, &arguments->arena, &arguments->error}))
        return false;
    *submissions = submissions_of(download, &arguments->arena);
    return true;
}

void class_fetch(Arguments *arguments, Sandbox *sandbox, Download *download, Submissions *submissions) {
    if (!download->roll.hand_ins.count)
        return;
    const Option *const commands[] = {SETTING(BUILD), SETTING(RUN), SETTING(ENTRY)};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (option_text(arguments, commands[i]))
            LIST_PUSH(&arguments->arena, &download->commands, option_text(arguments, commands[i]));
    Fetched *students = ARENA_NEW(&arguments->arena, Fetched, submissions->count);
    const HandIn *hand_in = download->roll.hand_ins.items;
    for (size_t i = 0; i < submissions->count; i++) {
        while (hand_in->submission != submissions->items[i].name)
            hand_in++;
        students[i].hand_in = hand_in;
    }
    download_fetch(download, students, submissions->count,
                   &(Workbench){sandbox, 0, &arguments->arena, &arguments->error});
    for (size_t i = 0; i < submissions->count; i++) {
        Submission *submission = &submissions->items[i];
        const Strings paths = students[i].paths;
        submission->path = paths.items[0];
        submission->more_paths = (Strings){.items = paths.items + 1, .count = paths.count - 1};
        submission->problem = students[i].problem;
        submission->is_blameless = students[i].is_damaged;
    }
}

Split class_split(Arguments *arguments) {
    const char *typed = option_text(arguments, &shard_option);
    Split split = {0};
    if (typed && !split_read(typed, &split))
        arguments_fail(arguments, "--shard: expected K/N with K from 1 to N, such as 1/20, found %s",
                       text_quoted(&arguments->arena, text_of(typed)));
    return split;
}

void class_keep_part(Split split, Grading *grading, Arena *arena) {
    enum { SEEDS = 1000000000 };
    Submissions *submissions = &grading->submissions;
    Strings names = {0};
    for (size_t i = 0; i < submissions->count; i++)
        LIST_PUSH(arena, &names, submissions->items[i].name);
    const uint64_t digest = split_digest(split, &names);
    submissions->count = 0;
    for (size_t i = 0; i < names.count; i++) {
        Submission submission = submissions->items[i];
        if (split_deal(split, digest, i, names.count, &submission.student.shard, arena))
            submissions->items[submissions->count++] = submission;
        else if (submission.path)
            LIST_PUSH(arena, &grading->secrets, submission.path);
    }
    if (grading->options.seed_is_free)
        grading->options.seed = digest % SEEDS;
    grading->options.seed_is_free = false;
    console_note("part %zu/%zu has %zu of the %zu", split.part, split.parts, submissions->count, names.count);
}

/* A mended file that is graded under a submission's name is still that student's, and as late. */
static void recall_students(Course *course, Grading *grading, Arena *arena) {
    for (size_t i = 0; i < grading->submissions.count; i++) {
        Submission *submission = &grading->submissions.items[i];
        const StoredGrade *stored = grades_find(&grading->history, grading->identity.name, submission->name);
        if (!stored || !stored->student)
            continue;
        student_recall(&submission->student, stored->student, arena);
        course->is_part |= submission->student.shard.of_class && !course->for_gradebook;
    }
}

static bool rehearse(Arguments *arguments, const Course *course, Grading *grading) {
    Submissions *submissions = &grading->submissions;
    const double own_points = grading->exercise->groups.count ? SCORING_UNCHANGED : DEFAULT_POINTS;
    Result *to_come = ARENA_NEW(&arguments->arena, Result, submissions->count);
    for (size_t i = 0; i < submissions->count; i++) {
        const double points = submissions->items[i].terms->scoring.points;
        to_come[i] = (Result){.exercise = grading->identity.name,
                              .submission = submissions->items[i].name,
                              .student = submissions->items[i].student,
                              .points = points == SCORING_UNCHANGED ? own_points : points};
    }
    if (!course_options_rehearse(arguments, course, (ClassResults){to_come, submissions->count}))
        return false;
    for (size_t i = 0; i < submissions->count; i++)
        submissions->items[i].student = to_come[i].student;
    return true;
}

/* Those whom only the results file has did send something, and must not get 0 for "no submission". */
static bool check_covered(Arguments *arguments, Course *course, const Grading *grading) {
    Arena *arena = &arguments->arena;
    const Roster *roster = course->roster;
    Result *now = ARENA_NEW(arena, Result, grading->submissions.count);
    for (size_t i = 0; i < grading->submissions.count; i++)
        now[i].student = grading->submissions.items[i].student;
    Result *stored = ARENA_NEW(arena, Result, grading->history.count + 1);
    for (size_t i = 0; i < grading->history.count; i++) {
        const StoredGrade *grade = &grading->history.items[i];
        const char *name = stored[i].submission = grade->result->submission;
        const bool has_id = grade->student && grade->student->id;
        stored[i].student = has_id ? *grade->student : (Student){.id = name};
    }
    const Result **in_run = course_results_by_row(roster, now, grading->submissions.count, arena);
    const Result **in_file = course_results_by_row(roster, stored, grading->history.count, arena);
    Strings others = {0};
    for (size_t i = 0; i < roster->students.count; i++)
        if (in_file[i] && !in_run[i] && !strings_contain(&others, in_file[i]->submission))
            LIST_PUSH(arena, &others, in_file[i]->submission);
    course->is_part |= others.count > 0;
    return !others.count || !course->for_gradebook ||
           arguments_fail(arguments,
                          "%s has students who are not in this run, and who would get 0: %s. Grade without "
                          "--format gradebook, and then make it with judge report",
                          grading->file->label, result_names_listed(arena, &others));
}

static bool are_late_alike(const OwnTerms *a, const OwnTerms *b) {
    return a->late_penalty == b->late_penalty &&
           (a->due && b->due ? strcmp(a->due, b->due) == 0 : a->due == b->due);
}

/* Where the students differ in deadline or penalty, each is enrolled alone, and the course leaves them so. */
static bool settle_lateness(Arguments *arguments, Course *course, const Grading *grading) {
    const Submissions *submissions = &grading->submissions;
    bool are_alike = true;
    for (size_t i = 0; i < submissions->count; i++) {
        are_alike &= are_late_alike(submissions->items[i].terms, submissions->items[0].terms);
        course->late_penalty = submissions->items[i].terms->late_penalty;
        course->due = submissions->items[i].terms->due;
    }
    if (are_alike)
        return true;
    course->late_penalty = SCORING_UNCHANGED;
    course->due = NULL;
    for (size_t i = 0; i < submissions->count; i++) {
        Course own = *course;
        own.late_penalty = submissions->items[i].terms->late_penalty;
        own.due = submissions->items[i].terms->due;
        own.is_part = true;
        Grading alone = *grading;
        alone.submissions = (Submissions){.items = &submissions->items[i], .count = 1};
        if (!rehearse(arguments, &own, &alone))
            return false;
    }
    return true;
}

bool class_enrol(Arguments *arguments, Course *course, Grading *grading) {
    recall_students(course, grading, &arguments->arena);
    if (!settle_lateness(arguments, course, grading))
        return false;
    /* Twice, since only the roster says who is in this run, and only that whether an adjustment is about nobody. */
    Course unadjusted = *course;
    unadjusted.adjustments = NULL;
    return rehearse(arguments, &unadjusted, grading) &&
           (!course->roster || check_covered(arguments, course, grading)) && rehearse(arguments, course, grading);
}
