#include "config.h"

#include "core/solve/chequer-explain.h"

#include "core/solve/chequer-plan-builder.h"
#include "core/solve/chequer-prose.h"

#include <glib/gi18n.h>

/* Longer lists end in "and 12 more". */
#define MAX_LISTED 12

typedef struct
{
  GString *text;
  const char *separator;
  int n_items;
} List;

static List
list_new (const char *separator)
{
  return (List){ g_string_new (NULL), separator, 0 };
}

G_GNUC_PRINTF (2, 3)
static void
list_add (List *list, const char *format, ...)
{
  va_list arguments;

  if (list->n_items++ >= MAX_LISTED)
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
  int more = list->n_items - MAX_LISTED;

  if (more <= 0)
    return g_steal_pointer (&listed);
  /* Translators: %s is a list that was cut short. */
  return g_strdup_printf (ngettext ("%s and %'d more", "%s and %'d more", more), listed, more);
}

G_GNUC_PRINTF (2, 3)
static void
add_paragraph (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, '\n');

  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static const char *
get_title (const ChequerPlan *plan, int color)
{
  return chequer_color_get_title (&plan->palette.colors[color]);
}

char *
chequer_explain_cost (const ChequerPlan *plan)
{
  int cost = (int) plan->cost;
  int bound = (int) plan->lower_bound;
  const char *unit = plan->method->get_unit (&plan->goal, cost);

  if (plan->obstacle == CHEQUER_OBSTACLE_NO_REPEAT)
    return g_strdup (_ ("No repeat"));
  if (!chequer_plan_is_feasible (plan))
    return g_strdup (_ ("Impossible"));
  if (plan->method->has_price && plan->goal.swap_cost != 1)
    return chequer_plan_is_optimal (plan)
               ? g_strdup_printf (_ ("A cost of %'d"), cost)
               : g_strdup_printf (_ ("A cost of %'d; it cannot be less than %'d"), cost, bound);
  if (chequer_plan_is_optimal (plan))
    /* Translators: a number and its unit, such as “cells to repaint”. */
    return g_strdup_printf (C_ ("cost", "%'d %s"), cost, unit);
  return g_strdup_printf (
      ngettext ("%'d %s; at least %'d is needed", "%'d %s; at least %'d are needed", bound), cost,
      unit, bound);
}

static char *
list_witness (const ChequerPlan *plan, const ChequerBoard *board, int first_number)
{
  List list = list_new ("; ");

  for (guint i = 0; i < plan->witness->len; i++)
    {
      ChequerCell cell = g_array_index (plan->witness, ChequerCell, i);

      /* Translators: an item in a list of cells; %s is its color. */
      list_add (&list, _ ("%s at row %d, column %d"),
                get_title (plan, chequer_board_get (board, cell.row, cell.column)),
                cell.row + first_number, cell.column + first_number);
    }
  return list_finish (&list);
}

static char *
explain_unbalanced (const ChequerPlan *plan, const ChequerBoard *board, int first_number)
{
  ChequerCell start = g_array_index (plan->witness, ChequerCell, 0);
  ChequerCell end = g_array_index (plan->witness, ChequerCell, 1);
  guint8 color = chequer_board_get (board, start.row, start.column);
  int length = end.row - start.row + end.column - start.column + 1;
  int count = 0;

  for (int row = start.row; row <= end.row; row++)
    for (int column = start.column; column <= end.column; column++)
      count += chequer_board_get (board, row, column) == color;

  return g_strdup_printf (
      start.row == end.row
          ? _ ("Row %d has %s in %'d of its %'d cells. Swaps only reorder a row, and on a chessboard each color fills half of it.")
          : _ ("Column %d has %s in %'d of its %'d cells. Swaps only reorder a column, and on a chessboard each color fills half of it."),
      (start.row == end.row ? start.row : start.column) + first_number, get_title (plan, color),
      count, length);
}

