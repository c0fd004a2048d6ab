/* The limits of the container or service that the judge runs in. The kernel reports the host's cores and memory to
 * it all the same. */
#pragma once

#include "judge/support/buffer.h"

/* Each is SIZE_MAX where there is no limit. */
typedef struct {
    size_t cores; /* the quota, rounded up */
    size_t memory_bytes;
} CgroupLimits;

CgroupLimits cgroup_limits(void);
/* The same, from the text of /proc/self/cgroup and the folder where the hierarchies are mounted. */
CgroupLimits cgroup_limits_under(const char *mounts, Text memberships);
