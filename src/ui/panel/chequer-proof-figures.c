/* Every item of a figure is a focusable widget made of swatches, which style.css shapes into bars,
 * lines and dominoes. */

#include "config.h"

#include "ui/panel/chequer-proof-figures.h"

#include "core/solve/chequer-findings.h"
#include "core/solve/chequer-repaint.h"
#include "render/paper/chequer-symbols.h"
#include "ui/chequer-swatch.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* A figure shows the commonest colors, and any other that is chosen or the runner-up. */
#define N_COMMONEST 3
#define MAX_ITEMS 64
#define MAX_BAR_WIDTH 140

typedef struct
{
  const ChequerPlan *plan;
  const ChequerBoard *board;
  ChequerNumbering numbering;
  ChequerEditor *editor;
  GtkBox *box;
  GtkBox *figure; /* that is being filled, with its items */
  GtkFlowBox *items;
  ChequerSymbols symbols;
} Proof;

static GtkLabel *
append_label (GtkBox *box, const char *text, const char *css_class)
{
  GtkLabel *label = chequer_box_append_note (box, css_class);

  g_object_set (label, "label", text, "xalign", 0.0, "justify", GTK_JUSTIFY_LEFT, NULL);
  return label;
}

/* Takes @title over. A figure that @is_loser shows a choice that the plan does not take. */
static void
begin_figure (Proof *proof, char *title, const char *css_class, guint per_line, gboolean is_loser)
{
  proof->figure = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  proof->items = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                               "homogeneous", TRUE, "max-children-per-line", per_line, NULL);
  gtk_accessible_update_relation (
      GTK_ACCESSIBLE (proof->items), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
      append_label (proof->figure, title, is_loser ? "caption" : "heading"), NULL, -1);
  gtk_widget_add_css_class (GTK_WIDGET (proof->figure), css_class);
  chequer_widget_set_css_class (proof->figure, "loser", is_loser);
  gtk_box_append (proof->figure, GTK_WIDGET (proof->items));
  gtk_box_append (proof->box, GTK_WIDGET (proof->figure));
  g_free (title);
}

/* For a list of @n_items, of which the figure shows the first MAX_ITEMS. */
static void
note_more (Proof *proof, int n_items)
{
  int n_more = n_items - MAX_ITEMS;

  if (n_more > 0)
    chequer_label_printf (append_label (proof->figure, "", "caption"),
                          ngettext ("and %'d more", "and %'d more", n_more), n_more);
}

static void
on_item_entered (ChequerEditor *editor, GParamSpec *pspec, GtkEventController *controller)
{
  GObject *item = G_OBJECT (gtk_event_controller_get_widget (controller));
  gboolean is_inside;

  g_object_get (controller, pspec->name, &is_inside, NULL);
  chequer_editor_set_spotlight (editor, is_inside ? g_object_get_data (item, "spotlight") : NULL);
}

static void
watch (Proof *proof, GtkWidget *item, GtkEventController *controller, const char *signal)
{
  chequer_listen (proof->editor, controller, signal, G_CALLBACK (on_item_entered));
  gtk_widget_add_controller (item, controller);
}

/* Returns the item's box, for the caller to fill. Takes over @description, which says all of the
 * item in words. A chosen color or a misplaced line @is_marked. */
static GtkBox *
add_item (Proof *proof, char *description, ChequerSpotlight spotlight, gboolean is_marked)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *item = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

  chequer_widget_set_css_class (item, "marked", is_marked);
  chequer_widget_set_title (item, description);
  g_object_set_data_full (G_OBJECT (item), "spotlight", g_memdup2 (&spotlight, sizeof spotlight),
                          g_free);
  watch (proof, item, gtk_event_controller_motion_new (), "notify::contains-pointer");
  watch (proof, item, gtk_event_controller_focus_new (), "notify::contains-focus");
  gtk_flow_box_append (proof->items, item);
  g_free (description);
  return GTK_BOX (box);
}

