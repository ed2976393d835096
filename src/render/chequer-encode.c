/* Writes drawings as PNG, SVG and PDF. A PNG is drawn in strips, to bound the memory. */

#include "config.h"

#include "render/chequer-encode.h"

#include "core/chequer-error.h"
#include "render/chequer-figure.h"
#include "render/chequer-stamps.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <png.h>

/* The most that libpng reads unless it is told otherwise. */
#define MAX_SIDE 1000000
#define MAX_PIXELS (1 << 30)
#define MAX_CELL_SIZE 1024

/* A PNG is drawn a strip at a time, and a strip in pieces that are narrow enough for Cairo. */
#define STRIP_PIXELS (1 << 22)
#define MIN_STRIP_HEIGHT 16
#define PIECE_SIDE 8192

/* In an SVG a cell takes some bytes, and a symbol a whole element. */
#define MAX_SVG_CELLS (2048 * 2048)
#define MAX_SVG_SYMBOLS (512 * 512)
#define DEFAULT_SVG_PIXELS (2560.0 * 2560)

typedef struct
{
  ChequerFigure *picture;
  int width;
  int height;
  int strip_height;
  guint32 *strip;
  GString *bytes;
  const ChequerScene *scene;
} PngJob;

static gboolean
check_size (double width, double height, int cell_size, GError **error)
{
  if (cell_size > MAX_CELL_SIZE)
    return chequer_fail (error, CHEQUER_ERROR_LIMIT,
                         _ ("In a picture, the limit is %d pixels a cell"), MAX_CELL_SIZE);
  if (width <= MAX_SIDE && height <= MAX_SIDE && width * height <= MAX_PIXELS)
    return TRUE;

  return chequer_fail (
      error, CHEQUER_ERROR_LIMIT,
      _ ("The picture would be %.0f × %.0f pixels, but the limit is %d a side and %d in all: choose a smaller cell size"),
      width, height, MAX_SIDE, MAX_PIXELS);
}

static void
set_drawing_error (GError **error, const char *cause)
{
  g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT, _ ("The picture could not be drawn: %s"),
               cause);
}

