/* Reading an answer takes two steps: each line becomes tokens, and the tokens become facts. */
#include "variants/monopoly/exercise/facts.h"

#include "judge/support/grammar.h"
#include "judge/support/number.h"
#include "judge/variant/winner.h"
#include "variants/monopoly/engine/bank.h"
#include "variants/monopoly/engine/command_text.h"
#include "variants/monopoly/engine/edition.h"
#include "variants/monopoly/exercise/output.h"

/* Splitting one line of a submission's answer into what it states.
 *
 * A line counts only if every word of it is a name, a value or filler. That is what tells "Ann has 1500 in cash"
 * from "Ann pays Bo 50", without a list of everything that a log might say. */

typedef enum {
    TOKEN_PLAYER,     /* number */
    TOKEN_CASH,       /* amount */
    TOKEN_WORTH,      /* amount */
    TOKEN_PLACE,      /* state: as the reference spells it */
    TOKEN_DEED,       /* number: the space; state: as the reference spells it, or NULL */
    TOKEN_JAIL_CARDS, /* number */
    TOKEN_BANKRUPT,
    TOKEN_WINNER,
} TokenKind;

typedef struct {
    TokenKind kind;
    int number;
    Text amount;
    const char *state;
} Token;

typedef LIST_OF(Token) TokenList;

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

