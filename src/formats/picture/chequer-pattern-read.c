/* Reads a picture with the help of its pattern: of the poses that were found, the one at which the
 * cells bear the pattern out. */

#include "config.h"

#include "formats/picture/chequer-pattern-read.h"

#include "core/chequer-advice.h"
#include "core/chequer-error.h"
#include "core/chequer-reshape.h"
#include "formats/picture/chequer-grid-finder.h"
#include "formats/picture/chequer-pattern-finder.h"
#include "formats/picture/chequer-picture-board.h"

#include <glib/gi18n.h>

/* A pose that scores less than this share of the best is no rival to it. */
#define MIN_RIVAL_SCORE 0.85F

/* Unfinished work is sought by this share of the pattern, from each of its sides. */
#define BEGUN_SHARE 0.4

/* A cell cannot be judged from fewer pixels. */
#define MIN_CELL_PIXELS 9

typedef struct
{
  const ChequerPicture *picture;
  const ChequerBoard *pattern;
  const ChequerPictureOptions *given;
  ChequerProgress *progress;
  ChequerPictureGrid lattice; /* that the picture shows by itself; it may have no rows */
} Match;

static gboolean
halves_the_faults (const ChequerInspection *a, const ChequerInspection *b)
{
  const int ours = a->n_mistakes + a->n_unmade, theirs = b->n_mistakes + b->n_unmade;

  return 2 * ours <= theirs && ours < theirs;
}

static void
replace (ChequerInspection **best, ChequerInspection **better)
{
  g_clear_pointer (best, chequer_inspection_free);
  *best = g_steal_pointer (better);
}

/* The grid of the whole pattern, where @grid is that of its @part. */
static ChequerPictureGrid
extend_grid (const ChequerPictureGrid *grid, ChequerRect part, const ChequerBoard *pattern)
{
  ChequerPictureGrid whole = { .rows = pattern->rows, .columns = pattern->columns };

  for (int k = 0; k < 4; k++)
    whole.corners[k] =
        chequer_picture_grid_map (grid, (k >= 2 ? whole.rows : 0) - part.row,
                                  (k == 1 || k == 2 ? whole.columns : 0) - part.column);
  return whole;
}

/* Unmade cells pull a fit aside. Once they are known, what was read is the better stencil. */
static ChequerInspection *
inspect (const Match *match, ChequerPictureGrid grid)
{
  ChequerInspection *inspection = chequer_inspect (match->picture, &grid, match->pattern);

  if (inspection->n_unmade > 0)
    {
      g_autoptr (ChequerInspection) again = NULL;

      chequer_pattern_refit (match->picture, inspection->board, &grid);
      again = chequer_inspect (match->picture, &grid, match->pattern);
      if (again->n_seen_edges >= inspection->n_seen_edges)
        replace (&inspection, &again);
    }
  return inspection;
}

/* Seeks @part of the pattern, and reads the whole. NULL if no pose shows the pattern. */
static ChequerInspection *
match_part (const Match *match, ChequerRect part)
{
  g_autoptr (ChequerBoard) piece = chequer_board_copy (match->pattern);
  g_autoptr (GArray) poses = NULL;
  ChequerInspection *best = NULL;
  ChequerPose chosen = { 0 };

  chequer_board_crop (piece, part);
  poses =
      match->given->has_corners
          ? chequer_pattern_fit_corners (match->picture, piece, match->given->corners)
          : chequer_pattern_find_poses (match->picture, piece, &match->lattice, match->progress);

  for (guint i = 0; i < poses->len && !chequer_progress_is_cancelled (match->progress); i++)
    {
      const ChequerPose pose = g_array_index (poses, ChequerPose, i);
      const ChequerPictureGrid grid = extend_grid (&pose.grid, part, match->pattern);
      g_autoptr (ChequerInspection) here = NULL;

      if (pose.score < MIN_RIVAL_SCORE * chosen.score || !chequer_picture_grid_is_convex (&grid))
        continue;

      /* As on a board, a turn counts only if it at least halves the cost. */
      here = inspect (match, grid);
      if (here->shows_pattern &&
          (best == NULL || (chosen.is_turned && !pose.is_turned ? !halves_the_faults (best, here)
                                                                : halves_the_faults (here, best))))
        {
          replace (&best, &here);
          chosen = pose;
        }
    }
  return best;
}

