#pragma once

#include "formats/table/chequer-fields.h"

/* What separates the cells, judged by the first lines. The very first counts for little, as it
 * may be a title or a size. */
char chequer_separator_guess (ChequerSpan text);

/* Takes a spreadsheet's "sep=;" line off @text, if it is there. */
gboolean chequer_separator_take_declared (ChequerSpan *text, char *separator);

/* Whether @text is lines of equal length with nothing between their cells. Brackets and quotes
 * in such text are cells, too. */
gboolean chequer_text_is_character_grid (ChequerSpan text);

/* Whether @line is only ruling, as in |---|---| or +---+---+. Markdown allows a single dash just
 * below the first row; elsewhere that is a row of cells. */
gboolean chequer_line_is_rule (ChequerSpan line, gboolean follows_first_row);

/* A row of a Markdown table without its outer bars. */
ChequerSpan chequer_line_strip_bars (ChequerSpan line);
