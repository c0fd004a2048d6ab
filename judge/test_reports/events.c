/* Reads a driver's events, and shares what was printed among its tests. */
#include "judge/test_reports/events.h"

#include "judge/support/json.h"
#include "judge/support/text.h"

#include <math.h>

static const char *const status_names[] = {
    [TEST_PASSED] = "passed", [TEST_FAILED] = "failed", [TEST_ERRED] = "erred", [TEST_SKIPPED] = "skipped"};

static const char *string_of(Json event, const char *key, const char *fallback, Arena *arena) {
    return arena_optional_string(arena, json_string_or(json_member(event, key), fallback));
}

static bool read_number(Json event, const char *key, double *number) {
    const Json value = json_member(event, key);
    *number = json_is_number(value) ? json_real(value) : 0;
    return json_is_number(value) && isfinite(*number);
}

static ReportedTest read_test(Json event, Arena *arena) {
    ReportedTest test = {.id = string_of(event, "id", "", arena),
                         .name = string_of(event, "name", "", arena),
                         .owner = string_of(event, "owner", "", arena),
                         .status = (TestStatus)json_choice(json_member(event, "status"), "status", status_names,
                                                           COUNT_OF(status_names)),
                         .message = string_of(event, "message", "", arena),
                         .description = string_of(event, "description", NULL, arena),
                         .place = string_of(event, "place", NULL, arena),
                         .source = string_of(event, "source", NULL, arena),
                         .trace = string_of(event, "trace", NULL, arena),
                         .is_hidden = json_bool_or(json_member(event, "hidden"), false)};
    test.has_weight = read_number(event, "weight", &test.weight);
    test.has_score = read_number(event, "score", &test.score);
    return test;
}

static Text take_printed(Text *output) {
    const char *mark = output->length ? memchr(output->data, *TEST_MARK, output->length) : NULL;
    const Text printed = {output->data, mark ? (size_t)(mark - output->data) : output->length};
    *output = text_from(*output, printed.length + (mark != NULL));
    return printed;
}

static void read_event(TestEvents *events, Json event, Text *output, Arena *arena) {
    const char *kind = json_string_or(json_member(event, "event"), "");
    const bool is_result = strcmp(kind, "result") == 0;
    const ReportedTest test = is_result || strcmp(kind, "fault") == 0 ? read_test(event, arena) : (ReportedTest){0};
    if (!json_ok(event))
        return;
    events->was_ready |= strcmp(kind, "ready") == 0;
    events->has_loaded |= strcmp(kind, "loaded") == 0;
    events->has_ended |= strcmp(kind, "end") == 0;
    if (strcmp(kind, "start") == 0) {
        events->running = string_of(event, "id", "", arena);
        events->printed_last = take_printed(output);
    } else if (is_result) {
        LIST_PUSH(arena, &events->report.tests, test);
        LIST_PUSH(arena, &events->printed, events->printed_last);
        events->running = NULL;
    } else if (test.id && test.status != TEST_PASSED && (!events->fault || events->fault->status == TEST_SKIPPED)) {
        events->fault = memcpy(ARENA_NEW(arena, ReportedTest, 1), &test, sizeof test);
    }
}

TestEvents test_events_read(Text reply, Text output, Arena *arena) {
    TestEvents events = {.printed_last = take_printed(&output)};
    Arena tree = {0};
    size_t read = 0;
    for (Text line; read++ < EVENTS_OF_A_TEST * MAX_REPORTED_TESTS && text_next_line(&reply, &line);
         arena_reset(&tree)) {
        Error unused;
        read_event(&events, json_parse(&tree, line, 1, NULL, &unused), &output, arena);
    }
    arena_release(&tree);
    return events;
}
