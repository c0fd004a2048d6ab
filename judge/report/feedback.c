/* A text file for each student, about that student's submission alone: in a folder, or in a zip. */
#include "judge/report/feedback.h"

#include "judge/program/files/pack.h"
#include "judge/report/prose/prose.h"
#include "judge/support/hash.h"
#include "judge/support/json_write.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <limits.h>

/* Both leave room in NAME_MAX for the rest of a file's name. */
enum { KEPT_OF_LONG_NAME = 200, NAME_BYTES = 100 };

/* Whatever a results file calls a submission, its file is inside the folder and is nobody else's. */
static const char *file_name_of(Arena *arena, const char *submission, const char *ending) {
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

/* Appends the feedback on the submission of result `first`, which has one result for each exercise. Returns where
 * the next submission's results start. */
static size_t put_feedback(Buffer *out, const Report *report, size_t first) {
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
        const char *name = file_name_of(&arena, report->results[first].submission, ".txt");
        buffer_truncate(&text, 0);
        first = put_feedback(&text, report, first);
        ok = file_replace(path_join(&arena, dir, name), buffer_text(&text), error);
    }
    buffer_release(&text);
    arena_release(&arena);
    return ok;
}

/* The zip for a course site's bulk upload. Both sites split a path at its underscores and go by the numbers in it
 * (Canvas in infer_comment_context_from_filename, Moodle in importziplib.php), so a name must bring neither. */

typedef struct {
    Arena *arena;
    LIST_OF(PackedFile) files;
} FeedbackZip;

static void add_file(FeedbackZip *zip, const char *name, Text contents) {
    LIST_PUSH(zip->arena, &zip->files, (PackedFile){name, text_copy(zip->arena, contents)});
}

static const char *letters_of(const char *name, bool keeps_spaces, Arena *arena) {
    Buffer letters = {0};
    const Text start = text_prefix(text_of(name), NAME_BYTES);
    for (size_t i = 0; i < start.length; i++) {
        const int byte = (uint8_t)start.data[i];
        if (isalpha(byte) || byte >= 0x80 || (keeps_spaces && byte == ' '))
            buffer_put_char(&letters, (char)(keeps_spaces ? byte : tolower(byte)));
    }
    buffer_put(&letters, letters.length ? "" : "student");
    return buffer_finish(&letters, arena);
}

static void add_for_moodle(FeedbackZip *zip, const char *name, const char *id, Text text) {
    Arena *arena = zip->arena;
    const char *folder = arena_printf(arena, "%s_%s", letters_of(name, true, arena), id);
    /* Versions before 4.1 need the last underscore, and later ones take it. */
    add_file(zip, path_join(arena, file_name_of(arena, folder, "_assignsubmission_file_"), "feedback.txt"), text);
}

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
    return buffer_finish_text(&out, arena);
}

static bool is_named(const char *name, const char *glob) {
    return name && fnmatch(glob, name, FNM_CASEFOLD | FNM_EXTMATCH) == 0;
}

/* Canvas gives feedback the name of a file of the student's, so it must open as such a file. Returns its ending. */
static const char *put_in_form_of(const FeedbackZip *zip, const char *name, Text *text) {
    for (size_t i = 0; i < COUNT_OF(archives); i++) {
        if (!is_named(name, archives[i].names))
            continue;
        *text = pack_files(archives[i].format, &(PackedFile){"feedback.txt", *text}, 1, zip->arena);
        return archives[i].ending;
    }
    if (!is_named(name, "*.ipynb"))
        return ".txt";
    *text = as_notebook(*text, zip->arena);
    return ".ipynb";
}

static void add_for_canvas(FeedbackZip *zip, const Student *student, Text text) {
    Arena *arena = zip->arena;
    const char *name = arena_printf(arena, "%s_%s", student->id, student->attachment);
    const char *letters = letters_of(student->name, false, arena);
    /* Canvas reads what follows "anon" as an anonymous id. */
    if (strcmp(student->name, student->id) != 0 && strcmp(letters, "anon") != 0)
        name = arena_printf(arena, "%s_%s", letters, name);
    const char *ending = put_in_form_of(zip, student->attachment_name, &text);
    add_file(zip, file_name_of(arena, name, arena_printf(arena, "_feedback%s", ending)), text);
}

static void add_for_student(FeedbackZip *zip, const Result *result, Text text) {
    Arena *arena = zip->arena;
    const Student *student = &result->student;
    if (student->layout == LAYOUT_MOODLE) {
        add_for_moodle(zip, student->name, student->id, text);
    } else if (student->layout != LAYOUT_CANVAS) {
        /* Windows takes a backslash in a zip for a slash. */
        const char *name = file_name_of(arena, result->submission, ".txt");
        add_file(zip, text_replace_all(arena, name, "\\", "%5C"), text);
    } else if (student->attachment) {
        add_for_canvas(zip, student, text);
    } else if (result->verdict != VERDICT_NS) {
        console_note("warning: %s sent no file, so Canvas takes no feedback file for them", result->submission);
    }
}

/* Moodle goes by the group's number and gives one file to all its members, so the file has no member's own steps. A
 * member's number would lead to whichever group has it. */
static void add_for_moodle_group(FeedbackZip *zip, const Result *member, Names *done) {
    Arena *arena = zip->arena;
    const Student *student = &member->student;
    if (!student->group_id || names_add(done, arena, student->group_id, 0) != NO_NAME)
        return;
    if (!isdigit((uint8_t)*student->group_id)) {
        console_note("warning: Moodle takes no feedback file for %s", student->group);
        return;
    }
    Result shared = *member;
    shared.submission = student->group;
    shared.score = member->steps.taken ? member->steps.graded : member->score;
    shared.steps = (Steps){.note = "This is the group's score, before any late penalty or adjustment of your own."};
    Buffer text = {0};
    prose_put_submission(&(Prose){.out = &text, .result = &shared, .for_student = true});
    add_for_moodle(zip, student->group, student->group_id, buffer_text(&text));
    buffer_release(&text);
}

static void add_files(FeedbackZip *zip, const Report *report) {
    Buffer text = {0};
    Names groups = {0};
    for (size_t first = 0; first < report->count;) {
        const Result *result = &report->results[first];
        buffer_truncate(&text, 0);
        first = put_feedback(&text, report, first);
        if (result->student.layout == LAYOUT_MOODLE && result->student.group)
            add_for_moodle_group(zip, result, &groups);
        else
            add_for_student(zip, result, buffer_text(&text));
    }
    buffer_release(&text);
}

bool report_write_feedback_zip(const Report *report, const char *path, Error *error) {
    if (!libarchive_load(error))
        return false;
    Arena arena = {0};
    FeedbackZip zip = {.arena = &arena};
    add_files(&zip, report);
    const bool ok = file_replace(path, pack_files(PACK_ZIP, zip.files.items, zip.files.count, &arena), error);
    arena_release(&arena);
    return ok;
}
