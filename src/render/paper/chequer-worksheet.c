/* Draws the pages of a worksheet from the blocks of its layout. */

#include "config.h"

#include "render/paper/chequer-worksheet.h"

#include "render/paper/chequer-page-blocks.h"

#include <glib/gi18n.h>
#include <math.h>

static ChequerPoint
center_cells (const ChequerWorksheet *self, const ChequerBlock *block, ChequerMargins margins)
{
  double spare = self->pages.body.width - block->cells.columns * block->cell_size;
  double x = CLAMP (spare / 2 - margins.left, 0, MAX (spare - margins.left - margins.right, 0));

  return (ChequerPoint){ self->pages.body.x + floor (x), block->y };
}

static void
label_section (
    const ChequerWorksheet *self, ChequerPen *pen, cairo_t *cr, guint index, cairo_rectangle_t box)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  PangoLayout *layout =
      chequer_pen_lay_out (pen, CHEQUER_TEXT_HEADING, number, self->pages.body.width);
  double width = MAX (chequer_layout_get_width (layout) + 8, 18);
  double scale = MIN (0.9 * MIN (box.width / width, MAX (box.height, 9) / 18), 1);
  ChequerPoint center = { box.x + box.width / 2, box.y + box.height / 2 };

  chequer_trace_box (cr, box);
  chequer_stroke_edged (cr, CHEQUER_BLACK, CHEQUER_WHITE, scale, FALSE);

  chequer_trace_rounded_box (cr,
                             (cairo_rectangle_t){ center.x - width * scale / 2,
                                                  center.y - 9 * scale, width * scale, 18 * scale },
                             4 * scale);
  chequer_set_source (cr, CHEQUER_WHITE, 1);
  cairo_fill_preserve (cr);
  chequer_set_source (cr, CHEQUER_BLACK, 1);
  cairo_stroke (cr);
  chequer_layout_show_centered (layout, cr, center, scale);
}

static void
draw_board (const ChequerWorksheet *self, ChequerPen *pen, cairo_t *cr, const ChequerBlock *block)
{
  ChequerScene scene = chequer_worksheet_get_scene (self, pen);
  ChequerMargins margins = chequer_painter_measure (pen->painter, &scene);
  ChequerPoint corner = center_cells (self, block, margins);
  gboolean is_overview = block->kind == CHEQUER_BLOCK_OVERVIEW;
  ChequerViewport place = { .x = corner.x + margins.left,
                            .y = corner.y + margins.top,
                            .cell_size = block->cell_size };

  chequer_pen_draw_cells (pen, cr, &scene, block->cells, corner, block->cell_size,
                          is_overview ? CHEQUER_OVERVIEW_SCALE : 0);
  for (guint i = 0; is_overview && i < self->sections->len; i++)
    label_section (
        self, pen, cr, i,
        chequer_viewport_get_box (&place, g_array_index (self->sections, ChequerSection, i).cells));
}

static void
draw_steps (const ChequerWorksheet *self, ChequerPen *pen, cairo_t *cr, const ChequerBlock *block)
{
  double room = block->step_width - CHEQUER_TICK_BOX_WIDTH;

  for (int i = 0; i < block->n_steps; i++)
    {
      /* A step that shares its line must not wrap. The columns were sized by a sample, so it may be
       * a little too wide. */
      gboolean wraps = block->step_width >= self->pages.body.width;
      PangoLayout *layout = chequer_pen_lay_out (
          pen, CHEQUER_TEXT_SMALL, self->steps->pdata[block->index + i], wraps ? room : G_MAXINT16);

      cairo_save (cr);
      cairo_translate (cr, self->pages.body.x + i * block->step_width, block->y);
      chequer_set_source (cr, CHEQUER_BLACK, 1);
      cairo_rectangle (cr, 0.25, 2.75, 7.5, 7.5);
      cairo_set_line_width (cr, 0.5);
      cairo_stroke (cr);

      cairo_translate (cr, CHEQUER_TICK_BOX_WIDTH, 9.5);
      cairo_scale (cr, MIN (room / chequer_layout_get_width (layout), 1), 1);
      chequer_layout_show (layout, cr, 0,
                           -pango_units_to_double (pango_layout_get_baseline (layout)));
      cairo_restore (cr);
    }
}

