#include "config.h"

#include "ui/panel/chequer-legend-pane.h"

#include "render/paper/chequer-symbols.h"
#include "ui/chequer-swatch.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *row;
  ChequerSwatch *swatch;
  GtkLabel *title;
  GtkLabel *counts;
} Entry;

struct _ChequerLegendPane
{
  ChequerPane parent_instance;

  GtkListBox *list;
  Entry entries[CHEQUER_MAX_ROLES];
  ChequerPalette palette; /* that the symbols are for */
  ChequerSymbols symbols;
};

G_DEFINE_FINAL_TYPE (ChequerLegendPane, chequer_legend_pane, CHEQUER_TYPE_PANE)

static void
create_entry (ChequerLegendPane *self, Entry *entry)
{
  /* A box would try the counts at many widths, each time that they change. */
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, NULL);

  entry->swatch = CHEQUER_SWATCH (chequer_swatch_new ());
  entry->title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                               PANGO_ELLIPSIZE_END, NULL);
  entry->counts = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "wrap", TRUE, "justify",
                                GTK_JUSTIFY_RIGHT, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (entry->counts), "numeric");
  gtk_grid_attach (grid, GTK_WIDGET (entry->swatch), 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (entry->title), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (entry->counts), 2, 0, 1, 1);

  entry->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE, NULL);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (entry->row), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  entry->title, entry->counts, NULL, -1);
  gtk_list_box_append (self->list, entry->row);
}

static void
show_entry (ChequerLegendPane *self, Entry *entry, const ChequerPlan *plan, guint8 index)
{
  const ChequerColor *color = &plan->palette.colors[index];

  if (entry->row == NULL)
    create_entry (self, entry);

  chequer_swatch_set (entry->swatch, color->rgb, self->symbols.text[index]);
  chequer_label_update (entry->title, chequer_color_get_title (color));
  /* Translators: how many cells already have a color, and how many must be painted in it. */
  chequer_label_printf (entry->counts, _ ("Keep %'u, paint %'u"), plan->kept[index],
                        plan->painted[index]);
}

static void
chequer_legend_pane_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerLegendPane *self = CHEQUER_LEGEND_PANE (pane);
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  gboolean is_waiting =
      plan == NULL && chequer_solver_get_working (chequer_editor_get_solver (editor));
  int n_shown = 0;

  /* Staying in place, dimmed, keeps the panel still while a worker catches up. */
  gtk_widget_set_sensitive (GTK_WIDGET (self), !is_waiting);
  if (is_waiting)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), plan != NULL && chequer_plan_is_feasible (plan) &&
                                                 plan->method->changes_cells);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || plan == NULL)
    return;

  if (!chequer_palette_equal (&self->palette, &plan->palette))
    {
      self->palette = plan->palette;
      chequer_palette_get_symbols (&self->palette, &self->symbols);
    }

  for (int i = 0; i < plan->palette.n_colors; i++)
    if (chequer_plan_uses_color (plan, i))
      show_entry (self, &self->entries[n_shown++], plan, i);

  for (int i = n_shown; i < CHEQUER_MAX_ROLES && self->entries[i].row != NULL; i++)
    gtk_list_box_remove (self->list, g_steal_pointer (&self->entries[i].row));
}

static void
chequer_legend_pane_class_init (ChequerLegendPaneClass *klass)
{
  CHEQUER_PANE_CLASS (klass)->update = chequer_legend_pane_update;
}

static void
chequer_legend_pane_init (ChequerLegendPane *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (self->list),
                              (const char *[]){ "boxed-list", "legend", NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Colors of the Target"), -1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
