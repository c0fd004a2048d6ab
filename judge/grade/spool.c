/* The spool is one file that only grows, among the sandbox's scratch files. */
#include "judge/grade/spool.h"

#include "judge/support/system/file.h"

#include <fcntl.h>
#include <unistd.h>

bool spool_open(Spool *spool, Sandbox *sandbox, Arena *arena, Error *error) {
    const char *folder = sandbox_private_folder(sandbox, 0, error);
    if (!folder)
        return false;
    const char *path = path_join(arena, folder, "outputs");
    *spool = (Spool){open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600), PTHREAD_MUTEX_INITIALIZER};
    return (spool->descriptor >= 0 && unlink(path) == 0) ||
           fail_errno(error, STATUS_BROKEN, "cannot write %s", path);
}

void spool_close(Spool *spool) {
    close(spool->descriptor);
    pthread_mutex_destroy(&spool->lock);
}

bool spool_put(Spool *spool, Text text, Spooled *place, Error *error) {
    pthread_mutex_lock(&spool->lock);
    const size_t offset = (size_t)lseek(spool->descriptor, 0, SEEK_END);
    const bool ok = file_write_all(spool->descriptor, text) ||
                    fail_errno(error, STATUS_BROKEN, "cannot keep the output in a scratch file");
    pthread_mutex_unlock(&spool->lock);
    *place = (Spooled){ok && text.data, offset, text.length};
    return ok;
}

bool spool_get(const Spool *spool, Spooled place, Arena *arena, Text *text, Error *error) {
    *text = (Text){0};
    if (!place.is_present)
        return true;
    char *bytes = arena_take(arena, place.length + 1);
    bytes[place.length] = '\0';
    *text = (Text){bytes, place.length};
    return file_read_exactly(spool->descriptor, place.offset, bytes, place.length) ||
           fail_errno(error, STATUS_BROKEN, "cannot read an output back from its scratch file");
}
