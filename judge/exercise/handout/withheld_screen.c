/* Knows a secret by where it lies, whatever links lead there, and else by its text, whatever its spacing.
 *
 * Equal text alone proves little: a starter's highscore.txt may hold "0", as a hidden answer does, and a solution's
 * folder may hold the driver that everyone gets. So `leak_of` asks what else the file has in common with the part.
 * With the hidden case 7.in = "11" and 7.ans = "22":
 *
 *     tests/7.ans = "22"                 certain: the part's name
 *     a.in = "11" and a.out = "22"       certain: the whole case, as a case
 *     a.txt = "11" and b.txt = "22"      likely: the whole case
 *     lives.txt = "11"                   nothing */
#include "judge/exercise/handout/withheld_screen.h"

#include "judge/language/table.h"
#include "judge/program/files/archive.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <strings.h>

/* "1000" or "YES" is in many a file by chance. */
enum { LONGEST_COINCIDENCE = 4 };
enum { MAX_NESTED_ARCHIVES = 3 };

/* By where it lies. */

/* The innermost decides. Of two that are one, the visible does: a secret case may be a link to a sample. */
static const KnownPlace *place_of(const Withheld *withheld, const char *path) {
    const KnownPlace *found = NULL;
    EACH_LISTED (KnownPlace, place, withheld->places)
        if (path_within(path, place->path) && (!found || strlen(place->path) + !place->what > strlen(found->path)))
            found = place;
    return found;
}

static bool has_case_ending(const char *path) {
    return path_has_ending(path, WORDS(".in", ".ans", ".out", ".stderr", ".calls"));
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
    const char *const paths[] = {secret_own_path(file->path, scratch), path_resolve(scratch, file->path)};
    for (size_t i = 0; i < COUNT_OF(paths) && paths[i]; i++) {
        const KnownPlace *place = place_of(withheld, paths[i]);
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
    const SecretPart *part;
    bool has_its_name, is_long;
    bool is_public, has_public_name; /* a visible case has the text too, and under that name */
    bool has_whole_secret;           /* the other parts are on their way too */
} SharedTraits;

/* The first rule that holds decides, and with none the likeness is chance. */
static Leak leak_of(const SharedTraits *like) {
    const bool is_namesake = like->has_its_name && !like->has_public_name && !like->part->is_companion;
    const bool is_given_to_all = like->has_its_name && like->part->is_companion && like->file->is_included;
    const bool is_named_as_case = has_case_ending(like->file->path), is_whole = like->has_whole_secret;
    const struct {
        bool holds;
        Leak leak;
    } rules[] = {
        {is_namesake, LEAK_CERTAIN},                      /* tests/7.ans, for secret/7.ans */
        {like->is_public, LEAK_NONE},                     /* a copy of a sample that secret/ repeats */
        {is_whole && is_named_as_case, LEAK_CERTAIN},     /* a.in and a.out, for 7.in and 7.ans */
        {is_whole, LEAK_LIKELY},                          /* a.txt and b.txt for those; model.py, for solution.py */
        {is_given_to_all, LEAK_NONE},                     /* the included driver.c, for solution/driver.c */
        {like->is_long || is_named_as_case, LEAK_LIKELY}, /* key.txt, for an answer of 140002 */
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].holds)
            return rules[i].leak;
    return LEAK_NONE;
}

static bool have_same_words(Text one, Text other) {
    one = secret_words(one);
    other = secret_words(other);
    for (Text word, other_word; text_next_word(&one, &word);)
        if (!text_next_word(&other, &other_word) || !text_equal(word, other_word))
            return false;
    return !other.length;
}

typedef LIST_OF(const SecretPart *) SecretParts;

/* A file and the parts that have its text. */
typedef struct {
    Outgoing *file;
    SecretParts parts;
    bool is_long;
} FileWithParts;

/* Thousands of answers may be one word, so `known` keeps, for the first part with a text, all that have it. */
static FileWithParts parts_with_text_of(const Withheld *withheld, Outgoing *file, SecretParts *known,
                                        Arena *arena) {
    Arena scratch = {0}, other = {0};
    const Text text = secret_text(&(CaseFile){.path = file->path}, &scratch);
    const uint64_t key = secret_key(text);
    FileWithParts matched = {file, .is_long = secret_words(text).length > LONGEST_COINCIDENCE};
    for (size_t i = 0; i < withheld->parts.count; i++) {
        const SecretPart *part = &withheld->parts.items[i];
        if (part->key != key)
            continue;
        arena_reset(&other);
        if (!have_same_words(text, secret_text(&part->file, &other)))
            continue;
        if (known[i].count) {
            matched.parts = known[i];
            break;
        }
        LIST_PUSH(arena, &matched.parts, part);
    }
    if (matched.parts.count)
        known[matched.parts.items[0] - withheld->parts.items] = matched.parts;
    arena_release(&other);
    arena_release(&scratch);
    return matched;
}

