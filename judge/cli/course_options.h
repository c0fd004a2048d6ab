/* The options of `grade` and `report` that are about a course: the roster, lateness and adjustments. */
#pragma once

#include "judge/cli/command.h"
#include "judge/course/apply.h"
#include "judge/store/remembered.h"

extern const Option roster_option, column_option;

/* Reads the files too. Errors stick to `arguments`. */
Course course_options_read(Arguments *arguments, bool for_gradebook);
