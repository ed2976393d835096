/* Branch and bound over the signs of a matrix's rows, as a Russian doll search.
 *
 * Whatever the columns' signs, the rows decided so far add at most the 1-norm of their sum, and
 * the undecided ones at most what they could add on their own. The latter is found first, for the
 * last row, the last two and so on, each search bounded by those before it. A branch is dropped
 * only if the two together cannot beat the best value, and at a leaf the columns' best response
 * gives the true cost. So when no branch is left, the best cost is the minimum.
 *
 * A job walks one branch for a fixed amount of work and hands back the branches that it did not
 * reach. The jobs of a batch share nothing and are merged in order, so threads change no result.
 */

#include "config.h"

#include "core/solve/mix/chequer-branch-and-bound.h"

#include "core/solve/mix/chequer-matrix.h"

#include <math.h>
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
  guint8 order[MAX_ROWS];        /* the row of the matrix at each depth */
  gboolean is_final;             /* over the game itself, not over a tail of the rows */
  int top;                       /* the first row of the current search */
  gint64 record;                 /* the best value of this tail so far */
  gint64 tail_work;              /* spent on it */
  gint64 ceilings[MAX_ROWS + 1]; /* the most that the rows from each on can add */
};

typedef struct _Batch Batch;

typedef struct
{
  const Batch *batch;
  Branch branch;
  gint64 record; /* the value to beat */
  gint64 work_left;
  GArray *unreached; /* of Branch */
  ChequerLabels *best;

  gint16 *sums; /* for each depth, of the rows above it */
  ChequerLabels *labels;
} Job;

struct _Batch
{
  const ChequerBranchAndBound *doll;
  const ChequerMatrix *matrix;
  const ChequerClock *clock;
  int width;
  gint16 *rows; /* the fields, and then the matrix */
  int leans[MAX_ROWS];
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
  ChequerBranchAndBound *doll = g_new0 (ChequerBranchAndBound, 1);

  doll->pending = g_array_new (FALSE, FALSE, sizeof (Branch));
  return doll;
}

void
chequer_branch_and_bound_free (ChequerBranchAndBound *doll)
{
  g_array_unref (doll->pending);
  g_free (doll);
}

/* The signs stand for labels in both orders of the colors; a spare row allows only one. */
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
      if (matrix->n_spare_rows > 0 && chequer_bits_get (signs, 0) == reversed)
        continue;

      for (int depth = matrix->n_spare_rows; depth < matrix->n_rows; depth++)
        chequer_bits_set (job->labels->bits[CHEQUER_SHORT],
                          job->batch->doll->order[depth] - matrix->n_spare_rows,
                          chequer_bits_get (signs, depth) ^ reversed);
      job->labels->reversed = reversed;
      chequer_game_respond (game, CHEQUER_LONG, job->labels, NULL, NULL);
      chequer_labels_keep_best (job->best, job->labels);
      job->work_left -= game->round_work;
    }
  job->record = MAX (job->record, chequer_matrix_value_of_cost (matrix, job->best->cost - 1) - 1);
}

/* Adds the row above @depth to the sums, and finds their norms with either sign of the next. */
static inline void
extend_sums (Job *job, int depth, int sign, gint32 norms[2])
{
  const Batch *batch = job->batch;
  gsize offset = (gsize) depth * batch->width;

  batch->matrix->game->kernels->branch (job->sums + offset + batch->width, job->sums + offset,
                                        batch->rows + offset, sign, batch->width, norms);
  job->work_left -= batch->node_work;
}

/* The row above @depth has just been given @sign. */
static void
walk (Job *job, int depth, int sign, gint64 lean, int n_negative)
{
  const Batch *batch = job->batch;
  const ChequerBranchAndBound *doll = batch->doll;
  int n_rows = batch->matrix->n_rows;
  gint64 leans[2] = { lean + batch->leans[depth], lean - batch->leans[depth] };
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
    bounds[i] = norms[i] + ABS (leans[i]) + doll->ceilings[depth + 1];

  if (doll->is_final && depth - n_negative == n_rows / 2)
    bounds[0] = G_MININT64;
  /* Inverting all the signs of a tail changes nothing. */
  if (doll->is_final ? n_negative == n_rows / 2 : depth == doll->top)
    bounds[1] = G_MININT64;

  for (int i = 0, label = bounds[1] > bounds[0]; i < 2 && bounds[label] > job->record;
       i++, label = !label)
    {
      chequer_bits_set (job->branch.signs, depth, label);
      if (depth + 1 < n_rows)
        walk (job, depth + 1, chequer_sign (label), leans[label], n_negative + label);
      else if (doll->is_final)
        try_labels (job);
      else
        job->record = bounds[label];
    }
}

