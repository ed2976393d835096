#include "config.h"

#include "ui/import/chequer-sheet-page.h"

#include "formats/sheet/chequer-range.h"
#include "ui/chequer-spin-row.h"
#include "ui/chequer-widgets.h"
#include "ui/import/chequer-range-picker.h"

#include <glib/gi18n.h>

#define FIRST_CELL ((ChequerRect){ 0, 0, 1, 1 })

struct _ChequerSheetPage
{
  GtkBox parent_instance;

  ChequerRangePicker *picker;
  AdwComboRow *sheets;
  GtkEditable *range;
  GtkDropDown *blocks;
  AdwComboRow *by;    /* in the order of ChequerSheetBy */
  AdwComboRow *blank; /* and of ChequerSheetBlank */
  ChequerSpinRow *colors;

  ChequerImport *import;
  const ChequerImportSource *source;
  gboolean is_updating;
  gboolean has_colors;
};

G_DEFINE_FINAL_TYPE (ChequerSheetPage, chequer_sheet_page, GTK_TYPE_BOX)

static const ChequerSheet *
get_sheet (ChequerSheetPage *self)
{
  return self->source->workbook->sheets->pdata[adw_combo_row_get_selected (self->sheets)];
}

static gboolean
is_from_user (ChequerSheetPage *self)
{
  return !self->is_updating && gtk_widget_get_mapped (GTK_WIDGET (self));
}

static ChequerSheetRange
get_block (ChequerSheetPage *self, guint index)
{
  return g_array_index (self->source->blocks, ChequerSheetRange, index);
}

static guint
count_blocks (ChequerSheetPage *self)
{
  return self->source->blocks != NULL ? self->source->blocks->len : 0;
}

static char *
format_range (ChequerSheetRange range, gboolean with_sheet)
{
  return chequer_range_format (with_sheet ? range.sheet->name : NULL,
                               chequer_sheet_to_named (range.sheet, range.rect));
}

static void
read_as_chosen (ChequerSheetPage *self)
{
  const char *typed = gtk_editable_get_text (self->range);
  ChequerReadOptions options = { 0 };
  g_autofree char *range = NULL;
  ChequerRect rect;

  if (!is_from_user (self))
    return;

  range = chequer_range_parse_cells (typed, &rect)
              ? chequer_range_format (get_sheet (self)->name, rect)
              : g_strdup (typed);
  options.sheet = (ChequerSheetOptions){ range, adw_combo_row_get_selected (self->by),
                                         adw_combo_row_get_selected (self->blank) };
  if (self->has_colors)
    options.color_count = chequer_spin_row_get_value (self->colors);
  chequer_import_read (self->import, &options);
}

/* Shows @range in every control but its text field, where the user may be typing. */
static void
mark_range (ChequerSheetPage *self, ChequerSheetRange range)
{
  guint sheet = 0;
  guint block = 0;

  while (block < count_blocks (self) &&
         (get_block (self, block).sheet != range.sheet ||
          !chequer_rect_equal (get_block (self, block).rect, range.rect)))
    block++;
  g_ptr_array_find (self->source->workbook->sheets, range.sheet, &sheet);

  self->is_updating = TRUE;
  adw_combo_row_set_selected (self->sheets, sheet);
  gtk_drop_down_set_selected (self->blocks, block);
  chequer_range_picker_set_range (self->picker, range);
  self->is_updating = FALSE;
}

static void
choose_range (ChequerSheetPage *self, ChequerSheetRange range)
{
  g_autofree char *text = format_range (range, FALSE);

  mark_range (self, range);
  self->is_updating = TRUE;
  gtk_editable_set_text (self->range, text);
  self->is_updating = FALSE;
  read_as_chosen (self);
}

/* The first block on the shown sheet that holds @cell, or any cell for NULL. If the chosen block
 * holds it already, the next that does: so clicks go round the outlines of one drawing. */
static gboolean
choose_block (ChequerSheetPage *self, const ChequerCell *cell)
{
  guint chosen = gtk_drop_down_get_selected (self->blocks);
  guint n_blocks = count_blocks (self);
  guint first = cell != NULL && chosen < n_blocks &&
                        chequer_rect_contains (get_block (self, chosen).rect, *cell)
                    ? chosen + 1
                    : 0;

  for (guint i = first; i < first + n_blocks; i++)
    {
      ChequerSheetRange block = get_block (self, i % n_blocks);

      if (block.sheet == get_sheet (self) &&
          (cell == NULL || chequer_rect_contains (block.rect, *cell)))
        {
          choose_range (self, block);
          return TRUE;
        }
    }
  return FALSE;
}

