/* Learns where an exercise's secrets lie and what their texts are, and likewise for what students may see. */
#include "judge/exercise/handout/withheld.h"

#include "judge/language/table.h"
#include "judge/program/files/walk.h"
#include "judge/support/hash.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <strings.h>

/* Texts that agree this far are compared in full. */
enum { KEY_BYTES = 1024 };

Text secret_words(Text text) {
    text = text_trim(text_without_bom(text));
    return text_ends_with(text, CTRL_Z) ? text_trim((Text){text.data, text.length - 1}) : text;
}

uint64_t secret_key(Text text) {
    uint64_t hash = HASH_START;
    size_t room = KEY_BYTES;
    for (Text rest = secret_words(text), word; room && text_next_word(&rest, &word);) {
        word.length = word.length < room ? word.length : room;
        hash = hash_field(hash, word);
        room -= word.length;
    }
    return hash;
}

Text secret_text(const CaseFile *file, Arena *arena) {
    Text text;
    const bool is_read = file->text.data ? case_file_whole(file, arena, &text, &(Error){0})
                                         : file_read(arena, file->path, MAX_CASE_BYTES, &text, &(Error){0});
    return is_read ? text : text_of("");
}

const char *secret_own_path(const char *path, Arena *arena) {
    const char *folder = path_resolve(arena, path_parent(arena, path));
    return folder ? path_join(arena, folder, path_last_part(arena, path)) : NULL;
}

static void add_place(Withheld *withheld, const char *resolved, const char *what) {
    if (resolved)
        LIST_PUSH(withheld->arena, &withheld->places, (KnownPlace){resolved, what});
}

void withheld_add_place(Withheld *withheld, const char *path, const char *what) {
    const char *resolved = path ? path_resolve(withheld->arena, path) : NULL;
    if (resolved && !path_within(withheld->home, resolved))
        add_place(withheld, resolved, what);
}

static void add_part(Withheld *withheld, SecretPart part) {
    Arena scratch = {0};
    const Text start = part.file.text.data ? part.file.text : secret_text(&part.file, &scratch);
    part.key = secret_key(start);
    if (secret_words(start).length)
        LIST_PUSH(withheld->arena, &withheld->parts, part);
    arena_release(&scratch);
}

Strings secret_files_under(const char *folder, bool follows_links, Arena *arena) {
    Walk walk = {.arena = arena, .error = &(Error){0}, .trusted = follows_links, .keeps_litter = !follows_links};
    Strings paths = {0};
    walk_folder(&walk, folder);
    EACH_LISTED (WalkEntry, entry, walk.entries)
        if (S_ISREG(entry->status.st_mode))
            LIST_PUSH(arena, &paths, path_join(arena, folder, entry->name));
    return paths;
}

/* What an editor or a compiler has made of solution.c: solution.c~, .solution.c.swp, solution.o, solution. */
static void add_by_products(Withheld *withheld, const char *path) {
    Arena *arena = withheld->arena;
    const char *folder = path_parent(arena, path), *source = path_last_part(arena, path);
    Strings names;
    folder_list(arena, folder, &names, &(Error){0});
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i], *sibling = path_join(arena, folder, name);
        const bool is_built = !strchr(name, '.') || path_has_ending(name, WORDS(".o", ".class", ".pyc", ".exe"));
        if (file_exists(sibling) && (text_starts_with(text_of(name + strspn(name, ".#")), source) ||
                                     (is_built && text_equal(path_stem(name), path_stem(source)))))
            withheld_add_place(withheld, sibling, "made from a solution");
    }
}

void withheld_add_solution(Withheld *withheld, const char *path) {
    withheld_add_place(withheld, path, "a solution");
    SecretPart part = {.file.path = path, .secret = withheld->secret_count++, .is_of_solution = true};
    if (!folder_exists(path)) {
        add_part(withheld, part);
        add_by_products(withheld, path);
        return;
    }
    const SourceLanguages added = languages_added(withheld->arena, &withheld->exercise->building.languages);
    const Strings paths = secret_files_under(path, true, withheld->arena);
    part.is_companion = true;
    for (size_t i = 0; i < paths.count; i++) {
        part.file.path = paths.items[i];
        if (language_of(&added, part.file.path) || known_language_of(part.file.path))
            add_part(withheld, part);
    }
}

