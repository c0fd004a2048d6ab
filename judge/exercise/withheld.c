/* Knows a secret by where it lies, whatever links lead there, and else by its text, whatever its spacing.
 *
 * A secret is a hidden case or a solution, and its files are its parts. Equal text alone proves little: a starter's
 * highscore.txt may hold "0", as a hidden answer does, and a solution's folder may hold the driver that everyone
 * gets. So `rules` below asks what else the file has in common with the part. With the hidden case 7.in = "11" and
 * 7.ans = "22":
 *
 *     tests/7.ans = "22"                 certain: the part's name
 *     a.in = "11" and a.out = "22"       certain: the whole case, as a case
 *     a.txt = "11" and b.txt = "22"      likely: the whole case
 *     lives.txt = "11"                   nothing */
#include "judge/exercise/withheld.h"

#include "judge/language/archive.h"
#include "judge/language/known_endings.h"
#include "judge/language/language.h"
#include "judge/language/walk.h"
#include "judge/support/file.h"
#include "judge/support/hash.h"
#include "judge/support/text.h"

#include <fnmatch.h>
#include <strings.h>

/* "1000" or "YES" is in many a file by chance. */
enum { LONGEST_COINCIDENCE = 4 };
/* Texts that agree this far are compared in full. */
enum { KEY_BYTES = 1024 };
enum { MAX_NESTED_ARCHIVES = 3 };

#define PUBLIC SIZE_MAX

typedef struct {
    const char *path; /* resolved */
    const char *what; /* NULL for a file or folder of a visible case */
} Place;

typedef struct {
    CaseFile file; /* with no text, if it is to be read when needed */
    uint64_t key;
    size_t secret;     /* which one it belongs to, or PUBLIC */
    bool is_companion; /* one of a case's files or a solution's sources, which others may share */
    bool is_of_solution;
} Part;

struct Withheld {
    const Exercise *exercise;
    const Strings *hide_globs;
    Arena *arena;
    const char *home; /* the resolved folder of the cases */
    LIST_OF(Place) places;
    LIST_OF(Part) parts; /* those of one secret together; none is blank */
    size_t secret_count, archive_count;
};

/* Texts. */

static Text without_marks(Text text) {
    text = text_trim(text_without_bom(text));
    return text_ends_with(text, "\x1a") ? text_trim((Text){text.data, text.length - 1}) : text;
}

static uint64_t key_of(Text text) {
    uint64_t hash = HASH_START;
    size_t room = KEY_BYTES;
    for (Text rest = without_marks(text), word; room && text_next_word(&rest, &word);) {
        word.length = word.length < room ? word.length : room;
        hash = hash_field(hash, word);
        room -= word.length;
    }
    return hash;
}

static bool have_same_words(Text one, Text other) {
    one = without_marks(one);
    other = without_marks(other);
    for (Text word, other_word; text_next_word(&one, &word);)
        if (!text_next_word(&other, &other_word) || !text_equal(word, other_word))
            return false;
    return !other.length;
}

/* What cannot be read cannot be copied either, so it counts as empty. */
static Text whole_text(const CaseFile *file, Arena *arena) {
    Text text;
    const bool is_read = file->text.data ? case_file_whole(file, arena, &text, &(Error){0})
                                         : file_read(arena, file->path, MAX_CASE_BYTES, &text, &(Error){0});
    return is_read ? text : text_of("");
}

/* Learning the secrets. */

/* Resolved but for its last part, so that a link is told from its target. */
static const char *own_path(const char *path, Arena *arena) {
    const char *folder = path_resolve(arena, path_parent(arena, path));
    return folder ? path_join(arena, folder, path_last_part(arena, path)) : NULL;
}

static void add_place(Withheld *withheld, const char *resolved, const char *what) {
    if (resolved)
        LIST_PUSH(withheld->arena, &withheld->places, (Place){resolved, what});
}

void withheld_add_place(Withheld *withheld, const char *path, const char *what) {
    const char *resolved = path ? path_resolve(withheld->arena, path) : NULL;
    if (resolved && !path_within(withheld->home, resolved))
        add_place(withheld, resolved, what);
}

