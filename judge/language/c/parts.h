/* Which files of a submission are linked into its C or C++ program. */
#pragma once

#include "judge/language/interface/project.h"

typedef LIST_OF(Source *) CParts;

/* All but those that are another program or are included whole. */
CParts c_usual_parts(const Project *project);
/* The entry point, the instructor's files, and those that define a function which these call, and so on. */
CParts c_needed_parts(const Project *project);
/* The usual parts, and those other programs that define a function which these call and lack. */
CParts c_completed_parts(const Project *project);

/* Gives another name to the `main` of each part but the entry point, which makes that part a usual one. */
bool c_set_mains_aside(const Project *project, const CParts *parts, Error *error);
