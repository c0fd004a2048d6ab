/* Python 3.14 finds the size of its stack in /proc/self/maps, and the sanitizers and valgrind need it to start.
 *
 * The supervisor opens these files for the program. A Landlock rule for /proc/PID would serve only the first
 * process, would open a warm start's server to its cases, and would open /proc/PID/net and /proc/PID/mountinfo,
 * which describe the whole machine. */
#include "judge/sandbox/supervisor/own_entry.h"

#include "judge/sandbox/supervisor/processes.h"
#include "judge/support/grammar.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <elf.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_NUMBER_DIGITS = 8, MAX_PLAIN_BYTES = 1 << 20 };

static const char *const readable[] = {"auxv", "cmdline", "comm",   "environ", "fd",
                                       "fd/",  "limits",  "maps",   "smaps",   "smaps_rollup",
                                       "stat", "statm",   "status", "task",    "task/"};

static bool take(const char **rest, const char *prefix) {
    const bool is_there = text_starts_with(text_of(*rest), prefix);
    *rest += is_there ? strlen(prefix) : 0;
    return is_there;
}

/* Takes "123/", or returns 0. */
static pid_t take_number(const char **rest) {
    const char *start = *rest;
    const size_t digits = strspn(start, "0123456789");
    if (!digits || digits > MAX_NUMBER_DIGITS || start[digits] != '/')
        return 0;
    *rest += digits + 1;
    return (pid_t)strtol(start, NULL, 10);
}

static pid_t take_process(const char **rest, pid_t caller) {
    if (take(rest, "thread-self/"))
        return caller;
    if (!take(rest, "self/"))
        return take_number(rest);
    char status[32];
    snprintf(status, sizeof status, "/proc/%d/status", caller);
    return (pid_t)processes_kernel_number(status, "\nTgid:");
}

static bool is_readable(const char *name) {
    const char *of_thread = name;
    if (take(&of_thread, "task/") && take_number(&of_thread))
        name = of_thread;
    for (size_t i = 0; i < COUNT_OF(readable); i++)
        if (strcmp(name, readable[i]) == 0)
            return true;
    return false;
}

int own_entry_open(const char *path, pid_t caller, pid_t group) {
    const pid_t process = take(&path, "/proc/") ? take_process(&path, caller) : 0;
    if (process <= 0 || !is_readable(path) || getpgid(process) != group)
        return -1;
    char seen_from_here[PATH_MAX];
    snprintf(seen_from_here, sizeof seen_from_here, "/proc/%d/%s", process, path);
    return open(seen_from_here, O_RDONLY | O_CLOEXEC);
}

/* It names /proc, starts another program, asks for its stack, or has a library that may do any of these. */
static Pattern may_want_it = {.source = "/proc|(?:exec[lv]p?e?|posix_spawnp?|system|popen|dlopen|getattr_np)\\x00|"
                                        "lib(?!(?:c|m|stdc\\+\\+|gcc_s|pthread)\\.so)[\\w+.-]{1,60}\\.so"};

bool own_entry_may_be_wanted(const char *executable, const char *const *words) {
    for (; *words; words++)
        if (strstr(*words, "/proc"))
            return true;
    Arena arena = {0};
    struct stat status;
    Text code;
    const bool is_plain = stat(executable, &status) == 0 && S_ISREG(status.st_mode) &&
                          status.st_size < MAX_PLAIN_BYTES &&
                          file_read(&arena, executable, MAX_PLAIN_BYTES, &code, &(Error){0}) &&
                          text_starts_with(code, ELFMAG) && !pattern_occurs(&may_want_it, code);
    arena_release(&arena);
    return !is_plain;
}
