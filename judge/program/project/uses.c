/* Finding which sources use which. They are joined through names: each source offers some and wants some.
 *
 *     rules.py    offers "rules"                            main.py    `import rules` wants "rules"
 *     Dice.java   offers the types that it declares         Game.java  wants every other word of its code
 *
 * So the work grows with the text, however many files share a name. */
#include "judge/program/project/uses.h"

#include "judge/language/table.h"
#include "judge/support/names.h"
#include "judge/support/text.h"

typedef LIST_OF(size_t) Indices;

typedef struct {
    size_t name;
    bool is_import; /* and not only a header of that name, or a mention */
} Want;

typedef LIST_OF(Want) Wants;

struct Uses {
    Project *project;
    Names names;
    LIST_OF(Indices) offerers; /* for each name, the sources that offer it */
    Wants *wants;              /* for each source */
};

/* The last part of a path or of a dotted name, without quotes or a language's ending. */
static const char *module_name(const Project *project, Text written) {
    written = text_trim(written);
    while (text_ends_with(written, "\"") || text_ends_with(written, "'"))
        written.length--;
    char *name = arena_copy(project->arena, written.data, written.length);
    if (language_of(&project->added_languages, name))
        *strrchr(name, '.') = '\0';
    const char *last = name + strlen(name);
    while (last > name && !strchr("/.\"'", last[-1]))
        last--;
    return last;
}

static void offer(Uses *uses, const char *name, size_t source) {
    Arena *arena = uses->project->arena;
    size_t place = names_add(&uses->names, arena, name, uses->offerers.count);
    if (place == NO_NAME) {
        place = uses->offerers.count;
        LIST_PUSH(arena, &uses->offerers, (Indices){0});
    }
    LIST_PUSH(arena, &uses->offerers.items[place], source);
}

/* Names folds letter case, which matters in a type's name, so that is followed by where its capitals are. */
static const char *type_key(Arena *arena, Text word) {
    uint64_t capitals = 0;
    for (size_t i = 0; i < word.length; i++)
        capitals = capitals * 3 + (word.data[i] >= 'A' && word.data[i] <= 'Z');
    return arena_printf(arena, "%.*s %llx", TEXT_ARGS(word), (unsigned long long)capitals);
}

static void add_offers(Uses *uses, size_t index) {
    const Project *project = uses->project;
    const Source *source = &project->sources.items[index];
    const TypeNames *types = source->language->types;
    if (!types)
        offer(uses, module_name(project, text_of(source->path)), index);
    EACH_MATCH (match, types ? types->declared : NULL, source->code)
        offer(uses, type_key(project->arena, match_group(&match, "name")), index);
}

static void want(Uses *uses, size_t index, const char *name, bool is_import, Arena *scratch) {
    const size_t place = names_find(&uses->names, text_fold(scratch, text_of(name)));
    if (place != NO_NAME)
        LIST_PUSH(uses->project->arena, &uses->wants[index], (Want){place, is_import});
}

/* Each word once, but for `main` and the types that the source declares itself or takes from the library. */
static void add_mentions(Uses *uses, size_t index, Arena *scratch) {
    const Source *source = &uses->project->sources.items[index];
    const TypeNames *types = source->language->types;
    Names met = {0};
    names_add(&met, scratch, type_key(scratch, text_of("main")), 0);
    EACH_MATCH (match, types->declared, source->code)
        names_add(&met, scratch, type_key(scratch, match_group(&match, "name")), 0);
    EACH_MATCH (match, types->imported, source->code)
        if (match_group(&match, "library").data)
            names_add(&met, scratch, type_key(scratch, match_group(&match, "name")), 0);
    EACH_MATCH (match, types->mentioned, source->code) {
        const char *key = type_key(scratch, match_group(&match, "name"));
        if (names_add(&met, scratch, key, 0) == NO_NAME)
            want(uses, index, key, false, scratch);
    }
}

static void add_imports(Uses *uses, size_t index, Arena *scratch) {
    const Project *project = uses->project;
    const Source *source = &project->sources.items[index];
    const char *own_name = module_name(project, text_of(source->path));
    EACH_MATCH (match, source->language->import, source->text) {
        Text written = match_group(&match, "name");
        const char *dot = memrchr(written.data, '.', written.length);
        const bool is_header =
            source->language->run_kind != RUNS_SCRIPT && !language_of(NULL, text_copy(scratch, written).data);
        if (is_header && dot)
            written.length = (size_t)(dot - written.data);
        const char *name = module_name(project, written);
        if (strcmp(name, own_name) != 0)
            want(uses, index, name, !is_header, scratch);
    }
}

