/* Balances, owners and levels, out of the reference's result and out of anyone's wording. */
#include "variants/bankerless/bankerless.h"

#include "judge/support/grammar.h"
#include "judge/support/text.h"
#include "judge/variant/winner.h"

#define BALANCE "%s's balance"
#define OWNER "%s's owner"
#define LEVEL "%s's level"
#define COLOUR "%s's colour"

typedef enum { HEADING, BULLET, STANDING, OWNED_BY, NO_OWNER, MORTGAGED, AT_LEVEL, OF_COLOUR } Wording;

static Pattern wordings[] = {
    [HEADING] = {.source = "\\bplayers\\W*$"},
    [BULLET] = {.source = "^(?:\\W++|[0-9]++[.)] |(?:player|property|name) ?[:=]){1,4}"},
    [STANDING] = {.source = "^(?:[^\\w-]|-(?![0-9$])|\\b(?:has|balance|cash|money|final|status|a|of)\\b){0,16}+"
                            "(?:(?<balance>-\\$[0-9]+|" AMOUNT_PATTERN ")\\W*$|(?:[0-9]+\\W+)?bankrupt\\W*$)"},
    [OWNED_BY] = {.source = "\\b(?:owner|owned by)(?: is)?[\"']? ?[:=>-]* ?"},
    [NO_OWNER] = {.source = "^\\W*(?:is )?(?:none|null|nil|nobody|no one|bank|for sale|unowned|n/a)\\b"},
    [MORTGAGED] = {.source = "(?<!not )\\bmortgaged\\b(?!\\W*(?:false|no)\\b)"},
    [AT_LEVEL] = {.source = "(?:level|lvl)(?: is)?\\W{0,6}?(?<level>" AMOUNT_PATTERN ")"},
    [OF_COLOUR] = {.source = "\\bcolou?r[\"']? ?[:=] ?(?<colour>.*)"},
};

static bool find(Wording wording, Text text, Match *match) {
    return pattern_find(&wordings[wording], text, 0, match);
}

static const char *owner_text(Facts *facts, const char *name, bool mortgaged) {
    return mortgaged ? arena_printf(facts->arena, "%s (Mortgaged)", name) : name;
}

void bankerless_facts(const Outcome *outcome, Facts *facts) {
    for (const Player *player = outcome->players; player < outcome->players + outcome->player_count; player++) {
        if (player->bankrupt)
            facts_add_text(facts, "bankrupt", BALANCE, player->name);
        else
            facts_add_number(facts, player->cash, BALANCE, player->name);
    }
    for (const Deed *deed = outcome->deeds; deed < outcome->deeds + outcome->deed_count; deed++) {
        const char *name = deed->property->name;
        facts_add_text(facts, deed->owner ? owner_text(facts, deed->owner->name, deed->mortgaged) : "for sale",
                       OWNER, name);
        if (deed->owner)
            facts_add_number(facts, (int64_t)deed->level, LEVEL, name);
        facts_add_text(facts, deed->property->colour, COLOUR, name);
    }
}

/* A name at the start of the text, or after a bullet or a quote. */
static size_t find_name(const Names *names, Text text, Text *rest) {
    const size_t found = names_find_at_start(names, text, rest);
    Match match;
    if (found != NO_NAME || !find(BULLET, text, &match))
        return found;
    return names_find_at_start(names, text_trim(text_from(text, match_end(&match, text))), rest);
}

static bool read_player(const Input *input, Text line, bool *solvent, Facts *facts) {
    Text rest;
    Match match;
    const size_t player = find_name(&input->player_names, line, &rest);
    if (player == NO_NAME || !find(STANDING, rest, &match))
        return false;
    const Text balance = match_group(&match, "balance");
    solvent[player] = balance.data != NULL;
    if (balance.data)
        facts_read_number(facts, balance, BALANCE, input->players.items[player]);
    else
        facts_add_text(facts, "bankrupt", BALANCE, input->players.items[player]);
    return true;
}

/* The colour only repeats the input, so an answer may leave it out, but may not get it wrong. */
static const char *read_colour(const Property *property, Text details, Arena *arena) {
    Match match;
    if (!find(OF_COLOUR, details, &match))
        return property->colour;
    const Text given = match_group(&match, "colour"), right = facts_fold(arena, text_of(property->colour));
    return memmem(given.data, given.length, right.data, right.length)
               ? property->colour
               : arena_copy(arena, given.data, strcspn(given.data, ",}"));
}

static void read_property(const Input *input, Text line, Facts *facts) {
    Text details, after_owner;
    Match match;
    const size_t tile = find_name(&input->tile_names, line, &details);
    if (tile >= input->properties.count)
        return;
    const Property *property = &input->properties.items[tile];
    const Text from_owner =
        find(OWNED_BY, details, &match) ? text_from(details, match_end(&match, details)) : details;
    const size_t owner = find_name(&input->player_names, from_owner, &after_owner);
    if (owner != NO_NAME && find(AT_LEVEL, after_owner, &match)) {
        const Text level = match_group(&match, "level");
        facts_add_text(facts, owner_text(facts, input->players.items[owner], find(MORTGAGED, details, &match)),
                       OWNER, property->name);
        facts_read_number(facts, level, LEVEL, property->name);
    } else if (find(NO_OWNER, from_owner, &match)) {
        facts_add_text(facts, "for sale", OWNER, property->name);
    } else {
        return;
    }
    facts_add_text(facts, read_colour(property, details, facts->arena), COLOUR, property->name);
}

/* There is a winner only once all the others are bankrupt. */
static void check_winner(const Input *input, const bool *solvent, const Text *lines, size_t count, Facts *facts) {
    size_t left = 0;
    for (size_t i = 0; i < input->players.count; i++)
        left += solvent[i];
    const Contest contest = {
        .names = &input->player_names, .wins = solvent, .count = left == 1 ? input->players.count : 0};
    winner_check(&contest, lines, count, facts);
}

void bankerless_read_facts(const Input *input, const Text *lines, size_t count, Facts *facts) {
    Input folded = *input;
    folded.player_names = facts_fold_names(facts->arena, &input->player_names);
    folded.tile_names = facts_fold_names(facts->arena, &input->tile_names);
    /* What comes before the heading is a log of the game, with balances of its own. */
    size_t first = 0;
    Match match;
    while (first < count && !find(HEADING, lines[first], &match))
        first++;
    bool *solvent = ARENA_NEW(facts->arena, bool, input->players.count);
    for (size_t i = first < count ? first : 0; i < count; i++)
        if (!read_player(&folded, lines[i], solvent, facts))
            read_property(&folded, lines[i], facts);
    check_winner(&folded, solvent, lines, count, facts);
}
