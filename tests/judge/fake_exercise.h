/* An exercise and a submission for tests, which need no process. The input is a number, and the right answer to 4
 * is "The double is 8". The Marker is the real one for text. The program is right, but where a reply says
 * otherwise. */
#pragma once

#include "judge/exercise/transcript.h"
#include "judge/grade/case_results.h"
#include "judge/support/text.h"
#include "tests/unit.h"

/* Check has a macro of this name. */
#undef fail

enum { MIB = 1 << 20 };

/* What the program does when it is fed exactly `input`. */
typedef struct {
    const char *input;
    const char *output; /* NULL for the right one */
    const char *errors; /* optional */
    Ending ending;
    bool cannot_run; /* the judge fails */
} FakeReply;

typedef struct {
    Exercise *exercise;
    Oracle oracle;         /* the exercise's. Its solution gives the program's replies. */
    uint64_t input_count;  /* generated input number i of a seed is (seed + i) modulo this */
    Transcript transcript; /* of the last fake_open or fake_grade */
    LIST_OF(FakeReply) replies;
    LIST_OF(RunRequest) requests; /* of all runs so far */
    Arena arena;
} Fake;

extern Fake fake;

/* Begins afresh, with no case. The limits are 2 s of CPU time, 6 s of wall time, 512 MiB and 8 MiB of output. */
void fake_start(void);
/* With the right golden. */
Case *fake_case(const char *name, const char *input);
/* Cases that are named as their numbers, from 1. */
void fake_start_with_cases(int count);

/* As if the user had given this setting. */
#define FAKE_GIVE(name) LIST_PUSH(&fake.arena, &fake.exercise->settings, (GivenOption){.option = SETTING(name)})
#define FAKE_REPLY(...) LIST_PUSH(&fake.arena, &fake.replies, (FakeReply){.input = __VA_ARGS__})

/* With `test_arena`. */
Worker fake_worker(void);
Question fake_question(size_t index);
/* A transcript of all the cases, with no run yet. */
Transcript *fake_open(double total_seconds);
/* Runs a case as if no time were spent yet, keeps it, and overwrites the memory that it was made in. */
void fake_run_case(size_t index);
/* Opens a transcript and runs every case. It is not reviewed yet. */
Transcript *fake_grade(double total_seconds);
/* Of the transcript as it is. A case's input is shown as its source. */
Result *fake_result(bool for_check);

/* "AC WA TLE" */
const char *verdicts_of_attempts(const Transcript *transcript);
const char *verdicts_of_result(const Result *result);
