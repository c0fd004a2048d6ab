/* It works in place, on a copy of the archive. */
#include "judge/program/files/zip.h"

#include "judge/program/files/zip_format.h"

static bool has_room(Zip zip, size_t offset, size_t bytes) {
    return offset <= zip.length && bytes <= zip.length - offset;
}

/* NULL unless a whole record of that kind is there. */
static uint8_t *record_at(Zip zip, size_t offset, const char signature[static 4], size_t bytes) {
    return has_room(zip, offset, bytes) && memcmp(zip.bytes + offset, signature, 4) == 0 ? zip.bytes + offset
                                                                                         : NULL;
}

static size_t directory_offset(Zip zip) {
    for (size_t back = END_BYTES; back <= zip.length && back <= END_BYTES + LONGEST_COMMENT; back++) {
        const uint8_t *end = record_at(zip, zip.length - back, END_SIGNATURE, END_BYTES);
        if (end)
            return four_bytes(end + END_DIRECTORY_OFFSET);
    }
    return zip.length;
}

static void turn_slashes(Zip zip, size_t offset, size_t length) {
    for (size_t i = 0; has_room(zip, offset, length) && i < length; i++)
        if (zip.bytes[offset + i] == '\\')
            zip.bytes[offset + i] = '/';
}

static void mend_entry(Zip zip, size_t offset) {
    uint8_t *entry = zip.bytes + offset;
    /* Of the hosts with DOS's attributes, this is the one whose names unzip leaves alone. */
    if (entry[ENTRY_HOST] == HOST_DOS || entry[ENTRY_HOST] == HOST_OS2 || entry[ENTRY_HOST] == HOST_NTFS) {
        entry[ENTRY_HOST] = HOST_NTFS;
        entry[ENTRY_VERSION] = PLAIN_VERSION;
    }
    const size_t name_length = two_bytes(entry + ENTRY_NAME_LENGTH);
    if (!memchr(entry + ENTRY_BYTES, '\\', name_length))
        return;
    const size_t header_offset = four_bytes(entry + ENTRY_HEADER_OFFSET);
    const uint8_t *header = record_at(zip, header_offset, HEADER_SIGNATURE, HEADER_BYTES);
    turn_slashes(zip, offset + ENTRY_BYTES, name_length);
    if (header && two_bytes(header + HEADER_NAME_LENGTH) == name_length)
        turn_slashes(zip, header_offset + HEADER_BYTES, name_length);
}

Text zip_prepare(Zip zip) {
    size_t offset = directory_offset(zip);
    for (const uint8_t *entry; (entry = record_at(zip, offset, ENTRY_SIGNATURE, ENTRY_BYTES));) {
        const size_t name_length = two_bytes(entry + ENTRY_NAME_LENGTH);
        if (!has_room(zip, offset + ENTRY_BYTES, name_length))
            break;
        mend_entry(zip, offset);
        if (entry[ENTRY_FLAGS] & FLAG_ENCRYPTED)
            return (Text){(const char *)entry + ENTRY_BYTES, name_length};
        offset += entry_length(entry);
    }
    return (Text){0};
}
