/* Deals a layout from counts of pieces.
 *
 * The pieces are shuffled onto the board. Each round then mends that roughly, with the tools of the
 * search for no two alike, and anneals it by exchanges. The first round nearly always succeeds.
 * Later ones are longer and hotter, and some start from a lattice, which crowded counts need. If
 * all of them leave contacts, the search starts over with the pieces that were left over at hand.
 */

#include "config.h"

#include "core/solve/scatter/chequer-deal.h"

#include "core/chequer-error.h"
#include "core/chequer-reshape.h"
#include "core/solve/chequer-plan-builder.h"
#include "core/solve/scatter/chequer-exchange.h"
#include "core/solve/scatter/chequer-local-search.h"
#include "core/solve/scatter/chequer-matching.h"

#include <glib/gi18n.h>

/* The exchanges that the first round tries. Large boards make do with fewer for each cell. */
#define TRIES_PER_CELL 150
#define MIN_TRIES_PER_CELL 20
#define USUAL_TRIES 1000000

/* The search gives up after this many rounds, or this many times the usual tries. Only counts that
 * allow no layout without contacts usually get so far. */
#define MAX_ROUNDS 18
#define MAX_EFFORT 8

/* Starting temperatures, in contacts. A cold run keeps the structure of the layout that it starts
 * from, and a hot one breaks it up. */
#define COLD 0.15
#define HOT 0.5

#define N_LATTICES 8

typedef struct
{
  ChequerColoring *coloring;
  GArray *places; /* the cells that may change, as indices of the coloring */
  ChequerDice dice;
  guint8 *best; /* the layout with the fewest contacts so far */
  guint fewest;
} Dealer;

/* The pieces that are not on locked cells. Returns how many cells they have to fill. */
static int
count_loose (const ChequerBoard *shape, const guint32 *counts, gint64 loose[CHEQUER_MAX_COLORS])
{
  int n_places = 0;

  for (int color = 0; color < CHEQUER_MAX_COLORS; color++)
    loose[color] = color < shape->palette.n_colors ? counts[color] : 0;
  for (int row = 0; row < shape->rows; row++)
    for (int column = 0; column < shape->columns; column++)
      {
        guint8 color = chequer_board_get (shape, row, column);

        if (chequer_board_is_locked (shape, row, column))
          loose[color] = MAX (loose[color] - 1, 0);
        else
          n_places += color != CHEQUER_HOLE;
      }
  return n_places;
}

gboolean
chequer_deal_check (const ChequerBoard *shape,
                    const guint32 counts[CHEQUER_MAX_COLORS],
                    GError **error)
{
  gint64 loose[CHEQUER_MAX_COLORS];
  gint64 n_pieces = 0;
  int n_places;

  if (chequer_board_get_area (shape) > CHEQUER_MAX_DEALT_CELLS)
    return chequer_unsupported (error, _ ("A layout can have at most %'d cells"),
                                CHEQUER_MAX_DEALT_CELLS);

  n_places = count_loose (shape, counts, loose);
  for (int color = 0; color < CHEQUER_MAX_COLORS; color++)
    n_pieces += loose[color];
  if (n_places == 0)
    return chequer_unsupported (error,
                                _ ("Every cell is locked or a hole, so there is nothing to deal"));
  return n_pieces >= n_places ||
         chequer_unsupported (error, _ ("There are too few pieces: %1$'d for %2$'d cells"),
                              (int) n_pieces, n_places);
}

/* Draws @n_places pieces out of @loose in proportion to the counts, by the Sainte-Laguë method of
 * apportioning seats, and shuffles them. A look that has as many pieces as can lie apart gets more
 * only if no others are left. */
static guint8 *
draw_pieces (const ChequerBoard *shape, gint64 *loose, int n_places, ChequerDice *dice)
{
  guint8 *pieces = g_malloc0 (n_places);
  int n_colors = shape->palette.n_colors;
  int first = chequer_dice_below (dice, n_colors); /* wins ties */
  int room = n_places / (shape->goal.corners ? 4 : 2);
  int n_of_color[256] = { 0 };
  int n_of_look[256] = { 0 };
  guint8 looks[256];

  chequer_palette_get_looks (&shape->palette, NULL, looks);
  for (int i = 0; i < n_places; i++)
    {
      double least = G_MAXDOUBLE;
      int place = chequer_dice_below (dice, i + 1);
      int drawn = first;

      for (int k = first; k < first + n_colors; k++)
        {
          int color = k % n_colors;
          double share =
              (n_of_color[color] + 0.5) / (double) MAX (n_of_color[color] + loose[color], 1) +
              MAX (n_of_look[looks[color]] + 1 - room, 0);

          if (loose[color] > 0 && share < least)
            {
              least = share;
              drawn = color;
            }
        }
      loose[drawn]--;
      n_of_color[drawn]++;
      n_of_look[looks[drawn]]++;
      pieces[i] = pieces[place];
      pieces[place] = drawn;
    }
  return pieces;
}

