/* A card reads as a short story, where one suits its id and effect, and then an order made from the edition's own
 * numbers. So a card of anyone's edition has wording, and the wording never contradicts it. */
#include "variants/monopoly/wording.h"

static const struct {
    const char *id;
    CardEffect effect;
    Phrase story;
} stories[] = {
    {"dividend", CARD_COLLECT, {"Your shares have had a good year.", "Dine aktier har haft et godt år."}},
    {"loan", CARD_COLLECT, {"An old friend repays a loan.", "En gammel ven betaler et lån tilbage."}},
    {"bank-error", CARD_COLLECT, {"The bank has miscounted.", "Banken har talt forkert."}},
    {"stock", CARD_COLLECT, {"You sold at the top of the market.", "Du solgte, da kursen var højest."}},
    {"holiday", CARD_COLLECT, {"Your holiday pay is in.", "Dine feriepenge er kommet."}},
    {"tax-refund", CARD_COLLECT, {"The tax office took too much.", "Skattevæsenet tog for meget."}},
    {"insurance", CARD_COLLECT, {"An old policy pays out.", "En gammel police udbetales."}},
    {"consultancy", CARD_COLLECT, {"Someone pays for your advice.", "Nogen betaler for dit råd."}},
    {"contest", CARD_COLLECT, {"Your marrow wins at the fair.", "Dit græskar vinder på dyrskuet."}},
    {"inheritance", CARD_COLLECT, {"A great-aunt remembered you.", "En grandtante har betænkt dig."}},
    {"lottery", CARD_COLLECT, {"Your number came up.", "Dit nummer blev trukket."}},
    {"pools", CARD_COLLECT, {"You guessed the football results.", "Du gættede fodboldkampene."}},
    {"pay-rise", CARD_COLLECT, {"The boss has noticed you.", "Chefen har fået øje på dig."}},
    {"bond", CARD_COLLECT, {"A forgotten bond falls due.", "En glemt obligation forfalder."}},
    {"furniture", CARD_COLLECT, {"The old sofa was an antique.", "Den gamle sofa var antik."}},
    {"garden", CARD_COLLECT, {"Your apples sell at the gate.", "Dine æbler bliver solgt ved lågen."}},
    {"grant", CARD_COLLECT_IF_POOR, {"A fund helps those in need.", "En fond hjælper trængende."}},
    {"birthday", CARD_COLLECT_FROM_EACH, {"You are a year older.", "Du er blevet et år ældre."}},
    {"party", CARD_COLLECT_FROM_EACH, {"You paid for everyone's dinner.", "Du betalte middagen for alle."}},
    {"family-party", CARD_COLLECT_FROM_EACH, {"The reunion is at your house.", "Familien samles hos dig."}},
    {"fine", CARD_PAY, {"You drove too fast.", "Du kørte for stærkt."}},
    {"doctor", CARD_PAY, {"That cough needed seeing to.", "Den hoste skulle tilses."}},
    {"hospital", CARD_PAY, {"You fell off a ladder.", "Du faldt ned fra en stige."}},
    {"school", CARD_PAY, {"A new term begins.", "Et nyt skoleår begynder."}},
    {"stop-sign", CARD_PAY, {"You missed a stop sign.", "Du overså et stopskilt."}},
    {"car-wash", CARD_PAY, {"The gulls found your car.", "Mågerne har fundet din bil."}},
    {"beer", CARD_PAY, {"It is your round.", "Det er din omgang."}},
    {"car-repair", CARD_PAY, {"The gearbox has given up.", "Gearkassen har givet op."}},
    {"tyres", CARD_PAY, {"Your tyres are worn smooth.", "Dine dæk er slidt glatte."}},
    {"parking", CARD_PAY, {"You forgot the parking disc.", "Du glemte p-skiven."}},
    {"car-insurance", CARD_PAY, {"The car must be insured.", "Bilen skal forsikres."}},
    {"customs", CARD_PAY, {"Customs opened your suitcase.", "Tolderen åbnede din kuffert."}},
    {"dentist", CARD_PAY, {"A filling has come loose.", "En plombe har løsnet sig."}},
    {"chairman", CARD_PAY_EACH, {"The others voted you into the chair.", "De andre valgte dig til formand."}},
    {"repairs", CARD_REPAIRS, {"Your roofs leak.", "Dine tage er utætte."}},
    {"street-repairs", CARD_REPAIRS, {"Your pavements need relaying.", "Dine fortove skal lægges om."}},
    {"oil", CARD_REPAIRS, {"It has been a cold winter.", "Det har været en kold vinter."}},
    {"property-tax", CARD_REPAIRS, {"Your buildings are revalued.", "Dine bygninger er vurderet på ny."}},
};

