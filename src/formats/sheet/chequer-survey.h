#pragma once

#include "formats/sheet/chequer-sheet-view.h"
#include "formats/text/chequer-character.h"

/* What a range of a sheet holds, as far as that tells a drawing from a table or a label. */
typedef struct
{
  gint64 area;
  gint64 n_filled;  /* in any fill but the ground */
  gint64 n_colored; /* in any fill but the ground and white */
  gint64 n_bordered;
  gint64 n_texts;
  gint64 n_long;          /* texts of more than one character */
  int n_distinct;         /* texts, counted up to a few hundred */
  int n_distinct_long;    /* the long ones among those */
  gboolean fills_differ;  /* no fill counts as one of the fills */
  gboolean colors_differ; /* among the filled cells only */
  gboolean inks_differ;

  /* The fills only shade a heading or alternate rows, or highlight a few cells among the texts. */
  gboolean is_read_by_text;
} ChequerSurvey;

/* Cells in the fill @ground count as unfilled. */
ChequerSurvey chequer_survey (const ChequerSheetView *view, ChequerRect rect, guint32 ground);

static inline gboolean
chequer_shown_cell_is_filled (const ChequerShownCell *cell, guint32 ground)
{
  return cell->fill != CHEQUER_NO_FILL && cell->fill != ground;
}
