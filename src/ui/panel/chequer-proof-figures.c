#include "config.h"

#include "ui/panel/chequer-proof-figures.h"

#include "core/solve/chequer-targets.h"
#include "core/solve/chequer-findings.h"
#include "core/solve/chequer-repaint.h"

#include <glib/gi18n.h>

/* A figure shows the commonest colors, and any other that is chosen or the runner-up. */
#define N_COMMONEST 3
#define MAX_ITEMS 64

typedef struct
{
  const ChequerPlan *plan;
  const ChequerBoard *board;
  ChequerNumbering numbering;
  GArray *figures;
} Proof;

static void
clear_item (gpointer data)
{
  ChequerProofItem *item = data;

  g_free (item->text);
  g_free (item->description);
}

static void
clear_figure (gpointer data)
{
  ChequerProofFigure *figure = data;

  g_free (figure->title);
  g_array_unref (figure->items);
}

/* Takes @title over. The figure moves when the next is added. */
static ChequerProofFigure *
add_figure (const Proof *proof, ChequerItemKind kind, char *title)
{
  ChequerProofFigure figure = { kind, NULL, g_array_new (FALSE, FALSE, sizeof (ChequerProofItem)) };

  figure.title = title;
  g_array_set_clear_func (figure.items, clear_item);
  g_array_append_val (proof->figures, figure);
  return &g_array_index (proof->figures, ChequerProofFigure, proof->figures->len - 1);
}

/* The cells of one color on the squares of one role. */
static ChequerProofItem
count_cells (const ChequerPlan *plan, int role, guint8 color, const char *verdict)
{
  guint32 count = plan->role_counts[role][color];
  const char *title = chequer_palette_get_title (&plan->palette, color);
  g_autofree char *cells = g_strdup_printf (
      /* Translators: %s is a color. */
      ngettext ("%s is on %'u of these squares", "%s is on %'u of these squares", count), title,
      count);
  g_autofree char *number = g_strdup_printf ("%'u", count);

  return (ChequerProofItem){
    .color = color,
    .second_color = color,
    .text = g_strjoin (" · ", number, verdict, NULL),
    .description = g_strjoin (", ", cells, verdict, NULL),
    .spotlight = { .wanted = plan->role_colors[role], .color = color, .area = plan->area },
  };
}

static int
compare_counts (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const guint32 *counts = user_data;

  return (int) counts[*(const guint8 *) b] - (int) counts[*(const guint8 *) a];
}

static void
add_bars (const Proof *proof, int role, int runner_up, guint32 longest)
{
  const ChequerPlan *plan = proof->plan;
  const guint32 *counts = plan->role_counts[role];
  const char *title = chequer_palette_get_title (&plan->palette, plan->role_colors[role]);
  ChequerCell corner =
      chequer_number_cell (proof->numbering, (ChequerCell){ plan->area.row, plan->area.column },
                           plan->board_rows, plan->board_columns);
  ChequerProofFigure *figure = add_figure (
      proof, CHEQUER_ITEM_BAR,
      plan->goal.pattern != CHEQUER_PATTERN_CHESSBOARD
          ? g_strdup_printf (_ ("Squares that become %s"), title)
          : g_strdup ((corner.row + corner.column + role) % 2 == 0 ? _ ("Even squares")
                                                                   : _ ("Odd squares")));
  guint8 ranking[CHEQUER_MAX_COLORS] = { 0 };

  chequer_palette_get_order (&plan->palette, ranking);
  g_qsort_with_data (ranking, plan->palette.n_colors, 1, compare_counts, (gpointer) counts);
  for (int rank = 0; rank < plan->palette.n_colors; rank++)
    {
      guint8 color = ranking[rank];
      gboolean is_chosen = color == plan->role_colors[role];
      const char *verdict = is_chosen ? _ ("chosen") : color == runner_up ? _ ("runner-up") : NULL;
      ChequerProofItem item;

      if (verdict == NULL && (rank >= N_COMMONEST || counts[color] == 0))
        {
          figure->n_omitted += counts[color] > 0;
          continue;
        }
      item = count_cells (plan, role, color, verdict);
      item.length = (double) counts[color] / longest;
      item.is_marked = is_chosen;
      g_array_append_val (figure->items, item);
    }
}

