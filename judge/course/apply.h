/* Applies a course to a class: to its results, and before that to those who are about to be graded. */
#pragma once

#include "judge/course/course.h"
#include "judge/store/grades.h"
#include "judge/support/option.h"

/* `column` is optional. */
bool course_read_roster(Course *course, const char *path, const char *column, Arena *arena, Error *error);
bool course_read_adjustments(Course *course, const char *path, Arena *arena, Error *error);
/* Sets the deadline, and the penalty if the settings have one. */
bool course_read_lateness(Course *course, const GivenOptions *settings, Arena *arena, Error *error);

/* Enrols and settles scored results, and prints the warnings. */
bool course_apply(const Course *course, Results *class, Arena *arena, Error *error);

typedef struct {
    /* Each has only its exercise, submission, student and points, which may be SCORING_UNCHANGED. */
    Results results;
    const GivenOptions *settings; /* one for each, since each may have a deadline and a penalty of its own */
    const StoredGrades *history;
    const char *history_label;
} PlannedClass;

/* Enrols them before the grading, so that the stored results know each student's name and lateness, and a bad
 * roster or adjustment costs no time. The course becomes a part if the history has students that this run lacks. */
bool course_prepare(Course *course, const PlannedClass *class, Arena *arena, Error *error);
