/* How each language reports a missing package, which packages courses commonly use, and where a project names its
 * own. The patterns run over strangers' text, so their repeats are possessive or bounded. */
#include "judge/program/project/ecosystem.h"

#define FILE_NAMED(pattern)                                                                                        \
    { .source = "(?i)(?:^|/)(?:" pattern ")$" }
#define MATCHING(pattern)                                                                                          \
    { .source = "(?m)" pattern }
#define NAME "(?<name>[\\w@][\\w.@/+-]{0,200}+)"
#define WORD "(?<name>\\w[\\w.-]{0,200}+)"
#define LINE "[^\\n]++"
/* The lines under a heading, up to the next. */
#define TOML_TABLE(heading) "^\\[" heading "\\][^\\n]*+\\K(?:\\n(?!\\[)[^\\n]*+)++"
#define TOML_KEY "^[ \\t]*+[\"']?+(?<name>[\\w-]{1,200}+)[\\w.\"']*+[ \\t]*+="

static Declaration python_declarations[] = {
    {FILE_NAMED("[^/]{0,50}requirements[^/]{0,50}\\.(?:txt|in)"), MATCHING(LINE), MATCHING("^[ \\t]*+" WORD)},
    {FILE_NAMED("pyproject\\.toml|[^/]*\\.py"),
     MATCHING("\\b(?:dependencies|install_requires)[ \\t]*+=[ \\t]*+\\[(?:[^]\"']++|\"[^\"]*+\"|'[^']*+')*+"),
     MATCHING("[[,][\\s#]*+[\"']" WORD)},
    {FILE_NAMED("pyproject\\.toml|Pipfile"), MATCHING(TOML_TABLE("(?:packages|tool\\.poetry\\.dependencies)")),
     MATCHING(TOML_KEY)},
    {FILE_NAMED("setup\\.cfg"), MATCHING("^install_requires[ \\t]*+=\\K[^\\n]*+(?:\\n[ \\t][^\\n]*+)*+"),
     MATCHING("^[ \\t]*+" WORD)},
    {FILE_NAMED("environment\\.ya?ml"), MATCHING("^dependencies:(?s:.*+)"), MATCHING("^[ \\t]*+-[ \\t]++" WORD)},
    {FILE_NAMED("[^/]*\\.(?:ipynb|py)"), MATCHING("\\bpip3?+ install\\K[^\\n\"'\\\\#]++"), MATCHING("[ \\t]" WORD)},
    {.file.source = NULL},
};

static Declaration node_declarations[] = {
    {FILE_NAMED("package\\.json"), MATCHING("\"\\w{0,20}[dD]ependencies\"\\s*+:\\s*+\\{[^}]*+"),
     MATCHING("[{,]\\s*+\"" NAME "\"")},
    {.file.source = NULL},
};

static Declaration java_declarations[] = {
    {FILE_NAMED("pom\\.xml"), MATCHING("<dependency>(?s:.{0,2000}?)</dependency>"),
     MATCHING("<(?:group|artifact)Id>\\s*+" WORD)},
    {FILE_NAMED("build\\.gradle(?:\\.kts)?"), MATCHING("^[ \\t]*+(?:implementation|api|compile\\w*+)\\b" LINE),
     MATCHING("[\"':]" WORD "(?=:)")},
    {.file.source = NULL},
};

static Declaration go_declarations[] = {
    {FILE_NAMED("go\\.mod"), MATCHING("^require[ \\t]*+\\K(?:\\([^)]*+|" LINE ")"), MATCHING(NAME "[ \\t]++v\\d")},
    {.file.source = NULL},
};

static Declaration rust_declarations[] = {
    {FILE_NAMED("Cargo\\.toml"), MATCHING(TOML_TABLE("dependencies")), MATCHING(TOML_KEY)},
    {FILE_NAMED("Cargo\\.toml"), MATCHING("^\\[dependencies\\.\\K" LINE), MATCHING("^" WORD)},
    {.file.source = NULL},
};

static Declaration c_declarations[] = {
    {FILE_NAMED("CMakeLists\\.txt"), MATCHING("(?i)^[ \\t]*+find_package[ \\t]*+\\(\\K" LINE),
     MATCHING("^\\s*+" WORD)},
    {FILE_NAMED("(?:GNU)?Makefile"), MATCHING(LINE), MATCHING("[\\s=]-l" WORD)},
    {FILE_NAMED("vcpkg\\.json"), MATCHING("\"dependencies\"\\s*+:\\s*+\\K\\[[^]]*+"),
     MATCHING("\"" WORD "\"(?!\\s*+:)")},
    {FILE_NAMED("conanfile\\.txt"), MATCHING(TOML_TABLE("requires")), MATCHING("^" WORD "/")},
    {.file.source = NULL},
};

static Declaration ruby_declarations[] = {
    {FILE_NAMED("Gemfile"), MATCHING("^[ \\t]*+gem\\K" LINE), MATCHING("^[ (]++[\"']" WORD)},
    {.file.source = NULL},
};

