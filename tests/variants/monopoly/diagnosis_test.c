/* Reading answers, and generating the cases that tell the mistakes apart. */
#include "tests/variants/monopoly/support.h"

static const Variant *const variants[] = {&monopoly_variant, &matador_variant};

static const char *const finished =
    "{'players':[{'name':'Ann','position':3,'jailCards':['chance'],'properties':[{'name':'Reading Railroad',"
    "'mortgaged':true},{'name':'Park Place','houses':4},{'name':'Boardwalk','hotel':true}]},"
    "{'name':'Ann B','jailed':true,'cash':20},{'name':'Cy','bankrupt':true}],'rules':{'endAtBankruptcy':1}}";

/* What is wrong with an answer to that case, or "right". */
static const char *verdict_on(const char *answer) {
    Error error;
    const char *conflict;
    const Input *input = case_parse(&monopoly_variant, test_json(finished), test_arena, &error);
    const Facts expected = case_facts(&monopoly_variant, input, 0, test_arena);
    const Facts actual = case_read_facts(&monopoly_variant, input, text_of(answer), test_arena, &conflict);
    const char *difference = conflict ? conflict : facts_difference(test_arena, &expected, &actual);
    return difference ? difference : "right";
}

#define ANN "Ann: cash 1500, worth 4150, on Baltic Avenue\n"
#define DEEDS "Reading Railroad, mortgaged\nPark Place, 4 houses\nBoardwalk, hotel\nJail card\n"
#define OTHERS "Ann B: cash 20, worth 20, in jail\nCy: bankrupt\nWinner: Ann\n"

TEST(the_right_values_are_read_from_other_wording) {
    static const char *const answers[] = {
        ANN DEEDS OTHERS,
        "Enter the game: " ANN DEEDS OTHERS "Thanks for playing!\n",
        "Ann rolls 1 2\nAnn lands on Baltic Avenue\nAnn B is in jail\nAnn wins Boardwalk\nAnn has cash 3\n"
        "Cy is bankrupt\nRefused: Ann B has only 20 in cash\n" ANN DEEDS OTHERS,
        "Player Ann has $1,500 in cash and a net worth of $4,150.00 at Baltic Avenue\n"
        " - Reading Railroad (mortgaged)\n - Park Place (4 houses)\n - Boardwalk (1 hotel)\n"
        " - Get Out of Jail Free card\nPlayer Ann B has $20 in cash and a net worth of $20 and is in jail\n"
        "Player Cy is bankrupt\nAnn wins!\n",
        "== ANN ==\nposition: 3\nworth=4150.0\nbalance=1500\n"
        "properties: [Reading Railroad: mortgaged, Park Place: houses=4, Boardwalk: hotel]\njail cards: 1\n"
        "== ANN B ==\njailed\nworth=20\nbalance=20\nproperties: none\njail cards: 0\n"
        "== CY ==\nBANKRUPT\nThe winner is Ann.\n",
    };
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        ck_assert_str_eq(verdict_on(answers[i]), "right");
}

