/* Building and running Java. An outline of braces and type names is all that it takes of the language. */
#include "judge/language/java/java.h"

#include "judge/language/interface/edit.h"
#include "judge/support/embedded.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <stdio.h>

#define NAME "[\\w$\\x80-\\xff]{1,200}+"

#define JAVA_COMPILER "javac", "-J-XX:TieredStopAtLevel=1", "-J-Xms128m", "-encoding", "UTF-8", "-nowarn", "-d", "."
#define COMPILER_CLASSES "javac.jsa"

/* The bits of Project.concessions. */
enum { HAS_LAUNCHER = 1, HAS_TYPED_INPUT = 2, ONLY_WHAT_IS_USED = 4 };

#define RESOURCES "src/main/resources"
#define LAUNCHER "JudgeLauncher"

static Pattern package_line = {.source = "\\bpackage\\s++(?<name>[\\w.$\\x80-\\xff]++)"};
static Pattern landmark = {.source = "(?<open>\\{)|(?<close>\\})|(?<main>" JAVA_MAIN ")|(?<public>\\bpublic\\b)|"
                                     "(?<![.\\w])(?:class|interface|enum|record(?=\\s++" NAME
                                     "\\s*+[(<]))\\s++(?<type>" NAME ")"};

typedef struct {
    const char *main_class;  /* the outermost with a main method, without its package; or NULL */
    const char *public_type; /* at the top level, or NULL */
    bool is_compact;         /* its main method is in no class, so the class is named after the file */
} Outline;

static const char *nested_name(Arena *arena, const Strings *blocks) {
    Buffer name = {0};
    for (size_t i = 0; i < blocks->count; i++)
        if (blocks->items[i])
            buffer_printf(&name, "%s%s", name.length ? "$" : "", blocks->items[i]);
    return buffer_finish(&name, arena);
}

static Outline outline_of(Arena *arena, Text code) {
    Outline outline = {0};
    Strings blocks = {0}; /* those now open: a type's name, or NULL for any other */
    const char *declared = NULL;
    bool is_public = false, is_balanced = true;
    size_t main_depth = 16;
    Match match;
    for (size_t at = 0; pattern_find(&landmark, code, at, &match); at = match_end(&match, code)) {
        const Text type = match_group(&match, "type");
        if (type.data) {
            declared = arena_copy(arena, type.data, type.length);
            if (is_public && !outline.public_type)
                outline.public_type = declared;
        } else if (match_group(&match, "open").data) {
            LIST_PUSH(arena, &blocks, declared);
            declared = NULL;
        } else if (match_group(&match, "close").data) {
            is_balanced &= blocks.count > 0;
            blocks.count -= blocks.count > 0;
        } else if (match_group(&match, "main").data && blocks.count < main_depth) {
            outline.main_class = blocks.count ? nested_name(arena, &blocks) : NULL;
            main_depth = blocks.count;
        }
        is_public = !blocks.count && match_group(&match, "public").data;
    }
    outline.is_compact = !main_depth && is_balanced && !blocks.count;
    return outline;
}

const char *java_main_class(Arena *arena, Text code, const char *fallback) {
    const char *name = outline_of(arena, code).main_class;
    Match match;
    if (!pattern_find(&package_line, code, 0, &match))
        return name ? name : fallback;
    return arena_printf(arena, "%.*s.%s", TEXT_ARGS(match_group(&match, "name")), name ? name : fallback);
}

static bool is_source(const Project *project, const char *path) {
    for (const Source *source = project->sources.items; source < project_end(project); source++)
        if (strcmp(source->path, path) == 0)
            return true;
    return false;
}

/* What Java takes for the name of a class. Its keywords are all in small letters. */
static Pattern class_file = {.source = "(?:^|/)(?:main|[A-Z][\\w$]*+)\\.java$"};

/* Course systems rename a file after its student. javac insists on the name of its public class, or where it has no
 * class, on a name that one could have. */
