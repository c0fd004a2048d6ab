/* The instructor's driver: a file from --include that uses the student's, and that nothing uses. Where there is one
 * it starts the program, whatever else the student has sent. */
#pragma once

#include "judge/language/uses.h"

/* Sets each source's `is_driver`. */
void driver_find(Project *project, const Uses *uses);