static Declaration perl_declarations[] = {
    {FILE_NAMED("cpanfile"), MATCHING("^[ \\t]*+requires\\K" LINE),
     MATCHING("^[ (]++[\"'](?<name>[\\w:]{1,200}+)")},
    {.file.source = NULL},
};

static Declaration r_declarations[] = {
    {FILE_NAMED("[^/]*\\.r"), MATCHING("\\binstall\\.packages\\(\\K[^)]++"), MATCHING("[\"']" WORD "[\"']")},
    {.file.source = NULL},
};

static Ecosystem ecosystems[] = {
    /* Only the last error has ended the program. A name with a dot is missing from a package that is there. */
    {MATCHING("^(?:ModuleNotFound|Import)Error: No module named '?+(?<name>\\w{1,200}+)(?!\\.)[^\\n]*+\\s*+\\z"),
     "attr=attrs attrs bitarray bs4=beautifulsoup4 click colorama cowsay cs50 cv2=opencv-python "
     "Crypto=pycryptodome "
     "cryptography dateutil=python-dateutil docx=python-docx dotenv=python-dotenv emoji flask gmpy2 graphviz "
     "hypothesis inflect IPython jax jinja2 keras lxml matplotlib more_itertools mpmath networkx nltk numba numpy "
     "openpyxl ortools pandas PIL=pillow plotly polars prettytable psutil pulp pydantic pyfiglet pygame "
     "pyinputplus pyparsing pyperclip pytest pytz regex requests rich scipy seaborn shapely simpy six "
     "skimage=scikit-image sklearn=scikit-learn sortedcontainers sqlalchemy statsmodels sympy tabulate tensorflow "
     "termcolor toml torch tqdm typer typing_extensions unidecode yaml=pyyaml z3=z3-solver",
     "tkinter _tkinter=tkinter turtle _sqlite3=sqlite3 _ctypes=ctypes _curses=curses _bz2=bz2 _lzma=lzma "
     "_ssl=ssl readline zlib",
     python_declarations},
    {MATCHING("^Error[^:\\n]{0,40}+: Cannot find (?:module|package) '" NAME "'"),
     "@inquirer axios big-integer big.js bignumber.js chalk colors commander csv-parse csv-parser date-fns dayjs "
     "decimal.js dotenv express immutable inquirer js-yaml lodash luxon mathjs minimist moment node-fetch "
     "papaparse prompt prompt-sync prompts ramda readline-sync underscore uuid yargs zod",
     "", node_declarations},
    {MATCHING("(?|: error: package " WORD " does not exist|\\bNoClassDefFoundError: " NAME ")"),
     "com.fasterxml.jackson com.google.common=guava com.google.gson com.opencsv edu.princeton.cs.algs4 "
     "jakarta javafx junit lombok org.apache.commons org.apache.logging org.hamcrest org.jetbrains.annotations "
     "org.json org.junit org.slf4j org.yaml.snakeyaml",
     "", java_declarations},
    {MATCHING("(?:no required module provides|cannot find(?: module providing)?+|entry for module providing) "
              "package \"?+" NAME),
     "github.com/emirpasic/gods github.com/fatih/color github.com/google/uuid github.com/pkg/errors "
     "github.com/samber/lo github.com/shopspring/decimal github.com/sirupsen/logrus github.com/spf13 "
     "github.com/stretchr/testify golang.org/x gonum.org/v1 gopkg.in/yaml",
     "", go_declarations},
    /* Where a crate is there but lacks the item, the import is not one bare name. */
    {MATCHING("^error\\[E04\\d\\d\\]: (?:unresolved import|[^`\\n]{0,80}?\\bcrate\\b[^`\\n]{0,20}?) "
              "`(?<name>\\w{1,200}+)`"),
     "anyhow chrono clap itertools lazy_static libc nalgebra ndarray num num_bigint num_integer num_traits "
     "once_cell petgraph proconio rand rayon regex serde serde_json text_io thiserror tokio",
     "", rust_declarations},
    {MATCHING("(?|: fatal error: '?+" NAME "(?:: No such file|' file not found)|: cannot find -l" NAME ")"),
     "armadillo atcoder boost catch2 cjson cs50 curl curses=ncurses Eigen eigen3=Eigen fmt glib gmp gmpxx=gmp gsl "
     "gtest mpfr mpi ncurses nlohmann omp opencv2=opencv openssl readline SDL2 sqlite3 zlib",
     "", c_declarations},
    {MATCHING("cannot load such file -- " NAME " \\(LoadError\\)"),
     "active_support=activesupport bigdecimal colorize csv httparty matrix minitest nokogiri prime pry rspec", "",
     ruby_declarations},
    {MATCHING("^Can't locate " NAME " in @INC"),
     "DateTime JSON List::MoreUtils Moo Moose Path::Tiny Readonly Text::CSV Try::Tiny YAML", "", perl_declarations},
    {MATCHING("there is no package called \\W{1,3}+" WORD),
     "data.table dplyr ggplot2 jsonlite lubridate purrr readr stringr tibble tidyr tidyverse", "", r_declarations},
};

Ecosystem *ecosystem_at(size_t index) {
    return index < COUNT_OF(ecosystems) ? &ecosystems[index] : NULL;
}
