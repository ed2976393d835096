#pragma once

#include "core/chequer-progress.h"
#include "formats/sheet/chequer-sheet-rule.h"

/* What the readers of .xlsx, .ods and HTML put their cells into. */

/* Each takes 48 bytes while a workbook is read. A run of repeated cells counts as one. */
#define CHEQUER_MAX_SHEET_CELLS 8388608
#define CHEQUER_MAX_SHEETS 4096

/* In place of a fill: the cell has the look of its column. */
#define CHEQUER_FILL_OF_COLUMN 0x2000000u
#define CHEQUER_LOOK_OF_COLUMN ((ChequerLook){ CHEQUER_FILL_OF_COLUMN })

/* The name of the range, or the class of the table, that holds a board written by Chequer. */
#define CHEQUER_EXPORT_MARK "Chequer_board"

typedef struct
{
  GPtrArray *sheets;
  GStringChunk *texts;
  GString *text; /* in which a reader gathers the text of the cell at hand */
  gint64 n_cells;

  ChequerProgress *progress;
  GError *error; /* the first failure, at which a reader stops */
} ChequerSheetBuilder;

/* Keeps the first failure only. */
void chequer_builder_fail (ChequerSheetBuilder *self, int code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The builder owns the sheet. Past the limit it fails, but still returns one. */
ChequerSheet *chequer_builder_add_sheet (ChequerSheetBuilder *self, const char *name);

/* Counts one more cell, style or rule towards the limit. Returns FALSE once anything has failed. */
gboolean chequer_builder_count_cell (ChequerSheetBuilder *self);

/* Empties the gathered text, and returns it on one line and trimmed; NULL if that is nothing. */
const char *chequer_builder_take_text (ChequerSheetBuilder *self);

/* Columns may come in any order, and cells must come in reading order. Whatever lies beyond the
 * edge of a sheet is left out. */
void chequer_sheet_format_columns (ChequerSheet *sheet, int first, int count, ChequerLook look);
void chequer_builder_add_cells (ChequerSheetBuilder *self, ChequerSheet *sheet, ChequerPatch patch);
void chequer_builder_merge (ChequerSheetBuilder *self, ChequerSheet *sheet, ChequerRect rect);

/* Adds @rule for each of @ranges, which are separated by spaces: "A1:B2 D4". @condition and @cell
 * are as for chequer_sheet_rule_parse(); a NULL @cell is the top left one of the ranges. */
void chequer_builder_add_rule (ChequerSheetBuilder *self,
                               ChequerSheet *sheet,
                               ChequerSheetRule rule,
                               const char *ranges,
                               const char *condition,
                               const char *cell);
