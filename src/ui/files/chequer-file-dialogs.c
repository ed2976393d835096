#include "config.h"

#include "ui/files/chequer-file-dialogs.h"

#include "formats/chequer-format-table.h"
#include "model/chequer-job.h"
#include "model/chequer-origin.h"

#include <glib/gi18n.h>
#include <string.h>

void
chequer_show_error (GtkWindow *parent, const char *heading, const GError *error)
{
  GtkWidget *dialog;

  if (chequer_error_is_cancellation (error))
    return;

  dialog = adw_message_dialog_new (parent, heading, error->message);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
chequer_report_export (gpointer window, ChequerJob *job)
{
  const GError *error = job->error;
  g_autofree char *name = chequer_file_get_display_name (job->file);
  g_autofree char *text = NULL;

  if (error == NULL)
    text = g_strdup_printf (_ ("Exported “%s”"), name);
  else if (chequer_error_is_cancellation (error))
    text = g_strdup_printf (_ ("The export was cancelled, and “%s” was not written"), name);
  else
    text = g_strdup_printf (_ ("Could Not Export “%s”"), name);

  if (error == NULL || chequer_error_is_cancellation (error))
    gtk_widget_activate_action (window, "win.notice", "s", text);
  else
    chequer_show_error (window, text, error);
}

typedef struct
{
  ChequerChosenFunc chosen;
  gpointer user_data;
  GtkWindow *parent;
  GtkNativeDialog *chooser;
  char *extension; /* with its dot; NULL for a file to open */
  ChequerJob *naming;
} Choice;

static void
end_choice (Choice *choice, GFile *file)
{
  g_signal_handlers_disconnect_by_data (choice->parent, choice);
  gtk_native_dialog_hide (choice->chooser);
  g_object_unref (choice->chooser);
  g_clear_pointer (&choice->naming, chequer_job_abandon);
  choice->chosen (choice->user_data, file);
  g_free (choice->extension);
  g_free (choice);
}

static void
cancel_choice (Choice *choice)
{
  end_choice (choice, NULL);
}

/* The format to write goes by the name, which on a server takes a query. A new name that has no
 * extension gets the one in job->name; this fails if there is a file of that name. */
static gboolean
find_name (ChequerJob *job, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (job->file);
  g_autofree char *typed = g_file_get_basename (job->file);
  g_autofree char *completed = g_strconcat (typed, job->name, NULL);

  chequer_file_query_display_name (job->file);
  if (job->name == NULL || folder == NULL || strchr (typed, '.') != NULL ||
      g_file_query_exists (job->file, NULL))
    return TRUE;

  g_object_unref (job->file);
  job->file = g_file_get_child (folder, completed);
  if (!g_file_query_exists (job->file, NULL))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, completed);
  return FALSE;
}

static void
on_name_found (gpointer chooser, ChequerJob *job)
{
  Choice *choice = job->data;

  if (job->error == NULL)
    {
      end_choice (choice, job->file);
      return;
    }

  /* The chooser asks before it replaces a file, but it has not seen this name yet. */
  gtk_file_chooser_set_file (chooser, job->file, NULL);
  g_clear_object (&choice->naming);
  gtk_native_dialog_show (chooser);
}

static void
on_chooser_response (GtkFileChooser *chooser, int response, Choice *choice)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (file == NULL || (choice->extension == NULL && g_file_is_native (file)))
    {
      end_choice (choice, file);
      return;
    }

  choice->naming = chequer_job_new (NULL, NULL);
  choice->naming->file = g_object_ref (file);
  choice->naming->name = g_strdup (choice->extension);
  chequer_job_set_data (choice->naming, choice, NULL);
  chequer_job_start (choice->naming, NULL, find_name, on_name_found, chooser);
}

static void
add_open_filters (GtkFileChooser *chooser)
{
  g_autoptr (GtkFileFilter) boards = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (boards, _ ("Boards"));
  for (const ChequerFormatInfo *info = chequer_formats; info->name != NULL; info++)
    if (info->read != NULL)
      {
        gtk_file_filter_add_mime_type (boards, info->mime_type);
        gtk_file_filter_add_suffix (boards, info->name);
      }
  gtk_file_chooser_add_filter (chooser, boards);

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
}

/* Takes @chooser over. */
static void
run_chooser (gpointer chooser,
             GtkWindow *parent,
             const char *extension,
             ChequerChosenFunc chosen,
             gpointer user_data)
{
  Choice *choice = g_new (Choice, 1);

  *choice =
      (Choice){ chosen, user_data, parent, GTK_NATIVE_DIALOG (chooser), g_strdup (extension) };
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response), choice);
  g_signal_connect_swapped (parent, "unrealize", G_CALLBACK (cancel_choice), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
chequer_choose_any_file (GtkWindow *parent,
                         const char *title,
                         ChequerChosenFunc chosen,
                         gpointer user_data)
{
  run_chooser (
      gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL), parent,
      NULL, chosen, user_data);
}

void
chequer_choose_file (GtkWindow *parent,
                     const char *title,
                     const char *name,
                     GFile *beside,
                     ChequerChosenFunc chosen,
                     gpointer user_data)
{
  GtkFileChooserAction action =
      name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooser *chooser =
      GTK_FILE_CHOOSER (gtk_file_chooser_native_new (title, parent, action, NULL, NULL));
  g_autofree char *safe_name = name != NULL ? g_strdelimit (g_strdup (name), "/", '-') : NULL;
  g_autoptr (GFile) folder = beside != NULL ? g_file_get_parent (beside) : NULL;

  /* The portal can only be given a path, and a folder on a server may have none. */
  if (folder != NULL && g_file_peek_path (folder) != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (name != NULL)
    gtk_file_chooser_set_current_name (chooser, safe_name);
  else
    add_open_filters (chooser);

  run_chooser (chooser, parent, name != NULL ? strrchr (name, '.') : NULL, chosen, user_data);
}

void
chequer_commit_typed_number (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *button = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (button != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (button));
}
