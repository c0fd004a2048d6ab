/* Making an archive in memory. Only the judge's own texts are packed, so this needs no confinement. */
#include "judge/program/files/pack.h"

#include <locale.h>

static la_ssize_t append(struct archive *writer, void *buffer, const void *bytes, size_t length) {
    (void)writer;
    buffer_append(buffer, (Text){bytes, length});
    return (la_ssize_t)length;
}

static bool add_file(const Libarchive *library, struct archive *writer, const PackedFile *file) {
    struct archive_entry *header = library->entry_new();
    library->entry_copy_pathname(header, file->name);
    library->entry_set_mode(header, AE_IFREG | 0644);
    library->entry_set_size(header, (la_int64_t)file->contents.length);
    const bool ok = library->write_header(writer, header) >= ARCHIVE_WARN &&
                    library->write_data(writer, file->contents.data, file->contents.length) >= 0;
    library->entry_free(header);
    return ok;
}

Text pack_files(const Libarchive *library, PackFormat format, const PackedFile *files, size_t count, Arena *arena) {
    /* libarchive marks a zip's names as UTF-8 only in such a locale. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), before = uselocale(utf8);
    struct archive *writer = library->write_new();
    (format == PACK_ZIP ? library->write_set_format_zip : library->write_set_format_ustar)(writer);
    if (format == PACK_TAR_GZ) {
        library->write_add_filter_gzip(writer);
        library->write_set_filter_option(writer, "gzip", "timestamp", NULL);
    }
    library->write_set_bytes_in_last_block(writer, 1); /* no padding */
    Buffer bytes = {0};
    bool ok = library->write_open(writer, &bytes, NULL, append, NULL) == ARCHIVE_OK;
    for (size_t i = 0; ok && i < count; i++)
        ok = add_file(library, writer, &files[i]);
    if (library->write_free(writer) != ARCHIVE_OK || !ok)
        die("libarchive cannot make an archive in memory");
    uselocale(before);
    if (utf8)
        freelocale(utf8);
    return buffer_finish_text(&bytes, arena);
}
