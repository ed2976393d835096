#include "config.h"

#include "render/chequer-figure.h"

#include "core/solve/chequer-explain.h"
#include "render/chequer-legend.h"
#include "render/chequer-stamps.h"
#include "render/paper/chequer-symbols.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define PADDING 12
#define TEXT_SIZE 13
#define MIN_TEXT_WIDTH 320
#define MAX_TEXT_WIDTH 1200

/* A photo is large, and so is the text under it. */
#define PHOTO_SIDE 1600
#define MIN_PHOTO_FIGURE_WIDTH 800
#define PHOTO_TEXT_SIZE 22

/* Many programs open nothing wider. */
#define COMFORTABLE_SIDE 32000

struct _ChequerFigure
{
  ChequerScene scene;
  ChequerPainter *painter;
  ChequerViewport viewport;
  cairo_rectangle_t photo; /* where the backdrop goes, if there is one */
  double width;
  double height;

  PangoLayout *caption; /* NULL for none, and so is the legend */
  double caption_y;
  ChequerLegend *legend;
  double legend_y;
  int n_legend_lines;
};

int
chequer_figure_choose_cell_size (const ChequerBoard *board, double n_pixels)
{
  int longest = MAX (board->rows, board->columns);
  int size = CLAMP (1024 / longest, 24, 64);

  size = MIN (size, MAX (COMFORTABLE_SIDE / longest, 2));
  size = MIN (size, (int) sqrt (n_pixels / (double) chequer_board_get_area (board)));
  return MAX (size, 1);
}

/* The steps that the numbers on a photo stand for. */
static void
list_steps (const ChequerScene *scene, GString *text)
{
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  if (chequer_plan_count_steps (scene->plan) > CHEQUER_MAX_NUMBERED_STEPS)
    {
      g_string_append_printf (text, "\n%s",
                              _ ("There are too many steps to list here: a PDF has them all."));
      return;
    }

  while (chequer_step_next (&step, scene->plan, scene->board))
    {
      g_autofree char *line =
          chequer_backdrop_describe_step (&step, scene->board, scene->plan, scene->numbering);

      g_string_append_printf (text, "\n%s", line);
    }
}

static PangoLayout *
create_caption (const ChequerScene *scene, double cell_size, double width)
{
  const ChequerPlan *plan = scene->plan;
  const char *key = scene->backdrop != NULL ? chequer_backdrop_get_key (scene->board, plan)
                                            : chequer_scene_get_key (scene, cell_size);
  double size = scene->backdrop != NULL ? PHOTO_TEXT_SIZE : TEXT_SIZE;
  PangoLayout *layout = chequer_layout_new ();
  g_autofree char *cost = chequer_explain_cost (plan);
  g_autofree char *goal = chequer_goal_describe (&plan->goal);
  g_autofree char *note =
      (chequer_plan_is_feasible (plan) ? chequer_explain_report
                                       : chequer_explain) (plan, scene->board, scene->numbering);
  g_autoptr (GString) text = g_string_new (goal);
  g_autofree char *markup = NULL;

  if (note != NULL)
    g_string_append_printf (text, "\n%s", note);
  if (key != NULL)
    g_string_append_printf (text, "\n%s", key);
  if (scene->backdrop != NULL)
    list_steps (scene, text);

  markup = g_markup_printf_escaped ("<big><b>%s</b></big>\n%s", cost, text->str);
  chequer_layout_set_font (layout, size, PANGO_WEIGHT_NORMAL);
  chequer_layout_set_paragraph (layout, "", width);
  pango_layout_set_spacing (layout, (int) (size / 4) * PANGO_SCALE);
  pango_layout_set_markup (layout, markup, -1);
  return layout;
}

/* NULL if each color in the picture is its own symbol. */
static ChequerLegend *
create_legend (const ChequerScene *scene)
{
  const ChequerPlan *plan = scene->plan;
  const ChequerPalette *palette = plan != NULL ? &plan->palette : &scene->board->palette;
  g_autoptr (ChequerLegend) legend = chequer_legend_new (palette, TEXT_SIZE - 1);
  g_autofree ChequerSymbols *symbols = g_new (ChequerSymbols, 1);
  gboolean is_all_target =
      scene->show == CHEQUER_SHOW_TARGET && plan != NULL && chequer_plan_is_feasible (plan) &&
      chequer_board_get_area (scene->board) == (gsize) plan->area.rows * plan->area.columns;
  gboolean needed = FALSE;
  guint32 counts[256];

  chequer_palette_get_symbols (palette, symbols);
  chequer_board_count_cells (scene->board, counts);
  for (int i = 0; i < palette->n_colors; i++)
    if ((is_all_target ? plan->kept[i] : counts[i]) > 0 || (plan != NULL && plan->painted[i] > 0))
      {
        chequer_legend_add (legend, i, NULL);
        needed |= strcmp (symbols->text[i], chequer_palette_get_title (palette, i)) != 0;
      }
  return needed ? g_steal_pointer (&legend) : NULL;
}

