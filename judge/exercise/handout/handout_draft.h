/* The files of a handout before they are written. Nothing is written but through this, and it lets no file of the
 * exercise through that is withheld. */
#pragma once

#include "judge/exercise/handout/withheld_screen.h"
#include "judge/exercise/kattis/package.h"
#include "judge/exercise/kinds/manifest.h"

typedef struct {
    const char *name;   /* in the handout */
    const char *source; /* the file that it comes from; NULL only for what the judge wrote or has built in */
    Text text;          /* absent until the source is read */
    bool is_included;
} DraftFile;

typedef LIST_OF(Withheld *) Withhelds;

typedef struct {
    const Exercise *exercise;
    const Manifest *manifest;
    const Package *package;   /* optional */
    const char *folder, *dir; /* the exercise's and the handout's */
    Withheld *withheld;
    Withhelds of_others; /* the assignment's other problems, which its files may be copies from too */
    Arena *arena;
    Error *error;
    bool failed;
    LIST_OF(DraftFile) files;
    size_t screened; /* how many of them have passed */
    Strings visible; /* the names of the cases that it can grade */
} Draft;

/* Of two with one name, the first counts. */
void draft_add(Draft *draft, DraftFile file);
/* The source, or all that is under it; nothing if it is not there. */
void draft_add_tree(Draft *draft, DraftFile top);
/* A file of a case, if the case has it. */
void draft_add_case_file(Draft *draft, const char *name, const CaseFile *file);

/* Drops those that were added since the last time and are withheld, with a note. */
void draft_screen(Draft *draft);
/* Whether a file of that name, or under it, has passed. */
bool draft_has(const Draft *draft, const char *name);
/* Screens the rest, and adds them all to `files`. `cases` is the folder of the handout that holds its cases. */
bool draft_finish(Draft *draft, const char *cases, CaseFiles *files);
