/* The steps around a variant's parse, run and render, so that warnings, traces and mistakes work alike in all. */
#include "judge/variant/case.h"

#include "judge/support/embedded.h"
#include "judge/support/limits.h"
#include "judge/support/names.h"
#include "judge/support/text.h"

/* An answer is a few short lines. The bounds keep a flood of output from costing the judge more than the program.
 */
enum { MAX_ANSWER_LINE_BYTES = 4096, MAX_ANSWER_LINES = 100000 };

static const Input *parse(const Variant *variant, Text json, const CaseOptions *options, Arena *arena,
                          Buffer *notes, Text *id, Error *error) {
    if (json.length > MAX_DOCUMENT_BYTES) {
        fail(error, STATUS_INVALID, "larger than the limit of 8 MiB");
        return NULL;
    }
    const Json root = json_parse(arena, json, options->line ? options->line : 1, notes, error);
    if (options->line)
        *id = json_source_of(root, "id");
    const Input *input = json_ok(root) ? variant->parse(root, options->edition) : NULL;
    return json_ok(root) ? input : NULL;
}

/* Under --strict, the first note is the error. */
static bool accept_notes(const Buffer *notes, bool strict, Error *error) {
    Text rest = buffer_text(notes), first;
    return !strict || !text_next_line(&rest, &first) ||
           fail(error, STATUS_INVALID, "%.*s (an error under --strict)", TEXT_ARGS(text_prefix(first, 1400)));
}

/* The rules are pure, so the events come from a second run, once the first has shown that there is no error. They
 * can then go straight to the output, however many there are. */
static void put_events(const Variant *variant, const Input *input, Run run, const CaseOptions *options,
                       Buffer *out) {
    Trace trace = {.format = options->form == OUTPUT_JSON ? EVENTS_JSON : EVENTS_TEXT,
                   .language = options->language,
                   .events = out,
                   .drain = options->drain};
    run.trace = &trace;
    run.record = NULL;
    variant->run(input, &run);
}

static void render(const Variant *variant, const Input *input, const Outcome *outcome, const Run *run,
                   const CaseOptions *options, Text id, Buffer *out) {
    if (options->form == OUTPUT_JSON) {
        json_open_object(out, NULL);
        if (id.data)
            json_put_copy(out, "id", id);
        variant->render_json(outcome, out);
        if (options->trace) {
            json_open_array(out, "events");
            put_events(variant, input, *run, options, out);
            json_close_array(out);
        }
        buffer_put(out, "}\n");
        return;
    }
    if (options->trace || options->form == OUTPUT_EVENTS_ONLY)
        put_events(variant, input, *run, options, out);
    if (options->form != OUTPUT_EVENTS_ONLY)
        (options->form == OUTPUT_PRETTY ? variant->render_pretty : variant->render)(outcome, out);
}

bool case_run(const Variant *variant, Text json, const CaseOptions *options, Arena *arena, Buffer *out,
              Buffer *notes, Text *id, Error *error) {
    Buffer own_notes = {0};
    Text own_id = {0};
    const Input *input = parse(variant, json, options, arena, &own_notes, &own_id, error);
    const Run run = {
        .arena = arena,
        .trace = &(Trace){.language = options->language, .notes = &own_notes},
        .mistakes = {variant->mistakes, options->mistakes},
        .record = options->record,
        .stops_early = options->stops_early,
        .until = options->until,
    };
    const Outcome *outcome = input ? variant->run(input, &run) : NULL;
    const bool ok = outcome && accept_notes(&own_notes, options->strict, error);
    if (ok)
        render(variant, input, outcome, &run, options, own_id, out);
    /* A mistyped key often explains an error, so the warnings are passed on then too. */
    if (notes && own_notes.length && (ok || !outcome))
        buffer_append(notes, buffer_text(&own_notes));
    if (id)
        *id = own_id;
    buffer_release(&own_notes);
    return ok;
}

const Input *case_parse(const Variant *variant, Text json, Arena *arena, Error *error) {
    Text id;
    return parse(variant, json, &(CaseOptions){0}, arena, NULL, &id, error);
}

