/* Finds the rows that were graded unlike the rest. Each aspect of a result, such as its cases or its limits,
 * becomes a hash, and the commonest hash is taken for the class's. */
#include "judge/store/graded_alike.h"

#include "judge/exercise/settings.h"
#include "judge/result/parts.h"
#include "judge/support/hash.h"
#include "judge/support/system/console.h"

enum { UNKNOWN = 0 };

typedef LIST_OF(Result *) Rows;

size_t commonest_of(const uint64_t *values, size_t count) {
    size_t best = 0, most = 0;
    for (size_t i = 0; count - i > most; i++) {
        size_t times = 0;
        for (size_t j = i; j < count; j++)
            times += values[j] == values[i];
        if (times > most) {
            most = times;
            best = i;
        }
    }
    return best;
}

/* As many digits as survive being stored. */
static uint64_t hash_real(uint64_t hash, double number, Arena *arena) {
    return hash_field(hash, text_of(arena_printf(arena, "%.9f", number)));
}

static uint64_t of_cases(const Result *result, Arena *arena) {
    (void)arena;
    uint64_t hash = result->seeded ? ~result->seed : HASH_START;
    for (size_t i = 0; i < result->cases.count; i++)
        hash = hash_field(hash, text_of(result->cases.items[i].name));
    return hash;
}

static uint64_t of_revision(const Result *result, Arena *arena) {
    (void)arena;
    return result->revision ? hash_field(HASH_START, text_of(result->revision)) : UNKNOWN;
}

static uint64_t of_scoring(const Result *result, Arena *arena) {
    uint64_t hash = hash_real(hash_real(HASH_START, result->points, arena), result->pe_credit, arena);
    EACH_LISTED (CaseResult, item, result->cases)
        if (item->weight != 1)
            hash = hash_real(hash_field(hash, text_of(item->name)), item->weight, arena);
    for (size_t i = 0; i < result->groups.count; i++)
        hash = hash_real(hash_byte(hash, (char)result->groups.items[i].rule), result->groups.items[i].worth, arena);
    EACH_LISTED (ProblemResult, problem, result->problems)
        hash = hash_real(hash_real(hash, problem->own->pe_credit, arena), problem->own->memory_credit, arena);
    return hash_real(hash, result->memory_credit, arena);
}

/* Of a path or a command only that there is one, since their spelling varies with the machine. */
static uint64_t of_rules(const Result *result, Arena *arena) {
    if (!result->options)
        return UNKNOWN;
    const Json options = json_parse(arena, text_of(result->options), 1, NULL, &(Error){0});
    uint64_t hash = HASH_START;
    for (const ExerciseSetting *setting = exercise_settings; setting < exercise_settings + SETTING_COUNT;
         setting++) {
        if (!setting_is_stored(setting, AFFECTS_VERDICT) || !(setting->traits & FOR_GRADE) ||
            setting->traits & (PER_SUBMISSION | IS_FOR_ONE_RUN))
            continue;
        const Text value = json_source_of(options, setting_key(setting, arena));
        const bool is_spelled = setting->type == TYPE_PATH || setting->type == TYPE_COMMAND;
        hash = hash_field(hash, is_spelled && value.data ? text_of("given") : value);
    }
    EACH_LISTED (ProblemResult, problem, result->problems)
        hash = hash_byte(hash, 0) ^ of_rules(problem->own, arena);
    return hash;
}

static uint64_t of_hiding(const Result *result, Arena *arena) {
    const Text globs = result_option(result, "hide", arena);
    return globs.data ? hash_field(HASH_START, globs) : UNKNOWN;
}

typedef struct {
    const Result *usual; /* NULL if the aspect is known of none */
    size_t alike;
    Strings odd;
} Majority;

