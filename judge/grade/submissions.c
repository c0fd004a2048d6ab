/* Names submissions after their paths, as briefly as can be while no two share a name. */
#include "judge/grade/submissions.h"

#include "judge/program/project/file_kind.h"
#include "judge/support/grammar.h"
#include "judge/support/limits.h"
#include "judge/support/names.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <stdlib.h>
#include <unistd.h>

/* "." and ".." say nothing, so they give way to the folder's real name. */
static const char *last_part(Arena *arena, const char *path) {
    const char *part = path_last_part(arena, path);
    const char *resolved = strcmp(part, ".") == 0 || strcmp(part, "..") == 0 ? path_resolve(arena, path) : NULL;
    return resolved ? path_last_part(arena, resolved) : part;
}

static Text captured(Pattern *pattern, const char *subject) {
    Match match;
    if (pattern_find(pattern, text_of(subject), 0, &match))
        for (size_t i = 1; i < MAX_GROUPS; i++)
            if (match.groups[i].length)
                return match.groups[i];
    return (Text){0};
}

/* A pattern sees the last part first, so that ^ means what people expect, and then the whole path. */
static Text name_of(Arena *arena, const char *path, Pattern *pattern) {
    const char *part = last_part(arena, path);
    if (!pattern->source)
        return folder_exists(path) ? text_of(part) : path_stem(part);
    const Text name = captured(pattern, part);
    return name.data ? name : captured(pattern, path);
}

/* The last part stays as it is named, even if it is a link. */
static const char *whole_path(Arena *arena, const char *path) {
    const char *part = path_last_part(arena, path), *parent = path_resolve(arena, path_parent(arena, path));
    const bool says_nothing = strcmp(part, ".") == 0 || strcmp(part, "..") == 0;
    const char *whole = says_nothing || !parent ? path_resolve(arena, path) : path_join(arena, parent, part);
    return whole ? text_shown(arena, text_of(whole), SHOW_ONE_LINE, SIZE_MAX) : NULL;
}

static bool add_paths(Submissions *submissions, const Strings *paths, Pattern *pattern, Arena *arena,
                      Error *error) {
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        if (access(path, F_OK) != 0)
            return fail_errno(error, STATUS_INVALID, "cannot find the submission %s", file_label(arena, path));
        const Text name = name_of(arena, path, pattern);
        if (!name.data)
            return fail(error, STATUS_INVALID, "--name-pattern captures nothing in %s", file_label(arena, path));
        LIST_PUSH(arena, submissions,
                  (Submission){.name = result_name(arena, name),
                               .path = path,
                               .named_after = pattern->source ? NULL : whole_path(arena, path)});
    }
    return true;
}

static int by_name(const void *left, const void *right) {
    const Submission *a = left, *b = right;
    const int order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->path, b->path);
}

static size_t end_of_namesakes(const Submissions *submissions, size_t first) {
    size_t end = first + 1;
    while (end < submissions->count && strcmp(submissions->items[end].name, submissions->items[first].name) == 0)
        end++;
    return end;
}

static void sort(Submission *items, size_t count) {
    if (count > 1)
        qsort(items, count, sizeof *items, by_name);
}

/* The last part with its ending, after so many of the folders that lead to it. */
static const char *longer_name(Arena *arena, const char *path, size_t folders, bool with_ending) {
    const char *part = last_part(arena, path);
    const size_t length = with_ending || folder_exists(path) ? strlen(part) : path_stem(part).length;
    const char *name = arena_copy(arena, part, length);
    for (const char *above = path_resolve(arena, path_parent(arena, path));
         folders && above && strcmp(above, "/") != 0; folders--) {
        name = path_join(arena, path_last_part(arena, above), name);
        above = path_parent(arena, above);
    }
    return result_name(arena, text_of(name));
}

static bool all_differ(Submission *items, size_t count) {
    sort(items, count);
    for (size_t i = 1; i < count; i++)
        if (strcmp(items[i - 1].name, items[i].name) == 0)
            return false;
    return true;
}

