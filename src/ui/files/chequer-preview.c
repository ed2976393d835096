#include "config.h"

#include "ui/files/chequer-preview.h"

#include "core/chequer-reshape.h"
#include "model/chequer-job.h"
#include "render/chequer-figure.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define PICTURE_SIZE 960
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
render_page (Rendering *rendering, const ChequerScene *scene, GError **error)
{
  g_autoptr (ChequerWorksheet) worksheet = NULL;
  double width, height, scale;
  int n_pages;
  cairo_t *cr;

  chequer_paper_get_size (rendering->options.paper, &width, &height);
  worksheet = chequer_worksheet_new (scene, rendering->title, width, height);
  if (!chequer_worksheet_check (worksheet, error))
    return FALSE;

  scale = PICTURE_SIZE / height;
  rendering->image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) round (width * scale), PICTURE_SIZE);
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

static gboolean
render_text (Rendering *rendering, ChequerProgress *progress, GError **error)
{
  ChequerBoard *board = rendering->board;
  g_autoptr (ChequerBoard) finished = NULL;
  ChequerExportOptions options = rendering->options;

  if (board->rows > TEXT_SIDE || board->columns > TEXT_SIDE)
    {
      if (options.show == CHEQUER_SHOW_TARGET && chequer_plan_is_feasible (rendering->plan))
        {
          finished = chequer_export_finish_board (board, rendering->plan);
          board = finished;
          options.show = CHEQUER_SHOW_BOARD;
        }
      chequer_board_crop (board, (ChequerRect){ 0, 0, MIN (board->rows, TEXT_SIDE),
                                                MIN (board->columns, TEXT_SIDE) });
      rendering->caption = g_strdup (_ ("The top left corner"));
    }

  rendering->text = chequer_export (board, rendering->plan, &options, progress, error);
  return rendering->text != NULL;
}

static gboolean
rendering_run (gpointer data, ChequerProgress *progress, GError **error)
{
  Rendering *rendering = data;
  ChequerScene scene =
      chequer_export_get_scene (rendering->board, rendering->plan, &rendering->options);

  if (rendering->options.format == CHEQUER_FORMAT_PDF)
    return render_page (rendering, &scene, error);
  if (chequer_format_get_info (rendering->options.format)->kind != CHEQUER_KIND_PICTURE)
    return render_text (rendering, progress, error);

  rendering->image = chequer_figure_preview (&scene, PICTURE_SIZE, PICTURE_SIZE);
  rendering->caption = chequer_size_describe (scene.board->rows, scene.board->columns);
  return TRUE;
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
