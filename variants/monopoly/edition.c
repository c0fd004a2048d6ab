/* Reading an edition: its board here, its cards in edition_cards.c. */
#include "variants/monopoly/edition.h"

#include "judge/support/embedded.h"
#include "judge/support/limits.h"
#include "judge/support/text.h"

static const char *const kind_names[] = {
    [SPACE_GO] = "go",
    [SPACE_STREET] = "street",
    [SPACE_RAILROAD] = "railroad",
    [SPACE_UTILITY] = "utility",
    [SPACE_CARD] = "card",
    [SPACE_TAX] = "tax",
    [SPACE_JAIL] = "jail",
    [SPACE_FREE_PARKING] = "free-parking",
    [SPACE_GO_TO_JAIL] = "go-to-jail",
};

static const char *const rent_keys[] = {
    [SPACE_STREET] = "rents", [SPACE_RAILROAD] = "rentsByCount", [SPACE_UTILITY] = "diceMultiplierByCount"};

int read_declared(Json value, const Names *names, const char *noun) {
    Arena *arena = json_arena(value);
    const Text typed = text_of(json_string(value));
    const size_t found = names_find(names, text_fold(arena, typed));
    if (found != NO_NAME)
        return (int)found;
    json_fail(value, "unknown %s %s; %s", noun, text_quoted(arena, typed), names_hint(arena, typed, names));
    return 0;
}

static void read_property(Space *space, Json json) {
    const bool street = space->kind == SPACE_STREET;
    JSON_OBJECT(json, "name", "kind", "group", "price", "mortgage", rent_keys[space->kind],
                street ? "houseCost" : NULL);
    space->group_name = json_name(json_member(json, "group"), MAX_NAME_BYTES);
    space->price = json_int(json_member(json, "price"), 1, MAX_AMOUNT);
    space->mortgage = json_int(json_member(json, "mortgage"), 0, space->price);
    if (street)
        space->house_cost = json_int(json_member(json, "houseCost"), 1, MAX_AMOUNT);
    const Json rents = json_member(json, rent_keys[space->kind]);
    json_array(rents, street ? HOTEL_LEVEL + 1 : 1, street ? HOTEL_LEVEL + 1 : MAX_RENTS, "amounts");
    Money *next = space->rents;
    JSON_EACH (rent, rents)
        *next++ = json_int(rent, 0, MAX_AMOUNT);
}

static void read_space(Edition *edition, int index, Json json) {
    Space *space = &edition->spaces[index];
    if (!json_is_object(json))
        json_expected(json, "an object");
    space->name = json_name(json_member(json, "name"), MAX_NAME_BYTES);
    space->kind = (SpaceKind)json_choice(json_member(json, "kind"), "kind", kind_names, COUNT_OF(kind_names));
    switch (space->kind) {
    case SPACE_STREET:
    case SPACE_RAILROAD:
    case SPACE_UTILITY:
        read_property(space, json);
        edition->properties |= set_of(index);
        edition->streets |= space->kind == SPACE_STREET ? set_of(index) : 0;
        break;
    case SPACE_CARD:
        JSON_OBJECT(json, "name", "kind", "deck");
        space->deck = read_declared(json_member(json, "deck"), &edition->deck_names, "deck");
        break;
    case SPACE_TAX:
        JSON_OBJECT(json, "name", "kind", "amount", "percentOption");
        space->tax = json_int(json_member(json, "amount"), 0, MAX_AMOUNT);
        space->tax_percent = (int)json_int_or(json_member(json, "percentOption"), 1, MAX_PERCENT, 0);
        break;
    default:
        JSON_OBJECT(json, "name", "kind");
    }
}

static void place_space(Edition *edition, int index, Json json) {
    const Space *space = &edition->spaces[index];
    if ((space->kind == SPACE_GO) != (index == 0))
        json_fail(json_member(json, "kind"), "the first space, and no other, must be of kind \"go\"");
    if (space->kind == SPACE_JAIL && edition->jail)
        json_fail(json_member(json, "kind"), "spaces[%d] is the jail already", edition->jail);
    if (space->kind == SPACE_JAIL)
        edition->jail = index;
    const size_t namesake = names_add(&edition->space_names, json_arena(json), space->name, (size_t)index);
    if (namesake != NO_NAME && (edition->properties & (set_of(index) | set_of((int)namesake))))
        json_fail(json_member(json, "name"), "spaces[%zu] has this name too; a property needs one of its own",
                  namesake);
}

