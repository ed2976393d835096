#include "config.h"

#include "support/bench.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

/* chequer-cli solve from start to exit, beside contest.c, and its memory; and each text form beside
 * plain rows. */

#define SIDE 8192
#define TENTH_SIDE 2590
#define FORM_SIDE 1000
#define N_RUNS 7

typedef char (*CellFunc) (GRand *rand, int row, int column);

typedef struct
{
  const char *title;
  CellFunc get_cell;
  const char *option; /* NULL for the very problem that the baseline solves */
  double goal;
  gboolean has_size_line;
} Work;

typedef struct
{
  const char *words[5];
  double seconds;
  double peak_bytes;
  char printed[32];
} Run;

static char
get_any_letter (GRand *rand, int row, int column)
{
  return (char) g_rand_int_range (rand, 'A', 'Z' + 1);
}

static char
get_nearly_right (GRand *rand, int row, int column)
{
  return g_rand_int_range (rand, 0, SIDE) == 0 ? 'C' : "AB"[(row + column) % 2];
}

/* Each pair of neighboring lines is in order or not, as if at random. */
static int
get_phase (int line)
{
  return (line + (int) ((guint32) (line / 2) * 2654435761U >> 31)) % 2;
}

static char
get_shuffled (GRand *rand, int row, int column)
{
  return "01"[get_phase (row) ^ get_phase (column)];
}

/* A row at a time: the memory of this process would count towards its children's peak. */
static char *
write_board (CellFunc get_cell, int side, gboolean has_size_line)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  char *path = NULL;
  FILE *file = fdopen (g_file_open_tmp ("chequer-bench-XXXXXX", &path, NULL), "w");

  g_assert_nonnull (file);
  if (has_size_line)
    fprintf (file, "%d %d\n", side, side);
  for (int row = 0; row < side; row++)
    for (int column = 0; column <= side; column++)
      putc_unlocked (column < side ? get_cell (rand, row, column) : '\n', file);
  g_assert_no_errno (fclose (file));
  return path;
}

static void
run_once (gpointer data)
{
  Run *run = data;
  struct rusage usage;
  GPid pid;
  int output;
  int status;

  if (!g_spawn_async_with_pipes (NULL, (char **) run->words, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL,
                                 NULL, &pid, NULL, &output, NULL, NULL) ||
      wait4 (pid, &status, 0, &usage) < 0 || status != 0 ||
      read (output, run->printed, sizeof run->printed - 1) <= 0)
    g_error ("%s failed", run->words[0]);
  g_close (output, NULL);
  run->peak_bytes = MAX (run->peak_bytes, 1024.0 * usage.ru_maxrss);
}

/* They take turns, so that a busy spell slows them alike. */
static void
take_turns (Run **runs, int n_runs)
{
  for (int turn = 0; turn < N_RUNS * n_runs; turn++)
    {
      Run *run = runs[turn % n_runs];
      double seconds = bench_measure (run_once, run, 1);

      run->seconds = MIN (run->seconds, seconds);
    }
}

static void
report (const Work *work, const char *figure, double value, double goal)
{
  g_autofree char *what = g_strdup_printf ("solve, %s: %s", work->title, figure);

  bench_report (what, value, goal);
}

static void
measure (const Work *work)
{
  g_autofree char *large = write_board (work->get_cell, SIDE, work->has_size_line);
  g_autofree char *tenth = write_board (work->get_cell, TENTH_SIDE, work->has_size_line);
  Run ours = { { CLI_PATH, "solve", large, work->option }, G_MAXDOUBLE };
  Run smaller = { { CLI_PATH, "solve", tenth, work->option }, G_MAXDOUBLE };
  Run plain = { { CONTEST_PATH, large }, G_MAXDOUBLE };

  take_turns ((Run *[]){ &ours, &plain, &smaller }, 3);
  g_unlink (large);
  g_unlink (tenth);

  g_assert_cmpstr (ours.printed, !=, "-1\n");
  if (work->option == NULL)
    g_assert_cmpstr (ours.printed, ==, plain.printed);
  report (work, "time / the contest program's", ours.seconds / plain.seconds, work->goal);
  report (work, "time / that for a tenth of the cells", ours.seconds / smaller.seconds, 13);
  report (work, "bytes a cell", ours.peak_bytes / SIDE / SIDE, 2.5);
}

/* A text form, as what it puts around the cells. */
typedef struct
{
  const char *title;
  const char *opening;
  const char *between_cells;
  const char *between_rows;
  const char *closing;
  const char *labels[4];
  double goal;
} Form;

static char *
write_form (const Form *form)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  char *path = NULL;
  FILE *file = fdopen (g_file_open_tmp ("chequer-bench-XXXXXX", &path, NULL), "w");

  g_assert_nonnull (file);
  for (int i = 0; i < FORM_SIDE * FORM_SIDE; i++)
    fprintf (file, "%s%s",
             i == 0               ? form->opening
             : i % FORM_SIDE == 0 ? form->between_rows
                                  : form->between_cells,
             form->labels[g_rand_int_range (rand, 0, G_N_ELEMENTS (form->labels))]);
  fputs (form->closing, file);
  g_assert_no_errno (fclose (file));
  return path;
}

static void
measure_forms (void)
{
  static const Form forms[] = {
    { "plain", "", "", "\n", "\n", { "A", "B", "C", "D" } },
    { "with a size line", "1000 1000\n", "", "\n", "\n", { "A", "B", "C", "D" }, 2 },
    { "with spaces", "", " ", "\n", "\n", { "0", "1", "2", "3" }, 2 },
    { "as CSV", "", ",", "\r\n", "\r\n", { "A", "B", "C", "D" }, 2 },
    { "as CSV of words",
      "",
      ",",
      "\n",
      "\n",
      { "red", "navy", "cream", "terracotta" },
      BENCH_NO_GOAL },
    { "as JSON", "[[", ", ", "], [", "]]", { "\"A\"", "\"B\"", "\"C\"", "\"D\"" }, BENCH_NO_GOAL },
    { "in braces", "{\"", "", "\",\n \"", "\"}", { "A", "B", "C", "D" }, 2 },
    { "in emoji", "", "", "\n", "\n", { "⬛", "⬜", "🟥", "🟦" }, BENCH_NO_GOAL },
  };
  g_autofree char *plain_path = write_form (&forms[0]);

  for (gsize i = 1; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *path = write_form (&forms[i]);
      g_autofree char *what =
          g_strdup_printf ("solve, 1000 x 1000 %s: time / plain", forms[i].title);
      Run plain = { { CLI_PATH, "solve", plain_path }, G_MAXDOUBLE };
      Run ours = { { CLI_PATH, "solve", path }, G_MAXDOUBLE };

      take_turns ((Run *[]){ &ours, &plain }, 2);
      g_unlink (path);
      g_assert_cmpstr (ours.printed, ==, plain.printed);
      bench_report (what, ours.seconds / plain.seconds, forms[i].goal);
    }
  g_unlink (plain_path);
}

int
main (void)
{
  static const Work works[] = {
    { "26 colors", get_any_letter, NULL, BENCH_NO_GOAL },
    { "nearly right", get_nearly_right, NULL, 0.5 },
    { "below a size line", get_nearly_right, "--moves=repaint", 0.5, TRUE },
    { "swaps", get_shuffled, "--moves=swap", 0.7 },
    { "houndstooth", get_any_letter, "--pattern=houndstooth", 0.85 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (works); i++)
    measure (&works[i]);
  measure_forms ();
  return bench_get_status ();
}