static gboolean
check_status (cairo_status_t status, GError **error)
{
  if (status != CAIRO_STATUS_SUCCESS)
    set_drawing_error (error, cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

static gboolean
draw_strip (const PngJob *job, int top, GError **error)
{
  cairo_status_t status = CAIRO_STATUS_SUCCESS;

  for (int left = 0; left < job->width && status == CAIRO_STATUS_SUCCESS; left += PIECE_SIDE)
    {
      cairo_surface_t *piece = cairo_image_surface_create_for_data (
          (guchar *) (job->strip + left), CAIRO_FORMAT_RGB24, MIN (PIECE_SIDE, job->width - left),
          job->strip_height, job->width * (int) sizeof *job->strip);
      cairo_t *cr = cairo_create (piece);

      cairo_translate (cr, -left, -top);
      chequer_figure_draw (job->picture, cr, 1);
      status = cairo_status (cr);
      cairo_destroy (cr);
      cairo_surface_destroy (piece);
    }
  return check_status (status, error);
}

static void
append_png_data (png_structp png, png_bytep data, size_t length)
{
  g_string_append_len (png_get_io_ptr (png), (const char *) data, (gssize) length);
}

static void
flush_nothing (png_structp png)
{
}

static void
fail_png (png_structp png, png_const_charp message)
{
  set_drawing_error (png_get_error_ptr (png), message);
  png_longjmp (png, 1);
}

static gboolean
write_png (
    const PngJob *job, png_structp png, png_infop info, ChequerProgress *progress, GError **error)
{
  /* This tag tells our reader that the picture has margins and marks besides its cells. */
  png_text maker = { .compression = PNG_TEXT_COMPRESSION_NONE,
                     .key = (png_charp) "Software",
                     .text = (png_charp) "Chequer" };

  png_set_write_fn (png, job->bytes, append_png_data, flush_nothing);
  png_set_IHDR (png, info, job->width, job->height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (!job->scene->is_plain)
    png_set_text (png, info, &maker, 1);

  /* Cells repeat exactly, which filters would only hide from the compressor. */
  if (job->scene->backdrop == NULL)
    png_set_filter (png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
  png_write_info (png, info);
  png_set_filler (png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr (png);

  for (int y = 0; y < job->height; y++)
    {
      if (!chequer_progress_report (progress, (double) y / job->height, error))
        return FALSE;
      if (y % job->strip_height == 0 && !draw_strip (job, y, error))
        return FALSE;
      png_write_row (png, (png_bytep) (job->strip + (gsize) (y % job->strip_height) * job->width));
    }
  png_write_end (png, NULL);
  return TRUE;
}

/* libpng reports errors by longjmp(), so this function holds nothing that needs freeing. */
static gboolean
try_write_png (
    const PngJob *job, png_structp png, png_infop info, ChequerProgress *progress, GError **error)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return FALSE;
  return write_png (job, png, info, progress, error);
}

GBytes *
chequer_encode_png (const ChequerScene *scene,
                    int cell_size,
                    ChequerProgress *progress,
                    GError **error)
{
  g_autoptr (ChequerFigure) picture = chequer_figure_new (scene, cell_size);
  g_autoptr (GString) bytes = g_string_new (NULL);
  double width, height;
  png_structp png;
  png_infop info;
  gboolean done;
  PngJob job;

  chequer_figure_get_size (picture, &width, &height);
  if (!check_size (width, height, cell_size, error))
    return NULL;

  job = (PngJob){ picture, (int) width, (int) height, .bytes = bytes, .scene = scene };
  job.strip_height =
      MIN (CLAMP (STRIP_PIXELS / job.width, MIN_STRIP_HEIGHT, PIECE_SIDE), job.height);
  job.strip = g_new (guint32, (gsize) job.width * job.strip_height);
  png = png_create_write_struct (PNG_LIBPNG_VER_STRING, error, fail_png, NULL);
  info = png_create_info_struct (png);
  if (info == NULL)
    set_drawing_error (error, cairo_status_to_string (CAIRO_STATUS_NO_MEMORY));
  done = info != NULL && try_write_png (&job, png, info, progress, error);
  png_destroy_write_struct (&png, &info);
  g_free (job.strip);
  return done ? g_string_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

static cairo_status_t
append_cairo_data (void *bytes, const unsigned char *data, unsigned int length)
{
  g_string_append_len (bytes, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Destroys @cr and its @surface, which then has written all of its file. */
static gboolean
finish_document (cairo_surface_t *surface, cairo_t *cr, GError **error)
{
  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return check_status (status, error);
}

gboolean
chequer_encode_check_svg (const ChequerBoard *board, int cell_size, GError **error)
{
  gsize n_cells = chequer_board_get_area (board);

  if (n_cells > (gsize) MAX_SVG_CELLS)
    return chequer_fail (
        error, CHEQUER_ERROR_LIMIT,
        _ ("The board is too large for SVG, where the limit is %d cells: choose PNG"),
        MAX_SVG_CELLS);
  if (n_cells > (gsize) MAX_SVG_SYMBOLS && cell_size >= CHEQUER_SYMBOL_CELL_SIZE)
    return chequer_fail (
        error, CHEQUER_ERROR_LIMIT,
        _ ("In SVG the limit is %d cells with symbols: choose a cell size below %d, or PNG"),
        MAX_SVG_SYMBOLS, CHEQUER_SYMBOL_CELL_SIZE);
  return TRUE;
}

GBytes *
chequer_encode_svg (const ChequerScene *scene,
                    int cell_size,
                    ChequerProgress *progress,
                    GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autoptr (ChequerFigure) picture = NULL;
  double width, height;
  cairo_surface_t *surface;
  cairo_t *cr;

  if (cell_size <= 0)
    cell_size = chequer_figure_choose_cell_size (scene->board, DEFAULT_SVG_PIXELS);
  if (!chequer_encode_check_svg (scene->board, cell_size, error))
    return NULL;

  picture = chequer_figure_new (scene, cell_size);
  chequer_figure_get_size (picture, &width, &height);
  if (!check_size (width, height, cell_size, error) ||
      !chequer_progress_report (progress, 0, error))
    return NULL;

  surface = cairo_svg_surface_create_for_stream (append_cairo_data, bytes, width, height);
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  cr = cairo_create (surface);
  chequer_figure_draw (picture, cr, 0);
  if (!finish_document (surface, cr, error) || !chequer_progress_report (progress, 1, error))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&bytes));
}

GBytes *
chequer_encode_pdf (const ChequerPages *pages, ChequerProgress *progress, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append_cairo_data, bytes, pages->size.x, pages->size.y);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Chequer");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, pages->title);
  for (int page = 0; page < pages->n_pages &&
                     chequer_progress_report (progress, (double) page / pages->n_pages, NULL);
       page++)
    {
      chequer_pages_draw (pages, cr, page);
      cairo_show_page (cr);
    }
  if (!finish_document (surface, cr, error) || !chequer_progress_report (progress, 1, error))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&bytes));
}
