#include "judge/exercise/inputs/derive.h"
#include "judge/support/number.h"
#include "judge/support/text.h"
#include "tests/judge/exercise/examples.h"

enum { TRIED = 300, MOST_NUMBERS = 1000 };

typedef struct {
    int64_t items[MOST_NUMBERS];
    size_t count;
} Numbers;

/* False unless every word is a whole number. */
static bool read_numbers(Text input, Numbers *numbers) {
    numbers->count = 0;
    for (Text word; text_next_word(&input, &word);)
        if (numbers->count == MOST_NUMBERS || !number_read(word, &numbers->items[numbers->count++]))
            return false;
    return true;
}

static bool is_three_numbers(InputFilter *filter, Text input) {
    (void)filter;
    Numbers numbers;
    return read_numbers(input, &numbers) && numbers.count == 3;
}

static bool is_from_1_to_1440(InputFilter *filter, Text input) {
    (void)filter;
    Numbers numbers;
    return read_numbers(input, &numbers) && numbers.count == 1 && numbers.items[0] >= 1 && numbers.items[0] <= 1440;
}

static bool is_a_word_of_at_most_80(InputFilter *filter, Text input) {
    (void)filter;
    return text_trim(input).length <= 80;
}

static bool is_never_valid(InputFilter *filter, Text input) {
    (void)filter;
    (void)input;
    return false;
}

static int order_of(int64_t a, int64_t b) {
    return 1 + (a > b) - (a < b);
}

TEST(derived_numbers_come_in_every_order_with_ties_zero_and_signs) {
    const Examples examples = EXAMPLES("2 6 8\n", "8 2 6\n");
    bool seen[27] = {false}, zero = false, negative = false;
    int orders = 0;
    for (uint64_t index = 0; index < TRIED; index++) {
        Numbers numbers;
        const Text input = derive_input(&examples, &(InputFilter){is_three_numbers}, 1, index, test_arena);
        ck_assert(read_numbers(input, &numbers) && numbers.count == 3);
        const int64_t *n = numbers.items;
        const int order = order_of(n[0], n[1]) * 9 + order_of(n[1], n[2]) * 3 + order_of(n[0], n[2]);
        orders += !seen[order];
        seen[order] = true;
        zero |= n[0] == 0;
        negative |= n[0] < 0;
    }
    ck_assert_int_eq(orders, 13); /* 6 without ties, 6 with one, and all equal */
    ck_assert(zero && negative);
}

TEST(the_ends_of_the_valid_range_are_found) {
    const Examples examples = EXAMPLES("30\n", "200\n");
    bool lowest = false, highest = false;
    for (uint64_t index = 0; index < TRIED; index++) {
        const Text input = derive_input(&examples, &(InputFilter){is_from_1_to_1440}, 1, index, test_arena);
        ck_assert(is_from_1_to_1440(NULL, input));
        lowest |= text_equal(input, text_of("1\n"));
        highest |= text_equal(input, text_of("1440\n"));
    }
    ck_assert(lowest && highest);
}

static size_t longest_derived(Examples examples, InputFilter *filter, bool to_extremes) {
    examples.goes_to_extremes = to_extremes;
    size_t longest = 0;
    for (uint64_t index = 0; index < TRIED; index++) {
        const size_t length = text_trim(derive_input(&examples, filter, 1, index, test_arena)).length;
        longest = length > longest ? length : longest;
    }
    return longest;
}

TEST(only_extreme_inputs_are_as_long_as_the_filter_allows) {
    const Examples examples = EXAMPLES("abc\n", "hello\n");
    ck_assert_uint_eq(longest_derived(examples, &(InputFilter){is_a_word_of_at_most_80}, true), 80);
    ck_assert_uint_lt(longest_derived(examples, &(InputFilter){is_a_word_of_at_most_80}, false), 80);
}

TEST(extreme_numbers_fill_32_bits_only_where_the_examples_are_large) {
    ck_assert_uint_eq(longest_derived(EXAMPLES("8\n", "3000000\n"), NULL, true), 10);
    ck_assert_uint_lt(longest_derived(EXAMPLES("8\n", "3000000\n"), NULL, false), 10);
    ck_assert_uint_lt(longest_derived(EXAMPLES("8\n", "30\n"), NULL, true), 5);
}

TEST(without_a_filter_lists_change_in_length_and_keep_their_count) {
    const Examples examples = EXAMPLES("3\n7 8 9\n", "4\n1 2 3 4\n");
    bool shorter = false, longer = false;
    for (uint64_t index = 0; index < TRIED; index++) {
        Numbers numbers = {0};
        ck_assert(read_numbers(derive_input(&examples, NULL, 1, index, test_arena), &numbers));
        ck_assert_int_eq(numbers.items[0], (int64_t)numbers.count - 1);
        for (size_t i = 0; i < numbers.count; i++)
            ck_assert_int_ge(numbers.items[i], 0);
        shorter |= numbers.items[0] == 1;
        longer |= numbers.items[0] > 4;
    }
    ck_assert(shorter && longer);
}

TEST(a_seed_gives_the_same_inputs_and_another_seed_others) {
    const Examples examples = EXAMPLES("hello 12\n", "a 7\n");
    size_t different = 0;
    for (uint64_t index = 0; index < 20; index++) {
        const Text input = derive_input(&examples, NULL, 5, index, test_arena);
        ck_assert(text_equal(input, derive_input(&examples, NULL, 5, index, test_arena)));
        different += !text_equal(input, derive_input(&examples, NULL, 6, index, test_arena));
    }
    ck_assert_uint_gt(different, 15);
}

TEST(nothing_is_derived_if_nothing_is_valid) {
    const Examples examples = EXAMPLES("1 2\n");
    ck_assert_ptr_null(derive_input(&examples, &(InputFilter){is_never_valid}, 1, 0, test_arena).data);
    ck_assert_ptr_null(derive_input(&(Examples){0}, NULL, 1, 0, test_arena).data);
}
