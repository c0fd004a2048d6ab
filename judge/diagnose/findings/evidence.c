/* What can be told of one run: how it ended, and whether it answered. */
#include "judge/diagnose/findings/evidence.h"

#include "judge/compare/wording/doubts.h"
#include "judge/exercise/wordings.h"
#include "judge/language/table.h"
#include "judge/support/text.h"

const OwnSources *evidence_sources(const Evidence *evidence) {
    static const OwnSources none;
    const Program *program = evidence->transcript->asker.program;
    return program ? &program_facts(program)->own_sources : &none;
}

Observation observe(const Evidence *evidence, const Attempt *attempt, Arena *arena) {
    const Question *question = &attempt->question;
    if (!exercise_expects_output(evidence->exercise))
        return (Observation){attempt, question->source, .output = attempt->run.output};
    Sample sample = exercise_sample(evidence->exercise, question, attempt->run.output, arena);
    if (evidence->exercise->inputs->is_json)
        template_apply(evidence->transcript->asker.template, question->source, arena, &sample.input, &(Error){0});
    /* The start of a large golden must not pass for all of it. */
    const bool misleads =
        question->is_partial && question->item->answer.large && sample.expected.length <= MAX_TOKENISED_BYTES;
    return (Observation){attempt, sample.input, sample.output,
                         question->expected.data && !misleads ? sample.expected : (Text){0}};
}

/* Python shows the errors that were handled before the one that was not, so the last trace counts. A program may
 * write "Error: no such account" itself, and that is no crash: a runtime shows where it was. */
bool observation_find_error(const Observation *run, Match *match) {
    const Execution *execution = &run->attempt->run;
    Text last = execution->error_tail;
    while (last.length && languages_find_sign(RUN_NEXT_TRACE, last, 1, match))
        last = text_from(last, (size_t)(match->groups[0].data - last.data));
    for (Sign cause = 0; last.length && cause < CAUSES; cause++)
        if (languages_find_sign(cause, last, 0, match))
            return execution->ending.signal || cause == CAUSE_FILE ||
                   languages_show_sign(RUN_TRACE, execution->error_tail);
    return false;
}

int observation_expected_status(const Evidence *evidence, const Observation *run) {
    return exercise_case_rules(evidence->exercise, &run->attempt->question)->status;
}

bool observation_ended_badly(const Evidence *evidence, const Observation *run) {
    if (observed_verdict(run) == VERDICT_WA)
        return !ending_has_status(&run->attempt->run.ending, observation_expected_status(evidence, run));
    return observed_verdict(run) == VERDICT_RTE;
}

bool observation_finished(const Evidence *evidence, const Observation *run) {
    if (observation_ended_badly(evidence, run))
        return !run->attempt->run.ending.signal && !observation_find_error(run, &(Match){0});
    return verdict_is_on_output(observed_verdict(run));
}

bool observation_is_comparable(const Evidence *evidence, const Observation *run) {
    return observation_finished(evidence, run) && !observation_is_cut(run) && run->expected.data;
}

bool observation_has_answer(const Evidence *evidence, const Observation *run) {
    if (observed_verdict(run) != VERDICT_RTE && observed_verdict(run) != VERDICT_TLE)
        return verdict_has_right_values(observed_verdict(run));
    /* What a run that ended badly wrote to files is not looked at. */
    const Case *item = run->attempt->question.item;
    if (observation_is_cut(run) || !run->expected.data || !text_trim(run->output).length ||
        (item && item->written.folder))
        return false;
    if (!compare_outputs(evidence->scratch, evidence->exercise->marking.comparison, run->expected, run->output))
        return true;
    const Values expected = values_read(evidence->scratch, evidence->goldens, run->input, run->expected);
    const Values actual = values_read(evidence->scratch, evidence->program, run->input, run->output);
    return exercise_compares(evidence->exercise) && expected.list.count && values_are_right(&expected, &actual);
}

int observations_order(const Observation *one, const Observation *other) {
    const int order = text_order(one->input, other->input);
    return order ? order : (one->attempt > other->attempt) - (one->attempt < other->attempt);
}
