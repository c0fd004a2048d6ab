/* What a checked build of C or C++ is linked with, beside the sanitizers. interface/flavour.h has the format.
 *
 * It is built as a C file of its own. A student's program may have its own `write` or `signal`, so it calls only
 * what has a rarer name. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

enum { SAMPLE_MICROSECONDS = 4000, MOST_READS_REPORTED = 3 };

void __sanitizer_print_stack_trace(void);

static int seeks(char initial) {
    const char *sought = secure_getenv("JUDGE_SEEKS");
    return sought && *sought == initial;
}

int __lsan_is_turned_off(void) {
    return !seeks('l');
}

/* Set anew after each sample, since the first takes longer than the time between them. */
static void await_sample(void) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_usec = SAMPLE_MICROSECONDS}, NULL);
}

static void take_sample(int number) {
    (void)number;
    dprintf(2, "\n@judge sample\n");
    __sanitizer_print_stack_trace();
    await_sample();
}

__attribute__((constructor(101))) static void begin(void) {
    dprintf(2, "@judge checked\n");
    if (seeks('s') &&
        !sigaction(SIGPROF, &(struct sigaction){.sa_handler = take_sample, .sa_flags = SA_RESTART}, NULL))
        await_sample();
}

/* 0 if it reads a character or a set of them: those are often meant to find nothing. */
static int count_values(const char *format) {
    int count = 0;
    while (*format) {
        if (*format++ != '%')
            continue;
        const int is_kept = *format != '*' && *format != '%';
        while (*format && __builtin_strchr("*0123456789hlLjztqm", *format))
            format++;
        if (*format == 'c' || *format == '[')
            return 0;
        count += is_kept && *format != 'n';
        format += *format != '\0';
    }
    return count;
}

/* Which of these a program calls depends on its C library and its standard. */
static int checked_scanf(const char *format, ...) {
    static int reported;
    va_list places;
    va_start(places, format);
    const int got = vscanf(format, places), wanted = count_values(format);
    va_end(places);
    if (wanted && got < wanted && reported++ < MOST_READS_REPORTED) {
        dprintf(2, "\n@judge %s %d of %d\n", feof(stdin) ? "ended" : "unread", got < 0 ? 0 : got, wanted);
        __sanitizer_print_stack_trace();
    }
    return got;
}

#define STANDS_FOR(name) __asm__(name) __attribute__((weak, alias("checked_scanf")))
int judge_scanf_89(const char *format, ...) STANDS_FOR("scanf");
int judge_scanf_99(const char *format, ...) STANDS_FOR("__isoc99_scanf");
int judge_scanf_23(const char *format, ...) STANDS_FOR("__isoc23_scanf");
