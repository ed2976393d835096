#pragma once

#include <adwaita.h>

/* The frame of every dialog with a form: a modal window with Cancel and an accept button in its
 * header bar. Escape cancels and Enter accepts. It is as tall as its form, unless it is made
 * resizable and given a default height.
 *
 * Properties: accept-label, with a mnemonic; form, a widget. A form that is a GtkBox gets the usual
 * spacing, and AdwPreferencesGroup is the way to list rows in it.
 * Signal: accept. Its default handler, which runs last, destroys the dialog. */
#define CHEQUER_TYPE_FORM_DIALOG (chequer_form_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (ChequerFormDialog, chequer_form_dialog, CHEQUER, FORM_DIALOG, AdwWindow)

struct _ChequerFormDialogClass
{
  AdwWindowClass parent_class;

  /* A subclass that overrides this stays open, until it chains up or destroys itself. */
  void (*accept) (ChequerFormDialog *self);
};

/* Shows @problem under the form and disables the accept button; NULL undoes both. An empty problem
 * only disables the button. */
void chequer_form_dialog_set_problem (gpointer dialog, const char *problem);

/* The dialog owns it. */
GtkWidget *chequer_form_dialog_get_accept_button (gpointer dialog);

/* Has the children of @sides stand side by side, and one above the other while the dialog is
 * narrow. */
void chequer_form_dialog_stack_when_narrow (gpointer dialog, GtkBox *sides);
