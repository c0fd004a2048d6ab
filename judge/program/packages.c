/* Whose fault a missing package is. A toolchain cannot tell one from a mistyped import.
 * The first of these that holds decides:
 *
 *   it is part of the language's own library   the machine's fault   tkinter, on Debian
 *   the exercise lists `packages`              the machine's fault if it is among them, else the student's
 *   it is well known                           the machine's fault   numpy
 *   the submission declares it                 the machine's fault   a line of its requirements.txt
 *   otherwise                                  the student's         nunpy, or a file that was not handed in */
#include "judge/program/packages.h"

#include "judge/language/table.h"
#include "judge/program/files/walk.h"
#include "judge/program/prepared.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <ctype.h>

/* A declaration may stand in a source, so it may be as long. Each missing name may cost a walk of the files. */
enum { MAX_DECLARATION_BYTES = 4 << 20, MAX_MISSING = 20 };

#define REMEDY                                                                                                     \
    "Install it for the whole system or in a virtual environment, or put it in an `include` folder, and grade "    \
    "again"

typedef struct {
    const Program *program;
    Ecosystem *ecosystem;
    Arena *arena;
    Text name;           /* of what is missing */
    const char *missing; /* the same, as parts_of() has it */
    bool is_misspelt;    /* as Numpy is, which installing numpy would not mend */
    const char *package; /* what people install for it, if the table has it; else NULL */
} Inquiry;

/* In small letters, each part between dots: "List::MoreUtils" is ".list.moreutils.", and "big-js" is ".big_js.". */
static const char *parts_of(Arena *arena, Text name) {
    Buffer parts = {0};
    buffer_put_char(&parts, '.');
    for (size_t i = 0; i <= name.length; i++) {
        if (i < name.length && !strchr("./:", name.data[i]))
            buffer_put_char(&parts, (char)(name.data[i] == '-' ? '_' : tolower((unsigned char)name.data[i])));
        else if (parts.data[parts.length - 1] != '.')
            buffer_put_char(&parts, '.');
    }
    return buffer_finish(&parts, arena);
}

/* The package that one of an Ecosystem's lists has for the start of the missing name, or NULL. */
static const char *look_up(Inquiry *inquiry, const char *list) {
    Text rest = text_of(list ? list : ""), word;
    while (text_next_word(&rest, &word)) {
        const char *name = arena_copy(inquiry->arena, word.data, word.length), *sign = strchr(name, '=');
        const Text imported = {name, sign ? (size_t)(sign - name) : word.length};
        if (!text_starts_with(text_of(inquiry->missing), parts_of(inquiry->arena, imported)))
            continue;
        inquiry->is_misspelt = strncmp(inquiry->name.data, name, strcspn(name, "=./:")) != 0;
        return inquiry->is_misspelt ? NULL : sign ? sign + 1 : name;
    }
    return NULL;
}

/* People write "gson" for com.google.gson, and "python-slugify" for slugify. */
static bool provides(const Inquiry *inquiry, Text package) {
    static Pattern ornamented = {.source =
                                     "^\\.(?|(?:python3?+_|py_?+|lib)(?<core>\\w+)|(?<core>\\w+)_py(?:thon)?)\\.$"};
    Arena *arena = inquiry->arena;
    const char *parts = parts_of(arena, package);
    Match match;
    if (!parts[1])
        return false;
    if (inquiry->package && strcmp(parts, parts_of(arena, text_of(inquiry->package))) == 0)
        return true;
    return strstr(inquiry->missing, parts) ||
           (pattern_find(&ornamented, text_of(parts), 0, &match) &&
            strstr(inquiry->missing, parts_of(arena, match_group(&match, "core"))));
}

static const char *find_listed(const Inquiry *inquiry) {
    const Strings *listed = &inquiry->program->packages.names;
    for (size_t i = 0; i < listed->count; i++)
        if (provides(inquiry, text_of(listed->items[i])))
            return listed->items[i];
    return NULL;
}

