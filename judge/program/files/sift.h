/* Leaving a submission's litter in its archive, so that it is not unpacked and counts against no limit. */
#pragma once

#include "judge/program/files/zip_members.h"

/* Drops from one submission's members what a walk would pass over. False if the rest is past a limit. */
bool sift_zip(ZipMembers *members, Arena *arena, Error *error);

/* A tar has no table of contents, so the marks of its virtual environments are unpacked first, by these globs. */
Strings sift_mark_globs(Arena *arena);
/* The options that then leave out the litter. `marks` is the folder where those were unpacked. */
Strings sift_exclusions(const char *marks, bool with_spare, Arena *arena);
