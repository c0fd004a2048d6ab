/* Decides the referred calls that name a file. Each returns an answer, as call.h has them. */
#pragma once

#include "judge/sandbox/supervisor/call.h"

/* A file as the *at calls name one. */
typedef struct {
    int folder;
    uint64_t path_address; /* 0 for the descriptor itself */
    uint64_t flags;
} Target;

int file_call_open(CallHandler *handler, const Call *call, Target target);
/* For mkdir and mknod. */
int file_call_make(CallHandler *handler, const Call *call, Target target);
int file_call_set_mode(CallHandler *handler, const Call *call, Target target, uint64_t mode);
int file_call_set_times(CallHandler *handler, const Call *call, Target target, uint64_t times_address);