static void
place_board (ChequerFigure *self, double cell_size)
{
  const ChequerBoard *board = self->scene.board;
  ChequerMargins margins = chequer_painter_measure (self->painter, &self->scene);
  gboolean has_links = self->scene.plan != NULL && self->scene.plan->swaps->len > 0 &&
                       self->scene.show == CHEQUER_SHOW_OVERLAY;

  /* Without links the board is centered, and a plain one fills the picture. */
  if (!has_links)
    {
      ChequerBoard bare = *board;
      ChequerScene scene = self->scene;

      chequer_goal_init (&bare.goal);
      scene.board = &bare;
      margins = chequer_painter_measure (self->painter, &scene);
      margins.left = margins.right = MAX (margins.left, margins.right);
    }
  if (has_links || !self->scene.is_plain)
    margins = (ChequerMargins){ margins.left + PADDING, margins.top + PADDING,
                                margins.right + PADDING, margins.bottom + PADDING / 2.0 };
  self->viewport = (ChequerViewport){
    .width = margins.left + ceil (board->columns * cell_size) + margins.right,
    .height = margins.top + ceil (board->rows * cell_size) + margins.bottom,
    .margins = margins,
    .x = margins.left,
    .y = margins.top,
    .cell_size = cell_size,
  };
  self->width = self->viewport.width;
  self->height = self->viewport.height;
}

/* A plain photo keeps its own size. */
static void
place_photo (ChequerFigure *self)
{
  const ChequerBackdrop *backdrop = self->scene.backdrop;
  ChequerPoint size = chequer_backdrop_fit (backdrop, PHOTO_SIDE, PHOTO_SIDE);

  self->width = MAX (size.x, MIN_PHOTO_FIGURE_WIDTH);
  self->height = size.y + PADDING;
  if (self->scene.is_plain)
    {
      self->width = size.x = cairo_image_surface_get_width (backdrop->image);
      self->height = size.y = cairo_image_surface_get_height (backdrop->image);
    }
  self->photo = (cairo_rectangle_t){ floor ((self->width - size.x) / 2), 0, size.x, size.y };
  self->viewport.margins.left = self->viewport.margins.right = 2 * PADDING;
}

static double
get_text_left (const ChequerFigure *self)
{
  return MIN (self->viewport.margins.left, self->viewport.margins.right);
}

static void
place_text (ChequerFigure *self)
{
  double left = get_text_left (self);
  double width = CLAMP (self->width - 2 * left, MIN_TEXT_WIDTH, MAX_TEXT_WIDTH);

  if (self->scene.plan != NULL)
    {
      self->caption = create_caption (&self->scene, self->viewport.cell_size, width);
      self->caption_y = self->height + 4;
      self->height = ceil (self->caption_y + chequer_layout_get_height (self->caption)) + 6;
    }
  if (self->viewport.cell_size >= CHEQUER_SYMBOL_CELL_SIZE)
    self->legend = create_legend (&self->scene);
  if (self->legend != NULL)
    {
      self->n_legend_lines = chequer_legend_arrange (self->legend, width, 1);
      self->legend_y = self->height;
      self->height += self->n_legend_lines * chequer_legend_get_line_height (self->legend);
    }

  if (self->caption != NULL || self->legend != NULL)
    self->width = MAX (self->width, width + 2 * left);
  self->height += PADDING;
}

ChequerFigure *
chequer_figure_new (const ChequerScene *scene, double cell_size)
{
  ChequerFigure *self = g_new0 (ChequerFigure, 1);

  self->scene = (ChequerScene){
    .board = scene->board,
    .plan = scene->show != CHEQUER_SHOW_BOARD ? scene->plan : NULL,
    .show = scene->show,
    .theme = &chequer_plain_theme,
    .numbering = scene->numbering,
    .is_plain = scene->is_plain,
    .backdrop = scene->backdrop,
  };
  self->painter = chequer_painter_new ();
  if (scene->backdrop != NULL)
    place_photo (self);
  else
    place_board (self, cell_size > 0
                           ? cell_size
                           : chequer_figure_choose_cell_size (scene->board, CHEQUER_FIGURE_PIXELS));
  if (!scene->is_plain)
    place_text (self);
  return self;
}

void
chequer_figure_free (ChequerFigure *self)
{
  chequer_painter_free (self->painter);
  g_clear_object (&self->caption);
  g_clear_pointer (&self->legend, chequer_legend_free);
  g_free (self);
}

void
chequer_figure_get_size (const ChequerFigure *self, double *width, double *height)
{
  *width = self->width;
  *height = self->height;
}

void
chequer_figure_draw (ChequerFigure *self, cairo_t *cr, int scale)
{
  double left, top, right, bottom;

  chequer_set_source (cr, chequer_plain_theme.background, 1);
  cairo_paint (cr);
  self->viewport.scale = scale;
  if (self->scene.backdrop != NULL)
    chequer_backdrop_draw (self->scene.backdrop, cr, self->photo, self->scene.board,
                           self->scene.plan, self->scene.is_plain);
  else
    chequer_painter_draw (self->painter, cr, &self->scene, &self->viewport);

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  if (bottom < self->viewport.height || left > self->viewport.x + MAX_TEXT_WIDTH)
    return;

  chequer_set_source (cr, chequer_plain_theme.foreground, 1);
  if (self->caption != NULL)
    chequer_layout_show (self->caption, cr, get_text_left (self), self->caption_y);
  for (int line = 0; line < self->n_legend_lines; line++)
    chequer_legend_draw_line (self->legend, cr, line, get_text_left (self),
                              self->legend_y +
                                  line * chequer_legend_get_line_height (self->legend));
}

cairo_surface_t *
chequer_figure_draw_corner (ChequerFigure *self, int max_side)
{
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) MIN (self->width, max_side), (int) MIN (self->height, max_side));
  cairo_t *cr = cairo_create (image);

  chequer_figure_draw (self, cr, 1);
  cairo_destroy (cr);
  return image;
}
