/* The answers to referred calls. One is let through only on its registers, which cannot change once it is made. */
#include "judge/sandbox/supervisor/system_calls.h"

#include "judge/sandbox/supervisor/file_calls.h"
#include "judge/sandbox/supervisor/filter.h"
#include "judge/sandbox/supervisor/processes.h"
#include "judge/sandbox/supervisor/resources.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

/* PTRACE_GETREGS, which only some architectures have. */
enum { OLD_GET_REGISTERS = 12 };

static int start_task(CallHandler *handler, const Call *call, uint64_t flags) {
    if (flags & CLONE_NEWUSER)
        return EPERM;
    if (handler->tasks_at_most >= MAX_TASKS)
        handler->tasks_at_most = processes_sample(0).tasks;
    if (handler->tasks_at_most >= MAX_TASKS)
        return EAGAIN;
    handler->tasks_at_most++;
    if (flags & CLONE_THREAD)
        resources_make_room_for_thread(handler->job, (pid_t)call->pid);
    return LET_THROUGH;
}

/* A signal can interrupt a fork while it waits to be counted, and no shell expects EINTR from fork. So a handler of
 * SIGCHLD gets SA_RESTART, in the caller's own structure. Without this, dash said "Cannot fork" in 15 of 200 runs
 * of ten pipelines; with it, in none. SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV would not do: it protects a call only
 * once the supervisor has taken it. */
static int restart_after_handler(const CallHandler *handler, const Call *call) {
    const uint64_t action = call->data.args[1];
    const int memory = action ? call_open_memory(handler, call, O_RDWR) : -1;
    if (memory < 0)
        return LET_THROUGH;
    const off_t place = (off_t)(action + sizeof(void (*)(int)));
    unsigned long flags;
    if (pread(memory, &flags, sizeof flags, place) == sizeof flags && !(flags & SA_RESTART)) {
        flags |= SA_RESTART;
        (void)!pwrite(memory, &flags, sizeof flags, place);
    }
    close(memory);
    return LET_THROUGH;
}

/* What a case may do to its own processes is left to a cold start, where there is no server to protect. */
static int refuse(CallHandler *handler) {
    handler->tried_other_process |= handler->job->start != START_COLD;
    return EPERM;
}

static int refuse_ordinary(CallHandler *handler, Refusal refusal) {
    handler->refusals |= refusal;
    return EPERM;
}

/* The C library looks for a cache of user names through a socket that does not block, and needs no answer. */
static int refuse_socket(CallHandler *handler, int family, int type) {
    return family == AF_UNIX && !(type & SOCK_NONBLOCK) ? refuse_ordinary(handler, REFUSED_LOCAL_SOCKET) : EPERM;
}

static int hold_case(CallHandler *handler, const Call *call) {
    if (!handler->expects_case)
        return refuse_ordinary(handler, REFUSED_OWN_SETTING);
    handler->held.pid = (pid_t)call->pid;
    handler->held.id = call->id;
    return HOLD;
}

static int send_signal(CallHandler *handler, pid_t target, uint64_t number) {
    if (handler->job->start != START_COLD)
        return refuse(handler);
    const pid_t group = target > 0    ? getpgid(target)
                        : target == 0 ? handler->group
                                      : (pid_t)(0U - (unsigned)target);
    if (group != handler->group)
        return group < 0 ? ESRCH : EPERM;
    handler->stopped_itself |= (int)number == SIGSTOP;
    return LET_THROUGH;
}

/* LeakSanitizer looks for pointers in the registers of its program's threads. Nothing that is let through here
 * changes a process, and Landlock keeps it within the job, should a number be used again meanwhile. */
static int trace(CallHandler *handler, uint64_t request, pid_t target) {
    const bool only_looks = request == PTRACE_ATTACH || request == PTRACE_GETREGSET || request == PTRACE_DETACH ||
                            request == OLD_GET_REGISTERS;
    if (!handler->job->seeks_leaks || !only_looks || target <= 0 || getpgid(target) != handler->group)
        return EPERM;
    handler->stopped_itself = true;
    return LET_THROUGH;
}

