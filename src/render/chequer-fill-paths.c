/* Fills the cells for vector output: one path a color, made of the runs of that color in each row.
 */

#include "config.h"

#include "render/chequer-layers.h"

#include "core/chequer-rgb.h"

/* Cells of one color side by side. */
typedef struct
{
  int row;
  int start;
  int end;
} Run;

static void
list_runs (const ChequerFrame *frame, GArray *runs[256])
{
  ChequerRect cells = frame->cells;
  g_autofree guint8 *scratch = g_malloc_n (2, cells.columns);

  for (int row = cells.row; row < cells.row + cells.rows; row++)
    {
      const guint8 *colors =
          chequer_source_read_shown (&frame->source, row, cells.column, cells.columns, scratch);

      for (int i = 0; i < cells.columns;)
        {
          guint8 color = colors[i];
          Run run = { row, cells.column + i };

          while (i < cells.columns && colors[i] == color)
            i++;
          run.end = cells.column + i;
          if (runs[color] == NULL)
            runs[color] = g_array_new (FALSE, FALSE, sizeof run);
          g_array_append_val (runs[color], run);
        }
    }
}

/* A run is one stroke as thick as a row, which takes half the bytes of a rectangle. */
static void
fill_runs (const ChequerFrame *frame, cairo_t *cr, GArray *runs, guint32 rgb)
{
  const ChequerViewport *viewport = &frame->viewport;

  if (runs == NULL)
    return;

  for (guint i = 0; i < runs->len; i++)
    {
      Run run = g_array_index (runs, Run, i);
      double y = chequer_viewport_get_middle (viewport, CHEQUER_AXIS_ROW, run.row);

      cairo_move_to (cr, chequer_viewport_get_edge (viewport, CHEQUER_AXIS_COLUMN, run.start), y);
      cairo_line_to (cr, chequer_viewport_get_edge (viewport, CHEQUER_AXIS_COLUMN, run.end), y);
    }
  chequer_set_source (cr, rgb, 1);
  cairo_set_line_width (cr, viewport->cell_size);
  cairo_stroke (cr);
}

static void
stroke_grid (const ChequerFrame *frame, cairo_t *cr, guint32 ink, double alpha)
{
  ChequerRect cells = frame->cells;
  cairo_rectangle_t box = chequer_viewport_get_box (&frame->viewport, cells);

  if (chequer_frame_get_grid_width (frame) == 0)
    return;

  for (int row = cells.row + 1; row < cells.row + cells.rows; row++)
    {
      cairo_move_to (cr, box.x,
                     chequer_viewport_get_edge (&frame->viewport, CHEQUER_AXIS_ROW, row));
      cairo_rel_line_to (cr, box.width, 0);
    }
  for (int column = cells.column + 1; column < cells.column + cells.columns; column++)
    {
      cairo_move_to (cr, chequer_viewport_get_edge (&frame->viewport, CHEQUER_AXIS_COLUMN, column),
                     box.y);
      cairo_rel_line_to (cr, 0, box.height);
    }
  chequer_set_source (cr, ink, alpha);
  cairo_set_line_width (cr, chequer_frame_get_grid_width (frame));
  cairo_stroke (cr);
}

/* A bold line after every ten cells, counted from the numbering's corner. */
static void
trace_tenth_lines (const ChequerFrame *frame, cairo_t *cr, ChequerAxis axis)
{
  const ChequerBoard *board = frame->scene->board;
  ChequerRect cells = frame->cells;
  cairo_rectangle_t box = chequer_viewport_get_box (&frame->viewport, cells);
  gboolean rows = axis == CHEQUER_AXIS_ROW;
  int first = rows ? cells.row : cells.column;
  int n_lines = rows ? board->rows : board->columns;
  int origin = chequer_numbering_is_reversed (frame->scene->numbering, axis) ? n_lines : 0;

  for (int line = MAX (first, 1);
       line <= MIN (first + (rows ? cells.rows : cells.columns), n_lines - 1); line++)
    if ((line - origin) % 10 == 0)
      {
        double edge = chequer_viewport_get_edge (&frame->viewport, axis, line);

        cairo_move_to (cr, rows ? box.x : edge, rows ? edge : box.y);
        cairo_rel_line_to (cr, rows ? box.width : 0, rows ? 0 : box.height);
      }
}

static void
fill_colors_with_ink (const ChequerFrame *frame, cairo_t *cr, GArray *runs[256], guint32 ink)
{
  for (int color = 0; color < frame->palette->n_colors; color++)
    if (chequer_rgb_get_ink (frame->rgbs[color]) == ink)
      fill_runs (frame, cr, runs[color], frame->rgbs[color]);
}

void
chequer_fill_paths (const ChequerFrame *frame, cairo_t *cr)
{
  double strength = chequer_frame_get_grid_strength (frame);
  GArray *runs[256] = { NULL };

  /* Dark cells and a white grid come first. Light cells cover that grid, and get a black one. */
  list_runs (frame, runs);
  fill_colors_with_ink (frame, cr, runs, CHEQUER_WHITE);
  stroke_grid (frame, cr, CHEQUER_WHITE, 1.6 * strength);
  fill_colors_with_ink (frame, cr, runs, CHEQUER_BLACK);
  stroke_grid (frame, cr, CHEQUER_BLACK, 1.3 * strength);
  fill_runs (frame, cr, runs[CHEQUER_HOLE], frame->theme->background);
  if (frame->scene->is_paper)
    {
      trace_tenth_lines (frame, cr, CHEQUER_AXIS_ROW);
      trace_tenth_lines (frame, cr, CHEQUER_AXIS_COLUMN);
      chequer_stroke_edged (cr, CHEQUER_BLACK, CHEQUER_WHITE, 1.7, FALSE);
    }

  for (int color = 0; color < 256; color++)
    g_clear_pointer (&runs[color], g_array_unref);
}
