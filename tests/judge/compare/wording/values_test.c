#include "judge/compare/wording/difference.h"
#include "judge/compare/wording/doubts.h"
#include "judge/compare/wording/wording_goldens.h"
#include "judge/compare/wording/wording_program.h"
#include "judge/support/random.h"
#include "judge/support/text.h"
#include "tests/unit.h"

#include <stdlib.h>

enum { MAX_CASES = 8 };

/* Inputs, goldens and outputs are lists with "|" between the cases. */
typedef struct {
    const char *inputs, *goldens;
    Comparison comparison;
} Cases;

static size_t split(const char *list, Text parts[MAX_CASES]) {
    size_t count = 0;
    for (char *rest = arena_string(test_arena, list); rest;)
        parts[count++] = text_of(strsep(&rest, "|"));
    return count;
}

typedef struct {
    size_t count;
    Values expected[MAX_CASES], actual[MAX_CASES];
} Readings;

static Readings read_all(Cases cases, const char *outputs) {
    Text input[MAX_CASES] = {0}, golden[MAX_CASES] = {0}, output[MAX_CASES] = {0};
    Readings readings = {.count = split(cases.inputs, input)};
    ck_assert_uint_eq(split(cases.goldens, golden), readings.count);
    ck_assert_uint_eq(split(outputs, output), readings.count);
    Sample goldens[MAX_CASES], answers[MAX_CASES];
    for (size_t i = 0; i < readings.count; i++) {
        goldens[i] = (Sample){.input = input[i], .output = golden[i]};
        answers[i] = (Sample){input[i], output[i], golden[i]};
    }
    const Wording *exercise = wording_of_goldens(test_arena, goldens, readings.count, cases.comparison);
    const Wording *program = wording_of_program(test_arena, exercise, answers, readings.count);
    for (size_t i = 0; i < readings.count; i++) {
        readings.expected[i] = values_read(test_arena, exercise, input[i], golden[i]);
        readings.actual[i] = values_read(test_arena, program, input[i], output[i]);
    }
    return readings;
}

/* A letter for each case: = for the right values, x for others. */
static const char *marks(Cases cases, const char *outputs) {
    const Readings readings = read_all(cases, outputs);
    char *letters = ARENA_NEW(test_arena, char, readings.count + 1);
    for (size_t i = 0; i < readings.count; i++)
        letters[i] = values_are_right(&readings.expected[i], &readings.actual[i]) ? '=' : 'x';
    return letters;
}

static const char *first_difference(Cases cases, const char *outputs) {
    const Readings readings = read_all(cases, outputs);
    const char *message = values_difference(test_arena, &readings.expected[0], &readings.actual[0]);
    return message ? message : "nothing";
}

#define ASSERT_MARKS(cases, outputs, letters) ck_assert_str_eq(marks(cases, outputs), letters)

static const Cases fee = {.inputs = "61 weekday|30 weekend|200 weekday", "Fee: 4|Fee: 1|Fee: 8"};
static const Cases middle = {.inputs = "1 3 5|9 2 4|7 7 8", "3|4|7"};
static const Cases even = {.inputs = "4|7|10", "yes|no|yes"};
static const Cases range = {.inputs = "1 5 3|9 2 4|6 7 8", "Min: 1\nMax: 5|Min: 2\nMax: 9|Min: 6\nMax: 8"};

TEST(prompts_and_labels_are_not_values) {
    ASSERT_MARKS(fee, "Enter minutes: Fee: 4|Enter minutes: Fee: 1|Enter minutes: Fee: 8", "===");
    ASSERT_MARKS(fee, "You owe $4.00.|You owe $1.00.|You owe $8.00.", "===");
    ASSERT_MARKS(fee, "4|1|8", "===");
    ASSERT_MARKS(fee, "--- Car park 2 ---\n4\nBye!|--- Car park 2 ---\n1\nBye!|--- Car park 2 ---\n8\nBye!", "===");
    ASSERT_MARKS(fee, "Die Gebühr: 4 €|Die Gebühr: 1 €|Die Gebühr: 8 €", "===");
    ASSERT_MARKS(fee, "\033[1m4\033[0m|\033[1m1\033[0m|\033[1m8\033[0m", "===");
}

