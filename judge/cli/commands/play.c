/* `judge play`: sets up a session at the terminal, and leaves the rest to the game. */
#include "judge/cli/source.h"
#include "judge/support/system/file.h"

#include <unistd.h>

static const Option seed_option = {"seed", "N", "Decides every draw and throw (default: a new seed).", 0};
static const Option load_option = {"load", "FILE", "Go on with a saved game (monopoly, matador).", 0};
static const Option order_option = {
    "order", "ORDER", "The turn order: listed (default), or random to draw it (monopoly, matador).", 0};
static const Option record_option = {
    "record", "FILE", "On leaving, write the moves to a new file, for judge run (monopoly, matador).", 0};

static bool is_order_random(Arguments *arguments) {
    static const char *const orders[] = {[false] = "listed", [true] = "random"};
    return option_choice(arguments, &order_option, orders, COUNT_OF(orders));
}

/* A game that people played cannot be made again, and the file might as well be a save or an edition. */
static bool check_record(Arguments *arguments, const Session *session) {
    if (!session->record)
        return true;
    if (strcmp(session->record, "-") == 0)
        return arguments_fail(arguments, "--record needs a file, since the game itself is on standard output");
    if (file_exists(session->record))
        return arguments_fail(arguments, "--record would overwrite %s; name a new file",
                              file_label(&arguments->arena, session->record));
    return arguments_check_writable(arguments, session->record);
}

static Status play(Arguments *arguments) {
    const Variant *variant = source_game(arguments, USE_PLAY);
    if (!variant)
        return arguments_error(arguments);
    const Option *const table_options[] = {&players_option, &short_option, &load_option, &order_option};
    for (size_t i = 0; i < COUNT_OF(table_options); i++)
        option_needs(arguments, table_options[i], variant->options & TAKES_TABLE, variant);
    option_needs(arguments, &record_option, variant->options & TAKES_REPLAY, variant);
    options_exclude(arguments, &load_option, &order_option);
    options_exclude(arguments, &load_option, &players_option);
    options_exclude(arguments, &load_option, &short_option);
    Session session = {
        .edition = arguments_edition(arguments, variant),
        .players = option_list(arguments, &players_option),
        .load = option_text(arguments, &load_option),
        .record = option_text(arguments, &record_option),
        .random_order = is_order_random(arguments),
        .short_game = option_given(arguments, &short_option),
        .language = arguments_language(arguments, variant),
        .language_given = option_given(arguments, &language_option),
        .seed = option_seed(arguments, &seed_option),
        .seed_given = option_given(arguments, &seed_option),
        .colour = arguments_colour(arguments),
        .interactive = isatty(STDIN_FILENO),
    };
    if (arguments->failed || !check_record(arguments, &session))
        return arguments_error(arguments);
    const bool ok = variant->play(&session, &arguments->error);
    session_flush(&session);
    session_release(&session);
    return !ok ? arguments_error(arguments) : session.broken ? console_error(&session.error) : STATUS_OK;
}

const Command play_command = {
    .name = "play",
    .summary = "Play lotto, monopoly or matador in the terminal.",
    .usage = "play VARIANT [OPTION...]",
    .details = "The game asks for what it needs. Answers may also come through a pipe.",
    .example = "judge play lotto\njudge play matador --players Ann,aggressive --short\n"
               "judge play monopoly --players Ann,Bo,Cy --order random --record moves.json",
    .options = (const Option *const[]){&players_option, &order_option, &short_option, &language_option,
                                       &seed_option, &load_option, &record_option, &edition_option, NULL},
    .min_operands = 1,
    .max_operands = 1,
    .run = play,
};
