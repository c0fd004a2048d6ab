/* Finds new cases in two rounds over the class. In the first, each accepted submission meets the same fresh inputs,
 * and its failures are shrunk. In the second, all of them meet the shrunk inputs, which gives the table to be
 * covered. So no program has to outlive its turn, and whatever a proposal is said to catch has failed on that very
 * input. */
#include "judge/diagnose/strengthen.h"

#include "judge/diagnose/cover.h"
#include "judge/diagnose/pool.h"
#include "judge/diagnose/shrink.h"
#include "judge/support/limits.h"
#include "judge/support/text.h"

#include <stdlib.h>

enum {
    INPUTS_TRIED = 400, /* generated, and as many again derived */
    /* For one submission in one round. The runs are enough for all those inputs, and for shrinking two finds. */
    MOST_RUNS = 1100,
    MOST_TIMEOUTS = 12,
    MOST_TROUBLES = 60,
    /* The simplest of a few failures is the best start, and a program may have two faults. */
    FAILURES_SOUGHT = 4,
    FINDS_KEPT = 2,
    SHRINKING_RUNS = 120,
    MOST_SHARED_FINDS = 100, /* that every submission meets in the second round */
};

typedef struct {
    Text input, expected;
    bool checked;
    size_t finders;
} Find;

typedef struct {
    bool accepted, lacks_credit;
    Find finds[FINDS_KEPT];
    size_t find_count;
    const char *trouble;
} Finder;

typedef struct {
    DiagnosisHook hook;
    const Grading *grading;
    Finder *finders; /* one for each submission */
} FirstRound;

typedef LIST_OF(Find) Finds;

typedef struct {
    DiagnosisHook hook;
    const Grading *grading;
    const Finder **finders; /* one for each submission of this round */
    Finds finds;            /* those that the most found first */
    bool *fails;            /* a row for each find, and a column for each submission */
} SecondRound;

static size_t place_of(const Grading *grading, const GradedSubmission *submission) {
    return (size_t)(submission->result - grading->results);
}

static bool has_right_values(const GradedSubmission *submission) {
    for (size_t i = 0; i < submission->transcript->count; i++)
        if (!verdict_has_right_values(submission->transcript->attempts[i].mark.verdict))
            return false;
    return submission->transcript->count > 0;
}

static size_t count_verdicts(const Result *result, Verdict verdict) {
    size_t count = 0;
    for (size_t i = 0; i < result->cases.count; i++)
        count += result->cases.items[i].verdict == verdict;
    return count;
}

/* Other wording is a find only if it is new in this program, and would cost it points. */
static bool is_failure(const Prober *prober, Symptom symptom) {
    const Result *result = prober->graded->result;
    if (symptom.fault == FAULT_WORDING)
        return result->pe_credit < MAX_PERCENT && count_verdicts(result, VERDICT_AC) == result->cases.count;
    return symptom.fault != FAULT_NONE;
}

static void start_prober(Prober *prober, const GradedSubmission *submission) {
    prober_start(prober, submission, MOST_RUNS, FOR_INSTRUCTOR);
    prober->most_timeouts = MOST_TIMEOUTS;
    prober->most_troubles = MOST_TROUBLES;
}

/* A run that was stopped early is no failure until it has had the full time. */
static bool fails_on(Prober *prober, Probe *probe) {
    if (!probe || !prober_ask(prober, probe) || !is_failure(prober, probe->symptom))
        return false;
    if (probe->symptom.fault != FAULT_LIMIT)
        return true;
    Arena arena = {0};
    Attempt attempt;
    const bool fails =
        prober_run(prober, &probe->question, &arena, &attempt) && is_failure(prober, symptom_of(&attempt.mark));
    arena_release(&arena);
    return fails;
}

