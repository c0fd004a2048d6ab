/* libarchive would add 2 to 3 ms to every start of the judge, and would unpack unconfined. */
#include "judge/program/files/archive.h"

#include "judge/program/files/copy.h"
#include "judge/program/files/sift.h"
#include "judge/program/files/zip.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/mman.h>
#include <unistd.h>

/* A tar is copied whole before its litter can be left out. */
static const size_t max_archive_bytes = (size_t)4 << 30;

typedef struct {
    const char *names;
    const char *start; /* the bytes that it begins with, or NULL */
    const char *tool;
    const char *const *options; /* the archive follows them */
    int highest_good_status;
    const char *helper;       /* what the tool starts, or NULL */
    const char *globs_option; /* has the tool take the names of members for globs; NULL if it does anyway */
    bool is_optional;         /* its tool is not on every system */
} Format;

/* tar recognises the compression by itself. */
static const char *const tar_options[] = {"-m", "--no-same-owner", "--no-same-permissions", "-xf", NULL};
/* The passwords keep them from asking. */
static const char *const bsdtar_options[] = {"--passphrase",          "none", "-m", "--no-same-owner",
                                             "--no-same-permissions", "-xf",  NULL};
/* Status 1 is a warning, such as for a name that starts with a slash. */
static const char *const unzip_options[] = {"-qq", "-o", "-P", "", NULL};

static const Format formats[] = {
    {"*.zip", "PK\3\4", "unzip", unzip_options, .highest_good_status = 1},
    {"*.tar.gz", "\x1f\x8b", "tar", tar_options, .globs_option = "--wildcards"},
    {"*.tgz", "\x1f\x8b", "tar", tar_options, .globs_option = "--wildcards"},
    {"*.tar", NULL, "tar", tar_options, .globs_option = "--wildcards"},
    {"*.tar.bz2", "BZh", "tar", tar_options, .helper = "bzip2", .globs_option = "--wildcards"},
    {"*.tar.xz", "\3757zXZ", "tar", tar_options, .helper = "xz", .globs_option = "--wildcards"},
    {"*.rar", "Rar!\x1a\x07", "bsdtar", bsdtar_options, .is_optional = true},
    {"*.7z", "7z\xbc\xaf", "bsdtar", bsdtar_options, .is_optional = true},
};

static const Format *format_of(const char *path) {
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (fnmatch(formats[i].names, path, FNM_CASEFOLD) == 0)
            return &formats[i];
    return NULL;
}

/* Students rename an archive to get it past a course site that takes only one kind. */
static const Format *format_by_contents(int file, const Format *named) {
    char start[8] = {0};
    (void)!pread(file, start, sizeof start - 1, 0);
    if (named->start && text_starts_with(text_of(start), named->start))
        return named;
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i].start && text_starts_with(text_of(start), formats[i].start))
            return &formats[i];
    return named;
}

bool archive_is_named(const char *path) {
    return format_of(path) != NULL;
}

bool archive_is_unpacked(const char *path) {
    return archive_is_named(path) && !format_of(path)->is_optional;
}

/* People pack the folder that holds their work. `src` is part of the work. */
static const char *inside_wrapper(Arena *arena, const char *folder) {
    Strings names;
    folder_list(arena, folder, &names, &(Error){0});
    const char *only = NULL;
    for (size_t i = 0; i < names.count; i++) {
        if (walk_is_litter(names.items[i]))
            continue;
        if (only)
            return folder;
        only = names.items[i];
    }
    struct stat status;
    const char *inner = only && strcmp(only, "src") != 0 ? path_join(arena, folder, only) : folder;
    return lstat(inner, &status) == 0 && S_ISDIR(status.st_mode) ? inner : folder;
}

static bool prepare_zip(const char *copy, size_t length, const char *label, const Workbench *bench) {
    if (!length)
        return true;
    const int file = open(copy, O_RDWR | O_CLOEXEC);
    uint8_t *bytes = file < 0 ? MAP_FAILED : mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (file >= 0)
        close(file);
    if (bytes == MAP_FAILED)
        return fail_errno(bench->error, STATUS_BROKEN, "cannot read the copy of %s", label);
    const Text encrypted = zip_prepare((Zip){bytes, length});
    if (encrypted.data)
        fail(bench->error, STATUS_INVALID, "%s: the file %s is encrypted. Pack it again without a password", label,
             text_quoted(bench->arena, encrypted));
    munmap(bytes, length);
    return !encrypted.data;
}

