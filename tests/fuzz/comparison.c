/* An answer and an output, with "|" between them, as tokens and as JSON. */
#include "judge/compare/compare.h"
#include "tests/fuzz/fuzz.h"

static bool match(Arena *arena, CompareMode mode, double absolute, Text expected, Text actual) {
    const Comparison comparison = {.mode = mode, .tolerant = true, .absolute = absolute};
    const char *difference = compare_outputs(arena, comparison, expected, actual);
    require_printable(text_of(difference ? difference : ""));
    return !difference;
}

void fuzz_comparison(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    const char *bar = bytes.length ? memchr(bytes.data, '|', bytes.length) : NULL;
    if (!bar)
        return;
    const Text one = {bytes.data, (size_t)(bar - bytes.data)}, other = text_from(bytes, one.length + 1);
    for (CompareMode mode = COMPARE_TOKENS; mode <= COMPARE_JSON; mode++) {
        const bool near = match(arena, mode, 0.25, one, other);
        require(near || !match(arena, mode, 0, one, other), "what is equal is near", bytes);
        require(near == match(arena, mode, 0.25, other, one), "an absolute tolerance holds both ways", bytes);
    }
}
