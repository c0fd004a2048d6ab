/* Spelling out what a beginner's C or C++ leaves to chance, or to Windows. */
#include "judge/language/c/habits.h"

#include "judge/language/c/outline.h"
#include "judge/language/interface/edit.h"
#include "judge/support/text.h"

/* Keeps the recursion within a thread's stack. */
enum { MAX_NESTING = 100 };

static Pattern void_result = {.source = "\\bvoid(?=\\s*+(?:\\w++\\s*+::\\s*+)*+$)"};
static Pattern declared_void_main = {.source = "\\bvoid(?=\\s++main\\s*+\\()"};
static Pattern bare_return = {.source = "\\breturn(?=\\s*+;)"};
static Pattern lambda = {.source = "[=(,]\\s*+\\[[^\\]]{0,100}+\\]\\s*+[({]"};

/* `void main` and `return;` leave the exit status to whatever was last in a register. */
static void end_main_with_zero(Arena *arena, Edits *edits, const CFunction *function, bool is_c) {
    if (!is_c && (!pattern_occurs(&void_result, function->head) || pattern_occurs(&lambda, function->body)))
        return;
    EACH_MATCH (match, &bare_return, function->body)
        LIST_PUSH(arena, edits, ((Edit){match.groups[0], "return 0"}));
}

/* `token` is a whole word, or punctuation. */
static bool take(Text *rest, const char *token) {
    Text after = text_trim(*rest);
    if (!text_take(&after, token) ||
        (scan_is_name_byte(token[0]) && after.length && scan_is_name_byte(after.data[0])))
        return false;
    *rest = after;
    return true;
}

static bool take_brackets(Text *rest) {
    *rest = text_trim(*rest);
    if (!text_starts_with(*rest, "("))
        return false;
    *rest = text_from(*rest, c_bracketed_length(*rest));
    return true;
}

static void skip_statement(Text *rest) {
    while (rest->length && rest->data[0] != '}' && rest->data[0] != ';')
        *rest = text_from(*rest, rest->data[0] == '{' ? c_bracketed_length(*rest) : 1);
    take(rest, ";");
}

/* Takes a statement off `rest`, and puts `return` before each call of `name` that the statement can end with. */
static void return_last_calls(Arena *arena, Edits *edits, Text *rest, const char *name, int depth) {
    const size_t before = edits->count;
    *rest = text_trim(*rest);
    const Text start = {rest->data, 0};
    if (depth < MAX_NESTING && take(rest, "{")) {
        while (rest->length && !take(rest, "}")) {
            edits->count = before;
            return_last_calls(arena, edits, rest, name, depth + 1);
        }
    } else if (depth < MAX_NESTING && take(rest, "if") && take_brackets(rest)) {
        return_last_calls(arena, edits, rest, name, depth + 1);
        if (take(rest, "else"))
            return_last_calls(arena, edits, rest, name, depth + 1);
    } else if (take(rest, name) && take_brackets(rest) && take(rest, ";")) {
        LIST_PUSH(arena, edits, ((Edit){start, "return "}));
    } else {
        skip_statement(rest);
    }
}

static Pattern value_return = {.source = "\\breturn\\b\\s*+[^;]"};
/* Within these, a statement that stands last may not be the last to run. */
static Pattern loop_or_directive = {.source = "\\b(?:for|while|do|switch)\\b|#"};

/* In `int gcd(int a, int b) { if (!b) return a; gcd(b, a % b); }` the inner call's value is still in its register
 * at the end, so the function works until a compiler optimises it. */
static void return_own_result(Arena *arena, Edits *edits, const CFunction *function) {
    Text rest = function->body;
    if (scan_find_word(rest, 0, function->name) && pattern_occurs(&value_return, rest) &&
        !pattern_occurs(&loop_or_directive, rest) && !pattern_occurs(&void_result, function->head))
        return_last_calls(arena, edits, &rest, text_copy(arena, function->name).data, 0);
}

