/* The smallest zip, tar, gzip and notebook that hold one text. Nothing is compressed, and nothing has a time. */
#include "judge/report/feedback_forms.h"

#include "judge/program/files/zip_members.h"
#include "judge/support/json_write.h"

#include <fnmatch.h>
#include <stdio.h>
#include <sys/param.h>

#define INNER_NAME "feedback.txt"

static Text finished(Buffer *bytes, Arena *arena) {
    const Text text = text_copy(arena, buffer_text(bytes));
    buffer_release(bytes);
    return text;
}

static Text as_zip(Text text, Arena *arena) {
    NewZip zip = {0};
    new_zip_add(&zip, INNER_NAME, text);
    return new_zip_finish(&zip, arena);
}

/* POSIX's ustar: a header, the text in whole blocks, and two empty blocks. Numbers are in octal. */
static Text as_tar(Text text, Arena *arena) {
    enum { BLOCK = 512, MODE = 100, SIZE = 124, CHECKSUM = 148, TYPE = 156, MAGIC = 257, VERSION = 263 };
    const size_t length = (1 + (text.length + BLOCK - 1) / BLOCK + 2) * BLOCK;
    char *tar = ARENA_NEW(arena, char, length);
    snprintf(tar, MODE, INNER_NAME);
    snprintf(tar + MODE, SIZE - MODE, "0000644");
    snprintf(tar + SIZE, CHECKSUM - SIZE, "%011zo", text.length);
    memset(tar + CHECKSUM, ' ', TYPE - CHECKSUM);
    tar[TYPE] = '0';
    snprintf(tar + MAGIC, VERSION - MAGIC, "ustar");
    snprintf(tar + VERSION, BLOCK - VERSION, "00");
    unsigned sum = 0;
    for (size_t i = 0; i < BLOCK; i++)
        sum += (uint8_t)tar[i];
    snprintf(tar + CHECKSUM, TYPE - CHECKSUM, "%06o", sum);
    memcpy(tar + BLOCK, text.data, text.length);
    return (Text){tar, length};
}

static void put_little_endian(Buffer *out, size_t number, size_t bytes) {
    for (size_t i = 0; i < bytes; i++)
        buffer_put_char(out, (char)(number >> 8 * i));
}

/* RFC 1952, with the stored blocks of RFC 1951. */
static Text as_tar_gz(Text text, Arena *arena) {
    static const char header[] = {0x1f, (char)0x8b, 8, 0, 0, 0, 0, 0, 0, 3};
    const Text tar = as_tar(text, arena);
    Buffer out = {0};
    buffer_append(&out, (Text){header, sizeof header});
    for (Text rest = tar; rest.length;) {
        const size_t length = MIN(rest.length, UINT16_MAX);
        put_little_endian(&out, length == rest.length, 1);
        put_little_endian(&out, length, 2);
        put_little_endian(&out, ~length, 2);
        buffer_append(&out, (Text){rest.data, length});
        rest = text_from(rest, length);
    }
    put_little_endian(&out, zip_checksum(tar), 4);
    put_little_endian(&out, tar.length, 4);
    return finished(&out, arena);
}

static Text as_notebook(Text text, Arena *arena) {
    Buffer out = {0};
    buffer_put(&out, "{\"nbformat\":4,\"nbformat_minor\":4,\"metadata\":{},"
                     "\"cells\":[{\"cell_type\":\"raw\",\"metadata\":{},\"source\":");
    json_put_quoted(&out, text);
    buffer_put(&out, "}]}\n");
    return finished(&out, arena);
}

/* The kinds that cannot be written without their compressor get one that their programs open too: tar, 7-Zip and
 * WinRAR go by a file's contents. */
static const struct {
    const char *names, *ending;
    Text (*write)(Text text, Arena *arena);
} forms[] = {
    {"*.zip", ".zip", as_zip}, {"*.jar", ".zip", as_zip},          {"*.7z", ".zip", as_zip},
    {"*.rar", ".zip", as_zip}, {"*.tar.gz", ".tar.gz", as_tar_gz}, {"*.tgz", ".tgz", as_tar_gz},
    {"*.tar", ".tar", as_tar}, {"*.tar.*", ".tar", as_tar},        {"*.ipynb", ".ipynb", as_notebook},
};

FeedbackFile feedback_in_form_of(const char *name, Text text, Arena *arena) {
    for (size_t i = 0; name && i < COUNT_OF(forms); i++)
        if (fnmatch(forms[i].names, name, FNM_CASEFOLD) == 0)
            return (FeedbackFile){forms[i].ending, forms[i].write(text, arena)};
    return (FeedbackFile){".txt", text};
}
