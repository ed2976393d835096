#pragma once

#include "formats/chequer-reader.h"

/* The cells of a text, a list or a sheet, before it is known which of them are the board. Each
 * distinct cell is stored once, as a token, and the matrix holds only ids. So the input is parsed
 * once, and every later question is about small numbers:
 *
 *   tokenize -> matrix -> blocks -> margins -> palette
 */
typedef struct _ChequerTokens ChequerTokens;

/* A fill is 0xrrggbb, or this. A sheet may use larger values for looks of its own: here fills are
 * only compared. */
#define CHEQUER_NO_FILL 0x1000000u

/* A table with a line for each cell has far more lines than its board has rows. */
#define CHEQUER_MAX_TOKEN_ROWS (1 << 21)

/* The id of the token with no text and no fill. */
#define CHEQUER_BLANK 0

typedef struct
{
  ChequerSpan text; /* valid UTF-8, with a terminator; the matrix owns it */
  guint32 fill;

  /* The text was escaped or guarded, which tells us to take it exactly as it stands. It is then
   * never a margin, a hole or another spelling of a color. */
  gboolean is_literal;
} ChequerToken;

ChequerTokens *chequer_tokens_new (void);
void chequer_tokens_free (ChequerTokens *self);

/* The id of @token, whose text is copied if it is new. Ids count up from CHEQUER_BLANK. */
guint32 chequer_tokens_intern (ChequerTokens *self, ChequerToken token);
guint32 chequer_tokens_count (const ChequerTokens *self);
const ChequerToken *chequer_tokens_lookup (const ChequerTokens *self, guint32 id);

/* Appends a row of @length blank cells, and returns its ids for the caller to set. Rows may differ
 * in length. @line is what messages call the row. Fails beyond the limits of a board and its
 * margins, or of memory. */
guint32 *chequer_tokens_add_row (ChequerTokens *self, int line, int length, GError **error);

/* From the first cell to the last row, and to the end of the longest. */
ChequerRect chequer_tokens_get_bounds (const ChequerTokens *self);

/* Whatever lies beyond the end of a row, or outside the matrix, is blank. */
guint32 chequer_tokens_get_id (const ChequerTokens *self, int row, int column);
const ChequerToken *chequer_tokens_get (const ChequerTokens *self, int row, int column);

/* These three take a row that is in the matrix. */
const guint32 *chequer_tokens_get_row (const ChequerTokens *self, int row);
int chequer_tokens_get_length (const ChequerTokens *self, int row);
int chequer_tokens_get_line (const ChequerTokens *self, int row);

/* To tell a margin from cells, only this many cells of a large area are looked at. */
#define CHEQUER_SAMPLE_CELLS (1 << 16)

/* Whether one of the first CHEQUER_SAMPLE_CELLS of @area has @text, in any letter case. */
gboolean chequer_tokens_contains (const ChequerTokens *self, ChequerRect area, ChequerSpan text);

/* Appends the cells of @area, which is one row, as rows of @columns, and moves @area to them. */
gboolean chequer_tokens_wrap (ChequerTokens *self, ChequerRect *area, int columns, GError **error);

/* Fails unless the rows of @area, which are those of the list on @line, are equally long. */
gboolean
chequer_tokens_check_list (const ChequerTokens *self, ChequerRect area, int line, GError **error);

/* Moves the cells of @row one to the right. */
void chequer_tokens_indent_row (ChequerTokens *self, int row);

/* Blocks */

/* The smallest rectangle around the cells of @area that are not blank. */
ChequerRect chequer_tokens_trim (const ChequerTokens *self, ChequerRect area);

/* Cuts the rectangles in @used apart at every wholly empty row or column, and the pieces again.
 * Returns a new array with the ChequerRect around each piece, in reading order. The time depends on
 * @n_used, not on the area. */
GArray *chequer_find_blocks (const ChequerRect *used, guint n_used);

/* The same for the cells of @area that are not blank. */
GArray *chequer_tokens_find_blocks (const ChequerTokens *self, ChequerRect area);

/* Margins */

/* Whether the top row of @area is a title: words alone on their row that are no cell below. */
gboolean chequer_tokens_start_with_title (const ChequerTokens *self, ChequerRect area);

/* @area without its titles and numbering, as the header option allows. What is skipped gets a
 * notice, and so does what could be numbering but stays. */
ChequerRect
chequer_tokens_skip_margins (const ChequerTokens *self, ChequerReader *reader, ChequerRect area);

/* Legends */

/* Whether @block has the form of a legend: under a heading or none, each row has a key that no
 * other row has, as a short text or a fill, and then a name. Ask only where another block could be
 * the board. */
gboolean chequer_tokens_is_legend (const ChequerTokens *self, ChequerRect block);

/* Names the colors of @board from the entries in @legend. A key
 * stands for the color whose label is its text, or else whose display color is its fill. The name
 * is the next text to its right, or the key's own text if that is no label. */
void
chequer_tokens_name_colors (const ChequerTokens *self, ChequerRect legend, ChequerBoard *board);

/* Palette */

/* A new board whose labels are the texts of @area; fills play no part. Spellings of one color, such
 * as 1 and 1.0, become one. Unless the option for blanks says otherwise, blank cells are holes, or
 * a second color where there is only one symbol. */
ChequerBoard *chequer_tokens_read_texts (const ChequerTokens *self,
                                         ChequerReader *reader,
                                         ChequerRect area,
                                         GError **error);

/* Whether @ids are the parts of [r, g, b] or [r, g, b, a]. If so, @id gets that color as #rrggbb,
 * or a blank if it is wholly transparent, and @brightest is raised to its highest part. */
gboolean chequer_tokens_intern_color (
    ChequerTokens *tokens, const guint32 *ids, int n_ids, guint32 *id, guint64 *brightest);

/* What all spellings of one color have in common. The caller frees it. */
char *chequer_label_normalize (const char *label, gboolean case_sensitive);

gboolean chequer_label_means_hole (const char *label);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerTokens, chequer_tokens_free)
