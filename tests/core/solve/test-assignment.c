#include "config.h"

#include "core/solve/chequer-assignment.h"

static gint64
try_permutations (const ChequerAssignment *problem, int role, guint taken)
{
  gint64 best = 0;

  for (int choice = 0; role < problem->n_roles && choice < problem->n_choices; choice++)
    if ((taken >> choice & 1) == 0)
      {
        gint64 rest = try_permutations (problem, role + 1, taken | 1U << choice);

        best = MAX (best, problem->gains[role][choice] + rest);
      }
  return best;
}

static void
assert_solves (const ChequerAssignment *problem, gint64 expected)
{
  gboolean taken[CHEQUER_MAX_COLORS] = { 0 };
  int choices[CHEQUER_MAX_ROLES];
  gint64 total = 0;

  g_assert_cmpint (chequer_assignment_solve (problem, choices), ==, expected);
  for (int role = 0; role < problem->n_roles; role++)
    {
      g_assert_false (taken[choices[role]]);
      taken[choices[role]] = TRUE;
      total += problem->gains[role][choices[role]];
    }
  g_assert_cmpint (total, ==, expected);
}

static void
test_against_permutations (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree ChequerAssignment *problem = g_new (ChequerAssignment, 1);

  for (int i = 0; i < 2000; i++)
    {
      int range = i % 2 == 0 ? 3 : CHEQUER_MAX_CELLS; /* many ties, or none */

      problem->n_roles = g_rand_int_range (rand, 1, 7);
      problem->n_choices = g_rand_int_range (rand, problem->n_roles, 8);
      for (int role = 0; role < problem->n_roles; role++)
        for (int choice = 0; choice < problem->n_choices; choice++)
          problem->gains[role][choice] = g_rand_int_range (rand, 0, range);
      assert_solves (problem, try_permutations (problem, 0, 0));
    }
}

/* Every role wants the last choice; by the rearrangement inequality they get theirs in order. */
static void
test_largest (void)
{
  g_autofree ChequerAssignment *problem = g_new (ChequerAssignment, 1);
  gint64 expected = 0;

  problem->n_roles = CHEQUER_MAX_ROLES;
  problem->n_choices = CHEQUER_MAX_COLORS;
  for (int role = 0; role < CHEQUER_MAX_ROLES; role++)
    {
      for (int choice = 0; choice < CHEQUER_MAX_COLORS; choice++)
        problem->gains[role][choice] = (role + 1) * choice;
      expected += problem->gains[role][CHEQUER_MAX_COLORS - CHEQUER_MAX_ROLES + role];
    }
  assert_solves (problem, expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/assignment/against-permutations", test_against_permutations);
  g_test_add_func ("/assignment/largest", test_largest);
  return g_test_run ();
}
