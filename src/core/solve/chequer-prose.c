/* The sentences of each method's proof, and of each obstacle. */

#include "config.h"

#include "core/solve/chequer-prose.h"

#include "core/solve/chequer-plan-builder.h"

#include <glib/gi18n.h>

/* Longer lists end in "and 12 more". */
#define MAX_LISTED 12

typedef struct
{
  GString *text;
  const char *separator;
  int limit;
  int n_items;
} List;

static List
list_new (const char *separator)
{
  return (List){ g_string_new (NULL), separator, MAX_LISTED };
}

G_GNUC_PRINTF (2, 3)
static void
list_add (List *list, const char *format, ...)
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

static char *
list_finish (List *list)
{
  g_autofree char *listed = g_string_free (list->text, FALSE);
  int more = list->n_items - list->limit;

  if (more <= 0)
    return g_steal_pointer (&listed);
  /* Translators: %s is a list that was cut short. */
  return g_strdup_printf (ngettext ("%s and %'d more", "%s and %'d more", more), listed, more);
}

/* Adds a paragraph. */
G_GNUC_PRINTF (2, 3)
static void
say (ChequerProse *prose, const char *format, ...)
{
  va_list arguments;

  if (prose->text->len > 0)
    g_string_append_c (prose->text, '\n');

  va_start (arguments, format);
  g_string_append_vprintf (prose->text, format, arguments);
  va_end (arguments);
}

static const char *
get_title (const ChequerPlan *plan, int color)
{
  return chequer_palette_get_title (&plan->palette, color);
}

static ChequerCell
number_cell (const ChequerProse *prose, ChequerCell cell)
{
  return chequer_number_cell (prose->numbering, cell, prose->board->rows, prose->board->columns);
}

static int
compare_counts (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const guint32 *counts = user_data;

  return (int) counts[*(const guint8 *) b] - (int) counts[*(const guint8 *) a];
}

/* Fills @colors with those that have a count, the largest first. */
static int
rank_colors (const ChequerPlan *plan, const guint32 *counts, guint8 colors[CHEQUER_MAX_COLORS])
{
  int n_present = 0;

  chequer_palette_get_order (&plan->palette, colors);
  g_qsort_with_data (colors, plan->palette.n_colors, 1, compare_counts, (gpointer) counts);
  while (n_present < plan->palette.n_colors && counts[colors[n_present]] > 0)
    n_present++;
  return n_present;
}

char *
chequer_prose_list_counts (const ChequerPlan *plan,
                           const guint32 counts[CHEQUER_MAX_COLORS],
                           gboolean may_shorten)
{
  guint8 colors[CHEQUER_MAX_COLORS] = { 0 };
  int n_present = rank_colors (plan, counts, colors);
  List list;

  if (n_present == 0)
    return NULL;

  list = list_new (", ");
  list.limit = may_shorten ? MAX_LISTED : n_present;
  for (int i = 0; i < n_present; i++)
    {
      const char *title = get_title (plan, colors[i]);

      /* Translators: a number of cells or pieces, and their color, which here is itself a number.
       */
      list_add (&list, g_ascii_isdigit (title[title[0] == '-']) ? _ ("%'u of color %s") : "%'u %s",
                counts[colors[i]], title);
    }
  return list_finish (&list);
}

static char *
list_role (const ChequerPlan *plan, int role)
{
  char *list = chequer_prose_list_counts (plan, plan->role_counts[role], TRUE);

  return list != NULL ? list : g_strdup (_ ("no cells"));
}

/* The color that outnumbers every other on a role's squares, or -1. */
static int
find_favorite (const ChequerPlan *plan, int role)
{
  const guint32 *counts = plan->role_counts[role];
  guint8 colors[CHEQUER_MAX_COLORS] = { 0 };
  int n_present = rank_colors (plan, counts, colors);

  return n_present == 1 || (n_present > 1 && counts[colors[0]] > counts[colors[1]]) ? colors[0]
                                                                                    : -1;
}

/* Colors that would save no cell are all alike, so they are offered once, as -1. */
static int
list_options (const ChequerPlan *plan, int role, int options[CHEQUER_MAX_COLORS + 1])
{
  guint8 candidates[CHEQUER_MAX_COLORS] = { 0 };
  int n_candidates = chequer_plan_list_candidates (plan, candidates);
  int n_options = 0;

  for (int i = 0; i < n_candidates; i++)
    if (plan->goal.stock_only || plan->role_counts[role][candidates[i]] > 0)
      options[n_options++] = candidates[i];
  if (!plan->goal.stock_only)
    options[n_options++] = -1;
  return n_options;
}

