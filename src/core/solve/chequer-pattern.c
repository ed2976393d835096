/* Gets a tile and its tally ready for chequer-repaint.c: the goal's tile, or one that is found. */

#include "config.h"

#include "core/solve/chequer-pattern.h"

#include "core/chequer-error.h"
#include "core/solve/chequer-plan-builder.h"
#include "core/solve/chequer-repaint.h"

#include <glib/gi18n.h>

/* How many steps of the assignments take about a millisecond. */
#define QUICK_STEPS (1 << 21)

gboolean
chequer_check_colors (const ChequerBoard *board, int n_roles, GError **error)
{
  int needed = MAX (n_roles, 1);
  guint8 ordered[CHEQUER_MAX_COLORS];
  int n_given;

  if (board->goal.keep_order)
    {
      n_given = chequer_palette_list_ordered (&board->palette, ordered);
      return n_given == n_roles || n_roles == 0 ||
             chequer_unsupported (
                 error,
                 ngettext ("The pattern needs %d color in order, but the list has %d",
                           "The pattern needs %d colors in order, but the list has %d", needed),
                 needed, n_given);
    }

  n_given = chequer_palette_count_stock (&board->palette);
  return !board->goal.stock_only || n_given >= needed ||
         chequer_unsupported (error,
                              ngettext ("The pattern needs %d color, but the stock has %d",
                                        "The pattern needs %d colors, but the stock has %d",
                                        needed),
                              needed, n_given);
}

static gboolean
has_tally (const ChequerBoard *board, const ChequerSearch *search)
{
  const ChequerTally *tally = search->tally != NULL ? *search->tally : NULL;

  return tally != NULL && tally->rows == board->goal.tile.rows &&
         tally->columns == board->goal.tile.columns &&
         chequer_rect_equal (tally->area, chequer_board_get_goal_area (board));
}

gboolean
chequer_pattern_is_quick (const ChequerBoard *board, const ChequerSearch *search)
{
  const ChequerTile *tile = &board->goal.tile;
  gsize offsets = (gsize) tile->rows * tile->columns;
  gsize roles = chequer_tile_count_roles (tile);
  gsize colors = MAX ((gsize) board->palette.n_colors, roles);

  return (has_tally (board, search) ||
          chequer_board_get_area (board) <= CHEQUER_QUICK_PASS_CELLS) &&
         offsets * (offsets + roles * roles) * colors <= QUICK_STEPS;
}

/* The tile that the solver works with: the repeat itself if it fits, else a row of its roles. */
static ChequerTile
get_working_tile (const ChequerRepeat *roles, gboolean fits)
{
  ChequerTile tile = { fits ? roles->rows : 1, fits ? roles->columns : 0 };

  for (int i = 0; i < roles->rows * roles->columns; i++)
    if (fits)
      {
        tile.cells[i / roles->columns][i % roles->columns] = roles->cells[i];
      }
    else
      {
        tile.cells[0][roles->cells[i]] = roles->cells[i];
        tile.columns = MAX (tile.columns, roles->cells[i] + 1);
      }
  return tile;
}

ChequerPlan *
chequer_solve_repeat (const ChequerBoard *board,
                      ChequerRect area,
                      const ChequerRepeat *roles,
                      ChequerProgress *progress,
                      GError **error)
{
  gboolean fits = MAX (roles->rows, roles->columns) <= CHEQUER_MAX_TILE_SIDE;
  g_autoptr (ChequerPlan) plan = NULL;
  g_autoptr (ChequerTally) tally = NULL;
  ChequerGoal goal = board->goal;

  goal.tile = get_working_tile (roles, fits);
  if (!chequer_check_colors (board, chequer_tile_count_roles (&goal.tile), error))
    return NULL;

  plan = chequer_plan_new (board, &goal);
  plan->has_border = !chequer_rect_equal (area, plan->area);
  plan->area = area;
  tally = fits ? chequer_tally_new_for_area (board, area, roles->rows, roles->columns)
               : chequer_tally_new_by_role (board, area, roles, goal.tile.columns);
  if (!chequer_repaint_tally (plan, board, tally, progress, error))
    return NULL;

  if (!fits)
    {
      plan->goal.tile = board->goal.tile;
      chequer_plan_set_repeat (plan, roles);
    }
  return g_steal_pointer (&plan);
}

ChequerPlan *
chequer_solve_pattern (const ChequerBoard *board, const ChequerSearch *search, GError **error)
{
  const ChequerGoal *goal = &board->goal;
  g_autoptr (ChequerTally) own_tally = NULL;
  ChequerTally **tally = search->tally != NULL ? search->tally : &own_tally;
  g_autoptr (ChequerPlan) plan = chequer_plan_new (board, goal);

  if (!has_tally (board, search))
    {
      g_clear_pointer (tally, chequer_tally_free);
      *tally = chequer_tally_new_for_area (board, plan->area, goal->tile.rows, goal->tile.columns);
    }
  return chequer_repaint_tally (plan, board, *tally, search->progress, error)
             ? g_steal_pointer (&plan)
             : NULL;
}