/* A board with the pieces in random order and no spares. @loose gets those that are left over. */
static ChequerBoard *
shuffle (const ChequerBoard *shape, const guint32 *counts, gint64 *loose, ChequerDice *dice)
{
  ChequerBoard *board = chequer_board_copy (shape);
  g_autofree guint8 *pieces = draw_pieces (shape, loose, count_loose (shape, counts, loose), dice);
  const guint8 *piece = pieces;

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      if (chequer_board_get (board, row, column) != CHEQUER_HOLE &&
          !chequer_board_is_locked (board, row, column))
        chequer_board_set (board, row, column, *piece++);
  for (int color = 0; color < board->palette.n_colors; color++)
    board->palette.colors[color].spares = 0;

  chequer_goal_init (&board->goal);
  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_SCATTER);
  board->goal.moves = CHEQUER_MOVES_REARRANGE;
  board->goal.buy = FALSE;
  board->goal.corners = shape->goal.corners;
  board->puzzle = (ChequerPuzzle){ 0 };
  return board;
}

static guint
count_contacts (const ChequerColoring *coloring)
{
  guint n_ends = 0;

  for (int cell = 0; cell < coloring->size; cell++)
    if (coloring->cells[cell] != CHEQUER_HOLE)
      n_ends += chequer_coloring_count_alike (coloring, cell, coloring->cells[cell], cell);
  return n_ends / 2;
}

/* A mended coloring may use pieces that are not there. This lifts those, and lays the real ones on
 * the empty cells, whatever they touch. */
static void
settle_counts (const Dealer *dealer)
{
  ChequerColoring *coloring = dealer->coloring;
  guint8 color = 0;

  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < dealer->places->len; i++)
      {
        /* Steps of a large prime reach every cell once, in a scattered order. */
        int cell =
            g_array_index (dealer->places, int, (guint64) i * 2654435761U % dealer->places->len);

        if (coloring->stock[coloring->cells[cell]] < 0)
          chequer_coloring_set (coloring, cell, CHEQUER_HOLE);
        if (pass == 0 || coloring->cells[cell] != CHEQUER_HOLE)
          continue;
        while (coloring->stock[color] <= 0)
          color++;
        chequer_coloring_set (coloring, cell, color);
      }
}

/* Keeps the coloring's cells in @best if they have fewer contacts than @fewest. */
static void
offer (const ChequerColoring *coloring, guint8 *best, guint *fewest)
{
  guint n_contacts = count_contacts (coloring);

  if (n_contacts < *fewest)
    memcpy (best, coloring->cells, coloring->size);
  *fewest = MIN (*fewest, n_contacts);
}

/* Lattices with shifted lines look less regular, so they win ties. Those without have classes of
 * other sizes, which the counts may need. */
static void
start_from_lattice (Dealer *dealer)
{
  g_autofree guint8 *best = g_malloc0 (dealer->coloring->size);
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < N_LATTICES && fewest > 0; i++)
    {
      chequer_local_lay_lattice (dealer->coloring,
                                 i < N_LATTICES / 2 ? chequer_dice_roll (&dealer->dice) : i,
                                 &dealer->dice);
      settle_counts (dealer);
      offer (dealer->coloring, best, &fewest);
    }
  chequer_coloring_load (dealer->coloring, best);
}

/* Leaves the best layout in the coloring. It stops at @n_locked_contacts, which none can avoid. */
static void
search (Dealer *dealer, guint n_locked_contacts, ChequerProgress *progress)
{
  ChequerColoring *coloring = dealer->coloring;
  gint64 n_places = dealer->places->len;
  gint64 usual = MAX (USUAL_TRIES, MIN_TRIES_PER_CELL * n_places);
  gint64 n_tries = MIN (TRIES_PER_CELL * n_places, usual);
  gint64 n_left = MAX_EFFORT * usual;

  for (int round = 0; round < MAX_ROUNDS && n_left > 0 && dealer->fewest > n_locked_contacts &&
                      !chequer_progress_is_cancelled (progress);
       round++)
    {
      if (round % 3 == 2)
        {
          start_from_lattice (dealer);
        }
      else
        {
          chequer_coloring_load (coloring, NULL);
          chequer_local_fill (coloring, &dealer->dice);
          settle_counts (dealer);
        }
      chequer_exchange_anneal (coloring, dealer->places, n_tries, round % 3 == 1 ? HOT : COLD,
                               &dealer->dice, progress);
      offer (coloring, dealer->best, &dealer->fewest);
      n_left -= n_tries;
      n_tries *= round % 3 == 0 ? 2 : 1;
    }
  chequer_coloring_load (coloring, dealer->best);
}

