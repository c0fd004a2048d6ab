/* Loading libarchive, once for the process. */
#include "judge/program/files/libarchive.h"

#include <dlfcn.h>
#include <pthread.h>

static Libarchive functions;
static Error failure;

/* Returns what dlopen or dlsym gave, and notes the first failure. */
static void *checked(void *found) {
    if (!found && !failure.status)
        fail(&failure, STATUS_BROKEN,
             "archives need libarchive; install the package libarchive13, or libarchive on RHEL (%s)", dlerror());
    return found;
}

static void load(void) {
    void *library = checked(dlopen("libarchive.so.13", RTLD_LAZY));
    if (!library)
        return;
#define FIND(name) functions.name = checked(dlsym(library, "archive_" #name));
    LIBARCHIVE_FUNCTIONS(FIND)
    functions.error_number = checked(dlsym(library, "archive_errno"));
}

const Libarchive *libarchive_load(Error *error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    if (!failure.status)
        return &functions;
    *error = failure;
    return NULL;
}
