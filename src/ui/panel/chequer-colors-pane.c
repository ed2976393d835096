#include "config.h"

#include "ui/panel/chequer-colors-pane.h"

#include "core/solve/chequer-targets.h"
#include "render/paper/chequer-symbols.h"
#include "ui/chequer-swatch.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* In a low window the whole panel scrolls, rather than leave the list less than this. It is
 * two rows under their heading: the scrollbar is taller than one, and would show half of the next.
 */
#define MIN_HEIGHT 120

typedef struct
{
  GtkWidget *row;
  ChequerSwatch *swatch;
  GtkLabel *title;
  GtkLabel *counts;
  GtkCheckButton *in_stock; /* these two only where the goal heeds them */
  GtkSpinButton *spares;
  int color;
} Entry;

struct _ChequerColorsPane
{
  ChequerPane parent_instance;

  GtkWidget *spares_heading;
  GtkWidget *scroller;
  GtkListBox *list;
  Entry *entries; /* room for every color */
  int n_entries;
  gboolean with_stock;
  gboolean with_spares;

  ChequerPalette *palette; /* that is shown: the plan's, which may add colors to the board's */
  ChequerSymbols symbols;
};

G_DEFINE_FINAL_TYPE (ChequerColorsPane, chequer_colors_pane, CHEQUER_TYPE_PANE)

static void
on_control_changed (ChequerColorsPane *self, gpointer control)
{
  g_autofree ChequerPalette *palette = NULL;
  const Entry *entry = self->entries;
  ChequerEditor *editor;

  if (chequer_pane_is_updating (self))
    return;

  while (control != entry->in_stock && control != entry->spares)
    entry++;
  editor = chequer_pane_get_editor (self);
  palette = g_memdup2 (&editor->board->palette, sizeof *palette);
  for (; palette->n_colors <= entry->color; palette->n_colors++)
    palette->colors[palette->n_colors] = self->palette->colors[palette->n_colors];

  if (control == entry->spares)
    palette->colors[entry->color].spares = gtk_spin_button_get_value_as_int (control);
  else
    palette->colors[entry->color].in_stock = gtk_check_button_get_active (control);
  if (!chequer_editor_apply (editor, &(ChequerEdit){ .palette = palette }))
    chequer_pane_update (self);
}

static void
add_controls (ChequerColorsPane *self, Entry *entry, GtkGrid *grid)
{
  if (self->with_stock)
    {
      entry->in_stock = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
      g_signal_connect_swapped (entry->in_stock, "toggled", G_CALLBACK (on_control_changed), self);
      gtk_grid_attach (grid, GTK_WIDGET (entry->in_stock), -1, 0, 1, 2);
    }
  if (self->with_spares)
    {
      entry->spares = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, CHEQUER_MAX_SPARES, 1));
      g_object_set (entry->spares, "valign", GTK_ALIGN_CENTER, "width-chars", 3, "max-width-chars",
                    3, NULL);
      g_signal_connect_swapped (entry->spares, "value-changed", G_CALLBACK (on_control_changed),
                                self);
      gtk_grid_attach (grid, GTK_WIDGET (entry->spares), 2, 0, 1, 2);
    }
}

static void
append_entry (ChequerColorsPane *self)
{
  Entry *entry = &self->entries[self->n_entries++];
  /* A box would try the counts at many widths, each time that they change. */
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, NULL);
  gboolean has_controls = self->with_stock || self->with_spares;

  *entry = (Entry){
    .row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE, "focusable",
                         !has_controls, NULL),
    .swatch = g_object_new (CHEQUER_TYPE_SWATCH, NULL),
    .title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                           PANGO_ELLIPSIZE_END, NULL),
    .counts = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL),
  };
  gtk_widget_set_css_classes (GTK_WIDGET (entry->counts),
                              (const char *[]){ "numeric", "caption", NULL });
  gtk_grid_attach (grid, GTK_WIDGET (entry->swatch), 0, 0, 1, 2);
  gtk_grid_attach (grid, GTK_WIDGET (entry->title), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (entry->counts), 1, 1, 1, 1);
  add_controls (self, entry, grid);
  gtk_list_box_append (self->list, entry->row);
}

static void
remove_entries (ChequerColorsPane *self, int n_left)
{
  while (self->n_entries > n_left)
    {
      const Entry *entry = &self->entries[--self->n_entries];

      /* A field that has the focus outlives its row, and then confirms what was typed. */
      if (entry->spares != NULL)
        g_signal_handlers_disconnect_by_data (entry->spares, self);
      gtk_list_box_remove (self->list, entry->row);
    }
}

static void
add_count (GString *text, const char *format, guint32 count)
{
  g_autofree char *number = g_strdup_printf ("%'u", count);

  if (count == 0)
    return;
  g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", format);
  g_string_replace (text, "%s", number, 0);
}

static char *
describe_color (const ChequerPlan *plan, int color)
{
  GString *text = g_string_new (NULL);

  if (plan == NULL || !chequer_plan_is_feasible (plan))
    return g_string_free (text, FALSE);

  if (chequer_goal_asks_nothing (&plan->goal))
    {
      g_string_printf (text, ngettext ("%'u cell", "%'u cells", plan->kept[color]),
                       plan->kept[color]);
      return g_string_free (text, FALSE);
    }

  /* Translators: parts of a list for one color, in which %s is a number of cells or pieces:
   * “keep 36, move 2, buy 4”. */
  add_count (text, _ ("keep %s"), plan->kept[color]);
  if (plan->method->moves_pieces)
    {
      add_count (text, _ ("move %s"), plan->moved[color]);
      add_count (text, _ ("take %s from spares"), plan->from_spares[color]);
      add_count (text, _ ("buy %s"), plan->bought[color]);
      add_count (text, _ ("%s left unused"), plan->left_over[color]);
    }
  else
    {
      add_count (text, _ ("paint %s"), plan->painted[color]);
    }
  if (text->len == 0)
    g_string_append (text, _ ("not needed"));
  return g_string_free (text, FALSE);
}

