/* Feedback as an archive or a notebook that holds one text. */
#include "judge/report/feedback_forms.h"

#include "judge/support/json_write.h"

#include <fnmatch.h>

/* An archive of another kind gets one of these, since tar, 7-Zip and WinRAR go by a file's contents. */
static const struct {
    const char *names, *ending;
    PackFormat format;
} archives[] = {
    {"*.@(zip|jar|7z|rar)", ".zip", PACK_ZIP},
    {"*.tar.gz", ".tar.gz", PACK_TAR_GZ},
    {"*.tgz", ".tgz", PACK_TAR_GZ},
    {"*.@(tar|tar.*|tbz2|txz)", ".tar", PACK_TAR},
};

static Text as_notebook(Text text, Arena *arena) {
    Buffer out = {0};
    buffer_put(&out, "{\"nbformat\":4,\"nbformat_minor\":4,\"metadata\":{},"
                     "\"cells\":[{\"cell_type\":\"raw\",\"metadata\":{},\"source\":");
    json_put_quoted(&out, text);
    buffer_put(&out, "}]}\n");
    return text_of(buffer_finish(&out, arena));
}

static bool is_named(const char *name, const char *glob) {
    return name && fnmatch(glob, name, FNM_CASEFOLD | FNM_EXTMATCH) == 0;
}

FeedbackFile feedback_in_form_of(const Libarchive *library, const char *name, Text text, Arena *arena) {
    const PackedFile inner = {"feedback.txt", text};
    for (size_t i = 0; i < COUNT_OF(archives); i++)
        if (is_named(name, archives[i].names))
            return (FeedbackFile){archives[i].ending, pack_files(library, archives[i].format, &inner, 1, arena)};
    if (is_named(name, "*.ipynb"))
        return (FeedbackFile){".ipynb", as_notebook(text, arena)};
    return (FeedbackFile){".txt", text};
}
