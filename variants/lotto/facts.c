/* Each bill's bet, gross and net, out of the reference's result and out of anyone's wording. */
#include "variants/lotto/lotto.h"

#include "judge/support/grammar.h"

/* An answer may spread a bill over several lines, so it is read as a run of headings and of labelled amounts. */
static Pattern token = {
    .source = "\\b(?:(?:bill|ticket|schedina|bolletta|giocata)[ #:_-]{0,3}(?:n[or]?\\.? ?|number "
              ")?(?<bill>[0-9])(?![0-9])"
              "|(?<total>total[es]?|overall|all bills)\\b"
              "|(?:(?<bet>bet|staked?|puntata|spent)|(?<gross>gross|lord[oa])|net(?:t[oa])?)"
              "(?:[ :=$\"'(_]|€|\\.{2,}|- |->|(?:euro?|amount|winnings?|win|prize|total|of|is)\\b){0,10}+"
              "(?<amount>" AMOUNT_PATTERN ")(?! ?cent))"};

static void add_totals(Facts *facts, const char *whose, Totals totals) {
    facts_add_cents(facts, totals.bet, 0, "%s bet", whose);
    facts_add_cents(facts, totals.gross, totals.doubt, "%s gross", whose);
    facts_add_cents(facts, totals.net, totals.doubt, "%s net", whose);
}

static const char *bill_label(Facts *facts, int number) {
    return arena_printf(facts->arena, "Bill %d's", number);
}

void lotto_facts(const Outcome *outcome, Facts *facts) {
    for (int i = 0; i < outcome->input->bill_count; i++)
        add_totals(facts, bill_label(facts, i + 1), outcome->payouts[i].totals);
    const size_t first_total = facts->list.count;
    add_totals(facts, "The total", outcome->totals);
    facts_mark_totals(facts, first_total, outcome->input->bill_count);
}

typedef struct {
    const char *whose; /* NULL before the first heading */
    bool complete;     /* the net has been read; until then "total" is part of a label, as in "total bet" */
} Section;

static void read_token(const Match *match, Section *section, Facts *facts) {
    const Text bill = match_group(match, "bill"), amount = match_group(match, "amount");
    if (bill.data) {
        *section = (Section){bill_label(facts, bill.data[0] - '0'), false};
    } else if (!amount.data && section->complete) {
        section->whose = "The total";
    } else if (amount.data && section->whose) {
        const char *what = match_group(match, "bet").data     ? "bet"
                           : match_group(match, "gross").data ? "gross"
                                                              : "net";
        facts_read_cents(facts, amount, "%s %s", section->whose, what);
        section->complete |= strcmp(what, "net") == 0;
    }
}

void lotto_read_facts(const Input *input, const Text *lines, size_t count, Facts *facts) {
    (void)input;
    Section section = {0};
    Match match;
    for (size_t i = 0; i < count; i++)
        for (size_t offset = 0; pattern_find(&token, lines[i], offset, &match);
             offset = match_end(&match, lines[i]))
            read_token(&match, &section, facts);
}