TEST(a_number_in_a_prompt_is_not_the_answer) {
    ASSERT_MARKS(middle, "Enter 3 numbers: 3|Enter 3 numbers: 4|Enter 3 numbers: 7", "===");
    ASSERT_MARKS(middle, "Enter 3 numbers\n3|Enter 3 numbers\n4|Enter 3 numbers\n7", "===");
    ASSERT_MARKS(middle, "Enter 3 numbers: |Enter 3 numbers: 4|Enter 3 numbers: 7", "x==");
    ASSERT_MARKS(middle, "Enter 3 numbers: 3|Enter 3 numbers: 3|Enter 3 numbers: 3", "=xx");
    ASSERT_MARKS(middle, "Enter 3 numbers: |Enter 3 numbers: |Enter 3 numbers: ", "xxx");
    ASSERT_MARKS(middle, "x1: x2: x3: 3|x1: x2: x3: 4|x1: x2: x3: 7", "===");
    const Cases one = {.inputs = "1 3 5", "3"};
    ASSERT_MARKS(one, "Enter 3 numbers: 3", "=");
    ASSERT_MARKS(one, "Enter 3 numbers: ", "x");
    ASSERT_MARKS(one, "It is 3 or maybe 5", "x");
}

TEST(prompts_may_be_counted_in_a_loop) {
    const Cases sum = {.inputs = "2 5 6|1 9|3 1 1 2", "11|9|4"};
    ASSERT_MARKS(sum, "Item 1: Item 2: 11|Item 1: 9|Item 1: Item 2: Item 3: 4", "===");
    ASSERT_MARKS(sum, "> > > 11|> > 9|> > > > 5", "==x");
}

TEST(the_goldens_may_have_prompts_too) {
    const Cases asked = {.inputs = "1 3 5|9 2 4",
                         "Enter 3 numbers > 3 is the median|Enter 3 numbers > 4 is the median"};
    ASSERT_MARKS(asked, "3|4", "==");
    ASSERT_MARKS(asked, "Enter three: Median = 3|Enter three: Median = 5", "=x");
    ASSERT_MARKS(asked, "Give 3 numbers > 4 is the median|Give 3 numbers > 4 is the median", "x=");
}

TEST(a_wrong_value_is_never_right) {
    ASSERT_MARKS(fee, "Fee: 2|Fee: -1|Fee: 8.5", "xxx");
    ASSERT_MARKS(fee, "Fee: -$4|Fee: -$1|Fee: -$8", "xxx");
    ASSERT_MARKS(fee, "Fee: 44|Fee: 1 0|Fee: 8,000", "xxx");
    ASSERT_MARKS(fee, "Fee is not 4|Fee is not 1|Fee is not 8", "xxx");
    const Cases big = {.inputs = "1|2", "100000000000000000001|2"};
    ASSERT_MARKS(big, "100000000000000000000|2", "x=");
}

