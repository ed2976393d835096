#include "config.h"

#include "ui/panel/chequer-pattern-chooser.h"

#include "core/chequer-goal.h"
#include "ui/chequer-thumbnail.h"

#include <glib/gi18n.h>

#define N_COLUMNS 4

static GtkWidget *
create_preset (ChequerPattern pattern)
{
  GtkWidget *button = gtk_toggle_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *thumbnail = chequer_thumbnail_new ();
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", chequer_pattern_get_title (pattern), "wrap", TRUE,
                    "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 8, NULL);
  ChequerGoal goal;

  chequer_goal_init (&goal);
  chequer_goal_set_pattern (&goal, pattern);
  chequer_thumbnail_set (CHEQUER_THUMBNAIL (thumbnail), &goal.tile, NULL, 8);
  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (box), thumbnail);
  gtk_box_append (GTK_BOX (box), label);

  gtk_button_set_child (GTK_BUTTON (button), box);
  gtk_widget_add_css_class (button, "flat");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  chequer_pattern_get_title (pattern), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s",
                                    chequer_pattern_get_name (pattern));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "plan.pattern");
  return button;
}

static GtkWidget *
create_command (const char *label, const char *action)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

static void
attach (GtkWidget *popover, GtkWidget *button, int column, int row, int width)
{
  gtk_grid_attach (GTK_GRID (gtk_popover_get_child (GTK_POPOVER (popover))), button, column, row,
                   width, 1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_popover_popdown), popover);
}

GtkWidget *
chequer_pattern_chooser_new (void)
{
  GtkWidget *popover = gtk_popover_new ();
  int row = (CHEQUER_N_PRESETS + N_COLUMNS - 1) / N_COLUMNS;

  gtk_widget_add_css_class (popover, "patterns");
  gtk_popover_set_child (GTK_POPOVER (popover),
                         g_object_new (GTK_TYPE_GRID, "row-spacing", 6, NULL));
  for (int i = 0; i < CHEQUER_N_PRESETS; i++)
    attach (popover, create_preset (i), i % N_COLUMNS, i / N_COLUMNS, 1);
  attach (popover, create_command (_ ("_Find the Repeat"), "plan.pattern::auto"), 0, row,
          N_COLUMNS);
  attach (popover, create_command (_ ("Draw Your _Own Tile…"), "plan.edit-tile"), 0, row + 1,
          N_COLUMNS);
  return popover;
}
