/* A gradebook goes back to the site, so what is a warning for another format is an error for it. */
#include "judge/cli/course_options.h"

#include "judge/cli/setting_values.h"
#include "judge/course/shard.h"
#include "judge/course/site_time.h"
#include "judge/support/limits.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

const Option roster_option = {"roster", "FILE",
                              "The course site's export of its students, or a CSV with an id column.", 0};
const Option column_option = {"column", "NAME", "The column of the roster that --format gradebook fills in.", 0};
const Option adjust_option = {"adjust", "FILE", "A CSV of student and any of score, add, late days and note.", 0};

static bool read_roster(Arguments *arguments, Course *course, const char *path) {
    Arena *arena = &arguments->arena;
    Error *error = &arguments->error;
    Roster *roster = ARENA_NEW(arena, Roster, 1);
    Text source;
    course->roster_label = file_label(arena, path);
    if (!file_read(arena, path, MAX_TABLE_BYTES, &source, error))
        return false;
    if (!roster_read(roster, source, arena, error))
        return error_locate(error, course->roster_label);
    course->roster = roster;
    /* Another format needs the column only to see who is excused. */
    const char *wanted = option_text(arguments, &column_option);
    return grade_column_choose(roster, wanted, &course->column, arena, error) ||
           (!course->for_gradebook && !wanted) || error_locate(error, course->roster_label);
}

static bool read_adjustments(Arguments *arguments, Course *course, const char *path) {
    Arena *arena = &arguments->arena;
    Adjustments *adjustments = ARENA_NEW(arena, Adjustments, 1);
    Text source;
    course->adjustments = adjustments;
    course->adjustments_label = file_label(arena, path);
    if (!file_read(arena, path, MAX_TABLE_BYTES, &source, &arguments->error))
        return false;
    return adjustments_read(adjustments, source, arena, &arguments->error) ||
           error_locate(&arguments->error, course->adjustments_label);
}

const char *course_options_due(Arguments *arguments) {
    const char *typed = option_text(arguments, SETTING(DUE));
    const char *due = typed ? site_time_read(&arguments->arena, typed) : NULL;
    if (typed && !due)
        arguments_fail(arguments,
                       "%s: expected a time by the site's clock and without a zone, such as %s, found %s",
                       option_label(arguments, SETTING(DUE)), "'2026-10-01 23:59'",
                       text_quoted(&arguments->arena, text_of(typed)));
    return due;
}

Course course_options_read(Arguments *arguments, bool for_gradebook) {
    Course course = {.column.index = NO_COLUMN, .for_gradebook = for_gradebook};
    course.late_penalty = setting_number_or(arguments, SETTING_LATE_PENALTY, SCORING_UNCHANGED);
    course.due = course_options_due(arguments);
    const char *roster = option_text(arguments, &roster_option),
               *adjustments = option_text(arguments, &adjust_option);
    if (!roster && (for_gradebook || option_given(arguments, &column_option)))
        arguments_fail(arguments, "%s needs --roster FILE, the site's own export",
                       for_gradebook ? "--format gradebook" : "--column");
    if (option_values(arguments, &adjust_option).count > 1)
        arguments_fail(arguments, "--adjust is given twice; put all the rows into one file");
    if (roster && !arguments->failed)
        arguments->failed = !read_roster(arguments, &course, roster);
    if (adjustments && !arguments->failed)
        arguments->failed = !read_adjustments(arguments, &course, adjustments);
    /* A remembered file may be about students whom only a roster knew. */
    course.may_adjust_others = adjustments && !option_typed(arguments, &adjust_option);
    return course;
}

static bool check_points(Arguments *arguments, const Course *course, ClassResults class) {
    for (const Result *result = class.results; result < class.results + class.count; result++) {
        const bool is_new = result == class.results || result->points != result[-1].points;
        if (is_new && result->points != SCORING_UNCHANGED &&
            !grade_column_check_points(course->roster, course->column, result->points, &arguments->arena,
                                       &arguments->error))
            return error_locate(&arguments->error, course->roster_label);
    }
    return true;
}

static bool enrol(Arguments *arguments, const Course *course, ClassResults class, Buffer *notes) {
    return course_enrol(course, class, notes, &arguments->arena, &arguments->error) &&
           (!course->for_gradebook || check_points(arguments, course, class));
}

bool course_options_apply(Arguments *arguments, const Course *course, ClassResults *class) {
    Course actual = *course;
    if (!course->is_part && !shards_are_whole(class->results, class->count, &arguments->arena, &arguments->error)) {
        if (course->for_gradebook)
            return false;
        console_note("warning: %s", arguments->error.message);
        actual.is_part = true;
    }
    Buffer notes = {0};
    const bool ok = enrol(arguments, &actual, *class, &notes) &&
                    course_settle(&actual, class, &notes, &arguments->arena, &arguments->error);
    for (Text rest = buffer_text(&notes), line; ok && text_next_line(&rest, &line);)
        console_note("%.*s", TEXT_ARGS(line));
    buffer_release(&notes);
    return ok;
}

bool course_options_rehearse(Arguments *arguments, const Course *course, ClassResults class) {
    Arena scratch = {0};
    Buffer notes = {0};
    bool ok = enrol(arguments, course, class, &notes);
    ClassResults copy = {ARENA_NEW(&scratch, Result, class.count), class.count};
    memcpy(copy.results, class.results, class.count * sizeof(Result));
    ok = ok && course_settle(course, &copy, &notes, &scratch, &arguments->error);
    buffer_release(&notes);
    arena_release(&scratch);
    return ok;
}
