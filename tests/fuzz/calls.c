/* A .calls file, a driver's replies, and a header with statements after a form feed. */
#include "judge/calls/calls_file.h"
#include "judge/calls/header/binding.h"
#include "judge/calls/likeness.h"
#include "judge/calls/wire.h"
#include "judge/exercise/call_inputs/draw_script.h"
#include "judge/exercise/call_inputs/edit_script.h"
#include "judge/support/text.h"
#include "tests/fuzz/fuzz.h"

typedef struct {
    InputFilter filter;
    Arena *arena;
    size_t offers;
} ReadingFilter;

static void require_script_reads_back(Text text, Arena *arena) {
    CallScript script;
    Error error;
    require(script_read(text, arena, &script, &error), "statements that were written can be read", text);
    require_same("statements have one text", text, script_text(&script, arena));
}

static bool reads_back(InputFilter *filter, Text input) {
    ReadingFilter *reading = CONTAINER_OF(filter, ReadingFilter, filter);
    require_script_reads_back(input, reading->arena);
    return ++reading->offers % 50 == 0;
}

static void require_new_calls_read_back(const TypedCases *cases, Arena *arena) {
    Habits habits = {0};
    EACH_LISTED (TypedCase, item, *cases)
        LIST_PUSH(arena, &habits.cases, (ExampleCase){item->script, item->demands});
    habits_learn(&habits, arena);
    ReadingFilter reading = {{reads_back}, .arena = arena};
    Random random = {0};
    for (int draw = 0; cases->count && draw < 4; draw++) {
        const Text drawn = draw_script(&habits, &random, draw % 2 ? ALL_TRAITS : 0, 4, arena);
        if (!drawn.data)
            continue;
        require_script_reads_back(drawn, arena);
        script_offer_edits(&habits, drawn, draw < 2 ? TO_SIMPLER : TO_NEIGHBOUR, &reading.filter);
    }
}

void fuzz_calls(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    TypedCases cases;
    Error error;
    bytes = text_copy(arena, (Text){bytes.data, text_valid_length(bytes)});
    if (!calls_file_read(bytes, arena, &cases, &error)) {
        require_refusal(&error);
        require(text_starts_with(text_of(error.message), "line "), "an error has its line", text_of(error.message));
        return;
    }
    Demands *answers = ARENA_NEW(arena, Demands, cases.count);
    for (size_t i = 0; i < cases.count; i++) {
        const TypedCase *item = &cases.items[i];
        const Text golden = demands_text(&item->demands, arena);
        require_script_reads_back(script_text(&item->script, arena), arena);
        require(demands_read(golden, item->script.count, arena, &answers[i], &error), "a golden can be read",
                golden);
    }
    require_same("the same answers change nothing", bytes, calls_file_with_answers(bytes, &cases, answers, arena));
    require_new_calls_read_back(&cases, arena);
}

void fuzz_replies(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    Text channel = bytes, output = bytes;
    const CallReplies replies = wire_take_replies(&channel, &output, MAX_STATEMENTS, arena);
    const Text record = wire_record("python3", &replies, arena);
    const char *language;
    const CallReplies again = wire_read_record(record, arena, &language);
    require_same("a record reads back", record, wire_record(language, &again, arena));
    EACH_LISTED (CallReply, reply, replies) {
        require_printable(text_of(literal_shown(&reply->value, &notation_dialect, arena)));
        const Likeness likeness = {.dialect = &notation_dialect};
        require(literals_alike(&reply->value, &reply->value, likeness, arena) ||
                    literal_find(&reply->value, LITERAL_OTHER),
                "a value is like itself", record);
    }
}

void fuzz_header(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    bytes = text_copy(arena, (Text){bytes.data, text_valid_length(bytes)});
    const size_t length = strcspn(bytes.data, "\f");
    const ExerciseHeader header = header_read("a.h", text_copy(arena, (Text){bytes.data, length}), arena);
    CallScript script, bound;
    Error error;
    if (!script_read(text_from(bytes, length), arena, &script, &error))
        return;
    if (header_bind(&header, &script, arena, &bound, &error))
        require(bound.count == script.count, "each statement is bound", bytes);
    else
        require(error.status == STATUS_INVALID, "a call that does not fit is the user's error",
                text_of(error.message));
}
