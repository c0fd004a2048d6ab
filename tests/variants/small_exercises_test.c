/* Corners of business-house, bankerless and lotto, each with an answer that was worked out on paper. */
#include "judge/cli/registry.h"
#include "tests/unit.h"

static const char *run(const char *variant, const char *json) {
    return test_run(registry_find(variant), json, (CaseOptions){0});
}

TEST(house_money_does_not_fit_32_bits) {
    ck_assert_str_eq(run("business-house", "{'numberOfPlayers': 2, 'cellsInput': 'T J', 'dice': '1,2,2,2,2,2,2,2',"
                                           "'rules': {'treasureValue': 1e9, 'jailFine': 1e9, 'initialMoney': 0}}"),
                     "Player-1 has total worth 4000000000\nPlayer-2 has total worth -4000000000\n");
}

TEST(house_strings_name_the_item_that_is_wrong) {
    ASSERT_CONTAINS(run("business-house", "{'numberOfPlayers': 2, 'cellsInput': 'E, X', 'dice': []}"),
                    "item 2 of the string: expected E, J, H or T, found \"X\"");
    ASSERT_CONTAINS(run("business-house", "{'numberOfPlayers': 2, 'cellsInput': 'E', 'dice': '4,,5'}"),
                    "item 2 of the string");
    ASSERT_CONTAINS(run("business-house", "{'numberOfPlayers': 2, 'cellsInput': 'E', 'dice': '4, 2.5'}"),
                    "found \"2.5\"");
}

static const char *bankerless(const char *lines) {
    return run(
        "bankerless",
        arena_printf(test_arena,
                     "{'init': {'players': ['A', 'B', 'C'], 'properties': ["
                     "{'name': 'X', 'cost': 125, 'color': 'Red', 'rentPerLevel': [1, 2, 3]},"
                     "{'name': 'Y', 'cost': 100, 'color': 'RED', 'rentPerLevel': [1, 2, 3]}]}, 'input': [%s]}",
                     lines));
}

/* 2000 - 125 + 62 - (62 + 7) */
TEST(bankerless_rounds_the_value_down_and_its_interest_up) {
    ASSERT_CONTAINS(bankerless("'A lands on X', 'A mortgages X', 'A unmortgages X'"), "A - {Balance: $1868}");
}

/* Owners 1 and 3 add up to what owners 2 and 2 would. */
TEST(bankerless_building_needs_one_owner_for_the_colour) {
    ASSERT_CONTAINS(bankerless("'A lands on X', 'C lands on Y', 'A builds a house on X'"),
                    "X {Owner: A, Current Rent Level: 1");
    ASSERT_CONTAINS(bankerless("'B lands on X', 'B lands on Y', 'B builds a house on X'"),
                    "X {Owner: B, Current Rent Level: 2");
}

static const char *lotto(const char *bill) {
    return run(
        "lotto",
        arena_printf(test_arena, "{'bills': [%s], 'extraction': {'Bari': '1.2.3.4.5', 'rm': '1-2-3-4-5'}}", bill));
}

/* Each wheel pays 11.23 / 3 = 3.7433, so rounding each would give 11.22. */
TEST(lotto_rounds_once_for_the_bill) {
    ASSERT_CONTAINS(lotto("'1 2 3 on Bari: ambata 1'"), "gross 11.23, net 10.33");
    ASSERT_CONTAINS(lotto("'1 on Bari, Roma, BA: ambata 1'"), "gross 11.23");
}

TEST(lotto_amounts_are_read_as_italians_write_them) {
    ASSERT_CONTAINS(lotto("'8 9 on Bari: ambo € 0,50 + estratto 10,5€.'"), "bet 11.00");
    ASSERT_CONTAINS(lotto("'8 9 on Bari: ambo 1.000'"), "found 1000.00");
    ASSERT_CONTAINS(lotto("'8 9 on Bari: ambo 1,000'"), "two decimals at most");
    ASSERT_CONTAINS(lotto("{'numbers': [8, 9], 'bets': {'ambo': 1.15, 'ambata': 0.35}, 'cities': 'Bari'}"),
                    "bet 1.50");
    ASSERT_CONTAINS(lotto("{'numbers': [8, 9], 'bets': {'ambo': 1.001}, 'cities': 'Bari'}"),
                    "bills[0].bets.ambo: expected euros");
}
