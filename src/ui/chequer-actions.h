#pragma once

#include <gtk/gtk.h>

/* An action whose function needs neither the action nor, unless it has a type, a parameter. */
typedef struct
{
  const char *name;
  void (*activate) (gpointer target, GVariant *parameter);
  const char *parameter_type;
  const char *state; /* as GVariant text; whoever adds the action keeps it true */
} ChequerAction;

typedef struct
{
  const char *keys;
  const char *action; /* detailed, with its group */
} ChequerShortcut;

/* @actions must be static. They stop working when @target, a GObject, is gone. */
void chequer_actions_add (GActionMap *map,
                          const ChequerAction *actions,
                          gsize n_actions,
                          gpointer target);
void chequer_actions_add_property (GActionMap *map, gpointer object, const char *name);
void chequer_action_set_enabled (GActionMap *map, const char *name, gboolean enabled);
void chequer_action_set_state (GActionMap *map, const char *name, GVariant *state);

/* Unlike an application's accelerators, these let a text field have its own keys first. */
void chequer_shortcuts_add (GtkWidget *widget, const ChequerShortcut *shortcuts, gsize n_shortcuts);
