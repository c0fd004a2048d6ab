/* Example inputs, with a form feed between each and the next. The first is edited, and others are derived. */
#include "judge/exercise/inputs/derive.h"
#include "judge/exercise/inputs/edits.h"
#include "judge/support/json.h"
#include "judge/support/text.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_EXAMPLES = 4, MOST_EDITS = 60, DERIVED = 3 };

static void try_edits(const Shape *shape, InputEdits edits, bool is_utf8, Arena *arena) {
    const size_t stride = edits.count / MOST_EDITS + 1;
    for (size_t i = 0; i < edits.count; i += stride) {
        const InputEdit *edit = &edits.items[i];
        const Text edited = edit_apply(shape, edit, arena);
        if (is_utf8)
            require(text_valid_length(edited) == edited.length, "UTF-8 is edited into UTF-8", edited);
        if (shape->is_json && edit->kind == EDIT_DELETE &&
            shape->lists.items[edit->list].kind != LIST_OF_CHARACTERS)
            require(json_ok(json_parse(arena, edited, 1, NULL, &(Error){0})), "JSON is edited into JSON", edited);
    }
}

static bool accepts_half(InputFilter *filter, Text input) {
    (void)filter;
    return input.length % 2;
}

void fuzz_shape(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    const bool is_utf8 = text_valid_length(bytes) == bytes.length;
    Text inputs[MOST_EXAMPLES];
    size_t count = 0;
    for (const char *end; count + 1 < MOST_EXAMPLES && (end = memchr(bytes.data, '\f', bytes.length)); count++) {
        inputs[count] = (Text){bytes.data, (size_t)(end - bytes.data)};
        bytes = text_from(bytes, inputs[count].length + 1);
    }
    inputs[count++] = bytes;
    const Examples examples = examples_learn(arena, inputs, count);
    const Shape shape = shape_read(arena, &examples, inputs[0]);
    try_edits(&shape, edits_to_simpler(&shape), is_utf8, arena);
    try_edits(&shape, edits_to_neighbours(&shape), is_utf8, arena);
    for (uint64_t index = 0; index < DERIVED; index++) {
        const Text derived = derive_input(&examples, index ? &(InputFilter){accepts_half} : NULL, 1, index, arena);
        if (derived.data && is_utf8)
            require(text_valid_length(derived) == derived.length, "UTF-8 is derived from UTF-8", derived);
    }
}
