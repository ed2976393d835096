/* Proofreading. The searches in this folder propose theories of what a chart was meant to be: a
 * tile, bands, mirrors and half turns. Any chart is near to some theory, so the work here is to
 * doubt them. Real mistakes are few beside the cells that bear a theory out, and lie scattered;
 * where a design departs from a rule on purpose, it does so in clumps, or in step with its other
 * rules. */

#include "config.h"

#include "core/solve/repeat/chequer-proofread.h"

#include "core/solve/chequer-pattern.h"
#include "core/solve/chequer-plan-builder.h"
#include "core/solve/chequer-vote.h"
#include "core/solve/repeat/chequer-ballot.h"
#include "core/solve/repeat/chequer-bands.h"
#include "core/solve/repeat/chequer-border.h"
#include "core/solve/repeat/chequer-mirrors.h"
#include "core/solve/repeat/chequer-repeat.h"

/* A larger chart is only tried against a tile, which is judged on a part of this size. */
#define MAX_SIDE 2048
#define MAX_CELLS (MAX_SIDE * MAX_SIDE)

/* A theory needs this many cells that confirm it for each cell that it calls a mistake. */
#define EVIDENCE_PER_MISTAKE 16

/* A tile that is seen MANY_COPIES times needs less for scattered mistakes, so that a noisy board
 * can be read. With more, it is believed even where they clump, as in a row that was knitted wrong.
 */
#define MANY_COPIES 6
#define EVIDENCE_PER_NOISE 2
#define EVIDENCE_PER_CLUMPED 20

/* Noise may spoil one in so many cells for each copy of the tile: a tenth with six copies. A tile
 * that is seen a few times comes that near to bands of any periods. */
#define CELLS_PER_NOISE_AND_COPY 60

/* Plain stripes are a tile only if they are this long. The strokes of a letter are shorter. */
#define MIN_STRIPE_LENGTH 16

/* A tile with MANY_COPIES and no more mistakes than this needs no second opinion. */
#define FEW_MISTAKES 3

/* A chart of one color may have a stray cell, and one more in so many. More are a pattern of dots.
 */
#define CELLS_PER_STRAY 500

/* A theory may contradict those that fit better in no more than one of so many mistakes. */
#define MISTAKES_PER_OVERRULED 8

/* Rules that are believed or doubted together. */
typedef struct
{
  GArray *rules; /* of ChequerRule */
  int n_wrong;
} Theory;

typedef struct
{
  const ChequerBoard *board;
  ChequerProgress *progress;
  ChequerRect area;
  ChequerRect unframed; /* without the lines of one color at its edges */
  guint8 ground;        /* the commonest color */
  GArray *theories;     /* those that are believed, each taken by itself */

  /* The tile that is believed, if it has rows. */
  ChequerRepeat roles;
  ChequerRect tiled;
  int n_wrong_in_tile;
  double n_copies;
} Proofreader;

static GArray *
rules_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (ChequerRule));
}

static void
clear_theory (gpointer theory)
{
  g_array_unref (((Theory *) theory)->rules);
}

static void
add_theory (Proofreader *self, const ChequerRule *rules, guint n_rules, int n_wrong)
{
  Theory theory = { g_array_append_vals (rules_new (), rules, n_rules), n_wrong };

  g_array_append_val (self->theories, theory);
}

static gboolean
is_believable (const ChequerBallot *ballot)
{
  return ballot->n_evidence >= MAX (ballot->n_wrong, 0.5) * EVIDENCE_PER_MISTAKE &&
         chequer_ballot_is_scattered (ballot);
}

static gboolean
has_plain_border (const Proofreader *self)
{
  return chequer_rect_equal (chequer_rect_intersect (self->tiled, self->unframed), self->unframed);
}

/* The more copies of the tile there are, the more mistakes it may have. docs/proofreading.md has a
 * table of the cases. */
