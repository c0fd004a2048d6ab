/* From libyaml's events to a tree. Its own loader would not stop at a limit before it had read everything. */
#include "judge/support/formats/yaml.h"
#include "judge/support/system/file.h"
#include "judge/support/system/library.h"
#include "judge/support/text.h"

#include <stdlib.h>
#include <yaml.h>

#define LIBYAML(function) LIBRARY_FUNCTION("libyaml-0.so.2", function)

typedef struct {
    const char *name;
    const Yaml *value;
    size_t values, height;
} Anchor;

typedef struct {
    YamlFile *file;
    Text source;
    yaml_parser_t parser;
    yaml_event_t event;
    LIST_OF(Anchor) anchors;
    size_t aliases, values, deepest;
} YamlReader;

static bool fail_here(YamlReader *reader, size_t line, const char *message) {
    return yaml_fail(&(Yaml){.file = reader->file, .line = line}, "%s", message);
}

static bool fail_syntax(YamlReader *reader) {
    const yaml_parser_t *parser = &reader->parser;
    Arena *arena = reader->file->arena;
    if (parser->error == YAML_MEMORY_ERROR)
        die("out of memory");
    size_t line = parser->problem_mark.line + 1;
    if (parser->error == YAML_READER_ERROR) {
        for (size_t i = 0; i < parser->problem_offset && i < reader->source.length; i++)
            line += reader->source.data[i] == '\n';
        return fail_here(reader, line, arena_printf(arena, "%s; save the file as UTF-8 text", parser->problem));
    }
    const char *context =
        parser->context ? arena_printf(arena, " %s from line %zu", parser->context, parser->context_mark.line + 1)
                        : "";
    return fail_here(reader, line,
                     arena_printf(arena,
                                  "invalid YAML: %s%s; indent with plain spaces, and put text that holds a colon, "
                                  "a comma, #, * or \\ in single quotes",
                                  parser->problem, context));
}

static bool advance(YamlReader *reader) {
    LIBYAML(yaml_event_delete)(&reader->event);
    return !reader->file->failed &&
           (LIBYAML(yaml_parser_parse)(&reader->parser, &reader->event) || fail_syntax(reader));
}

static void read_scalar(YamlReader *reader, Yaml *value) {
    const Text text = {(const char *)reader->event.data.scalar.value, reader->event.data.scalar.length};
    const bool plain = reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    const bool is_null = !text.length || text_equal(text, text_of("~")) || text_equal(text, text_of("null"));
    if (text_valid_length(text) < text.length) {
        fail_here(reader, value->line, "text may not hold \\0");
    } else if (!plain || !is_null) {
        value->kind = YAML_TEXT;
        value->text = text_copy(reader->file->arena, text).data;
    }
}

static void read_alias(YamlReader *reader, Yaml *value, size_t depth) {
    const char *name = (const char *)reader->event.data.alias.anchor;
    size_t i = reader->anchors.count;
    while (i && strcmp(reader->anchors.items[i - 1].name, name) != 0)
        i--;
    if (++reader->aliases > MAX_YAML_ALIASES) {
        fail_here(reader, value->line, "more than 100 aliases");
    } else if (!i) {
        fail_here(reader, value->line, "* starts an alias, and there is none of this name; put a glob in quotes");
    } else {
        const Anchor *anchor = &reader->anchors.items[i - 1];
        value->kind = anchor->value->kind;
        value->text = anchor->value->text;
        value->items = anchor->value->items;
        reader->values += anchor->values;
        reader->deepest = depth + anchor->height;
    }
}

static int compare_members(const void *a, const void *b) {
    const Yaml *left = *(const Yaml *const *)a, *right = *(const Yaml *const *)b;
    const int order = strcmp(left->key, right->key);
    return order ? order : (left->line > right->line) - (left->line < right->line);
}

static void refuse_duplicate_keys(const Yaml *map) {
    const Yaml **sorted = ARENA_NEW(map->file->arena, const Yaml *, map->items.count);
    for (size_t i = 0; i < map->items.count; i++)
        sorted[i] = map->items.items[i];
    qsort(sorted, map->items.count, sizeof(const Yaml *), compare_members);
    for (size_t i = 1; i < map->items.count; i++)
        if (strcmp(sorted[i - 1]->key, sorted[i]->key) == 0)
            yaml_fail(sorted[i], "given twice, first on line %zu", sorted[i - 1]->line);
}

static Yaml *read_value(YamlReader *reader, const char *key, size_t depth);