static void
run_job (int index, gpointer user_data)
{
  const Batch *batch = user_data;
  const ChequerBranchAndBound *doll = batch->doll;
  Job *job = &batch->jobs[index];
  int sign = doll->is_final ? 1 : 0; /* of the fields, which no tail has */
  int n_negative = 0;
  gint64 lean = 0;
  gint32 norms[2];

  if (chequer_clock_is_up (batch->clock))
    {
      g_array_append_val (job->unreached, job->branch);
      return;
    }

  job->sums = g_new (gint16, (gsize) (batch->matrix->n_rows + 1) * batch->width);
  memset (job->sums + (gsize) doll->top * batch->width, 0, batch->width * sizeof (gint16));
  for (int depth = doll->top; depth < job->branch.depth; depth++)
    {
      extend_sums (job, depth, sign, norms);
      sign = chequer_sign (chequer_bits_get (job->branch.signs, depth));
      lean += (gint64) sign * batch->leans[depth];
      n_negative += sign < 0;
    }
  walk (job, job->branch.depth, sign, lean, n_negative);

  g_clear_pointer (&job->sums, g_free);
  g_clear_pointer (&job->labels, chequer_labels_free);
}

/* Returns the work done. */
static gint64
run_batch (ChequerBranchAndBound *doll, Batch *batch, ChequerLabels *best)
{
  int n_jobs = (int) MIN (doll->pending->len, BATCH_SIZE);
  guint first = doll->pending->len - n_jobs;
  g_autofree Job *jobs = g_new (Job, n_jobs);
  gint64 work = 0;

  if (doll->is_final)
    doll->record = chequer_matrix_value_of_cost (batch->matrix, best->cost - 1) - 1;
  for (int i = 0; i < n_jobs; i++)
    jobs[i] = (Job){ batch, g_array_index (doll->pending, Branch, first + i), doll->record,
                     batch->job_work, g_array_new (FALSE, FALSE, sizeof (Branch)) };
  g_array_set_size (doll->pending, first);

  batch->jobs = jobs;
  chequer_clock_run_jobs (batch->clock, n_jobs, n_jobs * batch->job_work / 2, run_job, batch);
  batch->jobs = NULL;

  for (Job *job = jobs; job < jobs + n_jobs; job++)
    {
      doll->record = MAX (doll->record, job->record);
      work += batch->job_work - job->work_left;
      g_array_append_vals (doll->pending, job->unreached->data, job->unreached->len);
      g_array_unref (job->unreached);
      if (job->best != NULL)
        chequer_labels_keep_best (best, job->best);
      g_clear_pointer (&job->best, chequer_labels_free);
    }
  return work;
}

static void
start_search (ChequerBranchAndBound *doll, int top)
{
  Branch root = { .depth = top };

  doll->top = top;
  doll->is_final = top == 0;
  doll->tail_work = 0;
  g_array_set_size (doll->pending, 0);
  g_array_append_val (doll->pending, root);
}

/* The rows whose tails were not searched may each add all that they have. */
static void
start_final_search (ChequerBranchAndBound *doll, const Batch *batch)
{
  for (int row = doll->top; row > 0; row--)
    {
      const gint16 *entries = batch->rows + (gsize) (row + 1) * batch->width;

      doll->ceilings[row] = doll->ceilings[row + 1] + ABS (batch->leans[row]);
      for (int i = 0; i < batch->width; i++)
        doll->ceilings[row] += ABS (entries[i]);
    }
  start_search (doll, 0);
}

/* A tail's record stands as the next one's, since one sign of a new row never lowers the value. */
static void
move_on (ChequerBranchAndBound *doll, const Batch *batch)
{
  if (doll->pending->len == 0)
    {
      doll->ceilings[doll->top] = doll->record;
      start_search (doll, doll->top - 1);
    }
  /* A ceiling cannot spare more branches than there are at its depth. */
  else if ((double) doll->tail_work > ldexp ((double) batch->node_work, doll->top + 1))
    start_final_search (doll, batch);
}

static gint16 *
read_matrix (Batch *batch)
{
  const ChequerMatrix *matrix = batch->matrix;
  gint16 *rows = g_new0 (gint16, (gsize) (matrix->n_rows + 1) * batch->width);

  for (int column = 0; column < matrix->n_columns; column++)
    rows[column] = (gint16) chequer_matrix_get_field (matrix, column);
  for (int depth = 0; depth < matrix->n_rows; depth++)
    {
      int row = batch->doll->order[depth];

      chequer_matrix_fill_row (matrix, row, rows + (gsize) (depth + 1) * batch->width);
      batch->leans[depth] = chequer_matrix_get_lean (matrix, row);
    }
  return rows;
}

gboolean
chequer_branch_and_bound_search (ChequerBranchAndBound *doll,
                                 const ChequerGame *game,
                                 ChequerLabels *best,
                                 gint64 *work,
                                 const ChequerClock *clock)
{
  g_autoptr (ChequerMatrix) matrix = chequer_matrix_new (game);
  Batch batch = { doll, matrix, clock, chequer_pad_to_lanes (matrix->n_columns) };

  if (!doll->started)
    {
      chequer_matrix_order_rows (matrix, doll->order);
      start_search (doll, matrix->n_rows - 1);
      doll->started = TRUE;
    }
  batch.rows = read_matrix (&batch);
  batch.node_work = 12 + batch.width / 12;
  batch.job_work = MAX (JOB_WORK, batch.node_work * 16 * matrix->n_rows);

  while (doll->pending->len > 0 && *work > 0 && !chequer_clock_is_up (clock))
    {
      gint64 done = run_batch (doll, &batch, best);

      *work -= done;
      doll->tail_work += done;
      if (!doll->is_final)
        move_on (doll, &batch);
    }
  g_free (batch.rows);
  return doll->pending->len == 0;
}
