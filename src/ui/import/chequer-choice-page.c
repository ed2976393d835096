#include "config.h"

#include "ui/import/chequer-choice-page.h"

#include "ui/chequer-spin-row.h"
#include "ui/chequer-thumbnail.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

#define CARD_SIZE 112

static char *
get_title (const ChequerChoice *choice)
{
  if (choice->options.header != CHEQUER_HEADER_GUESS)
    return g_strdup (choice->options.header == CHEQUER_HEADER_YES ? _ ("First Line Is Skipped")
                                                                  : _ ("First Line Is a Row"));
  if (choice->options.board == 0)
    return g_strdup (_ ("All as One Board"));
  return g_strdup_printf (_ ("Board %d"), choice->options.board);
}

static void
add_card (GtkFlowBox *cards, const ChequerChoice *choice)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *preview = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", CARD_SIZE,
                                     "content-height", CARD_SIZE, "halign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *title = get_title (choice);
  g_autofree char *size =
      g_strdup_printf ("%d × %d", choice->reading->board->rows, choice->reading->board->columns);
  GtkWidget *caption = gtk_label_new (size);

  chequer_thumbnail_show_board (GTK_DRAWING_AREA (preview), choice->reading->board);
  gtk_widget_add_css_class (caption, "caption");
  gtk_box_append (GTK_BOX (box), preview);
  gtk_box_append (GTK_BOX (box), gtk_label_new (title));
  gtk_box_append (GTK_BOX (box), caption);
  gtk_flow_box_append (cards, box);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (box)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static void
on_card_selected (ChequerImport *import, GtkFlowBox *cards)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (cards);

  if (selected != NULL)
    chequer_import_read (import, &g_array_index (import->source->choices, ChequerChoice,
                                                 gtk_flow_box_child_get_index (selected->data))
                                      .options);
}

static void
on_number_changed (ChequerImport *import, GParamSpec *pspec, ChequerSpinRow *row)
{
  chequer_import_read (import, &(ChequerReadOptions){ .board = chequer_spin_row_get_value (row) });
}

/* For the boards beyond those that have a card. */
static GtkWidget *
create_number_row (ChequerImport *import, GtkFlowBox *cards)
{
  GtkWidget *group = adw_preferences_group_new ();
  GtkWidget *row = g_object_new (CHEQUER_TYPE_SPIN_ROW, "title", _ ("Board _Number"), "upper",
                                 import->source->n_boards, NULL);

  chequer_listen (cards, row, "notify::value", G_CALLBACK (gtk_flow_box_unselect_all));
  chequer_listen (import, row, "notify::value", G_CALLBACK (on_number_changed));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
  return group;
}

GtkWidget *
chequer_choice_page_new (ChequerImport *import)
{
  const GArray *choices = import->source->choices;
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  GtkFlowBox *cards = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "valign",
                                    GTK_ALIGN_START, "row-spacing", 12, "column-spacing", 12, NULL);

  for (guint i = 0; i < choices->len; i++)
    add_card (cards, &g_array_index (choices, ChequerChoice, i));
  chequer_listen (import, cards, "selected-children-changed", G_CALLBACK (on_card_selected));
  gtk_flow_box_select_child (cards, gtk_flow_box_get_child_at_index (cards, 0));

  if (import->source->n_boards > (int) choices->len)
    gtk_box_append (page, create_number_row (import, cards));
  gtk_box_append (page, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", cards, "vexpand", TRUE,
                                      "hscrollbar-policy", GTK_POLICY_NEVER, "height-request", 180,
                                      NULL));
  return GTK_WIDGET (page);
}
