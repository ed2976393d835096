#include "config.h"

#include "cli/cli-json.h"

#include "cli/cli-console.h"
#include "core/chequer-steps.h"
#include "core/solve/chequer-explain.h"

/* Labels hold no control characters, so escaping at most doubles them. */
#define MAX_REPAINT_LENGTH (4 * CHEQUER_MAX_LABEL + 96)

#define PUT(end, literal) mempcpy (end, literal, sizeof (literal) - 1)

static void
append_string (GString *out, const char *text)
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
append_obstacle (GString *out, const ChequerPlan *plan, const ChequerBoard *board)
{
  G_GNUC_UNUSED g_auto (CliUntranslated) untranslated = cli_untranslated_begin ();
  g_autofree char *reason = chequer_explain_obstacle (plan, board, 1);

  g_string_append (out, ", \"feasible\": false, \"cost\": -1, \"reason\": ");
  append_string (out, reason);
  g_string_append (out, ", \"witness\": [");
  for (guint i = 0; i < plan->witness->len; i++)
    {
      ChequerCell cell = g_array_index (plan->witness, ChequerCell, i);

      g_string_append_printf (out, "%s{\"row\": %d, \"column\": %d}", i > 0 ? ", " : "",
                              cell.row + 1, cell.column + 1);
    }
  g_string_append_c (out, ']');
}

static void
append_summary (GString *out, const ChequerPlan *plan)
{
  g_string_append_printf (out, ", \"feasible\": true, \"cost\": %" G_GINT64_FORMAT, plan->cost);
  g_string_append_printf (out, ", \"optimal\": %s, \"lower_bound\": %" G_GINT64_FORMAT,
                          chequer_plan_is_optimal (plan) ? "true" : "false", plan->lower_bound);
  if (plan->method->cuts_part)
    g_string_append_printf (
        out, ", \"window\": {\"row\": %d, \"column\": %d, \"rows\": %d, \"columns\": %d}",
        plan->area.row + 1, plan->area.column + 1, plan->area.rows, plan->area.columns);
}

static void
append_tile (GString *out, const ChequerPlan *plan)
{
  int rows, columns;

  if (!chequer_plan_get_repeat_size (plan, &rows, &columns))
    return;

  g_string_append (out, ", \"tile\": [");
  for (int row = 0; row < rows; row++)
    {
      g_string_append (out, row > 0 ? ", [" : "[");
      for (int column = 0; column < columns; column++)
        {
          g_string_append (out, column > 0 ? ", " : "");
          append_string (out, plan->palette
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

/* There may be tens of millions of these, and printf would take most of the time. */
static void
append_repaint (GString *out, const ChequerStep *step, const GString *from, const GString *to)
{
  char text[MAX_REPAINT_LENGTH];
  char *end = step->index > 0 ? PUT (text, ", ") : text;

  end = put_number (PUT (end, "{\"row\": "), step->cell.row + 1);
  end = put_number (PUT (end, ", \"column\": "), step->cell.column + 1);
  end = mempcpy (PUT (end, ", \"from\": "), from->str, from->len);
  end = mempcpy (PUT (end, ", \"to\": "), to->str, to->len);
  end = PUT (end, "}");
  g_string_append_len (out, text, end - text);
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
      append_string (labels[color], plan->palette.colors[color].label);
    }

  g_string_append (out, ", \"repaints\": [");
  while (written && chequer_step_next (&step, plan, board) && step.kind != CHEQUER_STEP_SWAP)
    {
      append_repaint (out, &step, labels[step.from], labels[step.to]);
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
cli_json_print (GString *out,
                const char *file,
                const ChequerPlan *plan,
                const ChequerBoard *board,
                GError **error)
{
  g_string_append_c (out, '{');
  if (file != NULL)
    {
      g_autofree char *name = g_utf8_make_valid (file, -1);

      g_string_append (out, "\"file\": ");
      append_string (out, name);
      g_string_append (out, ", ");
    }
  g_string_append_printf (out, "\"rows\": %d, \"columns\": %d", board->rows, board->columns);

  if (chequer_plan_is_feasible (plan))
    {
      append_summary (out, plan);
      append_tile (out, plan);
      if (!print_repaints (out, plan, board, error))
        return FALSE;
      append_swaps (out, plan);
    }
  else
    append_obstacle (out, plan, board);

  g_string_append (out, "}\n");
  return TRUE;
}