char *
chequer_explain_obstacle (const ChequerPlan *plan, const ChequerBoard *board, int first_number)
{
  g_autofree char *cells = list_witness (plan, board, first_number);
  const ChequerCell *witness = (const ChequerCell *) plan->witness->data;

  switch (plan->obstacle)
    {
    case CHEQUER_OBSTACLE_THIRD_COLOR:
      return g_strdup_printf (
          _ ("The board has a third color (%s). Swaps change no color, and a chessboard has only two."),
          cells);

    case CHEQUER_OBSTACLE_CORNERS:
      return g_strdup_printf (
          _ ("Of the four cells where rows %d and %d cross columns %d and %d, three have one color. Swaps keep them at the corners of a rectangle, and no rectangle on a chessboard has such corners."),
          witness[0].row + first_number, witness[3].row + first_number,
          witness[0].column + first_number, witness[3].column + first_number);

    case CHEQUER_OBSTACLE_UNBALANCED:
      return explain_unbalanced (plan, board, first_number);

    case CHEQUER_OBSTACLE_LOCKS:
      return g_strdup_printf (
          plan->witness->len == 1
              ? _ ("A locked cell has a color that is not in stock: %s.")
              : _ ("However the pattern is laid, these locked cells cannot all keep their colors: %s."),
          cells);

    case CHEQUER_OBSTACLE_NO_REPEAT:
      return g_strdup_printf (
          _ ("No repeat was found: no tile of up to %d × %d cells describes the board more briefly than its cells do."),
          CHEQUER_MAX_TILE_SIDE, CHEQUER_MAX_TILE_SIDE);

    case CHEQUER_OBSTACLE_NONE:
    default:
      g_return_val_if_reached (NULL);
    }
}

static int
compare_counts (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const guint32 *counts = user_data;

  return (int) counts[*(const guint8 *) b] - (int) counts[*(const guint8 *) a];
}

/* Fills @colors with those that lie on a role's squares, the most frequent first. */
static int
rank_colors (const ChequerPlan *plan, int role, guint8 colors[CHEQUER_MAX_COLORS])
{
  const guint32 *counts = plan->role_counts[role];
  int n_present = 0;

  chequer_palette_get_order (&plan->palette, colors);
  g_qsort_with_data (colors, plan->palette.n_colors, 1, compare_counts, (gpointer) counts);
  while (n_present < plan->palette.n_colors && counts[colors[n_present]] > 0)
    n_present++;
  return n_present;
}

/* The color that outnumbers every other on a role's squares, or -1. */
static int
find_favorite (const ChequerPlan *plan, int role)
{
  const guint32 *counts = plan->role_counts[role];
  guint8 colors[CHEQUER_MAX_COLORS] = { 0 };
  int n_present = rank_colors (plan, role, colors);

  return n_present == 1 || (n_present > 1 && counts[colors[0]] > counts[colors[1]]) ? colors[0]
                                                                                    : -1;
}

