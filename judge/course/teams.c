/* Finding groups and clones by name. The number in a Moodle group's folder is in no worksheet, and may be some
 * student's too. */
#include "judge/course/teams.h"

#include "judge/support/grammar.h"
#include "judge/support/text.h"

#include <ctype.h>

/* Moodle escapes a name for HTML, and then clean_filename drops signs: "Lab 1: R&D" becomes "Lab 1 Ramp;D". Windows
 * unpacks ? and * as underscores. The same key comes from the name and from its folder. */
static const char *moodle_key(const char *name, Arena *arena) {
    static const char *const escapes[] = {"amp;", "lt;", "gt;", "quot;", "#039;"};
    for (size_t i = 0; i < COUNT_OF(escapes); i++)
        name = text_replace_all(arena, name, escapes[i], "");
    Buffer key = {0};
    for (; *name; name++)
        if (!strchr("&<>\"`|':\\/", *name))
            buffer_put_char(&key, (char)(strchr("_?*", *name) ? ' ' : *name));
    return text_copy(arena, text_fold(arena, text_of(buffer_finish(&key, arena)))).data;
}

/* Classroom's repository for "Team #2" ends in team-2. */
static const char *classroom_key(const char *name, Arena *arena) {
    Buffer key = {0};
    for (; *name; name++)
        buffer_put_char(&key, (char)(isalnum((uint8_t)*name) || (uint8_t)*name >= 0x80 ? *name : ' '));
    return buffer_finish(&key, arena);
}

static const char *key_of(const Roster *roster, const char *name, Arena *arena) {
    return roster->kind == ROSTER_CLASSROOM ? classroom_key(name, arena) : moodle_key(name, arena);
}

Team *teams_find(const Teams *teams, const char *name, Arena *arena) {
    if (!teams->list.count)
        return NULL;
    const size_t index = names_find(&teams->keys, text_fold(arena, text_of(key_of(teams->roster, name, arena))));
    return index == NO_NAME ? NULL : &teams->list.items[index];
}

/* GitHub Classroom names a clone after the assignment, and then after its student or group. Both parts may have
 * hyphens, so hw1-jo-lee could be jo-lee's hw1, or lee's hw1-jo. Each cut that leaves a name of the roster is a
 * vote for its prefix. Two votes for one prefix are no accident; a single one counts only for what looks like an
 * assignment's whole name. */
typedef struct {
    const char *text;
    size_t votes;
} Prefix;

typedef LIST_OF(Prefix) Prefixes;

static const char *after_hyphen(const char *name) {
    const char *hyphen = strchr(name, '-');
    return hyphen ? hyphen + 1 : NULL;
}

static Prefixes prefixes_of(const Teams *teams, Results class, Arena *arena) {
    Prefixes prefixes = {0};
    Names places = {0};
    EACH_LISTED (Result, result, class) {
        const char *name = result->submission;
        for (const char *rest = name; rest; rest = after_hyphen(rest)) {
            if (!roster_find(teams->roster, rest, arena) && !teams_find(teams, rest, arena))
                continue;
            const char *prefix = arena_copy(arena, name, (size_t)(rest - name));
            const size_t earlier = names_add(&places, arena, prefix, prefixes.count);
            if (earlier >= prefixes.count)
                LIST_PUSH(arena, &prefixes, (Prefix){prefix, 1});
            else
                prefixes.items[earlier].votes++;
        }
    }
    return prefixes;
}

/* The exercise's own name, or one that ends with its first number: hw1-, lab-02-. */
static bool is_whole_title(const char *prefix, const char *exercise, Arena *arena) {
    static Pattern numbered = {.source = "^\\D++\\d++-$"};
    return pattern_occurs(&numbered, text_of(prefix)) ||
           table_titles_match(prefix, arena_printf(arena, "%s-", exercise));
}

static bool most_start_with(Results class, const char *prefix) {
    size_t count = 0;
    for (size_t i = 0; i < class.count; i++)
        count += text_starts_with(text_of(class.items[i].submission), prefix);
    return 2 * count > class.count;
}

static const char *clone_prefix(const Teams *teams, Results class, Arena *arena) {
    Prefix best = {"", 0};
    if (teams->roster->kind != ROSTER_CLASSROOM)
        return best.text;
    const Prefixes prefixes = prefixes_of(teams, class, arena);
    EACH_LISTED (Prefix, next, prefixes) {
        const bool is_credible = next->votes > 1 || is_whole_title(next->text, class.items->exercise, arena);
        if (next->votes > best.votes && is_credible && most_start_with(class, next->text))
            best = *next;
    }
    return best.text;
}

Teams teams_of(const Roster *roster, Results class, Arena *arena) {
    Teams teams = {.roster = roster};
    EACH_LISTED (Enrolment, row, roster->students) {
        if (!row->group)
            continue;
        const size_t earlier = names_add(&teams.keys, arena, key_of(roster, row->group, arena), teams.list.count);
        const size_t index = earlier == NO_NAME ? teams.list.count : earlier;
        if (index >= teams.list.count)
            LIST_PUSH(arena, &teams.list, (Team){0});
        Team *team = &teams.list.items[index];
        LIST_PUSH(arena, &team->members, row);
        team->is_ambiguous |= strcmp(row->group, team->members.items[0]->group) != 0;
    }
    teams.clone_prefix = clone_prefix(&teams, class, arena);
    return teams;
}

const char *teams_name_in_download(const Result *result, Arena *arena) {
    const char *ending = arena_printf(arena, "_%s", result->student.id);
    const Text name = text_of(result->submission);
    return text_ends_with(name, ending) ? arena_copy(arena, name.data, name.length - strlen(ending)) : name.data;
}

bool teams_moodle_names_student(const char *name, const Enrolment *student, Arena *arena) {
    const char *key = moodle_key(name, arena);
    const char *group = moodle_key(arena_printf(arena, "%s-", student->group ? student->group : ""), arena);
    key += text_starts_with(text_of(key), group) ? strlen(group) : 0;
    /* Blind marking hides the name. */
    return strcmp(key, moodle_key(student->name, arena)) == 0 || strcmp(key, "participant") == 0;
}

/* Canvas writes "Lee, Ann" as leeann or as annlee, so the letters are counted, in whatever order. Outside ASCII it
 * drops what it does not take for a letter, and Windows garbles the rest when it unpacks. So those count only in a
 * name that has no others. */
static bool has_letters_of(Text written, Text full) {
    int dropped[UINT8_MAX + 1] = {0};
    bool has_ascii = false;
    for (size_t i = 0; i < full.length; i++) {
        dropped[(uint8_t)full.data[i]]++;
        has_ascii |= isalnum((uint8_t)full.data[i]) != 0;
    }
    for (size_t i = 0; i < written.length; i++)
        dropped[(uint8_t)written.data[i]]--;
    for (int byte = 0; byte <= UINT8_MAX; byte++)
        if (isalnum(byte) ? dropped[byte] != 0 : byte >= 0x80 && !has_ascii && dropped[byte] < 0)
            return false;
    return true;
}

bool teams_canvas_names_student(const char *name, const Enrolment *student, Arena *arena) {
    /* A gradebook with first and last names in two columns leaves these out (SUFFIXES in Canvas's user.rb). */
    static const char *const suffixes[] = {"",   "sr",  "snr", "senior", "jr", "jnr", "junior",
                                           "ii", "iii", "iv",  "v",      "vi", "esq", "esquire"};
    const Text written = text_fold(arena, text_of(name));
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (has_letters_of(written,
                           text_fold(arena, text_of(arena_printf(arena, "%s%s", student->name, suffixes[i])))))
            return true;
    return false;
}
