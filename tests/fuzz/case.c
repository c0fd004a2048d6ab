/* A variant's input, which for a board game may be a save. Whatever is accepted runs in every output form, and with
 * mistakes. */
#include "judge/support/hash.h"
#include "tests/fuzz/fuzz.h"

/* Bots can play for 100,000 rounds, which is slow and no fault. */
enum { MOST_COMMANDS = 200 };

static MistakeSet some_mistakes(const Variant *variant, Random *random) {
    MistakeSet set = 0;
    for (size_t row = 0; row < variant->mistake_count; row++) {
        const MistakeSet larger = set | (MistakeSet)1 << row;
        if (random_percent(random, 30) && variant_mistakes_combine(variant, larger))
            set = larger;
    }
    return set;
}

static void run_as_text(const Variant *variant, Text json, CaseOptions options, Arena *arena) {
    Random random = {hash_bytes(HASH_START, json)};
    options.trace = true;
    options.language = variant->options & TAKES_LANGUAGE ? random_below(&random, 2) : LANGUAGE_ENGLISH;
    options.form = variant->render_pretty && random_percent(&random, 50) ? OUTPUT_PRETTY : OUTPUT_TEXT;
    options.mistakes = random_percent(&random, 50) ? some_mistakes(variant, &random) : 0;
    require_output(variant, json, &options, arena);
}

static void run_as_json(const Variant *variant, Text json, CaseOptions options, Arena *arena) {
    options.form = OUTPUT_JSON;
    options.trace = true;
    options.line = 1;
    const Text line = require_output(variant, json, &options, arena);
    require_json(arena, line);
}

/* Returns the record. */
static Text record_and_replay(const Variant *variant, Text json, CaseOptions options, Arena *arena) {
    Buffer record = {0};
    options.record = &record;
    const Text played = require_output(variant, json, &options, arena);
    const Text script = buffer_finish_text(&record, arena);
    const Text replayed = require_output(variant, script, &(CaseOptions){.strict = true}, arena);
    require_same("a record replays to the same end", played, replayed);
    return script;
}

void fuzz_case(const Variant *variant, Text bytes, Arena *arena) {
    Error error = {0};
    if (!case_parse(variant, bytes, arena, &error)) {
        require_refusal(&error);
        return;
    }
    const bool replays = variant->options & TAKES_REPLAY;
    const CaseOptions options = {.stops_early = replays, .until = MOST_COMMANDS};
    run_as_text(variant, bytes, options, arena);
    run_as_json(variant, bytes, options, arena);
    require_facts_read_back(variant, replays ? record_and_replay(variant, bytes, options, arena) : bytes, arena);
    if (replays)
        require_game_resumes(variant, NULL, bytes, arena);
}
