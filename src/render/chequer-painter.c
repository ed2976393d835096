/* Draws a scene in layers: colors, marks on cells, highlights, then the rulers and swap links. */

#include "config.h"

#include "render/chequer-painter.h"

#include "render/chequer-layers.h"

#define DEFAULT_FONT_SIZE 12

/* In gray, a few marks stand out only if the cells around them are paler. */
#define PALENESS 0.5

const ChequerTheme chequer_plain_theme = {
  .foreground = CHEQUER_BLACK,
  .background = CHEQUER_WHITE,
  .accent = 0x1c71d8,
  .error = 0xc01c28,
};

struct _ChequerPainter
{
  ChequerStamps *stamps;
  ChequerSprites sprites;
  PangoLayout *numbers;
  PangoLayout *pixel_numbers; /* with digits a whole number of pixels apart */

  /* The board and the target have a mipmap each, since the window shows the board for a moment
   * whenever it waits for a new target. */
  ChequerMipmap *board_mipmap;
  ChequerMipmap *target_mipmap;
};

ChequerPainter *
chequer_painter_new (void)
{
  ChequerPainter *self = g_new0 (ChequerPainter, 1);

  self->stamps = chequer_stamps_new ();
  self->numbers = chequer_layout_new ();
  self->pixel_numbers = chequer_layout_new ();
  pango_context_set_round_glyph_positions (pango_layout_get_context (self->pixel_numbers), TRUE);
  self->board_mipmap = chequer_mipmap_new ();
  self->target_mipmap = chequer_mipmap_new ();
  return self;
}

void
chequer_painter_free (ChequerPainter *self)
{
  chequer_stamps_free (self->stamps);
  chequer_sprites_clear (&self->sprites);
  g_object_unref (self->numbers);
  g_object_unref (self->pixel_numbers);
  chequer_mipmap_free (self->board_mipmap);
  chequer_mipmap_free (self->target_mipmap);
  g_free (self);
}

void
chequer_painter_invalidate (ChequerPainter *self, const ChequerRect *rect)
{
  chequer_mipmap_invalidate (self->board_mipmap, rect);
  chequer_mipmap_invalidate (self->target_mipmap, rect);
}

static PangoLayout *
apply_font (PangoLayout *layout, const ChequerTheme *theme)
{
  if (theme->font != NULL)
    pango_layout_set_font_description (layout, theme->font);
  else
    chequer_layout_set_font (layout, DEFAULT_FONT_SIZE, PANGO_WEIGHT_BOLD);
  return layout;
}

ChequerMargins
chequer_painter_measure (ChequerPainter *self, const ChequerScene *scene)
{
  return chequer_measure_rulers (scene, apply_font (self->numbers, scene->theme));
}

static void
draw_cells (ChequerPainter *self, cairo_t *cr, const ChequerFrame *frame)
{
  ChequerMipmap *mipmap = frame->source.finished ? self->target_mipmap : self->board_mipmap;
  ChequerCanvas *canvas;

  if (chequer_rect_is_empty (frame->cells))
    return;

  canvas = chequer_canvas_new (frame, self->stamps, &self->sprites);
  if (frame->viewport.scale > 0)
    chequer_fill_pixels (canvas, mipmap);
  else
    chequer_fill_paths (frame, cr);
  chequer_mark_cells (canvas);
  chequer_mark_small_changes (canvas, mipmap);
  chequer_mark_ties (canvas);
  chequer_canvas_finish (canvas, cr);
}

static void
draw_moving_line (ChequerPainter *self, cairo_t *cr, const ChequerFrame *frame, int from, int to)
{
  ChequerAxis axis = frame->scene->moving->axis;
  ChequerRect line = chequer_frame_get_line (frame, axis, from);
  double way = (to - from) * frame->viewport.cell_size * frame->scene->moved;
  ChequerFrame lifted = *frame;

  chequer_frame_lift (&lifted, line, axis == CHEQUER_AXIS_COLUMN ? way : 0,
                      axis == CHEQUER_AXIS_ROW ? way : 0);
  draw_cells (self, cr, &lifted);
  chequer_highlight_box (frame, cr, lifted.window, frame->theme->accent);
}

static void
draw_moving_lines (ChequerPainter *self, cairo_t *cr, const ChequerFrame *frame)
{
  ChequerSwap swap = *frame->scene->moving;

  chequer_trace_box (
      cr, chequer_frame_get_box (frame, chequer_frame_get_line (frame, swap.axis, swap.a)));
  chequer_trace_box (
      cr, chequer_frame_get_box (frame, chequer_frame_get_line (frame, swap.axis, swap.b)));
  chequer_set_source (cr, chequer_rgb_mix (frame->theme->background, frame->theme->foreground, 0.1),
                      1);
  cairo_fill (cr);

  draw_moving_line (self, cr, frame, swap.b, swap.a);
  draw_moving_line (self, cr, frame, swap.a, swap.b);
}

void
chequer_painter_draw (ChequerPainter *self,
                      cairo_t *cr,
                      const ChequerScene *scene,
                      const ChequerViewport *viewport)
{
  ChequerStampStyle style = { viewport->cell_size, viewport->scale, scene->is_plain };
  ChequerFrame frame;

  g_return_if_fail (viewport->cell_size > 0);

  chequer_frame_init (&frame, cr, scene, viewport);
  if (frame.window.width <= 0 || frame.window.height <= 0)
    return;
  if (scene->is_paper &&
      chequer_choose_marking (scene, viewport->cell_size) == CHEQUER_MARK_RARE_CHANGES)
    style.paleness = PALENESS;
  for (int i = 0; i < frame.palette->n_colors && style.paleness > 0; i++)
    frame.rgbs[i] = chequer_rgb_mix (frame.rgbs[i], CHEQUER_WHITE, style.paleness);
  if (chequer_stamps_prepare (self->stamps, frame.palette, scene->theme, style))
    chequer_sprites_clear (&self->sprites);

  cairo_save (cr);
  cairo_new_path (cr);
  chequer_trace_box (cr, frame.reach);
  cairo_clip (cr);
  draw_cells (self, cr, &frame);

  /* A straightened photo covers the cells that it shows, and brings marks of its own. */
  if (scene->backdrop != NULL)
    chequer_backdrop_draw (
        scene->backdrop, cr,
        chequer_viewport_get_box (viewport, chequer_board_get_bounds (scene->board)), scene->board,
        scene->plan, scene->is_plain);
  chequer_highlight_plan (&frame, cr);
  if (scene->moving != NULL)
    draw_moving_lines (self, cr, &frame);
  chequer_highlight_steps (&frame, cr);
  cairo_restore (cr);

  cairo_save (cr);
  chequer_draw_rulers (
      &frame, cr,
      apply_font (viewport->scale == 1 ? self->pixel_numbers : self->numbers, scene->theme));
  cairo_restore (cr);
}
