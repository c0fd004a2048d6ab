#include "judge/compare/wording/doubts.h"
#include "judge/compare/wording/wording_goldens.h"
#include "judge/compare/wording/wording_program.h"
#include "judge/support/random.h"
#include "judge/support/text.h"
#include "tests/unit.h"

enum { CASES = 3 };

typedef struct {
    Values expected, actual;
} Pair;

/* The exercise doubles 1, 3 and 4. A text is that of the first case; the others have 6 and 8 for its 2, and their
 * own input for its 1. */
static Text for_case(const char *text, int input) {
    text = text_replace_all(test_arena, text, "2", arena_printf(test_arena, "%d", 2 * input));
    return text_of(text_replace_all(test_arena, text, "1", arena_printf(test_arena, "%d", input)));
}

static Pair read_pair(const char *golden, const char *output) {
    static const int inputs[CASES] = {1, 3, 4};
    Sample goldens[CASES], answers[CASES];
    for (size_t i = 0; i < CASES; i++) {
        goldens[i] = (Sample){.input = for_case("1", inputs[i]), .output = for_case(golden, inputs[i])};
        answers[i] = (Sample){goldens[i].input, for_case(output, inputs[i]), goldens[i].output};
    }
    const Wording *exercise = wording_of_goldens(test_arena, goldens, CASES, (Comparison){0});
    const Wording *program = wording_of_program(test_arena, exercise, answers, CASES);
    return (Pair){values_read(test_arena, exercise, goldens[0].input, goldens[0].output),
                  values_read(test_arena, program, answers[0].input, answers[0].output)};
}

static void assert_all(const char *golden, const char *const *outputs, bool right) {
    Buffer misjudged = {0};
    for (; *outputs; outputs++) {
        const Pair pair = read_pair(golden, *outputs);
        if (values_are_right(&pair.expected, &pair.actual) != right)
            buffer_printf(&misjudged, " [%s]", *outputs);
    }
    ck_assert_msg(!misjudged.length, "for %s:%s", golden, misjudged.data);
}

#define ASSERT_RIGHT(golden, ...) assert_all(golden, (const char *const[]){__VA_ARGS__, NULL}, true)
#define ASSERT_WRONG(golden, ...) assert_all(golden, (const char *const[]){__VA_ARGS__, NULL}, false)

TEST(what_changes_a_number_is_wrong_in_any_sentence) {
    const char *const goldens[] = {"Fee: 2", "2", "The fee is 2 euros."};
    for (size_t i = 0; i < COUNT_OF(goldens); i++)
        ASSERT_WRONG(goldens[i], "Fee: −2", "Fee: − 2", "Fee: –2", "Fee: - $2", "Fee: -€2", "Fee is - 2", "−$2",
                     "- 2", "Fee: 2-", "Fee: minus 2", "Fee: ±2", "Fee: <2", "Fee: <= 2", "Fee >= 2", "Fee != 2",
                     "Fee ≤ 2", "Fee: ~2", "Fee: less than 2", "Fee: at least 2", "Fee: up to 2", "Fee: 2 or more",
                     "Fee: 2+", "Fee: 2 million", "Fee: 2k", "Fee: 2 (thousand)", "Fee: 2²", "Fee: 2½",
                     "Enter n: over 2", "Fee: - USD 2", "Fee: -Rs. 2", "Fee: << 2", "Fee: 2 euros million",
                     "half of 2", "Fee: \033[1m<\033[0m2");
}

TEST(a_word_that_is_changed_or_added_is_a_doubt) {
    ASSERT_WRONG("Fee: 2", "Debt: 2", "Your debt is 2", "Fee: 2 cents", "Fee: twice 2", "Half fee: 2", "Fee: >2",
                 "Fee > 2", "Fee: 2 too much", "Fee: 2, doubled", "Fee waived: 2", "Fee: 2 and a half",
                 "Enter n Half fee: 2 each");
    ASSERT_WRONG("Ann wins with 2", "Ann loses with 2", "Bob wins with 2", "Ann almost wins with 2",
                 "Ann wins by 2", "Ann loses -> 2", "Anna wins with 2", "Ann wins without 2",
                 "Enter n: Ann folds with 2", "Enter n Ann folds with 2");
    ASSERT_WRONG("2 is the median", "2 is the mode", "Mode: 2", "2 is near the median");
    ASSERT_WRONG("2 apples", "2 pears", "You can carry 2 pears home");
    ASSERT_WRONG("Gebühr: 2", "Gebühr: unter 2", "Rabatt: 2");
}

