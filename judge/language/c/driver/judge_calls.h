/* What the code that the judge writes for a header needs of judge_runtime.h. It comes before the student's source,
 * so in C it includes nothing and declares only names of its own. */
#pragma once

typedef struct JudgeValue JudgeValue;

#ifdef __cplusplus
#include <cxxabi.h>
#include <exception>
#include <typeinfo>
#define JUDGE_BOOL bool
#define JUDGE_HELD(type) type
extern "C" {
#else
#define JUDGE_BOOL _Bool
#define JUDGE_HELD(type) void *
#endif

/* Reading an argument. What is no collection counts as one of a single item, so that a pointer may be to it. */
long judge_count(const JudgeValue *value);
JudgeValue *judge_item(JudgeValue *value, long index);
long long judge_whole(const JudgeValue *value);
long double judge_real(const JudgeValue *value);
/* These three give NULL for None. A string is a copy, with room to grow. */
char *judge_string(const JudgeValue *value);
void *judge_array(const JudgeValue *value, unsigned long item_size);
void *judge_held(const JudgeValue *value);
/* The same for a function that gets the pointer itself, and so may free it. */
void *judge_lent(JudgeValue *value);
long judge_length(const JudgeValue *value);

/* Making a result. `letter` is the wire's: n, t, f, or a collection's. */
JudgeValue *judge_new(char letter);
JudgeValue *judge_of_whole(long long number, int is_unsigned);
JudgeValue *judge_of_real(double number, int is_float);
/* A `length` below 0 is that of a C string. */
JudgeValue *judge_of_string(const char *bytes, long length);
JudgeValue *judge_of_held(const void *pointer, const char *description);
void judge_add(JudgeValue *collection, JudgeValue *item);
/* So that a name shows what the function did to its argument. */
void judge_keep(JudgeValue *argument, JudgeValue *changed);
/* Makes the reply another than "returned". `names` has spaces between them. */
JudgeValue *judge_fail(char kind, const char *names, const char *message);

/* For the search for leaks. What a function returns is the caller's, and is no leak until it is given back. An
 * object that the driver has made is destroyed first. */
void *judge_spare(const void *block);
void judge_give_back(JudgeValue *handle);
JudgeValue *judge_own(JudgeValue *object, void (*destroy)(const void *));

/* The judge writes this. It sets `*name` to the function's own. */
JudgeValue *judge_call(long prototype, JudgeValue *self, JudgeValue **arguments, const char **name);

#ifdef __cplusplus
}

#ifdef JUDGE_CHECKED
template <class Type> static void judge_destroy(const void *object) {
    delete (const Type *)object;
}
#define JUDGE_OWN(object, type) judge_own(object, judge_destroy<type>)
#else
#define JUDGE_OWN(object, type) (object)
#endif

/* For a `catch`: the class of what was thrown, and each above it. */
static inline JudgeValue *judge_caught(const char *message) {
    JudgeValue *names = judge_fail('e', "", message);
    for (const std::type_info *type = abi::__cxa_current_exception_type(); type;) {
        const char *whole = (char *)judge_spare(abi::__cxa_demangle(type->name(), 0, 0, 0)), *name = whole;
        for (const char *at = whole; at && *at && *at != '<'; at++)
            name = *at == ':' ? at + 1 : name;
        judge_add(names, judge_of_string(name ? name : type->name(), -1));
        const abi::__si_class_type_info *derived = dynamic_cast<const abi::__si_class_type_info *>(type);
        type = derived ? derived->__base_type : 0;
    }
    return names;
}
#endif
