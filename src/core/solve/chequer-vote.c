#include "config.h"

#include "core/solve/chequer-vote.h"

#include "core/solve/chequer-plan-builder.h"

static guint8
get_color (const ChequerBoard *board, ChequerRect area, int row, int column)
{
  return chequer_rect_contains (area, (ChequerCell){ row, column })
             ? chequer_board_get (board, row, column)
             : CHEQUER_HOLE;
}

/* How well @color would suit the place of @cell. Each of the four blocks of 2 × 2 around it scores
 * for the neighbors that have the color, and more if it comes out plain, striped or checked.
 * Without that, a stray cell would seem to fit best in stripes and checks, where most neighbors
 * differ. */
static int
measure_fit (const ChequerBoard *board, ChequerRect area, ChequerCell cell, guint8 color)
{
  int fit = 0;

  for (int down = -1; down <= 1; down += 2)
    for (int right = -1; right <= 1; right += 2)
      {
        guint8 beside = get_color (board, area, cell.row, cell.column + right);
        guint8 below = get_color (board, area, cell.row + down, cell.column);
        guint8 across = get_color (board, area, cell.row + down, cell.column + right);
        gboolean is_regular = (color == beside && below == across) ||
                              (color == below && beside == across) ||
                              (color == across && beside == below);

        fit += (color == beside) + (color == below) + (color == across) + 2 * is_regular;
      }
  return fit;
}

/* Whether a neighbor of @cell has its color, and an image of that neighbor does not. */
static gboolean
has_unmatched_neighbor (const ChequerPlan *plan, const ChequerBoard *board, ChequerCell cell)
{
  guint8 ink = chequer_board_get (board, cell.row, cell.column);

  for (int i = 0; i < 9; i++)
    {
      ChequerCell neighbor = { cell.row + i / 3 - 1, cell.column + i % 3 - 1 };

      if (i == 4 || get_color (board, plan->area, neighbor.row, neighbor.column) != ink)
        continue;
      for (guint r = 0; r < plan->rules->len; r++)
        {
          ChequerCell image =
              chequer_rule_get_image (&g_array_index (plan->rules, ChequerRule, r), neighbor);

          if (chequer_board_get (board, image.row, image.column) != ink)
            return TRUE;
        }
    }
  return FALSE;
}

/* Whether the cells of color @ink belong to a shape whose mirror image is not drawn yet, such as
 * half a heart. That is so if @ink is the rarer color, and the cells next to it lack their images
 * too, which those around a single mistake do not. Judged by fit alone, the background would win
 * each tie and the shape would be erased. */
static gboolean
is_half_drawn (const ChequerPlan *plan,
               const ChequerBoard *board,
               const ChequerCell *cells,
               int n_cells,
               guint8 ink)
{
  for (int i = 0; i < n_cells; i++)
    {
      guint8 color = chequer_board_get (board, cells[i].row, cells[i].column);

      if (color == ink && !has_unmatched_neighbor (plan, board, cells[i]))
        return FALSE;
      if (color != ink && color != CHEQUER_HOLE &&
          plan->kept[color] + plan->lifted[color] <= plan->kept[ink] + plan->lifted[ink])
        return FALSE;
    }
  return TRUE;
}

/* The color of the set's locked cells, or CHEQUER_HOLE if none is locked. Returns -1, and gives the
 * plan an obstacle, if they differ or their color is not allowed. */
static int
heed_locks (ChequerPlan *plan, const ChequerBoard *board, const ChequerCell *cells, int n_cells)
{
  ChequerCell witness[2] = { 0 };
  int demanded = CHEQUER_HOLE;

  for (int i = 0; board->locks != NULL && i < n_cells; i++)
    if (chequer_board_is_locked (board, cells[i].row, cells[i].column))
      {
        int color = chequer_board_get (board, cells[i].row, cells[i].column);
        gboolean is_first = demanded == CHEQUER_HOLE;

        witness[!is_first] = cells[i];
        if (is_first ? !plan->is_usable[color] : color != demanded)
          {
            chequer_plan_set_obstacle (plan, CHEQUER_OBSTACLE_LOCKS, witness, is_first ? 1 : 2);
            return -1;
          }
        demanded = color;
      }
  return demanded;
}

/* Fills @leaders with the usable colors that have the most cells, and returns how many there are.
 */
static int
list_leaders (const ChequerPlan *plan,
              const ChequerBoard *board,
              const ChequerCell *cells,
              int n_cells,
              guint8 *leaders)
{
  int counts[CHEQUER_MAX_COLORS];
  int n_leaders = 0;
  int most = 0;

  memset (counts, 0, plan->palette.n_colors * sizeof *counts);
  for (int i = 0; i < n_cells; i++)
    {
      guint8 color = chequer_board_get (board, cells[i].row, cells[i].column);

      if (color == CHEQUER_HOLE || !plan->is_usable[color] || ++counts[color] < most)
        continue;
      if (counts[color] > most)
        n_leaders = 0;
      most = counts[color];
      leaders[n_leaders++] = color;
    }
  return n_leaders;
}

int
chequer_vote (ChequerPlan *plan, const ChequerBoard *board, const ChequerCell *cells, int n_cells)
{
  guint8 leaders[CHEQUER_MAX_COLORS];
  int winner = heed_locks (plan, board, cells, n_cells);
  int best_fit = -1;
  int n_leaders;

  if (winner != CHEQUER_HOLE)
    return winner;

  n_leaders = list_leaders (plan, board, cells, n_cells, leaders);
  if (n_leaders == 1)
    return leaders[0];

  /* A set of holes, or of colors that are not in stock, takes the first color that it may. */
  for (int color = 0; n_leaders == 0 && color < plan->palette.n_colors; color++)
    if (plan->is_usable[color])
      return color;

  winner = 0;
  for (int i = 0; i < n_leaders; i++)
    {
      int fit = 0;

      if (is_half_drawn (plan, board, cells, n_cells, leaders[i]))
        return leaders[i];
      for (int j = 0; j < n_cells; j++)
        fit += measure_fit (board, plan->area, cells[j], leaders[i]);

      /* The label decides at last, so that the order of the cells and of the palette does not. */
      if (fit > best_fit || (fit == best_fit && strcmp (plan->palette.colors[leaders[i]].label,
                                                        plan->palette.colors[winner].label) < 0))
        {
          best_fit = fit;
          winner = leaders[i];
        }
    }
  return winner;
}
