/* The supervisor's side of a warm start. The server's standard streams are one socket, which, unlike a pipe, nobody
 * can open through /proc. It writes a "+" when it is ready. A job's orders are words, each followed by a NUL.
 *
 * One that forks does so for each byte that it reads, and writes another "+" once that case is the supervisor's
 * child. The case, whose orders follow that byte, calls setpgid, and while that call is held it is given its own
 * streams. From then on it is watched as a cold one is. It shares the server's Landlock domain, so it is the filter
 * that keeps it from reaching the server.
 *
 * A resident reads the orders itself, opens the job's streams as /dev/fd/N, and at the end writes "=" and a byte
 * for the exit status. Until its next job it is stopped, and after a program's case it must have the threads and
 * the open files that it began with: so nothing of one case runs on, or can be seen from another process. */
#include "judge/sandbox/supervisor/server.h"

#include "judge/sandbox/supervisor/resources.h"
#include "judge/sandbox/supervisor/scratch.h"
#include "judge/sandbox/supervisor/system_calls.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PATIENCE_MILLISECONDS = 20000, MAX_ORDER_BYTES = 4096 };
/* A server uses a little for every case, and each case is given its own limit. */
enum { SERVER_CPU_SECONDS = 1 << 20 };
/* A thread that a runtime calls ended is the kernel's for a little longer. */
enum { THREAD_END_TRIES = 20, THREAD_END_MICROSECONDS = 1000 };

typedef struct {
    Child process; /* its pid is 0 if there is no server */
    int socket, far_end;
    Usage start;
    size_t open_files;
} Server;

static Server servers[MAX_SERVERS];

static void stop(Server *server) {
    if (!server->process.pid)
        return;
    processes_end_spared(server->process.pid);
    close(server->process.listener);
    close(server->socket);
    close(server->far_end);
    *server = (Server){0};
}

void servers_stop(void) {
    for (size_t i = 0; i < MAX_SERVERS; i++)
        stop(&servers[i]);
}

void server_dismiss(const Job *job) {
    stop(&servers[job->server]);
}

/* Answers calls until the server has said "+" and, if a case is expected, that is held. Anything else that it says,
 * such as a warning that every cold start would print, is a failure. */
static bool await_ready(const Server *server, const Connection *connection, const Spawner *spawner,
                        CallHandler *handler) {
    enum { ENDING, JUDGE_GONE, CALL, SAID };
    struct pollfd events[] = {
        [ENDING] = {spawner->child_signals, POLLIN, 0},
        [JUDGE_GONE] = {connection->socket, POLLIN, 0},
        [CALL] = {server->process.listener, POLLIN, 0},
        [SAID] = {server->socket, POLLIN, 0},
    };
    for (bool is_ready = false; !is_ready || (handler->expects_case && !handler->held.pid);) {
        if (poll(events, COUNT_OF(events), PATIENCE_MILLISECONDS) <= 0 || events[JUDGE_GONE].revents ||
            events[CALL].revents & ~POLLIN ||
            (events[ENDING].revents && spawn_take_signal(spawner, &server->process)))
            return false;
        if (events[CALL].revents)
            system_call_answer(handler);
        char said[2];
        if (events[SAID].revents && (is_ready || read(server->socket, said, sizeof said) != 1 || said[0] != '+'))
            return false;
        is_ready |= events[SAID].revents != 0;
    }
    return !handler->tried_other_process;
}

static bool launch(Server *server, const Job *job, Spawner *spawner) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    Job lasting = *job;
    lasting.limits.cpu_seconds = SERVER_CPU_SECONDS;
    Child process;
    /* Every JVM begins with a notice there. */
    const int errors = job_is_resident(job) ? -1 : ends[1];
    if (!spawn(&lasting, spawner, (const int[]){ends[1], ends[1], errors, -1}, &process, &(Error){0})) {
        close(ends[0]);
        close(ends[1]);
        return false;
    }
    *server = (Server){process, .socket = ends[0], .far_end = ends[1]};
    processes_spare(process.pid);
    /* A fork clears PR_SET_PDEATHSIG. Instead, the socket's hanging up kills whoever owns its far end. */
    return fcntl(server->far_end, F_SETSIG, SIGKILL) == 0 && fcntl(server->far_end, F_SETFL, O_ASYNC) == 0;
}

