/* For LD_PRELOAD: the first write to a file in the folder $KILL_IN stops half way, and the process is killed. */
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int is_watched(int descriptor) {
    const char *folder = getenv("KILL_IN");
    char link[64], path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    return folder && readlink(link, path, sizeof path - 1) > 0 && strncmp(path, folder, strlen(folder)) == 0;
}

ssize_t write(int fd, const void *buf, size_t n) {
    if (!is_watched(fd))
        return syscall(SYS_write, fd, buf, n);
    syscall(SYS_write, fd, buf, n / 2);
    return raise(SIGKILL);
}
