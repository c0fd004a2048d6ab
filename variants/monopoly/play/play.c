/* Setting the table, and the loop that asks whoever the game waits for. */
#include "variants/monopoly/play/play.h"

#include "judge/support/limits.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "variants/monopoly/engine/bank.h"
#include "variants/monopoly/engine/bots.h"
#include "variants/monopoly/engine/seating.h"
#include "variants/monopoly/engine/setup.h"
#include "variants/monopoly/exercise/output.h"
#include "variants/monopoly/exercise/save.h"
#include "variants/monopoly/exercise/script.h"
#include "variants/monopoly/play/board.h"
#include "variants/monopoly/play/input.h"
#include "variants/monopoly/play/prompt.h"
#include "variants/monopoly/play/save.h"
#include "variants/monopoly/play/table.h"

#include <ctype.h>
#include <inttypes.h>

static const char *const bot_names[][STRATEGY_NONE] = {
    [LANGUAGE_ENGLISH] = {"Aggressive", "Conservative", "Cautious", "Random"},
    [LANGUAGE_DANISH] = {"Aggressiv", "Konservativ", "Forsigtig", "Tilfældig"},
};

/* The strategy that a person's name looks like in either language, or STRATEGY_NONE. Brandon is not `random`. */
static Strategy lookalike_of(Table *table, const char *name) {
    for (Language language = LANGUAGE_ENGLISH; language <= LANGUAGE_DANISH; language++)
        for (Strategy strategy = 0; strategy < STRATEGY_NONE; strategy++)
            if (toupper((unsigned char)*name) == *bot_names[language][strategy] &&
                choices_nearest(&table->scratch, text_of(name), &bot_names[language][strategy], 1))
                return strategy;
    return STRATEGY_NONE;
}

/* As news, which stands between the board and the first question. */
static void note_misspelt_bots(Table *table) {
    EACH_BIT (person, table->game.playing & ~table->game.bots) {
        const char *name = table->game.players[person].name;
        const Strategy meant = lookalike_of(table, name);
        if (meant != STRATEGY_NONE)
            buffer_printf(&table->news,
                          WORDED(table, "Note: %s is a person here. For the bot, write \"%s\" in --players.\n",
                                 "Bemærk: %s er en person her. Skriv \"%s\" i --players for at få botten.\n"),
                          name, strategy_names[meant]);
    }
}

static void show_turn_order(Table *table) {
    Strings names = {0};
    EACH_BIT (player, table->game.playing)
        LIST_PUSH(&table->scratch, &names, table->game.players[player].name);
    play_say_list(table, WORDED(table, "The turn order is drawn:", "Rækkefølgen er trukket:"), names);
}

static bool begin_game(Table *table, const Edition *edition, Error *error) {
    const Session *session = table->session;
    Seating seating = {edition, session->short_game, session->players, false, bot_names[session->language]};
    if (!session->players.count)
        strings_append(&table->arena, &seating.players,
                       (const char *const[]){WORDED(table, "Player", "Spiller"), "cautious", NULL});
    if (!seating_set_up(&table->game, &seating, &table->arena, error))
        return false;
    game_shuffle(&table->game, &(Shuffle){.seed = session->seed, .players = session->random_order, .decks = true});
    play_say(table, "%s, seed %" PRIu64 ".", edition->name, session->seed);
    if (session->random_order)
        show_turn_order(table);
    note_misspelt_bots(table);
    return true;
}

static bool load_game(Table *table, const Edition *edition, Error *error) {
    const char *path = table->session->load, *label = file_label(&table->arena, path);
    Text json;
    if (!file_read(&table->arena, path, MAX_DOCUMENT_BYTES, &json, error))
        return false;
    Buffer warnings = {0};
    const Input *loaded = save_load(&table->game, json, edition, &table->arena, &warnings, error);
    console_notes(label, buffer_text(&warnings));
    buffer_release(&warnings);
    if (!loaded)
        return error_locate(error, label);
    if (!table->session->language_given)
        table->session->language = loaded->language;
    if (table->session->seed_given)
        game_shuffle(&table->game, &(Shuffle){.seed = table->session->seed});
    /* Standard input, or a name that cannot be shown as it is, is no place to save to unasked. */
    table->file = strcmp(label, path) == 0 ? path : NULL;
    play_say(table, WORDED(table, "%s, from %s.", "%s, fra %s."), edition->name, label);
    return true;
}

static bool is_beyond_reach(Table *table, int player, Money price) {
    const Game *game = &table->game;
    if (price <= (auction_is_for_building(game) ? game->players[player].cash : bank_raisable(game, player)))
        return false;
    play_add_news(table,
                  arena_printf(&table->scratch, WORDED(table, "%s cannot raise %lld", "%s kan ikke skaffe %lld"),
                               game->players[player].name, (long long)price));
    return true;
}

