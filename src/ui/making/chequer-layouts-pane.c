#include "config.h"

#include "ui/making/chequer-layouts-pane.h"

#include "core/solve/chequer-targets.h"
#include "ui/chequer-thumbnail.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

#define THUMBNAIL_HEIGHT 64

struct _ChequerLayoutsPane
{
  ChequerPane parent_instance;

  GtkWidget *buttons[CHEQUER_N_KEPT_DEALS];
  GtkLabel *trouble;
};

G_DEFINE_FINAL_TYPE (ChequerLayoutsPane, chequer_layouts_pane, CHEQUER_TYPE_PANE)

static void
on_clicked (ChequerLayoutsPane *self, GtkWidget *button)
{
  for (guint i = 0; i < CHEQUER_N_KEPT_DEALS; i++)
    if (self->buttons[i] == button)
      chequer_dealer_bring_back (chequer_pane_get_editor (self)->dealer, i);
  chequer_pane_update (self);
}

static void
redraw_thumbnails (ChequerLayoutsPane *self, ChequerDealer *dealer)
{
  const ChequerDeal *deal;

  for (guint i = 0; (deal = chequer_dealer_get_deal (dealer, i)) != NULL; i++)
    chequer_thumbnail_show_board (
        GTK_DRAWING_AREA (gtk_button_get_child (GTK_BUTTON (self->buttons[i]))), deal->board);
  chequer_pane_update (self);
}

static void
chequer_layouts_pane_attach (ChequerPane *pane, ChequerEditor *editor)
{
  chequer_listen (pane, editor->dealer, "changed", G_CALLBACK (redraw_thumbnails));
}

static void
chequer_layouts_pane_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerLayoutsPane *self = CHEQUER_LAYOUTS_PANE (pane);
  const ChequerBoard *board = editor->board;
  const char *trouble = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), chequer_goal_parts_alike (&board->goal));
  for (guint i = 0; i < CHEQUER_N_KEPT_DEALS; i++)
    {
      const ChequerDeal *deal = chequer_dealer_get_deal (editor->dealer, i);
      gboolean is_shown = deal != NULL && chequer_board_same_cells (deal->board, board);

      gtk_widget_set_visible (self->buttons[i], deal != NULL);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[i]), is_shown);
      if (is_shown && deal->board->goal.corners == board->goal.corners)
        trouble = deal->trouble;
    }
  chequer_label_show (self->trouble, trouble);
}

static void
chequer_layouts_pane_class_init (ChequerLayoutsPaneClass *klass)
{
  CHEQUER_PANE_CLASS (klass)->attach = chequer_layouts_pane_attach;
  CHEQUER_PANE_CLASS (klass)->update = chequer_layouts_pane_update;
}

static void
chequer_layouts_pane_init (ChequerLayoutsPane *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 6,
                                "margin-start", 14, "margin-end", 14, "margin-bottom", 6, NULL);
  GtkWidget *another = gtk_button_new_with_mnemonic (_ ("A_nother Layout"));

  self->trouble = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->trouble), "error");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (another), "plan.another-layout");
  gtk_grid_attach (grid, GTK_WIDGET (self->trouble), 0, 0, CHEQUER_N_KEPT_DEALS, 1);
  gtk_grid_attach (grid, another, 0, 1, CHEQUER_N_KEPT_DEALS, 1);

  for (int i = 0; i < CHEQUER_N_KEPT_DEALS; i++)
    {
      GtkDrawingArea *area =
          g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", THUMBNAIL_HEIGHT, NULL);
      g_autofree char *title = g_strdup_printf (_ ("Layout %d"), i + 1);

      self->buttons[i] =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", area, "has-frame", FALSE, NULL);
      gtk_widget_add_css_class (self->buttons[i], "image-button");
      chequer_widget_set_title (self->buttons[i], title);
      chequer_listen (self, self->buttons[i], "clicked", G_CALLBACK (on_clicked));
      gtk_grid_attach (grid, self->buttons[i], i, 2, 1, 1);
    }
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}
