/* The table of languages: how to know each, find its entry point, build it and run it. */
#pragma once

#include "judge/language/known_endings.h"
#include "judge/program/program.h"
#include "judge/support/grammar.h"

/* What the table's compilers write, and what a user's --build is expected to. */
#define NATIVE_PROGRAM "a.out"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct SourceLanguage SourceLanguage;
typedef struct Project Project;

typedef enum {
    RUNS_NATIVE, /* NATIVE_PROGRAM */
    RUNS_CLASS,  /* Java's main class */
    RUNS_SCRIPT, /* the entry point itself; its build only checks the syntax */
} RunKind;

/* A tool's name, then its arguments. Paths are relative to the submission's files. */
typedef Strings CommandMaker(const Project *project);

struct SourceLanguage {
    const char *name;
    const char *code;           /* in the Kattis format, or NULL */
    const char *const *endings; /* ends with NULL */
    Pattern *entry_mark;        /* what shows that a file starts a program; a compiled language requires it */
    Pattern *import;            /* its group `name` is another file of the program, or NULL */
    Pattern *test_mark;         /* what shows that a file is a unit test, or NULL */
    CommandMaker *build;        /* NULL if there is nothing to do */
    const char *const *tools;   /* all that it runs, ending with NULL */
    const char *sample;         /* a right program, which doubles the number that it reads */
    const char *compiler;       /* a tool that `build` starts through a shell, or NULL */
    /* Gives what the build may share with others, or NULL. May be NULL. */
    const struct CacheRecipe *(*cache)(const Project *project);
    CommandMaker *run;          /* NULL for RUNS_NATIVE */
    const AddedLanguage *added; /* the instructor's commands, which then stand for the three above */
    /* Mends the copy where the usual ways of saving a file would trip the toolchain. May be NULL. */
    bool (*mend)(Project *project, Error *error);
    /* Before `build`, and not before a user's command: makes the copy do here what it did at home. May be NULL. */
    bool (*adapt)(Project *project, Error *error);
    /* After a build that failed with `messages`: true if it has made a new concession, for another. May be NULL. */
    bool (*reconsider)(Project *project, Text messages);
    RunKind run_kind;
    bool is_glue; /* usually there only to build or start a program in another language */
};

typedef LIST_OF(SourceLanguage) SourceLanguages;

/* The instructor's rows. One that replaces a row of the table still finds the entry point as that did. */
SourceLanguages languages_added(Arena *arena, const AddedLanguages *added);

/* The table's own rows, and NULL after the last. */
const SourceLanguage *language_at(size_t index);

/* By the file's ending, or NULL. `added` may be NULL. */
const SourceLanguage *language_of(const SourceLanguages *added, const char *path);
/* The same, but the file's first line may say that it is Python 2. */
const SourceLanguage *language_of_source(const SourceLanguages *added, const char *path, Text text);

/* The code that a program in that language has here, where only its ending is seen: "python3" for "python3numpy".
 */
const char *language_code_by_ending(const char *code);
/* The table's row for it, or NULL. */
const SourceLanguage *language_of_code(const char *code);
