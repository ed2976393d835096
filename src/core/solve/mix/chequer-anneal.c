/* Finds good labels by simulated annealing. Rows and columns take turns to choose their best labels
 * for those of the other side; noise that slowly dies down gets them out of local minima. */

#include "config.h"

#include "core/solve/mix/chequer-anneal.h"

#include <math.h>
#include <string.h>

#define MAX_RUNS 8
#define MIN_RUN_ROUNDS 256 /* more than two runs only if each gets this many */
#define MAX_DESCENT_ROUNDS 8
#define ROUNDS_PER_LOOK_AT_CLOCK 4

/* As shares of the temperature at which the labels of a random board begin to freeze. */
#define FIRST_TEMPERATURE 0.8
#define LAST_TEMPERATURE 0.1
#define N_TEMPERATURES 64

typedef struct
{
  const ChequerGame *game;
  const ChequerClock *clock;
  gint64 n_rounds;
  guint64 seed;
  double quantiles[256];
  ChequerLabels *results[MAX_RUNS];
} Runs;

/* Lets the two sides respond in turn until the labels stop changing. Only the short side's labels
 * need be set at first, and they need not be balanced. */
static void
descend (const ChequerGame *game, ChequerLabels *labels, const ChequerClock *clock)
{
  gsize size = labels->n_words[CHEQUER_SHORT] * sizeof (guint64);
  g_autofree guint64 *previous = g_malloc (size);

  chequer_game_respond (game, CHEQUER_LONG, labels, NULL, NULL);
  for (int round = 0; round < MAX_DESCENT_ROUNDS; round++)
    {
      memcpy (previous, labels->bits[CHEQUER_SHORT], size);
      chequer_game_respond (game, CHEQUER_SHORT, labels, NULL, NULL);
      if (memcmp (previous, labels->bits[CHEQUER_SHORT], size) == 0)
        break;
      chequer_game_respond (game, CHEQUER_LONG, labels, NULL, NULL);
      if (chequer_clock_is_up (clock))
        break;
    }
}

/* Inverting a side's labels and reversing the colors asks for the same repaints but other swaps.
 * No response finds that, so this descends from all four forms of @start. */
static void
descend_from_mirrors (const ChequerGame *game,
                      const guint64 *start,
                      ChequerLabels *best,
                      const ChequerClock *clock)
{
  g_autoptr (ChequerLabels) labels = chequer_labels_new (game);
  int n_words = game->sides[CHEQUER_SHORT].n_words;
  g_autofree guint64 *original = g_memdup2 (start, n_words * sizeof *start);

  for (int mirror = 0; mirror < 4; mirror++)
    {
      for (int i = 0; i < n_words; i++)
        labels->bits[CHEQUER_SHORT][i] = mirror / 2 == 0 ? original[i] : ~original[i];
      labels->reversed = mirror % 2;
      descend (game, labels, clock);
      chequer_labels_keep_best (best, labels);
    }
}

ChequerLabels *
chequer_anneal_greedy (const ChequerGame *game, const ChequerClock *clock)
{
  ChequerLabels *best = chequer_labels_new (game);
  int n_words = game->sides[CHEQUER_SHORT].n_words;
  g_autofree guint64 *start = g_new (guint64, n_words);

  /* The first start leaves every line where it is: the labels are 0, 1, 0, 1 and so on. */
  memset (start, 0xaa, n_words * sizeof *start);
  descend_from_mirrors (game, start, best, clock);

  /* On a shuffled chessboard, the colors of any line are the labels of the lines that cross it. */
  for (int i = 0; i < n_words; i++)
    start[i] = game->sides[CHEQUER_LONG].cells[i].second;
  descend_from_mirrors (game, start, best, clock);

  descend_from_mirrors (game, best->bits[CHEQUER_SHORT], best, clock);
  return best;
}

static void
cool (const Runs *runs, ChequerLabels *labels, ChequerDice *dice, ChequerLabels *best)
{
  const ChequerGame *game = runs->game;
  double freezing = sqrt ((double) game->n_present / sqrt ((double) game->area));
  gint64 rounds_per_temperature = runs->n_rounds / N_TEMPERATURES + 4;
  gint32 noise[256];

  for (gint64 round = 0; round < runs->n_rounds; round++)
    {
      double cooled = (double) round / (double) runs->n_rounds;
      double share = FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * cooled;

      if (round % rounds_per_temperature == 0)
        for (int i = 0; i < 256; i++)
          noise[i] = (gint32) (8 * freezing * share * runs->quantiles[i]);

      chequer_game_respond (game, CHEQUER_LONG, labels, noise, dice);
      chequer_game_respond (game, CHEQUER_SHORT, labels, noise, dice);
      chequer_labels_keep_best (best, labels);
      if (round % ROUNDS_PER_LOOK_AT_CLOCK == 0 && chequer_clock_is_up (runs->clock))
        break;
    }
}

static void
run (int job, int n_shares, gpointer user_data)
{
  Runs *runs = user_data;
  g_autoptr (ChequerLabels) labels = chequer_labels_new (runs->game);
  ChequerLabels *best = runs->results[job] = chequer_labels_new (runs->game);
  ChequerDice dice = { runs->seed * MAX_RUNS + job };

  if (chequer_clock_is_up (runs->clock))
    return;

  for (int i = 0; i < labels->n_words[CHEQUER_SHORT]; i++)
    labels->bits[CHEQUER_SHORT][i] = chequer_dice_roll (&dice);
  labels->reversed = job % 2;
  cool (runs, labels, &dice, best);
  descend_from_mirrors (runs->game, best->bits[CHEQUER_SHORT], best, runs->clock);
}

ChequerLabels *
chequer_anneal (const ChequerGame *game, gint64 n_rounds, guint64 seed, const ChequerClock *clock)
{
  int n_runs = 2 * (int) CLAMP (n_rounds / MIN_RUN_ROUNDS / 2, 1, MAX_RUNS / 2);
  Runs runs = { game, clock, MAX (1, n_rounds / n_runs), seed };
  ChequerLabels *best = chequer_labels_new (game);

  /* Logistic noise makes a response close to a draw from the Boltzmann distribution. */
  for (int i = 0; i < 256; i++)
    runs.quantiles[i] = log ((i + 0.5) / (255.5 - i));

  chequer_clock_run_jobs (clock, n_runs, n_rounds * game->round_work, run, &runs);
  for (int i = 0; i < n_runs; i++)
    {
      chequer_labels_keep_best (best, runs.results[i]);
      chequer_labels_free (runs.results[i]);
    }
  return best;
}
