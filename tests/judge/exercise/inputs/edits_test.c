#include "judge/exercise/inputs/edits.h"
#include "tests/judge/exercise/examples.h"

static bool offers(const Examples *examples, InputEdits (*list)(const Shape *), const char *input,
                   const char *wanted) {
    const Shape shape = shape_read(test_arena, examples, test_json(input));
    const InputEdits edits = list(&shape);
    for (size_t i = 0; i < edits.count; i++)
        if (text_equal(edit_apply(&shape, &edits.items[i], test_arena), test_json(wanted)))
            return true;
    return false;
}

#define SIMPLIFIES(examples, input, wanted) offers(&(examples), edits_to_simpler, input, wanted)
#define NEIGHBOURS(examples, input, wanted) offers(&(examples), edits_to_neighbours, input, wanted)

TEST(a_count_follows_the_words_of_the_next_line) {
    const Examples examples = EXAMPLES("3\n7 8 9\n", "2\n5 5\n", "4\n1 2 3 4\n");
    ck_assert(SIMPLIFIES(examples, "3\n7 8 9\n", "2\n7 9\n"));
    ck_assert(SIMPLIFIES(examples, "3\n7 8 9\n", "0\n\n"));
    ck_assert(!SIMPLIFIES(examples, "3\n7 8 9\n", "3\n7 9\n"));
    ck_assert(!SIMPLIFIES(examples, "3\n7 8 9\n", "2\n7 8 9\n"));
    ck_assert(NEIGHBOURS(examples, "1\n7\n", "2\n7 7\n"));
}

TEST(a_number_that_counts_in_one_example_only_is_no_count) {
    const Examples examples = EXAMPLES("2 6 8\n", "6 2 8\n", "9 9 9\n");
    ck_assert(SIMPLIFIES(examples, "2 6 8\n", "1 6 8\n"));
    ck_assert(!SIMPLIFIES(examples, "2 6 8\n", "1 6\n"));
}

TEST(no_other_number_slides_into_the_place_of_a_count) {
    const Examples examples = EXAMPLES("2 15\n4 7\n", "3 42\n1 1 2\n");
    ck_assert(SIMPLIFIES(examples, "2 1\n1 1\n", "1 1\n1\n"));
    ck_assert(!SIMPLIFIES(examples, "2 1\n1 1\n", "1\n1 1\n"));
    ck_assert(!SIMPLIFIES(examples, "2 1\n1 1\n", "1 1\n"));
}

TEST(spare_spaces_go) {
    const Examples examples = EXAMPLES("1  20 \n3 \n", "3 23\n5\n");
    ck_assert(SIMPLIFIES(examples, "1  20 \n3 ", "1 20\n3"));
}

TEST(a_count_may_stand_on_the_line_that_it_counts) {
    const Examples examples = EXAMPLES("2 6 8\n", "3 1 1 1\n");
    ck_assert(SIMPLIFIES(examples, "2 6 8\n", "1 6\n"));
    ck_assert(SIMPLIFIES(examples, "2 6 8\n", "0\n"));
}

TEST(one_count_governs_the_rows_and_columns_of_a_square) {
    const Examples examples = EXAMPLES("2\n0 1\n1 0\n7\n", "3\n1 2 3\n4 5 6\n7 8 9\n2\n");
    ck_assert(SIMPLIFIES(examples, "3\n1 2 3\n4 5 6\n7 8 9\n2\n", "2\n1 3\n7 9\n2\n"));
}

TEST(a_grid_has_a_count_for_each_side) {
    const Examples examples = EXAMPLES("2 3\n#..\n.#.\n", "3 4\n####\n....\n#..#\n", "1 2\n..\n");
    ck_assert(SIMPLIFIES(examples, "2 2\n#.\n.x\n", "1 2\n.x\n"));
    ck_assert(SIMPLIFIES(examples, "2 2\n#.\n.x\n", "2 1\n.\nx\n"));
}

TEST(a_list_may_be_one_shorter_than_its_count) {
    const Examples examples = EXAMPLES("3\n1 2\n1 3\n", "4\n1 2\n2 3\n2 4\n", "2\n1 2\n");
    ck_assert(SIMPLIFIES(examples, "3\n1 2\n1 3\n", "2\n1 2\n"));
}