static gboolean
is_tile_believable (const Proofreader *self, const ChequerBallot *ballot)
{
  gboolean repeats_down = self->roles.rows > 1 && 2 * self->tiled.rows >= 3 * self->roles.rows;
  gboolean repeats_across =
      self->roles.columns > 1 && 2 * self->tiled.columns >= 3 * self->roles.columns;

  /* A tile of one cell says that the whole chart has one color. */
  if (ballot->n_sets == 1)
    return has_plain_border (self) && ballot->n_wrong <= 1 + ballot->n_voters / CELLS_PER_STRAY &&
           chequer_ballot_is_scattered (ballot);

  if (!repeats_down && !repeats_across)
    return self->n_copies >= MIN_STRIPE_LENGTH && ballot->n_wrong <= FEW_MISTAKES &&
           has_plain_border (self) && is_believable (ballot);
  if (self->n_copies < 2)
    return FALSE;
  if (ballot->n_wrong <= (self->n_copies >= 3 ? 1 : 0) || is_believable (ballot))
    return TRUE;
  return self->n_copies >= MANY_COPIES &&
         ballot->n_wrong <= self->n_copies * ballot->n_voters / CELLS_PER_NOISE_AND_COPY &&
         ballot->n_evidence >=
             ballot->n_wrong *
                 (chequer_ballot_is_scattered (ballot) ? EVIDENCE_PER_NOISE : EVIDENCE_PER_CLUMPED);
}

/* Leaves the roles without rows if no tile is believed. Fails only when cancelled. */
static gboolean
propose_tile (Proofreader *self, GError **error)
{
  g_autoptr (ChequerBallot) ballot = NULL;
  ChequerRule rules[2] = { { CHEQUER_RULE_ACROSS }, { CHEQUER_RULE_DOWN } };
  ChequerRect part;

  self->tiled = self->area;
  if (!chequer_find_repeat_in_area (self->board, &self->tiled, &self->roles, self->progress, error))
    return FALSE;
  if (self->roles.rows == 0)
    return TRUE;

  part = self->tiled;
  part.rows = MIN (part.rows, MAX (MAX_SIDE, MAX_CELLS / part.columns));
  part.columns = MIN (part.columns, MAX_CELLS / part.rows);
  rules[0].area = rules[1].area = part;
  rules[0].period = self->roles.columns;
  rules[1].period = self->roles.rows;
  ballot = chequer_ballot_new (self->board, part, rules, 2);
  self->n_wrong_in_tile = ballot->n_wrong;
  self->n_copies = (double) part.rows * part.columns / ballot->n_sets;
  if (is_tile_believable (self, ballot))
    add_theory (self, rules, 2, ballot->n_wrong);
  else
    self->roles.rows = 0;
  return TRUE;
}

static void
propose_mirrors (Proofreader *self, ChequerRuleKind kind)
{
  g_autoptr (GArray) rules = rules_new ();

  chequer_find_mirrors (self->board, self->area, self->ground, kind, rules);
  for (guint i = 0; i < rules->len; i++)
    {
      const ChequerRule *rule = &g_array_index (rules, ChequerRule, i);
      g_autoptr (ChequerBallot) ballot = chequer_ballot_new (self->board, rule->area, rule, 1);

      if (is_believable (ballot))
        add_theory (self, rule, 1, ballot->n_wrong);
    }
}

/* Each band is judged by itself, so that one with a picture in it does not bring down the others.
 * Returns whether any are believed. */
