/* The driver for C and C++, less what the judge writes for a header. calls/wire.h has the format. The judge has
 * checked every argument against its parameter, and put the number of the prototype in place of each name.
 *
 * It is built as a C file of its own, beside the student's. It frees nothing, and uses little of the C library,
 * since an exercise may be to write `strlen`. */
#include "judge_calls.h"

#include <stdio.h>
#include <stdlib.h>

#ifndef __clang__
#pragma GCC optimize("O0")
#endif

enum { MAX_SIZE = 2000000, MAX_NAMES = 1000, SPARE_BYTES = 4096, NUMBER_BYTES = 40 };

struct JudgeValue {
    char letter;
    char *text;  /* the digits of a number too */
    long length; /* of `text`, or of `items` */
    JudgeValue **items;
    const void *held;
    void (*destroy)(const void *); /* if the driver has made what it holds */
    int is_given_back;
    JudgeValue *held_before;
};

#ifdef JUDGE_CHECKED
void __lsan_ignore_object(const void *block);
int __lsan_is_turned_off(void);
int __lsan_do_recoverable_leak_check(void);
void judge_wipe_stack(void);
enum { SPARE_ITEMS = 0 };
#else
enum { SPARE_ITEMS = 1 };
#endif

static struct {
    const char *name;
    JudgeValue *value;
} assigned[MAX_NAMES];
static long assigned_count, made_size;
static char reply_kind;
static JudgeValue *reply_message, *last_held;

void *judge_spare(const void *block) {
#ifdef JUDGE_CHECKED
    __lsan_ignore_object(block);
#endif
    return (void *)block;
}

static void *take(size_t count, size_t size) {
    return judge_spare(calloc(count, size));
}

static long length_of(const char *string) {
    long length = 0;
    while (string[length])
        length++;
    return length;
}

static char *copy_of(const char *bytes, long length, long spare) {
    char *copy = take((size_t)(length + spare + 1), 1);
    for (long i = 0; i < length; i++)
        copy[i] = bytes[i];
    return copy;
}

static int is_collection(const JudgeValue *value) {
    return value->letter == 'l' || value->letter == 'u' || value->letter == 'e' || value->letter == 'm';
}

long judge_count(const JudgeValue *value) {
    return is_collection(value) ? value->length : value->letter != 'n';
}

JudgeValue *judge_item(JudgeValue *value, long index) {
    return is_collection(value) ? value->items[index] : value;
}

long long judge_whole(const JudgeValue *value) {
    if (value->letter == 's')
        return value->text[0];
    return value->letter == 'i' ? (long long)strtoull(value->text, NULL, 10) : value->letter == 't';
}

long double judge_real(const JudgeValue *value) {
    return strtod(value->text, NULL);
}

char *judge_string(const JudgeValue *value) {
    return value->letter == 's' ? copy_of(value->text, value->length, value->length + SPARE_BYTES) : NULL;
}

void *judge_array(const JudgeValue *value, unsigned long item_size) {
    return value->letter == 'n' ? NULL : take((size_t)judge_count(value) + SPARE_ITEMS, item_size);
}

void *judge_held(const JudgeValue *value) {
    return (void *)value->held;
}

void *judge_lent(JudgeValue *value) {
    value->destroy = NULL;
    value->is_given_back = 0;
    return judge_held(value);
}

void judge_give_back(JudgeValue *handle) {
    handle->is_given_back = 1;
}

JudgeValue *judge_own(JudgeValue *object, void (*destroy)(const void *)) {
    object->destroy = destroy;
    return object;
}

long judge_length(const JudgeValue *value) {
    return value->length;
}

/* Once a result is too large, its further parts are all one value. */
JudgeValue *judge_new(char letter) {
    static JudgeValue spare;
    JudgeValue *value = ++made_size > MAX_SIZE ? &spare : take(1, sizeof *value);
    *value = (JudgeValue){.letter = letter};
    return value;
}

static JudgeValue *with_text(char letter, const char *bytes, long length) {
    made_size += length;
    JudgeValue *value = judge_new(letter);
    value->length = made_size > MAX_SIZE ? 0 : length;
    value->text = made_size > MAX_SIZE ? "" : copy_of(bytes, length, 0);
    return value;
}

JudgeValue *judge_of_whole(long long number, int is_unsigned) {
    char digits[NUMBER_BYTES];
    return with_text('i', digits, snprintf(digits, sizeof digits, is_unsigned ? "%llu" : "%lld", number));
}

/* With the fewest digits that give it back, so that 0.1f is 0.1. */
JudgeValue *judge_of_real(double number, int is_float) {
    char digits[NUMBER_BYTES];
    int precision = is_float ? 5 : 14, length;
    do
        length = snprintf(digits, sizeof digits, "%.*g", ++precision, number);
    while (precision < 17 && (is_float ? strtof(digits, NULL) != (float)number : strtod(digits, NULL) != number));
    made_size -= length;
    return with_text('d', digits, length);
}

JudgeValue *judge_of_string(const char *bytes, long length) {
    return bytes ? with_text('s', bytes, length < 0 ? length_of(bytes) : length) : judge_new('n');
}

JudgeValue *judge_of_held(const void *pointer, const char *description) {
    JudgeValue *value = pointer ? with_text('o', description, length_of(description)) : judge_new('n');
    value->held = pointer;
    if (made_size <= MAX_SIZE) {
        value->held_before = last_held;
        last_held = value;
    }
    return value;
}

