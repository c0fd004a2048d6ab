/* The only code that reads an archive. Confinement is its second guard: without it, too, nothing is written outside
 * the working folder, through a link, or past the size that a member states. */
#include "judge/program/files/unpacker.h"

#include "judge/program/files/libarchive.h"
#include "judge/program/files/members.h"
#include "judge/program/files/sift.h"
#include "judge/support/grammar.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <sys/param.h>
#include <unistd.h>

enum { BLOCK_BYTES = 16 << 10, EMPTY_ZIP_BYTES = 22 };

typedef struct archive Archive;
typedef struct archive_entry Header;

typedef struct {
    const char *in_archive, *on_disk;
} WrittenName;

typedef struct {
    const char *path;
    bool is_download;
    Arena arena;
    Archive *reader;
    Header *header;      /* the last that was read */
    size_t headers_read; /* since the reader was opened */
    LIST_OF(WrittenName) written;
    Status status;
} Unpacker;

/* Returns false. */
static bool give_up(Unpacker *unpacker, Status status, const char *reason) {
    fprintf(stderr, "%s\n", reason);
    unpacker->status = MAX(unpacker->status, status);
    return false;
}

/* What libarchive says of a sound archive that it cannot read. */
static Pattern unsupported = {.source = "^Unsupported ZIP compression method" /* such as Deflate64 */
                                        "|^RAR solid archive support"
                                        "|^File CRC error"}; /* version 3.6, of a large file in a RAR 4 */

/* Neither that nor a full disk is the student's fault. */
static bool give_up_reading(Unpacker *unpacker) {
    const int cause = LIBARCHIVE(archive_errno)(unpacker->reader);
    const char *said = LIBARCHIVE(archive_error_string)(unpacker->reader);
    const char *reason = said ? said : "The archive is damaged";
    const bool is_machines = cause == ENOSPC || cause == EDQUOT || cause == EFBIG || cause == EIO;
    const bool is_unsupported = pattern_occurs(&unsupported, text_of(reason));
    return give_up(unpacker, is_machines || is_unsupported ? STATUS_BROKEN : STATUS_INVALID, reason);
}

/* Reading. */

typedef enum { AS_OTHER_THAN_ZIP, AS_ZIP_BY_ITS_TABLE, AS_ZIP_FROM_ITS_START } Way;

static bool open_as(Unpacker *unpacker, Way way) {
    LIBARCHIVE(archive_read_free)(unpacker->reader);
    Archive *reader = unpacker->reader = LIBARCHIVE(archive_read_new)();
    unpacker->headers_read = 0;
    if (way == AS_ZIP_BY_ITS_TABLE) {
        LIBARCHIVE(archive_read_support_format_zip_seekable)(reader);
    } else if (way == AS_ZIP_FROM_ITS_START) {
        LIBARCHIVE(archive_read_support_format_zip_streamable)(reader);
    } else {
        LIBARCHIVE(archive_read_support_filter_gzip)(reader);
        LIBARCHIVE(archive_read_support_filter_bzip2)(reader);
        LIBARCHIVE(archive_read_support_filter_xz)(reader);
        LIBARCHIVE(archive_read_support_filter_zstd)(reader);
        LIBARCHIVE(archive_read_support_format_tar)(reader);
        LIBARCHIVE(archive_read_support_format_7zip)(reader);
        LIBARCHIVE(archive_read_support_format_rar)(reader);
        LIBARCHIVE(archive_read_support_format_rar5)(reader);
    }
    return LIBARCHIVE(archive_read_open_filename)(reader, unpacker->path, BLOCK_BYTES) == ARCHIVE_OK;
}

/* By its contents, since students rename an archive to get it past a course site that takes only one kind. A zip is
 * tried last, because libarchive would take a RAR that ends with a zip for that zip. Only a zip's table, at its
 * end, shows that it is whole; but libarchive does not find the table of an empty one. */
static bool open_archive(Unpacker *unpacker) {
    struct stat status;
    if (stat(unpacker->path, &status) != 0 || faccessat(AT_FDCWD, unpacker->path, R_OK, AT_EACCESS) != 0)
        return give_up(unpacker, STATUS_BROKEN, strerror(errno));
    return open_as(unpacker, AS_OTHER_THAN_ZIP) ||
           open_as(unpacker, status.st_size > EMPTY_ZIP_BYTES ? AS_ZIP_BY_ITS_TABLE : AS_ZIP_FROM_ITS_START) ||
           give_up_reading(unpacker);
}

