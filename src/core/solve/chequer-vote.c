#include "config.h"

#include "core/solve/chequer-vote.h"

#include "core/solve/chequer-plan-builder.h"

/* The colors of the 3 × 3 cells around @cell. Those outside the @area are holes. */
static void
read_around (const ChequerBoard *board, ChequerRect area, ChequerCell cell, guint8 around[3][3])
{
  ChequerRect rect =
      chequer_rect_intersect (area, (ChequerRect){ cell.row - 1, cell.column - 1, 3, 3 });

  memset (around, CHEQUER_HOLE, 3 * sizeof *around);
  for (int row = rect.row; row < rect.row + rect.rows; row++)
    {
      const guint8 *colors = chequer_board_row (board, row);

      for (int column = rect.column; column < rect.column + rect.columns; column++)
        around[row - cell.row + 1][column - cell.column + 1] = colors[column];
    }
}

/* How well @color would suit the middle of @around. Each of the four blocks of 2 × 2 around it
 * scores for the neighbors that have the color, and more if it comes out plain, striped or checked.
 * Without that, a stray cell would seem to fit best in stripes and checks, where most neighbors
 * differ. */
static int
measure_fit (guint8 around[3][3], guint8 color)
{
  int fit = 0;

  for (int row = 0; row <= 2; row += 2)
    for (int column = 0; column <= 2; column += 2)
      {
        guint8 beside = around[1][column];
        guint8 below = around[row][1];
        guint8 across = around[row][column];
        gboolean is_regular = ((color == beside) & (below == across)) |
                              ((color == below) & (beside == across)) |
                              ((color == across) & (beside == below));

        fit += (color == beside) + (color == below) + (color == across) + 2 * is_regular;
      }
  return fit;
}

/* Whether a neighbor of @cell has its color, and an image of that neighbor does not. */
static gboolean
has_unmatched_neighbor (const ChequerPlan *plan, const ChequerBoard *board, ChequerCell cell)
{
  guint8 ink = chequer_board_get (board, cell.row, cell.column);
  guint8 around[3][3];

  read_around (board, plan->area, cell, around);
  for (int i = 0; i < 9; i++)
    {
      ChequerCell neighbor = { cell.row + i / 3 - 1, cell.column + i % 3 - 1 };

      if (i == 4 || around[i / 3][i % 3] != ink)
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

      if (color != ink && color != CHEQUER_HOLE &&
          plan->kept[color] + plan->lifted[color] <= plan->kept[ink] + plan->lifted[ink])
        return FALSE;
    }
  for (int i = 0; i < n_cells; i++)
    if (chequer_board_get (board, cells[i].row, cells[i].column) == ink &&
        !has_unmatched_neighbor (plan, board, cells[i]))
      return FALSE;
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

static guint8
break_tie (const ChequerPlan *plan,
           const ChequerBoard *board,
           const ChequerCell *cells,
           int n_cells,
           const guint8 *leaders,
           int n_leaders)
{
  const ChequerColor *colors = plan->palette.colors;
  int fits[CHEQUER_MAX_COLORS];
  int best = 0;

  for (int i = 0; i < n_leaders; i++)
    {
      if (is_half_drawn (plan, board, cells, n_cells, leaders[i]))
        return leaders[i];
      fits[i] = 0;
    }

  for (int j = 0; j < n_cells; j++)
    {
      guint8 around[3][3];

      read_around (board, plan->area, cells[j], around);
      for (int i = 0; i < n_leaders; i++)
        fits[i] += measure_fit (around, leaders[i]);
    }

  /* The label decides at last, so that the order of the cells and of the palette does not. */
  for (int i = 1; i < n_leaders; i++)
    if (fits[i] > fits[best] || (fits[i] == fits[best] && strcmp (colors[leaders[i]].label,
                                                                  colors[leaders[best]].label) < 0))
      best = i;
  return leaders[best];
}

int
chequer_vote (ChequerPlan *plan, const ChequerBoard *board, const ChequerCell *cells, int n_cells)
{
  guint8 leaders[CHEQUER_MAX_COLORS];
  int locked = heed_locks (plan, board, cells, n_cells);
  int n_leaders;

  if (locked != CHEQUER_HOLE)
    return locked;

  n_leaders = list_leaders (plan, board, cells, n_cells, leaders);
  if (n_leaders > 1)
    return break_tie (plan, board, cells, n_cells, leaders, n_leaders);
  if (n_leaders == 1)
    return leaders[0];

  /* A set of holes, or of colors that are not in stock, takes the first color that it may. */
  for (int color = 0; color < plan->palette.n_colors; color++)
    if (plan->is_usable[color])
      return color;
  return 0;
}