void judge_add(JudgeValue *collection, JudgeValue *item) {
    const long count = collection->length;
    if (made_size > MAX_SIZE)
        return;
    if (!(count & (count - 1))) {
        JudgeValue **items = take((size_t)(2 * count + 1), sizeof *items);
        for (long i = 0; i < count; i++)
            items[i] = collection->items[i];
        collection->items = items;
    }
    collection->items[collection->length++] = item;
}

void judge_keep(JudgeValue *argument, JudgeValue *changed) {
    const int was_pointed_to = is_collection(changed) && !is_collection(argument);
    if (made_size <= MAX_SIZE && argument->letter != 'n')
        *argument = was_pointed_to ? *changed->items[0] : *changed;
}

JudgeValue *judge_fail(char kind, const char *names, const char *message) {
    made_size = 0;
    reply_kind = kind;
    reply_message = judge_of_string(message ? message : "", -1);
    JudgeValue *list = judge_new('l');
    for (long start = 0, at = 0; names[at]; at++) {
        if (names[at] != ' ')
            continue;
        judge_add(list, judge_of_string(names + start, at - start));
        start = at + 1;
    }
    return list;
}

static char *input;

static char *take_word(void) {
    char *word = input;
    while (*input != ' ' && *input != '\n')
        input++;
    *input++ = '\0';
    return word;
}

static JudgeValue *value_named(const char *name) {
    for (long i = assigned_count; i--;) {
        long at = 0;
        while (name[at] && name[at] == assigned[i].name[at])
            at++;
        if (name[at] == assigned[i].name[at])
            return assigned[i].value;
    }
    return judge_new('n');
}

static int digit_of(char hex) {
    return hex <= '9' ? hex - '0' : hex - 'a' + 10;
}

static JudgeValue *take_value(void) {
    char *word = take_word();
    made_size = 0;
    JudgeValue *value = judge_new(*word++);
    value->text = word;
    for (long left = is_collection(value) ? strtol(word, NULL, 10) * (value->letter == 'm' ? 2 : 1) : 0; left;
         left--)
        judge_add(value, take_value());
    if (value->letter != 's' && value->letter != 'v') {
        value->length = is_collection(value) ? value->length : length_of(word);
        return value;
    }
    for (; *word; word += 2)
        value->text[value->length++] = (char)(digit_of(word[0]) * 16 + digit_of(word[1]));
    value->text[value->length] = '\0';
    return value->letter == 'v' ? value_named(value->text) : value;
}

static void put_value(FILE *channel, const JudgeValue *value) {
    fprintf(channel, " %c", value->letter);
    if (is_collection(value))
        fprintf(channel, "%ld", value->length / (value->letter == 'm' ? 2 : 1));
    for (long i = 0; i < value->length; i++) {
        if (is_collection(value))
            put_value(channel, value->items[i]);
        else
            fprintf(channel, value->letter == 's' || value->letter == 'o' ? "%02x" : "%c",
                    (unsigned char)value->text[i]);
    }
}

static void make_statement(FILE *channel) {
    const char form = *take_word(), *target = take_word(), *receiver = take_word(), *name = "-";
    const long prototype = strtol(take_word(), NULL, 10);
    take_word();
    const long count = strtol(take_word(), NULL, 10);
    JudgeValue **arguments = take((size_t)count + 1, sizeof *arguments);
    for (long i = 0; i < count && take_word(); i++)
        arguments[i] = take_value();
    reply_kind = 'r';
    reply_message = judge_of_string("", 0);
    fputs("\x1e\x1f\x1e", stdout);
    fflush(stdout);
    JudgeValue *result =
        form == 'v' ? arguments[0] : judge_call(prototype, value_named(receiver), arguments, &name);
    fflush(stdout);
    if (made_size > MAX_SIZE) {
        made_size = 0;
        result = judge_of_held("", "a value too large to compare");
    }
    /* As in `list = pop(list)`. */
    for (long i = 0; i < count && form != 'v' && *target != '-'; i++)
        arguments[i]->is_given_back |= arguments[i] == value_named(target);
    if (*target != '-') {
        assigned[assigned_count].name = target;
        assigned[assigned_count++].value = result;
    }
    fprintf(channel, "%c %s", reply_kind, name);
    put_value(channel, *target != '-' && reply_kind == 'r' && result->letter != 'f' ? judge_new('t') : result);
    put_value(channel, reply_message);
    fputs(" s\n", channel);
    fflush(channel);
}

static void seek_leaks(void) {
#ifdef JUDGE_CHECKED
    if (__lsan_is_turned_off())
        return;
    for (JudgeValue *value = last_held; value; value = value->held_before) {
        if (value->destroy)
            value->destroy(value->held);
        if (value->destroy || value->is_given_back)
            value->held = NULL;
    }
    judge_wipe_stack();
    __lsan_do_recoverable_leak_check();
#endif
}

int main(void) {
    for (long length = 0, room = SPARE_BYTES; !feof(stdin) && !ferror(stdin); room *= 2) {
        input = copy_of(input, length, room);
        length += (long)fread(input + length, 1, (size_t)room, stdin);
    }
    FILE *channel = fdopen(3, "w");
    while (channel && input && *input && *input != '.')
        make_statement(channel);
    seek_leaks();
    _Exit(0);
}
