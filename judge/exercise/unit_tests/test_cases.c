/* Names the tests. In tests/test_stack.py:
 *
 *     tests/test_stack/test_push                 the only one of its name
 *     tests/test_stack/Queue.test_empty          another class has a test_empty
 *     tests/test_stack/Stack.test_empty
 *     tests/test_stack/Stack.test_empty (2)      a framework may report one name twice */
#include "judge/exercise/unit_tests/test_cases.h"

#include "judge/result/scoring.h"
#include "judge/support/distinct.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <sys/param.h>

/* Leaves room in a case's name for its number. */
enum { NAME_BYTES = RESULT_NAME_BYTES - 16 };

void test_cases_name(ListedTests *listed, const TestReport *report, const TestRequest *tests, size_t batch,
                     Arena *arena) {
    const TestFile *file = tests->batches.items[batch].file;
    const char *folder = file ? text_copy(arena, path_stem(file->name)).data : "";
    Distinct own = {0}, all = {0};
    size_t *with_own = ARENA_NEW(arena, size_t, report->tests.count);
    size_t *turns = ARENA_NEW(arena, size_t, listed->count + report->tests.count);
    EACH_LISTED (ListedTest, earlier, *listed)
        turns[distinct_place(&all, arena, text_of(earlier->name))]++;
    EACH_LISTED (ReportedTest, test, report->tests)
        with_own[distinct_place(&own, arena, text_of(test->name))]++;
    EACH_LISTED (ReportedTest, test, report->tests) {
        const bool needs_owner = *test->owner && with_own[distinct_place(&own, arena, text_of(test->name))] > 1;
        const char *name = arena_printf(arena, "%s%s%s%s%s", folder, file ? "/" : "",
                                        needs_owner ? test->owner : "", needs_owner ? "." : "", test->name);
        name = text_copy(arena, text_prefix(text_of(result_name(arena, text_of(name))), NAME_BYTES)).data;
        const size_t turn = ++turns[distinct_place(&all, arena, text_of(name))];
        LIST_PUSH(arena, listed,
                  (ListedTest){turn > 1 ? arena_printf(arena, "%s (%zu)", name, turn) : name, *test, batch,
                               test->is_hidden || (file && file->is_placed_secret)});
    }
}

static const TestBatch **keep_batches_with_tests(const ListedTests *listed, TestRequest *tests, Arena *arena) {
    const TestBatch **kept = ARENA_NEW(arena, const TestBatch *, tests->batches.count);
    EACH_LISTED (ListedTest, test, *listed)
        LIST_PUSH(arena, &tests->batches.items[test->batch].ids, test->report.id);
    size_t count = 0;
    for (size_t i = 0; i < tests->batches.count; i++) {
        kept[i] = &tests->batches.items[count];
        if (tests->batches.items[i].ids.count)
            tests->batches.items[count++] = tests->batches.items[i];
    }
    tests->batches.count = count;
    return kept;
}

/* As on Gradescope, a test without a weight is worth nothing among those with one. */
void test_cases_make(Suite *suite, const ListedTests *listed, TestRequest *tests, Arena *arena) {
    size_t *taken = ARENA_NEW(arena, size_t, tests->batches.count);
    const TestBatch **batches = keep_batches_with_tests(listed, tests, arena);
    bool has_weights = false;
    EACH_LISTED (ListedTest, test, *listed)
        has_weights |= test->report.has_weight && test->report.weight > 0;
    Strings unweighted = {0};
    EACH_LISTED (ListedTest, test, *listed) {
        const ReportedTest *report = &test->report;
        const TestBatch *batch = batches[test->batch];
        const char *path = (batch->file ? batch->file : tests->files.items)->source;
        const char *input = arena_printf(arena, "%s\n%s", batch->file ? batch->file->name : "", report->id);
        const char *description = report->description ? result_name(arena, text_of(report->description)) : NULL;
        LIST_PUSH(arena, &suite->cases,
                  (Case){test->name,
                         {path, .text = text_of(input)},
                         {path, .text = text_of("passes")},
                         .test = {batch, taken[test->batch]++, description, has_weights,
                                  MIN(MAX(report->weight, 0), MAX_WEIGHT)},
                         .secret = test->is_hidden});
        if (has_weights && !report->has_weight)
            LIST_PUSH(arena, &unweighted, test->name);
    }
    if (unweighted.count)
        SUITE_NOTE(suite, arena, "%zu test%s no weight, and so earn%s nothing, first %s", unweighted.count,
                   unweighted.count == 1 ? " has" : "s have", unweighted.count == 1 ? "s" : "",
                   unweighted.items[0]);
}
