/* What a checked build of C or C++ is linked with, beside the sanitizers. interface/flavour.h has the format.
 *
 * It is built as a C file of its own. A student's program may have its own `write` or `strchr`, so it calls only
 * what has a rarer name. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unwind.h>

enum { SAMPLE_MICROSECONDS = 4000, MOST_READS_REPORTED = 3, FRAME_BYTES = 1000, WIPED_WORDS = 8192 };
enum { MOST_INDICES_REPORTED = 200, CALLS_COMPARED = 16, MOST_FRAMES = 60 };

void __sanitizer_print_stack_trace(void);
void __sanitizer_symbolize_pc(void *call, const char *format, char *line, size_t room);

static size_t length_of(const char *text) {
    return (size_t)(strchrnul(text, '\0') - text);
}

static const char *find_part(const char *text, const char *part) {
    return memmem(text, length_of(text), part, length_of(part));
}

static int is_among(char letter, const char *letters) {
    return *strchrnul(letters, letter) != '\0';
}

static int seeks(char initial) {
    const char *sought = secure_getenv("JUDGE_SEEKS");
    return sought && *sought == initial;
}

int __lsan_is_turned_off(void) {
    return !seeks('l');
}

/* The search for leaks takes any word on the stack for a pointer, and a function that has returned leaves its own
 * there. Without this, whether a leak is found would turn on what happens to be written over them. */
__attribute__((noinline, destructor)) void judge_wipe_stack(void) {
    volatile long words[WIPED_WORDS];
    for (int i = 0; i < WIPED_WORDS; i++)
        words[i] = 0;
}

int __real_main(int count, char **words, char **variables) __attribute__((weak));

int __wrap_main(int count, char **words, char **variables) {
    const int status = __real_main(count, words, variables);
    judge_wipe_stack();
    return status;
}

/* A first report reads the debugging information of every library that has any. That of the C library and of the
 * sanitizers takes fifteen times as long as the rest of a short run, and no line of theirs is ever shown. */
int judge_open(const char *path, int flags, int mode) __asm__("open") __attribute__((weak));

int judge_open(const char *path, int flags, int mode) {
    if (path && (find_part(path, "/usr/lib/debug/") == path || find_part(path, "san.so."))) {
        errno = ENOENT;
        return -1;
    }
    return openat(AT_FDCWD, path, flags, mode);
}

/* Set anew after each sample, since the first takes longer than the time between them. */
static void await_sample(void) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_usec = SAMPLE_MICROSECONDS}, NULL);
}

/* A stack that is printed in the middle of another would wait for that one's lock. */
static volatile sig_atomic_t is_reporting;

void __asan_on_error(void) {
    is_reporting = 1;
}

/* The sanitizers take any address for that of a return, and so look up the one this far before it. Where a signal
 * has struck, that may lie in the line above a loop, or in another function. */
#ifdef __aarch64__
enum { STEP_BACK_BYTES = 4 };
#else
enum { STEP_BACK_BYTES = 1 };
#endif

/* Not printed with `dprintf`, which allocates: the signal may have struck within `malloc`. */
static struct {
    char text[MOST_FRAMES * (FRAME_BYTES + sizeof "@judge\t99\t\t\n") + sizeof "\n@judge sample\n"];
    int length, depth;
} sample;

long __write(int descriptor, const char *bytes, size_t count);

static _Unwind_Reason_Code add_frames(struct _Unwind_Context *context, void *unused) {
    (void)unused;
    int is_interrupted;
    char *address = (char *)_Unwind_GetIPInfo(context, &is_interrupted), places[FRAME_BYTES] = "";
    __sanitizer_symbolize_pc(address + (is_interrupted ? STEP_BACK_BYTES : 0), "%l\t%s", places, sizeof places - 1);
    /* There are several where calls were inlined. */
    for (const char *place = places; *place && sample.depth < MOST_FRAMES; place += length_of(place) + 1)
        sample.length += sprintf(sample.text + sample.length, "@judge\t%d\t%s\t\n", sample.depth++, place);
    return sample.depth < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void take_sample(int number) {
    (void)number;
    const int programs_error = errno;
    if (!is_reporting) {
        sample.length = sprintf(sample.text, "\n@judge sample\n");
        sample.depth = 0;
        _Unwind_Backtrace(add_frames, NULL);
        __write(2, sample.text, (size_t)sample.length);
    }
    await_sample();
    errno = programs_error;
}

__attribute__((constructor(101))) static void begin(void) {
    dprintf(2, "@judge checked\n");
    if (!seeks('s'))
        return;
    /* Or else a loop that prints would reach the limit on output before its first sample. */
    setvbuf(stdout, NULL, _IONBF, 0);
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = take_sample, .sa_flags = SA_RESTART}, NULL);
    await_sample();
}

