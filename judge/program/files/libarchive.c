/* Loading libarchive, once for the process. */
#include "judge/program/files/libarchive.h"

#include <dlfcn.h>
#include <pthread.h>

static Libarchive functions;
static Error failure;

static void note_failure(void) {
    fail(&failure, STATUS_BROKEN,
         "archives need libarchive; install the package libarchive13, or libarchive on RHEL (%s)", dlerror());
}

static void *find(void *library, const char *name) {
    void *function = dlsym(library, name);
    if (!function)
        note_failure();
    return function;
}

static void load(void) {
    void *library = dlopen("libarchive.so.13", RTLD_LAZY);
    if (!library) {
        note_failure();
        return;
    }
#define FIND(name) functions.name = find(library, "archive_" #name);
    LIBARCHIVE_FUNCTIONS(FIND)
    functions.error_number = find(library, "archive_errno");
}

const Libarchive *libarchive_load(Error *error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    if (!failure.status)
        return &functions;
    *error = failure;
    return NULL;
}
