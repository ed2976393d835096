/* Puts explanations together, and words each obstacle. */

#include "config.h"

#include "core/solve/chequer-prose.h"

#include <glib/gi18n.h>

/* Longer lists end in "and 12 more". */
#define MAX_LISTED 12

ChequerList
chequer_list_new (const char *separator)
{
  return (ChequerList){ g_string_new (NULL), separator, MAX_LISTED };
}

void
chequer_list_add (ChequerList *list, const char *format, ...)
{
  va_list arguments;

  if (list->n_items++ >= list->limit)
    return;
  if (list->n_items > 1)
    g_string_append (list->text, list->separator);

  va_start (arguments, format);
  g_string_append_vprintf (list->text, format, arguments);
  va_end (arguments);
}

char *
chequer_list_finish (ChequerList *list)
{
  g_autofree char *listed = g_string_free (list->text, FALSE);
  int more = list->n_items - list->limit;

  if (more <= 0)
    return g_steal_pointer (&listed);
  /* Translators: %s is a list that was cut short. */
  return g_strdup_printf (ngettext ("%s and %'d more", "%s and %'d more", more), listed, more);
}

void
chequer_prose_add (ChequerProse *prose, const char *format, ...)
{
  va_list arguments;

  if (prose->text->len > 0)
    g_string_append_c (prose->text, '\n');

  va_start (arguments, format);
  g_string_append_vprintf (prose->text, format, arguments);
  va_end (arguments);
}

ChequerCell
chequer_prose_number_cell (const ChequerProse *prose, ChequerCell cell)
{
  return chequer_number_cell (prose->numbering, cell, prose->board->rows, prose->board->columns);
}

int
chequer_prose_rank_colors (const ChequerPlan *plan,
                           const guint32 *counts,
                           guint8 colors[CHEQUER_MAX_COLORS])
{
  chequer_palette_get_order (&plan->palette, colors);
  return chequer_colors_sort_by_count (colors, plan->palette.n_colors, counts);
}

char *
chequer_prose_list_counts (const ChequerPlan *plan,
                           const guint32 counts[CHEQUER_MAX_COLORS],
                           gboolean may_shorten)
{
  guint8 colors[CHEQUER_MAX_COLORS] = { 0 };
  int n_present = chequer_prose_rank_colors (plan, counts, colors);
  ChequerList list;

  if (n_present == 0)
    return NULL;

  list = chequer_list_new (", ");
  list.limit = may_shorten ? MAX_LISTED : n_present;
  for (int i = 0; i < n_present; i++)
    {
      const char *title = chequer_palette_get_title (&plan->palette, colors[i]);

      /* Translators: a number of cells or pieces, and their color, which here is itself a number.
       */
      chequer_list_add (&list,
                        g_ascii_isdigit (title[title[0] == '-']) ? _ ("%'u of color %s") : "%'u %s",
                        counts[colors[i]], title);
    }
  return chequer_list_finish (&list);
}

static char *
list_witness (const ChequerProse *prose)
{
  ChequerList list = chequer_list_new ("; ");

  for (guint i = 0; i < prose->plan->witness->len; i++)
    {
      ChequerCell cell = g_array_index (prose->plan->witness, ChequerCell, i);
      ChequerCell shown = chequer_prose_number_cell (prose, cell);

      /* Translators: an item in a list of cells; %s is its color. */
      chequer_list_add (
          &list, _ ("%s at row %d, column %d"),
          chequer_palette_get_title (&prose->plan->palette,
                                     chequer_board_get (prose->board, cell.row, cell.column)),
          shown.row, shown.column);
    }
  return chequer_list_finish (&list);
}

static void
add_corners (ChequerProse *prose, ChequerCell first, ChequerCell last)
{
  ChequerCell a = chequer_prose_number_cell (prose, first);
  ChequerCell b = chequer_prose_number_cell (prose, last);

  chequer_prose_add (
      prose,
      _ ("Of the four cells where rows %d and %d cross columns %d and %d, three have one color. Swaps keep them at the corners of a rectangle, and no rectangle on a chessboard has such corners."),
      MIN (a.row, b.row), MAX (a.row, b.row), MIN (a.column, b.column), MAX (a.column, b.column));
}

