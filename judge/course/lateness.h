/* When a student sent their work, when it was due for them, and how many days lie between. */
#pragma once

#include "judge/course/course.h"

/* Takes the times, and whether it is a draft, from a row of Moodle's worksheet. Other rosters have none. Fails for
 * a time that cannot be read and would count. */
bool lateness_read_row(const Course *course, const TableRow *row, Student *student, Arena *arena, Error *error);
/* Sets each student's late days and penalty. */
void lateness_set(const Course *course, ClassResults class, Buffer *notes);
