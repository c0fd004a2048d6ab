/* The values of an answer. The reference's own and those read from a submission go through the same calls, so
 * their labels cannot drift apart. */
#include "variants/monopoly/answer_scan.h"
#include "variants/monopoly/bank.h"
#include "variants/monopoly/command_text.h"
#include "variants/monopoly/output.h"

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
    const Names players = game_player_names(game, facts->arena);
    Answer answer = {0};
    TokenList line = {0};
    for (size_t i = 0; i < count; i++)
        if (answer_scan(game->edition, &players, lines[i], facts->arena, &line))
            take_line(&answer, &line, facts->arena);
    const Block *blocks = answer.blocks.items, *bankruptcies[MAX_SEATS] = {0};
    for (size_t i = 0; i < answer.blocks.count; i++)
        if (has_token(&blocks[i].tokens, TOKEN_BANKRUPT))
            bankruptcies[blocks[i].player] = &blocks[i];
    for (size_t i = 0; i < answer.blocks.count; i++)
        if (has_token(&blocks[i].tokens, TOKEN_WORTH) || bankruptcies[blocks[i].player] == &blocks[i])
            add_block(facts, game, &blocks[i]);
    for (size_t i = 0; i < answer.winners.count; i++)
        add_winners(facts, game, answer.winners.items[i]);
}
