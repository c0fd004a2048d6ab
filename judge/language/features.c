/* Telling a toolchain that is too old from a program that is wrong.
 *
 * A message alone rarely says which it is: "undefined: min" is what Go 1.20 says of a right program, and what any
 * Go says of some wrong ones. So each row has a right program that needs the same version. If that works here, the
 * failure is the student's. */
#include "judge/language/features.h"

#include "judge/language/c.h"
#include "judge/language/java.h"
#include "judge/language/prepared.h"
#include "judge/language/trial.h"
#include "judge/support/text.h"

typedef struct {
    const char *code;   /* of the language */
    const char *needs;  /* the first version that has it */
    const char *sample; /* doubles the number that it reads; NULL where the symptom leaves no doubt */
    Pattern symptom;
    bool (*is_in)(const Project *project); /* where the symptom is a common one; or NULL */
} Feature;

#define PYTHON(minor)                                                                                              \
    "python3", "Python 3." #minor,                                                                                 \
        "import sys\nassert sys.version_info >= (3, " #minor ")\nprint(2 * int(input()))\n"
/* Python quotes the line, and marks the place under it. */
#define REFUSED(line) "(?:" line ")[^\\n]*+\\n(?:[ ^~]*+\\n)?SyntaxError"
#define LACKS(owners, names)                                                                                       \
    "'(?:" owners ")'(?: object)? has no attribute '(?:" names ")'|cannot import name '(?:" names                  \
    ")' from '(?:" owners ")'"

#define NODE(major)                                                                                                \
    "javascript", "Node " #major,                                                                                  \
        "if (parseInt(process.versions.node) >= " #major                                                           \
        ") console.log(String(2 * require('fs').readFileSync(0)))\n"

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

/* Within a language the newest comes first, so that one upgrade is enough. */
static Feature features[] = {
    {PYTHON(14),
     {.source = "No module named '(?:annotationlib|compression|string\\.templatelib)'|" LACKS(
          "heapq", "heap(?:push|pop|ify|replace|pushpop)_max")}},
    {PYTHON(13), {.source = LACKS("copy|math|typing|warnings", "replace|fma|ReadOnly|TypeIs|deprecated")}},
    {PYTHON(12),
     {.source = REFUSED("\\n ++(?:type \\w++(?:\\[| *+=)|(?:def|class) \\w++\\[)") "|" REFUSED(
          "\\{[^{}\\n\"']*+(?:\"[^\"\\n]*+\"|'[^'\\n]*+')[^{}\\n]*+\\}") ": f-string|"
                                                                         "f-string expression part cannot "
                                                                         "include a backslash|" LACKS(
                                                                             "itertools|math|typing|int",
                                                                             "batched|sumprod|override|is_"
                                                                             "integer")}},
    {PYTHON(11),
     {.source = REFUSED("\\n ++except ?\\*") "|No module named 'tomllib'|" LACKS(
          "typing|enum|math|datetime|asyncio", "Self|Never|StrEnum|cbrt|exp2|UTC|TaskGroup")}},
    {PYTHON(10),
     {.source = REFUSED("\\n ++match [^\\n:]*+:") "|for \\|: 'type' and|" LACKS("itertools|int|typing",
                                                                                "pairwise|bit_count|TypeAlias")}},
    {PYTHON(9),
     {.source = "'type' object is not subscriptable|" LACKS("str|math|functools",
                                                            "removeprefix|removesuffix|lcm|cache")}},
    {NODE(22),
     {.source = "(?:\\b(?:Object|Map)\\.groupBy|Promise\\.withResolvers|Array\\.fromAsync|\\.(?:union|"
                "intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf)|\\.(?:keys|values|"
                "entries)\\(\\.\\.\\.\\)\\.(?:map|filter|reduce|toArray|forEach)) is not a function|"
                "ERR_REQUIRE_ESM"}},
    {NODE(20), {.source = "\\.(?:toSorted|toReversed|toSpliced|findLast|findLastIndex) is not a function"}},
    {JAVA(25), {.source = "class, interface,[^\\n]{0,20} expected"}, java_has_compact_source},
    {JAVA(25), {.source = "symbol: ++(?:variable IO|class Gatherers?)\\n|\\n\\s*+import module \\w"}},
    {JAVA(22), {.source = "as of release 9, '_' is a keyword"}},
    {JAVA(21),
     {.source =
          NO_METHOD("(?:get|add|remove)(?:First|Last)|reversed",
                    "(?:Array)?List|(?:Tree|LinkedHash)Set") "|" NO_METHOD("clamp|repeat|ceilDiv",
                                                                           "Math|StringBuilder") "|\\binstanceof "
                                                                                                 "[A-Z]\\w*+\\("}},
    {"java",
     "a newer Java",
     NULL,
     {.source =
          "error: [^\\n]{0,100} (?:a preview feature|not supported in -source)|class file has wrong version"}},
    {GO(23, "for range func(func() bool) {} {}"),
     {.source = "package (?:iter|unique) is not in|undefined: (?:slices\\.(?:"
                "Sorted|Collect|Values)|maps\\.(?:Keys|Values))\\b"}},
    {GO(22, "for range n {}"),
     {.source = "cannot range over [^\\n]{0,200}?(?:type int\\d*+|untyped int constant[ \\d]*+)\\)|package "
                "math/rand/v2 is not in"}},
    {GO(21, "n = min(n, n)"),
     {.source = "undefined: (?:min|max|clear)\\b|package (?:slices|maps|cmp|log/slog) is not in"}},
    {"rust",
     "a newer Rust",
     NULL,
     {.source = "(?m)^error(?:\\[E0658\\]|: argument for `--edition` must be|: edition \\d++ is unstable)"}},
    {GCC(15), {.source = "fatal error: flat_(?:map|set): No such file|\\n[ \\d]++\\| import std;"}},
    {GCC(14),
     {.source = "fatal error: (?:print|generator): No such file|" QUOTED("to") " is not a member of " QUOTED(
          "std::ranges")}},
    {GCC(13),
     {.source = "fatal error: format: No such file|" QUOTED(
          "zip|enumerate|fold_left|contains") " is not a member of " QUOTED("std::(?:ranges|views)[\\w:]*+")}},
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
        if (strcmp(feature->code, program->tabled->code) != 0 ||
            !pattern_find(&feature->symptom, messages, 0, &(Match){0}) ||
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
