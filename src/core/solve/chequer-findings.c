/* The words for plans that keep rules: symmetries, and whatever proofreading has found. */

#include "config.h"

#include "core/solve/chequer-findings.h"

#include "core/chequer-steps.h"
#include "core/solve/chequer-proofs.h"

#include <glib/gi18n.h>

/* Up to this many changes are explained one by one. */
#define MAX_EXPLAINED 12

static void
report_mirror (ChequerProse *prose, ChequerAxis axis, int sum)
{
  gboolean is_row = axis == CHEQUER_AXIS_ROW;
  int n_lines = is_row ? prose->board->rows : prose->board->columns;
  int a = chequer_number_line (prose->numbering, axis, sum / 2, n_lines);
  int b = chequer_number_line (prose->numbering, axis, (sum + 1) / 2, n_lines);

  if (a == b)
    chequer_prose_add (prose, is_row ? _ ("Mirrored about row %d") : _ ("Mirrored about column %d"),
                       a);
  else
    chequer_prose_add (prose,
                       is_row ? _ ("Mirrored between rows %d and %d")
                              : _ ("Mirrored between columns %d and %d"),
                       MIN (a, b), MAX (a, b));
}

void
chequer_report_findings (ChequerProse *prose)
{
  const ChequerPlan *plan = prose->plan;
  ChequerList bands = chequer_list_new (", ");
  g_autofree char *periods = NULL;
  int rows, columns;
  gboolean repeats = chequer_plan_get_repeat_size (plan, &rows, &columns);

  for (guint i = 0; i < plan->rules->len; i++)
    {
      const ChequerRule *rule = &g_array_index (plan->rules, ChequerRule, i);

      if (rule->kind == CHEQUER_RULE_LEFT_RIGHT)
        report_mirror (prose, CHEQUER_AXIS_COLUMN, rule->sum.column);
      else if (rule->kind == CHEQUER_RULE_TOP_BOTTOM)
        report_mirror (prose, CHEQUER_AXIS_ROW, rule->sum.row);
      else if (rule->kind == CHEQUER_RULE_HALF_TURN)
        chequer_prose_add (prose, "%s", _ ("The same after a half turn"));
      else if (rule->kind == CHEQUER_RULE_FALLING_DIAGONAL)
        chequer_prose_add (prose, "%s", _ ("Mirrored about the diagonal from the top left"));
      else if (rule->kind == CHEQUER_RULE_RISING_DIAGONAL)
        chequer_prose_add (prose, "%s", _ ("Mirrored about the diagonal from the top right"));
      else if (chequer_rule_is_band (rule))
        chequer_list_add (&bands, "%d", rule->period);
      else
        {
          *(rule->kind == CHEQUER_RULE_DOWN ? &rows : &columns) = rule->period;
          repeats = TRUE;
        }
    }

  /* Where there are bands, a tile only says that one of them repeats the other way too. */
  periods = chequer_list_finish (&bands);
  if (bands.n_items > 0)
    /* Translators: %s is a list of widths, such as “6, 8, 12”. */
    chequer_prose_add (
        prose,
        ngettext ("%'d band, with a repeat of %s", "%'d bands, with repeats of %s", bands.n_items),
        bands.n_items, periods);
  else if (repeats)
    chequer_prose_add (prose, _ ("Found a repeat of %d × %d"), rows, columns);
  if (plan->has_border)
    chequer_prose_add (prose, _ ("A border around %d × %d cells is left out"), plan->area.rows,
                       plan->area.columns);
}

char *
chequer_explain_vote (const ChequerProse *prose, ChequerCell cell)
{
  const ChequerPlan *plan = prose->plan;
  const char *color = chequer_palette_get_title (
      &plan->palette, chequer_board_get (prose->board, cell.row, cell.column));
  const char *wanted = chequer_palette_get_title (
      &plan->palette, chequer_plan_get_wanted (plan, cell.row, cell.column));
  ChequerCell shown = chequer_prose_number_cell (prose, cell);
  ChequerCell rivals[CHEQUER_MAX_TIE];
  ChequerCell rival;

  if (chequer_plan_list_rivals (plan, prose->board, cell, rivals) == 0)
    /* Translators: both %s are colors. */
    return g_strdup_printf (_ ("Row %d, column %d is %s, where its set of images has %s."),
                            shown.row, shown.column, color, wanted);

  rival = chequer_prose_number_cell (prose, rivals[0]);
  return g_strdup_printf (
      _ ("Row %d, column %d is %s, but its image at row %d, column %d is %s. Either could be the wrong one."),
      shown.row, shown.column, color, rival.row, rival.column, wanted);
}

void
chequer_prove_votes (ChequerProse *prose)
{
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  chequer_prose_add_opening (prose);
  chequer_prose_add (
      prose, "%s",
      _ ("A cell and its images form a set that must have one color. Each set keeps its commonest, and no two sets share a cell, so no plan changes fewer."));
  while (!prose->has_figures && prose->plan->n_repaints <= MAX_EXPLAINED &&
         chequer_step_next (&step, prose->plan, prose->board))
    {
      g_autofree char *reason = chequer_explain_vote (prose, step.cell);

      chequer_prose_add (prose, "%s", reason);
    }
  chequer_prose_add_pieces (prose);
}

void
chequer_prove_findings (ChequerProse *prose)
{
  ChequerProse report = { prose->plan, prose->board, prose->numbering, g_string_new (NULL) };

  if (prose->plan->rules->len > 0)
    chequer_prove_votes (prose);
  else
    chequer_prove_counts (prose);

  chequer_report_findings (&report);
  g_string_replace (report.text, "\n", ". ", 0);
  /* Translators: %s is such as “Mirrored about column 11”. */
  chequer_prose_add (prose, _ ("This is what the chart was checked against. %s."),
                     report.text->str);
  g_string_free (report.text, TRUE);
}

void
chequer_prove_nothing (ChequerProse *prose)
{
  g_autofree char *counts = chequer_prose_list_counts (prose->plan, prose->plan->kept, FALSE);

  chequer_prose_add (prose, "%s", _ ("There is no target, so nothing changes."));
  if (counts != NULL)
    /* Translators: %s is a list of cells, such as “4 Cream, 1 Navy”. */
    chequer_prose_add (prose, _ ("The design has %s."), counts);
}
