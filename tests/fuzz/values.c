/* Inputs, goldens and a program's outputs, in turn, with "|" between them. */
#include "judge/compare/wording/difference.h"
#include "judge/compare/wording/doubts.h"
#include "judge/compare/wording/wording_goldens.h"
#include "judge/compare/wording/wording_program.h"
#include "judge/diagnose/findings/findings.h"
#include "tests/fuzz/fuzz.h"

enum { MAX_CASES = 8 };

static Text take_field(Text *bytes) {
    const char *bar = bytes->length ? memchr(bytes->data, '|', bytes->length) : NULL;
    const Text field = {bytes->data, bar ? (size_t)(bar - bytes->data) : bytes->length};
    *bytes = text_from(*bytes, field.length + (bar != NULL));
    return field;
}

static bool never_again(Rerunner *rerunner, size_t index, Text more, Arena *arena, Observation *again) {
    (void)rerunner, (void)index, (void)more, (void)arena, (void)again;
    return false;
}

/* An output's length picks how the run ended, and it doubles as standard error. */
static void require_findings(Evidence evidence, const Sample *answers, bool hidden, Arena *arena) {
    static const Verdict verdicts[] = {VERDICT_WA, VERDICT_WA, VERDICT_RTE, VERDICT_WA, VERDICT_OLE};
    Observation runs[MAX_CASES];
    for (size_t i = 0; i < evidence.count; i++)
        runs[i] = (Observation){.input = answers[i].input,
                                .expected = answers[i].expected,
                                .output = answers[i].output,
                                .errors = answers[i].output,
                                .hidden = hidden,
                                .verdict = verdicts[answers[i].output.length % COUNT_OF(verdicts)]};
    evidence.runs = runs;
    evidence.rerunner = &(Rerunner){never_again};
    Diagnosis diagnosis = {0};
    findings_from_runs(&evidence, arena, &diagnosis);
    for (size_t i = 0; i < diagnosis.findings.count; i++) {
        const char *message = diagnosis.findings.items[i].message;
        require_printable(text_of(message));
        require(!strchr(message, '\n'), "a finding is one line", text_of(message));
        require(!hidden || !strpbrk(message, ":\""), "nothing is quoted from a hidden case", text_of(message));
    }
}

void fuzz_values(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    Sample goldens[MAX_CASES] = {0}, answers[MAX_CASES] = {0}, backwards[MAX_CASES] = {0};
    size_t count = 0;
    for (; bytes.length && count < MAX_CASES; count++) {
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
    const Evidence evidence = {.count = count, .goldens = exercise, .program = program};
    for (int hidden = 0; count && hidden <= 1; hidden++)
        require_findings(evidence, answers, hidden, arena);
}