static bool spell_out_returns(const Project *project, Source *source, bool is_c, Error *error) {
    Edits edits = {0};
    const CFunctions functions = c_functions(project->arena, source);
    EACH_LISTED (CFunction, function, functions)
        if (text_equal(function->name, text_of("main")))
            end_main_with_zero(project->arena, &edits, function, is_c);
        else
            return_own_result(project->arena, &edits, function);
    return edit_source(project, source, &edits, error) &&
           edit_matches(project, source, &declared_void_main, "int", error);
}

/* fflush(stdin) drops the rest of a typed line on Windows, and does nothing on Linux. The read that follows a
 * flush shows which system the program was written for.
 *
 *   scanf("%d", &n); fflush(stdin); gets(name);                         Windows: the flush must drop the line's end
 *   scanf("%d", &n); fflush(stdin); scanf("%c", &junk); gets(name);     Linux: it must not, or junk takes a letter
 */

/* Each flush may cost a pass over the source, and each use of a name a search of the text around it. */
enum { MAX_FLUSHES = 500, CONTEXT_BYTES = 200 };

/* What stands before the variable in a read of a character or a line. */
#define READS_INTO                                                                                                 \
    "(?:scanf(?:_s)?\\s*+\\(\\s*+\"%\\d*+[c\\[][^\"]{0,40}+\"\\s*+,\\s*+&?+|(?:f?gets(?:_s)?|cin\\.getline)\\s*+"  \
    "\\(|"                                                                                                         \
    "getline\\s*+\\(\\s*+(?:std::)?cin\\s*+,)\\s*+"
#define IS_LINE_END "\\s*+[!=]=\\s*+(?:'\\\\n'|EOF)"

static Pattern flushed_input = {.source = "\\bfflush\\s*+\\(\\s*+stdin\\s*+\\)"};
static Pattern next_read = {
    .source = "\\b(?:(?<name>\\w++)\\s*+=\\s*+(?=getchar\\b)|(?:scanf|scanf_s|f?gets|gets_s|f?getc|"
              "getchar|getline|cin)\\b)"};
/* These three are matched where the read begins. */
static Pattern stores_line_end = {
    .source =
        "\\G(?:scanf(?:_s)?\\s*+\\(\\s*+\"%\\d*+[c\\[]|f?gets|getline|cin\\.getline|\\w++\\s*+=\\s*+getchar)"};
static Pattern into_variable = {.source = "\\G" READS_INTO "(?<name>\\w++)\\s*+[,)]"};
static Pattern in_empty_loop = {.source = "\\G\\w++\\s*+=\\s*+getchar[\\s()]{0,20}+" IS_LINE_END
                                          "[^;{}()]{0,40}+\\)\\s*+(?:;|\\{\\s*+\\}|continue)"};

static Pattern before_declared = {.source = "\\b(?:char|int|string)\\s++(?:[^;{}()]*,\\s*+)?$"};
static Pattern after_declared = {.source = "^[^;{}()]*+;|^\\s*+="};
static Pattern before_read = {.source = READS_INTO "$|\\bsizeof[\\s(]*+$"};
static Pattern after_read_or_checked = {.source = "^(?:\\s*+=\\s*+getchar\\b|" IS_LINE_END ")"};
/* Not `c = toupper(c)`. */
static Pattern after_assigned = {.source = "^\\s*+=(?!=)(?:\\s*+getchar|[^;(]*+;)"};

/* `at` is in the code, and these give the text with its literals. */
static Text text_before(const Source *source, const char *at) {
    return text_suffix((Text){source->text.data, (size_t)(at - source->code.data)}, CONTEXT_BYTES);
}

static Text text_after(const Source *source, const char *at) {
    return text_prefix(text_from(source->text, (size_t)(at - source->code.data)), CONTEXT_BYTES);
}