/* A wrong index is reported once for each place, which then has its column overwritten. But each unit test must
 * answer for its own, so the place is mended whenever other calls have led to it. */
typedef struct {
    const char *file;
    unsigned line, column;
} IndexPlace;

int __backtrace(void **calls, int room);
void __real___ubsan_handle_out_of_bounds(IndexPlace *place, void *index);

void __wrap___ubsan_handle_out_of_bounds(IndexPlace *place, void *index) {
    static unsigned long paths[MOST_INDICES_REPORTED];
    static int count;
    if (count == MOST_INDICES_REPORTED)
        return;
    void *calls[CALLS_COMPARED];
    unsigned long path = 0;
    for (int i = __backtrace(calls, CALLS_COMPARED); i--;)
        path = path * 1000003 + (unsigned long)calls[i];
    for (int i = 0; i < count; i++)
        if (paths[i] == path)
            return;
    paths[count++] = path;
    const unsigned column = place->column;
    __real___ubsan_handle_out_of_bounds(place, index);
    place->column = column;
}

/* 0 if it reads a character or a set of them: those are often meant to find nothing. */
static int count_values(const char *format) {
    int count = 0;
    while (*format) {
        if (*format++ != '%')
            continue;
        const int is_kept = *format != '*' && *format != '%';
        while (is_among(*format, "*0123456789hlLjztqm"))
            format++;
        if (*format == 'c' || *format == '[')
            return 0;
        count += is_kept && is_among(*format, "diouxXaAeEfFgGsp");
        format += *format != '\0';
    }
    return count;
}

/* The last read, if it was a `%s` that has stopped at a space. */
static void *word_read_by;

static int peek(void) {
    return ungetc(fgetc(stdin), stdin);
}

static int ends_with_word(const char *format) {
    const char *last = memrchr(format, '%', length_of(format));
    while (last && (*last == '%' || (*last >= '0' && *last <= '9')))
        last++;
    return last && last[0] == 's' && !last[1];
}

__attribute__((destructor)) static void report_rest_of_line(void) {
    if (!word_read_by || seeks('l') || peek() != ' ')
        return;
    while (peek() == ' ')
        fgetc(stdin);
    char frame[FRAME_BYTES];
    __sanitizer_symbolize_pc(word_read_by, "%l\t%s\t%f", frame, sizeof frame);
    if (peek() > ' ')
        dprintf(2, "\n@judge word\n@judge\t0\t%s\n", frame);
}

/* Which of these a program calls depends on its C library and its standard. */
static int checked_scanf(const char *format, ...) {
    static int reported;
    va_list places;
    va_start(places, format);
    const int got = vscanf(format, places), wanted = count_values(format);
    va_end(places);
    word_read_by = got > 0 && ends_with_word(format) && peek() == ' ' ? __builtin_return_address(0) : NULL;
    if (wanted && got < wanted && reported++ < MOST_READS_REPORTED) {
        is_reporting = 1;
        dprintf(2, "\n@judge %s %d of %d\n", feof(stdin) ? "ended" : "unread", got < 0 ? 0 : got, wanted);
        __sanitizer_print_stack_trace();
        is_reporting = 0;
    }
    return got;
}

#define STANDS_FOR(name) __asm__(name) __attribute__((weak, alias("checked_scanf")))
int judge_scanf_89(const char *format, ...) STANDS_FOR("scanf");
int judge_scanf_99(const char *format, ...) STANDS_FOR("__isoc99_scanf");
int judge_scanf_23(const char *format, ...) STANDS_FOR("__isoc23_scanf");
