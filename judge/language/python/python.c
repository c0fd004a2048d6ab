/* `python3 game/main.py` finds only the modules beside main.py. An IDE and `python3 -m` also find those under the
 * project's top, so a program that was written with either imports `game.board` or `.board`. */
#include "judge/language/python/python.h"

#include "judge/language/driven.h"
#include "judge/language/interface/edit.h"
#include "judge/language/python/jupyter.h"
#include "judge/program/project/mend.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

static Pattern first_name = {.source = "(?m)^[ \\t]*+(?:from|import)[ \\t]++(?<name>\\.|[\\w\\x80-\\xff]++)"};

/* The folders above the script come last on the path, so they hide no module that it would otherwise get. */
static const char start_in_package[] = "import os, sys\n"
                                       "del sys.argv[0]\n"
                                       "__file__ = os.path.abspath(sys.argv[0])\n"
                                       "sys.path[0] = os.path.dirname(__file__)\n"
                                       "_parts = os.path.relpath(sys.path[0]).split('/')\n"
                                       "__package__ = '.'.join(_parts)\n"
                                       "while _parts:\n"
                                       "    _parts.pop()\n"
                                       "    sys.path.append(os.path.join(os.getcwd(), *_parts))\n"
                                       "del os, sys, _parts\n"
                                       "with open(__file__, 'rb') as _source:\n"
                                       "    _source = compile(_source.read(), __file__, 'exec')\n"
                                       "exec(_source)\n";

/* A last `input()` keeps a console window open, and here meets the end of the input. */
static Pattern last_pause = {.source = "(?m)^(?<call>input\\((?:\"[^\"\\n]*+\"|'[^'\\n]*+')?\\))[ "
                                       "\\t]*+(?:#[^\\n]*+)?(?:\\s++|#[^\\n]*+){0,20}+\\z"};

static bool end_without_a_key(const Project *project, Source *source, Error *error) {
    Match match;
    if (!pattern_find(&last_pause, source->code, 0, &match))
        return true;
    const Text call = match_group(&match, "call");
    Edit edit = {call, arena_printf(project->arena, "with __import__('contextlib').suppress(EOFError): %.*s",
                                    TEXT_ARGS(call))};
    return edit_source(project, source, &(Edits){&edit, 1, 1}, error);
}

static Pattern declared_script = {
    .source = "(?m)^[\\w.-]++[ \\t]*+=[ \\t]*+[\"'](?<module>[\\w.]++):(?<function>\\w++)[\"']"};

static bool is_module(const Project *project, const Source *source, Text module) {
    const char *folders = text_replace_all(project->arena, text_copy(project->arena, module).data, ".", "/");
    const Text path = text_of(arena_printf(project->arena, "/%s", source->path));
    return text_ends_with(path, arena_printf(project->arena, "/%s.py", folders)) ||
           text_ends_with(path, arena_printf(project->arena, "/%s/__init__.py", folders));
}

/* uv and Poetry start a program at the function that pyproject.toml names, so nothing in the file need call it. */
static bool call_declared_script(const Project *project, Source *source, Error *error) {
    Arena *arena = project->arena;
    const char *path = path_join(arena, project->folder, "pyproject.toml");
    Text settings;
    if (!strings_contain(&project->files, "pyproject.toml") ||
        !file_read(arena, path, MAX_SOURCE_BYTES, &settings, &(Error){0}))
        return true;
    Match match;
    if (!pattern_find(&declared_script, settings, 0, &match) ||
        !is_module(project, source, match_group(&match, "module")))
        return true;
    const Text function = match_group(&match, "function");
    const char *name = arena_copy(arena, function.data, function.length);
    const char *definition = strstr(arena_copy(arena, source->code.data, source->code.length), name);
    if (!definition || strstr(definition + 1, name))
        return true;
    const char *started = arena_printf(arena, "%.*s\nraise SystemExit(%s())\n", TEXT_ARGS(source->text), name);
    return project_rewrite(project, source, text_of(started), error);
}

static Pattern unguarded_main = {.source = "(?m)^main(?=\\(\\)[ \\t]*+(?:#|\\r?$))"};

bool python_mend(Project *project, Error *error) {
    for (Source *source = project->sources.items; source < project_end(project); source++) {
        if (source->language->mend != python_mend)
            continue;
        if (!jupyter_mend_export(project, source, error) ||
            (source == project->entry &&
             (!end_without_a_key(project, source, error) || !call_declared_script(project, source, error))))
            return false;
    }
    return driven_guard_mains(project, &unguarded_main, "if __name__ == '__main__': main", error);
}

Strings python_check(const Project *project) {
    static const char check[] = "import sys; del sys.path[0]; sys.tracebacklimit = 0; "
                                "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    const Source *entry = project->entry;
    Strings words = {0};
    strings_append(project->arena, &words,
                   (const char *[]){entry->language->code, "-E", "-S", "-c", check, entry->path, NULL});
    return words;
}

static bool has_folder_named(const Project *project, Text name) {
    const char *inner = arena_printf(project->arena, "/%.*s/", TEXT_ARGS(name));
    for (size_t i = 0; i < project->files.count; i++)
        if (text_starts_with(text_of(project->files.items[i]), inner + 1) || strstr(project->files.items[i], inner))
            return true;
    return false;
}

static bool imports_own_package(const Project *project) {
    enum { MAX_IMPORTS = 200 };
    const Text text = project->entry->text;
    Match match;
    for (size_t at = 0, seen = 0; seen < MAX_IMPORTS && pattern_find(&first_name, text, at, &match); seen++) {
        const Text name = match_group(&match, "name");
        if (name.data[0] == '.' || has_folder_named(project, name))
            return true;
        at = match_end(&match, text);
    }
    return false;
}

bool python_runs_as_package(const Project *project) {
    const Source *entry = project->entry;
    return strchr(entry->path, '/') && strcmp(entry->language->code, "python3") == 0 &&
           imports_own_package(project);
}

Strings python_run(const Project *project) {
    const Source *entry = project->entry;
    Strings words = {0};
    LIST_PUSH(project->arena, &words, entry->language->code);
    if (python_runs_as_package(project))
        strings_append(project->arena, &words, (const char *[]){"-c", start_in_package, NULL});
    LIST_PUSH(project->arena, &words, project_entry_word(project));
    return words;
}
