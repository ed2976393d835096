#include "config.h"

#include "model/chequer-goal-commands.h"

#include <glib/gi18n.h>

/* That of a real chessboard. */
#define DEFAULT_PART_SIDE 8

void
chequer_command_choose_moves (ChequerEditor *editor, ChequerMoves moves)
{
  g_autoptr (GError) conflict = NULL;
  ChequerGoal goal = chequer_editor_get_board (editor)->goal;

  goal.moves = moves;
  if (!chequer_goal_check (&goal, &conflict))
    {
      chequer_goal_set_pattern (&goal, CHEQUER_PATTERN_CHESSBOARD);
      goal.part_rows = goal.part_columns = 0;
      goal.stock_only = goal.stock_only && chequer_moves_get_method (moves)->takes_stock;
      chequer_editor_notice (editor, conflict->message);
    }
  chequer_editor_set_goal (editor, &goal);
}

void
chequer_command_choose_pattern (ChequerEditor *editor,
                                ChequerPattern pattern,
                                const ChequerTile *tile)
{
  ChequerGoal goal = chequer_editor_get_board (editor)->goal;

  if (pattern == CHEQUER_PATTERN_CUSTOM)
    chequer_goal_set_tile (&goal, tile);
  else
    chequer_goal_set_pattern (&goal, pattern);

  if (!chequer_goal_check (&goal, NULL))
    {
      goal.moves = CHEQUER_MOVES_REPAINT;
      goal.part_rows = goal.part_columns = 0;
      chequer_editor_notice (editor, _ ("Other patterns are made by repainting the whole board"));
    }
  chequer_editor_set_goal (editor, &goal);
}

/* The stock and the best part each go with repainting a chessboard, if not with what was chosen. */
static void
make_room (ChequerEditor *editor, ChequerGoal *goal)
{
  g_autoptr (GError) conflict = NULL;

  if (chequer_goal_check (goal, &conflict))
    return;

  goal->moves = CHEQUER_MOVES_REPAINT;
  chequer_goal_set_pattern (goal, CHEQUER_PATTERN_CHESSBOARD);
  chequer_editor_notice (editor, conflict->message);
}

void
chequer_command_toggle_stock (ChequerEditor *editor)
{
  const ChequerBoard *board = chequer_editor_get_board (editor);
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  gboolean has_target = plan != NULL && chequer_plan_is_feasible (plan);
  g_autofree ChequerPalette *palette = NULL;
  ChequerGoal goal = board->goal;

  goal.stock_only = !goal.stock_only;
  make_room (editor, &goal);
  if (goal.stock_only && chequer_palette_count_stock (&board->palette) == 0)
    {
      palette = g_memdup2 (has_target ? &plan->palette : &board->palette, sizeof *palette);
      for (int i = 0; i < palette->n_colors; i++)
        palette->colors[i].in_stock = !has_target || chequer_plan_uses_color (plan, i);
    }
  chequer_editor_apply (editor, &(ChequerEdit){ .palette = palette, .goal = &goal });
}

static int
suggest_part_side (int side)
{
  return side > DEFAULT_PART_SIDE ? DEFAULT_PART_SIDE : (side + 1) / 2;
}

void
chequer_command_toggle_part (ChequerEditor *editor)
{
  const ChequerBoard *board = chequer_editor_get_board (editor);
  ChequerGoal goal = board->goal;
  gboolean wanted = goal.part_rows == 0;

  goal.part_rows = wanted ? suggest_part_side (board->rows) : 0;
  goal.part_columns = wanted ? suggest_part_side (board->columns) : 0;
  make_room (editor, &goal);
  chequer_editor_set_goal (editor, &goal);
}
