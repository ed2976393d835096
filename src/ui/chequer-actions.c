#include "config.h"

#include "ui/chequer-actions.h"

#include "ui/chequer-widgets.h"

static gpointer
find_target (ChequerActionTarget target, gpointer owner, ChequerEditor *editor)
{
  switch (target)
    {
    case CHEQUER_ON_WINDOW:
      return gtk_widget_get_root (owner);
    case CHEQUER_ON_EDITOR:
      return editor;
    case CHEQUER_ON_DOCUMENT:
      return editor->document;
    case CHEQUER_ON_SOLVER:
      return editor->solver;
    case CHEQUER_ON_STEPPER:
      return editor->stepper;
    case CHEQUER_ON_PRACTICE:
      return editor->practice;
    default:
      return owner;
    }
}

static void
update_action (GSimpleAction *action, ChequerEditor *editor)
{
  const ChequerAction *row = g_object_get_data (G_OBJECT (action), "chequer-action");

  if (row->is_enabled != NULL)
    g_simple_action_set_enabled (action, row->is_enabled (editor));
  if (row->get_state != NULL)
    g_simple_action_set_state (action, row->get_state (editor));
}

void
chequer_actions_add (GActionMap *map,
                     const ChequerAction *actions,
                     gsize n_actions,
                     gpointer owner,
                     ChequerEditor *editor)
{
  for (const ChequerAction *row = actions; row < actions + n_actions; row++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
          row->name, row->parameter_type != NULL ? G_VARIANT_TYPE (row->parameter_type) : NULL,
          row->get_state != NULL ? row->get_state (editor) : NULL);

      g_object_set_data (G_OBJECT (action), "chequer-action", (gpointer) row);
      chequer_listen (find_target (row->target, owner, editor), action, "activate", row->activate);
      if (row->is_enabled != NULL || row->get_state != NULL)
        chequer_listen (action, editor, "updated", G_CALLBACK (update_action));
      update_action (action, editor);
      g_action_map_add_action (map, G_ACTION (action));
    }
}

void
chequer_actions_install (gpointer owner,
                         const char *prefix,
                         const ChequerAction *actions,
                         gsize n_actions)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  chequer_actions_add (G_ACTION_MAP (group), actions, n_actions, owner,
                       chequer_widget_get_editor (owner));
  gtk_widget_insert_action_group (GTK_WIDGET (gtk_widget_get_root (owner)), prefix,
                                  G_ACTION_GROUP (group));
}

gboolean
chequer_when_not_in_puzzle (ChequerEditor *editor)
{
  return !chequer_editor_is_in_puzzle (editor);
}

gboolean
chequer_when_cells_are_selected (ChequerEditor *editor)
{
  return !chequer_editor_is_in_puzzle (editor) && !chequer_rect_is_empty (editor->selection);
}
