/* Whose fault it is that a package is not installed. */
#pragma once

#include "judge/program/program.h"

/* `messages` are those of the program's failed build or run. False, with the remedy, if they say that a package is
 * missing which the student was entitled to use. */
bool packages_clear_machine(const Program *program, Text messages, Error *error);
