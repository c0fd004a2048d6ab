/* Appends to a results file. Other runs may share it: a lock keeps their lines apart, and keeps a reader from
 * seeing half of one. An editor, `git checkout` or a syncing client takes no lock and puts another file in its
 * place, so the path is looked at again before each write. */
#include "judge/store/results_file.h"

#include "judge/result/result_line.h"
#include "judge/store/results_read.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

static bool open_and_read(ResultsFile *file, Results *lines, Arena *arena, Error *error) {
    *lines = (Results){0};
    const int descriptor = open(file->path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return fail_errno(error, STATUS_BROKEN, "cannot write %s", file->label);
    flock(descriptor, LOCK_SH);
    const bool ok = lseek(descriptor, 0, SEEK_END) <= 0 || results_read_lines(lines, arena, file->path, error);
    if (ok)
        fstat(descriptor, &file->seen);
    flock(descriptor, LOCK_UN);
    const int unwanted = ok ? file->descriptor : descriptor;
    if (unwanted >= 0)
        close(unwanted);
    file->descriptor = ok ? descriptor : file->descriptor;
    return ok;
}

bool results_file_open(ResultsFile *file, const char *path, Results *lines, Arena *arena, Error *error) {
    if (strcmp(path, "-") == 0)
        return fail(error, STATUS_INVALID, "results need a file; for standard output, use --format jsonl");
    *file = (ResultsFile){
        .path = path, .label = file_label(arena, path), .descriptor = -1, .lock = PTHREAD_MUTEX_INITIALIZER};
    return open_and_read(file, lines, arena, error);
}

/* `line` starts with a newline, which is written only to close a half-written line. */
static bool append_whole(int descriptor, Text line) {
    const off_t size = lseek(descriptor, 0, SEEK_END);
    char last = '\n';
    if (size > 0 && pread(descriptor, &last, 1, size - 1) < 0)
        return false;
    if (file_write_all(descriptor, text_from(line, last == '\n')))
        return true;
    const int cause = errno;
    if (size >= 0 && ftruncate(descriptor, size) != 0)
        errno = cause;
    return false;
}

static void notice_changes(ResultsFile *file) {
    struct stat now;
    file->disturbed |= fstat(file->descriptor, &now) != 0 || now.st_size != file->seen.st_size ||
                       now.st_mtim.tv_sec != file->seen.st_mtim.tv_sec ||
                       now.st_mtim.tv_nsec != file->seen.st_mtim.tv_nsec;
}

static bool write_line(ResultsFile *file, const Result *result, Error *error) {
    Buffer line = {0};
    buffer_put_char(&line, '\n');
    result_put_stored(&line, result);
    buffer_put_char(&line, '\n');
    flock(file->descriptor, LOCK_EX);
    notice_changes(file);
    const bool ok = append_whole(file->descriptor, buffer_text(&line)) ||
                    fail_errno(error, STATUS_BROKEN, "cannot write %s", file->label);
    fstat(file->descriptor, &file->seen);
    flock(file->descriptor, LOCK_UN);
    buffer_release(&line);
    return ok;
}

static bool is_replaced(const ResultsFile *file) {
    struct stat now;
    return stat(file->path, &now) != 0 || now.st_dev != file->seen.st_dev || now.st_ino != file->seen.st_ino;
}

static bool has_result(const Results *lines, const Result *result) {
    EACH_LISTED (Result, line, *lines) {
        if (strcmp(line->submission, result->submission) != 0 || !line->fingerprint || !result->fingerprint)
            continue;
        const double apart = line->score - result->score;
        if (strcmp(line->fingerprint, result->fingerprint) == 0 && line->verdict == result->verdict &&
            apart < 1e-6 && apart > -1e-6)
            return true;
    }
    return false;
}

static bool restore(ResultsFile *file, Error *error) {
    Arena arena = {0};
    Results lines;
    const bool replaced = is_replaced(file);
    bool ok = open_and_read(file, &lines, &arena, error);
    size_t restored = 0;
    for (size_t i = 0; ok && i < file->owed.count; i++) {
        if (has_result(&lines, file->owed.items[i]))
            continue;
        ok = write_line(file, file->owed.items[i], error);
        restored++;
    }
    arena_release(&arena);
    if (!ok) {
        error->status = STATUS_BROKEN;
        return error_locate(error,
                            "the results file was changed during the run, and this run's are not all stored");
    }
    if (replaced || restored)
        console_note("%s was moved, removed or rewritten during the run; this run's results are stored there again",
                     file->label);
    return true;
}

bool results_file_append(ResultsFile *file, const Result *result, Error *error) {
    pthread_mutex_lock(&file->lock);
    const bool ok = (!is_replaced(file) || restore(file, error)) && write_line(file, result, error);
    if (ok)
        LIST_PUSH(&file->arena, &file->owed, result);
    pthread_mutex_unlock(&file->lock);
    return ok;
}

void results_file_rely_on(ResultsFile *file, const Result *result) {
    pthread_mutex_lock(&file->lock);
    LIST_PUSH(&file->arena, &file->owed, result);
    pthread_mutex_unlock(&file->lock);
}

bool results_file_close(ResultsFile *file, Error *error) {
    notice_changes(file);
    const bool is_intact = !S_ISREG(file->seen.st_mode) || (!file->disturbed && !is_replaced(file));
    bool ok = is_intact || restore(file, error);
    /* A network file system may report a failed write no sooner than this. */
    if (close(file->descriptor) != 0 && ok)
        ok = fail_errno(error, STATUS_BROKEN, "cannot write %s", file->label);
    pthread_mutex_destroy(&file->lock);
    arena_release(&file->arena);
    return ok;
}
