/* The scores are those as graded, since lateness and adjustments are never stored in them. */
#include "judge/store/changed_scores.h"

#include "judge/result/scoring.h"
#include "judge/support/system/console.h"
#include "judge/support/text.h"

#include <stdlib.h>

/* Rounded as reports round, so that a change that nobody would see is none. */
static const char *shown(const Result *result, Arena *arena) {
    if (!result_has_score(result))
        return "no score";
    return arena_printf(arena, "%.10g", strtod(arena_printf(arena, "%.*f", SCORE_DECIMALS, result->score), NULL));
}

void changed_scores_note(const Standings *history, const Result *results, size_t count) {
    Arena arena = {0};
    Strings lines = {0};
    for (const Result *now = results; now < results + count; now++) {
        const Standing *standing = standings_find(history, now->exercise, now->submission);
        if (!standing || standing_sets_aside(standing->grade, now))
            continue;
        const char *before = shown(standing->grade, &arena);
        const char *after = shown(now, &arena);
        if (strcmp(before, after) != 0)
            LIST_PUSH(&arena, &lines, arena_printf(&arena, "%s: %s -> %s", now->submission, before, after));
    }
    if (lines.count)
        console_note("%zu score%s changed, as graded:", lines.count, plural((int64_t)lines.count));
    for (size_t i = 0; i < lines.count; i++)
        console_note("  %s", lines.items[i]);
    arena_release(&arena);
}