static void add_part(Withheld *withheld, Part part) {
    Arena scratch = {0};
    const Text start = part.file.text.data ? part.file.text : whole_text(&part.file, &scratch);
    part.key = key_of(start);
    if (without_marks(start).length)
        LIST_PUSH(withheld->arena, &withheld->parts, part);
    arena_release(&scratch);
}

static Strings files_under(const char *folder, bool follows_links, Arena *arena) {
    Walk walk = {.arena = arena, .error = &(Error){0}, .trusted = follows_links, .keeps_litter = !follows_links};
    Strings paths = {0};
    walk_folder(&walk, folder);
    for (const WalkEntry *entry = walk.entries.items; entry < walk.entries.items + walk.entries.count; entry++)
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
    Part part = {.file.path = path, .secret = withheld->secret_count++, .is_of_solution = true};
    if (!folder_exists(path)) {
        add_part(withheld, part);
        add_by_products(withheld, path);
        return;
    }
    const SourceLanguages added = languages_added(withheld->arena, &withheld->exercise->building.languages);
    const Strings paths = files_under(path, true, withheld->arena);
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
    const char *what = secret == PUBLIC ? NULL : "kept from students";
    add_place(withheld, own_path(path, withheld->arena), what);
    if (what)
        add_place(withheld, path_resolve(withheld->arena, path), what);
}

static void add_case_file(Withheld *withheld, const CaseFile *file, size_t secret) {
    if (!file->text.data)
        return;
    add_case_place(withheld, file->path, secret);
    add_part(withheld, (Part){.file = *file, .secret = secret});
}

static void add_case(Withheld *withheld, const Case *item) {
    const size_t own = withheld->secret_count++, secret = withheld_hides(withheld, item) ? own : PUBLIC;
    const StandIns *found = stand_ins_of(&withheld->exercise->stand_ins, item);
    const StandIns stand_ins = found ? *found : (StandIns){0};
    add_case_file(withheld, &item->input, stand_ins.input.is_private ? own : secret);
    add_case_file(withheld, &item->answer, stand_ins.answer.is_private ? own : secret);
    const CaseFile *const others[] = {&item->errors,           &item->rejection,        &item->trace,
                                      &item->settings,         &stand_ins.input.shown,  &stand_ins.input.given,
                                      &stand_ins.answer.shown, &stand_ins.answer.given, &stand_ins.interaction};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        add_case_file(withheld, others[i], secret);
    if (!item->rules.files)
        return;
    add_case_place(withheld, item->rules.files, secret);
    const Strings paths = files_under(item->rules.files, true, withheld->arena);
    for (size_t i = 0; i < paths.count; i++)
        add_part(withheld, (Part){.file.path = paths.items[i], .secret = secret, .is_companion = true});
}

bool withheld_hides(const Withheld *withheld, const Case *item) {
    for (size_t i = 0; i < withheld->hide_globs->count; i++)
        if (fnmatch(withheld->hide_globs->items[i], item->name, 0) == 0)
            return true;
    return item->secret || strncasecmp(item->name, "secret/", strlen("secret/")) == 0;
}

Withheld *withheld_of(const Exercise *exercise, const Strings *hide_globs, Arena *arena) {
    const Suite *suite = &exercise->suite;
    const char *home = path_resolve(arena, suite->folder ? suite->folder : ".");
    Withheld *withheld = ARENA_NEW(arena, Withheld, 1);
    *withheld = (Withheld){exercise, hide_globs, arena, .home = home ? home : "/"};
    for (size_t i = 0; i < suite->cases.count; i++)
        add_case(withheld, &suite->cases.items[i]);
    return withheld;
}

/* By where it lies. */

/* The innermost decides. Of two that are one, the visible does: a secret case may be a link to a sample. */
static const Place *place_of(const Withheld *withheld, const char *path) {
    const Place *found = NULL;
    for (const Place *place = withheld->places.items; place < withheld->places.items + withheld->places.count;
         place++)
        if (path_within(path, place->path) && (!found || strlen(place->path) + !place->what > strlen(found->path)))
            found = place;
    return found;
}

static bool has_case_ending(const char *path) {
    return path_has_ending(path, WORDS(".in", ".ans", ".out", ".stderr"));
}