static bool name_after_class(const Project *project, Source *source, Error *error) {
    Arena *arena = project->arena;
    const Outline outline = outline_of(arena, source->code);
    const char *type = outline.public_type;
    if (outline.is_compact)
        type = pattern_occurs(&class_file, text_of(source->path))
                   ? NULL
                   : arena_printf(arena, "Main_%td", source - project->sources.items);
    if (!type)
        return true;
    const char *slash = strrchr(source->path, '/');
    const char *proper =
        arena_printf(arena, "%.*s%s.java", slash ? (int)(slash + 1 - source->path) : 0, source->path, type);
    const char *target = path_join(arena, project->folder, proper);
    if (is_source(project, proper) || folder_exists(target))
        return true;
    if (rename(path_join(arena, project->folder, source->path), target) != 0)
        return fail_errno(error, STATUS_BROKEN, "cannot rename %s", file_label(arena, source->path));
    source->path = proper;
    return true;
}

static bool is_java(const Source *source) {
    return source->language->run_kind == RUNS_CLASS;
}

bool java_has_compact_source(const Project *project) {
    for (const Source *source = project->sources.items; source < project_end(project); source++)
        if (is_java(source) && outline_of(project->arena, source->code).is_compact)
            return true;
    return false;
}

bool java_mend(Project *project, Error *error) {
    for (Source *source = project->sources.items; source < project_end(project); source++)
        if (is_java(source) && !name_after_class(project, source, error))
            return false;
    return true;
}

static size_t count_of(Pattern *pattern, Text code) {
    size_t count = 0;
    Match match;
    for (size_t at = 0; pattern_find(pattern, code, at, &match); at = match_end(&match, code))
        count++;
    return count;
}

static Pattern standard_input = {.source = "\\bSystem\\s*+\\.\\s*+(?:in|setIn)\\b"};
static Pattern scanned_input = {.source = "\\bScanner\\s*+\\(\\s*+System\\.in\\s*+[,)]"};
/* One that is made once: a static field, or a variable that `main` begins with. */
static Pattern lasting_scanner = {.source = "(?:\\bstatic\\s++(?:final\\s++)?|" JAVA_MAIN
                                            "[^{}]{0,200}+\\{[^{}]{0,2000}?)[\\w.]{0,10}?Scanner\\s++\\w++\\s*+="
                                            "\\s*+new\\s"};

/* A Scanner reads ahead. At a console it gets one line, but from a file also the lines meant for the next Scanner.
 */
static bool has_several_scanners(const Project *project) {
    size_t uses = 0, scanners = 0, lasting = 0;
    for (const Source *source = project->sources.items; source < project_end(project); source++) {
        uses += is_java(source) ? count_of(&standard_input, source->code) : 0;
        scanners += is_java(source) ? count_of(&scanned_input, source->code) : 0;
        lasting += is_java(source) && uses ? count_of(&lasting_scanner, source->code) : 0;
    }
    return scanners && scanners == uses && (scanners > 1 || !lasting);
}

/* Before Java 25, no other can start a program. */
static Pattern classic_main = {.source = "\\b(?:public\\s++static|static\\s++public)\\s++(?:final\\s++)?" JAVA_MAIN
                                         "\\s*+[^)\\s]"};

bool java_adapt(Project *project, Error *error) {
    const Text code = project->entry->code;
    if (has_several_scanners(project))
        project->concessions |= HAS_LAUNCHER | HAS_TYPED_INPUT;
    if (!count_of(&classic_main, code) && !outline_of(project->arena, code).is_compact)
        project->concessions |= HAS_LAUNCHER;
    return !(project->concessions & HAS_LAUNCHER) ||
           edit_add_file(project, LAUNCHER ".java", embedded_required("judge/language/java/" LAUNCHER ".java"),
                         error);
}

/* An IDE runs a class although an old copy, or another exercise of the same project, does not compile. */
bool java_reconsider(Project *project, Text messages) {
    if (project->concessions & ONLY_WHAT_IS_USED)
        return false;
    for (const Source *source = project->sources.items; messages.length && source < project_end(project);
         source++) {
        const char *place = arena_printf(project->arena, "%s:", source->path);
        if (source != project->entry && is_java(source) &&
            memmem(messages.data, messages.length, place, strlen(place)))
            project->concessions |= ONLY_WHAT_IS_USED;
    }
    return project->concessions & ONLY_WHAT_IS_USED;
}

