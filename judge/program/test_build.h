/* What building a submission takes besides, if an instructor's tests are to run it through a language's driver. */
#pragma once

#include "judge/language/interface/project.h"
#include "judge/program/program.h"
#include "judge/program/tools/invocation.h"

/* Once for the exercise: puts the driver into the kit, which has the libraries. Any failure is STATUS_BROKEN. */
bool test_build_kit(const TestRequest *tests, bool confined, const Workbench *bench);

/* The rest is for build.c. */

/* The tests' language, with its driver's commands. It also makes a source of that language the entry point. NULL if
 * the student has none. */
const SourceLanguage *test_build_language(Project *project, Arena *arena, Error *error);
void test_build_allow(const TestRequest *tests, Invocation *build, Arena *arena);
/* Takes the built tests out of the build's `home`. */
bool test_build_keep(Program *program, const char *home, Error *error);
/* Puts the exercise's installed packages in the place of any that were handed in. */
bool test_build_link_packages(Program *program, Error *error);
