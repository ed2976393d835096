#include "config.h"

#include "ui/files/chequer-file-actions.h"

#include "model/chequer-commands.h"
#include "model/chequer-examples.h"
#include "ui/chequer-actions.h"
#include "ui/dialogs/chequer-size-dialog.h"
#include "ui/files/chequer-clipboard.h"
#include "ui/files/chequer-export-dialog.h"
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
new_board (ChequerFiles *files)
{
  g_signal_connect_object (chequer_size_dialog_show_new (files->window), "accept",
                           G_CALLBACK (on_size_accepted), files, G_CONNECT_DEFAULT);
}

static void
open_recent (ChequerFiles *files, GVariant *parameter)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  chequer_files_open (files, file);
}

static void
open_example (ChequerFiles *files, GVariant *parameter)
{
  int index = g_variant_get_int32 (parameter);

  if (index >= 0 && index < CHEQUER_N_EXAMPLES)
    chequer_files_open_board (files, chequer_example_create (index),
                              chequer_example_get_title (index));
}

static void
cut (ChequerFiles *files)
{
  chequer_clipboard_copy (files);
  chequer_command_paint (files->editor, CHEQUER_HOLE);
}

static void
copy_as (ChequerFiles *files, GVariant *parameter)
{
  const ChequerFormatInfo *info =
      chequer_format_find_by_name (g_variant_get_string (parameter, NULL));

  if (info != NULL)
    chequer_clipboard_copy_as (files, info->format);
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
  { "paste", G_CALLBACK (chequer_clipboard_paste) },
  { "copy", G_CALLBACK (chequer_clipboard_copy) },
  { "cut", G_CALLBACK (cut), .is_enabled = chequer_when_cells_are_selected },
  { "copy-as", G_CALLBACK (copy_as), .parameter_type = "s" },
  { "export", G_CALLBACK (chequer_export_dialog_show) },
  { "print", G_CALLBACK (chequer_print) },
  { "save", G_CALLBACK (chequer_files_save) },
  { "save-as", G_CALLBACK (chequer_files_save_as) },
  { "reload", G_CALLBACK (chequer_files_reload) },
};

void
chequer_file_actions_install (ChequerFiles *files)
{
  chequer_actions_add (G_ACTION_MAP (files->window), file_actions, G_N_ELEMENTS (file_actions),
                       files, files->editor);
  chequer_clipboard_accept_drops (GTK_WIDGET (files->window), files, chequer_files_open);
}
