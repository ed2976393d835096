/* Decides how a picture is to be read, reads it, and adds the notices. There are three ways: as a
 * bare picture, in which a pixel or a uniform square is a cell; by the grid that it shows; and with
 * the help of a pattern. */

#include "config.h"

#include "formats/picture/chequer-picture-read.h"

#include "formats/picture/chequer-bare.h"
#include "formats/picture/chequer-grid-finder.h"
#include "formats/picture/chequer-pattern-read.h"
#include "formats/picture/chequer-picture-board.h"
#include "formats/picture/chequer-picture-photo.h"
#include "formats/picture/chequer-raster-open.h"

#include <glib/gi18n.h>

/* A knitting machine's bed has this many needles. A picture that is no larger is taken for a bitmap
 * for one, unless it is plainly a lined chart. */
#define MAX_SMALL_SIDE 200

/* Uniform squares with this side are surely cells. Smaller ones may be the pixels of a chart that
 * was enlarged. */
#define MIN_SURE_SQUARE 6

#define MAX_NAMED_CELLS 8

/* The share of doubtful cells from which the colors as a whole are in doubt. */
#define MAX_SURE_DOUBTS 0.2

typedef struct
{
  ChequerReader *reader;
  ChequerSpan input;
  ChequerPicture *picture; /* decoded only when it is needed */
  ChequerPictureGrid grid;
} Source;

