/* A YAML file, read as exercise.yaml and as problem.yaml. */
#include "judge/exercise/kinds/folder.h"
#include "tests/fuzz/fuzz.h"

#define FOLDER "docs/parking"

static Text written(const Yaml *value, Arena *arena) {
    Buffer out = {0};
    yaml_put(&out, value);
    return buffer_finish_text(&out, arena);
}

/* YAML wants a key on one short line, and no manifest has another. */
static bool has_short_keys(const Yaml *value) {
    for (size_t i = 0; i < value->items.count; i++)
        if (!has_short_keys(value->items.items[i]))
            return false;
    return !value->key || strlen(value->key) < 100;
}

static void require_reads_back(const Yaml *root, Arena *arena) {
    Error error = {0};
    const Text once = written(root, arena);
    const Yaml *again = yaml_parse(arena, once, "written", &error);
    require(yaml_ok(again), error.message, once);
    require_same("YAML reads back as it was written", once, written(again, arena));
}

static void require_placed_refusal(const Error *error) {
    require_refusal(error);
    require(strstr(error->message, "file: line "), "an error gives its line", text_of(error->message));
}

void fuzz_manifest(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    Error error = {0};
    const Yaml *root = yaml_parse(arena, bytes, "file", &error);
    if (yaml_ok(root) && has_short_keys(root))
        require_reads_back(root, arena);
    Manifest manifest;
    if (!manifest_read(&manifest, root, FOLDER))
        require_placed_refusal(&error);
    for (size_t i = 0; yaml_ok(root) && i < manifest.groups.count; i++)
        require_printable(text_of(manifest.groups.items[i].name));
    if (!package_read(yaml_parse(arena, bytes, "file", &error), FOLDER))
        require_placed_refusal(&error);
}
