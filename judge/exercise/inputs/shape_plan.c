/* An input of lines and words is read from the top in step with the examples, and a number is taken for a count if
 * the same reading holds in most of them: it counts the next lines, the words of a line, or its characters. */
#include "judge/exercise/inputs/shape_plan.h"

#include "judge/support/text.h"

#include <ctype.h>

enum { MAX_PLANNED_PARTS = 16, MAX_WORDS_BEFORE_LIST = 2 };
enum { NOT_A_COUNT = -2 }; /* no offset makes a length of it */

/* A list may be as long as its count, or one off, as the edges of a tree are. */
static const int offsets[] = {0, -1, 1};

static bool holds_only_numbers(Text line) {
    for (size_t i = 0; i < line.length; i++)
        if (!isdigit((uint8_t)line.data[i]) && !(line.data[i] && strchr(" \t,.-", line.data[i])))
            return false;
    return true;
}

static Spans split_words(Arena *arena, Text text, Span line) {
    const bool commas_separate = holds_only_numbers(span_text(text, line));
    Spans words = {0};
    for (size_t at = line.start; at < line.end; at++) {
        if (isspace((uint8_t)text.data[at]) || (commas_separate && text.data[at] == ','))
            continue;
        if (words.count && words.items[words.count - 1].end == at)
            words.items[words.count - 1].end++;
        else
            LIST_PUSH(arena, &words, (Span){at, at + 1});
    }
    return words;
}

SplitInput split_input(Arena *arena, Text text) {
    SplitInput input = {.text = text};
    Text rest = text, line;
    while (text_next_line(&rest, &line)) {
        const size_t start = (size_t)(line.data - text.data);
        const Span span = {start, start + line.length - text_ends_with(line, "\r")};
        LIST_PUSH(arena, &input.lines, (InputLine){span, split_words(arena, text, span)});
    }
    while (input.lines.count && !input.lines.items[input.lines.count - 1].words.count)
        input.lines.count--;
    return input;
}

size_t split_word_count(const SplitInput *input, size_t line) {
    return line < input->lines.count ? input->lines.items[line].words.count : 0;
}

int64_t split_count_at(const SplitInput *input, size_t line, size_t word) {
    Decimal number;
    if (word >= split_word_count(input, line) ||
        !decimal_read(span_text(input->text, input->lines.items[line].words.items[word]), &number))
        return NOT_A_COUNT;
    return number.decimals || number.units < 0 ? NOT_A_COUNT : number.units;
}

size_t split_record_end(const SplitInput *input, size_t line, size_t lines_to_a_record) {
    if (lines_to_a_record != SELF_COUNTED)
        return line + lines_to_a_record;
    const int64_t count = split_count_at(input, line, 0);
    return line + 1 + (count < 0 ? input->lines.count : (size_t)count);
}

/* Past the input's end if there are not so many records. */
static size_t block_end(const Cursor *cursor, Claim claim) {
    size_t line = cursor->line;
    for (int64_t left = cursor->slots[claim.slot] + claim.offset; left > 0 && line <= cursor->input->lines.count;
         left--)
        line = split_record_end(cursor->input, line, claim.detail);
    return line;
}

static size_t lines_after(const Cursor *cursor, size_t line) {
    return line < cursor->input->lines.count ? cursor->input->lines.count - line : 0;
}

/* Any small number is followed by so many lines. So the block must reach the end, or else be of like lines and be
 * followed by an unlike one, or by as many lines as in the input. */
static bool counts_records(const Cursor *cursor, Claim claim, const Cursor *first) {
    const SplitInput *input = cursor->input;
    const size_t end = block_end(cursor, claim);
    if (end >= input->lines.count || claim.detail != 1)
        return end == input->lines.count;
    const size_t words = split_word_count(input, cursor->line);
    for (size_t line = cursor->line; line < end; line++)
        if (split_word_count(input, line) != words)
            return false;
    return split_word_count(input, end) != words ||
           lines_after(cursor, end) == lines_after(first, block_end(first, claim));
}

static bool counts_contents(const SplitInput *input, size_t line, Claim claim, size_t length) {
    if (claim.what == COUNTS_WORDS)
        return split_word_count(input, line) == claim.detail + length;
    const Span span = line < input->lines.count ? input->lines.items[line].span : (Span){0};
    return span.end - span.start == length;
}

/* `records` says which lines a claim about contents must hold on: those of its block, or else one. */
static bool holds(const Reading *reading, const Cursor *cursor, Claim claim, Claim records) {
    const int64_t length = cursor->slots[claim.slot] + claim.offset;
    if (length < 0)
        return false;
    if (claim.what == COUNTS_RECORDS)
        return counts_records(cursor, claim, &reading->cursors[0]);
    const size_t end = records.what ? block_end(cursor, records) : cursor->line + 1;
    for (size_t line = cursor->line; line < end; line++)
        if (!counts_contents(cursor->input, line, claim, (size_t)length))
            return false;
    return true;
}

/* Suites have the odd case that breaks the form, so three quarters will do. */
static bool is_most(size_t part, size_t whole) {
    return part * 4 >= whole * 3;
}