static void
show_entry (ChequerColorsPane *self, Entry *entry, const ChequerPlan *plan, int index)
{
  const ChequerColor *color = &self->palette->colors[index];
  const char *title = chequer_palette_get_title (self->palette, index);
  g_autofree char *counts = describe_color (plan, index);
  g_autofree char *spoken = g_strdup_printf ("%s: %s", title, counts);

  entry->color = index;
  chequer_swatch_set_color (entry->swatch, color, self->symbols.text[index]);
  chequer_label_update (entry->title, title);
  chequer_label_update (entry->counts, counts);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry->row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken, -1);
  if (entry->in_stock != NULL)
    {
      g_autofree char *name = g_strdup_printf (_ ("%s in Stock"), title);

      chequer_widget_set_title (GTK_WIDGET (entry->in_stock), name);
      gtk_check_button_set_active (entry->in_stock, color->in_stock);
    }
  if (entry->spares != NULL)
    {
      g_autofree char *name = g_strdup_printf (_ ("Spares of %s"), title);

      chequer_widget_set_title (GTK_WIDGET (entry->spares), name);
      chequer_spin_button_show (entry->spares, color->spares);
    }
}

static void
chequer_colors_pane_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerColorsPane *self = CHEQUER_COLORS_PANE (pane);
  const ChequerBoard *board = editor->board;
  const ChequerMethod *method = chequer_goal_get_method (&board->goal);
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  const ChequerPalette *palette = plan != NULL ? &plan->palette : &board->palette;
  gboolean has_target = plan != NULL && chequer_plan_is_feasible (plan) && method->changes_cells;
  gboolean with_stock = chequer_goal_get_heeded (&board->goal).stock_only;
  gboolean is_waiting = chequer_editor_awaits_plan (editor);
  int n_shown = 0;

  if (with_stock != self->with_stock || method->moves_pieces != self->with_spares)
    remove_entries (self, 0);
  self->with_stock = with_stock;
  self->with_spares = method->moves_pieces;

  /* The rows stay in place, dimmed, while a worker catches up. */
  chequer_widget_set_css_class (self->list, "dim-label", is_waiting);
  if (is_waiting && self->n_entries > 0 && board->palette.n_colors == self->palette->n_colors)
    return;

  if (!chequer_palette_equal (self->palette, palette))
    {
      *self->palette = *palette;
      chequer_palette_get_symbols (palette, &self->symbols);
    }
  for (int i = 0; i < palette->n_colors; i++)
    if (with_stock || self->with_spares || (has_target && chequer_plan_uses_color (plan, i)))
      {
        if (n_shown == self->n_entries)
          append_entry (self);
        show_entry (self, &self->entries[n_shown++], plan, i);
      }
  remove_entries (self, n_shown);
  chequer_widget_show_if (self->scroller, n_shown > 0);
  gtk_widget_set_visible (self->spares_heading, self->with_spares);
}

static void
chequer_colors_pane_measure (GtkWidget *widget,
                             GtkOrientation orientation,
                             int for_size,
                             int *minimum,
                             int *natural,
                             int *minimum_baseline,
                             int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = MAX (*minimum, MIN_HEIGHT);
}

/* A list that is too long for its room ends after a whole row. */
static void
chequer_colors_pane_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ChequerColorsPane *self = CHEQUER_COLORS_PANE (widget);
  GtkWidget *box = adw_bin_get_child (ADW_BIN (widget));
  int least, end, row_height;

  gtk_widget_measure (box, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_measure (self->spares_heading, GTK_ORIENTATION_VERTICAL, width, &end, NULL, NULL,
                      NULL);
  for (int i = 0; i < self->n_entries; i++, end += row_height)
    {
      gtk_widget_measure (self->entries[i].row, GTK_ORIENTATION_VERTICAL, width, &row_height, NULL,
                          NULL, NULL);
      if (end + row_height > height)
        break;
    }
  gtk_widget_allocate (box, width, MAX (end, least), baseline, NULL);
}

static void
chequer_colors_pane_finalize (GObject *object)
{
  g_free (CHEQUER_COLORS_PANE (object)->entries);

  g_free (CHEQUER_COLORS_PANE (object)->palette);
  G_OBJECT_CLASS (chequer_colors_pane_parent_class)->finalize (object);
}

static void
chequer_colors_pane_class_init (ChequerColorsPaneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_colors_pane_finalize;
  GTK_WIDGET_CLASS (klass)->measure = chequer_colors_pane_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = chequer_colors_pane_size_allocate;
  CHEQUER_PANE_CLASS (klass)->update = chequer_colors_pane_update;
}

static void
chequer_colors_pane_init (ChequerColorsPane *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->palette = g_new0 (ChequerPalette, 1); /* too large to be part of an instance */
  self->entries = g_new (Entry, CHEQUER_MAX_COLORS);
  self->spares_heading = g_object_new (GTK_TYPE_LABEL, "label", _ ("Spares"), "xalign", 1.0, NULL);
  gtk_widget_add_css_class (self->spares_heading, "caption-heading");
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Colors"), -1);
  gtk_box_append (box, self->spares_heading);
  self->scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, "overflow",
      GTK_OVERFLOW_HIDDEN, "overlay-scrolling", FALSE, "child",
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->list, NULL), NULL);
  gtk_widget_add_css_class (self->scroller, "card");
  gtk_box_append (box, self->scroller);
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}
