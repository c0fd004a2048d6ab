/* Finds which numbers of an input are counts, and which lines, words or characters they count.
 *
 * The input is followed from the top, in step with the examples. Each whole number met is kept in a slot. At each
 * line every slot is tried as the count of the lines from here, of this line's words, and of its characters. A
 * guess is accepted if it holds in the input and in most examples; the others are left behind. For example:
 *
 *     input    example   example
 *     2 9      3 4       1 7       Nothing is known yet. The slots are (2, 9), (3, 4) and (1, 7).
 *     5 6      1 1 2     8         Slot 0 counts the lines left only in the input, but these words in all.
 *     40       7         15        Neither slot counts anything here.
 *
 * So the plan has three parts of one line each, and deleting the 5 will turn the 2 into a 1. */
#include "judge/exercise/inputs/shape_plan.h"

#include "judge/support/text.h"

#include <ctype.h>

enum { MAX_PLANNED_PARTS = 16 };    /* what follows is one block */
enum { MAX_WORDS_BEFORE_LIST = 2 }; /* on its own line, as in "N K item item ..." */
enum { NOT_A_COUNT = -2 };          /* no offset makes a length of it */

/* A list may be as long as its count, or one off, as the edges of a tree are. */
static const int offsets[] = {0, -1, 1};

static bool holds_only_numbers(Text line) {
    for (size_t i = 0; i < line.length; i++)
        if (!isdigit((uint8_t)line.data[i]) && !(line.data[i] && strchr(" \t,.-", line.data[i])))
            return false;
    return true;
}

static InputSpans split_words(Arena *arena, Text text, InputSpan line) {
    const bool commas_separate = holds_only_numbers(span_text(text, line));
    InputSpans words = {0};
    for (size_t at = line.start; at < line.end; at++) {
        if (isspace((uint8_t)text.data[at]) || (commas_separate && text.data[at] == ','))
            continue;
        if (words.count && words.items[words.count - 1].end == at)
            words.items[words.count - 1].end++;
        else
            LIST_PUSH(arena, &words, (InputSpan){at, at + 1});
    }
    return words;
}

