#include "config.h"

#include "editing.h"

#include "core/chequer-error.h"
#include "core/solve/chequer-solve.h"

static int n_done;
static int may_end;

static gboolean
wait_to_be_ended (ChequerJob *job, GError **error)
{
  while (chequer_progress_report (&job->progress, 0.5, error) && !g_atomic_int_get (&may_end))
    g_usleep (1000);
  return *error == NULL;
}

static void
count_done (gpointer owner, ChequerJob *job)
{
  n_done++;
}

static ChequerJob *
start (GObject *owner, gboolean is_write)
{
  ChequerJob *job = chequer_job_new (NULL, NULL);

  n_done = may_end = 0;
  job->is_write = is_write;
  return chequer_job_start (job, NULL, wait_to_be_ended, count_done, owner);
}

static void
test_fraction (void)
{
  int n_ticks = 0;
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  g_autoptr (ChequerJob) job = start (owner, FALSE);
  double fraction;

  count_signals (job, "notify::fraction", &n_ticks);
  WAIT_UNTIL (n_ticks > 0 && chequer_job_get_fraction (job) > 0);
  g_object_get (job, "fraction", &fraction, NULL);
  g_assert_cmpfloat (fraction, ==, 0.5);

  chequer_job_cancel (job);
  drain_jobs ();
  g_assert_cmpint (n_done, ==, 1);
}

static void
test_only_a_write_outlives_its_owner (void)
{
  for (int is_write = FALSE; is_write <= TRUE; is_write++)
    {
      GObject *owner = g_object_new (G_TYPE_OBJECT, NULL);
      g_autoptr (ChequerJob) job = start (owner, is_write);

      /* A job that holds the application has a reference to it too. */
      g_assert_cmpint (G_OBJECT (g_application_get_default ())->ref_count, ==, 1 + is_write);
      g_object_unref (owner);
      g_assert_cmpint (chequer_progress_is_cancelled (&job->progress), ==, !is_write);

      g_atomic_int_set (&may_end, TRUE);
      drain_jobs ();
      g_assert_cmpint (n_done, ==, 0);
    }
}

static void
test_routing_is_cancelled (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, 600, 600, 3);
  g_autoptr (ChequerPlan) plan = NULL;
  g_autoptr (GError) error = NULL;

  board->goal.moves = CHEQUER_MOVES_REARRANGE;
  plan = chequer_solve (board, NULL, NULL);
  g_assert_false (
      chequer_steps_prepare (plan, board, &(ChequerProgress){ .cancelled = TRUE }, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED);
  g_assert_false (chequer_steps_are_ready (plan));

  g_assert_true (chequer_steps_prepare (plan, board, NULL, NULL));
  g_assert_true (chequer_steps_are_ready (plan));
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/jobs/fraction", test_fraction);
  g_test_add_func ("/jobs/only-a-write-outlives-its-owner", test_only_a_write_outlives_its_owner);
  g_test_add_func ("/jobs/routing-is-cancelled", test_routing_is_cancelled);
  return run_tests ();
}
