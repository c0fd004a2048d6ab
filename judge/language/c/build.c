/* Building C and C++ so that what built on the student's machine builds here.
 *
 * Nobody knows which compiler that was. So the first build is the likeliest, and each failure is looked up in a
 * table of concessions. With a global `data` under `using namespace std`:
 *
 *     g++ -std=gnu++20    "reference to 'data' is ambiguous", the symptom of a name that C++17 took
 *     g++ -std=gnu++14    builds
 *
 * Concessions add up, and each is made once. A failure that is no row's symptom is final. */
#include "judge/language/c/build.h"

#include "judge/language/c/habits.h"
#include "judge/language/c/parts.h"
#include "judge/language/c/stand_ins.h"
#include "judge/support/text.h"

/* GCC 10 and 14 made errors of what older ones, and many textbooks, accept. */
#define C_FLAGS "-std=gnu17", "-fcommon", "-fpermissive"

/* The bits of Project.concessions. The table's rows come after these. */
enum { HAS_STAND_INS = 1, ENDING_MISLEADS = 2, ONLY_NEEDED_PARTS = 4, OLD_INLINE = 8, FIRST_ROW = 16 };

typedef enum { IN_C = 1, IN_CPP = 2, IN_BOTH = 3 } Dialects;

typedef struct {
    Dialects dialects;
    const char *const *flags;
    Pattern symptom;
} Concession;

/* Other libraries, and older versions of this one, bring these headers along with <iostream>. */
#define HEADER(name, declared)                                                                                     \
    {                                                                                                              \
        IN_CPP, WORDS("-include", name), {                                                                         \
            .source = QUOTED(declared) " (?:was not declared|has not been declared|"                               \
                                       "is not a member|does not name|in namespace)"                               \
        }                                                                                                          \
    }
/* The C standard leaves these names to programs, and Linux's headers take them. */
#define OWN(flag, names)                                                                                           \
    {                                                                                                              \
        IN_BOTH, WORDS(flag, "-include", STAND_IN_OWN_NAMES), {                                                    \
            .source = "error: (?:(?:conflicting|ambiguating) [^\\n]{0,80}?\\b(?:" names ")\\b|"                    \
                      "[^\\n]{0,80}?\\b(?:" names ")\\b[^\\n]{0,80}? redeclared as)"                               \
        }                                                                                                          \
    }
#define AMBIGUOUS(names) "(?:reference to|call of overloaded) (?:'|‘)(?:" names ")\\b[^\\n]{0,200}? is ambiguous"
#define SAID_TO_BE_OF_23 "(?:only available|available only) (?:from|with|in) [^\\n]{0,10}?[cC]\\+\\+2[3b]"
#define NAME_OF_23 QUOTED("print|println|expected|to|zip|enumerate|fold_left|contains") " is not a member"
#define NAMES_OF_20 "lerp|midpoint|span|numbers|ranges|identity|erase|format|ssize|count|equal|fill|copy"
#define KEYWORD_OF_20 QUOTED("concept|requires") "|char8_t"
#define READS_INTO_POINTER "no match for " QUOTED("operator>>") "[^\\n]{0,200}?char\\*"

