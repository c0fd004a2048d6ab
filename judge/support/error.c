/* Writing errors. The message is held in the Error itself, so it needs no allocation and outlives any arena. */
#include "judge/support/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

bool fail(Error *error, Status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof error->message) {
        /* The cut may have fallen inside the last character. */
        size_t last = sizeof error->message - 2;
        while (last && (error->message[last] & 0xc0) == 0x80)
            last--;
        error->message[last] = '\0';
    }
    error->status = status;
    return false;
}

bool fail_errno(Error *error, Status status, const char *format, ...) {
    const char *cause = strerror(errno);
    char what[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    return fail(error, status, "%s: %s", what, cause);
}

bool error_locate(Error *error, const char *place) {
    const Error inner = *error;
    return fail(error, inner.status, "%s: %s", place, inner.message);
}

void die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("judge: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    _exit(STATUS_BROKEN);
}