Facts case_facts(const Variant *variant, const Input *input, MistakeSet mistakes, Arena *arena) {
    Facts facts = {.arena = arena};
    variant->facts(variant->run(input, &(Run){.arena = arena, .mistakes = {variant->mistakes, mistakes}}), &facts);
    return facts;
}

/* Folded. A NUL stands on both sides, so that a part of it leads back to the whole. */
static Text answer_line(Arena *arena, Text line) {
    const Text folded = facts_fold(arena, text_suffix(line, MAX_ANSWER_LINE_BYTES));
    char *copy = ARENA_NEW(arena, char, folded.length + 2) + 1;
    return (Text){memcpy(copy, folded.data, folded.length), folded.length};
}

static Text line_around(Text part) {
    const char *start = part.data;
    while (start[-1])
        start--;
    return text_of(start);
}

Facts case_read_facts(const Variant *variant, const Input *input, Text output, Arena *arena,
                      const char **conflict) {
    Texts lines = {0};
    for (Text line; lines.count < MAX_ANSWER_LINES && text_next_line(&output, &line);) {
        const Text folded = line.length ? answer_line(arena, line) : line;
        if (folded.length)
            LIST_PUSH(arena, &lines, folded);
    }
    Facts facts = {.arena = arena};
    /* What was not read could contradict what was. */
    if (!output.length)
        variant->read_facts(input, lines.items, lines.count, &facts);
    for (size_t i = 0; i < facts.stated.count; i++)
        facts.stated.items[i].line = line_around(facts.stated.items[i].amount);
    *conflict = facts_settle(&facts);
    return facts;
}

Text case_generate(const Variant *variant, Choices *choices) {
    Buffer json = {0};
    json_open_object(&json, NULL);
    variant->generate(choices, &json);
    json_close_object(&json);
    return text_of(buffer_finish(&json, choices->arena));
}

Choices case_fresh_choices(uint64_t seed, uint64_t index, Arena *arena) {
    return (Choices){.arena = arena, .random = random_stream(seed, index)};
}

/* Another row of the set that changes the same field as `row`, or NULL. */
static const Mistake *rival_of(const Variant *variant, MistakeSet set, size_t row) {
    for (size_t i = 0; i < variant->mistake_count; i++)
        if (i != row && (set >> i & 1) && variant->mistakes[i].field.offset == variant->mistakes[row].field.offset)
            return &variant->mistakes[i];
    return NULL;
}

bool variant_mistakes_combine(const Variant *variant, MistakeSet set) {
    for (size_t i = 0; i < variant->mistake_count; i++)
        if ((set >> i & 1) && rival_of(variant, set, i))
            return false;
    return true;
}

bool variant_read_mistakes(const Variant *variant, const char *ids, bool combined, MistakeSet *set, Error *error) {
    Arena arena = {0};
    Names known = {0};
    for (size_t i = 0; i < variant->mistake_count; i++)
        names_add(&known, &arena, variant->mistakes[i].id, i);
    *set = 0;
    bool ok = true;
    char *rest = arena_string(&arena, ids);
    for (const char *id; ok && (id = strtok_r(rest, ", ", &rest));) {
        const size_t row = names_find(&known, text_fold(&arena, text_of(id)));
        const Mistake *rival = row != NO_NAME && combined ? rival_of(variant, *set, row) : NULL;
        if (row == NO_NAME)
            ok = fail(error, STATUS_INVALID, "%s has no mistake %s; %s", variant->name,
                      text_quoted(&arena, text_of(id)), names_hint(&arena, text_of(id), &known));
        else if (rival)
            ok = fail(error, STATUS_INVALID, "%s and %s are two readings of one rule; choose one", rival->id, id);
        else
            *set |= (MistakeSet)1 << row;
    }
    arena_release(&arena);
    return ok;
}

void variant_put_statement(const Variant *variant, Buffer *out) {
    for (const char *const *path = variant->statement; *path; path++) {
        const bool data = text_ends_with(text_of(*path), ".json");
        buffer_printf(out, "%s%s%.*s%s", path == variant->statement ? "" : "\n", data ? "```json\n" : "",
                      TEXT_ARGS(embedded_required(*path)), data ? "```\n" : "");
    }
}
