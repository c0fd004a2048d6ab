/* Searching a source or a message without parsing it. */
#include "judge/language/interface/scan.h"

#include "judge/support/text.h"

#include <ctype.h>

bool scan_is_name_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

const char *scan_find_word(Text code, size_t offset, Text word) {
    const char *end = code.data + code.length;
    for (const char *at = code.data + offset; (at = memmem(at, (size_t)(end - at), word.data, word.length)); at++)
        if ((at == code.data || !scan_is_name_byte(at[-1])) &&
            (at + word.length == end || !scan_is_name_byte(at[word.length])))
            return at;
    return NULL;
}

bool scan_has_name(Pattern *pattern, Text subject, Text name) {
    EACH_MATCH (match, pattern, subject)
        if (text_equal(match_group(&match, "name"), name))
            return true;
    return false;
}

#define NAME "(?<name>[A-Za-z_$\\x80-\\xff][\\w$\\x80-\\xff]{0,200}+)"

void scan_definitions(Text code, Arena *arena, Strings *names) {
    static Pattern definition = {.source = "(?<![\\w$\\x80-\\xff])(?|(?:def|function\\*?+)\\s++" NAME
                                           "|(?:class|struct|record)\\s++" NAME "(?=\\s*+[^\\s;*&,)])|"
                                           "(?:const|let|var)\\s++" NAME
                                           "(?=\\s*+=\\s*+(?:function|async|\\(|\\w++\\s*+=>))|"
                                           "(?!(?:if|for|while|switch|catch)\\b)" NAME
                                           "(?=\\s*+\\((?:[^(){};]{1,2000}+|\\([^()]{0,400}+\\)){0,40}+\\)"
                                           "[\\w\\s,.<>:&*-]{0,200}+\\{))"};
    EACH_MATCH (match, &definition, code)
        LIST_PUSH(arena, names, text_copy(arena, match_group(&match, "name")).data);
}

/* The length of the comment or literal that starts `rest`, or 0. The compiled languages agree closely enough. */
static size_t inert_length(Text rest) {
    static const char *const pairs[][2] = {{"//", "\n"}, {"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"`", "`"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (!text_starts_with(rest, pairs[i][0]))
            continue;
        const Text inside = text_from(rest, strlen(pairs[i][0]));
        const char *end = memmem(inside.data, inside.length, pairs[i][1], strlen(pairs[i][1]));
        return end ? (size_t)(end - rest.data) + strlen(pairs[i][1]) : rest.length;
    }
    if (rest.data[0] != '"' && rest.data[0] != '\'')
        return 0;
    size_t last = 1;
    while (last < rest.length && rest.data[last] != rest.data[0] && rest.data[last] != '\n')
        last += rest.data[last] == '\\' ? 2 : 1;
    return last < rest.length ? last + 1 : rest.length;
}

/* As in 1'000, but not in u8'0'. */
static bool is_digit_separator(Text text, size_t at) {
    return at && at + 2 < text.length && text.data[at] == '\'' && isdigit((unsigned char)text.data[at - 1]) &&
           isdigit((unsigned char)text.data[at + 1]) && text.data[at + 2] != '\'';
}

Text scan_code(Arena *arena, Text text) {
    char *code = arena_copy(arena, text.data, text.length);
    for (size_t at = 0; at < text.length;) {
        const bool may_open = strchr("/\"'`", text.data[at]) && !is_digit_separator(text, at);
        const size_t inert = may_open ? inert_length(text_from(text, at)) : 0;
        memset(code + at, ' ', inert - (inert && text.data[at + inert - 1] == '\n'));
        at += inert ? inert : 1;
    }
    return (Text){code, text.length};
}