static Majority majority_of(const Rows *rows, uint64_t (*aspect)(const Result *, Arena *), Arena *arena) {
    Rows known = {0};
    LIST_OF(uint64_t) hashes = {0};
    Arena scratch = {0};
    for (size_t i = 0; i < rows->count; i++) {
        arena_reset(&scratch);
        const uint64_t hash = aspect(rows->items[i], &scratch);
        if (hash == UNKNOWN)
            continue;
        LIST_PUSH(arena, &known, rows->items[i]);
        LIST_PUSH(arena, &hashes, hash);
    }
    arena_release(&scratch);
    if (!known.count)
        return (Majority){0};
    const size_t usual = commonest_of(hashes.items, hashes.count);
    Majority found = {.usual = known.items[usual]};
    for (size_t i = 0; i < known.count; i++)
        if (hashes.items[i] != hashes.items[usual])
            LIST_PUSH(arena, &found.odd, known.items[i]->submission);
    found.alike = known.count - found.odd.count;
    return found;
}

static void warn_of_odd(const Rows *rows, uint64_t (*aspect)(const Result *, Arena *), const char *how,
                        Arena *arena) {
    const Majority found = majority_of(rows, aspect, arena);
    if (!found.odd.count)
        return;
    const char *more = found.alike > 1 ? arena_printf(arena, " and %zu more", found.alike - 1) : "";
    console_note("warning: in %s, %s %s graded %s than %s%s", found.usual->exercise,
                 result_names_listed(arena, &found.odd), found.odd.count == 1 ? "was" : "were", how,
                 found.usual->submission, more);
}

static bool hide_as_in(Result *result, const Result *model) {
    bool changed = false;
    EACH_LISTED (CaseResult, secret, model->cases)
        for (size_t i = 0; secret->hidden && i < result->cases.count; i++) {
            CaseResult *item = &result->cases.items[i];
            if (!item->hidden && strcmp(item->name, secret->name) == 0)
                changed = item->hidden = true;
        }
    return changed;
}

static void hide_alike(const Rows *rows, Arena *arena) {
    const Majority found = majority_of(rows, of_hiding, arena);
    if (!found.usual || 2 * found.alike < rows->count || found.alike == rows->count)
        return;
    const uint64_t usual = of_hiding(found.usual, arena);
    Strings names = {0};
    for (size_t i = 0; i < rows->count; i++) {
        Result *result = rows->items[i];
        if (of_hiding(result, arena) == usual || !hide_as_in(result, found.usual))
            continue;
        /* Its examples and quotations may come from those cases. */
        for (size_t part = 0; part < result_part_count(result); part++) {
            Result *own = result->problems.count ? result->problems.items[part].own : result;
            own->diagnosis = (Diagnosis){0};
            own->counterexample = (Counterexample){0};
        }
        LIST_PUSH(arena, &names, result->submission);
    }
    if (names.count)
        console_note("warning: in %s, %s %s graded without the --hide of the others, so those cases are hidden now "
                     "and the diagnosis is left out",
                     found.usual->exercise, result_names_listed(arena, &names), names.count == 1 ? "was" : "were");
}

static void check_exercise(const Rows *rows, Arena *arena) {
    warn_of_odd(rows, of_cases, "on other cases", arena);
    warn_of_odd(rows, of_revision, "on another version of the cases", arena);
    warn_of_odd(rows, of_scoring, "with other points, weights or credit", arena);
    warn_of_odd(rows, of_rules, "under other limits or rules of comparison", arena);
    hide_alike(rows, arena);
}

void graded_alike_check(Result *results, size_t count, Arena *arena) {
    bool *done = ARENA_NEW(arena, bool, count);
    for (size_t first = 0; first < count; first++) {
        if (done[first])
            continue;
        Rows rows = {0};
        for (size_t i = first; i < count; i++) {
            if (strcmp(results[i].exercise, results[first].exercise) != 0)
                continue;
            done[i] = true;
            LIST_PUSH(arena, &rows, &results[i]);
        }
        if (rows.count > 1)
            check_exercise(&rows, arena);
    }
}
