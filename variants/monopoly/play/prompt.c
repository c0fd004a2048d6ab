/* A question is the situation in a sentence, and then each verb that is allowed now, with what it costs or
 * brings. */
#include "variants/monopoly/play/prompt.h"

#include "judge/support/system/console.h"
#include "judge/support/text.h"
#include "variants/monopoly/engine/bank.h"
#include "variants/monopoly/engine/command_text.h"
#include "variants/monopoly/play/board.h"
#include "variants/monopoly/play/table.h"

SpaceSet play_sites(const Game *game, int player, Verb verb) {
    SpaceSet sites = 0;
    EACH_BIT (space, game->players[player].deeds)
        if (game_check(game, &(Command){.verb = verb, .player = player, .space = space}) == ALLOWED)
            sites |= set_of(space);
    return sites;
}

bool play_default(const Game *game, int player, Command *command) {
    *command = (Command){.verb = game->waiting == WAIT_END ? DO_END_TURN : DO_ROLL, .player = player};
    return game_check(game, command) == ALLOWED;
}

/* "Baltic Avenue (brown; Ann has 1 of 2)" */
static const char *lot(Table *table, int player, int index) {
    const Space *space = game_space(&table->game, index);
    const Player *buyer = &table->game.players[player];
    return arena_printf(&table->scratch, WORDED(table, "%s (%s; %s has %d of %d)", "%s (%s; %s har %d af %d)"),
                        space->name, play_group_name(table, index), buyer->name,
                        set_count(space->group & buyer->deeds), set_count(space->group));
}

static void explain_roll(Table *table, const Player *player) {
    const Game *game = &table->game;
    if (player->jailed)
        play_say(table,
                 WORDED(table, "%s is in jail, and a double gets out for free: this is try %d of %d.",
                        "%s er i fængsel og slipper gratis ud med to ens: dette er forsøg %d af %d."),
                 player->name, player->jail_rolls + 1, game->rules.jail_rolls);
    else if (game->turn.doubles)
        play_say(table, WORDED(table, "That was a double, so %s rolls again.", "Det var to ens, så %s slår igen."),
                 player->name);
}

static void explain_sale(Table *table, int player) {
    const Game *game = &table->game;
    const Money price = game_space(game, game_position(game))->price, cash = game->players[player].cash;
    play_say(table, WORDED(table, "For sale, or else to auction: %s.", "Til salg, ellers på auktion: %s."),
             lot(table, player, game_position(game)));
    if (cash < price)
        play_say(table,
                 WORDED(table, "It costs %lld: to buy it, first raise %lld more.",
                        "Den koster %lld: skaf først %lld mere for at købe den."),
                 (long long)price, (long long)(price - cash));
}

static void explain_auction(Table *table, int player) {
    const Game *game = &table->game;
    const Auction *auction = &game->auction;
    const int site = auction_site(game, player);
    const char *goods = !auction_is_for_building(game)
                            ? lot(table, player, site)
                            : arena_printf(&table->scratch, WORDED(table, "a building on %s", "en bygning på %s"),
                                           game_space(game, site)->name);
    const char *lead = auction->leader == NOBODY
                           ? WORDED(table, "No bids yet", "Ingen har budt")
                           : arena_printf(&table->scratch, WORDED(table, "%s leads with %lld", "%s fører med %lld"),
                                          game->players[auction->leader].name, (long long)auction->bid);
    play_say(table, WORDED(table, "Auction: %s, list price %lld.", "Auktion: %s, listepris %lld."), goods,
             (long long)auction_list_price(game, player));
    play_say(table, WORDED(table, "%s. It is up to %s; a pass is final.", "%s. Det er op til %s; pas er endeligt."),
             lead, game->players[player].name);
}

static void explain(Table *table, int index) {
    const Game *game = &table->game;
    const Player *player = &game->players[index];
    switch (game->waiting) {
    case WAIT_ROLL:
        explain_roll(table, player);
        break;
    case WAIT_BUY:
        explain_sale(table, index);
        break;
    case WAIT_AUCTION:
        explain_auction(table, index);
        break;
    case WAIT_TAX:
        play_say(
            table,
            WORDED(table, "The tax is a flat sum or %d%% of worth.", "Skatten er fast eller %d %% af formuen."),
            game_space(game, player->position)->tax_percent);
        break;
    case WAIT_THROW:
        play_say(table, WORDED(table, "The rent is %lld times a new throw.", "Lejen er %lld gange et nyt slag."),
                 (long long)game->turn.throw_multiplier);
        break;
    case WAIT_DEBT:
        play_say(table,
                 WORDED(table, "%s needs %lld more. Choose what to part with, or let \"raise cash\" choose.",
                        "%s mangler %lld. Vælg selv, hvad der skal ofres, eller lad \"skaf penge\" vælge."),
                 player->name, (long long)(game->debt.amount - player->cash));
        break;
    default:
        play_say(table, WORDED(table, "Anything more before the turn ends?", "Mere, inden turen slutter?"));
    }
}

enum { NO_AMOUNT = -1 };

/* What a command that is allowed costs or brings. */
static Money amount_of(const Game *game, const Command *command) {
    const int here = game->players[command->player].position;
    switch (command->verb) {
    case DO_PAY_JAIL_FEE:
        return game->rules.jail_fee;
    case DO_BUY:
        return game_space(game, here)->price;
    case DO_PAY_FLAT_TAX:
        return game_space(game, here)->tax;
    case DO_PAY_PERCENT_TAX:
        return bank_percent_tax(game, command->player, here);
    case DO_SELL_JAIL_CARD:
        return game->rules.jail_card_price;
    case DO_BUILD:
        return game_space(game, command->space)->house_cost;
    case DO_SELL:
        return building_refund(game, command->space);
    case DO_MORTGAGE:
        return game_space(game, command->space)->mortgage;
    case DO_UNMORTGAGE:
        return bank_lifting_cost(game, command->space);
    default:
        return NO_AMOUNT;
    }
}