static void
source_clear (Source *source)
{
  g_clear_pointer (&source->picture, chequer_picture_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Source, source_clear)

static gboolean
decode (Source *source, GError **error)
{
  if (source->picture == NULL)
    source->picture = chequer_picture_decode (source->input, TRUE, source->reader->progress, error);
  return source->picture != NULL;
}

static gboolean
find_grid (Source *source, GError **error)
{
  return decode (source, error) &&
         chequer_picture_find_grid (source->picture, &source->reader->options.picture,
                                    &source->grid, source->reader->progress, error);
}

static int
get_cell_size (const ChequerPictureGrid *grid)
{
  double width =
      hypot (grid->corners[1].x - grid->corners[0].x, grid->corners[1].y - grid->corners[0].y);

  return (int) MAX (1, lround (width / grid->columns));
}

static void
name_doubtful_cells (ChequerReader *reader, const GArray *doubtful)
{
  g_autoptr (GString) places = g_string_new (NULL);

  for (guint i = 0; i < MIN (doubtful->len, MAX_NAMED_CELLS); i++)
    g_string_append_printf (places, "%s%d,%d", i > 0 ? "; " : "",
                            g_array_index (doubtful, ChequerCell, i).row + 1,
                            g_array_index (doubtful, ChequerCell, i).column + 1);
  if (doubtful->len > MAX_NAMED_CELLS)
    g_string_append (places, "; …");

  chequer_reader_notice (reader,
                         ngettext ("%u cell could as well be another color (row,column): %s",
                                   "%u cells could as well be another color (row,column): %s",
                                   doubtful->len),
                         doubtful->len, places->str);
}

/* Hands the picture and its grid over to the reading. */
static ChequerBoard *
finish_grid (Source *source, ChequerBoard *board)
{
  ChequerReading *reading = source->reader->reading;

  if (reading->doubtful->len > 0)
    name_doubtful_cells (source->reader, reading->doubtful);
  chequer_board_set_photo (board, &source->grid, reading->doubtful);
  reading->picture = g_steal_pointer (&source->picture);
  reading->grid = source->grid;
  reading->cell_size = get_cell_size (&source->grid);
  reading->rewritable = FALSE;
  return board;
}

static ChequerBoard *
read_with_pattern (Source *source, GError **error)
{
  ChequerReader *reader = source->reader;

  if (!decode (source, error) ||
      !chequer_reading_match (reader->reading, source->picture, reader->options.pattern,
                              &reader->options.picture, reader->progress, error))
    return NULL;

  if (reader->options.color_count > 0)
    chequer_reader_notice (reader, _ ("The number of colors is taken from the pattern"));
  source->grid = reader->reading->grid;
  return finish_grid (source, g_steal_pointer (&reader->reading->board));
}

/* A size other than the pattern's says that the picture shows another grid. */
static gboolean
pattern_helps (const ChequerReadOptions *options)
{
  return options->pattern != NULL && options->cell_size == 0 &&
         (options->picture.rows == 0 || (options->picture.rows == options->pattern->rows &&
                                         options->picture.columns == options->pattern->columns));
}

static ChequerBoard *
read_grid (Source *source, GError **error)
{
  ChequerReader *reader = source->reader;
  ChequerReading *reading = reader->reading;
  ChequerBoard *board =
      chequer_picture_read_board (source->picture, &source->grid, reader->options.color_count,
                                  &reading->doubtful, reader->progress, error);

  if (board == NULL)
    return NULL;

  g_ptr_array_set_size (reading->notices, 0);
  chequer_reader_notice (reader,
                         ngettext ("The picture was read as a grid of %d × %d cells in %d color",
                                   "The picture was read as a grid of %d × %d cells in %d colors",
                                   board->palette.n_colors),
                         board->rows, board->columns, board->palette.n_colors);
  if (source->grid.is_uncertain)
    chequer_reader_advise (
        reader, CHEQUER_ADVICE_GIVE_CORNERS_AND_SIZE,
        _ ("The grid is unclear or goes on, or there is another: check its rows and columns"));
  if (board->palette.n_colors == 1)
    chequer_reader_notice (reader, _ ("All cells look the same: check the grid"));
  if (reading->doubtful->len > MAX_SURE_DOUBTS * board->rows * board->columns)
    chequer_reader_notice (reader, _ ("The colors run into each other: check them"));
  return finish_grid (source, board);
}

/* For a picture with too many colors to be bare, whose cells the user knows to fill it. */
static ChequerBoard *
read_squares (Source *source, int cell_size, GError **error)
{
  int rows = source->picture->height / cell_size;
  int columns = source->picture->width / cell_size;
  double right = columns * cell_size, bottom = rows * cell_size;

  if (!chequer_bare_check_division (source->picture->width, source->picture->height, cell_size,
                                    error))
    return NULL;

  source->grid = (ChequerPictureGrid){ { { 0, 0 }, { right, 0 }, { right, bottom }, { 0, bottom } },
                                       rows,
                                       columns };
  return read_grid (source, error);
}

static gboolean
is_small (int width, int height)
{
  return MAX (width, height) <= MAX_SMALL_SIDE;
}

/* Whether a picture that could be bare shows a grid. It is decoded whole, since the cells of a
 * lossless chart may be small however many they are. */
static gboolean
shows_grid (Source *source, const ChequerBoard *bare)
{
  int cell_size = source->reader->reading->cell_size;

  if (source->reader->options.cell_size > 0 || cell_size >= MIN_SURE_SQUARE ||
      !chequer_bare_may_show_grid (bare))
    return FALSE;

  source->picture = chequer_picture_decode (source->input, FALSE, source->reader->progress, NULL);
  return find_grid (source, NULL) && get_cell_size (&source->grid) >= 2 * cell_size;
}

/* Whether lines enclose cells of several colors. A small picture of only two colors is rather a
 * plaid for a knitting machine. */
static gboolean
is_chart (const Source *source, const ChequerBoard *bare)
{
  g_autoptr (GArray) doubtful = NULL;
  g_autoptr (ChequerBoard) cells = NULL;

  if ((is_small (source->picture->width, source->picture->height) &&
       bare->palette.n_colors + chequer_board_has_holes (bare) < 3) ||
      !chequer_bare_is_lined (bare, source->reader->reading->cell_size, &source->grid))
    return FALSE;

  /* One that cannot be read, such as for too many cells, is refused as a chart. */
  cells = chequer_picture_read_board (source->picture, &source->grid, 0, &doubtful,
                                      source->reader->progress, NULL);
  return cells == NULL || cells->palette.n_colors + chequer_board_has_holes (cells) > 1;
}

/* Whether a picture that could be bare is to be read by a grid that it shows. */
static gboolean
prefers_grid (Source *source, const ChequerBoard *bare)
{
  if (!shows_grid (source, bare))
    return FALSE;
  if ((!is_small (source->picture->width, source->picture->height) &&
       !chequer_bare_has_strays (bare, source->reader->reading->cell_size, &source->grid)) ||
      is_chart (source, bare))
    return TRUE;

  chequer_reader_advise (
      source->reader, CHEQUER_ADVICE_FIND_GRID,
      _ ("The picture was read pixel by pixel, but looks like a grid of %d × %d cells"),
      source->grid.rows, source->grid.columns);
  return FALSE;
}

static ChequerBoard *
finish_bare (ChequerReader *reader, ChequerBoard *bare)
{
  int cell_size = reader->reading->cell_size;
  int n_colors = bare->palette.n_colors;

  if (cell_size > 1)
    {
      const double right = bare->columns * cell_size, bottom = bare->rows * cell_size;

      chequer_board_set_photo (
          bare,
          &(ChequerPictureGrid){ { { 0, 0 }, { right, 0 }, { right, bottom }, { 0, bottom } } },
          NULL);
      chequer_reader_notice (reader, _ ("Each square of %d × %d pixels was read as one cell"),
                             cell_size, cell_size);
    }
  if (reader->options.color_count > 0 && reader->options.color_count < n_colors)
    {
      chequer_bare_reduce_colors (bare, reader->options.color_count);
      chequer_reader_notice (reader, _ ("The picture’s %d colors were reduced to %d"), n_colors,
                             bare->palette.n_colors);
    }

  reader->reading->rewritable &= reader->reading->notices->len == 0;
  return bare;
}

/* For a picture that is lossy, or has too many colors to be bare. */
static ChequerBoard *
read_rich (Source *source, GError **error)
{
  const ChequerReadOptions *options = &source->reader->options;
  const ChequerPicture *picture = source->picture;

  if (options->cell_size == 1 && options->color_count == 0)
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                   _ ("The picture is lossy or has more colors than the limit of %d"),
                   CHEQUER_MAX_COLORS);
      chequer_error_advise (error, CHEQUER_ADVICE_REDUCE_COLORS);
      return NULL;
    }
  if (options->cell_size > 0)
    return read_squares (source, options->cell_size, error);
  if (options->color_count > 0 && picture->is_lossless &&
      is_small (picture->width, picture->height) && !find_grid (source, NULL))
    return read_squares (source, 1, error);
  return find_grid (source, error) ? read_grid (source, error) : NULL;
}

