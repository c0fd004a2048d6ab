/* How a language gets other people's code: how it reports a missing package, which packages courses commonly use,
 * and where a project names its own. */
#pragma once

#include "judge/support/grammar.h"

enum { MAX_DECLARATIONS = 8 }; /* room for Python's, which has the most, and an empty one after them */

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
    Declaration declarations[MAX_DECLARATIONS]; /* up to the first that has no `file` */
    const char *standard;                       /* of its own library, but installed separately on some systems */
    const char *project_folder;                 /* where a project installs its own, if anywhere */
} Ecosystem;

#define MATCHING(pattern)                                                                                          \
    { .source = "(?m)" pattern }
#define DECLARED_IN(file, list, entry)                                                                             \
    { {.source = "(?i)(?:^|/)(?:" file ")$"}, MATCHING(list), MATCHING(entry) }
#define PACKAGE_PATH "(?<name>[\\w@][\\w.@/+-]{0,200}+)"
#define PACKAGE_NAME "(?<name>\\w[\\w.-]{0,200}+)"
#define REST_OF_LINE "[^\\n]++"
/* The lines under a heading, up to the next. */
#define TOML_TABLE(heading) "^\\[" heading "\\][^\\n]*+\\K(?:\\n(?!\\[)[^\\n]*+)++"
#define TOML_KEY "^[ \\t]*+[\"']?+(?<name>[\\w-]{1,200}+)[\\w.\"']*+[ \\t]*+="