/* False at the end, and on a fault. A warning, such as for a name in another encoding, is none. */
static bool read_header(Unpacker *unpacker) {
    const int result = LIBARCHIVE(archive_read_next_header)(unpacker->reader, &unpacker->header);
    unpacker->headers_read++;
    if (result == ARCHIVE_OK || result == ARCHIVE_WARN)
        return LIBARCHIVE(archive_entry_pathname)(unpacker->header) || give_up_reading(unpacker);
    return result != ARCHIVE_EOF && give_up_reading(unpacker);
}

static bool is_format(const Unpacker *unpacker, int format) {
    return (LIBARCHIVE(archive_format)(unpacker->reader) & ARCHIVE_FORMAT_BASE_MASK) == format;
}

/* "/a/./b" is "a/b". Only in a tar is a backslash no slash. A ".." is left out of a zip's name, as other programs
 * leave it out; elsewhere it stays, and the member is refused when it is written. */
static const char *plain_path(Unpacker *unpacker, const char *name, bool is_folder) {
    const char *slashes = is_format(unpacker, ARCHIVE_FORMAT_TAR) ? "/" : "/\\";
    Buffer path = {0};
    for (char *rest = arena_string(&unpacker->arena, name), *part; (part = strsep(&rest, slashes));) {
        const bool is_left_out = !*part || strcmp(part, ".") == 0 ||
                                 (strcmp(part, "..") == 0 && is_format(unpacker, ARCHIVE_FORMAT_ZIP));
        if (!is_left_out)
            buffer_printf(&path, "%s%s", part, rest || is_folder ? "/" : "");
    }
    return buffer_finish(&path, &unpacker->arena);
}

static ArchiveMember member_of_header(Unpacker *unpacker) {
    Header *header = unpacker->header;
    const bool is_folder = LIBARCHIVE(archive_entry_filetype)(header) == AE_IFDIR;
    return (ArchiveMember){.name = plain_path(unpacker, LIBARCHIVE(archive_entry_pathname)(header), is_folder),
                           .number = unpacker->headers_read - 1,
                           .bytes = (uint32_t)MIN((uint64_t)LIBARCHIVE(archive_entry_size)(header), UINT32_MAX),
                           .is_encrypted = LIBARCHIVE(archive_entry_is_encrypted)(header)};
}

static void print_member(const ArchiveMember *member) {
    Buffer record = {0};
    members_put(&record, member);
    fwrite(record.data, 1, record.length, stdout);
    buffer_release(&record);
}

/* Listing. */

static const char *first_name(Unpacker *unpacker, Way way) {
    return open_as(unpacker, way) && read_header(unpacker) ? member_of_header(unpacker).name : NULL;
}

/* A download that was cut short may end with the table of a student's own zip, and is then read as that zip. */
static bool has_own_table(Unpacker *unpacker) {
    const char *at_start = first_name(unpacker, AS_ZIP_FROM_ITS_START);
    const char *in_table = at_start ? first_name(unpacker, AS_ZIP_BY_ITS_TABLE) : NULL;
    return !in_table || strcmp(at_start, in_table) == 0 || give_up(unpacker, STATUS_INVALID, "It is cut short");
}

/* To pass a member of a compressed tar is to unpack it, so a submission is listed only until it is too large. */
static void list(Unpacker *unpacker) {
    if ((unpacker->is_download && !has_own_table(unpacker)) || !open_archive(unpacker))
        return;
    SubmissionSize certain = {0};
    while (read_header(unpacker)) {
        arena_reset(&unpacker->arena);
        const ArchiveMember member = member_of_header(unpacker);
        if (!*member.name || LIBARCHIVE(archive_entry_filetype)(unpacker->header) == AE_IFIFO)
            continue;
        print_member(&member);
        Error error;
        if (!unpacker->is_download && !sift_may_drop(member.name) && !sift_add_size(&certain, &member, &error)) {
            give_up(unpacker, STATUS_INVALID, error.message);
            return;
        }
    }
}

/* Unpacking. */

