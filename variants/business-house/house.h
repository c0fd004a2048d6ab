/* Business House: players circle a board of four kinds of cell, and the richest wins. README.md has the rules. */
#pragma once

#include "judge/variant/variant.h"

typedef enum { CELL_EMPTY, CELL_HOTEL, CELL_JAIL, CELL_TREASURE } Cell;

#define CELL_LETTERS "EHJT"

typedef enum { START_BEFORE_FIRST_CELL, START_ON_FIRST_CELL, START_ON_OWN_SQUARE } Start;
typedef enum { TOKEN_EACH, TOKEN_RETURNS_TO_START, TOKEN_SHARED } Token;
typedef enum { BUY_WITH_ENOUGH, BUY_WITH_MORE_THAN_ENOUGH, BUY_ON_CREDIT } Purchase;
typedef enum { RANK_TIES_ASCENDING, RANK_TIES_DESCENDING, RANK_BY_NUMBER } Ranking;

struct Rules {
    int64_t initial_money, hotel_worth, hotel_rent, jail_fine, treasure_value, max_turns;
    /* Only a mistake changes these. */
    Start start;
    Token token;
    Purchase purchase;
    Ranking ranking;
    int hotel_weight, treasure_sign;
    bool rent_reaches_owner, rent_on_own_hotel, rent_on_unowned_hotel, overdraft;
};

struct Input {
    Rules rules;
    size_t player_count;
    LIST_OF(Cell) cells;
    LIST_OF(int) dice;
};

typedef struct {
    int64_t number, cash, hotels, worth;
    int64_t position; /* the index of a cell; -1 is before the first */
} Player;

struct Outcome {
    const Player *ranked;
    size_t player_count;
    int64_t best_worth;
};

typedef enum {
    EVENT_MOVED,
    EVENT_FINED,
    EVENT_TREASURE,
    EVENT_BOUGHT,
    EVENT_CANNOT_BUY,
    EVENT_RENT,
    EVENT_WINNER,
} EventKind;

typedef struct {
    EventKind kind;
    const Player *player, *owner;
    int64_t amount;
    Cell cell;
} Event;

enum { HOUSE_MISTAKE_COUNT = 18 };
extern const Mistake house_mistakes[HOUSE_MISTAKE_COUNT];

const Input *house_parse(Json root, const Edition *edition);
const Outcome *house_run(const Input *input, const Run *run);
void house_narrate(Trace *trace, Event event);
void house_render(const Outcome *outcome, Buffer *out);
void house_render_json(const Outcome *outcome, Buffer *out);
void house_facts(const Outcome *outcome, Facts *facts);
void house_read_facts(const Input *input, const Text *lines, size_t count, Facts *facts);
void house_generate(Choices *choices, Buffer *out);
