#include "config.h"

#include "ui/chequer-actions.h"

#include "ui/chequer-widgets.h"

static gpointer
find_target (ChequerActionTarget target, gpointer owner, ChequerEditor *editor)
{
  switch (target)
    {
    case CHEQUER_ON_EDITOR:
      return editor;
    case CHEQUER_ON_DOCUMENT:
      return chequer_editor_get_document (editor);
    case CHEQUER_ON_SOLVER:
      return chequer_editor_get_solver (editor);
    case CHEQUER_ON_STEPPER:
      return chequer_editor_get_stepper (editor);
    case CHEQUER_ON_PRACTICE:
      return chequer_editor_get_practice (editor);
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
chequer_actions_add_property (GActionMap *map, gpointer object, const char *name)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, name);

  g_action_map_add_action (map, G_ACTION (action));
}

gboolean
chequer_when_in_puzzle (ChequerEditor *editor)
{
  return chequer_practice_is_active (chequer_editor_get_practice (editor));
}

gboolean
chequer_when_not_in_puzzle (ChequerEditor *editor)
{
  return !chequer_when_in_puzzle (editor);
}

gboolean
chequer_when_cells_are_selected (ChequerEditor *editor)
{
  return !chequer_when_in_puzzle (editor) &&
         !chequer_rect_is_empty (chequer_editor_get_selection (editor));
}
