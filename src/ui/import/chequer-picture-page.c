#include "config.h"

#include "ui/import/chequer-picture-page.h"

#include "ui/chequer-spin-row.h"
#include "ui/chequer-widgets.h"
#include "ui/import/chequer-corner-picker.h"

struct _ChequerPicturePage
{
  GtkBox parent_instance;

  ChequerCornerPicker *picker;
  ChequerSpinRow *rows;
  ChequerSpinRow *columns;
  ChequerSpinRow *colors;
  GtkWidget *numbers;
  GtkWidget *pixels_button;

  ChequerImport *import;
  gboolean is_updating;

  /* What the user has set stays; the rest is found anew when a corner moves. */
  gboolean has_size;
  gboolean has_colors;
};

G_DEFINE_FINAL_TYPE (ChequerPicturePage, chequer_picture_page, GTK_TYPE_BOX)

static void
read_grid (ChequerPicturePage *self, gboolean keep_size)
{
  ChequerReadOptions options = { .picture = { .has_corners = TRUE, .is_exact = keep_size } };

  memcpy (options.picture.corners, chequer_corner_picker_get_grid (self->picker)->corners,
          sizeof options.picture.corners);
  if (keep_size)
    {
      options.picture.rows = chequer_spin_row_get_value (self->rows);
      options.picture.columns = chequer_spin_row_get_value (self->columns);
    }
  if (self->has_colors)
    options.color_count = chequer_spin_row_get_value (self->colors);
  chequer_import_read (self->import, &options);
}

/* Finding the size would be too slow to follow a drag, and snapping would undo a key's small step.
 */
static void
on_moved (ChequerPicturePage *self, gboolean is_dropped)
{
  read_grid (self, self->has_size || !is_dropped);
}

static void
on_number_changed (ChequerPicturePage *self, GParamSpec *pspec, ChequerSpinRow *row)
{
  if (self->is_updating || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->has_colors |= row == self->colors;
  self->has_size |= row != self->colors;
  read_grid (self, TRUE);
}

static void
on_afresh_clicked (ChequerPicturePage *self, GtkWidget *button)
{
  self->has_size = self->has_colors = FALSE;
  chequer_import_read (self->import,
                       &(ChequerReadOptions){ .cell_size = button == self->pixels_button ? 1 : 0 });
}

static void
update (ChequerPicturePage *self)
{
  const ChequerPictureGrid *grid = &self->import->place.grid;
  const ChequerReading *reading = self->import->reading;

  if (self->import->job != NULL)
    return;

  self->is_updating = TRUE;
  chequer_corner_picker_set_grid (self->picker, grid);
  if (!self->has_size)
    {
      chequer_spin_row_set_value (self->rows, grid->rows);
      chequer_spin_row_set_value (self->columns, grid->columns);
    }
  if (!self->has_colors && reading != NULL)
    chequer_spin_row_set_value (self->colors, reading->board->palette.n_colors);
  self->is_updating = FALSE;
}

static void
chequer_picture_page_class_init (ChequerPicturePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CHEQUER_TYPE_CORNER_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-picture-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerPicturePage, picker);
  gtk_widget_class_bind_template_child (widget_class, ChequerPicturePage, rows);
  gtk_widget_class_bind_template_child (widget_class, ChequerPicturePage, columns);
  gtk_widget_class_bind_template_child (widget_class, ChequerPicturePage, colors);
  gtk_widget_class_bind_template_child (widget_class, ChequerPicturePage, numbers);
  gtk_widget_class_bind_template_child (widget_class, ChequerPicturePage, pixels_button);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_afresh_clicked);
}

static void
chequer_picture_page_init (ChequerPicturePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chequer_picture_page_new (ChequerImport *import)
{
  ChequerPicturePage *self = g_object_new (CHEQUER_TYPE_PICTURE_PAGE, NULL);
  ChequerPicture *picture = import->source->picture;
  gboolean has_pattern = import->source->pattern != NULL;

  self->import = import;
  chequer_corner_picker_set_picture (self->picker, picture);
  gtk_widget_set_visible (self->pixels_button, picture->is_lossless && !has_pattern);
  gtk_widget_set_visible (self->numbers, !has_pattern);
  chequer_listen (self, import, "changed", G_CALLBACK (update));
  update (self);
  return GTK_WIDGET (self);
}
