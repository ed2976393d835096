#include "config.h"

#include "model/chequer-goal-commands.h"

#include "core/solve/chequer-solve.h"

#include <glib/gi18n.h>

/* Find a Smaller Chessboard starts with the size of a real one. */
#define DEFAULT_PART_SIDE 8

static ChequerGoal
get_goal (ChequerEditor *editor)
{
  return editor->board->goal;
}

/* Sets the goal and, unless it is NULL, the palette, as one undo step. */
static void
set_goal (ChequerEditor *editor, const ChequerGoal *goal, const ChequerPalette *palette)
{
  if (chequer_editor_apply (editor, &(ChequerEdit){ .goal = goal, .palette = palette }))
    chequer_editor_reveal_marks (editor);
}

/* Sets a goal with a new choice. If the present moves would leave that choice unheeded, they change
 * to repaints, so that the user sees an effect. */
static void
choose (ChequerEditor *editor, ChequerGoal goal, const ChequerPalette *palette)
{
  ChequerGoal old = get_goal (editor);
  ChequerGoal heeded = chequer_goal_get_heeded (&goal);
  g_autoptr (GError) conflict = NULL;

  if (heeded.pattern != goal.pattern || (heeded.stock_only < goal.stock_only && !old.stock_only) ||
      (!chequer_rect_equal (heeded.area, goal.area) && !chequer_rect_equal (goal.area, old.area)))
    {
      chequer_goal_check (&goal, &conflict);
      goal.moves = CHEQUER_MOVES_REPAINT;
    }

  set_goal (editor, &goal, palette);
  if (conflict != NULL && get_goal (editor).moves != old.moves)
    chequer_editor_notice (editor, conflict->message);
}

void
chequer_command_choose_moves (ChequerEditor *editor, ChequerMoves moves)
{
  ChequerGoal goal = get_goal (editor);

  goal.moves = moves;
  set_goal (editor, &goal, NULL);
}

void
chequer_command_choose_pattern (ChequerEditor *editor,
                                ChequerPattern pattern,
                                const ChequerTile *tile)
{
  ChequerGoal goal = get_goal (editor);

  if (pattern == CHEQUER_PATTERN_CUSTOM)
    chequer_goal_set_tile (&goal, tile);
  else
    chequer_goal_set_pattern (&goal, pattern);
  goal.keep_order = FALSE;
  choose (editor, goal, NULL);
}

/* Numbers the colors of @tile in @palette, in order of appearance. */
static gboolean
order_colors (ChequerPalette *palette,
              const ChequerTile *tile,
              const ChequerPalette *colors,
              GError **error)
{
  int n_ordered = 0;

  for (int i = 0; i < palette->n_colors; i++)
    palette->colors[i].order = 0;

  for (int i = 0; i < tile->rows * tile->columns; i++)
    {
      const ChequerColor *color =
          &colors->colors[tile->cells[i / tile->columns][i % tile->columns]];
      int index = chequer_palette_find_exact (palette, color->label);

      if (index < 0)
        {
          if ((index = chequer_palette_add (palette, color->label, -1, error)) < 0)
            return FALSE;
          palette->colors[index] = *color;
          palette->colors[index].order = 0;
        }
      if (palette->colors[index].order == 0)
        palette->colors[index].order = ++n_ordered;
    }
  return TRUE;
}

void
chequer_command_choose_colored_tile (ChequerEditor *editor,
                                     const ChequerTile *tile,
                                     const ChequerPalette *colors)
{
  g_autofree ChequerPalette *palette = g_memdup2 (&editor->board->palette, sizeof *palette);
  g_autoptr (GError) error = NULL;
  ChequerGoal goal = get_goal (editor);

  if (!order_colors (palette, tile, colors, &error))
    {
      chequer_editor_notice (editor, error->message);
      return;
    }

  chequer_goal_set_tile (&goal, tile);
  goal.keep_order = TRUE;
  goal.stock_only = FALSE;
  choose (editor, goal, palette);
}

void
chequer_command_free_colors (ChequerEditor *editor)
{
  ChequerGoal goal = get_goal (editor);

  goal.keep_order = FALSE;
  set_goal (editor, &goal, NULL);
}

void
chequer_command_choose_area (ChequerEditor *editor, ChequerRect area)
{
  ChequerGoal goal = get_goal (editor);
  ChequerRect old_area = goal.area;

  goal.area = area;
  choose (editor, goal, NULL);
  chequer_editor_select (editor, chequer_rect_is_empty (area) ? old_area : (ChequerRect){ 0 });
}

void
chequer_command_toggle_stock (ChequerEditor *editor)
{
  const ChequerBoard *board = editor->board;
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  gboolean has_target = plan != NULL && chequer_plan_is_feasible (plan);
  g_autofree ChequerPalette *palette = NULL;
  ChequerGoal goal = get_goal (editor);

  goal.stock_only = !board->goal.stock_only;
  if (goal.stock_only && chequer_palette_count_stock (&board->palette) == 0)
    {
      palette = g_memdup2 (has_target ? &plan->palette : &board->palette, sizeof *palette);
      for (int i = 0; i < palette->n_colors; i++)
        palette->colors[i].in_stock = !has_target || chequer_plan_uses_color (plan, i);
    }
  choose (editor, goal, palette);
}

static int
suggest_part_side (int side)
{
  return side > DEFAULT_PART_SIDE ? DEFAULT_PART_SIDE : (side + 1) / 2;
}

void
chequer_command_toggle_part (ChequerEditor *editor)
{
  const ChequerBoard *board = editor->board;
  ChequerGoal goal = board->goal;
  gboolean wanted = goal.part_rows == 0;

  goal.part_rows = wanted ? suggest_part_side (board->rows) : 0;
  goal.part_columns = wanted ? suggest_part_side (board->columns) : 0;
  set_goal (editor, &goal, NULL);
}

char *
chequer_command_explain_set_aside (ChequerEditor *editor)
{
  g_autoptr (GError) conflict = NULL;

  if (chequer_goal_check (&editor->board->goal, &conflict))
    return NULL;
  /* Translators: %s is a sentence such as “Swaps can only make a chessboard”. */
  return g_strdup_printf (_ ("%s. Your choice is kept for when you go back."), conflict->message);
}

char *
chequer_command_preview_moves (ChequerEditor *editor, ChequerMoves moves)
{
  g_autoptr (ChequerBoard) board = chequer_board_copy (editor->board);
  g_autoptr (GError) error = NULL;

  board->goal.moves = moves;
  if (chequer_solve_check (board, &error) && chequer_goal_check (&board->goal, &error))
    return NULL;
  return g_strdup (error->message);
}
