/* `judge simulate`: reads the options, and leaves the rest to the game. */
#include "judge/cli/source.h"
#include "judge/support/limits.h"

enum { DEFAULT_GAMES = 1000, MAX_GAMES = 1000000000 };
#define MAX_WALK INT64_C(1000000000000)

static const Option games_option = {"games", "N", "How many games to play (default 1000).", 0};
static const Option seed_option = {"seed", "N", "Decides every throw (default: a new seed, which is reported).", 0};
static const Option rounds_option = {"max-rounds", "N", "Stop a game after N rounds (default: the edition's).", 0};
static const Option walk_option = {"walk", "ROLLS", "Play no games: move one token, and count where it lands.", 0};
static const Option format_option = {"format", "NAME", "text (default), json or html.", 0};

static const char *const formats[] = {
    [SIMULATION_TEXT] = "text", [SIMULATION_JSON] = "json", [SIMULATION_HTML] = "html"};

static Status simulate(Arguments *arguments) {
    const Variant *variant = source_game(arguments, USE_SIMULATE);
    if (!variant)
        return arguments_error(arguments);
    const Option *const game_options[] = {&players_option, &games_option, &short_option, &rounds_option};
    for (size_t i = 0; i < COUNT_OF(game_options); i++)
        options_exclude(arguments, &walk_option, game_options[i]);
    const Simulation simulation = {
        .edition = arguments_edition(arguments, variant),
        .players = option_list(arguments, &players_option),
        .games = (uint64_t)option_int(arguments, &games_option, 1, MAX_GAMES, DEFAULT_GAMES),
        .seed = option_seed(arguments, &seed_option),
        .walk_rolls = (uint64_t)option_int(arguments, &walk_option, 1, MAX_WALK, 0),
        .max_rounds = option_int(arguments, &rounds_option, 1, MAX_ROUNDS, 0),
        .short_game = option_given(arguments, &short_option),
        .jobs = arguments_jobs(arguments),
        .format = (SimulationFormat)option_choice(arguments, &format_option, formats, COUNT_OF(formats)),
    };
    Buffer out = {0};
    if (arguments->failed || !variant->simulate(&simulation, &out, &arguments->error)) {
        buffer_release(&out);
        return arguments_error(arguments);
    }
    return arguments_finish(arguments, &out, STATUS_OK);
}

const Command simulate_command = {
    .name = "simulate",
    .summary = "Let bots play many games of monopoly or matador, and see who wins.",
    .usage = "simulate VARIANT [OPTION...]",
    .example = "judge simulate matador --players aggressive,cautious --games 10000 --seed 1",
    .options =
        (const Option *const[]){&players_option, &games_option, &seed_option, &short_option, &rounds_option,
                                &walk_option, &edition_option, &jobs_option, &format_option, &output_option, NULL},
    .min_operands = 1,
    .max_operands = 1,
    .run = simulate,
};