/* Even shares may allow no layout where others do: four colors with corners on 7 × 7 need 14, 14,
 * 11 and 10 pieces or the like. So this moves the pieces that are left over from @loose to the
 * coloring's stock, and returns whether there were any. */
static gboolean
restock (ChequerColoring *coloring, gint64 *loose)
{
  gboolean has_any = FALSE;

  for (int i = 0; i < coloring->n_colors; i++)
    {
      guint8 color = coloring->colors[i];
      int n_pieces = (int) MIN (loose[color], coloring->n_cells);

      coloring->stock[color] += n_pieces;
      loose[color] -= n_pieces;
      has_any |= n_pieces > 0;
    }
  return has_any;
}

static char *
describe_trouble (const ChequerDeal *deal, const ChequerColoring *coloring)
{
  const ChequerPalette *palette = &deal->board->palette;
  GString *text = g_string_new (NULL);
  int room = chequer_matching_count_room (coloring, NULL);
  guint32 counts[256];

  chequer_board_count_cells (deal->board, counts);

  for (int look = 0; look < palette->n_colors; look++)
    {
      g_autoptr (GString) names = g_string_new (NULL);
      int count = 0;

      for (int color = look; color < palette->n_colors; color++)
        if (coloring->looks[color] == look && counts[color] > 0)
          {
            g_string_append_printf (names, "%s%s", count > 0 ? " + " : "",
                                    chequer_palette_get_title (palette, color));
            count += (int) counts[color];
          }
      if (count > room)
        /* Translators: %1$s is a color, or several that look alike, such as “Navy + Black”. */
        g_string_append_printf (
            text, _ ("%1$s has too many pieces: %2$'d, where at most %3$'d can lie apart. "),
            names->str, count, room);
    }
  g_string_append_printf (text,
                          ngettext ("In the best layout found, %'u pair of like pieces touches.",
                                    "In the best layout found, %'u pairs of like pieces touch.",
                                    deal->n_contacts),
                          deal->n_contacts);
  return g_string_free (text, FALSE);
}

ChequerDeal *
chequer_deal_new (const ChequerBoard *shape,
                  const guint32 counts[CHEQUER_MAX_COLORS],
                  guint32 seed,
                  ChequerProgress *progress,
                  GError **error)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (ChequerColoring) coloring = NULL;
  g_autoptr (ChequerPlan) plan = NULL;
  g_autoptr (ChequerDeal) deal = NULL;
  g_autofree guint8 *best = NULL;
  Dealer dealer = { .places = places, .dice = { seed }, .fewest = G_MAXUINT };
  guint n_locked_contacts;
  gint64 loose[CHEQUER_MAX_COLORS];

  if (!chequer_deal_check (shape, counts, error))
    return NULL;

  deal = g_new0 (ChequerDeal, 1);
  deal->board = shuffle (shape, counts, loose, &dealer.dice);
  plan = chequer_plan_new (deal->board, &deal->board->goal);
  chequer_plan_use_colors_at_hand (plan, deal->board, 1);
  dealer.coloring = coloring = chequer_coloring_new (plan, deal->board);
  for (int cell = 0; cell < coloring->size; cell++)
    if (chequer_coloring_can_change (coloring, cell))
      g_array_append_val (places, cell);

  best = g_malloc0 (coloring->size);
  dealer.best = best;
  n_locked_contacts = count_contacts (coloring);
  search (&dealer, n_locked_contacts, progress);
  if (restock (coloring, loose))
    search (&dealer, n_locked_contacts, progress);
  deal->n_contacts = dealer.fewest;
  if (!chequer_progress_report (progress, 1, error))
    return NULL;

  chequer_coloring_write (coloring, coloring->cells, deal->board->cells);
  for (int color = 0; color < shape->palette.n_colors; color++)
    deal->board->palette.colors[color].spares =
        (int) MIN (loose[color] + coloring->stock[color], CHEQUER_MAX_SPARES);
  if (deal->n_contacts > 0)
    deal->trouble = describe_trouble (deal, coloring);
  return g_steal_pointer (&deal);
}

void
chequer_deal_free (ChequerDeal *deal)
{
  chequer_board_free (deal->board);
  g_free (deal->trouble);
  g_free (deal);
}