static gboolean
propose_bands (Proofreader *self, ChequerRuleKind kind)
{
  ChequerRect all = self->area, inner = self->unframed;
  ChequerRect area = kind == CHEQUER_RULE_BAND
                         ? (ChequerRect){ all.row, inner.column, all.rows, inner.columns }
                         : (ChequerRect){ inner.row, all.column, inner.rows, all.columns };
  g_autoptr (GArray) bands = rules_new ();
  int n_wrong = 0;
  int n_cells = 0;

  chequer_find_bands (self->board, area, kind, self->progress, bands);
  for (guint i = bands->len; i-- > 0;)
    {
      const ChequerRule *band = &g_array_index (bands, ChequerRule, i);
      g_autoptr (ChequerBallot) ballot = chequer_ballot_new (self->board, band->area, band, 1);

      if (is_believable (ballot))
        {
          n_wrong += ballot->n_wrong;
          n_cells += band->area.rows * band->area.columns;
        }
      else
        {
          g_array_remove_index (bands, i);
        }
    }

  /* A few rows of any picture repeat by chance. */
  if (4 * n_cells < area.rows * area.columns)
    return FALSE;

  add_theory (self, (ChequerRule *) bands->data, bands->len, n_wrong);
  return TRUE;
}

/* Upright bands and diagonals are rare, and are tried only where the usual rules fail. */
static void
propose_rules (Proofreader *self)
{
  for (ChequerRuleKind kind = 0; kind <= CHEQUER_RULE_HALF_TURN; kind++)
    propose_mirrors (self, kind);
  if (!propose_bands (self, CHEQUER_RULE_BAND))
    propose_bands (self, CHEQUER_RULE_UPRIGHT_BAND);
  if (self->theories->len == 0 && self->area.rows == self->area.columns)
    {
      propose_mirrors (self, CHEQUER_RULE_FALLING_DIAGONAL);
      propose_mirrors (self, CHEQUER_RULE_RISING_DIAGONAL);
    }
}

static int
compare_rules (gconstpointer a, gconstpointer b)
{
  return (int) ((const ChequerRule *) a)->kind - (int) ((const ChequerRule *) b)->kind;
}

static int
compare_theories (gconstpointer a, gconstpointer b)
{
  const Theory *first = a;
  const Theory *second = b;

  return first->n_wrong != second->n_wrong
             ? first->n_wrong - second->n_wrong
             : compare_rules (first->rules->data, second->rules->data);
}

/* Joins the theories into @rules, from the one that fits best. A later one may find mistakes where
 * the earlier ones do not look, such as on a mirror's axis. But if it calls both a cell and its
 * image wrong, they are more likely a part of the design, and it is left out. So is a theory that
 * adds nothing. Returns the votes under all the @rules. */
static ChequerBallot *
join_theories (Proofreader *self, GArray *rules)
{
  ChequerBallot *joined = chequer_ballot_new (self->board, self->area, NULL, 0);

  g_array_sort (self->theories, compare_theories);
  for (guint i = 0; i < self->theories->len && !chequer_progress_is_cancelled (self->progress); i++)
    {
      const GArray *more = g_array_index (self->theories, Theory, i).rules;
      g_autoptr (ChequerBallot) trial = NULL;
      gboolean contradicts;

      g_array_append_vals (rules, more->data, more->len);
      trial = chequer_ballot_new (self->board, self->area, (ChequerRule *) rules->data,
                                  (int) rules->len);
      contradicts =
          chequer_ballot_count_overruled (trial, joined) * MISTAKES_PER_OVERRULED > trial->n_wrong;
      if (contradicts && chequer_rules_count (more, CHEQUER_RULE_DOWN) > 0)
        self->roles.rows = 0;
      if (contradicts || trial->n_sets == joined->n_sets)
        {
          g_array_set_size (rules, rules->len - more->len);
          continue;
        }
      chequer_ballot_free (joined);
      joined = g_steal_pointer (&trial);
    }
  g_array_sort (rules, compare_rules);
  return joined;
}

/* Whether the tile accounts for the whole chart. Any border that it leaves out must be plain. And
 * if there are @n_bands, it must repeat downwards too, or it is only those bands taken together at
 * a common multiple of their periods. */
static gboolean
tile_tells_all (const Proofreader *self, int n_bands)
{
  return self->roles.rows > 0 && has_plain_border (self) &&
         (n_bands < 2 || self->roles.columns == 1 || 2 * self->roles.rows <= self->tiled.rows);
}

