/* Looks a case's files up in a folder's sorted names, so that 10,000 cases cost no search of the disk for each. */
#include "judge/exercise/cases/listing.h"

#include "judge/support/embedded.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

bool listing_read(Listing *listing, Arena *arena, const char *path, bool builtin, Error *error) {
    *listing = (Listing){.arena = arena, .path = path, .builtin = builtin};
    Strings all = {0};
    if (builtin)
        all = embedded_list(arena, path);
    else if (folder_exists(path) && !folder_list(arena, path, &all, error))
        return false;
    for (size_t i = 0; i < all.count; i++) {
        const char *name = all.items[i];
        if (name[0] != '.')
            LIST_PUSH(arena, &listing->names, name);
        else if (text_ends_with(text_of(name), PENDING_ENDING))
            LIST_PUSH(arena, &listing->pending,
                      text_copy(arena, path_stem(text_copy(arena, path_stem(name + 1)).data)).data);
    }
    return true;
}

static int compare_with_name(const void *key, const void *name) {
    return text_natural_order(key, *(const char *const *)name);
}

/* Windows does not care for the case of an ending, so its users save 2.IN and 2.In too. */
static const char *find_in_any_case(const Strings *names, const char *stem, const char *ending, const char *added) {
    char name[2 * NAME_MAX];
    snprintf(name, sizeof name, "%s%s%s", stem, ending, added);
    const char *const *found = bsearch(name, names->items, names->count, sizeof *names->items, compare_with_name);
    for (size_t i = strlen(stem) + 1; !found && i < strlen(name); i++) {
        name[i] = (char)toupper((uint8_t)name[i]);
        found = bsearch(name, names->items, names->count, sizeof *names->items, compare_with_name);
    }
    return found ? *found : NULL;
}

/* Notepad and TextEdit add .txt to a name, and hide that they have. */
static const char *find(const Listing *listing, const char *stem, const char *ending) {
    const Strings *names = &listing->names;
    if (!names->count)
        return NULL;
    const char *name = find_in_any_case(names, stem, ending, "");
    if (!name && strcmp(ending, ".yaml") == 0)
        name = find_in_any_case(names, stem, ".yml", "");
    return name ? name : find_in_any_case(names, stem, ending, ".txt");
}

bool listing_is_pending(const Listing *listing, const char *stem) {
    for (size_t i = 0; i < listing->pending.count; i++)
        if (strcmp(listing->pending.items[i], stem) == 0)
            return true;
    return false;
}

bool listing_has(const Listing *listing, const char *stem, const char *ending) {
    return find(listing, stem, ending) != NULL;
}

bool listing_locate(const Listing *listing, const char *stem, const char *ending, CaseFile *file) {
    Arena *arena = listing->arena;
    const char *name = find(listing, stem, ending);
    *file = (CaseFile){
        .path = path_join(arena, listing->path, name ? name : arena_printf(arena, "%s%s", stem, ending))};
    return name != NULL;
}

bool listing_load(const Listing *listing, const char *stem, const char *ending, bool mends, CaseFile *file,
                  Error *error) {
    if (!listing_locate(listing, stem, ending, file))
        return true;
    if (listing->builtin)
        file->text = embedded_required(file->path);
    else if (!file_read(listing->arena, file->path, MAX_CASE_BYTES, &file->text, error))
        return false;
    if (mends)
        case_file_mend(file, listing->arena);
    return true;
}

static SplitName split_at(const Listing *listing, const char *name, const char *dot, const char *const *endings) {
    const char *stem = dot ? arena_copy(listing->arena, name, (size_t)(dot - name)) : NULL;
    for (; stem && *endings; endings++)
        if (tolower((uint8_t)dot[1]) == (*endings)[1] && find(listing, stem, *endings) == name)
            return (SplitName){stem, *endings};
    return (SplitName){0};
}

SplitName listing_split(const Listing *listing, size_t index, const char *const *endings) {
    const char *name = listing->names.items[index], *last = strrchr(name, '.');
    const char *inner = last && strcasecmp(last, ".txt") == 0 ? memrchr(name, '.', (size_t)(last - name)) : NULL;
    const SplitName doubled = split_at(listing, name, inner, endings);
    return doubled.stem ? doubled : split_at(listing, name, last, endings);
}