TEST(a_second_value_for_one_fact_is_wrong_even_if_it_never_changes) {
    ASSERT_MARKS(fee, "Fee: 4\nFee: 5|Fee: 1\nFee: 2|Fee: 8\nFee: 9", "xxx");
    ASSERT_MARKS(fee, "Fee: 0\nFee: 4|Fee: 0\nFee: 1|Fee: 0\nFee: 8", "xxx");
    ASSERT_MARKS(fee, "You owe 0 now\nYou owe 4 now|You owe 0 now\nYou owe 1 now|You owe 0 now\nYou owe 8 now",
                 "xxx");
    ASSERT_MARKS(fee, "Fee: 4 or maybe 5|Fee: 1 or maybe 5|Fee: 8 or maybe 5", "xxx");
    ASSERT_MARKS(fee, "4\nThe fee is 0|1\nThe fee is 0|8\nThe fee is 0", "xxx");
    ASSERT_MARKS(fee, "Fee: 4\nFee: none|Fee: 1\nFee: none|Fee: 8\nFee: none", "xxx");
    ASSERT_MARKS(middle, "Here they come 0 3|Here they come 0 4|Here they come 0 7", "xxx");
    ASSERT_MARKS(middle, "3\n0|4\n0|7\n0", "xxx");
    ASSERT_MARKS(even, "yes|yes\nno|yes", "=x=");
    ASSERT_MARKS(even, "It is yes|It is yes\nIt is no|It is yes", "=x=");
}

TEST(an_echo_is_not_an_answer_but_may_come_before_one) {
    ASSERT_MARKS(middle, "You gave 1 3 5|You gave 9 2 4|You gave 7 7 8", "xxx");
    ASSERT_MARKS(middle, "1 3 5 3|9 2 4 4|7 7 8 7", "xxx");
    ASSERT_MARKS(middle, "Of 1, 3 and 5 it is 3|Of 9, 2 and 4 it is 4|Of 7, 7 and 8 it is 8", "==x");
    ASSERT_MARKS(fee, "Fee for 61 minutes: 4|Fee for 30 minutes: 1|Fee for 200 minutes: 8", "===");
    ASSERT_MARKS(fee, "Fee: 61\nor: 4|Fee: 30\nor: 1|Fee: 200\nor: 8", "xxx");
    const Cases next = {.inputs = "1|5|8", "2\n3|6\n7|9\n10"};
    ASSERT_MARKS(next, "n: 1\nn: 2\nn: 3|n: 5\nn: 6\nn: 7|n: 8\nn: 9\nn: 10", "xxx");
}

TEST(values_may_be_words) {
    ASSERT_MARKS(even, "Even (yes or no)? YES|Even (yes or no)? No|Even (yes or no)? no", "==x");
    ASSERT_MARKS(even, "Number: yes|Number: yes|Number: yes", "=x=");
    ASSERT_MARKS(even, "not yes|not no|not yes", "xxx");
    const Cases grade = {.inputs = "95|85|50", "Grade: A|Grade: B|Grade: F"};
    ASSERT_MARKS(grade, "Enter a score: You get A|Enter a score: You get B|Enter a score: You get D", "==x");
    ASSERT_MARKS(grade, "Enter a score: |Enter a score: |Enter a score: ", "xxx");
    ASSERT_MARKS(grade, "Grade: A+|Grade: B-|Grade: F", "xx=");
    const Cases queries = {.inputs = "1 2|2 1|2 2 1", "no\nyes|yes\nno|yes\nyes\nno"};
    ASSERT_MARKS(queries, "yes\nno|yes\nno|yes\nno\nno", "x=x");
}

TEST(a_word_left_out_can_be_the_answer) {
    const Cases prime = {.inputs = "7|8|11", "7 is prime|8 is not prime|11 is prime"};
    ASSERT_MARKS(prime, "7 is composite|8 is composite|11 is composite", "xxx");
    ASSERT_MARKS(prime, "7|8|11", "xxx");
    ASSERT_MARKS(prime, "n? 7 is prime.|n? 8 is prime.|n? 11 is prime.", "=x=");
}

