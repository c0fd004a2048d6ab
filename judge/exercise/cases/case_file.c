/* Loads a case's file, and mends how it was saved: "\xef\xbb\xbf" "1 2\r\n\x1a" becomes "1 2\n".
 *
 * A large file is scanned once, a block at a time, for all that is ever asked about the whole of it. Each later
 * read must give the same hash, so that no verdict comes from a file that is being rewritten. */
#include "judge/exercise/cases/case_file.h"

#include "judge/support/hash.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <fcntl.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_BYTES = 64 * 1024, LONGEST_CHARACTER = 4 };

/* How some bytes were saved. A zeroed one is that of none. */
typedef struct {
    size_t length;
    size_t valid_length; /* as UTF-8 without NUL */
    uint8_t first_invalid;
    size_t crlfs;
    bool has_cr, has_lf, has_ctrl_z;
} SavedForm;

struct LargeFile {
    SavedForm form;
    uint64_t hash;
    size_t length; /* after any mending */
    char identity[2 * sizeof(uint64_t)];
};

/* The bytes before `block` are in memory too, as far back as a character can reach. */
static void form_add(SavedForm *form, Text block) {
    const size_t unchecked = form->length - form->valid_length;
    if (unchecked < LONGEST_CHARACTER) {
        const Text rest = {block.data - unchecked, block.length + unchecked};
        const size_t valid = text_valid_length(rest);
        form->valid_length += valid;
        form->first_invalid = valid < rest.length ? (uint8_t)rest.data[valid] : 0;
    }
    form->has_cr = form->has_cr || memchr(block.data, '\r', block.length);
    form->has_lf = form->has_lf || memchr(block.data, '\n', block.length);
    for (size_t i = form->length ? 0 : 1; form->has_cr && i < block.length; i++)
        form->crlfs += block.data[i] == '\n' && *(block.data + i - 1) == '\r';
    form->has_ctrl_z = text_ends_with(block, CTRL_Z);
    form->length += block.length;
}

static SavedForm form_of(const CaseFile *file) {
    SavedForm form = {0};
    if (file->large)
        form = file->large->form;
    else if (file->text.length)
        form_add(&form, file->text);
    return form;
}

static Blemishes blemishes_of(const SavedForm *form, Text start) {
    if (form->valid_length < form->length)
        return 0;
    return (text_without_bom(start).length < start.length ? BLEMISH_BOM : 0U) | (form->crlfs ? BLEMISH_CRLF : 0U) |
           (form->has_cr && !form->has_lf ? BLEMISH_CR : 0U) | (form->has_ctrl_z ? BLEMISH_CTRL_Z : 0U);
}

/* `to` may be where the input is. */
static Text mend_into(char *to, Text input, const SavedForm *form) {
    input = text_without_bom(input);
    input.length -= form->has_ctrl_z;
    size_t length = 0;
    for (size_t i = 0; i < input.length; i++) {
        /* Excel on a Mac still ends lines with CR alone. */
        if (input.data[i] == '\r' && !form->has_lf)
            to[length++] = '\n';
        else if (input.data[i] != '\r' || i + 1 == input.length || input.data[i + 1] != '\n')
            to[length++] = input.data[i];
    }
    to[length] = '\0';
    return (Text){to, length};
}

Blemishes text_blemishes(Text text) {
    const SavedForm form = form_of(&(CaseFile){.text = text});
    return blemishes_of(&form, text);
}

void case_file_mend(CaseFile *file, Arena *arena) {
    const SavedForm form = form_of(file);
    file->mended = blemishes_of(&form, file->text);
    if (file->mended)
        file->text = mend_into(arena_take(arena, file->text.length + 1), file->text, &form);
}

Text input_mend(Arena *arena, Text input) {
    CaseFile file = {.text = input};
    case_file_mend(&file, arena);
    return file.text;
}

/* Fills `start`, which has room for LARGE_CASE_BYTES. False if the file does not have `length` bytes. */
static bool scan(int descriptor, size_t length, char *start, LargeFile *large) {
    char room[LONGEST_CHARACTER + BLOCK_BYTES], *block = room + LONGEST_CHARACTER;
    for (size_t done = 0; done < length; done += BLOCK_BYTES) {
        const Text got = {block, MIN(BLOCK_BYTES, length - done)};
        if (!file_read_exactly(descriptor, done, block, got.length))
            return false;
        if (done < LARGE_CASE_BYTES)
            memcpy(start + done, block, MIN(got.length, LARGE_CASE_BYTES - done));
        form_add(&large->form, got);
        large->hash = hash_words(large->hash, got);
        memmove(room, room + got.length, LONGEST_CHARACTER);
    }
    return true;
}

