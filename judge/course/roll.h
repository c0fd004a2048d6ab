/* From the names in a download to its students. No file is touched here. */
#pragma once

#include "judge/course/roster.h"
#include "judge/program/files/members.h"

/* A file or a folder at the top of a download. */
typedef struct {
    const char *name;
    bool is_folder;
    const ArchiveMember *members; /* in an archive: the file, or all that is in the folder */
    size_t member_count;
    Text start; /* optional: of what it holds, if it is one of Blackboard's receipts or may use another entry */
} Entry;

typedef LIST_OF(Entry) Entries;

/* A folder's name, or a file's without its ending. */
Text entry_stem(const Entry *entry);

typedef struct {
    const Entry *entry;
    const char *name; /* within the submission, and safe as a file's name; NULL for a folder that holds the files */
} SentFile;

typedef LIST_OF(SentFile) SentFiles;

/* What one student handed in. */
typedef struct {
    const char *submission; /* its name, which is unique */
    Student student;
    SentFiles files; /* none if the student sent no file */
} HandIn;

typedef struct {
    Layout layout;
    LIST_OF(HandIn) hand_ins; /* in the natural order of their names */
    Strings strays;           /* the entries that fit no student */
    size_t earlier_attempts;  /* that were passed over */
} Roll;

Layout roll_layout(const Entries *entries);
/* "Ann Lee_112345" where ids are numbers, and else the id. */
const char *roll_submission_name(const Student *student, Arena *arena);
/* `roster` is optional, and settles names that can be read in two ways. Fails if two students cannot be told apart.
 */
bool roll_of_entries(Roll *roll, const Entries *entries, const Roster *roster, Arena *arena, Error *error);
