#include "variants/monopoly/answer_scan.h"

#include "judge/support/grammar.h"
#include "judge/support/number.h"
#include "variants/monopoly/output.h"

/* A prompt may stand before the answer on its first line. Longer lines than this are no answer at all. */
enum { MAX_PROMPT_BYTES = 120, MAX_SCANNED_BYTES = 4096 };

typedef enum {
    WORDS_CASH,
    WORDS_WORTH,
    WORDS_JAIL_CARDS,
    WORDS_IN_JAIL,
    WORDS_VISITING,
    WORDS_PLACE,
    WORDS_HOUSES,
    WORDS_HOTEL,
    WORDS_MORTGAGED,
    WORDS_BANKRUPT,
    WORDS_WINNER,
    WORDS_FILLER,
} Words;

#define WHOLE(words) "\\G(?:" words ")(?![a-z0-9\\x80-\\xff])"
#define IS "[\"' :=]*+(?:(?:is|of|er|på) )?"
#define VALUE "(?:(?:\\$|kr\\.?|dkk) ?)?(?<amount>" AMOUNT_PATTERN ")(?: ?(?:\\$|kr|dkk))?"
#define CASH "(?:cash|balance|money|kontanter|penge|saldo)"
#define WORTH "(?:(?:(?:net|total)[ _]?)?(?:worth|value|assets)|formue|værdi)"
#define JAIL_CARD "(?:(?:get[ -]out[ -]of[ -])?jail(?:[ -]free)?[ _]?cards?|løsladelseskort)"
#define COUNT "(?<count>[0-9]{1,2})"

static Pattern patterns[] = {
    {.source = WHOLE(CASH IS VALUE "|" VALUE " (?:in |i )?" CASH), WORDS_CASH},
    {.source = WHOLE(WORTH IS VALUE "|" VALUE " (?:in |i )?" WORTH), WORDS_WORTH},
    {.source = WHOLE(COUNT " " JAIL_CARD "|" JAIL_CARD "(?:" IS "(?:\\(|x ?)?" COUNT ")?"), WORDS_JAIL_CARDS},
    {.source = WHOLE("in jail|in prison|jailed|i fængsel|fængslet"), WORDS_IN_JAIL},
    {.source = WHOLE("just visiting|på besøg"), WORDS_VISITING},
    {.source = WHOLE("(?:on|at|på|position|pos|location|space|square|felt)(?:" IS COUNT ")?"), WORDS_PLACE},
    {.source = WHOLE("(?<count>[0-4]) ?(?:houses?|huse?)|(?:houses|huse)" IS "(?<count>[0-4])"), WORDS_HOUSES},
    {.source = WHOLE("(?:1 |et )?hotel"), WORDS_HOTEL},
    {.source = WHOLE("mortgaged|pantsat"), WORDS_MORTGAGED},
    {.source = WHOLE("bankrupt|fallit"), WORDS_BANKRUPT},
    {.source = WHOLE("winners?|wins?|won|vinder(?:en|e)?"), WORDS_WINNER},
    {.source =
         WHOLE("player(?: [0-9]+)?|spiller|name|has|is|are|was|with|and|an?|the|owns|stands|standing|properties|"
               "property|deeds|none|nothing|no houses|game|over|har|er|og|med|ejer|står|grunde"),
     WORDS_FILLER},
    {.source = "\\G(?:[ !-/:-@[-`{-~]|–|—|•)", WORDS_FILLER},
};

typedef struct {
    const Edition *edition;
    const Names *players;
    Arena *arena;
    TokenList *tokens;
    Text line;
    size_t at;
    bool expects_place;
    bool lists_players; /* as in "Ann and Bo win" */
} Scanner;

static bool is_in_word(Text line, size_t at) {
    const unsigned char byte = at < line.length ? (unsigned char)line.data[at] : ' ';
    return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte >= 0x80;
}

static const Name *longest_name_at(const Names *names, Text line, size_t at) {
    const Name *longest = NULL;
    for (size_t i = 0; i < names->list.count; i++) {
        const Name *name = &names->list.items[i];
        const size_t length = name->folded.length;
        if (length <= line.length - at && memcmp(line.data + at, name->folded.data, length) == 0 &&
            !is_in_word(line, at + length) && (!longest || length > longest->folded.length))
            longest = name;
    }
    return longest;
}

static bool push(Scanner *scanner, Token token) {
    LIST_PUSH(scanner->arena, scanner->tokens, token);
    return true;
}

static bool push_place(Scanner *scanner, const char *name) {
    scanner->expects_place = false;
    return push(scanner, (Token){TOKEN_PLACE, .state = name});
}

static bool take_space(Scanner *scanner, int space) {
    if (space >= scanner->edition->space_count)
        return false;
    if (scanner->expects_place || !set_has(scanner->edition->properties, space))
        return push_place(scanner, scanner->edition->spaces[space].name);
    return push(scanner, (Token){TOKEN_DEED, .number = space});
}

