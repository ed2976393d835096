#include "config.h"

#include "formats/chequer-pitch.h"

#define MIN_PITCH 5
#define MAX_PITCH 256
#define MIN_SQUARES 3
#define N_SAMPLES 97

static guint8
get_pixel (const ChequerBoard *pixels, ChequerAxis axis, int line, int along)
{
  return axis == CHEQUER_AXIS_ROW ? chequer_board_get (pixels, line, along)
                                  : chequer_board_get (pixels, along, line);
}

/* Marks each line of pixels that differs from the one before it along most of its length. */
static gboolean *
find_edges (const ChequerBoard *pixels, ChequerAxis axis, int n_lines, int length)
{
  gboolean *edges = g_new0 (gboolean, n_lines);

  for (int line = 1; line < n_lines; line++)
    {
      int n_different = 0;

      for (int i = 0; i < N_SAMPLES; i++)
        {
          int along = (2 * i + 1) * length / (2 * N_SAMPLES);

          n_different +=
              get_pixel (pixels, axis, line, along) != get_pixel (pixels, axis, line - 1, along);
        }
      edges[line] = 2 * n_different > N_SAMPLES;
    }
  return edges;
}

/* Whether an edge comes every @pitch lines, and none in the middle of a square. */
static gboolean
has_pitch (const gboolean *edges, int n_lines, int pitch)
{
  gboolean found = FALSE;

  if (n_lines < MIN_SQUARES * pitch)
    return FALSE;
  for (int line = pitch / 2 + 1; line < n_lines; line += pitch)
    if (edges[line])
      return FALSE;

  for (int first = 1; first <= pitch && !found; first++)
    {
      found = TRUE;
      for (int line = first; line < n_lines && found; line += pitch)
        found = edges[line];
    }
  return found;
}

int
chequer_guess_pitch (const ChequerBoard *pixels)
{
  g_autofree gboolean *row_edges =
      find_edges (pixels, CHEQUER_AXIS_ROW, pixels->rows, pixels->columns);
  g_autofree gboolean *column_edges =
      find_edges (pixels, CHEQUER_AXIS_COLUMN, pixels->columns, pixels->rows);

  for (int pitch = MIN_PITCH; pitch <= MAX_PITCH; pitch++)
    if (has_pitch (row_edges, pixels->rows, pitch) &&
        has_pitch (column_edges, pixels->columns, pitch))
      return pitch;
  return 0;
}
