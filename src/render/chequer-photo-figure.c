#include "config.h"

#include "render/chequer-photo-figure.h"

#include "core/solve/chequer-explain.h"

#include <glib/gi18n.h>
#include <math.h>

#define PHOTO_SIDE 1600
#define MIN_TEXT_WIDTH 800
#define TEXT_SIZE 22
#define PADDING 24

static PangoLayout *
create_caption (const ChequerScene *scene, double width)
{
  const ChequerPlan *plan = scene->plan;
  const gboolean has_steps = chequer_plan_is_feasible (plan);
  const gboolean is_listed =
      has_steps && chequer_plan_count_steps (plan) <= CHEQUER_MAX_NUMBERED_STEPS;
  const char *key = chequer_backdrop_get_key (scene->board, plan);
  g_autofree char *cost = chequer_explain_cost (plan);
  g_autofree char *note = has_steps ? chequer_explain_report (plan, scene->board, scene->numbering)
                                    : chequer_explain (plan, scene->board, scene->numbering);
  g_autoptr (GString) text = g_string_new (cost);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);
  PangoLayout *layout = chequer_layout_new ();
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  if (note != NULL)
    g_string_append_printf (text, "\n%s", note);
  if (key != NULL)
    g_string_append_printf (text, "\n%s", key);
  while (is_listed && chequer_step_next (&step, plan, scene->board))
    {
      g_autofree char *line =
          chequer_backdrop_describe_step (&step, scene->board, plan, scene->numbering);

      g_string_append_printf (text, "\n%s", line);
    }
  if (has_steps && !is_listed)
    g_string_append_printf (text, "\n%s",
                            _ ("There are too many steps to list here: a PDF has them all."));

  chequer_layout_set_font (layout, TEXT_SIZE, PANGO_WEIGHT_NORMAL);
  chequer_layout_set_paragraph (layout, text->str, width);
  pango_layout_set_spacing (layout, TEXT_SIZE / 4 * PANGO_SCALE);
  bold->end_index = strlen (cost);
  pango_attr_list_insert (attributes, bold);
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

cairo_surface_t *
chequer_photo_figure_draw (const ChequerScene *scene)
{
  cairo_surface_t *photo = scene->backdrop->image, *image;
  const ChequerPoint size = scene->is_plain
                                ? (ChequerPoint){ cairo_image_surface_get_width (photo),
                                                  cairo_image_surface_get_height (photo) }
                                : chequer_backdrop_fit (scene->backdrop, PHOTO_SIDE, PHOTO_SIDE);
  const double width = scene->is_plain ? size.x : MAX (size.x, MIN_TEXT_WIDTH);
  g_autoptr (PangoLayout) caption =
      scene->is_plain ? NULL : create_caption (scene, width - 2 * PADDING);
  const double below =
      caption != NULL ? ceil (chequer_layout_get_height (caption)) + 2 * PADDING : 0;
  cairo_t *cr;

  image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) width, (int) (size.y + below));
  cr = cairo_create (image);
  chequer_set_source (cr, CHEQUER_WHITE, 1);
  cairo_paint (cr);
  chequer_backdrop_draw (scene->backdrop, cr,
                         (cairo_rectangle_t){ floor ((width - size.x) / 2), 0, size.x, size.y },
                         scene->board, scene->plan, scene->is_plain);
  chequer_set_source (cr, CHEQUER_BLACK, 1);
  if (caption != NULL)
    chequer_layout_show (caption, cr, PADDING, size.y + PADDING);
  cairo_destroy (cr);
  return image;
}
