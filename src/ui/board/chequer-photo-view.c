#include "config.h"

#include "ui/board/chequer-photo-view.h"

#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* A step is shown with about this many cells across the view. */
#define CELLS_AROUND_STEP 7

static void
outline_cell (cairo_t *cr, const ChequerBackdrop *photo, ChequerCell cell, cairo_rectangle_t box)
{
  const double scale = box.width / cairo_image_surface_get_width (photo->image);

  for (int corner = 0; corner < 4; corner++)
    {
      ChequerPoint point = chequer_backdrop_map (photo, cell.row + (corner >= 2),
                                                 cell.column + (corner == 1 || corner == 2));

      cairo_line_to (cr, box.x + scale * point.x, box.y + scale * point.y);
    }
  cairo_close_path (cr);
  chequer_stroke_edged (cr, chequer_plain_theme.accent, CHEQUER_WHITE, 3, FALSE);
}

/* Enlarges @box, which fits the whole photo into @size, until @cell is large and in the middle. */
static cairo_rectangle_t
zoom_to_cell (const ChequerBackdrop *photo,
              ChequerCell cell,
              cairo_rectangle_t box,
              ChequerPoint size)
{
  const ChequerPoint corner = chequer_backdrop_map (photo, cell.row, cell.column);
  const ChequerPoint middle = chequer_backdrop_map (photo, cell.row + 0.5, cell.column + 0.5);
  const double fitted = box.width / cairo_image_surface_get_width (photo->image);
  const double side = fmax (G_SQRT2 * hypot (middle.x - corner.x, middle.y - corner.y), 2);
  const double scale = MIN (size.x, size.y) / CELLS_AROUND_STEP / side;

  if (scale <= fitted)
    return box;
  return (cairo_rectangle_t){ size.x / 2 - scale * middle.x, size.y / 2 - scale * middle.y,
                              box.width * scale / fitted, box.height * scale / fitted };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
  ChequerEditor *editor = chequer_board_view_get_editor (view);
  const ChequerPhotoImages *images = chequer_board_view_get_photo (view);
  const ChequerBoard *board = chequer_editor_get_board (editor);
  const ChequerStep *step = chequer_stepper_get_step (chequer_editor_get_stepper (editor));
  gboolean has_cell;
  ChequerPoint size;
  cairo_rectangle_t box;

  if (images == NULL)
    return;

  has_cell = step != NULL && step->kind != CHEQUER_STEP_SWAP &&
             chequer_rect_contains (board->photo->placement.rect, step->cell);
  size = chequer_backdrop_fit (images->as_taken, width, height);
  box = (cairo_rectangle_t){ (width - size.x) / 2, (height - size.y) / 2, size.x, size.y };
  if (has_cell)
    box = zoom_to_cell (images->as_taken, step->cell, box, (ChequerPoint){ width, height });
  chequer_backdrop_draw (images->as_taken, cr, box, board, chequer_editor_get_plan (editor), FALSE);
  if (has_cell)
    outline_cell (cr, images->as_taken, step->cell, box);
}

static void
update_switch (GtkToggleButton *button, GParamSpec *pspec, ChequerBoardView *view)
{
  gboolean shows_photo = chequer_board_view_get_show (view) == CHEQUER_SHOW_PHOTO;

  chequer_widget_show_if (button, shows_photo);
  if (!shows_photo)
    gtk_toggle_button_set_active (button, FALSE);
}

void
chequer_photo_view_attach (GtkOverlay *overlay, ChequerBoardView *view)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "visible", FALSE, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_IMG, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("As Taken"), "tooltip-text",
                                    _ ("Show the whole photo, not straightened"), "visible", FALSE,
                                    "focus-on-click", FALSE, "halign", GTK_ALIGN_END, "valign",
                                    GTK_ALIGN_END, "margin-end", 6, "margin-bottom", 6, NULL);

  gtk_widget_add_css_class (area, "background");
  gtk_widget_add_css_class (button, "osd");
  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Photo as Taken"), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, view, NULL);
  gtk_overlay_add_overlay (overlay, area);
  gtk_overlay_add_overlay (overlay, button);

  g_object_bind_property (button, "active", area, "visible", G_BINDING_DEFAULT);
  chequer_listen (button, view, "notify::show", G_CALLBACK (update_switch));
  chequer_listen (area, view, "notify::show", G_CALLBACK (gtk_widget_queue_draw));
  chequer_listen (area, chequer_board_view_get_editor (view), "updated",
                  G_CALLBACK (gtk_widget_queue_draw));
}
