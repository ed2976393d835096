#pragma once

#include "core/chequer-progress.h"
#include "core/solve/chequer-puzzle.h"
#include "formats/chequer-format-table.h"
#include "render/paper/chequer-worksheet.h"

typedef struct
{
  ChequerFormat format;
  ChequerShow show;
  int cell_size; /* pixels, for PNG and SVG; 0 to suit the board, 1 for a bare pixel a cell */
  ChequerPaper paper;
  const char *title; /* heads a worksheet; may be NULL */
  ChequerNumbering numbering;
  gboolean is_plain; /* a PNG or SVG with no letters or numbers */

  /* For CHEQUER_SHOW_PHOTO: the board's photo, if it is at hand. Otherwise its file is read. */
  ChequerPicture *picture;
} ChequerExportOptions;

gboolean chequer_export_has_cell_size (ChequerFormat format);

/* What a picture or a worksheet of these options shows. */
ChequerScene chequer_export_get_scene (const ChequerBoard *board,
                                       const ChequerPlan *plan,
                                       const ChequerExportOptions *options);

/* The backdrop that a scene with CHEQUER_SHOW_PHOTO needs. Any thread; it may read a file. */
ChequerBackdrop *chequer_export_make_backdrop (const ChequerBoard *board,
                                               const ChequerExportOptions *options,
                                               ChequerProgress *progress,
                                               GError **error);

/* Whether the export draws on the board's plan, so that the board must be solved first. */
gboolean chequer_export_needs_plan (const ChequerExportOptions *options);

/* What can be told against an export without a look at the cells. */
gboolean chequer_export_check (const ChequerBoard *board,
                               const ChequerExportOptions *options,
                               GError **error);

/* Any thread. @plan may be NULL where it is not needed. */
GBytes *chequer_export (const ChequerBoard *board,
                        const ChequerPlan *plan,
                        const ChequerExportOptions *options,
                        ChequerProgress *progress,
                        GError **error);

/* A PDF of puzzles and their key, on the locale's paper. */
GBytes *
chequer_export_puzzles (const ChequerPuzzleOrder *order, ChequerProgress *progress, GError **error);
