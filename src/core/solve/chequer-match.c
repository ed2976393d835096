/* A match: the target is another board. Once it is known where the pattern lies and how the colors
 * pair, the plan is simply the cells that differ. */

#include "config.h"

#include "core/solve/chequer-match.h"

#include "core/chequer-error.h"
#include "core/chequer-recolor.h"
#include "core/solve/chequer-plan-builder.h"
#include "core/solve/chequer-proofs.h"
#include "core/solve/chequer-seek.h"

#include <glib/gi18n.h>
#include <string.h>

/* Gives the plan a color of the pattern that the board lacks. If the board uses its label for
 * another color, it gets a new one. Returns its index, or -1 if the palette is full. */
static int
adopt_color (ChequerPlan *plan, const ChequerColor *color)
{
  ChequerPalette *palette = &plan->palette;
  gboolean is_taken =
      !plan->match.is_by_label && chequer_palette_find (palette, color->label, FALSE) >= 0;
  int index = is_taken ? chequer_palette_add_unused (palette)
                       : chequer_palette_add (palette, color->label, -1, NULL);

  if (index >= 0)
    chequer_color_copy_appearance (&palette->colors[index], color);
  return index;
}

/* Lays the pattern over the plan's finished grid, which starts as the board. Counts what is still
 * to do, and lists as the witness the locked cells that would change. FALSE if the palette is full.
 */
static gboolean
lay_pattern (ChequerPlan *plan, const ChequerBoard *board)
{
  const ChequerPlacement placement = plan->match.placement;
  const ChequerRect area = plan->area, bounds = chequer_board_get_bounds (board);
  int colors[CHEQUER_MAX_COLORS] = { 0 };

  for (int color = 0; color < board->pattern->palette.n_colors; color++)
    colors[color] = plan->match.partners[color];

  for (int row = 0; row < placement.rect.rows; row++)
    for (int column = 0; column < placement.rect.columns; column++)
      {
        ChequerCell cell = { placement.rect.row + row, placement.rect.column + column };
        ChequerCell own = chequer_placement_find (placement, cell);
        guint8 wanted = chequer_board_get (board->pattern, own.row, own.column);
        guint8 present = chequer_rect_contains (bounds, cell)
                             ? chequer_board_get (board, cell.row, cell.column)
                             : CHEQUER_HOLE;

        plan->n_to_do += wanted != CHEQUER_HOLE && present == CHEQUER_HOLE;
        if (wanted == CHEQUER_HOLE || present == CHEQUER_HOLE ||
            !chequer_rect_contains (area, cell))
          continue;
        if (colors[wanted] == CHEQUER_HOLE)
          colors[wanted] = adopt_color (plan, &board->pattern->palette.colors[wanted]);
        if (colors[wanted] < 0)
          return FALSE;

        chequer_grid_edit_row (plan->finished, cell.row)[cell.column] = colors[wanted];
        if (colors[wanted] != present && chequer_board_is_locked (board, cell.row, cell.column))
          g_array_append_val (plan->witness, cell);
      }
  return TRUE;
}

ChequerPlan *
chequer_solve_match (const ChequerBoard *board, const ChequerSearch *search, GError **error)
{
  g_autoptr (ChequerPlan) plan = chequer_plan_new (board, &board->goal);

  if (board->pattern == NULL)
    {
      chequer_unsupported (error, _ ("There is no pattern to compare the board with"));
      return NULL;
    }
  if (!chequer_match_seek (board, &plan->match, search->progress, error))
    return NULL;

  plan->finished = chequer_grid_copy (board->cells);
  if (!lay_pattern (plan, board))
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                   _ ("The board and its pattern together have more colors than the limit of %d"),
                   CHEQUER_MAX_COLORS);
      return NULL;
    }

  chequer_plan_finish_with_grid (plan, board);
  if (plan->witness->len > 0)
    chequer_plan_set_obstacle (plan, CHEQUER_OBSTACLE_LOCKED_MISTAKE, NULL, 0);
  return g_steal_pointer (&plan);
}

gboolean
chequer_match_is_quick (const ChequerBoard *board, const ChequerSearch *search)
{
  return board->pattern == NULL || chequer_match_estimate_work (board) <= CHEQUER_QUICK_PASS_CELLS;
}

const char *
chequer_turn_describe (ChequerTurn turn)
{
  static const char *const words[CHEQUER_N_TURNS] = {
    NULL,
    /* Translators: these follow “The pattern is”. */
    N_ ("mirrored top to bottom"),
    N_ ("mirrored left to right"),
    N_ ("turned upside down"),
    N_ ("turned a quarter to the right, and mirrored left to right"),
    N_ ("turned a quarter to the left"),
    N_ ("turned a quarter to the right"),
    N_ ("turned a quarter to the left, and mirrored left to right"),
  };

  return turn != CHEQUER_TURN_NONE ? _ (words[turn]) : NULL;
}

