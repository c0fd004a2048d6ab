/* Shares out the extra runs: the named mistakes first, and then the smallest failing input, whose runs may still
 * overturn a mistake. */
#include "judge/diagnose/explain.h"

#include "judge/diagnose/confirm.h"
#include "judge/diagnose/counterexample.h"
#include "judge/diagnose/search.h"

/* A pool has more fresh inputs to choose from where answering one costs nothing. Half of all the extra runs may go
 * to the search for mistakes. */
enum { FREE_POOL_SIZE = 256, COSTLY_POOL_SIZE = 96, SEARCHING_RUNS = 150 };

typedef struct {
    Prober *prober;
    Pool pool;
    Diagnosis *diagnosis;
    Arena *arena; /* the result's */
    bool disputed, lacks_totals;
} Diagnosing;

static bool has_wrong_values(Prober *prober, Probe *probe) {
    return probe->symptom.fault == FAULT_VALUES && !probe->question.disputed && !model_gives(prober, probe, 0);
}

static void count_cases(Diagnosing *diagnosing) {
    Prober *prober = diagnosing->prober;
    Diagnosis *diagnosis = diagnosing->diagnosis;
    for (size_t i = 0; i < prober->graded->transcript->count; i++) {
        Probe *probe = prober->all.items[i];
        const Fault fault = probe->symptom.fault;
        if (probe->mark.readable)
            diagnosis->answers++;
        else if (fault == FAULT_CRASH || fault == FAULT_LIMIT)
            diagnosis->crashed++;
        else
            diagnosis->unreadable++;
        diagnosis->wrong += has_wrong_values(prober, probe);
        diagnosing->disputed |= probe->question.disputed;
        diagnosing->lacks_totals |=
            probe->mark.readable && facts_lack_totals(&probe->question.facts, &probe->mark.facts);
    }
}

static void add_note(Diagnosing *diagnosing, const char *sentence) {
    const char *note = diagnosing->diagnosis->note;
    diagnosing->diagnosis->note =
        arena_printf(diagnosing->arena, "%s%s%s", note ? note : "", note ? " " : "", sentence);
}

/* Of the graded cases. */
static size_t count_explained(Prober *prober, MistakeSet set, MistakeSet mistake) {
    size_t count = 0;
    for (size_t i = 0; i < prober->graded->transcript->count; i++) {
        Probe *probe = prober->all.items[i];
        count += has_wrong_values(prober, probe) && model_gives(prober, probe, set) &&
                 !model_gives(prober, probe, set & ~mistake);
    }
    return count;
}

/* Those to the graded cases, or to fresh inputs if it gives all of those. */
static size_t count_unexplained(Prober *prober, MistakeSet set) {
    size_t count = 0;
    for (size_t i = 0; i < prober->all.count; i++) {
        Probe *probe = prober->all.items[i];
        if (i == prober->graded->transcript->count && count)
            break;
        count += probe->asked && probe->mark.readable && !model_gives(prober, probe, set);
    }
    return count;
}

static void name_mistakes(Diagnosing *diagnosing, Explanation explanation) {
    Prober *prober = diagnosing->prober;
    Diagnosis *diagnosis = diagnosing->diagnosis;
    diagnosis->unexplained = count_unexplained(prober, explanation.model);
    diagnosis->explained = !diagnosis->unexplained;
    diagnosis->partial = explanation.tie;
    for (MistakeSet rest = explanation.named; rest; rest &= rest - 1) {
        NamedMistake mistake = prober->exercise->mistakes.items[__builtin_ctz(rest)];
        mistake.explains = count_explained(prober, explanation.model, lowest_mistake(rest));
        LIST_PUSH(diagnosing->arena, &diagnosis->mistakes, mistake);
    }
    if (!explanation.named)
        add_note(diagnosing,
                 diagnosis->explained
                     ? "Several different sets of mistakes explain every answer equally well."
                     : "Several different sets of mistakes explain a part of the answers equally well.");
    Probe *smallest = explanation.named ? search_smallest_unexplained(prober, explanation.model) : NULL;
    if (smallest)
        diagnosis->unexplained_example = confirm_failure(prober, smallest);
    else if (diagnosis->unexplained && __builtin_popcount(explanation.model) > 1 &&
             !prober->exercise->oracle->combine)
        add_note(diagnosing, "Where several of these mistakes matter at once, their answer cannot be predicted.");
}

static bool names_something(const Prober *prober, Explanation explanation) {
    return explanation.model & ~prober->exercise->marking.accepted;
}

static void search_and_shrink(Diagnosing *diagnosing) {
    Prober *prober = diagnosing->prober;
    MistakeSearch search = search_start(prober, &diagnosing->pool);
    prober_allow(prober, SEARCHING_RUNS, RUNS_KEPT_FROM_SEARCH);
    Explanation explanation = search_settle(&search);
    const MistakeSet model = names_something(prober, explanation) ? explanation.likeliest : 0;
    prober->graded->result->counterexample = find_counterexample(&diagnosing->pool, model);
    if (model) {
        prober_allow(prober, SEARCHING_RUNS, 1);
        explanation = search_settle(&search);
    }
    if (names_something(prober, explanation))
        name_mistakes(diagnosing, explanation);
    else if (explanation.unconfirmed)
        add_note(diagnosing, "The program gave too few answers to fresh cases to confirm any mistake.");
    else
        add_note(diagnosing, "The judge could not explain these answers by the mistakes that it knows.");
}

static bool knows_mistakes(const Exercise *exercise) {
    for (size_t i = 0; i < exercise->mistakes.count; i++)
        if (exercise->mistakes.items[i].explanation)
            return true;
    return false;
}

static void explain(Diagnosing *diagnosing) {
    const Exercise *exercise = diagnosing->prober->exercise;
    const Diagnosis *diagnosis = diagnosing->diagnosis;
    /* A student who follows the instructor's goldens must not be told that this is a mistake. */
    if (diagnosing->disputed) {
        add_note(diagnosing, "Some golden files disagree with the built-in rules, so those rules cannot explain a "
                             "failure.");
        return;
    }
    const bool may_name = knows_mistakes(exercise) && !diagnosing->prober->solution_disputed;
    if (diagnosing->prober->solution_disputed)
        add_note(diagnosing,
                 "Some golden files disagree with the exercise's solution, so only the cases can be shown.");
    if (may_name && diagnosis->wrong) {
        search_and_shrink(diagnosing);
        return;
    }
    if (may_name && exercise_expects_output(exercise))
        add_note(diagnosing, diagnosis->answers
                                 ? "Every readable answer has the right values, so they show no misread rule."
                                 : "No case has a readable answer, so none can show a misread rule.");
    diagnosing->prober->graded->result->counterexample = find_counterexample(&diagnosing->pool, 0);
}

void explain_answers(Prober *prober) {
    Diagnosis *diagnosis = &prober->graded->result->diagnosis;
    Diagnosing diagnosing = {prober, .diagnosis = diagnosis, .arena = prober->graded->result_arena};
    /* An input that is unlike the cases is valid, but shows less of why they fail. */
    diagnosing.pool = (prober->exercise->inputs->derive ? pool_of_derived : pool_of)(
        prober, prober->exercise->oracle->is_free ? FREE_POOL_SIZE : COSTLY_POOL_SIZE);
    count_cases(&diagnosing);
    diagnosis->unexplained = diagnosis->wrong;
    explain(&diagnosing);
    if (diagnosing.lacks_totals)
        add_note(&diagnosing, "The total is missing from the output.");
}
