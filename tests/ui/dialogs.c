#include "config.h"

#include "ui/dialogs.h"

#include "ui/chequer-form-dialog.h"

static GtkWindow *
find_transient (GtkWindow *parent)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (GList *link = toplevels; link != NULL && parent != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == parent && gtk_widget_get_mapped (link->data))
      return link->data;
  return NULL;
}

gpointer
find_dialog (void)
{
  GtkWindow *dialog = find_transient (the_window ());

  while (find_transient (dialog) != NULL)
    dialog = find_transient (dialog);
  return dialog;
}

gpointer
wait_for_dialog (const char *type_name)
{
  GtkWidget *dialog;

  driver_note (type_name);
  wait_until ((dialog = find_dialog ()) != NULL && has_type (dialog, type_name));
  wait_for_focus (dialog);
  return dialog;
}

void
wait_for_no_dialog (void)
{
  wait_until (the_window () == NULL ||
              (find_dialog () == NULL && gtk_window_is_active (the_window ())));
}

/* Not by a reference: GTK warns if a dialog outlives its parent. */
static GtkWidget *leaving;

static void
wait_until_gone (void)
{
  wait_until (leaving == NULL || !gtk_widget_get_mapped (leaving));
}

void
respond (const char *response)
{
  AdwMessageDialog *dialog = wait_for_dialog ("AdwMessageDialog");

  g_set_weak_pointer (&leaving, GTK_WIDGET (dialog));
  g_assert_true (adw_message_dialog_has_response (dialog, response));
  click_widget (dialog, has_caption, adw_message_dialog_get_response_label (dialog, response));
  wait_until_gone ();
}

void
accept_form (void)
{
  GtkWidget *dialog = wait_for_dialog ("ChequerFormDialog");
  GtkWidget *button = chequer_form_dialog_get_accept_button (dialog);

  g_set_weak_pointer (&leaving, dialog);
  wait_until (gtk_widget_is_sensitive (button));
  click (middle_of (button));
  wait_until_gone ();
}

void
dismiss (gpointer dialog)
{
  g_set_weak_pointer (&leaving, dialog);
  press ("Escape");
  wait_until_gone ();
}

void
enter_file (const char *path)
{
  GtkWindow *dialog = wait_for_dialog ("GtkFileChooserDialog");
  GtkWidget *entry;

  g_set_weak_pointer (&leaving, GTK_WIDGET (dialog));
  if (!GTK_IS_TEXT (gtk_window_get_focus (dialog)))
    press ("ctrl+l");
  wait_until (GTK_IS_TEXT (entry = gtk_window_get_focus (dialog)));

  /* Typing would race with the entry's completion. */
  gtk_editable_set_text (GTK_EDITABLE (entry), path);
  wait_until (gtk_widget_is_sensitive (gtk_window_get_default_widget (dialog)));
  press ("Return");
}

void
choose_file (const char *path)
{
  enter_file (path);
  wait_until_gone ();
}
