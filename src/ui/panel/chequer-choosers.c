#include "config.h"

#include "ui/panel/chequer-choosers.h"

#include "model/chequer-goal-commands.h"
#include "ui/chequer-thumbnail.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

#define N_COLUMNS 4
#define THUMBNAIL_SIDE 8

/* The groups of the Make chooser, and where their headings stand in its grid. */
static const struct
{
  const char *title;
  int column;
  int row;
  int n_patterns;
  ChequerPattern first; /* the others follow it in their order */
} groups[] = {
  { N_ ("Patterns"), 0, 0, CHEQUER_N_PRESETS, CHEQUER_PATTERN_CHESSBOARD },
  { N_ ("Symmetry"), 0, 4, 4, CHEQUER_PATTERN_MIRROR_LEFT_RIGHT },
  { N_ ("Checks"), 0, 6, 2, CHEQUER_PATTERN_AUTO },
  { N_ ("Own Design"), 3, 6, 1, CHEQUER_PATTERN_NONE },
};

static GtkWidget *
create_popover (const char *css_class)
{
  GtkWidget *popover = gtk_popover_new ();
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (popover, css_class);
  gtk_popover_set_child (GTK_POPOVER (popover),
                         g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE, NULL));
  g_object_set_data (G_OBJECT (popover), "grid", grid);
  return popover;
}

static void
attach (GtkWidget *popover, GtkWidget *child, int column, int row, int width)
{
  gtk_grid_attach (g_object_get_data (G_OBJECT (popover), "grid"), child, column, row, width, 1);
  if (GTK_IS_BUTTON (child))
    g_signal_connect_swapped (child, "clicked", G_CALLBACK (gtk_popover_popdown), popover);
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
  GtkWidget *thumbnail = g_object_new (CHEQUER_TYPE_THUMBNAIL, NULL);
  ChequerGoal goal;

  chequer_goal_init (&goal);
  chequer_goal_set_pattern (&goal, pattern);
  chequer_thumbnail_set_goal (CHEQUER_THUMBNAIL (thumbnail), &goal, THUMBNAIL_SIDE);
  return create_choice ("plan.pattern", chequer_pattern_get_name (pattern), title, thumbnail,
                        g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "justify",
                                      GTK_JUSTIFY_CENTER, "width-chars", 9, "max-width-chars", 9,
                                      NULL));
}

static GtkWidget *
create_heading (const char *title)
{
  return g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "margin-start", 4,
                       "margin-top", 8, "css-classes",
                       (const char *[]){ "caption-heading", "dim-label", NULL }, NULL);
}

GtkWidget *
chequer_pattern_chooser_new (void)
{
  GtkWidget *popover = create_popover ("patterns");
  GtkWidget *own_tile = gtk_button_new_with_mnemonic (_ ("Draw Your _Own Tile…"));

  for (gsize g = 0; g < G_N_ELEMENTS (groups); g++)
    {
      attach (popover, create_heading (_ (groups[g].title)), groups[g].column, groups[g].row,
              MIN (groups[g].n_patterns, N_COLUMNS));
      for (int i = 0; i < groups[g].n_patterns; i++)
        attach (popover, create_pattern (groups[g].first + i), groups[g].column + i % N_COLUMNS,
                groups[g].row + 1 + i / N_COLUMNS, 1);
    }

  /* A match is the third of the checks, although it does not follow them among the targets. */
  attach (popover, create_pattern (CHEQUER_PATTERN_MATCH), 2, groups[2].row + 1, 1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (own_tile), "plan.edit-tile");
  attach (popover, own_tile, 0, groups[1].row - 1, N_COLUMNS);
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

  /* The moves that change single cells are listed before the swaps. */
  for (int swaps_lines = FALSE; swaps_lines <= TRUE; swaps_lines++)
    for (int moves = 0; moves < CHEQUER_N_MOVES; moves++)
      if (chequer_moves_get_method (moves)->swaps_lines == swaps_lines)
        attach (popover, create_moves (editor, moves), 0, row++, 1);
  return popover;
}
