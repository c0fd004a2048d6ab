/* When a student sent their work, when it was due for them, and how many days lie between. */
#pragma once

#include "judge/course/course.h"

/* Takes the times, and whether it is a draft, from a row of Moodle's worksheet. Other rosters have none. Fails for
 * a time that cannot be read and would count. */
bool lateness_read_row(const Course *course, const TableRow *row, Student *student, Arena *arena, Error *error);
/* The earliest in the worksheet's "Due date" column, or NULL. */
const char *lateness_first_due(const Roster *roster, Arena *arena);
/* Whether the row has an extension or a later due date than that, which Moodle does not say has run out. */
bool lateness_may_have_time(const Roster *roster, const TableRow *row, const char *first_due, Arena *arena);
/* Sets each student's late days and penalty. */
void lateness_set(const Course *course, Results class, Buffer *notes);
