#include "judge/cli/registry.h"
#include "judge/exercise/marking/builtin_marking.h"
#include "tests/unit.h"

#define HOUSE registry_find("business-house")
#define RIGHT "Player-1 has total worth 1050\nPlayer-2 has total worth 950\n"
#define RENT_LOST "Player-1 has total worth 1000\nPlayer-2 has total worth 950\n"

static Marking accepting(const char *ids) {
    Marking marking = {0};
    Error error;
    ck_assert(variant_read_mistakes(HOUSE, ids, false, &marking.accepted, &error));
    return marking;
}

static Question rent_game(const Marking *marking, const char *golden, const char *events) {
    return builtin_question(HOUSE, marking,
                            test_json("{'numberOfPlayers': 2, 'cellsInput': ['H'], 'dice': [2, 2]}"),
                            golden ? text_of(golden) : (Text){0}, events ? text_of(events) : (Text){0}, test_arena);
}

static Answer marked(const Marking *marking, Question question, const char *output) {
    Answer answer = {.output = text_of(output)};
    builtin_mark(HOUSE, marking, &question, test_arena, &answer);
    return answer;
}

TEST(an_answer_carries_the_values_that_it_gave) {
    const Marking marking = accepting("");
    const Question question = rent_game(&marking, NULL, NULL);
    ck_assert_str_eq(question.expected.data, RIGHT);
    const Answer right = marked(&marking, question, RIGHT), wrong = marked(&marking, question, RENT_LOST);
    ck_assert(right.verdict == VERDICT_AC && !right.message && right.readable);
    ck_assert(wrong.verdict == VERDICT_WA && wrong.readable);
    ck_assert_int_eq(right.facts.list.items[0].number, 1050);
    ck_assert_int_eq(wrong.facts.list.items[0].number, 1000);
}

TEST(no_values_or_two_for_one_fact_are_unreadable) {
    const Marking marking = accepting("");
    const Question question = rent_game(&marking, NULL, NULL);
    const Answer none = marked(&marking, question, "Hello\n"), two = marked(&marking, question, RIGHT RENT_LOST);
    ck_assert(none.verdict == VERDICT_WA && !none.readable && two.verdict == VERDICT_WA && !two.readable);
    ASSERT_CONTAINS(none.message, "no values could be read");
    ASSERT_CONTAINS(two.message, "both 1050 and 1000");
}

TEST(an_accepted_answer_keeps_its_own_values) {
    const Marking marking = accepting("not-sorted,ties-reversed,rent-not-paid-to-owner");
    const Answer answer = marked(&marking, rent_game(&marking, NULL, NULL), RENT_LOST);
    ck_assert(answer.verdict == VERDICT_AC && !answer.message && answer.readable);
    ck_assert_int_eq(answer.facts.list.items[0].number, 1000);
}

TEST(only_a_golden_with_other_values_is_disputed) {
    const Marking marking = accepting("");
    ck_assert(!rent_game(&marking, RIGHT, NULL).disputed);
    ck_assert(!rent_game(&marking, "player 1: 1050\nplayer 2: 950\n", NULL).disputed);
    ck_assert(rent_game(&marking, RENT_LOST, NULL).disputed);
}

TEST(an_input_that_the_rules_reject_is_judged_by_its_golden_alone) {
    const Marking marking = accepting("not-sorted");
    const Question question =
        builtin_question(HOUSE, &marking, text_of("{}"), text_of("no game\n"), (Text){0}, test_arena);
    ck_assert_int_eq(marked(&marking, question, "no game").verdict, VERDICT_AC);
    ck_assert_int_eq(marked(&marking, question, RIGHT).verdict, VERDICT_WA);
}

TEST(stored_events_outrank_the_reference_events) {
    Marking marking = accepting("");
    marking.trace = true;
    const Question question = rent_game(&marking, "\xef\xbb\xbf" RIGHT, "buys\r\npays");
    ck_assert_int_eq(marked(&marking, question, "buys\npays\n" RIGHT).verdict, VERDICT_AC);
    ck_assert_int_eq(marked(&marking, question, "buys\npays\nplayer 1: 1050\nplayer 2: 950").verdict, VERDICT_PE);
    ASSERT_CONTAINS(marked(&marking, question, "pays\nbuys\n" RIGHT).message, "the events are not");
}
