/* Reduces a mark to what stays the same when an input is shrunk. */
#include "judge/diagnose/symptom.h"

#include "judge/support/hash.h"
#include "judge/support/text.h"

#include <ctype.h>

static uint64_t hash_without_particulars(uint64_t hash, Text text) {
    for (size_t i = 0; i < text.length; i++) {
        const char byte = text.data[i];
        const bool opens_quote = (byte == '\'' || byte == '"') && (!i || text.data[i - 1] == ' ');
        const char *end = opens_quote ? memchr(text.data + i + 1, byte, text.length - i - 1) : NULL;
        if (end)
            i = (size_t)(end - text.data);
        else if (!isdigit((uint8_t)byte))
            hash = hash_byte(hash, byte);
    }
    return hash;
}

/* A crash is known by its status and its last line of standard error, less the numbers and quotations, which vary
 * with the case. */
static uint64_t hash_crash(const char *message) {
    Text rest = text_trim(text_of(message ? message : "")), line;
    if (!text_next_line(&rest, &line))
        return 0;
    const uint64_t status = hash_without_particulars(HASH_START, line);
    while (text_next_line(&rest, &line))
        continue;
    return hash_without_particulars(status, line);
}

static Symptom symptom_of_verdict(const Mark *mark) {
    switch (mark->verdict) {
    case VERDICT_AC:
        return (Symptom){.fault = FAULT_NONE, .verdict = VERDICT_AC};
    case VERDICT_PE:
        return (Symptom){.fault = FAULT_WORDING, .verdict = VERDICT_PE};
    case VERDICT_WA:
        return (Symptom){.fault = mark->readable ? FAULT_VALUES : FAULT_UNREADABLE,
                         .verdict = VERDICT_WA,
                         .manner = mark->manner};
    case VERDICT_RTE:
        return (Symptom){FAULT_CRASH, VERDICT_RTE,
                         .manner = mark->manner ? mark->manner : hash_crash(mark->message)};
    default:
        return (Symptom){.fault = FAULT_LIMIT, .verdict = mark->verdict};
    }
}

Symptom symptom_of(const Mark *mark) {
    Symptom symptom = symptom_of_verdict(mark);
    symptom.subjects = mark->subjects;
    return symptom;
}

bool symptoms_alike(Symptom one, Symptom other) {
    return one.fault == other.fault && one.verdict == other.verdict && one.manner == other.manner;
}
