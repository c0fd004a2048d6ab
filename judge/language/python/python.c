/* The descriptors of Python 3 and 2. The Kattis code of each is also the name of its interpreter. */
#include "judge/language/interface/edit.h"
#include "judge/language/python/calls.h"
#include "judge/language/python/jupyter.h"
#include "judge/language/python/tests.h"
#include "judge/language/python/warm.h"
#include "judge/support/text.h"

static Pattern first_name = {.source = "(?m)^[ \\t]*+(?:from|import)[ \\t]++(?<name>\\.|[\\w\\x80-\\xff]++)"};

/* `python3 game/main.py` finds only the modules beside main.py. An IDE and `python3 -m` also find those under the
 * project's top, so a program that was written with either imports `game.board` or `.board`. The folders above the
 * script come last on the path, so they hide no module that it would otherwise get. */
static const char start_in_package[] = "import os, sys\n"
                                       "del sys.argv[0]\n"
                                       "__file__ = os.path.abspath(sys.argv[0])\n"
                                       "sys.path[0] = os.path.dirname(__file__)\n"
                                       "_parts = os.path.relpath(sys.path[0]).split('/')\n"
                                       "__package__ = '.'.join(_parts)\n"
                                       "while _parts:\n"
                                       "    _parts.pop()\n"
                                       "    sys.path.append(os.path.join(os.getcwd(), *_parts))\n"
                                       "del os, sys, _parts\n"
                                       "with open(__file__, 'rb') as _source:\n"
                                       "    _source = compile(_source.read(), __file__, 'exec')\n"
                                       "exec(_source)\n";

/* A last `input()` keeps a console window open, and here meets the end of the input. */
static Pattern last_pause = {.source = "(?m)^input(?=\\((?:\"[^\"\\n]*+\"|'[^'\\n]*+')?\\)"
                                       "[ \\t]*+(?:#[^\\n]*+)?(?:\\s++|#[^\\n]*+){0,20}+\\z)"};
static const char optional_pause[] = "with __import__('contextlib').suppress(EOFError): input";

static Pattern declared_script = {
    .source = "(?m)^[\\w.-]++[ \\t]*+=[ \\t]*+[\"'](?<module>[\\w.]++):(?<function>\\w++)[\"']"};

static bool is_module(const Project *project, const Source *source, Text module) {
    const char *folders = text_replace_all(project->arena, text_copy(project->arena, module).data, ".", "/");
    const Text path = text_of(arena_printf(project->arena, "/%s", source->path));
    return text_ends_with(path, arena_printf(project->arena, "/%s.py", folders)) ||
           text_ends_with(path, arena_printf(project->arena, "/%s/__init__.py", folders));
}

/* uv and Poetry start a program at the function that pyproject.toml names, so nothing in the file need call it. */
static bool call_declared_script(const Project *project, Source *source, Error *error) {
    Arena *arena = project->arena;
    Text settings;
    Match match;
    if (request_is_for_library(project->request) || !strings_contain(&project->files, "pyproject.toml") ||
        !project_read(project, "pyproject.toml", &settings) ||
        !pattern_find(&declared_script, settings, 0, &match) ||
        !is_module(project, source, match_group(&match, "module")))
        return true;
    const char *name = text_copy(arena, match_group(&match, "function")).data;
    const char *definition = strstr(arena_copy(arena, source->code.data, source->code.length), name);
    if (!definition || strstr(definition + 1, name))
        return true;
    const char *started = arena_printf(arena, "%.*s\nraise SystemExit(%s())\n", TEXT_ARGS(source->text), name);
    return edit_whole(project, source, text_of(started), error);
}

static Pattern unguarded_main = {.source = "(?m)^main(?=\\(\\)[ \\t]*+(?:#|\\r?$))"};

static bool python_mend(Project *project, Error *error) {
    EACH_SOURCE (source, project) {
        if (source->language->mend == python_mend && !jupyter_mend_export(project, source, error))
            return false;
        if (source == project->entry && !(edit_matches(project, source, &last_pause, optional_pause, error) &&
                                          call_declared_script(project, source, error)))
            return false;
    }
    return edit_guard_mains(project, &unguarded_main, "if __name__ == '__main__': main", error);
}

