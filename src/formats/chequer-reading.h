#pragma once

#include "core/chequer-board.h"
#include "formats/chequer-format.h"
#include "formats/picture/chequer-picture-grid.h"
#include "formats/picture/chequer-picture-options.h"
#include "formats/picture/chequer-picture.h"
#include "formats/sheet/chequer-sheet-options.h"

typedef enum
{
  CHEQUER_HEADER_GUESS, /* fails with CHEQUER_ERROR_AMBIGUOUS where both readings work */
  CHEQUER_HEADER_YES,
  CHEQUER_HEADER_NO,
} ChequerHeader;

typedef struct
{
  ChequerHeader header;
  gboolean case_sensitive;
  int cell_size;          /* pixels of a picture to a cell; 0 to find out */
  gboolean by_grid_lines; /* a picture is a chart, and the cell size plays no part */
  int board;              /* which of several, from 1; 0 for the usual reading */
  int color_count;        /* to reduce a picture or a sheet to; 0 to find out */
  gboolean read_only;     /* nothing will be saved over the input, so skip finding out if it may */
  ChequerPictureOptions picture;
  ChequerSheetOptions sheet;
} ChequerReadOptions;

typedef struct
{
  ChequerBoard *board;
  GPtrArray *notices;         /* translated sentences on what was skipped or assumed */
  ChequerDialect dialect;     /* the nearest that chequer_write() has */
  gboolean rewritable;        /* writing in that dialect loses nothing: no title, code or scale */
  int cell_size;              /* of a picture, as read; 0 for text */
  int n_boards;               /* how many the input may hold */
  gboolean has_stated_answer; /* the board is an example on a problem page, which gives... */
  gint64 stated_answer;       /* ...this answer for it */
  GArray *doubtful;           /* the ChequerCells that could as well be another color, or NULL */
  ChequerPicture *picture;    /* that was read by its grid, or NULL */
  ChequerPictureGrid grid;
} ChequerReading;

/* With no board yet. */
ChequerReading *chequer_reading_new (void);
void chequer_reading_free (ChequerReading *reading);

/* Whether memory can hold so many bytes of input, and the board that they may give. */
gboolean chequer_read_has_room (gsize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerReading, chequer_reading_free)
