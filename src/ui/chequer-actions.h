#pragma once

#include "ui/chequer-pane.h"

/* The object that an action's function is called with. */
typedef enum
{
  CHEQUER_ON_OWNER,  /* whatever was passed to chequer_actions_add() */
  CHEQUER_ON_WINDOW, /* that the owner is in */
  CHEQUER_ON_EDITOR,
  CHEQUER_ON_DOCUMENT,
  CHEQUER_ON_SOLVER,
  CHEQUER_ON_STEPPER,
  CHEQUER_ON_PRACTICE,
} ChequerActionTarget;

/* One row of a table of actions. Its keys are in chequer-shortcuts.c. */
typedef struct
{
  const char *name;

  /* Called with the target and the GVariant parameter. As with a signal handler it may leave the
   * second out, so most rows name a function of the model directly. */
  GCallback activate;
  ChequerActionTarget target;

  /* The rest is optional. Both functions are asked again whenever the editor is updated. */
  gboolean (*is_enabled) (ChequerEditor *editor);
  const char *parameter_type;
  GVariant *(*get_state) (ChequerEditor *editor);

} ChequerAction;

/* Adds a static table of actions to @map. They hold no reference, and stop working when their
 * target is gone. @owner is a GObject. @editor may be NULL if no row needs it. */
void chequer_actions_add (GActionMap *map,
                          const ChequerAction *actions,
                          gsize n_actions,
                          gpointer owner,
                          ChequerEditor *editor);

/* The same for a group of their own, which the window of the widget @owner gets under @prefix. */
void chequer_actions_install (gpointer owner,
                              const char *prefix,
                              const ChequerAction *actions,
                              gsize n_actions);

/* Conditions for is_enabled that several tables share. */
gboolean chequer_when_not_in_puzzle (ChequerEditor *editor);
gboolean chequer_when_cells_are_selected (ChequerEditor *editor);
