/* Rust's row of the language table. */
#pragma once

#include "judge/language/interface/project.h"

Strings rust_build(const Project *project);
bool rust_reconsider(Project *project, Text messages);