static bool find_next(Pattern *pattern, Text text, size_t *at, Match *match) {
    if (*at >= text.length || pattern_search(pattern, text, *at, match) != SEARCH_FOUND)
        return false;
    *at = match_end(match, text);
    return true;
}

static const char *find_in_file(const Inquiry *inquiry, Declaration *declaration, Text text) {
    Match list, entry;
    for (size_t at = 0; find_next(&declaration->list, text, &at, &list);) {
        for (size_t within = 0; find_next(&declaration->entry, list.groups[0], &within, &entry);) {
            const Text name = match_group(&entry, "name");
            if (provides(inquiry, name))
                return arena_copy(inquiry->arena, name.data, name.length);
        }
    }
    return NULL;
}

/* Without a byte order mark or the NULs of UTF-16, which is what `pip freeze >` writes in PowerShell. */
static Text as_ascii(Arena *arena, Text text) {
    char *kept = arena_take(arena, text.length + 1);
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++)
        if (text.data[i] && isascii(text.data[i]))
            kept[length++] = (char)(text.data[i] == '\r' ? '\n' : text.data[i]);
    return (Text){kept, length};
}

static const char *find_declared(const Inquiry *inquiry) {
    const char *folder = inquiry->program->files, *found = NULL;
    Walk walk = {.arena = inquiry->arena, .error = &(Error){0}};
    if (folder)
        walk_folder(&walk, folder);
    for (size_t i = 0; !found && i < walk.entries.count; i++) {
        const WalkEntry *file = &walk.entries.items[i];
        for (Declaration *kind = inquiry->ecosystem->declarations; !found && kind->file.source; kind++) {
            Text text;
            if (S_ISREG(file->status.st_mode) && pattern_occurs(&kind->file, text_of(file->name)) &&
                file_read(walk.arena, path_join(walk.arena, folder, file->name), MAX_DECLARATION_BYTES, &text,
                          walk.error))
                found = find_in_file(inquiry, kind, as_ascii(walk.arena, text));
        }
    }
    return found;
}

static bool is_students_fault(Inquiry *inquiry, Error *error) {
    const char *standard = look_up(inquiry, inquiry->ecosystem->standard);
    if (standard)
        return fail(error, STATUS_BROKEN,
                    "the program uses %s, a part of the standard library that is not installed. " REMEDY, standard);
    inquiry->package = look_up(inquiry, inquiry->ecosystem->well_known);
    if (inquiry->is_misspelt)
        return true;
    if (inquiry->program->packages.are_listed) {
        const char *listed = find_listed(inquiry);
        return !listed ||
               fail(error, STATUS_BROKEN,
                    "the program uses the package %s, which the exercise allows but is not installed. " REMEDY,
                    listed);
    }
    const char *package = inquiry->package ? inquiry->package : find_declared(inquiry);
    return !package || fail(error, STATUS_BROKEN,
                            "the program uses the package %s, which is not installed. " REMEDY
                            ". If students may not use it, list those that they may under `packages` "
                            "(`packages: []` for none)",
                            package);
}

static bool clears_ecosystem(const Program *program, Ecosystem *ecosystem, Text messages, Error *error) {
    bool cleared = true;
    Match match;
    for (size_t at = 0, seen = 0;
         cleared && seen < MAX_MISSING && find_next(&ecosystem->missing, messages, &at, &match); seen++) {
        Arena arena = {0};
        const Text name = match_group(&match, "name");
        cleared = is_students_fault(&(Inquiry){program, ecosystem, &arena, name, .missing = parts_of(&arena, name)},
                                    error);
        arena_release(&arena);
    }
    return cleared;
}

bool packages_clear_machine(const Program *program, Text messages, Error *error) {
    EACH_LANGUAGE (language)
        if (language->ecosystem && !clears_ecosystem(program, language->ecosystem, messages, error))
            return false;
    return true;
}
