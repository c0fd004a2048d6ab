/* One sample may fall in any helper or inner loop. The loop that does not end is the one that all of the later
 * samples lie in, at the first depth where their stacks part:
 *
 *     1  while n > 0:              main 9, f 1        All agree on the call in line 9. Below it they are in lines
 *     2      for d in digits:      main 9, f 3        1 to 4, and the innermost loop around those is line 1's.
 *     3          total += d        main 9, f 4, g 7
 *     4      n = g(n)              main 9, f 2
 *
 * If no loop is around them, the search goes on from the call. Samples cannot tell a loop that never ends from a
 * long one that the loop around it keeps starting, so that one is given too. */
#include "judge/program/places/loops.h"

#include "judge/support/text.h"

#include <ctype.h>
#include <sys/param.h>

enum {
    LEAST_SAMPLES = 3,
    RECURSION_DEPTH = 3,   /* calls from one line that are under way at once */
    DEEPEST_STACK = 50,    /* a sampler may have cut off a deeper one */
    DEEPEST_NESTING = 100, /* of statements; with the next two, it bounds the work on any source */
    MOST_LOOPS_TRIED = 50,
    MOST_CALLS_TRIED = 8,
};

/* Finding a loop in a source. */

static Text word_at(Text code, size_t at) {
    size_t end = at;
    while (end < code.length && scan_is_name_byte(code.data[end]))
        end++;
    return (Text){code.data + at, end - at};
}

static bool has_word_at(Text code, size_t at, const char *word) {
    return (!at || !scan_is_name_byte(code.data[at - 1])) && text_equal(word_at(code, at), text_of(word));
}

static size_t past_space(Text code, size_t at) {
    while (at < code.length && isspace((uint8_t)code.data[at]))
        at++;
    return at;
}

/* Whether a word follows this line break, and no operator waits for it: JavaScript needs no semicolon there. */
static bool ends_statement(Text code, size_t at) {
    if (code.data[at] != '\n' || at < 2)
        return false;
    const size_t last = at - 1 - (code.data[at - 1] == '\r');
    const char byte = code.data[last];
    if (!scan_is_name_byte(byte) && byte != ')' && byte != ']' &&
        !(last && (byte == '+' || byte == '-') && code.data[last - 1] == byte))
        return false;
    return word_at(code, past_space(code, at)).length > 0;
}

/* Past the first `end` that no bracket is open at. */
static size_t past_end(Text code, size_t at, char end) {
    for (int open = 0; at < code.length; at++) {
        const char byte = code.data[at];
        open += (byte == '(' || byte == '{') - (byte == ')' || byte == '}');
        if (open < 0 || (!open && (byte == end || (end == ';' && ends_statement(code, at)))))
            return at + 1;
    }
    return at;
}

static size_t past_statement(Text code, size_t at, int depth) {
    at = past_space(code, at);
    if (at == code.length || depth == DEEPEST_NESTING)
        return at;
    if (has_word_at(code, at, "do"))
        return past_end(code, past_statement(code, at + strlen("do"), depth + 1), ')');
    const bool is_if = has_word_at(code, at, "if");
    if (!is_if && !has_word_at(code, at, "for") && !has_word_at(code, at, "while") &&
        !has_word_at(code, at, "switch"))
        return past_end(code, at, code.data[at] == '{' ? '}' : ';');
    const size_t end = past_statement(code, past_end(code, at, ')'), depth + 1), next = past_space(code, end);
    return is_if && has_word_at(code, next, "else") ? past_statement(code, next + strlen("else"), depth + 1) : end;
}

static size_t line_at(Text text, size_t offset) {
    size_t line = 1;
    for (size_t at = 0; at < offset; at++)
        line += text.data[at] == '\n';
    return line;
}

static size_t start_of_line(Text text, size_t line) {
    Text rest = text;
    while (line-- > 1 && text_next_line(&rest, &(Text){0}))
        continue;
    return text.length - rest.length;
}

/* These two give the loop around the lines from `first` to `last` that has `inner` more such within it, or 0. */

static size_t braced_loop(Text text, size_t first, size_t last, int inner, Arena *arena) {
    const Text code = scan_code(arena, text);
    const size_t last_start = start_of_line(text, last);
    size_t tried = 0, found = 0;
    for (size_t at = start_of_line(text, first + 1); at-- && tried < MOST_LOOPS_TRIED;) {
        const bool is_do = has_word_at(code, at, "do");
        if (!is_do && !has_word_at(code, at, "for") && !has_word_at(code, at, "while"))
            continue;
        tried++;
        const size_t end = past_statement(code, at, 0);
        const size_t line = end > last_start ? line_at(text, is_do ? end - 1 : at) : 0;
        /* The `while` of a `do` is that loop over again. */
        if (line && line != found && !inner--)
            return line;
        found = line ? line : found;
    }
    return 0;
}

