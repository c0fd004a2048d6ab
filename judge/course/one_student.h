/* Tells one student's work from a class that has an entry for each student. */
#pragma once

#include "judge/course/roll.h"

/* Nobody has more than this at the top of their work, so a larger download's files need not be read. */
enum { MAX_ENTRIES_OF_ONE_STUDENT = 32 };

typedef struct {
    const char *name; /* without its ending */
    bool is_archive;
    const Entries *entries; /* the sources among them with their `start` */
    const Roster *roster;   /* optional */
} Bundle;

bool is_one_students_work(const Bundle *bundle, Arena *arena);
