#include "config.h"

#include "core/solve/chequer-explain.h"

#include "core/solve/chequer-proofs.h"
#include "core/solve/chequer-targets.h"

#include <glib/gi18n.h>

/* With more colors to buy, the summary gives only their total. */
#define MAX_NAMED_PURCHASES 3

static char *
count_design (const ChequerPlan *plan)
{
  int n_colors = 0;

  for (int color = 0; color < plan->palette.n_colors; color++)
    n_colors += plan->kept[color] > 0;
  return g_strdup_printf (ngettext ("%'d color", "%'d colors", n_colors), n_colors);
}

char *
chequer_explain_cost (const ChequerPlan *plan)
{
  int cost = (int) plan->cost;
  int bound = (int) plan->lower_bound;
  const char *unit = plan->method->get_unit (&plan->goal, cost);

  if (chequer_goal_asks_nothing (&plan->goal))
    return count_design (plan);
  if (plan->obstacle == CHEQUER_OBSTACLE_NO_REPEAT)
    return g_strdup (_ ("Nothing to check"));
  if (!chequer_plan_is_feasible (plan))
    return g_strdup (chequer_plan_is_optimal (plan) ? _ ("Impossible") : _ ("No plan found"));
  if (plan->method->has_price && plan->goal.swap_cost != 1)
    return chequer_plan_is_optimal (plan)
               ? g_strdup_printf (_ ("A cost of %'d"), cost)
               : g_strdup_printf (_ ("A cost of %'d; it cannot be less than %'d"), cost, bound);
  if (chequer_plan_is_optimal (plan))
    /* Translators: a number and its unit, such as “cells to repaint”. */
    return g_strdup_printf (C_ ("cost", "%'d %s"), cost, unit);
  return g_strdup_printf (
      ngettext ("%'d %s; at least %'d is needed", "%'d %s; at least %'d are needed", bound), cost,
      unit, bound);
}

static char *
describe_purchase (const ChequerPlan *plan)
{
  g_autofree char *list = chequer_prose_list_counts (plan, plan->bought, FALSE);
  int n_bought = (int) plan->n_bought;
  int n_colors = 0;

  for (int color = 0; color < plan->palette.n_colors; color++)
    n_colors += plan->bought[color] > 0;
  if (n_colors > MAX_NAMED_PURCHASES)
    return g_strdup_printf (ngettext ("buy %'d", "buy %'d", n_bought), n_bought);
  /* Translators: %s is a list of pieces, such as “4 Cream, 1 Navy”. */
  return g_strdup_printf (_ ("buy %s"), list);
}

char *
chequer_explain_pieces (const ChequerPlan *plan)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (3, g_free, TRUE);
  int n_moved = (int) plan->n_moved;
  int n_spares = (int) plan->n_from_spares;

  if (!plan->method->moves_pieces || plan->n_repaints == 0)
    return NULL;

  if (n_moved > 0)
    /* Translators: pieces, in a list such as “move 5, take 2 spares, buy 4 Cream”. */
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("move %'d", "move %'d", n_moved), n_moved));
  if (n_spares > 0)
    g_ptr_array_add (
        parts,
        g_strdup_printf (ngettext ("take %'d spare", "take %'d spares", n_spares), n_spares));
  if (plan->n_bought > 0)
    g_ptr_array_add (parts, describe_purchase (plan));
  return g_strjoinv (", ", (char **) parts->pdata);
}

char *
chequer_explain_report (const ChequerPlan *plan,
                        const ChequerBoard *board,
                        ChequerNumbering numbering)
{
  const ChequerAlgorithm *algorithm = chequer_goal_get_algorithm (&plan->goal);
  ChequerProse prose = { plan, board, numbering, g_string_new (NULL) };

  if (chequer_plan_is_feasible (plan) && algorithm->report != NULL)
    algorithm->report (&prose);
  return g_string_free (prose.text, prose.text->len == 0);
}

static char *
explain (ChequerProse prose)
{
  if (!chequer_plan_is_feasible (prose.plan))
    chequer_prose_add_obstacle (&prose);
  else if (prose.plan->is_target_held)
    chequer_prove_held_target (&prose);
  else
    chequer_goal_get_algorithm (&prose.plan->goal)->prove (&prose);
  return g_string_free (prose.text, FALSE);
}

char *
chequer_explain (const ChequerPlan *plan, const ChequerBoard *board, ChequerNumbering numbering)
{
  return explain ((ChequerProse){ plan, board, numbering, g_string_new (NULL) });
}

char *
chequer_explain_beside_figures (const ChequerPlan *plan,
                                const ChequerBoard *board,
                                ChequerNumbering numbering)
{
  return explain (
      (ChequerProse){ plan, board, numbering, g_string_new (NULL), .has_figures = TRUE });
}
