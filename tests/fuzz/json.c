/* Any bytes, as JSON: the scanner, and what stands on it beside the parser. */
#include "judge/support/json_scan.h"
#include "judge/support/text.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_CUTS = 40 };

static void require_tokens_cover(Text bytes) {
    const char *covered = bytes.data;
    JsonScanner scanner = json_scan(bytes);
    for (; scanner.kind != JSON_END; json_advance(&scanner)) {
        require(scanner.text.length && scanner.text.data == covered + scanner.space.length,
                "a token is not empty, and follows the last", bytes);
        covered = scanner.text.data + scanner.text.length;
    }
    require(covered + scanner.space.length == bytes.data + bytes.length, "the tokens reach the end", bytes);
}

static void require_starts_are_cut_short(Text strict) {
    require(!json_is_cut_short(strict), "a whole value is not cut short", strict);
    for (size_t length = 1; length < strict.length; length += strict.length / MOST_CUTS + 1)
        require(json_is_cut_short((Text){strict.data, length}), "its start is cut short", strict);
}

void fuzz_json(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    Error error = {0};
    require_tokens_cover(bytes);
    const bool is_cut_short = json_is_cut_short(bytes);
    if (!json_ok(json_parse_exact(arena, bytes, &error)))
        require_refusal(&error);
    const Json root = json_parse(arena, bytes, 1, NULL, &error);
    if (!json_ok(root)) {
        require_refusal(&error);
        return;
    }
    require(!is_cut_short, "what is parsed is not cut short", bytes);
    if (!json_is_object(root) && !json_is_array(root))
        return;
    Buffer copy = {0};
    json_put_copy(&copy, NULL, text_without_bom(text_without_bom(bytes))); /* cJSON passes over a second one */
    const Text strict = buffer_finish_text(&copy, arena);
    require(json_ok(json_parse_exact(arena, strict, &error)), "a copy is strict JSON", strict);
    require_starts_are_cut_short(strict);
    for (Json member = json_first(root); json_is_object(root) && member.node; member = json_next(member)) {
        const Text source = json_source_of(root, json_key(member));
        require(json_ok(json_parse(arena, source, 1, NULL, &error)), "a member's source is a whole value", source);
    }
}
