/* Tells the instructor's driver from the instructor's library, which may have a main function to try itself out.
 *
 * In a language that is compiled to a native program, a driver is any file with a main function that no other
 * includes. Elsewhere it does something when it is run, no other file uses it as a library, and it needs the
 * student's code, itself or through the files that it uses. A script needs that if it imports what the instructor
 * has not supplied and the language does not have. With these three included, and a student who has sent only a
 * main.py that prints the answer:
 *
 *     driver.py   import twice, tools; print(...)    the driver: `twice` must be the student's
 *     tools.py    import math; def show(n): ...      no driver: it does nothing at its top level
 *     demo.py     import tools; print(...)           no driver: all that it needs is the instructor's or Python's
 */
#include "judge/program/project/driver.h"

#include "judge/language/interface/edit.h"
#include "judge/language/table.h"
#include "judge/program/project/place.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

/* In any script. */
static Pattern definition = {.source = "^(?:async[ \\t]++)?+(?:def|class|function|export)\\b"};
static Pattern call = {.source = "(?m)(?:^|[;:])[ \\t]*+(?:await )?+(?!sys\\.|random\\.seed)[\\w.$]*+\\("};
static Pattern input_or_output = {.source = "\\b(?:(?:print|input|main)\\(|std(?:in|out)\\b|console\\.)"};

static bool has_odd_count(Text line, const char *quotes) {
    bool is_odd = false;
    for (const char *at; (at = memmem(line.data, line.length, quotes, strlen(quotes))); is_odd = !is_odd)
        line = text_from(line, (size_t)(at - line.data) + strlen(quotes));
    return is_odd;
}

/* A script without its comments and long strings. With `top_only`, also without its functions and classes. */
static Text statements_of(Arena *arena, Text text, bool top_only) {
    Buffer kept = {0};
    bool in_definition = false, in_string = false;
    for (Text line; text_next_line(&text, &line);) {
        const Text trimmed = text_trim(line);
        const bool is_code = !in_string && trimmed.length && !strchr("#/*", trimmed.data[0]);
        in_string ^= has_odd_count(line, "\"\"\"") || has_odd_count(line, "'''");
        if (is_code && !strchr(" \t)}", line.data[0]))
            in_definition = pattern_occurs(&definition, line);
        if (is_code && !(top_only && in_definition))
            buffer_printf(&kept, "%.*s\n", TEXT_ARGS(trimmed));
    }
    return text_of(buffer_finish(&kept, arena));
}

/* Whether one of that side's sources, or a folder on the way to one, has the name. */
static bool is_supplied(const Project *project, const char *name, bool by_instructor) {
    const size_t length = strlen(name);
    EACH_SOURCE (source, project) {
        const char *path = source->path;
        for (const char *at = path; source->is_instructors == by_instructor && (at = strcasestr(at, name)); at++)
            if ((at == path || at[-1] == '/') && (at[length] == '.' || at[length] == '/'))
                return true;
    }
    return false;
}

static bool has_word(const char *words, const char *word) {
    for (const char *at = words; (at = strstr(at, word)); at++)
        if ((at == words || at[-1] == ' ') && strchr(" =", at[strlen(word)]))
            return true;
    return false;
}

/* A language without a `library` names one otherwise than it names a file. */
static bool is_library(const Project *project, const SourceLanguage *own, const char *name) {
    if (!own->library)
        return false;
    bool is_known = has_word(own->library, name);
    EACH_LANGUAGE (language)
        is_known |= language->ecosystem && has_word(language->ecosystem->well_known, name);
    for (size_t i = 0; i < project->request->packages.names.count; i++)
        is_known |= strcasecmp(project->request->packages.names.items[i], name) == 0;
    return is_known;
}

static bool instructor_has_type(const Project *project, const TypeNames *types, Text type) {
    EACH_SOURCE (source, project)
        if (source->is_instructors && (scan_has_name(types->declared, source->code, type) ||
                                       scan_has_name(types->imported, source->code, type)))
            return true;
    return false;
}

/* Where the student has sent a source in that language, the compiler finds that out, and knows the whole library.
 */
static bool lacks_type(const Project *project, const Source *source) {
    const SourceLanguage *language = source->language;
    EACH_SOURCE (other, project)
        if (!other->is_instructors && other->language == language)
            return false;
    EACH_MATCH (match, language->types->used, source->code) {
        const Text type = text_copy(project->arena, match_group(&match, "name"));
        if (!has_word(language->library, type.data) && !instructor_has_type(project, language->types, type))
            return true;
    }
    return false;
}

