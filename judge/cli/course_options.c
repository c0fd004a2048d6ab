/* Reads the roster and the adjustments that the options name. */
#include "judge/cli/course_options.h"

#include "judge/support/limits.h"
#include "judge/support/system/file.h"

const Option roster_option = {"roster", "FILE",
                              "The course site's export of its students, or a CSV with an id column.", 0};
const Option column_option = {"column", "NAME", "The column of the roster that --format gradebook fills in.", 0};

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

Course course_options_read(Arguments *arguments, bool for_gradebook) {
    Course course = {.column.index = NO_COLUMN, .late_penalty = SCORING_UNCHANGED, .for_gradebook = for_gradebook};
    if (!arguments->failed)
        arguments->failed = !course_read_lateness(&course, &arguments->given, &arguments->arena, &arguments->error);
    const char *roster = option_text(arguments, &roster_option),
               *adjustments = option_text(arguments, &adjust_option);
    if (!roster && (for_gradebook || option_given(arguments, &column_option)))
        arguments_fail(arguments, "%s needs --roster FILE, the site's own export",
                       for_gradebook ? "--format gradebook" : "--column");
    if (given_all(&arguments->given, &adjust_option, &arguments->arena).count > 1)
        arguments_fail(arguments, "--adjust is given twice; put all the rows into one file");
    if (roster && !arguments->failed)
        arguments->failed = !read_roster(arguments, &course, roster);
    if (adjustments && !arguments->failed)
        arguments->failed = !read_adjustments(arguments, &course, adjustments);
    /* A remembered file may be about students whom only a roster knew. */
    course.may_adjust_others = adjustments && !given_as_flag(&arguments->given, &adjust_option);
    return course;
}
