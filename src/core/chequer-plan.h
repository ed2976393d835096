#pragma once

#include "core/chequer-board.h"
#include "core/chequer-rule.h"

/* Why there is no plan. The "witness" is the few cells that show it to a person; the comment on
 * each obstacle says which cells those are. */
typedef enum
{
  CHEQUER_OBSTACLE_NONE,
  CHEQUER_OBSTACLE_THIRD_COLOR,    /* three cells of three colors */
  CHEQUER_OBSTACLE_CORNERS,        /* the corners of a rectangle, three of one color */
  CHEQUER_OBSTACLE_UNBALANCED,     /* the two ends of a row or a column */
  CHEQUER_OBSTACLE_LOCKS,          /* locked cells that no placing of the pattern can all keep */
  CHEQUER_OBSTACLE_NO_REPEAT,      /* none; proofreading found no rule */
  CHEQUER_OBSTACLE_SHORT,          /* none; bought has the pieces that are missing */
  CHEQUER_OBSTACLE_LOCKED_CLASH,   /* two locked neighbors of one color */
  CHEQUER_OBSTACLE_NO_COLORING,    /* none, or one cell that locks leave no color */
  CHEQUER_OBSTACLE_UNDECIDED,      /* none; a search has found no plan yet */
  CHEQUER_OBSTACLE_LOCKED_MISTAKE, /* locked cells that differ from the board's pattern */
} ChequerObstacle;

/* An answer: repaints, then swaps. It is reference-counted and never changes once a solver has
 * returned it, so threads may share it.
 *
 * The repaints are not stored. They are the cells of the solved board that differ from
 * chequer_plan_get_wanted(). */
typedef struct
{
  const ChequerMethod *method;
  ChequerGoal goal;       /* as heeded; proofreading adds the tile that it found */
  ChequerPalette palette; /* the board's, then any colors that the target adds */
  ChequerRect area;       /* the goal's, less a border that was found, or the best part */
  gboolean has_border;    /* proofreading has left one out */
  int board_rows;
  int board_columns;
  guint8 is_usable[CHEQUER_MAX_COLORS]; /* whether the target may have the color */

  /* Only for a match, and otherwise zeros. */
  ChequerMatch match;
  gint64 n_to_do; /* cells of the pattern that are not on the board yet */

  ChequerObstacle obstacle;
  GArray *witness; /* of ChequerCell */

  gint64 cost;        /* -1 with an obstacle */
  gint64 lower_bound; /* equal to the cost, even of -1, once that is proved */

  /* Set for the rest of a proved plan once a piece has been moved from one wrong cell to another.
   * The cost is still the least for this target, but another target may have become cheaper. */
  gboolean is_target_held;

  gint64 n_repaints;
  GArray *swaps; /* of ChequerSwap: rows first, a < b, and no line twice */
  GArray *pairs; /* of ChequerPair: neighbors of one color, and no cell twice */

  /* Private: the finished colors, in one of two forms. A target with roles is a repeat, which is
   * laid from the area's top left cell. Any other is a grid as large as the board, which shares the
   * rows that do not change with it. */
  ChequerRepeat target;
  ChequerGrid *finished;

  /* Of ChequerRule: the symmetries and bands that the target keeps, where it is not one tile. */
  GArray *rules;

  /* For each axis, the place where each line ends up: its own, or that of the line that it is
   * swapped with. Both are NULL when no line moves. */
  int *places[2];

  /* For each color, how many cells keep it, are changed to it, and are changed from it. */
  guint32 kept[CHEQUER_MAX_COLORS];
  guint32 painted[CHEQUER_MAX_COLORS];
  guint32 lifted[CHEQUER_MAX_COLORS];

  /* Where pieces move, for each color: how many of the pieces that are laid come from the board,
   * from the spares and from the shop, and how many lifted or spare ones are left at the end. */
  guint32 moved[CHEQUER_MAX_COLORS];
  guint32 from_spares[CHEQUER_MAX_COLORS];
  guint32 bought[CHEQUER_MAX_COLORS];
  guint32 left_over[CHEQUER_MAX_COLORS];
  gint64 n_moved;
  gint64 n_from_spares;
  gint64 n_bought;
  gint64 n_exchanges; /* each changes two cells in one step */
  GArray *route;      /* private: made when the steps are first walked */

  /* For each color of the target, in order of appearance there: how many cells of each color lie
   * on its squares before any repaint. A target that repeats nothing has no roles. */
  int n_roles;
  guint8 role_colors[CHEQUER_MAX_ROLES];
  guint8 role_is_forced[CHEQUER_MAX_ROLES]; /* by a lock or the order of the colors */
  guint32 role_counts[CHEQUER_MAX_ROLES][CHEQUER_MAX_COLORS];
} ChequerPlan;