/* Whether the next statement to name the variable, after the one at `offset`, gives it another value. */
static bool is_overwritten(const Source *source, size_t offset, Text name) {
    const Text code = source->code;
    const char *end = memchr(code.data + offset, ';', code.length - offset);
    const char *at = end ? scan_find_word(code, (size_t)(end - code.data), name) : NULL;
    return at && (pattern_occurs(&before_read, text_before(source, at)) ||
                  pattern_occurs(&after_assigned, text_after(source, at + name.length)));
}

/* Whether `scope`, a part of the code, declares the variable and only ever reads into it or asks for a line's end.
 */
static bool is_junk_in(const Source *source, Text scope, Text name) {
    bool is_declared = false;
    for (const char *at = scope.data; (at = scan_find_word(scope, (size_t)(at - scope.data), name)); at++) {
        const Text before = text_before(source, at), after = text_after(source, at + name.length);
        if (pattern_occurs(&before_declared, before) && pattern_occurs(&after_declared, after))
            is_declared = true;
        else if (!pattern_occurs(&before_read, before) && !pattern_occurs(&after_read_or_checked, after))
            return false;
    }
    return is_declared;
}

/* Whether the program would take the end of the last line for what it wants to read. */
static bool keeps_line_end(const Source *source, const CFunctions *functions, const Match *read) {
    const char *start = read->groups[0].data;
    const size_t offset = (size_t)(start - source->code.data);
    if (!pattern_find(&stores_line_end, source->text, offset, &(Match){0}) ||
        pattern_find(&in_empty_loop, source->text, offset, &(Match){0}))
        return false;
    Match target;
    const Text name =
        match_group(pattern_find(&into_variable, source->text, offset, &target) ? &target : read, "name");
    if (!name.data)
        return true;
    if (is_overwritten(source, offset, name))
        return false;
    EACH_LISTED (CFunction, function, *functions)
        if (start > function->body.data && start < function->body.data + function->body.length &&
            is_junk_in(source, function->body, name))
            return false;
    return !is_junk_in(source, source->code, name);
}

static bool spell_out_flushes(const Project *project, Source *source, Error *error) {
    const Text code = source->code;
    if (!pattern_occurs(&flushed_input, code))
        return true;
    const CFunctions functions = c_functions(project->arena, source);
    Edits edits = {0};
    Match flush, read;
    for (size_t at = 0, seen = 0; seen < MAX_FLUSHES && pattern_find(&flushed_input, code, at, &flush); seen++) {
        at = match_end(&flush, code);
        if (!pattern_find(&next_read, code, at, &read))
            break;
        if (keeps_line_end(source, &functions, &read))
            LIST_PUSH(project->arena, &edits, ((Edit){{flush.groups[0].data, strlen("fflush")}, "fflush_typed"}));
    }
    return edit_source(project, source, &edits, error);
}

static Pattern windows_long_long = {.source = "%[-+ #0-9.*]{0,12}+\\KI64(?=[diuxXo])"};

static bool spell_out_formats(const Project *project, Source *source, Error *error) {
    Edits edits = {0};
    const Text text = source->text;
    EACH_MATCH (match, &windows_long_long, text)
        LIST_PUSH(project->arena, &edits,
                  ((Edit){{source->code.data + (match.groups[0].data - text.data), strlen("I64")}, "ll"}));
    return edit_source(project, source, &edits, error);
}

/* It waits for a key that is no part of the input. */
static Pattern wait_for_key = {.source = "[;{}]\\s*+\\K_?getche?(?= *+\\( *+\\) *+;)"};

bool c_habits_spell_out(const Project *project, Source *source, bool is_c, Error *error) {
    const bool has_keyboard = scan_find_word(source->code, 0, text_of("conio"));
    return spell_out_returns(project, source, is_c, error) && spell_out_flushes(project, source, error) &&
           spell_out_formats(project, source, error) &&
           (!has_keyboard || edit_matches(project, source, &wait_for_key, "getch_as_pause", error));
}
