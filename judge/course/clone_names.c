/* Where the assignment's name ends in a clone's. Both parts may have hyphens, so hw1-jo-lee could be jo-lee's hw1,
 * or lee's hw1-jo. Each cut that leaves a name of the roster is a vote for its prefix. Two votes for one prefix are
 * no accident; a single one counts only for what looks like an assignment's whole name. */
#include "judge/course/clone_names.h"

#include "judge/support/grammar.h"
#include "judge/support/text.h"

typedef struct {
    const char *prefix;
    size_t votes;
} Candidate;

typedef LIST_OF(Candidate) Candidates;

static const char *after_hyphen(const char *name) {
    const char *hyphen = strchr(name, '-');
    return hyphen ? hyphen + 1 : NULL;
}

static Candidates candidates_of(const Teams *teams, ClassResults class, Arena *arena) {
    Candidates candidates = {0};
    Names places = {0};
    for (size_t i = 0; i < class.count; i++) {
        const char *name = class.results[i].submission;
        for (const char *rest = name; rest; rest = after_hyphen(rest)) {
            if (!roster_find(teams->roster, rest, arena) && !teams_find(teams, rest, arena))
                continue;
            const char *prefix = arena_copy(arena, name, (size_t)(rest - name));
            const size_t earlier = names_add(&places, arena, prefix, candidates.count);
            if (earlier >= candidates.count)
                LIST_PUSH(arena, &candidates, (Candidate){prefix, 1});
            else
                candidates.items[earlier].votes++;
        }
    }
    return candidates;
}

/* The exercise's own name, or one that ends with its first number: hw1-, lab-02-. */
static bool is_whole_title(const char *prefix, const char *exercise, Arena *arena) {
    static Pattern numbered = {.source = "^\\D++\\d++-$"};
    return pattern_occurs(&numbered, text_of(prefix)) ||
           table_titles_match(prefix, arena_printf(arena, "%s-", exercise));
}

static bool most_start_with(ClassResults class, const char *prefix) {
    size_t count = 0;
    for (size_t i = 0; i < class.count; i++)
        count += text_starts_with(text_of(class.results[i].submission), prefix);
    return 2 * count > class.count;
}

const char *clone_names_prefix(const Teams *teams, ClassResults class, Arena *arena) {
    Candidate best = {"", 0};
    if (teams->roster->kind != ROSTER_CLASSROOM)
        return best.prefix;
    const Candidates candidates = candidates_of(teams, class, arena);
    for (size_t i = 0; i < candidates.count; i++) {
        const Candidate *next = &candidates.items[i];
        const bool is_credible = next->votes > 1 || is_whole_title(next->prefix, class.results->exercise, arena);
        if (next->votes > best.votes && is_credible && most_start_with(class, next->prefix))
            best = *next;
    }
    return best.prefix;
}
