/* Since 1.20, Go compiles its standard library on first use and keeps it in a cache, to which it must be able to
 * write. So each build gets a cache of its own, filled with links to one that it can only read. */
#include "judge/language/go.h"

#include "judge/language/interface/edit.h"
#include "judge/program/files/walk.h"
#include "judge/support/system/file.h"

#include <unistd.h>

/* Under the home folder. */
#define GO_CACHE ".cache/go-build"

/* Go must be run in the package's own folder to find a go.mod above it, and has no option for that before 1.20.
 * `go mod init` writes the student's own version there, which an older Go refuses whatever the code is.
 * -w leaves out what only a debugger reads, which is half of a build's time. */
Strings go_build(const Project *project) {
    const char *package = path_parent(project->arena, project_word(project, project->entry));
    static const char script[] = "cd \"$0\" || exit; module=$(go env GOMOD)\n"
                                 "if [ -f \"$module\" ]; then\n"
                                 "  oldest=$({ go env GOVERSION; sed -n 's/^go /go/p' \"$module\"; } | grep -o "
                                 "'^go1\\.[0-9]*' | sort -V | head -1)\n"
                                 "  sed -i \"/^toolchain /d; s/^go 1.*/go ${oldest#go}/\" \"$module\"\n"
                                 "fi\n"
                                 "exec go build -ldflags=-w -o \"$OLDPWD/" NATIVE_PROGRAM "\" \"$@\"";
    Strings words = {0};
    strings_append(project->arena, &words, WORDS("sh", "-c", script, package));
    for (const Source *source = project->sources.items; source < project_end(project); source++) {
        const char *path = project_word(project, source);
        if (source->language == project->entry->language && (source == project->entry || !source->has_entry_mark) &&
            strcmp(path_parent(project->arena, path), package) == 0)
            LIST_PUSH(project->arena, &words, path_join(project->arena, ".", path_last_part(project->arena, path)));
    }
    return words;
}

static Pattern undefined_name = {.source = ": undefined: (?<name>\\w++)\\b(?!\\.)"};
static Pattern declared_name = {.source = "(?m)^(?:func|type|var|const) ++(?<name>\\w++)"};
static Pattern main_name = {.source = "\\bfunc\\s++\\Kmain(?=\\s*+\\()"};

static bool declares(const Source *source, Text name) {
    Match match;
    for (size_t at = 0; pattern_find(&declared_name, source->code, at, &match);
         at = match_end(&match, source->code))
        if (text_equal(match_group(&match, "name"), name))
            return true;
    return false;
}

/* What the program lacks may be in a file that was left out for having a `main`. Any number of functions may be
 * `_`. */
bool go_reconsider(Project *project, Text messages) {
    Match match;
    for (size_t at = 0; pattern_find(&undefined_name, messages, at, &match); at = match_end(&match, messages))
        for (Source *source = project->sources.items; source < project_end(project); source++) {
            if (source == project->entry || source->language != project->entry->language ||
                !source->has_entry_mark || !declares(source, match_group(&match, "name")))
                continue;
            source->has_entry_mark = false;
            return edit_matches(project, source, source->code, &main_name, "_", &(Error){0});
        }
    return false;
}

static bool link_library(const Project *project, const char *folder, Step *build) {
    Arena *arena = project->arena;
    const char *shared = path_join(arena, folder, GO_CACHE), *own = path_join(arena, build->home, GO_CACHE);
    Walk walk = {.arena = arena, .error = &(Error){0}};
    bool ok = walk_folder(&walk, shared) && folder_create(own, walk.error);
    for (const WalkEntry *entry = walk.entries.items; ok && entry < walk.entries.items + walk.entries.count;
         entry++) {
        const char *path = path_join(arena, own, entry->name);
        if (S_ISDIR(entry->status.st_mode))
            ok = mkdir(path, S_IRWXU) == 0;
        else
            ok = symlink(path_join(arena, shared, entry->name), path) == 0;
    }
    return ok;
}

/* Nothing but the compiler's remarks on lines of the program. A damaged package would be one that it cannot import.
 */
static Pattern source_errors = {
    .source = "\\A(?:(?![^\\n]*(?:could not import|go-build))(?:# |\\t|\\S+?\\.go:\\d++:)[^\\n]*+\\n?+)++\\z"};

static bool blames_source(Text messages) {
    return messages.length && pattern_occurs(&source_errors, messages);
}

/* All of the library would take four times as long. A build compiles any other package for itself, and -e passes
 * over those that an older Go lacks. */
static const CacheRecipe library = {
    "Go's library", 2,
    .command = WORDS("go", "list", "-e", "-export", "bufio", "bytes", "cmp", "container/heap", "container/list",
                     "encoding/csv", "encoding/json", "flag", "fmt", "io/ioutil", "log", "maps", "math/big",
                     "math/rand", "regexp", "slices", "sort", "strings"),
    .apply = link_library, .blames_source = blames_source};

const CacheRecipe *go_cache(const Project *project) {
    (void)project;
    return &library;
}
