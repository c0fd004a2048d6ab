/* Sources whose names hide their language: sum.py.txt from Notepad, and a script that has only its #! line. */
#pragma once

#include "judge/language/interface/project.h"

/* Gives each such file among `files` its usual ending, in the project's folder and in the list. True if there was
 * any. It is for a submission with no other source, since beside one such a file is more likely notes or data. */
bool misnamed_restore(const Project *project, Strings *files);
