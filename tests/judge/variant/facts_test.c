#include "judge/cli/registry.h"
#include "tests/unit.h"

/* "PE" if the output has the right values in the right order, else what is wrong with it. */
static const char *judge_answer(const char *name, const char *json, const char *output) {
    const Variant *variant = registry_find(name);
    Error error;
    const Input *input = case_parse(variant, test_json(json), test_arena, &error);
    ck_assert_msg(input, "%s", error.message);
    const char *conflict;
    const Facts right = case_facts(variant, input, 0, test_arena);
    const Facts given = case_read_facts(variant, input, text_of(output), test_arena, &conflict);
    const char *difference = conflict ? conflict : facts_difference(test_arena, &right, &given);
    return difference ? difference : "PE";
}

/* Player 2 ends with 1200 and player 1 with 850. */
static const char *house(const char *output) {
    return judge_answer("business-house", "{'numberOfPlayers': 2, 'cellsInput': 'J,T', 'dice': [1, 2]}", output);
}

TEST(worths_are_read_from_other_wording) {
    const char *const wordings[] = {
        "player 2: 1200.0\nplayer 1: 850.0",
        "Player- 2 has total worth 1200\r\nPlayer- 1 has total worth 850\r\n",
        "Total worth of Player - 2:1200\nTotal worth of Player - 1:850",
        "Enter the dice: Player 1 rolled 1\nPlayer 1 has 850\nPlayer 2 has total worth $1,200\nPlayer 1 has total "
        "worth $850",
        "Player 2 bought a hotel worth 200\nPlayer2 -> 1200, Player1 -> 850\nWinner: Player 2",
        "Player 2 - 1200\nPlayer 1 - 850",
        "Player 2: cash 1200, hotels 0, worth 1200\nPlayer 1: cash 850, hotels 0, worth 850\nPlayer 2 wins with "
        "worth 1200",
        "Player 2's balance is Rs. 1200.\nPlayer 1's balance is Rs. 850.",
    };
    for (size_t i = 0; i < COUNT_OF(wordings); i++)
        ck_assert_msg(strcmp(house(wordings[i]), "PE") == 0, "%s: %s", wordings[i], house(wordings[i]));
}

TEST(the_first_wrong_value_is_named) {
    ck_assert_str_eq(house("player 2: 1200\nplayer 1: -850"), "Player 1's worth: expected 850, got -850");
    ck_assert_str_eq(house("player 2: 1200.5\nplayer 1: 0"), "Player 2's worth: expected 1200, got 1200.5");
    ck_assert_str_eq(house("player 2: 1200"), "Player 1's worth: expected 850, but it is missing");
    ck_assert_str_eq(house("player 2: 1200\nplayer 1: 850\nplayer 3: 9"), "Player 3's worth: expected none, got 9");
    ASSERT_CONTAINS(house("player 1: 850\nplayer 2: 1200"), "wrong order");
}

TEST(two_values_for_one_fact_are_never_right) {
    ASSERT_CONTAINS(house("Player-2 has total worth 1200\nPlayer-1 has total worth 850\nplayer 1: 900"),
                    "both 850 and 900");
    ck_assert_str_eq(house("player 2: 1200\nplayer 1: 850\nplayer 1: 900"),
                     "Player 1's worth: given as both 850 and 900");
}

/* A terno on three numbers pays 4,500 gross and 4,140 net. */
static const char *lotto(const char *output) {
    return judge_answer("lotto", "{'bills': ['1 2 3 on Bari: terno 1'], 'extraction': {'Bari': '1 2 3 4 5'}}",
                        output);
}

TEST(euros_are_read_in_either_style_and_within_two_cents) {
    ck_assert_str_eq(lotto("Ticket #1\n Total bet: 1,00 €\n Gross: 4.500,00 €\n Net: 4.140,00 €\nTOTALS\nbet 1 "
                           "gross 4,500.02 net 4139.9800001"),
                     "PE");
    ck_assert_str_eq(lotto("Bill 1: bet 1, gross 4500.03, net 4140\nTotal: bet 1, gross 4500, net 4140"),
                     "Bill 1's gross: expected 4500.00, got 4500.03");
}

static const char *bankerless(const char *output) {
    return judge_answer("bankerless",
                        "{'init': {'players': ['Al', 'Al B'], 'properties': [{'name': 'Ooty', 'cost': 400, "
                        "'color': 'Red', 'rentPerLevel': [1]},"
                        "{'name': 'Pune', 'cost': 9, 'color': 'Red', 'rentPerLevel': [1]}]}, 'input': ['Al B lands "
                        "on Ooty', 'Al B mortgages Ooty']}",
                        output);
}

TEST(owners_and_levels_are_read_from_other_wording) {
    ck_assert_str_eq(bankerless("Al B has 1600\nPLayers:\n- Al: $2,000\n- Al B: $1,800\nOoty: owned by Al B, level "
                                "1, mortgaged\nPune: for sale"),
                     "PE");
    ck_assert_str_eq(
        bankerless("Al: 2000\nAl B: 1800\nOoty {Owner: Al B, Level: 1, Mortgaged: false}\nPune {Owner: null}"),
        "Ooty's owner: expected Al B (Mortgaged), got Al B");
    ck_assert_str_eq(
        bankerless(
            "Al: 2000\nAl B: 1800\nOoty {Owner: Al B (Mortgaged), Level: 1, Color: Blue}\nPune {Owner: None}"),
        "Ooty's colour: expected Red, got blue");
}
