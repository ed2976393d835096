#include "config.h"

#include "ui/board/chequer-color-popover.h"

#include "ui/chequer-swatch.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

#define N_COLUMNS 6

static const struct
{
  guint32 rgb;
  const char *name;
} colors[] = {
  { 0xe01b24, N_ ("Red") },         { 0xff7800, N_ ("Orange") },     { 0xf6d32d, N_ ("Yellow") },
  { 0x2e9e4f, N_ ("Green") },       { 0x3584e4, N_ ("Blue") },       { 0x9141ac, N_ ("Purple") },
  { 0xf5a3c0, N_ ("Pink") },        { 0xffbe8f, N_ ("Peach") },      { 0xf5ebd0, N_ ("Cream") },
  { 0xa5e3a0, N_ ("Light Green") }, { 0xa6cef5, N_ ("Light Blue") }, { 0xcdb0e8, N_ ("Lavender") },
  { 0x7d1622, N_ ("Dark Red") },    { 0x7a4b2a, N_ ("Brown") },      { 0x808026, N_ ("Olive") },
  { 0x17522e, N_ ("Dark Green") },  { 0x1b2f5c, N_ ("Navy") },       { 0x14858c, N_ ("Teal") },
  { 0xffffff, N_ ("White") },       { 0xd0d0d0, N_ ("Light Gray") }, { 0x909090, N_ ("Gray") },
  { 0x505050, N_ ("Dark Gray") },   { 0x000000, N_ ("Black") },      { 0xc9ad85, N_ ("Tan") },
};

static void
on_response (GtkWidget *button, int response, GtkColorChooser *dialog)
{
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (dialog, &rgba);
  if (response == GTK_RESPONSE_OK)
    gtk_widget_activate_action (button, "board.add-color", "(us)", chequer_rgb_from_rgba (&rgba, 0),
                                "");
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
choose_other (GtkWidget *button)
{
  GtkWidget *dialog =
      gtk_color_chooser_dialog_new (_ ("Add a Color"), GTK_WINDOW (gtk_widget_get_root (button)));

  g_object_set (dialog, "modal", TRUE, "destroy-with-parent", TRUE, "use-alpha", FALSE,
                "show-editor", TRUE, NULL);
  chequer_listen (button, dialog, "response", G_CALLBACK (on_response));
  gtk_window_present (GTK_WINDOW (dialog));
}

static GtkWidget *
create_choice (guint32 rgb, const char *name)
{
  GtkWidget *swatch = chequer_swatch_new_for (&(ChequerColor){ .rgb = rgb }, "");
  GtkWidget *choice =
      g_object_new (GTK_TYPE_BUTTON, "child", swatch, "action-target",
                    g_variant_new ("(us)", rgb, name), "action-name", "board.add-color", NULL);

  chequer_widget_set_title (choice, name);
  gtk_widget_add_css_class (choice, "color-choice");
  return choice;
}

static void
build_popover (GtkMenuButton *button, gpointer user_data)
{
  GtkWidget *grid, *other;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  grid = gtk_grid_new ();
  for (int i = 0; i < (int) G_N_ELEMENTS (colors); i++)
    {
      GtkWidget *choice = create_choice (colors[i].rgb, _ (colors[i].name));

      chequer_listen (button, choice, "clicked", G_CALLBACK (gtk_menu_button_popdown));
      gtk_grid_attach (GTK_GRID (grid), choice, i % N_COLUMNS, i / N_COLUMNS, 1, 1);
    }

  other = gtk_button_new_with_mnemonic (_ ("_Other Color…"));
  gtk_widget_set_margin_top (other, 6);
  chequer_listen (button, other, "clicked", G_CALLBACK (gtk_menu_button_popdown));
  chequer_listen (button, other, "clicked", G_CALLBACK (choose_other));
  gtk_grid_attach_next_to (GTK_GRID (grid), other, NULL, GTK_POS_BOTTOM, N_COLUMNS, 1);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", grid, NULL));
}

void
chequer_color_popover_attach (GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func (button, build_popover, NULL, NULL);
}
