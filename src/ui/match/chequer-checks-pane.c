#include "config.h"

#include "ui/match/chequer-checks-pane.h"

#include "core/solve/chequer-targets.h"
#include "model/chequer-match-commands.h"
#include "ui/chequer-thumbnail.h"
#include "ui/chequer-widgets.h"

#include <math.h>

struct _ChequerChecksPane
{
  ChequerPane parent_instance;

  GtkGrid *question;
  GtkDrawingArea *pattern;

  gboolean asks;
};

G_DEFINE_FINAL_TYPE (ChequerChecksPane, chequer_checks_pane, CHEQUER_TYPE_PANE)

/* The pattern is drawn the way that it lies on the board. Colors that are mere letters look as
 * their partners do. */
static void
draw_pattern (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  ChequerEditor *editor = chequer_pane_get_editor (self);
  const ChequerBoard *pattern = editor->board->pattern;
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  ChequerTurn turn = plan != NULL ? plan->match.placement.turn : CHEQUER_TURN_NONE;
  int side = MIN (width, height);
  g_autoptr (ChequerBoard) shown = NULL;

  if (pattern == NULL)
    return;

  shown = chequer_board_copy (pattern);
  for (int i = 0; plan != NULL && i < shown->palette.n_colors; i++)
    if (!chequer_color_has_look (&shown->palette.colors[i]) &&
        plan->match.partners[i] != CHEQUER_HOLE)
      shown->palette.colors[i].rgb = plan->palette.colors[plan->match.partners[i]].rgb;

  cairo_translate (cr, floor (width / 2.0), floor (height / 2.0));
  cairo_scale (cr, turn & CHEQUER_TURN_MIRROR_COLUMNS ? -1 : 1,
               turn & CHEQUER_TURN_MIRROR_ROWS ? -1 : 1);
  if (turn & CHEQUER_TURN_TRANSPOSE)
    cairo_transform (cr, &(cairo_matrix_t){ .xy = 1, .yx = 1 });
  cairo_translate (cr, -floor (side / 2.0), -floor (side / 2.0));
  chequer_thumbnail_draw_board (area, cr, side, side, shown);
}

/* A design that was saved with no target has answered the question already. */
static void
on_arrived (ChequerChecksPane *self, ChequerDocument *document)
{
  const ChequerOrigin *origin = document->origin;

  self->asks = origin == NULL || origin->dialect.format != CHEQUER_FORMAT_CHEQUER;
}

static void
chequer_checks_pane_attach (ChequerPane *pane, ChequerEditor *editor)
{
  chequer_listen (pane, editor->document, "opened", G_CALLBACK (on_arrived));
  chequer_listen (pane, editor->document, "replaced", G_CALLBACK (on_arrived));
}

static void
chequer_checks_pane_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerChecksPane *self = CHEQUER_CHECKS_PANE (pane);
  const ChequerBoard *board = editor->board;
  gboolean matches = chequer_board_is_matched (board);

  self->asks = self->asks && chequer_goal_asks_nothing (&board->goal);
  if (!self->asks && !matches)
    {
      chequer_widget_show_if (self, FALSE);
      return;
    }

  chequer_widget_show_if (self->question, self->asks);
  gtk_widget_set_visible (GTK_WIDGET (self->pattern), matches);
  gtk_widget_queue_draw (GTK_WIDGET (self->pattern));
  gtk_widget_show (GTK_WIDGET (self));
}

static void
chequer_checks_pane_class_init (ChequerChecksPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->attach = chequer_checks_pane_attach;
  CHEQUER_PANE_CLASS (klass)->update = chequer_checks_pane_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-checks-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerChecksPane, question);
  gtk_widget_class_bind_template_child (widget_class, ChequerChecksPane, pattern);
}

static void
chequer_checks_pane_init (ChequerChecksPane *self)
{
  static const ChequerPattern checks[] = { CHEQUER_PATTERN_AUTO, CHEQUER_PATTERN_MATCH,
                                           CHEQUER_PATTERN_SCATTER, CHEQUER_PATTERN_CHESSBOARD };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < (int) G_N_ELEMENTS (checks); i++)
    {
      GtkWidget *button = gtk_button_new_with_label (chequer_pattern_get_title (checks[i]));

      g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                    GTK_JUSTIFY_CENTER, NULL);
      g_object_set (button, "focus-on-click", FALSE, "css-classes",
                    (const char *[]){ "image-button", NULL }, "action-target",
                    g_variant_new_string (chequer_pattern_get_name (checks[i])), "action-name",
                    "plan.pattern", NULL);
      gtk_grid_attach (self->question, button, i % 2, 1 + i / 2, 1, 1);
    }
  gtk_drawing_area_set_draw_func (self->pattern, draw_pattern, self, NULL);
}
