/* Tells the instructor's driver from the instructor's library, which may have a main function to try itself out.
 *
 * A script needs the student's code if it imports what the instructor has not supplied and the language does not
 * have. So `import twice` makes driver.py the driver even for a student who has sent no twice.py, but only a
 * main.py that prints the answer. */
#include "judge/program/project/driver.h"

#include "judge/program/project/ecosystem.h"
#include "judge/program/project/place.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <unistd.h>

/* sys.stdlib_module_names of Python 3.11, what 3.14 has added, and the commonest names of Python 2. */
static const char python_library[] =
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

/* The common classes of java.lang, and of the packages that people import whole. */
static const char java_library[] =
    "ArrayDeque ArrayList Arrays BigDecimal BigInteger BitSet Boolean BufferedInputStream BufferedOutputStream "
    "BufferedReader BufferedWriter Byte Character Collections Collectors Comparator DataInputStream Double File "
    "FileInputStream FileOutputStream FileReader FileWriter Files Float HashMap HashSet InputStreamReader "
    "IntStream Integer Iterator LinkedHashMap LinkedList List Locale Long Map Math Object Objects Optional "
    "OutputStreamWriter Path Paths Pattern PrintStream PrintWriter PriorityQueue Random Runnable Runtime Scanner "
    "Set Short Stack StreamTokenizer String StringBuffer StringBuilder StringTokenizer System Thread TreeMap "
    "TreeSet ";

/* A class that is made or called. A name in capitals is a constant's. */
static Pattern java_need = {.source =
                                "(?:\\bnew\\s++|(?<![.\\w])(?=\\w++\\.\\w++\\())(?<name>[A-Z](?=\\w*?[a-z])\\w*+)"
                                "(?<!Exception|Error)"};
static Pattern java_supply = {
    .source = "\\b(?:class\\s++|interface\\s++|enum\\s++|record\\s++|import\\s++(?:\\w++\\.)++)(?<name>\\w++)"};
static Pattern python_need = {
    .source = "(?m)(?:(?:^|[;:])[ \\t]*+(?:import[ \\t]++|from[ \\t]++(?=[\\w.]++[ \\t]++import\\b))|"
              "\\G(?:\\.[\\w.]++)?+(?:[ \\t]++as[ \\t]++\\w++)?+,[ \\t]*+)\\.*+(?<name>[\\w\\x80-\\xff]++)"};
static Pattern javascript_need = {
    .source = "\\b(?:require|from|import)[\\s(]{0,20}+['\"]\\.[./]*+(?<name>[^'\"\\n./]{1,200}+)"};
/* A script that gives the program an input of its own is there to test it. */
static Pattern shell_need = {
    .source = "(?m)^[ \\t]*+(?:exec )?+(?:(?:python3?|node|bash|sh|source|\\.)[ \\t]|\\./)[^\\n<#]{0,200}?"
              "(?<name>[\\w-]{1,200}+)\\.(?:(?:ba)?sh|(?<optional>py|js))\\b[^<\\n]{0,200}+$"};
/* Ways to run a file whose name need not be written out. */
static Pattern loader = {
    .source = "\\b(?:importlib|__import__|runpy|subprocess|ctypes|os\\.(?:system|popen|exec)|child_process|forName|"
              "loadClass)|(?<![.\\w])exec\\(|\\b(?:require|import)\\((?!\\s*+['\"])"};

static Pattern definition = {.source = "^(?:async[ \\t]++)?+(?:def|class|function|export)\\b"};
static Pattern call = {.source = "(?m)(?:^|[;:])[ \\t]*+(?:await )?+(?!sys\\.|random\\.seed)[\\w.$]*+\\("};
static Pattern talk = {.source = "\\b(?:(?:print|input|main)\\(|std(?:in|out)\\b|console\\.)"};

static bool has_odd_count(Text line, const char *quotes) {
    bool is_odd = false;
    for (const char *at; (at = memmem(line.data, line.length, quotes, strlen(quotes))); is_odd = !is_odd)
        line = text_from(line, (size_t)(at - line.data) + strlen(quotes));
    return is_odd;
}

