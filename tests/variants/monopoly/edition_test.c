#include "tests/variants/monopoly/support.h"

#define GO "{'name':'Go','kind':'go'}"
#define JAIL "{'name':'Jail','kind':'jail'}"
#define LUCK "{'name':'Luck','kind':'card','deck':'luck'}"
#define FATE "{'name':'Fate','kind':'card','deck':'fate'}"
#define STREET(name)                                                                                               \
    "{'name':'" name "','kind':'street','group':'red','price':60,'mortgage':30,'houseCost':5,'rents':[1,2,3,4,5,"  \
    "6]}"
#define FERRY(name, group)                                                                                         \
    "{'name':'" name "','kind':'railroad','group':'" group "','price':9,'mortgage':1,'rentsByCount':[5]}"
#define GIFT "{'id':'gift','effect':'collect','amount':7}"
#define ADVANCE(target) "{'id':'to-" #target "','effect':'advance-to','target':" #target "}"
#define FREE(id) "{'id':'" id "','effect':'get-out-of-jail'}"

/* The output of a case on such a board, or the error in the edition. */
static const char *play(const char *spaces, const char *decks, const char *json) {
    const Rules *rules = &monopoly_edition()->rules;
    Buffer text = {0};
    buffer_append(&text, test_json(arena_printf(
                             test_arena, "{'name':'Tiny','currency':'$','maxPlayers':2,'spaces':[%s],'decks':{%s}",
                             spaces, decks)));
    rules_write(rules, NULL, &text);
    json_close_object(&text);
    Error error;
    const Json root = json_parse(test_arena, text_of(buffer_finish(&text, test_arena)), 1, NULL, &error);
    const Edition *edition = edition_parse(root);
    return json_ok(root) ? test_run(&monopoly_variant, json, (CaseOptions){.edition = edition})
                         : arena_string(test_arena, error.message);
}

TEST(an_impossible_edition_is_explained) {
    static const char *const rows[][3] = {
        {JAIL "," GO, "", "spaces[0].kind: the first space"},
        {GO "," STREET("A"), "", "needs a space of kind \"jail\""},
        {GO "," JAIL "," JAIL, "", "spaces[1] is the jail already"},
        {GO "," JAIL "," STREET("A") "," STREET("a"), "", "spaces[3].name: spaces[2] has this name too"},
        {GO "," JAIL "," STREET("A") "," FERRY("B", "red"), "", "a group is of one kind"},
        {GO "," JAIL "," FERRY("A", "sea") "," FERRY("B", "sea"), "", "rentsByCount: expected at least 2"},
        {GO "," JAIL "," LUCK, "", "spaces[2].deck: unknown deck"},
        {GO "," JAIL ",{'name':'X','kind':'tax','amount':1,'price':2}", "", "spaces[2].price: unknown key"},
        {GO "," JAIL "," LUCK, "'luck':[]", "decks.luck: the list of cards is empty"},
        {GO "," JAIL "," LUCK, "'luck':[" GIFT "," GIFT "]", "has this id already"},
        {GO "," JAIL "," LUCK, "'luck':[" ADVANCE(3) "]", "target: expected a whole number from 0 to 2"},
        {GO "," JAIL "," LUCK, "'luck':[{'id':'n','effect':'advance-nearest','group':'sea'}]", "unknown group"},
        {GO "," JAIL "," LUCK, "'luck':[" GIFT "," FREE("a") "," FREE("b") "]", "has a jail card already"},
        {GO "," JAIL "," LUCK, "'luck':[" FREE("a") "]", "jail cards only"},
        {GO "," JAIL "," LUCK, "'luck':[" ADVANCE(2) "," FREE("a") "]", "for ever"},
        {GO "," JAIL "," LUCK, "'luck':[{'id':'lap','effect':'move-relative','steps':-3}]", "for ever"},
        {GO "," JAIL "," LUCK "," FATE, "'luck':[" ADVANCE(3) "],'fate':[" ADVANCE(2) "]", "for ever"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        ASSERT_CONTAINS(play(rows[i][0], rows[i][1], "{'players':['A','B']}"), rows[i][2]);
}

TEST(a_deck_may_lead_to_another_that_ends_the_chain) {
    /* Luck, Fate, round by Go to Luck, Fate, and the gift. */
    ASSERT_CONTAINS(play(GO "," JAIL "," LUCK "," FATE, "'luck':[" ADVANCE(3) "],'fate':[" ADVANCE(2) "," GIFT "]",
                         "{'players':['A','B'],'input':['A rolls 1 1']}"),
                    "A: cash 1707, worth 1707, on Fate\n");
}

TEST(a_small_board_pays_for_every_lap) {
    ASSERT_CONTAINS(play(GO "," JAIL "," STREET("A St."), "",
                         "{'players':['A','B'],'input':['A rolls 5 6','A buys','A builds on A St.']}"),
                    "A: cash 2035, worth 2100, on A St.\n  A St., 1 house\n");
}
