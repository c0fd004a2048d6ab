/* Games aimed at the edges. The game is played while it is written, so that a line can be sent to a property that
 * costs exactly the player's cash, or to a rent above it. Costs come from a short scale, so that they tie. */
#include "variants/bankerless/rules.h"

enum { MOST_LINES = 48, LEVELS = 5, COST_STEP = 100, RENT_STEP = 50, TRIES = 24 };

static const char *const player_names[] = {"Player A", "Player B", "Player C", "Player D"};
static const char *const property_names[] = {"Ooty",   "Pune",   "Agra",   "Delhi",
                                             "Cochin", "Bombay", "Jaipur", "Chennai"};
static const char *const colours[] = {"Red", "Blue", "Green", "Yellow"};

static const char *const verbs[] = {[ACTION_LAND] = "lands on",
                                    [ACTION_BUILD] = "builds a house on",
                                    [ACTION_MORTGAGE] = "mortgages",
                                    [ACTION_UNMORTGAGE] = "unmortgages"};

typedef enum { LINE_LAND, LINE_SPECIAL, LINE_GO, LINE_MORTGAGE, LINE_UNMORTGAGE, LINE_BUILD } LineKind;

typedef enum {
    AIM_ANY,
    AIM_UNOWNED,
    AIM_EXACT_CASH,
    AIM_RENT,
    AIM_RENT_ABOVE_CASH,
    AIM_OWN,
    AIM_OWN_MORTGAGED,
    AIM_MORTGAGED,
    AIM_OWN_GROUP
} Aim;

typedef struct {
    LineKind kind;
    Aim aim;
} Plan;

/* Drawn from evenly, so a plan's share is how often it stands here. */
static const Plan plans[] = {
    {LINE_LAND, AIM_UNOWNED},
    {LINE_LAND, AIM_UNOWNED},
    {LINE_LAND, AIM_UNOWNED},
    {LINE_LAND, AIM_UNOWNED},
    {LINE_LAND, AIM_EXACT_CASH},
    {LINE_LAND, AIM_EXACT_CASH},
    {LINE_LAND, AIM_RENT},
    {LINE_LAND, AIM_RENT},
    {LINE_LAND, AIM_RENT_ABOVE_CASH},
    {LINE_LAND, AIM_OWN},
    {LINE_LAND, AIM_MORTGAGED},
    {LINE_SPECIAL, AIM_ANY},
    {LINE_SPECIAL, AIM_ANY},
    {LINE_SPECIAL, AIM_ANY},
    {LINE_GO, AIM_ANY},
    {LINE_MORTGAGE, AIM_OWN},
    {LINE_UNMORTGAGE, AIM_OWN_MORTGAGED},
    {LINE_BUILD, AIM_OWN_GROUP},
    {LINE_BUILD, AIM_OWN},
    {LINE_UNMORTGAGE, AIM_ANY},
};

static void choose_board(Choices *choices, Input *input) {
    Random *random = &choices->random;
    const int wanted = random_between(random, 4, COUNT_OF(property_names));
    const int usual_cost = random_between(random, 2, 7), steepest = random_percent(random, 40) ? 8 : 3;
    for (int count = 0; choose_more(choices, count, 1, COUNT_OF(property_names), wanted); count++) {
        Property property = {.name = property_names[count]};
        property.group = (size_t)choose(choices, 0, COUNT_OF(colours) - 1, count / 2);
        property.colour = colours[property.group];
        property.cost = COST_STEP * choose(choices, 1, 21,
                                           random_percent(random, 40) ? usual_cost : random_between(random, 1, 12));
        const int first_rent = choose(choices, 1, 42, random_between(random, 1, 2 * steepest));
        const int rise = choose(choices, 1, 10, random_between(random, 1, steepest));
        for (int level = 0; level < LEVELS; level++)
            LIST_PUSH(choices->arena, &property.rents, RENT_STEP * (first_rent + level * rise));
        LIST_PUSH(choices->arena, &input->properties, property);
    }
    input->group_count = COUNT_OF(colours);
}

static bool meets(const Game *game, Aim aim, const Player *player, const Deed *deed) {
    const bool own = deed->owner == player, others = deed->owner && !own;
    switch (aim) {
    case AIM_UNOWNED:
        return !deed->owner;
    case AIM_EXACT_CASH:
        return !deed->owner && deed->property->cost == player->cash;
    case AIM_RENT:
        return others && !deed->mortgaged && deed_rent(deed) <= player->cash;
    case AIM_RENT_ABOVE_CASH:
        return others && !deed->mortgaged && deed_rent(deed) > player->cash;
    case AIM_OWN:
        return own;
    case AIM_OWN_MORTGAGED:
        return own && deed->mortgaged;
    case AIM_MORTGAGED:
        return others && deed->mortgaged;
    case AIM_OWN_GROUP:
        return holdings_have_group(&game->holdings, player, deed->property->group);
    default:
        return true;
    }
}

