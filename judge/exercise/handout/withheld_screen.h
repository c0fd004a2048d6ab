/* Every file of a handout, and every file that is included in submissions, is screened against what is withheld. */
#pragma once

#include "judge/exercise/handout/withheld.h"

typedef enum {
    LEAK_NONE,
    LEAK_UNKNOWN, /* an archive that cannot be opened */
    LEAK_LIKELY,  /* it has a secret's text, but programs may need it all the same */
    LEAK_CERTAIN,
} Leak;

/* A file on its way to students. */
typedef struct {
    const char *path;
    bool is_included; /* in every submission */
    /* What the screening found. */
    Leak leak;
    const char *reason; /* to follow its name: "is a copy of cases/secret/1.ans" */
} Outgoing;

typedef LIST_OF(Outgoing) OutgoingFiles;

/* Sets the leak of each. They are screened together, since two files may give away what neither does alone.
 * Archives are opened on the first slot of the exercise's sandbox. */
void withheld_screen(Withheld *withheld, OutgoingFiles *files);
