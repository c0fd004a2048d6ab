/* The order of the work: the findings first, and then what fresh inputs show. */
#include "judge/diagnose/diagnose.h"

#include "judge/diagnose/by_failures.h"
#include "judge/diagnose/explain.h"
#include "judge/diagnose/findings/findings.h"

static bool has_finding(const Diagnosis *diagnosis, const char *id) {
    for (size_t i = 0; i < diagnosis->findings.count; i++)
        if (strcmp(diagnosis->findings.items[i].id, id) == 0)
            return true;
    return false;
}

static void diagnose_submission(DiagnosisHook *hook, const GradedSubmission *graded) {
    (void)hook;
    Prober *prober = &(Prober){0};
    Diagnosis *diagnosis = &graded->result->diagnosis;
    *diagnosis = (Diagnosis){.ran = true};
    const size_t repeats = findings_add(graded);
    if (graded->exercise->marker.has_no_answers && graded->transcript->count) {
        by_failures_diagnose(graded);
        return;
    }
    if (graded->result->verdict == VERDICT_CE ||
        (graded->exercise->marker.labels_values && graded->result->verdict == VERDICT_PE)) {
        diagnosis->ran = diagnosis->findings.count > 0;
        return;
    }
    prober_start(prober, graded, MAX_EXTRA_RUNS - repeats, FOR_STUDENT);
    prober->is_erratic = has_finding(diagnosis, "varies");
    explain_answers(prober);
    if (prober->trouble)
        diagnosis->note =
            arena_printf(graded->result_arena,
                         "%s%sThe diagnosis may be incomplete, because %s. That does not affect the grade.",
                         diagnosis->note ? diagnosis->note : "", diagnosis->note ? " " : "", prober->trouble);
    prober_release(prober);
}

DiagnosisHook diagnosis_hook = {.diagnose = diagnose_submission};
