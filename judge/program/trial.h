/* Before a failure is held against a student, the tools are tried on something that is known to work. Each trial is
 * made once for a sandbox, and only when something has failed. */
#pragma once

#include "judge/language/interface/language.h"
#include "judge/program/program.h"

/* Builds and runs the language's own right program. If it is not ready, `error` has the cause and remedy. */
ProgramState trial_of_language(Sandbox *sandbox, size_t slot, const SourceLanguage *language, BuildFlavour flavour,
                               bool confined, Error *error);

/* Whether this machine can search for leaks in a program that has FLAVOUR_PATTERNED. */
bool trial_finds_leaks(const Program *program, size_t slot, Error *error);

/* False, with the cause and remedy, if the tools that built or ran `program` are broken here. */
bool trial_clears_tools(const Program *program, size_t slot, Error *error);

/* After a failed build or run: false, with the remedy, if `messages` show a feature that the toolchain here is too
 * old for. `project` is NULL for a run. */
bool trial_finds_features(const Program *program, size_t slot, const Project *project, Text messages, Error *error);
