#include "config.h"

#include "ui/files/chequer-preview.h"

#include "core/chequer-reshape.h"
#include "model/chequer-job.h"
#include "render/chequer-figure.h"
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
  GtkLabel *text;
  GtkLabel *message;
  GtkLabel *caption;

  ChequerJob *job;
};

G_DEFINE_FINAL_TYPE (ChequerPreview, chequer_preview, ADW_TYPE_BIN)

typedef struct
{
  ChequerBoard *board;
  ChequerPlan *plan;
  ChequerExportOptions options;
  char *title;

  cairo_surface_t *image;
  GBytes *text;
  char *caption;
} Rendering;

static gboolean
render_page (Rendering *rendering, GError **error)
{
  ChequerScene scene =
      chequer_export_get_scene (rendering->board, rendering->plan, &rendering->options);
  g_autoptr (ChequerWorksheet) worksheet = NULL;
  double width, height, scale;
  int n_pages;
  cairo_t *cr;

  chequer_paper_get_size (rendering->options.paper, &width, &height);
  worksheet = chequer_worksheet_new (&scene, rendering->title, width, height);
  if (!chequer_worksheet_check (worksheet, error))
    return FALSE;

  scale = PAGE_HEIGHT / height;
  rendering->image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) round (width * scale), PAGE_HEIGHT);
  cr = cairo_create (rendering->image);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  chequer_worksheet_draw_page (worksheet, cr, 0);
  cairo_destroy (cr);

  n_pages = chequer_worksheet_count_pages (worksheet);
  rendering->caption = g_strdup_printf (ngettext ("%'d page", "%'d pages", n_pages), n_pages);
  return TRUE;
}

/* Cuts the rendering's board down to its first cells, finished if the target is asked for. */
static void
take_cells (Rendering *rendering, int max_side)
{
  ChequerRect bounds;

  if (rendering->options.show == CHEQUER_SHOW_TARGET && chequer_plan_is_feasible (rendering->plan))
    {
      g_autoptr (ChequerBoard) board = rendering->board;

      rendering->board = chequer_export_finish_board (board, rendering->plan);
      rendering->options.show = CHEQUER_SHOW_BOARD;
    }

  bounds = chequer_board_get_bounds (rendering->board);
  if (bounds.rows > max_side || bounds.columns > max_side)
    {
      chequer_board_crop (rendering->board, chequer_rect_intersect (
                                                bounds, (ChequerRect){ 0, 0, max_side, max_side }));
      rendering->caption = g_strdup (_ ("The top left corner"));
    }
}

static void
render_picture (Rendering *rendering)
{
  ChequerScene scene =
      chequer_export_get_scene (rendering->board, rendering->plan, &rendering->options);
  g_autoptr (ChequerFigure) picture = chequer_figure_new (&scene, rendering->options.cell_size);
  double width, height;

  rendering->image = chequer_figure_draw_corner (picture, MAX_PICTURE_SIDE);
  chequer_figure_get_size (picture, &width, &height);
  if (rendering->caption == NULL && chequer_export_has_cell_size (rendering->options.format))
    rendering->caption = g_strdup_printf (MAX (width, height) > MAX_PICTURE_SIDE
                                              ? _ ("The top left corner of %'.0f × %'.0f pixels")
                                              : _ ("%'.0f × %'.0f pixels"),
                                          width, height);
}

static gboolean
rendering_run (gpointer data, ChequerProgress *progress, GError **error)
{
  Rendering *rendering = data;
  ChequerExportOptions *options = &rendering->options;
  ChequerFormatKind kind = chequer_format_get_info (options->format)->kind;

  if (options->format == CHEQUER_FORMAT_PDF)
    return render_page (rendering, error);

  if (options->format == CHEQUER_FORMAT_PNG && options->cell_size == 1)
    {
      take_cells (rendering, MAX_PICTURE_SIDE);
      options->is_plain = TRUE;
    }
  else if (kind != CHEQUER_KIND_PICTURE)
    {
      take_cells (rendering, TEXT_SIDE);
    }

  /* A workbook looks much like a picture of its cells. */
  if (kind == CHEQUER_KIND_PICTURE || kind == CHEQUER_KIND_SHEET)
    render_picture (rendering);
  else
    rendering->text = chequer_export (rendering->board, rendering->plan, options, progress, error);
  return rendering->image != NULL || rendering->text != NULL;
}

static GdkTexture *
create_texture (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  int stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = NULL;

  cairo_surface_flush (image);
  pixels = g_bytes_new (cairo_image_surface_get_data (image), (gsize) height * stride);
  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 pixels, stride);
}

static void
rendering_done (gpointer owner, gpointer data, const GError *error)
{
  ChequerPreview *self = owner;
  Rendering *rendering = data;

  g_clear_object (&self->job);
  if (error != NULL)
    {
      chequer_preview_show_message (self, error->message);
      return;
    }

  if (rendering->image != NULL)
    {
      g_autoptr (GdkTexture) texture = create_texture (rendering->image);

      gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
    }
  else
    {
      g_autofree char *text = g_utf8_make_valid (g_bytes_get_data (rendering->text, NULL),
                                                 (gssize) g_bytes_get_size (rendering->text));

      gtk_label_set_text (self->text, text);
    }
  gtk_stack_set_visible_child_name (self->stack, rendering->image != NULL ? "picture" : "text");
  gtk_label_set_text (self->caption, rendering->caption != NULL ? rendering->caption : "");
}

static void
rendering_free (gpointer data)
{
  Rendering *rendering = data;

  chequer_board_free (rendering->board);
  g_clear_pointer (&rendering->plan, chequer_plan_unref);
  g_clear_pointer (&rendering->image, cairo_surface_destroy);
  g_clear_pointer (&rendering->text, g_bytes_unref);
  g_free (rendering->title);
  g_free (rendering->caption);
  g_free (rendering);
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
  static const ChequerJobKind kind = { rendering_run, rendering_done, rendering_free };
  Rendering *rendering = g_new0 (Rendering, 1);

  rendering->board = chequer_board_copy (board);
  rendering->plan = plan != NULL ? chequer_plan_ref (plan) : NULL;
  rendering->title = g_strdup (options->title);
  rendering->options = *options;
  rendering->options.title = rendering->title;

  g_clear_pointer (&self->job, chequer_job_abandon);
  self->job = chequer_job_start (&kind, NULL, self, rendering);
}

void
chequer_preview_show_message (ChequerPreview *self, const char *message)
{
  g_clear_pointer (&self->job, chequer_job_abandon);
  gtk_label_set_text (self->message, message);
  gtk_label_set_text (self->caption, "");
  gtk_stack_set_visible_child_name (self->stack, "message");
}
