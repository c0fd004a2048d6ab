/* A table of Names, whose keys are the texts as they are. */
#include "judge/support/distinct.h"

size_t distinct_place(Distinct *distinct, Arena *arena, Text text) {
    const size_t known = names_find(&distinct->places, text);
    if (known != NO_NAME)
        return known;
    const Text copy = text_copy(arena, text);
    names_add_folded(&distinct->places, arena, copy.data, copy, distinct->texts.count);
    LIST_PUSH(arena, &distinct->texts, copy);
    return distinct->texts.count - 1;
}
