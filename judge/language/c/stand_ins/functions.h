/* Functions of the C libraries on Windows, for a student's source. Before this file, the judge defines NEEDS_name
 * for each that the program calls and does not declare. After it, it undefines the others. This is compiled as C
 * and as C++, of any standard. It declares no more than <stdio.h> does, since an old program may have a strlen or
 * an atoi of its own. */
#include <stdarg.h>
#include <stdio.h>

/* The keyboard. Enter is a carriage return there. */

static inline int stand_in_key(void) {
    const int key = getchar();
    return key == '\n' || key == EOF ? '\r' : key;
}

#define getch() stand_in_key()
#define _getch() stand_in_key()
#define getche() stand_in_key()
#define _getche() stand_in_key()
#define getch_as_pause() ((void)0)
#define clrscr() ((void)0)

#ifdef NEEDS_fflush_typed
/* Drops the end of a line that has been begun. What else is left of it would have been typed on a line of its own.
 */
static inline int fflush_typed(FILE *input) {
    if (input->_IO_read_ptr == input->_IO_read_base || input->_IO_read_ptr[-1] == '\n')
        return 0;
    int next;
    do
        next = getc(input);
    while (next == ' ' || next == '\t' || next == '\r');
    if (next != '\n')
        ungetc(next, input);
    return 0;
}
#endif

#ifdef NEEDS_gets
#ifdef __cplusplus
extern "C"
#endif
    char *
    gets(char *line);
#endif

/* Visual C's "secure" functions. */

/* Scans `text`, or else `file`. Each %s, %c and %[ has a size after its pointer, which scanf does not take. */
static inline int stand_in_scan(FILE *file, const char *text, const char *format, ...) {
    void *to[16] = {0};
    const char *at = format;
    int count = 0;
    va_list given;
    va_start(given, format);
    while (count < 16 && (at = __builtin_strchr(at, '%')) && at[1]) {
        const int is_stored = at[1] != '*' && at[1] != '%';
        at += 1 + __builtin_strspn(at + 1, "*0123456789hlLjzt");
        if (is_stored)
            to[count++] = va_arg(given, void *);
        if (is_stored && *at && __builtin_strchr("sc[", *at))
            (void)va_arg(given, unsigned);
        at += *at != '\0';
    }
    va_end(given);
#define STAND_IN_TARGETS                                                                                           \
    to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11], to[12], to[13], to[14],  \
        to[15]
    return text ? sscanf(text, format, STAND_IN_TARGETS) : fscanf(file, format, STAND_IN_TARGETS);
}

static inline char *stand_in_line(char *line, size_t size) {
    if (!fgets(line, (int)size, stdin))
        return NULL;
    line[__builtin_strcspn(line, "\n")] = '\0';
    return line;
}

/* In C++ the size may be left out, for an array. */
#define STAND_IN_SECOND(first, second, ...) second
#define STAND_IN_THIRD(first, second, third, ...) third
#define STAND_IN_LAST(...) STAND_IN_THIRD(__VA_ARGS__, STAND_IN_SECOND(__VA_ARGS__, 0, 0), 0)

#define scanf_s(...) stand_in_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) stand_in_scan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) stand_in_scan(NULL, text, __VA_ARGS__)
#define printf_s printf
#define fprintf_s fprintf
#ifdef NEEDS_sprintf_s
#ifdef __cplusplus
#define sprintf_s(to, ...) stand_in_print(to, __VA_ARGS__)
#define STAND_IN_PRINT(size)                                                                                       \
    va_list given;                                                                                                 \
    va_start(given, format);                                                                                       \
    const int length = vsnprintf(to, size, format, given);                                                         \
    va_end(given);                                                                                                 \
    return length;
static inline int stand_in_print(char *to, size_t size, const char *format, ...) {
    STAND_IN_PRINT(size)
}
template <size_t size> int stand_in_print(char (&to)[size], const char *format, ...) {
    STAND_IN_PRINT(size)
}
#else
#define sprintf_s snprintf
#endif
#endif
#define gets_s(line, ...) stand_in_line(line, STAND_IN_SECOND(0, ##__VA_ARGS__, sizeof(line), 0))
#define strcpy_s(to, ...) (__builtin_strcpy(to, STAND_IN_LAST(to, __VA_ARGS__)), 0)
#define strcat_s(to, ...) (__builtin_strcat(to, STAND_IN_LAST(to, __VA_ARGS__)), 0)
#define strtok_s strtok_r
#ifdef NEEDS_fopen_s
typedef int errno_t;
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
#endif

/* Strings. */

static inline char *stand_in_reverse(char *text) {
    size_t first = 0, end = __builtin_strlen(text);
    for (; first + 1 < end; first++, end--) {
        const char kept = text[first];
        text[first] = text[end - 1];
        text[end - 1] = kept;
    }
    return text;
}

static inline char *stand_in_case(char *text, char from, char to) {
    char *at = text;
    for (; *at; at++)
        if (*at >= from && *at < from + 26)
            *at = (char)(*at - from + to);
    return text;
}

/* Only base 10 has a sign. */
static inline char *stand_in_digits(int number, char *text, int base) {
    const int is_negative = number < 0 && base == 10;
    unsigned rest = is_negative ? 0U - (unsigned)number : (unsigned)number;
    char *at = text;
    do
        *at++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % (unsigned)base];
    while (rest /= (unsigned)base);
    __builtin_strcpy(at, is_negative ? "-" : "");
    return stand_in_reverse(text);
}

#define strrev(text) stand_in_reverse(text)
#define _strrev(text) stand_in_reverse(text)
#define strupr(text) stand_in_case(text, 'a', 'A')
#define strlwr(text) stand_in_case(text, 'A', 'a')
#define stricmp __builtin_strcasecmp
#define _stricmp __builtin_strcasecmp
#define strcmpi __builtin_strcasecmp
#define _strdup __builtin_strdup
#define itoa(number, text, base) stand_in_digits(number, text, base)
#define _itoa(number, text, base) stand_in_digits(number, text, base)
