/* What one character of any script is, for code that splits text into words. */
#pragma once

#include "judge/support/buffer.h"

typedef enum {
    CHARACTER_LETTER, /* with the accents that follow one */
    CHARACTER_DIGIT,  /* 0 to 9 only */
    CHARACTER_SPACE,
    CHARACTER_CURRENCY,
    CHARACTER_SYMBOL, /* punctuation too */
    CHARACTER_STRAY,  /* a control character, one that takes no room, or a byte that is not UTF-8 */
} CharacterKind;

typedef struct {
    CharacterKind kind;
    size_t length;  /* in bytes, at least 1 */
    uint32_t lower; /* the code point in lower case, or the byte that is not UTF-8 */
} Character;

/* The first character of `text`, which is not empty. */
Character character_first(Text text);
/* In UTF-8. False for a number that is no character, such as a surrogate. */
bool character_put(Buffer *out, int32_t code);
