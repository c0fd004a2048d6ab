/* Searching a source or a message without parsing it. */
#include "judge/language/interface/scan.h"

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
