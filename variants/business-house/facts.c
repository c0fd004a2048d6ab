/* Each player's worth, out of the reference's result and out of anyone's wording. */
#include "variants/business-house/house.h"

#include "judge/support/grammar.h"
#include "judge/support/number.h"
#include "judge/support/text.h"
#include "judge/variant/winner.h"

#include <inttypes.h>
#include <sys/param.h>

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
    {.source =
         "(?<!hotel )(?:worth|wealth) (?:of|for) " PLAYER FILLER WORTH "|" PLAYER
         "(?<between>(?:(?!player|bought|buys|purchas).){0,80}?)(?<!hotel |hotels )(?:worth|wealth)" FILLER WORTH},
    {.source = PLAYER FILLER "(?:money|balance|amount|score|value|assets?)" FILLER WORTH CLAUSE_END},
    {.source = PLAYER FILLER WORTH CLAUSE_END},
};

/* The words that may stand in the clause of a worth. Any other, as in "1050 in debt", may change what it means. */
static Pattern unknown_word = {
    .source =
        "\\b(?!(?:s|is|was|has|have|had|a|an|the|of|with|and|in|at|up|his|her|their|now|current|final|net|total|"
        "overall|ends|ended|finishes|finished|wins|won|winner|loses|lost|game|end|rs|inr|rupees|dollars|units|"
        "points|"
        "cash|money|balance|assets?|hotels?|player|rank|position)\\b)[a-z]++"};
static Pattern last_clause = {.source = "[^0-9,;|.()]*+$"}, first_clause = {.source = "^[^0-9,;|.()]*+"};

/* "Player 2", "P2", and the 2 of "Winner: 2". */
static Pattern named_player = {.source = "\\G(?:" PLAYER
                                         "|(?:p|(?<=winner: |winner is |winner = ))(?<player>[0-9]{1,4})\\b)"};

void house_facts(const Outcome *outcome, Facts *facts) {
    for (size_t i = 0; i < outcome->player_count; i++)
        facts_add_number(facts, outcome->ranked[i].worth, LABEL, outcome->ranked[i].number);
}

static void check_words(Pattern *clause, Text text, Facts *facts) {
    Match match;
    if (text.data && pattern_find(clause, text, 0, &match) &&
        pattern_find(&unknown_word, match.groups[0], 0, &match))
        facts_doubt(facts, "%s may change what a value means", text_quoted(facts->arena, match.groups[0]));
}

/* `worths` has a place for each player. */
static bool read_line(Pattern *wording, Text line, const Input *input, int64_t *worths, Facts *facts) {
    const size_t before = facts->list.count;
    Match match;
    for (size_t offset = 0; pattern_find(wording, line, offset, &match); offset = match_end(&match, line)) {
        int64_t player;
        if (!number_read(match_group(&match, "player"), &player))
            continue;
        facts_read_number(facts, match_group(&match, "worth"), LABEL, player);
        if (player && (size_t)player <= input->player_count)
            worths[player - 1] = facts->list.items[facts->list.count - 1].number;
        check_words(&last_clause, match_group(&match, "between"), facts);
        check_words(&first_clause, text_from(line, match_end(&match, line)), facts);
    }
    return facts->list.count > before;
}

static void check_winner(const Input *input, const int64_t *worths, const Text *lines, size_t count, Facts *facts) {
    int64_t best = INT64_MIN;
    for (size_t i = 0; i < input->player_count; i++)
        best = MAX(best, worths[i]);
    bool *wins = ARENA_NEW(facts->arena, bool, input->player_count);
    for (size_t i = 0; i < input->player_count; i++)
        wins[i] = worths[i] == best;
    winner_check(&(Contest){.numbered = &named_player, .wins = wins, .count = input->player_count}, lines, count,
                 facts);
}

void house_read_facts(const Input *input, const Text *lines, size_t count, Facts *facts) {
    int64_t *worths = ARENA_NEW(facts->arena, int64_t, input->player_count);
    for (size_t wording = 0; wording < COUNT_OF(wordings) && !facts->list.count; wording++)
        for (size_t i = 0; i < count; i++)
            /* Once the answer has begun, a bare "Player 1: 900" is no log line but a second answer. */
            if (!read_line(&wordings[wording], lines[i], input, worths, facts) && facts->list.count)
                read_line(&wordings[COUNT_OF(wordings) - 1], lines[i], input, worths, facts);
    check_winner(input, worths, lines, count, facts);
}