/* The examples in which a believed claim does not hold are left behind. */
static bool believe(Reading *reading, const Claim *claim, Claim records) {
    const int64_t own = reading->cursors[0].slots[claim->slot];
    if (!holds(reading, &reading->cursors[0], *claim, records))
        return false;
    bool held_for_others = false;
    Reading agreed = *reading;
    agreed.count = 0;
    for (const Cursor *cursor = reading->cursors; cursor < reading->cursors + reading->count; cursor++) {
        if (holds(reading, cursor, *claim, records)) {
            agreed.cursors[agreed.count++] = *cursor;
            held_for_others |= cursor->slots[claim->slot] != own;
        }
    }
    const bool plain = claim->offset == 0 && own > 1;
    if (!is_most(agreed.count, reading->count) || !(held_for_others || plain))
        return false;
    *reading = agreed;
    reading->used[claim->slot] = true;
    return true;
}

/* Tries the slots from `from` up to `to`. One that counts nothing yet goes first: "3 3" is rows and columns. */
static Claim find_claim(Reading *reading, Counted what, size_t detail, size_t from, size_t to, Claim records) {
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        for (int used = 0; used <= 1; used++) {
            for (size_t slot = from; slot < to; slot++) {
                Claim claim = {what, slot, offsets[i], detail};
                if (reading->used[slot] == used && believe(reading, &claim, records))
                    return claim;
            }
        }
    }
    return (Claim){0};
}

static Claim find_contents(Reading *reading, Claim records) {
    const Claim words = find_claim(reading, COUNTS_WORDS, 0, 0, reading->slot_count, records);
    return words.what ? words : find_claim(reading, COUNTS_CHARACTERS, 0, 0, reading->slot_count, records);
}

static void fill_slots(Reading *reading) {
    const Cursor *first = &reading->cursors[0];
    for (size_t word = 0; word < split_word_count(first->input, first->line) && reading->slot_count < MAX_SLOTS;
         word++) {
        if (split_count_at(first->input, first->line, word) == NOT_A_COUNT)
            continue;
        for (Cursor *cursor = reading->cursors; cursor < reading->cursors + reading->count; cursor++)
            cursor->slots[reading->slot_count] = split_count_at(cursor->input, cursor->line, word);
        reading->places[reading->slot_count++] = (Place){first->line, word};
    }
}

/* As in "3 10 20 30". */
static Claim find_count_on_line(Reading *reading, size_t first_slot) {
    for (size_t before = 1; before <= MAX_WORDS_BEFORE_LIST; before++) {
        size_t end = first_slot;
        while (end < reading->slot_count && reading->places[end].word < before)
            end++;
        const Claim claim = find_claim(reading, COUNTS_WORDS, before, first_slot, end, (Claim){0});
        if (claim.what) {
            reading->slot_count = end;
            return claim;
        }
    }
    return (Claim){0};
}

static Part plan_line(Reading *reading) {
    const Cursor *first = &reading->cursors[0];
    Part part = {.first = first->line, .end = first->line + 1, .contents = find_contents(reading, (Claim){0})};
    if (!part.contents.what) {
        const size_t first_slot = reading->slot_count;
        fill_slots(reading);
        part.contents = find_count_on_line(reading, first_slot);
    }
    bool has_letters = false;
    for (Cursor *cursor = reading->cursors; cursor < reading->cursors + reading->count; cursor++) {
        const SplitInput *input = cursor->input;
        if (cursor->line >= input->lines.count)
            continue;
        part.varies |= split_word_count(input, cursor->line) != split_word_count(first->input, part.first);
        has_letters |= !holds_only_numbers(span_text(input->text, input->lines.items[cursor->line].span));
        cursor->line++;
    }
    part.is_text = part.contents.what == COUNTS_CHARACTERS || (!part.contents.what && part.varies && has_letters);
    return part;
}

static Part plan_part(Reading *reading) {
    Part part = {.first = reading->cursors[0].line, .is_block = true};
    for (size_t lines = 1; lines <= SELF_COUNTED && !part.records.what; lines++)
        part.records = find_claim(reading, COUNTS_RECORDS, lines, 0, reading->slot_count, (Claim){0});
    if (!part.records.what)
        return plan_line(reading);
    part.contents = find_contents(reading, part.records);
    for (Cursor *cursor = reading->cursors; cursor < reading->cursors + reading->count; cursor++)
        cursor->line = block_end(cursor, part.records);
    part.end = reading->cursors[0].line;
    return part;
}

static bool end_together(const Reading *reading) {
    const Cursor *first = &reading->cursors[0];
    size_t alike = 0;
    for (const Cursor *cursor = first; cursor < first + reading->count; cursor++)
        alike += lines_after(cursor, cursor->line) == lines_after(first, first->line);
    return is_most(alike, reading->count);
}

/* Where the examples do not end together, all that follows the last count is one block, such as of commands. */
Plan plan_lines(Arena *arena, Reading *reading) {
    const size_t lines = reading->cursors[0].input->lines.count;
    Plan plan = {0};
    size_t counted_parts = 0;
    bool together = end_together(reading);
    while (reading->cursors[0].line < lines && plan.count < MAX_PLANNED_PARTS) {
        const Part part = plan_part(reading);
        LIST_PUSH(arena, &plan, part);
        if (part.records.what || part.contents.what) {
            counted_parts = plan.count;
            together = end_together(reading);
        }
    }
    if (!together)
        plan.count = counted_parts;
    const size_t rest = plan.count ? plan.items[plan.count - 1].end : 0;
    if (rest < lines)
        LIST_PUSH(arena, &plan, (Part){.first = rest, .end = lines, .is_block = true});
    return plan;
}