SplitInput split_input(Arena *arena, Text text) {
    SplitInput input = {.text = text};
    Text rest = text, line;
    while (text_next_line(&rest, &line)) {
        const size_t start = (size_t)(line.data - text.data);
        const InputSpan span = {start, start + line.length - text_ends_with(line, "\r")};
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
static size_t block_end(const LineCursor *cursor, CountGuess guess) {
    size_t line = cursor->line;
    for (int64_t left = cursor->slots[guess.slot] + guess.offset; left > 0 && line <= cursor->input->lines.count;
         left--)
        line = split_record_end(cursor->input, line, guess.detail);
    return line;
}

static size_t lines_after(const LineCursor *cursor, size_t line) {
    return line < cursor->input->lines.count ? cursor->input->lines.count - line : 0;
}

/* Any small number is followed by so many lines. So the block must reach the end, or else be of like lines and be
 * followed by an unlike one, or by as many lines as in the input. */
static bool counts_records(const LineCursor *cursor, CountGuess guess, const LineCursor *first) {
    const SplitInput *input = cursor->input;
    const size_t end = block_end(cursor, guess);
    if (end >= input->lines.count || guess.detail != 1)
        return end == input->lines.count;
    const size_t words = split_word_count(input, cursor->line);
    for (size_t line = cursor->line; line < end; line++)
        if (split_word_count(input, line) != words)
            return false;
    return split_word_count(input, end) != words ||
           lines_after(cursor, end) == lines_after(first, block_end(first, guess));
}

static bool counts_contents(const SplitInput *input, size_t line, CountGuess guess, size_t length) {
    if (guess.what == COUNTS_WORDS)
        return split_word_count(input, line) == guess.detail + length;
    const InputSpan span = line < input->lines.count ? input->lines.items[line].span : (InputSpan){0};
    return span.end - span.start == length;
}

/* `records` says which lines a guess about contents must hold on: those of its block, or else one. */
static bool holds(const Planner *planner, const LineCursor *cursor, CountGuess guess, CountGuess records) {
    const int64_t length = cursor->slots[guess.slot] + guess.offset;
    if (length < 0)
        return false;
    if (guess.what == COUNTS_RECORDS)
        return counts_records(cursor, guess, &planner->cursors[0]);
    const size_t end = records.what ? block_end(cursor, records) : cursor->line + 1;
    for (size_t line = cursor->line; line < end; line++)
        if (!counts_contents(cursor->input, line, guess, (size_t)length))
            return false;
    return true;
}

/* Suites have the odd case that breaks the form, so three quarters will do. */
static bool is_most(size_t part, size_t whole) {
    return part * 4 >= whole * 3;
}

/* The guess must hold for another value of the count too, unless the count is exact and over 1, which is seldom
 * chance. The examples in which an accepted guess does not hold are left behind. */
static bool accept_guess(Planner *planner, const CountGuess *guess, CountGuess records) {
    const int64_t own = planner->cursors[0].slots[guess->slot];
    if (!holds(planner, &planner->cursors[0], *guess, records))
        return false;
    bool held_for_others = false;
    Planner agreed = *planner;
    agreed.count = 0;
    for (const LineCursor *cursor = planner->cursors; cursor < planner->cursors + planner->count; cursor++) {
        if (holds(planner, cursor, *guess, records)) {
            agreed.cursors[agreed.count++] = *cursor;
            held_for_others |= cursor->slots[guess->slot] != own;
        }
    }
    const bool is_exact = guess->offset == 0 && own > 1;
    if (!is_most(agreed.count, planner->count) || !(held_for_others || is_exact))
        return false;
    *planner = agreed;
    planner->used[guess->slot] = true;
    return true;
}

/* Tries the slots from `from` up to `to`. One that counts nothing yet goes first: "3 3" is rows and columns. */
static CountGuess find_count(Planner *planner, Counted what, size_t detail, size_t from, size_t to,
                             CountGuess records) {
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        for (int used = 0; used <= 1; used++) {
            for (size_t slot = from; slot < to; slot++) {
                CountGuess guess = {what, slot, offsets[i], detail};
                if (planner->used[slot] == used && accept_guess(planner, &guess, records))
                    return guess;
            }
        }
    }
    return (CountGuess){0};
}

static CountGuess find_contents(Planner *planner, CountGuess records) {
    const CountGuess words = find_count(planner, COUNTS_WORDS, 0, 0, planner->slot_count, records);
    return words.what ? words : find_count(planner, COUNTS_CHARACTERS, 0, 0, planner->slot_count, records);
}

static void fill_slots(Planner *planner) {
    const LineCursor *first = &planner->cursors[0];
    for (size_t word = 0; word < split_word_count(first->input, first->line) && planner->slot_count < MAX_SLOTS;
         word++) {
        if (split_count_at(first->input, first->line, word) == NOT_A_COUNT)
            continue;
        for (LineCursor *cursor = planner->cursors; cursor < planner->cursors + planner->count; cursor++)
            cursor->slots[planner->slot_count] = split_count_at(cursor->input, cursor->line, word);
        planner->places[planner->slot_count++] = (WordPlace){first->line, word};
    }
}

/* As in "3 10 20 30". */
static CountGuess find_count_on_line(Planner *planner, size_t first_slot) {
    for (size_t before = 1; before <= MAX_WORDS_BEFORE_LIST; before++) {
        size_t end = first_slot;
        while (end < planner->slot_count && planner->places[end].word < before)
            end++;
        const CountGuess guess = find_count(planner, COUNTS_WORDS, before, first_slot, end, (CountGuess){0});
        if (guess.what) {
            planner->slot_count = end;
            return guess;
        }
    }
    return (CountGuess){0};
}

static PlanPart plan_line(Planner *planner) {
    const LineCursor *first = &planner->cursors[0];
    PlanPart part = {
        .first = first->line, .end = first->line + 1, .contents = find_contents(planner, (CountGuess){0})};
    if (!part.contents.what) {
        const size_t first_slot = planner->slot_count;
        fill_slots(planner);
        part.contents = find_count_on_line(planner, first_slot);
    }
    bool has_letters = false;
    for (LineCursor *cursor = planner->cursors; cursor < planner->cursors + planner->count; cursor++) {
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

static PlanPart plan_part(Planner *planner) {
    PlanPart part = {.first = planner->cursors[0].line, .is_block = true};
    for (size_t lines = 1; lines <= SELF_COUNTED && !part.records.what; lines++)
        part.records = find_count(planner, COUNTS_RECORDS, lines, 0, planner->slot_count, (CountGuess){0});
    if (!part.records.what)
        return plan_line(planner);
    part.contents = find_contents(planner, part.records);
    for (LineCursor *cursor = planner->cursors; cursor < planner->cursors + planner->count; cursor++)
        cursor->line = block_end(cursor, part.records);
    part.end = planner->cursors[0].line;
    return part;
}

static bool end_together(const Planner *planner) {
    const LineCursor *first = &planner->cursors[0];
    size_t alike = 0;
    for (const LineCursor *cursor = first; cursor < first + planner->count; cursor++)
        alike += lines_after(cursor, cursor->line) == lines_after(first, first->line);
    return is_most(alike, planner->count);
}

/* Where the examples do not end together, all that follows the last count is one block, such as of commands. */
Plan plan_lines(Arena *arena, Planner *planner) {
    const size_t lines = planner->cursors[0].input->lines.count;
    Plan plan = {0};
    size_t counted_parts = 0;
    bool together = end_together(planner);
    while (planner->cursors[0].line < lines && plan.count < MAX_PLANNED_PARTS) {
        const PlanPart part = plan_part(planner);
        LIST_PUSH(arena, &plan, part);
        if (part.records.what || part.contents.what) {
            counted_parts = plan.count;
            together = end_together(planner);
        }
    }
    if (!together)
        plan.count = counted_parts;
    const size_t rest = plan.count ? plan.items[plan.count - 1].end : 0;
    if (rest < lines)
        LIST_PUSH(arena, &plan, (PlanPart){.first = rest, .end = lines, .is_block = true});
    return plan;
}