static char *
list_counts (const ChequerPlan *plan, int role)
{
  guint8 colors[CHEQUER_MAX_COLORS] = { 0 };
  int n_present = rank_colors (plan, role, colors);
  List list = list_new (", ");

  for (int i = 0; i < n_present; i++)
    list_add (&list, "%'u × %s", plan->role_counts[role][colors[i]], get_title (plan, colors[i]));
  if (n_present == 0)
    list_add (&list, "%s", _ ("no cells"));
  return list_finish (&list);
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
explain_ties (GString *text, const ChequerPlan *plan, guint32 kept)
{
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
    add_paragraph (text, _ ("These choices tie: %s."), ties);
}

static void
explain_chessboard (GString *text, const ChequerPlan *plan, gboolean has_locks, int first_number)
{
  g_autofree char *first_counts = list_counts (plan, 0);
  g_autofree char *second_counts = list_counts (plan, 1);
  guint8 first = plan->role_colors[0];
  guint8 second = plan->role_colors[1];
  guint32 kept = plan->kept[first] + plan->kept[second];
  int favorite = find_favorite (plan, 0);

  add_paragraph (
      text,
      _ ("A chessboard has two kinds of square. Those of the same kind as row %d, column %d hold %s."),
      plan->area.row + first_number, plan->area.column + first_number, first_counts);
  add_paragraph (text, _ ("The other squares hold %s."), second_counts);
  if (favorite >= 0 && favorite == find_favorite (plan, 1) &&
      (!plan->goal.stock_only || plan->palette.colors[favorite].in_stock))
    add_paragraph (text, _ ("%s is the commonest on both kinds, but only one kind can have it."),
                   get_title (plan, favorite));
  add_paragraph (
      text,
      _ ("Each kind of square can keep one color, and the two must differ. No choice keeps more than %s with %s: %'u + %'u = %'u cells."),
      get_title (plan, first), get_title (plan, second), plan->kept[first], plan->kept[second],
      kept);
  if (!has_locks)
    explain_ties (text, plan, kept);
}

static void
explain_pattern (GString *text, const ChequerPlan *plan)
{
  if (plan->goal.pattern == CHEQUER_PATTERN_AUTO)
    add_paragraph (text,
                   _ ("A tile of %d × %d, with its corrections, describes the board most briefly."),
                   plan->goal.tile.rows, plan->goal.tile.columns);

  for (int role = 0; role < plan->n_roles; role++)
    {
      g_autofree char *counts = list_counts (plan, role);

      add_paragraph (text, _ ("The squares that become %s hold %s."),
                     get_title (plan, plan->role_colors[role]), counts);
    }
  add_paragraph (
      text, "%s",
      _ ("No other offset of the tile, with any choice of different colors, keeps more cells."));
}

void
chequer_prose_add_counts (ChequerProse *prose)
{
  GString *text = prose->text;
  const ChequerPlan *plan = prose->plan;
  const ChequerBoard *board = prose->board;
  int first_number = prose->first_number;
  gboolean has_locks = chequer_board_has_locks (board);
  int n_repaints = (int) plan->n_repaints;
  int kept = 0;

  if (plan->method->cuts_part)
    add_paragraph (
        text, _ ("No part of %d × %d is cheaper than the one that starts at row %d, column %d."),
        plan->area.rows, plan->area.columns, plan->area.row + first_number,
        plan->area.column + first_number);
  if (plan->goal.stock_only)
    add_paragraph (text, "%s", _ ("Only colors in stock can be chosen."));
  if (has_locks)
    add_paragraph (text, "%s", _ ("Only choices that keep every locked cell count."));

  if (plan->goal.pattern == CHEQUER_PATTERN_CHESSBOARD)
    explain_chessboard (text, plan, has_locks, first_number);
  else
    explain_pattern (text, plan);

  for (int role = 0; role < plan->n_roles; role++)
    kept += (int) plan->kept[plan->role_colors[role]];
  add_paragraph (text,
                 ngettext ("That leaves %'d − %'d = %'d cell to repaint.",
                           "That leaves %'d − %'d = %'d cells to repaint.", n_repaints),
                 kept + n_repaints, kept, n_repaints);
}

static void
explain_misplaced (GString *text, const ChequerPlan *plan, ChequerAxis axis, int first_number)
{
  gboolean rows = axis == CHEQUER_AXIS_ROW;
  const guint8 *phases = rows ? plan->row_phases : plan->column_phases;
  int n_lines = rows ? plan->area.rows : plan->area.columns;
  List list = list_new (", ");
  g_autofree char *lines = NULL;

  for (int i = 0; phases != NULL && i < n_lines; i++)
    if (phases[i] != i % 2)
      list_add (&list, "%d", i + first_number);
  lines = list_finish (&list);

  if (list.n_items == 0)
    add_paragraph (text, "%s", rows ? _ ("No row is misplaced.") : _ ("No column is misplaced."));
  else
    add_paragraph (text, rows ? _ ("Misplaced rows: %s.") : _ ("Misplaced columns: %s."), lines);
}

static void
explain_swaps (GString *text, const ChequerPlan *plan, int first_number)
{
  int n_swaps = (int) plan->swaps->len;

  explain_misplaced (text, plan, CHEQUER_AXIS_ROW, first_number);
  explain_misplaced (text, plan, CHEQUER_AXIS_COLUMN, first_number);
  if (n_swaps > 0)
    add_paragraph (
        text,
        ngettext ("A swap mends two lines at most, so %'d misplaced lines need %'d swap.",
                  "A swap mends two lines at most, so %'d misplaced lines need %'d swaps.",
                  n_swaps),
        2 * n_swaps, n_swaps);
}

void
chequer_prose_add_swaps (ChequerProse *prose)
{
  add_paragraph (
      prose->text, "%s",
      _ ("Every row is like the first or its opposite, and so is every column. On a chessboard the two kinds alternate, in whichever order leaves fewer lines misplaced."));
  explain_swaps (prose->text, prose->plan, prose->first_number);
}

void
chequer_prose_add_mix (ChequerProse *prose)
{
  GString *text = prose->text;
  const ChequerPlan *plan = prose->plan;
  int first_number = prose->first_number;

  add_paragraph (text, _ ("Repaints + price × swaps = %'d + %'d × %'u = %'d."),
                 (int) plan->n_repaints, plan->goal.swap_cost, plan->swaps->len, (int) plan->cost);
  add_paragraph (
      text, "%s",
      _ ("The repaints leave two kinds of row and two kinds of column, which the swaps put in order."));
  explain_swaps (text, plan, first_number);

  if (chequer_plan_is_optimal (plan))
    add_paragraph (
        text, "%s",
        _ ("The search has ruled out every cheaper way to pick two colors and to sort the lines into kinds."));
  else
    add_paragraph (
        text,
        _ ("The search has shown that no plan costs less than %'d, but not yet that this one is the cheapest."),
        (int) plan->lower_bound);
}

char *
chequer_explain (const ChequerPlan *plan, const ChequerBoard *board, int first_number)
{
  ChequerProse prose = { NULL, plan, board, first_number };

  if (!chequer_plan_is_feasible (plan))
    return chequer_explain_obstacle (plan, board, first_number);

  prose.text = g_string_new (NULL);
  plan->method->explain (&prose);
  return g_string_free (prose.text, FALSE);
}
