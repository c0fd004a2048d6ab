/* From argv to Arguments. */
#pragma once

#include "judge/cli/command.h"

typedef LIST_OF(const Option *) OptionList;

/* Its own, its settings, and then --color and --help. */
OptionList command_options(const Command *command, Arena *arena);

/* `words[0]` is passed over. Errors are recorded in `arguments`. */
void command_parse(const Command *command, int count, char **words, Arguments *arguments);
