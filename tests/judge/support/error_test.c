#include "judge/support/error.h"
#include "judge/support/text.h"
#include "tests/unit.h"

/* Check has a macro of this name. */
#undef fail

TEST(a_long_message_is_cut_between_characters) {
    Error error;
    for (int width = (int)sizeof error.message - 8; width <= (int)sizeof error.message; width++) {
        fail(&error, STATUS_INVALID, "%*s€€€", width, "");
        const Text message = text_of(error.message);
        ck_assert_uint_eq(text_valid_length(message), message.length);
        ck_assert_uint_ge(message.length, sizeof error.message - strlen("€") - 1);
    }
}
