/* Each player's worth, out of the reference's result and out of anyone's wording. */
#include "variants/business-house/house.h"

#include "judge/support/grammar.h"
#include "judge/support/number.h"

#include <inttypes.h>

#define LABEL "Player %" PRId64 "'s worth"

#define PLAYER "player[ _#:-]{0,4}(?:no\\.? ?|number ?)?(?<player>[0-9]{1,4})(?![0-9])"
/* A dash before a space separates; one before a digit is a minus sign. */
#define FILLER                                                                                                     \
    "(?:[ :=>$(\"',]|₹|-(?=[ >-])|\\b(?:s|is|has|have|had|a|of|with|final|net|total|rs\\.?|inr)(?![a-z])){0,16}+"
#define WORTH "(?<worth>-\\$[0-9]+|" AMOUNT_PATTERN ")"
#define CLAUSE_END "(?= ?(?:$|[,;|.})\\]$]|player|rs\\b|rupees|dollars))"

/* From the surest wording to the barest. An answer is read with the first that finds anything, so that log lines
 * such as "Player 1 has 800" are passed over when a line speaks of worth. */
static Pattern wordings[] = {
    {.source = "(?<!hotel )(?:worth|wealth) (?:of|for) " PLAYER FILLER WORTH "|" PLAYER
               "(?:(?!player|bought|buys|purchas).){0,80}?(?<!hotel |hotels )(?:worth|wealth)" FILLER WORTH},
    {.source = PLAYER FILLER "(?:money|balance|amount|score|value|assets?)" FILLER WORTH CLAUSE_END},
    {.source = PLAYER FILLER WORTH CLAUSE_END},
};

void house_facts(const Outcome *outcome, Facts *facts) {
    for (size_t i = 0; i < outcome->player_count; i++)
        facts_add_number(facts, outcome->ranked[i].worth, LABEL, outcome->ranked[i].number);
}

static bool read_line(Pattern *wording, Text line, Facts *facts) {
    const size_t before = facts->list.count;
    Match match;
    for (size_t offset = 0; pattern_find(wording, line, offset, &match); offset = match_end(&match, line)) {
        int64_t player;
        if (number_read(match_group(&match, "player"), &player))
            facts_read_number(facts, match_group(&match, "worth"), LABEL, player);
    }
    return facts->list.count > before;
}

void house_read_facts(const Input *input, const Text *lines, size_t count, Facts *facts) {
    (void)input;
    for (size_t wording = 0; wording < COUNT_OF(wordings) && !facts->list.count; wording++)
        for (size_t i = 0; i < count; i++)
            /* Once the answer has begun, a bare "Player 1: 900" is no log line but a second answer. */
            if (!read_line(&wordings[wording], lines[i], facts) && facts->list.count)
                read_line(&wordings[COUNT_OF(wordings) - 1], lines[i], facts);
}