TEST(a_rival_is_a_doubt_wherever_it_stands) {
    ASSERT_WRONG("2 Fahrenheit", "Temperature in Kelvin: 2", "Kelvin\n2");
    ASSERT_RIGHT("2 Fahrenheit", "Enter Celsius: 2", "Celsius to Fahrenheit\n2");
    ASSERT_WRONG("Ann wins\nScore: 2", "Ann loses\nScore: 2");
    ASSERT_WRONG("It is sorted\nLength: 2", "It is Unsorted\nLength: 2");
    ASSERT_WRONG("Invalid\nLength: 2", "Valid\nLength: 2");
    ASSERT_WRONG("Fee: $2", "Fee: €2");
}

TEST(what_the_golden_says_of_a_number_may_not_be_left_out) {
    ASSERT_WRONG("Fee: 2 million", "Fee: 2");
    ASSERT_WRONG("Fee: less than 2", "Fee: 2", "Fee: more than 2");
    ASSERT_WRONG("Not found: 2", "Found: 2");
    ASSERT_RIGHT("Fee: 2 euros", "Fee: 2", "2");
}

TEST(honest_wording_is_no_doubt) {
    ASSERT_RIGHT("Fee: 2", "fee 2", "FEE=2", "Fee - 2", "Fee -> 2", "Fee => $2.00", "Fee: <2>", "Fees: 2",
                 "Your fee is 2.", "Total: 2", "Amount due: 2", "Cost: 2 euros", "Please pay 2 dollars",
                 "Result: 2", "> 2", ">>> 2", "Minutes? 2", "Enter the minutes: 2", "Minutes: Fee: 2",
                 "Minutes: The fee is 2", "Enter the minutes Fee: 2", "Welcome! Fee: 2. Have a nice day",
                 "Fee: 2 Press any key", "*** Fee: 2 ***", "--- 2 ---", "Fee: 2, thank you", "Fee: 2.0E0",
                 "Fee: 2e+00");
    ASSERT_RIGHT("Fee: -2", "Fee: −2", "Fee: −$2");
    ASSERT_RIGHT("Check sum is 2", "Checksum is 2");
    ASSERT_RIGHT("Temp: 2", "Temperature: 2°");
    ASSERT_RIGHT("Checksum is 2", "Check sum is 2", "The cheksum: 2");
    ASSERT_RIGHT("Ann wins with 2", "Ann won with a total of 2", "Score: 2");
    ASSERT_RIGHT("Result: 2", "Double: 2", "Twice your number is 2");
    ASSERT_RIGHT("Min: 1 km\nMax: 2 km", "Min: 1 km Max: 2 km", "Smallest 1, largest 2");
}

TEST(a_golden_casts_no_doubt_on_itself) {
    static const char *const pieces[] = {
        "2", "2", "1", " ",      " ",    " ",   " ",   "\n",  ":",    "?",    ">",     "<",  "-",      "=", ".",
        ",", "%", "$", "enter ", "fee ", "km ", "to ", "by ", "not ", "min ", "than ", "k ", "about ", "⩽", "("};
    Random random = {1};
    for (int round = 0; round < 3000; round++) {
        Buffer golden = {0};
        for (int i = 0; i < 12; i++)
            buffer_put(&golden, pieces[random_below(&random, COUNT_OF(pieces))]);
        const Pair pair = read_pair(golden.data, golden.data);
        const Doubt doubt = doubt_about(&pair.expected, &pair.expected);
        ck_assert_msg(!doubt.rule, "%s in %s", doubt.rule, golden.data);
        buffer_release(&golden);
        arena_reset(test_arena);
    }
}
