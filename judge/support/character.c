/* Unicode's categories, reduced to the few that splitting text needs. */
#include "judge/support/character.h"

#include <utf8proc.h>

static CharacterKind kind_of(utf8proc_int32_t point) {
    if (point >= '0' && point <= '9')
        return CHARACTER_DIGIT;
    if (point == '\t' || point == '\n' || point == '\r')
        return CHARACTER_SPACE;
    const utf8proc_category_t category = utf8proc_category(point);
    if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME)
        return CHARACTER_LETTER;
    if (category == UTF8PROC_CATEGORY_ZS)
        return CHARACTER_SPACE;
    if (category == UTF8PROC_CATEGORY_SC)
        return CHARACTER_CURRENCY;
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ? CHARACTER_STRAY
                                                                                : CHARACTER_SYMBOL;
}

Character character_first(Text text) {
    utf8proc_int32_t point;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)text.data, (utf8proc_ssize_t)text.length, &point);
    if (length <= 0)
        return (Character){CHARACTER_STRAY, 1, (uint8_t)text.data[0]};
    return (Character){kind_of(point), (size_t)length, (uint32_t)utf8proc_tolower(point)};
}

bool character_put(Buffer *out, int32_t code) {
    uint8_t bytes[4];
    buffer_append(out, (Text){(const char *)bytes, (size_t)utf8proc_encode_char(code, bytes)});
    return utf8proc_codepoint_valid(code);
}
