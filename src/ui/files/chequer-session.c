#include "config.h"

#include "ui/files/chequer-session.h"

#include "model/chequer-draft.h"
#include "ui/chequer-pane.h"
#include "ui/chequer-widgets.h"
#include "ui/files/chequer-file-dialogs.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#define COOKIE_KEY "chequer-inhibit-cookie"

/* How long quitting waits for a cancelled job, which may be stuck on a server. */
#define PATIENCE_SECONDS 5

static ChequerDocument *
get_document (gpointer window)
{
  return chequer_widget_get_editor (window)->document;
}

static void
update_inhibitor (GtkApplication *application)
{
  guint cookie = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (application), COOKIE_KEY));
  gboolean is_unsaved = FALSE;

  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    is_unsaved |= chequer_document_get_modified (get_document (link->data));

  if (is_unsaved && cookie == 0)
    cookie = gtk_application_inhibit (application, NULL, GTK_APPLICATION_INHIBIT_LOGOUT,
                                      _ ("A board has unsaved changes"));
  else if (!is_unsaved && cookie != 0)
    gtk_application_uninhibit (application, cookie);
  g_object_set_data (G_OBJECT (application), COOKIE_KEY,
                     GUINT_TO_POINTER (is_unsaved ? cookie : 0));
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  chequer_listen (application, get_document (window), "status-changed",
                  G_CALLBACK (update_inhibitor));
}

static void
write_drafts (GtkApplication *application)
{
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    chequer_commit_typed_number (link->data);
  chequer_drafts_flush ();
}

/* Returns whether any jobs are still running. */
static gboolean
cancel_jobs (void)
{
  for (GList *link = chequer_jobs_get_running (); link != NULL; link = link->next)
    chequer_job_cancel (link->data);
  return chequer_jobs_get_running () != NULL;
}

static gboolean
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_CONTINUE;
}

static void
on_shutdown (GtkApplication *application)
{
  gboolean is_late = FALSE;
  guint alarm;

  write_drafts (application);

  /* A save that is under way must get the time to put the old file back. */
  alarm = g_timeout_add_seconds (PATIENCE_SECONDS, raise_flag, &is_late);
  while (cancel_jobs () && !is_late)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
}

void
chequer_session_join (GtkApplication *application)
{
  g_object_set (application, "register-session", TRUE, NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  g_signal_connect_after (application, "window-removed", G_CALLBACK (update_inhibitor), NULL);
  g_signal_connect (application, "query-end", G_CALLBACK (write_drafts), NULL);
  g_signal_connect (application, "shutdown", G_CALLBACK (on_shutdown), NULL);
}

/* The handler stays installed, because a session that ends sends several signals. */
static gboolean
on_signal (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

void
chequer_session_catch_signals (GApplication *application)
{
  static const int signals[] = { SIGTERM, SIGHUP, SIGINT };
  struct sigaction inherited;

  /* A signal that the parent ignores, as nohup does, stays ignored. */
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    if (sigaction (signals[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
      g_unix_signal_add_full (G_PRIORITY_HIGH, signals[i], on_signal, application, NULL);
}