static void
on_picked (ChequerSheetPage *self, const ChequerRect *rect)
{
  if (chequer_rect_is_empty (*rect))
    choose_block (self, &(ChequerCell){ rect->row, rect->column });
  else
    choose_range (self, (ChequerSheetRange){ get_sheet (self), *rect });
}

static void
on_block_changed (ChequerSheetPage *self)
{
  guint chosen = gtk_drop_down_get_selected (self->blocks);

  if (is_from_user (self) && chosen < count_blocks (self))
    choose_range (self, get_block (self, chosen));
}

static void
on_sheet_changed (ChequerSheetPage *self)
{
  if (is_from_user (self) && !choose_block (self, NULL))
    choose_range (self,
                  (ChequerSheetRange){ get_sheet (self),
                                       chequer_rect_union (get_sheet (self)->bounds, FIRST_CELL) });
}

static void
on_range_typed (ChequerSheetPage *self)
{
  ChequerRect rect;

  if (is_from_user (self) && chequer_range_parse_cells (gtk_editable_get_text (self->range), &rect))
    mark_range (self, (ChequerSheetRange){ get_sheet (self),
                                           chequer_sheet_to_shown (get_sheet (self), rect) });
  read_as_chosen (self);
}

static void
on_colors_changed (ChequerSheetPage *self)
{
  self->has_colors |= is_from_user (self);
  read_as_chosen (self);
}

static void
update (ChequerSheetPage *self)
{
  const ChequerReading *reading = self->import->reading;

  if (self->import->job != NULL)
    return;

  self->is_updating = TRUE;
  if (!self->has_colors && reading != NULL)
    chequer_spin_row_set_value (self->colors, reading->board->palette.n_colors);
  self->is_updating = FALSE;
}

static void
chequer_sheet_page_class_init (ChequerSheetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CHEQUER_TYPE_RANGE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-sheet-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerSheetPage, picker);
  gtk_widget_class_bind_template_child (widget_class, ChequerSheetPage, sheets);
  gtk_widget_class_bind_template_child (widget_class, ChequerSheetPage, range);
  gtk_widget_class_bind_template_child (widget_class, ChequerSheetPage, blocks);
  gtk_widget_class_bind_template_child (widget_class, ChequerSheetPage, by);
  gtk_widget_class_bind_template_child (widget_class, ChequerSheetPage, blank);
  gtk_widget_class_bind_template_child (widget_class, ChequerSheetPage, colors);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_block_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_sheet_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_range_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_colors_changed);
  gtk_widget_class_bind_template_callback (widget_class, read_as_chosen);
}

static void
chequer_sheet_page_init (ChequerSheetPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chequer_sheet_page_new (ChequerImport *import)
{
  ChequerSheetPage *self = g_object_new (CHEQUER_TYPE_SHEET_PAGE, NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) blocks = gtk_string_list_new (NULL);
  ChequerSheetRange taken = import->place.range;
  GPtrArray *sheets;

  self->import = import;
  self->source = import->source;
  sheets = self->source->workbook->sheets;
  for (guint i = 0; i < sheets->len; i++)
    gtk_string_list_append (names, ((const ChequerSheet *) sheets->pdata[i])->name);
  adw_combo_row_set_model (self->sheets, G_LIST_MODEL (names));
  gtk_widget_set_visible (GTK_WIDGET (self->sheets), sheets->len > 1);

  for (guint i = 0; i < count_blocks (self); i++)
    gtk_string_list_take (blocks,
                          g_strdup_printf (_ ("Block %u of %u"), i + 1, count_blocks (self)));
  /* Translators: in place of "Block 2 of 5", for a range that the user has typed or dragged. */
  gtk_string_list_append (blocks, _ ("Own Range"));
  gtk_drop_down_set_model (self->blocks, G_LIST_MODEL (blocks));
  gtk_widget_set_visible (GTK_WIDGET (self->blocks), count_blocks (self) > 1);

  choose_range (self, taken.sheet != NULL && !chequer_rect_is_empty (taken.rect)
                          ? taken
                          : (ChequerSheetRange){ sheets->pdata[0], FIRST_CELL });
  chequer_listen (self, import, "changed", G_CALLBACK (update));
  update (self);
  return GTK_WIDGET (self);
}
