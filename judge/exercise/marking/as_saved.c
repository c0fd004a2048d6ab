/* The second readings of a case's files. Exact comparison has none, and `check` names what it finds instead. */
#include "judge/exercise/marking/as_saved.h"

#include "judge/exercise/marking/folder_marking.h"
#include "judge/support/formats/encoding.h"
#include "judge/support/text.h"

static bool reads_twice(const Exercise *exercise) {
    return !exercise->is_under_check && exercise->marking.comparison.mode != COMPARE_EXACT;
}

Text as_saved_cleaned(Arena *arena, Text text) {
    return input_mend(arena, encoding_to_utf8(arena, text, "WINDOWS-1252"));
}

/* What looked like a blemish of the golden may be part of the answer, as the CRs of a progress bar are. */
static Text mended_alike(Arena *arena, Text printed, const CaseFile *golden) {
    return golden->mended && !(text_blemishes(printed) & ~golden->mended) ? input_mend(arena, printed) : printed;
}

static void mark_mended(const Exercise *exercise, const Question *question, const Worker *worker, Answer *answer) {
    const Text output = answer->output, errors = answer->errors;
    const Case *item = question->item;
    if (item && item->answer.mended && !text_blemishes(question->expected))
        answer->output = mended_alike(worker->arena, output, &item->answer);
    if (item)
        answer->errors = mended_alike(worker->arena, errors, &item->errors);
    folder_mark(exercise, question, worker, answer);
    if (answer->verdict != VERDICT_JE) {
        answer->output = output;
        answer->errors = errors;
    }
}

void as_saved_mark(const Exercise *exercise, const Question *question, const Worker *worker, Answer *answer) {
    Answer second = *answer;
    mark_mended(exercise, question, worker, answer);
    if (answer->verdict != VERDICT_WA || !reads_twice(exercise) || !question->item ||
        !case_file_encoding_problem(&question->item->answer, worker->arena))
        return;
    Question converted = *question;
    converted.expected = as_saved_cleaned(worker->arena, question->expected);
    folder_mark(exercise, &converted, worker, &second);
    if (second.verdict == VERDICT_AC)
        *answer = second;
}

bool as_saved_has_two_inputs(const Exercise *exercise, const Case *item) {
    return item && item->has_blemished_input && reads_twice(exercise);
}
