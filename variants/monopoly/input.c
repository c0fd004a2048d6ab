#include "variants/monopoly/input.h"

#include "judge/support/limits.h"
#include "judge/support/text.h"
#include "variants/monopoly/bank.h"
#include "variants/monopoly/command_text.h"
#include "variants/monopoly/save.h"

static bool is_second_choice(Json value, const char *noun, const char *first, const char *second) {
    return json_given(value) && json_choice(value, noun, (const char *const[]){first, second}, 2);
}

static void check_origin(Json root, const Edition *edition) {
    const Json schema = json_member(root, "schema"), name = json_member(root, "edition");
    if (strcmp(json_string_or(schema, SAVE_SCHEMA), SAVE_SCHEMA) != 0)
        json_expected(schema, "\"" SAVE_SCHEMA "\", the only format that this release knows");
    Arena *arena = json_arena(root);
    const Text saved = text_of(json_string_or(name, edition->name));
    if (!text_equal(text_fold(arena, saved), text_fold(arena, text_of(edition->name))))
        json_fail(name, "this game is of the edition %s, not of %s; run it with that variant or --edition",
                  text_quoted(arena, saved), text_quoted(arena, text_of(edition->name)));
}

static Rules read_rules(Json root, const Edition *edition) {
    const bool is_short = is_second_choice(json_member(root, "game"), "game", "standard", "short");
    Rules rules = is_short ? edition->short_rules : edition->rules;
    rules_override(&rules, json_member(root, "rules"));
    return rules;
}

static int stack_deck(Deck *deck, const DeckList *list, Json ids) {
    int depth = 0;
    json_array(ids, 0, MAX_DECK_CARDS, "card ids");
    JSON_EACH (id, ids) {
        const int card = read_declared(id, &list->ids, "card");
        if (!deck_raise(deck, card, depth++))
            json_fail(id, "the deck has %d of this card, and no more are left in it", list->cards[card].count);
    }
    return depth;
}

static void read_decks(Game *game, Json decks, Shuffle *shuffle) {
    if (json_given(decks) && !json_is_object(decks))
        json_expected(decks, "an object from deck names to lists of card ids");
    Arena *arena = json_arena(decks);
    const Names *names = &game->edition->deck_names;
    uint64_t seen = 0;
    JSON_EACH (ids, decks) {
        const Text name = text_of(json_key(ids));
        const size_t deck = names_find(names, text_fold(arena, name));
        if (deck == NO_NAME) {
            json_fail(ids, "unknown deck; %s", names_hint(arena, name, names));
        } else if (set_has(seen, (int)deck)) {
            json_fail(ids, "this deck is given twice");
        } else {
            seen |= set_of((int)deck);
            shuffle->kept_on_top[deck] = stack_deck(&game->decks[deck], &game->edition->decks[deck], ids);
        }
    }
}

static void read_chance(Game *game, Json root) {
    const Json seed = json_member(root, "seed"), order = json_member(root, "order");
    Shuffle shuffle = {.decks = json_given(seed), .players = is_second_choice(order, "order", "listed", "random")};
    shuffle.seed = shuffle.decks ? json_seed(seed) : 0;
    if (shuffle.players && json_given(json_member(root, "waiting")))
        json_fail(order, "the order cannot change in a game that has begun");
    read_decks(game, json_member(root, "decks"), &shuffle);
    if (!json_ok(root))
        return;
    game_shuffle(game, &shuffle);
    const Json state = json_member(root, "diceState");
    const Random saved = json_given(state) ? (Random){json_seed(state)} : game->random;
    if (!shuffle.decks)
        game->random = saved;
}

static void check_deal(const Game *game, Json root) {
    const int wanted = game->rules.dealt_deeds * set_count(game->playing), left = set_count(bank_deeds(game));
    if (game->waiting == WAIT_NOTHING && wanted > left)
        json_fail(json_member(root, "players"), "dealing %d to each player takes %d deeds, and the bank has %d",
                  game->rules.dealt_deeds, wanted, left);
}

static void read_script(Input *input, Json lines) {
    if (!json_given(lines))
        return;
    json_array(lines, 0, MAX_DOCUMENT_BYTES, "commands");
    Arena *arena = json_arena(lines);
    const Names players = game_player_names(&input->game, arena);
    size_t index = 0;
    JSON_EACH (json, lines) {
        ScriptLine line = {.index = index++, .text = json_string(json)};
        if (command_read_scripted(&input->game, &players, json, &line.command))
            LIST_PUSH(arena, &input->script, line);
    }
}

const Input *game_input_parse(Json root, const Edition *edition) {
    /* The last two are what --json adds to a save for its reader. */
    JSON_OBJECT(root, "players", "input", "decks", "seed", "order", "game", "rules", "schema", "edition",
                "diceState", "round", "waiting", "turn", "auction", "estate", "debt", "payments", "winners",
                "events");
    check_origin(root, edition);
    Input *input = ARENA_NEW(json_arena(root), Input, 1);
    const Rules rules = read_rules(root, edition);
    game_init(&input->game, edition, &rules);
    const bool saved = json_given(json_member(root, "schema"));
    game_read_players(&input->game, json_member(root, "players"), saved ? MAX_CASH : MAX_AMOUNT);
    read_chance(&input->game, root);
    if (json_ok(root))
        game_read_progress(&input->game, root);
    check_deal(&input->game, root);
    read_script(input, json_member(root, "input"));
    return input;
}
