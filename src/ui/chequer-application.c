#include "config.h"

#include "ui/chequer-application.h"

#include "ui/chequer-actions.h"
#include "ui/chequer-icon-button.h"
#include "ui/chequer-shortcuts.h"
#include "ui/chequer-spin-row.h"
#include "ui/chequer-switch-row.h"
#include "ui/chequer-widgets.h"
#include "ui/chequer-window.h"
#include "ui/dialogs/chequer-help.h"
#include "ui/dialogs/chequer-preferences.h"
#include "ui/files/chequer-session.h"

#include <glib/gi18n.h>

struct _ChequerApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (ChequerApplication, chequer_application, ADW_TYPE_APPLICATION)

static void
new_window (gpointer self)
{
  ChequerWindow *window = chequer_window_new (self);

  chequer_window_welcome (window);
  gtk_window_present (GTK_WINDOW (window));
}

static void
quit (gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
show_preferences (gpointer self)
{
  chequer_dialog_present (chequer_preferences_window_new (),
                          gtk_application_get_active_window (self));
}

static void
show_shortcuts (gpointer self)
{
  chequer_dialog_present (chequer_shortcuts_window_new (),
                          gtk_application_get_active_window (self));
}

static void
show_help (gpointer self)
{
  chequer_dialog_present (chequer_help_window_new (), gtk_application_get_active_window (self));
}

static void
show_about (gpointer self)
{
  adw_show_about_window (
      gtk_application_get_active_window (self), "application-name", "Chequer", "application-icon",
      APP_ID, "version", PACKAGE_VERSION, "developer-name", _ ("The Chequer authors"), "comments",
      _ ("Find the fewest repaints or swaps that turn a grid into a pattern"), "license-type",
      GTK_LICENSE_MIT_X11,
      /* Translators: say who made the translation, or that it is machine-translated. */
      "translator-credits", _ ("translator-credits"), NULL);
}

static const ChequerAction actions[] = {
  { "new-window", G_CALLBACK (new_window) },
  { "quit", G_CALLBACK (quit) },
  { "preferences", G_CALLBACK (show_preferences) },
  { "shortcuts", G_CALLBACK (show_shortcuts) },
  { "help", G_CALLBACK (show_help) },
  { "about", G_CALLBACK (show_about) },
};

/* Returns whether there was anything to recover. */
static gboolean
recover_drafts (GtkApplication *self)
{
  g_autoptr (GList) orphans = chequer_draft_folder_claim_orphans ();

  for (GList *link = orphans; link != NULL; link = link->next)
    {
      ChequerWindow *window = chequer_window_new (self);

      chequer_window_recover (window, link->data);
      gtk_window_present (GTK_WINDOW (window));
    }
  return orphans != NULL;
}

static void
chequer_application_activate (GApplication *application)
{
  GtkApplication *self = GTK_APPLICATION (application);

  if (!recover_drafts (self))
    new_window (self);
}

static void
open_file (GtkApplication *self, GFile *file)
{
  ChequerWindow *window = NULL;

  for (GList *link = gtk_application_get_windows (self); link != NULL; link = link->next)
    {
      if (chequer_window_has_file (link->data, file))
        {
          gtk_window_present (link->data);
          return;
        }
      if (window == NULL && chequer_window_is_unused (link->data))
        window = link->data;
    }

  if (window == NULL)
    window = chequer_window_new (self);
  chequer_window_open (window, file);
  gtk_window_present (GTK_WINDOW (window));
}

static void
chequer_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  recover_drafts (GTK_APPLICATION (application));
  for (int i = 0; i < n_files; i++)
    open_file (GTK_APPLICATION (application), files[i]);
}

static void
chequer_application_startup (GApplication *application)
{
  /* Under X11 this becomes the windows' class, by which the shell finds the desktop entry. */
  g_set_prgname (APP_ID);
  G_APPLICATION_CLASS (chequer_application_parent_class)->startup (application);

  /* Templates name these types, and GtkBuilder only finds those that are registered. */
  g_type_ensure (CHEQUER_TYPE_ICON_BUTTON);
  g_type_ensure (CHEQUER_TYPE_SPIN_ROW);
  g_type_ensure (CHEQUER_TYPE_SWITCH_ROW);

  chequer_actions_add (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions), application,
                       NULL);
  gtk_window_set_default_icon_name (APP_ID);
}

static int
chequer_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("chequer %s\n", PACKAGE_VERSION);
  return EXIT_SUCCESS;
}

static void
chequer_application_class_init (ChequerApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = chequer_application_startup;
  application_class->activate = chequer_application_activate;
  application_class->open = chequer_application_open;
  application_class->handle_local_options = chequer_application_handle_local_options;
}

static void
chequer_application_init (ChequerApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (
      application, _ ("Find the fewest repaints or swaps that turn a grid into a pattern"));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
  chequer_session_join (GTK_APPLICATION (self));
}

ChequerApplication *
chequer_application_new (void)
{
  return g_object_new (CHEQUER_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
