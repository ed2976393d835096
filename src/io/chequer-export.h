#pragma once

#include "core/chequer-progress.h"
#include "formats/chequer-format.h"
#include "render/paper/chequer-worksheet.h"

typedef struct
{
  ChequerFormat format;
  gboolean is_picture; /* only pictures can show the overlay */
  const char *name;    /* for --format, and the extension of its files */
  const char *mime_type;
  const char *title; /* marked for translation */
} ChequerFormatInfo;

const ChequerFormatInfo *chequer_format_get_info (ChequerFormat format);

/* NULL if there is no such format. */
const ChequerFormatInfo *chequer_format_find_by_name (const char *name);
const ChequerFormatInfo *chequer_format_find_by_file_name (const char *file_name);

typedef struct
{
  ChequerFormat format;
  ChequerShow show;
  int cell_size; /* pixels, for PNG and SVG; 0 to suit the board, 1 for a bare pixel a cell */
  ChequerPaper paper;
  const char *title; /* heads a worksheet; may be NULL */
  int first_number;
} ChequerExportOptions;

/* Whether the export draws on the board's plan, so that the board must be solved first. */
gboolean chequer_export_needs_plan (const ChequerExportOptions *options);

/* What can be told against an export without a look at the cells. */
gboolean chequer_export_check (const ChequerBoard *board,
                               const ChequerExportOptions *options,
                               GError **error);

/* The cells that an export of the target holds. */
ChequerBoard *chequer_export_finish_board (const ChequerBoard *board, const ChequerPlan *plan);

/* Any thread. @plan may be NULL where it is not needed. */
GBytes *chequer_export (const ChequerBoard *board,
                        const ChequerPlan *plan,
                        const ChequerExportOptions *options,
                        ChequerProgress *progress,
                        GError **error);

/* A PDF of puzzles to solve by hand, then their key. @boards holds ChequerBoard. */
GBytes *chequer_export_puzzles (GPtrArray *boards,
                                ChequerPaper paper,
                                ChequerProgress *progress,
                                GError **error);
