/* What no student may get: the hidden cases, the private files of visible ones, and whatever the caller adds. A
 * secret is a hidden case or a solution. */
#pragma once

#include "judge/exercise/exercise.h"

#define NO_SECRET SIZE_MAX

typedef struct {
    const char *path; /* resolved */
    const char *what; /* NULL for a file or folder of a visible case */
} KnownPlace;

/* One file of a secret, or of a visible case. */
typedef struct {
    CaseFile file; /* with no text, if it is to be read when needed */
    uint64_t key;
    size_t secret;     /* which one it belongs to, or NO_SECRET */
    bool is_companion; /* one of a case's files or a solution's sources, which others may share */
    bool is_of_solution;
} SecretPart;

typedef struct {
    const Exercise *exercise;
    const Strings *hide_globs;
    Arena *arena;
    const char *home; /* the resolved folder of the cases */
    LIST_OF(KnownPlace) places;
    LIST_OF(SecretPart) parts; /* those of one secret together; none is blank */
    size_t secret_count;
} Withheld;

/* It lasts as long as the arena. */
Withheld *withheld_of(const Exercise *exercise, const Strings *hide_globs, Arena *arena);
/* Whether a case is hidden. A package may show a secret case to those who fail it, which is not to hand it out. */
bool withheld_hides(const Withheld *withheld, const Case *item);

/* Whether it is a file of a visible case, or lies in a folder of one. */
bool withheld_shows(const Withheld *withheld, const char *path);
/* A file or a folder, which need not exist. `what` follows "is": "the generator". */
void withheld_add_place(Withheld *withheld, const char *path, const char *what);
/* Such a place, and any copy of its sources too. */
void withheld_add_solution(Withheld *withheld, const char *path);

/* Without a byte order mark, a final Ctrl-Z, or white space at either end. */
Text secret_words(Text text);
/* Of its start, and the same for every spacing. */
uint64_t secret_key(Text text);
/* What cannot be read cannot be copied either, so it counts as empty. */
Text secret_text(const CaseFile *file, Arena *arena);
/* Resolved but for its last part, so that a link is told from its target. NULL if its folder is not there. */
const char *secret_own_path(const char *path, Arena *arena);
Strings secret_files_under(const char *folder, bool follows_links, Arena *arena);