static Probes find_failures(Pool *pool, const HiddenInputs *hidden) {
    Prober *prober = pool->prober;
    Probes failures = {0};
    for (size_t index = 0; index < pool->size && failures.count < FAILURES_SOUGHT && prober_may_run(prober);
         index++) {
        Probe *probe = pool_probe(pool, index);
        if (!probe || probe->asked || hidden_inputs_include(hidden, probe->question.source) ||
            !fails_on(prober, probe))
            continue;
        LIST_PUSH(&prober->arena, &failures, probe);
        /* The simplest stays in front. */
        if (probe_is_simpler(prober, probe, failures.items[0])) {
            failures.items[failures.count - 1] = failures.items[0];
            failures.items[0] = probe;
        }
    }
    return failures;
}

static Probe *shrink_failure(Pool *pool, Probe *start, bool checked) {
    Prober *prober = pool->prober;
    const Goal goal = {prober, GOAL_FAILS_ALIKE, .symptom = start->symptom};
    prober_allow(prober, SHRINKING_RUNS, FINDS_KEPT);
    /* An edit of a generated input that nothing can check would lose what makes it trustworthy. */
    const bool may_edit = prober->exercise->inputs->checks_inputs || !checked;
    Probe *shrunk = may_edit ? shrink_probe(&goal, start) : shrink_within_pool(&goal, pool, start);
    return fails_on(prober, shrunk) ? shrunk : start;
}

/* A proposal may be written among the visible cases, so it never has a hidden case's input, however it is spaced.
 */
static void find_in_pool(Finder *finder, Pool *pool, const HiddenInputs *hidden, bool checked) {
    Arena *arena = pool->prober->graded->result_arena;
    const Probes failures = find_failures(pool, hidden);
    for (size_t i = 0; i < failures.count && finder->find_count < FINDS_KEPT; i++) {
        const Question *question = &shrink_failure(pool, failures.items[i], checked)->question;
        if (hidden_inputs_include(hidden, question->source))
            question = &failures.items[i]->question;
        finder->finds[finder->find_count++] =
            (Find){text_copy(arena, question->source), text_copy(arena, question->expected), checked, 1};
    }
}

static void seek_failures(DiagnosisHook *hook, const GradedSubmission *submission) {
    FirstRound *round = CONTAINER_OF(hook, FirstRound, hook);
    Finder *finder = &round->finders[place_of(round->grading, submission)];
    const Exercise *exercise = submission->exercise;
    const HiddenInputs *hidden = &round->grading->selection.hidden_inputs;
    finder->accepted = has_right_values(submission);
    finder->lacks_credit = finder->accepted && count_verdicts(submission->result, VERDICT_WA);
    if (!finder->accepted)
        return;
    Prober prober;
    start_prober(&prober, submission);
    if (exercise->inputs->has_generator) {
        Pool generated = pool_of(&prober, INPUTS_TRIED);
        find_in_pool(finder, &generated, hidden, true);
    }
    /* Where nothing checks an input, the solution's failure on one says only that it is invalid. */
    const char *trouble = prober.trouble;
    if (!finder->find_count && !exercise->inputs->generator_suffices) {
        Pool derived = pool_of_derived(&prober, INPUTS_TRIED);
        find_in_pool(finder, &derived, hidden, exercise->inputs->checks_inputs);
    }
    finder->trouble =
        arena_optional_string(submission->result_arena, exercise->inputs->checks_inputs ? prober.trouble : trouble);
    prober_release(&prober);
}

static bool is_own_find(const Finder *finder, const Find *find) {
    for (size_t i = 0; i < finder->find_count; i++)
        if (text_equal(finder->finds[i].input, find->input))
            return true;
    return false;
}

/* Its own finds go first, in case the budget runs out. */
static void try_all_finds(DiagnosisHook *hook, const GradedSubmission *submission) {
    SecondRound *round = CONTAINER_OF(hook, SecondRound, hook);
    const size_t column = place_of(round->grading, submission);
    Prober prober;
    start_prober(&prober, submission);
    for (int own = 1; own >= 0; own--) {
        for (size_t row = 0; row < round->finds.count; row++) {
            const Find *find = &round->finds.items[row];
            if (is_own_find(round->finders[column], find) != own || (!own && row >= MOST_SHARED_FINDS))
                continue;
            Probe *probe = prober_pose(&prober, (GeneratedInput){.text = find->input}, ORIGIN_FRESH);
            round->fails[row * round->grading->submissions.count + column] = fails_on(&prober, probe);
        }
    }
    prober_release(&prober);
}

