/* The sentences in which each method says why no plan is cheaper. */

#include "config.h"

#include "core/solve/chequer-proofs.h"

#include "core/solve/chequer-plan-builder.h"

#include <glib/gi18n.h>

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
  int n_present = chequer_prose_rank_colors (plan, counts, colors);

  return n_present == 1 || (n_present > 1 && counts[colors[0]] > counts[colors[1]]) ? colors[0]
                                                                                    : -1;
}

/* Lists the colors that a role could take. Those that would keep no cell are all equally good, so
 * they are listed once, as -1. */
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
  ChequerList list = chequer_list_new ("; ");
  g_autofree char *ties = NULL;

  for (int i = 0; i < n_first; i++)
    for (int j = 0; j < n_second; j++)
      {
        int a = options[0][i];
        int b = options[1][j];

        if (a != b &&
            (a < 0 ? 0 : plan->role_counts[0][a]) + (b < 0 ? 0 : plan->role_counts[1][b]) == kept)
          /* Translators: the two colors of a chessboard. */
          chequer_list_add (&list, _ ("%s with %s"),
                            a < 0 ? any : chequer_palette_get_title (&plan->palette, a),
                            b < 0 ? any : chequer_palette_get_title (&plan->palette, b));
      }

  ties = chequer_list_finish (&list);
  if (list.n_items > 1)
    chequer_prose_add (prose, _ ("These choices tie: %s."), ties);
}

static void
add_chessboard (ChequerProse *prose, gboolean is_free_choice)
{
  const ChequerPlan *plan = prose->plan;
  ChequerCell corner =
      chequer_prose_number_cell (prose, (ChequerCell){ plan->area.row, plan->area.column });
  g_autofree char *first_counts = list_role (plan, 0);
  g_autofree char *second_counts = list_role (plan, 1);
  guint8 first = plan->role_colors[0];
  guint8 second = plan->role_colors[1];
  int favorite = find_favorite (plan, 0);
  gboolean is_even = (corner.row + corner.column) % 2 == 0;

  if (!prose->has_figures)
    {
      chequer_prose_add (prose,
                         is_even ? _ ("The even squares, like row %d, column %d, hold %s.")
                                 : _ ("The odd squares, like row %d, column %d, hold %s."),
                         corner.row, corner.column, first_counts);
      chequer_prose_add (prose,
                         is_even ? _ ("The odd squares hold %s.") : _ ("The even squares hold %s."),
                         second_counts);
    }
  if (favorite >= 0 && favorite == find_favorite (plan, 1) && plan->is_usable[favorite])
    chequer_prose_add (
        prose, _ ("%s leads on both the even and the odd squares, but only one half can have it."),
        chequer_palette_get_title (&plan->palette, favorite));
  if (!prose->has_figures)
    chequer_prose_add (
        prose, _ ("No two colors keep more cells than %s and %s, which keep %'u and %'u."),
        chequer_palette_get_title (&plan->palette, first),
        chequer_palette_get_title (&plan->palette, second), plan->kept[first], plan->kept[second]);
  if (is_free_choice)
    add_ties (prose, plan->kept[first] + plan->kept[second]);
}

static void
add_pattern (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;
  int rows, columns;

  chequer_plan_get_repeat_size (plan, &rows, &columns);
  for (int role = 0; role < plan->n_roles && !prose->has_figures; role++)
    {
      g_autofree char *counts = list_role (plan, role);

      chequer_prose_add (prose, _ ("The squares that become %s hold %s."),
                         chequer_palette_get_title (&plan->palette, plan->role_colors[role]),
                         counts);
    }
  if (MAX (rows, columns) > CHEQUER_MAX_TILE_SIDE)
    chequer_prose_add (prose, "%s", _ ("No other choice of colors keeps more cells."));
  else
    chequer_prose_add (prose, "%s",
                       _ ("No other offset of the tile or choice of colors keeps more cells."));
}

static void
add_area (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;
  ChequerRect area = plan->area;
  ChequerCell last = { area.row + area.rows - 1, area.column + area.columns - 1 };
  ChequerRect shown = chequer_rect_spanning (
      chequer_prose_number_cell (prose, (ChequerCell){ area.row, area.column }),
      chequer_prose_number_cell (prose, last));

  if (plan->method->cuts_part)
    chequer_prose_add (
        prose, _ ("No part of %d × %d is cheaper than the one that starts at row %d, column %d."),
        area.rows, area.columns, shown.row, shown.column);
  else if (!chequer_rect_equal (area, chequer_board_get_bounds (prose->board)))
    chequer_prose_add (
        prose,
        plan->has_border
            ? _ ("A border is left out: only the cells from row %d, column %d to row %d, column %d count.")
            : _ ("Only the cells from row %d, column %d to row %d, column %d count."),
        shown.row, shown.column, shown.row + shown.rows - 1, shown.column + shown.columns - 1);
}