static void
add_choice (const Proof *proof, const char *name, const guint8 *colors, int cost)
{
  const ChequerPlan *plan = proof->plan;
  ChequerProofFigure *figure = add_figure (proof, CHEQUER_ITEM_COLOR, NULL);
  guint32 kept = 0;

  for (int role = 0; role < plan->n_roles; role++)
    if (colors[role] < plan->palette.n_colors)
      {
        ChequerProofItem item = count_cells (plan, role, colors[role], NULL);

        kept += plan->role_counts[role][colors[role]];
        g_array_append_val (figure->items, item);
      }
  /* Translators: %s is “Chosen” or “Runner-up”; the numbers count cells. */
  figure->title = g_strdup_printf (_ ("%s: keep %'u, change %'d"), name, kept, cost);
}

static void
add_counts (const Proof *proof)
{
  const ChequerPlan *plan = proof->plan;
  guint8 runner_up[CHEQUER_MAX_ROLES] = { 0 };
  gint64 cost = 0;
  gboolean has_runner_up = chequer_find_runner_up (plan, runner_up, &cost);
  guint32 longest = 1;

  for (int role = 0; role < plan->n_roles; role++)
    for (int color = 0; color < plan->palette.n_colors; color++)
      longest = MAX (longest, plan->role_counts[role][color]);
  for (int role = 0; role < plan->n_roles; role++)
    add_bars (proof, role, has_runner_up ? runner_up[role] : -1, longest);

  add_choice (proof, _ ("Chosen"), plan->role_colors, (int) plan->cost);
  if (has_runner_up)
    add_choice (proof, _ ("Runner-up"), runner_up, (int) cost);
}

static ChequerProofItem
describe_line (const Proof *proof, ChequerAxis axis, int line, gboolean is_opposite)
{
  const ChequerPlan *plan = proof->plan;
  gboolean is_row = axis == CHEQUER_AXIS_ROW;
  ChequerRect area = is_row ? (ChequerRect){ line, 0, 1, plan->area.columns }
                            : (ChequerRect){ 0, line, plan->area.rows, 1 };
  int kind = chequer_plan_get_line_kind (plan, axis, line);
  int number = chequer_number_line (proof->numbering, axis, line,
                                    is_row ? plan->area.rows : plan->area.columns);
  ChequerProofItem item = {
    .color = chequer_plan_get_wanted (plan, area.row, area.column),
    .is_marked = (kind != line % 2) != is_opposite,
    .text = g_strdup_printf ("%d", number),
    .spotlight = { .wanted = -1, .color = -1, .area = area },
  };
  const char *title = chequer_palette_get_title (&plan->palette, item.color);
  g_autofree char *start = g_strdup_printf (
      is_row ? _ ("Row %d starts with %s") : _ ("Column %d starts with %s"), number, title);

  item.second_color =
      item.is_marked ? plan->role_colors[item.color == plan->role_colors[0]] : item.color;
  item.description = g_strjoin (", ", start, item.is_marked ? _ ("misplaced") : NULL, NULL);
  return item;
}

/* The lines of one axis in the order that the plan gives them, or in the opposite one. */
static void
add_order (const Proof *proof, ChequerAxis axis, gboolean is_opposite)
{
  gboolean is_row = axis == CHEQUER_AXIS_ROW;
  int n_lines = is_row ? proof->plan->area.rows : proof->plan->area.columns;
  int n_misplaced = 0;
  ChequerProofFigure *figure;

  for (int line = 0; line < n_lines; line++)
    n_misplaced +=
        (chequer_plan_get_line_kind (proof->plan, axis, line) != line % 2) != is_opposite;
  if (is_opposite && n_lines % 2 == 1)
    {
      add_figure (proof, CHEQUER_ITEM_LINE,
                  g_strdup (is_row ? _ ("No other order: the commoner row must take both ends")
                                   : _ ("No other order: the commoner column must take both ends")))
          ->is_loser = TRUE;
      return;
    }

  figure = add_figure (
      proof, CHEQUER_ITEM_LINE,
      g_strdup_printf (
          is_opposite ? _ ("The opposite order would misplace %'d")
          : is_row    ? ngettext ("%'d misplaced row", "%'d misplaced rows", n_misplaced)
                      : ngettext ("%'d misplaced column", "%'d misplaced columns", n_misplaced),
          n_misplaced));
  figure->is_loser = is_opposite;
  figure->n_omitted = MAX (n_lines - MAX_ITEMS, 0);
  for (int line = 0; line < n_lines - figure->n_omitted; line++)
    {
      ChequerProofItem item = describe_line (proof, axis, line, is_opposite);

      g_array_append_val (figure->items, item);
    }
}

