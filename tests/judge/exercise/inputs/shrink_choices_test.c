#include "judge/exercise/inputs/shrink_choices.h"

#include "judge/cli/registry.h"
#include "tests/unit.h"

typedef struct {
    InputFilter test;
    const char *event; /* a case fails if its trace has this */
    size_t tests;
} Failure;

static bool has_event(InputFilter *test, Text json) {
    Failure *failure = CONTAINER_OF(test, Failure, test);
    failure->tests++;
    const char *output = test_run(registry_find("business-house"), json.data, (CaseOptions){.trace = true});
    ck_assert_msg(strncmp(output, "error", 5) != 0, "%s", output);
    return strstr(output, failure->event);
}

static const char *shrink_first_failure(Failure *failure, size_t budget) {
    const Variant *variant = registry_find("business-house");
    for (uint64_t index = 0;; index++) {
        Choices choices = case_fresh_choices(5, index, test_arena);
        if (has_event(&failure->test, case_generate(variant, &choices))) {
            failure->tests = 0;
            return shrink_choices(variant, &choices.made, &failure->test, budget, test_arena).data;
        }
    }
}

TEST(the_smallest_game_with_rent_is_one_hotel_and_two_moves) {
    ck_assert_str_eq(shrink_first_failure(&(Failure){{has_event}, .event = "rent"}, 280),
                     test_json("{'numberOfPlayers':2,'cellsInput':['H'],'dice':[2,2]}").data);
}

TEST(the_budget_holds_and_what_is_left_still_fails) {
    Failure failure = {{has_event}, .event = "cannot afford"};
    const char *json = shrink_first_failure(&failure, 7);
    ck_assert_uint_eq(failure.tests, 7);
    ck_assert(has_event(&failure.test, text_of(json)));
}