char *
chequer_match_summarize (const ChequerPlan *plan)
{
  const int n_mistakes = (int) plan->n_repaints, n_to_do = (int) plan->n_to_do;
  g_autofree char *mistakes =
      n_mistakes > 0
          ? g_strdup_printf (ngettext ("%'d mistake", "%'d mistakes", n_mistakes), n_mistakes)
          : g_strdup (_ ("No mistakes"));

  if (n_to_do == 0)
    return g_steal_pointer (&mistakes);
  /* Translators: %s is “2 mistakes”. */
  return g_strdup_printf (
      ngettext ("%s; %'d cell still to do", "%s; %'d cells still to do", n_to_do), mistakes,
      n_to_do);
}

void
chequer_prove_match (ChequerProse *prose)
{
  const ChequerMatch *match = &prose->plan->match;

  chequer_prose_add_opening (prose);
  chequer_prose_add (
      prose, "%s",
      _ ("Each cell that differs from the pattern needs a change. A hole is not made yet, and a hole in the pattern allows anything."));
  if (chequer_rect_is_empty (prose->board->pattern_placement.rect))
    chequer_prose_add (
        prose, "%s",
        _ ("The pattern is laid where the most cells were found to agree, and is turned only if that halves the mistakes."));
  chequer_prose_add (prose, "%s",
                     match->is_by_label
                         ? _ ("Colors go by their labels.")
                         : _ ("No other pairing of the colors makes more cells agree there."));
  chequer_prose_add_pieces (prose);
}

static void
report_pairs (ChequerProse *prose)
{
  const ChequerPalette *theirs = &prose->board->pattern->palette;
  ChequerList list = chequer_list_new (", ");
  g_autofree char *pairs = NULL;

  list.limit = CHEQUER_MAX_COLORS;
  for (int color = 0; color < theirs->n_colors; color++)
    if (prose->plan->match.partners[color] != CHEQUER_HOLE)
      /* Translators: a color of the pattern, and the board's color that stands for it. */
      chequer_list_add (
          &list, _ ("%s as %s"), chequer_palette_get_title (theirs, color),
          chequer_palette_get_title (&prose->plan->palette, prose->plan->match.partners[color]));
  pairs = chequer_list_finish (&list);
  if (list.n_items > 0)
    chequer_prose_add (prose, _ ("The pattern’s colors are paired with the board’s: %s"), pairs);
}

void
chequer_report_match (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;
  const ChequerRect rect = plan->match.placement.rect;
  const ChequerCell corner =
      chequer_prose_number_cell (prose, (ChequerCell){ rect.row, rect.column });
  g_autofree char *summary = chequer_match_summarize (plan);

  if (plan->n_to_do > 0)
    chequer_prose_add (prose, "%s", summary);
  if (plan->match.placement.turn != CHEQUER_TURN_NONE)
    /* Translators: %s is such as “turned upside down”. */
    chequer_prose_add (prose, _ ("The pattern is %s"),
                       chequer_turn_describe (plan->match.placement.turn));
  if (!chequer_rect_equal (rect, chequer_board_get_bounds (prose->board)))
    chequer_prose_add (prose, _ ("The pattern’s top left cell lies on row %d, column %d"),
                       corner.row, corner.column);
  if (!plan->match.is_by_label)
    report_pairs (prose);
}

void
chequer_board_pair_colors (ChequerBoard *board, const guint8 *partners)
{
  ChequerPalette *theirs = &board->pattern->palette;
  g_autofree ChequerPalette *old = g_memdup2 (theirs, sizeof *theirs);
  int serial = 0;

  for (int i = 0; i < theirs->n_colors; i++)
    {
      ChequerColor *color = &theirs->colors[i];
      char label[CHEQUER_MAX_LABEL + 1];

      /* A color with no partner must not keep a label by which it would get one. */
      g_strlcpy (label,
                 partners[i] != CHEQUER_HOLE ? board->palette.colors[partners[i]].label
                                             : color->label,
                 sizeof label);
      while (
          partners[i] == CHEQUER_HOLE &&
          (chequer_palette_find (&board->palette, label, FALSE) >= 0 ||
           (!g_str_equal (label, color->label) && chequer_palette_find (old, label, FALSE) >= 0)))
        g_snprintf (label, sizeof label, "%d", ++serial);
      if (g_str_equal (label, color->label))
        continue;

      g_strlcpy (color->name, chequer_palette_get_title (old, i), sizeof color->name);
      g_strlcpy (color->label, label, sizeof color->label);
      color->rgb_chosen = TRUE;
    }
}
