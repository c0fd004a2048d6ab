/* Which files could start the program, as far as can be told without running them. */
#pragma once

#include "judge/program/project/place.h"

/* Whether the request's `entry` means this file. */
bool entry_is_named(const Project *project, const char *path);
/* Fills in `candidates`, `entry` and `foreign_entry`. The first `included_count` files are the instructor's. */
void entry_choose(Project *project, const Places *places, size_t included_count);
/* A source's path as the student knows it, which differs for a notebook's code. */
const char *entry_name(Arena *arena, const char *path);

/* False, with the remedy, if the program is in a language that has no row. */
bool entry_has_language(const Project *project, Error *error);
/* False, with the reason, if nothing can start the program, or several files are as likely and may not be. */
bool entry_is_clear(const Project *project, bool may_tie, Error *error);
