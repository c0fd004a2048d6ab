/* The code that joins judge_runtime.h to the prototypes of an exercise's header. */
#pragma once

#include "judge/calls/header/prototypes.h"

/* Each is a function judge_call_N on one line, so that it can be told from an error which of them failed. */

/* It calls the prototype under `name`, which is the student's spelling. */
void binding_put(Buffer *out, const ExerciseHeader *header, size_t number, const char *name, Arena *arena);
/* It replies that there is no such function, with the names that there are. */
void binding_put_missing(Buffer *out, size_t number, const Strings *names);
/* It replies that the function is not as the header declares it. */
void binding_put_mismatch(Buffer *out, const ExerciseHeader *header, size_t number);

/* The headers of the standard library that they need, for C++. */
void bindings_put_includes(Buffer *out, const ExerciseHeader *header);
/* judge_call, which chooses among them. */
void bindings_put_dispatch(Buffer *out, const ExerciseHeader *header);
