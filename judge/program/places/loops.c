/* One sample may fall in any helper or inner loop. The loop that does not end is the one that all of the later
 * samples lie in, at the first depth where their stacks part:
 *
 *     1  while n > 0:              main 9, f 1        All agree on the call in line 9. Below it they are in lines
 *     2      for d in digits:      main 9, f 3        1 to 4, and the innermost loop around those is line 1's.
 *     3          total += d        main 9, f 4, g 7
 *     4      n = g(n)              main 9, f 2
 *
 * If no loop is around them, the search goes on from the call. Samples cannot tell a loop that never ends from a
 * long one that the loop around it keeps starting, so that one is given too. The same goes for a recursion. But if
 * a sample has no recursive call under way, the recursion is seen to end, and a loop that starts it comes first. */
#include "judge/program/places/loops.h"

#include "judge/program/places/source_loops.h"

#include <sys/param.h>

enum {
    LEAST_SAMPLES = 3,
    RECURSION_DEPTH = 3,  /* calls from one line that are under way at once */
    DEEPEST_STACK = 50,   /* a sampler may have cut off a deeper one */
    MOST_CALLS_TRIED = 8, /* which bounds the work */
};

/* The student's own lines of one sample, the outermost first. */
typedef LIST_OF(OwnLine) OwnStack;
typedef LIST_OF(OwnStack) OwnStacks;

static OwnStacks later_samples(const RunReports *reports, const OwnSources *sources, Arena *arena) {
    OwnStacks all = {0};
    EACH_LISTED (RunReport, report, *reports) {
        OwnStack stack = {0};
        for (size_t i = report->stack.count; report->kind == REPORT_SAMPLE && i--;) {
            const OwnLine line = own_line_of(sources, &report->stack.items[i]);
            if (line.file)
                LIST_PUSH(arena, &stack, line);
        }
        if (stack.count)
            LIST_PUSH(arena, &all, stack);
    }
    /* The last may have been cut short, and so have lost its outer calls. */
    const size_t early = all.count / 2;
    return early ? (OwnStacks){all.items + early, .count = all.count - early - 1} : (OwnStacks){0};
}

static size_t parting_depth(const OwnStacks *stacks) {
    size_t depth = SIZE_MAX;
    EACH_LISTED (OwnStack, stack, *stacks) {
        size_t same = 0;
        while (same < depth && same + 1 < stack->count &&
               own_lines_equal(stack->items[same], stacks->items->items[same]))
            same++;
        depth = same;
    }
    return depth;
}

static void add_loops_at_depth(const OwnStacks *stacks, size_t depth, Arena *arena, SourceLoops *loops) {
    const OwnSource *file = stacks->items->items[depth].file;
    size_t first = SIZE_MAX, last = 0;
    EACH_LISTED (OwnStack, stack, *stacks) {
        if (stack->items[depth].file != file)
            return;
        first = MIN(first, stack->items[depth].line);
        last = MAX(last, stack->items[depth].line);
    }
    source_loops_around(file, first, last, arena, loops);
}

/* The innermost two, at the first `depths` depths. Its `line` has no file if there is none. */
static Stuck loops_around(const OwnStacks *stacks, size_t depths, Arena *arena) {
    SourceLoops loops = {0};
    for (size_t depth = depths; loops.count < 2 && depth-- && depths - depth <= MOST_CALLS_TRIED;)
        add_loops_at_depth(stacks, depth, arena, &loops);
    const OwnLine none = {0};
    return (Stuck){STUCK_IN_LOOP, loops.count ? loops.items[0] : none, loops.count > 1 ? loops.items[1] : none};
}

typedef struct {
    OwnLine call;       /* none, unless it gets deeper or goes up and down, and is not just on the way to a loop */
    size_t outer_calls; /* those that lead to it */
    bool is_seen_to_end;
} Recursion;

static size_t depth_of_first_repeat(const OwnStack *stack) {
    for (size_t depth = 0; depth < stack->count; depth++)
        for (size_t deeper = depth + 1; deeper < stack->count; deeper++)
            if (own_lines_equal(stack->items[depth], stack->items[deeper]))
                return depth;
    return stack->count;
}

static Recursion recursion_of(const OwnStacks *stacks) {
    const OwnStack *deepest = stacks->items;
    size_t least = SIZE_MAX, times;
    EACH_LISTED (OwnStack, stack, *stacks) {
        deepest = stack->count > deepest->count ? stack : deepest;
        least = MIN(least, stack->count);
    }
    const OwnLine call = own_lines_commonest(deepest->items, deepest->count, &times);
    if (times < RECURSION_DEPTH || (deepest->count <= least + 1 && deepest->count < DEEPEST_STACK))
        return (Recursion){0};
    const size_t outer_calls = depth_of_first_repeat(deepest);
    return (Recursion){call, outer_calls, .is_seen_to_end = least <= outer_calls + 1};
}

Stuck loops_find_stuck(const RunReports *reports, const OwnSources *sources, Arena *arena) {
    const OwnStacks stacks = later_samples(reports, sources, arena);
    if (stacks.count < LEAST_SAMPLES)
        return (Stuck){0};
    const size_t parting = parting_depth(&stacks);
    const Recursion recursion = recursion_of(&stacks);
    const size_t depths = recursion.call.file ? MIN(parting + 1, recursion.outer_calls) : parting + 1;
    const Stuck loops = loops_around(&stacks, depths, arena);
    if (loops.line.file && (!recursion.call.file || recursion.is_seen_to_end))
        return loops;
    if (recursion.call.file)
        return (Stuck){STUCK_IN_RECURSION, recursion.call, loops.line};
    return (Stuck){STUCK_AT_LINE, .line = stacks.items[stacks.count - 1].items[parting]};
}
