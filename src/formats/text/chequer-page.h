#pragma once

#include "formats/text/chequer-span.h"

/* Picks the stretch of a pasted page, chat or source file in which a board is sought. */

/* One input of a problem page, and the answer that the page gives for it. */
typedef struct
{
  ChequerSpan text;
  gboolean has_answer; /* one that is a whole number */
  gint64 answer;
} ChequerExample;

/* The ChequerExamples of @page; none if it is no problem page. @before_answer gets all that stands
 * before the first heading such as "Output:", which is all of @page if there is none. */
GArray *chequer_page_find_examples (ChequerSpan page, ChequerSpan *before_answer);

/* What stands in the first Markdown fence of @text, or in the block comment that it is; otherwise
 * @text. An example may begin inside a fence, so that only the closing one is in its text. */
ChequerSpan chequer_page_unwrap (ChequerSpan text, gboolean is_example);

/* Whether @text is only web addresses, or one with its title, as a browser gives for a link. */
gboolean chequer_page_is_address (ChequerSpan text);
