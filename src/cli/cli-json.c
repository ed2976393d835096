/* Writes an answer as one line of JSON. A plan may have millions of repaints, so the line is
 * drained to standard output as it grows, and cells are written without printf(). */

#include "config.h"

#include "cli/cli-json.h"

#include "cli/cli-console.h"
#include "core/chequer-steps.h"
#include "core/solve/chequer-explain.h"
#include "core/solve/chequer-targets.h"

void
cli_json_append_string (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (; *text != '\0'; text++)
    {
      if (*text == '"' || *text == '\\')
        g_string_append_c (out, '\\');
      if ((guchar) *text < ' ')
        g_string_append_printf (out, "\\u%04x", (guint) *text);
      else
        g_string_append_c (out, *text);
    }
  g_string_append_c (out, '"');
}

/* Writes the comma before any item but the first of its array or object. The buffer is drained
 * only after a whole item, so an empty one needs the comma too. */
static void
begin_item (GString *out)
{
  if (out->len == 0 || (out->str[out->len - 1] != '[' && out->str[out->len - 1] != '{'))
    g_string_append (out, ", ");
}

static void
append_number (GString *out, int number)
{
  if (number >= 10)
    append_number (out, number / 10);
  g_string_append_c (out, (char) ('0' + number % 10));
}

static void
append_label (GString *out, const ChequerPlan *plan, guint8 color)
{
  cli_json_append_string (out, plan->palette.colors[color].label);
}

/* Begins an object with the cell's row and column. The caller closes it. */
static void
open_cell (GString *out, ChequerCell cell)
{
  g_string_append (out, "{\"row\": ");
  append_number (out, cell.row + 1);
  g_string_append (out, ", \"column\": ");
  append_number (out, cell.column + 1);
}

static void
append_cells (GString *out, const ChequerCell *cells, guint n_cells)
{
  g_string_append_c (out, '[');
  for (guint i = 0; i < n_cells; i++)
    {
      begin_item (out);
      open_cell (out, cells[i]);
      g_string_append_c (out, '}');
    }
  g_string_append_c (out, ']');
}

static void
append_counts (GString *out, const char *name, const ChequerPlan *plan, const guint32 *counts)
{
  g_string_append_printf (out, ", \"%s\": {", name);
  for (int color = 0; color < plan->palette.n_colors; color++)
    if (counts[color] > 0)
      {
        begin_item (out);
        append_label (out, plan, color);
        g_string_append_printf (out, ": %u", counts[color]);
      }
  g_string_append_c (out, '}');
}

static void
append_area (GString *out, const ChequerPlan *plan)
{
  ChequerRect area = plan->area;

  if (plan->method->cuts_part || !chequer_rect_is_empty (plan->goal.area) || plan->has_border)
    g_string_append_printf (
        out, ", \"%s\": {\"row\": %d, \"column\": %d, \"rows\": %d, \"columns\": %d}",
        plan->method->cuts_part ? "window" : "area", area.row + 1, area.column + 1, area.rows,
        area.columns);
}

static void
append_obstacle (GString *out, const ChequerPlan *plan, const ChequerBoard *board)
{
  G_GNUC_UNUSED g_auto (CliUntranslated) untranslated = cli_untranslated_begin ();
  g_autofree char *reason = chequer_explain (plan, board, CHEQUER_NUMBERING_DEFAULT);

  g_string_append (out, ", \"feasible\": false, \"cost\": -1");
  if (!chequer_plan_is_optimal (plan))
    g_string_append (out, ", \"optimal\": false");
  append_area (out, plan);
  g_string_append (out, ", \"reason\": ");
  cli_json_append_string (out, reason);
  g_string_append (out, ", \"witness\": ");
  append_cells (out, (const ChequerCell *) plan->witness->data, plan->witness->len);
  if (plan->obstacle == CHEQUER_OBSTACLE_SHORT)
    append_counts (out, "short", plan, plan->bought);
}

static gboolean
print_pairs (GString *out, const ChequerPlan *plan, GError **error)
{
  g_string_append (out, ", \"pairs\": [");
  for (guint i = 0; i < plan->pairs->len; i++)
    {
      ChequerPair pair = g_array_index (plan->pairs, ChequerPair, i);

      begin_item (out);
      append_cells (out, (ChequerCell[]){ pair.a, pair.b }, 2);
      if (!cli_drain (out, error))
        return FALSE;
    }
  g_string_append_c (out, ']');
  return TRUE;
}

static void
append_summary (GString *out, const ChequerPlan *plan)
{
  g_string_append_printf (out, ", \"feasible\": true, \"cost\": %" G_GINT64_FORMAT, plan->cost);
  g_string_append_printf (out, ", \"optimal\": %s, \"lower_bound\": %" G_GINT64_FORMAT,
                          chequer_plan_is_optimal (plan) ? "true" : "false", plan->lower_bound);
  append_area (out, plan);
  if (!chequer_rect_is_empty (plan->match.placement.rect))
    g_string_append_printf (out, ", \"to_do\": %" G_GINT64_FORMAT, plan->n_to_do);
  if (plan->method->moves_pieces)
    {
      append_counts (out, "buy", plan, plan->bought);
      append_counts (out, "left_over", plan, plan->left_over);
    }
}

