/* A program's output, as the answer readers see it. A digit picks the variant, and another one the case. */
#include "tests/fuzz/fuzz.h"

void fuzz_answer(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    const Variant *variant = take_variant(&bytes);
    if (!bytes.length)
        return;
    Choices choices = case_fresh_choices(1, (uint8_t)(bytes.data[0] - '0') % 4, arena);
    Error error;
    const Input *input = case_parse(variant, case_generate(variant, &choices), arena, &error);
    const char *conflict;
    const Facts known = case_facts(variant, input, 0, arena);
    const Facts read = case_read_facts(variant, input, text_from(bytes, 1), arena, &conflict);
    const char *difference = facts_difference(arena, &known, &read);
    require(facts_agree(&known, &read) == !difference, "facts differ only if a difference is named", bytes);
    require_printable(text_of(conflict ? conflict : ""));
    require_printable(text_of(read.doubt ? read.doubt : ""));
    require_printable(text_of(difference ? difference : ""));
}
