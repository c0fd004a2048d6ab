/* The codes by which a Kattis package names languages: in `languages`, under include/ and in submissions.yaml. */
#pragma once

#include "judge/language/interface/project.h"

/* The folder of a package's include/ for a program in `code`, which may be NULL. NULL if there is none. */
const char *language_included_folder(const char *includes, const char *code, Arena *arena);

/* Makes `files`, which lie in the project's folder, a program in that language whatever their endings. */
bool language_impose(const char *code, Project *project, Strings *files, Error *error);
