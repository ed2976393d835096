#pragma once

#include "formats/list/chequer-literal.h"

/* The ChequerLiterals of @text that could be a board, in their order, with their items in @tokens.
 * A damaged one is among them, so that it is refused and not passed over for another. With
 * @in_comments the text of comments is searched too. NULL only beyond a limit. */
GArray *chequer_find_literals (ChequerReader *reader,
                               ChequerSpan text,
                               gboolean in_comments,
                               ChequerTokens *tokens,
                               GError **error);