static size_t indented_loop(Text text, size_t first, size_t last, int inner, Arena *arena) {
    Texts lines = {0};
    for (Text line; lines.count < last && text_next_line(&text, &line);)
        LIST_PUSH(arena, &lines, line);
    size_t least_below = SIZE_MAX;
    for (size_t number = lines.count; number; number--) {
        const Text line = lines.items[number - 1];
        const size_t indent = past_space(line, 0);
        if (indent == line.length || line.data[indent] == '#' || indent >= least_below)
            continue;
        if (number <= first && (has_word_at(line, indent, "while") || has_word_at(line, indent, "for")) && !inner--)
            return number;
        least_below = indent;
    }
    return 0;
}

/* Setting the samples side by side. */

/* The student's own lines of one sample, the outermost first. */
typedef LIST_OF(OwnLine) OwnStack;
typedef LIST_OF(OwnStack) OwnStacks;

static OwnStacks later_samples(const RunReports *reports, const OwnSources *sources, Arena *arena) {
    OwnStacks all = {0};
    EACH_LISTED (RunReport, report, *reports) {
        OwnStack stack = {0};
        for (size_t i = report->stack.count; report->kind == REPORT_SAMPLE && i--;) {
            const OwnLine line = own_line_of(sources, &report->stack.items[i]);
            if (line.file)
                LIST_PUSH(arena, &stack, line);
        }
        if (stack.count)
            LIST_PUSH(arena, &all, stack);
    }
    /* The last may have been cut short, and so have lost its outer calls. */
    const size_t early = all.count / 2;
    return early ? (OwnStacks){all.items + early, .count = all.count - early - 1} : (OwnStacks){0};
}

static size_t parting_depth(const OwnStacks *stacks) {
    size_t depth = SIZE_MAX;
    EACH_LISTED (OwnStack, stack, *stacks) {
        size_t same = 0;
        while (same < depth && same + 1 < stack->count &&
               own_lines_equal(stack->items[same], stacks->items->items[same]))
            same++;
        depth = same;
    }
    return depth;
}

static OwnLine loop_at_depth(const OwnStacks *stacks, size_t depth, int inner, Arena *arena) {
    const OwnSource *file = stacks->items->items[depth].file;
    size_t first = SIZE_MAX, last = 0;
    EACH_LISTED (OwnStack, stack, *stacks) {
        if (stack->items[depth].file != file)
            return (OwnLine){0};
        first = MIN(first, stack->items[depth].line);
        last = MAX(last, stack->items[depth].line);
    }
    const size_t line = (file->language && file->language->indents_blocks ? indented_loop : braced_loop)(
        file->text, first, last, inner, arena);
    return (OwnLine){line ? file : NULL, line};
}

/* The call of a recursion that is still getting deeper or going up and down, and is not just on the way to a loop.
 */
static OwnLine recursing_call(const OwnStacks *stacks) {
    const OwnStack *deepest = stacks->items;
    bool depths_differ = false;
    EACH_LISTED (OwnStack, stack, *stacks) {
        depths_differ |= stack->count > deepest->count + 1 || stack->count + 1 < deepest->count;
        deepest = stack->count > deepest->count ? stack : deepest;
    }
    size_t times;
    const OwnLine call = own_lines_commonest(deepest->items, deepest->count, &times);
    return times >= RECURSION_DEPTH && (depths_differ || deepest->count >= DEEPEST_STACK) ? call : (OwnLine){0};
}

Stuck loops_find_stuck(const RunReports *reports, const OwnSources *sources, Arena *arena) {
    const OwnStacks stacks = later_samples(reports, sources, arena);
    if (stacks.count < LEAST_SAMPLES)
        return (Stuck){0};
    const OwnLine call = recursing_call(&stacks);
    if (call.file)
        return (Stuck){STUCK_IN_RECURSION, .line = call};
    const size_t parting = parting_depth(&stacks);
    LIST_OF(OwnLine) loops = {0};
    for (size_t depth = parting + 1; depth-- && parting - depth < MOST_CALLS_TRIED;) {
        for (int inner = 0; loops.count < 2; inner++) {
            const OwnLine loop = loop_at_depth(&stacks, depth, inner, arena);
            if (!loop.file)
                break;
            LIST_PUSH(arena, &loops, loop);
        }
    }
    if (loops.count)
        return (Stuck){STUCK_IN_LOOP, loops.items[0], loops.count > 1 ? loops.items[1] : (OwnLine){0}};
    return (Stuck){STUCK_AT_LINE, .line = stacks.items[stacks.count - 1].items[parting]};
}
