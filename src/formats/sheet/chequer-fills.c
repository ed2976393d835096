/* From the fills of a range to a board: which fills there are, what an unfilled cell stands for,
 * and whether the cells' texts can be the labels. */

#include "config.h"

#include "formats/sheet/chequer-fills.h"

#include "formats/picture/chequer-clusters.h"

#include <glib/gi18n.h>

#define WHITE 0xffffff

/* The cells that have one fill. */
typedef struct
{
  guint32 fill;
  guint32 count;
  gboolean is_seen;      /* in a cell that no merge covers */
  gboolean texts_differ; /* not all of those cells have the same text */
  const char *text;
  guint8 color;
} Group;

typedef struct
{
  GPtrArray *groups; /* in the order of their first cells */
  GHashTable *by_fill;
  guint32 blank; /* the fill that unfilled cells count as */
  gint64 n_texts;
} Tally;

static void
tally_clear (Tally *tally)
{
  g_clear_pointer (&tally->groups, g_ptr_array_unref);
  g_clear_pointer (&tally->by_fill, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tally, tally_clear)

static Group *
find_group (const Tally *tally, guint32 fill)
{
  return g_hash_table_lookup (tally->by_fill, GUINT_TO_POINTER (fill));
}

static Group *
get_group (Tally *tally, guint32 fill)
{
  Group *group = find_group (tally, fill = fill == CHEQUER_NO_FILL ? tally->blank : fill);

  if (group == NULL)
    {
      group = g_new0 (Group, 1);
      group->fill = fill;
      g_ptr_array_add (tally->groups, group);
      g_hash_table_insert (tally->by_fill, GUINT_TO_POINTER (fill), group);
    }
  return group;
}

static Tally
count_fills (const ChequerSheetView *view, ChequerRect rect, guint32 blank)
{
  Tally tally = { g_ptr_array_new_with_free_func (g_free), g_hash_table_new (NULL, NULL), blank };

  for (int row = rect.row; row < rect.row + rect.rows; row++)
    for (int column = rect.column; column < rect.column + rect.columns; column++)
      {
        Group *group = get_group (&tally, chequer_sheet_view_get_fill (view, row, column));
        const char *text = chequer_sheet_view_get_text (view, row, column);

        group->count++;
        tally.n_texts += text != NULL;
        if (chequer_sheet_view_is_covered (view, row, column))
          continue;
        group->texts_differ |= group->is_seen && text != group->text;
        group->is_seen = TRUE;
        group->text = text;
      }
  return tally;
}

/* Whether each fill has one text, a text of its own that can be a label. Holes have none. */
static gboolean
texts_match_fills (const Tally *tally)
{
  g_autoptr (GHashTable) texts = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < tally->groups->len; i++)
    {
      const Group *group = tally->groups->pdata[i];

      if (group->fill != CHEQUER_NO_FILL && (group->texts_differ || group->text == NULL ||
                                             !chequer_label_check (group->text, -1, NULL) ||
                                             !g_hash_table_add (texts, (gpointer) group->text)))
        return FALSE;
    }
  return TRUE;
}

/* Headings lie along the top and down the left, and what they head is all shaded alike. */
gboolean
chequer_fills_are_decoration (const ChequerSheetView *view, ChequerRect rect)
{
  int top = rect.rows > 1 && rect.columns > 1;
  guint32 last =
      chequer_sheet_view_get_fill (view, rect.row + rect.rows - 1, rect.column + rect.columns - 1);
  g_auto (Tally) tally = { 0 };
  const Group *blanks;

  for (int row = rect.row + top; row < rect.row + rect.rows; row++)
    for (int column = rect.column + top; column < rect.column + rect.columns; column++)
      if (chequer_sheet_view_get_fill (view, row, column) != last)
        return FALSE;

  tally = count_fills (view, rect, CHEQUER_NO_FILL);
  blanks = find_group (&tally, CHEQUER_NO_FILL);
  if (tally.groups->len == 1)
    return tally.n_texts > 0;
  return 2 * tally.n_texts > (gint64) rect.rows * rect.columns &&
         ((blanks != NULL && (blanks->texts_differ || blanks->text != NULL)) ||
          !texts_match_fills (&tally));
}

