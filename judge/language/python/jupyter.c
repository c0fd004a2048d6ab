/* Translating a notebook's cells, as IPython does: each of its own commands becomes a call, here of _jupyter.py.
 *
 *     %%writefile a.py      get_ipython().run_cell_magic('writefile', 'a.py', 'the rest of the cell')
 *     %cd data              get_ipython().run_line_magic('cd', 'data')
 *     names = !ls           names = get_ipython().getoutput('ls')
 *     %time n = f()         n = f()
 *
 * A command can only begin a statement or follow its `=`. So a cell is first cut into statements, and a line within
 * a string or brackets is never looked at. */
#include "judge/language/python/jupyter.h"

#include "judge/calls/source_line.h"
#include "judge/language/interface/edit.h"
#include "judge/support/embedded.h"
#include "judge/support/json.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

/* Its pictures make a notebook far larger than any source. */
enum { MAX_NOTEBOOK_BYTES = 64 << 20 };

#define MODULE "_jupyter"
#define IMPORT "from " MODULE " import display, get_ipython\n"

typedef enum { FUTURE, TIMED, LINE_MAGIC, SHELL, HELP, AWAITED } Form;

#define INDENT "^(?<indent>[ \\t]*+)"
#define TARGET "(?<target>[\\w\\x80-\\xff][\\w\\x80-\\xff., \\[\\]]{0,200}+=[ \\t]*+)?"
#define REST "[ \\t]*+(?<rest>(?s).*+)"

/* The first row that matches a statement decides. */
static Pattern forms[] = {
    {.source = "^from __future__ import ", FUTURE},
    {.source = INDENT "(?:\\?|%{0,2}+[\\w.*]++\\?{1,2}+\\s*+$)", HELP},
    {.source = INDENT TARGET "%(?:time|prun)[ \\t]" REST, TIMED},
    {.source = INDENT TARGET "%(?<name>[a-z]\\w*+)" REST, LINE_MAGIC},
    /* Jupyter takes these without a % too. */
    {.source = INDENT "(?<name>pip3?|conda)(?= ++(?:install|list|show|uninstall)\\b)" REST, LINE_MAGIC},
    {.source = "^(?<name>cd|ls|mkdir)(?= ++(?!(?:and|or|if|in|is|not) )(?:[\\w~]|[-./]++\\w|\\.\\.))" REST,
     LINE_MAGIC},
    {.source = "^(?<name>ls|pwd)\\s*+$", LINE_MAGIC},
    {.source = INDENT TARGET "!!?+" REST, SHELL},
    {.source = "^" TARGET "await[ \\t]" REST, AWAITED},
};

static Pattern command_start = {.source = INDENT TARGET "[%!?]"};
static Pattern cell_magic = {.source = "^%%(?<name>\\w++)[ \\t]*+(?<rest>[^\\r\\n]*+)\\r?+\\n?+"};
static Pattern holds_python = {.source = "^(?:time|timeit|prun|capture|python3?)$"};
static Pattern needs_module = {.source = "\\b(?:get_ipython|display|IPython)\\b"};
static Pattern prints = {.source = "\\b(?:print|display|stdout)\\b"};
static Pattern call_or_value = {
    .source =
        "^(?!(?:import|from|def|class|if|elif|else|for|while|try|except|finally|with|del|pass|assert|raise|global|"
        "return|async|await|match|type|get_ipython)\\b)[\\w(\\[{\"'\\x80-\\xff-]"};

typedef struct {
    Text text;          /* without its last line end */
    bool is_expression; /* nothing outside its brackets makes it more than that */
} Statement;

/* A command is no Python, so its quotes and brackets need not close. */
static Statement take_statement(Text *rest) {
    const Text code = *rest;
    const bool is_command = pattern_occurs(&command_start, code);
    bool is_expression = !is_command;
    size_t at = 0;
    for (size_t depth = 0; at < code.length && (depth || code.data[at] != '\n');) {
        const char byte = code.data[at];
        const Text here = text_from(code, at);
        if (byte == '\\') {
            at += here.length > 1 ? 2 : 1;
        } else if (is_command) {
            at++;
        } else if (byte == '"' || byte == '\'') {
            at += source_string_extent(here).length; /* one that never closes is Python's to complain of */
        } else if (byte == '#') {
            const char *end = memchr(here.data, '\n', here.length);
            at = end ? (size_t)(end - code.data) : code.length;
        } else {
            const bool compares = text_starts_with(here, "==") || text_starts_with(here, "!=") ||
                                  (text_starts_with(here, "<=") && !(at && here.data[-1] == '<')) ||
                                  (text_starts_with(here, ">=") && !(at && here.data[-1] == '>'));
            is_expression &= depth || compares || !strchr("=:;", byte);
            depth += strchr("([{", byte) != NULL;
            depth -= depth && strchr(")]}", byte);
            at += compares ? 2 : 1;
        }
    }
    *rest = text_from(code, at + (at < code.length));
    return (Statement){{code.data, at}, is_expression};
}

