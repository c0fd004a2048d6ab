/* Usage: repeat TIMES INPUT PROGRAM [ARGUMENT...]
 * A bare posix_spawn and wait, so many times. Prints the seconds, the peak resident KiB and the last exit status.
 * It is in C because a child of Python would inherit Python's peak memory. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int count, char **words) {
    if (count < 4)
        return 2;
    const int input = open(words[2], O_RDONLY | O_CLOEXEC), nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, nowhere, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, nowhere, STDERR_FILENO);
    int status = 0;
    const double start = now();
    for (long left = strtol(words[1], NULL, 10); left > 0; left--) {
        pid_t child;
        lseek(input, 0, SEEK_SET);
        if (posix_spawnp(&child, words[3], &actions, NULL, words + 3, environ) != 0 ||
            waitpid(child, &status, 0) < 0)
            return 2;
    }
    const double seconds = now() - start;
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%.6f %ld %d\n", seconds, usage.ru_maxrss, WIFEXITED(status) ? WEXITSTATUS(status) : -1);
    return 0;
}