/* By the ending, else by the folder, else by both, and so on up. */
static void tell_apart(Submission *namesakes, size_t count, Arena *arena) {
    enum { MAX_STEPS = 40 };
    const char *shared = namesakes[0].name;
    for (size_t step = 1; step < MAX_STEPS && !all_differ(namesakes, count); step++)
        for (size_t i = 0; i < count; i++)
            namesakes[i].name = longer_name(arena, namesakes[i].path, step / 2, step % 2);
    if (all_differ(namesakes, count))
        return;
    for (size_t i = 0; i < count; i++)
        namesakes[i].name = shared;
}

static bool can_join(const Submission *namesakes, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (folder_exists(namesakes[i].path) || (i && strcmp(namesakes[i - 1].path, namesakes[i].path) == 0))
            return false;
    return true;
}

static bool is_paper(const Submission *submission) {
    return !folder_exists(submission->path) && file_is_paper(submission->path);
}

/* ann.pdf goes with the ann.sh beside it. Beside ann.sh and ann.py it could be either's, and then this is NULL. */
static Submission *program_beside(const Submission *paper, Submission *namesakes, size_t count, Arena *arena) {
    const char *folder = path_parent(arena, paper->path);
    Submission *program = NULL;
    for (Submission *other = namesakes; other < namesakes + count; other++) {
        if (strcmp(path_parent(arena, other->path), folder) != 0 || is_paper(other))
            continue;
        if (program)
            return NULL;
        program = other;
    }
    return program;
}

