/* Preloaded into the judge, this makes the kernel's Landlock look like version ABI, or absent if that is 0. */
#include <dlfcn.h>
#include <errno.h>
#include <linux/landlock.h>
#include <stdarg.h>
#include <sys/syscall.h>

#ifndef ABI
#define ABI 0
#endif

long syscall(long number, ...);

long syscall(long number, ...) {
    long a[6];
    va_list arguments;
    va_start(arguments, number);
    for (int i = 0; i < 6; i++)
        a[i] = va_arg(arguments, long);
    va_end(arguments);
    long (*real)(long, ...) = dlsym(RTLD_NEXT, "syscall");
    const long result = real(number, a[0], a[1], a[2], a[3], a[4], a[5]);
    if (number != SYS_landlock_create_ruleset || (int)a[2] != LANDLOCK_CREATE_RULESET_VERSION || result < ABI)
        return result;
    errno = ENOSYS;
    return ABI ? ABI : -1;
}
