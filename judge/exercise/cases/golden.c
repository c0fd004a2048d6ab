/* Compares and writes goldens. One may be the only copy of an answer, so none is deleted or left half written. */
#include "judge/exercise/cases/golden.h"

#include "judge/compare/diff.h"
#include "judge/exercise/cases/calls_cases.h"
#include "judge/exercise/cases/case_settings.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <stdio.h>
#include <unistd.h>

bool golden_compare(Text expected, Text actual, const char *expected_label, bool colour, Buffer *diff) {
    Arena arena = {0};
    Buffer plain = {0};
    if (!text_equal(expected, actual))
        expected = input_mend(&arena, expected);
    const char *problem = case_file_encoding_problem(&(CaseFile){.text = expected}, &arena);
    if (problem)
        buffer_printf(diff, "%s %s\n", file_label(&arena, expected_label), problem);
    else
        diff_put(&plain, expected, actual, (DiffOptions){.expected_label = expected_label});
    diff_put_styled(diff, "", buffer_text(&plain), colour);
    const bool same = !problem && !plain.length;
    buffer_release(&plain);
    arena_release(&arena);
    return same;
}

static bool write_with_folders(Arena *arena, const char *path, Text contents, Error *error) {
    const char *slash = strrchr(path, '/');
    return (!slash || folder_create(arena_copy(arena, path, (size_t)(slash - path)), error)) &&
           file_replace(path, contents, error);
}

bool golden_may_write(const CaseFile *file, Arena *arena, Error *error) {
    Text old;
    if (!file_exists(file->path))
        return true;
    if (!file_read(arena, file->path, MAX_CASE_BYTES, &old, error))
        return false;
    return text_equal(old, file->text) ||
           fail(error, STATUS_INVALID, "%s is there already with other contents; move it or choose another folder",
                file_label(arena, file->path));
}

static const char *pending_path(Arena *arena, const char *path) {
    return path_join(arena, path_parent(arena, path),
                     arena_printf(arena, ".%s" PENDING_ENDING, path_last_part(arena, path)));
}

bool golden_write_new(const CaseFile *files, size_t count, Error *error) {
    Arena arena = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = golden_may_write(&files[i], &arena, error);
    size_t staged = 0;
    for (; ok && staged < count; staged++)
        ok = file_exists(files[staged].path) ||
             write_with_folders(&arena, pending_path(&arena, files[staged].path), files[staged].text, error);
    const bool is_staged = ok;
    while (staged-- && ok == is_staged) {
        const char *path = files[staged].path, *pending = pending_path(&arena, path);
        if (!is_staged || file_exists(path))
            unlink(pending);
        else if (rename(pending, path) != 0)
            ok = fail_errno(error, STATUS_BROKEN, "cannot write %s", file_label(&arena, path));
    }
    arena_release(&arena);
    return ok;
}

bool golden_write_generated(const Suite *suite, const char *dir, const char *name, Text input, Text answer,
                            Arena *arena, Error *error) {
    if (suite->has_calls)
        return golden_write_new(&(CaseFile){path_join(arena, dir, arena_printf(arena, "%s" CALLS_ENDING, name)),
                                            .text = calls_file_case(input, answer, arena)},
                                1, error);
    const char *fixture = arena_printf(arena, "fixtures/%s/core-%s.json", suite->name, name);
    const char *expected = arena_printf(arena, "expected/%s/core-%s.txt", suite->name, name);
    const CaseFile files[] = {
        {path_join(arena, dir, suite->variant ? fixture : arena_printf(arena, "%s.in", name)), .text = input},
        {path_join(arena, dir, suite->variant ? expected : arena_printf(arena, "%s.ans", name)), .text = answer}};
    return golden_write_new(files, COUNT_OF(files), error);
}

static bool rewrite(Update *update, const CaseFile *golden, Text contents, Error *error) {
    Arena *arena = update->arena;
    if (!write_with_folders(arena, golden->path, contents, error))
        return false;
    const char *verb = golden->text.data ? "updated" : "created";
    LIST_PUSH(arena, &update->changes, arena_printf(arena, "%s %s", verb, file_label(arena, golden->path)));
    return true;
}

static bool set_aside(Update *update, const char *path, Error *error) {
    Arena *arena = update->arena;
    const char *aside = arena_printf(arena, "%s.orphan", path);
    for (int number = 2; file_exists(aside); number++)
        aside = arena_printf(arena, "%s.%d.orphan", path, number);
    if (rename(path, aside) != 0)
        return fail_errno(error, STATUS_BROKEN, "cannot rename %s", file_label(arena, path));
    LIST_PUSH(arena, &update->changes,
              arena_printf(arena, "renamed %s to %s", file_label(arena, path), file_label(arena, aside)));
    return true;
}

bool golden_update(Update *update, const Suite *suite, const GoldenChanges *changes, Error *error) {
    for (size_t i = 0; i < changes->count; i++) {
        const GoldenChange change = changes->items[i];
        if (change.wanted.data ? !rewrite(update, change.golden, change.wanted, error)
                               : !set_aside(update, change.golden->path, error))
            return false;
    }
    /* With no cases at all, it is the inputs that have gone astray. */
    for (size_t i = 0; suite->cases.count && i < suite->orphans.count; i++)
        if (!set_aside(update, suite->orphans.items[i], error))
            return false;
    return true;
}

bool golden_replace(Update *update, const Suite *suite, Case *item, Text output, Text errors, Error *error) {
    if (item->calls.file) {
        item->answer.text = text_copy(update->arena, output);
        item->calls.has_new_answer = true;
        return true;
    }
    if ((output.data && !rewrite(update, &item->answer, output, error)) ||
        (errors.data && !rewrite(update, &item->errors, errors, error)))
        return false;
    if (errors.data)
        item->errors = (CaseFile){.path = item->errors.path, .text = text_copy(update->arena, errors)};
    if (errors.data && suite->mends_goldens)
        case_file_mend(&item->errors, update->arena);
    if (output.data)
        item->answer = (CaseFile){.path = item->answer.path};
    return !output.data || case_file_load(&item->answer, suite->mends_goldens, update->arena, error);
}

bool golden_replace_written(Update *update, const Suite *suite, Case *item, const char *name, Text contents,
                            Error *error) {
    WrittenGoldens *written = &item->written;
    const size_t at = string_position(name, written->names.items, written->names.count);
    const CaseFile golden = {path_join(update->arena, written->folder, name),
                             .text = at < written->names.count ? written->goldens[at].text : (Text){0}};
    return rewrite(update, &golden, contents, error) &&
           case_written_load(written, written->folder, suite->mends_goldens, update->arena, error);
}

bool golden_save_calls(Update *update, const Suite *suite, Error *error) {
    const Case *const last = suite->cases.items + suite->cases.count;
    for (const Case *first = suite->cases.items, *end = first; first < last; first = end) {
        bool has_new_answer = false;
        for (; end < last && end->input.path == first->input.path; end++)
            has_new_answer |= end->calls.has_new_answer;
        Text text;
        if (has_new_answer && !(calls_cases_rewritten(first, end, update->arena, &text, error) &&
                                rewrite(update, &first->input, text, error)))
            return false;
    }
    return true;
}
