/* Reads the lines of results files. Passing over a line may drop a student, so only what a kill can leave is passed
 * over: the start of a good line.
 */
#include "judge/store/results_read.h"

#include "judge/result/result_line.h"
#include "judge/store/grades.h"
#include "judge/store/namesakes.h"
#include "judge/store/origin.h"
#include "judge/support/json.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <stdio.h>
#include <stdlib.h>

#define LINE_START "{\"schema\":"

typedef struct {
    Results *lines;
    Arena *arena;
    const char *label;
    size_t number;
    Error *error;
} Reader;

/* A crash of the machine can also leave a run of NULs. */
static bool is_half_written(Text piece) {
    while (piece.length && !piece.data[piece.length - 1])
        piece.length--;
    if (piece.length <= strlen(LINE_START))
        return memcmp(piece.data, LINE_START, piece.length) == 0;
    return text_starts_with(piece, LINE_START) && json_is_cut_short(piece);
}

/* Where the next result starts, or the end. Inside a string its quotes would be escaped. */
static size_t next_start(Text line) {
    for (size_t at = 1; at < line.length; at++) {
        const Text rest = text_from(line, at);
        if (text_starts_with(rest, LINE_START "\"judge-result/") ||
            text_starts_with(rest, LINE_START " \"judge-result/"))
            return at;
    }
    return line.length;
}

static LineOutcome add_result(const Reader *reader, Text text) {
    Result result;
    const LineOutcome outcome = result_read_line(reader->arena, text, reader->number, &result, reader->error);
    if (outcome == LINE_READ)
        LIST_PUSH(reader->arena, reader->lines, result);
    return outcome;
}

static bool add_piece(const Reader *reader, Text piece) {
    const LineOutcome outcome = add_result(reader, piece);
    if (outcome == LINE_NOT_JSON && is_half_written(piece)) {
        console_note("%s: line %zu is half written, and is passed over", reader->label, reader->number);
        return true;
    }
    if (outcome == LINE_NOT_JSON && text_starts_with(piece, LINE_START)) {
        const Error reason = *reader->error;
        fail(reader->error, STATUS_INVALID, "%s; mend that line, or remove it and grade its submission again",
             reason.message);
    }
    return outcome == LINE_READ;
}

/* A file that does not end with a line break runs into the next one that is joined to it. */
static bool add_line(const Reader *reader, Text line) {
    if (add_result(reader, line) == LINE_READ)
        return true;
    for (size_t length; line.length; line = text_from(line, length)) {
        length = next_start(line);
        if (!add_piece(reader, (Text){line.data, length}))
            return error_locate(reader->error, reader->label);
    }
    return true;
}

static bool add_lines(Reader *reader, FILE *stream) {
    char *bytes = NULL;
    size_t capacity = 0;
    bool ok = true;
    for (ssize_t length; ok && (length = getline(&bytes, &capacity, stream)) >= 0;) {
        reader->number++;
        const Text line = text_trim(text_without_bom((Text){bytes, (size_t)length}));
        ok = !line.length || add_line(reader, line);
    }
    if (ok && !feof(stream))
        ok = fail_errno(reader->error, STATUS_INVALID, "cannot read %s", reader->label);
    free(bytes);
    return ok;
}

bool results_read_lines(Results *lines, Arena *arena, const char *path, Error *error) {
    const bool standard = strcmp(path, "-") == 0;
    Reader reader = {.lines = lines, .arena = arena, .label = file_label(arena, path), .error = error};
    FILE *stream = standard ? stdin : fopen(path, "re");
    if (!stream)
        return fail_errno(error, STATUS_INVALID, "cannot read %s", reader.label);
    const bool ok = add_lines(&reader, stream);
    if (!standard)
        fclose(stream);
    return ok;
}

bool results_read(Results *results, Arena *arena, const char *const *paths, size_t count, Error *error) {
    Results lines = {0};
    for (size_t i = 0; i < count; i++)
        if (!results_read_lines(&lines, arena, paths[i], error))
            return false;
    origins_tell_apart(&lines, arena);
    namesakes_tell_apart(&lines, arena);
    const StoredGrades grades = grades_of(&lines, arena);
    Results partial_runs = {0};
    *results = (Results){0};
    for (size_t i = 0; i < grades.count; i++) {
        const StoredGrade *grade = &grades.items[i];
        LIST_PUSH(arena, results, *grade->result);
        /* A mended file that is graded under a submission's name is still that student's, and as late. */
        if (grade->student)
            results->items[i].student = *grade->student;
        if (grade->partial_run)
            LIST_PUSH(arena, &partial_runs, *grade->partial_run);
    }
    grades_note_partial_runs(&grades, partial_runs.items, partial_runs.count, arena);
    return true;
}
