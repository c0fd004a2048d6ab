/* Finding which of the files and functions in stand_ins/ a program asks for, and putting them in its copy. */
#include "judge/language/c/stand_ins.h"

#include "judge/language/c/outline.h"
#include "judge/language/interface/edit.h"
#include "judge/support/embedded.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <ctype.h>

#define EMBEDDED_FOLDER "judge/language/c/stand_ins"

static const struct {
    const char *name, *text;
} short_headers[] = {
    {"conio.h", ""},
    {"SDKDDKVer.h", ""},
    {"Windows.h", "#include <windows.h>\n"},
    {"tchar.h", "#define _tmain main\ntypedef char _TCHAR, TCHAR;\n"},
    {"stdafx.h", "#include <stdio.h>\n#include <tchar.h>\n"},
    {"pch.h", ""},
    {"iostream.h", "#include <iostream>\nusing namespace std;\n"},
    {"iomanip.h", "#include <iomanip>\nusing namespace std;\n"},
    {"fstream.h", "#include <fstream>\nusing namespace std;\n"},
};

static Pattern windows_header = {
    .source = "#[ \\t]*+include[ "
              "\\t]*+[<\"](?:conio|SDKDDKVer|[wW]indows|tchar|stdafx|pch|iostream|iomanip|fstream)\\.h"};
static Pattern offered_name = {.source = "(?m)^#(?:ifdef NEEDS_|define )(?<name>[a-z_]\\w*+)"};
static Pattern before_a_use = {.source = "(?:\\W|^|\\b(?:return|else|do))$"};

/* Sources as they are now, and headers as they were handed in. */
static Text all_code(const Project *project, bool with_literals) {
    Buffer all = {0};
    EACH_SOURCE (source, project)
        if (source->language->build == project->entry->language->build)
            buffer_printf(&all, "%.*s\n;", TEXT_ARGS(with_literals ? source->text : source->code));
    for (size_t i = 0; i < project->files.count; i++) {
        Text header;
        if (path_has_ending(project->files.items[i], WORDS(C_HEADER_ENDINGS)) &&
            project_read(project, project->files.items[i], &header))
            buffer_printf(&all, "%s\n;", header.data);
    }
    return text_of(buffer_finish(&all, project->arena));
}

/* A name that follows a type or `#define` is the program's own. */
static bool is_used_and_undeclared(Text code, Text name) {
    bool is_used = false;
    for (const char *at = code.data; (at = scan_find_word(code, (size_t)(at - code.data), name)); at++) {
        Text before = {code.data, (size_t)(at - code.data)};
        while (before.length &&
               (isspace((unsigned char)before.data[before.length - 1]) || text_ends_with(before, "*")))
            before.length--;
        if (!pattern_occurs(&before_a_use, text_suffix(before, sizeof " return")))
            return false;
        is_used |= !text_ends_with(before, ".") && !text_ends_with(before, "->");
    }
    return is_used;
}

static bool is_defined(const Project *project, Text name) {
    EACH_SOURCE (source, project) {
        const CFunctions functions = c_functions(project->arena, source);
        for (size_t i = 0; i < functions.count; i++)
            if (text_equal(functions.items[i].name, name))
                return true;
    }
    return false;
}

const char *c_stand_in_functions(const Project *project) {
    const Text offers = embedded_required(EMBEDDED_FOLDER "/functions.h"), code = all_code(project, false);
    Buffer before = {0}, after = {0};
    EACH_MATCH (match, &offered_name, offers) {
        const Text name = match_group(&match, "name");
        if (is_used_and_undeclared(code, name) && !is_defined(project, name))
            buffer_printf(&before, "#define NEEDS_%.*s\n", TEXT_ARGS(name));
        else
            buffer_printf(&after, "#undef %.*s\n", TEXT_ARGS(name));
    }
    const bool is_wanted = before.length || pattern_occurs(&windows_header, all_code(project, true));
    const char *header = arena_printf(project->arena, "%s%s%s", buffer_finish(&before, project->arena), offers.data,
                                      buffer_finish(&after, project->arena));
    return is_wanted ? header : NULL;
}

static bool add_header(const Project *project, const char *name, const char *text, Error *error) {
    return edit_add_file(project, path_join(project->arena, STAND_IN_FOLDER, name), text_of(text), error);
}

bool c_stand_ins_write(const Project *project, const char *functions, Error *error) {
    bool ok = edit_add_folder(project, STAND_IN_FOLDER, error);
    for (size_t i = 0; ok && i < COUNT_OF(short_headers); i++)
        ok = add_header(project, short_headers[i].name, short_headers[i].text, error);
    return ok && add_header(project, "functions.h", functions, error) &&
           add_header(project, "own_names.h", embedded_required(EMBEDDED_FOLDER "/own_names.h").data, error) &&
           add_header(project, "windows.h", embedded_required(EMBEDDED_FOLDER "/windows.h").data, error);
}
