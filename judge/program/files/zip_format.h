/* Where things are in a zip. The offsets are those of PKWARE's APPNOTE, section 4.3. */
#pragma once

#include "judge/support/buffer.h"

#define HEADER_SIGNATURE "PK\3\4"
#define ENTRY_SIGNATURE "PK\1\2"
#define END_SIGNATURE "PK\5\6"

enum { END_BYTES = 22, END_DIRECTORY_BYTES = 12, END_DIRECTORY_OFFSET = 16, LONGEST_COMMENT = 0xffff };
enum {
    ENTRY_BYTES = 46,
    ENTRY_VERSION = 4,
    ENTRY_HOST = 5,
    ENTRY_FLAGS = 8,
    ENTRY_METHOD = 10,
    ENTRY_CHECKSUM = 16,
    ENTRY_PACKED_BYTES = 20,
    ENTRY_UNPACKED_BYTES = 24,
    ENTRY_NAME_LENGTH = 28,
    ENTRY_EXTRA_LENGTH = 30,
    ENTRY_COMMENT_LENGTH = 32,
    ENTRY_MODE = 40,
    ENTRY_HEADER_OFFSET = 42
};
enum { HEADER_BYTES = 30, HEADER_NAME_LENGTH = 26, HEADER_EXTRA_LENGTH = 28 };
enum { HOST_DOS = 0, HOST_UNIX = 3, HOST_OS2 = 6, HOST_NTFS = 11, PLAIN_VERSION = 20 };
enum { FLAG_ENCRYPTED = 1, FLAG_UTF8 = 1 << 11 };

static inline size_t two_bytes(const uint8_t *at) {
    return at[0] | (size_t)at[1] << 8;
}

static inline size_t four_bytes(const uint8_t *at) {
    return two_bytes(at) | two_bytes(at + 2) << 16;
}

static inline size_t entry_length(const uint8_t *entry) {
    return ENTRY_BYTES + two_bytes(entry + ENTRY_NAME_LENGTH) + two_bytes(entry + ENTRY_EXTRA_LENGTH) +
           two_bytes(entry + ENTRY_COMMENT_LENGTH);
}
