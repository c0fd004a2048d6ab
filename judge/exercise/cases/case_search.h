/* A search of a folder for cases, and loading one that is found. suite_folder.c finds those whose files share a
 * name, and case_pairs.c the others. */
#pragma once

#include "judge/exercise/cases/listing.h"
#include "judge/exercise/cases/suite.h"

typedef struct {
    bool is_package;                  /* NAME.yaml is left for the package to read */
    bool mends_inputs, mends_goldens; /* see case_file_mend */
    Strings left_out;                 /* folders that hold no cases */
} FolderLayout;

typedef struct CaseFolder {
    const struct CaseFolder *parent;
    const char *path, *resolved;
    const char *prefix; /* of the names of the cases here */
    bool secret;
    Listing listing;
    bool has_in_files;
    bool is_a_program; /* it has sources, and no NAME.in or the like at any depth */
} CaseFolder;

typedef struct {
    const CaseFolder *folder;
    const char *name, *path;
    bool is_loose; /* no case has taken it */
} FoundFile;

typedef struct {
    Suite *suite;
    const FolderLayout *layout;
    Arena *arena;
    Error *error;
    LIST_OF(FoundFile) files;
    bool has_noted_blemish, has_noted_err_file, has_noted_foreign_yaml;
} CaseSearch;

/* Where a case's files are, or belong. */
typedef struct {
    const CaseFolder *folder;
    const char *stem; /* of the files that stand beside its input */
    const char *input, *answer;
    bool has_input, has_settings;
} CasePlace;

bool case_search_add(CaseSearch *search, const CasePlace *place, bool has_answer);
bool case_search_load_answer(const CaseSearch *search, const char *path, Case *item);
/* Whether it, or a folder around it, is a program. */
bool case_folder_is_of_program(const CaseFolder *folder);
