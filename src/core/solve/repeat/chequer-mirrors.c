/* Tries every axis of a mirror, and every center of a half turn. Each is tested on a shuffled
 * sample (the "probes") of the cells that are not of the commonest color (the "ground"), and is
 * given up as soon as too many of them differ from their images. A wrong axis lasts for a dozen
 * cells or so. */

#include "config.h"

#include "core/solve/repeat/chequer-mirrors.h"

#include "core/chequer-dice.h"

#define N_PROBES 1024

/* An axis is given up at more misses than FREE_MISSES and one in every MISS_SPACING probes. */
#define FREE_MISSES 3
#define MISS_SPACING 8

/* The runner-up is kept too. A mistake that lies on an axis is its own image, so the axis with the
 * fewest misses may be the one that cannot see it. */
#define N_KEPT 2

/* On a fine texture most centers nearly fit. The search ends after so many probes for each cell. */
#define PROBES_PER_CELL 32
#define MIN_PROBES (1 << 18)

typedef struct
{
  const ChequerBoard *board;
  ChequerCell probes[N_PROBES];
  int n_probes;
  gint64 probes_left;

  /* The best so far, from the fewest misses. */
  ChequerRule kept[N_KEPT];
  int misses[N_KEPT];
  int n_kept;
} Search;

/* Reservoir sampling, which leaves the sample in random order. */
static void
draw_probes (Search *search, ChequerRect area, guint8 ground)
{
  ChequerDice dice = { 0 };
  int n_seen = 0;

  for (int row = area.row; row < area.row + area.rows; row++)
    {
      const guint8 *cells = chequer_board_row (search->board, row);

      for (int column = area.column; column < area.column + area.columns; column++)
        if (cells[column] != ground && cells[column] != CHEQUER_HOLE)
          {
            int place = chequer_dice_below (&dice, ++n_seen);

            if (n_seen <= N_PROBES)
              search->probes[search->n_probes++] = search->probes[place];
            if (place < N_PROBES)
              search->probes[place] = (ChequerCell){ row, column };
          }
    }
}

static void
try_rule (Search *search, ChequerRule rule)
{
  int to_beat = search->n_kept < N_KEPT ? G_MAXINT : search->misses[N_KEPT - 1];
  int misses = 0;
  int place;

  for (int i = 0; i < search->n_probes; i++)
    {
      ChequerCell cell = search->probes[i];
      ChequerCell image = chequer_rule_get_image (&rule, cell);
      guint8 color = chequer_board_get (search->board, image.row, image.column);

      misses += color != CHEQUER_HOLE &&
                color != chequer_board_get (search->board, cell.row, cell.column);
      if (misses >= to_beat || misses > FREE_MISSES + i / MISS_SPACING || search->probes_left-- < 0)
        return;
    }

  search->n_kept = MIN (search->n_kept + 1, N_KEPT);
  for (place = search->n_kept - 1; place > 0 && search->misses[place - 1] > misses; place--)
    {
      search->kept[place] = search->kept[place - 1];
      search->misses[place] = search->misses[place - 1];
    }
  search->kept[place] = rule;
  search->misses[place] = misses;
}

/* 0, 1, -1, 2, -2 and so on: of axes that fit equally well, the one nearest the middle is kept. */
static int
get_offset (int i)
{
  return i % 2 == 1 ? (i + 1) / 2 : -i / 2;
}

/* A chart that was cut off to one side of its axis does not wrap around. It is mirrored only as far
 * as the nearer edge reaches, which has to be at least two thirds of it. */
static void
try_cut_off (Search *search, ChequerRect area, ChequerRuleKind kind)
{
  gboolean is_upright = kind == CHEQUER_RULE_LEFT_RIGHT;

  for (int i = 1; i <= 2 * ((is_upright ? area.columns : area.rows) / 3); i++)
    {
      ChequerRect shifted = area;

      *(is_upright ? &shifted.column : &shifted.row) += get_offset (i);
      try_rule (search, chequer_rule_centered (kind, chequer_rect_intersect (area, shifted)));
    }
}

void
chequer_find_mirrors (
    const ChequerBoard *board, ChequerRect area, guint8 ground, ChequerRuleKind kind, GArray *rules)
{
  Search search = { board, .probes_left =
                               MIN_PROBES + (gint64) PROBES_PER_CELL * area.rows * area.columns };
  int n_rows = kind == CHEQUER_RULE_TOP_BOTTOM || kind == CHEQUER_RULE_HALF_TURN ? area.rows : 1;
  int n_columns =
      kind == CHEQUER_RULE_LEFT_RIGHT || kind == CHEQUER_RULE_HALF_TURN ? area.columns : 1;

  draw_probes (&search, area, ground);
  if (search.n_probes == 0)
    return;

  for (int i = 0; i < n_rows; i++)
    for (int j = 0; j < n_columns; j++)
      {
        ChequerRule rule = chequer_rule_centered (kind, area);

        rule.sum.row += get_offset (i);
        rule.sum.column += get_offset (j);
        try_rule (&search, rule);
      }
  if (search.n_kept == 0 && kind < CHEQUER_RULE_HALF_TURN)
    try_cut_off (&search, area, kind);
  g_array_append_vals (rules, search.kept, search.n_kept);
}
