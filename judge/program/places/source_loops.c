/* Goes back from a line to each word that may open a loop, and reads on from there to see where that loop ends. */
#include "judge/program/places/source_loops.h"

#include "judge/support/text.h"

#include <ctype.h>

/* These bound the work on any source. */
enum { DEEPEST_NESTING = 100, MOST_LOOPS_TRIED = 50, MOST_LOOP_MACROS = 50 };
/* Stands in the code for the name of a macro such as `rep`, which is the head of a loop. */
enum { LOOP_MACRO = '\1' };

static Text word_at(Text code, size_t at) {
    size_t end = at;
    while (end < code.length && scan_is_name_byte(code.data[end]))
        end++;
    return (Text){code.data + at, end - at};
}

static bool has_word_at(Text code, size_t at, const char *word) {
    return (!at || !scan_is_name_byte(code.data[at - 1])) && text_equal(word_at(code, at), text_of(word));
}

static bool has_loop_head_at(Text code, size_t at) {
    return has_word_at(code, at, "for") || has_word_at(code, at, "while");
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
    size_t last = at - 1;
    while (last && code.data[last] != '\n' && isspace((uint8_t)code.data[last]))
        last--;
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
    if (code.data[at] == LOOP_MACRO) {
        at = past_space(code, at + 1);
        return past_statement(code, code.data[at] == '(' ? past_end(code, at, ')') : at, depth + 1);
    }
    const bool is_if = has_word_at(code, at, "if");
    if (!is_if && !has_loop_head_at(code, at) && !has_word_at(code, at, "switch"))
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

static Pattern macro_definition = {
    .source = "#[ \\t]*+(?:define|undef)[ \\t]++(?<name>\\w++)(?:\\([^()\\n]*+\\))?+[ \\t]*+"
              "(?<body>(?:[^\\n\\\\]++|\\\\\\r?+\\n?+){0,100}+)"};

/* With every byte in its place, but no macro's definition: a loop there is around nothing that follows it. */
static Text code_with_macros_marked(Text text, Arena *arena) {
    const Text plain = scan_code(arena, text);
    char *code = arena_copy(arena, plain.data, plain.length);
    size_t macros = 0;
    EACH_MATCH (match, &macro_definition, plain) {
        const Text name = match_group(&match, "name"), body = text_trim(match_group(&match, "body"));
        const bool is_head = has_loop_head_at(body, 0) && past_end(body, 0, ')') == body.length;
        memset(code + (match.groups[0].data - plain.data), ' ', match.groups[0].length);
        if (!is_head || macros++ >= MOST_LOOP_MACROS)
            continue;
        size_t at = match_end(&match, plain);
        for (const char *use; (use = scan_find_word(plain, at, name)); at += name.length) {
            at = (size_t)(use - plain.data);
            memset(code + at, ' ', name.length);
            code[at] = LOOP_MACRO;
        }
    }
    return (Text){code, plain.length};
}

static Pattern jump = {.source = "\\bgoto\\s++(?<label>\\w++)"};

static bool has_label_at(Text code, size_t at) {
    const size_t length = !at || !scan_is_name_byte(code.data[at - 1]) ? word_at(code, at).length : 0;
    return length && code.data[at + length] == ':' && code.data[at + length + 1] != ':';
}

/* Past the last `goto` of its block that leads back to this label, or else `at`. */
static size_t past_last_jump(Text code, size_t at) {
    const Text label = word_at(code, at), block = text_from(text_prefix(code, past_end(code, at, '\0')), at);
    size_t end = at;
    EACH_MATCH (match, &jump, block)
        if (text_equal(match_group(&match, "label"), label))
            end = match_end(&match, code);
    return end;
}

static void add_braced(const OwnSource *file, size_t first, size_t last, Arena *arena, SourceLoops *loops) {
    const Text text = file->text, code = code_with_macros_marked(text, arena);
    const size_t last_start = start_of_line(text, last);
    const bool has_jumps = pattern_occurs(&jump, code);
    size_t tried = 0, found = 0;
    for (size_t at = start_of_line(text, first + 1); at-- && tried < MOST_LOOPS_TRIED;) {
        const bool is_do = has_word_at(code, at, "do"), is_label = has_jumps && has_label_at(code, at);
        if (!is_do && !is_label && !has_loop_head_at(code, at) && code.data[at] != LOOP_MACRO)
            continue;
        tried++;
        const size_t end = is_label ? past_last_jump(code, at) : past_statement(code, at, 0);
        const size_t line = end > at && end > last_start ? line_at(text, is_do || is_label ? end - 1 : at) : 0;
        /* The `while` of a `do` is that loop over again. */
        if (line && line != found) {
            LIST_PUSH(arena, loops, (OwnLine){file, line});
            found = line;
        }
    }
}

static void add_indented(const OwnSource *file, size_t first, size_t last, Arena *arena, SourceLoops *loops) {
    Texts lines = {0};
    for (Text rest = file->text, line; lines.count < last && text_next_line(&rest, &line);)
        LIST_PUSH(arena, &lines, line);
    size_t least_below = SIZE_MAX;
    for (size_t number = lines.count; number; number--) {
        const Text line = lines.items[number - 1];
        const size_t indent = past_space(line, 0);
        if (indent == line.length || line.data[indent] == '#' || indent >= least_below)
            continue;
        if (number <= first && has_loop_head_at(line, indent))
            LIST_PUSH(arena, loops, (OwnLine){file, number});
        least_below = indent;
    }
}

void source_loops_around(const OwnSource *file, size_t first, size_t last, Arena *arena, SourceLoops *loops) {
    if (file->language && file->language->indents_blocks)
        add_indented(file, first, last, arena, loops);
    else
        add_braced(file, first, last, arena, loops);
}
