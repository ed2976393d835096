#include "config.h"

#include "ui/board/chequer-photo-view.h"

#include "io/chequer-photo-file.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* A step is shown with about this many cells across the view. */
#define CELLS_AROUND_STEP 7

/* The longest sides, in pixels. The straight image is scaled anew whenever the pointer moves to
 * another cell, which is quick only while it is not much larger than the window. */
#define STRAIGHT_SIDE 1400
#define TAKEN_SIDE 3000

#define STATE_KEY "chequer-photo-view"

typedef struct
{
  ChequerBackdrop *straight; /* the cells alone, seen from above */
  ChequerBackdrop *as_taken;
} Images;

/* The drawing area owns it. */
typedef struct
{
  ChequerBoardView *view;
  GtkToggleButton *button;
  ChequerBoard *board; /* as it was when its photo was asked for, or NULL */
  ChequerJob *job;
  ChequerBackdrop *as_taken;
} PhotoView;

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
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PhotoView *self = data;
  ChequerEditor *editor = chequer_widget_get_editor (self->view);
  const ChequerBoard *board = editor->board;
  const ChequerStep *step = chequer_stepper_get_step (editor->stepper);
  gboolean has_cell;
  ChequerPoint size;
  cairo_rectangle_t box;

  if (self->as_taken == NULL)
    return;

  has_cell = step != NULL && step->kind != CHEQUER_STEP_SWAP &&
             chequer_rect_contains (board->photo->placement.rect, step->cell);
  size = chequer_backdrop_fit (self->as_taken, width, height);
  box = (cairo_rectangle_t){ (width - size.x) / 2, (height - size.y) / 2, size.x, size.y };
  if (has_cell)
    box = zoom_to_cell (self->as_taken, step->cell, box, (ChequerPoint){ width, height });
  chequer_backdrop_draw (self->as_taken, cr, box, board, chequer_editor_get_plan (editor), FALSE);
  if (has_cell)
    outline_cell (cr, self->as_taken, step->cell, box);
}

static void
images_free (gpointer data)
{
  chequer_backdrop_unref (((Images *) data)->straight);
  chequer_backdrop_unref (((Images *) data)->as_taken);
  g_free (data);
}

static gboolean
load_run (ChequerJob *job, GError **error)
{
  const ChequerBoard *board = job->board;
  const int cell_size = MAX (STRAIGHT_SIDE / MAX (board->rows, board->columns), 1);
  g_autoptr (ChequerPicture) picture = chequer_photo_load (board->photo, &job->progress, error);
  Images images;

  if (picture == NULL)
    return FALSE;

  images.as_taken = chequer_photo_make_backdrop (board->photo, picture, TAKEN_SIDE);
  images.straight = chequer_backdrop_new (chequer_photo_straighten (board, picture, cell_size));
  images.straight->map[0][0] = images.straight->map[1][1] = cell_size;
  images.straight->map[2][2] = 1;
  chequer_job_set_data (job, g_memdup2 (&images, sizeof images), images_free);
  return TRUE;
}

static void
forget_photo (gpointer data)
{
  PhotoView *self = data;

  g_clear_pointer (&self->job, chequer_job_abandon);
  g_clear_pointer (&self->board, chequer_board_free);
  g_clear_pointer (&self->as_taken, chequer_backdrop_unref);
}

static void
photo_view_free (gpointer self)
{
  forget_photo (self);
  g_free (self);
}

static void
load_done (gpointer area, ChequerJob *job)
{
  PhotoView *self = g_object_get_data (area, STATE_KEY);
  ChequerEditor *editor = chequer_widget_get_editor (self->view);
  const Images *images = job->data;

  if (job->error == NULL)
    {
      self->as_taken = chequer_backdrop_ref (images->as_taken);
      chequer_board_view_set_photo (self->view, images->straight);
      gtk_widget_queue_draw (area);
      return;
    }

  forget_photo (self);
  if (editor->show == CHEQUER_SHOW_PHOTO)
    chequer_editor_set_show (editor, CHEQUER_SHOW_OVERLAY);
  if (!chequer_error_is_cancellation (job->error))
    chequer_editor_notice (editor, job->error->message);
}

static void
update (GObject *area, ChequerEditor *editor)
{
  PhotoView *self = g_object_get_data (area, STATE_KEY);
  const ChequerBoard *board = editor->board;
  gboolean shows_photo = chequer_editor_get_shown (editor) == CHEQUER_SHOW_PHOTO;

  /* The images no longer fit a board that has been turned or resized. */
  if (self->board != NULL &&
      (self->board->rows != board->rows || self->board->columns != board->columns ||
       !chequer_photo_equal (self->board->photo, board->photo)))
    {
      forget_photo (self);
      chequer_board_view_set_photo (self->view, NULL);
    }
  if (shows_photo && self->board == NULL)
    {
      self->board = chequer_board_copy (board);
      self->job = chequer_job_start (chequer_job_new (board, NULL), _ ("Reading the photo…"),
                                     load_run, load_done, area);
      chequer_document_add_job (editor->document, g_object_ref (self->job));
    }

  chequer_widget_show_if (self->button, shows_photo);
  if (!shows_photo)
    gtk_toggle_button_set_active (self->button, FALSE);
  gtk_widget_queue_draw (GTK_WIDGET (area));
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
  PhotoView *self = g_memdup2 (&(PhotoView){ view, GTK_TOGGLE_BUTTON (button) }, sizeof *self);

  g_object_set_data_full (G_OBJECT (area), STATE_KEY, self, photo_view_free);
  gtk_widget_add_css_class (area, "background");
  gtk_widget_add_css_class (button, "osd");
  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Photo as Taken"), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, self, NULL);
  gtk_overlay_add_overlay (overlay, area);
  gtk_overlay_add_overlay (overlay, button);

  g_object_bind_property (button, "active", area, "visible", G_BINDING_DEFAULT);
  chequer_listen (area, chequer_widget_get_editor (view), "updated", G_CALLBACK (update));
}
