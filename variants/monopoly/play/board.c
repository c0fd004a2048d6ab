/* An edition may have any names and groups, so signs for groups and letters for players are worked out, and
 * names are fitted to their columns. */
#include "variants/monopoly/play/board.h"

#include "judge/support/system/console.h"
#include "judge/support/text.h"
#include "variants/monopoly/engine/bank.h"
#include "variants/monopoly/engine/wording.h"
#include "variants/monopoly/play/table.h"

#include <ctype.h>

enum { SIDES = 4, NAME_COLUMNS = 13, PLAYER_COLUMNS = 14, DEED_COLUMNS = 26, GROUP_COLUMNS = 16 };

#define SPARE_MARKS "ABCDEFGHIJKLMNOPQRSTUVWXYZ#$%&+@"
_Static_assert(sizeof SPARE_MARKS > MAX_SEATS, "every player can get a mark");

typedef struct {
    Phrase name;
    int colour; /* of the terminal's 256, or 0 */
} KnownGroup;

static const KnownGroup known_groups[] = {
    {{"brown", "brun"}, 137},      {{"light-blue", "lyseblå"}, 153},
    {{"pink", "lyserød"}, 212},    {{"orange", "orange"}, 214},
    {{"red", "rød"}, 203},         {{"yellow", "gul"}, 226},
    {{"green", "grøn"}, 77},       {{"dark-blue", "mørkeblå"}, 69},
    {{"blue", "blå"}, 75},         {{"grey", "grå"}, 246},
    {{"white", "hvid"}, 255},      {{"purple", "lilla"}, 141},
    {{"railroad", "jernbane"}, 0}, {{"utility", "forsyning"}, 0},
    {{"ferry", "rederi"}, 0},      {{"brewery", "bryggeri"}, 0},
};

static const KnownGroup *known_group(const Space *space) {
    for (const KnownGroup *group = known_groups; group < known_groups + COUNT_OF(known_groups); group++)
        if (!strcmp(space->group_name, group->name[LANGUAGE_ENGLISH]) ||
            !strcmp(space->group_name, group->name[LANGUAGE_DANISH]))
            return group;
    return NULL;
}

const char *play_group_name(const Table *table, int space) {
    const KnownGroup *group = known_group(game_space(&table->game, space));
    return group ? group->name[table->session->language] : game_space(&table->game, space)->group_name;
}

/* Groups of streets are numbered in board order. */
static char group_sign(const Edition *edition, const Space *space) {
    static const char signs[] = "123456789abcdefghijklmnopqrstuvwxyz";
    if (space->kind != SPACE_STREET)
        return (char)(space->kind == SPACE_RAILROAD ? '=' : space->kind == SPACE_UTILITY ? '*' : ' ');
    size_t earlier = 0;
    EACH_BIT (street, edition->streets & (set_of(set_first(space->group)) - 1))
        earlier += street == set_first(edition->spaces[street].group);
    return signs[earlier % strlen(signs)];
}

static void put_group_sign(Table *table, const Space *space) {
    const KnownGroup *group = table->session->colour && space->group ? known_group(space) : NULL;
    const char sign = group_sign(table->game.edition, space);
    if (group && group->colour)
        buffer_printf(&table->session->screen, "\033[38;5;16;48;5;%dm%c\033[0m ", group->colour, sign);
    else
        buffer_printf(&table->session->screen, "%c ", sign);
}

/* The letter that stands for each player. */
typedef struct {
    const char *of[MAX_SEATS];
} Marks;

/* Takes a character off the front of `rest`. NULL if it would not do as a mark. */
static const char *next_mark(Arena *arena, Text *rest) {
    size_t length = 1;
    while (length < rest->length && !text_prefix(*rest, length).length)
        length++;
    char *mark = arena_copy(arena, rest->data, length);
    *rest = text_from(*rest, length);
    if (length > 1)
        return text_width(text_of(mark)) == 1 ? mark : NULL;
    *mark = (char)toupper(*mark);
    return strchr(SPARE_MARKS, *mark) ? mark : NULL;
}

/* The first letter of the name that is still free. */
static const char *claim_mark(Arena *arena, const char *name, Names *taken) {
    for (Text wishes = text_of(arena_printf(arena, "%s%s", name, SPARE_MARKS));;) {
        const char *mark = next_mark(arena, &wishes);
        if (mark && text_tidy(arena, text_of(mark)).length && names_add(taken, arena, mark, 0) == NO_NAME)
            return mark;
    }
}

