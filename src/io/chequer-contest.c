#include "config.h"

#include "io/chequer-contest.h"

#include "core/solve/chequer-solve.h"

#include <glib/gi18n.h>

#define MAX_EXAMPLES 24

static const ChequerContest contests[] = {
  { N_ ("Repainting cells in any colors"), "--moves repaint", CHEQUER_MOVES_REPAINT },
  { N_ ("Swapping rows and columns"), "--moves swap", CHEQUER_MOVES_SWAP },
  { N_ ("Repainting cells in 0 and 1"), "--colors 0,1", CHEQUER_MOVES_REPAINT, "01" },
  { N_ ("Repainting cells in B and W"), "--colors B,W", CHEQUER_MOVES_REPAINT, "BW" },
  { N_ ("Repainting the best part of 8 × 8 in B and W"), "--colors B,W --window 8x8",
    CHEQUER_MOVES_REPAINT, "BW", 8 },
};

static gboolean
stock_colors (ChequerPalette *palette, const char *colors)
{
  for (const char *color = colors; *color != '\0'; color++)
    {
      const char label[] = { *color, '\0' };
      int index = chequer_palette_find (palette, label, FALSE);

      if (index < 0)
        index = chequer_palette_add (palette, label, -1, NULL);
      if (index >= 0)
        palette->colors[index].in_stock = TRUE;
    }
  chequer_palette_choose_rgbs (palette);
  return palette->n_colors == (int) strlen (colors);
}

gboolean
chequer_contest_apply (const ChequerContest *contest, ChequerBoard *board)
{
  chequer_goal_init (&board->goal);
  board->goal.moves = contest->moves;
  board->goal.stock_only = contest->colors != NULL;
  board->goal.part_rows = board->goal.part_columns = contest->part_side;
  return contest->colors == NULL || stock_colors (&board->palette, contest->colors);
}

static gboolean
gives_answer (const ChequerContest *contest, const ChequerReading *example)
{
  g_autoptr (ChequerBoard) board = chequer_board_copy (example->board);
  g_autoptr (ChequerPlan) plan =
      chequer_contest_apply (contest, board) ? chequer_solve (board, NULL, NULL) : NULL;

  return plan != NULL && plan->cost == example->stated_answer;
}

static gboolean
gives_all_answers (const ChequerContest *contest, GPtrArray *examples)
{
  gboolean has_answer = FALSE;

  for (guint i = 0; i < examples->len; i++)
    {
      const ChequerReading *example = examples->pdata[i];

      if (example == NULL || !example->has_stated_answer)
        continue;
      if (!gives_answer (contest, example))
        return FALSE;
      has_answer = TRUE;
    }
  return has_answer;
}

const ChequerContest *
chequer_contest_find (GPtrArray *examples)
{
  for (gsize i = 0; i < G_N_ELEMENTS (contests); i++)
    if (gives_all_answers (&contests[i], examples))
      return &contests[i];
  return NULL;
}

GPtrArray *
chequer_read_examples (GBytes *bytes,
                       const ChequerReadOptions *options,
                       int n_boards,
                       ChequerProgress *progress)
{
  GPtrArray *examples = g_ptr_array_new_with_free_func ((GDestroyNotify) chequer_reading_free);
  ChequerReadOptions one = *options;

  for (one.board = 1; one.board <= MIN (n_boards, MAX_EXAMPLES); one.board++)
    g_ptr_array_add (examples, chequer_read (bytes, &one, progress, NULL));
  return examples;
}
