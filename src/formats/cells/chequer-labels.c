/* The last step of reading: each token in the board's area gets a color. Its spelling is looked at
 * only once, when it is first met, so colors are numbered in reading order. */

#include "config.h"

#include "formats/cells/chequer-tokens.h"

#include "core/chequer-rgb.h"

#include <glib/gi18n.h>

#define UNSEEN (-1)
#define WHITE 0xffffff

typedef struct
{
  const ChequerTokens *tokens;
  ChequerReader *reader;
  ChequerBoard *board;
  gboolean case_sensitive;
  GHashTable *colors_by_spelling;
  gboolean has_literal;
  gboolean has_blank;

  /* The first label that was taken for a known color by ignoring its letter case. */
  char other_case[CHEQUER_MAX_LABEL + 1];
  int other_case_color;
} Labeller;

char *
chequer_label_normalize (const char *label, gboolean case_sensitive)
{
  gsize length = strlen (label);
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;
  double value = g_ascii_strtod (label, &end);

  /* Whole numbers stay as they are, since 01 and 1 may be two codes. Adding 0 turns -0 into 0. */
  if (*end == '\0' && strchr (label, '.') != NULL)
    return g_strdup (g_ascii_dtostr (number, sizeof number, value + 0.0));
  if (label[0] == '#' && length == strlen ("#rgb") &&
      strspn (label + 1, "0123456789abcdefABCDEF") == length - 1)
    return chequer_label_fold (
        (char[]){ '#', label[1], label[1], label[2], label[2], label[3], label[3], '\0' },
        case_sensitive);
  return chequer_label_fold (label, case_sensitive);
}

gboolean
chequer_tokens_intern_color (
    ChequerTokens *tokens, const guint32 *ids, int n_ids, guint32 *id, guint64 *brightest)
{
  guint64 parts[] = { 0, 0, 0, G_MAXUINT8 };
  char label[sizeof "#rrggbb"];

  if (n_ids != 3 && n_ids != 4)
    return FALSE;
  for (int i = 0; i < n_ids; i++)
    if (!g_ascii_string_to_unsigned (chequer_tokens_lookup (tokens, ids[i])->text.start, 10, 0,
                                     G_MAXUINT8, &parts[i], NULL))
      return FALSE;

  *brightest = MAX (MAX (*brightest, 1), MAX (MAX (parts[0], parts[1]), parts[2]));
  g_snprintf (label, sizeof label, "#%06x", (guint) (parts[0] << 16 | parts[1] << 8 | parts[2]));
  *id = chequer_tokens_intern (
      tokens, (ChequerToken){ chequer_span_new (label, parts[3] > 0 ? strlen (label) : 0),
                              CHEQUER_NO_FILL });
  return TRUE;
}

gboolean
chequer_label_means_hole (const char *label)
{
  return g_ascii_strcasecmp (label, "transparent") == 0;
}

/* A spreadsheet's cell may break its text over lines. What is cut off here is too long anyway. */
static char *
copy_on_one_line (ChequerSpan text)
{
  GString *label = g_string_new (NULL);

  text = chequer_span_head (text, (gsize) 4 * CHEQUER_MAX_LABEL);
  for (const char *p = text.start; p < text.end; p++)
    if (*p != '\r')
      g_string_append_c (label, chequer_byte_is_in (*p, "\n\t") ? ' ' : *p);
  return g_strstrip (g_string_free (label, FALSE));
}

/* Two spellings of #rrggbb are plainly one color, and so are two encodings of one letter. */
static void
note_other_case (Labeller *self, const char *label, int color)
{
  g_autofree char *known = chequer_label_normalize (self->board->palette.colors[color].label, TRUE);
  g_autofree char *other = chequer_label_normalize (label, TRUE);

  if (self->other_case[0] != '\0' || label[0] == '#' || g_str_equal (known, other))
    return;

  g_strlcpy (self->other_case, label, sizeof self->other_case);
  self->other_case_color = color;
}

/* The color of @token, which is added if it is new; CHEQUER_HOLE; or -1 with an error. */
static int
find_color (Labeller *self, const ChequerToken *token, GError **error)
{
  ChequerPalette *palette = &self->board->palette;
  g_autofree char *label = copy_on_one_line (token->text);
  g_autofree char *spelling = NULL;
  gpointer known;
  int color;

  self->has_literal |= token->is_literal || chequer_label_means_hole (label);
  self->has_blank |= label[0] == '\0';
  if (label[0] == '\0' || (!token->is_literal && chequer_label_means_hole (label)))
    return CHEQUER_HOLE;
  if (!chequer_label_check (label, -1, error))
    return -1;

  spelling = chequer_label_normalize (label, self->case_sensitive);
  if (!token->is_literal &&
      g_hash_table_lookup_extended (self->colors_by_spelling, spelling, NULL, &known))
    {
      note_other_case (self, label, GPOINTER_TO_INT (known));
      return GPOINTER_TO_INT (known);
    }

  color = chequer_palette_find_exact (palette, label);
  if (color < 0)
    color = chequer_palette_add (palette, label, -1, error);
  if (color >= 0 && !token->is_literal)
    g_hash_table_insert (self->colors_by_spelling, g_steal_pointer (&spelling),
                         GINT_TO_POINTER (color));
  return color;
}