void
chequer_prose_add_opening (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;
  int cost = (int) plan->cost;
  int n_cells = cost;

  for (int color = 0; color < plan->palette.n_colors; color++)
    n_cells += (int) plan->kept[color];
  /* Translators: %s is the unit of the last number, such as “cells to repaint”. */
  chequer_prose_add (
      prose,
      ngettext ("%'d cell, %'d can stay: %'d %s.", "%'d cells, %'d can stay: %'d %s.", n_cells),
      n_cells, n_cells - cost, cost, plan->method->get_unit (&plan->goal, cost));

  add_area (prose);
  if (plan->goal.keep_order)
    chequer_prose_add (prose, "%s", _ ("The colors and their order are given."));
  else if (plan->goal.stock_only)
    chequer_prose_add (prose, "%s", _ ("Only colors in stock can be chosen."));
  if (chequer_board_has_locks (prose->board))
    chequer_prose_add (prose, "%s", _ ("Only choices that keep every locked cell count."));
  if (plan->method->moves_pieces && !plan->goal.buy)
    chequer_prose_add (prose, "%s", _ ("Only choices that buy nothing count."));
}

void
chequer_prose_add_pieces (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;
  g_autofree char *lifted = chequer_prose_list_counts (plan, plan->lifted, FALSE);
  g_autofree char *spares = chequer_prose_list_counts (plan, plan->from_spares, FALSE);
  g_autofree char *bought = chequer_prose_list_counts (plan, plan->bought, FALSE);
  g_autofree char *left_over = chequer_prose_list_counts (plan, plan->left_over, FALSE);

  if (!plan->method->moves_pieces)
    return;

  if (lifted != NULL)
    /* Translators: here and below, %s is a list of pieces, such as “4 Cream, 1 Navy”. */
    chequer_prose_add (prose, plan->goal.reuse ? _ ("Lift %s.") : _ ("Lift and throw away %s."),
                       lifted);
  if (spares != NULL)
    chequer_prose_add (prose, _ ("Take %s from the spares."), spares);
  if (bought != NULL)
    chequer_prose_add (prose, _ ("Buy %s."), bought);
  if (left_over != NULL)
    chequer_prose_add (prose, _ ("Left over: %s."), left_over);
}

void
chequer_prove_counts (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;

  chequer_prose_add_opening (prose);
  if (plan->goal.pattern == CHEQUER_PATTERN_CHESSBOARD)
    add_chessboard (prose, !chequer_board_has_locks (prose->board) && !plan->method->moves_pieces &&
                               !plan->goal.keep_order);
  else
    add_pattern (prose);
  if (plan->n_bought > 0)
    chequer_prose_add (prose, "%s", _ ("No choice that keeps as many buys fewer pieces."));
  chequer_prose_add_pieces (prose);
}

void
chequer_prove_held_target (ChequerProse *prose)
{
  chequer_prose_add_opening (prose);
  chequer_prose_add (
      prose, "%s",
      _ ("This is what is left of a plan that was the cheapest when you began. Its target stays, though with the pieces where they lie now another may be nearer."));
  chequer_prose_add_pieces (prose);
}

static void
add_unproved (ChequerProse *prose)
{
  chequer_prose_add (
      prose,
      _ ("The search has shown that no plan costs less than %'d, but not yet that this one is the cheapest."),
      (int) prose->plan->lower_bound);
}

static void
add_looks (ChequerProse *prose)
{
  const ChequerPalette *palette = &prose->plan->palette;
  guint8 looks[256];

  chequer_palette_get_looks (palette, NULL, looks);
  for (int color = 0; color < palette->n_colors; color++)
    if (looks[color] != color)
      chequer_prose_add (prose, _ ("%1$s counts as %2$s."),
                         chequer_palette_get_title (palette, color),
                         chequer_palette_get_title (palette, looks[color]));
}

