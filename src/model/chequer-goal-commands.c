/* The board's goal always passes chequer_goal_check(). The editor also keeps a wish: the goal with
 * the choices that had to be set aside. A command changes the wish, and the goal is then rebuilt
 * from as many of its choices as go together, the newest first. */

#include "config.h"

#include "model/chequer-goal-commands.h"

#include "core/solve/chequer-solve.h"

#include <glib/gi18n.h>

/* That of a real chessboard. */
#define DEFAULT_PART_SIDE 8

/* The parts of a goal that can conflict. Of two that do, the earlier stays. */
typedef enum
{
  CHOICE_MOVES,
  CHOICE_PATTERN,
  CHOICE_STOCK,
  CHOICE_AREA,
  CHOICE_PART,
  N_CHOICES,
} Choice;

/* @goal, with one choice as @source has it. */
static ChequerGoal
with_choice (ChequerGoal goal, const ChequerGoal *source, Choice choice)
{
  switch (choice)
    {
    case CHOICE_MOVES:
      goal.moves = source->moves;
      break;
    case CHOICE_PATTERN:
      goal.pattern = source->pattern;
      goal.tile = source->tile;
      goal.keep_order = source->keep_order;
      break;
    case CHOICE_STOCK:
      goal.stock_only = source->stock_only;
      break;
    case CHOICE_AREA:
      goal.area = source->area;
      break;
    case CHOICE_PART:
      goal.part_rows = source->part_rows;
      goal.part_columns = source->part_columns;
      break;
    case N_CHOICES:
      g_assert_not_reached ();
    }
  return goal;
}

/* The board's goal, with the choices that are set aside. */
static ChequerGoal
get_wish (ChequerEditor *editor)
{
  const ChequerBoard *board = chequer_editor_get_board (editor);
  ChequerGoal wish = board->goal;
  ChequerGoal defaults;

  chequer_goal_init (&defaults);
  for (Choice choice = CHOICE_PATTERN; choice < N_CHOICES; choice++)
    {
      ChequerGoal unchosen = with_choice (wish, &defaults, choice);

      if (chequer_goal_equal (&unchosen, &wish))
        wish = with_choice (wish, chequer_editor_get_wish (editor), choice);
    }
  wish.area = chequer_rect_intersect (wish.area, chequer_board_get_bounds (board));

  /* Without a conflict, those choices were not set aside but undone. */
  return chequer_goal_check (&wish, NULL) ? board->goal : wish;
}

static ChequerGoal
fit_wish (const ChequerGoal *wish, Choice newest)
{
  ChequerGoal goal = *wish;
  ChequerGoal defaults;

  chequer_goal_init (&defaults);
  for (Choice choice = 0; choice < N_CHOICES; choice++)
    if (choice != newest)
      goal = with_choice (goal, &defaults, choice);

  for (Choice choice = 0; choice < N_CHOICES; choice++)
    {
      ChequerGoal trial = with_choice (goal, wish, choice);

      if (chequer_goal_check (&trial, NULL))
        goal = trial;
    }
  return goal;
}

/* @palette may be NULL. */
static void
choose (ChequerEditor *editor,
        const ChequerGoal *wish,
        Choice newest,
        const ChequerPalette *palette)
{
  g_autoptr (GError) conflict = NULL;
  ChequerGoal goal = fit_wish (wish, newest);
  ChequerEdit edit = { .goal = &goal, .palette = palette };

  if (!chequer_editor_permits (editor, &edit))
    return;

  *chequer_editor_get_wish (editor) = *wish;
  chequer_editor_apply (editor, &edit);
  chequer_editor_reveal_marks (editor);
  if (goal.moves != wish->moves && !chequer_goal_check (wish, &conflict))
    chequer_editor_notice (editor, conflict->message);
}

void
chequer_command_choose_moves (ChequerEditor *editor, ChequerMoves moves)
{
  ChequerGoal wish = get_wish (editor);

  wish.moves = moves;
  choose (editor, &wish, CHOICE_MOVES, NULL);
}