/* The step that unpacks work/archive into work/contents, which it makes. */
static bool plan_unpacking(Step *step, const Format *format, const char *work, const Workbench *bench) {
    const char *contents = path_join(bench->arena, work, "contents");
    *step = (Step){.name = "unpacking the archive",
                   .folder = contents,
                   .writable = contents,
                   .home = contents,
                   /* One file may be all of a submission. */
                   .folder_bytes = (size_t)MAX_SUBMISSION_BYTES * FILES_TO_FILL_FOLDER,
                   .highest_good_status = format->highest_good_status,
                   .ignores_modes = true,
                   .confined = sandbox_can_confine(&(Error){0})};
    if (!invocation_start_tool(&step->invocation, bench, format->tool) ||
        (format->helper && !invocation_allow_tool(&step->invocation, bench, format->helper)))
        return false;
    strings_append(bench->arena, &step->invocation.words, format->options);
    LIST_PUSH(bench->arena, &step->invocation.words, "../archive");
    LIST_PUSH(bench->arena, &step->invocation.readable, path_join(bench->arena, work, "archive"));
    return folder_create(contents, bench->error);
}

/* Puts the archive at work/archive, since without its capabilities even root may be unable to read the original.
 * Of a zip, only the members that are no litter. */
static bool bring_in(int file, const char *path, const Format *format, const char *work, const Workbench *bench) {
    const char *copied = path_join(bench->arena, work, "archive");
    const bool is_zip = format->options == unzip_options;
    ZipMembers members;
    if (is_zip && zip_members_read(file, &members, bench->arena, &(Error){0})) {
        const size_t count = members.count;
        if (!sift_zip(&members, bench->arena, bench->error))
            return false;
        /* If this fails, unzip says what is wrong with the whole. */
        if (members.count < count && zip_members_copy(file, &members, copied, &(Error){0}))
            return true;
    }
    Copy copy = {.arena = bench->arena, .error = bench->error, .most_bytes = max_archive_bytes};
    return copy_file(&copy, path, work, "archive") &&
           (!is_zip ||
            prepare_zip(copied, copy.bytes, file_label(bench->arena, path_last_part(bench->arena, path)), bench));
}

/* Runs the step afresh, with more words. */
static bool run_with(Step step, Strings more, const Workbench *bench, StepReport *report) {
    Strings words = {0};
    for (size_t i = 0; i < step.invocation.words.count + more.count; i++) {
        const size_t own = step.invocation.words.count;
        LIST_PUSH(bench->arena, &words, i < own ? step.invocation.words.items[i] : more.items[i - own]);
    }
    step.invocation.words = words;
    folder_empty(step.folder);
    *report = (StepReport){.seconds = report->seconds};
    return step_run(&step, bench, report);
}

/* For a tar that could not be unpacked whole. What is spare goes too if the rest is still too much. */
static bool unpack_without_litter(const Step *step, const Format *format, const Workbench *bench,
                                  StepReport *report) {
    Step search = *step;
    search.highest_good_status = 2; /* for a glob that matches nothing */
    const Strings globs = sift_mark_globs(bench->arena);
    Strings words = {0};
    if (format->globs_option)
        LIST_PUSH(bench->arena, &words, format->globs_option);
    for (size_t i = 0; i < globs.count; i++)
        LIST_PUSH(bench->arena, &words, globs.items[i]);
    if (!run_with(search, words, bench, &(StepReport){0}))
        return false;
    const Strings litter = sift_exclusions(step->folder, false, bench->arena);
    const Strings spare = sift_exclusions(step->folder, true, bench->arena);
    return run_with(*step, litter, bench, report) ||
           (bench->error->status == STATUS_INVALID && run_with(*step, spare, bench, report));
}

const char *archive_unpack(const char *path, const char *work, const Workbench *bench, StepReport *report) {
    const char *label = file_label(bench->arena, path_last_part(bench->arena, path));
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        fail_errno(bench->error, STATUS_BROKEN, "cannot read %s", file_label(bench->arena, path));
        return NULL;
    }
    const Format *format = format_by_contents(file, format_of(path));
    Step step;
    const bool is_ready = plan_unpacking(&step, format, work, bench) && bring_in(file, path, format, work, bench);
    close(file);
    if (!is_ready)
        return NULL;
    if (step_run(&step, bench, report) ||
        (format->options != unzip_options && bench->error->status == STATUS_INVALID &&
         unpack_without_litter(&step, format, bench, report)))
        return inside_wrapper(bench->arena, step.folder);
    if (bench->error->status == STATUS_INVALID)
        fail(bench->error, STATUS_INVALID,
             "%s. %s may be damaged, encrypted, too large, or not a %s file: pack it again, as a .zip",
             arena_string(bench->arena, bench->error->message), label, format->names + 1);
    return NULL;
}

const char *archive_unpack_members(int zip, const ZipMembers *members, const char *work, const Workbench *bench) {
    Step step;
    if (!plan_unpacking(&step, format_of(".zip"), work, bench) ||
        !zip_members_copy(zip, members, path_join(bench->arena, work, "archive"), bench->error))
        return NULL;
    if (step_run(&step, bench, &(StepReport){0}))
        return step.folder;
    if (bench->error->status == STATUS_INVALID)
        fail(bench->error, STATUS_BROKEN, "the zip is damaged there");
    return NULL;
}
