/* Makes a Project of a submission's files: which are sources, which one starts the program, and which of the
 * others belong to that program. */
#include "judge/program/project/survey.h"

#include "judge/language/table.h"
#include "judge/program/files/walk.h"
#include "judge/program/project/driver.h"
#include "judge/program/project/entry.h"
#include "judge/program/project/place.h"
#include "judge/program/project/uses.h"
#include "judge/support/distinct.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

static bool has_only_comments(Text text) {
    text = text_without_bom(text);
    for (Text line; text_next_line(&text, &line);) {
        line = text_trim(line);
        if (line.length && (memchr(line.data, '\r', line.length) ||
                            !(text_starts_with(line, "#") || text_starts_with(line, "//"))))
            return false;
    }
    return true;
}

static bool is_unit_test(const Source *source) {
    return pattern_occurs(source->language->test_mark, source->text) ||
           (source->is_aside && languages_show_sign(CODE_TESTS, source->text));
}

/* With `takes_all`, also what would be passed over as a unit test or as other people's code. */
static void add_source(Project *project, const Places *places, const char *path, bool is_instructors,
                       bool takes_all) {
    const SourceLanguage *by_name = language_of(&project->added_languages, path);
    if (!by_name)
        return;
    Source source = {.path = path,
                     .text = text_of(""),
                     .is_instructors = is_instructors,
                     .is_named_entry = entry_is_named(project, path),
                     .is_asked_for =
                         !is_instructors && strings_contain(&project->asked_for, entry_name(project->arena, path))};
    const bool is_named_in_full = source.is_named_entry && strchr(project->request->entry, '/');
    const FilePlace place = is_named_in_full || source.is_asked_for ? PLACE_ORDINARY : place_of(places, path);
    if (place == PLACE_FOREIGN && !takes_all)
        return;
    const bool is_meant = is_instructors || source.is_named_entry || source.is_asked_for;
    source.is_aside = place == PLACE_APART || (place == PLACE_BESIDE && !is_meant);
    /* A file too large to search is still built. */
    const bool is_read = project_read(project, path, &source.text);
    const char *ending = by_name->real_ending && !by_name->added ? by_name->real_ending(path, source.text) : NULL;
    source.language = ending ? language_of(&project->added_languages, ending) : by_name;
    source.code = source.language->run_kind == RUNS_SCRIPT ? source.text : scan_code(project->arena, source.text);
    source.has_entry_mark = pattern_occurs(source.language->entry_mark, source.code);
    source.is_blank = is_read && has_only_comments(source.text);
    if (takes_all || (is_meant && !source.is_aside) || !is_unit_test(&source))
        LIST_PUSH(project->arena, &project->sources, source);
}

static void add_sources(Project *project, const Places *places, size_t included_count) {
    for (size_t i = 0; i < project->files.count; i++)
        add_source(project, places, project->files.items[i], i < included_count, false);
    const bool has_none = !project->sources.count;
    if (!has_none && !project->sources.items[project->sources.count - 1].is_instructors)
        return;
    /* If nothing else is there, the names mislead. */
    for (size_t i = has_none ? 0 : included_count; i < project->files.count; i++)
        add_source(project, places, project->files.items[i], i < included_count, true);
}

/* A file that was copied later has replaced any other of its name. */
static void list_files(Project *project, const Strings *files, Distinct *seen) {
    for (size_t i = 0; i < files->count; i++)
        if (distinct_place(seen, project->arena, text_of(files->items[i])) == project->files.count)
            LIST_PUSH(project->arena, &project->files, files->items[i]);
}

/* Whether the source is in the folder that holds `beside`, at any depth. */
static bool lies_under(const Source *source, const char *beside) {
    return strncmp(source->path, beside, project_folder_of(beside).length) == 0;
}

/* With hw2/main.c as the entry point, hw1/util.c beside hw1/main.c is another program's if there is a hw2/util.c.
 */
