#include "variants/monopoly/auction.h"
#include "variants/monopoly/wording.h"

static Phrase reasons[REFUSAL_COUNT] = {
    [REFUSED_GAME_OVER] = {"the game is over", "spillet er slut"},
    [REFUSED_BANKRUPT] = {"{player} is bankrupt", "{player} er gået fallit"},
    [REFUSED_NOT_NOW] = {"the game is waiting for {awaited} to {step}", "spillet venter på, at {awaited} {step}"},
    [REFUSED_NO_CASH] = {"{player} has only {cash} in cash", "{player} har kun {cash} i kontanter"},
    [REFUSED_NOT_JAILED] = {"{player} is not in jail", "{player} er ikke i fængsel"},
    [REFUSED_NO_JAIL_CARD] = {"{player} has no jail card", "{player} har intet løsladelseskort"},
    [REFUSED_NOT_BIDDING] = {"{player} is out of this auction", "{player} er ude af denne auktion"},
    [REFUSED_LEADING] = {"{player} has the highest bid", "{player} har det højeste bud"},
    [REFUSED_LOW_BID] = {"the bid must be at least {lowest}", "buddet skal være mindst {lowest}"},
    [REFUSED_NOT_OWNER] = {"{player} does not own {space}", "{player} ejer ikke {space}"},
    [REFUSED_NOT_A_STREET] = {"{space} is not a street", "{space} er ikke en gade"},
    [REFUSED_GROUP_INCOMPLETE] = {"{player} does not own the whole group of {space}",
                                  "{player} ejer ikke hele farvegruppen med {space}"},
    [REFUSED_GROUP_MORTGAGED] = {"the group of {space} has a mortgage",
                                 "en grund i farvegruppen med {space} er pantsat"},
    [REFUSED_HAS_HOTEL] = {"{space} has a hotel already", "{space} har allerede et hotel"},
    [REFUSED_UNEVEN_BUILDING] = {"another street in the group has fewer buildings than {space}",
                                 "en anden gade i farvegruppen har færre bygninger end {space}"},
    [REFUSED_NO_HOUSES_LEFT] = {"the bank has no houses left", "banken har ikke flere huse"},
    [REFUSED_NO_HOTELS_LEFT] = {"the bank has no hotels left", "banken har ikke flere hoteller"},
    [REFUSED_NO_BUILDINGS] = {"{space} has no buildings", "{space} har ingen bygninger"},
    [REFUSED_UNEVEN_SELLING] = {"another street in the group has more buildings than {space}",
                                "en anden gade i farvegruppen har flere bygninger end {space}"},
    [REFUSED_GROUP_BUILT] = {"the group of {space} has buildings", "der er bygninger i farvegruppen med {space}"},
    [REFUSED_MORTGAGED] = {"{space} is mortgaged already", "{space} er allerede pantsat"},
    [REFUSED_NOT_MORTGAGED] = {"{space} is not mortgaged", "{space} er ikke pantsat"},
};

static Phrase awaited_steps[WAIT_NOTHING] = {
    [WAIT_ROLL] = {"roll", "slår"},
    [WAIT_BUY] = {"buy or decline", "køber eller afslår"},
    [WAIT_AUCTION] = {"bid or pass", "byder eller melder pas"},
    [WAIT_TAX] = {"choose a tax", "vælger skat"},
    [WAIT_THROW] = {"throw for the rent", "slår om lejen"},
    [WAIT_DEBT] = {"raise cash", "skaffer penge"},
    [WAIT_END] = {"end the turn", "afslutter turen"},
    [WAIT_OVER] = {"", ""},
};

void refusal_put(const Game *game, const Command *command, Refusal refusal, Language language, Buffer *out) {
    const PlayerSet awaited = game_awaited(game);
    const EventField fields[] = {
        {"player", .text = game->players[command->player].name},
        {"cash", .number = game->players[command->player].cash},
        {"space", .text = verb_names_space(command->verb) ? game_space(game, command->space)->name : ""},
        {"lowest", .number = refusal == REFUSED_LOW_BID ? auction_lowest_bid(game, command->player) : 0},
        {"awaited", .text = awaited ? game->players[game_first_asked(game, awaited)].name : ""},
        {"step", .text = awaited_steps[game->waiting][language]},
    };
    sentence_put(out, reasons[refusal][language], fields, COUNT_OF(fields));
}
