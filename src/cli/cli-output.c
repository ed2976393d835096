#include "config.h"

#include "cli/cli-output.h"

#include "cli/cli-activity.h"
#include "io/chequer-save.h"

#include <glib/gi18n.h>
#include <unistd.h>

static const ChequerFormatInfo *
choose_format (const char *path, const CliOptions *options, GError **error)
{
  const ChequerFormatInfo *format = chequer_format_find_by_file_name (path);

  if (cli_options_has (options, "format"))
    return chequer_format_get_info (options->format);
  if (cli_is_standard_stream (path))
    return chequer_format_get_info (CHEQUER_FORMAT_TXT);
  if (format == NULL || !chequer_format_can_export (format))
    {
      g_autofree char *name = g_filename_display_name (path);
      g_autofree char *choices = cli_options_list_words (options->syntax, "format");

      chequer_unsupported (
          error, _ ("The name “%s” does not tell its format: add --format with one of %s"), name,
          choices);
      return NULL;
    }
  return format;
}

gboolean
cli_output_has_cell_size (const CliOutput *output)
{
  return chequer_export_has_cell_size (output->format->format);
}

static gboolean
is_binary (const ChequerFormatInfo *format)
{
  return format->kind == CHEQUER_KIND_SHEET ||
         (format->kind == CHEQUER_KIND_PICTURE && format->format != CHEQUER_FORMAT_SVG);
}

static gboolean
has_numbers (const CliOutput *output)
{
  if (output->format->format == CHEQUER_FORMAT_WRITTEN)
    return TRUE;
  return output->format->kind == CHEQUER_KIND_PICTURE && !output->options.is_plain &&
         !(output->format->format == CHEQUER_FORMAT_PNG && output->options.cell_size == 1);
}

gboolean
cli_output_init (CliOutput *output, const CliOptions *options, GError **error)
{
  gboolean has_paper = cli_options_has (options, "paper");
  gboolean is_stream;
  ChequerFormat format;

  output->path = options->output != NULL ? options->output : "-";
  output->format = choose_format (output->path, options, error);
  if (output->format == NULL)
    return FALSE;

  is_stream = cli_is_standard_stream (output->path);
  format = output->format->format;
  output->options = (ChequerExportOptions){
    .format = format,
    .show = options->show,
    .cell_size = cli_output_has_cell_size (output) ? options->cell_size : 0,
    .paper = has_paper || is_stream ? options->paper : chequer_paper_get_default (),
    .numbering = { 1, options->numbering },
    .is_plain = cli_options_has (options, "plain"),
  };

  if (has_paper && format != CHEQUER_FORMAT_PDF)
    return chequer_unsupported (error, _ ("--paper is only for PDF"));
  if (cli_options_has (options, "back-and-forth") && format != CHEQUER_FORMAT_WRITTEN &&
      format != CHEQUER_FORMAT_PDF && format != CHEQUER_FORMAT_CHEQUER)
    return chequer_unsupported (
        error, _ ("--back-and-forth is only for written rows, PDF and .chequer files"));
  if (output->options.is_plain && !cli_output_has_cell_size (output))
    return chequer_unsupported (error, _ ("--plain is only for PNG and SVG"));
  if (cli_options_has (options, "numbering") && !has_numbers (output))
    return chequer_unsupported (
        error, _ ("--numbering would have no effect, as this export shows no numbers"));
  if (options->show == CHEQUER_SHOW_OVERLAY && output->format->kind != CHEQUER_KIND_PICTURE)
    return chequer_unsupported (error, _ ("Only PNG, SVG and PDF can show the overlay"));
  if (options->show == CHEQUER_SHOW_PHOTO && format != CHEQUER_FORMAT_PNG &&
      format != CHEQUER_FORMAT_PDF)
    return chequer_unsupported (error, _ ("Only PNG and PDF can show the photo"));
  if (options->show == CHEQUER_SHOW_PHOTO && output->options.cell_size > 0)
    return chequer_unsupported (error,
                                _ ("--cell-size would have no effect, as a photo keeps its size"));
  if (is_stream && is_binary (output->format) && isatty (STDOUT_FILENO))
    return chequer_unsupported (error,
                                _ ("A terminal cannot show this format: name a file with -o"));
  return TRUE;
}

static GBytes *
produce_bytes (const CliOutput *output, CliProduceFunc produce, gpointer data, GError **error)
{
  g_autoptr (CliActivity) activity = cli_activity_begin (_ ("Writing"));
  G_GNUC_UNUSED g_auto (CliUntranslated) untranslated = NULL;

  /* Of all the formats, only pictures and written rows have words of ours in them. */
  if (cli_is_standard_stream (output->path) && (output->format->kind == CHEQUER_KIND_PICTURE ||
                                                output->format->format == CHEQUER_FORMAT_WRITTEN))
    untranslated = cli_untranslated_begin ();
  return produce (output, data, cli_activity_get_progress (activity), error);
}

static gboolean
save (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = cli_file_new (path);
  g_autoptr (CliActivity) activity = cli_activity_begin (_ ("Saving"));

  /* Being interrupted here would leave a temporary file behind. */
  cli_activity_catch_interrupt (activity);
  return chequer_save (file, bytes, cli_activity_get_progress (activity), error);
}

CliStatus
cli_output_write (const CliOutput *output, CliProduceFunc produce, gpointer data)
{
  gboolean is_stream = cli_is_standard_stream (output->path);
  g_autofree char *name = is_stream ? NULL : g_filename_display_name (output->path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = produce_bytes (output, produce, data, &error);
  gboolean written;

  if (bytes == NULL)
    return cli_fail (name, error);
  if (is_stream)
    written = cli_write (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &error);
  else
    written = save (output->path, bytes, &error);
  return written ? CLI_STATUS_SUCCESS : cli_fail (name, error);
}
