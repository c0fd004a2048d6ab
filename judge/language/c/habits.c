/* Spelling out what a beginner's C or C++ leaves to chance, or to Windows. */
#include "judge/language/c/habits.h"

#include "judge/language/c/flushes.h"
#include "judge/language/c/outline.h"
#include "judge/language/interface/edit.h"
#include "judge/support/text.h"

enum { MAX_NESTING = 100 };

typedef struct {
    const Project *project;
    Edits edits;
} Spelling;

static void add_edit(Spelling *work, Text old, const char *new) {
    LIST_PUSH(work->project->arena, &work->edits, ((Edit){old, new}));
}

static Pattern void_result = {.source = "\\bvoid(?=\\s*+(?:\\w++\\s*+::\\s*+)*+$)"};
static Pattern declared_void_main = {.source = "\\bvoid(?=\\s++main\\s*+\\()"};
static Pattern bare_return = {.source = "\\breturn(?=\\s*+;)"};
static Pattern lambda = {.source = "[=(,]\\s*+\\[[^\\]]{0,100}+\\]\\s*+[({]"};

/* `void main` and `return;` leave the exit status to whatever was last in a register. */
static void end_main_with_zero(Spelling *work, const CFunction *function, bool is_c) {
    if (!is_c && (!pattern_occurs(&void_result, function->head) || pattern_occurs(&lambda, function->body)))
        return;
    EACH_MATCH (match, &bare_return, function->body)
        add_edit(work, match.groups[0], "return 0");
}

static bool take(Text *rest, const char *token) {
    const Text text = text_trim(*rest);
    const size_t length = strlen(token);
    if (!text_starts_with(text, token) ||
        (scan_is_name_byte(token[0]) && length < text.length && scan_is_name_byte(text.data[length])))
        return false;
    *rest = text_from(text, length);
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
static void return_last_calls(Spelling *work, Text *rest, const char *name, int depth) {
    const size_t before = work->edits.count;
    *rest = text_trim(*rest);
    const Text start = {rest->data, 0};
    if (depth < MAX_NESTING && take(rest, "{")) {
        while (rest->length && !take(rest, "}")) {
            work->edits.count = before;
            return_last_calls(work, rest, name, depth + 1);
        }
    } else if (depth < MAX_NESTING && take(rest, "if") && take_brackets(rest)) {
        return_last_calls(work, rest, name, depth + 1);
        if (take(rest, "else"))
            return_last_calls(work, rest, name, depth + 1);
    } else if (take(rest, name) && take_brackets(rest) && take(rest, ";")) {
        add_edit(work, start, "return ");
    } else {
        skip_statement(rest);
    }
}

static Pattern value_return = {.source = "\\breturn\\b\\s*+[^;]"};
/* Within these, a statement that stands last may not be the last to run. */
static Pattern loop_or_directive = {.source = "\\b(?:for|while|do|switch)\\b|#"};

/* In `int gcd(int a, int b) { if (!b) return a; gcd(b, a % b); }` the inner call's value is still in its register
 * at the end, so the function works until a compiler optimises it. */
static void return_own_result(Spelling *work, const CFunction *function) {
    Text rest = function->body;
    if (scan_find_word(rest, 0, function->name) && pattern_occurs(&value_return, rest) &&
        !pattern_occurs(&loop_or_directive, rest) && !pattern_occurs(&void_result, function->head))
        return_last_calls(work, &rest, arena_copy(work->project->arena, function->name.data, function->name.length),
                          0);
}

static bool spell_out_returns(const Project *project, Source *source, bool is_c, Error *error) {
    Spelling work = {project, {0}};
    const CFunctions functions = c_functions(project->arena, source);
    for (const CFunction *function = functions.items; function < functions.items + functions.count; function++)
        if (text_equal(function->name, text_of("main")))
            end_main_with_zero(&work, function, is_c);
        else
            return_own_result(&work, function);
    return edit_source(project, source, &work.edits, error) &&
           edit_matches(project, source, source->code, &declared_void_main, "int", error);
}

static Pattern windows_long_long = {.source = "%[-+ #0-9.*]{0,12}+\\KI64(?=[diuxXo])"};

static bool spell_out_formats(const Project *project, Source *source, Error *error) {
    Spelling work = {project, {0}};
    const Text text = source->text;
    EACH_MATCH (match, &windows_long_long, text)
        add_edit(&work, (Text){source->code.data + (match.groups[0].data - text.data), strlen("I64")}, "ll");
    return edit_source(project, source, &work.edits, error);
}

/* It waits for a key that is no part of the input. */
static Pattern wait_for_key = {.source = "[;{}]\\s*+\\K_?getche?(?= *+\\( *+\\) *+;)"};

bool c_habits_spell_out(const Project *project, Source *source, bool is_c, Error *error) {
    const bool has_keyboard = scan_find_word(source->code, 0, text_of("conio"));
    return spell_out_returns(project, source, is_c, error) && c_flushes_spell_out(project, source, error) &&
           spell_out_formats(project, source, error) &&
           (!has_keyboard || edit_matches(project, source, source->code, &wait_for_key, "getch_as_pause", error));
}