TEST(a_wrong_value_is_named) {
    static const char *const rows[][2] = {
        {"Ann: cash 1501, worth 4150, on Baltic Avenue\n" DEEDS OTHERS, "Ann's cash: expected 1500, got 1501"},
        {"Ann: cash 1500, worth 4150, on Go\n" DEEDS OTHERS, "Ann's place: expected Baltic Avenue, got Go"},
        {ANN "Reading Railroad\n" OTHERS, "Ann's Reading Railroad: expected mortgaged, got owned"},
        {ANN DEEDS "Jail card\n" OTHERS, "Ann's jail cards: expected 1, got 2"},
        {ANN DEEDS "Short Line\n" OTHERS, "Ann's Short Line: expected none, got owned"},
        {ANN DEEDS OTHERS "Winners: Ann and Ann B\n", "The winner: given as both Ann and Ann, Ann B"},
        {"Ann: cash 1, worth 4150\n" ANN DEEDS OTHERS, "Ann's cash: given as both 1 and 1500"},
        {ANN "Boardwalk, hotel\n" DEEDS OTHERS, "wrong order"},
        {"", "it is missing"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        ASSERT_CONTAINS(verdict_on(rows[i][0]), rows[i][1]);
}

static void check_read_back(const Variant *variant, Text json, const Input *input, MistakeSet mistakes) {
    Buffer out = {0};
    Error error;
    const char *conflict;
    ck_assert(case_run(variant, json, &(CaseOptions){.trace = true, .mistakes = mistakes}, test_arena, &out, NULL,
                       NULL, &error));
    const Facts given = case_facts(variant, input, mistakes, test_arena);
    const Facts read = case_read_facts(variant, input, buffer_text(&out), test_arena, &conflict);
    REQUIRE(!conflict && facts_agree(&given, &read), "%s in %s",
            conflict ? conflict : facts_difference(test_arena, &given, &read), out.data);
    buffer_release(&out);
}

TEST(an_answer_is_read_back_through_the_log_of_its_game_whatever_the_mistakes) {
    Random random = {3};
    for (uint64_t index = 0; index < 600; index++, arena_reset(test_arena)) {
        const Variant *variant = variants[index % 2];
        Choices choices = case_fresh_choices(3, index, test_arena);
        const Text json = case_generate(variant, &choices);
        Error error;
        const MistakeSet mistakes = index % 3 ? random_below(&random, 1 << MONOPOLY_MISTAKE_COUNT) : 0;
        check_read_back(variant, json, case_parse(variant, json, test_arena, &error), mistakes);
    }
}

TEST(each_mistake_shows_in_one_generated_case_in_ten) {
    enum { CASES = 1000 };
    for (size_t v = 0; v < COUNT_OF(variants); v++) {
        int shown[MONOPOLY_MISTAKE_COUNT] = {0};
        for (uint64_t index = 0; index < CASES; index++, arena_reset(test_arena)) {
            Choices choices = case_fresh_choices(4, index, test_arena);
            Error error;
            const Input *input = case_parse(variants[v], case_generate(variants[v], &choices), test_arena, &error);
            REQUIRE(input, "%s", error.message);
            const Facts right = case_facts(variants[v], input, 0, test_arena);
            for (int row = 0; row < MONOPOLY_MISTAKE_COUNT; row++) {
                const Facts wrong = case_facts(variants[v], input, (MistakeSet)1 << row, test_arena);
                shown[row] += !facts_agree(&right, &wrong);
            }
        }
        for (int row = 0; row < MONOPOLY_MISTAKE_COUNT; row++)
            ck_assert_msg(shown[row] >= CASES / 10, "%s: %s shows in %d", variants[v]->name,
                          monopoly_mistakes[row].id, shown[row]);
    }
}

static Text replay(const Variant *variant, const ChoiceList *list) {
    return case_generate(variant, &(Choices){.arena = test_arena, .replayed = list});
}

TEST(any_choices_give_a_valid_case_and_none_give_the_smallest) {
    ck_assert_str_eq(replay(&monopoly_variant, &(ChoiceList){0}).data,
                     "{\"players\":[\"Ann\",\"Bo\"],\"input\":[]}");
    Random random = {5};
    for (uint64_t index = 0; index < 1000; index++, arena_reset(test_arena)) {
        const Variant *variant = variants[index % 2];
        Choices fresh = case_fresh_choices(5, index, test_arena);
        const Text json = case_generate(variant, &fresh);
        REQUIRE(text_equal(json, replay(variant, &fresh.made)), "the choices do not give %s", json.data);
        for (size_t i = 0; i < fresh.made.count; i++)
            if (random_percent(&random, 10))
                fresh.made.items[i] = random_below(&random, 40);
        Error error;
        REQUIRE(case_parse(variant, replay(variant, &fresh.made), test_arena, &error), "%s", error.message);
    }
}
