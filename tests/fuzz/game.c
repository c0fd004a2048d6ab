/* Saves and editions of the board games. */
#include "judge/cli/registry.h"
#include "judge/support/hash.h"
#include "tests/fuzz/fuzz.h"

static Text state_after(const Variant *variant, const Edition *edition, Text json, uint64_t commands,
                        Arena *arena) {
    const CaseOptions options = {.form = OUTPUT_JSON, .edition = edition, .stops_early = true, .until = commands};
    return require_output(variant, json, &options, arena);
}

static void require_save_loads(const Variant *variant, const Edition *edition, Text save, Arena *arena) {
    const CaseOptions options = {.form = OUTPUT_JSON, .edition = edition, .strict = true, .stops_early = true};
    require_same("a save loads as the state that was saved", save, require_output(variant, save, &options, arena));
}

void require_game_resumes(const Variant *variant, const Edition *edition, Text json, Arena *arena) {
    Random random = {hash_bytes(HASH_START, json)};
    const uint64_t before = random_below(&random, 1U << random_below(&random, 9)),
                   after = random_below(&random, 120);
    const Text save = state_after(variant, edition, json, before, arena);
    require_save_loads(variant, edition, save, arena);
    const Text resumed = state_after(variant, edition, save, after, arena);
    require_save_loads(variant, edition, resumed, arena);
    /* A save holds no script, so only a game of bots can go on from it. */
    Error unused;
    if (!json_given(json_member(json_parse(arena, json, 1, NULL, &unused), "input")))
        require_same("saving and loading does not change a game",
                     state_after(variant, edition, json, before + after, arena), resumed);
}

static Text game_of_bots(Random *random, Arena *arena) {
    return text_of(
        arena_printf(arena,
                     "{\"players\":[{\"name\":\"A\",\"strategy\":\"aggressive\"},{\"name\":\"B\",\"strategy\":"
                     "\"%s\"}],\"seed\":%u,\"game\":\"%s\"}",
                     random_percent(random, 50) ? "conservative" : "cautious", random_below(random, 1000),
                     random_percent(random, 50) ? "short" : "standard"));
}

void fuzz_edition(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    const Variant *variant = registry_find("monopoly");
    Random random = {hash_bytes(HASH_START, bytes)};
    Error error = {0};
    const Json root = json_parse(arena, bytes, 1, NULL, &error);
    const Edition *edition = json_ok(root) ? variant->parse_edition(root) : NULL;
    const Text game = game_of_bots(&random, arena);
    const CaseOptions options = {
        .trace = true, .language = random_below(&random, 2), .edition = edition, .stops_early = true, .until = 150};
    Buffer out = {0};
    /* A valid edition may still refuse this game: it can ask for three players, or have too few deeds to deal. */
    if (!json_ok(root) || !case_run(variant, game, &options, arena, &out, NULL, NULL, &error)) {
        require_refusal(&error);
        return;
    }
    require_printable(buffer_finish_text(&out, arena));
    require_game_resumes(variant, edition, game, arena);
}
