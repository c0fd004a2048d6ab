/* Shrinks a generated case by editing the generator's recorded choices and generating again (see choices.h).
 *
 * A generator that asks "another die?" before each die, and stores a die less 1, records the dice 5 3 6 as
 *
 *     1 4  1 2  1 5  0     If any die over 4 makes the program fail, then
 *     1 4  0               deleting the choices of the last two items still fails, and is kept;
 *     1 0  0               zeroing the die passes, as do the 2 and the 3 of a bisection. So the case is one 5.
 *
 * A test may be a run of a student's program, and there may be only a few hundred. So the cheap, large steps come
 * first: deleting runs of list items, then lowering numbers, and only then pairs of edits. */
#include "judge/exercise/inputs/shrink_choices.h"

#include "judge/support/distinct.h"
#include "judge/support/hash.h"

/* An edit often gives a case that is no smaller, or was seen before. That costs no test, but must end too. */
enum { EDITS_PER_TEST = 8, MIN_EDITS = 20000 };
/* A list of so many items is worth replacing by a single one, with each of the lowest values in turn. */
enum { LONG_LIST = 6, SIMPLEST_VALUES = 4 };
enum { LONGEST_SLIDING_RUN = 4 }; /* a round of four players */
/* Pairs of edits take quadratic time, so they are for small cases. The values are the 11 sums of two dice. */
enum { PAIRED_VALUES = 11, MOST_PAIRED_CHOICES = 96 };

/* Where each item of one list starts, and then where the list ends. */
typedef LIST_OF(size_t) ItemStarts;
typedef LIST_OF(ItemStarts) GeneratedLists;

typedef struct {
    const Variant *variant;
    InputFilter *still_fails;
    size_t tests_left, edits_left;
    Distinct tested; /* hashes of cases, in `lasting` */
    Arena lasting;
    Arena held, trial; /* of the best case, and of the one being tried */
    ChoiceList best;
    Text json;
    GeneratedLists lists;
} ChoiceShrinker;

/* A mark with count 0 opens a list. Any other continues the innermost open list that has so many items. */
static GeneratedLists find_lists(const Choices *choices) {
    GeneratedLists lists = {0};
    LIST_OF(size_t) open = {0};
    for (size_t i = 0; i < choices->marks.count; i++) {
        const ListMark mark = choices->marks.items[i];
        while (mark.count && open.count && lists.items[open.items[open.count - 1]].count != (size_t)mark.count)
            open.count--;
        if (!mark.count || !open.count) {
            LIST_PUSH(choices->arena, &open, lists.count);
            LIST_PUSH(choices->arena, &lists, (ItemStarts){0});
        }
        LIST_PUSH(choices->arena, &lists.items[open.items[open.count - 1]], mark.position);
        open.count -= !choices->made.items[mark.position];
    }
    return lists;
}

static bool is_smaller(const ChoiceShrinker *shrinker, Text json, const ChoiceList *made) {
    if (json.length != shrinker->json.length)
        return json.length < shrinker->json.length;
    if (made->count != shrinker->best.count)
        return made->count < shrinker->best.count;
    size_t i = 0;
    while (i < made->count && made->items[i] == shrinker->best.items[i])
        i++;
    return i < made->count && made->items[i] < shrinker->best.items[i];
}

/* False for a case that was tested before: had it failed, it would be the best one, or larger. */
static bool test(ChoiceShrinker *shrinker, Text json) {
    const uint64_t hash = hash_bytes(HASH_START, json);
    const size_t earlier = shrinker->tested.texts.count;
    if (distinct_place(&shrinker->tested, &shrinker->lasting, (Text){(const char *)&hash, sizeof hash}) < earlier)
        return false;
    shrinker->tests_left--;
    return shrinker->still_fails->accepts(shrinker->still_fails, json);
}

static bool is_spent(const ChoiceShrinker *shrinker) {
    return !shrinker->tests_left || !shrinker->edits_left;
}

/* Makes `edited`, which is in the trial arena, the best case if it is smaller and still fails. */
static bool attempt(ChoiceShrinker *shrinker, const ChoiceList *edited) {
    Choices choices = {.arena = &shrinker->trial, .replayed = edited};
    const Text json = case_generate(shrinker->variant, &choices);
    const bool better = !shrinker->json.data || (is_smaller(shrinker, json, &choices.made) &&
                                                 (text_equal(json, shrinker->json) || test(shrinker, json)));
    if (better) {
        shrinker->best = choices.made;
        shrinker->json = json;
        shrinker->lists = find_lists(&choices);
        const Arena previous = shrinker->held;
        shrinker->held = shrinker->trial;
        shrinker->trial = previous;
    }
    arena_reset(&shrinker->trial);
    return better;
}

/* Deletes the choices from `cut` up to `resume`, and gives those from `from` up to `to` a new value. */
typedef struct {
    size_t cut, resume;
    size_t from, to;
    uint32_t value;
    bool keeps_lists; /* the new value spares the marks, so that every list keeps its length */
} ChoiceEdit;

static bool try_edit(ChoiceShrinker *shrinker, ChoiceEdit edit) {
    if (is_spent(shrinker))
        return false;
    shrinker->edits_left--;
    const ChoiceList *best = &shrinker->best;
    ChoiceList edited = {ARENA_NEW(&shrinker->trial, uint32_t, best->count), best->count - (edit.resume - edit.cut),
                         0};
    for (size_t i = 0; i < best->count; i++)
        edited.items[i] = i >= edit.from && i < edit.to ? edit.value : best->items[i];
    for (size_t list = 0; edit.keeps_lists && list < shrinker->lists.count; list++)
        for (size_t i = 0; i < shrinker->lists.items[list].count; i++)
            edited.items[shrinker->lists.items[list].items[i]] = best->items[shrinker->lists.items[list].items[i]];
    memmove(edited.items + edit.cut, edited.items + edit.resume,
            (best->count - edit.resume) * sizeof *edited.items);
    return attempt(shrinker, &edited);
}

