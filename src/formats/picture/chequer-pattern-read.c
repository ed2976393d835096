/* Reads a picture with the help of its pattern: of the poses that were found, the one at which the
 * cells bear the pattern out. */

#include "config.h"

#include "formats/picture/chequer-pattern-read.h"

#include "core/chequer-reshape.h"
#include "formats/picture/chequer-grid-finder.h"
#include "formats/picture/chequer-inspection.h"
#include "formats/picture/chequer-pattern-finder.h"
#include "formats/picture/chequer-picture-board.h"
#include "formats/picture/chequer-picture-photo.h"

#include <glib/gi18n.h>

/* A pose that scores less than this share of the best is no rival to it. */
#define MIN_RIVAL_SCORE 0.85F

/* Unfinished work is sought by this share of the pattern, from each of its sides. */
#define BEGUN_SHARE 0.4

/* The search ends at a reading that sees this share of the pattern's edges, and at least so many.
 * Fewer edges than that fit by chance at some size and angle, so they count only on one of the
 * picture's own grids. */
#define CONCLUSIVE_SHARE 0.85
#define CONCLUSIVE_EDGES 40

/* Later searches have more freedom, and so fit better by chance. To replace an earlier reading,
 * they need MIN_GAIN times its evidence, plus more edges than a single cell has. */
#define MIN_GAIN 1.08
#define EDGES_OF_A_CELL 4

/* A pattern is a small repeat if a shift by up to this many cells changes no more than this share
 * of what a shift by one cell does. */
#define MAX_CHANCE_PERIOD 4
#define MAX_REPEAT_CHANGES 0.3

/* On a grid with more than this many times its cells, a small repeat has no one place. */
#define MAX_REPEAT_GRID 2

/* A cell cannot be judged from a smaller area, in pixels. */
#define MIN_CELL_PIXELS 9

typedef struct
{
  const ChequerPicture *picture;
  const ChequerBoard *pattern;
  const ChequerPictureOptions *given;
  ChequerProgress *progress;
} Match;

/* One fault fewer is not enough, since a pose that is a little off may hide a true mistake. */
static gboolean
halves_the_faults (const ChequerInspection *a, const ChequerInspection *b)
{
  const int ours = a->n_mistakes + a->n_unmade, theirs = b->n_mistakes + b->n_unmade;

  return 2 * ours <= theirs && ours + 1 < theirs;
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
  const ChequerHomography to_picture = chequer_picture_grid_get_homography (grid);

  return chequer_homography_get_grid (
      &to_picture, (ChequerExtent){ { -part.column, -part.row },
                                    { pattern->columns - part.column, pattern->rows - part.row } });
}

/* Cells that are not made yet pull a fit aside. So if there are any, the grid is fitted again to
 * the board that was read, in which they are holes. */
static ChequerInspection *
inspect (const Match *match, ChequerPictureGrid grid)
{
  ChequerInspection *inspection = chequer_inspect (match->picture, &grid, match->pattern);

  if (inspection->n_unmade > 0)
    {
      g_autoptr (ChequerInspection) again = NULL;

      chequer_pattern_refit (match->picture, inspection->board, &grid);
      again = chequer_inspect (match->picture, &grid, match->pattern);
      if (again->shows_pattern)
        replace (&inspection, &again);
    }
  return inspection;
}

