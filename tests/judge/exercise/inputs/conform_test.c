#include "judge/exercise/inputs/conform.h"
#include "tests/judge/exercise/examples.h"

enum { TRIED = 50 };

static bool accepts_all(InputFilter *filter, Text input) {
    (void)filter;
    (void)input;
    return true;
}

static size_t times_conformed_to(const char *one, const char *other, const char *input, const char *wanted) {
    const Examples examples = EXAMPLES(one, other, input);
    const HandledInputs handled =
        handled_inputs_learn(test_arena, &examples, (Text[]){test_json(one), test_json(other)}, 2);
    Random random = {1};
    size_t times = 0;
    for (int i = 0; i < TRIED; i++) {
        const Text conformed =
            conform_input(&handled, test_json(input), &(InputFilter){accepts_all}, &random, test_arena);
        times += text_equal(conformed, test_json(wanted));
    }
    return times;
}

TEST(a_length_and_a_number_that_the_handled_inputs_share_are_mostly_copied) {
    ck_assert_uint_gt(times_conformed_to("{'players':3,'board':[1,2,3]}", "{'players':3,'board':[7,8,9]}",
                                         "{'players':5,'board':[4,6]}", "{'players':3,'board':[4,6,4]}"),
                      TRIED * 2 / 3);
}

TEST(commands_of_a_kind_that_was_never_handled_are_dropped) {
    ck_assert_uint_eq(
        times_conformed_to("['add','show']", "['show','add']", "['add','undo','show']", "['add','show']"), TRIED);
}
