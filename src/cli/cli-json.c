#include "config.h"

#include "cli/cli-json.h"

#include "cli/cli-console.h"
#include "core/chequer-steps.h"
#include "core/solve/chequer-targets.h"
#include "core/solve/chequer-explain.h"

/* Labels hold no control characters, so escaping at most doubles them. */
#define MAX_REPAINT_LENGTH (4 * CHEQUER_MAX_LABEL + 160)

#define PUT(end, literal) mempcpy (end, literal, sizeof (literal) - 1)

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

static void
append_cells (GString *out, const ChequerCell *cells, guint n_cells)
{
  g_string_append_c (out, '[');
  for (guint i = 0; i < n_cells; i++)
    g_string_append_printf (out, "%s{\"row\": %d, \"column\": %d}", i > 0 ? ", " : "",
                            cells[i].row + 1, cells[i].column + 1);
  g_string_append_c (out, ']');
}

static void
append_counts (GString *out, const char *name, const ChequerPlan *plan, const guint32 *counts)
{
  const char *separator = "";

  g_string_append_printf (out, ", \"%s\": {", name);
  for (int color = 0; color < plan->palette.n_colors; color++)
    if (counts[color] > 0)
      {
        g_string_append (out, separator);
        cli_json_append_string (out, plan->palette.colors[color].label);
        g_string_append_printf (out, ": %u", counts[color]);
        separator = ", ";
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
  g_autofree char *reason = chequer_explain_obstacle (plan, board, CHEQUER_NUMBERING_DEFAULT);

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

      g_string_append (out, i > 0 ? ", " : "");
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
  if (!chequer_plan_get_repeat_size (plan, &rows, &columns) && (plan->rules->len == 0 || rows == 0))
    return;

  g_string_append (out, ", \"tile\": [");
  for (int row = 0; row < rows; row++)
    {
      g_string_append (out, row > 0 ? ", [" : "[");
      for (int column = 0; column < columns; column++)
        {
          g_string_append (out, column > 0 ? ", " : "");
          cli_json_append_string (
              out, plan->palette
                       .colors[chequer_plan_get_finished (plan, plan->area.row + row,
                                                          plan->area.column + column)]
                       .label);
        }
      g_string_append_c (out, ']');
    }
  g_string_append_c (out, ']');
}

static char *
put_number (char *end, guint number)
{
  for (guint rest = number; rest >= 10; rest /= 10)
    end++;
  for (char *digit = end; number > 0; number /= 10)
    *digit-- = (char) ('0' + number % 10);
  return end + 1;
}

/* Leaves the object open. */
static char *
put_cell (char *end, ChequerCell cell)
{
  end = put_number (PUT (end, "{\"row\": "), cell.row + 1);
  return put_number (PUT (end, ", \"column\": "), cell.column + 1);
}

/* There may be tens of millions of these, and printf would take most of the time. */
static void
append_repaint (GString *out,
                const ChequerPlan *plan,
                const ChequerBoard *board,
                const ChequerStep *step,
                GString *const *labels)
{
  ChequerCell rivals[CHEQUER_MAX_TIE];
  int n_rivals =
      plan->rules->len > 0 ? chequer_plan_list_rivals (plan, board, step->cell, rivals) : 0;
  char text[MAX_REPAINT_LENGTH];
  char *end = step->index > 0 ? PUT (text, ", ") : text;

  end = put_cell (end, step->cell);
  end = mempcpy (PUT (end, ", \"from\": "), labels[step->from]->str, labels[step->from]->len);
  end = mempcpy (PUT (end, ", \"to\": "), labels[step->to]->str, labels[step->to]->len);
  if (chequer_step_has_source (step))
    end = PUT (put_cell (PUT (end, ", \"source\": "), step->source), "}");
  else if (step->kind == CHEQUER_STEP_LAY_SPARE)
    end = PUT (end, ", \"source\": \"spare\"");
  else if (step->kind == CHEQUER_STEP_LAY_NEW)
    end = PUT (end, ", \"source\": \"new\"");
  g_string_append_len (out, text, end - text);
  if (n_rivals > 0)
    {
      g_string_append (out, ", \"instead\": ");
      append_cells (out, rivals, n_rivals);
    }
  g_string_append_c (out, '}');
}

/* An exchange is one step, but two entries. */
static ChequerStep
get_other_half (const ChequerStep *step)
{
  return (ChequerStep){ step->index + 1,  step->kind,       .cell = step->source,
                        .from = step->to, .to = step->from, .source = step->cell };
}

static gboolean
print_repaints (GString *out, const ChequerPlan *plan, const ChequerBoard *board, GError **error)
{
  GString *labels[CHEQUER_MAX_COLORS];
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;
  int n_colors = plan->palette.n_colors;
  gboolean written = TRUE;

  for (int color = 0; color < n_colors; color++)
    {
      labels[color] = g_string_new (NULL);
      cli_json_append_string (labels[color], plan->palette.colors[color].label);
    }

  g_string_append (out, ", \"repaints\": [");
  while (written && chequer_step_next (&step, plan, board) && step.kind != CHEQUER_STEP_SWAP)
    {
      append_repaint (out, plan, board, &step, labels);
      if (step.kind == CHEQUER_STEP_EXCHANGE)
        {
          ChequerStep other = get_other_half (&step);

          append_repaint (out, plan, board, &other, labels);
        }
      written = cli_drain (out, error);
    }
  g_string_append_c (out, ']');

  for (int color = 0; color < n_colors; color++)
    g_string_free (labels[color], TRUE);
  return written;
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
