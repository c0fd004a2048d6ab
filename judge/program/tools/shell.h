/* As much of the shell's language as it takes to see which programs and files a user's command names. The shell
 * itself runs the command, so a word that is misread here is only not allowed, or not fingerprinted. */
#pragma once

#include "judge/support/arena.h"

typedef struct {
    const char *text;   /* without its quotes */
    bool names_program; /* it stands where a command's name does, and is not the shell's own */
    bool is_literal;    /* the shell would expand nothing in it */
} ShellWord;

typedef struct {
    LIST_OF(ShellWord) words;
    bool is_simple; /* one command: no list, pipe or subshell */
} ShellCommand;

ShellCommand shell_split(Arena *arena, const char *command);
/* What may be the names of files in "python3 a.py", "java -cp lib.jar:app.jar Main" or "tool --script='a b.py'". */
Strings shell_possible_paths(Arena *arena, const char *command);
/* Only where `old` is the whole path: main.py, but not test_main.py. */
const char *shell_replace_path(Arena *arena, const char *command, const char *old, const char *new);

/* As one word of a command. */
const char *shell_quote(Arena *arena, const char *word);
/* Each `mark` becomes the shell's $0, as one word whatever quotes it stands in. */
const char *shell_mark_as_parameter(Arena *arena, const char *command, const char *mark);
