#include "config.h"

#include "ui/panel/chequer-tile-dialog.h"

#include "formats/chequer-read.h"
#include "model/chequer-commands.h"
#include "model/chequer-examples.h"
#include "model/chequer-goal-commands.h"
#include "ui/board/chequer-board-actions.h"
#include "ui/board/chequer-palette-bar.h"
#include "ui/chequer-notices.h"
#include "ui/chequer-spin-row.h"
#include "ui/chequer-switch-row.h"
#include "ui/chequer-thumbnail.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* Longer text is no tile, and reading it would hold up the window. */
#define MAX_PASTED_BYTES (1 << 17)

struct _ChequerTileDialog
{
  ChequerFormDialog parent_instance;

  AdwToastOverlay *notices;
  ChequerBoardView *view;
  ChequerSpinRow *rows;
  ChequerSpinRow *columns;
  ChequerThumbnail *thumbnail;
  ChequerSwitchRow *keep_colors;

  ChequerEditor *editor; /* of the tile, not of the board that it is for */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (ChequerTileDialog, chequer_tile_dialog, CHEQUER_TYPE_FORM_DIALOG)

/* Fills in @tile with the board's colors, and returns what is wrong with it, or NULL. */
static const char *
read_tile (const ChequerBoard *board, ChequerTile *tile)
{
  ChequerTile roles;

  *tile = (ChequerTile){ MIN (board->rows, CHEQUER_MAX_TILE_SIDE),
                         MIN (board->columns, CHEQUER_MAX_TILE_SIDE) };
  for (int row = 0; row < tile->rows; row++)
    memcpy (tile->cells[row], chequer_board_row (board, row), tile->columns);

  roles = *tile;
  if (chequer_board_has_holes (board))
    return _ ("A tile cannot have holes");
  if (chequer_tile_number_roles (&roles) > CHEQUER_MAX_ROLES)
    return _ ("A tile can have at most 26 colors");
  return NULL;
}

static void
update (ChequerTileDialog *self)
{
  const ChequerBoard *board = self->editor->board;
  ChequerTile tile;
  const char *problem = read_tile (board, &tile);

  self->is_updating = TRUE;
  chequer_spin_row_set_value (self->rows, board->rows);
  chequer_spin_row_set_value (self->columns, board->columns);
  self->is_updating = FALSE;

  chequer_thumbnail_set (self->thumbnail, &tile, &board->palette,
                         MAX (3 * MAX (tile.rows, tile.columns), 8));
  chequer_form_dialog_set_problem (self, problem);
}

static void
on_size_changed (ChequerTileDialog *self)
{
  ChequerEdit edit = {
    .kind = CHEQUER_EDIT_RESIZE,
    .rect = { 0, 0, chequer_spin_row_get_value (self->rows),
              chequer_spin_row_get_value (self->columns) },
  };

  if (self->is_updating || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  edit.color = chequer_board_get (self->editor->board, 0, 0);
  chequer_editor_apply (self->editor, &edit);
}

static void
on_accept (ChequerTileDialog *self)
{
  ChequerEditor *owner =
      chequer_widget_get_editor (gtk_window_get_transient_for (GTK_WINDOW (self)));
  const ChequerBoard *board = self->editor->board;
  ChequerTile tile;

  if (read_tile (board, &tile) != NULL)
    return;

  if (chequer_switch_row_get_active (self->keep_colors))
    chequer_command_choose_colored_tile (owner, &tile, &board->palette);
  else
    chequer_command_choose_pattern (owner, CHEQUER_PATTERN_CUSTOM, &tile);
}

static gboolean
fits_tile (int rows, int columns)
{
  return MAX (rows, columns) <= CHEQUER_MAX_TILE_SIDE;
}

/* Pasted colors go by their labels, so those of the board keep their look. */
static void
paste_tile (ChequerTileDialog *self, const ChequerBoard *pasted)
{
  g_autoptr (ChequerBoard) tile = chequer_blank_board_create (pasted->rows, pasted->columns);
  g_autoptr (GError) error = NULL;

  tile->palette = self->editor->board->palette;
  tile->goal = self->editor->board->goal;
  if (chequer_edit_apply (&(ChequerEdit){ CHEQUER_EDIT_PASTE, .source = pasted }, tile, NULL, NULL,
                          &error))
    chequer_editor_apply (self->editor,
                          &(ChequerEdit){ CHEQUER_EDIT_REPLACE_BOARD, .source = tile });
  else
    chequer_editor_notice (self->editor, error->message);
}

static void
on_text_received (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChequerTileDialog) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  gsize length = text != NULL ? strlen (text) : 0;
  g_autoptr (GBytes) bytes = g_bytes_new (text, length);
  g_autoptr (ChequerReading) reading = NULL;
  g_autoptr (GError) error = NULL;

  /* The dialog has been closed meanwhile. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (length <= MAX_PASTED_BYTES)
    reading = chequer_read (bytes, NULL, NULL, &error);
  if (reading != NULL && fits_tile (reading->board->rows, reading->board->columns))
    paste_tile (self, reading->board);
  else
    chequer_editor_notice (
        self->editor, error != NULL ? error->message : _ ("A tile can have at most 32 × 32 cells"));
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_text_received,
                                 g_object_ref (widget));
}

/* The selection if it fits, or else the plan's tile or the goal's, in the palette of the board. */
static ChequerBoard *
create_board (ChequerEditor *owner)
{
  const ChequerPlan *plan = chequer_editor_get_plan (owner);
  ChequerTile tile = owner->board->goal.tile;
  ChequerRect selection = owner->selection;
  ChequerBoard *board;

  if (!chequer_rect_is_empty (selection) && fits_tile (selection.rows, selection.columns))
    {
      board = chequer_command_copy (owner);
      chequer_goal_init (&board->goal);
      g_clear_pointer (&board->locks, chequer_grid_free);
      return board;
    }

  if ((plan == NULL || !chequer_plan_get_tile (plan, &tile)) && tile.rows == 0)
    tile = (ChequerTile){ 2, 2 };

  board = chequer_blank_board_create (tile.rows, tile.columns);
  board->palette = plan != NULL ? plan->palette : owner->board->palette;
  while (board->palette.n_colors < chequer_tile_count_roles (&tile))
    chequer_palette_add_unused (&board->palette);
  for (int row = 0; row < tile.rows; row++)
    memcpy (chequer_board_edit_row (board, row), tile.cells[row], tile.columns);
  return board;
}

static void
chequer_tile_dialog_dispose (GObject *object)
{
  ChequerTileDialog *self = CHEQUER_TILE_DIALOG (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "board", NULL);
  g_signal_handlers_disconnect_by_data (self->editor, self);

  G_OBJECT_CLASS (chequer_tile_dialog_parent_class)->dispose (object);
}

static void
chequer_tile_dialog_class_init (ChequerTileDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chequer_tile_dialog_dispose;

  g_type_ensure (CHEQUER_TYPE_BOARD_VIEW);
  g_type_ensure (CHEQUER_TYPE_PALETTE_BAR);
  g_type_ensure (CHEQUER_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-tile-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerTileDialog, notices);
  gtk_widget_class_bind_template_child (widget_class, ChequerTileDialog, view);
  gtk_widget_class_bind_template_child (widget_class, ChequerTileDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, ChequerTileDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, ChequerTileDialog, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, ChequerTileDialog, keep_colors);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_install_action (widget_class, "tile.paste", NULL, paste);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "tile.paste",
                                       NULL);
}

static void
chequer_tile_dialog_init (ChequerTileDialog *self)
{
  self->editor = chequer_window_create_editor (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->rows, "upper", CHEQUER_MAX_TILE_SIDE, NULL);
  g_object_set (self->columns, "upper", CHEQUER_MAX_TILE_SIDE, NULL);
}

void
chequer_tile_dialog_show (GtkWindow *parent)
{
  ChequerEditor *editor = chequer_widget_get_editor (parent);
  ChequerTileDialog *self = g_object_new (CHEQUER_TYPE_TILE_DIALOG, NULL);
  ChequerBoard *tile = create_board (editor);

  /* With no target, no plan is marked on the tile. */
  chequer_goal_set_pattern (&tile->goal, CHEQUER_PATTERN_NONE);
  chequer_document_open (self->editor->document, tile, NULL, NULL);
  chequer_switch_row_set_active (self->keep_colors, editor->board->goal.keep_order);
  chequer_notices_attach (self->notices, self->editor);
  chequer_board_actions_install (self->view);

  g_signal_connect_swapped (self->editor, "updated", G_CALLBACK (update), self);
  update (self);
  chequer_dialog_present (GTK_WINDOW (self), parent);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}