void
chequer_prove_pairs (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;
  int n_pairs = (int) plan->pairs->len;

  chequer_prose_add_opening (prose);
  if (plan->goal.corners)
    chequer_prose_add (prose, "%s", _ ("Cells that meet at a corner are neighbors too."));
  add_looks (prose);
  if (plan->cost == 0)
    chequer_prose_add (prose, "%s", _ ("No two neighbors are alike."));
  else if (n_pairs > 0)
    chequer_prose_add (
        prose,
        ngettext (
            "There is %'d pair of like neighbors, and it needs a change.",
            "There are %'d pairs of like neighbors with no cell in common, and each needs a change.",
            n_pairs),
        n_pairs);
  if (plan->goal.corners && plan->lower_bound > n_pairs)
    chequer_prose_add (prose, "%s",
                       _ ("Where three or four like cells all touch, only one of them can stay."));

  if (!chequer_plan_is_optimal (plan))
    add_unproved (prose);
  else if (plan->cost > n_pairs)
    chequer_prose_add (
        prose,
        _ ("That is not enough here: the search has ruled out every plan that costs less than %'d."),
        (int) plan->cost);
  else if (n_pairs > 0)
    chequer_prose_add (prose, "%s", _ ("This plan changes one cell of each pair, and no other."));
  chequer_prose_add_pieces (prose);
}

/* Both orders in which the lines of one axis could alternate. The one that loses misplaces exactly
 * the lines that the other has right. */
static void
add_orders (ChequerProse *prose, ChequerAxis axis)
{
  const ChequerPlan *plan = prose->plan;
  gboolean rows = axis == CHEQUER_AXIS_ROW;
  gboolean reversed = chequer_numbering_is_reversed (prose->numbering, axis);
  int n_lines = rows ? prose->board->rows : prose->board->columns;
  ChequerList list = chequer_list_new (", ");
  g_autofree char *lines = NULL;

  for (int i = 0; i < n_lines; i++)
    {
      int line = reversed ? n_lines - 1 - i : i;

      if (chequer_plan_get_line_kind (plan, axis, line) != line % 2)
        chequer_list_add (&list, "%d", i + prose->numbering.first);
    }
  lines = chequer_list_finish (&list);

  if (list.n_items == 0)
    chequer_prose_add (prose, "%s",
                       rows ? _ ("No row is misplaced.") : _ ("No column is misplaced."));
  else if (n_lines % 2 == 0)
    chequer_prose_add (prose,
                       rows ? _ ("Misplaced rows: %s. The opposite order would misplace %'d.")
                            : _ ("Misplaced columns: %s. The opposite order would misplace %'d."),
                       lines, n_lines - list.n_items);
  else
    chequer_prose_add (
        prose,
        rows
            ? _ ("Misplaced rows: %s. There is no other order: the commoner row must take both ends.")
            : _ ("Misplaced columns: %s. There is no other order: the commoner column must take both ends."),
        lines);
}

static void
add_swap_count (ChequerProse *prose)
{
  int n_swaps = (int) prose->plan->swaps->len;

  chequer_prose_add (prose,
                     ngettext ("%'d lines are misplaced, and a swap mends two at most: %'d swap.",
                               "%'d lines are misplaced, and a swap mends two at most: %'d swaps.",
                               n_swaps),
                     2 * n_swaps, n_swaps);
}

static void
add_lines (ChequerProse *prose)
{
  if (prose->has_figures)
    return;

  add_orders (prose, CHEQUER_AXIS_ROW);
  add_orders (prose, CHEQUER_AXIS_COLUMN);
}

void
chequer_prove_swaps (ChequerProse *prose)
{
  add_swap_count (prose);
  chequer_prose_add (
      prose, "%s",
      _ ("Every row is like the first or its opposite, and so is every column. The two must alternate, in whichever order misplaces fewer."));
  add_lines (prose);
}

void
chequer_prove_mix (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;

  chequer_prose_add (prose, _ ("Repaints + price × swaps = %'d + %'d × %'u = %'d."),
                     (int) plan->n_repaints, plan->goal.swap_cost, plan->swaps->len,
                     (int) plan->cost);
  chequer_prose_add (
      prose, "%s",
      _ ("The repaints make every row like the first or its opposite, and the swaps make the two alternate."));
  add_lines (prose);
  if (plan->swaps->len > 0)
    add_swap_count (prose);
  if (chequer_plan_is_optimal (plan))
    chequer_prose_add (
        prose, "%s",
        _ ("The search has ruled out every cheaper way to pick two colors and to sort the lines into even and odd."));
  else
    add_unproved (prose);
}
