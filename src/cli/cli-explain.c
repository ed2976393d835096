#include "config.h"

#include "cli/cli-explain.h"

#include "cli/cli-console.h"
#include "core/chequer-steps.h"
#include "core/solve/chequer-explain.h"

/* The headings here are not translated: this is standard output, the same in every locale. */

/* A target with a longer side is shown by its repeat alone. */
#define MAX_SHOWN_SIDE 50
#define MAX_SHOWN_PAIRS (MAX_SHOWN_SIDE * MAX_SHOWN_SIDE / 2)

static int
measure_longest_label (const ChequerPlan *plan)
{
  glong longest = 1;

  for (int color = 0; color < plan->palette.n_colors; color++)
    if (chequer_plan_uses_color (plan, color))
      longest = MAX (longest, g_utf8_strlen (plan->palette.colors[color].label, -1));
  return (int) longest;
}

/* A row of the finished area, in columns; @cells are the board's, for its holes, or NULL. */
static void
append_target_row (GString *out, const ChequerPlan *plan, int row, int columns, const guint8 *cells)
{
  int width = measure_longest_label (plan) + 1;
  int padding = 2;

  for (int column = 0; column < columns; column++)
    {
      guint8 color =
          chequer_plan_get_finished (plan, plan->area.row + row, plan->area.column + column);

      if (cells != NULL && cells[column] == CHEQUER_HOLE)
        padding += width;
      else
        {
          const char *label = plan->palette.colors[color].label;

          g_string_append_printf (out, "%*s%s", padding, "", label);
          padding = width - (int) g_utf8_strlen (label, -1);
        }
    }
  g_string_append_c (out, '\n');
}

static void
append_target (GString *out, const ChequerPlan *plan, const ChequerBoard *board)
{
  ChequerRect area = plan->area;
  gboolean whole = area.rows <= MAX_SHOWN_SIDE && area.columns <= MAX_SHOWN_SIDE;
  int rows, columns;

  if (!chequer_plan_get_repeat_size (plan, &rows, &columns) && !whole)
    return;

  g_string_append (out, whole ? "\nTarget" : "\nTarget, repeating");
  if (!whole || !chequer_rect_equal (area, chequer_board_get_bounds (board)))
    g_string_append_printf (out, " from row %d, column %d", area.row + 1, area.column + 1);
  g_string_append (out, ":\n");

  for (int row = 0; whole && row < area.rows; row++)
    append_target_row (out, plan, row, area.columns,
                       chequer_board_row (board, area.row + row) + area.column);
  for (int row = 0; !whole && row < rows; row++)
    append_target_row (out, plan, row, columns, NULL);
}

/* The target shows labels, while the sentences use titles. */
static void
append_key (GString *out, const ChequerPlan *plan)
{
  const char *heading = "\nColors:\n";

  for (int color = 0; color < plan->palette.n_colors; color++)
    {
      const char *label = plan->palette.colors[color].label;
      const char *title = chequer_palette_get_title (&plan->palette, color);

      if (!g_str_equal (label, title))
        {
          g_string_append_printf (out, "%s  %s  %s\n", heading, label, title);
          heading = "";
        }
    }
}

static void
append_pairs (GString *out, const ChequerPlan *plan)
{
  if (plan->pairs->len == 0 || plan->pairs->len > MAX_SHOWN_PAIRS)
    return;

  g_string_append (out, "\nPairs, as row,column:\n");
  for (guint i = 0; i < plan->pairs->len; i++)
    {
      ChequerPair pair = g_array_index (plan->pairs, ChequerPair, i);

      g_string_append_printf (out, "  %d,%d and %d,%d\n", pair.a.row + 1, pair.a.column + 1,
                              pair.b.row + 1, pair.b.column + 1);
    }
}

static gboolean
print_steps (GString *out, const ChequerPlan *plan, const ChequerBoard *board, GError **error)
{
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;
  int n_digits = g_snprintf (NULL, 0, "%" G_GINT64_FORMAT, chequer_plan_count_steps (plan));

  if (chequer_plan_count_steps (plan) > 0)
    g_string_append (out, "\nSteps:\n");
  while (chequer_step_next (&step, plan, board))
    {
      g_autofree char *text = chequer_step_describe (&step, plan, CHEQUER_NUMBERING_DEFAULT);

      g_string_append_printf (out, "  %*" G_GINT64_FORMAT ". %s\n", n_digits, step.index + 1, text);
      if (!cli_drain (out, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
cli_explain_print (GString *out, const ChequerPlan *plan, const ChequerBoard *board, GError **error)
{
  G_GNUC_UNUSED g_auto (CliUntranslated) untranslated = cli_untranslated_begin ();
  g_autofree char *reasoning = chequer_explain (plan, board, CHEQUER_NUMBERING_DEFAULT);

  g_string_append_printf (out, "\n%s\n", reasoning);
  if (!chequer_plan_is_feasible (plan))
    return TRUE;
  append_pairs (out, plan);
  append_key (out, plan);
  append_target (out, plan, board);
  return print_steps (out, plan, board, error);
}