static bool import_alike(const Source *a, const Source *b) {
    return a->language->import == b->language->import;
}

/* `done_for` has an item for each name: the kind of import for which its sources are marked already. */
static void mark_imports(const Uses *uses, const Source *source, bool only_aside, const Pattern **done_for) {
    Source *sources = uses->project->sources.items;
    const Wants *wants = &uses->wants[source - sources];
    if (!uses->offerers.items)
        return;
    EACH_LISTED (Want, wanted, *wants) {
        if (!wanted->is_import || done_for[wanted->name] == source->language->import)
            continue;
        done_for[wanted->name] = source->language->import;
        const Indices *offerers = &uses->offerers.items[wanted->name];
        for (size_t i = 0; i < offerers->count; i++) {
            Source *other = &sources[offerers->items[i]];
            other->is_imported |= import_alike(source, other) && (other->is_aside || !only_aside);
        }
    }
}

static const Pattern **nothing_done(const Uses *uses) {
    return ARENA_NEW(uses->project->arena, const Pattern *, uses->offerers.count);
}

void uses_mark_imports_of(const Uses *uses, const Source *source) {
    mark_imports(uses, source, false, nothing_done(uses));
}

const Uses *uses_find(Project *project) {
    const size_t count = project->sources.count;
    Uses *uses = ARENA_NEW(project->arena, Uses, 1);
    *uses = (Uses){.project = project, .wants = ARENA_NEW(project->arena, Wants, count)};
    if (count < 2)
        return uses;
    for (size_t i = 0; i < count; i++)
        add_offers(uses, i);
    Arena scratch = {0};
    const Pattern **done[] = {nothing_done(uses), nothing_done(uses)};
    for (size_t i = 0; i < count; i++) {
        const Source *source = &project->sources.items[i];
        (source->language->types ? add_mentions : add_imports)(uses, i, &scratch);
        mark_imports(uses, source, source->is_aside, done[source->is_aside]);
        arena_reset(&scratch);
    }
    arena_release(&scratch);
    return uses;
}

const bool *uses_reach(const Uses *uses, const bool *is_root, const bool *is_barred) {
    const Project *project = uses->project;
    bool *is_reached = ARENA_NEW(project->arena, bool, project->sources.count);
    bool *is_followed = ARENA_NEW(project->arena, bool, uses->offerers.count);
    Indices queue = {0};
    for (size_t i = 0; i < project->sources.count; i++)
        if ((is_reached[i] = is_root[i]))
            LIST_PUSH(project->arena, &queue, i);
    for (size_t next = 0; next < queue.count; next++) {
        const Wants *wants = &uses->wants[queue.items[next]];
        EACH_LISTED (Want, wanted, *wants) {
            const Indices *offerers = &uses->offerers.items[wanted->name];
            for (size_t i = 0; !is_followed[wanted->name] && i < offerers->count; i++) {
                const size_t other = offerers->items[i];
                if (!is_reached[other] && !is_barred[other])
                    LIST_PUSH(project->arena, &queue, other);
                is_reached[other] |= !is_barred[other];
            }
            is_followed[wanted->name] = true;
        }
    }
    return is_reached;
}

bool uses_any(const Uses *uses, const bool *is_among, const Source *source) {
    const Project *project = uses->project;
    bool *is_offered = ARENA_NEW(project->arena, bool, uses->offerers.count);
    for (size_t name = 0; name < uses->offerers.count; name++)
        for (size_t i = 0; i < uses->offerers.items[name].count; i++)
            is_offered[name] |= &project->sources.items[uses->offerers.items[name].items[i]] == source;
    for (size_t i = 0; i < project->sources.count; i++) {
        const Wants *wants = &uses->wants[i];
        for (size_t j = 0; is_among[i] && j < wants->count; j++)
            if (is_offered[wants->items[j].name] && import_alike(&project->sources.items[i], source))
                return true;
    }
    return false;
}