static void keep_start(CaseFile *file, LargeFile *large, char *bytes, bool mends, Arena *arena) {
    Text start = {bytes, LARGE_CASE_BYTES};
    file->mended = mends ? blemishes_of(&large->form, start) : 0;
    large->length = large->form.length;
    if (file->mended) {
        large->length -= large->form.crlfs + large->form.has_ctrl_z + start.length - text_without_bom(start).length;
        start = mend_into(bytes, start, &large->form);
    }
    const uint64_t identity[] = {large->hash + (file->mended != 0), large->length};
    memcpy(large->identity, identity, sizeof identity);
    file->text = text_copy(arena, (Text){start.data, CASE_START_BYTES});
    file->large = large;
}

static bool fail_changed(const CaseFile *file, Arena *arena, Error *error) {
    return fail(error, STATUS_BROKEN, "a file of the case was changed or removed during the run\n%s",
                file_label(arena, file->path));
}

static bool load_large(CaseFile *file, size_t length, bool mends, Arena *arena, Error *error) {
    const int descriptor = open(file->path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return fail_errno(error, STATUS_INVALID, "cannot read %s", file_label(arena, file->path));
    Arena scratch = {0};
    char *start = arena_take(&scratch, LARGE_CASE_BYTES + 1);
    LargeFile *large = ARENA_NEW(arena, LargeFile, 1);
    large->hash = HASH_START;
    const bool ok = scan(descriptor, length, start, large) || fail_changed(file, arena, error);
    if (ok)
        keep_start(file, large, start, mends, arena);
    arena_release(&scratch);
    close(descriptor);
    return ok;
}

bool case_file_load(CaseFile *file, bool mends, Arena *arena, Error *error) {
    struct stat status;
    if (stat(file->path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size >= LARGE_CASE_BYTES)
        return status.st_size <= MAX_CASE_BYTES ? load_large(file, (size_t)status.st_size, mends, arena, error)
                                                : file_fail_too_large(arena, file->path, MAX_CASE_BYTES, error);
    if (!file_read(arena, file->path, MAX_CASE_BYTES, &file->text, error))
        return false;
    if (mends)
        case_file_mend(file, arena);
    return true;
}

bool case_file_whole(const CaseFile *file, Arena *arena, Text *text, Error *error) {
    const LargeFile *large = file->large;
    *text = file->text;
    if (!large)
        return true;
    const size_t length = large->form.length;
    char *bytes = arena_take(arena, length + 1);
    const int descriptor = open(file->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const bool is_read = descriptor >= 0 && lseek(descriptor, 0, SEEK_END) == (off_t)length &&
                         file_read_exactly(descriptor, 0, bytes, length);
    if (descriptor >= 0)
        close(descriptor);
    if (!is_read || hash_words(HASH_START, (Text){bytes, length}) != large->hash)
        return fail_changed(file, arena, error);
    bytes[length] = '\0';
    *text = file->mended ? mend_into(bytes, (Text){bytes, length}, &large->form) : (Text){bytes, length};
    return true;
}

size_t case_file_length(const CaseFile *file) {
    return file->large ? file->large->length : file->text.length;
}

Text case_file_identity(const CaseFile *file) {
    return file->large ? (Text){file->large->identity, sizeof file->large->identity} : file->text;
}

bool case_file_is_utf16(const CaseFile *file) {
    return text_starts_with(file->text, "\xff\xfe") || text_starts_with(file->text, "\xfe\xff");
}

const char *case_file_blemish(const CaseFile *file) {
    const SavedForm form = form_of(file);
    if (case_file_is_utf16(file))
        return "UTF-16";
    static const char *const names[] = {"a byte order mark", "CRLF line ends", "CR line ends", "a final Ctrl-Z"};
    const Blemishes blemishes = file->mended ? 0 : blemishes_of(&form, file->text);
    return blemishes ? names[__builtin_ctz(blemishes)] : NULL;
}

const char *case_file_encoding_problem(const CaseFile *file, Arena *arena) {
    if (case_file_is_utf16(file))
        return "is UTF-16, as PowerShell's > writes it, not UTF-8; save it as UTF-8";
    const SavedForm form = form_of(file);
    if (form.valid_length == form.length)
        return NULL;
    return arena_printf(arena, "is not UTF-8 (byte 0x%02x at offset %zu); save it as UTF-8", form.first_invalid,
                        form.valid_length);
}
