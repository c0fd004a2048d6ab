/* What an exercise provides. A variant is one constant descriptor; the core owns all files, clocks and threads.
 *
 * A case flows one way: JSON -> parse -> Input -> run -> Outcome and events -> render. Each variant defines the
 * structs below for itself, and the core only passes them along. Input and Outcome live in the case's arena. */
#pragma once

#include "judge/support/json.h"
#include "judge/support/json_write.h"
#include "judge/variant/choices.h"
#include "judge/variant/facts.h"
#include "judge/variant/rule_settings.h"
#include "judge/variant/session.h"
#include "judge/variant/trace.h"

typedef struct Input Input;
typedef struct Outcome Outcome;
typedef struct Edition Edition;

/* The flags that only some variants take. */
typedef enum { TAKES_LANGUAGE = 1, TAKES_REPLAY = 2, TAKES_TABLE = 4 } VariantOptions;

/* One run of the rules. A zeroed Run with an arena is the plain one. */
typedef struct {
    Arena *arena;
    Trace *trace;         /* NULL when nobody listens; then no text is formatted at all */
    MistakeList mistakes; /* for mistakes_apply, on a copy of the input's rules */
    Buffer *record;       /* TAKES_REPLAY: if set, gets the game as a JSON script */
    bool stops_early;     /* TAKES_REPLAY: play only `until` commands */
    uint64_t until;
} Run;

typedef enum { SIMULATION_TEXT, SIMULATION_JSON, SIMULATION_HTML } SimulationFormat;

typedef struct {
    const Edition *edition; /* NULL for the built-in one */
    Strings players;        /* as typed; empty for the default */
    uint64_t games, seed;
    uint64_t walk_rolls; /* if not 0, walk one token instead of playing games */
    int64_t max_rounds;  /* 0 for the edition's */
    bool short_game;
    size_t jobs;
    SimulationFormat format;
} Simulation;

typedef struct {
    const char *name;
    const char *summary;
    /* Embedded files that `judge show` prints in turn, ending with NULL. JSON files are shown as code blocks. */
    const char *const *statement;
    VariantOptions options;

    /* Validates everything; errors are recorded in the document. `edition` is NULL for the built-in one. */
    const Input *(*parse)(Json root, const Edition *edition);
    /* Pure, and cannot fail. One Input may be run many times, and from several threads. */
    const Outcome *(*run)(const Input *input, const Run *run);
    void (*render)(const Outcome *outcome, Buffer *out);
    /* The members of an object that the caller opens and closes. */
    void (*render_json)(const Outcome *outcome, Buffer *out);
    void (*render_pretty)(const Outcome *outcome, Buffer *out); /* optional */

    /* The values that `render` prints, in its order. */
    void (*facts)(const Outcome *outcome, Facts *facts);
    /* The same values out of anyone's wording. `lines` are folded (facts_fold) and not blank. */
    void (*read_facts)(const Input *input, const Text *lines, size_t count, Facts *facts);
    /* Writes the members of a valid case under the plain statement, whatever the choices are. */
    void (*generate)(Choices *choices, Buffer *out);
    const Mistake *mistakes;
    size_t mistake_count;

    /* Optional, both or neither: the embedded file of the built-in edition, and the reader of a user's. */
    const char *edition_file;
    const Edition *(*parse_edition)(Json root);
    bool (*play)(Session *session, Error *error);                              /* optional */
    bool (*simulate)(const Simulation *simulation, Buffer *out, Error *error); /* optional */
} Variant;