/* The plan in which each set of the @ballot takes the color that it votes for. */
static ChequerPlan *
mend_sets (const ChequerBoard *board, const GArray *rules, const ChequerBallot *ballot)
{
  ChequerPlan *plan = chequer_plan_new (board, &board->goal);
  ChequerRect area = plan->area;
  g_autoptr (GArray) set = g_array_new (FALSE, FALSE, sizeof (ChequerCell));

  plan->finished = chequer_grid_copy (board->cells);
  g_array_append_vals (plan->rules, rules->data, rules->len);
  for (int first = 0; first < area.rows * area.columns; first++)
    {
      int i = first;
      int color;

      if (!(ballot->states[first] & CHEQUER_BALLOT_FIRST))
        continue;
      g_array_set_size (set, 0);
      do
        g_array_append_vals (
            set, &(ChequerCell){ area.row + i / area.columns, area.column + i % area.columns }, 1);
      while ((i = (int) ballot->next[i]) != 0);

      if ((color = chequer_vote (plan, board, (ChequerCell *) set->data, (int) set->len)) < 0)
        return plan;
      for (guint k = 0; k < set->len; k++)
        {
          ChequerCell cell = g_array_index (set, ChequerCell, k);

          chequer_grid_edit_row (plan->finished, cell.row)[cell.column] = color;
        }
    }

  chequer_plan_finish_with_grid (plan, board);
  return plan;
}

static ChequerPlan *
proofread (Proofreader *self, GError **error)
{
  g_autoptr (GArray) rules = rules_new ();
  g_autoptr (ChequerBallot) ballot = NULL;
  gboolean is_settled;
  ChequerPlan *plan;

  if (!propose_tile (self, error))
    return NULL;

  /* A tile that is seen often and has few mistakes needs no other theory, and mirrors could only
   * mislead: a tile has many, and one of them often runs midway between two mistakes, which then
   * confirm each other. */
  is_settled = tile_tells_all (self, 2) && self->n_copies >= MANY_COPIES &&
               self->n_wrong_in_tile <= FEW_MISTAKES;
  if (!is_settled && self->area.rows * self->area.columns <= MAX_CELLS)
    {
      propose_rules (self);
      ballot = join_theories (self, rules);
    }
  if (!chequer_progress_report (self->progress, 1, error))
    return NULL;

  /* A plan for the tile alone is the most useful, since it has roles and its repeat can be reused.
   * It is taken if the other theories found no further mistakes, and if no vote can have tied,
   * which takes three copies. */
  if (self->roles.rows > 0 &&
      (ballot == NULL ||
       (ballot->n_wrong == self->n_wrong_in_tile && (self->n_copies >= 3 || ballot->n_wrong == 0) &&
        (self->theories->len == 1 ||
         tile_tells_all (self, chequer_rules_count (rules, CHEQUER_RULE_BAND))))))
    return chequer_solve_repeat (self->board, self->tiled, &self->roles, self->progress, error);
  if (ballot != NULL && rules->len > 0)
    return mend_sets (self->board, rules, ballot);

  plan = chequer_plan_new (self->board, &self->board->goal);
  chequer_plan_set_obstacle (plan, CHEQUER_OBSTACLE_NO_REPEAT, NULL, 0);
  return plan;
}

ChequerPlan *
chequer_proofread (const ChequerBoard *board, const ChequerSearch *search, GError **error)
{
  g_autoptr (GArray) theories = g_array_new (FALSE, FALSE, sizeof (Theory));
  ChequerRepeatSurvey survey = { board, chequer_board_get_goal_area (board) };
  Proofreader self = { board, search->progress, survey.bounds, .theories = theories };
  ChequerPlan *plan;

  g_array_set_clear_func (theories, clear_theory);
  chequer_survey_count_colors (&survey, self.area);
  self.ground = survey.colors[0];
  self.unframed = chequer_border_peel (&survey);
  plan = proofread (&self, error);
  g_free (self.roles.cells);
  return plan;
}
