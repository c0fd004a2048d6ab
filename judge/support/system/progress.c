/* The clock, and a progress bar. It is drawn at most ten times a second, lest a slow terminal hold up the work. */
#include "judge/support/system/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define SECONDS_BETWEEN_DRAWS 0.1

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void clock_await_next_second(void) {
    enum { POLL_MICROSECONDS = 10000 };
    for (const time_t start = time(NULL); time(NULL) == start;)
        usleep(POLL_MICROSECONDS);
}

static void draw(Progress *progress) {
    static const char full[] = "##############################";
    const int width = (int)sizeof full - 1;
    const int filled = (int)((double)progress->done / (double)progress->total * width);
    fprintf(stderr, "\r[%-*.*s] %" PRIu64 "/%" PRIu64 " %s", width, filled, full, progress->done, progress->total,
            progress->unit);
    progress->drawn_at = clock_seconds();
}

void progress_init(Progress *progress, uint64_t total, const char *unit) {
    *progress = (Progress){.visible = total && isatty(STDERR_FILENO), .unit = unit, .total = total};
    pthread_mutex_init(&progress->lock, NULL);
    if (progress->visible)
        draw(progress);
}

void progress_advance(Progress *progress, uint64_t steps) {
    if (!progress->visible)
        return;
    pthread_mutex_lock(&progress->lock);
    progress->done += steps;
    if (progress->done >= progress->total || clock_seconds() - progress->drawn_at >= SECONDS_BETWEEN_DRAWS)
        draw(progress);
    pthread_mutex_unlock(&progress->lock);
}

void progress_release(Progress *progress) {
    if (progress->visible)
        fputs("\r\033[K", stderr);
    pthread_mutex_destroy(&progress->lock);
}
