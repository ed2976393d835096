#include "config.h"

#include "ui/files/chequer-preview.h"

#include "core/chequer-reshape.h"
#include "model/chequer-transfer.h"
#include "render/chequer-figure.h"
#include "render/paper/chequer-puzzle-sheet.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define PAGE_HEIGHT 960
#define MAX_PICTURE_SIDE 2048
#define TEXT_SIDE 48

struct _ChequerPreview
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkPicture *picture;
  GtkWidget *text_page;
  GtkLabel *text;
  GtkLabel *message;
  GtkLabel *caption;

  ChequerJob *job;
};

G_DEFINE_FINAL_TYPE (ChequerPreview, chequer_preview, ADW_TYPE_BIN)

/* The job's data is the export's options. It leaves either a picture or the bytes of a text, and
 * the picture and the caption are attached to it under these keys. */
#define TEXTURE_KEY "texture"
#define CAPTION_KEY "caption"

/* Takes @image over. */
static void
set_picture (ChequerJob *job, cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  int stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = NULL;

  cairo_surface_flush (image);
  pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (image), (gsize) height * stride,
                                  (GDestroyNotify) cairo_surface_destroy, image);
  g_object_set_data_full (G_OBJECT (job), TEXTURE_KEY,
                          gdk_memory_texture_new (cairo_image_surface_get_width (image), height,
                                                  GDK_MEMORY_DEFAULT, pixels, stride),
                          g_object_unref);
}

/* Takes @caption over. The first one stays. */
static void
set_caption (ChequerJob *job, char *caption)
{
  if (!g_object_replace_data (G_OBJECT (job), CAPTION_KEY, NULL, caption, g_free, NULL))
    g_free (caption);
}

/* Takes @pages over. FALSE if they are NULL, as after a failure. */
static gboolean
render_first_page (ChequerJob *job, ChequerPages *pages)
{
  cairo_surface_t *image;
  double scale;
  cairo_t *cr;

  if (pages == NULL)
    return FALSE;

  scale = PAGE_HEIGHT / pages->size.y;
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) round (pages->size.x * scale),
                                      PAGE_HEIGHT);
  cr = cairo_create (image);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  chequer_pages_draw (pages, cr, 0);
  cairo_destroy (cr);
  set_picture (job, image);
  set_caption (
      job, g_strdup_printf (ngettext ("%'d page", "%'d pages", pages->n_pages), pages->n_pages));
  chequer_pages_free (pages);
  return TRUE;
}

static gboolean
render_puzzles (ChequerJob *job, GError **error)
{
  ChequerPoint size = chequer_paper_get_size (chequer_paper_get_default ());

  return render_first_page (job, chequer_puzzle_sheet_new (job->data, size, &job->progress, error));
}

/* Cuts the job's board down to its first cells, finished if the target is asked for. */
static void
take_cells (ChequerJob *job, ChequerExportOptions *options, int max_side)
{
  ChequerRect bounds;

  if (options->show == CHEQUER_SHOW_TARGET && chequer_plan_is_feasible (job->plan))
    {
      g_autoptr (ChequerBoard) board = job->board;

      job->board = chequer_plan_copy_finished (job->plan, board);
      options->show = CHEQUER_SHOW_BOARD;
    }

  bounds = chequer_board_get_bounds (job->board);
  if (bounds.rows > max_side || bounds.columns > max_side)
    {
      chequer_board_crop (
          job->board, chequer_rect_intersect (bounds, (ChequerRect){ 0, 0, max_side, max_side }));
      set_caption (job, g_strdup (_ ("The top left corner")));
    }
}

static void
render_picture (ChequerJob *job, const ChequerExportOptions *options)
{
  ChequerScene scene = chequer_export_get_scene (job->board, job->plan, options);
  g_autoptr (ChequerFigure) picture = chequer_figure_new (&scene, options->cell_size);
  double width, height;

  set_picture (job, chequer_figure_draw_corner (picture, MAX_PICTURE_SIDE));
  chequer_figure_get_size (picture, &width, &height);
  if (chequer_export_has_cell_size (options->format))
    set_caption (job, g_strdup_printf (MAX (width, height) > MAX_PICTURE_SIDE
                                           ? _ ("The top left corner of %'.0f × %'.0f pixels")
                                           : _ ("%'.0f × %'.0f pixels"),
                                       width, height));
}

