/* Making an archive in memory. Only the judge's own texts are packed, so this needs no confinement. */
#include "judge/program/files/pack.h"

#include <locale.h>

static la_ssize_t append(struct archive *writer, void *buffer, const void *bytes, size_t length) {
    (void)writer;
    buffer_append(buffer, (Text){bytes, length});
    return (la_ssize_t)length;
}

static bool add_file(struct archive *writer, const PackedFile *file) {
    struct archive_entry *header = LIBARCHIVE(archive_entry_new)();
    LIBARCHIVE(archive_entry_copy_pathname)(header, file->name);
    LIBARCHIVE(archive_entry_set_mode)(header, AE_IFREG | 0644);
    LIBARCHIVE(archive_entry_set_size)(header, (la_int64_t)file->contents.length);
    const bool ok = LIBARCHIVE(archive_write_header)(writer, header) >= ARCHIVE_WARN &&
                    LIBARCHIVE(archive_write_data)(writer, file->contents.data, file->contents.length) >= 0;
    LIBARCHIVE(archive_entry_free)(header);
    return ok;
}

Text pack_files(PackFormat format, const PackedFile *files, size_t count, Arena *arena) {
    /* libarchive marks a zip's names as UTF-8 only in such a locale. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), before = uselocale(utf8);
    struct archive *writer = LIBARCHIVE(archive_write_new)();
    (format == PACK_ZIP ? LIBARCHIVE(archive_write_set_format_zip)
                        : LIBARCHIVE(archive_write_set_format_ustar))(writer);
    if (format == PACK_TAR_GZ) {
        LIBARCHIVE(archive_write_add_filter_gzip)(writer);
        LIBARCHIVE(archive_write_set_filter_option)(writer, "gzip", "timestamp", NULL);
    }
    LIBARCHIVE(archive_write_set_bytes_in_last_block)(writer, 1); /* no padding */
    Buffer bytes = {0};
    bool ok = LIBARCHIVE(archive_write_open)(writer, &bytes, NULL, append, NULL) == ARCHIVE_OK;
    for (size_t i = 0; ok && i < count; i++)
        ok = add_file(writer, &files[i]);
    if (LIBARCHIVE(archive_write_free)(writer) != ARCHIVE_OK || !ok)
        die("libarchive cannot make an archive in memory");
    uselocale(before);
    if (utf8)
        freelocale(utf8);
    return buffer_finish_text(&bytes, arena);
}
