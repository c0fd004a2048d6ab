/* Finding a source's code page from what the program must print.
 *
 * Nothing in a file names its code page: the bytes C4 E0 are "Äà" in Windows-1252 and "Да" in Windows-1251. But the
 * difference matters only in what the program prints, and a right program prints the words of the answers. So the
 * page is the one under which most of the source's words are found in an answer. */
#include "judge/support/formats/encoding.h"

#include "judge/support/grammar.h"
#include "judge/support/text.h"

#include <iconv.h>

enum { MAX_WORDS = 2000, ANSWER_BYTES = 4096 };

/* Windows' pages. The first wins a tie. */
static const char *const pages[] = {"CP1252", "CP1250", "CP1251", "CP1253", "CP1254", "CP1255", "CP1256",
                                    "CP1257", "CP874",  "CP932",  "CP936",  "CP949",  "CP950"};

/* With the ASCII letters around it, since one accented letter could be found by chance. */
static Pattern foreign_word = {
    .source = "(?<![A-Za-z\\\\])(?:\\\\[a-z])?+\\K[A-Za-z]*+[\\x80-\\xff][A-Za-z\\x80-\\xff]*+"};

/* Appends it as UTF-8. False if the system lacks the charset, or the bytes are not in it. */
static bool convert(Buffer *out, Text text, const char *charset) {
    iconv_t converter = iconv_open("UTF-8", charset);
    if ((intptr_t)converter == -1)
        return false;
    size_t room = 3 * text.length;
    buffer_reserve(out, room);
    char *from = (char *)text.data, *into = out->data + out->length;
    const bool converted = iconv(converter, &from, &text.length, &into, &room) != (size_t)-1;
    iconv_close(converter);
    buffer_truncate(out, (size_t)(into - out->data));
    return converted;
}

static bool put_with_strays_converted(Buffer *out, Text text, const char *charset) {
    for (size_t valid; (valid = text_valid_length(text)) < text.length; text = text_from(text, valid + 1)) {
        buffer_append(out, (Text){text.data, valid});
        const Text stray = {text.data + valid, 1};
        /* With a NUL it is no text at all. Windows-1252 leaves out five bytes that other code pages use, and one of
         * those in a comment must not cost the whole file. */
        if (!stray.data[0] || !(convert(out, stray, charset) || convert(out, stray, "ISO-8859-1")))
            return false;
    }
    buffer_append(out, text);
    return true;
}

Text encoding_to_utf8(Arena *arena, Text text, const char *charset) {
    Buffer out = {0};
    const bool is_utf16 = text_starts_with(text, "\xff\xfe") || text_starts_with(text, "\xfe\xff");
    const bool converted =
        is_utf16 ? convert(&out, text, "UTF-16") : put_with_strays_converted(&out, text_without_bom(text), charset);
    const Text mended = buffer_finish_text(&out, arena);
    return converted ? mended : text;
}

static size_t words_found(Text source, const Text *answers, size_t count) {
    size_t found = 0;
    Match match;
    for (size_t at = 0, seen = 0; seen < MAX_WORDS && pattern_find(&foreign_word, source, at, &match); seen++) {
        const Text word = match.groups[0];
        for (size_t i = 0; i < count; i++)
            found += answers[i].length &&
                     memmem(answers[i].data, text_prefix(answers[i], ANSWER_BYTES).length, word.data, word.length);
        at = match_end(&match, source);
    }
    return found;
}

Text encoding_by_answers(Arena *arena, Text source, const Text *answers, size_t count) {
    Text best = {0};
    size_t most = 0;
    /* With a NUL it is UTF-16, or no text. */
    const bool is_in_a_page = text_valid_length(source) < source.length && !memchr(source.data, 0, source.length);
    for (size_t i = 0; is_in_a_page && i < COUNT_OF(pages); i++) {
        Buffer read = {0};
        const size_t found = convert(&read, source, pages[i]) ? words_found(buffer_text(&read), answers, count) : 0;
        if (found > most) {
            best = i ? text_copy(arena, buffer_text(&read)) : (Text){0};
            most = found;
        }
        buffer_release(&read);
    }
    return best;
}
