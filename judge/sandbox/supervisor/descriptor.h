/* Descriptors that may or may not be open. */
#pragma once

#include <unistd.h>

/* Closes it unless it is -1, and leaves it -1. Success leaves errno as it was. */
static inline void descriptor_close(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}
