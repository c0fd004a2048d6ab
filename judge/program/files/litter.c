/* The tables of litter. A name that a student's own file or a course's data could have, such as *.pdb or build,
 * belongs among the spare ones. */
#include "judge/program/files/litter.h"

#include <fnmatch.h>

/* clang-format off */
const char *const litter_names[] = {
    /* macOS, Windows and Office */
    "__MACOSX", ".DS_Store", "._*", "Icon\r", ".Trashes", ".Spotlight-V100", ".fseventsd", "Thumbs.db",
    "desktop.ini", "~$*", "*:Zone.Identifier",
    /* version control */
    ".git", ".hg", ".svn",
    /* vim and Emacs */
    "*~", ".*.sw[a-p]", "#*#", ".#*", "flycheck_*", "*_flymake.*",
    /* Python's tools, and Jupyter */
    "__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache", ".ipynb_checkpoints", ".virtual_documents",
    /* VS Code's Code Runner, BlueJ and CMake */
    "tempCodeRunnerFile.*", "__SHELL[0-9]*", "CMakeFiles",
    NULL};

const char *const litter_project_names[] = {
    /* VS Code and Visual Studio */
    ".vscode", ".ccls-cache", ".vs", "ipch", "*.ipch", "*.VC.db", "*.tlog", "*.ilk",
    /* PyCharm, IntelliJ and CLion */
    ".idea", ".gradle", ".tox", ".ropeproject",
    /* Xcode */
    "DerivedData", "xcuserdata", "*.dSYM",
    /* Replit */
    ".pythonlibs", ".upm",
    NULL};

const char *const litter_spare_names[] = {
    "node_modules", "site-packages", "python[23].[0-9]", "python3.[0-9][0-9]", ".venv", "Scripts",
    "target", "build", "build-*", "cmake-build-*", "dist", "out", "bin", "obj", "Debug", "Release", "x64",
    "vcpkg_installed", ".cache", ".history", ".metadata",
    "*.exe", "*.o", "*.obj", "*.pdb", "*.pch", "*.gch", "*.sdf", "*.hprof", "core", "core.[0-9]*", "vgcore.*",
    NULL};

static const char *const parts_of_venv[] = {
    "[Ll]ib*/python[0-9]*", "[Ll]ib*/pypy*", "[Ll]ib/site-packages", "lib64", "[Ii]nclude/python*",
    "[Ii]nclude/site", "share", "etc", "man", "bin/[Aa]ctivate*", "bin/python", "bin/python[23]",
    "bin/python[23].[0-9]*", "Scripts/[Aa]ctivate*", "Scripts/*.exe", "Scripts/*.dll", "Scripts/*.pyd", NULL};

static const char *const parts_of_conda[] = {
    "[Ll]ib", "lib64", "libs", "libexec", "Library", "DLLs", "[Ii]nclude", "bin", "sbin", "Scripts", "Tools",
    "share", "etc", "man", "ssl", "pkgs", "envs", "conda-meta", "condabin", "compiler_compat", "*-conda*-linux-gnu",
    "mkspecs", "plugins", "qml", "*.dll", "*.exe", "*.pdb", "cwp.py", NULL};
/* clang-format on */

const LitterEnvironment litter_environments[] = {
    {"pyvenv.cfg", parts_of_venv}, {"conda-meta", parts_of_conda}, {0}};

const LitterEnvironment *litter_environment_marked_by(const char *name) {
    for (const LitterEnvironment *kind = litter_environments; kind->mark; kind++)
        if (strcmp(name, kind->mark) == 0)
            return kind;
    return NULL;
}

bool litter_matches(const char *const *globs, const char *path) {
    for (; *globs; globs++)
        if ((**globs == *path || strchr("*[", **globs)) &&
            fnmatch(*globs, path, FNM_PATHNAME | FNM_LEADING_DIR) == 0)
            return true;
    return false;
}

bool litter_matches_within(const char *const *globs, const char *path) {
    for (const char *slash; !litter_matches(globs, path); path = slash + 1)
        if (!(slash = strchr(path, '/')))
            return false;
    return true;
}

bool litter_is_nobodys_work(const char *path) {
    return litter_matches_within(litter_names, path) || litter_matches_within(litter_project_names, path) ||
           litter_matches_within((const char *const[]){".venv", NULL}, path);
}
