/* The options of `grade` and `report` that are about a course: the roster, lateness and adjustments. */
#pragma once

#include "judge/cli/command.h"
#include "judge/course/course.h"

extern const Option roster_option, column_option, adjust_option;

/* Reads the files too. Errors stick to `arguments`. */
Course course_options_read(Arguments *arguments, bool for_gradebook);
/* From site_time_read, or NULL. */
const char *course_options_due(Arguments *arguments);

/* Enrols and settles scored results, and prints the warnings. */
bool course_options_apply(Arguments *arguments, const Course *course, ClassResults *class);
/* The same without a word, on stand-ins for results that are still to come, so that errors come before the grading.
 * It leaves them enrolled and no more. Their points may be SCORING_UNCHANGED. */
bool course_options_rehearse(Arguments *arguments, const Course *course, ClassResults class);
