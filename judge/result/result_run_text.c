/* A failed run's input and output, as a student is shown them. The cause is often a byte that a screen does not
 * show, or lies at the very end, so neither may be tidied or cut away. */
#include "judge/result/result.h"
#include "judge/support/character.h"
#include "judge/support/text.h"

enum { OUTPUT_END_BYTES = 400, OUTPUT_END_LINES = 10 };

const char *result_input(Arena *arena, Text input) {
    if (!input.data || input.length > RESULT_INPUT_BYTES || text_valid_length(input) < input.length)
        return result_shown_input(arena, input, RESULT_INPUT_BYTES);
    return arena_copy(arena, input.data, input.length);
}

const char *result_shown_input(Arena *arena, Text input, size_t bytes) {
    return input.data ? text_shown(arena, input, SHOW_INPUT, bytes) : NULL;
}

static bool is_shown_as_it_is(Arena *arena, Text text) {
    return text_equal(text_of(text_shown(arena, text, SHOW_INPUT, SIZE_MAX)), text);
}

/* A copy from a screen ends with one line break, and has lost tabs and the blanks at its start and at the ends of
 * lines. */
static bool can_be_copied(Arena *arena, Text input) {
    const bool has_plain_ends = text_ends_with(input, "\n") && !text_ends_with(input, "\n\n") &&
                                !text_starts_with(input, "\n") && !text_starts_with(input, " ");
    return has_plain_ends && !memchr(input.data, '\t', input.length) &&
           !memmem(input.data, input.length, " \n", 2) && is_shown_as_it_is(arena, input);
}

/* With only the escapes that every shell's printf has. */
static void put_for_printf(Buffer *out, Text character, bool is_first, Arena *arena) {
    static const char special[] = "\n\r\t\\%";
    static const char *const spellings[] = {"\\n", "\\r", "\\t", "\\\\", "%%"};
    const char byte = character.data[0];
    const char *found = byte ? strchr(special, byte) : NULL;
    if (found) {
        buffer_put(out, spellings[found - special]);
    } else if (byte != '\'' && !(is_first && byte == '-') && is_shown_as_it_is(arena, character)) {
        buffer_append(out, character);
    } else {
        for (size_t i = 0; i < character.length; i++)
            buffer_printf(out, "\\%03o", (uint8_t)character.data[i]);
    }
}

const char *result_cut_input_note(Arena *arena, size_t length) {
    return arena_printf(arena, "That is only the start of the input, which has %zu bytes.", length);
}

const char *result_input_note(Arena *arena, Text input, size_t bytes) {
    if (input.length > bytes)
        return result_cut_input_note(arena, input.length);
    Arena scratch = {0};
    Buffer note = {0};
    if (input.length && !can_be_copied(&scratch, input)) {
        buffer_put(&note, "Byte for byte: printf '");
        for (Text rest = input; rest.length;) {
            const Text character = {rest.data, character_first(rest).length};
            put_for_printf(&note, character, rest.data == input.data, &scratch);
            rest = text_from(rest, character.length);
        }
        buffer_put_char(&note, '\'');
    }
    arena_release(&scratch);
    return note.length ? buffer_finish(&note, arena) : NULL;
}

static Text first_lines(Text text) {
    Text rest = text_prefix(text, OUTPUT_END_BYTES), line;
    for (size_t i = 0; i < OUTPUT_END_LINES; i++)
        text_next_line(&rest, &line);
    return (Text){text.data, (size_t)(rest.data - text.data)};
}

static Text last_lines(Text text) {
    text = text_suffix(text, OUTPUT_END_BYTES);
    size_t start = text.length ? text.length - 1 : 0, lines = 0;
    while (start && (text.data[start - 1] != '\n' || ++lines < OUTPUT_END_LINES))
        start--;
    return text_from(text, start);
}

const char *result_output(Arena *arena, Text output) {
    if (!output.data || !text_trim(output).length)
        return NULL;
    const Text start = first_lines(output), end = last_lines(text_from(output, start.length));
    if (start.length + end.length == output.length)
        return result_text(arena, output);
    return arena_printf(arena, "%s%s…\n%s", result_text(arena, start), text_ends_with(start, "\n") ? "" : "\n",
                        result_text(arena, end));
}
