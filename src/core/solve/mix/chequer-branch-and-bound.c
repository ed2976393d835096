/* The exact search: branch and bound over the sign of each row of the matrix (chequer-matrix.h).
 *
 * The rows decided so far add at most the 1-norm of their sum to the value. The undecided rows,
 * the "tail", add at most their own optimum, which is found beforehand by the same search: for the
 * last row, then the last two, and so on. A branch is pruned if the two together cannot beat the
 * best value. At a leaf, the columns' best response gives the true cost.
 *
 * A job searches one branch for a fixed amount of work and hands back the branches that it did not
 * reach. The jobs of a batch share nothing and are merged in order, so threads change no result. */

#include "config.h"

#include "core/solve/mix/chequer-branch-and-bound.h"

#include "core/solve/mix/chequer-matrix.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Within these a column's sum fits 16 bits, and a job's sums 8 MiB. */
#define MAX_ROWS 256
#define MAX_AREA (1 << 22)

#define BATCH_SIZE 192
#define JOB_WORK (1 << 19)

typedef struct
{
  guint64 signs[MAX_ROWS / 64]; /* a bit a row, set for -1 */
  int depth;                    /* the first undecided row */
} Branch;

struct _ChequerBranchAndBound
{
  GArray *pending; /* of Branch */
  gboolean started;
  guint8 order[MAX_ROWS];           /* the row of the matrix at each depth */
  gboolean is_final;                /* over the game itself, not over a tail of the rows */
  int top;                          /* the first row of the current search */
  gint64 best_value;                /* the best value of this tail so far */
  gint64 tail_work;                 /* spent on it */
  gint64 tail_bounds[MAX_ROWS + 1]; /* the most that the rows from each on can add */
};

typedef struct _Batch Batch;

typedef struct
{
  const Batch *batch;
  Branch branch;
  gint64 best_value; /* the value to beat */
  gint64 work_left;
  GArray *unreached; /* of Branch */
  ChequerLabels *best;

  gint16 *sums; /* for each depth, of the rows above it */
  ChequerLabels *labels;
} Job;

struct _Batch
{
  const ChequerBranchAndBound *search;
  const ChequerMatrix *matrix;
  const ChequerClock *clock;
  int width;
  gint16 *rows; /* the column biases, and then the matrix */
  int row_biases[MAX_ROWS];
  gint64 node_work;
  gint64 job_work;
  Job *jobs;
};

gboolean
chequer_branch_and_bound_can_search (const ChequerBoard *board)
{
  return MIN (board->rows, board->columns) <= MAX_ROWS &&
         chequer_board_get_area (board) <= MAX_AREA;
}

ChequerBranchAndBound *
chequer_branch_and_bound_new (void)
{
  ChequerBranchAndBound *search = g_new0 (ChequerBranchAndBound, 1);

  search->pending = g_array_new (FALSE, FALSE, sizeof (Branch));
  return search;
}

void
chequer_branch_and_bound_free (ChequerBranchAndBound *search)
{
  g_array_unref (search->pending);
  g_free (search);
}

/* The signs stand for labels in both orders of the colors; a padding row allows only one. */
static void
try_labels (Job *job)
{
  const ChequerMatrix *matrix = job->batch->matrix;
  const ChequerGame *game = matrix->game;
  const guint64 *signs = job->branch.signs;

  if (job->labels == NULL)
    {
      job->labels = chequer_labels_new (game);
      job->best = chequer_labels_new (game);
    }

  for (int reversed = 0; reversed < 2; reversed++)
    {
      if (matrix->n_padding_rows > 0 && chequer_bits_get (signs, 0) == reversed)
        continue;

      for (int depth = matrix->n_padding_rows; depth < matrix->n_rows; depth++)
        chequer_bits_set (job->labels->bits[CHEQUER_SHORT],
                          job->batch->search->order[depth] - matrix->n_padding_rows,
                          chequer_bits_get (signs, depth) ^ reversed);
      job->labels->reversed = reversed;
      chequer_game_respond (game, CHEQUER_LONG, job->labels, NULL, NULL);
      chequer_labels_keep_best (job->best, job->labels);
      job->work_left -= game->round_work;
    }
  job->best_value =
      MAX (job->best_value, chequer_matrix_value_of_cost (matrix, job->best->cost - 1) - 1);
}