/* Returns the fill that unfilled cells count as. */
static guint32
choose_blank (ChequerReader *reader, const Tally *tally, ChequerSheetBlank blank)
{
  if (find_group (tally, CHEQUER_NO_FILL) == NULL || blank != CHEQUER_SHEET_BLANK_GUESS)
    return blank == CHEQUER_SHEET_BLANK_WHITE ? WHITE : CHEQUER_NO_FILL;

  if (tally->groups->len == 2 && find_group (tally, WHITE) == NULL)
    {
      chequer_reader_notice (
          reader, _ ("Cells with no fill were read as white; --blank hole makes them holes"));
      return WHITE;
    }
  chequer_reader_notice (
      reader, _ ("Cells with no fill were read as holes; --blank white makes them white"));
  return CHEQUER_NO_FILL;
}

/* Gives each of @groups the fill that stands for it among at most @n_wanted. */
static void
reduce_fills (GPtrArray *groups, int n_wanted)
{
  g_autofree guint32 *fills = g_new (guint32, groups->len);
  g_autofree guint32 *counts = g_new (guint32, groups->len);
  g_autofree guint32 *reduced = g_new (guint32, groups->len);

  for (guint i = 0; i < groups->len; i++)
    {
      fills[i] = ((Group *) groups->pdata[i])->fill;
      counts[i] = ((Group *) groups->pdata[i])->count;
    }
  chequer_colors_reduce (fills, counts, (int) groups->len, n_wanted, reduced);
  for (guint i = 0; i < groups->len; i++)
    ((Group *) groups->pdata[i])->fill = reduced[i];
}

/* Gives each group its color. */
static gboolean
make_palette (ChequerReader *reader, Tally *tally, ChequerPalette *palette, GError **error)
{
  g_autoptr (GPtrArray) filled = g_ptr_array_new ();
  gboolean has_labels = texts_match_fills (tally);
  int n_wanted = reader->options.color_count;

  for (guint i = 0; i < tally->groups->len; i++)
    if (((Group *) tally->groups->pdata[i])->fill != CHEQUER_NO_FILL)
      g_ptr_array_add (filled, tally->groups->pdata[i]);
    else
      ((Group *) tally->groups->pdata[i])->color = CHEQUER_HOLE;

  if (filled->len == 0)
    return chequer_refuse (error, _ ("The board is empty: none of its cells has a fill"));
  if (n_wanted == 0 && filled->len > CHEQUER_MAX_COLORS)
    {
      g_set_error (
          error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
          _ ("The cells have more fills than the limit of %d: reduce them with --color-count"),
          CHEQUER_MAX_COLORS);
      return FALSE;
    }

  if (n_wanted > 0 && (int) filled->len > n_wanted)
    {
      reduce_fills (filled, n_wanted);
      has_labels = FALSE;
    }
  else if (tally->n_texts > 0 && !has_labels)
    chequer_reader_notice (
        reader, _ ("The texts do not go with the fills and were left out; --by text reads them"));

  for (guint i = 0; i < filled->len; i++)
    {
      Group *group = filled->pdata[i];
      g_autofree char *code = g_strdup_printf ("#%06x", group->fill);
      const char *label = has_labels ? group->text : code;
      int color = chequer_palette_find_exact (palette, label);

      if (color < 0 && (color = chequer_palette_add (palette, label, -1, error)) < 0)
        return FALSE;
      group->color = color;
      palette->colors[color].rgb = group->fill;
      palette->colors[color].rgb_chosen = !g_str_equal (label, code);
    }
  return TRUE;
}

ChequerBoard *
chequer_read_fills (ChequerReader *reader,
                    const ChequerSheetView *view,
                    ChequerRect rect,
                    ChequerSheetBlank blank,
                    GError **error)
{
  g_auto (Tally) tally = count_fills (view, rect, CHEQUER_NO_FILL);
  g_autoptr (ChequerBoard) board = chequer_board_new (rect.rows, rect.columns);

  if (choose_blank (reader, &tally, blank) == WHITE)
    {
      tally_clear (&tally);
      tally = count_fills (view, rect, WHITE);
    }
  if (!make_palette (reader, &tally, &board->palette, error))
    return NULL;

  for (int row = 0; row < rect.rows; row++)
    {
      guint8 *cells = chequer_board_edit_row (board, row);

      for (int column = 0; column < rect.columns; column++)
        cells[column] = get_group (&tally, chequer_sheet_view_get_fill (view, rect.row + row,
                                                                        rect.column + column))
                            ->color;
      if (!chequer_progress_report (reader->progress, 1, error))
        return NULL;
    }
  return g_steal_pointer (&board);
}
