/* No generated input that students see is a hidden case's. */
#include "judge/grade/drawing.h"
#include "tests/judge/fake_exercise.h"

#include <stdlib.h>

static HiddenInputs learn(GradeOptions options) {
    HiddenInputs hidden;
    ck_assert(drawing_learn_hidden(&hidden, fake.exercise, &options, test_arena, &(Error){0}));
    return hidden;
}

/* Of seed 0; or "error: MESSAGE". */
static const char *drawn(uint64_t index, const HiddenInputs *avoided) {
    Arena scratch = {0};
    Error error;
    Text input;
    const bool ok = drawing_draw(fake.exercise, 0, index, avoided, &(Worker){0, &scratch, &error}, &input);
    const char *kept = arena_printf(test_arena, ok ? "%s" : "error: %s", ok ? input.data : error.message);
    arena_release(&scratch);
    return kept;
}

TEST(a_hidden_input_is_drawn_again_and_the_other_cases_keep_theirs) {
    fake_start();
    fake.input_count = UINT32_MAX;
    fake_case("secret", "1\n")->secret = true;
    fake_case("visible", "2\n");
    const HiddenInputs hidden = learn((GradeOptions){0});
    ck_assert_str_eq(drawn(1, NULL), "1\n");
    ck_assert_str_eq(drawn(0, &hidden), "0\n");
    ck_assert_str_eq(drawn(2, &hidden), "2\n");
    /* A run has at most 10,000 generated cases. */
    ck_assert_int_gt(strtol(drawn(1, &hidden), NULL, 10), 10000);
}

TEST(it_is_an_error_if_every_input_is_hidden) {
    fake_start();
    fake.input_count = 2;
    fake_case("zero", "0\n")->secret = true;
    HiddenInputs hidden = learn((GradeOptions){0});
    ck_assert_str_eq(drawn(0, &hidden), "1\n");
    fake_case("one", "1\n")->secret = true;
    hidden = learn((GradeOptions){0});
    ASSERT_CONTAINS(drawn(0, &hidden), "--hide 'random-*'");
}

TEST(inputs_are_hidden_by_a_glob_and_by_a_stand_in_and_generated_ones_too) {
    fake_start_with_cases(3);
    LIST_PUSH(test_arena, &fake.exercise->stand_ins, (StandIns){"2", .input.is_private = true});
    LIST_PUSH(test_arena, &fake.exercise->stand_ins, (StandIns){"3", .answer.is_private = true});
    const HiddenInputs hidden =
        learn((GradeOptions){.hide_globs = {(const char *[]){"1", "random-2"}, 2}, .random_count = 3, .seed = 10});
    Buffer found = {0};
    for (int number = 0; number < 20; number++)
        if (hidden_inputs_include(&hidden, text_of(arena_printf(test_arena, "%d\n", number))))
            buffer_printf(&found, "%d ", number);
    const char *numbers = buffer_finish(&found, test_arena);
    ck_assert_str_eq(numbers, "1 2 11 ");
}
