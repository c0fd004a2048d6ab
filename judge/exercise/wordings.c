/* What is handed to compare/wording, which knows nothing of cases. */
#include "judge/exercise/wordings.h"

#include "judge/compare/wording/wording_goldens.h"
#include "judge/support/text.h"

static Text all_that_was_given(const Exercise *exercise, const Question *question, Arena *arena) {
    const CaseRules *rules = exercise_case_rules(exercise, question);
    const Text source = question->source.data ? question->source : text_of("");
    if (!rules->arguments.count && !rules->variables.count && !rules->files)
        return source;
    Buffer given = {0};
    for (size_t i = 0; i < rules->arguments.count; i++)
        buffer_printf(&given, "%s\n", rules->arguments.items[i]);
    for (size_t i = 0; i < rules->variables.count; i++)
        buffer_printf(&given, "%s\n", strchr(rules->variables.items[i], '=') + 1);
    buffer_append(&given, text_prefix(source, MAX_TOKENISED_BYTES));
    /* One word stands for whatever words the files hold, from which the answer may be made. */
    buffer_put(&given, rules->files ? "\nfiles" : "");
    return buffer_finish_text(&given, arena);
}

/* A pattern that gives up has made the case JE already. */
static Text stripped(const Exercise *exercise, Text text, Arena *arena) {
    exercise_strip(exercise, &text, &(Worker){.arena = arena, .error = &(Error){0}});
    return text;
}

Sample exercise_sample(const Exercise *exercise, const Question *question, Text output, Arena *arena) {
    return (Sample){.input = all_that_was_given(exercise, question, arena),
                    .output = stripped(exercise, output.data ? output : text_of(""), arena),
                    .expected =
                        stripped(exercise, question->expected.data ? question->expected : text_of(""), arena)};
}

static const Wording *learn_goldens(const Exercise *exercise, Arena *arena) {
    Arena scratch = {0};
    LIST_OF(Sample) goldens = {0};
    for (size_t i = 0; i < exercise->suite.cases.count; i++) {
        const Question question = question_of_case(&exercise->suite.cases.items[i]);
        if (!question.expected.data || question.expected.length > MAX_TOKENISED_BYTES)
            continue;
        const Sample golden = exercise_sample(exercise, &question, question.expected, &scratch);
        LIST_PUSH(&scratch, &goldens, golden);
    }
    const Wording *wording = wording_of_goldens(arena, goldens.items, goldens.count, exercise->marking.comparison);
    arena_release(&scratch);
    return wording;
}

const Wording *exercise_wording(const Exercise *exercise) {
    Wordings *wordings = exercise->wordings;
    pthread_mutex_lock(&wordings->lock);
    if (!wordings->goldens)
        wordings->goldens = learn_goldens(exercise, &wordings->arena);
    const Wording *goldens = wordings->goldens;
    pthread_mutex_unlock(&wordings->lock);
    return goldens;
}
