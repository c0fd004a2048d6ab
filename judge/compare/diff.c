/* A diff of lines in linear time.
 *
 * The two texts are walked together. Where they part, both are read ahead in step until a line of one has been seen
 * in the other. That is not always the shortest diff, but every line is looked at a fixed number of times and no
 * table of lines is kept, so a huge wrong output costs no more than reading it. */
#include "judge/compare/diff.h"

#include "judge/compare/compare.h"
#include "judge/support/hash.h"
#include "judge/support/system/console.h"
#include "judge/support/text.h"

#include <sys/param.h>

enum {
    CONTEXT_LINES = 3,                    /* as in diff -u */
    LOOKAHEAD_LINES = 2048,               /* a longer change is shown as one block, then the search starts again */
    SIGHTING_SLOTS = 4 * LOOKAHEAD_LINES, /* both sides fill half of them at most */
    LINES_IN_LIMIT = 16,                  /* under `max_bytes` a line is cut, so that this many fit */
    RUNS_IN_LIMIT = 3,                    /* and so is a run of "-" lines, which leaves room for the "+" lines */
};
enum { EXPECTED, ACTUAL, SIDES };

/* A line that was read ahead. A slot of an earlier search counts as free, so the table is never cleared. */
typedef struct {
    Text line;
    size_t search;
    uint32_t side, distance;
} Sighting;

/* A number of lines of each side. */
typedef struct {
    size_t lines[SIDES];
} LinePair;

typedef struct {
    Buffer *out;
    size_t out_start;
    DiffOptions options;
    Text rest[SIDES];
    LinePair done;
    Sighting *sightings;
    size_t search;
    Buffer hunk;
    LinePair hunk_start;
} Diff;

static bool next_line(const Diff *diff, Text *rest, Text *line) {
    return compare_next_line(rest, diff->options.exact, line);
}

static size_t common_lines(const Diff *diff) {
    Text expected = diff->rest[EXPECTED], actual = diff->rest[ACTUAL], wanted, got;
    size_t count = 0;
    while (next_line(diff, &expected, &wanted) && next_line(diff, &actual, &got) && text_equal(wanted, got))
        count++;
    return count;
}

/* The first sighting of this line on either side, which is this one if it is new. */
static Sighting sight(Diff *diff, Text line, uint32_t side, size_t distance) {
    const uint64_t hash = hash_bytes(HASH_START, line);
    for (size_t slot = (hash ^ hash >> 32) % SIGHTING_SLOTS;; slot = (slot + 1) % SIGHTING_SLOTS) {
        Sighting *seen = &diff->sightings[slot];
        if (seen->search != diff->search)
            return *seen = (Sighting){line, diff->search, side, (uint32_t)distance};
        if (text_equal(seen->line, line))
            return *seen;
    }
}

/* How many lines of each side to pass before they agree again. */
static LinePair changed_lines(Diff *diff) {
    Text rest[SIDES] = {diff->rest[EXPECTED], diff->rest[ACTUAL]};
    LinePair read = {0};
    diff->search++;
    for (size_t distance = 0; distance < LOOKAHEAD_LINES && (rest[EXPECTED].length || rest[ACTUAL].length);
         distance++) {
        Text lines[SIDES] = {0};
        for (uint32_t side = 0; side < SIDES; side++)
            read.lines[side] += next_line(diff, &rest[side], &lines[side]);
        if (lines[EXPECTED].data && lines[ACTUAL].data && text_equal(lines[EXPECTED], lines[ACTUAL]))
            return (LinePair){{distance, distance}};
        for (uint32_t side = 0; side < SIDES; side++) {
            if (!lines[side].data)
                continue;
            const Sighting first = sight(diff, lines[side], side, distance);
            if (first.side != side)
                return side == EXPECTED ? (LinePair){{distance, first.distance}}
                                        : (LinePair){{first.distance, distance}};
        }
    }
    return read;
}

static void put_line(Diff *diff, char mark, Text line) {
    const bool ended = text_ends_with(line, "\n");
    line.length -= ended;
    const Text shown = diff->options.max_bytes ? text_prefix(line, diff->options.max_bytes / LINES_IN_LIMIT) : line;
    buffer_put_char(&diff->hunk, mark);
    text_put_shown(&diff->hunk, shown, SHOW_INVISIBLE);
    buffer_put(&diff->hunk, shown.length < line.length ? "…\n" : "\n");
    if (diff->options.exact && !ended)
        buffer_put(&diff->hunk, "\\ No newline at end of file\n");
}

static void skip_lines(Diff *diff, size_t side, size_t count) {
    diff->done.lines[side] += count;
    for (Text line; count; count--)
        text_next_line(&diff->rest[side], &line);
}

