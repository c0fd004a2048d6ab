/* Reads claims such as "Winner: Ann", "Ann and Bo win!", "Bo loses" and "It is a tie".
 *
 * A claim is about the players that follow it, as after "Winner:", or else about the last ones named on its line.
 */
#include "judge/variant/winner.h"

#include "judge/support/number.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <sys/param.h>

typedef enum { NOBODY_WINS, LOSES, WINS } WinnerClaim;

/* A verb must end its clause: "Ann wins 200", "Ann wins (+200)" and "Bo loses Boardwalk" are news from the game. */
#define NO_MONEY "(?! ?(?:[(\\[][+-]|₹|€|£|¥))"
#define VERB_END NO_MONEY "(?= ?(?:$|[^ a-z0-9$:+-])| (?:the|this) (?:game|match)\\b| (?:with|by|against)\\b)"
#define INTRODUCES "(?<introduces>(?:\\(s\\)| of the game| is\\b| are\\b| was\\b|[ :=>\"'(\\[*-]){0,16}+)"
#define NOBODY "(?:none|null|nobody|no one|tie|draw)\\b"

static Pattern any_claim = {.source = "win|won|champion|victor|vind|lose|lost|tie|draw"};
static Pattern auction = {.source = "\\b(?:auction|bids?)\\b"};
static Pattern and_another = {.source = "\\G(?:[ ,&\"']|and\\b|og\\b){1,8}+"};

static Pattern claims[] = {
    {.source = "\\G(?:no winner\\b(?! yet)|(?:nobody|no one) (?:wins|won)\\b|winner\\W{1,6}+(?:is )?" NOBODY
               "|(?:^|(?:a|is) )(?:tie|tied|draw)" VERB_END ")",
     NOBODY_WINS},
    {.source = "\\G(?:not|[a-z]{1,8}n't) (?:the |a )?(?:win|won|winner)" VERB_END, LOSES},
    {.source = "\\G(?:(?:loses?|lost)" VERB_END "|losers?\\b" INTRODUCES ")", LOSES},
    {.source = "\\G(?:winners?|champions?|victors?|vinder(?:en|e)?|won by)\\b" INTRODUCES, WINS},
    {.source = "\\G(?:wins?|won|victorious)" VERB_END, WINS},
};

typedef struct {
    const Contest *contest;
    size_t longest_name, winners;
} ClaimChecker;

/* Players who are named together. */
typedef struct {
    bool has_winner, has_other;
} NamedPlayers;

/* The player who is named at `at`, which then moves past the name; or NO_NAME. */
static size_t take_player(const ClaimChecker *checker, Text line, size_t *at) {
    const Contest *contest = checker->contest;
    if (contest->names) {
        Text rest;
        const Text start = {line.data + *at, MIN(line.length - *at, checker->longest_name + 1)};
        const size_t player = names_find_at_start(contest->names, start, &rest);
        *at = player == NO_NAME ? *at : (size_t)(rest.data - line.data);
        return player;
    }
    Match match;
    int64_t number;
    if (!pattern_find(contest->numbered, line, *at, &match) || !number_read(match_group(&match, "player"), &number))
        return NO_NAME;
    *at = match_end(&match, line);
    return number ? (size_t)number - 1 : contest->count;
}

static bool take_players(const ClaimChecker *checker, Text line, size_t *at, NamedPlayers *players) {
    NamedPlayers found = {0};
    Match match;
    for (size_t next = *at, player; (player = take_player(checker, line, &next)) != NO_NAME;) {
        const bool wins = player < checker->contest->count && checker->contest->wins[player];
        *players = found = (NamedPlayers){found.has_winner || wins, found.has_other || !wins};
        *at = next;
        if (!pattern_find(&and_another, line, next, &match))
            break;
        next = match_end(&match, line);
    }
    return found.has_winner || found.has_other;
}

static bool find_claim(Text line, size_t at, Match *match) {
    for (size_t row = 0; row < COUNT_OF(claims); row++)
        if (pattern_find(&claims[row], line, at, match))
            return true;
    return false;
}

static bool is_false(const ClaimChecker *checker, WinnerClaim claim, NamedPlayers players) {
    return claim == NOBODY_WINS ? checker->winners == 1 : claim == LOSES ? players.has_winner : players.has_other;
}

/* `next_line` names the players after a heading such as "Winner:". */
static bool has_false_claim(const ClaimChecker *checker, Text line, Text next_line) {
    NamedPlayers players = {0}, named = {0};
    Match match;
    for (size_t at = 0; at < line.length;) {
        named = (NamedPlayers){named.has_winner || players.has_winner, named.has_other || players.has_other};
        const bool starts_word = !at || !isalnum((uint8_t)line.data[at - 1]);
        if (starts_word && take_players(checker, line, &at, &players))
            continue;
        if (!starts_word || !find_claim(line, at, &match)) {
            at++;
            continue;
        }
        const bool follows_and = text_ends_with((Text){line.data, at}, " and ");
        at = match_end(&match, line);
        const Text introduces = match_group(&match, "introduces");
        /* "Bo goes bankrupt to Ann and loses" may be about anyone on its line. */
        if (follows_and && !introduces.data && named.has_winner && named.has_other)
            continue;
        const bool is_heading = at == line.length && !players.has_winner && !players.has_other;
        if (introduces.data)
            take_players(checker, is_heading ? next_line : line, is_heading ? &(size_t){0} : &at, &players);
        if (is_false(checker, (WinnerClaim)match.pattern->meaning, players))
            return true;
    }
    return false;
}

void winner_check(const Contest *contest, const Text *lines, size_t count, Facts *facts) {
    ClaimChecker checker = {.contest = contest};
    for (size_t i = 0; contest->names && i < contest->names->list.count; i++)
        checker.longest_name = MAX(checker.longest_name, contest->names->list.items[i].folded.length);
    for (size_t i = 0; i < contest->count; i++)
        checker.winners += contest->wins[i];
    for (size_t i = 0; i < count && !facts->doubt; i++)
        if (pattern_occurs(&any_claim, lines[i]) && !pattern_occurs(&auction, lines[i]) &&
            has_false_claim(&checker, lines[i], i + 1 < count ? lines[i + 1] : text_of("")))
            facts_doubt(facts, "The winner: %s is not how the game ended", text_quoted(facts->arena, lines[i]));
}
