/* Decides what is marked, and stamps the marks on the cells that have room for them. */

#include "config.h"

#include "render/chequer-layers.h"

#include "core/solve/chequer-targets.h"

#include <glib/gi18n.h>

/* The largest cells on which one disc among many cells is easily missed. */
#define OUTLINED_CELL_SIZE 32

/* Up to this many discs can be read, even if they are on most cells. */
#define MAX_READABLE_DISCS 100

/* Discs are small where there are more than this many, on over a quarter of the cells. */
#define FEW_DISCS 16

/* Routing more pieces, or finding them among more cells, would hold up a frame. */
#define MAX_MARKED_PIECES 1000
#define MAX_ROUTED_CELLS (1 << 20)

ChequerMarking
chequer_choose_marking (const ChequerScene *scene, double cell_size)
{
  const ChequerPlan *plan = scene->plan;
  gint64 n_kept = 0;

  if (scene->show == CHEQUER_SHOW_BOARD || plan == NULL)
    return CHEQUER_MARK_NOTHING;
  if (chequer_goal_get_algorithm (&plan->goal)->proof == CHEQUER_PROOF_PAIRS &&
      cell_size >= CHEQUER_DISC_CELL_SIZE &&
      (scene->shows_proof || !chequer_plan_is_feasible (plan)))
    return chequer_plan_is_feasible (plan) ? CHEQUER_MARK_PAIRS : CHEQUER_MARK_CONTACTS;
  if (!chequer_plan_is_feasible (plan) || plan->n_repaints == 0)
    return CHEQUER_MARK_NOTHING;

  for (int i = 0; i < plan->palette.n_colors; i++)
    n_kept += plan->kept[i];
  if (plan->n_repaints > MAX (2 * n_kept, MAX_READABLE_DISCS) && !scene->is_paper &&
      !plan->method->swaps_lines && cell_size >= CHEQUER_DISC_CELL_SIZE &&
      cell_size < CHEQUER_CORNER_CELL_SIZE)
    return CHEQUER_MARK_KEPT;
  if (plan->n_repaints * 16 < n_kept && scene->show == CHEQUER_SHOW_OVERLAY &&
      cell_size >= CHEQUER_SYMBOL_CELL_SIZE && cell_size <= OUTLINED_CELL_SIZE)
    return CHEQUER_MARK_RARE_CHANGES;
  return CHEQUER_MARK_CHANGES;
}

gboolean
chequer_scene_marks_pieces (const ChequerScene *scene, double cell_size)
{
  ChequerMarking marking = chequer_choose_marking (scene, cell_size);

  return (marking == CHEQUER_MARK_CHANGES || marking == CHEQUER_MARK_RARE_CHANGES) &&
         scene->show == CHEQUER_SHOW_OVERLAY && scene->plan->method->moves_pieces &&
         scene->plan->n_repaints <= MAX_MARKED_PIECES &&
         chequer_board_get_area (scene->board) <= MAX_ROUTED_CELLS &&
         cell_size >= CHEQUER_SYMBOL_CELL_SIZE;
}

const char *
chequer_scene_get_key (const ChequerScene *scene, double cell_size)
{
  ChequerMarking marking = chequer_choose_marking (scene, cell_size);

  if (marking == CHEQUER_MARK_KEPT)
    return _ ("Most cells change: only those with a tick stay.");
  if (marking == CHEQUER_MARK_PAIRS)
    return _ ("Each outlined pair needs a change.");
  if (marking == CHEQUER_MARK_CONTACTS)
    return _ ("A red dot marks where two alike touch.");
  if (chequer_scene_has_ties (scene))
    return _ ("Dashed cells disagree, and either could be the wrong one.");
  if (!chequer_scene_marks_pieces (scene, cell_size) ||
      scene->plan->n_from_spares + scene->plan->n_bought == 0)
    return NULL;
  /* Translators: the key to two marks on cells. */
  return _ ("A piece marked ◆ is a spare, and one marked + is bought.");
}

static gboolean
shows_miniature (const ChequerFrame *frame, guint8 color)
{
  return !frame->scene->is_plain && frame->viewport.cell_size >= CHEQUER_SYMBOL_CELL_SIZE &&
         chequer_miniature_is_set (&frame->palette->colors[color].miniature);
}

/* What a mark leaves of the middle of its cell. */
typedef enum
{
  MIDDLE_FREE,
  MIDDLE_RINGED,
  MIDDLE_COVERED,
} Middle;