static void add_case_place(Withheld *withheld, const char *path, size_t secret) {
    if (!withheld->exercise->suite.folder)
        return;
    const char *what = secret == NO_SECRET ? NULL : "kept from students";
    add_place(withheld, secret_own_path(path, withheld->arena), what);
    if (what)
        add_place(withheld, path_resolve(withheld->arena, path), what);
}

static void add_case_file(Withheld *withheld, const CaseFile *file, size_t secret) {
    if (!file->text.data)
        return;
    add_case_place(withheld, file->path, secret);
    add_part(withheld, (SecretPart){.file = *file, .secret = secret});
}

static void add_case(Withheld *withheld, const Case *item) {
    const size_t own = withheld->secret_count++, secret = withheld_hides(withheld, item) ? own : NO_SECRET;
    const StandIns *found = stand_ins_of(&withheld->exercise->stand_ins, item);
    const StandIns stand_ins = found ? *found : (StandIns){0};
    add_case_file(withheld, &item->input, stand_ins.input.is_private ? own : secret);
    add_case_file(withheld, &item->answer, stand_ins.answer.is_private ? own : secret);
    const CaseFile *const others[] = {&item->errors,           &item->rejection,        &item->trace,
                                      &item->settings,         &stand_ins.input.shown,  &stand_ins.input.given,
                                      &stand_ins.answer.shown, &stand_ins.answer.given, &stand_ins.interaction};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        add_case_file(withheld, others[i], secret);
    if (item->written.folder)
        add_case_place(withheld, item->written.folder, secret);
    for (size_t i = 0; i < item->written.names.count; i++)
        add_part(withheld, (SecretPart){.file = item->written.goldens[i], .secret = secret, .is_companion = true});
    if (!item->rules.files)
        return;
    add_case_place(withheld, item->rules.files, secret);
    const Strings paths = secret_files_under(item->rules.files, true, withheld->arena);
    for (size_t i = 0; i < paths.count; i++)
        add_part(withheld, (SecretPart){.file.path = paths.items[i], .secret = secret, .is_companion = true});
}

/* One hidden case makes a secret of its whole file. */
static void add_file_of_calls(Withheld *withheld, const Case *item, const char **last_added) {
    if (item->input.path == *last_added || !withheld_hides(withheld, item))
        return;
    *last_added = item->input.path;
    const size_t secret = withheld->secret_count++;
    add_case_place(withheld, item->input.path, secret);
    add_part(withheld, (SecretPart){.file.path = item->input.path, .secret = secret});
}

static void add_files_of_tests(Withheld *withheld, const TestRequest *tests) {
    EACH_LISTED (TestFile, file, tests->files) {
        const size_t secret = file->is_secret ? withheld->secret_count++ : NO_SECRET;
        add_case_place(withheld, file->source, secret);
        add_part(withheld, (SecretPart){.file.path = file->source,
                                        .secret = secret,
                                        .is_companion = !file->holds_tests && !tests->command});
    }
}

bool withheld_hides(const Withheld *withheld, const Case *item) {
    return case_is_hidden(item, withheld->hide_globs) || strncasecmp(item->name, "secret/", strlen("secret/")) == 0;
}

bool withheld_shows(const Withheld *withheld, const char *path) {
    const char *own = secret_own_path(path, withheld->arena);
    EACH_LISTED (KnownPlace, place, withheld->places)
        if (own && !place->what && path_within(own, place->path))
            return true;
    return false;
}

Withheld *withheld_of(const Exercise *exercise, const Strings *hide_globs, Arena *arena) {
    const Suite *suite = &exercise->suite;
    const char *home = path_resolve(arena, suite->folder ? suite->folder : ".");
    Withheld *withheld = ARENA_NEW(arena, Withheld, 1);
    *withheld = (Withheld){exercise, hide_globs, arena, .home = home ? home : "/"};
    if (exercise->building.tests)
        add_files_of_tests(withheld, exercise->building.tests);
    if (exercise->building.tests || exercise_is_assignment(exercise))
        return withheld;
    const char *last_added = NULL;
    EACH_LISTED (Case, item, suite->cases) {
        if (item->calls.file)
            add_file_of_calls(withheld, item, &last_added);
        else
            add_case(withheld, item);
    }
    return withheld;
}
