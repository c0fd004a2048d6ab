/* The Oracle of a variant: its pure rules answer, and its table of mistakes changes them. */
#include "judge/exercise/marking/variant_marker.h"
#include "judge/exercise/oracles/oracles.h"
#include "judge/variant/case.h"

static Question pose_case(const Exercise *exercise, const Case *item, Arena *arena) {
    Question question = variant_question(exercise, item->input.text, item->answer.text, item->trace.text, arena);
    question.item = item;
    return question;
}

static bool pose_input(const Exercise *exercise, Text input, const Worker *worker, Question *question) {
    *question = variant_question(exercise, text_copy(worker->arena, input), (Text){0}, (Text){0}, worker->arena);
    return exercise->inputs->validate(exercise, question, worker);
}

static bool predict(const Exercise *exercise, const Question *question, MistakeSet mistakes, const Worker *worker,
                    Facts *facts) {
    if (!exercise->inputs->validate(exercise, question, worker))
        return false;
    *facts = case_facts(exercise->suite.variant, question->input, mistakes, worker->arena);
    return true;
}

/* Against the rules, whatever the golden says. Only a wrong value counts: other wording would be PE. */
static bool make_attempt(const Exercise *exercise, const Question *question, MistakeSet mistake, unsigned variation,
                         const Worker *worker, Attempt *attempt) {
    (void)variation;
    *attempt = (Attempt){.question = *question, .mark.readable = true};
    Mark *mark = &attempt->mark;
    Facts right;
    if (!predict(exercise, question, 0, worker, &right) ||
        !predict(exercise, question, mistake, worker, &mark->facts))
        return false;
    mark->message = facts_difference(worker->arena, &right, &mark->facts);
    mark->verdict = mark->message ? VERDICT_WA : VERDICT_AC;
    return true;
}

static bool combine(const Exercise *exercise, MistakeSet mistakes) {
    return variant_mistakes_combine(exercise->suite.variant, mistakes);
}

static Text explain(const Exercise *exercise, const Question *question, MistakeSet mistakes, Arena *arena) {
    return variant_output(exercise->suite.variant, question->source, OUTPUT_EVENTS_ONLY, mistakes, arena);
}

const Oracle variant_oracle = {.pose_case = pose_case,
                               .pose_input = pose_input,
                               .attempt = make_attempt,
                               .predict = predict,
                               .combine = combine,
                               .explain = explain,
                               .has_solution = true,
                               .is_free = true};
