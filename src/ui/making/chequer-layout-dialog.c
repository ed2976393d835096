#include "config.h"

#include "ui/making/chequer-layout-dialog.h"

#include "core/solve/chequer-targets.h"
#include "render/paper/chequer-symbols.h"
#include "ui/chequer-spin-row.h"
#include "ui/chequer-swatch.h"
#include "ui/chequer-switch-row.h"
#include "ui/chequer-widgets.h"
#include "ui/dialogs/chequer-color-dialog.h"

#include <glib/gi18n.h>

/* A board that is no quilt yet starts with equal counts of so many colors. */
#define N_FIRST_COLORS 4

typedef struct
{
  ChequerSpinRow *row;
  ChequerSwatch *swatch;
  GtkWidget *edit_button;
} Entry;

struct _ChequerLayoutDialog
{
  ChequerFormDialog parent_instance;

  ChequerSwitchRow *own_shape;
  ChequerSpinRow *rows;
  ChequerSpinRow *columns;
  ChequerSwitchRow *corners;
  AdwPreferencesGroup *pieces;

  ChequerBoard *board; /* a snapshot, whose palette the dialog edits */
  Entry entries[CHEQUER_MAX_COLORS];
};

G_DEFINE_FINAL_TYPE (ChequerLayoutDialog, chequer_layout_dialog, CHEQUER_TYPE_FORM_DIALOG)

/* The shape and the counts as they stand in the form, or NULL if they cannot be dealt. */
static ChequerBoard *
read_form (ChequerLayoutDialog *self, guint32 counts[CHEQUER_MAX_COLORS], GError **error)
{
  int rows = chequer_spin_row_peek (self->rows);
  int columns = chequer_spin_row_peek (self->columns);
  g_autoptr (ChequerBoard) shape = NULL;

  if (chequer_switch_row_get_active (self->own_shape))
    shape = chequer_board_copy (self->board);
  else if (chequer_board_check_size (rows, columns, error))
    shape = chequer_board_new (rows, columns);
  else
    return NULL;

  shape->palette = self->board->palette;
  shape->goal.corners = chequer_switch_row_get_active (self->corners);
  for (int color = 0; color < shape->palette.n_colors; color++)
    counts[color] = MIN (chequer_spin_row_peek (self->entries[color].row), CHEQUER_MAX_CELLS);
  return chequer_deal_check (shape, counts, error) ? g_steal_pointer (&shape) : NULL;
}

