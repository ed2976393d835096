#pragma once

#include "formats/text/chequer-span.h"

/* What surrounds a board that was pasted from a problem page, a chat or source code. */

/* The length of the `//`, `#`, `>` or the like that @line begins with, or 0. */
gsize chequer_pasted_text_measure_comment_prefix (ChequerSpan line);

/* Whether @text begins with the heading of an answer: "Output: 2", "Sample Output 1". */
gboolean chequer_pasted_text_starts_answer (ChequerSpan text);

/* The text after "Input:" or "Sample Input 1", or all of @text if it has no such heading near its
 * start. */
ChequerSpan chequer_pasted_text_skip_to_input (ChequerSpan text);

/* The same, narrowed to the lines in Markdown fences or in a block comment, if there are any. */
ChequerSpan chequer_pasted_text_strip (ChequerSpan page);

/* The comment prefix that all of the first lines have and that is not a column of cells. Empty
 * if there is none. */
ChequerSpan chequer_pasted_text_find_common_prefix (ChequerSpan text);

/* Where the lines such as "A = red" at the end of @text begin, or NULL if there are none. */
const char *chequer_pasted_text_find_legend (ChequerSpan text);

gboolean chequer_pasted_text_has_legend_entry (ChequerSpan line);

/* Whether @text is only web addresses, or one with its title, as a browser gives for a link. */
gboolean chequer_pasted_text_is_address (ChequerSpan text);

/* One input of a problem page, and the answer that the page gives for it. */
typedef struct
{
  ChequerSpan text;
  gboolean has_answer; /* one that is a whole number */
  gint64 answer;
} ChequerExample;

/* The ChequerExamples of @page; none if it is no problem page. */
GArray *chequer_pasted_text_find_examples (ChequerSpan page);
