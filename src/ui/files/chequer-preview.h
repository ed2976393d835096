#pragma once

#include "io/chequer-export.h"

#include <adwaita.h>

/* What an export will look like: its picture, its first page, or the start of its text. It is
 * made on a worker, and the newest request wins. */
#define CHEQUER_TYPE_PREVIEW (chequer_preview_get_type ())
G_DECLARE_FINAL_TYPE (ChequerPreview, chequer_preview, CHEQUER, PREVIEW, AdwBin)

/* @plan may be NULL where the options do not need one. */
void chequer_preview_show (ChequerPreview *self,
                           const ChequerBoard *board,
                           const ChequerPlan *plan,
                           const ChequerExportOptions *options);
void chequer_preview_show_puzzles (ChequerPreview *self, const ChequerPuzzleOrder *order);
void chequer_preview_show_message (ChequerPreview *self, const char *message);
