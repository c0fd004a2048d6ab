/* Counts remarks. Two are the same if they have one kind and one statement. */
#include "judge/diagnose/findings/remark.h"

#include "judge/support/text.h"

/* Room for a runtime's line of error, or a long prompt. */
enum { MAX_QUOTE_BYTES = 100 };

static CountedRemark *count_of(Remarks *remarks, Remark remark) {
    for (size_t i = 0; i < remarks->list.count; i++) {
        CountedRemark *counted = &remarks->list.items[i];
        if (counted->remark.kind == remark.kind && strcmp(counted->remark.statement, remark.statement) == 0)
            return counted;
    }
    remark.detail = NULL;
    LIST_PUSH(remarks->arena, &remarks->list, (CountedRemark){.remark = remark});
    return &remarks->list.items[remarks->list.count - 1];
}

void remarks_add(Remarks *remarks, const Observation *run, Remark remark) {
    CountedRemark *counted = count_of(remarks, remark);
    counted->runs++;
    counted->visible_runs += !observation_is_hidden(run);
    counted->right_values += verdict_has_right_values(observed_verdict(run));
    if (!counted->remark.detail && !observation_is_hidden(run))
        counted->remark.detail = arena_optional_string(remarks->arena, remark.detail);
}

bool remarks_include(const Remarks *remarks, FindingKind kind) {
    EACH_LISTED (CountedRemark, counted, remarks->list)
        if (counted->remark.kind == kind)
            return true;
    return false;
}

const char *remark_quote(Arena *arena, Text text) {
    return arena_printf(arena, "\"%s\"", text_shown(arena, text, SHOW_ONE_LINE, MAX_QUOTE_BYTES));
}