static void put_literal(Buffer *out, Text text) {
    buffer_put_char(out, '\'');
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] == '\\' || text.data[i] == '\'' || text.data[i] == '\n')
            buffer_put_char(out, '\\');
        buffer_append(out, text.data[i] == '\n' ? text_of("n") : (Text){text.data + i, 1});
    }
    buffer_put_char(out, '\'');
}

static void put_call(Buffer *out, const char *method, const Text *arguments, size_t count) {
    buffer_printf(out, "get_ipython().%s(", method);
    for (size_t i = 0; i < count; i++) {
        buffer_put(out, i ? ", " : "");
        put_literal(out, arguments[i]);
    }
    buffer_put(out, ")\n");
}

typedef struct {
    Arena *arena;
    Buffer top, code;
    size_t value_start, value_end; /* in `code`, of the last statement if that is an expression; else both 0 */
} Script;

static void put_command(Script *script, const Match *match) {
    Buffer *code = &script->code;
    const Text target = match_group(match, "target"), rest = match_group(match, "rest");
    buffer_append(code, match_group(match, "indent"));
    buffer_append(code, target);
    switch ((Form)match->pattern->meaning) {
    case TIMED:
        buffer_printf(code, "%.*s\n", TEXT_ARGS(rest));
        break;
    case LINE_MAGIC:
        put_call(code, "run_line_magic", (Text[]){match_group(match, "name"), rest}, 2);
        break;
    case SHELL:
        put_call(code, target.data ? "getoutput" : "system", &rest, 1);
        break;
    case AWAITED:
        buffer_printf(code, "get_ipython().wait(%.*s\n)\n", TEXT_ARGS(rest));
        break;
    case HELP:
    case FUTURE:
        buffer_put(code, "pass\n");
        break;
    }
}

static void put_statement(Script *script, Statement statement) {
    const Text words = text_trim(statement.text);
    const size_t start = script->code.length;
    Match match;
    const bool is_command = GRAMMAR_MATCH(forms, statement.text, &match);
    /* Jupyter takes one in any cell, and Python only at the top. */
    if (is_command && match.pattern->meaning == FUTURE)
        buffer_printf(&script->top, "%.*s\n", TEXT_ARGS(statement.text));
    else if (is_command)
        put_command(script, &match);
    else
        buffer_printf(&script->code, "%.*s\n", TEXT_ARGS(statement.text));
    if (!words.length || words.data[0] == '#')
        return;
    const bool is_value =
        !is_command && statement.is_expression && pattern_find(&call_or_value, statement.text, 0, &match);
    script->value_start = is_value ? start : 0;
    script->value_end = is_value ? script->code.length : 0;
}

/* Without carriage returns and leading blank lines, and moved left by the indent of its first line. */
static Text plain_cell(Arena *arena, Text cell) {
    Buffer plain = {0};
    const char *indent = NULL;
    for (Text line; text_next_line(&cell, &line);) {
        line.length -= text_ends_with(line, "\r");
        const Text words = text_trim(line);
        if (!indent && words.length)
            indent = arena_copy(arena, line.data, (size_t)(words.data - line.data));
        if (indent)
            buffer_printf(&plain, "%.*s\n",
                          TEXT_ARGS(text_from(line, text_starts_with(line, indent) ? strlen(indent) : 0)));
    }
    return text_of(buffer_finish(&plain, arena));
}

static void put_cell(Script *script, Text cell) {
    Match match;
    const bool is_magic = pattern_find(&cell_magic, cell, 0, &match);
    const Text name = is_magic ? match_group(&match, "name") : text_of("");
    const Text line = is_magic ? match_group(&match, "rest") : text_of("");
    Text body = is_magic ? text_from(cell, match_end(&match, cell)) : cell;
    const bool is_captured = text_equal(name, text_of("capture"));
    if (is_captured)
        put_call(&script->code, "start_capture", &line, 1);
    if (is_magic && !pattern_occurs(&holds_python, name))
        put_call(&script->code, "run_cell_magic", (Text[]){name, line, body}, 3);
    else
        while (body.length)
            put_statement(script, take_statement(&body));
    if (is_captured) {
        put_call(&script->code, "end_capture", NULL, 0);
        script->value_start = script->value_end = 0;
    }
    buffer_put_char(&script->code, '\n');
}

/* Jupyter shows the value that each cell ends with. Where something is printed, those are the student's own checks
 * on the way. Where nothing is, the last one is the answer. */