static bool is_rivals_copy(const Project *project, const Source *source) {
    const char *entry = project->entry->path;
    for (size_t i = 0; i < project->candidates.count; i++) {
        const char *rival = project->candidates.items[i].path;
        const size_t folder = project_folder_of(rival).length, entry_folder = project_folder_of(entry).length;
        if (!lies_under(source, rival) || text_equal(project_folder_of(rival), project_folder_of(entry)) ||
            (lies_under(source, entry) && entry_folder > folder))
            continue;
        Arena arena = {0};
        const bool has_twin = file_exists(arena_printf(&arena, "%s/%.*s%s", project->folder,
                                                       TEXT_ARGS(project_folder_of(entry)), source->path + folder));
        arena_release(&arena);
        if (has_twin)
            return true;
    }
    return false;
}

/* A compiler that finds types by their names takes every file, so another program's error or namesake would fail
 * this one. */
static bool builds_only_what_is_used(const Project *project) {
    bool has_other_program = false;
    const TypeNames *types = project->entry->language->types;
    if (!types || request_is_for_library(project->request))
        return false;
    EACH_SOURCE (source, project) {
        if (pattern_occurs(types->reflection, source->code))
            return false;
        has_other_program |= source != project->entry && source->has_entry_mark && !source->is_instructors &&
                             source->language == project->entry->language;
    }
    return has_other_program;
}

static void keep_programs_own(Project *project, const Uses *uses) {
    const Source *entry = project->entry;
    const size_t count = project->sources.count;
    const bool takes_unused = !builds_only_what_is_used(project);
    bool *is_root = ARENA_NEW(project->arena, bool, count), *is_barred = ARENA_NEW(project->arena, bool, count);
    for (size_t i = 0; i < count; i++) {
        const Source *source = &project->sources.items[i];
        const bool shares_aside = entry->is_aside &&
                                  text_equal(project_folder_of(source->path), project_folder_of(entry->path)) &&
                                  !source->is_copy && !source->has_entry_mark;
        const bool is_in_the_open = !source->is_aside || shares_aside;
        is_root[i] = source == entry || source->is_asked_for || (source->is_instructors && is_in_the_open);
        is_barred[i] = !is_root[i] && source->language->run_kind != RUNS_SCRIPT &&
                       (source->is_copy || is_rivals_copy(project, source));
        is_root[i] |= takes_unused && is_in_the_open && !is_barred[i];
    }
    const bool *is_reached = uses_reach(uses, is_root, is_barred);
    if (entry->is_aside)
        uses_mark_imports_of(uses, entry);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (!is_reached[i])
            continue;
        if (&project->sources.items[i] == entry)
            project->entry = &project->sources.items[kept];
        project->sources.items[kept++] = project->sources.items[i];
    }
    project->sources.count = kept;
}

void survey_project(Project *project, const Strings *own, const Strings *included) {
    project->files.count = project->sources.count = 0;
    Distinct seen = {0};
    list_files(project, included, &seen);
    const size_t included_count = project->included_count = project->files.count;
    list_files(project, own, &seen);
    const Places places = places_in(project);
    add_sources(project, &places, included_count);
    EACH_SOURCE (source, project)
        source->is_copy = !source->is_instructors && place_is_copy(&places, source->path);
    const Uses *uses = uses_find(project);
    driver_find(project, uses);
    entry_choose(project, &places, included_count);
    if (project->entry)
        keep_programs_own(project, uses);
}

/* The folder is surveyed as if a student had sent nothing. */
bool survey_finds_starter(const BuildRequest *request, const char *folder) {
    Arena arena = {0};
    Walk walk = {.arena = &arena, .error = &(Error){0}, .trusted = true};
    walk_folder(&walk, folder);
    Strings files = {0};
    for (size_t i = 0; i < walk.entries.count; i++)
        if (S_ISREG(walk.entries.items[i].status.st_mode))
            LIST_PUSH(&arena, &files, walk.entries.items[i].name);
    Project project = {.arena = &arena, .request = &(BuildRequest){.entry = request->entry}, .folder = folder};
    survey_project(&project, &(Strings){0}, &files);
    const Source *entry = project.entry;
    const bool is_starter =
        entry && entry->is_named_entry && entry->language->run_kind == RUNS_SCRIPT && !entry->is_driver;
    arena_release(&arena);
    return is_starter;
}
