#include "variants/monopoly/landing.h"

#include "variants/monopoly/bank.h"
#include "variants/monopoly/board.h"
#include "variants/monopoly/debt.h"

static void pay_salary(Game *game) {
    bank_credit(game, game->turn.player, game->rules.salary);
    EMIT(game, EVENT_PASSED_GO, .player = game->turn.player, .amount = game->rules.salary);
}

static inline int move(Game *game, int steps) {
    const Arrival arrival = board_move(game->edition, game_position(game), steps);
    game->players[game->turn.player].position = arrival.position;
    for (int lap = 1; lap <= arrival.laps; lap++)
        if (lap < arrival.laps || arrival.position || game->rules.salary_on_landing)
            pay_salary(game);
    EMIT(game, EVENT_LANDED, .player = game->turn.player, .space = arrival.position);
    return arrival.position;
}

void landing_send_to_jail(Game *game) {
    Player *player = &game->players[game->turn.player];
    if (game->rules.salary_on_way_to_jail && player->position > game->edition->jail)
        pay_salary(game);
    player->position = game->edition->jail;
    player->jailed = true;
    game->turn.may_roll = false;
    EMIT(game, EVENT_JAILED, .player = game->turn.player);
}

/* `card` brought the player here, or is NULL. */
static inline void visit_property(Game *game, int space, const Card *card) {
    const int visitor = game->turn.player, owner = game->owners[space];
    if (owner == visitor)
        return;
    if (owner == BANK) {
        game->waiting = WAIT_BUY;
    } else if (set_has(game->mortgaged, space) && !game->rules.rent_on_mortgaged) {
        EMIT(game, EVENT_RENT_MORTGAGED, .player = visitor, .other = owner, .space = space);
    } else if (!game->rules.rent_while_jailed && game->players[owner].jailed) {
        EMIT(game, EVENT_RENT_OWNER_JAILED, .player = visitor, .other = owner, .space = space);
    } else if (card && card->fresh_dice_multiplier) {
        game->turn.throw_multiplier = card->fresh_dice_multiplier;
        game->waiting = WAIT_THROW;
    } else {
        const Money rent = bank_rent(game, space, game->turn.last_throw) * (card ? card->rent_multiplier : 1);
        debt_charge(game, (Debt){DEBT_RENT, visitor, owner, rent});
    }
}

static void visit_tax(Game *game, const Space *space) {
    if (space->tax_percent && game->rules.tax_choice)
        game->waiting = WAIT_TAX;
    else
        debt_charge(game, (Debt){DEBT_TAX, game->turn.player, BANK, space->tax});
}

static const Card *draw_card(Game *game, int deck) {
    Player *player = &game->players[game->turn.player];
    const int index = deck_draw(&game->decks[deck]);
    const Card *card = &game->edition->decks[deck].cards[index];
    if (card->effect == CARD_GET_OUT_OF_JAIL)
        player->jail_cards[player->jail_card_count++] = (uint8_t)deck;
    else
        deck_put_under(&game->decks[deck], index);
    EMIT(game, EVENT_CARD, .player = game->turn.player, .space = player->position, .card = card);
    return card;
}

static Money repair_bill(const Game *game, const Card *card) {
    Money bill = 0;
    EACH_BIT (street, game->players[game->turn.player].deeds & game->built)
        bill += set_has(game->hotels, street) ? card->per_hotel : game->levels[street] * card->per_house;
    return bill;
}

static void collect(Game *game, Money amount) {
    bank_credit(game, game->turn.player, amount);
    EMIT(game, EVENT_COLLECTED, .player = game->turn.player, .amount = amount);
}

/* Every card but those that move along the board. */
static void obey_card(Game *game, const Card *card) {
    const int player = game->turn.player;
    switch (card->effect) {
    case CARD_GO_TO_JAIL:
        landing_send_to_jail(game);
        break;
    case CARD_COLLECT:
        collect(game, card->amount);
        break;
    case CARD_COLLECT_IF_POOR:
        if (bank_worth(game, player) <= card->threshold)
            collect(game, card->amount);
        break;
    case CARD_COLLECT_FROM_EACH:
    case CARD_PAY_EACH:
        game->payments =
            (Payments){game->playing & ~set_of(player), card->amount, card->effect == CARD_COLLECT_FROM_EACH};
        break;
    case CARD_PAY:
        debt_charge(game, (Debt){DEBT_CARD, player, BANK, card->amount});
        break;
    case CARD_REPAIRS:
        debt_charge(game, (Debt){DEBT_CARD, player, BANK, repair_bill(game, card)});
        break;
    default:
        break;
    }
}

void landing_move_by_throw(Game *game) {
    int position = move(game, game->turn.last_throw);
    const Card *card = NULL;
    while (game_space(game, position)->kind == SPACE_CARD) {
        card = draw_card(game, game_space(game, position)->deck);
        if (!card_moves(card)) {
            obey_card(game, card);
            return;
        }
        position = move(game, card_steps(game->edition, card, position));
        if (!game->rules.card_move_resolves)
            return;
    }
    const Space *space = game_space(game, position);
    if (space->group)
        visit_property(game, position, card);
    else if (space->kind == SPACE_TAX)
        visit_tax(game, space);
    else if (space->kind == SPACE_GO_TO_JAIL)
        landing_send_to_jail(game);
}
