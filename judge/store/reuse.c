/* A run is found by what its case holds and not by its name, so a case may be renamed, hidden or regrouped. What is
 * kept is all that the transcript has of it, so whatever depends on the other cases is worked out afresh. */
#include "judge/store/reuse.h"

#include "judge/support/names.h"

#include <stdlib.h>

/* For the outputs of one line. A submission that passes needs none, unless it comes to fail a changed case. */
enum { ROOM_IF_FAILED = 512 * 1024, ROOM_IF_PASSED = 64 * 1024 };

/* Whoever looks into an appeal with --case means to see those cases run. */
static bool may_draw_on(const Result *earlier, const Result *planned, Arena *arena) {
    return earlier && earlier->verdict != VERDICT_JE &&
           (!planned->narrowed ||
            text_equal(result_option(earlier, "case", arena), result_option(planned, "case", arena)));
}

static void draw_on(Reuse *reuse, const Result *earlier, const Result *planned, Arena *arena) {
    KeptRuns kept;
    if (!may_draw_on(earlier, planned, arena) || !kept_runs_read(earlier, arena, &kept) ||
        strcmp(kept.program, reuse->program) != 0)
        return;
    if (!reuse->earlier) {
        reuse->earlier = earlier;
        reuse->cases = ARENA_NEW(arena, Recalled, reuse->count);
    }
    Names places = {0};
    for (size_t i = 0; i < kept.runs.count; i++)
        if (kept.runs.items[i].key)
            names_add(&places, arena, kept.runs.items[i].key, i);
    for (size_t i = 0; i < reuse->count; i++) {
        const size_t place = names_find(&places, text_of(reuse->keys[i]));
        if (place != NO_NAME && !reuse->cases[i].run)
            reuse->cases[i] = (Recalled){&kept.runs.items[place], &earlier->cases.items[place]};
    }
}

/* The grade comes first, since a look must not change it. */
void reuse_find(Reuse *reuse, const StoredGrade *stored, const Result *planned, Arena *arena) {
    draw_on(reuse, stored->result, planned, arena);
    draw_on(reuse, stored->partial_run, planned, arena);
}

typedef struct {
    KeptRun *run;
} Candidate;

static size_t size_of(const KeptRun *run) {
    return run->output.length + run->error_tail.length;
}

static int by_size(const void *a, const void *b) {
    const KeptRun *left = ((const Candidate *)a)->run, *right = ((const Candidate *)b)->run;
    if (size_of(left) != size_of(right))
        return size_of(left) < size_of(right) ? -1 : 1;
    return (left > right) - (left < right);
}

/* The shortest first, so that as many as can be are kept. */
static void fit_in(KeptRun *runs, size_t count, size_t room) {
    Arena arena = {0};
    Candidate *sorted = ARENA_NEW(&arena, Candidate, count);
    for (size_t i = 0; i < count; i++)
        sorted[i].run = &runs[i];
    qsort(sorted, count, sizeof *sorted, by_size);
    for (size_t i = 0; i < count; i++) {
        KeptRun *run = sorted[i].run;
        if (run->key && size_of(run) <= room)
            room -= size_of(run);
        else if (run->verdict == VERDICT_AC)
            *run = (KeptRun){.key = run->key, .form = KEPT_NOTHING};
        else
            run->key = NULL;
    }
    arena_release(&arena);
}

const char *reuse_store(const Reuse *reuse, const Result *result, KeptRun *runs, Arena *arena) {
    bool has_failed = false;
    for (size_t i = 0; i < result->cases.count; i++) {
        const CaseResult *item = &result->cases.items[i];
        if (item->verdict == VERDICT_JE)
            return NULL;
        has_failed |= item->verdict != VERDICT_AC;
        if (runs && runs[i].message == item->message)
            runs[i].message = NULL;
    }
    if (runs)
        fit_in(runs, reuse->count, has_failed ? ROOM_IF_FAILED : ROOM_IF_PASSED);
    return kept_runs_json(&(KeptRuns){reuse->program, {runs, runs ? reuse->count : 0, 0}}, arena);
}