/* Any thread may take and drop references. */
ChequerPlan *chequer_plan_ref (const ChequerPlan *plan);
void chequer_plan_unref (ChequerPlan *plan);

static inline gboolean
chequer_plan_is_feasible (const ChequerPlan *plan)
{
  return plan->obstacle == CHEQUER_OBSTACLE_NONE;
}

static inline gboolean
chequer_plan_is_optimal (const ChequerPlan *plan)
{
  return plan->lower_bound == plan->cost;
}

static inline gint64
chequer_plan_count_steps (const ChequerPlan *plan)
{
  return plan->n_repaints - plan->n_exchanges + plan->swaps->len;
}

/* The size of what the target repeats, and that repeat as a tile of colors. Both return FALSE if
 * there is no plan or the target repeats nothing, and the size is then the area's. The second also
 * does if the repeat is too large for a tile. */
gboolean chequer_plan_get_repeat_size (const ChequerPlan *plan, int *rows, int *columns);
gboolean chequer_plan_get_tile (const ChequerPlan *plan, ChequerTile *tile);

/* All that follows needs a feasible plan, and the board that it answers. */

/* 0 if a row or column ends up on an even place once the swaps are made, and 1 if on an odd one. */
static inline int
chequer_plan_get_line_kind (const ChequerPlan *plan, ChequerAxis axis, int line)
{
  return (plan->places[axis] != NULL ? plan->places[axis][line] : line) % 2;
}

/* The color that a cell of the area has in the end, unless it is a hole. */
static inline guint8
chequer_plan_get_finished (const ChequerPlan *plan, int row, int column)
{
  const ChequerRepeat *target = &plan->target;

  if (plan->finished != NULL)
    return chequer_grid_row (plan->finished, row)[column];
  return target->cells[(row - plan->area.row) % target->rows * target->columns +
                       (column - plan->area.column) % target->columns];
}

/* The color that it should have after the repaints and before the swaps. */
static inline guint8
chequer_plan_get_wanted (const ChequerPlan *plan, int row, int column)
{
  if (plan->swaps->len > 0)
    return chequer_plan_get_finished (plan, plan->places[CHEQUER_AXIS_ROW][row],
                                      plan->places[CHEQUER_AXIS_COLUMN][column]);
  return chequer_plan_get_finished (plan, row, column);
}

/* The same for @n_columns cells of the area from @column on, much faster. */
void chequer_plan_fill_finished (
    const ChequerPlan *plan, int row, int column, int n_columns, guint8 *finished);
void chequer_plan_fill_wanted (
    const ChequerPlan *plan, int row, int column, int n_columns, guint8 *wanted);

/* Ties are shown only in sets of up to this many cells. In a larger set they would be a tangle. */
#define CHEQUER_MAX_TIE 8

/* Where the vote of a set was a tie, nothing shows which cells are the wrong ones. For a @cell of
 * such a set, fills @rivals with the cells on the other side: those that stay if @cell changes, and
 * those that change if it stays. Returns how many, which is 0 where there is no tie or no plan. */
int chequer_plan_list_rivals (const ChequerPlan *plan,
                              const ChequerBoard *board,
                              ChequerCell cell,
                              ChequerCell rivals[CHEQUER_MAX_TIE]);

/* Whether both lay the same colors over the same area. */
gboolean chequer_plan_same_target (const ChequerPlan *a, const ChequerPlan *b);
gboolean chequer_plan_uses_color (const ChequerPlan *plan, int color);

/* Carries out the whole plan, and gives the board the plan's palette. Where pieces move, what is
 * left over becomes the spares. */
void chequer_plan_apply (const ChequerPlan *plan, ChequerBoard *board);

/* A new board on which the plan has been carried out. A best part is cut out of it. The caller
 * frees the result. */
ChequerBoard *chequer_plan_copy_finished (const ChequerPlan *plan, const ChequerBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerPlan, chequer_plan_unref)