/* @color is the one that the cell shows. Only a large cell has room for its symbol beside a mark.
 */
static void
mark_color (
    ChequerCanvas *canvas, guint8 color, gboolean locked, Middle middle, ChequerPoint center)
{
  double size = canvas->frame->viewport.cell_size;
  double aside = locked ? 0.14 * size : 0;

  if (locked)
    chequer_canvas_stamp (canvas, CHEQUER_STAMP_LOCK, color, center);
  if (canvas->frame->scene->is_plain || shows_miniature (canvas->frame, color))
    return;

  if (size >= CHEQUER_CORNER_CELL_SIZE && middle != MIDDLE_RINGED)
    chequer_canvas_stamp (canvas, CHEQUER_STAMP_CORNER_SYMBOL, color, center);
  else if (size >= CHEQUER_SYMBOL_CELL_SIZE && middle != MIDDLE_COVERED)
    chequer_canvas_stamp (canvas, CHEQUER_STAMP_SYMBOL, color,
                          (ChequerPoint){ center.x - aside, center.y - aside });
}

/* Large discs on many cells would hide the board itself. On paper each is to be read and ticked
 * off, and a piece's arrow and badge need the room of a large one. */
static ChequerStamp
choose_disc (const ChequerFrame *frame)
{
  const ChequerPlan *plan = frame->plan;
  gboolean are_many =
      plan->n_repaints > MAX (FEW_DISCS, (gint64) plan->area.rows * plan->area.columns / 4);

  return are_many && !frame->scene->is_paper && !plan->method->moves_pieces &&
                 frame->viewport.cell_size >= CHEQUER_SYMBOL_CELL_SIZE
             ? CHEQUER_STAMP_SMALL_DISC
             : CHEQUER_STAMP_DISC;
}

static Middle
mark_change (ChequerCanvas *canvas, ChequerMarking marking, guint8 wanted, ChequerPoint center)
{
  const ChequerFrame *frame = canvas->frame;

  if (frame->viewport.cell_size < CHEQUER_DISC_CELL_SIZE)
    chequer_canvas_stamp (canvas, CHEQUER_STAMP_DOT, 0, center);
  else
    chequer_canvas_stamp (canvas,
                          frame->source.finished ? CHEQUER_STAMP_REPAINTED : choose_disc (frame),
                          wanted, center);
  if (marking == CHEQUER_MARK_RARE_CHANGES)
    chequer_canvas_stamp (canvas, CHEQUER_STAMP_OUTLINE, 0, center);
  return frame->source.finished ? MIDDLE_RINGED : MIDDLE_COVERED;
}

static void
mark_row (ChequerCanvas *canvas,
          ChequerMarking marking,
          int row,
          const double *centers_x,
          guint8 *scratch)
{
  const ChequerFrame *frame = canvas->frame;
  const ChequerGrid *locks = frame->scene->board->locks;
  ChequerRect cells = frame->cells;
  ChequerStretch stretch =
      chequer_source_read (&frame->source, row, cells.column, cells.columns, scratch);
  const guint8 *locked = locks != NULL ? chequer_grid_row (locks, row) + cells.column : NULL;
  ChequerPoint center = chequer_viewport_get_center (&frame->viewport, (ChequerCell){ row, 0 });

  for (int i = 0; i < cells.columns; i++)
    {
      gboolean changes = stretch.before[i] != stretch.after[i];
      Middle middle = MIDDLE_FREE;

      center.x = centers_x[i];
      if (stretch.shown[i] == CHEQUER_HOLE)
        {
          chequer_canvas_stamp (canvas, CHEQUER_STAMP_HOLE, CHEQUER_HOLE, center);
          continue;
        }

      if (shows_miniature (frame, stretch.shown[i]))
        chequer_canvas_stamp (canvas, CHEQUER_STAMP_MINIATURE, stretch.shown[i], center);
      if (changes && (marking == CHEQUER_MARK_CHANGES || marking == CHEQUER_MARK_RARE_CHANGES))
        {
          middle = mark_change (canvas, marking, stretch.after[i], center);
        }
      else if (!changes && marking == CHEQUER_MARK_KEPT &&
               chequer_rect_contains (frame->plan->area, (ChequerCell){ row, cells.column + i }))
        {
          chequer_canvas_stamp (canvas, CHEQUER_STAMP_KEPT, 0, center);
          middle = MIDDLE_COVERED;
        }
      mark_color (canvas, stretch.shown[i], locked != NULL && locked[i], middle, center);
    }
}

