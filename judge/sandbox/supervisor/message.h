/* The one-byte messages between the judge, a supervisor and its child, which may carry open files along. Both calls
 * are false once the other side has gone. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MAX_ENCLOSED = 3 };

/* Of `descriptors`, those that are not -1 go with the message. */
bool message_send(int socket, const int *descriptors, size_t count);
/* Each descriptor arrives in the place that it had, and the other places become -1. */
bool message_receive(int socket, int *descriptors, size_t count);
