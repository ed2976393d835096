#include "config.h"

#include "ui/board/chequer-palette-bar.h"

#include "render/paper/chequer-symbols.h"
#include "ui/board/chequer-color-popover.h"
#include "ui/chequer-swatch.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* A board that is opened with more colors than this gets two lines of them. */
#define MAX_ON_ONE_LINE 16

struct _ChequerPaletteBar
{
  ChequerPane parent_instance;

  GtkGrid *grid;
  GtkScrolledWindow *scroller;
  GtkMenuButton *add_button;

  ChequerPalette *shown;
  GtkWidget *buttons[CHEQUER_MAX_COLORS];
  int shown_brush;
  int n_lines;
  int per_line;
};

G_DEFINE_FINAL_TYPE (ChequerPaletteBar, chequer_palette_bar, CHEQUER_TYPE_PANE)

static void
choose (ChequerPaletteBar *self, int color)
{
  ChequerEditor *editor = chequer_pane_get_editor (self);

  /* Choosing a color leaves a tool that does not paint. */
  chequer_editor_set_brush (editor, color);
  if (editor->tool > CHEQUER_TOOL_SELECT)
    chequer_editor_set_tool (editor, CHEQUER_TOOL_PAINT);
  chequer_pane_update (self);
}

static int
get_color (GtkWidget *button)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "color"));
}

static void
on_clicked (ChequerPaletteBar *self, GtkWidget *button)
{
  choose (self, get_color (button));
}

static void
on_pressed (ChequerPaletteBar *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  if (n_presses < 2 && gtk_gesture_single_get_current_button (gesture) != GDK_BUTTON_SECONDARY)
    return;

  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  choose (self, get_color (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture))));
  gtk_widget_activate_action (GTK_WIDGET (self), "board.edit-color", NULL);
}

static gboolean
on_key_pressed (ChequerPaletteBar *self, guint key)
{
  gboolean backwards = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int vertical = self->shown_brush + (key == GDK_KEY_Down ? self->per_line : -self->per_line);

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    choose (self, self->shown_brush + ((key == GDK_KEY_Left) == backwards ? 1 : -1));
  else if ((key == GDK_KEY_Up || key == GDK_KEY_Down) && vertical >= 0 &&
           vertical < self->shown->n_colors)
    choose (self, vertical);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* With the label too, where a name hides what to type. */
static char *
describe_color (const ChequerPalette *palette, int index)
{
  const ChequerColor *color = &palette->colors[index];
  const char *title = chequer_palette_get_title (palette, index);

  if (g_str_equal (title, color->label) || color->label[0] == '#')
    return g_strdup (title);
  /* Translators: a color's name, and its label in files. */
  return g_strdup_printf (C_ ("color", "%s (%s)"), title, color->label);
}

static GtkWidget *
create_button (ChequerPaletteBar *self, int color, const char *symbol)
{
  g_autofree char *title = describe_color (self->shown, color);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child",
                                    chequer_swatch_new_for (&self->shown->colors[color], symbol),
                                    "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  chequer_widget_set_title (button, title);
  gtk_widget_add_css_class (button, "color-choice");
  g_object_set_data (G_OBJECT (button), "color", GINT_TO_POINTER (color));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (button, GTK_EVENT_CONTROLLER (click));
  return button;
}

static void
show_palette (ChequerPaletteBar *self, const ChequerPalette *palette)
{
  g_autofree ChequerSymbols *symbols = g_new (ChequerSymbols, 1);

  for (int i = 0; i < self->shown->n_colors; i++)
    gtk_grid_remove (self->grid, self->buttons[i]);

  *self->shown = *palette;
  self->per_line = (palette->n_colors + self->n_lines - 1) / self->n_lines;
  chequer_palette_get_symbols (palette, symbols);
  for (int i = 0; i < palette->n_colors; i++)
    {
      self->buttons[i] = create_button (self, i, symbols->text[i]);
      gtk_grid_attach (self->grid, self->buttons[i], i % self->per_line, i / self->per_line, 1, 1);
    }
}

/* The bar's height is settled when a board arrives, so that adding a color never moves the board.
 * Colors that do not fit are scrolled to. */
static void
on_new_board (ChequerPaletteBar *self, ChequerDocument *document)
{
  self->n_lines = document->board->palette.n_colors > MAX_ON_ONE_LINE ? 2 : 1;
  show_palette (self, &document->board->palette);
}

static void
chequer_palette_bar_attach (ChequerPane *pane, ChequerEditor *editor)
{
  chequer_listen (pane, editor->document, "opened", G_CALLBACK (on_new_board));
  chequer_listen (pane, editor->document, "replaced", G_CALLBACK (on_new_board));
  on_new_board (CHEQUER_PALETTE_BAR (pane), editor->document);
}

/* Goes by the brush's index, since a new button has no position yet. */
static void
reveal_brush (ChequerPaletteBar *self)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_hadjustment (self->scroller);
  double width = gtk_adjustment_get_upper (adjustment) / self->per_line;
  int column = self->shown_brush % self->per_line;

  /* Part of each neighbor stays in sight, to show that there are more. */
  gtk_adjustment_clamp_page (adjustment, (column - 0.6) * width, (column + 1.6) * width);
}

static void
chequer_palette_bar_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerPaletteBar *self = CHEQUER_PALETTE_BAR (pane);
  const ChequerPalette *palette = &editor->board->palette;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->grid)) != NULL;
  int brush = editor->brush;

  gtk_widget_set_visible (GTK_WIDGET (self->add_button), !chequer_editor_is_in_puzzle (editor));
  if (!chequer_palette_equal (palette, self->shown))
    show_palette (self, palette);

  for (int i = 0; i < palette->n_colors; i++)
    {
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[i]), i == brush);
      gtk_widget_set_focusable (self->buttons[i], i == brush);
    }
  if (had_focus)
    gtk_widget_grab_focus (self->buttons[brush]);
  if (brush == self->shown_brush)
    return;

  self->shown_brush = brush;
  reveal_brush (self);
}

static void
chequer_palette_bar_finalize (GObject *object)
{
  g_free (CHEQUER_PALETTE_BAR (object)->shown);
  G_OBJECT_CLASS (chequer_palette_bar_parent_class)->finalize (object);
}

static void
chequer_palette_bar_class_init (ChequerPaletteBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chequer_palette_bar_finalize;
  CHEQUER_PANE_CLASS (klass)->attach = chequer_palette_bar_attach;
  CHEQUER_PANE_CLASS (klass)->update = chequer_palette_bar_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-palette-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerPaletteBar, grid);
  gtk_widget_class_bind_template_child (widget_class, ChequerPaletteBar, add_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerPaletteBar, scroller);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
chequer_palette_bar_init (ChequerPaletteBar *self)
{
  self->per_line = 1;
  self->shown = g_new0 (ChequerPalette, 1); /* too large to be part of an instance */
  gtk_widget_init_template (GTK_WIDGET (self));
  chequer_color_popover_attach (self->add_button);
  chequer_listen (self, gtk_scrolled_window_get_hadjustment (self->scroller), "changed",
                  G_CALLBACK (reveal_brush));
}