static void read_map(YamlReader *reader, Yaml *map, size_t depth) {
    map->kind = YAML_MAP;
    while (advance(reader) && reader->event.type != YAML_MAPPING_END_EVENT) {
        const Yaml *key = read_value(reader, NULL, depth + 1);
        if (key->kind != YAML_TEXT)
            fail_here(reader, key->line, "a key must be text; put a value that starts with { in quotes");
        if (!advance(reader))
            return;
        Yaml *member = read_value(reader, key->text, depth + 1);
        member->line = key->line;
        LIST_PUSH(reader->file->arena, &map->items, member);
    }
    refuse_duplicate_keys(map);
}

static void read_list(YamlReader *reader, Yaml *list, size_t depth) {
    list->kind = YAML_LIST;
    while (advance(reader) && reader->event.type != YAML_SEQUENCE_END_EVENT) {
        const Yaml *item = read_value(reader, list->key, depth + 1);
        LIST_PUSH(reader->file->arena, &list->items, item);
    }
}

static const char *anchor_of(const yaml_event_t *event) {
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return (const char *)event->data.scalar.anchor;
    case YAML_SEQUENCE_START_EVENT:
        return (const char *)event->data.sequence_start.anchor;
    case YAML_MAPPING_START_EVENT:
        return (const char *)event->data.mapping_start.anchor;
    default:
        return NULL;
    }
}

/* The value that starts with the current event. */
static Yaml *read_value(YamlReader *reader, const char *key, size_t depth) {
    Arena *arena = reader->file->arena;
    Yaml *value = ARENA_NEW(arena, Yaml, 1);
    *value = (Yaml){.file = reader->file, .line = reader->event.start_mark.line + 1, .key = key};
    const char *anchor = arena_optional_string(arena, anchor_of(&reader->event));
    const size_t values_before = reader->values++, deepest_before = reader->deepest;
    reader->deepest = depth;
    if (reader->event.type == YAML_SCALAR_EVENT)
        read_scalar(reader, value);
    else if (reader->event.type == YAML_ALIAS_EVENT)
        read_alias(reader, value, depth);
    else if (depth <= MAX_YAML_DEPTH)
        (reader->event.type == YAML_MAPPING_START_EVENT ? read_map : read_list)(reader, value, depth);
    if (reader->deepest > MAX_YAML_DEPTH)
        fail_here(reader, value->line, "lists and maps may be nested 32 deep at most");
    if (reader->values > MAX_YAML_VALUES)
        fail_here(reader, value->line, "more than 100,000 values, counting those that aliases repeat");
    if (anchor)
        LIST_PUSH(arena, &reader->anchors,
                  (Anchor){anchor, value, reader->values - values_before, reader->deepest - depth});
    reader->deepest = deepest_before > reader->deepest ? deepest_before : reader->deepest;
    return value;
}

static const Yaml *read_document(YamlReader *reader) {
    const Yaml *root = NULL;
    while (advance(reader) && reader->event.type != YAML_STREAM_END_EVENT) {
        if (reader->event.type != YAML_DOCUMENT_START_EVENT || !advance(reader))
            continue;
        const Yaml *document = read_value(reader, NULL, 0);
        if (yaml_given(root) && yaml_given(document))
            fail_here(reader, document->line, "a second document follows the first; take out the ---");
        root = yaml_given(root) ? root : document;
    }
    return root;
}

static Yaml *empty_document(Arena *arena, const char *label, Error *error) {
    YamlFile *file = ARENA_NEW(arena, YamlFile, 1);
    *file = (YamlFile){.arena = arena, .label = label, .error = error};
    Yaml *nothing = ARENA_NEW(arena, Yaml, 1);
    *nothing = (Yaml){.file = file, .line = 1};
    return nothing;
}

const Yaml *yaml_parse(Arena *arena, Text text, const char *label, Error *error) {
    const Yaml *nothing = empty_document(arena, label, error);
    YamlReader reader = {.file = nothing->file, .source = text};
    if (!LIBYAML(yaml_parser_initialize)(&reader.parser))
        die("out of memory");
    LIBYAML(yaml_parser_set_input_string)(&reader.parser, (const unsigned char *)text.data, text.length);
    const Yaml *root = read_document(&reader);
    LIBYAML(yaml_event_delete)(&reader.event);
    LIBYAML(yaml_parser_delete)(&reader.parser);
    return root && yaml_ok(root) ? root : nothing;
}

const Yaml *yaml_read(Arena *arena, const char *path, Error *error) {
    Text text = {0};
    const bool readable = !file_exists(path) || file_read(arena, path, MAX_YAML_BYTES, &text, error);
    if (text.data)
        return yaml_parse(arena, text, file_label(arena, path), error);
    const Yaml *nothing = empty_document(arena, file_label(arena, path), error);
    nothing->file->failed = !readable;
    return nothing;
}
