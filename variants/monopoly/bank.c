#include "variants/monopoly/bank.h"

#include "variants/monopoly/building.h"

SpaceSet bank_deeds(const Game *game) {
    SpaceSet deeds = game->edition->properties;
    EACH_BIT (player, game->playing)
        deeds &= ~game->players[player].deeds;
    return deeds;
}

void bank_assign_deed(Game *game, int player, int space) {
    Player *owner = &game->players[player];
    const SpaceSet group = game_space(game, space)->group;
    game->owners[space] = player;
    owner->deeds |= set_of(space);
    if ((owner->deeds & group) == group)
        owner->full_groups |= group;
}

void bank_sell_deed(Game *game, int player, int space, Money price) {
    bank_transfer(game, player, BANK, price);
    bank_assign_deed(game, player, space);
}

Money bank_worth(const Game *game, int player) {
    Money worth = game->players[player].cash;
    EACH_BIT (index, game->players[player].deeds) {
        const Space *space = game_space(game, index);
        worth += space->price - (set_has(game->mortgaged, index) ? space->mortgage : 0);
        worth += building_count(game, index) * space->house_cost;
    }
    return worth;
}

Money bank_raisable(const Game *game, int player) {
    const Player *owner = &game->players[player];
    Money cash = owner->cash + owner->jail_card_count * game->rules.jail_card_price;
    EACH_BIT (index, owner->deeds) {
        cash += set_has(game->mortgaged, index) ? 0 : game_space(game, index)->mortgage;
        cash += building_count(game, index) * building_refund(game, index);
    }
    return cash < MAX_CASH ? cash : MAX_CASH;
}

Money bank_rent(const Game *game, int space, int dice_total) {
    const Space *property = game_space(game, space);
    const Player *owner = &game->players[game->owners[space]];
    if (property->kind == SPACE_STREET) {
        const int level = game->levels[space];
        const bool doubled = !level && set_has(owner->full_groups, space);
        return property->rents[level] * (doubled ? game->rules.full_group_multiplier : 1);
    }
    const Money rent = property->rents[set_count(owner->deeds & property->group) - 1];
    return property->kind == SPACE_UTILITY ? rent * dice_total : rent;
}

Money bank_percent_tax(const Game *game, int player, int space) {
    return bank_worth(game, player) * game_space(game, space)->tax_percent / 100;
}

Money bank_interest(const Game *game, int space) {
    const Money unit = game->rules.interest_rounds_up_to;
    const Money hundredths = game_space(game, space)->mortgage * game->rules.interest_percent;
    return (hundredths + 100 * unit - 1) / (100 * unit) * unit;
}

Money bank_lifting_cost(const Game *game, int space) {
    const bool with_interest = game->rules.lifting_costs_interest && !set_has(game->interest_paid, space);
    return game_space(game, space)->mortgage + (with_interest ? bank_interest(game, space) : 0);
}

SpaceSet bank_mortgageable(const Game *game, int player) {
    SpaceSet deeds = game->players[player].deeds & ~game->mortgaged;
    EACH_BIT (street, game->players[player].deeds & game->built)
        deeds &= ~game_space(game, street)->group;
    return deeds;
}

int bank_cheapest(const Game *game, SpaceSet spaces) {
    int cheapest = set_first(spaces);
    EACH_BIT (space, spaces)
        if (game_space(game, space)->price < game_space(game, cheapest)->price)
            cheapest = space;
    return cheapest;
}

void bank_mortgage(Game *game, int space) {
    const Money value = game_space(game, space)->mortgage;
    game->mortgaged |= set_of(space);
    bank_credit(game, game->owners[space], value);
    EMIT(game, EVENT_MORTGAGED, .player = game->owners[space], .space = space, .amount = value);
}

void bank_unmortgage(Game *game, int space) {
    const Money cost = bank_lifting_cost(game, space);
    game->mortgaged &= ~set_of(space);
    game->interest_paid &= ~set_of(space);
    bank_transfer(game, game->owners[space], BANK, cost);
    EMIT(game, EVENT_UNMORTGAGED, .player = game->owners[space], .space = space, .amount = cost);
}

bool bank_hand_out_jail_card(Game *game, int player, int deck) {
    if (!deck_raise(&game->decks[deck], game->edition->decks[deck].jail_card, 0))
        return false;
    deck_draw(&game->decks[deck]);
    Player *holder = &game->players[player];
    holder->jail_cards[holder->jail_card_count++] = (uint8_t)deck;
    return true;
}

void bank_return_jail_card(Game *game, int player) {
    Player *holder = &game->players[player];
    const int deck = holder->jail_cards[0];
    deck_put_under(&game->decks[deck], game->edition->decks[deck].jail_card);
    memmove(holder->jail_cards, holder->jail_cards + 1, (size_t)--holder->jail_card_count);
}

void bank_buy_jail_card(Game *game, int player) {
    bank_return_jail_card(game, player);
    bank_credit(game, player, game->rules.jail_card_price);
    EMIT(game, EVENT_JAIL_CARD_SOLD, .player = player, .amount = game->rules.jail_card_price);
}
