#pragma once

#include "render/paper/chequer-paper.h"

/* The pages to take to the job.
 *
 * With CHEQUER_SHOW_OVERLAY they list the steps of the scene's plan. Otherwise, and if there are no
 * steps, they are a sheet to make the board or the target from: the chart, the totals and the rows
 * in words. With CHEQUER_SHOW_PHOTO they have the ringed backdrop and the numbered steps. A plan is
 * needed only for what is shown, and the pages keep snapshots of all that they draw.
 *
 * @title may be NULL. @size is the whole sheet's, in points. The caller frees the result. Fails
 * with CHEQUER_ERROR_LIMIT for a job of more than CHEQUER_MAX_PAGES. */
ChequerPages *chequer_worksheet_new (const ChequerScene *scene,
                                     const char *title,
                                     ChequerPoint size,
                                     GError **error);