/* A script without its comments and long strings. With `top_only`, also without its functions and classes. */
static Text statements_of(Arena *arena, Text text, bool top_only) {
    Buffer kept = {0};
    bool in_definition = false, in_string = false;
    for (Text line; text_next_line(&text, &line);) {
        const Text trimmed = text_trim(line);
        const bool is_code = !in_string && trimmed.length && !strchr("#/*", trimmed.data[0]);
        in_string ^= has_odd_count(line, "\"\"\"") || has_odd_count(line, "'''");
        if (is_code && !strchr(" \t)}", line.data[0]))
            in_definition = pattern_occurs(&definition, line);
        if (is_code && !(top_only && in_definition))
            buffer_printf(&kept, "%.*s\n", TEXT_ARGS(trimmed));
    }
    return text_of(buffer_finish(&kept, arena));
}

static Pattern *need_of(const SourceLanguage *language) {
    const Text code = text_of(language->code ? language->code : "");
    if (text_starts_with(code, "python"))
        return &python_need;
    if (text_equal(code, text_of("javascript")))
        return &javascript_need;
    return language->is_glue ? &shell_need : NULL;
}

static const char *needed_name(Arena *arena, const Match *match) {
    return arena_printf(arena, "%.*s", TEXT_ARGS(match_group(match, "name")));
}

/* Whether one of that side's sources, or a folder on the way to one, has the name. */
static bool is_supplied(const Project *project, const char *name, bool by_instructor) {
    const size_t length = strlen(name);
    for (const Source *source = project->sources.items; source < project_end(project); source++) {
        const char *path = source->path;
        for (const char *at = path; source->is_instructors == by_instructor && (at = strcasestr(at, name)); at++)
            if ((at == path || at[-1] == '/') && (at[length] == '.' || at[length] == '/'))
                return true;
    }
    return false;
}

static bool has_word(const char *words, const char *word) {
    for (const char *at = words; (at = strstr(at, word)); at++)
        if ((at == words || at[-1] == ' ') && strchr(" =", at[strlen(word)]))
            return true;
    return false;
}

/* The other languages name a library and a file differently. */
static bool is_library(const Project *project, const Pattern *need, const char *name) {
    if (need != &python_need)
        return false;
    bool is_known = has_word(python_library, name);
    for (size_t i = 0; ecosystem_at(i); i++)
        is_known |= has_word(ecosystem_at(i)->well_known, name);
    for (size_t i = 0; i < project->packages.count; i++)
        is_known |= strcasecmp(project->packages.items[i], name) == 0;
    return is_known;
}

static bool instructor_declares(const Project *project, const char *type) {
    Match match;
    for (const Source *source = project->sources.items; source < project_end(project); source++)
        for (size_t at = 0; source->is_instructors && pattern_find(&java_supply, source->code, at, &match);
             at = match_end(&match, source->code))
            if (text_equal(match_group(&match, "name"), text_of(type)))
                return true;
    return false;
}

/* Where the student has sent Java, the compiler finds that out, and knows the whole library. */
static bool lacks_java_class(const Project *project, const Source *source) {
    for (const Source *other = project->sources.items; other < project_end(project); other++)
        if (!other->is_instructors && other->language == source->language)
            return false;
    Match match;
    for (size_t at = 0; pattern_find(&java_need, source->code, at, &match); at = match_end(&match, source->code)) {
        const char *type = needed_name(project->arena, &match);
        if (!has_word(java_library, type) && !instructor_declares(project, type))
            return true;
    }
    return false;
}

static bool asks_for_students(const Project *project, const Source *source) {
    Pattern *need = need_of(source->language);
    const Text code = need ? statements_of(project->arena, source->text, false) : source->code;
    Match match;
    for (size_t at = 0; need && pattern_find(need, code, at, &match); at = match_end(&match, code)) {
        const char *name = needed_name(project->arena, &match);
        const bool may_be_absent = match_group(&match, "optional").data || is_library(project, need, name);
        if (!is_supplied(project, name, true) && (!may_be_absent || is_supplied(project, name, false)))
            return true;
    }
    if (source->language->run_kind == RUNS_CLASS && lacks_java_class(project, source))
        return true;
    return !source->language->is_glue && pattern_occurs(&loader, code);
}

