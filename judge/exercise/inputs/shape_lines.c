/* The shape of an input made of lines and words: its values and lists, written down from its plan. */
#include "judge/exercise/inputs/shape_formats.h"

#include "judge/exercise/inputs/shape_plan.h"
#include "judge/support/hash.h"

enum { LINES_ROLE = 1000, WORDS_ROLE, WHOLE_LINE_ROLE, ANY_WORD_ROLE }; /* apart from the numbers of columns */

typedef struct {
    Shape *shape;
    const Planner *planner;
    const SplitInput *input;
    size_t counts[MAX_SLOTS]; /* the value that each slot became */
} ShapeBuilder;

static size_t take_count(ShapeBuilder *builder, CountGuess guess) {
    const size_t count = guess.what ? builder->counts[guess.slot] : NO_COUNT;
    if (count != NO_COUNT)
        builder->shape->values.items[count].is_count = true;
    return count;
}

static void add_word(ShapeBuilder *builder, WordPlace place, RoleId role) {
    const InputSpan span = builder->input->lines.items[place.line].words.items[place.word];
    const size_t index = shape_add_value(builder->shape, span, role);
    for (size_t slot = 0; slot < builder->planner->slot_count; slot++) {
        const WordPlace wanted = builder->planner->places[slot];
        if (wanted.line == place.line && wanted.word == place.word)
            builder->counts[slot] = index;
    }
    if (!builder->shape->values.items[index].is_number)
        shape_add_characters(builder->shape, span, role, NO_COUNT);
}

static void add_word_list(ShapeBuilder *builder, const InputLine *line, size_t before, RoleId role, size_t count) {
    const InputSpans words = {line->words.items + before, line->words.count - before, 0};
    Series series = series_of(builder->shape, words, " ");
    if (before && words.count)
        series.lead = words.items[0].start - line->words.items[before - 1].end;
    shape_add_list(builder->shape, LIST_OF_ITEMS, role_within(role, WORDS_ROLE), series, count);
}

static void add_text_line(ShapeBuilder *builder, const InputLine *line, RoleId role, CountGuess contents) {
    const RoleId whole = role_within(role, WHOLE_LINE_ROLE);
    LIST_PUSH(builder->shape->arena, &builder->shape->values, (ShapeValue){.span = line->span, .role = whole});
    shape_add_characters(builder->shape, line->span, whole, take_count(builder, contents));
    if (!contents.what && line->words.count)
        add_word_list(builder, line, 0, role, NO_COUNT);
}

/* Returns the value of the line's first word, or NO_COUNT. `above` is that of the line before, within a block,
 * where the examples cannot be followed and a count is known only by fitting. */
static size_t add_line(ShapeBuilder *builder, const PlanPart *part, size_t index, RoleId role, size_t above) {
    const InputLine *line = &builder->input->lines.items[index];
    if (part->is_text || part->contents.what == COUNTS_CHARACTERS) {
        add_text_line(builder, line, role, part->contents);
        return NO_COUNT;
    }
    if (!line->words.count)
        return NO_COUNT;
    const int64_t words = (int64_t)line->words.count;
    const bool is_unplanned = part->is_block && !part->contents.what;
    const bool counted_above = is_unplanned && above != NO_COUNT &&
                               split_word_count(builder->input, index - 1) <= 2 &&
                               split_count_at(builder->input, index - 1, 0) == words && part->records.detail != 1;
    const bool counts_itself =
        is_unplanned && !counted_above && words > 3 && split_count_at(builder->input, index, 0) == words - 1;
    const size_t before = counts_itself ? 1 : part->contents.detail;
    const bool is_list = counted_above || counts_itself || part->contents.what || part->varies;
    const size_t first = builder->shape->values.count;
    for (size_t word = 0; word < line->words.count; word++) {
        const RoleId own = role_within(role, is_list && word >= before ? ANY_WORD_ROLE : word);
        add_word(builder, (WordPlace){index, word}, own);
        /* What follows a command depends on the command. */
        if (word == 0 && is_unplanned && !part->records.what && !builder->shape->values.items[first].is_number)
            role = hash_field(role, span_text(builder->input->text, line->words.items[0]));
    }
    const size_t count = counted_above ? above : counts_itself ? first : take_count(builder, part->contents);
    add_word_list(builder, line, before, role, count);
    return counted_above ? NO_COUNT : first;
}

static void add_lines_list(ShapeBuilder *builder, InputSpan lines, size_t lines_to_a_record, RoleId role,
                           size_t count) {
    const InputLine *all = builder->input->lines.items;
    InputSpans records = {0};
    for (size_t line = lines.start; line < lines.end;) {
        const size_t end = split_record_end(builder->input, line, lines_to_a_record);
        LIST_PUSH(builder->shape->arena, &records, (InputSpan){all[line].span.start, all[end - 1].span.end});
        line = end;
    }
    Series series = series_of(builder->shape, records, "\n");
    if (lines.start && records.count)
        series.lead = all[lines.start].span.start - all[lines.start - 1].span.end;
    shape_add_list(builder->shape, LIST_OF_ITEMS, role_within(role, LINES_ROLE), series, count);
}

static void add_block(ShapeBuilder *builder, const PlanPart *part, RoleId role) {
    const size_t lines_to_a_record = part->records.what ? part->records.detail : 1;
    add_lines_list(builder, (InputSpan){part->first, part->end}, lines_to_a_record, role,
                   take_count(builder, part->records));
    size_t above = NO_COUNT;
    for (size_t record = part->first; record < part->end;) {
        const size_t end = split_record_end(builder->input, record, lines_to_a_record);
        const size_t head = above = add_line(builder, part, record, role, part->records.what ? NO_COUNT : above);
        const bool self_counted = lines_to_a_record == SELF_COUNTED;
        if (self_counted)
            add_lines_list(builder, (InputSpan){record + 1, end}, 1, role_within(role, 1), head);
        for (size_t line = record + 1; line < end; line++)
            above = add_line(builder, part, line, role_within(role, self_counted ? 1 : line - record),
                             self_counted ? NO_COUNT : above);
        record = end;
    }
}

void shape_read_lines(Shape *shape) {
    const SplitInput input = split_input(shape->arena, shape->text);
    Planner planner = {.cursors = {{.input = &input}}, .count = 1};
    for (size_t i = 0; i < shape->examples->inputs.count && i < MAX_PEERS; i++)
        planner.cursors[planner.count++].input = &shape->examples->inputs.items[i];
    const Plan plan = plan_lines(shape->arena, &planner);
    ShapeBuilder builder = {.shape = shape, .planner = &planner, .input = &input};
    for (size_t slot = 0; slot < MAX_SLOTS; slot++)
        builder.counts[slot] = NO_COUNT;
    bool has_block = false;
    for (size_t i = 0; i < plan.count; i++) {
        const PlanPart *part = &plan.items[i];
        has_block |= part->is_block;
        if (part->is_block)
            add_block(&builder, part, role_within(0, i));
        else
            add_line(&builder, part, part->first, role_within(0, i), NO_COUNT);
    }
    /* Every example has so many lines, but the exercise may allow another number. */
    if (!has_block && input.lines.count > 1)
        add_lines_list(&builder, (InputSpan){0, input.lines.count}, 1, 0, NO_COUNT);
}
