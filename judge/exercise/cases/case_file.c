/* A large file is read once a block at a time, for all that is ever asked about the whole of it. Each later reading
 * must give the same hash, so that no verdict comes from a file that is being rewritten. */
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
    bool has_cr, has_lf, has_end_mark;
} Survey;

struct LargeFile {
    Survey survey;
    uint64_t hash;
    size_t length; /* after any mending */
    char identity[2 * sizeof(uint64_t)];
};

/* The bytes before `block` are in memory too, as far back as a character can reach. */
static void survey_add(Survey *survey, Text block) {
    const size_t unchecked = survey->length - survey->valid_length;
    if (unchecked < LONGEST_CHARACTER) {
        const Text rest = {block.data - unchecked, block.length + unchecked};
        const size_t valid = text_valid_length(rest);
        survey->valid_length += valid;
        survey->first_invalid = valid < rest.length ? (uint8_t)rest.data[valid] : 0;
    }
    survey->has_cr = survey->has_cr || memchr(block.data, '\r', block.length);
    survey->has_lf = survey->has_lf || memchr(block.data, '\n', block.length);
    for (size_t i = survey->length ? 0 : 1; survey->has_cr && i < block.length; i++)
        survey->crlfs += block.data[i] == '\n' && *(block.data + i - 1) == '\r';
    survey->has_end_mark = text_ends_with(block, END_OF_FILE_MARK);
    survey->length += block.length;
}

static Survey survey_of(const CaseFile *file) {
    Survey survey = {0};
    if (file->large)
        survey = file->large->survey;
    else if (file->text.length)
        survey_add(&survey, file->text);
    return survey;
}

static Blemishes blemishes_of(const Survey *survey, Text start) {
    if (survey->valid_length < survey->length)
        return 0;
    return (text_without_bom(start).length < start.length ? BLEMISH_BOM : 0U) |
           (survey->crlfs ? BLEMISH_CRLF : 0U) | (survey->has_cr && !survey->has_lf ? BLEMISH_CR : 0U) |
           (survey->has_end_mark ? BLEMISH_END_MARK : 0U);
}

/* `to` may be where the input is. */
static Text mend_into(char *to, Text input, const Survey *survey) {
    input = text_without_bom(input);
    input.length -= survey->has_end_mark;
    size_t length = 0;
    for (size_t i = 0; i < input.length; i++) {
        /* Excel on a Mac still ends lines with CR alone. */
        if (input.data[i] == '\r' && !survey->has_lf)
            to[length++] = '\n';
        else if (input.data[i] != '\r' || i + 1 == input.length || input.data[i + 1] != '\n')
            to[length++] = input.data[i];
    }
    to[length] = '\0';
    return (Text){to, length};
}

Blemishes text_blemishes(Text text) {
    const Survey survey = survey_of(&(CaseFile){.text = text});
    return blemishes_of(&survey, text);
}

void case_file_mend(CaseFile *file, Arena *arena) {
    const Survey survey = survey_of(file);
    file->mended = blemishes_of(&survey, file->text);
    if (file->mended)
        file->text = mend_into(arena_take(arena, file->text.length + 1), file->text, &survey);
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
        survey_add(&large->survey, got);
        large->hash = hash_words(large->hash, got);
        memmove(room, room + got.length, LONGEST_CHARACTER);
    }
    return true;
}

static void keep_start(CaseFile *file, LargeFile *large, char *bytes, bool mends, Arena *arena) {
    Text start = {bytes, LARGE_CASE_BYTES};
    file->mended = mends ? blemishes_of(&large->survey, start) : 0;
    large->length = large->survey.length;
    if (file->mended) {
        large->length -=
            large->survey.crlfs + large->survey.has_end_mark + start.length - text_without_bom(start).length;
        start = mend_into(bytes, start, &large->survey);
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
    const size_t length = large->survey.length;
    char *bytes = arena_take(arena, length + 1);
    const int descriptor = open(file->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const bool is_read = descriptor >= 0 && lseek(descriptor, 0, SEEK_END) == (off_t)length &&
                         file_read_exactly(descriptor, 0, bytes, length);
    if (descriptor >= 0)
        close(descriptor);
    if (!is_read || hash_words(HASH_START, (Text){bytes, length}) != large->hash)
        return fail_changed(file, arena, error);
    bytes[length] = '\0';
    *text = file->mended ? mend_into(bytes, (Text){bytes, length}, &large->survey) : (Text){bytes, length};
    return true;
}

size_t case_file_length(const CaseFile *file) {
    return file->large ? file->large->length : file->text.length;
}

Text case_file_identity(const CaseFile *file) {
    return file->large ? (Text){file->large->identity, sizeof file->large->identity} : file->text;
}

static bool is_utf16(Text text) {
    return text_starts_with(text, "\xff\xfe") || text_starts_with(text, "\xfe\xff");
}

const char *case_file_blemish(const CaseFile *file) {
    const Survey survey = survey_of(file);
    if (is_utf16(file->text))
        return "UTF-16";
    static const char *const names[] = {"a byte order mark", "CRLF line ends", "CR line ends", "a final Ctrl-Z"};
    const Blemishes blemishes = file->mended ? 0 : blemishes_of(&survey, file->text);
    return blemishes ? names[__builtin_ctz(blemishes)] : NULL;
}

const char *case_file_encoding_problem(const CaseFile *file, Arena *arena) {
    if (is_utf16(file->text))
        return "is UTF-16, as PowerShell's > writes it, not UTF-8; save it as UTF-8";
    const Survey survey = survey_of(file);
    if (survey.valid_length == survey.length)
        return NULL;
    return arena_printf(arena, "is not UTF-8 (byte 0x%02x at offset %zu); save it as UTF-8", survey.first_invalid,
                        survey.valid_length);
}
