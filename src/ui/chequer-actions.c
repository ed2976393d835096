#include "config.h"

#include "ui/chequer-actions.h"

static void
on_activate (GSimpleAction *action, GVariant *parameter, gpointer target)
{
  const ChequerAction *entry = g_object_get_data (G_OBJECT (action), "chequer-action");

  entry->activate (target, parameter);
}

void
chequer_actions_add (GActionMap *map,
                     const ChequerAction *actions,
                     gsize n_actions,
                     gpointer target)
{
  for (const ChequerAction *entry = actions; entry < actions + n_actions; entry++)
    {
      const GVariantType *type =
          entry->parameter_type != NULL ? G_VARIANT_TYPE (entry->parameter_type) : NULL;
      g_autoptr (GVariant) state =
          entry->state != NULL ? g_variant_parse (NULL, entry->state, NULL, NULL, NULL) : NULL;
      g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (entry->name, type, state);

      g_object_set_data (G_OBJECT (action), "chequer-action", (gpointer) entry);
      g_signal_connect_object (action, "activate", G_CALLBACK (on_activate), target,
                               G_CONNECT_DEFAULT);
      g_action_map_add_action (map, G_ACTION (action));
    }
}

void
chequer_actions_add_property (GActionMap *map, gpointer object, const char *name)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, name);

  g_action_map_add_action (map, G_ACTION (action));
}

void
chequer_action_set_enabled (GActionMap *map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

void
chequer_action_set_state (GActionMap *map, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), state);
}

void
chequer_shortcuts_add (GtkWidget *widget, const ChequerShortcut *shortcuts, gsize n_shortcuts)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  /* A menu shows the keys that were added last. */
  for (gsize i = n_shortcuts; i-- > 0;)
    {
      g_autofree char *name = NULL;
      g_autoptr (GVariant) target = NULL;
      GtkShortcut *shortcut;

      g_action_parse_detailed_name (shortcuts[i].action, &name, &target, NULL);
      shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                                   gtk_named_action_new (name));
      gtk_shortcut_set_arguments (shortcut, target);
      gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
    }
  gtk_widget_add_controller (widget, controller);
}
