/* Java's row of the language table: it runs a class, whose name is in the source and not in the file's name. */
#pragma once

#include "judge/program/tools/cache.h"

#define JAVA_MAIN "\\bvoid\\s++main\\s*+\\("

bool java_mend(Project *project, Error *error);
bool java_adapt(Project *project, Error *error);
bool java_reconsider(Project *project, Text messages);
/* Whether a source has its main method outside any class, as Java 25 allows. */
bool java_has_compact_source(const Project *project);
Strings java_build(const Project *project);
Strings java_run(const Project *project);

/* As `java` wants it, such as "game.Outer$Inner", or else `fallback`. `code` has no comments. */
const char *java_main_class(Arena *arena, Text code, const char *fallback);
const CacheRecipe *java_cache(const Project *project);