static Text with_answer_shown(const Script *script, Text code) {
    if (!script->value_end || pattern_occurs(&prints, code))
        return code;
    const Text value = {code.data + script->value_start, script->value_end - script->value_start};
    return text_of(arena_printf(script->arena, "%.*sget_ipython().show_answer(lambda: (%.*s))\n%s",
                                (int)script->value_start, code.data, TEXT_ARGS(value),
                                code.data + script->value_end));
}

Text jupyter_translate(Arena *arena, const Texts *cells, bool shows_answer) {
    Script script = {.arena = arena};
    for (size_t i = 0; i < cells->count; i++)
        put_cell(&script, plain_cell(arena, cells->items[i]));
    Text code = text_of(buffer_finish(&script.code, arena));
    if (shows_answer)
        code = with_answer_shown(&script, code);
    if (pattern_occurs(&needs_module, code))
        buffer_put(&script.top, IMPORT);
    if (strstr(code.data, "IPython"))
        buffer_put(&script.top, "get_ipython().stand_in_for_package()\n");
    buffer_append(&script.top, code);
    return text_of(buffer_finish(&script.top, arena));
}

/* If `script` needs the module that carries out Jupyter's commands, writes that beside the file at `path`. */
static bool add_module(const Project *project, const char *path, Text script, Error *error) {
    const char *name = path_join(project->arena, path_parent(project->arena, path), MODULE ".py");
    return !strstr(script.data, IMPORT) ||
           edit_add_file(project, name, embedded_required("judge/language/python/" MODULE ".py"), error);
}

/* Jupyter writes the calls itself, and Colab leaves the shell's commands as they were. */
static Pattern exported = {
    .source = "(?m)^(?:# In\\[[ \\d]*+\\]:|Automatically generated by Colab|get_ipython\\(\\)\\.)"};

bool jupyter_mend_export(const Project *project, Source *source, Error *error) {
    if (!pattern_occurs(&exported, source->text) || strstr(source->text.data, IMPORT))
        return true;
    const Text script = jupyter_translate(project->arena, &(Texts){&source->text, 1, 1}, false);
    if (!strstr(script.data, IMPORT))
        return true;
    source->code = script;
    return edit_whole(project, source, script, error) && add_module(project, source->path, script, error);
}

/* A cell's source is one string, or a list of them. */
static Text cell_source(Arena *arena, Json source) {
    if (!json_is_array(source))
        return text_of(json_string(source));
    Buffer joined = {0};
    JSON_EACH (part, source)
        buffer_put(&joined, json_string(part));
    return text_of(buffer_finish(&joined, arena));
}

static bool is_in_python(Json notebook) {
    const Json metadata = json_member(notebook, "metadata");
    const Json kernel = json_is_object(metadata) ? json_member(metadata, "kernelspec") : metadata;
    return !json_is_object(kernel) ||
           strcasecmp(json_string_or(json_member(kernel, "language"), "python"), "python") == 0;
}

Text jupyter_notebook_code(Arena *arena, Text notebook, Error *error) {
    const Json root = json_parse(arena, notebook, 1, NULL, error);
    if (!json_is_object(root))
        json_expected(root, "a notebook");
    const Json cells = json_member(root, "cells");
    json_array(cells, 0, SIZE_MAX, "cells");
    Texts sources = {0};
    JSON_EACH (cell, cells)
        if (json_is_object(cell) && strcmp(json_string(json_member(cell, "cell_type")), "code") == 0)
            LIST_PUSH(arena, &sources, cell_source(arena, json_member(cell, "source")));
    const Text program = jupyter_translate(arena, &sources, true);
    if (!is_in_python(root))
        json_fail(root, "it is not in Python");
    return json_ok(root) ? program : (Text){0};
}

bool jupyter_open_notebooks(const Project *project, Strings *files, Error *error) {
    Arena *arena = project->arena;
    const size_t count = files->count;
    for (size_t i = 0; i < count; i++) {
        const char *name = files->items[i];
        if (!text_ends_with(text_of(name), ".ipynb") || strstr(name, ".ipynb_checkpoints/"))
            continue;
        Text notebook, code = {0};
        if (file_read(arena, project_path(project, name), MAX_NOTEBOOK_BYTES, &notebook, error))
            code = jupyter_notebook_code(arena, notebook, error);
        /* Beside other sources it may be only the student's notes. */
        if (!code.data && project->entry)
            continue;
        if (!code.data)
            return error_locate(error, arena_printf(arena, "cannot run the notebook %s", file_label(arena, name)));
        const char *script = arena_printf(arena, "%s.py", name);
        LIST_PUSH(arena, files, script);
        if (!edit_add_file(project, script, code, error) || !add_module(project, name, code, error))
            return false;
    }
    return true;
}