/* The folder that the entry point's package begins in. */
static const char *source_root(const Project *project) {
    const char *root = path_parent(project->arena, path_join(project->arena, ".", project->entry->path));
    Match match;
    if (!pattern_find(&package_line, project->entry->code, 0, &match))
        return root;
    const char *package = text_copy(project->arena, match_group(&match, "name")).data;
    for (const char *part = package; part; part = strchr(part + 1, '.'))
        root = path_parent(project->arena, root);
    return root;
}

static const char *class_path(const Project *project) {
    const Strings jar_folders = project_folders_with(project, (const char *[]){".jar", NULL});
    Buffer path = {0};
    buffer_put(&path, ".");
    for (size_t i = 0; i < jar_folders.count; i++)
        buffer_printf(&path, ":%s/*", jar_folders.items[i]);
    /* Maven and Gradle copy these to the classes. */
    if (folder_exists(path_join(project->arena, project->folder, RESOURCES)))
        buffer_put(&path, ":" RESOURCES);
    return buffer_finish(&path, project->arena);
}

/* An instructor's driver that does not compile must fail the build, whichever class then runs. */
static bool is_root(const Project *project, const Source *source) {
    return source == project->entry || (source->is_instructors && source->has_entry_mark);
}

Strings java_build(const Project *project) {
    Strings words = {0};
    strings_append(project->arena, &words, WORDS(JAVA_COMPILER, "-cp", class_path(project)));
    const bool builds_all = !(project->concessions & ONLY_WHAT_IS_USED);
    if (!builds_all)
        strings_append(
            project->arena, &words,
            WORDS("-Xprefer:source", "-sourcepath", arena_printf(project->arena, "%s:.", source_root(project))));
    for (const Source *source = project->sources.items; source < project_end(project); source++)
        if (is_java(source) && (builds_all || is_root(project, source)) &&
            !text_ends_with(text_of(source->path), "module-info.java"))
            LIST_PUSH(project->arena, &words, project_word(project, source));
    if (project->concessions & HAS_LAUNCHER)
        LIST_PUSH(project->arena, &words, LAUNCHER ".java");
    return words;
}

static bool share_classes(const Project *project, const char *folder, Step *build) {
    LIST_PUSH(project->arena, &build->invocation.words,
              arena_printf(project->arena, "-J-XX:SharedArchiveFile=%s/" COMPILER_CLASSES, folder));
    return true;
}

/* The compiler's own classes, read and checked once. Runs get no such archive: it changes the hash codes of
 * objects, and so the order in which a right program may print a HashMap. */
static const CacheRecipe compiler_classes = {
    "the compiler's classes",
    6,
    "Main.java",
    "import java.util.*;\nclass Main { enum Kind { ONE } public static void main(String[] words) {\n"
    "List<String> all = new ArrayList<>(); for (String word : words) all.add(word + 1);\n"
    "try { all.sort((a, b) -> a.length() - b.length()); } catch (Exception problem) { } } }\n",
    WORDS(JAVA_COMPILER, ("-J-XX:ArchiveClassesAtExit=" COMPILER_CLASSES), "Main.java"),
    .apply = share_classes};

const CacheRecipe *java_cache(const Project *project) {
    (void)project;
    return &compiler_classes;
}

Strings java_run(const Project *project) {
    Arena *arena = project->arena;
    const char *file = path_last_part(arena, project->entry->path);
    const char *unnamed_class = arena_copy(arena, file, strlen(file) - strlen(".java"));
    const char *main_class = java_main_class(arena, project->entry->code, unnamed_class);
    Strings words = {0};
    strings_append(arena, &words, WORDS("java", "-Xss64m", "-DONLINE_JUDGE=true", "-cp", class_path(project)));
    if (project->concessions & HAS_TYPED_INPUT)
        LIST_PUSH(arena, &words, "-Djudge.typed=true");
    if (project->concessions & HAS_LAUNCHER)
        LIST_PUSH(arena, &words, LAUNCHER);
    LIST_PUSH(arena, &words, main_class);
    return words;
}
