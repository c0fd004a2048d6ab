/* What an exercise's visible cases show of each function: what it is given, and what is asked of it. */
#pragma once

#include "judge/calls/demand.h"
#include "judge/calls/script.h"
#include "judge/exercise/call_inputs/domain.h"
#include "judge/support/distinct.h"

/* Of a function with one number of arguments, a method, a field or a name. */
typedef struct {
    Domain arguments;
    Literals values; /* that it must give */
    Demands errors;
    bool must_print;
    bool
        is_followed; /* by more use of its names. One that never is, and answers nothing, may be what frees them. */
} Habit;

typedef struct {
    CallScript script;
    Demands demands;
} ExampleCase;

/* A zeroed one knows nothing. */
typedef struct {
    LIST_OF(ExampleCase) cases;
    Distinct keys;
    LIST_OF(Habit) list; /* one for each key */
} Habits;

/* Call it once, when all the cases are there. */
void habits_learn(Habits *habits, Arena *arena);
/* NULL if no case has such a statement. */
const Habit *habit_of(const Habits *habits, const CallScript *script, size_t at, Arena *arena);
/* Whether the cases ask more of it than not to fail. */
bool habit_is_observed(const Habit *habit);
/* What made the value of a name: a function or a class, or else the name itself. */
const char *habits_maker(const CallScript *script, size_t before, const char *name);

/* Changes the numbers that are lengths or indices to fit, and gives the traits that the arguments still lack. */
Traits habits_mend(const Habits *habits, CallScript *script, bool mends_links, Arena *arena);