static ChequerInspection *
match_anywhere (Match *match)
{
  const int rows = match->pattern->rows, columns = match->pattern->columns;
  const int some_rows = (int) (BEGUN_SHARE * rows) + 1,
            some_columns = (int) (BEGUN_SHARE * columns) + 1;
  const ChequerRect parts[] = {
    { 0, 0, rows, columns },
    { 0, 0, some_rows, columns },
    { rows - some_rows, 0, some_rows, columns },
    { 0, 0, rows, some_columns },
    { 0, columns - some_columns, rows, some_columns },
  };
  const int n_parts = G_N_ELEMENTS (parts);
  ChequerInspection *best = NULL;

  chequer_picture_find_grid (match->picture, &(ChequerPictureOptions){ 0 }, &match->lattice,
                             match->progress, NULL);
  for (int i = 0; i < n_parts && (best == NULL || best->n_unmade > 0) &&
                  chequer_progress_report (match->progress, (double) i / n_parts, NULL);
       i++)
    {
      g_autoptr (ChequerInspection) here = match_part (match, parts[i]);

      if (here != NULL && (best == NULL || here->n_seen_edges - here->n_mistakes >
                                               best->n_seen_edges - best->n_mistakes))
        replace (&best, &here);
    }
  return best;
}

static gboolean
check_match (const Match *match, GError **error)
{
  const gint64 n_pixels = (gint64) match->picture->width * match->picture->height;
  ChequerPictureGrid outline = { 0 };

  memcpy (outline.corners, match->given->corners, sizeof outline.corners);
  if (match->given->has_corners && !chequer_picture_grid_is_convex (&outline))
    g_set_error_literal (
        error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
        _ ("The corners must go round the grid: top left, top right, bottom right, bottom left"));
  else if ((gint64) chequer_board_get_area (match->pattern) >
           MIN (CHEQUER_MAX_GRID_CELLS, n_pixels / MIN_CELL_PIXELS))
    g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_NO_GRID,
                 _ ("A pattern of %d × %d has too many cells to be checked in this picture"),
                 match->pattern->rows, match->pattern->columns);
  else
    return TRUE;
  return FALSE;
}

ChequerInspection *
chequer_picture_match (const ChequerPicture *picture,
                       const ChequerBoard *pattern,
                       const ChequerPictureOptions *given,
                       ChequerProgress *progress,
                       GError **error)
{
  Match match = { picture, pattern, given, progress };
  g_autoptr (ChequerInspection) best = NULL;

  if (!check_match (&match, error))
    return NULL;

  best = given->has_corners ? match_part (&match, chequer_board_get_bounds (pattern))
                            : match_anywhere (&match);
  if (!chequer_progress_report (progress, 1, error))
    return NULL;
  if (best == NULL && given->has_corners)
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_NO_GRID,
                           _ ("The picture does not show the pattern between these corners"));
    }
  else if (best == NULL)
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_NO_GRID,
                           _ ("The pattern was not found in the picture"));
      chequer_error_advise (error, CHEQUER_ADVICE_GIVE_CORNERS);
    }
  else
    {
      chequer_board_set_pattern (best->board, pattern);
      best->board->pattern_placement.rect = chequer_board_get_bounds (pattern);
      chequer_goal_set_pattern (&best->board->goal, CHEQUER_PATTERN_MATCH);
    }
  return g_steal_pointer (&best);
}

void
chequer_inspection_tell (const ChequerInspection *inspection, ChequerReader *reader)
{
  const ChequerPicturePoint *p = inspection->grid.corners;
  const ChequerBoard *board = inspection->board;

  chequer_reader_notice (
      reader, _ ("The picture was read with its pattern’s help, as a grid of %d × %d cells"),
      board->rows, board->columns);
  if ((p[1].x - p[0].x) * (p[3].y - p[0].y) < (p[1].y - p[0].y) * (p[3].x - p[0].x))
    chequer_reader_notice (
        reader,
        _ ("The picture shows the pattern mirrored; rows and columns are the pattern’s own"));
  else if (p[1].x - p[0].x < ABS (p[1].y - p[0].y))
    chequer_reader_notice (
        reader, _ ("The picture shows the pattern turned; rows and columns are the pattern’s own"));
  if (inspection->twins[0] >= 0)
    chequer_reader_notice (
        reader,
        _ ("%s and %s look the same in the picture, so one in place of the other is not seen"),
        chequer_palette_get_title (&board->palette, inspection->twins[0]),
        chequer_palette_get_title (&board->palette, inspection->twins[1]));
}