static void
mark_pairs (ChequerCanvas *canvas)
{
  const ChequerFrame *frame = canvas->frame;
  const GArray *pairs = frame->plan->pairs;

  for (guint i = 0; pairs != NULL && i < pairs->len; i++)
    {
      ChequerPair pair = g_array_index (pairs, ChequerPair, i);
      ChequerPoint a, b;

      if (!chequer_rect_contains (frame->cells, pair.a) &&
          !chequer_rect_contains (frame->cells, pair.b))
        continue;
      a = chequer_viewport_get_center (&frame->viewport, pair.a);
      b = chequer_viewport_get_center (&frame->viewport, pair.b);
      chequer_canvas_stamp (canvas, CHEQUER_STAMP_DOMINO,
                            pair.a.row == pair.b.row ? 0 : 2 + pair.a.column - pair.b.column,
                            (ChequerPoint){ (a.x + b.x) / 2, (a.y + b.y) / 2 });
    }
}

static void
mark_contacts (ChequerCanvas *canvas)
{
  static const ChequerCell onward[] = { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } };
  const ChequerFrame *frame = canvas->frame;
  const ChequerBoard *board = frame->scene->board;
  ChequerRect cells = frame->cells;
  double half = frame->viewport.cell_size / 2;
  guint8 looks[256];

  chequer_palette_get_looks (&board->palette, NULL, looks);
  for (int i = 0; i < cells.rows * cells.columns; i++)
    for (int k = 0; k < (frame->plan->goal.corners ? 4 : 2); k++)
      {
        ChequerCell a = { cells.row + i / cells.columns, cells.column + i % cells.columns };
        ChequerCell b = { a.row + onward[k].row, a.column + onward[k].column };
        guint8 look = looks[chequer_board_get (board, a.row, a.column)];
        ChequerPoint center = chequer_viewport_get_center (&frame->viewport, a);

        if (look != CHEQUER_HOLE && chequer_rect_contains (cells, b) &&
            look == looks[chequer_board_get (board, b.row, b.column)])
          chequer_canvas_stamp (canvas, CHEQUER_STAMP_CONTACT, 0,
                                (ChequerPoint){ center.x + half * onward[k].column,
                                                center.y + half * onward[k].row });
      }
}

static void
mark_spares_and_bought (ChequerCanvas *canvas)
{
  const ChequerFrame *frame = canvas->frame;
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  while (chequer_step_next (&step, frame->plan, frame->scene->board))
    if (!chequer_step_has_source (&step) && chequer_rect_contains (frame->cells, step.cell))
      chequer_canvas_stamp (
          canvas, step.kind == CHEQUER_STEP_LAY_SPARE ? CHEQUER_STAMP_SPARE : CHEQUER_STAMP_BOUGHT,
          0, chequer_viewport_get_center (&frame->viewport, step.cell));
}

void
chequer_mark_cells (ChequerCanvas *canvas)
{
  const ChequerFrame *frame = canvas->frame;
  const ChequerStep *step = frame->scene->step;
  ChequerMarking marking = chequer_choose_marking (frame->scene, frame->viewport.cell_size);
  ChequerRect cells = frame->cells;
  g_autofree guint8 *scratch = NULL;
  g_autofree double *centers_x = NULL;

  if (frame->viewport.cell_size < CHEQUER_DOT_CELL_SIZE)
    return;

  scratch = g_malloc_n (2, cells.columns);
  centers_x = g_new0 (double, cells.columns);
  for (int i = 0; i < cells.columns; i++)
    centers_x[i] =
        chequer_viewport_get_center (&frame->viewport, (ChequerCell){ 0, cells.column + i }).x;
  for (int row = cells.row; row < cells.row + cells.rows; row++)
    mark_row (canvas, marking, row, centers_x, scratch);

  if (marking == CHEQUER_MARK_PAIRS)
    mark_pairs (canvas);
  if (marking == CHEQUER_MARK_CONTACTS)
    mark_contacts (canvas);
  if (marking == CHEQUER_MARK_KEPT && !frame->source.finished && step != NULL &&
      chequer_rect_contains (cells, step->cell))
    chequer_canvas_stamp (canvas, CHEQUER_STAMP_DISC,
                          chequer_plan_get_wanted (frame->plan, step->cell.row, step->cell.column),
                          chequer_viewport_get_center (&frame->viewport, step->cell));
  if (chequer_scene_marks_pieces (frame->scene, frame->viewport.cell_size))
    mark_spares_and_bought (canvas);
}
