/* The descriptor of JavaScript, on Node. */
#include "judge/language/interface/edit.h"
#include "judge/language/javascript/calls.h"
#include "judge/language/javascript/warm.h"
#include "judge/support/system/file.h"

static Pattern unguarded_main = {.source = "(?m)^main(?=\\(\\);?+[ \\t]*+(?://|\\r?$))"};

static bool mend(Project *project, Error *error) {
    return edit_guard_mains(project, &unguarded_main,
                            "if (typeof module == 'object' && require.main == module) main", error);
}

static Strings check(const Project *project) {
    return project_command(project, WORDS("node", "--check", project_word(project, project->entry)));
}

static Pattern module_syntax = {.source = "SyntaxError: (?:Cannot use (?:import statement|'import\\.meta') outside|"
                                          "Unexpected token 'export'|await is only valid in async functions)"};

/* Since version 20.19, Node sees for itself that a .js file is a module. An older one must be told. */
static bool reconsider(Project *project, Text messages) {
    if (project->concessions || !pattern_occurs(&module_syntax, messages))
        return false;
    project->concessions = 1;
    const char *folder = path_parent(project->arena, project->entry->path);
    return edit_add_file(project, path_join(project->arena, folder, "package.json"),
                         text_of("{\"type\": \"module\"}\n"), &(Error){0});
}

static Strings run(const Project *project) {
    return project_command(project, WORDS(NODE_COMMAND, project_entry_word(project)));
}

static Pattern signs[] = {
    SIGN_LINE(CAUSE_MODULE, "Cannot find (?:module|package) '" SIGN_NAME "'"),
    SIGN_LINE(CAUSE_FILE, "(?:ENOENT|EACCES): [^\\n]*?, open '" SIGN_NAME "'"),
    SIGN_LINE(CAUSE_STACK, "Maximum call stack size"),
    SIGN_LINE(CAUSE_NULL, "Cannot read propert[^\\n]* of (?:undefined|null)"),
    SIGN_LINE(CAUSE_JSON, "SyntaxError: [^\\n]*JSON"),
    SIGN_LINE(CAUSE_NAME, "ReferenceError"),
    SIGN(RUN_FRAME,
         "^ {4}at (?:[^\\n(]{1,300}+\\()?+(?:file://)?+(?<file>[^\\n:]{1,500}+):" SIGN_LINE_NUMBER ":\\d"),
    SIGN(CODE_LOADS, "\\bchild_process|\\b(?:require|import)\\((?!\\s*+['\"])"),
    SIGN(CODE_TESTS, "^[ \\t]*+(?:describe|it|test)\\(['\"`]"),
    {0},
};

static Ecosystem ecosystem = {
    MATCHING("^Error[^:\\n]{0,40}+: Cannot find (?:module|package) '" PACKAGE_PATH "'"),
    "@inquirer axios big-integer big.js bignumber.js chalk colors commander csv-parse csv-parser date-fns dayjs "
    "decimal.js dotenv express immutable inquirer js-yaml lodash luxon mathjs minimist moment node-fetch "
    "papaparse prompt prompt-sync prompts ramda readline-sync underscore uuid yargs zod",
    .declarations = {DECLARED_IN("package\\.json", "\"\\w{0,20}[dD]ependencies\"\\s*+:\\s*+\\{[^}]*+",
                                 "[{,]\\s*+\"" PACKAGE_PATH "\"")},
    .project_folder = "node_modules"};

#define NODE(major)                                                                                                \
    "Node " #major, "if (parseInt(process.versions.node) >= " #major                                               \
                    ") console.log(String(2 * require('fs').readFileSync(0)))\n"
#define NO_FUNCTION(names) "\\.(?:" names ") is not a function"

static const Feature features[] = {
    {NODE(22), SAYS(NO_FUNCTION("groupBy|withResolvers|fromAsync") "|ERR_REQUIRE_ESM")},
    {NODE(22), SAYS(NO_FUNCTION("union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf"))},
    {NODE(22), SAYS(NO_FUNCTION("(?:keys|values|entries)\\(\\.\\.\\.\\)\\.(?:map|filter|reduce|toArray|forEach)"))},
    {NODE(20), SAYS(NO_FUNCTION("toSorted|toReversed|toSpliced|findLast|findLastIndex"))},
    {0},
};

static const CacheRecipe sampler = {"the sampler of JavaScript", .file = "judge_samples.cjs",
                                    .embedded = "judge/language/javascript/judge_samples.cjs"};
static const FlavourRecipe sampled = {.variables =
                                          WORDS(("NODE_OPTIONS=--require \"" INSTRUMENTS "/judge_samples.cjs\""))};

#define IMPORT_OF(path) PATTERN("\\b(?:require|from|import)[\\s(]{0,20}+['\"]" path)

const SourceLanguage javascript_language = {
    "JavaScript",
    "javascript",
    WORDS(".js", ".mjs", ".cjs"),
    RUNS_SCRIPT,
    WORDS("node"),
    .sample = "console.log(String(2 * require('fs').readFileSync(0, 'utf8')))\n",
    .made_from = ".ts",
    .interpreter = STARTED_BY("node"),
    .omits_ending = true,
    .entry_mark = PATTERN("\\brequire\\.main\\b"),
    .import = IMPORT_OF("(?<name>\\.[^'\"\\n]{1,200}+)['\"]"),
    .need = IMPORT_OF("\\.[./]*+(?<name>[^'\"\\n./]{1,200}+)"),
    .mend = mend,
    .build = check,
    .resident = &javascript_resident_checker,
    .reconsider = reconsider,
    .run = run,
    .plan_warm = javascript_plan_warm,
    .start_seconds = 0.12,
    .driver = &javascript_driver,
    .features = features,
    .flavours[FLAVOUR_CHECKED] = &sampled,
    .instruments = &sampler,
    .installations =
        (const Installation[]){{PATTERN("^node(js)?$"), .question = "\"$0\" -p process.execPath"}, {0}},
    .script_tools = WORDS("node"),
    .signs = signs,
    .ecosystem = &ecosystem};
