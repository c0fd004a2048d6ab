/* The shrinker may replay a generator with any numbers at all. A digit picks the variant; then a byte is a choice,
 * and 255 makes the next four bytes one. */
#include "tests/fuzz/fuzz.h"

static ChoiceList read_choices(Text bytes, Arena *arena) {
    ChoiceList list = {0};
    for (size_t at = 0; at < bytes.length;) {
        uint32_t choice = (uint8_t)bytes.data[at++];
        if (choice == UINT8_MAX && bytes.length - at >= sizeof choice) {
            memcpy(&choice, bytes.data + at, sizeof choice);
            at += sizeof choice;
        }
        LIST_PUSH(arena, &list, choice);
    }
    return list;
}

void fuzz_generator(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    const Variant *variant = take_variant(&bytes);
    const ChoiceList given = read_choices(bytes, arena);
    Choices first = {.arena = arena, .replayed = &given};
    const Text json = case_generate(variant, &first);
    Choices again = {.arena = arena, .random = {1}, .replayed = &first.made};
    require_same("the recorded choices alone decide the case", json, case_generate(variant, &again));
    require_facts_read_back(variant, json, arena);
}
