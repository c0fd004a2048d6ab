/* A student's keys in a line of results. They hold all that `judge report` needs without the download. */
#include "judge/result/student.h"

#include "judge/result/result_line.h"
#include "judge/support/json_write.h"
#include "judge/support/limits.h"

const char *const layout_names[LAYOUTS] = {"entries", "Canvas", "Moodle", "Blackboard"};

enum { MAX_CLASS_SIZE = 1000000 };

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

static void put_shard(Buffer *out, const Shard *shard) {
    json_open_object(out, "shard");
    json_put_string(out, "class", shard->of_class);
    json_put_int(out, "parts", (int64_t)shard->parts);
    json_put_int(out, "classSize", (int64_t)shard->class_size);
    json_put_int(out, "place", (int64_t)shard->place);
    json_close_object(out);
}

/* The keys that a group's members have too. */
static void put_person(Buffer *out, const Student *student) {
    json_put_string(out, "id", student->id);
    json_put_string(out, "name", student->name);
    json_put_int(out, "lateDays", student->late_days);
    json_put_string(out, "layout", layout_names[student->layout]);
    json_put_optional(out, "attachment", student->attachment);
    json_put_optional(out, "attachmentName", student->attachment_name);
    json_put_optional(out, "sent", student->sent);
    json_put_optional(out, "due", student->class_due);
    json_put_optional(out, "ownDue", student->own_due);
    json_put_optional(out, "extension", student->extension);
    json_put_if_true(out, "draft", student->is_draft);
    json_put_if_true(out, "excused", student->is_excused);
    json_put_if_true(out, "testStudent", student->is_test);
    json_put_optional(out, "group", student->group);
    json_put_optional(out, "groupId", student->group_id);
}

static void put_members(Buffer *out, const Student *group) {
    json_open_array(out, "members");
    for (size_t i = 0; i < group->members.count; i++) {
        json_open_object(out, NULL);
        put_person(out, &group->members.items[i]);
        json_close_object(out);
    }
    json_close_array(out);
}

void student_put_json(Buffer *out, const Student *student) {
    if (student->id) {
        json_open_object(out, "student");
        put_person(out, student);
        if (student->is_group)
            put_members(out, student);
        json_close_object(out);
    }
    if (student->late_penalty > 0)
        json_put_real(out, "latePenalty", student->late_penalty, SETTING_DECIMALS);
    if (student->shard.of_class)
        put_shard(out, &student->shard);
}

static const char *read_name(Arena *arena, Json value) {
    return result_name(arena, text_of(json_string(value)));
}

static const char *read_optional(Arena *arena, Json value) {
    return json_given(value) ? read_name(arena, value) : NULL;
}

static Shard read_shard(Arena *arena, Json object) {
    Shard shard = {.of_class = read_name(arena, json_member(object, "class"))};
    shard.parts = (size_t)json_int(json_member(object, "parts"), 1, INT32_MAX);
    shard.class_size = (size_t)json_int(json_member(object, "classSize"), 1, MAX_CLASS_SIZE);
    shard.place = (size_t)json_int(json_member(object, "place"), 0, (int64_t)shard.class_size - 1);
    return shard;
}

static Student read_person(Arena *arena, Json object) {
    const Json name = json_member(object, "name"), layout = json_member(object, "layout");
    Student student = {.id = read_name(arena, json_member(object, "id"))};
    student.name = json_given(name) ? read_name(arena, name) : student.id;
    student.late_days = json_int_or(json_member(object, "lateDays"), 0, MAX_LATE_DAYS, 0);
    if (json_given(layout))
        student.layout = (Layout)json_choice(layout, "layout", layout_names, LAYOUTS);
    student.attachment = read_optional(arena, json_member(object, "attachment"));
    student.attachment_name = read_optional(arena, json_member(object, "attachmentName"));
    student.sent = read_optional(arena, json_member(object, "sent"));
    student.class_due = read_optional(arena, json_member(object, "due"));
    student.own_due = read_optional(arena, json_member(object, "ownDue"));
    student.extension = read_optional(arena, json_member(object, "extension"));
    student.is_draft = json_bool_or(json_member(object, "draft"), false);
    student.is_excused = json_bool_or(json_member(object, "excused"), false);
    student.is_test = json_bool_or(json_member(object, "testStudent"), false);
    student.group = read_optional(arena, json_member(object, "group"));
    student.group_id = read_optional(arena, json_member(object, "groupId"));
    return student;
}

static void read_members(Arena *arena, Json members, Student *student) {
    student->is_group = json_given(members);
    if (!student->is_group)
        return;
    json_array(members, 0, MAX_CLASS_SIZE, "members");
    JSON_EACH (member, members) {
        const Student person = read_person(arena, member);
        LIST_PUSH(arena, &student->members, person);
    }
}

Student student_read_json(Arena *arena, Json result) {
    Student student = {0};
    const Json object = json_member(result, "student"), penalty = json_member(result, "latePenalty");
    if (json_given(object)) {
        student = read_person(arena, object);
        read_members(arena, json_member(object, "members"), &student);
        /* A report's line has the adjusted days, and an adjustment is never kept. */
        const Json steps = json_member(result, "steps");
        if (json_given(steps))
            student.late_days =
                json_int_or(json_member(steps, "gradedLateDays"), 0, MAX_LATE_DAYS, student.late_days);
    }
    student.late_penalty = json_given(penalty) ? json_real(penalty) : 0;
    if (!(student.late_penalty >= 0 && student.late_penalty <= MAX_PERCENT))
        json_expected(penalty, "a number from 0 to 100");
    if (json_given(json_member(result, "shard")))
        student.shard = read_shard(arena, json_member(result, "shard"));
    return student;
}
