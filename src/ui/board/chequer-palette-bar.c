#include "config.h"

#include "ui/board/chequer-palette-bar.h"

#include "render/paper/chequer-symbols.h"
#include "ui/chequer-menus.h"
#include "ui/chequer-swatch.h"
#include "ui/chequer-widgets.h"

struct _ChequerPaletteBar
{
  ChequerPane parent_instance;

  GtkBox *box;
  GtkScrolledWindow *scroller;
  GtkMenuButton *color_button;

  ChequerPalette shown;
  GtkWidget *buttons[CHEQUER_MAX_COLORS];
  int shown_brush;
};

G_DEFINE_FINAL_TYPE (ChequerPaletteBar, chequer_palette_bar, CHEQUER_TYPE_PANE)

static void
choose (ChequerPaletteBar *self, int color)
{
  ChequerEditor *editor = chequer_pane_get_editor (self);

  /* Choosing a color leaves a tool that does not paint. */
  chequer_editor_set_brush (editor, color);
  if (chequer_editor_get_tool (editor) > CHEQUER_TOOL_SELECT)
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

  if (key != GDK_KEY_Left && key != GDK_KEY_Right)
    return GDK_EVENT_PROPAGATE;

  choose (self, self->shown_brush + ((key == GDK_KEY_Left) == backwards ? 1 : -1));
  return GDK_EVENT_STOP;
}

static GtkWidget *
create_button (ChequerPaletteBar *self, int color)
{
  GtkWidget *button = gtk_toggle_button_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_button_set_child (GTK_BUTTON (button), chequer_swatch_new ());
  gtk_widget_add_css_class (button, "color-choice");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_focus_on_click (button, FALSE);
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

  for (int i = palette->n_colors; i < self->shown.n_colors; i++)
    gtk_box_remove (self->box, self->buttons[i]);
  for (int i = self->shown.n_colors; i < palette->n_colors; i++)
    {
      self->buttons[i] = create_button (self, i);
      /* For each tooltip that a visible widget gets, GTK asks the X server for the pointer. */
      gtk_widget_hide (self->buttons[i]);
      gtk_box_append (self->box, self->buttons[i]);
    }
  self->shown = *palette;

  chequer_palette_get_symbols (palette, symbols);
  for (int i = 0; i < palette->n_colors; i++)
    {
      g_autofree char *title = chequer_color_describe (&palette->colors[i]);

      chequer_swatch_set (CHEQUER_SWATCH (gtk_button_get_child (GTK_BUTTON (self->buttons[i]))),
                          palette->colors[i].rgb, symbols->text[i]);
      chequer_widget_set_title (self->buttons[i], title);
      gtk_widget_show (self->buttons[i]);
    }
}

/* By its place among the others, since a new button has no position yet. */
static void
reveal_brush (ChequerPaletteBar *self)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_hadjustment (self->scroller);
  double width = gtk_adjustment_get_upper (adjustment) / MAX (self->shown.n_colors, 1);
  int place = self->shown_brush;

  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    place = self->shown.n_colors - 1 - place;
  gtk_adjustment_clamp_page (adjustment, place * width, (place + 1) * width);
}

static void
chequer_palette_bar_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerPaletteBar *self = CHEQUER_PALETTE_BAR (pane);
  const ChequerPalette *palette = &chequer_editor_get_board (editor)->palette;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->box)) != NULL;
  int brush = chequer_editor_get_brush (editor);

  if (!chequer_palette_equal (palette, &self->shown))
    show_palette (self, palette);

  for (int i = 0; i < palette->n_colors; i++)
    {
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[i]), i == brush);
      gtk_widget_set_focusable (self->buttons[i], i == brush);
    }
  if (brush == self->shown_brush)
    return;

  self->shown_brush = brush;
  reveal_brush (self);
  if (had_focus)
    gtk_widget_grab_focus (self->buttons[brush]);
}

static void
chequer_palette_bar_class_init (ChequerPaletteBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_palette_bar_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-palette-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerPaletteBar, box);
  gtk_widget_class_bind_template_child (widget_class, ChequerPaletteBar, scroller);
  gtk_widget_class_bind_template_child (widget_class, ChequerPaletteBar, color_button);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
chequer_palette_bar_init (ChequerPaletteBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chequer_menu_attach (self->color_button, "color-menu");
  chequer_listen (self, gtk_scrolled_window_get_hadjustment (self->scroller), "changed",
                  G_CALLBACK (reveal_brush));
}
