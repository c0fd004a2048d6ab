/* Loading shared libraries. None is ever unloaded. */
#include "judge/support/system/library.h"

#include <dlfcn.h>

bool library_load(const char *library, const char *advice, Error *error) {
    return dlopen(library, RTLD_LAZY) || fail(error, STATUS_BROKEN, "%s (%s)", advice, dlerror());
}

void *library_find(const char *library, const char *function) {
    void *handle = dlopen(library, RTLD_LAZY), *found = handle ? dlsym(handle, function) : NULL;
    if (!found)
        die("%s", dlerror());
    return found;
}