static int best_find_first(const void *one, const void *other) {
    const Find *a = one, *b = other;
    if (a->checked != b->checked)
        return b->checked - a->checked;
    if (a->finders != b->finders)
        return a->finders < b->finders ? 1 : -1;
    return input_is_simpler(b->input, a->input) - input_is_simpler(a->input, b->input);
}

static void add_find(Finds *finds, const Find *find, Arena *arena) {
    for (size_t i = 0; i < finds->count; i++) {
        if (text_equal(finds->items[i].input, find->input)) {
            finds->items[i].finders++;
            finds->items[i].checked |= find->checked;
            return;
        }
    }
    LIST_PUSH(arena, finds,
              (Find){text_copy(arena, find->input), text_copy(arena, find->expected), find->checked, 1});
}

static void propose(const SecondRound *round, Arena *arena, Strengthening *strengthening) {
    const Submissions *suspects = &round->grading->submissions;
    const Cover cover = cover_find((CoverTable){round->finds.count, suspects->count, round->fails}, arena);
    bool *caught = ARENA_NEW(arena, bool, suspects->count);
    for (size_t i = 0; i < cover.count; i++) {
        const Find *find = &round->finds.items[cover.items[i]];
        Proposal proposal = {.input = find->input, .expected = find->expected, .checked = find->checked};
        for (size_t column = 0; column < suspects->count; column++) {
            if (!round->fails[cover.items[i] * suspects->count + column])
                continue;
            LIST_PUSH(arena, &proposal.catches, suspects->items[column].name);
            strengthening->caught += !caught[column];
            caught[column] = true;
        }
        strings_sort(&proposal.catches);
        proposal.doubts_solution =
            proposal.catches.count > 1 && proposal.catches.count * 2 > strengthening->accepted;
        LIST_PUSH(arena, &strengthening->proposals, proposal);
    }
}

static bool run_second_round(const Grading *plan, const Finder *finders, Arena *arena, Strengthening *strengthening,
                             Error *error) {
    Grading grading = *plan;
    SecondRound round = {.hook = {try_all_finds, true}, .grading = &grading};
    round.finders = ARENA_NEW(arena, const Finder *, plan->submissions.count);
    grading.submissions = (Submissions){0};
    grading.options.diagnose = &round.hook;
    for (size_t i = 0; i < plan->submissions.count; i++) {
        const Finder *finder = &finders[i];
        strengthening->accepted += finder->accepted;
        strengthening->without_credit += finder->lacks_credit;
        if (!strengthening->trouble)
            strengthening->trouble = arena_optional_string(arena, finder->trouble);
        for (size_t j = 0; j < finder->find_count; j++)
            add_find(&round.finds, &finder->finds[j], arena);
        if (finder->accepted) {
            round.finders[grading.submissions.count] = finder;
            LIST_PUSH(arena, &grading.submissions, plan->submissions.items[i]);
        }
    }
    if (!round.finds.count)
        return true;
    qsort(round.finds.items, round.finds.count, sizeof *round.finds.items, best_find_first);
    round.fails = ARENA_NEW(arena, bool, round.finds.count *grading.submissions.count);
    const bool ok = grading_run(&grading, arena, error);
    if (ok)
        propose(&round, arena, strengthening);
    return ok;
}

bool strengthen_suite(const Grading *plan, Arena *arena, Strengthening *strengthening, Error *error) {
    *strengthening = (Strengthening){.is_of_calls = plan->exercise->suite.has_calls};
    Grading grading = *plan;
    FirstRound round = {{seek_failures, true}, &grading, ARENA_NEW(arena, Finder, plan->submissions.count)};
    grading.options.diagnose = &round.hook;
    return grading_run(&grading, arena, error) &&
           run_second_round(plan, round.finders, arena, strengthening, error);
}
