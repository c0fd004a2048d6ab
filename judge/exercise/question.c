/* Makes questions of stored cases. One is carried around by the starts of its files, and is made whole only while a
 * program runs on it. */
#include "judge/exercise/question.h"

Question question_of_case(const Case *item) {
    return (Question){.item = item,
                      .source = item->input.text,
                      .expected = item->answer.text,
                      .is_partial = item->input.large || item->answer.large};
}

bool question_make_whole(const Question *question, const Worker *worker, Question *whole) {
    *whole = *question;
    whole->is_partial = false;
    return !question->is_partial ||
           (case_file_whole(&question->item->input, worker->arena, &whole->source, worker->error) &&
            case_file_whole(&question->item->answer, worker->arena, &whole->expected, worker->error));
}

size_t question_source_length(const Question *question) {
    return question->is_partial ? case_file_length(&question->item->input) : question->source.length;
}

Text question_source_identity(const Question *question) {
    const bool is_not_the_file = question->is_partial || (question->item && question->item->has_blemished_input);
    return is_not_the_file ? case_file_identity(&question->item->input) : question->source;
}

Text question_expected_identity(const Question *question) {
    return question->is_partial ? case_file_identity(&question->item->answer) : question->expected;
}
