#include "config.h"

#include "ui/files/chequer-file-actions.h"

#include "model/chequer-commands.h"
#include "model/chequer-examples.h"
#include "ui/chequer-actions.h"
#include "ui/dialogs/chequer-size-dialog.h"
#include "ui/files/chequer-clipboard.h"
#include "ui/files/chequer-export-dialog.h"
#include "ui/files/chequer-file-dialogs.h"
#include "ui/files/chequer-print.h"
#include "ui/files/chequer-paste.h"

static void
on_size_accepted (ChequerSizeDialog *dialog, ChequerFiles *files)
{
  ChequerBoard *board = chequer_size_dialog_create_board (dialog);

  if (board != NULL)
    chequer_files_open_board (files, board, NULL);
}

static void
new_board (gpointer files)
{
  g_signal_connect_object (chequer_size_dialog_show_new (chequer_files_get_window (files)),
                           "accept", G_CALLBACK (on_size_accepted), files, G_CONNECT_DEFAULT);
}

static void
open_recent (gpointer files, GVariant *parameter)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  chequer_files_open (files, file);
}

static void
open_example (gpointer files, GVariant *parameter)
{
  int index = g_variant_get_int32 (parameter);

  if (index >= 0 && index < CHEQUER_N_EXAMPLES)
    chequer_files_open_board (files, chequer_example_create (index),
                              chequer_example_get_title (index));
}

static void
paste (gpointer files)
{
  chequer_clipboard_paste (GTK_WIDGET (chequer_files_get_window (files)), files);
}

static const ChequerAction file_actions[] = {
  { "new", G_CALLBACK (new_board) },
  { "open", G_CALLBACK (chequer_files_choose) },
  { "open-recent", G_CALLBACK (open_recent), .parameter_type = "s" },
  { "open-example", G_CALLBACK (open_example), .parameter_type = "i" },
  { "match-pattern", G_CALLBACK (chequer_files_choose_pattern),
    .is_enabled = chequer_when_not_in_puzzle },
  { "check-photo", G_CALLBACK (chequer_files_choose_photo),
    .is_enabled = chequer_when_not_in_puzzle },
  { "paste", G_CALLBACK (paste) },
  { "save", G_CALLBACK (chequer_files_save) },
  { "save-as", G_CALLBACK (chequer_files_save_as) },
  { "reload", G_CALLBACK (chequer_files_reload) },
};

static void
export_board (gpointer view)
{
  chequer_commit_typed_number (GTK_WINDOW (gtk_widget_get_root (view)));
  chequer_export_dialog_show (GTK_WINDOW (gtk_widget_get_root (view)),
                              chequer_board_view_get_editor (view),
                              chequer_board_view_get_show (view));
}

static void
print (gpointer view)
{
  chequer_commit_typed_number (GTK_WINDOW (gtk_widget_get_root (view)));
  chequer_print (GTK_WINDOW (gtk_widget_get_root (view)), chequer_board_view_get_editor (view),
                 chequer_board_view_get_show (view));
}

static void
copy (gpointer view)
{
  chequer_clipboard_copy (view, chequer_board_view_get_editor (view));
}

static void
cut (gpointer view)
{
  copy (view);
  chequer_command_erase (chequer_board_view_get_editor (view));
}

static void
copy_as (gpointer view, GVariant *parameter)
{
  const ChequerFormatInfo *info =
      chequer_format_find_by_name (g_variant_get_string (parameter, NULL));

  if (info != NULL)
    chequer_clipboard_copy_as (view, chequer_board_view_get_editor (view), info->format,
                               chequer_board_view_get_show (view));
}

static const ChequerAction view_actions[] = {
  { "export", G_CALLBACK (export_board) },
  { "print", G_CALLBACK (print) },
  { "copy", G_CALLBACK (copy) },
  { "cut", G_CALLBACK (cut), .is_enabled = chequer_when_cells_are_selected },
  { "copy-as", G_CALLBACK (copy_as), .parameter_type = "s" },
};

void
chequer_file_actions_install (GtkApplicationWindow *window,
                              ChequerBoardView *view,
                              ChequerFiles *files)
{
  ChequerEditor *editor = chequer_board_view_get_editor (view);
  GActionMap *map = G_ACTION_MAP (window);

  chequer_actions_add (map, file_actions, G_N_ELEMENTS (file_actions), files, editor);
  chequer_actions_add (map, view_actions, G_N_ELEMENTS (view_actions), view, editor);
  chequer_clipboard_accept_drops (GTK_WIDGET (window), files, chequer_files_open);
}