void
chequer_command_choose_pattern (ChequerEditor *editor,
                                ChequerPattern pattern,
                                const ChequerTile *tile)
{
  ChequerGoal wish = get_wish (editor);

  if (pattern == CHEQUER_PATTERN_CUSTOM)
    chequer_goal_set_tile (&wish, tile);
  else
    chequer_goal_set_pattern (&wish, pattern);
  wish.keep_order = FALSE;
  choose (editor, &wish, CHOICE_PATTERN, NULL);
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
  g_autofree ChequerPalette *palette =
      g_memdup2 (&chequer_editor_get_board (editor)->palette, sizeof *palette);
  g_autoptr (GError) error = NULL;
  ChequerGoal wish = get_wish (editor);

  if (!order_colors (palette, tile, colors, &error))
    {
      chequer_editor_notice (editor, error->message);
      return;
    }

  chequer_goal_set_tile (&wish, tile);
  wish.keep_order = TRUE;
  wish.stock_only = FALSE;
  choose (editor, &wish, CHOICE_PATTERN, palette);
}

void
chequer_command_free_colors (ChequerEditor *editor)
{
  ChequerGoal wish = get_wish (editor);

  wish.keep_order = FALSE;
  choose (editor, &wish, CHOICE_PATTERN, NULL);
}

void
chequer_command_choose_area (ChequerEditor *editor, ChequerRect area)
{
  ChequerGoal wish = get_wish (editor);
  ChequerRect old_area = wish.area;

  wish.area = area;
  choose (editor, &wish, CHOICE_AREA, NULL);
  chequer_editor_select (editor, chequer_rect_is_empty (area) ? old_area : (ChequerRect){ 0 });
}

void
chequer_command_toggle_stock (ChequerEditor *editor)
{
  const ChequerBoard *board = chequer_editor_get_board (editor);
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  gboolean has_target = plan != NULL && chequer_plan_is_feasible (plan);
  g_autofree ChequerPalette *palette = NULL;
  ChequerGoal wish = get_wish (editor);

  wish.stock_only = !board->goal.stock_only;
  if (wish.stock_only && chequer_palette_count_stock (&board->palette) == 0)
    {
      palette = g_memdup2 (has_target ? &plan->palette : &board->palette, sizeof *palette);
      for (int i = 0; i < palette->n_colors; i++)
        palette->colors[i].in_stock = !has_target || chequer_plan_uses_color (plan, i);
    }
  choose (editor, &wish, CHOICE_STOCK, palette);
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
  ChequerGoal wish = get_wish (editor);
  gboolean wanted = board->goal.part_rows == 0;

  wish.part_rows = wanted ? suggest_part_side (board->rows) : 0;
  wish.part_columns = wanted ? suggest_part_side (board->columns) : 0;
  choose (editor, &wish, CHOICE_PART, NULL);
}

char *
chequer_command_explain_set_aside (ChequerEditor *editor)
{
  g_autoptr (GError) conflict = NULL;
  ChequerGoal wish = get_wish (editor);

  if (chequer_goal_equal (&wish, &chequer_editor_get_board (editor)->goal) ||
      chequer_goal_check (&wish, &conflict))
    return NULL;
  /* Translators: %s is a sentence such as “Swaps can only make a chessboard”. */
  return g_strdup_printf (_ ("%s. Your choice is kept for when you go back."), conflict->message);
}

char *
chequer_command_preview_moves (ChequerEditor *editor, ChequerMoves moves)
{
  g_autoptr (ChequerBoard) board = chequer_board_copy (chequer_editor_get_board (editor));
  g_autoptr (GError) error = NULL;
  ChequerGoal wish = get_wish (editor);

  wish.moves = moves;
  board->goal = fit_wish (&wish, CHOICE_MOVES);
  if (chequer_solve_check (board, &error) && chequer_goal_check (&wish, &error))
    return NULL;
  return g_strdup (error->message);
}
