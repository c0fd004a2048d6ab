#include "judge/diagnose/diagnose.h"

#include "judge/diagnose/counterexample.h"
#include "judge/diagnose/search.h"

typedef struct {
    bool disputed, wrong_values;
} Survey;

static Survey survey_cases(Prober *prober, Diagnosis *diagnosis) {
    const Inquiry *inquiry = prober->inquiry;
    Survey survey = {0};
    for (const AnsweredCase *item = inquiry->cases; item < inquiry->cases + inquiry->case_count; item++) {
        const bool ended =
            item->verdict == VERDICT_AC || item->verdict == VERDICT_PE || item->verdict == VERDICT_WA;
        ++*(item->readable ? &diagnosis->answers : ended ? &diagnosis->unreadable : &diagnosis->crashed);
        survey.disputed |= item->disputed;
        survey.wrong_values |= item->readable && item->verdict == VERDICT_WA && !item->disputed &&
                               !prober_predicts(prober, item->input, 0, &item->facts);
    }
    return survey;
}

/* Returns the set to shrink against, or 0. */
static MistakeSet explain(Prober *prober, Diagnosis *diagnosis) {
    const Inquiry *inquiry = prober->inquiry;
    const Explanation explanation = search_mistakes(prober);
    if (explanation.finding == FOUND_UNCONFIRMED) {
        diagnosis->note = "The program gave too few answers to fresh cases to confirm any mistake.";
        return 0;
    }
    if (explanation.finding == FOUND_NOTHING || !(explanation.model & ~inquiry->accepted)) {
        diagnosis->note = "No set of up to five known mistakes explains every answer.";
        return 0;
    }
    diagnosis->explained = true;
    diagnosis->partial = explanation.finding == FOUND_TIE;
    for (MistakeSet rest = explanation.shared; rest; rest &= rest - 1) {
        const Mistake *mistake = &inquiry->variant->mistakes[__builtin_ctz(rest)];
        LIST_PUSH(inquiry->result_arena, &diagnosis->mistakes, (NamedMistake){mistake->id, mistake->explanation});
    }
    if (!explanation.shared)
        diagnosis->note = "Several different sets of mistakes explain every answer equally well.";
    return explanation.model;
}

void diagnose_submission(const Inquiry *inquiry) {
    Diagnosis *diagnosis = &inquiry->result->diagnosis;
    *diagnosis = (Diagnosis){.ran = true};
    Prober prober = {.inquiry = inquiry};
    const Survey survey = survey_cases(&prober, diagnosis);
    MistakeSet model = 0;
    /* A student who follows the instructor's goldens must not be told that this is a mistake. */
    if (survey.disputed)
        diagnosis->note =
            "Some golden files disagree with the built-in rules, so those rules cannot explain a failure.";
    else if (diagnosis->answers * 2 < inquiry->case_count)
        diagnosis->note =
            "Fewer than half of the cases have a readable answer, which is too few to name a mistake.";
    else if (!survey.wrong_values)
        diagnosis->note = "Every readable answer has the right values, so they show no misread rule.";
    else
        model = explain(&prober, diagnosis);
    if (!survey.disputed)
        inquiry->result->counterexample = find_counterexample(&prober, model);
    prober_release(&prober);
}
