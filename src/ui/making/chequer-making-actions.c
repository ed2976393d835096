#include "config.h"

#include "ui/making/chequer-making-actions.h"

#include "core/solve/chequer-targets.h"
#include "model/chequer-row-commands.h"
#include "ui/chequer-actions.h"
#include "ui/making/chequer-layout-dialog.h"

static void
new_layout (gpointer view)
{
  chequer_layout_dialog_show (GTK_WINDOW (gtk_widget_get_root (view)),
                              chequer_board_view_get_editor (view));
}

static void
another_layout (gpointer editor)
{
  chequer_dealer_deal_again (chequer_editor_get_dealer (editor));
}

static gboolean
is_quilt (ChequerEditor *editor)
{
  return chequer_goal_parts_alike (&chequer_editor_get_board (editor)->goal) &&
         !chequer_when_in_puzzle (editor);
}

static GVariant *
get_following (ChequerEditor *editor)
{
  return g_variant_new_boolean (chequer_editor_follows_rows (editor));
}

static GVariant *
get_back_and_forth (ChequerEditor *editor)
{
  return g_variant_new_boolean (chequer_editor_get_board (editor)->making.back_and_forth);
}

static const ChequerAction actions[] = {
  { "new-layout", G_CALLBACK (new_layout), CHEQUER_ON_OWNER, chequer_when_not_in_puzzle },
  { "another-layout", G_CALLBACK (another_layout), CHEQUER_ON_EDITOR, is_quilt },
  { "follow-rows", G_CALLBACK (chequer_command_toggle_following), CHEQUER_ON_EDITOR,
    chequer_when_not_in_puzzle, .get_state = get_following },
  { "back-and-forth", G_CALLBACK (chequer_command_toggle_back_and_forth), CHEQUER_ON_EDITOR,
    .get_state = get_back_and_forth },
};

void
chequer_making_actions_add (GActionMap *map, ChequerBoardView *view)
{
  chequer_actions_add (map, actions, G_N_ELEMENTS (actions), view,
                       chequer_board_view_get_editor (view));
}