TEST(counted_records_have_counts_of_their_own) {
    const Examples pairs = EXAMPLES("2\n3\n1 2 3\n2\n8 9\n", "1\n4\n4 3 2 1\n", "3\n1\n5\n1\n6\n2\n7 7\n");
    ck_assert(SIMPLIFIES(pairs, "2\n3\n1 2 3\n2\n8 9\n", "1\n2\n8 9\n"));
    ck_assert(SIMPLIFIES(pairs, "2\n3\n1 2 3\n2\n8 9\n", "2\n2\n1 3\n2\n8 9\n"));
    const Examples blocks = EXAMPLES("2\n1\na b\n3\nc d\ne f\ng h\n", "1\n4\na a\nb b\nc c\nd d\n");
    ck_assert(SIMPLIFIES(blocks, "2\n1\na b\n2\nc d\ne f\n", "2\n1\na b\n1\ne f\n"));
    ck_assert(SIMPLIFIES(blocks, "2\n1\na b\n2\nc d\ne f\n", "1\n1\na b\n"));
}

TEST(a_count_of_characters_follows_them) {
    const Examples examples = EXAMPLES("5\nab cd\n", "3\nxyz\n");
    ck_assert(SIMPLIFIES(examples, "5\nab cd\n", "4\nabcd\n"));
}

TEST(line_ends_and_separators_are_kept) {
    const Examples examples = EXAMPLES("3\r\n7, 8, 9\r\n", "2\r\n5, 5\r\n");
    ck_assert(SIMPLIFIES(examples, "3\r\n7, 8, 9\r\n", "2\r\n8, 9\r\n"));
}

TEST(a_character_of_several_bytes_goes_whole) {
    const Examples examples = EXAMPLES("æble\n", "ø\n");
    ck_assert(SIMPLIFIES(examples, "æø\n", "ø\n"));
    ck_assert(!SIMPLIFIES(examples, "æø\n", "\xc3ø\n"));
}

TEST(equal_numbers_shrink_together) {
    const Examples examples = EXAMPLES("2 6 8\n", "9 9 9\n");
    ck_assert(SIMPLIFIES(examples, "80 80 35\n", "1 1 0\n"));
    ck_assert(SIMPLIFIES(examples, "80 80 35\n", "40 40 35\n"));
}

TEST(numbers_keep_their_notation) {
    const Examples examples = EXAMPLES("09:30 1.50\n", "12:05 -0.25\n");
    ck_assert(NEIGHBOURS(examples, "10:00 1.00\n", "09:00 1.00\n"));
    ck_assert(NEIGHBOURS(examples, "10:00 1.00\n", "10:00 0.99\n"));
    ck_assert(NEIGHBOURS(examples, "10:00 0.00\n", "10:00 -0.01\n"));
}

TEST(the_first_neighbour_is_one_less) {
    const Examples examples = EXAMPLES("30 weekday\n", "200 weekend\n");
    const Shape shape = shape_read(test_arena, &examples, text_of("61 weekday\n"));
    ck_assert_str_eq(edit_apply(&shape, edits_to_neighbours(&shape).items, test_arena).data, "60 weekday\n");
    ck_assert(NEIGHBOURS(examples, "61 weekday\n", "61 weekend\n"));
}

TEST(json_loses_items_and_only_the_members_that_an_example_lacks) {
    const Examples examples = EXAMPLES("{'n':2,'list':[5,6],'note':'x'}", "{'n':3,'list':[7,8,9]}");
    const char *input = "{'n':2,'list':[5,6],'note':'x'}";
    ck_assert(SIMPLIFIES(examples, input, "{'n':1,'list':[6],'note':'x'}"));
    ck_assert(SIMPLIFIES(examples, input, "{'n':2,'list':[5,6]}"));
    ck_assert(!SIMPLIFIES(examples, input, "{'list':[5,6],'note':'x'}"));
}