static int decide(CallHandler *handler, const Call *call) {
    const __u64 *arguments = call->data.args;
    const int first = (int)arguments[0];
    switch (call->data.nr) {
    case SYS_clone:
        return start_task(handler, call, arguments[0]);
#ifdef SYS_fork
    case SYS_fork:
    case SYS_vfork:
        return start_task(handler, call, 0);
    case SYS_chmod:
        return file_call_set_mode(handler, call, (Target){AT_FDCWD, arguments[0], 0}, arguments[1]);
    case SYS_open:
        return file_call_open(handler, call, (Target){AT_FDCWD, arguments[0], arguments[1]});
    case SYS_creat:
    case SYS_mkdir:
    case SYS_mknod:
        return file_call_make(handler, call, (Target){AT_FDCWD, arguments[0], 0});
#endif
    case SYS_fchmod:
        return file_call_set_mode(handler, call, (Target){first, 0, 0}, arguments[1]);
    case SYS_fchmodat:
        return file_call_set_mode(handler, call, (Target){first, arguments[1], 0}, arguments[2]);
    case CALL_FCHMODAT2:
        return file_call_set_mode(handler, call, (Target){first, arguments[1], arguments[3]}, arguments[2]);
    case SYS_utimensat:
        return file_call_set_times(handler, call, (Target){first, arguments[1], arguments[3]}, arguments[2]);
    case SYS_openat:
        return file_call_open(handler, call, (Target){first, arguments[1], arguments[2]});
    case SYS_mkdirat:
    case SYS_mknodat:
        return file_call_make(handler, call, (Target){first, arguments[1], 0});
    case SYS_mmap:
        resources_make_room_for_shadow(handler->job, (pid_t)call->pid, arguments[1]);
        return LET_THROUGH;
    case SYS_socket:
        return refuse_socket(handler, first, (int)arguments[1]);
    case SYS_shmget:
    case SYS_semget:
    case SYS_msgget:
    case SYS_mq_open:
        return refuse_ordinary(handler, REFUSED_IPC);
    case SYS_setsid:
    case SYS_setpriority:
    case SYS_sched_setscheduler:
        return refuse_ordinary(handler, REFUSED_OWN_SETTING);
    case SYS_rt_sigaction:
        return restart_after_handler(handler, call);
    case SYS_kill:
    case SYS_tkill:
    case SYS_rt_sigqueueinfo:
        return send_signal(handler, first, arguments[1]);
    case SYS_tgkill:
    case SYS_rt_tgsigqueueinfo:
        return send_signal(handler, first, arguments[2]);
    case SYS_ptrace:
        return trace(handler, arguments[0], (pid_t)arguments[1]);
    case SYS_setpgid:
        return hold_case(handler, call);
    default:
        return refuse(handler);
    }
}

void system_call_answer(CallHandler *handler) {
    Call call = {0};
    if (ioctl(handler->listener, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0)
        return;
    handler->result = 0;
    const int answer = decide(handler, &call);
    struct seccomp_notif_resp response = {.id = call.id, .val = handler->result};
    if (answer == HOLD)
        return;
    if (answer == LET_THROUGH)
        response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    else
        response.error = -answer;
    ioctl(handler->listener, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

bool system_call_is_waiting(const CallHandler *handler) {
    struct pollfd calls = {handler->listener, POLLIN, 0};
    return poll(&calls, 1, 0) > 0 && calls.revents & POLLIN;
}

bool system_call_release_case(const CallHandler *handler, const int streams[STREAM_COUNT]) {
    for (__u32 stream = 0; stream < STREAM_COUNT; stream++) {
        const struct seccomp_notif_addfd gift = {.id = handler->held.id,
                                                 .flags = SECCOMP_ADDFD_FLAG_SETFD,
                                                 .srcfd = (__u32)streams[stream],
                                                 .newfd = stream};
        if (streams[stream] >= 0 && ioctl(handler->listener, SECCOMP_IOCTL_NOTIF_ADDFD, &gift) < 0)
            return false;
    }
    struct seccomp_notif_resp response = {.id = handler->held.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    return ioctl(handler->listener, SECCOMP_IOCTL_NOTIF_SEND, &response) == 0;
}
