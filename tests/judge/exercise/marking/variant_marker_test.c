#include "judge/cli/registry.h"
#include "judge/exercise/marking/variant_marker.h"
#include "tests/unit.h"

#define HOUSE registry_find("business-house")
#define RIGHT "Player-1 has total worth 1050\nPlayer-2 has total worth 950\n"
#define RENT_LOST "Player-1 has total worth 1000\nPlayer-2 has total worth 950\n"

static Exercise accepting(const char *ids) {
    Exercise exercise = {.suite.variant = HOUSE, .marker = variant_marker((Checkers){0})};
    Error error;
    ck_assert(variant_read_mistakes(HOUSE, ids, false, &exercise.marking.accepted, &error));
    return exercise;
}

static Question rent_game(const Exercise *exercise, const char *golden, const char *events) {
    return variant_question(exercise, test_json("{'numberOfPlayers': 2, 'cellsInput': ['H'], 'dice': [2, 2]}"),
                            golden ? text_of(golden) : (Text){0}, events ? text_of(events) : (Text){0}, test_arena);
}

static Mark marked(const Exercise *exercise, Question question, const char *output) {
    const Attempt attempt = {.question = question, .run.output = text_of(output)};
    return exercise->marker.mark(exercise, &attempt, &(Worker){0, test_arena, &(Error){0}});
}

TEST(an_answer_carries_the_values_that_it_gave) {
    const Exercise exercise = accepting("");
    const Question question = rent_game(&exercise, NULL, NULL);
    ck_assert_str_eq(question.expected.data, RIGHT);
    const Mark right = marked(&exercise, question, RIGHT), wrong = marked(&exercise, question, RENT_LOST);
    ck_assert(right.verdict == VERDICT_AC && !right.message && right.readable);
    ck_assert(wrong.verdict == VERDICT_WA && wrong.readable);
    ck_assert_int_eq(right.facts.list.items[0].number, 1050);
    ck_assert_int_eq(wrong.facts.list.items[0].number, 1000);
}

TEST(no_values_or_two_for_one_fact_are_unreadable) {
    const Exercise exercise = accepting("");
    const Question question = rent_game(&exercise, NULL, NULL);
    const Mark none = marked(&exercise, question, "Hello\n"), two = marked(&exercise, question, RIGHT RENT_LOST);
    ck_assert(none.verdict == VERDICT_WA && !none.readable && two.verdict == VERDICT_WA && !two.readable);
    ASSERT_CONTAINS(none.message, "no values could be read");
    ASSERT_CONTAINS(two.message, "both 1050 and 1000");
}

TEST(an_accepted_answer_keeps_its_own_values) {
    const Exercise exercise = accepting("not-sorted,ties-reversed,rent-not-paid-to-owner");
    const Mark answer = marked(&exercise, rent_game(&exercise, NULL, NULL), RENT_LOST);
    ck_assert(answer.verdict == VERDICT_AC && !answer.message && answer.readable);
    ck_assert_int_eq(answer.facts.list.items[0].number, 1000);
}

TEST(only_a_golden_with_other_values_is_disputed) {
    const Exercise exercise = accepting("");
    ck_assert(!rent_game(&exercise, RIGHT, NULL).disputed);
    ck_assert(!rent_game(&exercise, "player 1: 1050\nplayer 2: 950\n", NULL).disputed);
    ck_assert(rent_game(&exercise, RENT_LOST, NULL).disputed);
}

TEST(an_input_that_the_rules_reject_is_judged_by_its_golden_alone) {
    const Exercise exercise = accepting("not-sorted");
    const Question question =
        variant_question(&exercise, text_of("{}"), text_of("no game\n"), (Text){0}, test_arena);
    ck_assert_int_eq(marked(&exercise, question, "no game").verdict, VERDICT_AC);
    ck_assert_int_eq(marked(&exercise, question, RIGHT).verdict, VERDICT_WA);
}

TEST(stored_events_outrank_the_reference_events) {
    Exercise exercise = accepting("");
    exercise.marking.trace = true;
    const Question question = rent_game(&exercise, "\xef\xbb\xbf" RIGHT, "buys\r\npays");
    ck_assert_int_eq(marked(&exercise, question, "buys\npays\n" RIGHT).verdict, VERDICT_AC);
    ck_assert_int_eq(marked(&exercise, question, "buys\npays\nplayer 1: 1050\nplayer 2: 950").verdict, VERDICT_PE);
    ASSERT_CONTAINS(marked(&exercise, question, "pays\nbuys\n" RIGHT).message, "the events are not");
}
