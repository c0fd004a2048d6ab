/* How a language spares its programs the cost of starting. docs/warm-starts.md has what each must keep to. */
#pragma once

#include "judge/support/buffer.h"

typedef struct Project Project;

typedef enum {
    WARM_NONE,
    /* A server forks for each case. It also checks the syntax, so the language's `build` must change no file. */
    WARM_FORKED,
    WARM_RESIDENT, /* a server runs each case itself, with no new process */
    WARM_LIGHT,    /* no server, but a command that starts sooner and has a small stack */
} WarmKind;

typedef struct {
    WarmKind kind;
    Strings arguments; /* of the command, in place of the cold ones if there are any */
    Strings variables; /* of a server */
} WarmStart;

/* What a plan is made from. A script's is made before its build, and any other after. */
typedef struct {
    const Project *project;
    Strings command;    /* of a cold run */
    const char *folder; /* the program's own, for a server's code */
    const char *kit;    /* the resident compiler's folder, if that has built the program; else NULL */
    Text compiler_said;
    Arena *arena; /* the program's */
    Error *error;
} WarmSite;

/* Leaves `start` zeroed if this program must start cold. */
typedef bool WarmPlanner(const WarmSite *site, WarmStart *start);