static gboolean
rendering_run (ChequerJob *job, GError **error)
{
  ChequerExportOptions *options = job->data;
  ChequerFormatKind kind = chequer_format_get_info (options->format)->kind;
  ChequerScene scene = chequer_export_get_scene (job->board, job->plan, options);
  g_autoptr (ChequerBackdrop) backdrop = NULL;

  if (scene.show == CHEQUER_SHOW_PHOTO)
    {
      scene.backdrop = backdrop =
          chequer_export_make_backdrop (job->board, options, &job->progress, error);
      if (backdrop == NULL)
        return FALSE;
    }

  if (options->format == CHEQUER_FORMAT_PDF)
    return render_first_page (job, chequer_worksheet_new (&scene, options->title,
                                                          chequer_paper_get_size (options->paper),
                                                          error));
  if (backdrop != NULL)
    {
      g_autoptr (ChequerFigure) figure = chequer_figure_new (&scene, 0);

      set_picture (job, chequer_figure_draw_corner (figure, G_MAXINT16));
      return TRUE;
    }

  if (options->format == CHEQUER_FORMAT_PNG && options->cell_size == 1)
    {
      take_cells (job, options, MAX_PICTURE_SIDE);
      options->is_plain = TRUE;
    }
  else if (kind != CHEQUER_KIND_PICTURE)
    {
      take_cells (job, options, TEXT_SIDE);
    }

  /* A workbook looks much like a picture of its cells. */
  if (kind == CHEQUER_KIND_PICTURE || kind == CHEQUER_KIND_SHEET)
    render_picture (job, options);
  else
    job->bytes = chequer_export (job->board, job->plan, options, &job->progress, error);
  return *error == NULL;
}

static void
rendering_done (gpointer owner, ChequerJob *job)
{
  ChequerPreview *self = owner;
  const char *caption = g_object_get_data (G_OBJECT (job), CAPTION_KEY);

  g_clear_object (&self->job);
  if (job->error != NULL)
    {
      chequer_preview_show_message (self, job->error->message);
      return;
    }

  if (job->bytes == NULL)
    {
      gtk_picture_set_paintable (self->picture, g_object_get_data (G_OBJECT (job), TEXTURE_KEY));
    }
  else
    {
      g_autofree char *text = g_utf8_make_valid (g_bytes_get_data (job->bytes, NULL),
                                                 (gssize) g_bytes_get_size (job->bytes));

      gtk_label_set_text (self->text, text);
    }
  gtk_stack_set_visible_child (self->stack,
                               job->bytes == NULL ? GTK_WIDGET (self->picture) : self->text_page);
  gtk_label_set_text (self->caption, caption != NULL ? caption : "");
}

static void
chequer_preview_dispose (GObject *object)
{
  g_clear_pointer (&CHEQUER_PREVIEW (object)->job, chequer_job_abandon);

  G_OBJECT_CLASS (chequer_preview_parent_class)->dispose (object);
}

static void
chequer_preview_class_init (ChequerPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chequer_preview_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerPreview, stack);
  gtk_widget_class_bind_template_child (widget_class, ChequerPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, ChequerPreview, text_page);
  gtk_widget_class_bind_template_child (widget_class, ChequerPreview, text);
  gtk_widget_class_bind_template_child (widget_class, ChequerPreview, message);
  gtk_widget_class_bind_template_child (widget_class, ChequerPreview, caption);
}

static void
chequer_preview_init (ChequerPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chequer_preview_show (ChequerPreview *self,
                      const ChequerBoard *board,
                      const ChequerPlan *plan,
                      const ChequerExportOptions *options)
{
  g_clear_pointer (&self->job, chequer_job_abandon);
  self->job = chequer_job_start (chequer_export_job_new (board, plan, options), NULL, rendering_run,
                                 rendering_done, self);
}

void
chequer_preview_show_puzzles (ChequerPreview *self, const ChequerPuzzleOrder *order)
{
  ChequerJob *job = chequer_job_new (NULL, NULL);

  chequer_job_set_data (job, g_memdup2 (order, sizeof *order), g_free);
  g_clear_pointer (&self->job, chequer_job_abandon);
  self->job = chequer_job_start (job, NULL, render_puzzles, rendering_done, self);
}

void
chequer_preview_show_message (ChequerPreview *self, const char *message)
{
  g_clear_pointer (&self->job, chequer_job_abandon);
  gtk_label_set_text (self->message, message);
  gtk_label_set_text (self->caption, "");
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->message));
}