ChequerBoard *
chequer_read_picture (ChequerReader *reader, ChequerSpan input, GError **error)
{
  const ChequerReadOptions *options = &reader->options;
  const gboolean has_pattern = pattern_helps (options);
  const gboolean is_grid = options->by_grid_lines || options->picture.has_corners ||
                           (options->picture.rows > 0 && !has_pattern);
  g_auto (Source) source = { reader, input };
  g_autoptr (ChequerBoard) bare = NULL;
  g_autoptr (GError) failure = NULL;
  gboolean is_marked = FALSE;

  if (!is_grid && chequer_input_is_lossless (input))
    bare = chequer_bare_read (reader, input, &is_marked, &failure);
  if (bare == NULL && has_pattern)
    return read_with_pattern (&source, error);
  if (is_grid)
    return find_grid (&source, error) ? read_grid (&source, error) : NULL;

  /* A drawing that does not show the whole pattern may still be a board to seek it on. */
  if (has_pattern && !is_marked && reader->reading->cell_size < MIN_SURE_SQUARE)
    {
      ChequerBoard *board = read_with_pattern (&source, NULL);

      if (board != NULL)
        return board;
      g_clear_pointer (&source.picture, chequer_picture_unref);
    }
  if (bare != NULL && !is_marked && prefers_grid (&source, bare))
    return read_grid (&source, error);
  if (bare != NULL)
    return chequer_progress_report (reader->progress, 1, error)
               ? finish_bare (reader, g_steal_pointer (&bare))
               : NULL;
  if (failure == NULL)
    return decode (&source, error) ? read_rich (&source, error) : NULL;

  /* A picture with too many pixels to be bare may still be a photo. */
  if (failure->code == CHEQUER_ERROR_LIMIT && options->cell_size == 0 && find_grid (&source, NULL))
    return read_grid (&source, error);
  if (chequer_progress_report (reader->progress, 1, error))
    g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}
