#include "config.h"

#include "io/chequer-export.h"

#include "core/chequer-error.h"
#include "core/solve/chequer-explain.h"
#include "core/solve/chequer-targets.h"
#include "core/solve/chequer-solve.h"
#include "formats/chequer-write.h"
#include "formats/chequer-written.h"
#include "io/chequer-photo-file.h"
#include "render/chequer-draw.h"
#include "render/chequer-encode.h"
#include "render/paper/chequer-puzzle-sheet.h"

#include <glib/gi18n.h>
#include <string.h>

/* The longest side of a photo, in pixels. A PDF holds it without loss, so more would take tens of
 * megabytes and print no better. */
#define MAX_PHOTO_SIDE 4096
#define MAX_PRINTED_PHOTO_SIDE 2400

gboolean
chequer_export_has_cell_size (ChequerFormat format)
{
  return format == CHEQUER_FORMAT_PNG || format == CHEQUER_FORMAT_SVG;
}

ChequerScene
chequer_export_get_scene (const ChequerBoard *board,
                          const ChequerPlan *plan,
                          const ChequerExportOptions *options)
{
  /* One's own design has no plan to show. */
  gboolean is_design = chequer_goal_asks_nothing (&board->goal);

  return (ChequerScene){ board,
                         is_design ? NULL : plan,
                         is_design ? CHEQUER_SHOW_BOARD : options->show,
                         &chequer_plain_theme,
                         .numbering = options->numbering,
                         .is_plain = options->is_plain };
}

ChequerBackdrop *
chequer_export_make_backdrop (const ChequerBoard *board,
                              const ChequerExportOptions *options,
                              ChequerProgress *progress,
                              GError **error)
{
  g_autoptr (ChequerPicture) picture = options->picture != NULL
                                           ? chequer_picture_ref (options->picture)
                                           : chequer_photo_load (board->photo, progress, error);

  if (picture == NULL)
    return NULL;
  return chequer_photo_make_backdrop (board->photo, picture,
                                      options->format == CHEQUER_FORMAT_PDF ? MAX_PRINTED_PHOTO_SIDE
                                                                            : MAX_PHOTO_SIDE);
}

gboolean
chequer_export_needs_plan (const ChequerExportOptions *options)
{
  return options->show != CHEQUER_SHOW_BOARD;
}

gboolean
chequer_export_check (const ChequerBoard *board,
                      const ChequerExportOptions *options,
                      GError **error)
{
  if (board->puzzle.fewest > 0 && chequer_export_needs_plan (options))
    return chequer_unsupported (
        error,
        _ ("This board is a puzzle, so its plan is hidden: open it and choose Show the Answer first"));
  if (options->show == CHEQUER_SHOW_PHOTO && board->photo == NULL)
    return chequer_unsupported (error, _ ("This board has no photo to show the plan on"));
  if (options->show == CHEQUER_SHOW_PHOTO)
    return options->format == CHEQUER_FORMAT_PNG || options->format == CHEQUER_FORMAT_PDF ||
           chequer_unsupported (error, _ ("Only PNG and PDF can show the photo"));
  if (options->format == CHEQUER_FORMAT_SVG)
    return chequer_encode_check_svg (board, options->cell_size, error);
  if (options->show != CHEQUER_SHOW_OVERLAY)
    return TRUE;

  if (chequer_format_get_info (options->format)->kind != CHEQUER_KIND_PICTURE)
    return chequer_unsupported (error,
                                _ ("Only a picture can show the overlay: choose PNG, SVG or PDF"));
  return options->format != CHEQUER_FORMAT_PNG || options->cell_size != 1 ||
         chequer_unsupported (
             error, _ ("A pixel a cell leaves no room for the overlay: choose a larger cell size"));
}

static GBytes *
export_cells (const ChequerScene *scene,
              const ChequerExportOptions *options,
              ChequerProgress *progress,
              GError **error)
{
  g_autoptr (ChequerBoard) finished = NULL;
  const ChequerBoard *board;

  if (scene->show != CHEQUER_SHOW_BOARD && !chequer_plan_is_feasible (scene->plan))
    {
      g_autofree char *reason = chequer_explain (scene->plan, scene->board, scene->numbering);

      if (g_str_has_suffix (reason, "."))
        reason[strlen (reason) - 1] = '\0';
      /* Translators: %s says why no plan exists */
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANNOT_HOLD,
                   _ ("There is no target to export. %s"), reason);
      return NULL;
    }

  if (scene->show != CHEQUER_SHOW_BOARD)
    finished = chequer_plan_copy_finished (scene->plan, scene->board);
  board = finished != NULL ? finished : scene->board;
  if (options->format == CHEQUER_FORMAT_WRITTEN)
    return chequer_write_rows (board, options->numbering, progress, error);
  return chequer_write (board, &(ChequerDialect){ options->format }, progress, error);
}

static GBytes *
export_worksheet (const ChequerScene *scene,
                  const ChequerExportOptions *options,
                  ChequerProgress *progress,
                  GError **error)
{
  g_autoptr (ChequerPages) pages =
      chequer_worksheet_new (scene, options->title, chequer_paper_get_size (options->paper), error);

  return pages != NULL ? chequer_encode_pdf (pages, progress, error) : NULL;
}

GBytes *
chequer_export (const ChequerBoard *board,
                const ChequerPlan *plan,
                const ChequerExportOptions *options,
                ChequerProgress *progress,
                GError **error)
{
  ChequerScene scene = chequer_export_get_scene (board, plan, options);
  g_autoptr (ChequerBackdrop) backdrop = NULL;

  g_return_val_if_fail (plan != NULL || !chequer_export_needs_plan (options), NULL);

  if (!chequer_export_check (board, options, error))
    return NULL;
  if (scene.show == CHEQUER_SHOW_PHOTO)
    {
      scene.backdrop = backdrop = chequer_export_make_backdrop (board, options, progress, error);
      if (backdrop == NULL)
        return NULL;
    }

  if (options->format == CHEQUER_FORMAT_PDF)
    return export_worksheet (&scene, options, progress, error);
  if (backdrop != NULL)
    return chequer_encode_png (&scene, 0, progress, error);
  if (options->format == CHEQUER_FORMAT_SVG)
    return chequer_encode_svg (&scene, options->cell_size, progress, error);
  if (options->format == CHEQUER_FORMAT_PNG && options->cell_size != 1)
    return chequer_encode_png (&scene, options->cell_size, progress, error);
  return export_cells (&scene, options, progress, error);
}

GBytes *
chequer_export_puzzles (const ChequerPuzzleOrder *order, ChequerProgress *progress, GError **error)
{
  return chequer_encode_puzzle_sheet (order, chequer_paper_get_default (), progress, error);
}
