/* Reads what a case asks beyond its input and its answer. */
#include "judge/exercise/cases/case_settings.h"

#include "judge/program/files/walk.h"
#include "judge/result/result.h"
#include "judge/sandbox/supervisor/execution.h"
#include "judge/support/grammar.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <strings.h>

static const char *const keys[] = {"args", "env", "status", "hint", NULL};

bool case_settings_are_meant(const Yaml *root) {
    for (size_t i = 0; yaml_is(root, YAML_MAP) && i < root->items.count; i++)
        if (yaml_key_resembles(root->items.items[i], keys))
            return true;
    return false;
}

static Strings read_variables(const Yaml *map) {
    static Pattern name = {.source = "^[A-Za-z_]\\w*+\\z"};
    Strings variables = {0};
    for (size_t i = 0; yaml_map(map, NULL) && i < yaml_count(map); i++) {
        const Yaml *variable = map->items.items[i];
        Arena *arena = variable->file->arena;
        if (!pattern_occurs(&name, text_of(variable->key)))
            yaml_fail(variable, "the name of a variable has only letters, digits and _");
        LIST_PUSH(arena, &variables, arena_printf(arena, "%s=%s", variable->key, yaml_text(variable, "")));
    }
    return variables;
}

static int read_status(const Yaml *status) {
    const char *word = yaml_text(status, "0");
    if (strcasecmp(word, "nonzero") == 0 || strcasecmp(word, "non-zero") == 0)
        return NONZERO_STATUS;
    if (!strpbrk(word, "0123456789"))
        yaml_expected(status, "a whole number from 0 to 255, or `nonzero`");
    return (int)yaml_int(status, 0, UINT8_MAX, 0);
}

bool case_settings_read(const Yaml *root, CaseRules *rules) {
    yaml_map(root, keys);
    const Yaml *arguments = yaml_member(root, "args"), *status = yaml_member(root, "status");
    if (yaml_given(arguments) && arguments->kind != YAML_LIST)
        yaml_expected(arguments, "a list, such as [-n, 3]");
    const char *hint = yaml_text(yaml_member(root, "hint"), NULL);
    rules->arguments = yaml_texts(arguments);
    rules->variables = read_variables(yaml_member(root, "env"));
    rules->status = read_status(status);
    rules->states_status = yaml_given(status);
    rules->hint = hint ? result_text(root->file->arena, text_trim(text_of(hint))) : NULL;
    return yaml_ok(root);
}

/* If the file is broken, a line that starts with `args` still makes it a case, so that the error is reported. */
bool case_settings_have_arguments(const Listing *listing, const char *stem) {
    CaseFile file;
    Error unused;
    if (!listing_load(listing, stem, ".yaml", false, &file, &unused) || !file.text.data ||
        file.text.length > MAX_YAML_BYTES)
        return false;
    const Yaml *root = yaml_parse(listing->arena, file.text, "", &unused);
    return yaml_member(root, "args") || text_starts_with(text_without_bom(file.text), "args:") ||
           strstr(file.text.data, "\nargs:");
}

/* Git keeps no empty folder, so people put one of these into it. */
static bool only_keeps_folder(const char *name) {
    return strcmp(basename(name), ".gitkeep") == 0 || strcmp(basename(name), ".keep") == 0;
}

bool case_written_load(WrittenGoldens *written, const char *folder, bool mends, Arena *arena, Error *error) {
    Walk walk = {.arena = arena, .error = error, .trusted = true};
    if (!walk_folder(&walk, folder))
        return false;
    *written = (WrittenGoldens){folder, .goldens = ARENA_NEW(arena, CaseFile, walk.entries.count)};
    EACH_LISTED (WalkEntry, entry, walk.entries) {
        if (!S_ISREG(entry->status.st_mode) || only_keeps_folder(entry->name))
            continue;
        CaseFile *golden = &written->goldens[written->names.count];
        golden->path = path_join(arena, folder, entry->name);
        if (!file_read(arena, golden->path, MAX_CASE_BYTES, &golden->text, error))
            return false;
        if (mends)
            case_file_mend(golden, arena);
        LIST_PUSH(arena, &written->names, entry->name);
    }
    return true;
}