static Phrase orders[] = {
    [CARD_ADVANCE_TO] = {"Advance to {target}.", "Ryk frem til {target}."},
    [CARD_ADVANCE_NEAREST] = {"Advance to the next {group}.", "Ryk frem til nærmeste {group}."},
    [CARD_MOVE_RELATIVE] = {"Move {steps} forward.", "Ryk {steps} frem."},
    [CARD_GO_TO_JAIL] = {"Go to jail, with no salary.", "Gå i fængsel uden løn."},
    [CARD_GET_OUT_OF_JAIL] = {"Keep this jail card until you use or sell it.",
                              "Gem dette løsladelseskort, til du bruger eller sælger det."},
    [CARD_COLLECT] = {"Collect {amount}.", "Modtag {amount}."},
    [CARD_COLLECT_IF_POOR] = {"Collect {amount} if you are worth {threshold} or less.",
                              "Modtag {amount}, hvis din formue er højst {threshold}."},
    [CARD_COLLECT_FROM_EACH] = {"Collect {amount} from each player.", "Modtag {amount} fra hver spiller."},
    [CARD_PAY] = {"Pay {amount}.", "Betal {amount}."},
    [CARD_PAY_EACH] = {"Pay each player {amount}.", "Betal hver spiller {amount}."},
    [CARD_REPAIRS] = {"Pay {house} a house and {hotel} a hotel.", "Betal {house} pr. hus og {hotel} pr. hotel."},
};

static Phrase move_back = {"Move {steps} back.", "Ryk {steps} tilbage."};
static Phrase multiplied_rent = {" Any rent is {times} times the usual.", " Lejen er {times} gange den normale."};
static Phrase thrown_rent = {" Any rent is {times} times a new throw.", " Lejen er {times} gange et nyt slag."};

void card_put(const Edition *edition, const Card *card, Language language, Buffer *out) {
    for (size_t i = 0; i < COUNT_OF(stories); i++)
        if (stories[i].effect == card->effect && strcmp(stories[i].id, card->id) == 0)
            buffer_printf(out, "%s ", stories[i].story[language]);
    const Space *target = &edition->spaces[card->targets ? set_first(card->targets) : 0];
    const EventField fields[] = {
        {"target", .text = target->name},
        {"group", .text = target->group_name},
        {"steps", .number = card->steps < 0 ? -card->steps : card->steps},
        {"amount", .number = card->amount},
        {"threshold", .number = card->threshold},
        {"house", .number = card->per_house},
        {"hotel", .number = card->per_hotel},
        {"times", .number = card->fresh_dice_multiplier ? card->fresh_dice_multiplier : card->rent_multiplier},
    };
    sentence_put(out, (card->steps < 0 ? move_back : orders[card->effect])[language], fields, COUNT_OF(fields));
    if (card->fresh_dice_multiplier)
        sentence_put(out, thrown_rent[language], fields, COUNT_OF(fields));
    else if (card->rent_multiplier > 1)
        sentence_put(out, multiplied_rent[language], fields, COUNT_OF(fields));
}
