/* Reading an edition's decks, and refusing those that could hang a game. */
#include "judge/support/limits.h"
#include "judge/support/text.h"
#include "variants/monopoly/board.h"

static const char *const effect_names[] = {
    [CARD_ADVANCE_TO] = "advance-to",
    [CARD_ADVANCE_NEAREST] = "advance-nearest",
    [CARD_MOVE_RELATIVE] = "move-relative",
    [CARD_GO_TO_JAIL] = "go-to-jail",
    [CARD_GET_OUT_OF_JAIL] = "get-out-of-jail",
    [CARD_COLLECT] = "collect",
    [CARD_COLLECT_IF_POOR] = "collect-if-net-worth-at-most",
    [CARD_COLLECT_FROM_EACH] = "collect-from-each-player",
    [CARD_PAY] = "pay",
    [CARD_PAY_EACH] = "pay-each-player",
    [CARD_REPAIRS] = "repairs",
};

#define CARD_OBJECT(json, ...) JSON_OBJECT(json, "id", "effect", "count", __VA_ARGS__)

static Money read_amount(Json json, const char *key) {
    return json_int(json_member(json, key), 0, MAX_AMOUNT);
}

static void read_nearest(const Edition *edition, Card *card, Json json) {
    CARD_OBJECT(json, "group", "rentMultiplier", "freshDiceMultiplier");
    Names groups = {0};
    EACH_BIT (space, edition->properties)
        names_add(&groups, json_arena(json), edition->spaces[space].group_name, (size_t)space);
    card->targets = edition->spaces[read_declared(json_member(json, "group"), &groups, "group")].group;
    const Json rent = json_member(json, "rentMultiplier"), fresh = json_member(json, "freshDiceMultiplier");
    card->rent_multiplier = json_int_or(rent, 1, MAX_MULTIPLIER, 1);
    card->fresh_dice_multiplier = json_int_or(fresh, 1, MAX_AMOUNT, 0);
    if (json_given(rent) && json_given(fresh))
        json_fail(json, "a card has rentMultiplier or freshDiceMultiplier, not both");
}

static void read_effect(const Edition *edition, Card *card, Json json) {
    switch (card->effect) {
    case CARD_ADVANCE_TO:
        CARD_OBJECT(json, "target");
        card->targets = set_of((int)json_int(json_member(json, "target"), 0, edition->space_count - 1));
        break;
    case CARD_ADVANCE_NEAREST:
        read_nearest(edition, card, json);
        break;
    case CARD_MOVE_RELATIVE:
        CARD_OBJECT(json, "steps");
        card->steps = (int)json_int(json_member(json, "steps"), -MAX_SPACES, MAX_SPACES);
        if (!card->steps)
            json_expected(json_member(json, "steps"), "a number of steps other than 0");
        break;
    case CARD_GO_TO_JAIL:
    case CARD_GET_OUT_OF_JAIL:
        CARD_OBJECT(json, NULL);
        break;
    case CARD_COLLECT_IF_POOR:
        CARD_OBJECT(json, "amount", "threshold");
        card->amount = read_amount(json, "amount");
        card->threshold = read_amount(json, "threshold");
        break;
    case CARD_REPAIRS:
        CARD_OBJECT(json, "perHouse", "perHotel");
        card->per_house = read_amount(json, "perHouse");
        card->per_hotel = read_amount(json, "perHotel");
        break;
    default:
        CARD_OBJECT(json, "amount");
        card->amount = read_amount(json, "amount");
    }
}

static Card read_card(const Edition *edition, Json json) {
    if (!json_is_object(json))
        json_expected(json, "an object");
    Card card = {.rent_multiplier = 1};
    card.id = json_name(json_member(json, "id"), MAX_NAME_BYTES);
    card.effect =
        (CardEffect)json_choice(json_member(json, "effect"), "effect", effect_names, COUNT_OF(effect_names));
    card.count = (int)json_int_or(json_member(json, "count"), 1, MAX_DECK_CARDS, 1);
    read_effect(edition, &card, json);
    return card;
}

static void read_deck(const Edition *edition, DeckList *deck, Json list) {
    Card *cards = ARENA_NEW(json_arena(list), Card, json_array(list, 1, MAX_DECK_CARDS, "cards"));
    deck->cards = cards;
    deck->jail_card = NO_CARD;
    int total = 0;
    JSON_EACH (json, list) {
        const int index = deck->card_count++;
        cards[index] = read_card(edition, json);
        total += cards[index].count;
        if (names_add(&deck->ids, json_arena(json), cards[index].id, (size_t)index) != NO_NAME)
            json_fail(json_member(json, "id"), "the deck has this id already; use count for copies of a card");
        if (cards[index].effect != CARD_GET_OUT_OF_JAIL)
            continue;
        /* A hand names a jail card by its deck alone. */
        if (deck->jail_card != NO_CARD)
            json_fail(json, "the deck has a jail card already; use count for copies of it");
        deck->jail_card = index;
    }
    if (total > MAX_DECK_CARDS)
        json_fail(list, "a deck holds at most %d cards, and this one has %d", MAX_DECK_CARDS, total);
    if (deck->card_count == 1 && deck->jail_card != NO_CARD)
        json_fail(list, "a deck of jail cards only would run out; add a card of another kind");
}

static SpaceSet spaces_of_deck(const Edition *edition, int deck) {
    SpaceSet spaces = 0;
    for (int index = 0; index < edition->space_count; index++)
        if (edition->spaces[index].kind == SPACE_CARD && edition->spaces[index].deck == deck)
            spaces |= set_of(index);
    return spaces;
}

/* Whether the deck has a card that is always in it and never leads to one of `avoided`. */
static bool has_way_out(const Edition *edition, int deck, SpaceSet avoided) {
    const DeckList *list = &edition->decks[deck];
    const SpaceSet starts = spaces_of_deck(edition, deck);
    for (int index = 0; index < list->card_count; index++) {
        const Card *card = &list->cards[index];
        SpaceSet reached = 0;
        EACH_BIT (start, card_moves(card) ? starts : 0)
            reached |= set_of(board_move(edition, start, card_steps(edition, card, start)).position);
        if (index != list->jail_card && !(reached & avoided))
            return true;
    }
    return false;
}

/* Cards come round in turn, so a chain of draws ends at the latest when it meets a card that leads to no other. A
 * deck may also rely on leading to a deck with such a card. */
static void check_chains_end(const Edition *edition, Json decks) {
    SpaceSet card_spaces = 0, doubtful = 0;
    for (int deck = 0; deck < edition->deck_count; deck++)
        card_spaces |= spaces_of_deck(edition, deck);
    for (int deck = 0; deck < edition->deck_count; deck++)
        if (!has_way_out(edition, deck, card_spaces))
            doubtful |= spaces_of_deck(edition, deck);
    int deck = 0;
    JSON_EACH (list, decks)
        if (!has_way_out(edition, deck++, doubtful))
            json_fail(list, "these cards could move a player for ever; add one that leads to no card space");
}

void edition_parse_cards(Edition *edition, Json decks) {
    DeckList *deck = edition->decks;
    int jail_cards = 0;
    JSON_EACH (list, decks) {
        read_deck(edition, deck, list);
        jail_cards += deck->jail_card == NO_CARD ? 0 : deck->cards[deck->jail_card].count;
        deck++;
    }
    if (jail_cards > MAX_JAIL_CARDS)
        json_fail(decks, "an edition has at most %d jail cards, and this one has %d", MAX_JAIL_CARDS, jail_cards);
    check_chains_end(edition, decks);
}