TEST(what_every_golden_has_may_still_be_a_value) {
    const Cases report = {.inputs = "1|2", "Status: ok\nErrors: 0\nSize: 5|Status: ok\nErrors: 0\nSize: 7"};
    ASSERT_MARKS(report, "Status: bad\nErrors: 0\nSize: 5|Status: bad\nErrors: 0\nSize: 7", "xx");
    ASSERT_MARKS(report, "Status: ok\nErrors: 1\nSize: 5|Status: ok\nErrors: 1\nSize: 7", "xx");
    ASSERT_MARKS(report, "ok 0 5|ok 0 7", "==");
    const Cases found = {.inputs = "1|2", "Found 0 errors in 5|Found 0 errors in 7"};
    ASSERT_MARKS(found, "Found 1 errors in 5|Found 1 errors in 7", "xx");
    const Cases greeting = {.inputs = "|", "Hello, world!|Hello, world!"};
    ASSERT_MARKS(greeting, "Goodbye, world!|Goodbye, world!", "xx");
    ASSERT_MARKS(greeting, "|", "xx");
}

TEST(one_golden_of_another_form_does_not_hide_the_labels) {
    const Cases checked = {.inputs = "5|-1|9", "Area: 25|Invalid side|Area: 81"};
    ASSERT_MARKS(checked, "Side? It is 25|Side? invalid side|Side? It is 81", "===");
    const Cases balance = {.inputs = "5|-1|9", "Profit: 5|Loss: 1|Profit: 9"};
    ASSERT_MARKS(balance, "Profit: 5|Profit: 1|Loss: 9", "=xx");
}

TEST(values_keep_their_order_and_their_labels) {
    ASSERT_MARKS(range, "min=1, max=5|min=2, max=9|min=6, max=8", "===");
    ASSERT_MARKS(range, "Max: 5\nMin: 1|Max: 9\nMin: 2|Max: 8\nMin: 6", "xxx");
    ASSERT_MARKS(range, "Max: 1\nMin: 5|Max: 2\nMin: 9|Max: 6\nMin: 8", "xxx");
    const Cases change = {.inputs = "7|12", "1 fives 2 ones|2 fives 2 ones"};
    ASSERT_MARKS(change, "1 ones 2 fives|2 ones 2 fives", "xx");
}

TEST(signs_and_counters_are_values_where_they_calculate) {
    const Cases table = {.inputs = "2|7", "2 x 1 = 2\n2 x 2 = 4|7 x 1 = 7\n7 x 2 = 14"};
    ASSERT_MARKS(table, "2 x 0 = 2\n2 x 1 = 4|7 x 0 = 7\n7 x 1 = 14", "xx");
    const Cases half = {.inputs = "2 4|6 8", "1/2|3/4"};
    ASSERT_MARKS(half, "1*2|3*4", "xx");
    ASSERT_MARKS(half, "It is 1 / 2|It is 3 / 4", "==");
    ASSERT_MARKS(fee, "Fee: - 4|Fee: - 1|Fee: - 8", "xxx");
    const Cases sum = {.inputs = "3 4|5 1|2 7", "7|6|9"};
    ASSERT_MARKS(sum, "3 + 4 = 7|5 + 1 = 6|2 + 7 = 14", "==x");
    const Cases numbered = {.inputs = "1|2", "Case 1: 5|Case 1: 8\nCase 2: 3"};
    ASSERT_MARKS(numbered, "Case 0: 5|Case 0: 8\nCase 1: 3", "xx");
    ASSERT_MARKS(numbered, "Test 1: 5|Test 1: 8\nTest 2: 3", "==");
}

TEST(numbers_may_be_spelled_otherwise) {
    const Cases clock = {.inputs = "1|3661", "00:00:01|01:01:01"};
    ASSERT_MARKS(clock, "0:0:1|1:1:2", "=x");
    const Cases address = {.inputs = "1|2", "10.0.0.10|10.1.0.2"};
    ASSERT_MARKS(address, "10.0.0.1|10.10.0.2", "xx");
}

TEST(what_the_comparison_lets_pass_is_no_part_of_a_value) {
    const Cases root = {"2|3", "1.41421|1.73205", {.mode = COMPARE_TOKENS, .tolerant = true, .absolute = 0.001}};
    ASSERT_MARKS(root, "Root: 1.414|Root: 1.7", "=x");
    const Cases table = {"1|2", "1 2\n3 4|5 6\n7 8", {.mode = COMPARE_TOKENS}};
    ASSERT_MARKS(table, "Size: 1 2 3 4|Size: 5 6 7 8", "==");
}

