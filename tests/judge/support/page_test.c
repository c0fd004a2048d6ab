#include "judge/support/page.h"
#include "tests/unit.h"

TEST(neither_title_nor_data_can_become_markup_or_a_hole) {
    Buffer out = {0};
    page_put(&out, &(Page){.title = "<b>&{{data}}",
                           .body = "judge/report/class.html",
                           .style = "judge/report/class.css",
                           .script = "judge/report/class.js",
                           .data = text_of("[\"</script><!--{{title}}\"]")});
    const char *page = buffer_finish(&out, test_arena);
    ASSERT_CONTAINS(page, "<title>&lt;b&gt;&amp;{{data}}</title>");
    ASSERT_CONTAINS(page, ">[\"\\u003c/script>\\u003c!--{{title}}\"]</script>");
}
