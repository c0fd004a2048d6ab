/* `judge grade lotto python3 ok.py` lacks the "--" before its command. */
#pragma once

#include "judge/cli/command.h"

/* If `words[at]` is a program on PATH and no file, or is the path of an interpreter, records an error that holds
 * the corrected command line. */
void missing_dashes_check(const Command *command, OptionList options, int count, char **words, int at,
                          Arguments *arguments);
