/* A test counts once its element has closed, so a report that is cut gives the tests before the cut. */
#include "judge/test_reports/junit_xml.h"

#include "judge/support/grammar.h"
#include "judge/support/system/library.h"
#include "judge/support/text.h"

#include <expat.h>
#include <sys/param.h>

#define EXPAT_LIBRARY "libexpat.so.1"
#define EXPAT(function) LIBRARY_FUNCTION(EXPAT_LIBRARY, function)

enum { MAX_MESSAGE_BYTES = 2000, MAX_NAME_BYTES = 1000, MAX_DEPTH = 64, CHUNK_BYTES = 1 << 16 };

/* From its root on, so no DOCTYPE is read, and no entity can be declared. */
static Pattern root = {.source = "<testsuites?[\\s>]"};

typedef struct {
    XML_Parser parser;
    Arena *arena;
    TestReport report;
    size_t depth;
    size_t end; /* where the root has closed, or 0 */
    const char *suite;
    ReportedTest test; /* its name is NULL outside one */
    bool is_in_failure;
    Buffer body;
} XmlReader;

static const char *attribute(const XmlReader *reader, const char **attributes, const char *name, size_t bytes) {
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0)
            return text_copy(reader->arena, text_prefix(text_trim(text_of(attributes[1])), bytes)).data;
    return "";
}

static void open_test(XmlReader *reader, const char **attributes) {
    const char *owner = attribute(reader, attributes, "classname", MAX_NAME_BYTES);
    reader->test = (ReportedTest){.name = attribute(reader, attributes, "name", MAX_NAME_BYTES),
                                  .owner = *owner ? owner : reader->suite,
                                  .message = ""};
    /* GoogleTest's disabled tests. */
    if (strcmp(attribute(reader, attributes, "status", MAX_NAME_BYTES), "notrun") == 0)
        reader->test.status = TEST_SKIPPED;
}

static void XMLCALL open_element(void *data, const char *name, const char **attributes) {
    XmlReader *reader = data;
    ReportedTest *test = &reader->test;
    const bool is_fault = strcmp(name, "failure") == 0 || strcmp(name, "error") == 0;
    if (++reader->depth > MAX_DEPTH || reader->report.tests.count >= MAX_REPORTED_TESTS) {
        EXPAT(XML_StopParser)(reader->parser, XML_FALSE);
    } else if (strcmp(name, "testsuite") == 0) {
        reader->suite = attribute(reader, attributes, "name", MAX_NAME_BYTES);
    } else if (strcmp(name, "testcase") == 0 && !test->name) {
        open_test(reader, attributes);
    } else if (test->name && test->status == TEST_PASSED && strcmp(name, "skipped") == 0) {
        test->status = TEST_SKIPPED;
    } else if (test->name && is_fault && test->status != TEST_FAILED && test->status != TEST_ERRED) {
        test->status = name[0] == 'f' ? TEST_FAILED : TEST_ERRED;
        test->message = attribute(reader, attributes, "message", MAX_MESSAGE_BYTES);
        reader->is_in_failure = true;
    }
}

static void XMLCALL take_text(void *data, const char *text, int length) {
    XmlReader *reader = data;
    if (reader->is_in_failure && reader->body.length < MAX_MESSAGE_BYTES)
        buffer_append(&reader->body, text_prefix((Text){text, (size_t)length}, MAX_MESSAGE_BYTES));
}

/* The body usually repeats the message, with the values and the place. */
static const char *whole_message(const XmlReader *reader) {
    const char *message = reader->test.message;
    const Text body = text_trim(buffer_text(&reader->body));
    if (!body.length || text_equal(body, text_of(message)))
        return message;
    const bool body_says_all = !*message || text_starts_with(body, message);
    return arena_printf(reader->arena, "%s%s%.*s", body_says_all ? "" : message, body_says_all ? "" : "\n",
                        TEXT_ARGS(body));
}

static void XMLCALL close_element(void *data, const char *name) {
    XmlReader *reader = data;
    if (reader->is_in_failure)
        reader->test.message = whole_message(reader);
    reader->is_in_failure = false;
    buffer_truncate(&reader->body, 0);
    if (reader->test.name && strcmp(name, "testcase") == 0) {
        LIST_PUSH(reader->arena, &reader->report.tests, reader->test);
        reader->test.name = NULL;
    }
    if (--reader->depth)
        return;
    reader->end = (size_t)EXPAT(XML_GetCurrentByteIndex)(reader->parser) + 1;
    EXPAT(XML_StopParser)(reader->parser, XML_FALSE);
}

/* In pieces, since the parser copies what it is given, and many documents may follow this one. */
static void read_document(XmlReader *reader, Text text) {
    reader->parser = EXPAT(XML_ParserCreate)("UTF-8");
    if (!reader->parser)
        die("out of memory");
    reader->depth = reader->end = 0;
    EXPAT(XML_SetUserData)(reader->parser, reader);
    EXPAT(XML_SetElementHandler)(reader->parser, open_element, close_element);
    EXPAT(XML_SetCharacterDataHandler)(reader->parser, take_text);
    bool is_well_formed = true;
    for (size_t piece = CHUNK_BYTES; is_well_formed && text.length; piece *= 2) {
        const size_t length = MIN(text.length, piece);
        is_well_formed =
            EXPAT(XML_Parse)(reader->parser, text.data, (int)length, length == text.length) == XML_STATUS_OK;
        text = text_from(text, length);
    }
    if (!reader->end)
        reader->report.flaw = arena_printf(reader->arena, "is cut short or malformed: %s",
                                           EXPAT(XML_ErrorString)(EXPAT(XML_GetErrorCode)(reader->parser)));
    EXPAT(XML_ParserFree)(reader->parser);
}

bool junit_xml_load(Error *error) {
    return library_load(EXPAT_LIBRARY, "reports of tests are read with Expat; install libexpat1", error);
}

const char *junit_xml_find(Text text) {
    Match match;
    return pattern_find(&root, text, 0, &match) ? match.groups[0].data : NULL;
}

TestReport junit_xml_read(Text text, Arena *arena) {
    enum { MAX_DOCUMENTS = 1000 };
    XmlReader reader = {.arena = arena, .suite = ""};
    const char *start;
    for (size_t read = 0; !reader.report.flaw && read < MAX_DOCUMENTS && (start = junit_xml_find(text)); read++) {
        text = text_from(text, (size_t)(start - text.data));
        read_document(&reader, text);
        text = text_from(text, MIN(reader.end, text.length));
    }
    buffer_release(&reader.body);
    return reader.report;
}
