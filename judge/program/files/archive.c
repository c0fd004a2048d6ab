/* The judge's side of unpacking. The unpacker lists an archive, the judge chooses members and names them, and the
 * unpacker writes those. So litter, and the work of students who are not being graded, never reaches the disk. */
#include "judge/program/files/archive.h"

#include "judge/program/files/libarchive.h"
#include "judge/program/files/litter.h"
#include "judge/program/files/sift.h"
#include "judge/program/files/unpacker.h"
#include "judge/program/files/walk.h"
#include "judge/support/hash.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <link.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define IS_SANITIZED true
#else
#define IS_SANITIZED false
#endif

/* The list of a download of some millions of files fits. */
enum { MAX_LIST_BYTES = 256 << 20, STACK_BYTES = 8 << 20 };

static const char *const endings[] = {".zip",     ".7z",   ".rar",    ".tar", ".tar.gz", ".tgz",
                                      ".tar.bz2", ".tbz2", ".tar.xz", ".txz", ".tar.zst"};

static const char *ending_of(const char *path) {
    const size_t length = strlen(path);
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (length >= strlen(endings[i]) && strcasecmp(path + length - strlen(endings[i]), endings[i]) == 0)
            return endings[i];
    return NULL;
}

bool archive_is_named(const char *path) {
    return ending_of(path) != NULL;
}

uint64_t archive_stamp(void) {
    return libarchive_load(&(Error){0}) ? hash_bytes(HASH_START, text_of(LIBARCHIVE(archive_version_string)())) : 0;
}

/* Running the unpacker. */

typedef struct {
    const char *word; /* as the unpacker knows it */
    double cpu_seconds;
    size_t folder_bytes; /* a second guard beside the sizes that members state; 0 for none */
} ArchiveRole;

static const ArchiveRole submission = {"submission", 60, (size_t)MAX_SUBMISSION_BYTES *FILES_TO_FILL_FOLDER};
static const ArchiveRole download = {"download", 3600, 0};

static Limits limits_of(const ArchiveRole *role) {
    return (Limits){role->cpu_seconds, WALL_TIME_FACTOR * role->cpu_seconds, (size_t)2 << 30, MAX_LIST_BYTES};
}

typedef struct {
    const ArchiveRole *role;
    const char *path;
    const char *into; /* the one folder that the unpacker may change */
    const Workbench *bench;
    StepReport *report;
    Strings readable;
} Unpacking;

/* The judge's libraries may lie outside the system's folders. */
static int allow_library(struct dl_phdr_info *library, size_t size, void *context) {
    (void)size;
    Unpacking *unpacking = context;
    if (library->dlpi_name[0] == '/')
        LIST_PUSH(unpacking->bench->arena, &unpacking->readable, library->dlpi_name);
    return 0;
}

static bool run_job(Unpacking *unpacking, const char *task, Text input, Execution *run) {
    const Workbench *bench = unpacking->bench;
    const char *path = path_resolve(bench->arena, unpacking->path), *libraries = getenv("LD_LIBRARY_PATH");
    if (!path || access(path, R_OK) != 0)
        return fail_errno(bench->error, STATUS_BROKEN, "cannot read %s", file_label(bench->arena, unpacking->path));
    const ArchiveRole *role = unpacking->role;
    const Job job = {.executable = "/proc/self/exe",
                     .words = (const char *[]){UNPACKER_NAME, task, role->word, path, NULL},
                     .environment = (const char *[]){arena_printf(bench->arena, "LD_LIBRARY_PATH=%s",
                                                                  libraries ? libraries : ""),
                                                     "ASAN_OPTIONS=detect_leaks=0", NULL},
                     .folder = unpacking->into,
                     .writable = unpacking->into,
                     .folder_bytes = role->folder_bytes,
                     .file_bytes = role->folder_bytes / FILES_TO_FILL_FOLDER,
                     .stack_bytes = STACK_BYTES,
                     .limits = limits_of(role),
                     .confined = sandbox_can_confine(&(Error){0}),
                     .reads_own_entry = IS_SANITIZED,
                     .may_be_sanitized = IS_SANITIZED,
                     .ignores_modes = true};
    unpacking->readable = (Strings){0};
    strings_append(bench->arena, &unpacking->readable, (const char *[]){job.executable, path, NULL});
    dl_iterate_phdr(allow_library, unpacking);
    return step_run_job(&job, &unpacking->readable, input, bench, run);
}

/* `printed` is set even if it fails. */
static bool run_unpacker(Unpacking *unpacking, const char *task, Text input, ArchiveMembers *printed) {
    const Workbench *bench = unpacking->bench;
    Execution run = {0};
    *printed = (ArchiveMembers){0};
    if (!libarchive_load(bench->error) || !run_job(unpacking, task, input, &run))
        return false;
    *printed = members_read(run.output, bench->arena);
    unpacking->report->seconds += run.ending.wall_seconds;
    if (ending_is_clean(&run.ending))
        return true;
    const Text said = text_trim(run.error_tail);
    if (!run.ending.limit && !run.ending.signal && run.ending.status != STATUS_INVALID)
        return fail(bench->error, STATUS_BROKEN, "cannot unpack %s here: %s",
                    file_label(bench->arena, path_last_part(bench->arena, unpacking->path)),
                    text_shown(bench->arena, said, SHOW_ONE_LINE, ERROR_CAUSE_BYTES / 2));
    unpacking->report->messages = said;
    const Step step = {.name = "unpacking the archive",
                       .folder_bytes = unpacking->role->folder_bytes,
                       .promised = limits_of(unpacking->role)};
    return step_explain_failure(&step, &run.ending, bench->error);
}

