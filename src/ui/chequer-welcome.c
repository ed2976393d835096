#include "config.h"

#include "ui/chequer-welcome.h"

#include "model/chequer-examples.h"
#include "ui/chequer-thumbnail.h"
#include "ui/chequer-widgets.h"

#define MAX_THUMBNAIL_SIDE 8

struct _ChequerWelcome
{
  AdwBin parent_instance;

  GtkBox *examples;
};

G_DEFINE_FINAL_TYPE (ChequerWelcome, chequer_welcome, ADW_TYPE_BIN)

static GtkWidget *
create_example (int index)
{
  g_autoptr (ChequerBoard) board = chequer_example_create (index);
  int side = MIN (MIN (board->rows, board->columns), MAX_THUMBNAIL_SIDE);
  ChequerTile corner = { side, side };
  GtkWidget *button = gtk_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *thumbnail = chequer_thumbnail_new ();
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", chequer_example_get_title (index), NULL);

  for (int row = 0; row < side; row++)
    memcpy (corner.cells[row], chequer_board_row (board, row), side);
  chequer_thumbnail_set (CHEQUER_THUMBNAIL (thumbnail), &corner, &board->palette, side);
  gtk_box_append (GTK_BOX (box), thumbnail);
  gtk_box_append (GTK_BOX (box), label);

  gtk_button_set_child (GTK_BUTTON (button), box);
  gtk_widget_add_css_class (button, "flat");
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  label, NULL, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.open-example");
  return button;
}

static void
chequer_welcome_class_init (ChequerWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-welcome.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerWelcome, examples);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_hide);
}

static void
chequer_welcome_init (ChequerWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < CHEQUER_N_EXAMPLES; i++)
    gtk_box_append (self->examples, create_example (i));
}