/* Another exercise's cases, or those that were not loaded. A whole course may lie in a folder of that name. */
static bool is_case_in_secret_folder(const Withheld *withheld, const char *path, Arena *arena) {
    for (const char *folder = path_parent(arena, path); !path_within(withheld->home, folder);
         folder = path_parent(arena, folder))
        if (strcasecmp(path_last_part(arena, folder), "secret") == 0)
            return has_case_ending(path);
    return false;
}

/* True if that settles it. A sample is there to be seen, and packages often keep it as a link to a secret case. */
static bool screen_by_place(const Withheld *withheld, Outgoing *file, Arena *scratch) {
    const char *const paths[] = {own_path(file->path, scratch), path_resolve(scratch, file->path)};
    for (size_t i = 0; i < COUNT_OF(paths) && paths[i]; i++) {
        const Place *place = place_of(withheld, paths[i]);
        if (place && !place->what && strcmp(place->path, paths[i]) == 0)
            return true;
        if (place ? !place->what : !is_case_in_secret_folder(withheld, paths[i], scratch))
            continue;
        file->leak = LEAK_CERTAIN;
        file->reason = arena_printf(withheld->arena, "is %s", place ? place->what : "kept from students");
        return true;
    }
    return false;
}

/* By its text. */

/* What a file has in common with a secret's part, besides the text. */
typedef struct {
    const Outgoing *file;
    const Part *part;
    bool has_its_name, is_long;
    bool is_public, has_public_name; /* a visible case has the text too, and under that name */
    bool has_whole_secret;           /* the other parts are on their way too */
} Likeness;

static bool is_namesake(const Likeness *like) {
    return like->has_its_name && !like->has_public_name && !like->part->is_companion;
}

static bool is_public(const Likeness *like) {
    return like->is_public;
}

static bool is_whole_as_case(const Likeness *like) {
    return like->has_whole_secret && has_case_ending(like->file->path);
}

static bool is_whole(const Likeness *like) {
    return like->has_whole_secret;
}

static bool is_given_to_all(const Likeness *like) {
    return like->part->is_companion && like->has_its_name && like->file->is_included;
}

static bool is_no_coincidence(const Likeness *like) {
    return like->is_long || has_case_ending(like->file->path);
}

/* The first that holds decides, and with none the likeness is chance. */
static const struct {
    bool (*holds)(const Likeness *like);
    Leak leak;
} rules[] = {
    {is_namesake, LEAK_CERTAIN},      /* tests/7.ans, for secret/7.ans */
    {is_public, LEAK_NONE},           /* a copy of a sample that secret/ repeats */
    {is_whole_as_case, LEAK_CERTAIN}, /* a.in and a.out, for 7.in and 7.ans */
    {is_whole, LEAK_LIKELY},          /* a.txt and b.txt for those; model.py, for solution.py */
    {is_given_to_all, LEAK_NONE},     /* the included driver.c, for solution/driver.c */
    {is_no_coincidence, LEAK_LIKELY}, /* key.txt, for an answer of 140002 */
};

/* A file and the parts that have its text. */
typedef struct {
    Outgoing *file;
    LIST_OF(const Part *) parts;
    bool is_long;
} Twins;

static Twins twins_of(const Withheld *withheld, Outgoing *file, Arena *arena) {
    Arena scratch = {0}, other = {0};
    const Text text = whole_text(&(CaseFile){.path = file->path}, &scratch);
    const uint64_t key = key_of(text);
    Twins twins = {file, .is_long = without_marks(text).length > LONGEST_COINCIDENCE};
    for (const Part *part = withheld->parts.items; part < withheld->parts.items + withheld->parts.count; part++) {
        if (part->key != key)
            continue;
        if (have_same_words(text, whole_text(&part->file, &other)))
            LIST_PUSH(arena, &twins.parts, part);
        arena_reset(&other);
    }
    arena_release(&other);
    arena_release(&scratch);
    return twins;
}

/* For each secret, whether all of its parts are found. One file is no whole case, though a case may echo its input.
 */