static void
add_ties (ChequerProse *prose, guint32 kept)
{
  const ChequerPlan *plan = prose->plan;
  int options[2][CHEQUER_MAX_COLORS + 1];
  int n_first = list_options (plan, 0, options[0]);
  int n_second = list_options (plan, 1, options[1]);
  const char *any = _ ("any other color");
  List list = list_new ("; ");
  g_autofree char *ties = NULL;

  for (int i = 0; i < n_first; i++)
    for (int j = 0; j < n_second; j++)
      {
        int a = options[0][i];
        int b = options[1][j];

        if (a != b &&
            (a < 0 ? 0 : plan->role_counts[0][a]) + (b < 0 ? 0 : plan->role_counts[1][b]) == kept)
          /* Translators: the two colors of a chessboard. */
          list_add (&list, _ ("%s with %s"), a < 0 ? any : get_title (plan, a),
                    b < 0 ? any : get_title (plan, b));
      }

  ties = list_finish (&list);
  if (list.n_items > 1)
    say (prose, _ ("These choices tie: %s."), ties);
}

static void
add_chessboard (ChequerProse *prose, gboolean is_free_choice)
{
  const ChequerPlan *plan = prose->plan;
  ChequerCell corner = number_cell (prose, (ChequerCell){ plan->area.row, plan->area.column });
  g_autofree char *first_counts = list_role (plan, 0);
  g_autofree char *second_counts = list_role (plan, 1);
  guint8 first = plan->role_colors[0];
  guint8 second = plan->role_colors[1];
  int favorite = find_favorite (plan, 0);

  say (prose, _ ("The squares like row %d, column %d hold %s."), corner.row, corner.column,
       first_counts);
  say (prose, _ ("The other squares hold %s."), second_counts);
  if (favorite >= 0 && favorite == find_favorite (plan, 1) && plan->is_usable[favorite])
    say (prose, _ ("%s leads on both kinds, but only one can have it."),
         get_title (plan, favorite));
  say (prose, _ ("No two colors keep more cells than %s and %s, which keep %'u and %'u."),
       get_title (plan, first), get_title (plan, second), plan->kept[first], plan->kept[second]);
  if (is_free_choice)
    add_ties (prose, plan->kept[first] + plan->kept[second]);
}

static void
add_pattern (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;
  int rows, columns;

  chequer_plan_get_repeat_size (plan, &rows, &columns);
  if (plan->goal.pattern == CHEQUER_PATTERN_AUTO)
    say (prose, _ ("A tile of %d × %d, with its corrections, describes the board most briefly."),
         rows, columns);

  for (int role = 0; role < plan->n_roles; role++)
    {
      g_autofree char *counts = list_role (plan, role);

      say (prose, _ ("The squares that become %s hold %s."),
           get_title (plan, plan->role_colors[role]), counts);
    }
  if (MAX (rows, columns) > CHEQUER_MAX_TILE_SIDE)
    say (prose, "%s", _ ("No other choice of colors keeps more cells."));
  else
    say (prose, "%s", _ ("No other offset of the tile or choice of colors keeps more cells."));
}

static void
add_area (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;
  ChequerRect area = plan->area;
  ChequerCell last = { area.row + area.rows - 1, area.column + area.columns - 1 };
  ChequerRect shown = chequer_rect_spanning (
      number_cell (prose, (ChequerCell){ area.row, area.column }), number_cell (prose, last));

  if (plan->method->cuts_part)
    say (prose, _ ("No part of %d × %d is cheaper than the one that starts at row %d, column %d."),
         area.rows, area.columns, shown.row, shown.column);
  else if (!chequer_rect_equal (area, chequer_board_get_bounds (prose->board)))
    say (
        prose,
        chequer_plan_has_border (plan)
            ? _ ("A border is left out: only the cells from row %d, column %d to row %d, column %d count.")
            : _ ("Only the cells from row %d, column %d to row %d, column %d count."),
        shown.row, shown.column, shown.row + shown.rows - 1, shown.column + shown.columns - 1);
}

/* What limits the choice. */
static void
add_conditions (ChequerProse *prose, gboolean has_locks)
{
  const ChequerPlan *plan = prose->plan;

  add_area (prose);
  if (plan->goal.keep_order)
    say (prose, "%s", _ ("The colors and their order are given."));
  else if (plan->goal.stock_only)
    say (prose, "%s", _ ("Only colors in stock can be chosen."));
  if (has_locks)
    say (prose, "%s", _ ("Only choices that keep every locked cell count."));
  if (plan->method->moves_pieces && !plan->goal.buy)
    say (prose, "%s", _ ("Only choices that buy nothing count."));
}

