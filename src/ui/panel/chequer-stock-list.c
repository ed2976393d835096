#include "config.h"

#include "ui/panel/chequer-stock-list.h"

#include "render/paper/chequer-symbols.h"
#include "ui/chequer-swatch.h"
#include "ui/chequer-widgets.h"

struct _ChequerStockList
{
  ChequerPane parent_instance;

  GtkFlowBox *box;
  GtkCheckButton *checks[CHEQUER_MAX_COLORS];
  ChequerPalette shown;
};

G_DEFINE_FINAL_TYPE (ChequerStockList, chequer_stock_list, CHEQUER_TYPE_PANE)

static void
on_toggled (ChequerStockList *self)
{
  g_autofree ChequerPalette *palette = NULL;

  if (chequer_pane_is_updating (self))
    return;

  palette = g_memdup2 (&self->shown, sizeof self->shown);
  for (int i = 0; i < palette->n_colors; i++)
    palette->colors[i].in_stock = gtk_check_button_get_active (self->checks[i]);
  chequer_editor_apply (chequer_pane_get_editor (self), &(ChequerEdit){ .palette = palette });
  /* The move may have been refused. */
  chequer_pane_update (self);
}

static void
resize (ChequerStockList *self, int n_colors)
{
  for (int i = n_colors; i < self->shown.n_colors; i++)
    gtk_flow_box_remove (self->box, GTK_WIDGET (self->checks[i]));

  for (int i = self->shown.n_colors; i < n_colors; i++)
    {
      self->checks[i] = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", chequer_swatch_new (), NULL);
      g_signal_connect_swapped (self->checks[i], "toggled", G_CALLBACK (on_toggled), self);
      gtk_flow_box_append (self->box, GTK_WIDGET (self->checks[i]));
      gtk_widget_set_focusable (gtk_widget_get_parent (GTK_WIDGET (self->checks[i])), FALSE);
    }
}

static void
show_palette (ChequerStockList *self, const ChequerPalette *palette)
{
  g_autofree ChequerSymbols *symbols = g_new (ChequerSymbols, 1);

  resize (self, palette->n_colors);
  self->shown = *palette;

  chequer_palette_get_symbols (&self->shown, symbols);
  for (int i = 0; i < self->shown.n_colors; i++)
    {
      const ChequerColor *color = &self->shown.colors[i];
      g_autofree char *title = chequer_color_describe (color);

      chequer_swatch_set (CHEQUER_SWATCH (gtk_check_button_get_child (self->checks[i])), color->rgb,
                          symbols->text[i]);
      chequer_widget_set_title (GTK_WIDGET (self->checks[i]), title);
    }
}

static void
chequer_stock_list_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerStockList *self = CHEQUER_STOCK_LIST (pane);
  const ChequerBoard *board = chequer_editor_get_board (editor);

  if (!board->goal.stock_only)
    return;

  if (!chequer_palette_equal (&board->palette, &self->shown))
    show_palette (self, &board->palette);
  for (int i = 0; i < self->shown.n_colors; i++)
    gtk_check_button_set_active (self->checks[i], self->shown.colors[i].in_stock);
}

static void
chequer_stock_list_class_init (ChequerStockListClass *klass)
{
  CHEQUER_PANE_CLASS (klass)->update = chequer_stock_list_update;
}

static void
chequer_stock_list_init (ChequerStockList *self)
{
  self->box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                            "min-children-per-line", 3, "max-children-per-line", 4, "homogeneous",
                            TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->box), "stock");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
}