static void join_papers(Submissions *submissions, Arena *arena) {
    Submission *items = submissions->items;
    sort(items, submissions->count);
    bool *is_joined = ARENA_NEW(arena, bool, submissions->count + 1);
    for (size_t first = 0, end; first < submissions->count; first = end) {
        end = end_of_namesakes(submissions, first);
        for (size_t i = first; end - first > 1 && i < end; i++) {
            Submission *program =
                is_paper(&items[i]) ? program_beside(&items[i], &items[first], end - first, arena) : NULL;
            is_joined[i] = program != NULL;
            if (program)
                LIST_PUSH(arena, &program->more_paths, items[i].path);
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < submissions->count; i++)
        if (!is_joined[i])
            submissions->items[kept++] = submissions->items[i];
    submissions->count = kept;
}

static void settle_namesakes(Submissions *submissions, bool are_one, Arena *arena) {
    sort(submissions->items, submissions->count);
    Submissions settled = {0};
    for (size_t first = 0, end; first < submissions->count; first = end) {
        end = end_of_namesakes(submissions, first);
        Submission *namesakes = &submissions->items[first];
        const bool joined = are_one && can_join(namesakes, end - first);
        if (!are_one)
            tell_apart(namesakes, end - first, arena);
        for (size_t i = 1; joined && i < end - first; i++)
            LIST_PUSH(arena, &namesakes[0].more_paths, namesakes[i].path);
        for (size_t i = 0; i < (joined ? 1 : end - first); i++)
            LIST_PUSH(arena, &settled, namesakes[i]);
    }
    *submissions = settled;
}

static bool check_unique(Submissions *submissions, Arena *arena, Error *error) {
    sort(submissions->items, submissions->count);
    for (size_t i = 1; i < submissions->count; i++) {
        const Submission *a = &submissions->items[i - 1], *b = &submissions->items[i];
        if (strcmp(a->name, b->name) == 0)
            return fail(error, STATUS_INVALID, "%s and %s are both named %s; rename one, or use --name-pattern",
                        file_label(arena, a->path), file_label(arena, b->path),
                        text_quoted(arena, text_of(a->name)));
    }
    return true;
}

bool submissions_of_paths(Submissions *submissions, const Strings *paths, const char *name_pattern, Arena *arena,
                          Error *error) {
    Pattern pattern = {.source = name_pattern};
    if (name_pattern && !pattern_compile(&pattern, PATTERN_WITH_GROUP, error))
        return error_locate(error, "--name-pattern");
    const bool added = add_paths(submissions, paths, &pattern, arena, error);
    pattern_release(&pattern);
    if (added && !name_pattern)
        join_papers(submissions, arena);
    if (added)
        settle_namesakes(submissions, name_pattern != NULL, arena);
    return added && check_unique(submissions, arena, error);
}

static Recipe read_recipe(Json entry) {
    JSON_OBJECT(entry, "build", "run", "inputTemplate");
    Recipe recipe = {.build = json_string_or(json_member(entry, "build"), NULL),
                     .run = json_string_or(json_member(entry, "run"), NULL)};
    const Json template = json_member(entry, "inputTemplate");
    Error error;
    if (json_given(template) &&
        !(recipe.template = template_compile(json_arena(entry), json_string(template), &error)))
        json_fail(template, "%s", error.message);
    return recipe;
}

/* An entry changes only the members that it has, so the flags still decide the rest. */
static void override(Recipe *recipe, Recipe changes) {
    recipe->build = changes.build ? changes.build : recipe->build;
    recipe->run = changes.run ? changes.run : recipe->run;
    recipe->template = changes.template ? changes.template : recipe->template;
}

/* The exact name first, since two submissions may differ in case alone; macOS decomposes the accents of a name. */
static size_t find_submission(const Submissions *submissions, const Names *names, const char *name, Arena *arena) {
    for (size_t i = 0; i < submissions->count; i++)
        if (strcmp(submissions->items[i].name, name) == 0)
            return i;
    return names_find(names, text_fold(arena, text_of(name)));
}

static void apply_entries(Submissions *submissions, Json root, const char *label) {
    Arena *arena = json_arena(root);
    Names names = {0};
    for (size_t i = 0; i < submissions->count; i++)
        names_add(&names, arena, submissions->items[i].name, i);
    Strings unused = {0};
    JSON_EACH (entry, root) {
        const Recipe changes = read_recipe(entry);
        const size_t index = find_submission(submissions, &names, json_key(entry), arena);
        if (index == NO_NAME)
            LIST_PUSH(arena, &unused, json_key(entry));
        else
            override(&submissions->items[index].recipe, changes);
    }
    if (unused.count && json_ok(root))
        console_note("%s names %zu submission%s not in this run, first %s; %s", label, unused.count,
                     plural((int64_t)unused.count), text_quoted(arena, text_of(unused.items[0])),
                     names_hint(arena, text_of(unused.items[0]), &names));
}

bool submissions_override(Submissions *submissions, const char *path, Arena *arena, Error *error) {
    Text text;
    if (!file_read(arena, path, MAX_DOCUMENT_BYTES, &text, error))
        return false;
    const char *label = file_label(arena, path);
    const Json root = json_parse(arena, text, 1, NULL, error);
    if (json_is_object(root))
        apply_entries(submissions, root, label);
    else
        json_expected(root, "an object from submission names to build, run and inputTemplate");
    return json_ok(root) || error_locate(error, label);
}

const char *submission_longest_name(const Submission *submission, bool with_ending, Arena *arena) {
    return longer_name(arena, submission->path, SIZE_MAX, with_ending);
}

BuildRequest submission_request(const Submission *submission, const Exercise *exercise) {
    if (submission->request)
        return *submission->request;
    BuildRequest request = exercise->building;
    request.path = submission->path;
    request.more_paths = submission->more_paths;
    request.build = submission->recipe.build;
    request.run = submission->recipe.run;
    request.left_out = submission->left_out;
    request.unpacked = submission->unpacked;
    request.limits = &exercise->limits;
    return request;
}

GradedWork submission_work(const Submission *submission, const Fingerprinter *fingerprinter, Arena *arena) {
    return (GradedWork){submission->command, submission_request(submission, fingerprinter->exercise),
                        submission->problem, recipe_settings(&submission->recipe, fingerprinter->settings, arena)};
}

Submission submission_of_command(const Strings *words, Recipe recipe, Arena *arena) {
    const char **command = ARENA_NEW(arena, const char *, words->count + 1);
    memcpy(command, words->items, words->count * sizeof *command);
    return (Submission){
        .name = result_name(arena, text_of(strings_join(arena, words, " "))), .command = command, .recipe = recipe};
}
