#include "config.h"

#include "ui/board/chequer-board-speech.h"

#include "core/solve/chequer-explain.h"

#include <glib/gi18n.h>

static void
describe_cell (GPtrArray *phrases, ChequerEditor *editor, const ChequerPlan *plan)
{
  const ChequerBoard *board = chequer_editor_get_board (editor);
  ChequerCell cursor = chequer_editor_get_cursor (editor);
  int first = chequer_editor_get_first_number (editor);
  guint8 color = chequer_board_get (board, cursor.row, cursor.column);
  guint8 wanted = color;

  g_ptr_array_add (phrases, g_strdup_printf (_ ("Row %d, column %d"), cursor.row + first,
                                             cursor.column + first));
  g_ptr_array_add (phrases, g_strdup (color == CHEQUER_HOLE ? _ ("Hole")
                                                            : chequer_color_get_title (
                                                                  &board->palette.colors[color])));
  if (chequer_board_is_locked (board, cursor.row, cursor.column))
    g_ptr_array_add (phrases, g_strdup (_ ("Locked")));

  if (color != CHEQUER_HOLE && plan != NULL && chequer_plan_is_feasible (plan) &&
      chequer_rect_contains (plan->area, cursor))
    wanted = chequer_plan_get_wanted (plan, cursor.row, cursor.column);
  if (wanted != color)
    /* Translators: said of a cell; %s is a color. */
    g_ptr_array_add (phrases,
                     g_strdup_printf (_ ("Should become %s"),
                                      chequer_color_get_title (&plan->palette.colors[wanted])));
}

char *
chequer_board_speech_describe (ChequerEditor *editor)
{
  g_autoptr (GPtrArray) phrases = g_ptr_array_new_with_free_func (g_free);
  const ChequerStep *step = chequer_stepper_get_step (chequer_editor_get_stepper (editor));
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  const ChequerPlan *hidden = chequer_solver_get_plan (chequer_editor_get_solver (editor));
  ChequerRect selection = chequer_editor_get_selection (editor);

  describe_cell (phrases, editor, plan);
  if (!chequer_rect_is_empty (selection))
    g_ptr_array_add (phrases,
                     g_strdup_printf (_ ("%d × %d selected"), selection.rows, selection.columns));
  if (step != NULL && (step->kind == CHEQUER_STEP_SWAP || plan == NULL))
    g_ptr_array_add (
        phrases, chequer_step_describe (step, hidden, chequer_editor_get_first_number (editor)));

  if (plan != NULL)
    g_ptr_array_add (phrases, chequer_explain_cost (plan));
  else if (hidden != NULL && hidden->cost == 0)
    g_ptr_array_add (phrases, g_strdup (_ ("Solved")));

  g_ptr_array_add (phrases, NULL);
  return g_strjoinv (". ", (GStrv) phrases->pdata);
}

void
chequer_board_speech_update (GtkAccessible *grid, ChequerEditor *editor)
{
  g_autofree char *description = chequer_board_speech_describe (editor);

  gtk_accessible_update_property (grid, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}
