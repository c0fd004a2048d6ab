/* Laying out the files of a download's students as submissions. */
#pragma once

#include "judge/course/download.h"

typedef struct {
    const HandIn *hand_in; /* the caller's to set */
    Strings paths;         /* the parts of one submission: at least one, and later ones go over earlier ones */
    const char *problem;   /* optional: why there is nothing to build */
    bool is_damaged;       /* the problem is not known to be the student's */
} Fetched;

/* Whatever goes wrong is one student's problem alone. */
void download_fetch(const Download *download, Fetched *students, size_t count, const Workbench *bench);
