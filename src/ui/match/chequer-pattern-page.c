#include "config.h"

#include "ui/match/chequer-pattern-page.h"

#include "core/solve/chequer-match.h"
#include "model/chequer-match-commands.h"
#include "ui/chequer-spin-row.h"
#include "ui/chequer-swatch.h"
#include "ui/chequer-switch-row.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

struct _ChequerPatternPage
{
  ChequerPane parent_instance;

  ChequerSwitchRow *seek_row;
  ChequerSpinRow *down_row;
  ChequerSpinRow *right_row;
  AdwActionRow *turn_row;
  GtkListBox *pairs;

  ChequerMatch match; /* of the last plan, since there is none while a worker seeks the pattern */
  guint colors_hash;  /* of the colors that the rows of the pairs were made for */
};

G_DEFINE_FINAL_TYPE (ChequerPatternPage, chequer_pattern_page, CHEQUER_TYPE_PANE)

/* FALSE while the controls are set by the program, or the page is about to close. */
static gboolean
takes_input (ChequerPatternPage *self)
{
  return !chequer_pane_is_updating (self) &&
         chequer_board_is_matched (chequer_pane_get_editor (self)->board);
}

static void
fix_placement (ChequerPatternPage *self, ChequerTurn turn)
{
  const ChequerBoard *pattern;

  if (!takes_input (self))
    return;

  pattern = chequer_pane_get_editor (self)->board->pattern;
  self->match.placement =
      chequer_placement_new (pattern->rows, pattern->columns, turn,
                             (ChequerCell){ chequer_spin_row_get_value (self->down_row),
                                            chequer_spin_row_get_value (self->right_row) });
  chequer_command_place_pattern (chequer_pane_get_editor (self), self->match.placement);
}

static void
on_moved (ChequerPatternPage *self)
{
  fix_placement (self, self->match.placement.turn);
}

static void
on_rotate (ChequerPatternPage *self)
{
  fix_placement (self, chequer_turn_rotate (self->match.placement.turn, TRUE));
}

static void
on_mirror (ChequerPatternPage *self)
{
  fix_placement (self, self->match.placement.turn ^ CHEQUER_TURN_MIRROR_COLUMNS);
}

static void
on_seek_toggled (ChequerPatternPage *self)
{
  if (!chequer_switch_row_get_active (self->seek_row))
    on_moved (self);
  else if (takes_input (self))
    chequer_command_place_pattern (chequer_pane_get_editor (self), (ChequerPlacement){ 0 });
}

/* The first choice is "None", and the board's colors follow it. */
static void
on_partner_chosen (ChequerPatternPage *self, GParamSpec *pspec, AdwComboRow *row)
{
  guint choice = adw_combo_row_get_selected (row);

  if (takes_input (self))
    chequer_command_pair (chequer_pane_get_editor (self), self->match,
                          gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)),
                          choice > 0 ? choice - 1 : CHEQUER_HOLE);
}

static guint
hash_colors (const ChequerPalette *palette, guint hash)
{
  for (int i = 0; i < palette->n_colors; i++)
    hash = 31 * hash + g_str_hash (chequer_palette_get_title (palette, i)) + palette->colors[i].rgb;
  return hash + 1;
}

static void
list_pairs (ChequerPatternPage *self, const ChequerPalette *ours, const ChequerPalette *theirs)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new ((const char *[]){ _ ("None"), NULL });
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->pairs))) != NULL)
    {
      chequer_widget_show_if (row, FALSE);
      g_signal_handlers_disconnect_by_data (row, self);
      gtk_list_box_remove (self->pairs, row);
    }
  for (int i = 0; i < ours->n_colors; i++)
    gtk_string_list_append (choices, chequer_palette_get_title (ours, i));

  for (int i = 0; i < theirs->n_colors; i++)
    {
      GtkWidget *swatch = chequer_swatch_new_for (&theirs->colors[i], "");

      row = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "model", choices, NULL);
      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                     chequer_palette_get_title (theirs, i));
      gtk_widget_set_visible (swatch, chequer_color_has_look (&theirs->colors[i]));
      adw_action_row_add_prefix (ADW_ACTION_ROW (row), swatch);
      gtk_list_box_append (self->pairs, row);
      chequer_listen (self, row, "notify::selected", G_CALLBACK (on_partner_chosen));
    }
}

static void
chequer_pattern_page_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerPatternPage *self = CHEQUER_PATTERN_PAGE (pane);
  const ChequerBoard *board = editor->board;
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  const char *turn;
  guint hash;

  if (!chequer_board_is_matched (board))
    return;

  hash = hash_colors (&board->palette, hash_colors (&board->pattern->palette, 0));
  gtk_widget_set_sensitive (GTK_WIDGET (self->pairs), plan != NULL || hash == self->colors_hash);
  chequer_switch_row_set_active (self->seek_row,
                                 chequer_rect_is_empty (board->pattern_placement.rect));
  if (plan == NULL)
    return;

  self->match = plan->match;
  turn = chequer_turn_describe (self->match.placement.turn);
  chequer_spin_row_set_value (self->down_row, self->match.placement.rect.row);
  chequer_spin_row_set_value (self->right_row, self->match.placement.rect.column);
  adw_action_row_set_subtitle (self->turn_row, turn != NULL ? turn : _ ("not turned"));

  if (hash != self->colors_hash)
    list_pairs (self, &board->palette, &board->pattern->palette);
  self->colors_hash = hash;
  for (int i = 0; i < board->pattern->palette.n_colors; i++)
    adw_combo_row_set_selected (
        ADW_COMBO_ROW (gtk_list_box_get_row_at_index (self->pairs, i)),
        self->match.partners[i] != CHEQUER_HOLE ? self->match.partners[i] + 1 : 0);
}

static void
chequer_pattern_page_class_init (ChequerPatternPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_pattern_page_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-pattern-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerPatternPage, seek_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerPatternPage, down_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerPatternPage, right_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerPatternPage, turn_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerPatternPage, pairs);
  gtk_widget_class_bind_template_callback (widget_class, on_seek_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_rotate);
  gtk_widget_class_bind_template_callback (widget_class, on_mirror);
}

static void
chequer_pattern_page_init (ChequerPatternPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->down_row, "lower", -CHEQUER_MAX_SIDE, NULL);
  g_object_set (self->right_row, "lower", -CHEQUER_MAX_SIDE, NULL);
}
