/* Small changes to a source in the copy of a submission. None adds a line, so messages keep their line numbers. */
#pragma once

#include "judge/language/interface/project.h"

typedef struct {
    Text old; /* a part of the source's `code`; empty to insert there */
    const char *new;
} Edit;

/* In the order of the source, without overlaps. */
typedef LIST_OF(Edit) Edits;

/* A new text. The edits point into `code`, which has the offsets of `text`. */
Text edit_text(Arena *arena, Text text, const char *code, const Edits *edits);
/* Gives the source a new `text`, and leaves its `code`. */
bool edit_whole(const Project *project, Source *source, Text text, Error *error);
/* Afterwards the source has a new `text` and `code`. */
bool edit_source(const Project *project, Source *source, const Edits *edits, Error *error);
/* Replaces each match of `pattern` in the source's code. With \K, a match may begin after its context. */
bool edit_matches(const Project *project, Source *source, Pattern *pattern, const char *new, Error *error);
/* Both add something of the judge's own to the copy, in place of whatever has its name. */
bool edit_add_folder(const Project *project, const char *name, Error *error);
bool edit_add_file(const Project *project, const char *name, Text text, Error *error);
/* Writes these files of the embedded `folder` into the folder `into`. `names` ends with NULL. */
bool edit_write_embedded(const char *into, const char *folder, const char *const *names, Arena *arena,
                         Error *error);
/* Makes DRIVER_FOLDER anew, with any prelude that is in the entry point's language, and with these files of the
 * embedded `folder`. `names` ends with NULL. */
bool edit_add_driver(const Project *project, const char *folder, const char *const *names, Error *error);
/* Both paths are from the top, without "." or "..". False if the name is taken, and then that stays. */
bool edit_add_link(const Project *project, const char *name, const char *target, Arena *scratch);

/* Makes a library of a program. `name` matches the name of its main function; `new` is NULL for a numbered one. */
bool edit_rename_main(const Project *project, Source *source, Pattern *name, const char *new, Error *error);
/* Where an instructor's driver calls the functions of a student's script, that script's own call of `main`, which
 * `call` matches, becomes `guarded`. Otherwise it would take the input as it is imported. */
bool edit_guard_mains(const Project *project, Pattern *call, const char *guarded, Error *error);
