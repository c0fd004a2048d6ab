/* The descriptor of Go. */
#include "judge/language/interface/edit.h"
#include "judge/support/system/file.h"

#include <unistd.h>

/* Under the home folder. */
#define GO_CACHE ".cache/go-build"

/* Go must be run in the package's own folder to find a go.mod above it, and has no option for that before 1.20.
 * `go mod init` writes the student's own version there, which an older Go refuses whatever the code is.
 * -w leaves out what only a debugger reads, which is half of a build's time. */
static Strings build(const Project *project) {
    const char *package = path_parent(project->arena, project_word(project, project->entry));
    static const char script[] = "cd \"$0\" || exit; module=$(go env GOMOD)\n"
                                 "if [ -f \"$module\" ]; then\n"
                                 "  oldest=$({ go env GOVERSION; sed -n 's/^go /go/p' \"$module\"; } | grep -o "
                                 "'^go1\\.[0-9]*' | sort -V | head -1)\n"
                                 "  sed -i \"/^toolchain /d; s/^go 1.*/go ${oldest#go}/\" \"$module\"\n"
                                 "fi\n"
                                 "exec go build -ldflags=-w -o \"$OLDPWD/" NATIVE_PROGRAM "\" \"$@\"";
    Strings words = project_command(project, WORDS("sh", "-c", script, package));
    EACH_SOURCE (source, project) {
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

/* What the program lacks may be in a file that was left out for having a `main`. Any number of functions may be
 * `_`. */
static bool reconsider(Project *project, Text messages) {
    EACH_MATCH (match, &undefined_name, messages)
        EACH_SOURCE (source, project) {
            if (source == project->entry || source->language != project->entry->language ||
                !source->has_entry_mark ||
                !scan_has_name(&declared_name, source->code, match_group(&match, "name")))
                continue;
            return edit_rename_main(project, source, &main_name, "_", &(Error){0});
        }
    return false;
}

static bool link_tree(Arena *arena, const char *shared, const char *own) {
    if (!folder_exists(shared))
        return symlink(shared, own) == 0;
    Strings names;
    bool ok = folder_list(arena, shared, &names, &(Error){0}) && folder_create(own, &(Error){0});
    for (size_t i = 0; ok && i < names.count; i++)
        ok = link_tree(arena, path_join(arena, shared, names.items[i]), path_join(arena, own, names.items[i]));
    return ok;
}

/* Since 1.20, Go compiles its standard library on first use and keeps it in a cache, to which it must be able to
 * write. So each build gets a cache of its own, filled with links to one that it can only read. */
static bool link_library(const Project *project, const char *folder, const char *home, Strings *words) {
    (void)words;
    Arena *arena = project->arena;
    return link_tree(arena, path_join(arena, folder, GO_CACHE), path_join(arena, home, GO_CACHE));
}

/* Nothing but the compiler's remarks on lines of the program. A damaged package would be one that it cannot import.
 */
static Pattern source_errors = {
    .source = "\\A(?:(?![^\\n]*(?:could not import|go-build))(?:# |\\t|\\S+?\\.go:\\d++:)[^\\n]*+\\n?+)++\\z"};

/* All of the library would take four times as long. A build compiles any other package for itself, and -e passes
 * over those that an older Go lacks. */
static const CacheRecipe library = {
    "Go's library", 2,
    .command = WORDS("go", "list", "-e", "-export", "bufio", "bytes", "cmp", "container/heap", "container/list",
                     "encoding/csv", "encoding/json", "flag", "fmt", "io/ioutil", "log", "maps", "math/big",
                     "math/rand", "regexp", "slices", "sort", "strings"),
    .apply = link_library, .source_errors = &source_errors};

static Pattern signs[] = {
    SIGN_LINE(CAUSE_FILE, "open " SIGN_NAME ": no such file or directory"),
    SIGN_LINE(CAUSE_DIVISION, "integer divide by zero"),
    SIGN_LINE(CAUSE_STACK, "fatal error: stack overflow"),
    SIGN_LINE(CAUSE_INDEX, "slice bounds out of range"),
    SIGN_LINE(CAUSE_NULL, "nil pointer dereference"),
    SIGN_LINE(CAUSE_NUMBER, "strconv\\.\\w+: parsing"),
    SIGN(CAUSE_OTHER, "^panic: [^\\n]*"),
    SIGN(CAUSE_DEEP, "^\\.\\.\\.[^\\n]*frames elided"),
    SIGN(RUN_CRASH, "^(?:panic|fatal error): "),
    SIGN(RUN_FRAME, "^\\t(?<file>[^\\n:]{1,500}+):" SIGN_LINE_NUMBER "(?: \\+0x|$)"),
    SIGN(RUN_TRACE, "^goroutine |frames elided"),
    SIGN_LINE(BUILD_LACKS_MODULE, "(?:no required module provides|cannot find) package \"?(?<name>[^\\s\";:]+)"),
    SIGN_LINE(BUILD_LACKS_MODULE, "package (?<name>\\S+) is not in (?:GOROOT|std)"),
    SIGN(SCRIPT_SEARCHES_HERE, "\\bgo run\\b"),
    {0},
};

static Ecosystem ecosystem = {
    MATCHING("(?:no required module provides|cannot find(?: module providing)?+|entry for module providing) "
             "package \"?+" PACKAGE_PATH),
    "github.com/emirpasic/gods github.com/fatih/color github.com/google/uuid github.com/pkg/errors "
    "github.com/samber/lo github.com/shopspring/decimal github.com/sirupsen/logrus github.com/spf13 "
    "github.com/stretchr/testify golang.org/x gonum.org/v1 gopkg.in/yaml",
    .declarations = {
        DECLARED_IN("go\\.mod", "^require[ \\t]*+\\K(?:\\([^)]*+|" REST_OF_LINE ")", PACKAGE_PATH "[ \\t]++v\\d")}};

/* An undefined `max` is more often a variable that was never declared. */
static bool calls_go_builtin(const Project *project) {
    static Pattern call = {.source = "(?<![.\\w])(?:min|max|clear)\\("};
    EACH_SOURCE (source, project)
        if (pattern_occurs(&call, source->code))
            return true;
    return false;
}

#define GO(minor, statement)                                                                                       \
    "Go 1." #minor, "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); " statement              \
                    "; fmt.Println(2 * n) }\n"

static const Feature features[] = {
    {GO(23, "for range func(func() bool) {} {}"),
     SAYS("package iter is not in|undefined: slices\\.(?:Sorted|Collect)\\b")},
    {GO(22, "for range n {}"),
     SAYS("cannot range over [^\\n]{0,200}?(?:type int\\d*+|untyped int constant[ \\d]*+)\\)")},
    {GO(22, "for range n {}"), SAYS("package math/rand/v2 is not in")},
    {GO(21, "n = min(n, n)"), SAYS("package (?:slices|maps|cmp|log/slog) is not in")},
    {GO(21, "n = min(n, n)"), SAYS("undefined: (?:min|max|clear)\\b"), .is_in = calls_go_builtin},
    {0},
};

static const Installation installations[] = {
    {PATTERN("^go$"), "root=$(\"$0\" env GOROOT) && echo \"$root/bin/go\"", .owns_folder = true}, {0}};

const SourceLanguage go_language = {
    "Go",
    "go",
    WORDS(".go"),
    RUNS_NATIVE,
    WORDS("go"),
    .sample = "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }\n",
    .project_file = "go.mod",
    .entry_mark = &main_name,
    .build = build,
    .compiler = "go",
    .cache = &library,
    .reconsider = reconsider,
    .features = features,
    .installations = installations,
    .script_tools = WORDS("go"),
    .variables =
        WORDS("GOMAXPROCS=2", "GOPROXY=off", "GOTOOLCHAIN=local", "GOFLAGS=-buildvcs=false", "CGO_ENABLED=0"),
    .signs = signs,
    .ecosystem = &ecosystem};
