#include "config.h"

#include "ui/import/chequer-choice-page.h"

#include "ui/chequer-thumbnail.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

#define CARD_SIZE 112

struct _ChequerChoicePage
{
  GtkBox parent_instance;

  GtkFlowBox *cards;
  GtkWidget *more_list;
  GtkSpinButton *number;

  ChequerImport *import;
  const ChequerImportSource *source;
};

G_DEFINE_FINAL_TYPE (ChequerChoicePage, chequer_choice_page, GTK_TYPE_BOX)

static const ChequerChoice *
get_choice (ChequerChoicePage *self, guint index)
{
  return &g_array_index (self->source->choices, ChequerChoice, index);
}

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
add_card (ChequerChoicePage *self, const ChequerChoice *choice)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *preview = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", CARD_SIZE,
                                     "content-height", CARD_SIZE, "halign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *title = get_title (choice);
  g_autofree char *size =
      g_strdup_printf ("%d × %d", choice->reading->board->rows, choice->reading->board->columns);
  GtkWidget *caption = gtk_label_new (size);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (preview), chequer_thumbnail_draw_board,
                                  choice->reading->board, NULL);
  gtk_widget_add_css_class (caption, "caption");
  gtk_box_append (GTK_BOX (box), preview);
  gtk_box_append (GTK_BOX (box), gtk_label_new (title));
  gtk_box_append (GTK_BOX (box), caption);
  gtk_flow_box_append (self->cards, box);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (box)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static void
on_card_selected (ChequerChoicePage *self)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->cards);

  if (selected != NULL)
    chequer_import_read (
        self->import, &get_choice (self, gtk_flow_box_child_get_index (selected->data))->options);
}

static void
on_number_changed (ChequerChoicePage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gtk_flow_box_unselect_all (self->cards);
  chequer_import_read (
      self->import,
      &(ChequerReadOptions){ .board = gtk_spin_button_get_value_as_int (self->number) });
}

static void
chequer_choice_page_finalize (GObject *object)
{
  g_object_unref (CHEQUER_CHOICE_PAGE (object)->import);

  G_OBJECT_CLASS (chequer_choice_page_parent_class)->finalize (object);
}

static void
chequer_choice_page_class_init (ChequerChoicePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chequer_choice_page_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-choice-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerChoicePage, cards);
  gtk_widget_class_bind_template_child (widget_class, ChequerChoicePage, more_list);
  gtk_widget_class_bind_template_child (widget_class, ChequerChoicePage, number);
  gtk_widget_class_bind_template_callback (widget_class, on_card_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
}

static void
chequer_choice_page_init (ChequerChoicePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chequer_choice_page_new (ChequerImport *import)
{
  ChequerChoicePage *self = g_object_new (CHEQUER_TYPE_CHOICE_PAGE, NULL);
  const ChequerImportSource *source = chequer_import_get_source (import);
  gboolean has_more = source->n_boards > (int) source->choices->len;

  self->import = g_object_ref (import);
  self->source = source;
  for (guint i = 0; i < source->choices->len; i++)
    add_card (self, get_choice (self, i));
  gtk_flow_box_select_child (self->cards, gtk_flow_box_get_child_at_index (self->cards, 0));

  gtk_spin_button_set_range (self->number, 1, MAX (source->n_boards, 1));
  chequer_spin_button_set_activates_default (self->number);
  gtk_widget_set_visible (self->more_list, has_more);

  return GTK_WIDGET (self);
}
