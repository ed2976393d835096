#include "config.h"

#include "ui/board/chequer-board-marks.h"

#include "model/chequer-match-commands.h"
#include "render/chequer-draw.h"

#include <glib/gi18n.h>

/* A mark on a cell smaller than this is drawn around it. */
#define MIN_MARK_SIZE 9.0

/* Cairo's coordinates overflow far outside the view. */
#define OVERHANG 32.0

static void
trace (cairo_t *cr, const ChequerViewport *viewport, ChequerRect rect, double inset)
{
  cairo_rectangle_t box = chequer_viewport_get_box (viewport, rect);
  double inset_x = MIN (inset, (box.width - MIN_MARK_SIZE) / 2);
  double inset_y = MIN (inset, (box.height - MIN_MARK_SIZE) / 2);
  double left = CLAMP (box.x + inset_x, -OVERHANG, viewport->width + OVERHANG);
  double top = CLAMP (box.y + inset_y, -OVERHANG, viewport->height + OVERHANG);
  double right = CLAMP (box.x + box.width - inset_x, -OVERHANG, viewport->width + OVERHANG);
  double bottom = CLAMP (box.y + box.height - inset_y, -OVERHANG, viewport->height + OVERHANG);

  cairo_rectangle (cr, left, top, right - left, bottom - top);
}

static void
tint (cairo_t *cr, const ChequerViewport *viewport, ChequerRect rect, guint32 rgb, float alpha)
{
  trace (cr, viewport, rect, 0);
  chequer_set_source (cr, rgb, alpha);
  cairo_fill (cr);
}

static void
outline (
    cairo_t *cr, const ChequerViewport *viewport, ChequerRect rect, guint32 rgb, gboolean dashed)
{
  trace (cr, viewport, rect, 1);
  chequer_stroke_edged (cr, rgb, CHEQUER_WHITE, 2, dashed);
}

static void
draw_held_line (cairo_t *cr,
                const ChequerViewport *viewport,
                const ChequerBoard *board,
                ChequerSwap held,
                guint32 accent)
{
  gboolean rows = held.axis == CHEQUER_AXIS_ROW;
  ChequerRect from = rows ? (ChequerRect){ held.a, 0, 1, board->columns }
                          : (ChequerRect){ 0, held.a, board->rows, 1 };
  ChequerRect to = from;

  *(rows ? &to.row : &to.column) = held.b;
  tint (cr, viewport, from, accent, 0.3F);
  outline (cr, viewport, to, accent, TRUE);
  outline (cr, viewport, from, accent, FALSE);
}

static void
draw_selection (cairo_t *cr,
                const ChequerBoardMarks *view,
                const ChequerViewport *viewport,
                guint32 accent)
{
  ChequerEditor *editor = view->editor;
  ChequerRect selection = editor->selection;
  ChequerRect preview = chequer_drag_get_preview (view->drag);
  guint32 brush = editor->board->palette.colors[editor->brush].rgb;

  if (!chequer_rect_is_empty (selection))
    {
      tint (cr, viewport, selection, accent, 0.2F);
      outline (cr, viewport, selection, CHEQUER_BLACK, TRUE);
    }
  if (!chequer_rect_is_empty (preview))
    {
      if (editor->tool == CHEQUER_TOOL_RECTANGLE)
        tint (cr, viewport, preview, brush, 0.85F);
      outline (cr, viewport, preview, accent, FALSE);
    }
}

static void
draw_held_piece (cairo_t *cr, ChequerDrag *drag, const ChequerViewport *viewport, guint32 accent)
{
  ChequerCell from, to;

  if (!chequer_drag_get_held_piece (drag, &from, &to))
    return;

  outline (cr, viewport, chequer_rect_spanning (to, to), accent, TRUE);
  outline (cr, viewport, chequer_rect_spanning (from, from), accent, FALSE);
  chequer_viewport_draw_arrow (viewport, cr, from, to, TRUE, accent, 1.6);
}

/* Pointing at a cell that is in dispute lights the others that it must agree with. */
static void
draw_images (cairo_t *cr,
             const ChequerViewport *viewport,
             const ChequerScene *scene,
             ChequerCell cell)
{
  const ChequerPlan *plan = scene->plan;
  guint8 color = chequer_board_get (scene->board, cell.row, cell.column);
  ChequerCell set[CHEQUER_MAX_SHOWN_IMAGES];
  int n_cells;

  if (scene->show != CHEQUER_SHOW_OVERLAY || plan == NULL || !chequer_plan_is_feasible (plan) ||
      !chequer_rect_contains (plan->area, cell) || color == CHEQUER_HOLE ||
      (color == chequer_plan_get_wanted (plan, cell.row, cell.column) &&
       chequer_plan_list_rivals (plan, scene->board, cell, set) == 0))
    return;

  n_cells = chequer_rules_list_set (plan->rules, cell, set, CHEQUER_MAX_SHOWN_IMAGES);
  for (int i = 1; i < n_cells; i++)
    outline (cr, viewport, chequer_rect_spanning (set[i], set[i]), scene->theme->accent, FALSE);
}

static gboolean
is_doubted (const ChequerBoardMarks *view, const ChequerScene *scene, ChequerCell cell)
{
  if (scene->show == CHEQUER_SHOW_OVERLAY)
    return chequer_editor_find_doubted_color (view->editor, cell) >= 0;
  return view->as_read != NULL && chequer_photo_is_in_doubt (view->as_read->photo, cell) &&
         chequer_board_get (scene->board, cell.row, cell.column) ==
             chequer_board_get (view->as_read, cell.row, cell.column);
}

