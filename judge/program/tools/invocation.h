/* A command, with the toolchains that it needs in order to work when confined. */
#pragma once

#include "judge/sandbox/sandbox.h"

/* How `{}` is replaced. */
typedef enum { WORDS_FIXED, WORDS_PLAIN, WORDS_SHELL } WordKind;

typedef struct {
    const char *executable;
    Strings words;
    WordKind word_kind;
    Strings readable;        /* beyond the system's files */
    Strings program_folders; /* to put first on PATH */
    Strings named_tools;     /* those that a user's shell command names, as it names them */
    uint64_t stamp;          /* of all its tools, as in a Toolchain */
    bool lacks_tool;         /* what went wrong is that a tool is not installed, or does not start */
} Invocation;

/* What adding to an invocation takes. Toolchains are asked on the slot. */
typedef struct {
    Sandbox *sandbox;
    size_t slot;
    Arena *arena;
    Error *error;
} Workbench;

/* Lets the command use a tool, given by name or path. Returns its real program, or NULL on an error. */
const char *invocation_allow_tool(Invocation *invocation, const Workbench *bench, const char *tool);
/* Starts the command with that tool. */
bool invocation_start_tool(Invocation *invocation, const Workbench *bench, const char *tool);
/* The same with the first word, and then copies of the others. */
bool invocation_start_words(Invocation *invocation, const Workbench *bench, const Strings *words);
/* Allows the tools that a user's shell command names. */
bool invocation_allow_tools(Invocation *invocation, const Workbench *bench, const char *command);
/* A user's shell command, with its tools. It is an error if it starts with one that is not installed. `entry` is
 * what {main} stands for, or NULL. */
bool invocation_start_shell(Invocation *invocation, const Workbench *bench, const char *command, const char *entry);

bool invocation_names_input(const Invocation *invocation);
/* Its words with `{}` replaced, then `more` (which may be NULL), then NULL. A shell command gets `more` at its
 * end, or where it says "$@". */
const char *const *invocation_words(const Invocation *invocation, Arena *arena, const char *input_file,
                                    const char *const *more);