/* For each secret, whether all of its parts are found. A case needs two texts for that, since one file would match
 * both parts of a case that echoes its input. */
static const bool *whole_secrets(const Withheld *withheld, const FileWithParts *all, size_t count, Arena *arena) {
    const SecretPart *const parts = withheld->parts.items;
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
        if (parts[first].secret != NO_SECRET)
            is_whole[parts[first].secret] = are_found && is_enough;
    }
    return is_whole;
}

static bool have_one_name(const char *path, const char *other) {
    return strcasecmp(basename(path), basename(other)) == 0;
}

static void screen_by_text(const Withheld *withheld, const FileWithParts *matched, const bool *is_whole,
                           Arena *scratch) {
    Outgoing *file = matched->file;
    const char *target = path_resolve(scratch, file->path);
    SharedTraits like = {file, .is_long = matched->is_long};
    for (size_t i = 0; i < matched->parts.count; i++) {
        const SecretPart *part = matched->parts.items[i];
        like.is_public |= part->secret == NO_SECRET;
        like.has_public_name |= part->secret == NO_SECRET && have_one_name(file->path, part->file.path);
    }
    for (size_t i = 0; i < matched->parts.count; i++) {
        like.part = matched->parts.items[i];
        if (like.part->secret == NO_SECRET)
            continue;
        like.has_its_name = have_one_name(file->path, like.part->file.path) ||
                            (target && have_one_name(target, like.part->file.path));
        like.has_whole_secret = is_whole[like.part->secret];
        const Leak leak = leak_of(&like);
        if (leak <= file->leak)
            continue;
        file->leak = leak;
        file->reason =
            arena_printf(withheld->arena, "has the same text as %s", file_label(scratch, like.part->file.path));
    }
}

/* By what it holds. */

static void screen(Withheld *withheld, OutgoingFiles *files, int depth);

static void screen_members(Withheld *withheld, Outgoing *archive, const char *unpacked, int depth, Arena *scratch) {
    const Strings paths = secret_files_under(unpacked, false, scratch);
    OutgoingFiles members = {0};
    for (size_t i = 0; i < paths.count; i++)
        LIST_PUSH(scratch, &members, (Outgoing){.path = paths.items[i], .is_included = archive->is_included});
    screen(withheld, &members, depth + 1);
    EACH_LISTED (Outgoing, member, members) {
        /* Programs may need the rest of it. */
        const Leak leak = member->leak == LEAK_CERTAIN ? LEAK_LIKELY : member->leak;
        if (leak <= archive->leak)
            continue;
        archive->leak = leak;
        archive->reason = arena_printf(withheld->arena, "holds %s, which %s",
                                       file_label(scratch, member->path + strlen(unpacked) + 1), member->reason);
    }
}

/* A visible case may well be about a damaged archive. */
static void screen_archive(Withheld *withheld, Outgoing *file, int depth, Arena *scratch) {
    Sandbox *sandbox = withheld->exercise->sandbox;
    const Workbench bench = {sandbox, 0, scratch, &(Error){0}};
    const char *work =
        depth < MAX_NESTED_ARCHIVES ? sandbox_new_folder(sandbox, "screened", scratch, bench.error) : NULL;
    const char *unpacked = work ? archive_unpack_whole(file->path, work, &bench) : NULL;
    if (unpacked) {
        screen_members(withheld, file, unpacked, depth, scratch);
    } else if (!place_of(withheld, secret_own_path(file->path, scratch))) {
        file->leak = LEAK_UNKNOWN;
        file->reason = "cannot be opened here, to see that it holds no secret; pack it as a plain .zip";
    }
    if (work)
        folder_remove(work);
}

static void screen(Withheld *withheld, OutgoingFiles *files, int depth) {
    Arena scratch = {0};
    LIST_OF(FileWithParts) all = {0};
    SecretParts *known = ARENA_NEW(&scratch, SecretParts, withheld->parts.count);
    for (Outgoing *file = files->items; file < files->items + files->count; file++)
        if (!screen_by_place(withheld, file, &scratch))
            LIST_PUSH(&scratch, &all, parts_with_text_of(withheld, file, known, &scratch));
    const bool *is_whole = whole_secrets(withheld, all.items, all.count, &scratch);
    EACH_LISTED (FileWithParts, matched, all) {
        screen_by_text(withheld, matched, is_whole, &scratch);
        if (!matched->file->leak && archive_is_named(matched->file->path))
            screen_archive(withheld, matched->file, depth, &scratch);
    }
    arena_release(&scratch);
}

void withheld_screen(Withheld *withheld, OutgoingFiles *files) {
    screen(withheld, files, 0);
}