/* Adds the row above @depth to the sums, with @sign. Fills in the 1-norms that the sums would have
 * with the next row added, and with it subtracted. */
static inline void
extend_sums (Job *job, int depth, int sign, gint32 norms[2])
{
  int width = job->batch->width;
  const gint16 *row = job->batch->rows + (gsize) depth * width;
  const gint16 *before = job->sums + (gsize) depth * width;
  gint16 *sums = job->sums + (gsize) (depth + 1) * width;
  gint32 plus = 0;
  gint32 minus = 0;

  for (int i = 0; i < chequer_pad_to_lanes (width); i++)
    {
      gint16 sum = (gint16) (before[i] + sign * row[i]);

      sums[i] = sum;
      plus += (guint16) abs ((gint16) (sum + row[width + i]));
      minus += (guint16) abs ((gint16) (sum - row[width + i]));
    }
  norms[0] = plus;
  norms[1] = minus;
  job->work_left -= job->batch->node_work;
}

/* The row above @depth has just been given @sign. */
CHEQUER_ALSO_FOR_AVX2 static void
walk (Job *job, int depth, int sign, gint64 bias, int n_negative)
{
  const Batch *batch = job->batch;
  const ChequerBranchAndBound *search = batch->search;
  int n_rows = batch->matrix->n_rows;
  gint64 row_biases[2] = { bias + batch->row_biases[depth], bias - batch->row_biases[depth] };
  gint64 bounds[2];
  gint32 norms[2];

  if (job->work_left <= 0)
    {
      job->branch.depth = depth;
      g_array_append_val (job->unreached, job->branch);
      return;
    }

  extend_sums (job, depth, sign, norms);
  for (int i = 0; i < 2; i++)
    bounds[i] = norms[i] + ABS (row_biases[i]) + search->tail_bounds[depth + 1];

  if (search->is_final && depth - n_negative == n_rows / 2)
    bounds[0] = G_MININT64;
  /* Inverting all the signs of a tail changes nothing. */
  if (search->is_final ? n_negative == n_rows / 2 : depth == search->top)
    bounds[1] = G_MININT64;

  for (int i = 0, label = bounds[1] > bounds[0]; i < 2 && bounds[label] > job->best_value;
       i++, label = !label)
    {
      chequer_bits_set (job->branch.signs, depth, label);
      if (depth + 1 < n_rows)
        walk (job, depth + 1, chequer_sign (label), row_biases[label], n_negative + label);
      else if (search->is_final)
        try_labels (job);
      else
        job->best_value = bounds[label];
    }
}

static void
run_job (int index, int n_shares, gpointer user_data)
{
  const Batch *batch = user_data;
  const ChequerBranchAndBound *search = batch->search;
  Job *job = &batch->jobs[index];
  int sign = search->is_final ? 1 : 0; /* of the column biases, which no tail has */
  int n_negative = 0;
  gint64 bias = 0;
  gint32 norms[2];

  if (chequer_clock_is_up (batch->clock))
    {
      g_array_append_val (job->unreached, job->branch);
      return;
    }

  job->sums = g_new (gint16, (gsize) (batch->matrix->n_rows + 1) * batch->width);
  memset (job->sums + (gsize) search->top * batch->width, 0, batch->width * sizeof (gint16));
  for (int depth = search->top; depth < job->branch.depth; depth++)
    {
      extend_sums (job, depth, sign, norms);
      sign = chequer_sign (chequer_bits_get (job->branch.signs, depth));
      bias += (gint64) sign * batch->row_biases[depth];
      n_negative += sign < 0;
    }
  walk (job, job->branch.depth, sign, bias, n_negative);

  g_clear_pointer (&job->sums, g_free);
  g_clear_pointer (&job->labels, chequer_labels_free);
}

