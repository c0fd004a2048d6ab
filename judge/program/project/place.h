/* What a file's name and folder say of its part in the program. */
#pragma once

#include "judge/language/interface/project.h"
#include "judge/support/names.h"

/* A source that is beside or apart is "aside": it is built only if it starts the program, or the program uses it.
 */
typedef enum {
    PLACE_ORDINARY,
    PLACE_BESIDE,  /* named as a test */
    PLACE_APART,   /* in a folder of tests, or in a virtual environment */
    PLACE_FOREIGN, /* hidden, fetched or generated */
} FilePlace;

typedef struct {
    Arena *arena;
    Names files;
    Names environments; /* the folders that are virtual environments, each between slashes */
} Places;

/* Of the project's `files`. */
Places places_in(const Project *project);
FilePlace place_of(const Places *places, const char *path);
bool place_is_named_as_test(const char *path);
/* Whatever its letter case. */
bool place_has_file(const Places *places, const char *path);
/* As "util copy.c", "util (1).c" or old/util.c is, where there is a util.c. */
bool place_is_copy(const Places *places, const char *path);
