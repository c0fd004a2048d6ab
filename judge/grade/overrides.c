/* Applies --overrides. An entry changes only the members that it has, so the flags still decide the rest. */
#include "judge/grade/overrides.h"

#include "judge/support/limits.h"
#include "judge/support/names.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

static Recipe read_recipe(Json entry) {
    JSON_OBJECT(entry, "build", "run", "inputTemplate");
    Recipe recipe = {.build = json_string_or(json_member(entry, "build"), NULL),
                     .run = json_string_or(json_member(entry, "run"), NULL)};
    const Json template = json_member(entry, "inputTemplate");
    Error error;
    if (json_given(template) &&
        !(recipe.template = template_compile(json_arena(entry), json_string(template), &error)))
        json_fail(template, "%s", error.message);
    return recipe;
}

static void override(Recipe *recipe, Recipe changes) {
    recipe->build = changes.build ? changes.build : recipe->build;
    recipe->run = changes.run ? changes.run : recipe->run;
    recipe->template = changes.template ? changes.template : recipe->template;
}

/* The exact name first, since two submissions may differ in case alone; macOS decomposes the accents of a name. */
static size_t find_submission(const Submissions *submissions, const Names *names, const char *name, Arena *arena) {
    for (size_t i = 0; i < submissions->count; i++)
        if (strcmp(submissions->items[i].name, name) == 0)
            return i;
    return names_find(names, text_fold(arena, text_of(name)));
}

static void apply_entries(Submissions *submissions, Json root, const char *label) {
    Arena *arena = json_arena(root);
    Names names = {0};
    for (size_t i = 0; i < submissions->count; i++)
        names_add(&names, arena, submissions->items[i].name, i);
    Strings unused = {0};
    JSON_EACH (entry, root) {
        const Recipe changes = read_recipe(entry);
        const size_t index = find_submission(submissions, &names, json_key(entry), arena);
        if (index == NO_NAME)
            LIST_PUSH(arena, &unused, json_key(entry));
        else
            override(&submissions->items[index].recipe, changes);
    }
    if (unused.count && json_ok(root))
        console_note("%s names %zu submission%s not in this run, first %s; %s", label, unused.count,
                     plural((int64_t)unused.count), text_quoted(arena, text_of(unused.items[0])),
                     names_hint(arena, text_of(unused.items[0]), &names));
}

bool overrides_apply(Submissions *submissions, const char *path, Arena *arena, Error *error) {
    Text text;
    if (!file_read(arena, path, MAX_DOCUMENT_BYTES, &text, error))
        return false;
    const char *label = file_label(arena, path);
    const Json root = json_parse(arena, text, 1, NULL, error);
    if (json_is_object(root))
        apply_entries(submissions, root, label);
    else
        json_expected(root, "an object from submission names to build, run and inputTemplate");
    return json_ok(root) || error_locate(error, label);
}