/* Returns the work done. */
static gint64
run_batch (ChequerBranchAndBound *search, Batch *batch, ChequerLabels *best)
{
  int n_jobs = (int) MIN (search->pending->len, BATCH_SIZE);
  guint first = search->pending->len - n_jobs;
  g_autofree Job *jobs = g_new (Job, n_jobs);
  gint64 work = 0;

  if (search->is_final)
    search->best_value = chequer_matrix_value_of_cost (batch->matrix, best->cost - 1) - 1;
  for (int i = 0; i < n_jobs; i++)
    jobs[i] = (Job){ batch, g_array_index (search->pending, Branch, first + i), search->best_value,
                     batch->job_work, g_array_new (FALSE, FALSE, sizeof (Branch)) };
  g_array_set_size (search->pending, first);

  batch->jobs = jobs;
  chequer_clock_run_jobs (batch->clock, n_jobs, n_jobs * batch->job_work / 2, run_job, batch);
  batch->jobs = NULL;

  for (Job *job = jobs; job < jobs + n_jobs; job++)
    {
      search->best_value = MAX (search->best_value, job->best_value);
      work += batch->job_work - job->work_left;
      g_array_append_vals (search->pending, job->unreached->data, job->unreached->len);
      g_array_unref (job->unreached);
      if (job->best != NULL)
        chequer_labels_keep_best (best, job->best);
      g_clear_pointer (&job->best, chequer_labels_free);
    }
  return work;
}

static void
start_search (ChequerBranchAndBound *search, int top)
{
  Branch root = { .depth = top };

  search->top = top;
  search->is_final = top == 0;
  search->tail_work = 0;
  g_array_set_size (search->pending, 0);
  g_array_append_val (search->pending, root);
}

/* The rows whose tails were not searched may each add all that they have. */
static void
start_final_search (ChequerBranchAndBound *search, const Batch *batch)
{
  for (int row = search->top; row > 0; row--)
    {
      const gint16 *entries = batch->rows + (gsize) (row + 1) * batch->width;

      search->tail_bounds[row] = search->tail_bounds[row + 1] + ABS (batch->row_biases[row]);
      for (int i = 0; i < batch->width; i++)
        search->tail_bounds[row] += ABS (entries[i]);
    }
  start_search (search, 0);
}

/* A longer tail starts from this one's best value: one sign of its new row never lowers it. */
static void
advance_tail (ChequerBranchAndBound *search, const Batch *batch)
{
  if (search->pending->len == 0)
    {
      search->tail_bounds[search->top] = search->best_value;
      start_search (search, search->top - 1);
    }
  /* Stop solving tails once one costs more than all the branches that its bound could prune. */
  else if ((double) search->tail_work > ldexp ((double) batch->node_work, search->top + 1))
    start_final_search (search, batch);
}

static gint16 *
read_matrix (Batch *batch)
{
  const ChequerMatrix *matrix = batch->matrix;
  gint16 *rows = g_new0 (gint16, (gsize) (matrix->n_rows + 1) * batch->width);

  for (int column = 0; column < matrix->n_columns; column++)
    rows[column] = (gint16) chequer_matrix_get_column_bias (matrix, column);
  for (int depth = 0; depth < matrix->n_rows; depth++)
    {
      int row = batch->search->order[depth];

      chequer_matrix_fill_row (matrix, row, rows + (gsize) (depth + 1) * batch->width);
      batch->row_biases[depth] = chequer_matrix_get_row_bias (matrix, row);
    }
  return rows;
}

gboolean
chequer_branch_and_bound_search (ChequerBranchAndBound *search,
                                 const ChequerGame *game,
                                 ChequerLabels *best,
                                 gint64 *work,
                                 const ChequerClock *clock)
{
  g_autoptr (ChequerMatrix) matrix = chequer_matrix_new (game);
  Batch batch = { search, matrix, clock, chequer_pad_to_lanes (matrix->n_columns) };

  if (!search->started)
    {
      chequer_matrix_order_rows (matrix, search->order);
      start_search (search, matrix->n_rows - 1);
      search->started = TRUE;
    }
  batch.rows = read_matrix (&batch);
  batch.node_work = 12 + batch.width / 12;
  batch.job_work = MAX (JOB_WORK, batch.node_work * 16 * matrix->n_rows);

  while (search->pending->len > 0 && *work > 0 && !chequer_clock_is_up (clock))
    {
      gint64 done = run_batch (search, &batch, best);

      *work -= done;
      search->tail_work += done;
      if (!search->is_final)
        advance_tail (search, &batch);
    }
  g_free (batch.rows);
  return search->pending->len == 0;
}
