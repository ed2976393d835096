#pragma once

#include "render/paper/chequer-paper.h"

/* The pages to take to the job, for PDF and print alike. It may be made on one thread and then
 * drawn on another. */
typedef struct _ChequerWorksheet ChequerWorksheet;

/* With CHEQUER_SHOW_OVERLAY the sheet lists the steps of the scene's plan. Otherwise, and if there
 * are no steps, it is a sheet to make the board or the target from: the chart, the totals and the
 * rows in words. It needs a plan only for what is shown, and keeps snapshots of both.
 * With CHEQUER_SHOW_PHOTO it has the ringed backdrop and the numbered steps.
 *
 * The size is the whole sheet's, in points: the worksheet leaves its own margins. */
ChequerWorksheet *
chequer_worksheet_new (const ChequerScene *scene, const char *title, double width, double height);
void chequer_worksheet_free (ChequerWorksheet *self);

/* Fails with CHEQUER_ERROR_LIMIT for a job of more than CHEQUER_MAX_PAGES. Such a worksheet has
 * only its overview. */
gboolean chequer_worksheet_check (const ChequerWorksheet *self, GError **error);

int chequer_worksheet_count_pages (const ChequerWorksheet *self);
void chequer_worksheet_draw_page (ChequerWorksheet *self, cairo_t *cr, int page);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerWorksheet, chequer_worksheet_free)
