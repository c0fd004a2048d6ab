/* The inside of a Withheld: withheld.c learns the secrets, and withheld_screen.c looks for them. A secret is a
 * hidden case or a solution, and its files are its parts. */
#pragma once

#include "judge/exercise/handout/withheld.h"

#define PUBLIC SIZE_MAX

typedef struct {
    const char *path; /* resolved */
    const char *what; /* NULL for a file or folder of a visible case */
} Place;

typedef struct {
    CaseFile file; /* with no text, if it is to be read when needed */
    uint64_t key;
    size_t secret;     /* which one it belongs to, or PUBLIC */
    bool is_companion; /* one of a case's files or a solution's sources, which others may share */
    bool is_of_solution;
} Part;

struct Withheld {
    const Exercise *exercise;
    const Strings *hide_globs;
    Arena *arena;
    const char *home; /* the resolved folder of the cases */
    LIST_OF(Place) places;
    LIST_OF(Part) parts; /* those of one secret together; none is blank */
    size_t secret_count, archive_count;
};

/* Without a byte order mark, a final Ctrl-Z, or white space at either end. */
Text secret_words(Text text);
/* Of its start, and the same for every spacing. */
uint64_t secret_key(Text text);
/* What cannot be read cannot be copied either, so it counts as empty. */
Text secret_text(const CaseFile *file, Arena *arena);
/* Resolved but for its last part, so that a link is told from its target. NULL if its folder is not there. */
const char *secret_own_path(const char *path, Arena *arena);
Strings secret_files_under(const char *folder, bool follows_links, Arena *arena);