/* People choose before bots. */
static Marks marks_of(Table *table) {
    const Game *game = &table->game;
    const PlayerSet everyone = set_of(game->player_count) - 1;
    Marks marks = {{0}};
    Names taken = {0};
    EACH_BIT (person, everyone & ~game->bots)
        marks.of[person] = claim_mark(&table->scratch, game->players[person].name, &taken);
    EACH_BIT (bot, game->bots)
        marks.of[bot] = claim_mark(&table->scratch, game->players[bot].name, &taken);
    return marks;
}

static char deed_sign(const Game *game, int space) {
    static const char levels[] = " 1234H";
    return (char)(set_has(game->mortgaged, space) ? '-' : levels[game->levels[space]]);
}

static void put_fitted(Table *table, Style style, const char *text, size_t columns) {
    Buffer fitted = {0};
    text_put_fitted(&fitted, text_of(text), columns);
    console_put_styled(&table->session->screen, table->session->colour, style, buffer_text(&fitted));
    buffer_release(&fitted);
}

static void put_space(Table *table, const Marks *marks, int index) {
    const Game *game = &table->game;
    const Space *space = game_space(game, index);
    const char *tokens = "";
    EACH_BIT (player, game->playing)
        if (game->players[player].position == index)
            tokens = arena_printf(&table->scratch, "%s%s", tokens, marks->of[player]);
    put_group_sign(table, space);
    if (*tokens)
        put_fitted(table, STYLE_BOLD, arena_printf(&table->scratch, "[%s] %s", tokens, space->name), NAME_COLUMNS);
    else
        put_fitted(table, space->group ? STYLE_PLAIN : STYLE_DIM, space->name, NAME_COLUMNS);
    const int owner = game->owners[index];
    buffer_printf(&table->session->screen, " %s%c", owner == BANK ? " " : marks->of[owner], deed_sign(game, index));
}

static void put_rule(Table *table, const char *title) {
    Buffer *screen = &table->session->screen;
    const size_t used = text_width(text_of(title)) + 4;
    buffer_printf(screen, "── %s ", title);
    buffer_repeat(screen, "─", used < SCREEN_COLUMNS - 1 ? SCREEN_COLUMNS - 1 - used : 0);
    buffer_put_char(screen, '\n');
}

static const char *whereabouts(Table *table, const Player *player) {
    const char *place =
        player->jailed ? WORDED(table, "in jail", "i fængsel") : game_space(&table->game, player->position)->name;
    return !player->jail_card_count
               ? place
               : arena_printf(&table->scratch, WORDED(table, "%s; jail cards: %d", "%s; løsladelseskort: %d"),
                              place, player->jail_card_count);
}

static void put_player(Table *table, const Marks *marks, int index) {
    const Game *game = &table->game;
    const Player *player = &game->players[index];
    Buffer line = {0};
    buffer_printf(&line, "%s ", marks->of[index]);
    text_put_fitted(&line, text_of(player->name), PLAYER_COLUMNS);
    if (set_has(game->playing, index))
        buffer_printf(&line, WORDED(table, " cash %-6lld worth %-6lld %s", " kontant %-6lld formue %-6lld %s"),
                      (long long)player->cash, (long long)bank_worth(game, index), whereabouts(table, player));
    else
        buffer_put(&line, WORDED(table, " bankrupt", " fallit"));
    const size_t width = text_width(buffer_text(&line));
    put_fitted(table, index == game->turn.player ? STYLE_BOLD : STYLE_PLAIN, line.data,
               width < SCREEN_COLUMNS ? width : SCREEN_COLUMNS - 1);
    buffer_put_char(&table->session->screen, '\n');
    buffer_release(&line);
}

void play_show_board(Table *table) {
    const Game *game = &table->game;
    Buffer *screen = &table->session->screen;
    const Marks marks = marks_of(table);
    const int count = game->edition->space_count, rows = (count + SIDES - 1) / SIDES;
    put_rule(table, arena_printf(&table->scratch, WORDED(table, "Round %d of %d", "Runde %d af %d"),
                                 game->turn.round, game->rules.max_rounds));
    for (int row = 0; row < rows; row++) {
        for (int space = row; space < count; space += rows) {
            put_space(table, &marks, space);
            buffer_put(screen, space + rows < count ? "│ " : "\n");
        }
    }
    put_rule(table, WORDED(table, "[X] token   X owner   X2 two houses   XH hotel   X- mortgaged",
                           "[X] brik   X ejer   X2 to huse   XH hotel   X- pantsat"));
    for (int player = 0; player < game->player_count; player++)
        put_player(table, &marks, player);
}

