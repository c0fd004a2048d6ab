/* Recognises a hidden case's input by a hash that ignores its spacing. White space counts only where it parts two
 * words, so "1, 2\r\n" and "1,2" are one input, but "1 2" and "12" are two. A false match only hides too much. */
#include "judge/exercise/hidden_inputs.h"

#include "judge/support/hash.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <sys/param.h>

/* A longer input is known by its start, which is far more than a report shows of it. */
enum { KEY_BYTES = CASE_START_BYTES / 4 };

static bool is_of_word(char byte) {
    return isalnum((uint8_t)byte) || (uint8_t)byte >= 0x80;
}

/* At most KEY_BYTES of it. */
static Text squeezed(Arena *arena, Text input) {
    input = text_without_bom(input);
    char *bytes = arena_take(arena, MIN(input.length, (size_t)KEY_BYTES) + 1);
    size_t length = 0;
    for (Text word; length < KEY_BYTES && text_next_word(&input, &word);) {
        if (length && is_of_word(bytes[length - 1]) && is_of_word(word.data[0]))
            bytes[length++] = ' ';
        const size_t taken = MIN(word.length, KEY_BYTES - length);
        memcpy(bytes + length, word.data, taken);
        length += taken;
    }
    return (Text){bytes, length};
}

static uint64_t hash_with(uint64_t hash, uint64_t part) {
    return hash_words(hash, (Text){(const char *)&part, sizeof part});
}

/* The members of an object are added up, so that their order does not count. */
static uint64_t json_key_of(Json value) {
    uint64_t hash = HASH_START;
    if (json_is_object(value)) {
        JSON_EACH (member, value)
            hash += hash_with(hash_field(HASH_START, text_of(json_key(member))), json_key_of(member));
        return hash_byte(hash, '}');
    }
    if (json_is_array(value)) {
        JSON_EACH (item, value)
            hash = hash_with(hash, json_key_of(item));
        return hash_byte(hash, ']');
    }
    if (json_is_string(value))
        return hash_field(hash, text_of(json_string(value)));
    if (json_is_number(value))
        return hash_field(hash, text_of(arena_printf(json_arena(value), "%.17g", json_real(value))));
    return json_given(value) ? hash_byte(hash, json_bool_or(value, false) ? 't' : 'f') : hash;
}

static uint64_t key_of(Arena *arena, Text input) {
    const Text text = squeezed(arena, input);
    if (text_starts_with(text, "{") || text_starts_with(text, "[")) {
        Error not_json;
        const Json root = json_parse(arena, text, 1, NULL, &not_json);
        if (json_ok(root))
            return json_key_of(root);
    }
    return hash_field(HASH_START, text);
}

typedef LIST_OF(uint64_t) InputKeys;

/* Of the input as it is written, and as the template feeds it; or of its parts. */
static InputKeys keys_of(const HiddenInputs *inputs, Text source, Arena *arena) {
    Texts forms = inputs->parts ? inputs->parts(source, arena) : (Texts){0};
    Text fed;
    if (!forms.count)
        LIST_PUSH(arena, &forms, source);
    if (inputs->template && template_apply(inputs->template, source, arena, &fed, &(Error){0}))
        LIST_PUSH(arena, &forms, fed);
    InputKeys keys = {0};
    EACH_LISTED (Text, form, forms)
        LIST_PUSH(arena, &keys, key_of(arena, *form));
    return keys;
}

bool hidden_inputs_add(HiddenInputs *inputs, const CaseFile *input, bool is_hidden, Arena *arena, Error *error) {
    Arena scratch = {0};
    Text source = input->text;
    const bool needs_whole = input->large && (inputs->template || squeezed(&scratch, source).length < KEY_BYTES);
    const bool ok = !needs_whole || case_file_whole(input, &scratch, &source, error);
    const InputKeys keys = ok ? keys_of(inputs, source, &scratch) : (InputKeys){0};
    for (size_t i = 0; i < keys.count; i++)
        LIST_PUSH(arena, &inputs->known, (KnownInput){keys.items[i], is_hidden});
    inputs->hides_any |= is_hidden;
    arena_release(&scratch);
    return ok;
}

static bool is_known(const HiddenInputs *inputs, uint64_t key, bool as_hidden) {
    for (size_t i = 0; i < inputs->known.count; i++)
        if (inputs->known.items[i].key == key && inputs->known.items[i].is_hidden == as_hidden)
            return true;
    return false;
}

bool hidden_inputs_include(const HiddenInputs *inputs, Text source) {
    Arena scratch = {0};
    const InputKeys keys = inputs->hides_any ? keys_of(inputs, source, &scratch) : (InputKeys){0};
    bool is_hidden = false;
    for (size_t i = 0; i < keys.count && !is_hidden; i++)
        is_hidden = is_known(inputs, keys.items[i], true) && !is_known(inputs, keys.items[i], false);
    arena_release(&scratch);
    return is_hidden;
}
