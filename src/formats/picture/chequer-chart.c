#include "config.h"

#include "formats/picture/chequer-chart.h"

#include "formats/picture/chequer-lattice.h"

#include <glib/gi18n.h>
#include <math.h>
#include <png.h>

/* The whole picture is in memory, at four bytes each. */
#define MAX_PIXELS (1 << 25)

/* Summed over the channels. Less is noise, or the ripple that scaling leaves. */
#define MIN_CONTRAST 30

/* How far from a line's middle its edge may be, in pixels. */
#define EDGE_REACH 2

/* Along each side of the middle half of a cell. */
#define N_SAMPLES 5

#define TRANSPARENT G_MAXUINT32

enum
{
  ACROSS,
  DOWN,
};

typedef struct
{
  guint8 *pixels; /* RGBA */
  int size[2];
  GArray *lines[2];
} Chart;

static void
chart_clear (Chart *chart)
{
  g_free (chart->pixels);
  g_clear_pointer (&chart->lines[ACROSS], g_array_unref);
  g_clear_pointer (&chart->lines[DOWN], g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Chart, chart_clear)

static gboolean
decode (Chart *chart, ChequerSpan input, GError **error)
{
  png_image image = { .version = PNG_IMAGE_VERSION };

  if (png_image_begin_read_from_memory (&image, input.start, chequer_span_length (input)))
    {
      if ((guint64) image.width * image.height > MAX_PIXELS)
        {
          png_image_free (&image);
          g_set_error_literal (
              error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
              _ ("Grid lines are looked for only up to the limit of 33,554,432 pixels"));
          return FALSE;
        }

      image.format = PNG_FORMAT_RGBA;
      image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
      *chart = (Chart){ g_malloc ((gsize) 4 * image.width * image.height),
                        { (int) image.width, (int) image.height } };
      if (png_image_finish_read (&image, NULL, chart->pixels, 0, NULL))
        return TRUE;
    }
  return chequer_refuse (error, _ ("The PNG picture is damaged: %s"), image.message);
}

static inline guint32
get_color (const Chart *chart, int axis, int along, int beside)
{
  int x = axis == ACROSS ? along : beside;
  int y = axis == ACROSS ? beside : along;
  const guint8 *pixel = chart->pixels + 4 * ((gsize) y * chart->size[ACROSS] + x);

  return pixel[3] == 0 ? TRANSPARENT : (guint32) pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

static inline gboolean
are_alike (guint32 a, guint32 b)
{
  int contrast = 0;

  if (a == b || a == TRANSPARENT || b == TRANSPARENT)
    return a == b;
  for (int shift = 0; shift < 24; shift += 8)
    contrast += abs ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff));
  return contrast < MIN_CONTRAST;
}

/* Whether a pixel differs from the one before it along @axis. */
static inline gboolean
is_edge (const Chart *chart, int axis, int along, int beside)
{
  return along > 0 && along < chart->size[axis] &&
         !are_alike (get_color (chart, axis, along - 1, beside),
                     get_color (chart, axis, along, beside));
}

static gboolean
find_lines (Chart *chart, ChequerProgress *progress, GError **error)
{
  g_autofree int *across = g_new0 (int, chart->size[ACROSS]);
  g_autofree int *down = g_new0 (int, chart->size[DOWN]);

  for (int y = 0; y < chart->size[DOWN]; y++)
    {
      if (!chequer_progress_report (progress, (double) y / chart->size[DOWN], error))
        return FALSE;
      for (int x = 0; x < chart->size[ACROSS]; x++)
        {
          across[x] += is_edge (chart, ACROSS, x, y);
          down[y] += is_edge (chart, DOWN, y, x);
        }
    }

  chart->lines[ACROSS] = chequer_lattice_find (across, chart->size[ACROSS]);
  chart->lines[DOWN] = chequer_lattice_find (down, chart->size[DOWN]);
  if (chart->lines[ACROSS] == NULL || chart->lines[DOWN] == NULL)
    return chequer_refuse (error, _ ("No evenly spaced grid lines were found in the picture"));
  return TRUE;
}

static double
get_line (const Chart *chart, int axis, guint index)
{
  return g_array_index (chart->lines[axis], double, index);
}

static double
get_pitch (const Chart *chart, int axis)
{
  guint n_cells = chart->lines[axis]->len - 1;

  return (get_line (chart, axis, n_cells) - get_line (chart, axis, 0)) / n_cells;
}

static gboolean
has_edge_near (const Chart *chart, int axis, double along, double beside)
{
  for (int offset = -EDGE_REACH; offset <= EDGE_REACH; offset++)
    if (is_edge (chart, axis, (int) along + offset, (int) beside))
      return TRUE;
  return FALSE;
}

/* Whether most of the other lines run through the strip between two places on @axis. */
static gboolean
is_crossed (const Chart *chart, int axis, double start, double end)
{
  guint n_lines = chart->lines[!axis]->len;
  double inset = (end - start) / 4;
  guint n_crossing = 0;

  for (guint i = 0; i < n_lines; i++)
    n_crossing += has_edge_near (chart, !axis, get_line (chart, !axis, i), start + inset) &&
                  has_edge_near (chart, !axis, get_line (chart, !axis, i), end - inset);
  return 2 * n_crossing > n_lines;
}

static int
place_sample (const Chart *chart, int axis, int cell, int sample)
{
  double start = get_line (chart, axis, cell);
  double width = get_line (chart, axis, cell + 1) - start;

  return (int) (start + width * (0.25 + 0.5 * (sample + 0.5) / N_SAMPLES));
}

static guint32
get_sample (const Chart *chart, int row, int column, int index)
{
  return get_color (chart, ACROSS, place_sample (chart, ACROSS, column, index % N_SAMPLES),
                    place_sample (chart, DOWN, row, index / N_SAMPLES));
}

