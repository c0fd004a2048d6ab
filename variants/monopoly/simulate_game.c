/* One bot game, and what is counted in it. */
#include "variants/monopoly/bots.h"
#include "variants/monopoly/simulate.h"

typedef struct {
    Observer observer;
    Tally *tally;
    int last_roller;
} Counter;

/* Cards and debts can put off the end of a move, so a roll is counted only when the next one is thrown. */
static void count_last_roll(const Counter *counter, const Game *game) {
    if (counter->last_roller == NOBODY)
        return;
    const Player *player = &game->players[counter->last_roller];
    counter->tally->landings[player->jailed ? game->edition->space_count : player->position]++;
}

static void count_event(Observer *self, const Game *game, const Event *event) {
    Counter *counter = (Counter *)self;
    if (event->type == EVENT_RENT) {
        counter->tally->rent[event->space] += (uint64_t)event->amount;
    } else {
        count_last_roll(counter, game);
        counter->last_roller = event->player;
    }
}

static void count_ending(const Game *game, Tally *tally) {
    const bool finished = game_is_decided(game);
    const PlayerSet winners = game_winners(game);
    if (finished)
        tally->lengths[game->turn.round]++;
    else
        tally->unfinished++;
    tally->ties += set_count(winners) > 1;
    EACH_BIT (winner, winners) {
        tally->wins[game->players[winner].seat]++;
        tally->wins_at_limit[game->players[winner].seat] += !finished;
    }
}

void simulate_game(const Game *opening, uint64_t seed, uint64_t number, Tally *tally) {
    Game game = *opening;
    Counter counter = {{.wanted = set_of(EVENT_ROLLED) | set_of(EVENT_RENT), .notify = count_event}, tally, NOBODY};
    game_shuffle(&game, &(Shuffle){.seed = random_stream(seed, number).state, .players = true, .decks = true});
    game_observe(&game, &counter.observer);
    game_start(&game);
    bots_play(&game);
    count_last_roll(&counter, &game);
    count_ending(&game, tally);
}
