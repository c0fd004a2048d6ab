/* Reaches the caller of a waiting call: its memory through /proc, as containers often refuse process_vm_readv. */
#include "judge/sandbox/supervisor/call.h"

#include "judge/sandbox/supervisor/processes.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* As seccomp_unotify(2) asks, the call must still be waiting once the file is open: otherwise the number may be
 * another process's by now. */
int call_open_memory(const CallHandler *handler, const Call *call, int mode) {
    const int memory = open(processes_path((pid_t)call->pid, "mem").text, mode | O_CLOEXEC);
    if (memory < 0 || ioctl(handler->listener, SECCOMP_IOCTL_NOTIF_ID_VALID, &call->id) == 0)
        return memory;
    close(memory);
    return -1;
}

ssize_t call_peek(const CallHandler *handler, const Call *call, uint64_t address, void *bytes, size_t size) {
    const int memory = call_open_memory(handler, call, O_RDONLY);
    if (memory < 0)
        return -1;
    const ssize_t got = pread(memory, bytes, size, (off_t)address);
    close(memory);
    return got;
}

int call_give_file(CallHandler *handler, const Call *call, int file, uint64_t flags) {
    const struct seccomp_notif_addfd gift = {
        .id = call->id, .srcfd = (__u32)file, .newfd_flags = flags & O_CLOEXEC};
    const int given = ioctl(handler->listener, SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
    const int answer = given < 0 ? errno : DONE;
    close(file);
    handler->result = given < 0 ? 0 : given;
    return answer;
}
