/* Tells JSON that stops early from JSON that is damaged, which a parser's error does not. The grammar is followed
 * to the first token that does not fit, and the text was cut short if that is its end. */
#include "judge/support/json.h"

#include "judge/support/json_scan.h"
#include "judge/support/text.h"

#include <cjson/cJSON.h>

static bool has_control_character(const JsonScanner *scanner) {
    return scanner->control || text_trim(scanner->space).length;
}

static bool fits(JsonScanner *scanner, JsonTokenKind kind) {
    return !has_control_character(scanner) && json_skip(scanner, kind);
}

/* Spelling is not checked, as the last word or number may be cut too. */
static bool value_fits(JsonScanner *scanner, size_t depth) {
    if (fits(scanner, JSON_STRING) || fits(scanner, JSON_NUMBER) || fits(scanner, JSON_WORD))
        return true;
    if (depth == CJSON_NESTING_LIMIT)
        return false;
    const bool is_object = fits(scanner, JSON_OPEN_OBJECT);
    if (!is_object && !fits(scanner, JSON_OPEN_ARRAY))
        return false;
    const JsonTokenKind closer = is_object ? JSON_CLOSE_OBJECT : JSON_CLOSE_ARRAY;
    if (fits(scanner, closer))
        return true;
    do {
        const bool key_fits = !is_object || (fits(scanner, JSON_STRING) && fits(scanner, JSON_COLON));
        if (!key_fits || !value_fits(scanner, depth + 1))
            return false;
    } while (fits(scanner, JSON_COMMA));
    return fits(scanner, closer);
}

bool json_is_cut_short(Text text) {
    JsonScanner scanner = json_scan(text);
    if (scanner.kind == JSON_END || value_fits(&scanner, 0))
        return false;
    return scanner.kind == JSON_END && !has_control_character(&scanner);
}
