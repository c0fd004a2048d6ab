/* Reads a player's line. It is matched as folded text, but an error quotes it as it was typed. */
#include "judge/variant/move.h"

#include "judge/support/hash.h"
#include "judge/support/limits.h"
#include "judge/support/text.h"

static Text without_full_stop(Text text) {
    return text_ends_with(text, ".") ? text_trim((Text){text.data, text.length - 1}) : text;
}

Text move_text(Json value) {
    Text text = text_of(json_string(value));
    if (text.length > MAX_LINE_BYTES)
        text.length = json_fail(value, "a command line may have 1,024 bytes at most, found %zu", text.length);
    return text_tidy(json_arena(value), text);
}

/* Whether `rest` has a known form. `place` is the folded place that it names, if any. */
static bool match_form(const MoveSyntax *syntax, Text rest, Match *match, Text *place) {
    if (!grammar_match(syntax->forms, syntax->form_count, without_full_stop(rest), match))
        return false;
    *place = match_group(match, "place");
    if (place->data)
        place->length = (size_t)(rest.data + rest.length - place->data);
    return true;
}

/* A full stop at the end belongs to the name if there is such a name, and else to the sentence. */
static size_t find_place(const MoveSyntax *syntax, Text place) {
    const size_t exact = names_find(syntax->places, place);
    return exact != NO_NAME ? exact : names_find(syntax->places, without_full_stop(place));
}

/* Folding keeps the spaces, so counting them leads from a folded offset back to the typed spelling. */
static size_t typed_offset(Text tidy, Text folded, size_t folded_offset) {
    size_t offset = 0;
    for (size_t i = 0; i < folded_offset; i++)
        if (folded.data[i] == ' ')
            while (offset < tidy.length && tidy.data[offset++] != ' ')
                continue;
    return offset;
}

static bool fail_unknown(Json value, const char *noun, Text typed, const Names *names) {
    Arena *arena = json_arena(value);
    return json_fail(value, "unknown %s %s; %s", noun, text_quoted(arena, typed), names_hint(arena, typed, names));
}

static bool fail_unreadable(Json value, const MoveSyntax *syntax, Text tidy, Text folded) {
    Match match;
    Text place;
    for (size_t end = 0; end < folded.length; end++)
        if (folded.data[end] == ' ' && match_form(syntax, text_from(folded, end + 1), &match, &place))
            return fail_unknown(value, "player", (Text){tidy.data, typed_offset(tidy, folded, end + 1) - 1},
                                syntax->players);
    return json_fail(value, "cannot read %s; expected a player's name and then %s",
                     text_quoted(json_arena(value), tidy), syntax->examples);
}

bool move_read(Json value, const MoveSyntax *syntax, MoveLine *line) {
    const Text tidy = move_text(value);
    if (!tidy.length)
        return false;
    const Text folded = text_fold(json_arena(value), tidy);
    size_t matches = 0, name_ends[2] = {0};
    Text unknown_place = {0};
    uint64_t hash = HASH_START;
    for (size_t end = 0; end < folded.length; hash = hash_byte(hash, folded.data[end++])) {
        if (folded.data[end] != ' ')
            continue;
        MoveLine candidate = {.tidy = tidy,
                              .player = names_find_hashed(syntax->players, (Text){folded.data, end}, hash)};
        Text place;
        if (candidate.player == NO_NAME ||
            !match_form(syntax, text_from(folded, end + 1), &candidate.match, &place))
            continue;
        candidate.place = place.data ? find_place(syntax, place) : NO_NAME;
        if (place.data && candidate.place == NO_NAME) {
            unknown_place = text_from(tidy, typed_offset(tidy, folded, (size_t)(place.data - folded.data)));
        } else {
            *line = candidate;
            name_ends[matches++ > 0] = typed_offset(tidy, folded, end + 1) - 1;
        }
    }
    if (matches > 1)
        return json_fail(value, "%s can be read as the line of two different players, %s and %s; rename one",
                         text_quoted(json_arena(value), tidy),
                         text_quoted(json_arena(value), (Text){tidy.data, name_ends[0]}),
                         text_quoted(json_arena(value), (Text){tidy.data, name_ends[1]}));
    if (matches)
        return true;
    if (unknown_place.data)
        return fail_unknown(value, syntax->place_noun, without_full_stop(unknown_place), syntax->places);
    return fail_unreadable(value, syntax, tidy, folded);
}