static Strings python_check(const Project *project) {
    static const char check[] = "import sys; del sys.path[0]; sys.tracebacklimit = 0; "
                                "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    const Source *entry = project->entry;
    return project_command(project, WORDS(entry->language->code, "-E", "-S", "-c", check, entry->path));
}

static bool has_folder_named(const Project *project, Text name) {
    const char *inner = arena_printf(project->arena, "/%.*s/", TEXT_ARGS(name));
    for (size_t i = 0; i < project->files.count; i++)
        if (text_starts_with(text_of(project->files.items[i]), inner + 1) || strstr(project->files.items[i], inner))
            return true;
    return false;
}

static bool runs_as_package(const Project *project) {
    enum { MAX_IMPORTS = 200 }; /* each costs a pass over the names of the files */
    size_t seen = 0;
    EACH_MATCH (match, strchr(project->entry->path, '/') ? &first_name : NULL, project->entry->text) {
        const Text name = match_group(&match, "name");
        if (seen++ < MAX_IMPORTS && (name.data[0] == '.' || has_folder_named(project, name)))
            return true;
    }
    return false;
}

static Strings run_script(const Project *project) {
    return project_command(project, WORDS(project->entry->language->code, project_entry_word(project)));
}

static Strings run_script_or_package(const Project *project) {
    if (!runs_as_package(project))
        return run_script(project);
    return project_command(project, WORDS("python3", "-c", start_in_package, project_entry_word(project)));
}

/* A server waits where the interpreter opens its script, and the command of a package names none. */
static bool plan_warm(const WarmSite *site, WarmStart *start) {
    return runs_as_package(site->project) || python_plan_warm(site, start);
}

static const char *real_ending(const char *path, Text text) {
    static Pattern python2_start = {.source = "^#![^\\n]{0,200}python2"};
    return text_ends_with(text_of(path), ".py") && pattern_occurs(&python2_start, text) ? ".py2" : NULL;
}

/* sys.stdlib_module_names of Python 3.11, what 3.14 has added, and the commonest names of Python 2. */
static const char library[] =
    "abc aifc antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb binascii "
    "bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop collections colorsys "
    "compileall concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes curses dataclasses "
    "datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno faulthandler fcntl "
    "filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib "
    "grp gzip hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools "
    "json keyword lib2to3 linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap "
    "modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator "
    "optparse os ossaudiodev pathlib pdb pickle pickletools pipes pkgutil platform plistlib poplib posix "
    "posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re "
    "readline reprlib resource rlcompleter runpy sched secrets select selectors shelve shlex shutil signal site "
    "smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat "
    "statistics string stringprep struct subprocess sunau symtable sys sysconfig syslog tabnanny tarfile "
    "telnetlib tempfile termios textwrap this threading time timeit tkinter token tokenize tomllib trace "
    "traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu uuid venv warnings "
    "wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo "
    "annotationlib compression __future__ _thread Queue StringIO cStringIO cPickle Tkinter ";

