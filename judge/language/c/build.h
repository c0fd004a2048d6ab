/* Building C and C++, which may be mixed in one program. */
#pragma once

#include "judge/language/interface/project.h"

/* For a pattern over GCC's messages, whose quotes depend on its build. */
#define QUOTED(name) "(?:'|‘)(?:" name ")(?:'|’)"

/* g++ takes the end of a function that lacks its `return` for unreachable, and the program runs on into whatever
 * follows. It does not while it is asked to trap unreachable code, which needs no library. */
#define CPP_FLAGS "-std=gnu++20", "-fsanitize=unreachable", "-fsanitize-undefined-trap-on-error"
#define COMMON_FLAGS "-O2", "-pthread", "-DONLINE_JUDGE"

bool c_mend(Project *project, Error *error);
bool c_adapt(Project *project, Error *error);
Strings c_build(const Project *project);
bool c_reconsider(Project *project, Text messages);

/* The precompiled <bits/stdc++.h>, in precompiled.c. */
extern const CacheRecipe c_precompiled;