static guint32
find_commonest_color (const Chart *chart, int row, int column)
{
  guint32 samples[N_SAMPLES * N_SAMPLES];
  guint32 commonest = TRANSPARENT;
  int most = 0;

  for (int i = 0; i < N_SAMPLES * N_SAMPLES; i++)
    {
      int count = 0;

      samples[i] = get_sample (chart, row, column, i);
      for (int earlier = 0; earlier <= i; earlier++)
        count += samples[earlier] == samples[i];
      if (count > most)
        {
          most = count;
          commonest = samples[i];
        }
    }
  return commonest;
}

/* Scaling and lossy compression leave many cells with shades of their color. */
static gboolean
is_blurred (const Chart *chart, const guint32 *colors, int rows, int columns)
{
  int n_shaded = 0;

  for (int cell = 0; cell < rows * columns; cell++)
    {
      int n_shades = 0;

      for (int i = 0; i < N_SAMPLES * N_SAMPLES; i++)
        {
          guint32 sample = get_sample (chart, cell / columns, cell % columns, i);

          n_shades += sample != colors[cell] && are_alike (sample, colors[cell]);
        }
      n_shaded += n_shades > N_SAMPLES;
    }
  return n_shaded > rows * columns / 10;
}

/* A title or a row of numbers can pass for a line, with bare paper between it and the chart. */
static gboolean
is_margin (const Chart *chart, int axis, int strip)
{
  for (int i = 0; i < (int) chart->lines[!axis]->len - 1; i++)
    if (!are_alike (
            find_commonest_color (chart, axis == DOWN ? strip : i, axis == DOWN ? i : strip),
            get_color (chart, ACROSS, 0, 0)))
      return FALSE;
  return !is_crossed (chart, axis, get_line (chart, axis, strip),
                      get_line (chart, axis, strip + 1));
}

/* A chart that is cropped tightly has no line around it. */
static gboolean
is_open_strip (const Chart *chart, int axis, double start, double end)
{
  return fabs (end - start - get_pitch (chart, axis)) <= EDGE_REACH &&
         is_crossed (chart, axis, start, end);
}

static void
settle_outer_lines (Chart *chart, int axis)
{
  GArray *lines = chart->lines[axis];
  double start = 0;
  double end = chart->size[axis];

  while (lines->len > 2 && is_margin (chart, axis, 0))
    g_array_remove_index (lines, 0);
  while (lines->len > 2 && is_margin (chart, axis, (int) lines->len - 2))
    g_array_remove_index (lines, lines->len - 1);

  if (is_open_strip (chart, axis, start, get_line (chart, axis, 0)))
    g_array_prepend_val (lines, start);
  if (is_open_strip (chart, axis, get_line (chart, axis, lines->len - 1), end))
    g_array_append_val (lines, end);
}

static int
find_or_add_color (ChequerPalette *palette, guint32 rgb, gboolean merges, GError **error)
{
  char label[sizeof "#rrggbb"];

  if (rgb == TRANSPARENT)
    return CHEQUER_HOLE;
  for (int i = 0; i < palette->n_colors; i++)
    if (palette->colors[i].rgb == rgb || (merges && are_alike (palette->colors[i].rgb, rgb)))
      return i;

  g_snprintf (label, sizeof label, "#%06x", rgb);
  return chequer_palette_add (palette, label, -1, error);
}

static ChequerBoard *
read_cells (const Chart *chart, ChequerReader *reader, GError **error)
{
  int rows = (int) chart->lines[DOWN]->len - 1;
  int columns = (int) chart->lines[ACROSS]->len - 1;
  g_autoptr (ChequerBoard) board = NULL;
  g_autofree guint32 *colors = NULL;
  gboolean merges;

  if (!chequer_board_check_size (rows, columns, error))
    return NULL;

  colors = g_new0 (guint32, (gsize) rows * columns);
  for (int cell = 0; cell < rows * columns; cell++)
    colors[cell] = find_commonest_color (chart, cell / columns, cell % columns);

  merges = is_blurred (chart, colors, rows, columns);
  if (merges)
    chequer_reader_notice (reader,
                           _ ("The picture is blurred, so very close colors were read as one"));

  board = chequer_board_new (rows, columns);
  for (int row = 0; row < rows; row++)
    {
      if (!chequer_progress_report (reader->progress, 1, error))
        return NULL;
      for (int column = 0; column < columns; column++)
        {
          int color =
              find_or_add_color (&board->palette, colors[row * columns + column], merges, error);

          if (color < 0)
            return NULL;
          chequer_board_edit_row (board, row)[column] = color;
        }
    }

  if (board->palette.n_colors > 0)
    return g_steal_pointer (&board);
  chequer_set_empty_error (error);
  return NULL;
}

ChequerBoard *
chequer_read_chart (ChequerReader *reader, ChequerSpan input, GError **error)
{
  g_auto (Chart) chart = { 0 };
  ChequerBoard *board;

  if (!decode (&chart, input, error) || !find_lines (&chart, reader->progress, error))
    return NULL;

  settle_outer_lines (&chart, ACROSS);
  settle_outer_lines (&chart, DOWN);
  board = read_cells (&chart, reader, error);
  if (board == NULL)
    return NULL;

  chequer_reader_notice (
      reader, _ ("The grid lines make %d × %d cells; whatever lies around them was skipped"),
      board->rows, board->columns);
  reader->reading->dialect.format = CHEQUER_FORMAT_PNG;
  reader->reading->cell_size = (int) lround (get_pitch (&chart, ACROSS));
  reader->reading->rewritable = FALSE;
  return board;
}
