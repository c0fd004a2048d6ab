/* The files are gathered first, so that one which is in the way stops them all. */
#include "judge/exercise/handout/export.h"

#include "judge/exercise/cases/golden.h"
#include "judge/support/system/file.h"
#include "judge/variant/case.h"

static void add_file(CaseFiles *files, Arena *arena, const char *dir, CaseFile file) {
    if (file.text.data)
        LIST_PUSH(arena, files, (CaseFile){.path = path_join(arena, dir, file.path), .text = file.text});
}

bool suite_export(const Variant *variant, const char *dir, size_t *case_count, Error *error) {
    Arena arena = {0};
    Buffer statement = {0};
    CaseFiles files = {0};
    Suite suite;
    variant_put_statement(variant, &statement);
    add_file(&files, &arena, dir, (CaseFile){.path = "README.md", .text = buffer_text(&statement)});
    bool ok = suite_load_variant(&suite, &arena, variant, NULL, error);
    for (size_t i = 0; i < suite.cases.count; i++) {
        const Case *item = &suite.cases.items[i];
        add_file(&files, &arena, dir, item->input);
        add_file(&files, &arena, dir, item->answer);
        add_file(&files, &arena, dir, item->rejection);
        add_file(&files, &arena, dir, item->trace);
    }
    ok = ok && golden_write_new(files.items, files.count, error);
    *case_count = suite.cases.count;
    buffer_release(&statement);
    arena_release(&arena);
    return ok;
}