/* A person is not asked when there is nothing to decide. */
static bool forced_move(Table *table, int player, Command *command) {
    const Game *game = &table->game;
    switch (game->waiting) {
    case WAIT_END:
        *command = (Command){.verb = DO_END_TURN, .player = player};
        return !play_sites(game, player, DO_BUILD) && !play_sites(game, player, DO_UNMORTGAGE);
    case WAIT_BUY:
        *command = (Command){.verb = DO_DECLINE, .player = player};
        return is_beyond_reach(table, player, game_space(game, game_position(game))->price);
    case WAIT_AUCTION:
        *command = (Command){.verb = DO_PASS, .player = player};
        return is_beyond_reach(table, player, auction_lowest_bid(game, player));
    default:
        return false;
    }
}

static void catch_up(Table *table, int player) {
    const Turn *turn = &table->game.turn;
    const bool new_turn =
        player == turn->player && (turn->round != table->board_round || player != table->board_player);
    if (new_turn || !table->board_round) {
        play_show_board(table);
        table->board_round = turn->round;
        table->board_player = turn->player;
    }
    play_show_news(table);
}

static void show_property(Table *table, Text typed) {
    const Game *game = &table->game;
    int space = game->waiting == WAIT_AUCTION ? game->auction.space : game_position(game);
    if (typed.length)
        space = play_read_property(table, typed, 0);
    if (space != NOWHERE && set_has(game->edition->properties, space))
        play_show_deed(table, space);
    else if (!typed.length)
        play_say(table,
                 WORDED(table, "Follow \"show\" with a property's name.", "Skriv \"vis\" og navnet på en grund."));
}

static void apply(Table *table, Command command) {
    record_apply(&table->game, command, table->session->record ? &table->record : NULL);
}

/* False when the people leave. */
static bool ask_person(Table *table, int player) {
    Text line, argument;
    Command command;
    catch_up(table, player);
    if (!play_ask(table, play_show_question(table, player), &line))
        return !play_end_of_input(table);
    buffer_put_char(&table->session->screen, '\n');
    switch (play_read_request(table, line, &argument)) {
    case ASK_HELP:
        play_show_help(table);
        break;
    case ASK_BOARD:
        play_show_board(table);
        break;
    case ASK_DEEDS:
        play_show_holdings(table);
        break;
    case ASK_SHOW:
        show_property(table, argument);
        break;
    case ASK_SAVE:
        play_save(table, argument);
        break;
    case ASK_QUIT:
        return !play_quit(table);
    case ASK_NOTHING:
        if (play_read_move(table, line, player, &command)) {
            apply(table, command);
            table->unsaved = true;
        }
    }
    return true;
}

static void show_result(Table *table) {
    Buffer winners = {0};
    output_put_names(&table->game, game_winners(&table->game), &winners);
    play_show_board(table);
    play_show_news(table);
    play_say(table, WORDED(table, "Winner: %s", "Vinder: %s"), buffer_finish(&winners, &table->scratch));
}

/* An auction goes round the table, so a bot waits for a person who sits before it. */
static void play_on(Table *table) {
    Game *game = &table->game;
    while (game->waiting != WAIT_OVER) {
        arena_reset(&table->scratch);
        const int player = game_first_asked(game, game_awaited(game));
        Command command;
        if (set_has(game->bots, player) ? bots_choose(game, &command) : forced_move(table, player, &command))
            apply(table, command);
        else if (!ask_person(table, player))
            return;
    }
    show_result(table);
}

static bool write_record(Table *table, Error *error) {
    record_close(&table->record);
    return file_replace(table->session->record, buffer_text(&table->record), error);
}

bool play_edition(const char *variant, const Edition *built_in, Session *session, Error *error) {
    Table table = {
        .observer = {.wanted = EVERY_EVENT, .notify = play_hear}, .session = session, .variant = variant};
    const Edition *edition = session->edition ? session->edition : built_in;
    bool ok = session->load ? load_game(&table, edition, error) : begin_game(&table, edition, error);
    if (ok) {
        play_catch_signals();
        game_observe(&table.game, &table.observer);
        game_start(&table.game);
        record_open(&table.game, session->load != NULL, &table.record);
        play_on(&table);
        ok = !session->record || write_record(&table, error);
    }
    if (table.save_failed)
        *error = table.save_error;
    buffer_release(&table.record);
    buffer_release(&table.news);
    arena_release(&table.scratch);
    arena_release(&table.arena);
    return ok && !table.save_failed;
}
