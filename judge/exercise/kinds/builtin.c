/* Thin on purpose: the work is the variant's, and the marking is in builtin_marking.c. */
#include "judge/exercise/kinds/builtin.h"

#include "judge/exercise/execution.h"
#include "judge/exercise/inputs/shrink_choices.h"
#include "judge/exercise/marking/builtin_marking.h"
#include "judge/exercise/marking/checker.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <sys/param.h>

typedef struct {
    Exercise exercise;
    const Variant *variant;
} Builtin;

static const Variant *variant_of(const Exercise *exercise) {
    return CONTAINER_OF(exercise, const Builtin, exercise)->variant;
}

static Question pose_case(const Exercise *exercise, const Case *item, Arena *arena) {
    Question question = builtin_question(variant_of(exercise), &exercise->marking, item->input.text,
                                         item->answer.text, item->trace.text, arena);
    question.item = item;
    return question;
}

/* An invalid input is parsed a second time, for the reason. */
static bool validate(const Exercise *exercise, const Question *question, const Worker *worker) {
    return question->input || case_parse(variant_of(exercise), question->source, worker->arena, worker->error);
}

static bool pose_input(const Exercise *exercise, Text input, const Worker *worker, Question *question) {
    const Text kept = text_copy(worker->arena, input);
    *question =
        builtin_question(variant_of(exercise), &exercise->marking, kept, (Text){0}, (Text){0}, worker->arena);
    return validate(exercise, question, worker);
}

static void mark(const Exercise *exercise, const Question *question, const Worker *worker, Answer *answer) {
    Question stripped = *question;
    const Text output = answer->output;
    if (!execution_strip(exercise, &stripped.expected, worker) ||
        !execution_strip(exercise, &answer->output, worker)) {
        *answer = execution_failure(worker);
        return;
    }
    stripped.event_bytes = MIN(stripped.event_bytes, stripped.expected.length);
    answer->compared = (Compared){exercise->marking.comparison, stripped.expected, answer->output};
    if (exercise->checkers.programs.count)
        checker_mark(exercise, &stripped, worker, answer);
    else
        builtin_mark(variant_of(exercise), &exercise->marking, &stripped, worker->arena, answer);
    answer->output = output;
}

static Answer try_program(const Exercise *exercise, const Question *question, const Program *program,
                          RunRequest request, const Worker *worker) {
    request.limits.output_bytes = exercise_output_limit(exercise, question);
    Answer answer;
    if (execution_run(exercise, question, program, request, worker, &answer))
        mark(exercise, question, worker, &answer);
    return answer;
}

static bool predict(const Exercise *exercise, const Question *question, MistakeSet mistakes, const Worker *worker,
                    Facts *facts) {
    if (!validate(exercise, question, worker))
        return false;
    *facts = case_facts(variant_of(exercise), question->input, mistakes, worker->arena);
    return true;
}

/* Against the rules, whatever the golden says. Only a wrong value counts: other wording would be PE. */
static bool try_own(const Exercise *exercise, const Question *question, MistakeSet mistake, const Worker *worker,
                    Answer *answer) {
    Facts right;
    *answer = (Answer){.readable = true};
    if (!predict(exercise, question, 0, worker, &right) ||
        !predict(exercise, question, mistake, worker, &answer->facts))
        return false;
    answer->message = facts_difference(worker->arena, &right, &answer->facts);
    answer->verdict = answer->message ? VERDICT_WA : VERDICT_AC;
    return true;
}

static bool combine(const Exercise *exercise, MistakeSet mistakes) {
    return variant_mistakes_combine(variant_of(exercise), mistakes);
}

static Text explain(const Exercise *exercise, const Question *question, MistakeSet mistakes, Arena *arena) {
    return builtin_output(variant_of(exercise), question->source, OUTPUT_EVENTS_ONLY, mistakes, arena);
}

static bool generate(const Exercise *exercise, uint64_t seed, uint64_t index, const Worker *worker,
                     GeneratedInput *input) {
    Choices choices = case_fresh_choices(seed, index, worker->arena);
    input->text = case_generate(variant_of(exercise), &choices);
    input->choices = choices.made;
    return true;
}

static Text shrink(const Exercise *exercise, const GeneratedInput *start, FailureTest *test, size_t budget,
                   Arena *arena) {
    return shrink_choices(variant_of(exercise), &start->choices, test, budget, arena);
}

static const ExerciseKind builtin_kind = {
    .pose_case = pose_case,
    .validate = validate,
    .try_own = try_own,
    .pose_input = pose_input,
    .try_program = try_program,
    .mark = mark,
    .predict = predict,
    .combine = combine,
    .explain = explain,
    .generate = generate,
    .shrink = shrink,
};

Exercise *builtin_open(const Variant *variant, const char *dir, const ExerciseTerms *terms, Arena *arena,
                       Error *error) {
    Builtin *builtin = ARENA_NEW(arena, Builtin, 1);
    Exercise *exercise = &builtin->exercise;
    exercise_init(exercise, &builtin_kind, terms, arena);
    builtin->variant = variant;
    exercise->name = variant->name;
    exercise->is_builtin = exercise->has_solution = exercise->has_generator = exercise->checks_inputs = true;
    for (const Mistake *row = variant->mistakes; row < variant->mistakes + variant->mistake_count; row++)
        LIST_PUSH(arena, &exercise->mistakes, (NamedMistake){.id = row->id, .explanation = row->explanation});
    /* The folder of --dir may hold anything else too, a toolchain even. */
    if (dir) {
        LIST_PUSH(arena, &exercise->secrets, path_join(arena, dir, "fixtures"));
        LIST_PUSH(arena, &exercise->secrets, path_join(arena, dir, "expected"));
    }
    if (!suite_load_variant(&exercise->suite, arena, variant, dir, error)) {
        exercise_release(exercise);
        return NULL;
    }
    if (exercise->marking.comparison.mode != COMPARE_EXACT)
        suite_mend_goldens(&exercise->suite, arena);
    return exercise;
}
