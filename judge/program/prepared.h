/* The inside of a Program, for this folder alone. */
#pragma once

#include "judge/language/interface/language.h"
#include "judge/program/program.h"
#include "judge/program/tools/invocation.h"
#include "judge/sandbox/supervisor/scratch.h"

typedef struct {
    pthread_mutex_t lock;
    Arena arena;
    LIST_OF(Execution) runs;     /* each with a copy of its input */
    struct BatchRecord *batches; /* see test_runs.c */
} SharedRuns;

/* The other builds of a plain program. */
typedef struct {
    pthread_mutex_t lock;
    BuildRequest request;
    Program *programs[FLAVOURS]; /* each NULL until it is asked for */
} OtherBuilds;

struct Program {
    Sandbox *sandbox;
    Arena arena;
    size_t id; /* from 1 */
    ProgramState state;
    Text problem;
    Invocation invocation;
    BuildFlavour flavour;
    bool is_optimised;
    OtherBuilds *others;     /* NULL for a command */
    size_t owner;            /* the id of its plain build */
    const char *instruments; /* of its flavour: a folder */
    Strings variables;       /* likewise */
    bool confined, trusted;
    const char *folder;  /* a submission's own, removed with it; or NULL */
    const char *files;   /* its copy, in that folder */
    ScratchPlan scratch; /* what each case starts among */
    BuildFacts facts;
    Packages packages;
    SharedRuns *shared;
    const TestRequest *tests; /* optional */
    const char *built_tests;  /* optional: BUILT_TESTS, moved to where no run can read it */
    WarmStart warm;
    /* What to try before a failure is held against it. */
    const SourceLanguage *built_in; /* the language whose built-in commands it uses, or NULL */
    Strings named_tools;            /* by the user's commands */
    bool is_trial;                  /* it is what is being tried */
};

/* Ready, until it is refused. */
Program *program_new(Sandbox *sandbox, bool confined);
/* STATUS_INVALID is the submission's fault, and any other status the judge's. */
void program_refuse(Program *program, const Error *error);

/* Both copy into the program's own arena. */
void program_keep(Program *program, Strings *kept, const Strings *more);
void program_keep_candidates(Program *program, const EntryCandidates *candidates);

/* Whether it may use a cache or a server. The table's own commands are known to give the same result either way.
 * Unconfined, nothing would protect them. */
bool program_may_save_time(const Program *program);

/* Has the server of a program compile it, which saves starting an interpreter for that. False if there is no
 * server, or the program is wrong. */
bool program_passes_warm_check(Program *program, size_t slot, Limits limits, double *seconds);

/* The words of a user's command that runs in `folder` instead of the current one, and still finds its files. */
const char *const *command_words_moved(const char *const *words, size_t own_count, const char *folder,
                                       Arena *arena);