/* `is_reached` tells which sources it uses, itself among them. */
static bool uses_students(const Project *project, const Source *driver, const bool *is_reached) {
    for (size_t i = 0; i < project->sources.count; i++) {
        const Source *source = &project->sources.items[i];
        if (is_reached[i] &&
            (source->is_instructors ? asks_for_students(project, source) : !need_of(driver->language)))
            return true;
    }
    return false;
}

static bool is_driver(const Project *project, const Uses *uses, const Source *source) {
    const SourceLanguage *language = source->language;
    /* There a file with a main function can be nobody's library. */
    if (language->run_kind != RUNS_SCRIPT && (language->run_kind == RUNS_NATIVE || !source->has_entry_mark))
        return source->has_entry_mark && !source->is_imported;
    const bool may_be_library = !source->has_entry_mark && !language->is_glue && need_of(language);
    const Text top = may_be_library ? statements_of(project->arena, source->text, true) : text_of("");
    /* Importing it runs it, so a student's import does not make a library of it. */
    const bool talks = pattern_occurs(&talk, top);
    if (may_be_library && !talks && !pattern_occurs(&call, top))
        return false;
    const size_t count = project->sources.count;
    bool *is_root = ARENA_NEW(project->arena, bool, count), *is_other = ARENA_NEW(project->arena, bool, count);
    is_root[source - project->sources.items] = true;
    const bool *is_reached = uses_reach(uses, is_root, ARENA_NEW(project->arena, bool, count));
    /* Nor does naming a class, or a student could choose what runs by `Driver unused;`. */
    const bool students_may_use = !talks && language->run_kind == RUNS_SCRIPT;
    for (size_t i = 0; i < count; i++) {
        const Source *other = &project->sources.items[i];
        is_other[i] = !is_reached[i] && !other->is_aside && (other->is_instructors || students_may_use) &&
                      !(other->is_instructors && place_is_named_as_test(other->path));
    }
    return !uses_any(uses, is_other, source) && uses_students(project, source, is_reached);
}

void driver_find(Project *project, const Uses *uses) {
    for (Source *source = project->sources.items; source < project_end(project); source++)
        source->is_driver = source->is_instructors && !source->is_aside &&
                            !(source->language->is_glue && place_is_named_as_test(source->path)) &&
                            is_driver(project, uses, source);
}

/* Of the student's sources in the driver's language, the one nearest the top that has the name; or NULL. */
static const Source *find_module(const Project *project, Text name) {
    const Source *found = NULL;
    for (const Source *source = project->sources.items; source < project_end(project); source++) {
        const char *slash = strrchr(source->path, '/');
        if (!source->is_instructors && source->language == project->entry->language &&
            text_equal(path_stem(slash ? slash + 1 : source->path), name) &&
            (!found || strlen(source->path) < strlen(found->path)))
            found = source;
    }
    return found;
}

/* Where `into` has a name already, that stays. */
static void link_folder(const Project *project, const char *from, const char *into) {
    Arena *arena = project->arena;
    const char *top = ".";
    for (const char *at = strcmp(into, ".") ? into : NULL; at; at = strchr(at + 1, '/'))
        top = path_join(arena, top, "..");
    Strings names;
    folder_list(arena, path_join(arena, project->folder, from), &names, &(Error){0});
    for (size_t i = 0; i < names.count; i++)
        (void)!symlink(arena_printf(arena, "%s/%s/%s", top, from, names.items[i]),
                       arena_printf(arena, "%s/%s/%s", project->folder, into, names.items[i]));
}

void driver_link_modules(const Project *project) {
    Arena *arena = project->arena;
    const Source *driver = project->entry;
    Pattern *need = driver && driver->is_driver ? need_of(driver->language) : NULL;
    if (!need)
        return;
    const Text code = statements_of(arena, driver->text, false);
    Match match;
    for (size_t at = 0; pattern_find(need, code, at, &match); at = match_end(&match, code)) {
        const Text name = text_of(needed_name(arena, &match));
        const Source *module = is_library(project, need, name.data) ? NULL : find_module(project, name);
        const char *home = path_parent(arena, driver->path);
        if (module && !folder_exists(arena_printf(arena, "%s/%s/%s", project->folder, home, name.data)))
            link_folder(project, path_parent(arena, module->path), home);
    }
}
