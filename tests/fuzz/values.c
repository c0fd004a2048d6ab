/* Inputs, goldens and a program's outputs, in turn, with "|" between them. */
#include "judge/compare/wording/difference.h"
#include "judge/compare/wording/doubts.h"
#include "tests/fuzz/fuzz.h"
#include "tests/judge/diagnose/findings/recorded.h"

static Text take_field(Text *bytes) {
    const char *bar = bytes->length ? memchr(bytes->data, '|', bytes->length) : NULL;
    const Text field = {bytes->data, bar ? (size_t)(bar - bytes->data) : bytes->length};
    *bytes = text_from(*bytes, field.length + (bar != NULL));
    return field;
}

static bool never_again(const Exercise *exercise, Attempt *attempt, OwnProgram *own, RunRequest request,
                        const Worker *worker) {
    (void)exercise, (void)attempt, (void)own, (void)request;
    return fail(worker->error, STATUS_BROKEN, "it cannot be run again");
}

/* An output's length picks how the run ended, and it doubles as standard error. */
static void require_findings(const Sample *answers, size_t count, bool hidden, Arena *arena) {
    static const Verdict verdicts[] = {VERDICT_WA, VERDICT_WA, VERDICT_RTE, VERDICT_WA, VERDICT_OLE};
    Recorded recorded = {.protocol.run = never_again};
    for (const Sample *answer = answers; answer < answers + count; answer++) {
        Attempt *attempt = recorded_add(&recorded, *answer, verdicts[answer->output.length % COUNT_OF(verdicts)]);
        attempt->run.error_tail = answer->output;
        attempt->question.is_hidden = hidden;
    }
    const Diagnosis diagnosis = recorded_findings(&recorded, arena);
    for (size_t i = 0; i < diagnosis.findings.count; i++) {
        const char *message = diagnosis.findings.items[i].message;
        require_printable(text_of(message));
        require(!strchr(message, '\n'), "a finding is one line", text_of(message));
        require(!hidden || !strpbrk(message, ":\""), "nothing is quoted from a hidden case", text_of(message));
    }
}

void fuzz_values(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    Sample goldens[MAX_RECORDED] = {0}, answers[MAX_RECORDED] = {0}, backwards[MAX_RECORDED] = {0};
    size_t count = 0;
    for (; bytes.length && count < MAX_RECORDED; count++) {
        goldens[count].input = take_field(&bytes);
        goldens[count].output = take_field(&bytes);
        answers[count] = (Sample){goldens[count].input, take_field(&bytes), goldens[count].output};
    }
    for (size_t i = 0; i < count; i++)
        backwards[i] = answers[count - 1 - i];
    const Wording *exercise = wording_of_goldens(arena, goldens, count, (Comparison){0});
    const Wording *program = wording_of_program(arena, exercise, answers, count);
    const Wording *reordered = wording_of_program(arena, exercise, backwards, count);
    for (const Sample *answer = answers; answer < answers + count; answer++) {
        const Values expected = values_read(arena, exercise, answer->input, answer->expected);
        const Values actual = values_read(arena, program, answer->input, answer->output);
        const Values again = values_read(arena, reordered, answer->input, answer->output);
        require(values_hash(&actual) == values_hash(&again), "the order of cases does not matter", answer->output);
        require(values_are_right(&expected, &expected) == expected.readable, "a golden is right", answer->expected);
        const char *difference = values_difference(arena, &expected, &actual);
        require(!difference || !values_agree(&expected, &actual), "right values have no difference",
                answer->output);
        const Doubt doubt = doubt_about(&expected, &actual);
        if (doubt.rule)
            require_printable(text_of(doubt_message(arena, doubt)));
        if (difference)
            require_printable(text_of(difference));
    }
    for (int hidden = 0; count && hidden <= 1; hidden++)
        require_findings(answers, count, hidden, arena);
}
