/* Tells one student's work from a class that has an entry for each student. */
#pragma once

#include "judge/course/roll.h"

/* Nobody has more than this at the top of their work, so a larger download's files need not be read. */
enum { MAX_ENTRIES_OF_ONE_STUDENT = 32 };

/* `name` is the download's, without its ending. The sources among the entries have their `start`. `roster` is
 * optional. */
bool is_one_students_work(const char *name, bool is_archive, const Entries *entries, const Roster *roster,
                          Arena *arena);
