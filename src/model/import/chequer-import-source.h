#pragma once

#include "formats/picture/chequer-picture-grid.h"
#include "formats/picture/chequer-picture.h"
#include "formats/sheet/chequer-workbook.h"
#include "io/chequer-contest.h"

/* One of the boards that a text may mean. */
typedef struct
{
  ChequerReadOptions options; /* that give it */
  ChequerReading *reading;
} ChequerChoice;

/* An input that is decoded once, to be read in several ways. It has a picture, a workbook or
 * choices. It never changes, so threads may share it. */
typedef struct
{
  GBytes *bytes;
  ChequerPicture *picture;
  ChequerBoard *pattern; /* with whose help the picture is read, or NULL */
  ChequerWorkbook *workbook;
  GArray *blocks; /* the ChequerSheetRanges that look like boards, or NULL */

  GArray *choices;          /* of ChequerChoice; the first few, if there are many boards */
  int n_boards;             /* in a text */
  gboolean is_problem_page; /* the choices are its examples, each with the page's goal */
} ChequerImportSource;

/* @usual is what chequer_read() gave with no options, or else NULL, and @problem says why. Examples
 * get @goal if no contest's goal gives their answers. Fails if no other way of reading can help.
 * Blocks. */
ChequerImportSource *chequer_import_source_new (GBytes *bytes,
                                                const ChequerReading *usual,
                                                const GError *problem,
                                                const ChequerGoal *goal,
                                                ChequerProgress *progress,
                                                GError **error);
ChequerImportSource *chequer_import_source_ref (ChequerImportSource *source);
void chequer_import_source_unref (ChequerImportSource *source);

/* Where in its source a board was found. */
typedef struct
{
  ChequerPictureGrid grid;
  ChequerSheetRange range;
} ChequerImportPlace;

/* Updates @place as far as it gets. Where a picture's size cannot be found from its corners, the
 * size in @place is kept. Blocks. */
ChequerReading *chequer_import_source_read (const ChequerImportSource *source,
                                            const ChequerReadOptions *options,
                                            ChequerImportPlace *place,
                                            ChequerProgress *progress,
                                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerImportSource, chequer_import_source_unref)