TEST(layout_is_a_value_where_it_is_the_answer) {
    const Cases pyramid = {.inputs = "1|2|3", "*| *\n***|  *\n ***\n*****"};
    ASSERT_MARKS(pyramid, "*|*\n***|*\n***\n*****", "=xx");
    ASSERT_MARKS(pyramid, "Rows: *|Rows:  *\n***|Rows:   *\n ***\n****", "==x");
    ASSERT_MARKS(pyramid, "#| #\n###|  #\n ###\n#####", "xxx");
    const Cases triangle = {.inputs = "2|3", "1\n1 2|1\n1 2\n1 2 3"};
    ASSERT_MARKS(triangle, "1 1 2|1 1\n2 1 2 3", "xx");
    const Cases list = {.inputs = "2|3", "1\n2|1\n2\n3"};
    ASSERT_MARKS(list, "1, 2|1, 2, 3", "==");
    const Cases board = {.inputs = "1|2", ".....\n..#..\n.....\n.....|.....\n.....\n..#..\n....."};
    ASSERT_MARKS(board, ".....\n.....\n..#..\n.....|.....\n.....\n..#..\n.....", "x=");
}

TEST(text_made_from_the_input_is_the_answer_to_the_letter) {
    const Cases shout = {.inputs = "ab cd|the end|the, start", "AB CD|THE END|THE, START"};
    ASSERT_MARKS(shout, "ab cd|the end|the, start", "xxx");
    ASSERT_MARKS(shout, "Text: AB CD|Text: END|Text: THE START", "=xx");
    const Cases squeeze = {.inputs = "a  b|c   d", "a b|c d"};
    ASSERT_MARKS(squeeze, "a  b|c   d", "xx");
    const Cases sign = {.inputs = "1 2|2 1|2 2", "1 < 2|2 > 1|2 = 2"};
    ASSERT_MARKS(sign, "1 > 2|2 = 1|2 > 2", "xxx");
}

TEST(a_longer_word_for_another_label_is_that_label) {
    ASSERT_MARKS(range, "Maximum 1, minimum 5|Maximum 2, minimum 9|Maximum 6, minimum 8", "xxx");
    ASSERT_MARKS(range, "Minimum 1, maximum 5|Minimum 2, maximum 9|Minimum 6, maximum 8", "===");
}

TEST(a_dash_between_words_is_wording) {
    const Cases graded = {.inputs = "2 91 50|1 85|3 1 99 82", "A pass\nF fail|B pass|F fail\nA pass\nB pass"};
    ASSERT_MARKS(graded, "A - pass\nF - fail|B - pass|F - fail\nA - pass\nB - pass", "===");
}