/* Reads the whole pattern at the @poses of its @part. NULL if none of them shows the pattern. */
static ChequerInspection *
choose_pose (const Match *match, const GArray *poses, ChequerRect part)
{
  ChequerInspection *best = NULL;
  ChequerPose chosen = { 0 };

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

static int
get_evidence (const ChequerInspection *inspection)
{
  return inspection->n_seen_edges - inspection->n_mistakes;
}

/* Whether no other search could find a much better reading. */
static gboolean
is_conclusive (const ChequerInspection *inspection)
{
  return inspection->n_seen_edges >= MAX (CONCLUSIVE_SHARE * inspection->n_edges, CONCLUSIVE_EDGES);
}

/* The share of the cells that differ from the one @shift further right or further down. */
static double
measure_changes (const ChequerBoard *pattern, int shift)
{
  int n_changes = 0, n_pairs = 0;

  for (int row = 0; row < pattern->rows; row++)
    for (int column = 0; column < pattern->columns; column++)
      for (int axis = 0; axis < 2; axis++)
        if (axis ? row >= shift : column >= shift)
          {
            n_pairs++;
            n_changes += chequer_board_get (pattern, row, column) !=
                         chequer_board_get (pattern, row - axis * shift, column - !axis * shift);
          }
  return n_pairs > 0 ? (double) n_changes / n_pairs : 1;
}

/* Whether @pattern is a small tile over and over, such as a chessboard or stripes. */
static gboolean
is_repeat (const ChequerBoard *pattern)
{
  for (int period = 2; period <= MAX_CHANCE_PERIOD; period++)
    if (measure_changes (pattern, period) < MAX_REPEAT_CHANGES * measure_changes (pattern, 1))
      return TRUE;
  return FALSE;
}

/* The whole pattern is sought first, and then the parts that work may have begun with. Each is
 * sought on the picture's own grids, and then anywhere.
 *
 * At some size and angle, any weave or row of holes fits a small repeat, and a corner of it fits
 * anything. So a repeat is sought only whole, and only on grids of about its size. */
static ChequerInspection *
match_anywhere (const Match *match)
{
  const int rows = match->pattern->rows, columns = match->pattern->columns;
  const int some_rows = (int) (BEGUN_SHARE * rows) + 1;
  const int some_columns = (int) (BEGUN_SHARE * columns) + 1;
  const ChequerRect parts[] = {
    { 0, 0, rows, columns },
    { 0, 0, some_rows, columns },
    { rows - some_rows, 0, some_rows, columns },
    { 0, 0, rows, some_columns },
    { 0, columns - some_columns, rows, some_columns },
  };
  const gboolean repeats = is_repeat (match->pattern);
  const int n_searches = repeats ? 1 : 2 * G_N_ELEMENTS (parts);
  g_autoptr (GArray) grids = chequer_picture_list_grids (match->picture, match->progress);
  ChequerInspection *best = NULL;
  gboolean is_done = FALSE;

  for (guint i = grids->len; i-- > 0 && repeats;)
    {
      const ChequerPictureGrid *grid = &g_array_index (grids, ChequerPictureGrid, i);

      if (grid->rows * grid->columns > MAX_REPEAT_GRID * rows * columns)
        g_array_remove_index (grids, i);
    }

  for (int i = 0; i < n_searches && !is_done &&
                  chequer_progress_report (match->progress, (double) i / n_searches, NULL);
       i++)
    {
      g_autoptr (ChequerBoard) piece = chequer_board_copy (match->pattern);
      g_autoptr (ChequerInspection) here = NULL;
      g_autoptr (GArray) poses = NULL;

      chequer_board_crop (piece, parts[i / 2]);
      poses = i % 2 == 0
                  ? chequer_pattern_find_on_grids (match->picture, piece, grids, match->progress)
                  : chequer_pattern_find_anywhere (match->picture, piece, match->progress);
      here = choose_pose (match, poses, parts[i / 2]);
      if (here != NULL && i % 2 == 1 &&
          here->n_seen_edges - EDGES_OF_A_CELL * here->n_mistakes < CONCLUSIVE_EDGES)
        g_clear_pointer (&here, chequer_inspection_free);
      is_done = here != NULL && i >= 2;
      if (here != NULL &&
          (best == NULL || get_evidence (here) > MIN_GAIN * get_evidence (best) + EDGES_OF_A_CELL))
        replace (&best, &here);
      is_done |= best != NULL && (is_conclusive (best) || (i > 0 && best->n_unmade == 0));
    }
  if (repeats && best != NULL && best->n_unmade > 0)
    g_clear_pointer (&best, chequer_inspection_free);
  return best;
}

static ChequerInspection *
match_corners (const Match *match)
{
  g_autoptr (GArray) poses =
      chequer_pattern_fit_corners (match->picture, match->pattern, match->given->corners);

  return choose_pose (match, poses, chequer_board_get_bounds (match->pattern));
}

/* How many cells have a color that no other cell has. */
static int
count_loners (const ChequerBoard *pattern)
{
  guint32 counts[256];
  int n_loners = 0;

  chequer_board_count_cells (pattern, counts);
  for (int color = 0; color < pattern->palette.n_colors; color++)
    n_loners += counts[color] == 1;
  return n_loners;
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
  else if (2 * (gsize) count_loners (match->pattern) > chequer_board_get_area (match->pattern))
    g_set_error_literal (
        error, CHEQUER_ERROR, CHEQUER_ERROR_NO_GRID,
        _ ("Most colors of the pattern come only once, so a picture cannot show what they should look like"));
  else
    return TRUE;
  return FALSE;
}

/* Adds the notices on what was found, other than on the cells in doubt. */
static void
tell (const ChequerInspection *inspection, ChequerReader *reader)
{
  const ChequerPicturePoint *p = inspection->grid.corners;
  const ChequerBoard *board = inspection->board;
  const int n_loners = count_loners (board->pattern);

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
  if (n_loners > 0)
    chequer_reader_notice (
        reader,
        ngettext (
            "%d cell has a color of its own in the pattern, so it was only checked to be unlike the rest",
            "%d cells each have a color of their own in the pattern, so they were only checked to be unlike the rest",
            n_loners),
        n_loners);
  if (inspection->twins[0] >= 0)
    chequer_reader_notice (
        reader,
        _ ("%s and %s look the same in the picture, so one in place of the other is not seen"),
        chequer_palette_get_title (&board->palette, inspection->twins[0]),
        chequer_palette_get_title (&board->palette, inspection->twins[1]));
}

gboolean
chequer_reading_match (ChequerReading *reading,
                       const ChequerPicture *picture,
                       const ChequerBoard *pattern,
                       const ChequerPictureOptions *given,
                       ChequerProgress *progress,
                       GError **error)
{
  const Match match = { picture, pattern, given, progress };
  g_autoptr (ChequerInspection) best = NULL;

  if (!check_match (&match, error))
    return FALSE;

  best = given->has_corners ? match_corners (&match) : match_anywhere (&match);
  if (!chequer_progress_report (progress, 1, error))
    return FALSE;
  if (best == NULL)
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_NO_GRID,
                           given->has_corners
                               ? _ ("The picture does not show the pattern between these corners")
                               : _ ("The pattern was not found in the picture"));
      return !given->has_corners && chequer_error_advise (error, CHEQUER_ADVICE_GIVE_CORNERS);
    }

  chequer_board_set_pattern (best->board, pattern);
  best->board->pattern_placement.rect = chequer_board_get_bounds (pattern);
  chequer_goal_set_pattern (&best->board->goal, CHEQUER_PATTERN_MATCH);
  chequer_board_set_photo (best->board, &best->grid, best->doubtful);
  g_ptr_array_set_size (reading->notices, 0);
  tell (best, &(ChequerReader){ .reading = reading });
  reading->board = g_steal_pointer (&best->board);
  reading->doubtful = g_array_ref (best->doubtful);
  reading->grid = best->grid;
  return TRUE;
}
