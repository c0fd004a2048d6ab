/* Fills lines with words. A piece is never broken, so a long path or name can still be copied from the screen. */
#include "judge/support/paragraph.h"

#include "judge/support/text.h"

void paragraph_add(Paragraph *paragraph, Text piece) {
    const size_t width = text_width(piece);
    if (paragraph->has_begun && paragraph->column + 1 + width > paragraph->width) {
        buffer_printf(paragraph->out, "\n%*s", (int)paragraph->indent, "");
        paragraph->column = paragraph->indent;
    } else if (paragraph->has_begun) {
        buffer_put_char(paragraph->out, ' ');
        paragraph->column++;
    }
    buffer_append(paragraph->out, piece);
    paragraph->column += width;
    paragraph->has_begun = true;
}

void paragraph_finish(Paragraph *paragraph, Text text) {
    for (Text word; text_next_word(&text, &word);)
        paragraph_add(paragraph, word);
    buffer_put_char(paragraph->out, '\n');
}