TEST(a_difference_names_the_value) {
    ck_assert_str_eq(first_difference(fee, "Pay 2|Pay 1|Pay 8"), "Fee: expected 4, got 2");
    ck_assert_str_eq(first_difference(range, "1 3|2 9|6 8"), "Max: expected 5, got 3");
    ck_assert_str_eq(first_difference(middle, "3 5|4|7"), "expected 3, got 3 5");
    ck_assert_str_eq(first_difference((Cases){.inputs = "1|2", "1 2 3|4 5"}, "1 7 3|4 5"),
                     "value 2: expected 2, got 7");
    ck_assert_str_eq(first_difference(fee, "Pay: |Pay: 1|Pay: 8"), "Fee: expected 4, got no answer");
    const Cases polite = {.inputs = "1|2|3", "n >\n4\nThat is all!|n >\n7\n5\nThat is all!|n >\n9\nThat is all!"};
    ck_assert_str_eq(first_difference(polite, "n > That is all!|n > 7\n5\nThat is all!|n > 9\nThat is all!"),
                     "expected 4, got no answer");
    const Cases letter = {.inputs = "1|2|3", "Sum is I|Sum is 4|Sum is Q"};
    ck_assert_str_eq(first_difference(letter, "Sum is  |Sum is 4|Sum is Q"), "nothing");
    ck_assert_str_eq(first_difference(range, "n? 1|n? 2 9|n? 6 8"), "expected 1 5, got 1");
    ck_assert_str_eq(first_difference(fee, "Fee: 4,5|Fee: 1,2|Fee: 8,1"), "Fee: expected 4, got 4,5");
    ck_assert_str_eq(first_difference(fee, "<map at 0x71>|<map at 0x72>|<map at 0x73>"), "nothing");
    ck_assert_str_eq(first_difference(even, "It is no\nIt is yes|It is no|It is yes"), "nothing");
    const Cases graded = {.inputs = "1|5|9", "You failed the course|You got a B|You got an A"};
    ck_assert_str_eq(first_difference(graded, "You got an F|You got a B|You got an A"), "nothing");
    ck_assert_str_eq(first_difference((Cases){.inputs = "ab|cd", "ba|dc"}, "\001a|dc"), "nothing");
    ck_assert_str_eq(first_difference(fee, "|Pay 1|Pay 8"), "nothing");
    ck_assert_str_eq(first_difference(fee, "Pay 4|Pay 1|Pay 8"), "nothing");
}

TEST(programs_with_the_same_values_have_the_same_hash) {
    const Readings plain = read_all(fee, "2|1|8"), worded = read_all(fee, "Pay 2.0|Pay 1.0|Pay 8.0");
    ck_assert_uint_eq(values_hash(&plain.actual[0]), values_hash(&worded.actual[0]));
    ck_assert_uint_ne(values_hash(&plain.actual[0]), values_hash(&plain.expected[0]));
}

TEST(an_output_past_the_bound_agrees_with_nothing) {
    Buffer spaces = {0};
    buffer_put(&spaces, "3");
    buffer_repeat(&spaces, " ", MAX_TOKENISED_BYTES);
    buffer_put(&spaces, "5|4|7");
    ASSERT_MARKS(middle, buffer_finish(&spaces, test_arena), "x==");
}

/* Whatever the wording on either side, the verdict is that of the numbers. */
TEST(only_the_right_number_passes_in_any_wording) {
    static const char *const before[] = {"",  "Enter 2 numbers: ", "Sum: ", "a? b? The sum is ", "Lab 1 sums\n",
                                         "= "};
    static const char *const after[] = {"", ".", " in all", "\nPress 1 to go on.", "\n-----"};
    Random random = {1};
    for (int round = 0; round < 500; round++) {
        Buffer lists[2] = {0};
        int numbers[2][4];
        char letters[5] = {0};
        for (int i = 0; i < 4; i++) {
            numbers[0][i] = i + random_between(&random, 0, 1) * 4;
            numbers[1][i] = random_percent(&random, 30) ? numbers[0][i] + 4 : numbers[0][i];
            letters[i] = numbers[0][i] == numbers[1][i] ? '=' : 'x';
        }
        for (int side = 0; side < 2; side++) {
            const char *start = before[random_below(&random, COUNT_OF(before))];
            const char *end = after[random_below(&random, COUNT_OF(after))];
            for (int i = 0; i < 4; i++)
                buffer_printf(&lists[side], "%s%s%d%s", i ? "|" : "", start, numbers[side][i], end);
        }
        const Cases cases = {.inputs = "20|21|22|23", buffer_finish(&lists[0], test_arena)};
        const char *outputs = buffer_finish(&lists[1], test_arena);
        ck_assert_msg(strcmp(marks(cases, outputs), letters) == 0, "%s against %s", outputs, cases.goldens);
    }
}