/* Any success may change the lists, so they are looked up afresh each time. */
static size_t item_count(const ChoiceShrinker *shrinker, size_t list) {
    return list < shrinker->lists.count ? shrinker->lists.items[list].count - 1 : 0;
}

static size_t item_start(const ChoiceShrinker *shrinker, size_t list, size_t item) {
    return shrinker->lists.items[list].items[item];
}

static void delete_runs(ChoiceShrinker *shrinker, size_t list, size_t run, size_t stride) {
    for (size_t end = item_count(shrinker, list); end >= run && end <= item_count(shrinker, list);) {
        const ChoiceEdit edit = {.cut = item_start(shrinker, list, end - run),
                                 .resume = item_start(shrinker, list, end)};
        end -= try_edit(shrinker, edit) ? run : stride;
    }
}

/* A board of one jail brings a player into debt sooner than any part of the board that happened to do so. */
static void try_single_items(ChoiceShrinker *shrinker) {
    for (size_t list = 0; list < shrinker->lists.count; list++) {
        for (uint32_t value = 0; value < SIMPLEST_VALUES && item_count(shrinker, list) >= LONG_LIST; value++) {
            const size_t second = item_start(shrinker, list, 1),
                         end = item_start(shrinker, list, item_count(shrinker, list));
            try_edit(shrinker, (ChoiceEdit){second, end, item_start(shrinker, list, 0), second, value, true});
        }
    }
}

/* Later lists first: what comes late depends on what came early, and not the other way round. */
static void delete_halves(ChoiceShrinker *shrinker) {
    for (size_t list = shrinker->lists.count; list--;)
        for (size_t run = item_count(shrinker, list); run; run = run > 1 ? (run + 1) / 2 : 0)
            delete_runs(shrinker, list, run, run);
}

/* Where players take turns, only a whole round can go without changing whose move is whose. */
static void delete_short_runs(ChoiceShrinker *shrinker) {
    for (size_t list = shrinker->lists.count; list--;)
        for (size_t run = LONGEST_SLIDING_RUN; run > 1; run--)
            delete_runs(shrinker, list, run, 1);
}

static void zero_lists(ChoiceShrinker *shrinker) {
    for (size_t list = 0; list < shrinker->lists.count; list++)
        try_edit(shrinker, (ChoiceEdit){.from = item_start(shrinker, list, 0),
                                        .to = item_start(shrinker, list, item_count(shrinker, list)),
                                        .keeps_lists = true});
}

static bool try_value(ChoiceShrinker *shrinker, size_t position, uint32_t value) {
    return try_edit(shrinker, (ChoiceEdit){.from = position, .to = position + 1, .value = value});
}

static void zero_values(ChoiceShrinker *shrinker) {
    for (size_t position = 0; position < shrinker->best.count; position++)
        if (shrinker->best.items[position])
            try_value(shrinker, position, 0);
}

static void bisect_values(ChoiceShrinker *shrinker) {
    for (size_t position = 0; position < shrinker->best.count; position++) {
        for (uint32_t passing = 0, failing = shrinker->best.items[position]; passing + 1 < failing;) {
            const uint32_t middle = passing + (failing - passing) / 2;
            *(try_value(shrinker, position, middle) ? &failing : &passing) = middle;
        }
    }
}

/* Deleting an item often works only if another number changes with it, such as a die that pointed past it. */
static bool delete_with_change(ChoiceShrinker *shrinker, size_t cut, size_t resume) {
    for (size_t position = 0; position < shrinker->best.count; position++) {
        const bool deleted = position >= cut && position < resume;
        for (uint32_t value = 0; !deleted && value < PAIRED_VALUES; value++)
            if (value != shrinker->best.items[position] &&
                try_edit(shrinker, (ChoiceEdit){cut, resume, position, position + 1, value, true}))
                return true;
    }
    return false;
}

static void edit_pairs(ChoiceShrinker *shrinker) {
    for (size_t list = 0; list < shrinker->lists.count && shrinker->best.count <= MOST_PAIRED_CHOICES; list++)
        for (size_t item = 0; item < item_count(shrinker, list); item++)
            if (delete_with_change(shrinker, item_start(shrinker, list, item),
                                   item_start(shrinker, list, item + 1)))
                return;
}

Text shrink_choices(const Variant *variant, const ChoiceList *start, InputFilter *still_fails, size_t budget,
                    Arena *arena) {
    static void (*const passes[])(ChoiceShrinker *) = {try_single_items,  delete_halves, zero_lists, zero_values,
                                                       delete_short_runs, bisect_values, edit_pairs};
    ChoiceShrinker shrinker = {variant, still_fails, budget, .edits_left = budget * EDITS_PER_TEST + MIN_EDITS};
    attempt(&shrinker, start);
    /* Once a pass has shortened the case, the cheaper ones get another turn. */
    for (size_t pass = 0; pass < COUNT_OF(passes) && !is_spent(&shrinker);) {
        const size_t length = shrinker.json.length;
        passes[pass](&shrinker);
        pass = shrinker.json.length < length ? 0 : pass + 1;
    }
    const Text smallest = text_of(arena_string(arena, shrinker.json.data));
    arena_release(&shrinker.lasting);
    arena_release(&shrinker.held);
    arena_release(&shrinker.trial);
    return smallest;
}