/* The verb as it is offered, or NULL if it is not possible now. */
static const char *offer(Table *table, int player, Verb verb) {
    const Game *game = &table->game;
    Arena *arena = &table->scratch;
    const char *word = command_word(verb, table->session->language);
    if (verb_names_space(verb))
        return play_sites(game, player, verb) ? arena_printf(arena, WORDED(table, "%s NAME", "%s NAVN"), word)
                                              : NULL;
    Command command = {.verb = verb, .player = player}, usual;
    if (verb == DO_BID && game->waiting == WAIT_AUCTION)
        command.bid = auction_lowest_bid(game, player);
    if (game_check(game, &command) != ALLOWED)
        return NULL;
    if (verb == DO_BID)
        return arena_printf(arena, WORDED(table, "%s AMOUNT (%lld or more)", "%s BELØB (mindst %lld)"), word,
                            (long long)command.bid);
    if (play_default(game, player, &usual) && usual.verb == verb)
        return arena_printf(arena, "%s (Enter)", word);
    const Money amount = amount_of(game, &command);
    return amount == NO_AMOUNT ? word : arena_printf(arena, "%s (%lld)", word, (long long)amount);
}

const char *play_show_question(Table *table, int player) {
    Arena *arena = &table->scratch;
    Strings offers = {0};
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        const char *offered = offer(table, player, verb);
        if (offered)
            LIST_PUSH(arena, &offers, offered);
    }
    LIST_PUSH(arena, &offers, WORDED(table, "help", "hjælp"));
    explain(table, player);
    play_say_list(table, WORDED(table, "Type:", "Skriv:"), offers);
    const Player *asked = &table->game.players[player];
    const char *words = arena_printf(arena, WORDED(table, "%s (cash %lld)>", "%s (kontant %lld)>"), asked->name,
                                     (long long)asked->cash);
    Buffer prompt = {0};
    console_put_styled(&prompt, table->session->colour, STYLE_CYAN, text_of(words));
    buffer_put_char(&prompt, ' ');
    return buffer_finish(&prompt, arena);
}

void play_show_sites(Table *table, int player, Verb verb) {
    const Game *game = &table->game;
    Arena *arena = &table->scratch;
    const char *word = command_word(verb, table->session->language);
    Strings sites = {0};
    EACH_BIT (space, play_sites(game, player, verb)) {
        const Money amount = amount_of(game, &(Command){.verb = verb, .player = player, .space = space});
        LIST_PUSH(arena, &sites,
                  arena_printf(arena, "%s (%lld)", game_space(game, space)->name, (long long)amount));
    }
    if (sites.count)
        play_say_list(
            table, arena_printf(arena, WORDED(table, "Follow \"%s\" with one of:", "Skriv \"%s\" og en af:"), word),
            sites);
    else
        play_say(table,
                 WORDED(table, "\"%s\" is not possible on any property now.",
                        "\"%s\" er ikke muligt på nogen grund nu."),
                 word);
}

static const char english_help[] =
    "Buy properties and collect rent. The last one solvent wins, or the richest\n"
    "after the last round. A whole colour group doubles its rent and can be built on.\n"
    "  roll, end                  throw the dice; end the turn (or press Enter)\n"
    "  buy, decline               take the property, or send it to auction\n"
    "  bid AMOUNT, pass           in an auction; the amount alone is a bid too\n"
    "  build NAME, sell NAME      a house or hotel, evenly over the group\n"
    "  mortgage NAME              borrow on a deed, which then earns no rent\n"
    "  unmortgage NAME            pay that back, with interest\n"
    "  pay fee, use card          leave jail at once; \"sell card\" sells the card\n"
    "  pay flat, pay percent      choose a tax\n"
    "  raise cash                 mortgage and sell until a debt is paid\n"
    "  board, deeds, show NAME    see the board, all holdings, or one deed's rents\n"
    "  save FILE, quit            keep the game for --load; leave\n"
    "Part of a NAME is enough, and a command without it lists the choices.\n"
    "To act out of turn, put your own name first.\n";

static const char danish_help[] =
    "Køb grunde, og kræv leje. Den sidste, der kan betale, vinder, eller den rigeste\n"
    "efter sidste runde. En hel farvegruppe giver dobbelt leje og kan bebygges.\n"
    "  slå, afslut                kast terningerne; afslut turen (eller Enter)\n"
    "  køb, afslå                 tag grunden, eller send den på auktion\n"
    "  byd BELØB, pas             på en auktion; beløbet alene er også et bud\n"
    "  byg NAVN, sælg NAVN        et hus eller hotel, jævnt fordelt i gruppen\n"
    "  pantsæt NAVN               lån på et skøde, som så ikke giver leje\n"
    "  indfri NAVN                betal lånet tilbage med rente\n"
    "  betal bøden, brug kortet   forlad fængslet; \"sælg kortet\" sælger kortet\n"
    "  betal fast, betal procent  vælg skat\n"
    "  skaf penge                 pantsæt og sælg, til gælden er betalt\n"
    "  bræt, skøder, vis NAVN     se brættet, alles grunde eller lejen på én grund\n"
    "  gem FIL, stop              gem spillet til --load; forlad det\n"
    "En del af et NAVN er nok, og en kommando uden navn viser mulighederne.\n"
    "Skriv dit eget navn først for at handle uden for tur.\n";

void play_show_help(Table *table) {
    buffer_put(&table->session->screen, WORDED(table, english_help, danish_help));
}
