/* Java's resident compiler and warm start. Both are a JudgeServer, whose sources are in warm/. */
#pragma once

#include "judge/language/interface/project.h"

/* Before the name of one of the judge's own sources in javac's command: it is then not screened. */
#define OWN_SOURCE "-XDjudge.own="
/* Of a cold compiler. How deep a source may nest depends on what the JVM has compiled of javac by then. With far
 * more than a resident's 1 MiB, it builds whatever that does, and real programs are nowhere near its edge. */
#define COMPILER_STACK "-Xss32m"

extern const ResidentCompiler java_resident_compiler;
WarmPlanner java_plan_warm;
