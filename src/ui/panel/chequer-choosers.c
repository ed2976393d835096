#include "config.h"

#include "ui/panel/chequer-choosers.h"

#include "model/chequer-goal-commands.h"
#include "ui/chequer-thumbnail.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

#define N_COLUMNS 3
#define THUMBNAIL_SIDE 8

static GtkWidget *
create_popover (const char *css_class)
{
  GtkWidget *popover = gtk_popover_new ();

  gtk_widget_add_css_class (popover, css_class);
  gtk_popover_set_child (GTK_POPOVER (popover),
                         g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL));
  return popover;
}

static void
attach (GtkWidget *popover, GtkWidget *button, int column, int row, int width)
{
  gtk_grid_attach (GTK_GRID (gtk_popover_get_child (GTK_POPOVER (popover))), button, column, row,
                   width, 1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_popover_popdown), popover);
}

static GtkWidget *
create_choice (
    const char *action, const char *name, const char *title, GtkWidget *top, GtkWidget *bottom)
{
  GtkWidget *button = gtk_toggle_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  gtk_box_append (GTK_BOX (box), top);
  gtk_box_append (GTK_BOX (box), bottom);
  gtk_widget_add_css_class (bottom, "caption");

  gtk_button_set_child (GTK_BUTTON (button), box);
  gtk_widget_add_css_class (button, "flat");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

static GtkWidget *
create_pattern (ChequerPattern pattern)
{
  const char *title = chequer_pattern_get_title (pattern);
  GtkWidget *thumbnail = chequer_thumbnail_new ();
  ChequerGoal goal;

  chequer_goal_init (&goal);
  chequer_goal_set_pattern (&goal, pattern);
  chequer_thumbnail_set_goal (CHEQUER_THUMBNAIL (thumbnail), &goal, THUMBNAIL_SIDE);
  return create_choice ("plan.pattern", chequer_pattern_get_name (pattern), title, thumbnail,
                        gtk_label_new (title));
}

static GtkWidget *
create_command (const char *label, const char *action)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  gtk_widget_set_margin_top (button, 6);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

GtkWidget *
chequer_pattern_chooser_new (void)
{
  GtkWidget *popover = create_popover ("patterns");
  int row = CHEQUER_N_PRESETS / N_COLUMNS + 1;

  for (int i = 0; i <= CHEQUER_N_PRESETS; i++)
    attach (popover, create_pattern (i < CHEQUER_N_PRESETS ? i : CHEQUER_PATTERN_SCATTER),
            i % N_COLUMNS, i / N_COLUMNS, 1);
  attach (popover, create_command (_ ("_Find the Repeat"), "plan.pattern::auto"), 0, row,
          N_COLUMNS);
  attach (popover, create_command (_ ("Draw Your _Own Tile…"), "plan.edit-tile"), 0, row + 1,
          N_COLUMNS);
  return popover;
}

static void
update_caption (ChequerEditor *editor, GtkWidget *caption)
{
  ChequerMoves moves = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (caption), "moves"));
  g_autofree char *misfit = chequer_command_preview_moves (editor, moves);
  const char *text = misfit != NULL ? misfit : _ (chequer_moves_get_method (moves)->hint);

  chequer_label_update (GTK_LABEL (caption), text);
  chequer_widget_set_css_class (caption, "warning", misfit != NULL);
  chequer_widget_set_css_class (caption, "dim-label", misfit == NULL);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_ancestor (caption, GTK_TYPE_BUTTON)),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static GtkWidget *
create_moves (ChequerEditor *editor, ChequerMoves moves)
{
  const ChequerMethod *method = chequer_moves_get_method (moves);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ (method->title), "xalign", 0.0, NULL);
  /* A label that wraps needs a fixed width here, or GTK 4.8 makes the popover too short. */
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "width-chars", 36,
                                     "max-width-chars", 36, NULL);

  g_object_set_data (G_OBJECT (caption), "moves", GINT_TO_POINTER (moves));
  chequer_listen (editor, caption, "map", G_CALLBACK (update_caption));
  return create_choice ("plan.moves", method->name, _ (method->title), title, caption);
}

GtkWidget *
chequer_moves_chooser_new (ChequerEditor *editor)
{
  GtkWidget *popover = create_popover ("moves");
  int row = 0;

  /* Those that change single cells come first. */
  for (int swaps_lines = FALSE; swaps_lines <= TRUE; swaps_lines++)
    for (int moves = 0; moves < CHEQUER_N_MOVES; moves++)
      if (chequer_moves_get_method (moves)->swaps_lines == swaps_lines)
        attach (popover, create_moves (editor, moves), 0, row++, 1);
  return popover;
}