static void
draw_block (const ChequerWorksheet *self, ChequerPen *pen, cairo_t *cr, const ChequerBlock *block)
{
  switch (block->kind)
    {
    case CHEQUER_BLOCK_TEXT:
      chequer_pen_write (
          pen, cr, block->style, block->text,
          (cairo_rectangle_t){ self->pages.body.x, block->y, self->pages.body.width });
      break;
    case CHEQUER_BLOCK_OVERVIEW:
    case CHEQUER_BLOCK_GRID:
      draw_board (self, pen, cr, block);
      break;
    case CHEQUER_BLOCK_PHOTO:
      chequer_backdrop_draw (
          self->backdrop, cr,
          (cairo_rectangle_t){ self->pages.body.x + (self->pages.body.width - block->size.x) / 2,
                               block->y, block->size.x, block->size.y },
          self->board, self->plan, FALSE);
      break;
    case CHEQUER_BLOCK_LEGEND:
      chequer_legend_draw_line (block->legend, cr, block->index, self->pages.body.x, block->y);
      break;
    case CHEQUER_BLOCK_STEPS:
      draw_steps (self, pen, cr, block);
      break;
    }
}

static void
draw_body (const ChequerPages *pages, ChequerPen *pen, cairo_t *cr, int page)
{
  const ChequerWorksheet *self = (const ChequerWorksheet *) pages;

  for (guint i = 0; i < self->blocks->len; i++)
    if (g_array_index (self->blocks, ChequerBlock, i).page == page)
      draw_block (self, pen, cr, &g_array_index (self->blocks, ChequerBlock, i));
}

static void
clear (ChequerPages *pages)
{
  ChequerWorksheet *self = (ChequerWorksheet *) pages;

  g_ptr_array_unref (self->steps);
  g_ptr_array_unref (self->legends);
  g_string_chunk_free (self->texts);
  g_array_unref (self->blocks);
  g_array_unref (self->sections);
  g_clear_pointer (&self->plan, chequer_plan_unref);
  g_clear_pointer (&self->backdrop, chequer_backdrop_unref);
  chequer_board_free (self->board);
}

ChequerPages *
chequer_worksheet_new (const ChequerScene *scene,
                       const char *title,
                       ChequerPoint size,
                       GError **error)
{
  ChequerWorksheet *self = g_new0 (ChequerWorksheet, 1);
  g_autoptr (ChequerPages) pages = &self->pages;
  const ChequerPlan *plan = scene->show != CHEQUER_SHOW_BOARD ? scene->plan : NULL;
  gboolean is_feasible = plan != NULL && chequer_plan_is_feasible (plan);

  if (is_feasible && scene->show == CHEQUER_SHOW_TARGET)
    self->board = chequer_plan_copy_finished (plan, scene->board);
  else
    self->board = chequer_board_copy (scene->board);
  if (plan != NULL && scene->show == CHEQUER_SHOW_PHOTO)
    self->backdrop = chequer_backdrop_ref (scene->backdrop);
  if (plan != NULL &&
      (!is_feasible || self->backdrop != NULL ||
       (scene->show == CHEQUER_SHOW_OVERLAY && chequer_plan_count_steps (plan) > 0)))
    self->plan = chequer_plan_ref (plan);
  self->numbering = scene->numbering;
  chequer_pages_init (pages, size, title != NULL && *title != '\0' ? title : _ ("Worksheet"));
  pages->draw_body = draw_body;
  pages->clear = clear;
  self->sections = g_array_new (FALSE, TRUE, sizeof (ChequerSection));
  self->blocks = g_array_new (FALSE, FALSE, sizeof (ChequerBlock));
  self->texts = g_string_chunk_new (1024);
  self->legends = g_ptr_array_new_with_free_func ((GDestroyNotify) chequer_legend_free);
  self->steps = g_ptr_array_new_with_free_func (g_free);
  chequer_worksheet_lay_out (self);
  if (!chequer_paper_check_pages (self->too_long ? G_MAXINT : pages->n_pages, error))
    return NULL;
  return g_steal_pointer (&pages);
}