static bool asks_for_students(const Project *project, const Source *source) {
    const SourceLanguage *language = source->language;
    const Text code = language->need ? statements_of(project->arena, source->text, false) : source->code;
    EACH_MATCH (match, language->need, code) {
        const char *name = text_copy(project->arena, match_group(&match, "name")).data;
        const bool may_be_absent = match_group(&match, "optional").data || is_library(project, language, name);
        if (!is_supplied(project, name, true) && (!may_be_absent || is_supplied(project, name, false)))
            return true;
    }
    return (language->types && lacks_type(project, source)) ||
           (!language->is_glue && languages_show_sign(CODE_LOADS, code));
}

/* `is_reached` tells which sources it uses, itself among them. */
static bool uses_students(const Project *project, const Source *driver, const bool *is_reached) {
    for (size_t i = 0; i < project->sources.count; i++) {
        const Source *source = &project->sources.items[i];
        if (is_reached[i] &&
            (source->is_instructors ? asks_for_students(project, source) : !driver->language->need))
            return true;
    }
    return false;
}

static bool is_driver(const Project *project, const Uses *uses, const Source *source) {
    const SourceLanguage *language = source->language;
    /* There a file with a main function can be nobody's library. */
    if (language->run_kind == RUNS_NATIVE || (language->run_kind == RUNS_CLASS && !source->has_entry_mark))
        return source->has_entry_mark && !source->is_imported;
    const bool may_be_library = !source->has_entry_mark && !language->is_glue && language->need;
    const Text top = may_be_library ? statements_of(project->arena, source->text, true) : text_of("");
    /* Importing it runs it, so a student's import does not make a library of it. */
    const bool reads_or_prints = pattern_occurs(&input_or_output, top);
    if (may_be_library && !reads_or_prints && !pattern_occurs(&call, top))
        return false;
    const size_t count = project->sources.count;
    bool *is_root = ARENA_NEW(project->arena, bool, count), *is_other = ARENA_NEW(project->arena, bool, count);
    is_root[source - project->sources.items] = true;
    const bool *is_reached = uses_reach(uses, is_root, ARENA_NEW(project->arena, bool, count));
    /* Nor does naming a class, or a student could choose what runs by `Driver unused;`. */
    const bool students_may_use = !reads_or_prints && language->run_kind == RUNS_SCRIPT;
    for (size_t i = 0; i < count; i++) {
        const Source *other = &project->sources.items[i];
        is_other[i] = !is_reached[i] && !other->is_aside && (other->is_instructors || students_may_use) &&
                      !(other->is_instructors && place_is_named_as_test(other->path));
    }
    return !uses_any(uses, is_other, source) && uses_students(project, source, is_reached);
}

void driver_find(Project *project, const Uses *uses) {
    EACH_SOURCE (source, project)
        source->is_driver = !request_is_for_library(project->request) && source->is_instructors &&
                            !source->is_aside &&
                            !(source->language->is_glue && place_is_named_as_test(source->path)) &&
                            is_driver(project, uses, source);
}

/* Of the student's sources in the driver's language, the one nearest the top that has the name; or NULL. */
static const Source *find_module(const Project *project, Text name) {
    const Source *found = NULL;
    EACH_SOURCE (source, project) {
        if (!source->is_instructors && source->language == project->entry->language &&
            text_equal(path_stem(source->path + project_folder_of(source->path).length), name) &&
            (!found || strlen(source->path) < strlen(found->path)))
            found = source;
    }
    return found;
}

void driver_link_modules(const Project *project) {
    Arena *arena = project->arena;
    const Source *driver = project->entry;
    if (!driver || !driver->is_driver || !driver->language->need)
        return;
    const Text code = statements_of(arena, driver->text, false);
    EACH_MATCH (match, driver->language->need, code) {
        const Text name = text_copy(arena, match_group(&match, "name"));
        const Source *module = is_library(project, driver->language, name.data) ? NULL : find_module(project, name);
        const char *home = text_copy(arena, project_folder_of(driver->path)).data;
        if (!module || folder_exists(project_path(project, path_join(arena, home, name.data))))
            continue;
        const char *from = text_copy(arena, project_folder_of(module->path)).data;
        Strings names;
        folder_list(arena, project_path(project, from), &names, &(Error){0});
        for (size_t i = 0; i < names.count; i++)
            edit_add_link(project, path_join(arena, home, names.items[i]), path_join(arena, from, names.items[i]),
                          arena);
    }
}
