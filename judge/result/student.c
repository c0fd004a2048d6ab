/* What a regrade keeps of a student from an earlier result. */
#include "judge/result/student.h"

const char *const layout_names[LAYOUTS] = {"entries", "Canvas", "Moodle", "Blackboard"};

/* The run has its own --due, remembered or not, and the days are counted again. */
static void forget_deadline(Student *student) {
    student->late_days = student->class_due ? 0 : student->late_days;
    student->class_due = NULL;
}

void student_recall(Student *student, const Student *known, Arena *arena) {
    const Student now = *student;
    if (now.id && (!known->id || now.layout != known->layout))
        return;
    *student = *known;
    forget_deadline(student);
    student->members = now.members;
    for (size_t i = 0; i < known->members.count; i++) {
        LIST_PUSH(arena, &student->members, known->members.items[i]);
        forget_deadline(&student->members.items[i]);
    }
    if (!now.id)
        return;
    /* From a download, whose names say these things anew. */
    student->shard = now.shard;
    student->attachment = now.attachment;
    student->attachment_name = now.attachment_name;
    if (now.layout == LAYOUT_CANVAS)
        student->late_days = now.late_days;
    if (now.sent)
        student->sent = now.sent;
}
