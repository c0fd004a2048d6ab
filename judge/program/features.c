/* Telling a toolchain that is too old from a program that is wrong.
 *
 * A message alone rarely says which it is: "undefined: min" is what Go 1.20 says of a right program, and what any
 * Go says of some wrong ones. So each row has a right program that needs the same version. If that works here, the
 * failure is the student's. */
#include "judge/program/features.h"

#include "judge/language/c/c.h"
#include "judge/language/java/java.h"
#include "judge/program/prepared.h"
#include "judge/program/trial.h"
#include "judge/support/text.h"

typedef struct {
    const char *code;   /* of the language */
    const char *needs;  /* the first version that has it */
    const char *sample; /* doubles the number that it reads; NULL where the symptom leaves no doubt */
    Pattern symptom;
    bool (*is_in)(const Project *project); /* where the symptom is a common one; or NULL */
} Feature;

#define SAYS(pattern) .symptom.source = (pattern)

#define PYTHON(minor)                                                                                              \
    "python3", "Python 3." #minor,                                                                                 \
        "import sys\nassert sys.version_info >= (3, " #minor ")\nprint(2 * int(input()))\n"
/* Python quotes the line, and marks the place under it. */
#define REFUSED(line) "(?:" line ")[^\\n]*+\\n(?:[ ^~]*+\\n)?SyntaxError"
/* As in f"{d["key"]}". */
#define REUSED_IN_F_STRING(quote)                                                                                  \
    "\\b[rR]?[fF][rR]?" quote "[^\\n" quote "]{0,400}?\\{[^{}\\n" quote "]*+" quote "[^\\n" quote "]*+" quote      \
    "[^{}\\n]*+\\}"
#define LACKS(owners, names)                                                                                       \
    "'(?:" owners ")'(?: object)? has no attribute '(?:" names ")'|cannot import name '(?:" names                  \
    ")' from '(?:" owners ")'"

#define NODE(major)                                                                                                \
    "javascript", "Node " #major,                                                                                  \
        "if (parseInt(process.versions.node) >= " #major                                                           \
        ") console.log(String(2 * require('fs').readFileSync(0)))\n"
#define NO_FUNCTION(names) "\\.(?:" names ") is not a function"

#define JAVA(major)                                                                                                \
    "java", "Java " #major,                                                                                        \
        "class Main { public static void main(String[] words) { if (Runtime.version().feature() >= " #major        \
        ")\nSystem.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }\n"
#define NO_METHOD(names, type)                                                                                     \
    "symbol: ++method (?:" names ")\\([^\\n]*+\\n ++location: [^\\n]{0,100}?\\b(?:" type ")\\b"

#define GO(minor, statement)                                                                                       \
    "go", "Go 1." #minor,                                                                                          \
        "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); " statement                          \
        "; fmt.Println(2 * n) }\n"

#define GCC(major)                                                                                                 \
    "cpp", "GCC " #major,                                                                                          \
        "#include <stdio.h>\n#if __GNUC__ >= " #major                                                              \
        "\nint main(void) { int n; return scanf(\"%d\", &n) != 1 || "                                              \
        "printf(\"%d\\n\", 2 * n) < 0; }\n#endif\n"
#define NOT_IN_RANGES(names) QUOTED(names) " is not a member of " QUOTED("std::(?:ranges|views)[\\w:]*+")

/* An undefined `max` is more often a variable that was never declared. */
static bool calls_go_builtin(const Project *project) {
    static Pattern call = {.source = "(?<![.\\w])(?:min|max|clear)\\("};
    for (const Source *source = project->sources.items; source < project_end(project); source++)
        if (pattern_occurs(&call, source->code))
            return true;
    return false;
}

