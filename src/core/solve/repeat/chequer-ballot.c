#include "config.h"

#include "core/solve/repeat/chequer-ballot.h"

#include <math.h>

/* Cells are close if they are at most so many rows and columns apart. It is 2, not 1, because a
 * motif is often drawn on every other cell. */
#define REACH 2

/* The standard deviations by which a count may be off by chance. */
#define MARGIN 2

/* Mistakes are never quite independent, so this share of the pairs that chance explains is added.
 */
#define SLACK 0.1

/* Union-find with path halving. The root of a set is its first cell. */
static guint32
find_root (guint32 *parents, guint32 i)
{
  while (parents[i] != i)
    i = parents[i] = parents[parents[i]];
  return i;
}

static void
link_images (guint32 *parents, ChequerRect area, const ChequerRule *rule)
{
  for (int row = rule->area.row; row < rule->area.row + rule->area.rows; row++)
    for (int column = rule->area.column; column < rule->area.column + rule->area.columns; column++)
      {
        ChequerCell image = chequer_rule_get_image (rule, (ChequerCell){ row, column });
        guint32 a = find_root (parents, (row - area.row) * area.columns + column - area.column);
        guint32 b =
            find_root (parents, (image.row - area.row) * area.columns + image.column - area.column);

        parents[MAX (a, b)] = MIN (a, b);
      }
}

/* Of colors that tie, the one that reaches the top count first wins. So a motif that has no image
 * is wrong on one side only, and shows as one clump. */
static void
count_votes (ChequerBallot *ballot, const guint8 *cells, guint32 first, int *counts, int *confirmed)
{
  guint8 winner = CHEQUER_HOLE;
  int n_voters = 0;
  int most = 0;
  guint32 i = first;

  do
    {
      n_voters += cells[i] != CHEQUER_HOLE;
      if (cells[i] != CHEQUER_HOLE && ++counts[cells[i]] > most)
        {
          winner = cells[i];
          most++;
        }
    }
  while ((i = ballot->next[i]) != 0);

  i = first;
  do
    {
      counts[cells[i]] = 0;
      if (cells[i] != CHEQUER_HOLE)
        ballot->states[i] |= cells[i] != winner ? CHEQUER_BALLOT_WRONG
                             : most > 1         ? CHEQUER_BALLOT_CONFIRMED
                                                : 0;
    }
  while ((i = ballot->next[i]) != 0);

  ballot->n_sets++;
  ballot->n_voters += n_voters > 1 ? n_voters : 0;
  ballot->n_wrong += n_voters - most;
  confirmed[winner] += most > 1 ? most : 0;
}

ChequerBallot *
chequer_ballot_new (const ChequerBoard *board,
                    ChequerRect area,
                    const ChequerRule *rules,
                    int n_rules)
{
  guint32 n_cells = area.rows * area.columns;
  ChequerBallot *ballot = g_new (ChequerBallot, 1);
  g_autofree guint32 *parents = g_new (guint32, n_cells);
  g_autofree guint8 *cells = g_malloc0 (n_cells);
  int counts[256] = { 0 };
  int confirmed[256] = { 0 }; /* by color */
  int n_ground = 0;

  *ballot = (ChequerBallot){ area, g_new0 (guint32, n_cells), g_malloc0 (n_cells) };
  for (int row = 0; row < area.rows; row++)
    memcpy (cells + (gsize) row * area.columns,
            chequer_board_row (board, area.row + row) + area.column, area.columns);
  for (guint32 i = 0; i < n_cells; i++)
    parents[i] = i;
  for (int i = 0; i < n_rules; i++)
    link_images (parents, area, &rules[i]);

  /* Going backwards, a set's list is complete when its first cell is reached. */
  for (guint32 i = n_cells; i-- > 0;)
    {
      guint32 root = find_root (parents, i);

      if (root == i)
        {
          ballot->states[i] = CHEQUER_BALLOT_FIRST;
          count_votes (ballot, cells, i, counts, confirmed);
          continue;
        }
      ballot->next[i] = ballot->next[root];
      ballot->next[root] = i;
    }

  for (int color = 0; color < CHEQUER_MAX_COLORS; color++)
    {
      ballot->n_evidence += confirmed[color];
      n_ground = MAX (n_ground, confirmed[color]);
    }
  ballot->n_evidence -= n_ground;
  return ballot;
}

void
chequer_ballot_free (ChequerBallot *ballot)
{
  g_free (ballot->next);
  g_free (ballot->states);
  g_free (ballot);
}

gboolean
chequer_ballot_is_scattered (const ChequerBallot *ballot)
{
  ChequerRect area = ballot->area;
  int n_close = (2 * REACH + 1) * (2 * REACH + 1) - 1;
  double expected =
      n_close / 2.0 * ballot->n_wrong * (ballot->n_wrong - 1) / MAX (ballot->n_voters, 1);
  int n_pairs = 0;

  for (int i = 0; i < area.rows * area.columns; i++)
    if (ballot->states[i] & CHEQUER_BALLOT_WRONG)
      for (int row = i / area.columns; row <= MIN (i / area.columns + REACH, area.rows - 1); row++)
        for (int column = MAX (i % area.columns - REACH, 0);
             column <= MIN (i % area.columns + REACH, area.columns - 1); column++)
          n_pairs += row * area.columns + column > i &&
                     (ballot->states[row * area.columns + column] & CHEQUER_BALLOT_WRONG);
  return n_pairs <= MAX (1, (1 + SLACK) * expected + MARGIN * sqrt (expected));
}

int
chequer_ballot_count_overruled (const ChequerBallot *ballot, const ChequerBallot *earlier)
{
  int count = 0;

  for (int i = 0; i < ballot->area.rows * ballot->area.columns; i++)
    count += (ballot->states[i] & CHEQUER_BALLOT_WRONG) &&
             (earlier->states[i] & CHEQUER_BALLOT_CONFIRMED);
  return count;
}
