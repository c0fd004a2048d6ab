/* Works out flags from a result that stores none. Whatever differs from its default is taken to have been typed. */
#include "judge/store/evident_flags.h"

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

const StoredFlags *flags_evident_in(const Result *result, Arena *arena) {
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
