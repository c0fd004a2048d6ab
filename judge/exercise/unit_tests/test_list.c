/* The list is a JSON array, with a line for each test:
 *
 *     {"name": "test_sum/test_empty", "file": "test_sum.py", "id": ID, "description": TEXT, "weight": 2}
 *
 * A command's tests have no file. */
#include "judge/exercise/unit_tests/test_list.h"

#include "judge/exercise/unit_tests/staging.h"
#include "judge/result/result_line.h"
#include "judge/support/distinct.h"
#include "judge/support/json.h"
#include "judge/support/json_write.h"
#include "judge/support/system/file.h"

Text test_list_text(const Suite *suite, Arena *arena) {
    Buffer out = {0};
    buffer_put(&out, "[");
    EACH_LISTED (Case, item, suite->cases) {
        const TestPlace *test = &item->test;
        if (test->batch->is_secret)
            continue;
        Buffer line = {0};
        json_open_object(&line, NULL);
        json_put_string(&line, "name", item->name);
        json_put_optional(&line, "file", test->batch->file ? test->batch->file->name : NULL);
        json_put_string(&line, "id", test->batch->ids.items[test->position]);
        json_put_optional(&line, "description", test->description);
        if (test->has_weight)
            json_put_real(&line, "weight", test->weight, SETTING_DECIMALS);
        json_close_object(&line);
        buffer_printf(&out, "%s\n%s", out.length > 1 ? "," : "", buffer_finish(&line, arena));
    }
    buffer_put(&out, "\n]\n");
    return buffer_finish_text(&out, arena);
}

static size_t batch_of(Json name, TestRequest *tests, Arena *arena) {
    const TestFile *found = NULL;
    EACH_LISTED (TestFile, file, tests->files)
        found = !tests->command && strcmp(file->name, json_string(name)) == 0 ? file : found;
    if (!found && !tests->command)
        json_expected(name, "one of the files of `tests`");
    for (size_t i = 0; i < tests->batches.count; i++)
        if (tests->batches.items[i].file == found)
            return i;
    LIST_PUSH(arena, &tests->batches, (TestBatch){found, .is_secret = found && found->is_secret});
    return tests->batches.count - 1;
}

bool test_list_read(const char *path, const Exercise *exercise, TestRequest *tests, ListedTests *listed,
                    Arena *arena, Error *error) {
    Text text;
    if (!file_read(arena, path, MAX_CASE_BYTES, &text, error))
        return false;
    const Json root = json_parse(arena, text_as_clean_file(arena, text), 1, NULL, error);
    Distinct ids = {0};
    json_array(root, 1, MAX_TESTS, "tests");
    JSON_EACH (test, root) {
        const Json weight = json_member(test, "weight"), id = json_member(test, "id");
        const ReportedTest report = {
            json_string(id), .description = json_string_or(json_member(test, "description"), NULL),
            .has_weight = json_given(weight), .weight = json_given(weight) ? json_real(weight) : 0};
        const size_t batch = batch_of(json_member(test, "file"), tests, arena);
        if (distinct_place(&ids, arena, text_of(arena_printf(arena, "%zu %s", batch, report.id))) < listed->count)
            json_expected(id, "an id that no other test of its file has");
        LIST_PUSH(arena, listed,
                  (ListedTest){result_name(arena, text_of(json_string(json_member(test, "name")))), report,
                               .batch = batch});
    }
    if (!json_ok(root))
        return error_locate(error, file_label(arena, path));
    for (size_t i = 0; i < tests->batches.count; i++)
        if (!staging_fill(&tests->batches.items[i], tests, exercise, arena, error))
            return false;
    return true;
}
