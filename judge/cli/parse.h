/* From argv to Arguments, and from a command's tables to its help. */
#pragma once

#include "judge/cli/command.h"

extern const Option help_option, colour_option;

/* `words[0]` is passed over. Errors are recorded in `arguments`. */
void command_parse(const Command *command, int count, char **words, Arguments *arguments);

void command_put_help(const Command *command, Buffer *out);