static Pattern signs[] = {
    SIGN_LINE(CAUSE_MODULE, "No module named '?(?<name>[\\w.]+)"),
    SIGN_LINE(CAUSE_FILE, "(?:FileNotFoundError|PermissionError): [^\\n]*?: '" SIGN_NAME "'"),
    SIGN_LINE(CAUSE_END_OF_INPUT, "EOFError: EOF when reading a line"),
    SIGN_LINE(CAUSE_DIVISION, "ZeroDivisionError"),
    SIGN_LINE(CAUSE_STACK, "RecursionError"),
    SIGN_LINE(CAUSE_INDEX, "IndexError"),
    SIGN_LINE(CAUSE_KEY, "KeyError"),
    SIGN_LINE(CAUSE_NULL, "'NoneType' object"),
    SIGN_LINE(CAUSE_NUMBER, "invalid literal for int|could not convert string to float"),
    SIGN_LINE(CAUSE_UNPACKING, "(?:not enough|too many) values to unpack"),
    SIGN_LINE(CAUSE_JSON, "JSONDecodeError"),
    SIGN_LINE(CAUSE_NAME, "NameError|UnboundLocalError"),
    SIGN_LINE(CAUSE_TYPE, "^TypeError: (?:unsupported operand|can only concatenate|can't multiply|"
                          "[^\\n]* not supported between|[^\\n]* indices must be|"
                          "[^\\n]* object (?:is not|cannot be interpreted|does not support))"),
    SIGN_LINE(CAUSE_OVERFLOW, "OverflowError"),
    SIGN(RUN_TRACE, "^Traceback \\(|^\\s+File \\S"),
    SIGN(RUN_CALLER, "^[ |]{1,40}+File \"(?<file>[^\"\\n]{1,500}+)\", line " SIGN_LINE_NUMBER),
    SIGN(RUN_NEXT_TRACE, "Traceback \\(most recent call last\\)"),
    SIGN(CODE_LOADS, "\\b(?:importlib|__import__|runpy|subprocess|ctypes|os\\.(?:system|popen|exec))"),
    SIGN(CODE_TESTS, "^[ \\t]*+(?:import|from)[ \\t]++(?:unittest|pytest)\\b"),
    /* `python3 -m`, `python3 -` and `python3 .` */
    SIGN(SCRIPT_SEARCHES_HERE, "\\b(?i:py)[\\w.}\"]*+(?:[ \\t]++-[A-Zbqsu]++)*+[ \\t]++"
                               "(?:-[A-Zbqsu]*+[cm]|-\\s|<|[\"']?+(?:\\./?+(?![\\w.])|[$({`]++(?i:pwd)))"),
    {0},
};

/* Only the last error has ended the program. A name with a dot is missing from a package that is there. */
static Ecosystem ecosystem = {
    MATCHING("^(?:ModuleNotFound|Import)Error: No module named '?+(?<name>\\w{1,200}+)(?!\\.)[^\\n]*+\\s*+\\z"),
    "attr=attrs attrs bitarray bs4=beautifulsoup4 click colorama cowsay cs50 cv2=opencv-python "
    "Crypto=pycryptodome cryptography dateutil=python-dateutil docx=python-docx dotenv=python-dotenv emoji flask "
    "gmpy2 graphviz hypothesis inflect IPython jax jinja2 keras lxml matplotlib more_itertools mpmath networkx "
    "nltk numba numpy openpyxl ortools pandas PIL=pillow plotly polars prettytable psutil pulp pydantic pyfiglet "
    "pygame pyinputplus pyparsing pyperclip pytest pytz regex requests rich scipy seaborn shapely simpy six "
    "skimage=scikit-image sklearn=scikit-learn sortedcontainers sqlalchemy statsmodels sympy tabulate tensorflow "
    "termcolor toml torch tqdm typer typing_extensions unidecode yaml=pyyaml z3=z3-solver",
    {DECLARED_IN("[^/]{0,50}requirements[^/]{0,50}\\.(?:txt|in)", REST_OF_LINE, "^[ \\t]*+" PACKAGE_NAME),
     DECLARED_IN("pyproject\\.toml|[^/]*\\.py",
                 "\\b(?:dependencies|install_requires)[ \\t]*+=[ \\t]*+\\[(?:[^]\"']++|\"[^\"]*+\"|'[^']*+')*+",
                 "[[,][\\s#]*+[\"']" PACKAGE_NAME),
     DECLARED_IN("pyproject\\.toml|Pipfile", TOML_TABLE("(?:packages|tool\\.poetry\\.dependencies)"), TOML_KEY),
     DECLARED_IN("setup\\.cfg", "^install_requires[ \\t]*+=\\K[^\\n]*+(?:\\n[ \\t][^\\n]*+)*+",
                 "^[ \\t]*+" PACKAGE_NAME),
     DECLARED_IN("environment\\.ya?ml", "^dependencies:(?s:.*+)", "^[ \\t]*+-[ \\t]++" PACKAGE_NAME),
     DECLARED_IN("[^/]*\\.(?:ipynb|py)", "\\bpip3?+ install\\K[^\\n\"'\\\\#]++", "[ \\t]" PACKAGE_NAME)},
    .standard =
        "tkinter _tkinter=tkinter turtle _sqlite3=sqlite3 _ctypes=ctypes _curses=curses _bz2=bz2 _lzma=lzma "
        "_ssl=ssl readline zlib"};

