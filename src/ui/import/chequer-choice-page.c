#include "config.h"

#include "ui/import/chequer-choice-page.h"

#include "ui/chequer-widgets.h"
#include "ui/import/chequer-board-preview.h"

#include <glib/gi18n.h>

#define CARD_SIZE 112

struct _ChequerChoicePage
{
  GtkBox parent_instance;

  GtkFlowBox *cards;
  GtkWidget *options;
  AdwActionRow *contest_row;
  GtkSwitch *use_contest;
  GtkWidget *number_row;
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
  return g_strdup_printf (choice->reading->has_stated_answer ? _ ("Example %d") : _ ("Board %d"),
                          choice->options.board);
}

static char *
get_caption (ChequerChoicePage *self, const ChequerChoice *choice)
{
  const ChequerReading *reading = choice->reading;
  g_autofree char *stated = g_strdup_printf ("%" G_GINT64_FORMAT, reading->stated_answer);
  g_autofree char *ours = choice->plan != NULL
                              ? g_strdup_printf ("%" G_GINT64_FORMAT, choice->plan->cost)
                              : g_strdup ("–");

  if (!reading->has_stated_answer)
    return g_strdup_printf ("%d × %d", reading->board->rows, reading->board->columns);
  /* Translators: two answers to an example of a contest problem. */
  return g_strdup_printf (_ ("Page: %s · Chequer: %s"), stated,
                          gtk_switch_get_active (self->use_contest) ? stated : ours);
}

/* A card is a box whose last child is its caption. */
static void
update_captions (ChequerChoicePage *self)
{
  for (guint i = 0; i < self->source->choices->len; i++)
    {
      GtkWidget *box =
          gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (self->cards, (int) i));
      g_autofree char *caption = get_caption (self, get_choice (self, i));

      gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), caption);
    }
}

static void
add_card (ChequerChoicePage *self, const ChequerChoice *choice)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *preview = g_object_new (CHEQUER_TYPE_BOARD_PREVIEW, "content-width", CARD_SIZE,
                                     "content-height", CARD_SIZE, "halign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *title = get_title (choice);
  GtkWidget *caption = gtk_label_new (NULL);

  chequer_board_preview_set_reading (CHEQUER_BOARD_PREVIEW (preview), choice->reading);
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
  gtk_widget_class_bind_template_child (widget_class, ChequerChoicePage, options);
  gtk_widget_class_bind_template_child (widget_class, ChequerChoicePage, contest_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerChoicePage, use_contest);
  gtk_widget_class_bind_template_child (widget_class, ChequerChoicePage, number_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerChoicePage, number);
  gtk_widget_class_bind_template_callback (widget_class, on_card_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, update_captions);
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
  update_captions (self);
  gtk_flow_box_select_child (self->cards, gtk_flow_box_get_child_at_index (self->cards, 0));

  if (source->contest != NULL)
    adw_action_row_set_subtitle (self->contest_row, _ (source->contest->title));
  gtk_spin_button_set_range (self->number, 1, MAX (source->n_boards, 1));
  chequer_spin_button_set_activates_default (self->number);
  gtk_widget_set_visible (GTK_WIDGET (self->contest_row), source->contest != NULL);
  gtk_widget_set_visible (self->number_row, has_more);
  gtk_widget_set_visible (self->options, source->contest != NULL || has_more);
  return GTK_WIDGET (self);
}

const ChequerContest *
chequer_choice_page_get_contest (ChequerChoicePage *self)
{
  return gtk_switch_get_active (self->use_contest) ? self->source->contest : NULL;
}