static void
add_piece_lists (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;
  g_autofree char *lifted = chequer_prose_list_counts (plan, plan->lifted, FALSE);
  g_autofree char *spares = chequer_prose_list_counts (plan, plan->from_spares, FALSE);
  g_autofree char *bought = chequer_prose_list_counts (plan, plan->bought, FALSE);
  g_autofree char *left_over = chequer_prose_list_counts (plan, plan->left_over, FALSE);

  if (lifted != NULL)
    /* Translators: here and below, %s is a list of pieces, such as “4 Cream, 1 Navy”. */
    say (prose, plan->goal.reuse ? _ ("Lift %s.") : _ ("Lift and throw away %s."), lifted);
  if (spares != NULL)
    say (prose, _ ("Take %s from the spares."), spares);
  if (bought != NULL)
    say (prose, _ ("Buy %s."), bought);
  if (left_over != NULL)
    say (prose, _ ("Left over: %s."), left_over);
}

void
chequer_prose_add_counts (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;
  gboolean has_locks = chequer_board_has_locks (prose->board);
  gboolean moves_pieces = plan->method->moves_pieces;
  int cost = (int) plan->cost;
  int kept = 0;

  add_conditions (prose, has_locks);
  if (plan->goal.pattern == CHEQUER_PATTERN_CHESSBOARD)
    add_chessboard (prose, !has_locks && !moves_pieces && !plan->goal.keep_order);
  else
    add_pattern (prose);

  for (int role = 0; role < plan->n_roles; role++)
    kept += (int) plan->kept[plan->role_colors[role]];
  /* Translators: %s is the unit of the last number, such as “cells to repaint”. */
  say (prose, _ ("That leaves %'d − %'d = %'d %s."), kept + cost, kept, cost,
       plan->method->get_unit (&plan->goal, cost));
  if (plan->n_bought > 0)
    say (prose, "%s", _ ("No choice that keeps as many buys fewer pieces."));
  if (moves_pieces)
    add_piece_lists (prose);
}

static void
add_unproved (ChequerProse *prose)
{
  say (
      prose,
      _ ("The search has shown that no plan costs less than %'d, but not yet that this one is the cheapest."),
      (int) prose->plan->lower_bound);
}

void
chequer_prose_add_pairs (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;
  int n_pairs = (int) plan->pairs->len;

  add_conditions (prose, chequer_board_has_locks (prose->board));
  if (plan->cost == 0)
    say (prose, "%s", _ ("No two neighbors are alike."));
  else if (n_pairs > 0)
    say (
        prose,
        ngettext (
            "There is %'d pair of neighbors of one color, and it needs a change.",
            "There are %'d pairs of neighbors of one color with no cell in common, and each needs a change.",
            n_pairs),
        n_pairs);

  if (!chequer_plan_is_optimal (plan))
    add_unproved (prose);
  else if (plan->cost > n_pairs)
    say (
        prose,
        _ ("That is not enough here: the search has ruled out every plan that costs less than %'d."),
        (int) plan->cost);
  else if (n_pairs > 0)
    say (prose, "%s", _ ("This plan changes one cell of each pair, and no other."));
  if (plan->method->moves_pieces)
    add_piece_lists (prose);
}

static void
add_misplaced (ChequerProse *prose, ChequerAxis axis)
{
  gboolean rows = axis == CHEQUER_AXIS_ROW;
  gboolean reversed = chequer_numbering_is_reversed (prose->numbering, axis);
  int n_lines = rows ? prose->board->rows : prose->board->columns;
  List list = list_new (", ");
  g_autofree char *lines = NULL;

  for (int i = 0; i < n_lines; i++)
    {
      int line = reversed ? n_lines - 1 - i : i;

      if (chequer_plan_get_line_kind (prose->plan, axis, line) != line % 2)
        list_add (&list, "%d", i + prose->numbering.first);
    }
  lines = list_finish (&list);

  if (list.n_items == 0)
    say (prose, "%s", rows ? _ ("No row is misplaced.") : _ ("No column is misplaced."));
  else
    say (prose, rows ? _ ("Misplaced rows: %s.") : _ ("Misplaced columns: %s."), lines);
}

static void
add_lines (ChequerProse *prose)
{
  int n_swaps = (int) prose->plan->swaps->len;

  add_misplaced (prose, CHEQUER_AXIS_ROW);
  add_misplaced (prose, CHEQUER_AXIS_COLUMN);
  if (n_swaps > 0)
    say (prose,
         ngettext ("A swap mends two lines at most, so %'d misplaced lines need %'d swap.",
                   "A swap mends two lines at most, so %'d misplaced lines need %'d swaps.",
                   n_swaps),
         2 * n_swaps, n_swaps);
}

