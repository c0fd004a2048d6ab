/* The promises that several targets check. */
#include "judge/support/text.h"
#include "tests/fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>

void require(bool kept, const char *promise, Text evidence) {
    if (kept)
        return;
    fprintf(stderr, "broken promise: %s\n%.*s\n", promise, TEXT_ARGS(evidence));
    abort();
}

static bool has_controls(Text text) {
    for (size_t i = 0; i < text.length; i++)
        if ((uint8_t)text.data[i] < ' ' && text.data[i] != '\n' && text.data[i] != '\t')
            return true;
    return false;
}

void require_printable(Text text) {
    require(text_valid_length(text) == text.length, "output is UTF-8", text);
    require(!has_controls(text), "output has no control characters", text);
}

void require_json(Arena *arena, Text text) {
    Error error = {0};
    require_printable(text);
    const bool valid = json_ok(json_parse(arena, text, 1, NULL, &error));
    require(valid, error.message, text);
}

void require_same(const char *promise, Text expected, Text actual) {
    if (!text_equal(expected, actual))
        fprintf(stderr, "expected:\n%.*s\n", TEXT_ARGS(expected));
    require(text_equal(expected, actual), promise, actual);
}

void require_refusal(const Error *error) {
    const Text message = text_of(error->message);
    require(error->status == STATUS_INVALID, "bad input is the user's error", message);
    require(message.length && !strchr(error->message, '\n'), "an error is one line", message);
    require_printable(message);
}

Text require_output(const Variant *variant, Text json, const CaseOptions *options, Arena *arena) {
    Buffer out = {0}, notes = {0};
    Error error = {0};
    const bool accepted = case_run(variant, json, options, arena, &out, &notes, NULL, &error);
    require(accepted, error.message, json);
    require_printable(buffer_finish_text(&notes, arena));
    require_printable(buffer_text(&out));
    return buffer_finish_text(&out, arena);
}

void require_facts_read_back(const Variant *variant, Text json, Arena *arena) {
    Error error;
    const Text output = require_output(variant, json, &(CaseOptions){0}, arena);
    const Input *input = case_parse(variant, json, arena, &error);
    const char *conflict;
    const Facts known = case_facts(variant, input, 0, arena);
    const Facts read = case_read_facts(variant, input, output, arena, &conflict);
    const char *fault = conflict ? conflict : facts_difference(arena, &known, &read);
    if (fault)
        require(false, arena_printf(arena, "the reference's output reads back, but %s", fault), output);
}
