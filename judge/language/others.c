/* Descriptors of languages that the judge has no commands for, but that an instructor's commands often run. */
#include "judge/language/interface/language.h"

static Pattern ruby_signs[] = {
    SIGN_LINE(CAUSE_MODULE, "cannot load such file -- (?<name>\\S+)"),
    SIGN_LINE(CAUSE_END_OF_INPUT, "end of file reached \\(EOFError"),
    SIGN_LINE(CAUSE_STACK, "stack level too deep"),
    SIGN_LINE(CAUSE_NULL, "for nil:NilClass"),
    SIGN(RUN_TRACE, "^\\s+from \\S|:\\d+:in "),
    {0},
};

static Ecosystem gems = {
    MATCHING("cannot load such file -- " PACKAGE_PATH " \\(LoadError\\)"),
    "active_support=activesupport bigdecimal colorize csv httparty matrix minitest nokogiri prime pry rspec",
    .declarations = {DECLARED_IN("Gemfile", "^[ \\t]*+gem\\K" REST_OF_LINE, "^[ (]++[\"']" PACKAGE_NAME)}};

const SourceLanguage ruby_language = {
    .endings = WORDS(".rb"), .interpreter = STARTED_BY("ruby"), .signs = ruby_signs, .ecosystem = &gems};

static Pattern perl_signs[] = {
    SIGN_LINE(CAUSE_MODULE, "Can't locate (?!object)(?<name>\\S+)"), SIGN(RUN_TRACE, " line \\d+\\.$"), {0}};

static Ecosystem cpan = {MATCHING("^Can't locate " PACKAGE_PATH " in @INC"),
                         "DateTime JSON List::MoreUtils Moo Moose Path::Tiny Readonly Text::CSV Try::Tiny YAML",
                         .declarations = {DECLARED_IN("cpanfile", "^[ \\t]*+requires\\K" REST_OF_LINE,
                                                      "^[ (]++[\"'](?<name>[\\w:]{1,200}+)")}};

const SourceLanguage perl_language = {.code = "prolog",
                                      .other_code = "perl",
                                      .endings = WORDS(".pl"),
                                      .interpreter = STARTED_BY("perl"),
                                      .hash_seed = "PERL_HASH_SEED",
                                      .signs = perl_signs,
                                      .ecosystem = &cpan};

static Ecosystem cran = {
    MATCHING("there is no package called \\W{1,3}+" PACKAGE_NAME),
    "data.table dplyr ggplot2 jsonlite lubridate purrr readr stringr tibble tidyr tidyverse",
    .declarations = {DECLARED_IN("[^/]*\\.r", "\\binstall\\.packages\\(\\K[^)]++", "[\"']" PACKAGE_NAME "[\"']")}};

const SourceLanguage r_language = {.endings = WORDS(".r"), .ecosystem = &cran};

const SourceLanguage octave_language = {.code = "objectivec", .other_code = "octave", .endings = WORDS(".m")};

/* The forms that many languages share. */
static Pattern common_signs[] = {
    SIGN_LINE(CAUSE_FILE, "(?<![^\\s])(?<name>[^\\s:]*[./][^\\s:]+): No such file or directory"),
    SIGN_LINE(CAUSE_DIVISION, "[dD]ivision by (?:zero|0)"),
    SIGN_LINE(CAUSE_INDEX, "index out of (?:range|bounds)"),
    SIGN_LINE(CAUSE_ASSERTION, "AssertionError"),
    SIGN(CAUSE_OTHER, "^[\\w.]{0,80}(?:Error|Exception)(?:: |$)[^\\n]*"),
    SIGN(RUN_CRASH, "^[\\w.]{0,80}(?:Error|Exception)\\b"),
    SIGN(RUN_TRACE, "^\\s+at \\S"),
    SIGN(BUILD_ERROR, "^(?:[^\\s:][^:\\n]{0,300}+(?::\\d++){0,2}+: (?:fatal )?+error\\b|\\w{0,40}Error\\b)"),
    SIGN(CODE_LOADS, "(?<![.\\w])exec\\("),
    {0},
};

/* Stands for a language that the judge knows nothing of, such as one that an instructor has added. */
const SourceLanguage unknown_language = {
    .run_kind = RUNS_SCRIPT,
    .import = PATTERN("(?m)^[ \\t]*+(?:(?:require|include)\\w*+|import|load|use|source|dofile)"
                      "[ \\t(\"']++(?<name>[\\w./-]{1,200}+)"),
    .signs = common_signs};