void
chequer_prose_add_swaps (ChequerProse *prose)
{
  say (
      prose, "%s",
      _ ("There are two kinds of row and two kinds of column. They must alternate, in whichever order misplaces fewer."));
  add_lines (prose);
}

void
chequer_prose_add_mix (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;

  say (prose, _ ("Repaints + price × swaps = %'d + %'d × %'u = %'d."), (int) plan->n_repaints,
       plan->goal.swap_cost, plan->swaps->len, (int) plan->cost);
  say (
      prose, "%s",
      _ ("The repaints leave two kinds of row and two kinds of column, which the swaps put in order."));
  add_lines (prose);
  if (chequer_plan_is_optimal (plan))
    say (
        prose, "%s",
        _ ("The search has ruled out every cheaper way to pick two colors and to sort the lines into kinds."));
  else
    add_unproved (prose);
}

static char *
list_witness (const ChequerProse *prose)
{
  List list = list_new ("; ");

  for (guint i = 0; i < prose->plan->witness->len; i++)
    {
      ChequerCell cell = g_array_index (prose->plan->witness, ChequerCell, i);
      ChequerCell shown = number_cell (prose, cell);

      /* Translators: an item in a list of cells; %s is its color. */
      list_add (&list, _ ("%s at row %d, column %d"),
                get_title (prose->plan, chequer_board_get (prose->board, cell.row, cell.column)),
                shown.row, shown.column);
    }
  return list_finish (&list);
}

static void
add_corners (ChequerProse *prose, ChequerCell first, ChequerCell last)
{
  ChequerCell a = number_cell (prose, first);
  ChequerCell b = number_cell (prose, last);

  say (
      prose,
      _ ("Of the four cells where rows %d and %d cross columns %d and %d, three have one color. Swaps keep them at the corners of a rectangle, and no rectangle on a chessboard has such corners."),
      MIN (a.row, b.row), MAX (a.row, b.row), MIN (a.column, b.column), MAX (a.column, b.column));
}

static void
add_unbalanced (ChequerProse *prose, ChequerCell start, ChequerCell end)
{
  ChequerCell shown = number_cell (prose, start);
  guint8 color = chequer_board_get (prose->board, start.row, start.column);
  int length = end.row - start.row + end.column - start.column + 1;
  int count = 0;

  for (int row = start.row; row <= end.row; row++)
    for (int column = start.column; column <= end.column; column++)
      count += chequer_board_get (prose->board, row, column) == color;

  say (
      prose,
      start.row == end.row
          ? _ ("Row %d has %s in %'d of its %'d cells. Swaps only reorder a row, and on a chessboard each color fills half of it.")
          : _ ("Column %d has %s in %'d of its %'d cells. Swaps only reorder a column, and on a chessboard each color fills half of it."),
      start.row == end.row ? shown.row : shown.column, get_title (prose->plan, color), count,
      length);
}

static void
add_shortage (ChequerProse *prose)
{
  g_autofree char *pieces = chequer_prose_list_counts (prose->plan, prose->plan->bought, FALSE);

  /* Translators: %s is a list of pieces, such as “4 Cream, 1 Navy”. */
  say (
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
      say (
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
      say (
          prose,
          plan->witness->len == 1
              ? _ ("A locked cell has a color that is not in stock: %s.")
              : _ ("However the pattern is laid, these locked cells cannot all keep their colors: %s."),
          cells);
      break;
    case CHEQUER_OBSTACLE_NO_REPEAT:
      say (
          prose, "%s",
          _ ("No repeat was found: no tile with a list of corrections describes the board more briefly than its cells do."));
      break;
    case CHEQUER_OBSTACLE_SHORT:
      add_shortage (prose);
      break;
    case CHEQUER_OBSTACLE_LOCKED_CLASH:
      say (prose, _ ("Two locked neighbors are alike: %s."), cells);
      break;
    case CHEQUER_OBSTACLE_NO_COLORING:
      say (prose, "%s",
           _ ("However the unlocked cells are given these colors, two neighbors are alike."));
      break;
    case CHEQUER_OBSTACLE_UNDECIDED:
      say (prose, "%s",
           _ ("No plan was found, though the search has not proved that there is none."));
      break;
    case CHEQUER_OBSTACLE_NONE:
      g_return_if_reached ();
    }
}
