/* Nothing is compressed here: bytes are either copied as they were packed, or stored as they are. So `judge report`
 * can write a zip without starting a program. */
#include "judge/program/files/zip_format.h"
#include "judge/program/files/zip_members.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <fcntl.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

/* 1 January 1980, the first day that a zip can state. */
enum { FIRST_DAY = 1 << 5 | 1, FLAGS_OF_METHOD = 6 };

static void put_number(Buffer *out, uint64_t number, size_t bytes) {
    for (size_t i = 0; i < bytes; i++)
        buffer_put_char(out, (char)(number >> 8 * i));
}

/* What a member's header and its entry in the table have in common. */
static void put_description(Buffer *out, const ZipMember *member) {
    put_number(out, PLAIN_VERSION, 2);
    put_number(out, member->flags, 2);
    put_number(out, member->method, 2);
    put_number(out, 0, 2); /* the time */
    put_number(out, FIRST_DAY, 2);
    put_number(out, member->checksum, 4);
    put_number(out, member->packed, 4);
    put_number(out, member->bytes, 4);
    put_number(out, strlen(member->name), 2);
    put_number(out, 0, 2); /* no extra fields */
}

static unsigned mode_of(const ZipMember *member) {
    if (member->is_link)
        return S_IFLNK | 0777;
    return text_ends_with(text_of(member->name), "/") ? S_IFDIR | 0755 : S_IFREG | 0644;
}

static void put_member(NewZip *zip, const ZipMember *member) {
    buffer_put(&zip->bytes, HEADER_SIGNATURE);
    put_description(&zip->bytes, member);
    buffer_put(&zip->bytes, member->name);

    buffer_put(&zip->table, ENTRY_SIGNATURE);
    put_number(&zip->table, HOST_UNIX << 8 | PLAIN_VERSION, 2);
    put_description(&zip->table, member);
    put_number(&zip->table, 0, 8); /* no comment, the first disk, and no attributes but the mode */
    put_number(&zip->table, mode_of(member), 2);
    put_number(&zip->table, member->offset, 4);
    buffer_put(&zip->table, member->name);
    zip->count++;
}

static void put_table(NewZip *zip, uint64_t offset) {
    buffer_append(&zip->bytes, buffer_text(&zip->table));
    buffer_put(&zip->bytes, END_SIGNATURE);
    put_number(&zip->bytes, 0, 4);          /* the first disk */
    put_number(&zip->bytes, zip->count, 2); /* on this disk */
    put_number(&zip->bytes, zip->count, 2);
    put_number(&zip->bytes, zip->table.length, 4);
    put_number(&zip->bytes, offset, 4);
    put_number(&zip->bytes, 0, 2); /* no comment */
    buffer_release(&zip->table);
}

uint32_t zip_checksum(Text text) {
    const uint32_t polynomial = 0xedb88320;
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < text.length; i++) {
        sum ^= (uint8_t)text.data[i];
        for (int bit = 0; bit < 8; bit++)
            sum = sum & 1 ? sum >> 1 ^ polynomial : sum >> 1;
    }
    return ~sum;
}

void new_zip_add(NewZip *zip, const char *name, Text contents) {
    put_member(zip, &(ZipMember){name, zip->bytes.length, contents.length, contents.length, zip_checksum(contents),
                                 .flags = FLAG_UTF8});
    buffer_append(&zip->bytes, contents);
}

Text new_zip_finish(NewZip *zip, Arena *arena) {
    put_table(zip, zip->bytes.length);
    const size_t length = zip->bytes.length;
    return (Text){buffer_finish(&zip->bytes, arena), length};
}

static bool flush(NewZip *zip, int into, Error *error) {
    const bool written = file_write_all(into, buffer_text(&zip->bytes));
    buffer_truncate(&zip->bytes, 0);
    return written || fail_errno(error, STATUS_BROKEN, "cannot write to the scratch folder");
}

static bool copy_packed_bytes(int zip, const ZipMember *member, int into, Error *error) {
    uint8_t header[HEADER_BYTES];
    if (member->offset > INT64_MAX / 2 ||
        pread(zip, header, sizeof header, (off_t)member->offset) != sizeof header ||
        memcmp(header, HEADER_SIGNATURE, 4) != 0)
        return fail(error, STATUS_BROKEN, "the zip is damaged there");
    off_t from = (off_t)(member->offset + HEADER_BYTES + two_bytes(header + HEADER_NAME_LENGTH) +
                         two_bytes(header + HEADER_EXTRA_LENGTH));
    for (size_t left = member->packed; left;) {
        const ssize_t moved = sendfile(into, zip, &from, left);
        if (moved < 0)
            return fail_errno(error, STATUS_BROKEN, "cannot write to the scratch folder");
        if (moved == 0)
            return fail(error, STATUS_BROKEN, "the zip ends there");
        left -= (size_t)moved;
    }
    return true;
}

bool zip_members_copy(int zip, const ZipMembers *members, const char *path, Error *error) {
    const int into = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (into < 0)
        return fail_errno(error, STATUS_BROKEN, "cannot write to the scratch folder");
    NewZip copy = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < members->count; i++) {
        ZipMember moved = members->items[i];
        moved.offset = (uint64_t)lseek(into, 0, SEEK_CUR);
        moved.flags &= FLAGS_OF_METHOD;
        put_member(&copy, &moved);
        ok = flush(&copy, into, error) && copy_packed_bytes(zip, &members->items[i], into, error);
    }
    put_table(&copy, (uint64_t)lseek(into, 0, SEEK_CUR));
    ok = ok && flush(&copy, into, error);
    buffer_release(&copy.bytes);
    close(into);
    return ok;
}
