/* The functions of libarchive that the judge calls. The library is loaded when an archive is met, since linking it
 * would add 2 to 3 ms to every start. */
#pragma once

#include "judge/support/error.h"

#include <archive.h>
#include <archive_entry.h>

/* clang-format off */
#define LIBARCHIVE_FUNCTIONS(F) \
    F(version_string) F(error_string) F(format) \
    F(read_new) F(read_open_filename) F(read_next_header) F(read_extract2) F(read_free) \
    F(read_support_filter_gzip) F(read_support_filter_bzip2) F(read_support_filter_xz) F(read_support_filter_zstd) \
    F(read_support_format_tar) F(read_support_format_7zip) F(read_support_format_rar) F(read_support_format_rar5) \
    F(read_support_format_zip_seekable) F(read_support_format_zip_streamable) \
    F(entry_new) F(entry_free) F(entry_pathname) F(entry_hardlink) F(entry_filetype) F(entry_size) \
    F(entry_is_encrypted) F(entry_copy_pathname) F(entry_copy_hardlink) F(entry_set_mode) F(entry_set_size) \
    F(write_disk_new) F(write_disk_set_options) F(write_new) F(write_open) F(write_header) F(write_data) \
    F(write_free) F(write_set_format_zip) F(write_set_format_ustar) F(write_add_filter_gzip) \
    F(write_set_filter_option) F(write_set_bytes_in_last_block)
/* clang-format on */

/* Each has its name in the library, less the archive_ in front. */
typedef struct {
#define LIBARCHIVE_POINTER(name) __typeof__(archive_##name) *(name);
    LIBARCHIVE_FUNCTIONS(LIBARCHIVE_POINTER)
    __typeof__(archive_errno) *error_number; /* errno is a macro */
} Libarchive;

/* For any thread. NULL where it is missing, with STATUS_BROKEN and the name of the package. */
const Libarchive *libarchive_load(Error *error);