static void put_run(Diff *diff, size_t side, char mark, size_t count) {
    const size_t limit =
        diff->options.max_bytes ? diff->hunk.length + diff->options.max_bytes / RUNS_IN_LIMIT : SIZE_MAX;
    for (Text line; count && diff->hunk.length < limit && next_line(diff, &diff->rest[side], &line); count--) {
        put_line(diff, mark, line);
        diff->done.lines[side]++;
    }
    if (count)
        buffer_printf(&diff->hunk, "\\ %zu more line%s not shown\n", count, plural((int64_t)count));
    skip_lines(diff, side, count);
}

static void put_context(Diff *diff, size_t count) {
    put_run(diff, EXPECTED, ' ', count);
    skip_lines(diff, ACTUAL, count);
}

static void put_range(const Diff *diff, size_t side, char mark) {
    const size_t start = diff->hunk_start.lines[side], count = diff->done.lines[side] - start;
    buffer_printf(diff->out, " %c%zu", mark, start + (count > 0));
    if (count != 1)
        buffer_printf(diff->out, ",%zu", count);
}

static void finish_hunk(Diff *diff) {
    const char *label = diff->options.expected_label;
    if (diff->out->length == diff->out_start) {
        buffer_put(diff->out, "--- ");
        text_put_shown(diff->out, text_of(label ? label : "expected"), SHOW_ONE_LINE);
        buffer_put(diff->out, "\n+++ actual\n");
    }
    buffer_put(diff->out, "@@");
    put_range(diff, EXPECTED, '-');
    put_range(diff, ACTUAL, '+');
    buffer_put(diff->out, " @@\n");
    buffer_append(diff->out, buffer_text(&diff->hunk));
    buffer_truncate(&diff->hunk, 0);
}

/* Past half of the limit, one more change might not fit. */
static bool is_full(const Diff *diff) {
    const size_t written = diff->out->length - diff->out_start + diff->hunk.length;
    return diff->options.max_bytes && written > diff->options.max_bytes / 2;
}

static bool only_common_lines_left(const Diff *diff, size_t common) {
    Diff ahead = *diff;
    skip_lines(&ahead, EXPECTED, common);
    skip_lines(&ahead, ACTUAL, common);
    return !ahead.rest[EXPECTED].length && !ahead.rest[ACTUAL].length;
}

/* The next change comes after `common` equal lines. */
static void put_hunk(Diff *diff, size_t common) {
    const size_t lead = MIN(common, CONTEXT_LINES);
    skip_lines(diff, EXPECTED, common - lead);
    skip_lines(diff, ACTUAL, common - lead);
    diff->hunk_start = diff->done;
    common = lead;
    do {
        put_context(diff, common);
        const LinePair changed = changed_lines(diff);
        put_run(diff, EXPECTED, '-', changed.lines[EXPECTED]);
        put_run(diff, ACTUAL, '+', changed.lines[ACTUAL]);
        common = common_lines(diff);
    } while (common <= 2 * CONTEXT_LINES && !is_full(diff) && !only_common_lines_left(diff, common));
    put_context(diff, MIN(common, CONTEXT_LINES));
    finish_hunk(diff);
}

void diff_put(Buffer *out, Text expected, Text actual, DiffOptions options) {
    Arena arena = {0};
    Diff diff = {.out = out,
                 .out_start = out->length,
                 .options = options,
                 .rest = {options.exact ? expected : compare_visible_text(expected),
                          options.exact ? actual : compare_visible_text(actual)},
                 .sightings = ARENA_NEW(&arena, Sighting, SIGHTING_SLOTS)};
    for (size_t common; !only_common_lines_left(&diff, common = common_lines(&diff));) {
        if (is_full(&diff)) {
            buffer_put(out, "\\ Further differences not shown\n");
            break;
        }
        put_hunk(&diff, common);
    }
    buffer_release(&diff.hunk);
    arena_release(&arena);
}

static Style style_of(Text line, size_t number) {
    if (number <= SIDES) /* the lines that name them */
        return STYLE_BOLD;
    const int mark = line.length ? (uint8_t)line.data[0] : ' ';
    return mark == '-' ? STYLE_RED : mark == '+' ? STYLE_GREEN : mark == ' ' ? STYLE_PLAIN : STYLE_CYAN;
}

void diff_put_styled(Buffer *out, const char *indent, Text diff, bool colour) {
    Text line;
    for (size_t number = 1; text_next_line(&diff, &line); number++) {
        buffer_put(out, indent);
        console_put_styled(out, colour, style_of(line, number), line);
        buffer_put_char(out, '\n');
    }
}