/* Rings the cells in doubt that are in sight, and returns whether there are any. */
static gboolean
draw_doubts (cairo_t *cr,
             const ChequerBoardMarks *view,
             const ChequerViewport *viewport,
             const ChequerScene *scene)
{
  ChequerRect cells = chequer_rect_intersect (
      chequer_board_get_bounds (scene->board),
      chequer_rect_spanning (
          chequer_camera_locate (view->camera, 0, 0),
          chequer_camera_locate (view->camera, viewport->width, viewport->height)));
  gboolean has_any = FALSE;

  /* Rings that are larger than their cells would bury a board with many doubts. */
  if (scene->board->photo == NULL || scene->board->photo->doubts == NULL ||
      viewport->cell_size < MIN_MARK_SIZE)
    return FALSE;

  for (int i = 0; i < cells.rows * cells.columns; i++)
    {
      ChequerCell cell = { cells.row + i / cells.columns, cells.column + i % cells.columns };
      cairo_rectangle_t box;

      if (!is_doubted (view, scene, cell))
        continue;

      has_any = TRUE;
      box = chequer_viewport_get_box (viewport, chequer_rect_spanning (cell, cell));
      cairo_new_sub_path (cr);
      cairo_arc (cr, box.x + box.width / 2, box.y + box.height / 2, 0.48 * box.width, 0, 2 * G_PI);
    }

  /* On the photo the plan's own rings are dashed already. */
  if (scene->backdrop == NULL)
    chequer_stroke_edged (cr, CHEQUER_RING_RGB, CHEQUER_WHITE, MIN (viewport->cell_size / 8, 2),
                          TRUE);
  cairo_new_path (cr);
  return has_any;
}

static gboolean
shows_discs (const ChequerScene *scene)
{
  /* The links of swaps take the place of the line under the board. */
  return scene->show == CHEQUER_SHOW_OVERLAY && scene->plan != NULL &&
         chequer_plan_is_feasible (scene->plan) && scene->plan->n_repaints > 0 &&
         !scene->plan->method->swaps_lines;
}

static void
draw_key (cairo_t *cr,
          const ChequerBoardMarks *view,
          const ChequerViewport *viewport,
          const ChequerScene *scene,
          gboolean has_doubts)
{
  const char *key = chequer_scene_get_key (scene, viewport->cell_size);
  cairo_rectangle_t cells = chequer_camera_get_visible_box (view->camera);
  g_autoptr (PangoLayout) layout = NULL;

  if (scene->backdrop != NULL)
    key = shows_discs (scene) ? chequer_backdrop_get_key (scene->board, scene->plan) : NULL;
  if (chequer_scene_has_ties (scene))
    key = _ ("Dashed cells disagree. Click the one that is wrong.");
  if (has_doubts)
    key = scene->show == CHEQUER_SHOW_OVERLAY
              ? _ ("A dashed ring is in doubt. Click it if the cell is right.")
              : _ ("A ringed cell could be another color.");
  if (key == NULL && shows_discs (scene))
    key = _ ("A disc shows the color that its cell should get.");
  if (key == NULL)
    return;

  layout = gtk_widget_create_pango_layout (view->widget, key);
  chequer_set_source (cr, scene->theme->foreground, scene->theme->high_contrast ? 1 : 0.7);
  chequer_layout_show_centered (
      layout, cr,
      (ChequerPoint){ viewport->width / 2,
                      cells.y + cells.height + viewport->margins.bottom - CHEQUER_KEY_HEIGHT + 2 },
      MIN ((viewport->width - 12) / chequer_layout_get_width (layout), PANGO_SCALE_SMALL));
}

void
chequer_board_marks_draw (cairo_t *cr,
                          const ChequerBoardMarks *view,
                          const ChequerViewport *viewport,
                          const ChequerScene *scene)
{
  ChequerEditor *editor = view->editor;
  cairo_rectangle_t visible = chequer_camera_get_visible_box (view->camera);
  const ChequerCell *hover = view->hover;
  const ChequerSwap *held = chequer_editor_get_held_line (editor);
  ChequerCell cursor = chequer_editor_get_cursor (editor);
  double bleed = MIN_MARK_SIZE / 2 + 2;
  gboolean has_doubts;

  cairo_save (cr);
  chequer_trace_box (cr, chequer_box_grow (visible, bleed));
  cairo_clip (cr);

  has_doubts = draw_doubts (cr, view, viewport, scene);
  if (hover != NULL || view->with_cursor)
    draw_images (cr, viewport, scene, hover != NULL ? *hover : cursor);
  if (hover != NULL)
    tint (cr, viewport, chequer_rect_spanning (*hover, *hover), 0x808080, 0.25F);
  draw_selection (cr, view, viewport, scene->theme->accent);
  if (held != NULL)
    draw_held_line (cr, viewport, editor->board, *held, scene->theme->accent);
  draw_held_piece (cr, view->drag, viewport, scene->theme->accent);
  if (view->with_cursor)
    outline (cr, viewport, chequer_rect_spanning (cursor, cursor), CHEQUER_BLACK, FALSE);
  cairo_restore (cr);

  draw_key (cr, view, viewport, scene, has_doubts);
}
