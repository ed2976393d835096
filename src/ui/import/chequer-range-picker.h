#pragma once

#include "model/import/chequer-import.h"

#include <adwaita.h>

/* A sheet's fills and texts, fitted to the widget, with one range outlined and the rest paler. A
 * drag picks another range, and a click picks the block of filled cells under it.
 *
 * Signals: picked (const ChequerRect *), with a size of 0 x 0 for a click. */
#define CHEQUER_TYPE_RANGE_PICKER (chequer_range_picker_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerRangePicker, chequer_range_picker, CHEQUER, RANGE_PICKER, GtkDrawingArea)

/* The sheet must outlive the widget. */
void chequer_range_picker_set_range (ChequerRangePicker *self, ChequerSheetRange range);
