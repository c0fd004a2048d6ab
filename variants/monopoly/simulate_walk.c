/* A lone token with no money. It leaves jail at once, and so has no use for a jail card. */
#include "variants/monopoly/board.h"
#include "variants/monopoly/simulate.h"

typedef struct {
    const Edition *edition;
    Random random;
    int position, doubles;
    Deck decks[MAX_DECKS]; /* the cards not yet drawn since the last shuffle */
} Walker;

static const Card *draw(Walker *walker, int index) {
    const DeckList *list = &walker->edition->decks[index];
    Deck *deck = &walker->decks[index];
    if (!deck_size(deck)) {
        deck_init(deck, list);
        deck_shuffle(deck, 0, &walker->random);
    }
    return &list->cards[deck_draw(deck)];
}

/* False if the move ends in jail. */
static bool move(Walker *walker, int steps) {
    const Edition *edition = walker->edition;
    for (;;) {
        walker->position = board_move(edition, walker->position, steps).position;
        const Space *space = &edition->spaces[walker->position];
        if (space->kind != SPACE_CARD)
            return space->kind != SPACE_GO_TO_JAIL;
        const Card *card = draw(walker, space->deck);
        if (!card_moves(card))
            return card->effect != CARD_GO_TO_JAIL;
        steps = card_steps(edition, card, walker->position);
    }
}

void simulate_walk(const Edition *edition, uint64_t seed, uint64_t number, uint64_t rolls, Tally *tally) {
    Walker walker = {.edition = edition, .random = random_stream(seed, number)};
    for (; rolls; rolls--) {
        const Dice dice = dice_throw(&walker.random);
        walker.doubles = dice_are_double(dice) ? walker.doubles + 1 : 0;
        if (walker.doubles < DOUBLES_TO_JAIL && move(&walker, dice_total(dice))) {
            tally->landings[walker.position]++;
        } else {
            tally->landings[edition->space_count]++;
            walker.position = edition->jail;
            walker.doubles = 0;
        }
    }
}