static void
append_tile (GString *out, const ChequerPlan *plan)
{
  int rows, columns;

  /* A target that was found is always given: as the whole area, where nothing smaller repeats. */
  if (!chequer_plan_get_repeat_size (plan, &rows, &columns) &&
      !(chequer_plan_is_feasible (plan) && chequer_goal_get_algorithm (&plan->goal)->is_a_check))
    return;

  g_string_append (out, ", \"tile\": [");
  for (int row = 0; row < rows; row++)
    {
      g_string_append (out, row > 0 ? ", [" : "[");
      for (int column = 0; column < columns; column++)
        {
          begin_item (out);
          append_label (
              out, plan,
              chequer_plan_get_finished (plan, plan->area.row + row, plan->area.column + column));
        }
      g_string_append_c (out, ']');
    }
  g_string_append_c (out, ']');
}

static void
append_repaint (GString *out, const ChequerPlan *plan, const ChequerBoard *board, ChequerStep step)
{
  ChequerCell rivals[CHEQUER_MAX_TIE];
  int n_rivals = chequer_plan_list_rivals (plan, board, step.cell, rivals);

  begin_item (out);
  open_cell (out, step.cell);
  g_string_append (out, ", \"from\": ");
  append_label (out, plan, step.from);
  g_string_append (out, ", \"to\": ");
  append_label (out, plan, step.to);
  if (chequer_step_has_source (&step))
    {
      g_string_append (out, ", \"source\": ");
      open_cell (out, step.source);
      g_string_append_c (out, '}');
    }
  else if (step.kind == CHEQUER_STEP_LAY_SPARE)
    g_string_append (out, ", \"source\": \"spare\"");
  else if (step.kind == CHEQUER_STEP_LAY_NEW)
    g_string_append (out, ", \"source\": \"new\"");
  if (n_rivals > 0)
    {
      g_string_append (out, ", \"instead\": ");
      append_cells (out, rivals, n_rivals);
    }
  g_string_append_c (out, '}');
}

static gboolean
print_repaints (GString *out, const ChequerPlan *plan, const ChequerBoard *board, GError **error)
{
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  g_string_append (out, ", \"repaints\": [");
  while (chequer_step_next (&step, plan, board) && step.kind != CHEQUER_STEP_SWAP)
    {
      append_repaint (out, plan, board, step);

      /* An exchange is one step, but changes two cells, and each gets an entry. */
      if (step.kind == CHEQUER_STEP_EXCHANGE)
        append_repaint (out, plan, board,
                        (ChequerStep){ .kind = step.kind,
                                       .cell = step.source,
                                       .from = step.to,
                                       .to = step.from,
                                       .source = step.cell });
      if (!cli_drain (out, error))
        return FALSE;
    }
  g_string_append_c (out, ']');
  return TRUE;
}

static void
append_swaps (GString *out, const ChequerPlan *plan)
{
  g_string_append (out, ", \"swaps\": [");
  for (guint i = 0; i < plan->swaps->len; i++)
    {
      ChequerSwap swap = g_array_index (plan->swaps, ChequerSwap, i);

      g_string_append_printf (out, "%s{\"axis\": \"%s\", \"a\": %d, \"b\": %d}", i > 0 ? ", " : "",
                              swap.axis == CHEQUER_AXIS_ROW ? "row" : "column", swap.a + 1,
                              swap.b + 1);
    }
  g_string_append_c (out, ']');
}

gboolean
cli_json_print_answer (GString *out,
                       const CliSource *source,
                       const ChequerPlan *plan,
                       const ChequerBoard *board,
                       GError **error)
{
  g_string_append_c (out, '{');
  if (source->file != NULL)
    {
      g_autofree char *name = g_utf8_make_valid (source->file, -1);

      g_string_append (out, "\"file\": ");
      cli_json_append_string (out, name);
      g_string_append (out, ", ");
    }
  if (source->board > 0)
    g_string_append_printf (out, "\"board\": %d, ", source->board);
  g_string_append_printf (out, "\"rows\": %d, \"columns\": %d", board->rows, board->columns);
  if (source->doubtful != NULL)
    {
      g_string_append (out, ", \"doubtful\": ");
      append_cells (out, (const ChequerCell *) source->doubtful->data, source->doubtful->len);
    }

  if (chequer_plan_is_feasible (plan))
    {
      append_summary (out, plan);
      append_tile (out, plan);
      if (chequer_goal_get_algorithm (&plan->goal)->proof == CHEQUER_PROOF_PAIRS &&
          !print_pairs (out, plan, error))
        return FALSE;
      if (!print_repaints (out, plan, board, error))
        return FALSE;
      append_swaps (out, plan);
    }
  else
    append_obstacle (out, plan, board);

  g_string_append (out, "}\n");
  return TRUE;
}