static const bool *whole_secrets(const Withheld *withheld, const Twins *all, size_t count, Arena *arena) {
    const Part *const parts = withheld->parts.items;
    bool *is_found = ARENA_NEW(arena, bool, withheld->parts.count);
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < all[i].parts.count; j++)
            is_found[all[i].parts.items[j] - parts] = true;
    bool *is_whole = ARENA_NEW(arena, bool, withheld->secret_count);
    for (size_t first = 0, end; first < withheld->parts.count; first = end) {
        bool are_found = true, is_enough = parts[first].is_of_solution;
        for (end = first; end < withheld->parts.count && parts[end].secret == parts[first].secret; end++) {
            are_found &= is_found[end];
            is_enough |= parts[end].key != parts[first].key;
        }
        if (parts[first].secret != PUBLIC)
            is_whole[parts[first].secret] = are_found && is_enough;
    }
    return is_whole;
}

static bool have_one_name(const char *path, const char *other, Arena *arena) {
    return strcasecmp(path_last_part(arena, path), path_last_part(arena, other)) == 0;
}

static void screen_by_text(const Withheld *withheld, const Twins *twins, const bool *is_whole, Arena *scratch) {
    Outgoing *file = twins->file;
    const char *target = path_resolve(scratch, file->path);
    Likeness like = {file, .is_long = twins->is_long};
    for (size_t i = 0; i < twins->parts.count; i++) {
        const Part *part = twins->parts.items[i];
        like.is_public |= part->secret == PUBLIC;
        like.has_public_name |= part->secret == PUBLIC && have_one_name(file->path, part->file.path, scratch);
    }
    for (size_t i = 0; i < twins->parts.count; i++) {
        like.part = twins->parts.items[i];
        if (like.part->secret == PUBLIC)
            continue;
        like.has_its_name = have_one_name(file->path, like.part->file.path, scratch) ||
                            (target && have_one_name(target, like.part->file.path, scratch));
        like.has_whole_secret = is_whole[like.part->secret];
        size_t rule = 0;
        while (rule < COUNT_OF(rules) && !rules[rule].holds(&like))
            rule++;
        if (rule == COUNT_OF(rules) || rules[rule].leak <= file->leak)
            continue;
        file->leak = rules[rule].leak;
        file->reason =
            arena_printf(withheld->arena, "has the same text as %s", file_label(scratch, like.part->file.path));
    }
}

/* By what it holds. */

static void screen(Withheld *withheld, OutgoingFiles *files, int depth);

static void screen_archive(Withheld *withheld, Outgoing *file, int depth, Arena *scratch) {
    Sandbox *sandbox = withheld->exercise->sandbox;
    const Workbench bench = {sandbox, 0, scratch, &(Error){0}};
    const char *work = arena_printf(scratch, "%s/screened-%zu", sandbox->root, withheld->archive_count++);
    const char *unpacked =
        folder_create(work, bench.error) ? archive_unpack(file->path, work, &bench, &(StepReport){0}) : NULL;
    const Strings paths = unpacked ? files_under(unpacked, false, scratch) : (Strings){0};
    OutgoingFiles members = {0};
    for (size_t i = 0; i < paths.count; i++)
        LIST_PUSH(scratch, &members, (Outgoing){.path = paths.items[i], .is_included = file->is_included});
    screen(withheld, &members, depth + 1);
    for (size_t i = 0; i < members.count && !file->leak; i++) {
        if (!members.items[i].leak)
            continue;
        file->leak = LEAK_LIKELY;
        file->reason =
            arena_printf(withheld->arena, "holds %s, which %s",
                         file_label(scratch, paths.items[i] + strlen(unpacked) + 1), members.items[i].reason);
    }
    folder_remove(work);
}

static void screen(Withheld *withheld, OutgoingFiles *files, int depth) {
    Arena scratch = {0};
    LIST_OF(Twins) all = {0};
    for (Outgoing *file = files->items; file < files->items + files->count; file++)
        if (!screen_by_place(withheld, file, &scratch))
            LIST_PUSH(&scratch, &all, twins_of(withheld, file, &scratch));
    const bool *is_whole = whole_secrets(withheld, all.items, all.count, &scratch);
    for (const Twins *twins = all.items; twins < all.items + all.count; twins++) {
        screen_by_text(withheld, twins, is_whole, &scratch);
        if (!twins->file->leak && depth < MAX_NESTED_ARCHIVES && archive_is_named(twins->file->path))
            screen_archive(withheld, twins->file, depth, &scratch);
    }
    arena_release(&scratch);
}

void withheld_screen(Withheld *withheld, OutgoingFiles *files) {
    screen(withheld, files, 0);
}