static gboolean
color_cells (Labeller *self, ChequerRect area, GError **error)
{
  guint32 n_tokens = chequer_tokens_count (self->tokens);
  g_autofree int *colors = g_new (int, n_tokens);
  g_autoptr (GHashTable) spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  memset (colors, UNSEEN, n_tokens * sizeof *colors);
  self->colors_by_spelling = spellings;
  self->board->palette.n_colors = 0;
  self->other_case[0] = '\0';

  for (int row = 0; row < area.rows; row++)
    {
      const guint32 *ids = chequer_tokens_get_row (self->tokens, area.row + row);
      guint8 *cells = chequer_board_edit_row (self->board, row);
      const int n_given = chequer_tokens_get_length (self->tokens, area.row + row) - area.column;

      if (!chequer_progress_report (self->reader->progress, 1, error))
        return FALSE;
      for (int column = 0; column < area.columns; column++)
        {
          guint32 id = column < n_given ? ids[area.column + column] : CHEQUER_BLANK;

          if (G_UNLIKELY (colors[id] == UNSEEN))
            colors[id] = find_color (self, chequer_tokens_lookup (self->tokens, id), error);
          if (G_UNLIKELY (colors[id] < 0))
            {
              chequer_prefix_error_with_line (
                  error, chequer_tokens_get_line (self->tokens, area.row + row));
              return FALSE;
            }
          cells[column] = colors[id];
        }
    }
  return TRUE;
}

/* In a chart of crosses, the cells with no cross are the ground. */
static gboolean
turn_holes_white (ChequerReader *reader, ChequerBoard *board, GError **error)
{
  ChequerPalette *palette = &board->palette;
  int white = chequer_palette_add (
      palette, chequer_palette_find_exact (palette, ".") < 0 ? "." : "white", -1, error);

  if (white < 0)
    return FALSE;

  /* The first of the default colors is too pale to show on white. */
  chequer_palette_choose_rgbs (palette);
  if (white == 1 && palette->colors[0].rgb == chequer_rgb_get_default (0))
    palette->colors[0].rgb = chequer_rgb_get_default (1);
  palette->colors[white].rgb =
      palette->colors[0].rgb != WHITE ? WHITE : chequer_rgb_get_default (1);
  for (int row = 0; row < board->rows; row++)
    {
      guint8 *cells = chequer_board_edit_row (board, row);

      for (int column = 0; column < board->columns; column++)
        cells[column] = cells[column] == CHEQUER_HOLE ? white : cells[column];
    }
  if (reader->options.sheet.blank == CHEQUER_SHEET_BLANK_GUESS)
    chequer_reader_advise (reader, CHEQUER_ADVICE_KEEP_HOLES,
                           _ ("Blank cells were read as a second color, “%s”"),
                           palette->colors[white].label);
  return TRUE;
}

ChequerBoard *
chequer_tokens_read_texts (const ChequerTokens *self,
                           ChequerReader *reader,
                           ChequerRect area,
                           GError **error)
{
  Labeller labeller = { self, reader, NULL, reader->options.case_sensitive };
  ChequerSheetBlank blank = reader->options.sheet.blank;
  g_autoptr (ChequerBoard) board = NULL;

  if (!chequer_board_check_size (MAX (area.rows, 1), MAX (area.columns, 1), error))
    return NULL;

  labeller.board = board = chequer_board_new (MAX (area.rows, 1), MAX (area.columns, 1));
  if (!color_cells (&labeller, area, error))
    return NULL;
  if (board->palette.n_colors == 0)
    {
      chequer_set_empty_error (error);
      return NULL;
    }

  /* If ignoring the case leaves only one color, "a" and "A" were meant as two. That does not hold
   * for crosses among blanks, which people type as both "x" and "X". */
  labeller.case_sensitive =
      board->palette.n_colors == 1 && !labeller.has_blank && labeller.other_case[0] != '\0';
  if (labeller.case_sensitive && !color_cells (&labeller, area, error))
    return NULL;
  if (labeller.other_case[0] != '\0')
    chequer_reader_notice (
        reader, _ ("“%s” and “%s” differ only in letter case, and were read as one color"),
        board->palette.colors[labeller.other_case_color].label, labeller.other_case);

  chequer_palette_choose_rgbs (&board->palette);
  if (blank == CHEQUER_SHEET_BLANK_GUESS && board->palette.n_colors == 1 && !labeller.has_literal)
    blank = CHEQUER_SHEET_BLANK_WHITE;
  if (blank == CHEQUER_SHEET_BLANK_WHITE && labeller.has_blank &&
      !turn_holes_white (reader, board, error))
    return NULL;

  return g_steal_pointer (&board);
}
