/* What editors, IDEs, build tools and desktops leave among a student's files. Every rule is a glob. */
#pragma once

#include "judge/support/buffer.h"

/* Each list ends with NULL. */

/* Names that no program needs. */
extern const char *const litter_names[];
/* The same, but an instructor may mean to hand them out: an IDE's settings and indexes. */
extern const char *const litter_project_names[];
/* Names of what was built or fetched. A command or a program may need it, so it is left out only of a submission
 * that is otherwise too large. */
extern const char *const litter_spare_names[];

/* A kind of virtual environment. Only its own parts are litter, since students keep their files in one too. */
typedef struct {
    const char *mark;         /* what its folder has, whatever that is called */
    const char *const *parts; /* paths from that folder */
} LitterEnvironment;

extern const LitterEnvironment litter_environments[]; /* ends with one that has no mark */
/* The kind that an entry of this name marks, or NULL. */
const LitterEnvironment *litter_environment_marked_by(const char *name);

/* Whether a glob matches the path, or a folder at its start. */
bool litter_matches(const char *const *globs, const char *path);
/* Whether one matches any folder of the path, or its last part. */
bool litter_matches_within(const char *const *globs, const char *path);
/* Whether the path is litter by its names alone, whatever it holds. */
bool litter_is_nobodys_work(const char *path);
