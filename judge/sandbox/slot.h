/* The judge's side of one slot: its supervisor, and its folders. */
#pragma once

#include "judge/sandbox/supervisor/job.h"

/* A scratch folder, and the ruleset that confines a program to it. Both serve a run of cases of one program. */
typedef struct {
    const char *folder;
    size_t program; /* the id of the one that it is set up for, or 0 */
    bool is_hidden; /* it is set up for that program's hidden runs */
    bool is_fresh;
    bool reads_own_entry; /* as in a Job; found when the ruleset is made */
    int ruleset;          /* or -1 */
    size_t server_memory; /* the memory limit that its server was started under, or 0 */
    bool has_no_server;   /* one was tried */
    size_t last_turn;
} Workplace;

/* A submission, the exercise's programs and a checker take turns on a slot, so each kind keeps its own place. An
 * exercise's programs that start warm have several, since a server goes with its place and has its number. A
 * submission's hidden runs have a place that no other run of a submission ever has, or can find. */
enum {
    PLACE_SUBMISSION,
    PLACE_HIDDEN,
    PLACE_EXERCISE,
    PLACE_CHECKER,
    PLACE_FIRST_SERVER,
    PLACE_COUNT = MAX_SERVERS
};

typedef struct {
    Connection connection;
    pid_t supervisor;
    Workplace places[PLACE_COUNT];
    size_t turns;
    const char *input_file, *hidden_input_file; /* what `{}` stands for */
    const char *private_folder;                 /* for sandbox_private_folder */
    size_t running; /* the id of the program that is between sandbox_enter and sandbox_leave, or 0 */
    bool runs_hidden;
} Slot;

/* Stop the slot afterwards, even if this fails. */
bool slot_start(Slot *slot, Arena *arena, const char *root, size_t number, Error *error);
void slot_stop(Slot *slot);

/* Leaves it set up for no program. */
void workplace_vacate(Workplace *place);
/* Vacates it, unless it is set up for these runs already. */
void workplace_occupy(Workplace *place, size_t program, bool is_hidden);

/* The one that this program of the exercise's has for such runs, or else the one that was used longest ago. */
Workplace *slot_place_for_server(Slot *slot, size_t program, bool is_hidden);

/* Runs a job to its end. A confined one needs a `ruleset`, which stays the caller's; otherwise it is -1. */
bool slot_run(Slot *slot, const Job *job, int ruleset, Text input, Arena *arena, Execution *run, Error *error);

/* Whether it has none that was started under this job's memory limit, and has not failed to. */
bool workplace_needs_server(const Workplace *place, const Job *job);
/* By a job that is like those it will get, but for its words and variables. It sets `has_no_server` if need be. */
bool slot_start_server(Slot *slot, Workplace *place, Job job, Arena *arena, Error *error);
/* After any job there, notes what has become of the place's server. False if the job must be run again, cold. */
bool slot_job_stands(const Slot *slot, Workplace *place);

/* slot_run in two halves. Once the job has ended, `connection.socket` is readable: slot_collect will not wait. */
bool slot_begin(Slot *slot, const Job *job, const int descriptors[JOB_DESCRIPTORS], Text input, Error *error);
bool slot_collect(Slot *slot, Arena *arena, Execution *run, Error *error);
/* Has the job killed within a few hundredths of a second. It must still be collected. */
void slot_cancel(Slot *slot);