/* With @text in place of the color's symbol, unless that is NULL. */
static GtkWidget *
append_swatch (Proof *proof, GtkBox *box, guint8 index, const char *text)
{
  const ChequerColor *color = &proof->plan->palette.colors[index];
  GtkWidget *swatch = text != NULL
                          ? chequer_swatch_new_for (&(ChequerColor){ .rgb = color->rgb }, text)
                          : chequer_swatch_new_for (color, proof->symbols.text[index]);

  gtk_box_append (box, swatch);
  return swatch;
}

static void
add_domino (Proof *proof, char *description, ChequerRect area, guint8 first, guint8 second)
{
  GtkBox *box = add_item (proof, description, (ChequerSpotlight){ -1, -1, area }, FALSE);

  append_swatch (proof, box, first, NULL);
  append_swatch (proof, box, second, NULL);
}

/* The cells of one color on the squares of one role, with a bar unless @longest is 0. */
static void
add_count (Proof *proof, int role, guint8 color, const char *verdict, guint32 longest)
{
  const ChequerPlan *plan = proof->plan;
  guint32 count = plan->role_counts[role][color];
  g_autofree char *cells = g_strdup_printf (
      /* Translators: %s is a color. */
      ngettext ("%s is on %'u of these squares", "%s is on %'u of these squares", count),
      chequer_palette_get_title (&plan->palette, color), count);
  g_autofree char *number = g_strdup_printf ("%'u", count);
  g_autofree char *text = g_strjoin (" · ", number, verdict, NULL);
  ChequerSpotlight spotlight = { .wanted = plan->role_colors[role],
                                 .color = color,
                                 .area = plan->area };
  GtkBox *box = add_item (proof, g_strjoin (", ", cells, verdict, NULL), spotlight,
                          longest > 0 && color == plan->role_colors[role]);

  append_swatch (proof, box, color, NULL);
  if (longest > 0)
    gtk_widget_set_size_request (append_swatch (proof, box, color, ""),
                                 (int) (MAX_BAR_WIDTH * (double) count / longest), -1);
  gtk_box_append (
      box, g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static int
compare_counts (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const guint32 *counts = user_data;

  return (int) counts[*(const guint8 *) b] - (int) counts[*(const guint8 *) a];
}

static void
add_bars (Proof *proof, int role, int runner_up, guint32 longest)
{
  const ChequerPlan *plan = proof->plan;
  const guint32 *counts = plan->role_counts[role];
  const char *title = chequer_palette_get_title (&plan->palette, plan->role_colors[role]);
  ChequerCell corner =
      chequer_number_cell (proof->numbering, (ChequerCell){ plan->area.row, plan->area.column },
                           plan->board_rows, plan->board_columns);
  const char *parity =
      (corner.row + corner.column + role) % 2 == 0 ? _ ("Even squares") : _ ("Odd squares");
  guint8 ranking[CHEQUER_MAX_COLORS] = { 0 };
  int n_omitted = 0;

  begin_figure (proof,
                plan->goal.pattern == CHEQUER_PATTERN_CHESSBOARD
                    ? g_strdup (parity)
                    : g_strdup_printf (_ ("Squares that become %s"), title),
                "bars", 1, FALSE);

  chequer_palette_get_order (&plan->palette, ranking);
  g_qsort_with_data (ranking, plan->palette.n_colors, 1, compare_counts, (gpointer) counts);
  for (int rank = 0; rank < plan->palette.n_colors; rank++)
    {
      guint8 color = ranking[rank];
      gboolean is_chosen = color == plan->role_colors[role];
      const char *verdict = is_chosen ? _ ("chosen") : color == runner_up ? _ ("runner-up") : NULL;

      if (verdict != NULL || (rank < N_COMMONEST && counts[color] > 0))
        add_count (proof, role, color, verdict, longest);
      else
        n_omitted += counts[color] > 0;
    }
  if (n_omitted > 0)
    chequer_label_printf (append_label (proof->figure, "", "caption"),
                          ngettext ("and %'d other color", "and %'d other colors", n_omitted),
                          n_omitted);
}

static void
add_choice (Proof *proof, const char *name, const guint8 *colors, int cost)
{
  const ChequerPlan *plan = proof->plan;
  guint32 kept = 0;

  for (int role = 0; role < plan->n_roles; role++)
    kept += colors[role] < plan->palette.n_colors ? plan->role_counts[role][colors[role]] : 0;
  /* Translators: %s is “Chosen” or “Runner-up”; the numbers count cells. */
  begin_figure (proof, g_strdup_printf (_ ("%s: keep %'u, change %'d"), name, kept, cost), "counts",
                4, FALSE);
  for (int role = 0; role < plan->n_roles; role++)
    if (colors[role] < plan->palette.n_colors)
      add_count (proof, role, colors[role], NULL, 0);
}

static void
add_counts (Proof *proof)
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

static gboolean
is_misplaced (const ChequerPlan *plan, ChequerAxis axis, int line, gboolean is_opposite)
{
  return (chequer_plan_get_line_kind (plan, axis, line) != line % 2) != is_opposite;
}

/* A line's number on the color that it starts with, over the one that it should start with. */
static void
add_line (Proof *proof, ChequerAxis axis, int line, gboolean is_marked)
{
  const ChequerPlan *plan = proof->plan;
  gboolean is_row = axis == CHEQUER_AXIS_ROW;
  ChequerRect area = is_row ? (ChequerRect){ line, 0, 1, plan->area.columns }
                            : (ChequerRect){ 0, line, plan->area.rows, 1 };
  int number = chequer_number_line (proof->numbering, axis, line,
                                    is_row ? plan->area.rows : plan->area.columns);
  guint8 color = chequer_plan_get_wanted (plan, area.row, area.column);
  g_autofree char *digits = g_strdup_printf ("%d", number);
  g_autofree char *start =
      g_strdup_printf (is_row ? _ ("Row %d starts with %s") : _ ("Column %d starts with %s"),
                       number, chequer_palette_get_title (&plan->palette, color));
  GtkBox *box = add_item (proof, g_strjoin (", ", start, is_marked ? _ ("misplaced") : NULL, NULL),
                          (ChequerSpotlight){ -1, -1, area }, is_marked);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (box), GTK_ORIENTATION_VERTICAL);
  append_swatch (proof, box, color, digits);
  append_swatch (proof, box, is_marked ? plan->role_colors[color == plan->role_colors[0]] : color,
                 "");
}

/* The lines of one axis in the order that the plan gives them, or in the opposite one. */
static void
add_order (Proof *proof, ChequerAxis axis, gboolean is_opposite)
{
  gboolean is_row = axis == CHEQUER_AXIS_ROW;
  int n_lines = is_row ? proof->plan->area.rows : proof->plan->area.columns;
  int n_misplaced = 0;

  if (is_opposite && n_lines % 2 == 1)
    {
      append_label (proof->box,
                    is_row ? _ ("No other order: the commoner row must take both ends")
                           : _ ("No other order: the commoner column must take both ends"),
                    "caption loser");
      return;
    }

  for (int line = 0; line < n_lines; line++)
    n_misplaced += is_misplaced (proof->plan, axis, line, is_opposite);
  begin_figure (proof,
                g_strdup_printf (
                    is_opposite ? _ ("The opposite order would misplace %'d")
                    : is_row
                        ? ngettext ("%'d misplaced row", "%'d misplaced rows", n_misplaced)
                        : ngettext ("%'d misplaced column", "%'d misplaced columns", n_misplaced),
                    n_misplaced),
                "lines", 8, is_opposite);
  for (int line = 0; line < MIN (n_lines, MAX_ITEMS); line++)
    add_line (proof, axis, line, is_misplaced (proof->plan, axis, line, is_opposite));
  note_more (proof, n_lines);
}

/* Each change as a domino of the color that is there and the one that its set has. */
static void
add_changes (Proof *proof)
{
  const ChequerPlan *plan = proof->plan;
  const ChequerProse prose = { plan, proof->board, proof->numbering };
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  begin_figure (proof, g_strdup (_ ("Cells that differ from their images")), "dominoes", 5, FALSE);
  while (step.index + 1 < MAX_ITEMS && chequer_step_next (&step, plan, proof->board))
    add_domino (proof, chequer_explain_vote (&prose, step.cell),
                chequer_rect_spanning (step.cell, step.cell), step.from, step.to);
  note_more (proof, (int) chequer_plan_count_steps (plan));
}

static void
add_pairs (Proof *proof)
{
  const ChequerBoard *board = proof->board;
  int n_pairs = (int) proof->plan->pairs->len;

  begin_figure (proof,
                g_strdup_printf (ngettext ("%'d pair alike", "%'d pairs alike", n_pairs), n_pairs),
                "dominoes", 5, FALSE);
  for (int i = 0; i < MIN (n_pairs, MAX_ITEMS); i++)
    {
      ChequerPair pair = g_array_index (proof->plan->pairs, ChequerPair, i);
      ChequerCell a = chequer_number_cell (proof->numbering, pair.a, board->rows, board->columns);
      ChequerCell b = chequer_number_cell (proof->numbering, pair.b, board->rows, board->columns);
      guint8 color = chequer_board_get (board, pair.a.row, pair.a.column);
      const char *title = chequer_palette_get_title (&board->palette, color);

      add_domino (proof,
                  g_strdup_printf (_ ("%s at row %d, column %d and at row %d, column %d"), title,
                                   a.row, a.column, b.row, b.column),
                  chequer_rect_spanning (pair.a, pair.b), color,
                  chequer_board_get (board, pair.b.row, pair.b.column));
    }
  note_more (proof, n_pairs);
}

static void
add_key (Proof *proof, const char *key)
{
  proof->box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  append_label (proof->box, key, "remark");
}

GtkWidget *
chequer_proof_figures_new (ChequerEditor *editor)
{
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  ChequerProof kind = chequer_goal_get_algorithm (&plan->goal)->proof;
  Proof proof = { plan, editor->board, editor->numbering, editor };

  chequer_palette_get_symbols (&plan->palette, &proof.symbols);

  /* A found repeat that is one tile has no rules, and is proved as any tile is. */
  if (kind == CHEQUER_PROOF_COUNTS || (kind == CHEQUER_PROOF_IMAGES && plan->rules->len == 0))
    {
      add_key (
          &proof,
          _ ("Each set of squares can keep one color, and no two sets the same. Point at a bar to see its cells."));
      add_counts (&proof);
    }
  else if (kind == CHEQUER_PROOF_LINES)
    {
      add_key (
          &proof,
          plan->method->changes_cells
              ? _ ("Each line shows the color that it starts with after the repaints, and below it the one that it should.")
              : _ ("Each line shows the color that it starts with, and below it the one that it should."));
      for (ChequerAxis axis = CHEQUER_AXIS_ROW; axis <= CHEQUER_AXIS_COLUMN; axis++)
        {
          add_order (&proof, axis, FALSE);
          add_order (&proof, axis, TRUE);
        }
    }
  else if (kind == CHEQUER_PROOF_PAIRS)
    {
      add_key (&proof, _ ("Point at a pair to see it on the board."));
      add_pairs (&proof);
    }
  else if (kind == CHEQUER_PROOF_IMAGES && plan->n_repaints > 0)
    {
      add_key (&proof, _ ("Point at a change, here or on the board, to see its images."));
      add_changes (&proof);
    }
  return GTK_WIDGET (proof.box);
}
