/* GitHub Classroom names a clone after the assignment, and then after its student or group: hw-1-ann-lee. */
#pragma once

#include "judge/course/course.h"
#include "judge/course/teams.h"

/* The assignment's part of these results' names, with its last hyphen. "" if they have none, or it is in doubt. */
const char *clone_names_prefix(const Teams *teams, ClassResults class, Arena *arena);