static bool describe_deed(Scanner *scanner, const char *state) {
    const TokenList *tokens = scanner->tokens;
    if (!tokens->count || tokens->items[tokens->count - 1].kind != TOKEN_DEED)
        return false;
    Token deed = tokens->items[tokens->count - 1];
    if (!deed.state)
        tokens->items[tokens->count - 1].state = state;
    else if (state) /* Two states are two values for one fact. */
        push(scanner, (Token){TOKEN_DEED, .number = deed.number, .state = state});
    return true;
}

static int count_in(const Match *match, int otherwise) {
    const Text digits = match_group(match, "count");
    int64_t count;
    return digits.data && number_read(digits, &count) ? (int)count : otherwise;
}

static bool take_words(Scanner *scanner, const Match *match) {
    switch ((Words)match->pattern->meaning) {
    case WORDS_CASH:
        return push(scanner, (Token){TOKEN_CASH, .amount = match_group(match, "amount")});
    case WORDS_WORTH:
        return push(scanner, (Token){TOKEN_WORTH, .amount = match_group(match, "amount")});
    case WORDS_JAIL_CARDS:
        return push(scanner, (Token){TOKEN_JAIL_CARDS, .number = count_in(match, 1)});
    case WORDS_IN_JAIL:
        return push_place(scanner, "in jail");
    case WORDS_VISITING:
        return take_space(scanner, scanner->edition->jail);
    case WORDS_PLACE:
        scanner->expects_place = true;
        return count_in(match, NOWHERE) == NOWHERE || take_space(scanner, count_in(match, NOWHERE));
    case WORDS_HOUSES:
        return describe_deed(scanner, output_level_names[count_in(match, 0)]);
    case WORDS_HOTEL:
        return describe_deed(scanner, output_level_names[HOTEL_LEVEL]);
    case WORDS_MORTGAGED:
        return describe_deed(scanner, "mortgaged");
    case WORDS_BANKRUPT:
        return push(scanner, (Token){.kind = TOKEN_BANKRUPT});
    case WORDS_WINNER:
        return push(scanner, (Token){.kind = TOKEN_WINNER});
    default:
        return true;
    }
}

/* Players are named before anything is said of them, so a name that is also a word or a space does no harm. */
static bool may_name_player(const Scanner *scanner) {
    const TokenList *tokens = scanner->tokens;
    if (!tokens->count || tokens->items[tokens->count - 1].kind == TOKEN_WINNER)
        return true;
    return tokens->items[tokens->count - 1].kind == TOKEN_PLAYER &&
           (scanner->lists_players || tokens->items[0].kind == TOKEN_WINNER);
}

/* "Virginia Avenue" is a deed even when Virginia plays, and so is a namesake that stands alone or before a comma.
 */
static bool starts_deed_line(const Scanner *scanner, const Name *space, const Name *player) {
    if (!space || scanner->tokens->count || space->folded.length < player->folded.length)
        return false;
    const Text rest = text_from(scanner->line, scanner->at + player->folded.length);
    return space->folded.length > player->folded.length || !rest.length || rest.data[0] == ',';
}

static bool scan_next(Scanner *scanner) {
    const Name *player =
        may_name_player(scanner) ? longest_name_at(scanner->players, scanner->line, scanner->at) : NULL;
    const Name *space = longest_name_at(&scanner->edition->space_names, scanner->line, scanner->at);
    if (player && !starts_deed_line(scanner, space, player)) {
        scanner->at += player->folded.length;
        return push(scanner, (Token){TOKEN_PLAYER, .number = (int)player->value});
    }
    if (space) {
        scanner->at += space->folded.length;
        return take_space(scanner, (int)space->value);
    }
    Match match;
    for (size_t row = 0; row < COUNT_OF(patterns); row++) {
        if (pattern_find(&patterns[row], scanner->line, scanner->at, &match)) {
            scanner->at = match_end(&match, scanner->line);
            return take_words(scanner, &match);
        }
    }
    return false;
}

static bool scan_rest(Scanner scanner) {
    scanner.tokens->count = 0;
    while (scanner.at < scanner.line.length)
        if (!scan_next(&scanner))
            return false;
    return true;
}

bool answer_scan(const Edition *edition, const Names *players, Text line, Arena *arena, TokenList *tokens) {
    if (line.length > MAX_SCANNED_BYTES)
        return false;
    for (size_t at = 0; at < line.length && at <= MAX_PROMPT_BYTES; at++) {
        const bool may_start = !at || (!is_in_word(line, at - 1) && longest_name_at(players, line, at));
        /* A list is the second guess, or "Ann: cash 1500" would name a player called Cash. */
        for (int guess = 0; may_start && guess < 2; guess++)
            if (scan_rest((Scanner){edition, players, arena, tokens, line, .at = at, .lists_players = guess}))
                return true;
    }
    return false;
}