/* A hard link may lead only to a member that has been written. */
static bool redirect_hard_link(Unpacker *unpacker, const char *target) {
    target = plain_path(unpacker, target, false);
    for (size_t i = unpacker->written.count; i-- > 0;) {
        if (strcmp(unpacker->written.items[i].in_archive, target) != 0)
            continue;
        LIBARCHIVE(archive_entry_copy_hardlink)(unpacker->header, unpacker->written.items[i].on_disk);
        LIBARCHIVE(archive_entry_set_size)(unpacker->header, 0);
        return true;
    }
    return give_up(unpacker, STATUS_INVALID, "A hard link leads to no file of the archive");
}

/* Of the archive's header only the kind of file and a link's target are kept: no mode, owner or time. */
static bool rewrite_header(Unpacker *unpacker, const ArchiveMember *wanted) {
    Header *header = unpacker->header;
    const mode_t stated =
        text_ends_with(text_of(wanted->name), "/") ? AE_IFDIR : LIBARCHIVE(archive_entry_filetype)(header);
    if (stated == AE_IFCHR || stated == AE_IFBLK)
        return give_up(unpacker, STATUS_INVALID, "The archive holds a device");
    LIBARCHIVE(archive_entry_set_mode)
    (header, (stated == AE_IFDIR || stated == AE_IFLNK ? stated : AE_IFREG) | S_IRWXU);
    LIBARCHIVE(archive_entry_copy_pathname)(header, wanted->name);
    LIBARCHIVE(archive_entry_set_size)(header, wanted->bytes);
    const char *target = LIBARCHIVE(archive_entry_hardlink)(header);
    return !target || redirect_hard_link(unpacker, target);
}

/* False if the reader cannot go on. */
static bool write_member(Unpacker *unpacker, const ArchiveMember *wanted, Archive *disk) {
    const WrittenName name = {member_of_header(unpacker).name, wanted->name};
    if (!rewrite_header(unpacker, wanted))
        return true;
    const int result = LIBARCHIVE(archive_read_extract2)(unpacker->reader, unpacker->header, disk);
    if (result == ARCHIVE_OK) {
        LIST_PUSH(&unpacker->arena, &unpacker->written, name);
        print_member(wanted);
    } else {
        give_up_reading(unpacker);
    }
    return result != ARCHIVE_FATAL;
}

static bool skip_to(Unpacker *unpacker, size_t number) {
    while (unpacker->headers_read <= number)
        if (!read_header(unpacker))
            return give_up(unpacker, STATUS_INVALID, "The rest of the archive cannot be read");
    return true;
}

static void unpack(Unpacker *unpacker) {
    Buffer fed = {0};
    if (!file_read_descriptor(STDIN_FILENO, SIZE_MAX / 2, &fed))
        die("cannot read which members to unpack");
    const ArchiveMembers wanted = members_read(buffer_text(&fed), &unpacker->arena);
    const Status last_to_go_on = unpacker->is_download ? STATUS_INVALID : STATUS_OK;
    bool is_open = false;
    for (size_t i = 0; i < wanted.count && unpacker->status <= last_to_go_on; i++) {
        if (!(is_open || open_archive(unpacker)) || !skip_to(unpacker, wanted.items[i].number))
            break;
        /* A writer is of no use after a fatal error either, and costs little. */
        Archive *disk = LIBARCHIVE(archive_write_disk_new)();
        LIBARCHIVE(archive_write_disk_set_options)
        (disk, ARCHIVE_EXTRACT_SECURE_NODOTDOT | ARCHIVE_EXTRACT_SECURE_NOABSOLUTEPATHS |
                   ARCHIVE_EXTRACT_SECURE_SYMLINKS);
        is_open = write_member(unpacker, &wanted.items[i], disk);
        LIBARCHIVE(archive_write_free)(disk);
    }
    buffer_release(&fed);
}

Status unpacker_main(char *const words[UNPACKER_WORDS]) {
    Error error;
    Unpacker unpacker = {words[3], .is_download = strcmp(words[2], "download") == 0};
    if (!libarchive_load(&error))
        die("%s", error.message);
    /* libarchive gives names in the locale's encoding. */
    setlocale(LC_CTYPE, "C.UTF-8");
    if (strcmp(words[1], "list") == 0)
        list(&unpacker);
    else
        unpack(&unpacker);
    LIBARCHIVE(archive_read_free)(unpacker.reader);
    arena_release(&unpacker.arena);
    return fflush(stdout) == 0 ? unpacker.status : STATUS_BROKEN;
}
