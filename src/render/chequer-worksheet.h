#pragma once

#include "render/chequer-painter.h"

typedef enum
{
  CHEQUER_PAPER_A4,
  CHEQUER_PAPER_LETTER,
} ChequerPaper;

/* In points. */
void chequer_paper_get_size (ChequerPaper paper, double *width, double *height);

/* The paper of the user's locale. */
ChequerPaper chequer_paper_get_default (void);

/* The pages to take to the job, for PDF and print alike. It may be made on one thread and then
 * drawn on another. */
typedef struct _ChequerWorksheet ChequerWorksheet;

/* Keeps a snapshot of the scene's board and a reference to its plan. The size is the whole
 * sheet's, in points: the worksheet leaves its own margins. */
ChequerWorksheet *
chequer_worksheet_new (const ChequerScene *scene, const char *title, double width, double height);
void chequer_worksheet_free (ChequerWorksheet *self);

int chequer_worksheet_count_pages (const ChequerWorksheet *self);
void chequer_worksheet_draw_page (ChequerWorksheet *self, cairo_t *cr, int page);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerWorksheet, chequer_worksheet_free)
