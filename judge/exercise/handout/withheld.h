/* What no student may get: the hidden cases, the private files of visible ones, and whatever the caller adds. Every
 * file of a handout, and every file that is included in submissions, is screened against it. */
#pragma once

#include "judge/exercise/exercise.h"

typedef struct Withheld Withheld;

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

/* It lasts as long as the arena. */
Withheld *withheld_of(const Exercise *exercise, const Strings *hide_globs, Arena *arena);
/* Whether a case is hidden. A package may show a secret case to those who fail it, which is not to hand it out. */
bool withheld_hides(const Withheld *withheld, const Case *item);

/* A file or a folder, which need not exist. `what` follows "is": "the generator". */
void withheld_add_place(Withheld *withheld, const char *path, const char *what);
/* Such a place, and any copy of its sources too. */
void withheld_add_solution(Withheld *withheld, const char *path);

/* Sets the leak of each. They are screened together, since two files may give away what neither does alone.
 * Archives are opened on the first slot of the exercise's sandbox. */
void withheld_screen(Withheld *withheld, OutgoingFiles *files);
