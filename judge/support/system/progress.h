/* A progress bar on standard error, drawn only when that is a terminal. Any thread may advance it. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    pthread_mutex_t lock;
    bool visible;
    const char *unit; /* what is counted: "games" */
    uint64_t done, total;
    double drawn_at;
} Progress;

void progress_init(Progress *progress, uint64_t total, const char *unit);
void progress_advance(Progress *progress, uint64_t steps);
/* Wipes the bar. */
void progress_release(Progress *progress);

/* Seconds on a clock that never goes back. */
double clock_seconds(void);
/* Returns once time() gives another value, as a program that seeds its random numbers with it would see. */
void clock_await_next_second(void);
