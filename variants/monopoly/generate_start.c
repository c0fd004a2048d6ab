/* A generated game starts in the thick of play, because few rules are reached in a short script from the start. */
#include "variants/monopoly/bank.h"
#include "variants/monopoly/board.h"
#include "variants/monopoly/building.h"
#include "variants/monopoly/generate.h"
#include "variants/monopoly/save.h"

enum { MOST_HOLDINGS = 8, MOST_STACKED_CARDS = 4 };

static const char *const names[] = {"Ann", "Bo", "Cy", "Di"};

/* Spreads `count` buildings evenly over a group. False if the bank has too few for that. */
static bool spread_buildings(Game *game, SpaceSet group, int count) {
    int streets = set_count(group);
    EACH_BIT (street, group) {
        const int here = count / streets--;
        count -= here;
        building_set_level(game, street, here > game->rules.houses_per_hotel ? HOTEL_LEVEL : here);
    }
    return game->bank_houses >= 0 && game->bank_hotels >= 0;
}

static int suggest_buildings(const Generator *generator, int streets, bool hotels) {
    const Game *game = &generator->game;
    const int houses = streets * game->rules.houses_per_hotel;
    if (generator->aim != AIM_SHORTAGE)
        return generate_often(generator, AIM_DEBT, 75, 30) ? random_between(generator->random, 1, houses + streets)
                                                           : 0;
    /* Leave the bank with one building or none, and room to build it. */
    const int spare = random_between(generator->random, 0, 1);
    if (hotels)
        return houses + (game->bank_hotels - spare < streets ? game->bank_hotels - spare : streets);
    const int most = houses - random_between(generator->random, 1, streets);
    return game->bank_houses - spare < most ? game->bank_houses - spare : most;
}

static void add_holding(Generator *generator, bool hotels) {
    Game *game = &generator->game;
    const bool builds = generator->aim == AIM_BUILDING || generator->aim == AIM_SHORTAGE;
    const int space = generate_member(generator, bank_deeds(game), builds ? game->edition->streets : 0);
    const int owner = choose_any(generator->choices, 0, game->player_count - 1);
    const bool whole = choose_flag(generator->choices, builds || random_percent(generator->random, 60));
    const SpaceSet group = game_space(game, space)->group, deeds = whole ? group & bank_deeds(game) : set_of(space);
    EACH_BIT (deed, deeds)
        bank_assign_deed(game, owner, deed);
    const int mortgage_percent = generator->aim == AIM_SHORTAGE ? 0 : 25;
    if (choose_flag(generator->choices, generate_often(generator, AIM_MORTGAGES, 65, mortgage_percent))) {
        game->mortgaged |= set_of(space);
    } else if (deeds == group && set_has(game->edition->streets, space)) {
        const int streets = set_count(group), most = streets * (game->rules.houses_per_hotel + 1);
        int count = choose(generator->choices, 0, most, suggest_buildings(generator, streets, hotels));
        while (!spread_buildings(game, group, count))
            count--;
    }
}

static void add_holdings(Generator *generator) {
    const bool hotels = random_percent(generator->random, 35);
    const int wanted = generator->aim == AIM_SHORTAGE ? 7 : random_between(generator->random, 1, 5);
    for (int count = 0; bank_deeds(&generator->game); count++) {
        if (!choose_more(generator->choices, count, 0, MOST_HOLDINGS, wanted))
            return;
        add_holding(generator, hotels);
    }
}

/* Little, or exactly what something costs, or one short of that. */
static int suggest_cash(const Generator *generator) {
    const Game *game = &generator->game;
    const Space *space = game_space(game, generate_pick(generator->random, game->edition->streets));
    const Money edges[] = {space->price, space->house_cost, game->rules.jail_fee};
    if (generate_often(generator, AIM_DEBT, 70, 30))
        return random_between(generator->random, 0, (int)game->rules.salary / 2);
    return (int)edges[random_below(generator->random, COUNT_OF(edges))] - random_percent(generator->random, 30);
}

static void place_player(Generator *generator, int index) {
    Game *game = &generator->game;
    Choices *choices = generator->choices;
    Player *player = &game->players[index];
    if (choose_flag(choices, generate_often(generator, AIM_DEBT, 75, 12)))
        player->cash = choose(choices, 0, (int)game->rules.start_cash, suggest_cash(generator));
    player->jailed = choose_flag(choices, generate_often(generator, AIM_JAIL, 55, 8));
    if (player->jailed) {
        player->position = game->edition->jail;
        player->jail_rolls = choose_any(choices, 0, game->rules.jail_rolls - 1);
    } else {
        player->position = choose_any(choices, 0, game->edition->space_count - 1);
        if (game_space(game, player->position)->kind == SPACE_GO_TO_JAIL)
            player->position--;
    }
    if (choose_flag(choices, generate_often(generator, AIM_JAIL, 35, 10)))
        bank_hand_out_jail_card(game, index, choose_any(choices, 0, game->edition->deck_count - 1));
}

static int suggest_card(const Generator *generator, const DeckList *list) {
    int card = 0;
    for (int tries = random_percent(generator->random, 55) ? 6 : 1; tries > 0; tries--) {
        card = random_between(generator->random, 0, list->card_count - 1);
        if (card_moves(&list->cards[card]) || list->cards[card].effect == CARD_GO_TO_JAIL)
            break;
    }
    return card;
}

/* Returns how many cards it has put on top. */
static int stack_deck(Generator *generator, int deck) {
    const DeckList *list = &generator->game.edition->decks[deck];
    const int wanted = random_between(generator->random, generator->aim == AIM_CARDS ? 3 : 0, MOST_STACKED_CARDS);
    int depth = 0;
    for (int count = 0; choose_more(generator->choices, count, 0, MOST_STACKED_CARDS, wanted); count++) {
        const int card = choose(generator->choices, 0, list->card_count - 1, suggest_card(generator, list));
        depth += deck_raise(&generator->game.decks[deck], card, depth);
    }
    return depth;
}

void generate_start(Generator *generator, Buffer *out) {
    Game *game = &generator->game;
    const int suggested = random_percent(generator->random, 50) ? 2 : random_between(generator->random, 3, 4);
    const int count = choose(generator->choices, 2, COUNT_OF(names), suggested);
    for (int player = 0; player < count; player++)
        game_add_player(game, names[player], STRATEGY_NONE);
    add_holdings(generator);
    for (int player = 0; player < count; player++)
        place_player(generator, player);
    int depths[MAX_DECKS] = {0};
    for (int deck = 0; deck < game->edition->deck_count; deck++)
        depths[deck] = stack_deck(generator, deck);
    save_write_brief(game, depths, out);
}
