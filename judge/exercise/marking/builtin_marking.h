/* Whether an output for a built-in exercise is right (AC), right in other words (PE) or wrong (WA). */
#pragma once

#include "judge/exercise/exercise.h"
#include "judge/variant/case.h"

/* What a program with these mistakes would print. Absent if the input is invalid. */
Text builtin_output(const Variant *variant, Text json, OutputForm form, MistakeSet mistakes, Arena *arena);

/* The reference rules supply `golden` and `events` where those are absent. */
Question builtin_question(const Variant *variant, const Marking *marking, Text source, Text golden, Text events,
                          Arena *arena);

/* Sets the verdict, the message and the facts of an answer whose program ended cleanly. */
void builtin_mark(const Variant *variant, const Marking *marking, const Question *question, Arena *arena,
                  Answer *answer);
