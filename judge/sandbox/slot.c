/* Hands jobs to a supervisor. One is written into shared memory, so that starting it costs a single message. */
#include "judge/sandbox/slot.h"

#include "judge/sandbox/supervisor/descriptor.h"
#include "judge/sandbox/supervisor/message.h"
#include "judge/sandbox/supervisor/supervisor.h"
#include "judge/support/system/file.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static bool await_supervisor(const Slot *slot, Error *error) {
    return message_receive(slot->connection.socket, NULL, 0) ||
           fail(error, STATUS_BROKEN, "the process that supervises programs has ended");
}

/* Landlock does not keep a program from asking for the size of any file, or the target of any link, that it can
 * name. The names are of one length, because that of the environment decides the addresses on a program's stack. */
static const char *unguessable_path(Arena *arena, const char *root, const char *kind) {
    uint64_t secret;
    if (getentropy(&secret, sizeof secret) != 0)
        die("the kernel gives no random numbers");
    return arena_printf(arena, "%s/%s-%016" PRIx64, root, kind, secret);
}

bool slot_start(Slot *slot, Arena *arena, const char *root, size_t number, Error *error) {
    *slot = (Slot){
        .connection = {.socket = -1,
                       .input = memfd_create("input", MFD_CLOEXEC),
                       .output = memfd_create("output", MFD_CLOEXEC),
                       .exchange =
                           mmap(NULL, sizeof(Exchange), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)},
        .input_file = unguessable_path(arena, root, "input"),
        .hidden_input_file = unguessable_path(arena, root, "input"),
        .private_folder = unguessable_path(arena, root, "private"),
    };
    for (int kind = 0; kind < PLACE_COUNT; kind++)
        slot->places[kind] = (Workplace){.folder = unguessable_path(arena, root, "scratch"), .ruleset = -1};
    Connection *connection = &slot->connection;
    int ends[2];
    if (connection->input < 0 || connection->output < 0 || connection->exchange == MAP_FAILED ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return fail_errno(error, STATUS_BROKEN, "cannot set up job slot %zu", number + 1);
    slot->supervisor = fork();
    if (slot->supervisor == 0)
        supervisor_main((Connection){ends[1], connection->input, connection->output, connection->exchange}, root);
    connection->socket = ends[0];
    close(ends[1]);
    if (slot->supervisor < 0)
        return fail_errno(error, STATUS_BROKEN, "cannot start job slot %zu", number + 1);
    return await_supervisor(slot, error);
}

void workplace_vacate(Workplace *place) {
    descriptor_close(&place->ruleset);
    *place = (Workplace){.folder = place->folder, .ruleset = -1};
}

static bool is_set_up_for(const Workplace *place, size_t program, bool is_hidden) {
    return place->program == program && place->is_hidden == is_hidden;
}

void workplace_occupy(Workplace *place, size_t program, bool is_hidden) {
    if (is_set_up_for(place, program, is_hidden))
        return;
    workplace_vacate(place);
    place->program = program;
    place->is_hidden = is_hidden;
}

void slot_stop(Slot *slot) {
    for (int kind = 0; kind < PLACE_COUNT; kind++)
        workplace_vacate(&slot->places[kind]);
    close(slot->connection.socket);
    close(slot->connection.input);
    close(slot->connection.output);
    if (slot->supervisor > 0)
        TEMP_FAILURE_RETRY(waitpid(slot->supervisor, NULL, 0));
    if (slot->connection.exchange != MAP_FAILED)
        munmap(slot->connection.exchange, sizeof(Exchange));
}

/* Hands out the exchange's room in whole pointers, so that lists are aligned. */
typedef struct {
    const char **next;
    size_t left;
    bool overflowed;
} Room;

static const char **take_room(Room *room, size_t pointers) {
    if (pointers > room->left) {
        room->overflowed = true;
        return NULL;
    }
    room->left -= pointers;
    room->next += pointers;
    return room->next - pointers;
}

static const char *share_string(Room *room, const char *string) {
    char *copy = string ? (char *)take_room(room, strlen(string) / sizeof(char *) + 1) : NULL;
    return copy ? memcpy(copy, string, strlen(string) + 1) : NULL;
}

static const char *const *share_list(Room *room, const char *const *list) {
    size_t count = 0;
    while (list && list[count])
        count++;
    const char **copy = list ? take_room(room, count + 1) : NULL;
    for (size_t i = 0; copy && i <= count; i++)
        copy[i] = share_string(room, list[i]);
    return copy;
}

static bool share_job(Exchange *exchange, const Job *job, Error *error) {
    Room room = {exchange->strings, COUNT_OF(exchange->strings), false};
    exchange->job = *job;
    exchange->job.executable = share_string(&room, job->executable);
    exchange->job.words = share_list(&room, job->words);
    exchange->job.orders = share_list(&room, job->orders);
    exchange->job.environment = share_list(&room, job->environment);
    exchange->job.folder = share_string(&room, job->folder);
    exchange->job.writable = share_string(&room, job->writable);
    exchange->job.shared = share_string(&room, job->shared);
    return !room.overflowed || fail(error, STATUS_BROKEN, "the command for %s is too long", job->executable);
}

static bool share_input(const Connection *connection, Text input, Error *error) {
    connection->exchange->input_length = input.length;
    return (lseek(connection->input, 0, SEEK_SET) == 0 && file_write_all(connection->input, input)) ||
           fail_errno(error, STATUS_BROKEN, "cannot hand over the input");
}

bool slot_begin(Slot *slot, const Job *job, const int descriptors[JOB_DESCRIPTORS], Text input, Error *error) {
    const Connection *connection = &slot->connection;
    connection->exchange->cancelled = false;
    if (!share_job(connection->exchange, job, error) || !share_input(connection, input, error))
        return false;
    return message_send(connection->socket, descriptors, JOB_DESCRIPTORS) ||
           fail_errno(error, STATUS_BROKEN, "cannot reach the process that supervises programs");
}

void slot_cancel(Slot *slot) {
    slot->connection.exchange->cancelled = true;
}

static bool read_kept(const Connection *connection, StreamNumber stream, Arena *arena, Text *text) {
    const size_t length = connection->exchange->report.kept_bytes[stream];
    char *bytes = arena_take(arena, length + 1);
    bytes[length] = '\0';
    *text = (Text){bytes, length};
    return file_read_exactly(connection->output, job_stream_offset(&connection->exchange->job, stream), bytes,
                             length);
}

bool slot_collect(Slot *slot, Arena *arena, Execution *run, Error *error) {
    const Connection *connection = &slot->connection;
    const JobReport *report = &connection->exchange->report;
    if (!await_supervisor(slot, error))
        return false;
    if (!report->ran) {
        *error = report->error;
        return false;
    }
    *run = (Execution){.ending = report->ending, .input = text_of("")};
    run->error_tail = (Text){arena_copy(arena, report->error_tail, report->tail_length), report->tail_length};
    if (!read_kept(connection, STREAM_OUTPUT, arena, &run->output) ||
        !read_kept(connection, STREAM_ERRORS, arena, &run->errors) ||
        !read_kept(connection, STREAM_REPLY, arena, &run->reply))
        return fail_errno(error, STATUS_BROKEN, "cannot read the program's output");
    return true;
}

bool slot_run(Slot *slot, const Job *job, int ruleset, Text input, Arena *arena, Execution *run, Error *error) {
    const int descriptors[JOB_DESCRIPTORS] = {[JOB_RULESET] = ruleset, [JOB_INPUT] = -1, [JOB_OUTPUT] = -1};
    if (!slot_begin(slot, job, descriptors, input, error) || !slot_collect(slot, arena, run, error))
        return false;
    run->input = input;
    return true;
}

bool workplace_needs_server(const Workplace *place, const Job *job) {
    return !place->has_no_server && place->server_memory != job->limits.memory_bytes;
}

bool slot_start_server(Slot *slot, Workplace *place, Job job, Arena *arena, Error *error) {
    job.start = START_SERVER;
    if (!slot_run(slot, &job, place->ruleset, text_of(""), arena, &(Execution){0}, error))
        return false;
    place->server_memory = job.limits.memory_bytes;
    slot_job_stands(slot, place);
    return true;
}

bool slot_job_stands(const Slot *slot, Workplace *place) {
    const JobReport *report = &slot->connection.exchange->report;
    if (report->fallback == FALLBACK_NO_SERVER)
        place->has_no_server = true;
    if (report->server_has_retired)
        place->server_memory = 0;
    return report->fallback == FALLBACK_NONE;
}

Workplace *slot_place_for_server(Slot *slot, size_t program, bool is_hidden) {
    Workplace *chosen = &slot->places[PLACE_FIRST_SERVER];
    for (Workplace *place = chosen;
         place < slot->places + PLACE_COUNT && !is_set_up_for(chosen, program, is_hidden); place++)
        if (is_set_up_for(place, program, is_hidden) || place->last_turn < chosen->last_turn)
            chosen = place;
    workplace_occupy(chosen, program, is_hidden);
    chosen->last_turn = ++slot->turns;
    return chosen;
}
