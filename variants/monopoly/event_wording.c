#include "variants/monopoly/wording.h"

static const struct {
    const char *type;
    Phrase sentence;
} wordings[EVENT_TYPES] = {
    [EVENT_DEALT] = {"dealt",
                     {"{player} is dealt {space} and pays {amount}", "{player} får {space} og betaler {amount}"}},
    [EVENT_ROLLED] = {"rolled", {"{player} rolls {first} and {second}", "{player} slår {first} og {second}"}},
    [EVENT_THREW] = {"threw",
                     {"{player} throws {first} and {second} for the rent",
                      "{player} slår {first} og {second} om lejen"}},
    [EVENT_PASSED_GO] = {"passed-go",
                         {"{player} passes {go} and collects {amount}",
                          "{player} passerer {go} og modtager {amount}"}},
    [EVENT_LANDED] = {"landed", {"{player} lands on {space}", "{player} lander på {space}"}},
    [EVENT_BOUGHT] = {"bought", {"{player} buys {space} for {amount}", "{player} køber {space} for {amount}"}},
    [EVENT_DECLINED] = {"declined", {"{player} declines {space}", "{player} afslår at købe {space}"}},
    [EVENT_AUCTION] = {"auction", {"{space} is up for auction", "{space} sættes på auktion"}},
    [EVENT_SHORTAGE] =
        {"shortage",
         {"The bank is short, so {building} is up for auction; {player} leads with {amount}",
          "Banken har for få bygninger, så {building} sættes på auktion; {player} fører med {amount}"}},
    [EVENT_BID] = {"bid", {"{player} bids {amount}", "{player} byder {amount}"}},
    [EVENT_PASSED] = {"passed", {"{player} passes", "{player} melder pas"}},
    [EVENT_AUCTION_WON] = {"auction-won",
                           {"{player} wins {space} for {amount}",
                            "{player} får {space} på auktionen for {amount}"}},
    [EVENT_UNSOLD] = {"unsold", {"{space} stays unsold", "{space} bliver ikke solgt"}},
    [EVENT_RENT] = {"rent",
                    {"{player} pays {other} {amount} in rent for {space}",
                     "{player} betaler {other} {amount} i leje for {space}"}},
    [EVENT_RENT_MORTGAGED] = {"no-rent",
                              {"{player} pays no rent, as {space} is mortgaged",
                               "{player} betaler ikke leje, da {space} er pantsat"}},
    [EVENT_RENT_OWNER_JAILED] = {"no-rent",
                                 {"{player} pays no rent, as {other} is in jail",
                                  "{player} betaler ikke leje, da {other} er i fængsel"}},
    [EVENT_TAX] = {"tax", {"{player} pays {amount} in tax", "{player} betaler {amount} i skat"}},
    [EVENT_CARD] = {"card",
                    {"{player} draws a card ({card}): {wording}", "{player} trækker et kort ({card}): {wording}"}},
    [EVENT_COLLECTED] = {"collected", {"{player} collects {amount}", "{player} modtager {amount}"}},
    [EVENT_PAID] = {"paid", {"{player} pays {other} {amount}", "{player} betaler {other} {amount}"}},
    [EVENT_THIRD_DOUBLE] = {"third-double",
                            {"{player} has rolled a third double", "{player} har slået to ens tre gange"}},
    [EVENT_JAILED] = {"jail", {"{player} goes to jail", "{player} går i fængsel"}},
    [EVENT_STAYED_IN_JAIL] = {"stayed-in-jail", {"{player} stays in jail", "{player} bliver i fængslet"}},
    [EVENT_JAIL_FEE] = {"jail-fee",
                        {"{player} pays the jail fee of {amount}", "{player} betaler bøden på {amount}"}},
    [EVENT_JAIL_CARD_USED] = {"jail-card-used",
                              {"{player} uses a jail card", "{player} bruger et løsladelseskort"}},
    [EVENT_LEFT_JAIL] = {"left-jail", {"{player} leaves jail", "{player} kommer ud af fængslet"}},
    [EVENT_BUILT] = {"built",
                     {"{player} builds {building} on {space} for {amount}",
                      "{player} bygger {building} på {space} for {amount}"}},
    [EVENT_SOLD] = {"sold",
                    {"{player} sells {building} on {space} for {amount}",
                     "{player} sælger {building} på {space} for {amount}"}},
    [EVENT_CLEARED] = {"sold-all",
                       {"{player} sells all the buildings on {space} for {amount}",
                        "{player} sælger alle bygninger på {space} for {amount}"}},
    [EVENT_JAIL_CARD_SOLD] = {"jail-card-sold",
                              {"{player} sells a jail card for {amount}",
                               "{player} sælger et løsladelseskort for {amount}"}},
    [EVENT_MORTGAGED] = {"mortgaged",
                         {"{player} mortgages {space} for {amount}", "{player} pantsætter {space} for {amount}"}},
    [EVENT_UNMORTGAGED] = {"unmortgaged",
                           {"{player} unmortgages {space} for {amount}", "{player} indfrier {space} for {amount}"}},
    [EVENT_DEBT] = {"debt",
                    {"{player} owes {other} {amount} and is short of cash",
                     "{player} skylder {other} {amount} og mangler kontanter"}},
    [EVENT_BANKRUPT] = {"bankrupt",
                        {"{player} is bankrupt and leaves {amount} to {other}",
                         "{player} går fallit og efterlader {amount} til {other}"}},
    [EVENT_TOOK_OVER] = {"took-over",
                         {"{player} takes over {space}, mortgaged", "{player} overtager {space}, pantsat"}},
    [EVENT_INTEREST] = {"interest", {"{player} pays {amount} in interest", "{player} betaler {amount} i rente"}},
    [EVENT_TURN_ENDED] = {"turn-ended", {"{player} ends the turn", "{player} afslutter turen"}},
    [EVENT_GAME_OVER] = {"game-over", {"The game is over", "Spillet er slut"}},
};

static Phrase the_bank = {"the bank", "banken"}, a_house = {"a house", "et hus"}, a_hotel = {"a hotel", "et hotel"};

typedef struct {
    EventField list[10];
    Buffer card_wording;
} Fields;

static Fields fields_of(const Game *game, const Event *event, Language language) {
    Buffer wording = {0};
    if (event->card)
        card_put(game->edition, event->card, language, &wording);
    return (Fields){
        {
            {"player", .text = game->players[event->player].name},
            {"other", .text = event->other == BANK ? the_bank[language] : game->players[event->other].name},
            {"space", .text = game_space(game, event->space)->name},
            {"go", .text = game_space(game, 0)->name},
            {"building", .text = (event->level == HOTEL_LEVEL ? a_hotel : a_house)[language]},
            {"amount", .number = event->amount},
            {"first", .number = event->dice.first},
            {"second", .number = event->dice.second},
            {"card", .text = event->card ? event->card->id : ""},
            {"wording", .text = buffer_text(&wording).data},
        },
        wording,
    };
}

void event_put(const Game *game, const Event *event, Language language, Buffer *out) {
    Fields fields = fields_of(game, event, language);
    sentence_put(out, wordings[event->type].sentence[language], fields.list, COUNT_OF(fields.list));
    buffer_release(&fields.card_wording);
}

void event_trace(const Game *game, const Event *event, Trace *trace) {
    Fields fields = fields_of(game, event, trace->language);
    trace_event(trace, wordings[event->type].type, wordings[event->type].sentence[trace->language], fields.list,
                COUNT_OF(fields.list));
    buffer_release(&fields.card_wording);
}