static void
add_unbalanced (ChequerProse *prose, ChequerCell start, ChequerCell end)
{
  ChequerCell shown = chequer_prose_number_cell (prose, start);
  guint8 color = chequer_board_get (prose->board, start.row, start.column);
  int length = end.row - start.row + end.column - start.column + 1;
  int count = 0;

  for (int row = start.row; row <= end.row; row++)
    for (int column = start.column; column <= end.column; column++)
      count += chequer_board_get (prose->board, row, column) == color;

  chequer_prose_add (
      prose,
      start.row == end.row
          ? _ ("Row %d has the color %s in %'d of its %'d cells. Swaps only reorder a row, and on a chessboard each color fills half of it.")
          : _ ("Column %d has the color %s in %'d of its %'d cells. Swaps only reorder a column, and on a chessboard each color fills half of it."),
      start.row == end.row ? shown.row : shown.column,
      chequer_palette_get_title (&prose->plan->palette, color), count, length);
}

static void
add_shortage (ChequerProse *prose)
{
  g_autofree char *pieces = chequer_prose_list_counts (prose->plan, prose->plan->bought, FALSE);

  /* Translators: %s is a list of pieces, such as “4 Cream, 1 Navy”. */
  chequer_prose_add (
      prose,
      chequer_plan_is_optimal (prose->plan)
          ? _ ("There are not enough pieces: the nearest plan is short of %s.")
          : _ ("No plan that buys nothing was found, though there may be one: the nearest so far is short of %s."),
      pieces);
}

void
chequer_prose_add_obstacle (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;
  const ChequerCell *witness = (const ChequerCell *) plan->witness->data;
  g_autofree char *cells = list_witness (prose);

  switch (plan->obstacle)
    {
    case CHEQUER_OBSTACLE_THIRD_COLOR:
      chequer_prose_add (
          prose,
          _ ("The board has a third color (%s). Swaps change no color, and a chessboard has only two."),
          cells);
      break;
    case CHEQUER_OBSTACLE_CORNERS:
      add_corners (prose, witness[0], witness[3]);
      break;
    case CHEQUER_OBSTACLE_UNBALANCED:
      add_unbalanced (prose, witness[0], witness[1]);
      break;
    case CHEQUER_OBSTACLE_LOCKS:
      chequer_prose_add (
          prose,
          plan->witness->len == 1
              ? _ ("A locked cell has a color that is not in stock: %s.")
              : _ ("However the pattern is laid, these locked cells cannot all keep their colors: %s."),
          cells);
      break;
    case CHEQUER_OBSTACLE_NO_REPEAT:
      chequer_prose_add (
          prose, "%s",
          _ ("There is nothing to check it against: no repeat, mirror, half turn or bands fit this chart."));
      break;
    case CHEQUER_OBSTACLE_SHORT:
      add_shortage (prose);
      break;
    case CHEQUER_OBSTACLE_LOCKED_MISTAKE:
      chequer_prose_add (prose,
                         ngettext ("A locked cell differs from the pattern: %s.",
                                   "Locked cells differ from the pattern: %s.", plan->witness->len),
                         cells);
      break;
    case CHEQUER_OBSTACLE_LOCKED_CLASH:
      chequer_prose_add (prose, _ ("Two neighbors are alike, and neither may change: %s."), cells);
      break;
    case CHEQUER_OBSTACLE_NO_COLORING:
      if (plan->witness->len > 0)
        chequer_prose_add (
            prose, _ ("The neighbors that may not change leave this cell no color: %s."), cells);
      else
        chequer_prose_add (
            prose, "%s",
            _ ("However the unlocked cells are given these colors, two neighbors are alike."));
      break;
    case CHEQUER_OBSTACLE_UNDECIDED:
      chequer_prose_add (
          prose, "%s",
          _ ("No plan was found, though the search has not proved that there is none."));
      break;
    case CHEQUER_OBSTACLE_NONE:
      g_return_if_reached ();
    }
}