static void join_group(Edition *edition, Names *groups, int index, Json json) {
    Space *space = &edition->spaces[index];
    const size_t first = names_add(groups, json_arena(json), space->group_name, (size_t)index);
    if (first != NO_NAME && edition->spaces[first].kind != space->kind)
        json_fail(json_member(json, "group"), "a group is of one kind, and spaces[%zu] in this one is a %s", first,
                  kind_names[edition->spaces[first].kind]);
    const SpaceSet group = set_of(index) | (first == NO_NAME ? 0 : edition->spaces[first].group);
    EACH_BIT (member, group)
        edition->spaces[member].group = group;
}

static void read_spaces(Edition *edition, Json spaces) {
    edition->space_count = (int)json_array(spaces, 2, MAX_SPACES, "spaces");
    Names groups = {0};
    int index = 0;
    JSON_EACH (json, spaces) {
        read_space(edition, index, json);
        place_space(edition, index, json);
        if (set_has(edition->properties, index))
            join_group(edition, &groups, index, json);
        index++;
    }
    if (!edition->jail)
        json_fail(spaces, "the board needs a space of kind \"jail\"");
    const Space *space = edition->spaces;
    JSON_EACH (json, spaces) {
        if (space->kind == SPACE_RAILROAD || space->kind == SPACE_UTILITY)
            json_array(json_member(json, rent_keys[space->kind]), (size_t)set_count(space->group), MAX_RENTS,
                       "amounts, one for each number of its group that a player can own");
        space++;
    }
}

static void read_deck_names(Edition *edition, Json decks) {
    if (!json_is_object(decks))
        json_expected(decks, "an object from deck names to lists of cards");
    JSON_EACH (deck, decks) {
        const char *name = json_key(deck);
        const Text tidy = text_tidy(json_arena(deck), text_of(name));
        if (edition->deck_count == MAX_DECKS)
            json_fail(decks, "an edition has at most %d decks", MAX_DECKS);
        else if (!tidy.length || tidy.length > MAX_NAME_BYTES || text_has_controls(text_of(name)))
            json_fail(deck, "a deck's name is 1 to %d bytes, without control characters", MAX_NAME_BYTES);
        else if (names_add(&edition->deck_names, json_arena(deck), name, (size_t)edition->deck_count) != NO_NAME)
            json_fail(deck, "two decks have this name");
        else
            edition->decks[edition->deck_count++].name = name;
    }
}

const Edition *edition_parse(Json root) {
    Edition *edition = ARENA_NEW(json_arena(root), Edition, 1);
    JSON_OBJECT(root, "name", "currency", "maxPlayers", "rules", "shortGame", "spaces", "decks");
    edition->name = json_name(json_member(root, "name"), MAX_NAME_BYTES);
    edition->currency = json_name(json_member(root, "currency"), MAX_NAME_BYTES);
    edition->max_players = (int)json_int(json_member(root, "maxPlayers"), 2, MAX_SEATS);
    edition->rules = edition->short_rules = rules_read_all(json_member(root, "rules"));
    rules_override(&edition->short_rules, json_member(root, "shortGame"));
    read_deck_names(edition, json_member(root, "decks"));
    read_spaces(edition, json_member(root, "spaces"));
    edition_parse_cards(edition, json_member(root, "decks"));
    return edition;
}

const Edition *edition_load_embedded(const char *path, Arena *arena) {
    Buffer warnings = {0};
    Error error;
    const Json root = json_parse(arena, embedded_required(path), 1, &warnings, &error);
    const Edition *edition = edition_parse(root);
    if (!json_ok(root))
        die("%s: %s", path, error.message);
    buffer_release(&warnings);
    return edition;
}
