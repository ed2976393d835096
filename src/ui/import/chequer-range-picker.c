#include "config.h"

#include "ui/import/chequer-range-picker.h"

#include "core/chequer-rgb.h"
#include "formats/sheet/chequer-range.h"
#include "formats/sheet/chequer-sheet-view.h"
#include "render/chequer-draw.h"
#include "ui/chequer-widgets.h"

#include <math.h>

#define RULER_WIDTH 32
#define RULER_HEIGHT 18
#define MAX_CELL_SIZE 32
#define MIN_TEXT_CELL_SIZE 14
#define MIN_LINED_CELL_SIZE 5
#define MIN_DOTTED_CELL_SIZE 2
#define FONT_SIZE 10

/* Of a larger sheet, only the part around the range is shown. */
#define MAX_SHOWN_SIDE 1000
#define MIN_SHOWN_SIDE 60

struct _ChequerRangePicker
{
  GtkDrawingArea parent_instance;

  ChequerSheetRange range;
  ChequerRect shown;
  ChequerSheetView *view;
  cairo_surface_t *fills; /* a pixel a cell */
  double cell_size;
  ChequerCell drag_start;
};

G_DEFINE_FINAL_TYPE (ChequerRangePicker, chequer_range_picker, GTK_TYPE_DRAWING_AREA)

static guint picked_signal;

static guint32
get_fill (ChequerRangePicker *self, int row, int column)
{
  guint32 fill = chequer_sheet_view_get (self->view, row, column)->fill;

  return fill != CHEQUER_NO_FILL ? fill : CHEQUER_WHITE;
}

/* Lines, numbered as the sheet's, are at these places. */
static double
get_x (ChequerRangePicker *self, int column)
{
  return round (RULER_WIDTH + (column - self->shown.column) * self->cell_size);
}

static double
get_y (ChequerRangePicker *self, int row)
{
  return round (RULER_HEIGHT + (row - self->shown.row) * self->cell_size);
}

static void
add_rect (ChequerRangePicker *self, cairo_t *cr, ChequerRect rect)
{
  double x = get_x (self, rect.column);
  double y = get_y (self, rect.row);

  cairo_rectangle (cr, x, y, get_x (self, rect.column + rect.columns) - x,
                   get_y (self, rect.row + rect.rows) - y);
}

/* @alignment is the share of the text that lies left of @x. */
static void
show_text (cairo_t *cr, PangoLayout *layout, const char *text, double x, double y, double alignment)
{
  int width, height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, x - alignment * width, y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

/* Hidden rows and columns keep their names, so the rulers skip them. */
static ChequerRect
get_named (ChequerRangePicker *self, int row, int column)
{
  return chequer_sheet_to_named (self->range.sheet, (ChequerRect){ row, column, 1, 1 });
}

static void
draw_rulers (ChequerRangePicker *self, cairo_t *cr, PangoLayout *layout)
{
  ChequerRect shown = self->shown;
  double half = self->cell_size / 2;
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &color);
  color.alpha *= 0.7f;
  gdk_cairo_set_source_rgba (cr, &color);
  for (int i = 0; i < shown.rows; i += (int) ceil (1.3 * FONT_SIZE / self->cell_size))
    {
      g_autofree char *number = g_strdup_printf ("%d", get_named (self, shown.row + i, 0).row + 1);

      show_text (cr, layout, number, RULER_WIDTH - 4, get_y (self, shown.row + i) + half, 1);
    }
  for (int i = 0; i < shown.columns; i += (int) ceil (1.8 * FONT_SIZE / self->cell_size))
    {
      g_autofree char *name =
          chequer_range_format_column (get_named (self, 0, shown.column + i).column);

      show_text (cr, layout, name, get_x (self, shown.column + i) + half, RULER_HEIGHT / 2.0, 0.5);
    }
}

/* As in a spreadsheet, a text runs on over the cells to its right that have none. Where cells
 * are too small for that, a dot shows that there is one. */
static void
draw_texts (ChequerRangePicker *self, cairo_t *cr, PangoLayout *layout)
{
  ChequerRect shown = self->shown;

  for (int row = shown.row; row < shown.row + shown.rows; row++)
    for (int end = shown.column + shown.columns, column = end - 1; column >= shown.column; column--)
      {
        const char *text = chequer_sheet_view_get (self->view, row, column)->patch->text;

        if (text == NULL)
          continue;
        chequer_set_source (cr, chequer_rgb_get_ink (get_fill (self, row, column)), 1);
        if (self->cell_size < MIN_TEXT_CELL_SIZE)
          {
            cairo_rectangle (cr, get_x (self, column) + floor (self->cell_size / 2),
                             get_y (self, row) + floor (self->cell_size / 2), 1, 1);
            cairo_fill (cr);
            continue;
          }
        cairo_save (cr);
        add_rect (self, cr, (ChequerRect){ row, column, 1, end - column });
        cairo_clip (cr);
        show_text (cr, layout, text, get_x (self, column) + 3,
                   get_y (self, row) + self->cell_size / 2, 0);
        cairo_restore (cr);
        end = column;
      }
}

