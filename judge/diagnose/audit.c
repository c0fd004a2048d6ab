#include "judge/diagnose/audit.h"

#include "judge/support/file.h"
#include "judge/variant/case.h"

static bool audit_case(const Variant *variant, const Case *item, Arena *arena, Strings *catchers, Error *error) {
    Arena scratch = {0};
    const Input *input = case_parse(variant, item->input.text, &scratch, error);
    const Facts right = input ? case_facts(variant, input, 0, &scratch) : (Facts){0};
    for (size_t row = 0; input && row < variant->mistake_count; row++) {
        const Facts mistaken = case_facts(variant, input, (MistakeSet)1 << row, &scratch);
        if (!facts_agree(&right, &mistaken))
            LIST_PUSH(arena, &catchers[row], item->name);
    }
    arena_release(&scratch);
    return input || error_locate(error, file_label(arena, item->input.path));
}

bool audit_suite(const Suite *suite, Arena *arena, Strings *catchers, Error *error) {
    for (size_t i = 0; i < suite->cases.count; i++)
        if (suite_grades(suite, &suite->cases.items[i]) &&
            !audit_case(suite->variant, &suite->cases.items[i], arena, catchers, error))
            return false;
    return true;
}
