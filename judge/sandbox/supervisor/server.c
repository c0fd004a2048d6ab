/* The supervisor's side of a warm start. The server's standard streams are one socket, which, unlike a pipe, nobody
 * can open through /proc. It writes a "+" when it is ready, forks a case for each byte that it reads, and writes
 * another "+" once that case is the supervisor's child. The case, whose orders follow that byte, calls setpgid, and
 * while that call is held it is given its own streams. From then on it is watched as a cold one is.
 *
 * A case shares the server's Landlock domain, so it is the filter that keeps it from reaching the server. */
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

typedef struct {
    Child process; /* its pid is 0 if there is no server */
    int socket, far_end;
    Usage start;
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
    if (!spawn(&lasting, spawner, (const int[]){ends[1], ends[1], ends[1], -1}, &process, &(Error){0})) {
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
    /* A thread, an open file or a written one would be missing from the cases, or be shared among them. */
    ok = ok && await_ready(server, connection, spawner, &handler) && handler.tasks_at_most == 1 &&
         processes_has_only_streams(server->process.pid) &&
         !scratch_survey(job->writable, job->folder_bytes).changed;
    if (ok)
        server->start = processes_used_so_far(server->process.pid);
    else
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
    return send(server->socket, "+", 1, MSG_NOSIGNAL) == 1 &&
           send(server->socket, joined, (size_t)(end - joined), MSG_NOSIGNAL) > 0;
}

bool server_spawn(const Connection *connection, const Spawner *spawner, const int streams[STREAM_COUNT],
                  Child *child, Usage *start) {
    const Job *job = &connection->exchange->job;
    Server *server = &servers[job->server];
    CallHandler handler = {server->process.listener, server->process.pid, job, .expects_case = true};
    bool ok = server->process.pid && !spawn_has_ended(&server->process) && send_orders(server, job->orders) &&
              await_ready(server, connection, spawner, &handler);
    *child = (Child){handler.held.pid, ok ? fcntl(server->process.listener, F_DUPFD_CLOEXEC, 0) : -1};
    *start = server->start;
    ok = child->listener >= 0 && resources_limit_time(job, child->pid) &&
         fcntl(server->far_end, F_SETOWN, -child->pid) == 0 && system_call_release_case(&handler, streams);
    if (!ok)
        stop(server);
    return ok;
}