#define PYTHON(minor)                                                                                              \
    "Python 3." #minor, "import sys\nassert sys.version_info >= (3, " #minor ")\nprint(2 * int(input()))\n"
/* Python quotes the line, and marks the place under it. */
#define REFUSED(line) "(?:" line ")[^\\n]*+\\n(?:[ ^~]*+\\n)?SyntaxError"
/* As in f"{d["key"]}". */
#define REUSED_IN_F_STRING(quote)                                                                                  \
    "\\b[rR]?[fF][rR]?" quote "[^\\n" quote "]{0,400}?\\{[^{}\\n" quote "]*+" quote "[^\\n" quote "]*+" quote      \
    "[^{}\\n]*+\\}"
#define LACKS(owners, names)                                                                                       \
    "'(?:" owners ")'(?: object)? has no attribute '(?:" names ")'|cannot import name '(?:" names                  \
    ")' from '(?:" owners ")'"

static const Feature features[] = {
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
    {0},
};

static const Installation installations[] = {
    {PATTERN("^(python|pypy)[0-9.]*$"),
     .question =
         "\"$0\" -E -c 'import sys; print(sys.executable); print(getattr(sys, \"base_prefix\", sys.prefix)); "
         "print(\"\\n\".join(\"+\" + folder for folder in sys.path if folder.endswith(\"-packages\")))'"},
    {0}};

static Pattern main_guard = {.source = "\\b__name__\\s*+==\\s*+['\"]__main__"};
static Pattern import = {
    .source = "(?m)(?:^[ \\t]*+from[ \\t]++|\\bimport[ \\t]++|\\G,[ \\t]*+)(?<name>[\\w.\\x80-\\xff]++)"};
static Pattern need = {
    .source = "(?m)(?:(?:^|[;:])[ \\t]*+(?:import[ \\t]++|from[ \\t]++(?=[\\w.]++[ \\t]++import\\b))|"
              "\\G(?:\\.[\\w.]++)?+(?:[ \\t]++as[ \\t]++\\w++)?+,[ \\t]*+)\\.*+(?<name>[\\w\\x80-\\xff]++)"};

static const CacheRecipe sampler = {"the sampler of Python", .file = "sitecustomize.py",
                                    .embedded = "judge/language/python/judge_samples.py"};
static const FlavourRecipe sampled = {.variables = WORDS(("PYTHONPATH=" INSTRUMENTS))};

#define ANY_PYTHON                                                                                                 \
    .run_kind = RUNS_SCRIPT, .real_ending = real_ending, .entry_mark = &main_guard, .import = &import,             \
    .need = &need, .library = library, .build = python_check

const SourceLanguage python_language = {
    "Python",
    "python3",
    WORDS(".py", ".py3", ".pyw"),
    ANY_PYTHON,
    .tools = WORDS("python3"),
    .sample = "import json\nprint(2 * json.loads(input()))\n",
    .other_code = "python3numpy",
    .interpreter = STARTED_BY("python[\\d.]*+"),
    .names_encoding = PATTERN("(?i)^(?:[^\\n]{0,200}+\\n)?[ \\t]*+#[^\\n]{0,200}?coding[:=][ \\t]*+(?!utf)[\\w.-]"),
    .open_notebooks = jupyter_open_notebooks,
    .notebook_ending = ".ipynb",
    .mend = python_mend,
    .run = run_script_or_package,
    .plan_warm = plan_warm,
    .driver = &python_driver,
    .tester = &python_tester,
    .features = features,
    .flavours[FLAVOUR_CHECKED] = &sampled,
    .instruments = &sampler,
    .indents_blocks = true,
    .installations = installations,
    .script_tools = WORDS("pypy3"),
    .variables = WORDS("PYTHONDONTWRITEBYTECODE=1", "OPENBLAS_NUM_THREADS=1"),
    .hash_seed = "PYTHONHASHSEED",
    .variation = "PYTHONMALLOC=malloc",
    .signs = signs,
    .ecosystem = &ecosystem};

const SourceLanguage python2_language = {"Python 2",
                                         "python2",
                                         WORDS(".py2"),
                                         ANY_PYTHON,
                                         .tools = WORDS("python2"),
                                         .sample = "print 2 * int(raw_input())\n",
                                         .listed_as = "",
                                         .run = run_script};
