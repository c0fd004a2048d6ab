/* A submission's source files, and which of them may start the program. */
#pragma once

#include "judge/language/interface/language.h"

/* Sources are held in memory and searched many times. A longer one is still built, but not searched or mended. */
enum { MAX_SOURCE_BYTES = 4 << 20 };

typedef struct {
    const char *path; /* relative to the project's folder */
    const SourceLanguage *language;
    Text text;
    Text code; /* in a compiled language, without comments and strings */
    bool has_entry_mark, is_imported;
    bool is_named_entry;
    bool is_asked_for;   /* by `submit` */
    bool is_instructors; /* it came from --include */
    bool is_driver;      /* see program/project/driver.h */
    bool is_aside;       /* see program/project/place.h */
    bool is_copy;        /* by its name, of a file beside it */
    bool is_blank;       /* it has nothing but comments */
} Source;

struct Project {
    Arena *arena;
    const BuildRequest *request;
    const char *folder;
    SourceLanguages added_languages;
    unsigned concessions; /* of its language's `reconsider`, as bits that only that language knows */
    size_t own_bytes;     /* of the submission's files, unpacked and less the litter */
    Strings files;
    size_t included_count;      /* the first so many of them are the instructor's */
    Strings asked_for;          /* those of them that `submit` means */
    Strings asked_as;           /* what it calls each of those */
    Strings for_other_problems; /* in the folder, but not among `files` */
    const char *note;           /* optional, for the student: how they were found */
    EntryCandidates candidates;
    LIST_OF(Source) sources;   /* those that belong to the entry point's program */
    const Source *entry;       /* the chosen candidate or else the first; NULL if there are no sources */
    const char *foreign_entry; /* NULL, or a file in a language without a row, which then stands for `entry` */
};

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare.
#define EACH_SOURCE(source, project)                                                                               \
    for (Source *source = (project)->sources.items;                                                                \
         (source) < (project)->sources.items + (project)->sources.count; (source)++)
// NOLINTEND(bugprone-macro-parentheses)

/* These take names that are relative to the project's folder. */
const char *project_path(const Project *project, const char *name);
/* False if it cannot be read, or is longer than MAX_SOURCE_BYTES. */
bool project_read(const Project *project, const char *name, Text *text);
bool project_rename(const Project *project, const char **name, const char *new, Error *error);
/* "src/" for "src/main.c", and "" at the top. */
Text project_folder_of(const char *path);
/* Or NULL. */
const Source *project_source_at(const Project *project, const char *path);

/* `words` ends with NULL. */
Strings project_command(const Project *project, const char *const *words);
/* A source's path, in a form that no tool takes for an option. */
const char *project_word(const Project *project, const Source *source);
/* The entry point's, always with a folder, since a program may cut its name at the last slash to find its files. */
const char *project_entry_word(const Project *project);
/* Each folder that holds a file with one of these endings, which end with NULL. They are relative. */
Strings project_folders_with(const Project *project, const char *const *endings);
/* Where calls look for their functions: the entry point, and the other sources in its language that are asked for.
 */
Strings project_called_files(const Project *project);
