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
