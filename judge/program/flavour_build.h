/* What building a program takes besides, if it is to show where it goes wrong. It is for build.c. */
#pragma once

#include "judge/program/prepared.h"

/* Of a program whose files are gathered, and whose `built_in` is known: the row whose flavours it has, or NULL. */
const SourceLanguage *flavour_language(const Program *program, const Project *project);
/* Makes the instruments, and sets the program's variables. Any failure is STATUS_BROKEN. */
bool flavour_prepare(Program *program, const Workbench *bench);
/* For the end of the language's own `build`. */
void flavour_add_flags(const Program *program, Strings *words, Arena *arena);
/* Lets a build or a run use the instruments. A user's command then also finds compilers that add the flags. */
void flavour_allow(const Program *program, Invocation *invocation, Arena *arena);
/* Puts the flavour's runner, if it has one, before the program's command. */
bool flavour_add_runner(Program *program, const Workbench *lasting);
