#pragma once

#include "core/chequer-advice.h"
#include "core/chequer-board.h"
#include "formats/chequer-format.h"
#include "formats/picture/chequer-picture-grid.h"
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
  gboolean joins_blocks;  /* of a text, which blank lines part, into one board */
  int color_count;        /* to reduce a picture or a sheet to; 0 to find out */
  gboolean read_only;     /* nothing will be saved over the input, so skip finding out if it may */
  const ChequerBoard *pattern; /* borrowed, or NULL: a picture is read with its help */
  ChequerPictureOptions picture;
  ChequerSheetOptions sheet;
} ChequerReadOptions;

/* A translated sentence on what was skipped or assumed, and what the user can do about it. */
typedef struct
{
  char *text;
  ChequerAdvice advice;
} ChequerNotice;

typedef struct
{
  ChequerBoard *board;
  GPtrArray *notices;         /* of ChequerNotice */
  ChequerDialect dialect;     /* the nearest that chequer_write() has */
  gboolean rewritable;        /* writing in that dialect loses nothing: no title, code or scale */
  int cell_size;              /* of a picture, as read; 0 for text */
  int n_boards;               /* how many the input may hold */
  gboolean can_join;          /* they are blocks of one text, and could also be one board */
  gboolean has_stated_answer; /* the board is an example on a problem page, which gives... */
  gint64 stated_answer;       /* ...this answer for it */
  GArray *doubtful;           /* the ChequerCells that could as well be another color, or NULL */
  ChequerPicture *picture;    /* that was read by its grid, or NULL */
  ChequerPictureGrid grid;
} ChequerReading;

/* With no board yet. */
ChequerReading *chequer_reading_new (void);
void chequer_reading_free (ChequerReading *reading);

/* Takes @text over. */
void chequer_reading_add_notice (ChequerReading *reading, char *text, ChequerAdvice advice);

/* Its text, with its advice in the words of @front_end. The caller frees it. */
char *chequer_notice_describe (const ChequerNotice *notice, ChequerFrontEnd front_end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerReading, chequer_reading_free)