static void
draw_fills (ChequerRangePicker *self, cairo_t *cr)
{
  ChequerRect shown = self->shown;

  cairo_save (cr);
  cairo_translate (cr, RULER_WIDTH, RULER_HEIGHT);
  cairo_scale (cr, self->cell_size, self->cell_size);
  cairo_set_source_surface (cr, self->fills, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  if (self->cell_size < MIN_LINED_CELL_SIZE)
    return;

  for (int i = 0; i <= shown.rows; i++)
    cairo_rectangle (cr, RULER_WIDTH, get_y (self, shown.row + i), shown.columns * self->cell_size,
                     1);
  for (int i = 0; i <= shown.columns; i++)
    cairo_rectangle (cr, get_x (self, shown.column + i), RULER_HEIGHT, 1,
                     shown.rows * self->cell_size);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.25);
  cairo_fill (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  ChequerRangePicker *self = CHEQUER_RANGE_PICKER (area);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  g_autoptr (PangoAttrList) size = pango_attr_list_new ();
  ChequerRect range = chequer_rect_intersect (self->range.rect, self->shown);

  if (self->view == NULL)
    return;

  self->cell_size = MIN ((double) MAX (width - RULER_WIDTH - 2, 1) / self->shown.columns,
                         (double) MAX (height - RULER_HEIGHT - 2, 1) / self->shown.rows);
  self->cell_size = MIN (self->cell_size, MAX_CELL_SIZE);
  pango_attr_list_insert (size, pango_attr_size_new_absolute (FONT_SIZE * PANGO_SCALE));
  pango_layout_set_attributes (layout, size);
  pango_layout_set_single_paragraph_mode (layout, TRUE);

  draw_rulers (self, cr, layout);
  draw_fills (self, cr);
  if (self->cell_size >= MIN_DOTTED_CELL_SIZE)
    draw_texts (self, cr, layout);
  if (chequer_rect_is_empty (range))
    return;

  add_rect (self, cr, self->shown);
  add_rect (self, cr, range);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.4);
  cairo_fill (cr);
  add_rect (self, cr, range);
  chequer_stroke_edged (cr, CHEQUER_WHITE, CHEQUER_BLACK, 2, FALSE);
}

static ChequerCell
find_cell (ChequerRangePicker *self, GtkGesture *gesture)
{
  double x = 0, y = 0;

  gtk_gesture_get_point (gesture, gtk_gesture_get_last_updated_sequence (gesture), &x, &y);
  return (ChequerCell){
    self->shown.row + CLAMP ((int) ((y - RULER_HEIGHT) / self->cell_size), 0, self->shown.rows - 1),
    self->shown.column +
        CLAMP ((int) ((x - RULER_WIDTH) / self->cell_size), 0, self->shown.columns - 1),
  };
}

static void
on_drag_begin (ChequerRangePicker *self, double x, double y, GtkGesture *gesture)
{
  self->drag_start = find_cell (self, gesture);
  g_signal_emit (self, picked_signal, 0,
                 &(ChequerRect){ self->drag_start.row, self->drag_start.column });
}

static void
on_drag_update (ChequerRangePicker *self, double x, double y, GtkGesture *gesture)
{
  ChequerRect rect = chequer_rect_spanning (self->drag_start, find_cell (self, gesture));

  if (rect.rows > 1 || rect.columns > 1)
    g_signal_emit (self, picked_signal, 0, &rect);
}

static void
chequer_range_picker_finalize (GObject *object)
{
  ChequerRangePicker *self = CHEQUER_RANGE_PICKER (object);

  g_clear_pointer (&self->view, g_free);
  cairo_surface_destroy (self->fills);

  G_OBJECT_CLASS (chequer_range_picker_parent_class)->finalize (object);
}

static void
chequer_range_picker_class_init (ChequerRangePickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_range_picker_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);

  picked_signal = g_signal_new ("picked", CHEQUER_TYPE_RANGE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
chequer_range_picker_init (ChequerRangePicker *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->cell_size = MAX_CELL_SIZE;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "cell");
  chequer_listen (self, drag, "drag-begin", G_CALLBACK (on_drag_begin));
  chequer_listen (self, drag, "drag-update", G_CALLBACK (on_drag_update));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

static void
show_sheet (ChequerRangePicker *self, ChequerSheetRange range)
{
  ChequerRect bounds = { 0, 0, range.sheet->bounds.rows + 1, range.sheet->bounds.columns + 1 };
  int side = CLAMP (2 * MAX (range.rect.rows, range.rect.columns), MIN_SHOWN_SIDE, MAX_SHOWN_SIDE);
  ChequerRect shown = { 0, 0, MIN (bounds.rows, side), MIN (bounds.columns, 2 * side) };
  guint32 *pixels;

  self->shown = shown = chequer_rect_slide (
      shown, range.rect.row - MAX (shown.rows - range.rect.rows, 0) / 2,
      range.rect.column - MAX (shown.columns - range.rect.columns, 0) / 2, bounds);
  g_clear_pointer (&self->view, g_free);
  cairo_surface_destroy (self->fills);
  self->view = chequer_sheet_view_new (range.sheet, shown, NULL);
  self->fills = cairo_image_surface_create (CAIRO_FORMAT_RGB24, shown.columns, shown.rows);

  pixels = (guint32 *) cairo_image_surface_get_data (self->fills);
  for (int row = 0; self->view != NULL && row < shown.rows; row++)
    for (int column = 0; column < shown.columns; column++)
      *pixels++ = get_fill (self, shown.row + row, shown.column + column);
  cairo_surface_mark_dirty (self->fills);
}

void
chequer_range_picker_set_range (ChequerRangePicker *self, ChequerSheetRange range)
{
  if (range.sheet != self->range.sheet ||
      !chequer_rect_equal (chequer_rect_intersect (self->shown, range.rect), range.rect))
    show_sheet (self, range);
  self->range = range;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
