/* The same bytes as each thing that is read before a submission is built, and as what its tools print. */
#include "judge/language/c/build.h"
#include "judge/language/c/habits.h"
#include "judge/language/c/outline.h"
#include "judge/language/python/jupyter.h"
#include "judge/language/python/warm.h"
#include "judge/language/table.h"
#include "judge/program/files/sift.h"
#include "judge/program/project/driver.h"
#include "judge/program/project/entry.h"
#include "judge/program/tools/excerpt.h"
#include "judge/program/tools/shell.h"
#include "judge/support/formats/encoding.h"
#include "judge/support/text.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

enum { EXCERPT_BYTES = 100, PATH_BYTES = 2000 };

static void read_as_command(const char *command, Arena *arena) {
    shell_possible_paths(arena, command);
    require_same("a command without the mark stays as it is", text_of(command),
                 text_of(strstr(command, "{main}") ? command : shell_mark_as_parameter(arena, command, "{main}")));
    const ShellCommand quoted = shell_split(arena, shell_quote(arena, command));
    require(quoted.words.count == 1 && quoted.words.items[0].is_literal, "a quoted word is one word",
            text_of(command));
    require_same("a quoted word is read back", text_of(command), text_of(quoted.words.items[0].text));
}

static void read_as_source(Text text, Arena *arena) {
    Source source = {.path = "main.py", .language = language_of(NULL, "main.py"), .text = text};
    const Project project = {.arena = arena, .folder = "/dev/null", .sources = {&source, 1, 1}, .entry = &source};
    WarmStart start = {0};
    python_plan_warm(&(WarmSite){&project, .folder = "/dev/null", .arena = arena, .error = &(Error){0}}, &start);
    Text imports = text_of(start.kind ? start.variables.items[0] + strlen("JUDGE_IMPORTS=") : "");
    for (Text name; text_next_word(&imports, &name);)
        require(memmem(text.data, text.length, name.data, name.length), "a server imports what is named", text);
    source = (Source){.path = "main.cpp", .language = language_of(NULL, "main.cpp"), .text = text};
    require(!c_precompiled.suits(&project) || memmem(text.data, text.length, "include", strlen("include")),
            "a precompiled header is one that is included", text);
}

/* There is no copy to write an edit to, so each stops there. */
static void read_as_c(Text text, Arena *arena) {
    Source source = {.path = "main.c", .language = language_of(NULL, "main.c"), .text = text, .code = text};
    const Project project = {.arena = arena, .folder = "/dev/null", .sources = {&source, 1, 1}, .entry = &source};
    const CFunctions functions = c_functions(arena, &source);
    const char *last_end = text.data;
    for (size_t i = 0; i < functions.count; i++) {
        const CFunction *function = &functions.items[i];
        require(last_end <= function->head.data && function->body.data[0] == '{', "functions follow each other",
                text);
        last_end = function->body.data + function->body.length;
    }
    require(last_end <= text.data + text.length, "a function lies in its source", text);
    c_habits_spell_out(&project, &source, true, &(Error){0});
    require(source.text.length == source.code.length, "an edit keeps the code in step with the text", text);
}

static void read_as_cell(Text text, Arena *arena) {
    const char *inert = text_replace_all(arena, text_replace_all(arena, text.data, "\\", ""), "'", "");
    inert = text_replace_all(arena, inert, "\r", "");
    Text cells[] = {text, text_of(arena_printf(arena, "text = '''%s'''", inert))};
    const Text script = jupyter_translate(arena, &(Texts){cells, 2, 2}, true);
    require(strstr(script.data, cells[1].data), "a string in a notebook is left as it is", text);
}

/* The instructor's file and the student's, in each language. */
static void read_as_project(Text text, Arena *arena) {
    EACH_LANGUAGE (language) {
        if (!language->tools)
            continue;
        Source sources[] = {{.path = arena_printf(arena, "driver%s", language->endings[0]), .is_instructors = true},
                            {.path = arena_printf(arena, "twice%s", language->endings[0])}};
        for (Source *source = sources; source < sources + COUNT_OF(sources); source++) {
            source->language = language;
            source->text = source->code = text;
            source->has_entry_mark = language->run_kind != RUNS_SCRIPT;
            source->is_blank = !text_trim(text).length;
        }
        Project project = {
            .arena = arena, .request = &(BuildRequest){0}, .folder = "/dev/null", .sources = {sources, 2, 2}};
        const Places places = places_in(&project);
        driver_find(&project, uses_find(&project));
        entry_choose(&project, &places, 0);
        require(project.candidates.count == 1 && project.entry->is_instructors == sources[0].is_driver,
                "the instructor's file runs if and only if it is the driver", text);
    }
}

/* A path on each line. */
static void read_as_listing(Text text, Arena *arena) {
    ArchiveMembers members = {0};
    Project project = {.arena = arena};
    LIST_PUSH(arena, &members, (ArchiveMember){.name = "sum.py"});
    for (Text rest = text, line; text_next_line(&rest, &line);) {
        const char *path = arena_copy(arena, line.data, text_prefix(line, PATH_BYTES).length);
        LIST_PUSH(arena, &members, (ArchiveMember){.name = path});
        LIST_PUSH(arena, &project.files, path);
    }
    const Places places = places_in(&project);
    for (size_t i = 0; i < project.files.count; i++)
        if (place_of(&places, project.files.items[i]) == PLACE_ORDINARY)
            place_is_copy(&places, project.files.items[i]);
    sift_members(&members, arena, &(Error){0});
    require(members.count && strcmp(members.items[0].name, "sum.py") == 0, "no other file makes a source litter",
            text);
}

void fuzz_submission(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    const Text text = {arena_copy(arena, bytes.data, bytes.length), bytes.length};
    read_as_command(text.data, arena);
    read_as_source(text, arena);
    read_as_project(text, arena);
    read_as_listing(text, arena);
    read_as_c(text, arena);
    read_as_cell(text, arena);
    const Text answer = text_of("Да"), paged = encoding_by_answers(arena, text, &answer, 1);
    require(!paged.data || text_valid_length(paged) == strlen(paged.data), "a code page is read as UTF-8", text);
    const Text mended = encoding_to_utf8(arena, text, "WINDOWS-1252");
    require(text_equal(mended, text) || text_valid_length(mended) == strlen(mended.data),
            "a source is mended to UTF-8", text);
    Error error = {0};
    if (!jupyter_notebook_code(arena, text, &error).data)
        require_refusal(&error);
    require(excerpt_of_build(arena, text, EXCERPT_BYTES).length <= EXCERPT_BYTES + 2 * sizeof "…", "a cut is short",
            text);
    excerpt_of_crash(arena, text, EXCERPT_BYTES);
}
