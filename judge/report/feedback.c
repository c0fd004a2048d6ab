/* A text file for each student, about that student's submission alone. */
#include "judge/report/prose.h"
#include "judge/report/report.h"
#include "judge/support/file.h"
#include "judge/support/hash.h"
#include "judge/support/text.h"

#include <inttypes.h>
#include <limits.h>

#define ENDING ".txt"

enum { KEPT_OF_LONG_NAME = 200 };

/* Whatever a results file calls a submission, its file is inside the folder and is nobody else's. */
static const char *file_name(Arena *arena, const char *submission) {
    Buffer name = {0};
    for (const char *c = submission; *c; c++) {
        if (*c == '/' || *c == '%' || (*c == '.' && c == submission))
            buffer_printf(&name, "%%%02X", *c);
        else
            buffer_put_char(&name, *c);
    }
    if (name.length + strlen(ENDING) > NAME_MAX) {
        buffer_truncate(&name, text_prefix(buffer_text(&name), KEPT_OF_LONG_NAME).length);
        buffer_printf(&name, "-%016" PRIx64, hash_bytes(HASH_START, text_of(submission)));
    }
    buffer_put(&name, ENDING);
    return buffer_finish(&name, arena);
}

/* `results` are one submission's, and several only if it was graded on several exercises. */
static bool write_file(const char *dir, const Result *results, size_t count, Error *error) {
    Arena arena = {0};
    Buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        if (count > 1)
            buffer_printf(&text, "%s== %s ==\n", i ? "\n" : "", results[i].exercise);
        prose_put_submission(&(Prose){.out = &text, .result = &results[i], .for_student = true});
    }
    const bool ok =
        file_replace(path_join(&arena, dir, file_name(&arena, results->submission)), buffer_text(&text), error);
    buffer_release(&text);
    arena_release(&arena);
    return ok;
}

bool report_write_feedback(const Report *report, const char *dir, Error *error) {
    bool ok = folder_create(dir, error);
    for (size_t first = 0, end = 0; ok && first < report->count; first = end) {
        while (end < report->count &&
               strcmp(report->results[end].submission, report->results[first].submission) == 0)
            end++;
        ok = write_file(dir, &report->results[first], end - first, error);
    }
    return ok;
}