/* Replaces `tokens` with those of a folded line. False if it is no part of an answer. */
static bool answer_scan(const Edition *edition, const Names *players, Text line, Arena *arena, TokenList *tokens) {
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

/* The values of an answer. The reference's own and those read from a submission go through the same calls, so
 * their labels cannot drift apart. */

#define CASH_LABEL "%s's cash"
#define WORTH_LABEL "%s's worth"

static void add_place(Facts *facts, const char *player, const char *place) {
    facts_add_text(facts, place, "%s's place", player);
}

static void add_deed(Facts *facts, const char *player, const Space *space, const char *state) {
    facts_add_text(facts, state ? state : "owned", "%s's %s", player, space->name);
}

static void add_jail_cards(Facts *facts, const char *player, int64_t count) {
    if (count)
        facts_add_number(facts, count, "%s's jail cards", player);
}

static void add_winners(Facts *facts, const Game *game, PlayerSet winners) {
    Buffer names = {0};
    output_put_names(game, winners, &names);
    facts_add_text(facts, buffer_finish(&names, facts->arena), "The winner");
}

void output_facts(const Outcome *outcome, Facts *facts) {
    const Game *game = &outcome->game;
    for (int index = 0; index < game->player_count; index++) {
        const Player *player = &game->players[index];
        if (!set_has(game->playing, index)) {
            add_place(facts, player->name, "bankrupt");
            continue;
        }
        facts_add_number(facts, player->cash, CASH_LABEL, player->name);
        facts_add_number(facts, bank_worth(game, index), WORTH_LABEL, player->name);
        add_place(facts, player->name, player->jailed ? "in jail" : game_space(game, player->position)->name);
        EACH_BIT (space, player->deeds)
            add_deed(facts, player->name, game_space(game, space), output_deed_state(game, space));
        add_jail_cards(facts, player->name, player->jail_card_count);
    }
    if (game->waiting == WAIT_OVER)
        add_winners(facts, game, game_winners(game));
}

/* What an answer says from one player's name to the next. */
typedef struct {
    int player;
    TokenList tokens;
} Block;

static bool has_token(const TokenList *tokens, TokenKind kind) {
    for (size_t i = 0; i < tokens->count; i++)
        if (tokens->items[i].kind == kind)
            return true;
    return false;
}

static void add_token(Facts *facts, const Game *game, const char *player, const Token *token) {
    if (token->kind == TOKEN_CASH)
        facts_read_number(facts, token->amount, CASH_LABEL, player);
    else if (token->kind == TOKEN_WORTH)
        facts_read_number(facts, token->amount, WORTH_LABEL, player);
    else if (token->kind == TOKEN_PLACE)
        add_place(facts, player, token->state);
    else
        add_deed(facts, player, game_space(game, token->number), token->state);
}

/* The order of cash, worth and place is wording. The order of deeds is part of the answer. */
static void add_block(Facts *facts, const Game *game, const Block *block) {
    static const TokenKind order[] = {TOKEN_CASH, TOKEN_WORTH, TOKEN_PLACE, TOKEN_DEED};
    const char *player = game->players[block->player].name;
    const TokenList *tokens = &block->tokens;
    if (has_token(tokens, TOKEN_BANKRUPT)) {
        add_place(facts, player, "bankrupt");
        return;
    }
    for (size_t pass = 0; pass < COUNT_OF(order); pass++)
        for (size_t i = 0; i < tokens->count; i++)
            if (tokens->items[i].kind == order[pass])
                add_token(facts, game, player, &tokens->items[i]);
    int64_t jail_cards = 0;
    for (size_t i = 0; i < tokens->count; i++)
        jail_cards += tokens->items[i].kind == TOKEN_JAIL_CARDS ? tokens->items[i].number : 0;
    add_jail_cards(facts, player, jail_cards);
}

typedef struct {
    LIST_OF(Block) blocks;
    LIST_OF(PlayerSet) winners;
} Answer;

static void take_line(Answer *answer, const TokenList *line, Arena *arena) {
    const bool names_winners = has_token(line, TOKEN_WINNER);
    PlayerSet winners = 0;
    for (size_t i = 0; i < line->count; i++) {
        const Token token = line->items[i];
        if (token.kind == TOKEN_PLAYER && names_winners)
            winners |= set_of(token.number);
        else if (token.kind == TOKEN_PLAYER)
            LIST_PUSH(arena, &answer->blocks, (Block){.player = token.number});
        else if (answer->blocks.count && !names_winners)
            LIST_PUSH(arena, &answer->blocks.items[answer->blocks.count - 1].tokens, token);
    }
    /* "Ann wins Boardwalk" is news of an auction. */
    if (winners && !has_token(line, TOKEN_DEED))
        LIST_PUSH(arena, &answer->winners, winners);
}

/* A log may well say "Ann is in jail" or "Ann is bankrupt". So a block counts only if it gives a worth, or is the
 * last to call its player bankrupt. */
void output_read_facts(const Input *input, const Text *lines, size_t count, Facts *facts) {
    const Game *game = &input->game;
    const Names seated = game_player_names(game, facts->arena), players = facts_fold_names(facts->arena, &seated);
    Edition edition = *game->edition;
    edition.space_names = facts_fold_names(facts->arena, &game->edition->space_names);
    Answer answer = {0};
    TokenList line = {0};
    for (size_t i = 0; i < count; i++)
        if (answer_scan(&edition, &players, lines[i], facts->arena, &line))
            take_line(&answer, &line, facts->arena);
    const Block *blocks = answer.blocks.items, *bankruptcies[MAX_SEATS] = {0};
    for (size_t i = 0; i < answer.blocks.count; i++)
        if (has_token(&blocks[i].tokens, TOKEN_BANKRUPT))
            bankruptcies[blocks[i].player] = &blocks[i];
    for (size_t i = 0; i < answer.blocks.count; i++)
        if (has_token(&blocks[i].tokens, TOKEN_WORTH) || bankruptcies[blocks[i].player] == &blocks[i])
            add_block(facts, game, &blocks[i]);
    bool wins[MAX_SEATS] = {0};
    for (size_t i = 0; i < answer.winners.count; i++) {
        add_winners(facts, game, answer.winners.items[i]);
        EACH_BIT (player, answer.winners.items[i])
            wins[player] = true;
    }
    winner_check(&(Contest){.names = &players, .wins = wins, .count = MAX_SEATS}, lines, count, facts);
}
