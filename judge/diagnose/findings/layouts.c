/* Feeds a failing case's values in other layouts. `1 2` fails a program that reads a line for each value, as one
 * does that makes a new Scanner for each. It is right on `1` and `2`, and that shows why. */
#include "judge/diagnose/findings/layouts.h"

#include "judge/diagnose/findings/failure.h"
#include "judge/support/text.h"

enum { LONGEST_INPUT_BYTES = 4096 };

typedef struct {
    const char *between_values, *between_lines;
    const char *words;
    bool is_for_numbers; /* in a text, such a change makes another input */
} InputLayout;

static const InputLayout layouts[] = {
    {"\n", "\n", .words = "it is right when each value has a line of its own"},
    {" ", " ", "it is right when all the values are on one line", true},
    {",", "\n", "it is right when there are commas between the values", true},
};

static Pattern only_numbers = {.source = "\\A[-+.\\d\\s]++\\z"};

static Text laid_out(Text input, const InputLayout *layout, Arena *arena) {
    Buffer out = {0};
    for (Text line, word; text_next_line(&input, &line);)
        for (const char *gap = layout->between_lines; text_next_word(&line, &word); gap = layout->between_values)
            buffer_printf(&out, "%s%.*s", out.length ? gap : "", TEXT_ARGS(word));
    buffer_put_char(&out, '\n');
    return buffer_finish_text(&out, arena);
}

static bool is_right_with(const Evidence *evidence, const Observation *run, const InputLayout *layout,
                          size_t *runs) {
    Arena *arena = evidence->scratch;
    arena_reset(arena);
    Question question = run->attempt->question;
    question.source = laid_out(run->input, layout, arena);
    question.item = NULL;
    if (text_equal(text_trim(question.source), text_trim(run->input)) ||
        (layout->is_for_numbers && !pattern_occurs(&only_numbers, run->input)))
        return false;
    Attempt attempt;
    ++*runs;
    return transcript_ask_more(evidence->transcript, &question, (RunTerms){.is_experiment = true},
                               &(Worker){evidence->slot, arena, &(Error){0}}, &attempt) &&
           verdict_has_right_values(attempt.mark.verdict);
}

static bool may_be_misread(const Evidence *evidence, const Observation *run) {
    const Question *question = &run->attempt->question;
    return !observation_is_hidden(run) && !observation_was_stopped(run) && !observation_has_answer(evidence, run) &&
           (!question->item || case_is_plain(question->item)) && !question->is_partial &&
           run->input.length <= LONGEST_INPUT_BYTES && text_trim(run->expected).length;
}

size_t notice_other_layout(const Evidence *evidence, Remarks *remarks) {
    const Exercise *exercise = evidence->exercise;
    if (!exercise->protocol->reads_and_prints || !exercise_compares(exercise) || exercise->inputs->is_json ||
        evidence->transcript->asker.template)
        return 0;
    const Observation *first = NULL, *second = NULL;
    size_t runs = 0, answered = 0;
    EACH_RUN (run, evidence) {
        arena_reset(evidence->scratch);
        answered += observation_has_answer(evidence, run);
        if (!may_be_misread(evidence, run))
            continue;
        second = !second && first && !text_equal(run->expected, first->expected) ? run : second;
        first = first ? first : run;
    }
    /* An answer such as YES can be right by chance, so a program that has finished must give two. */
    if (!first || 2 * answered > evidence->runs.count || (!second && observation_finished(evidence, first)))
        return 0;
    for (const InputLayout *layout = layouts; layout < layouts + COUNT_OF(layouts); layout++) {
        if (!is_right_with(evidence, first, layout, &runs))
            continue;
        if (!second || is_right_with(evidence, second, layout, &runs))
            remarks_add(remarks, first,
                        (Remark){FINDING_INPUT_NOT_READ, SHOWN_OUTRIGHT,
                                 "Your program expects its input in another form", layout->words,
                                 failure_place(evidence, first)});
        break;
    }
    return runs;
}
