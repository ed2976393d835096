#include "config.h"

#include "ui/import/chequer-sheet-page.h"

#include "formats/sheet/chequer-range.h"
#include "ui/chequer-widgets.h"
#include "ui/import/chequer-range-picker.h"

struct _ChequerSheetPage
{
  GtkBox parent_instance;

  ChequerRangePicker *picker;
  GtkDropDown *sheets;
  GtkEditable *range;
  GtkDropDown *by;    /* in the order of ChequerSheetBy */
  GtkDropDown *blank; /* and of ChequerSheetBlank */
  GtkSpinButton *colors;

  ChequerImport *import;
  const ChequerImportSource *source;
  gboolean is_updating;
  gboolean has_colors;
  int block; /* the one chosen, from 1, or 0 for the range that is typed */
};

G_DEFINE_FINAL_TYPE (ChequerSheetPage, chequer_sheet_page, GTK_TYPE_BOX)

static const ChequerSheet *
get_sheet (ChequerSheetPage *self)
{
  return self->source->workbook->sheets->pdata[gtk_drop_down_get_selected (self->sheets)];
}

static gboolean
is_from_user (ChequerSheetPage *self)
{
  return !self->is_updating && gtk_widget_get_mapped (GTK_WIDGET (self));
}

static void
read_as_chosen (ChequerSheetPage *self)
{
  ChequerReadOptions options = { .board = self->block };
  g_autofree char *range = NULL;
  ChequerRect rect;

  if (!is_from_user (self))
    return;

  if (self->block == 0 && chequer_range_parse_cells (gtk_editable_get_text (self->range), &rect))
    range = chequer_range_format (get_sheet (self)->name, rect);
  else if (self->block == 0)
    range = g_strdup (gtk_editable_get_text (self->range));
  options.sheet = (ChequerSheetOptions){ range, gtk_drop_down_get_selected (self->by),
                                         gtk_drop_down_get_selected (self->blank) };
  if (self->has_colors)
    options.color_count = gtk_spin_button_get_value_as_int (self->colors);
  chequer_import_read (self->import, &options);
}

static void
show_range (ChequerSheetPage *self, ChequerSheetRange range)
{
  g_autofree char *text = chequer_range_format (NULL, range.rect);
  guint index = 0;

  self->is_updating = TRUE;
  g_ptr_array_find (self->source->workbook->sheets, range.sheet, &index);
  gtk_drop_down_set_selected (self->sheets, index);
  gtk_editable_set_text (self->range, text);
  chequer_range_picker_set_range (self->picker, range);
  self->is_updating = FALSE;
}

static void
choose_range (ChequerSheetPage *self, ChequerRect rect)
{
  self->block = 0;
  show_range (self, (ChequerSheetRange){ get_sheet (self), rect });
  read_as_chosen (self);
}

/* The first block on the shown sheet that holds @cell, or any cell for NULL. */
static gboolean
choose_block (ChequerSheetPage *self, const ChequerCell *cell)
{
  for (guint i = 0; self->source->blocks != NULL && i < self->source->blocks->len; i++)
    {
      ChequerSheetRange block = g_array_index (self->source->blocks, ChequerSheetRange, i);

      if (block.sheet == get_sheet (self) &&
          (cell == NULL || chequer_rect_contains (block.rect, *cell)))
        {
          self->block = (int) i + 1;
          read_as_chosen (self);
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
    choose_range (self, *rect);
}

static void
on_sheet_changed (ChequerSheetPage *self)
{
  if (is_from_user (self) && !choose_block (self, NULL))
    choose_range (self, (ChequerRect){ 0, 0, MAX (get_sheet (self)->bounds.rows, 1),
                                       MAX (get_sheet (self)->bounds.columns, 1) });
}

static void
on_range_typed (ChequerSheetPage *self)
{
  ChequerRect rect;

  if (!is_from_user (self))
    return;

  self->block = 0;
  if (chequer_range_parse_cells (gtk_editable_get_text (self->range), &rect))
    chequer_range_picker_set_range (self->picker, (ChequerSheetRange){ get_sheet (self), rect });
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
  ChequerSheetRange taken = chequer_import_get_place (self->import)->range;
  const ChequerReading *reading = chequer_import_get_reading (self->import);

  if (chequer_import_get_job (self->import) != NULL)
    return;

  if (self->block > 0 && taken.sheet != NULL)
    show_range (self, taken);
  self->is_updating = TRUE;
  if (!self->has_colors && reading != NULL)
    gtk_spin_button_set_value (self->colors, reading->board->palette.n_colors);
  self->is_updating = FALSE;
}

static void
chequer_sheet_page_finalize (GObject *object)
{
  g_object_unref (CHEQUER_SHEET_PAGE (object)->import);

  G_OBJECT_CLASS (chequer_sheet_page_parent_class)->finalize (object);
}

static void
chequer_sheet_page_class_init (ChequerSheetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chequer_sheet_page_finalize;

  g_type_ensure (CHEQUER_TYPE_RANGE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-sheet-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerSheetPage, picker);
  gtk_widget_class_bind_template_child (widget_class, ChequerSheetPage, sheets);
  gtk_widget_class_bind_template_child (widget_class, ChequerSheetPage, range);
  gtk_widget_class_bind_template_child (widget_class, ChequerSheetPage, by);
  gtk_widget_class_bind_template_child (widget_class, ChequerSheetPage, blank);
  gtk_widget_class_bind_template_child (widget_class, ChequerSheetPage, colors);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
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
  ChequerSheetRange taken = chequer_import_get_place (import)->range;
  GPtrArray *sheets;

  self->import = g_object_ref (import);
  self->source = chequer_import_get_source (import);
  sheets = self->source->workbook->sheets;
  for (guint i = 0; i < sheets->len; i++)
    gtk_string_list_append (names, ((const ChequerSheet *) sheets->pdata[i])->name);
  gtk_drop_down_set_model (self->sheets, G_LIST_MODEL (names));
  gtk_widget_set_sensitive (GTK_WIDGET (self->sheets), sheets->len > 1);

  show_range (self, taken.sheet != NULL ? taken
                                        : (ChequerSheetRange){ sheets->pdata[0], { 0, 0, 1, 1 } });
  chequer_spin_button_set_activates_default (self->colors);
  chequer_listen (self, import, "changed", G_CALLBACK (update));
  update (self);
  return GTK_WIDGET (self);
}