/* Within a language the newest comes first, so that one upgrade is enough. */
static Feature features[] = {
    {PYTHON(14), SAYS("No module named '(?:annotationlib|compression|string\\.templatelib)'")},
    {PYTHON(14), SAYS(LACKS("heapq", "heap(?:push|pop|ify|replace|pushpop)_max"))},
    {PYTHON(13), SAYS(LACKS("copy|math|typing|warnings", "replace|fma|ReadOnly|TypeIs|deprecated"))},
    {PYTHON(12), SAYS(REFUSED("\\n ++(?:type \\w++(?:\\[| *+=)|(?:def|class) \\w++\\[)"))},
    {PYTHON(12), SAYS(REFUSED(REUSED_IN_F_STRING("\"") "|" REUSED_IN_F_STRING("'")) ": f-string")},
    {PYTHON(12), SAYS("f-string expression part cannot include a backslash")},
    {PYTHON(12), SAYS(LACKS("itertools|math|typing|int", "batched|sumprod|override|is_integer"))},
    {PYTHON(11), SAYS(REFUSED("\\n ++except ?\\*") "|No module named 'tomllib'")},
    {PYTHON(11), SAYS(LACKS("typing|enum|math|datetime|asyncio", "Self|Never|StrEnum|cbrt|exp2|UTC|TaskGroup"))},
    {PYTHON(10), SAYS(REFUSED("\\n ++match [^\\n:]*+:") "|for \\|: 'type' and")},
    {PYTHON(10), SAYS(LACKS("itertools|int|typing", "pairwise|bit_count|TypeAlias"))},
    {PYTHON(9), SAYS("'type' object is not subscriptable")},
    {PYTHON(9), SAYS(LACKS("str|math|functools", "removeprefix|removesuffix|lcm|cache"))},
    {NODE(22), SAYS(NO_FUNCTION("groupBy|withResolvers|fromAsync") "|ERR_REQUIRE_ESM")},
    {NODE(22), SAYS(NO_FUNCTION("union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf"))},
    {NODE(22), SAYS(NO_FUNCTION("(?:keys|values|entries)\\(\\.\\.\\.\\)\\.(?:map|filter|reduce|toArray|forEach)"))},
    {NODE(20), SAYS(NO_FUNCTION("toSorted|toReversed|toSpliced|findLast|findLastIndex"))},
    {JAVA(25), SAYS("class, interface,[^\\n]{0,20} expected|classes are a preview"),
     .is_in = java_has_compact_source},
    {JAVA(25), SAYS("symbol: ++class Gatherers?\\n|\\n\\s*+import module \\w")},
    {JAVA(25), SAYS("\\bIO\\.(?:print|println|readln)\\([^\\n]*+\\n[ \\t^]*+\\n ++symbol: ++variable IO\\n")},
    {JAVA(22), SAYS("as of release 9, '_' is a keyword")},
    {JAVA(21),
     SAYS(NO_METHOD("(?:get|add|remove)(?:First|Last)|reversed", "(?:Array)?List|(?:Tree|LinkedHash)Set"))},
    {JAVA(21), SAYS(NO_METHOD("clamp|repeat|ceilDiv", "Math|StringBuilder") "|\\binstanceof [A-Z]\\w*+\\(")},
    {"java", "a newer Java", NULL, SAYS("error: [^\\n]{0,100} (?:a preview feature|not supported in -source)")},
    {"java", "a newer Java", NULL, SAYS("class file has wrong version")},
    {GO(23, "for range func(func() bool) {} {}"),
     SAYS("package iter is not in|undefined: slices\\.(?:Sorted|Collect)\\b")},
    {GO(22, "for range n {}"),
     SAYS("cannot range over [^\\n]{0,200}?(?:type int\\d*+|untyped int constant[ \\d]*+)\\)")},
    {GO(22, "for range n {}"), SAYS("package math/rand/v2 is not in")},
    {GO(21, "n = min(n, n)"), SAYS("package (?:slices|maps|cmp|log/slog) is not in")},
    {GO(21, "n = min(n, n)"), SAYS("undefined: (?:min|max|clear)\\b"), .is_in = calls_go_builtin},
    {"rust", "a newer Rust", NULL,
     SAYS("(?m)^error(?:\\[E0658\\]|: argument for `--edition`|: edition \\d++ is unstable)")},
    {GCC(15), SAYS("fatal error: flat_(?:map|set): No such file")},
    {GCC(14), SAYS("fatal error: (?:print|generator): No such file|" NOT_IN_RANGES("to"))},
    {GCC(13), SAYS("fatal error: format: No such file|" NOT_IN_RANGES("zip|enumerate|fold_left|contains"))},
};

static bool works_here(const Feature *feature, const Program *program, size_t slot) {
    SourceLanguage newer = *program->tabled;
    newer.name = feature->needs;
    newer.sample = feature->sample;
    return feature->sample &&
           trial_of_language(program->sandbox, slot, &newer, program->confined, &(Error){0}) == PROGRAM_READY;
}

bool features_are_present(const Program *program, size_t slot, const Project *project, Text messages,
                          Error *error) {
    if (!program->tabled || program->is_trial || !messages.length)
        return true;
    for (Feature *feature = features; feature < features + COUNT_OF(features); feature++) {
        if (strcmp(feature->code, program->tabled->code) != 0 || !pattern_occurs(&feature->symptom, messages) ||
            (feature->is_in && !(project && feature->is_in(project))) || works_here(feature, program, slot))
            continue;
        return trial_clears_tools(program, slot, error) &&
               fail(error, STATUS_BROKEN,
                    "the program needs %s, and this machine's %s is older. Put a newer one first on PATH. If the "
                    "course allows only this one, give its command with --build or --run",
                    feature->needs, program->tabled->tools[0]);
    }
    return true;
}
