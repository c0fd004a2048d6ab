/* Bankerless Monopoly: the input says where players land, and rents climb as they are paid. README.md has the
 * rules. */
#pragma once

#include "judge/support/names.h"
#include "judge/variant/variant.h"

typedef enum { BUY_WITH_ENOUGH, BUY_WITH_MORE_THAN_ENOUGH, BUY_ON_CREDIT } Purchase;
typedef enum { RISE_AFTER_RENT, RISE_BEFORE_RENT, RISE_NEVER } LevelRise;
typedef enum { LOWER_EACH_OPPONENT, LOWER_ONE_OPPONENT, LOWER_NOBODY } SpecialEffect;
typedef enum { SHORT_MORTGAGES, SHORT_IS_BANKRUPT, SHORT_STOPS_GAME } Shortfall;

struct Rules {
    int64_t initial_money, go_salary, mortgage_percent, interest_percent, house_percent;
    /* Only a mistake changes these. */
    Purchase purchase;
    LevelRise level_rise;
    SpecialEffect special;
    Shortfall shortfall;
    bool rent_reaches_owner, rent_on_mortgaged, own_landing_raises, valued_by_rent, ties_by_board_order;
};

typedef struct {
    const char *name, *colour;
    size_t group; /* equal for equal colours */
    int64_t cost;
    LIST_OF(int64_t) rents;
} Property;

/* Any lower tile is the index of a property. */
#define TILE_GO (SIZE_MAX - 1)
#define TILE_SPECIAL (SIZE_MAX - 2)

typedef enum { ACTION_LAND, ACTION_BUILD, ACTION_MORTGAGE, ACTION_UNMORTGAGE } Action;

typedef struct {
    Action action;
    size_t player, tile;
    size_t index; /* in the input, with `line`, for a refusal */
    const char *line;
} Move;

struct Input {
    Rules rules;
    Strings players;
    LIST_OF(Property) properties;
    LIST_OF(Move) moves;
    size_t group_count;
    Names player_names, tile_names;
};

typedef struct Deed Deed;

/* The two orders in which a player's unmortgaged deeds are wanted. */
typedef enum { COSTLIEST_FIRST, CHEAPEST_FIRST, ORDER_COUNT } DeedOrder;

typedef LIST_OF(Deed *) DeedHeap;

typedef struct {
    const char *name;
    int64_t cash;
    bool bankrupt;
    Deed *newest;               /* all the player's deeds, linked by `bought_before` */
    int64_t credit;             /* what mortgaging everything would bring */
    DeedHeap held[ORDER_COUNT]; /* the unmortgaged deeds */
} Player;

struct Deed {
    const Property *property;
    Player *owner;
    size_t level; /* from 1 */
    bool mortgaged;
    size_t purchase_number;
    Deed *bought_before;
    size_t place[ORDER_COUNT]; /* in the owner's heaps */
};

struct Outcome {
    Player *players;
    size_t player_count;
    Deed *deeds;
    size_t deed_count;
    const Player *winner;
};

typedef enum {
    EVENT_SALARY,
    EVENT_LANDED,
    EVENT_BOUGHT,
    EVENT_CANNOT_BUY,
    EVENT_RENT,
    EVENT_LEVEL_UP,
    EVENT_LEVEL_DOWN,
    EVENT_BUILT,
    EVENT_MORTGAGED,
    EVENT_UNMORTGAGED,
    EVENT_BANKRUPT,
    EVENT_WINNER,
} EventKind;

typedef struct {
    EventKind kind;
    const Player *player;
    const Deed *deed; /* NULL on Special */
    int64_t amount;
} Event;

enum { BANKERLESS_MISTAKE_COUNT = 13 };
extern const Mistake bankerless_mistakes[BANKERLESS_MISTAKE_COUNT];
extern const Rules bankerless_standard_rules;

const Input *bankerless_parse(Json root, const Edition *edition);
const Outcome *bankerless_run(const Input *input, const Run *run);
void bankerless_narrate(Trace *trace, Event event);
void bankerless_render(const Outcome *outcome, Buffer *out);
void bankerless_render_json(const Outcome *outcome, Buffer *out);
void bankerless_facts(const Outcome *outcome, Facts *facts);
void bankerless_read_facts(const Input *input, const Text *lines, size_t count, Facts *facts);
void bankerless_generate(Choices *choices, Buffer *out);