static Concession concessions[] = {
    HEADER("cstdint", "u?int(?:_fast|_least)?(?:8|16|32|64|max|ptr)_t|U?INT(?:8|16|32|64)_M(?:AX|IN)|SIZE_MAX"),
    HEADER("climits", "U?(?:INT|LONG|LLONG|SHRT|CHAR)_M(?:AX|IN)"),
    HEADER("cfloat", "(?:DBL|FLT)_(?:MAX|MIN|EPSILON)"),
    HEADER("limits", "numeric_limits"),
    HEADER("cmath", "sqrt|cbrt|pow|fabs|floor|ceil|l?round|trunc|fmod|exp|log|log2|log10|a?sin|a?cos|a?tan|"
                    "atan2|hypot|M_PI"),
    HEADER("cstring", "str(?:len|n?cpy|n?cat|n?cmp|r?chr|str|tok)|mem(?:set|cpy|move|cmp)"),
    HEADER("algorithm", "sort|reverse|find|find_if|count|remove_if|transform|(?:min|max)_element"),
    OWN("-DOWN_RARE_NAMES", "[jy][01n]|gamma|r?index|link"),
    OWN("-DOWN_GETLINE", "getline"),
    OWN("-DOWN_RANDOM", "random"),
    OWN("-DOWN_STRDUP", "strdup"),
    {IN_BOTH, WORDS("-D__int64=long long"), {.source = "\\b__int64\\b"}},
    /* Visual C's <stdlib.h> has these. */
    {IN_C, WORDS("-Dmax(a,b)=((a)>(b)?(a):(b))"), {.source = "undefined reference to `max'"}},
    {IN_C, WORDS("-Dmin(a,b)=((a)<(b)?(a):(b))"), {.source = "undefined reference to `min'"}},
    /* The Kattis format has languages with GMP. */
    {IN_C, WORDS("-lgmp"), {.source = "undefined reference to `__gmp"}},
    {IN_CPP,
     WORDS("-lgmpxx", "-lgmp"),
     {.source = "undefined reference to `[^\\n]{0,80}?(?:__gmp|__mp[zqf]_struct)"}},
    /* C23 is the default since GCC 15. Before 13, its `bool` still needs the header. */
    {IN_C,
     WORDS("-std=gnu2x", "-include", "stdbool.h"),
     {.source = QUOTED("bool|true|false|nullptr|constexpr") "|\\| ++(?:constexpr|static_assert)\\b"}},
    /* What Visual C++ lets pass. */
    {IN_CPP,
     WORDS("-fpermissive"),
     {.source = "error: (?:extra qualification|taking address of (?:rvalue|temporary)|there are no arguments to|"
                "ISO C\\+\\+ forbids declaration of " QUOTED("(?:unused_)?main\\w*+") ")"}},
    {IN_CPP,
     WORDS("-std=gnu++2b"),
     {.source = SAID_TO_BE_OF_23 "|" NAME_OF_23 "|no member named " QUOTED("contains")}},
    /* Each older standard lacks the names and keywords that the next one took, and has what that removed. */
    {IN_CPP, WORDS("-std=gnu++17"), {.source = AMBIGUOUS(NAMES_OF_20) "|" KEYWORD_OF_20 "|" READS_INTO_POINTER}},
    {IN_CPP, WORDS("-std=gnu++14"), {.source = AMBIGUOUS("\\w++") "|ISO C\\+\\+17 does not allow"}},
    {IN_CPP, WORDS("-std=gnu++98"), {.source = AMBIGUOUS("\\w++") "|error: narrowing conversion"}},
};

_Static_assert(COUNT_OF(concessions) <= 28, "each row needs a bit");

static bool has_ending(const Source *source, const char *ending) {
    return text_ends_with(text_of(source->path), ending);
}

/* .C means C++, but it is also what .c becomes in capitals. And C++ is often saved as .c. */
static bool is_c(const Project *project, const Source *source) {
    if (!(project->concessions & ENDING_MISLEADS))
        return has_ending(source, ".c");
    return has_ending(project->entry, ".C") && (has_ending(source, ".C") || has_ending(source, ".c"));
}

static CParts parts_of(const Project *project) {
    return project->concessions & ONLY_NEEDED_PARTS ? c_needed_parts(project) : c_usual_parts(project);
}

static Dialects dialects_of(const Project *project, const CParts *parts) {
    Dialects dialects = 0;
    for (size_t i = 0; i < parts->count; i++)
        dialects |= is_c(project, parts->items[i]) ? IN_C : IN_CPP;
    return dialects;
}

/* A student's file may keep the `main` that it was tried with. */
bool c_mend(Project *project, Error *error) {
    if (!project->entry->is_instructors)
        return true;
    const CParts parts = c_completed_parts(project);
    return c_set_mains_aside(project, &parts, error);
}

static Pattern only_in_cpp = {
    .source = "#[ \\t]*+include[ \\t]*+<(?:[a-z_]++|iostream\\.h|bits/stdc\\+\\+\\.h)>|\\busing\\s++namespace\\b"};
static Pattern in_either = {.source = "\\b__cplusplus\\b"};

bool c_adapt(Project *project, Error *error) {
    const CParts parts = c_usual_parts(project);
    for (size_t i = 0; i < parts.count; i++)
        if (has_ending(parts.items[i], ".c") && pattern_occurs(&only_in_cpp, parts.items[i]->code) &&
            !pattern_occurs(&in_either, parts.items[i]->code))
            project->concessions |= ENDING_MISLEADS;
    EACH_SOURCE (source, project)
        if (source->language->build == c_build &&
            !c_habits_spell_out(project, source, is_c(project, source), error))
            return false;
    const char *functions = c_stand_in_functions(project);
    project->concessions |= functions ? HAS_STAND_INS : 0;
    return !functions || c_stand_ins_write(project, functions, error);
}

