/* Groups by name. The number in a Moodle group's folder is in no worksheet, and may be some student's too. */
#include "judge/course/teams.h"

#include "judge/support/text.h"

#include <ctype.h>

/* Moodle escapes a name for HTML, and then clean_filename drops marks: "Lab 1: R&D" becomes "Lab 1 Ramp;D". Windows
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

Teams teams_of(const Roster *roster, Arena *arena) {
    Teams teams = {.roster = roster};
    for (const Enrolment *row = roster->students.items; row < roster->students.items + roster->students.count;
         row++) {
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
    return teams;
}

const Team *teams_find(const Teams *teams, const char *name, Arena *arena) {
    if (!teams->list.count)
        return NULL;
    const size_t index = names_find(&teams->keys, text_fold(arena, text_of(key_of(teams->roster, name, arena))));
    return index == NO_NAME ? NULL : &teams->list.items[index];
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
