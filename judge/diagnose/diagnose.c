/* The order of the work: what the cases show, then what fresh inputs show, and last the lines, which are taken from
 * the smallest failing input. */
#include "judge/diagnose/diagnose.h"

#include "judge/diagnose/by_failures.h"
#include "judge/diagnose/explain.h"
#include "judge/diagnose/findings/findings.h"

/* Where PE is certain, a whole game would add nothing to the words on its wording. */
static void keep_only_findings(Result *result) {
    const Diagnosis *whole = &result->diagnosis;
    result->diagnosis =
        (Diagnosis){.ran = whole->findings.count > 0, .findings = whole->findings, .trouble = whole->trouble};
    result->counterexample = (Counterexample){0};
}

static void ask_fresh_inputs(const GradedSubmission *graded, Findings *findings, size_t most_runs) {
    Prober prober;
    prober_start(&prober, graded, most_runs, FOR_STUDENT);
    prober.is_erratic = findings_include(findings, FINDING_VARIES);
    explain_answers(&prober);
    if (prober.trouble)
        graded->result->diagnosis.trouble = arena_printf(
            graded->result_arena, "The diagnosis may be incomplete, because %s. That does not affect the grade.",
            prober.trouble);
    findings_finish(findings, prober.shown_failure);
    if (graded->exercise->marker.labels_values && graded->result->verdict == VERDICT_PE &&
        !(prober.shown_failure && !verdict_has_right_values(prober.shown_failure->mark.verdict)))
        keep_only_findings(graded->result);
    prober_release(&prober);
}

static void diagnose_submission(DiagnosisHook *hook, const GradedSubmission *graded) {
    (void)hook;
    const Marker *marker = &graded->exercise->marker;
    Diagnosis *diagnosis = &graded->result->diagnosis;
    *diagnosis = (Diagnosis){.ran = true};
    size_t runs;
    Findings *findings = findings_start(graded, &runs);
    if (marker->has_no_answers && graded->transcript->count) {
        by_failures_diagnose(graded);
        findings_finish(findings, NULL);
    } else if (graded->result->verdict == VERDICT_CE) {
        findings_finish(findings, NULL);
        diagnosis->ran = diagnosis->findings.count > 0;
    } else {
        ask_fresh_inputs(graded, findings, MAX_EXTRA_RUNS - runs);
    }
}

DiagnosisHook diagnosis_hook = {.diagnose = diagnose_submission};
