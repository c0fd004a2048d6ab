/* A text file for each student, about that student's submission alone. */
#include "judge/report/feedback.h"

#include "judge/report/prose/prose.h"
#include "judge/support/hash.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <inttypes.h>
#include <limits.h>

enum { KEPT_OF_LONG_NAME = 200 };

const char *feedback_file_name(Arena *arena, const char *submission, const char *ending) {
    Buffer name = {0};
    for (const char *c = submission; *c; c++) {
        if (*c == '/' || *c == '%' || (*c == '.' && c == submission))
            buffer_printf(&name, "%%%02X", *c);
        else
            buffer_put_char(&name, *c);
    }
    if (name.length + strlen(ending) > NAME_MAX) {
        buffer_truncate(&name, text_prefix(buffer_text(&name), KEPT_OF_LONG_NAME).length);
        buffer_printf(&name, "-%016" PRIx64, hash_bytes(HASH_START, text_of(submission)));
    }
    buffer_put(&name, ending);
    return buffer_finish(&name, arena);
}

/* A submission has several results only if it was graded on several exercises. */
size_t feedback_put(Buffer *out, const Report *report, size_t first) {
    const Result *results = report->results;
    size_t end = first + 1;
    while (end < report->count && strcmp(results[end].submission, results[first].submission) == 0)
        end++;
    for (size_t i = first; i < end; i++) {
        if (end - first > 1)
            buffer_printf(out, "%s== %s ==\n", i > first ? "\n" : "", results[i].exercise);
        prose_put_submission(&(Prose){.out = out, .result = &results[i], .for_student = true});
    }
    return end;
}

bool report_write_feedback(const Report *report, const char *dir, Error *error) {
    Arena arena = {0};
    Buffer text = {0};
    bool ok = folder_create(dir, error);
    for (size_t first = 0; ok && first < report->count;) {
        const char *name = feedback_file_name(&arena, report->results[first].submission, ".txt");
        buffer_truncate(&text, 0);
        first = feedback_put(&text, report, first);
        ok = file_replace(path_join(&arena, dir, name), buffer_text(&text), error);
    }
    buffer_release(&text);
    arena_release(&arena);
    return ok;
}
