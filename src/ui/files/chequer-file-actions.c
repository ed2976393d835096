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
#include "ui/files/chequer-reloader.h"
#include "ui/files/chequer-paste.h"

static void
on_size_accepted (ChequerSizeDialog *dialog, const char *response, ChequerOpener *opener)
{
  ChequerBoard *board = chequer_size_dialog_create_board (dialog);

  if (board != NULL)
    chequer_opener_open_board (opener, board, NULL);
}

static void
new_board (gpointer opener, GVariant *parameter)
{
  g_signal_connect_object (chequer_size_dialog_show_new (chequer_opener_get_window (opener)),
                           "response::accept", G_CALLBACK (on_size_accepted), opener,
                           G_CONNECT_DEFAULT);
}

static void
open_board (gpointer opener, GVariant *parameter)
{
  chequer_opener_choose (opener);
}

static void
open_recent (gpointer opener, GVariant *parameter)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  chequer_opener_open_file (opener, file);
}

static void
open_example (gpointer opener, GVariant *parameter)
{
  int index = g_variant_get_int32 (parameter);

  if (index >= 0 && index < CHEQUER_N_EXAMPLES)
    chequer_opener_open_board (opener, chequer_example_create (index),
                               chequer_example_get_title (index));
}

static void
paste (gpointer opener, GVariant *parameter)
{
  chequer_clipboard_paste (GTK_WIDGET (chequer_opener_get_window (opener)), opener);
}

static const ChequerAction opener_actions[] = {
  { "new", new_board },
  { "open", open_board },
  { "open-recent", open_recent, "s" },
  { "open-example", open_example, "i" },
  { "paste", paste },
};

static void
save (gpointer saver, GVariant *parameter)
{
  chequer_saver_save (saver);
}

static void
save_as (gpointer saver, GVariant *parameter)
{
  chequer_saver_save_as (saver);
}

static const ChequerAction saver_actions[] = { { "save", save }, { "save-as", save_as } };

static void
reload (gpointer reloader, GVariant *parameter)
{
  chequer_reloader_reload (reloader);
}

static const ChequerAction reloader_actions[] = { { "reload", reload } };

static void
export_board (gpointer view, GVariant *parameter)
{
  chequer_commit_typed_number (GTK_WINDOW (gtk_widget_get_root (view)));
  chequer_export_dialog_show (GTK_WINDOW (gtk_widget_get_root (view)),
                              chequer_board_view_get_editor (view),
                              chequer_board_view_get_show (view));
}

static void
print (gpointer view, GVariant *parameter)
{
  chequer_commit_typed_number (GTK_WINDOW (gtk_widget_get_root (view)));
  chequer_print (GTK_WINDOW (gtk_widget_get_root (view)), chequer_board_view_get_editor (view),
                 chequer_board_view_get_show (view));
}

static void
copy (gpointer view, GVariant *parameter)
{
  chequer_clipboard_copy (view, chequer_board_view_get_editor (view));
}

static void
cut (gpointer view, GVariant *parameter)
{
  copy (view, parameter);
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
  { "export", export_board },  { "print", print }, { "copy", copy }, { "cut", cut },
  { "copy-as", copy_as, "s" },
};

static const ChequerShortcut shortcuts[] = {
  { "<Control>n", "win.new" },
  { "<Shift><Control>p", "win.new-puzzle" },
  { "<Control>o", "win.open" },
  { "<Control>s", "win.save" },
  { "<Shift><Control>s", "win.save-as" },
  { "<Control>e", "win.export" },
  { "<Control>p", "win.print" },
  { "<Control>x", "win.cut" },
  { "<Control>c", "win.copy" },
  { "<Control>v", "win.paste" },
};

static void
update_actions (ChequerEditor *editor, GActionMap *map)
{
  chequer_action_set_enabled (map, "cut",
                              !chequer_rect_is_empty (chequer_editor_get_selection (editor)));
}

void
chequer_file_actions_install (GtkApplicationWindow *window,
                              ChequerBoardView *view,
                              ChequerOpener *opener,
                              ChequerSaver *saver)
{
  ChequerEditor *editor = chequer_board_view_get_editor (view);
  GActionMap *map = G_ACTION_MAP (window);

  chequer_actions_add (map, opener_actions, G_N_ELEMENTS (opener_actions), opener);
  chequer_actions_add (map, saver_actions, G_N_ELEMENTS (saver_actions), saver);
  chequer_actions_add (map, reloader_actions, G_N_ELEMENTS (reloader_actions),
                       chequer_reloader_attach (opener));
  chequer_actions_add (map, view_actions, G_N_ELEMENTS (view_actions), view);
  g_signal_connect_object (editor, "updated", G_CALLBACK (update_actions), map, G_CONNECT_DEFAULT);
  update_actions (editor, map);

  chequer_shortcuts_add (GTK_WIDGET (window), shortcuts, G_N_ELEMENTS (shortcuts));
  chequer_clipboard_accept_drops (GTK_WIDGET (window), opener);
}