/* Each change as a domino of the color that is there and the one that its set has. */
static void
add_changes (const Proof *proof)
{
  const ChequerPlan *plan = proof->plan;
  const ChequerProse prose = { plan, proof->board, proof->numbering };
  ChequerProofFigure *figure =
      add_figure (proof, CHEQUER_ITEM_DOMINO, g_strdup (_ ("Cells that differ from their images")));
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  while (step.index + 1 < MAX_ITEMS && chequer_step_next (&step, plan, proof->board))
    {
      ChequerProofItem item = {
        .color = step.from,
        .second_color = step.to,
        .description = chequer_explain_vote (&prose, step.cell),
        .spotlight = { .wanted = -1,
                       .color = -1,
                       .area = chequer_rect_spanning (step.cell, step.cell) },
      };

      g_array_append_val (figure->items, item);
    }
  figure->n_omitted = (int) (chequer_plan_count_steps (plan) - figure->items->len);
}

static void
add_pairs (const Proof *proof)
{
  const ChequerBoard *board = proof->board;
  int n_pairs = (int) proof->plan->pairs->len;
  ChequerProofFigure *figure = add_figure (
      proof, CHEQUER_ITEM_DOMINO,
      g_strdup_printf (ngettext ("%'d pair alike", "%'d pairs alike", n_pairs), n_pairs));

  figure->n_omitted = MAX (n_pairs - MAX_ITEMS, 0);
  for (int i = 0; i < n_pairs - figure->n_omitted; i++)
    {
      ChequerPair pair = g_array_index (proof->plan->pairs, ChequerPair, i);
      ChequerCell a = chequer_number_cell (proof->numbering, pair.a, board->rows, board->columns);
      ChequerCell b = chequer_number_cell (proof->numbering, pair.b, board->rows, board->columns);
      guint8 color = chequer_board_get (board, pair.a.row, pair.a.column);
      const char *title = chequer_palette_get_title (&board->palette, color);
      ChequerProofItem item = {
        .color = color,
        .second_color = chequer_board_get (board, pair.b.row, pair.b.column),
        .description = g_strdup_printf (_ ("%s at row %d, column %d and at row %d, column %d"),
                                        title, a.row, a.column, b.row, b.column),
        .spotlight = { .wanted = -1, .color = -1, .area = chequer_rect_spanning (pair.a, pair.b) },
      };

      g_array_append_val (figure->items, item);
    }
}

/* A found repeat that is one tile has no rules, and is proved as any tile is. */
static ChequerProof
get_proof (const ChequerPlan *plan)
{
  ChequerProof proof = chequer_goal_get_algorithm (&plan->goal)->proof;

  return proof == CHEQUER_PROOF_IMAGES && plan->rules->len == 0 ? CHEQUER_PROOF_COUNTS : proof;
}

GArray *
chequer_proof_list_figures (const ChequerPlan *plan,
                            const ChequerBoard *board,
                            ChequerNumbering numbering)
{
  Proof proof = { plan, board, numbering, g_array_new (FALSE, FALSE, sizeof (ChequerProofFigure)) };

  g_array_set_clear_func (proof.figures, clear_figure);
  switch (get_proof (plan))
    {
    case CHEQUER_PROOF_COUNTS:
      add_counts (&proof);
      break;
    case CHEQUER_PROOF_LINES:
      for (ChequerAxis axis = CHEQUER_AXIS_ROW; axis <= CHEQUER_AXIS_COLUMN; axis++)
        {
          add_order (&proof, axis, FALSE);
          add_order (&proof, axis, TRUE);
        }
      break;
    case CHEQUER_PROOF_PAIRS:
      add_pairs (&proof);
      break;
    case CHEQUER_PROOF_IMAGES:
      if (plan->n_repaints > 0)
        add_changes (&proof);
      break;
    case CHEQUER_PROOF_PATTERN:
    case CHEQUER_PROOF_NONE:
      break;
    }
  return proof.figures;
}

const char *
chequer_proof_get_key (const ChequerPlan *plan)
{
  switch (get_proof (plan))
    {
    case CHEQUER_PROOF_COUNTS:
      return _ (
          "Each set of squares can keep one color, and no two sets the same. Point at a bar to see its cells.");
    case CHEQUER_PROOF_PAIRS:
      return _ ("Point at a pair to see it on the board.");
    case CHEQUER_PROOF_LINES:
      return plan->method->changes_cells
                 ? _ ("Each line shows the color that it starts with after the repaints, and below it the one that it should.")
                 : _ ("Each line shows the color that it starts with, and below it the one that it should.");
    case CHEQUER_PROOF_IMAGES:
      return plan->n_repaints > 0
                 ? _ ("Point at a change, here or on the board, to see its images.")
                 : NULL;
    default:
      return NULL;
    }
}