TEST(cautious_edits_keep_to_what_the_examples_have) {
    Examples examples = EXAMPLES("{'dice':[2,12,7],'say':'Ann rolls 4'}", "{'dice':[6,6],'say':'Bo rolls 3'}");
    examples.stays_like_examples = true;
    const char *input = "{'dice':[4,9],'say':'Ann rolls 4'}";
    ck_assert(SIMPLIFIES(examples, input, "{'dice':[2,9],'say':'Ann rolls 4'}"));
    ck_assert(SIMPLIFIES(examples, input, "{'dice':[4,9],'say':'Ann rolls 3'}"));
    ck_assert(!SIMPLIFIES(examples, input, "{'dice':[1,9],'say':'Ann rolls 4'}"));
    ck_assert(!SIMPLIFIES(examples, input, "{'dice':[4],'say':'Ann rolls 4'}"));
    ck_assert(!SIMPLIFIES(examples, input, "{'dice':[4,9],'say':'Ann roll 4'}"));
}

TEST(distance_counts_words) {
    ck_assert_uint_eq(input_distance(text_of("1 1 0\n"), text_of("1  200 0"), test_arena), 1);
    ck_assert_uint_eq(input_distance(text_of("[1,2,3]"), text_of("[2,3,4,5]"), test_arena), 3);
    ck_assert_uint_eq(input_distance(text_of(""), text_of("a b"), test_arena), 2);
}

TEST(the_fine_distance_counts_characters_and_the_bits_of_a_step) {
    ck_assert_uint_eq(input_fine_distance(text_of("dd"), text_of("de"), test_arena), 1);
    ck_assert_uint_eq(input_fine_distance(text_of("dd"), text_of("ola adeus"), test_arena), 8);
    ck_assert_uint_eq(input_fine_distance(text_of("1000"), text_of("999"), test_arena), 1);
    ck_assert_uint_eq(input_fine_distance(text_of("1000"), text_of("989"), test_arena), 4);
    ck_assert_uint_eq(input_fine_distance(text_of("1000"), text_of("100"), test_arena), 4 + 3);
    ck_assert_uint_eq(input_fine_distance(text_of(""), text_of("[12]"), test_arena), 4);
}

TEST(a_word_has_a_character_changed_dropped_or_added_before_another_word_takes_its_place) {
    const Examples examples = EXAMPLES("ola\n", "adeus\n");
    ck_assert(NEIGHBOURS(examples, "dd\n", "d\n"));
    ck_assert(NEIGHBOURS(examples, "dd\n", "da\n"));
    ck_assert(NEIGHBOURS(examples, "dd\n", "dde\n"));
    const Shape shape = shape_read(test_arena, &examples, text_of("dd\n"));
    const InputEdits edits = edits_to_neighbours(&shape);
    for (size_t i = 0; i < edits.count; i++) {
        const Text neighbour = edit_apply(&shape, &edits.items[i], test_arena);
        ck_assert_int_eq(input_fine_distance(shape.text, neighbour, test_arena) > 1, i >= edits.count - 2);
    }
}

TEST(the_first_neighbour_of_zero_is_one) {
    const Examples examples = EXAMPLES("-30\n", "200\n");
    const Shape shape = shape_read(test_arena, &examples, text_of("0\n"));
    ck_assert_str_eq(edit_apply(&shape, edits_to_neighbours(&shape).items, test_arena).data, "1\n");
}

static bool has_empty_part(Examples examples, const char *input) {
    const Shape shape = shape_read(test_arena, &examples, test_json(input));
    return shape_count_empty(&shape) > 0;
}

TEST(no_input_a_blank_line_and_a_list_of_nothing_are_empty) {
    const Examples lines = EXAMPLES("3\n7 8 9\n", "2\n5 5\n"), line = EXAMPLES("2 6 8\n", "3 1 1 1\n");
    ck_assert(has_empty_part(lines, "") && has_empty_part(lines, "0\n\n") && !has_empty_part(lines, "1\n0\n"));
    ck_assert(has_empty_part(line, "0\n") && !has_empty_part(line, "1 0\n"));
    const Examples json = EXAMPLES("{'list':[5,6]}", "{'list':[7]}"), brackets = EXAMPLES("([])\n", "(]\n");
    ck_assert(has_empty_part(json, "{'list':[]}") && !has_empty_part(json, "{'list':[0]}"));
    ck_assert(!has_empty_part(brackets, "()\n"));
}
