/* The table of the ways in which languages get other people's code. */
#pragma once

#include "judge/support/grammar.h"

/* A kind of file in which a submission says what it depends on. */
typedef struct {
    Pattern file;  /* matches its path */
    Pattern list;  /* matches each part of it that lists packages */
    Pattern entry; /* within such a part, the group `name` is one of them */
} Declaration;

typedef struct {
    Pattern missing; /* how a tool says that it cannot find the group `name` */
    /* Words between spaces. Where programs import NAME but people install PACKAGE, the word is NAME=PACKAGE. */
    const char *well_known;
    const char *standard;      /* of the language's own library, but installed separately on some systems */
    Declaration *declarations; /* the last has no `file` */
} Ecosystem;

/* NULL after the last. */
Ecosystem *ecosystem_at(size_t index);
