/* Golden files: comparing with one, and writing them. */
#pragma once

#include "judge/exercise/cases/suite.h"

/* True if they match; else appends the unified diff, or the reason why the golden cannot be compared. */
bool golden_compare(Text expected, Text actual, const char *expected_label, bool colour, Buffer *diff);

/* Whether the file is not there, or has these contents already. */
bool golden_may_write(const CaseFile *file, Arena *arena, Error *error);
/* Writes any files under the same rule. If one is in the way, none is written. */
bool golden_write_new(const CaseFile *files, size_t count, Error *error);
/* Likewise a generated case, under `dir` and laid out as the suite's own are. */
bool golden_write_generated(const Suite *suite, const char *dir, const char *name, Text input, Text answer,
                            Arena *arena, Error *error);

/* What `check --update` has done so far. */
typedef struct {
    Arena *arena;
    Strings changes; /* a line each: "updated PATH" */
} Update;

/* What a golden should hold: nothing, if it should not be there. */
typedef struct {
    const CaseFile *golden;
    Text wanted;
} GoldenChange;

typedef LIST_OF(GoldenChange) GoldenChanges;

/* The one updater. It replaces goldens atomically, and deletes nothing: a variant's that no longer belongs, as do
 * its orphans, is renamed to PATH.orphan, or to PATH.2.orphan and so on if that is taken. */
bool golden_update(Update *update, const Suite *suite, const GoldenChanges *changes, Error *error);
/* The same for one case of a folder, which then has its goldens as they now are. Either text may be absent. */
bool golden_replace(Update *update, const Suite *suite, Case *item, Text output, Text errors, Error *error);
/* The same for one of the files that the case must write. */
bool golden_replace_written(Update *update, const Suite *suite, Case *item, const char *name, Text contents,
                            Error *error);
/* A case of calls has its new answer only in memory until this writes each file that has any. */
bool golden_save_calls(Update *update, const Suite *suite, Error *error);
