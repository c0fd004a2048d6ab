/* What each earlier release left out of its lines, and how it is worked out from the rest. */
#include "judge/result/older_lines.h"

#include "judge/result/scoring.h"

static void add_number(StoredFlags *flags, const char *name, double number, double usual, Arena *arena) {
    if (number != usual)
        LIST_PUSH(arena, flags, (StoredFlag){name, arena_printf(arena, "%.15g", number), NULL});
}

static void add_weight(StoredFlags *flags, const CaseResult *item, Arena *arena) {
    Buffer rule = {0};
    for (const char *at = item->name; *at; at++)
        buffer_printf(&rule, "%s%c", strchr("*?[\\", *at) ? "\\" : "", *at);
    buffer_printf(&rule, "=%.15g", item->weight);
    LIST_PUSH(arena, flags, (StoredFlag){"weight", buffer_finish(&rule, arena), NULL});
}

/* Before 1.2.0 a line did not say which flags were typed. These would hide and score as it was hidden and scored:
 * whatever differs from its default is taken to have been typed. */
static const StoredFlags *evident_flags(const Result *result, Arena *arena) {
    StoredFlags *flags = ARENA_NEW(arena, StoredFlags, 1);
    const Text hidden = result_option(result, "hide", arena);
    Error unused;
    if (hidden.data)
        JSON_EACH (glob, json_parse(arena, hidden, 1, NULL, &unused))
            LIST_PUSH(arena, flags, (StoredFlag){"hide", json_string(glob), NULL});
    add_number(flags, "points", result->points,
               result->groups.count ? result->groups.items[0].worth : DEFAULT_POINTS, arena);
    add_number(flags, "pe-credit", result->pe_credit, 0, arena);
    add_number(flags, "late-penalty", result->student.late_penalty, 0, arena);
    for (size_t i = 0; i < result->cases.count; i++)
        if (result->cases.items[i].weight != 1)
            add_weight(flags, &result->cases.items[i], arena);
    return flags;
}

/* 1.0.0 kept no text of the input, and fed its JSON as one line. */
static void add_input_text(Counterexample *example, Arena *arena) {
    if (example->input && !example->input_text)
        example->input_text = example->fed ? example->fed : arena_printf(arena, "%s\n", example->input);
}

void older_line_complete(Result *result, Json line, Arena *arena) {
    if (!result->flags)
        result->flags = evident_flags(result, arena);
    Diagnosis *diagnosis = &result->diagnosis;
    add_input_text(&result->counterexample, arena);
    add_input_text(&diagnosis->unexplained_example, arena);
    /* 1.0.0 made no findings, and did not say why it named no mistake. */
    const bool says_nothing =
        diagnosis->ran && !diagnosis->mistakes.count && !diagnosis->partial && !diagnosis->note;
    if (says_nothing && !json_given(json_member(json_member(line, "diagnosis"), "findings")))
        diagnosis->note = "No set of known mistakes explains the answers, so none is named.";
}