static bool concede_row(Project *project, Text messages) {
    const CParts parts = parts_of(project);
    const Dialects dialects = dialects_of(project, &parts);
    for (size_t i = 0; i < COUNT_OF(concessions); i++) {
        const unsigned bit = (unsigned)FIRST_ROW << i;
        if (project->concessions & bit || !(concessions[i].dialects & dialects) ||
            !pattern_occurs(&concessions[i].symptom, messages))
            continue;
        project->concessions |= bit;
        const bool names_stand_in = text_starts_with(text_of(concessions[i].flags[0]), "-DOWN");
        return !names_stand_in || project->concessions & HAS_STAND_INS ||
               c_stand_ins_write(project, "", &(Error){0});
    }
    return false;
}

static Pattern second_main = {.source = "error: (?:redefinition|conflicting) [^\\n]{0,60}?\\bmain\\b"};

/* The entry point includes a file that has a `main` too. */
static bool concede_included_main(Project *project, Text messages) {
    CParts included = {0};
    EACH_SOURCE (source, project)
        if (source != project->entry && source->is_imported && source->has_entry_mark &&
            source->language->build == c_build)
            LIST_PUSH(project->arena, &included, source);
    return included.count && pattern_occurs(&second_main, messages) &&
           c_set_mains_aside(project, &included, &(Error){0});
}

static Pattern compiler_error = {.source = "(?m)^(?!collect2)\\S[^\\n]{0,300}?: error: "};
static Pattern defined_twice = {.source = "multiple definition of"};

static bool concede_ending(Project *project, Text messages) {
    const bool may_mislead = has_ending(project->entry, ".c") || has_ending(project->entry, ".C");
    if (project->concessions & (ENDING_MISLEADS | ONLY_NEEDED_PARTS) || !may_mislead ||
        !pattern_occurs(&compiler_error, messages))
        return false;
    project->concessions |= ENDING_MISLEADS;
    return true;
}

/* An old copy or a half-written file lies beside the program. Beside a driver, a file that does not compile is the
 * student's answer, and the C library must not answer in its place. */
static bool concede_parts(Project *project, Text messages) {
    if (project->concessions & ONLY_NEEDED_PARTS ||
        (project->entry->is_instructors && !pattern_occurs(&defined_twice, messages)))
        return false;
    const CParts usual = c_usual_parts(project), needed = c_needed_parts(project);
    if (!c_set_mains_aside(project, &needed, &(Error){0}) ||
        (needed.count == usual.count && c_usual_parts(project).count == usual.count))
        return false;
    project->concessions |= ONLY_NEEDED_PARTS;
    if (!pattern_occurs(&only_in_cpp, project->entry->code))
        project->concessions &= ~(unsigned)ENDING_MISLEADS;
    return true;
}

static Pattern undefined = {.source = "undefined reference to"};

/* A C function that is only `inline` links where it is inlined, which only the plain build does. */
static bool concede_inline(Project *project, Text messages) {
    if (project->request->flavour == FLAVOUR_PLAIN || project->concessions & OLD_INLINE ||
        !pattern_occurs(&undefined, messages))
        return false;
    project->concessions |= OLD_INLINE;
    return true;
}

bool c_reconsider(Project *project, Text messages) {
    return concede_included_main(project, messages) || concede_row(project, messages) ||
           concede_inline(project, messages) || concede_ending(project, messages) ||
           concede_parts(project, messages);
}

Strings c_build(const Project *project) {
    Arena *arena = project->arena;
    const CParts parts = parts_of(project);
    const Dialects dialects = dialects_of(project, &parts);
    Strings words = project_command(project, dialects & IN_CPP ? WORDS("g++", CPP_FLAGS) : WORDS("gcc"));
    if (dialects & IN_C)
        strings_append(arena, &words, WORDS(C_FLAGS));
    if (project->concessions & OLD_INLINE)
        LIST_PUSH(arena, &words, "-fgnu89-inline");
    strings_append(arena, &words, WORDS(COMMON_FLAGS, "-o", NATIVE_PROGRAM, "-I."));
    const Strings header_folders = project_folders_with(project, WORDS(".h", ".hpp", ".hh"));
    for (size_t i = 0; i < header_folders.count; i++)
        strings_append(arena, &words, WORDS("-idirafter", header_folders.items[i]));
    if (project->concessions & HAS_STAND_INS)
        strings_append(arena, &words, WORDS("-idirafter", STAND_IN_FOLDER, "-include", (STAND_IN_FUNCTIONS)));
    for (size_t i = 0; i < parts.count; i++)
        strings_append(
            arena, &words,
            WORDS("-x", is_c(project, parts.items[i]) ? "c" : "c++", project_word(project, parts.items[i])));
    for (size_t i = 0; i < COUNT_OF(concessions); i++)
        if (project->concessions & (unsigned)FIRST_ROW << i && concessions[i].dialects & dialects)
            strings_append(arena, &words, concessions[i].flags);
    LIST_PUSH(arena, &words, "-lm");
    return words;
}