static const char *level_name(Table *table, int level) {
    if (level == HOTEL_LEVEL)
        return "hotel";
    return level == 1 ? WORDED(table, "1 house", "1 hus")
                      : arena_printf(&table->scratch, WORDED(table, "%d houses", "%d huse"), level);
}

static const char *per_throw(const Table *table, const Space *space) {
    return space->kind == SPACE_UTILITY ? WORDED(table, " times the throw", " gange slaget") : "";
}

static const char *deed_state(Table *table, int space) {
    const Game *game = &table->game;
    if (set_has(game->mortgaged, space))
        return arena_printf(&table->scratch, WORDED(table, "mortgaged, %lld to lift", "pantsat, indfries for %lld"),
                            (long long)bank_lifting_cost(game, space));
    const int level = game->levels[space];
    return arena_printf(&table->scratch, WORDED(table, "%s%srent %lld%s", "%s%sleje %lld%s"),
                        level ? level_name(table, level) : "", level ? ", " : "",
                        (long long)bank_rent(game, space, 1), per_throw(table, game_space(game, space)));
}

static void put_holding(Table *table, SpaceSet deeds, int index) {
    const Space *space = game_space(&table->game, index);
    Buffer *screen = &table->session->screen;
    buffer_put(screen, "  ");
    put_group_sign(table, space);
    text_put_fitted(screen, text_of(space->name), DEED_COLUMNS);
    const char *group = arena_printf(&table->scratch, " %s %d/%d", play_group_name(table, index),
                                     set_count(space->group & deeds), set_count(space->group));
    text_put_fitted(screen, text_of(group), GROUP_COLUMNS);
    buffer_printf(screen, " %s\n", deed_state(table, index));
}

void play_show_holdings(Table *table) {
    const Game *game = &table->game;
    const Marks marks = marks_of(table);
    EACH_BIT (player, game->playing) {
        put_player(table, &marks, player);
        EACH_BIT (space, game->players[player].deeds)
            put_holding(table, game->players[player].deeds, space);
    }
    play_say(table,
             WORDED(table, "Left in the bank: deeds %d, houses %d, hotels %d.",
                    "Tilbage i banken: skøder %d, huse %d, hoteller %d."),
             set_count(bank_deeds(game)), game->bank_houses, game->bank_hotels);
}

static Strings rents_of(Table *table, const Space *space) {
    Arena *arena = &table->scratch;
    Strings rents = {0};
    const bool street = space->kind == SPACE_STREET;
    for (int step = 0; step < (street ? HOTEL_LEVEL + 1 : set_count(space->group)); step++) {
        if (street && step > table->game.rules.houses_per_hotel && step != HOTEL_LEVEL)
            continue;
        const char *with =
            !street ? arena_printf(arena, WORDED(table, "owning %d", "ejer af %d"), step + 1)
            : step  ? level_name(table, step)
                    : WORDED(table, "bare; double for the whole group", "ubebygget; dobbelt for hele gruppen");
        LIST_PUSH(arena, &rents,
                  arena_printf(arena, "%lld%s (%s)", (long long)space->rents[step], per_throw(table, space), with));
    }
    return rents;
}

void play_show_deed(Table *table, int space) {
    const Game *game = &table->game;
    const Space *deed = game_space(game, space);
    const int owner = game->owners[space];
    play_say(table, WORDED(table, "%s (%s): price %lld, mortgage %lld.", "%s (%s): pris %lld, pant %lld."),
             deed->name, play_group_name(table, space), (long long)deed->price, (long long)deed->mortgage);
    play_say_list(table, WORDED(table, "Rent:", "Leje:"), rents_of(table, deed));
    if (deed->kind == SPACE_STREET)
        play_say(table, WORDED(table, "Each building costs %lld.", "Hver bygning koster %lld."),
                 (long long)deed->house_cost);
    if (owner == BANK)
        play_say(table, WORDED(table, "Nobody owns it.", "Ingen ejer den."));
    else
        play_say(table, WORDED(table, "%s owns it: %s.", "%s ejer den: %s."), game->players[owner].name,
                 deed_state(table, space));
}
