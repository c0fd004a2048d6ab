/* Stand-ins for the headers and functions that compilers on Windows have. */
#pragma once

#include "judge/language/interface/project.h"

/* In the copy. It is searched last, so it hides no header. */
#define STAND_IN_FOLDER ".stand-ins"
/* Has those of the functions that the program calls and does not declare. */
#define STAND_IN_FUNCTIONS STAND_IN_FOLDER "/functions.h"
/* See stand_ins/own_names.h. */
#define STAND_IN_OWN_NAMES STAND_IN_FOLDER "/own_names.h"

/* The text of STAND_IN_FUNCTIONS for this program; NULL if it asks for no function and no header. */
const char *c_stand_in_functions(const Project *project);
bool c_stand_ins_write(const Project *project, const char *functions, Error *error);
