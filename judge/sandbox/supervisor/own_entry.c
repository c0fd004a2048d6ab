/* Lets a confined program read about itself in /proc. Python 3.14 finds the size of its stack in /proc/self/maps,
 * and the sanitizers and valgrind need it to start.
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
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_NUMBER_DIGITS = 8, MAX_PLAIN_BYTES = 1 << 20 };

static const char *const readable[] = {"auxv", "cmdline", "comm",   "environ", "fd",
                                       "fd/",  "limits",  "maps",   "smaps",   "smaps_rollup",
                                       "stat", "statm",   "status", "task",    "task/"};

/* Takes "123/", or returns 0. */
static pid_t take_number(Text *rest) {
    const char *start = rest->data;
    const size_t digits = strspn(start, "0123456789");
    if (!digits || digits > MAX_NUMBER_DIGITS || start[digits] != '/')
        return 0;
    *rest = text_from(*rest, digits + 1);
    return (pid_t)strtol(start, NULL, 10);
}

static pid_t take_process(Text *rest, pid_t caller) {
    if (text_take(rest, "thread-self/"))
        return caller;
    if (!text_take(rest, "self/"))
        return take_number(rest);
    return (pid_t)processes_kernel_number(processes_path(caller, "status").text, "\nTgid:");
}

static bool is_readable(Text name) {
    Text of_thread = name;
    if (text_take(&of_thread, "task/") && take_number(&of_thread))
        name = of_thread;
    return string_position(name.data, readable, COUNT_OF(readable)) < COUNT_OF(readable);
}

int own_entry_open(const char *path, pid_t caller, pid_t group) {
    Text rest = text_of(path);
    const pid_t process = text_take(&rest, "/proc/") ? take_process(&rest, caller) : 0;
    if (process <= 0 || !is_readable(rest) || getpgid(process) != group)
        return -1;
    return open(processes_path(process, rest.data).text, O_RDONLY | O_CLOEXEC);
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