static void
check_form (ChequerLayoutDialog *self)
{
  guint32 counts[CHEQUER_MAX_COLORS] = { 0 };
  G_GNUC_UNUSED g_autoptr (ChequerBoard) shape = NULL;
  g_autoptr (GError) error = NULL;

  /* The fields also change while the dialog is filled in, and as it is destroyed. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  shape = read_form (self, counts, &error);
  chequer_form_dialog_set_problem (self, error != NULL ? error->message : NULL);
}

static void
show_colors (ChequerLayoutDialog *self)
{
  const ChequerPalette *palette = &self->board->palette;
  g_autofree ChequerSymbols *symbols = g_new (ChequerSymbols, 1);
  guint8 looks[256];

  chequer_palette_get_symbols (palette, symbols);
  chequer_palette_get_looks (palette, NULL, looks);
  for (int color = 0; color < palette->n_colors; color++)
    {
      const Entry *entry = &self->entries[color];
      const char *title = chequer_palette_get_title (palette, color);
      g_autofree char *edit = g_strdup_printf (_ ("Edit %s"), title);
      g_autofree char *alike =
          g_strdup_printf (_ ("Looks like %s"), chequer_palette_get_title (palette, looks[color]));

      g_object_set (entry->row, "title", title, "subtitle", looks[color] != color ? alike : "",
                    NULL);
      chequer_swatch_set_color (entry->swatch, &palette->colors[color], symbols->text[color]);
      chequer_widget_set_title (entry->edit_button, edit);
    }
}

static void
on_color_accepted (ChequerLayoutDialog *self, ChequerColorDialog *dialog)
{
  self->board->palette = *chequer_color_dialog_get_palette (dialog);
  show_colors (self);
}

static void
on_edit_clicked (ChequerLayoutDialog *self, GtkWidget *button)
{
  ChequerColorDialog *dialog;
  int color = 0;

  while (self->entries[color].edit_button != button)
    color++;
  dialog = chequer_color_dialog_new (&self->board->palette, color, TRUE);
  chequer_listen (self, dialog, "accept", G_CALLBACK (on_color_accepted));
  chequer_dialog_present (GTK_WINDOW (dialog), GTK_WINDOW (self));
}

static void
add_entry (ChequerLayoutDialog *self, int color, guint32 count)
{
  Entry *entry = &self->entries[color];

  *entry = (Entry){
    g_object_new (CHEQUER_TYPE_SPIN_ROW, "lower", 0, "upper", CHEQUER_MAX_CELLS, "use-underline",
                  FALSE, "use-markup", FALSE, NULL),
    g_object_new (CHEQUER_TYPE_SWATCH, NULL),
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "document-edit-symbolic", "has-frame", FALSE,
                  "valign", GTK_ALIGN_CENTER, NULL),
  };
  chequer_spin_row_set_value (entry->row, (int) count);
  adw_action_row_add_prefix (ADW_ACTION_ROW (entry->row), GTK_WIDGET (entry->swatch));
  adw_action_row_add_suffix (ADW_ACTION_ROW (entry->row), entry->edit_button);
  chequer_listen (self, entry->edit_button, "clicked", G_CALLBACK (on_edit_clicked));
  chequer_listen (self, chequer_spin_row_get_field (entry->row), "changed",
                  G_CALLBACK (check_form));
  adw_preferences_group_add (self->pieces, GTK_WIDGET (entry->row));
}

static void
on_add_clicked (ChequerLayoutDialog *self)
{
  int color = chequer_palette_add_unused (&self->board->palette);

  if (color < 0)
    return;
  add_entry (self, color, 0);
  show_colors (self);
  gtk_widget_grab_focus (GTK_WIDGET (chequer_spin_row_get_field (self->entries[color].row)));
}

static void
on_accept (ChequerLayoutDialog *self, ChequerDealer *dealer)
{
  guint32 counts[CHEQUER_MAX_COLORS] = { 0 };
  g_autoptr (ChequerBoard) shape = read_form (self, counts, NULL);

  if (shape != NULL)
    chequer_dealer_deal (dealer, shape, counts);
}

static void
chequer_layout_dialog_finalize (GObject *object)
{
  chequer_board_free (CHEQUER_LAYOUT_DIALOG (object)->board);

  G_OBJECT_CLASS (chequer_layout_dialog_parent_class)->finalize (object);
}

static void
chequer_layout_dialog_class_init (ChequerLayoutDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chequer_layout_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-layout-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerLayoutDialog, own_shape);
  gtk_widget_class_bind_template_child (widget_class, ChequerLayoutDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, ChequerLayoutDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, ChequerLayoutDialog, corners);
  gtk_widget_class_bind_template_child (widget_class, ChequerLayoutDialog, pieces);
  gtk_widget_class_bind_template_callback (widget_class, check_form);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
}

static void
chequer_layout_dialog_init (ChequerLayoutDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chequer_listen (self, chequer_spin_row_get_field (self->rows), "changed",
                  G_CALLBACK (check_form));
  chequer_listen (self, chequer_spin_row_get_field (self->columns), "changed",
                  G_CALLBACK (check_form));
}

void
chequer_layout_dialog_show (GtkWindow *parent)
{
  ChequerEditor *editor = chequer_widget_get_editor (parent);
  ChequerLayoutDialog *self = g_object_new (CHEQUER_TYPE_LAYOUT_DIALOG, NULL);
  ChequerBoard *board = self->board = chequer_board_copy (editor->board);
  gboolean is_shaped = chequer_board_has_holes (board) || chequer_board_has_locks (board);
  gboolean is_quilt = chequer_goal_parts_alike (&board->goal);
  guint32 counts[256];
  guint32 share;

  chequer_count_pieces (board, counts);
  share =
      (chequer_board_get_area (board) - counts[CHEQUER_HOLE] + N_FIRST_COLORS - 1) / N_FIRST_COLORS;
  while (board->palette.n_colors < N_FIRST_COLORS)
    chequer_palette_add_unused (&board->palette);
  for (int color = 0; color < board->palette.n_colors; color++)
    add_entry (self, color, is_quilt ? counts[color] : color < N_FIRST_COLORS ? share : 0);
  show_colors (self);

  g_object_set (self->own_shape, "visible", is_shaped, "active", is_shaped, NULL);
  chequer_spin_row_set_value (self->rows, board->rows);
  chequer_spin_row_set_value (self->columns, board->columns);
  chequer_switch_row_set_active (self->corners, board->goal.corners);

  g_signal_connect_object (self, "accept", G_CALLBACK (on_accept), editor->dealer,
                           G_CONNECT_DEFAULT);
  chequer_dialog_present (GTK_WINDOW (self), parent);
  gtk_widget_grab_focus (
      GTK_WIDGET (chequer_spin_row_get_field (is_shaped ? self->entries[0].row : self->rows)));
  check_form (self);
}
