#include "config.h"

#include "ui/board/chequer-board-keys.h"

#include "model/chequer-commands.h"

static int
count_page_rows (ChequerBoardView *view)
{
  const ChequerCamera *camera = chequer_board_view_get_camera (view);

  return (int) CLAMP (chequer_camera_get_visible_box (camera).height / camera->viewport.cell_size,
                      1, CHEQUER_MAX_SIDE);
}

/* How far a key goes, in rows and columns; the board's edge stops it. */
static gboolean
find_stride (ChequerBoardView *view, guint key, gboolean control, ChequerCell *stride)
{
  const int far = CHEQUER_MAX_SIDE;
  int reach = control ? 10 : 1;

  if (key == GDK_KEY_Left || key == GDK_KEY_KP_Left)
    *stride = (ChequerCell){ 0, -reach };
  else if (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
    *stride = (ChequerCell){ 0, reach };
  else if (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)
    *stride = (ChequerCell){ -reach, 0 };
  else if (key == GDK_KEY_Down || key == GDK_KEY_KP_Down)
    *stride = (ChequerCell){ reach, 0 };
  else if (key == GDK_KEY_Home || key == GDK_KEY_KP_Home)
    *stride = (ChequerCell){ control ? -far : 0, -far };
  else if (key == GDK_KEY_End || key == GDK_KEY_KP_End)
    *stride = (ChequerCell){ control ? far : 0, far };
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_KP_Page_Up)
    *stride = (ChequerCell){ -count_page_rows (view), 0 };
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_KP_Page_Down)
    *stride = (ChequerCell){ count_page_rows (view), 0 };
  else
    return FALSE;
  return TRUE;
}

static void
enter (ChequerEditor *editor)
{
  ChequerCell cursor = chequer_editor_get_cursor (editor);

  /* Typing a whole row has already brought the cursor to the start of the next. */
  if (chequer_editor_get_held_line (editor) != NULL)
    chequer_command_drop_line (editor);
  else if (cursor.column > 0)
    chequer_editor_move_cursor (editor, (ChequerCell){ cursor.row + 1, 0 }, FALSE);
}

static gboolean
handle_plain_key (ChequerBoardView *view, guint key)
{
  ChequerEditor *editor = chequer_widget_get_editor (view);
  gunichar character = gdk_keyval_to_unicode (key);

  if (key == GDK_KEY_Escape)
    return chequer_drag_cancel (chequer_board_view_get_drag (view)) ||
           chequer_command_escape (editor);

  if (key == GDK_KEY_space || key == GDK_KEY_KP_Space)
    chequer_drag_click_cursor (chequer_board_view_get_drag (view));
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter)
    enter (editor);
  else if (key == GDK_KEY_BackSpace)
    chequer_command_advance (editor, -1);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete)
    chequer_command_paint (editor, CHEQUER_HOLE);
  else if (g_unichar_isgraph (character))
    chequer_command_type (editor, character);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
on_key_pressed (ChequerBoardView *view, guint key, guint code, GdkModifierType state)
{
  ChequerEditor *editor = chequer_widget_get_editor (view);
  ChequerCell cursor = chequer_editor_get_cursor (editor);
  ChequerCell stride;

  if (!find_stride (view, key, (state & GDK_CONTROL_MASK) != 0, &stride))
    return (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) == 0 &&
           handle_plain_key (view, key);

  if (state & GDK_ALT_MASK)
    chequer_command_shift_selection (editor, stride.row, stride.column);
  else
    chequer_editor_move_cursor (
        editor, (ChequerCell){ cursor.row + stride.row, cursor.column + stride.column },
        (state & GDK_SHIFT_MASK) != 0);
  return GDK_EVENT_STOP;
}

void
chequer_board_keys_attach (ChequerBoardView *view)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), view);
  gtk_widget_add_controller (GTK_WIDGET (view), keys);
}
