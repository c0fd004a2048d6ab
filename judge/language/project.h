/* A submission's source files, and the choice of the one that starts the program. */
#pragma once

#include "judge/language/language.h"

typedef struct {
    const char *path; /* relative to the project's folder */
    const SourceLanguage *language;
    Text text;
    Text code; /* in a compiled language, without comments and strings */
    bool has_entry_mark, is_imported;
    bool is_named_entry;
    bool is_instructors; /* it came from --include */
} Source;

struct Project {
    Arena *arena;
    const char *folder;
    SourceLanguages added_languages;
    unsigned concessions;    /* of its language's `reconsider`, as bits that only that language knows */
    const char *named_entry; /* by the instructor, or NULL */
    Strings files;
    LIST_OF(Source) sources; /* without tests, hidden files and other people's packages */
    const Source *entry;     /* the likeliest, or NULL if there are no sources */
};

/* Fills in `files` and all after it. `own` and `included` are the files in the folder, by where they came from. */
void project_survey(Project *project, const Strings *own, const Strings *included);
/* Whether another source could have started the program as well. */
bool project_has_other_entry(const Project *project);
/* False, with the remedy, if the program is in a language that has no row. */
bool project_has_language(const Project *project, Error *error);
/* False, with the candidates, unless `entry` is clearly the one. */
bool project_has_clear_entry(const Project *project, Error *error);

static inline const Source *project_end(const Project *project) {
    return project->sources.items + project->sources.count;
}

/* Its path, in a form that no tool takes for an option. */
const char *project_word(const Project *project, const Source *source);
/* The entry point's, always with a folder, since a program may cut its name at the last slash to find its files. */
const char *project_entry_word(const Project *project);
/* Each folder that holds a file with one of these endings, which end with NULL. They are relative. */
Strings project_folders_with(const Project *project, const char *const *endings);
/* Changes the copy, if `text` differs from it. */
bool project_rewrite(const Project *project, Source *source, Text text, Error *error);