static int compare_numbers(const void *left, const void *right) {
    const ArchiveMember *a = left, *b = right;
    return (a->number > b->number) - (a->number < b->number);
}

static bool write_members(Unpacking *unpacking, ArchiveMembers wanted, ArchiveMembers *written) {
    *written = (ArchiveMembers){0};
    if (!wanted.count)
        return true;
    qsort(wanted.items, wanted.count, sizeof *wanted.items, compare_numbers);
    Buffer input = {0};
    for (size_t i = 0; i < wanted.count; i++)
        members_put(&input, &wanted.items[i]);
    const bool ok = run_unpacker(unpacking, "unpack", buffer_text(&input), written);
    buffer_release(&input);
    return ok;
}

static const ArchiveMember *first_encrypted(const ArchiveMembers *members) {
    for (size_t i = 0; i < members->count; i++)
        if (members->items[i].is_encrypted)
            return &members->items[i];
    return NULL;
}

/* A submission. */

/* People pack the folder that holds their work. `src` is part of the work. */
static const char *inside_wrapper(Arena *arena, const char *folder, bool keeps_litter) {
    Strings names;
    folder_list(arena, folder, &names, &(Error){0});
    const char *only = NULL;
    for (size_t i = 0; i < names.count; i++) {
        if (!keeps_litter && litter_is_nobodys_work(names.items[i]))
            continue;
        if (only)
            return folder;
        only = names.items[i];
    }
    struct stat status;
    const char *inner = only && strcmp(only, "src") != 0 ? path_join(arena, folder, only) : folder;
    return lstat(inner, &status) == 0 && S_ISDIR(status.st_mode) ? inner : folder;
}

static const char *unpack_submission(Unpacking *unpacking, bool keeps_litter) {
    Arena *arena = unpacking->bench->arena;
    Error *error = unpacking->bench->error;
    const char *label = file_label(arena, path_last_part(arena, unpacking->path));
    ArchiveMembers members, written;
    /* A list that ends early may show why: it is past a limit, or what follows is encrypted. */
    const bool is_listed = run_unpacker(unpacking, "list", text_of(""), &members);
    if (!(keeps_litter ? sift_check_limits(&members, error) : sift_members(&members, arena, error))) {
        unpacking->report->messages = (Text){0};
        return NULL;
    }
    const ArchiveMember *encrypted = first_encrypted(&members);
    if (encrypted)
        fail(error, STATUS_INVALID, "%s: the file %s is encrypted. Pack it again without a password", label,
             text_quoted(arena, text_of(encrypted->name)));
    else if (is_listed && write_members(unpacking, members, &written))
        return inside_wrapper(arena, unpacking->into, keeps_litter);
    else if (error->status == STATUS_INVALID)
        fail(error, STATUS_INVALID,
             "%s. %s may be damaged, encrypted, too large, or not a %s file: pack it again, as a .zip",
             arena_string(arena, error->message), label, ending_of(unpacking->path));
    return NULL;
}

const char *archive_unpack(const char *path, const char *into, const Workbench *bench, StepReport *report) {
    return unpack_submission(&(Unpacking){&submission, path, into, bench, .report = report}, false);
}

const char *archive_unpack_whole(const char *path, const char *into, const Workbench *bench) {
    return unpack_submission(&(Unpacking){&submission, path, into, bench, .report = &(StepReport){.seconds = 0}},
                             true);
}

/* A download. */

bool archive_list_download(const char *path, const char *work, ArchiveMembers *members, const Workbench *bench) {
    Unpacking unpacking = {&download, path, work, bench, .report = &(StepReport){.seconds = 0}};
    const bool is_listed = run_unpacker(&unpacking, "list", text_of(""), members);
    if (!is_listed && bench->error->status == STATUS_INVALID)
        return fail(bench->error, STATUS_INVALID, "it is cut short, damaged or not a %s; download it again",
                    ending_of(path) + 1);
    return is_listed && (!first_encrypted(members) ||
                         fail(bench->error, STATUS_INVALID, "it is encrypted; unpack it, and give the folder"));
}

ArchiveMembers archive_unpack_download(const char *path, ArchiveMembers wanted, const char *into,
                                       const Workbench *bench) {
    Unpacking unpacking = {&download, path, into, bench, .report = &(StepReport){.seconds = 0}};
    ArchiveMembers written;
    if (write_members(&unpacking, wanted, &written) || bench->error->status == STATUS_INVALID)
        fail(bench->error, STATUS_BROKEN, "the %s is damaged there", ending_of(path) + 1);
    return written;
}