bool server_start(const Connection *connection, Spawner *spawner) {
    const Job *job = &connection->exchange->job;
    Server *server = &servers[job->server];
    stop(server);
    bool ok = launch(server, job, spawner);
    CallHandler handler = {server->process.listener, server->process.pid, job, .tasks_at_most = 1};
    ok = ok && await_ready(server, connection, spawner, &handler);
    if (ok) {
        server->start = processes_used_so_far(server->process.pid);
        server->open_files = processes_open_files(server->process.pid);
    }
    /* A thread, an open file or a written one would be missing from forked cases, or be shared among them. */
    if (!job_is_resident(job))
        ok = ok && handler.tasks_at_most == 1 && server->open_files == STDERR_FILENO + 1 &&
             !scratch_survey(job->writable, job->folder_bytes).changed;
    if (!ok)
        stop(server);
    return ok;
}

static bool send_orders(const Server *server, const char *const *orders) {
    char joined[MAX_ORDER_BYTES], *end = joined;
    for (; *orders; orders++) {
        const size_t size = strlen(*orders) + 1;
        if (size > sizeof joined - (size_t)(end - joined))
            return false;
        end = mempcpy(end, *orders, size);
    }
    return send(server->socket, joined, (size_t)(end - joined), MSG_NOSIGNAL) > 0;
}

static bool fork_case(const Server *server, const Connection *connection, const Spawner *spawner,
                      const int streams[STREAM_COUNT], Child *child) {
    const Job *job = &connection->exchange->job;
    CallHandler handler = {server->process.listener, server->process.pid, job, .expects_case = true};
    if (send(server->socket, "+", 1, MSG_NOSIGNAL) != 1 || !send_orders(server, job->orders) ||
        !await_ready(server, connection, spawner, &handler))
        return false;
    child->pid = handler.held.pid;
    return resources_limit_time(job, child->pid) && fcntl(server->far_end, F_SETOWN, -child->pid) == 0 &&
           system_call_release_case(&handler, streams);
}

static bool wake_resident(const Server *server, const Job *job, Child *child, Serving *serving) {
    child->pid = server->process.pid;
    serving->before = processes_used_so_far(child->pid);
    serving->answers = server->socket;
    if (!send_orders(server, job->orders) || kill(child->pid, SIGCONT) != 0)
        return false;
    processes_stop_sparing(child->pid);
    return true;
}

bool server_spawn(const Connection *connection, const Spawner *spawner, const int streams[STREAM_COUNT],
                  Child *child, Serving *serving) {
    const Job *job = &connection->exchange->job;
    Server *server = &servers[job->server];
    *serving = (Serving){server->start, .answers = -1};
    const bool is_there = server->process.pid && !spawn_has_ended(&server->process);
    *child = (Child){.listener = is_there ? fcntl(server->process.listener, F_DUPFD_CLOEXEC, 0) : -1};
    const bool ok =
        child->listener >= 0 && (job_is_resident(job) ? wake_resident(server, job, child, serving)
                                                      : fork_case(server, connection, spawner, streams, child));
    if (!ok)
        stop(server);
    return ok;
}

static void await_end_of_threads(const Server *server) {
    for (int tries = 0;
         tries < THREAD_END_TRIES && processes_used_so_far(server->process.pid).tasks > server->start.tasks;
         tries++)
        usleep(THREAD_END_MICROSECONDS);
}

bool server_take_answer(const Job *job, int *status, Usage *used) {
    Server *server = &servers[job->server];
    unsigned char said[3];
    const pid_t pid = server->process.pid;
    const bool is_tool = job->server_kind == SERVER_TOOL;
    if (recv(server->socket, said, sizeof said, MSG_DONTWAIT) != 2 || said[0] != '=')
        return false;
    if (!is_tool)
        await_end_of_threads(server);
    if (kill(pid, SIGSTOP) != 0)
        return false;
    *used = processes_used_so_far(pid);
    if (!is_tool && (used->tasks != server->start.tasks || processes_open_files(pid) != server->open_files))
        return false;
    *status = said[1];
    processes_spare(pid);
    return true;
}
