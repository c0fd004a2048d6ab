/* unzip's own listing garbles names, and it can pick members only by patterns over them. A download past 4 GiB or
 * 65,535 files has its figures in the "zip64" records of APPNOTE 4.3.14 and 4.5.3. */
#include "judge/program/files/zip_format.h"
#include "judge/program/files/zip_members.h"

#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOCATOR_BYTES = 20, LOCATOR_END_OFFSET = 8 };
enum { LONG_END_BYTES = 56, LONG_END_DIRECTORY_BYTES = 40, LONG_END_DIRECTORY_OFFSET = 48 };
enum { FIELD_HEADER_BYTES = 4, FIELD_OF_LONG_FIGURES = 1, MAX_DIRECTORY_BYTES = 256 << 20 };

typedef struct {
    uint64_t offset, bytes;
} Span;

static uint64_t eight_bytes(const uint8_t *at) {
    return four_bytes(at) | (uint64_t)four_bytes(at + 4) << 32;
}

static bool read_span(int zip, Span span, uint8_t *into) {
    return span.offset <= INT64_MAX && pread(zip, into, span.bytes, (off_t)span.offset) == (ssize_t)span.bytes;
}

static bool find_long_directory(int zip, const uint8_t *locator, Span *directory) {
    uint8_t end[LONG_END_BYTES];
    if (!read_span(zip, (Span){eight_bytes(locator + LOCATOR_END_OFFSET), sizeof end}, end))
        return false;
    *directory = (Span){eight_bytes(end + LONG_END_DIRECTORY_OFFSET), eight_bytes(end + LONG_END_DIRECTORY_BYTES)};
    return memcmp(end, "PK\6\6", 4) == 0;
}

/* The end of a student's own zip may be the last one in a download that was cut short. Its directory is then not
 * where it says, which the caller finds. */
static bool find_directory(int zip, Span *directory) {
    uint8_t tail[LOCATOR_BYTES + END_BYTES + LONGEST_COMMENT];
    struct stat status;
    if (fstat(zip, &status) != 0)
        return false;
    const size_t size = (size_t)status.st_size, length = MIN(size, sizeof tail);
    if (!read_span(zip, (Span){size - length, length}, tail))
        return false;
    for (size_t back = END_BYTES; back <= length; back++) {
        const uint8_t *end = tail + length - back;
        if (memcmp(end, END_SIGNATURE, 4) != 0)
            continue;
        if (back + LOCATOR_BYTES <= length && memcmp(end - LOCATOR_BYTES, "PK\6\7", 4) == 0)
            return find_long_directory(zip, end - LOCATOR_BYTES, directory) && directory->bytes <= size;
        *directory = (Span){four_bytes(end + END_DIRECTORY_OFFSET), four_bytes(end + END_DIRECTORY_BYTES)};
        return directory->bytes <= size;
    }
    return false;
}

/* The field has, in this order, each figure that did not fit its four bytes. */
static void read_long_figures(ZipMember *member, const uint8_t *field, size_t length) {
    uint64_t *const figures[] = {&member->bytes, &member->packed, &member->offset};
    for (size_t i = 0, used = 0; i < COUNT_OF(figures) && used + sizeof(uint64_t) <= length; i++) {
        if (*figures[i] != UINT32_MAX)
            continue;
        *figures[i] = eight_bytes(field + used);
        used += sizeof(uint64_t);
    }
}

static void read_extra_fields(ZipMember *member, const uint8_t *fields, size_t length) {
    for (size_t at = 0; at + FIELD_HEADER_BYTES <= length; at += FIELD_HEADER_BYTES + two_bytes(fields + at + 2))
        if (two_bytes(fields + at) == FIELD_OF_LONG_FIGURES)
            read_long_figures(member, fields + at + FIELD_HEADER_BYTES,
                              MIN(two_bytes(fields + at + 2), length - at - FIELD_HEADER_BYTES));
}

static ZipMember member_of(const uint8_t *entry, Arena *arena) {
    const size_t name_length = two_bytes(entry + ENTRY_NAME_LENGTH);
    char *name = arena_copy(arena, (const char *)entry + ENTRY_BYTES, name_length);
    for (char *slash = name; (slash = strchr(slash, '\\'));)
        *slash = '/';
    ZipMember member = {.name = name,
                        .offset = four_bytes(entry + ENTRY_HEADER_OFFSET),
                        .packed = four_bytes(entry + ENTRY_PACKED_BYTES),
                        .bytes = four_bytes(entry + ENTRY_UNPACKED_BYTES),
                        .checksum = (uint32_t)four_bytes(entry + ENTRY_CHECKSUM),
                        .method = (uint16_t)two_bytes(entry + ENTRY_METHOD),
                        .flags = (uint16_t)two_bytes(entry + ENTRY_FLAGS),
                        .is_link = entry[ENTRY_HOST] == HOST_UNIX && S_ISLNK(two_bytes(entry + ENTRY_MODE))};
    read_extra_fields(&member, entry + ENTRY_BYTES + name_length, two_bytes(entry + ENTRY_EXTRA_LENGTH));
    return member;
}

static bool read_entries(const uint8_t *directory, size_t length, ZipMembers *members, Arena *arena) {
    for (size_t at = 0; at < length; at += entry_length(directory + at)) {
        const uint8_t *entry = directory + at;
        if (length - at < ENTRY_BYTES || memcmp(entry, ENTRY_SIGNATURE, 4) != 0 ||
            entry_length(entry) > length - at)
            return false;
        LIST_PUSH(arena, members, member_of(entry, arena));
    }
    return true;
}

bool zip_members_read(int zip, ZipMembers *members, Arena *arena, Error *error) {
    *members = (ZipMembers){0};
    Span span;
    bool ok = find_directory(zip, &span);
    if (ok && span.bytes > MAX_DIRECTORY_BYTES)
        return fail(error, STATUS_INVALID,
                    "its list of files is longer than %d MiB; unpack it, and give the folder",
                    MAX_DIRECTORY_BYTES >> 20);
    Arena scratch = {0};
    uint8_t *directory = ok ? ARENA_NEW(&scratch, uint8_t, span.bytes + 1) : NULL;
    ok = ok && read_span(zip, span, directory) && read_entries(directory, span.bytes, members, arena);
    arena_release(&scratch);
    if (!ok)
        return fail(error, STATUS_INVALID, "it is cut short, damaged or not a zip; download it again");
    for (size_t i = 0; i < members->count; i++)
        if (members->items[i].flags & FLAG_ENCRYPTED)
            return fail(error, STATUS_INVALID, "it is encrypted; unpack it, and give the folder");
    return true;
}
