/* The order of events where rules meet. */
#include "tests/variants/monopoly/support.h"

/* The types of a case's events, with spaces between. */
static const char *events_of(const Variant *variant, const char *json) {
    const char *output = test_run(variant, json, (CaseOptions){.form = OUTPUT_JSON, .trace = true});
    Error error;
    const Json root = json_parse(test_arena, text_of(output), 1, NULL, &error);
    REQUIRE(json_ok(root), "%s", output);
    Buffer types = {0};
    JSON_EACH (event, json_member(root, "events"))
        buffer_printf(&types, "%s%s", types.length ? " " : "", json_string(json_member(event, "type")));
    return buffer_finish(&types, test_arena);
}

#define ASSERT_EVENTS(json, types) ck_assert_str_eq(events_of(&monopoly_variant, json), types)

TEST(the_salary_comes_before_the_rent_that_it_pays) {
    ASSERT_EVENTS("{'players':[{'name':'A','cash':0,'position':38},{'name':'B','properties':['Baltic Avenue']}],"
                  "'input':['A rolls 2 3']}",
                  "rolled passed-go landed rent");
}

TEST(a_third_double_lands_nowhere) {
    ASSERT_EVENTS("{'players':[{'name':'A','position':4},'B'],"
                  "'input':['A rolls 3 3','A rolls 5 5','A rolls 1 1','A rolls 1 2','B rolls 4 6']}",
                  "rolled landed rolled landed rolled third-double jail refused turn-ended rolled landed");
}

TEST(one_card_leads_to_another) {
    ASSERT_EVENTS("{'players':[{'name':'A','position':31},'B'],'input':['A rolls 2 3'],"
                  "'decks':{'chance':['back-3'],'community-chest':['go-to-jail']}}",
                  "rolled landed card landed card jail");
}

TEST(a_fresh_throw_keeps_the_extra_roll_and_gives_none) {
    ASSERT_EVENTS("{'players':[{'name':'A','position':3},{'name':'B','properties':['Electric Company']}],"
                  "'decks':{'chance':['nearest-utility']},"
                  "'input':['A rolls 2 2','A rolls 6 6','A rolls 3 5','A rolls 1 2']}",
                  "rolled landed card landed threw rent rolled landed refused");
}

TEST(the_last_jail_roll_moves_only_once_the_fee_is_raised) {
    ASSERT_EVENTS("{'players':[{'name':'A','cash':0,'jailed':true,'jailRolls':2,'jailCards':['chance']},'B'],"
                  "'input':['A rolls 4 6','A raises cash']}",
                  "rolled debt jail-card-sold jail-fee left-jail landed");
}

TEST(the_editions_differ_on_a_double_out_of_jail) {
    const char *json = "{'players':[{'name':'A','jailed':true},'B'],'input':['A rolls 5 5','A rolls 1 2']}";
    ASSERT_EVENTS(json, "rolled left-jail landed refused");
    ck_assert_str_eq(events_of(&matador_variant, json), "rolled left-jail landed rolled landed");
}

TEST(a_creditor_can_be_ruined_by_the_interest_and_the_turn_still_passes) {
    ASSERT_EVENTS("{'players':[{'name':'A','cash':0,'properties':[{'name':'Boardwalk','mortgaged':true}]},"
                  "{'name':'B','cash':0,'properties':['Baltic Avenue']},'C','D'],'rules':{'interestPercent':50},"
                  "'input':['A rolls 1 2','C passes','D passes','C bids 1','D passes','C rolls 4 6']}",
                  "rolled landed debt bankrupt took-over debt mortgaged bankrupt auction passed passed unsold "
                  "auction bid passed auction-won rolled landed");
}

TEST(nothing_follows_the_final_bankruptcy) {
    ASSERT_EVENTS("{'players':[{'name':'A','position':14},"
                  "{'name':'B','cash':0,'properties':[{'name':'Boardwalk','mortgaged':true}]},'C'],"
                  "'decks':{'community-chest':['birthday']},'rules':{'endAtBankruptcy':1},'input':['A rolls 1 2']}",
                  "rolled landed card debt bankrupt took-over game-over");
}

TEST(a_roll_that_ends_the_last_round_is_not_played) {
    ASSERT_EVENTS(
        "{'players':['A','B'],'rules':{'maxRounds':1},'input':['A rolls 4 6','B rolls 4 6','A rolls 4 6']}",
        "rolled landed turn-ended rolled landed turn-ended game-over");
}

TEST(a_bankruptcy_can_end_the_last_round) {
    ASSERT_EVENTS("{'players':['A','B',{'name':'C','cash':0,'position':35}],'rules':{'maxRounds':1},"
                  "'input':['A rolls 4 6','B rolls 4 6','C rolls 1 2']}",
                  "rolled landed turn-ended rolled landed turn-ended rolled landed debt bankrupt game-over");
}

TEST(an_auction_for_a_house_returns_to_the_end_of_the_turn) {
    ASSERT_EVENTS("{'players':[{'name':'A','properties':['Mediterranean Avenue','Baltic Avenue']},"
                  "{'name':'B','properties':['Park Place','Boardwalk']}],'rules':{'houses':1},"
                  "'input':['A rolls 4 6','B builds on Park Place','A passes','A rolls 4 6','A ends the turn']}",
                  "rolled landed shortage passed built refused turn-ended");
}

TEST(a_rival_builds_on_the_last_street_that_they_can_afford) {
    const Game game = monopoly_test_game(
        "{'players':[{'name':'A','properties':['Oriental Avenue','Vermont Avenue','Connecticut Avenue']},"
        "{'name':'B','cash':199,'properties':['Mediterranean Avenue','Baltic Avenue','Park Place','Boardwalk']}],"
        "'rules':{'houses':1},'input':['A builds on Vermont Avenue','B bids 51','A passes']}");
    ck_assert_uint_eq(game.built, set_of(3));
    ck_assert_int_eq(game.players[1].cash, 148);
}

TEST(cash_stops_at_its_limit) {
    const Game game = monopoly_test_game("{'schema':'judge-game/1','input':['A rolls 1 2'],"
                                         "'players':[{'name':'A','cash':999999999999999,'position':37},'B']}");
    ck_assert_int_eq(game.players[0].cash, MAX_CASH);
}
