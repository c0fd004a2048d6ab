/* A submission whose attempts are written down instead of run, for the tests and the fuzz target of findings. */
#pragma once

#include "judge/compare/wording/wording_goldens.h"
#include "judge/compare/wording/wording_program.h"
#include "judge/diagnose/findings/findings.h"

enum { MAX_RECORDED = 8 };

typedef struct {
    Exercise exercise;
    Protocol protocol; /* for when it is run again */
    InputSpace inputs;
    Attempt attempts[MAX_RECORDED];
    size_t count;
    size_t reruns;
} Recorded;

static inline Attempt *recorded_add(Recorded *recorded, Sample sample, Verdict verdict) {
    Attempt *attempt = &recorded->attempts[recorded->count++];
    *attempt = (Attempt){.question = {.source = sample.input, .expected = sample.expected},
                         .run = {.output = sample.output, .ending.wall_seconds = 1},
                         .mark.verdict = verdict};
    return attempt;
}

/* A WA with the right values becomes PE first. */
static inline Diagnosis recorded_findings(Recorded *recorded, Arena *arena) {
    Sample goldens[MAX_RECORDED], answers[MAX_RECORDED];
    for (size_t i = 0; i < recorded->count; i++) {
        const Attempt *attempt = &recorded->attempts[i];
        goldens[i] = (Sample){.input = attempt->question.source, .output = attempt->question.expected};
        answers[i] = (Sample){goldens[i].input, attempt->run.output, goldens[i].output};
    }
    Exercise *exercise = &recorded->exercise;
    Wordings wordings = {.lock = PTHREAD_MUTEX_INITIALIZER};
    wordings.goldens = wording_of_goldens(arena, goldens, recorded->count, exercise->marking.comparison);
    exercise->wordings = &wordings;
    exercise->protocol = &recorded->protocol;
    exercise->inputs = &recorded->inputs;
    Transcript transcript = {.asker.exercise = exercise, .attempts = recorded->attempts, .count = recorded->count};
    transcript.wording = wording_of_program(arena, wordings.goldens, answers, recorded->count);
    for (size_t i = 0; i < recorded->count; i++) {
        const Values expected = values_read(arena, wordings.goldens, answers[i].input, answers[i].expected);
        const Values actual = values_read(arena, transcript.wording, answers[i].input, answers[i].output);
        if (recorded->attempts[i].mark.verdict == VERDICT_WA && values_agree(&expected, &actual))
            recorded->attempts[i].mark.verdict = VERDICT_PE;
    }
    Result result = {0};
    const GradedSubmission graded = {exercise, &transcript, .result = &result, .result_arena = arena};
    findings_finish(findings_start(&graded, &recorded->reruns), NULL);
    exercise->wordings = NULL;
    return result.diagnosis;
}