static Move choose_move(Choices *choices, const Game *game) {
    static const Action actions[] = {
        [LINE_MORTGAGE] = ACTION_MORTGAGE, [LINE_UNMORTGAGE] = ACTION_UNMORTGAGE, [LINE_BUILD] = ACTION_BUILD};
    Random *random = &choices->random;
    const int last_player = (int)game->state.player_count - 1, last_deed = (int)game->state.deed_count - 1;
    const Plan plan = plans[random_below(random, COUNT_OF(plans))];
    int player, deed, tries = 0;
    do {
        player = random_between(random, 0, last_player);
        deed = random_between(random, 0, last_deed);
    } while (!meets(game, plan.aim, &game->state.players[player], &game->state.deeds[deed]) && ++tries < TRIES);
    const LineKind kind = (LineKind)choose(choices, LINE_LAND, LINE_BUILD, (int)plan.kind);
    Move move = {.action = actions[kind], .player = (size_t)choose(choices, 0, last_player, player)};
    move.tile = (size_t)choose(choices, 0, last_deed, deed);
    if (kind == LINE_SPECIAL || kind == LINE_GO)
        move.tile = kind == LINE_GO ? TILE_GO : TILE_SPECIAL;
    return move;
}

static void choose_moves(Choices *choices, Input *input) {
    Game *game = bankerless_start(input, &(Run){.arena = choices->arena});
    int wanted = random_between(&choices->random, 10, MOST_LINES);
    for (int count = 0; choose_more(choices, count, 0, MOST_LINES, wanted); count++) {
        const Move move = choose_move(choices, game);
        LIST_PUSH(choices->arena, &input->moves, move);
        bankerless_play(game, &move);
        if (game->state.winner && wanted > count + 3)
            wanted = count + 3;
    }
}

static void put_property(const Property *property, Buffer *out) {
    json_open_object(out, NULL);
    json_put_string(out, "name", property->name);
    json_put_int(out, "cost", property->cost);
    json_put_string(out, "color", property->colour);
    json_open_array(out, "rentPerLevel");
    for (size_t i = 0; i < property->rents.count; i++)
        json_put_int(out, NULL, property->rents.items[i]);
    json_close_array(out);
    json_close_object(out);
}

static void put_init(const Input *input, bool with_unnamed, Buffer *out) {
    json_open_object(out, "init");
    json_open_array(out, "players");
    for (size_t i = 0; i < input->players.count; i++)
        json_put_string(out, NULL, input->players.items[i]);
    json_close_array(out);
    bool wanted[COUNT_OF(property_names)] = {false}, any = false;
    for (size_t i = 0; i < input->moves.count; i++)
        if (input->moves.items[i].tile < input->properties.count)
            any = wanted[input->moves.items[i].tile] = true;
    json_open_array(out, "properties");
    for (size_t i = 0; i < input->properties.count; i++)
        if (with_unnamed || !any || wanted[i])
            put_property(&input->properties.items[i], out);
    json_close_array(out);
    json_close_object(out);
}

static void put_moves(const Input *input, Arena *arena, Buffer *out) {
    json_open_array(out, "input");
    for (size_t i = 0; i < input->moves.count; i++) {
        const Move *move = &input->moves.items[i];
        const char *tile = move->tile == TILE_GO        ? "GO"
                           : move->tile == TILE_SPECIAL ? "Special"
                                                        : property_names[move->tile];
        const char *verb = move->tile == TILE_GO ? "crosses" : verbs[move->action];
        json_put_string(out, NULL, arena_printf(arena, "%s %s %s", player_names[move->player], verb, tile));
    }
    json_close_array(out);
}

void bankerless_generate(Choices *choices, Buffer *out) {
    Input input = {.rules = bankerless_standard_rules};
    /* Leaving out the properties that no line names lets the shrinker drop them without renumbering the rest. */
    const bool with_unnamed = choose_flag(choices, true);
    const int players =
        choose(choices, 2, COUNT_OF(player_names), (const int[]){2, 3, 3, 3, 4}[random_below(&choices->random, 5)]);
    for (int i = 0; i < players; i++)
        LIST_PUSH(choices->arena, &input.players, player_names[i]);
    choose_board(choices, &input);
    choose_moves(choices, &input);
    put_init(&input, with_unnamed, out);
    put_moves(&input, choices->arena, out);
}
