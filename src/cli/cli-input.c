#include "config.h"

#include "cli/cli-input.h"

#include "cli/cli-activity.h"
#include "cli/cli-console.h"
#include "cli/cli-goal.h"
#include "core/chequer-error.h"
#include "io/chequer-load.h"
#include "io/chequer-photo-file.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

char *
cli_input_get_name (const char *path)
{
  if (cli_is_standard_stream (path))
    return g_strdup (_ ("standard input"));
  return *path != '\0' ? g_filename_display_name (path) : NULL;
}

static GBytes *
load (const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GFile) file = NULL;

  if (*path == '\0')
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                           _ ("The file name is empty"));
      return NULL;
    }
  if (!cli_is_standard_stream (path))
    {
      file = cli_file_new (path);
      return chequer_load_file (file, NULL, error);
    }

  if (isatty (STDIN_FILENO))
    cli_tell (NULL, _ ("Type or paste a board, then press Ctrl+D on an empty line"));
  stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  return chequer_load_stream (stream, NULL, error);
}

static void
tell_notices (const char *name, const ChequerReading *reading)
{
  for (guint i = 0; i < reading->notices->len; i++)
    {
      g_autofree char *notice =
          chequer_notice_describe (reading->notices->pdata[i], CHEQUER_IN_COMMAND);

      cli_tell (name, "%s", notice);
    }
}

/* The options of reading are about the work, so the pattern is read with none. */
static gboolean
read_pattern (CliInput *input, const char *path, GError **error)
{
  const ChequerReadOptions options = { .case_sensitive = input->read.case_sensitive,
                                       .read_only = TRUE };
  g_autofree char *name = cli_input_get_name (path);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = load (path, &cause);
  g_autoptr (ChequerReading) reading =
      bytes != NULL ? chequer_read (bytes, &options, NULL, &cause) : NULL;

  if (reading == NULL)
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                   _ ("The pattern “%s” cannot be read. %s"), name, cause->message);
      return FALSE;
    }
  tell_notices (name, reading);
  input->pattern = g_steal_pointer (&reading->board);
  return TRUE;
}

gboolean
cli_input_open (
    CliInput *input, const char *path, const CliOptions *options, int cell_size, GError **error)
{
  ChequerReadOptions *read = &input->read;

  input->options = options;
  input->name = cli_input_get_name (path);
  *read = options->read;
  read->case_sensitive = cli_options_has (options, "case-sensitive");
  read->by_grid_lines = cli_options_has (options, "grid-lines");
  read->cell_size = cell_size;
  read->read_only = TRUE;
  read->picture.rows = options->size.rows;
  read->picture.columns = options->size.columns;

  if (cell_size > 0 && (read->by_grid_lines || read->picture.has_corners || read->picture.rows > 0))
    return chequer_unsupported (
        error, _ ("A cell size does not go with --grid-lines, --corners or --size"));
  if (options->match != NULL && cli_is_standard_stream (options->match) &&
      (cli_is_standard_stream (path) || g_strv_length (options->files) > 1))
    return chequer_unsupported (error, _ ("Standard input can be read only once"));
  if (options->match != NULL && !read_pattern (input, options->match, error))
    return FALSE;

  /* The pattern helps to read a picture only if --at is absent or 1,1. Any other place refers to
   * the rows and columns that the picture has when it is read alone. */
  if (options->at.row == 0 && options->at.column == 0)
    read->pattern = input->pattern;
  input->file = cli_is_standard_stream (path) ? NULL : cli_file_new (path);
  input->bytes = load (path, error);
  return input->bytes != NULL;
}

void
cli_input_clear (CliInput *input)
{
  g_clear_pointer (&input->name, g_free);
  g_clear_object (&input->file);
  g_clear_pointer (&input->pattern, chequer_board_free);
  g_clear_pointer (&input->bytes, g_bytes_unref);
}

/* Only the content tells which options of reading apply. One that cannot be heeded is refused; one
 * that asks for what happens anyway gets a notice. */
static gboolean
check_reading (const CliInput *input, ChequerReading *reading, GError **error)
{
  const CliOptions *options = input->options;
  const char *for_pictures = cli_options_find_given (options, CLI_GROUP_PICTURES, NULL);
  const char *for_sheets = cli_options_find_given (options, CLI_GROUP_SHEETS, NULL);
  ChequerFormatKind kind = chequer_format_get_info (reading->dialect.format)->kind;
  gboolean is_picture = kind == CHEQUER_KIND_PICTURE;
  gboolean is_sheet = kind == CHEQUER_KIND_SHEET;

  if (input->read.cell_size > 0 && !is_picture)
    return chequer_unsupported (error, _ ("A cell size is only for pictures"));
  if (for_pictures != NULL && !is_picture)
    return chequer_unsupported (error, _ ("--%s is only for pictures"), for_pictures);
  if (for_sheets != NULL && !is_sheet)
    return chequer_unsupported (error, _ ("--%s is only for workbooks and HTML tables"),
                                for_sheets);
  if (input->read.color_count > 0 && !is_picture && !is_sheet)
    return chequer_unsupported (
        error, _ ("--color-count is only for pictures, workbooks and HTML tables"));
  if (!is_picture && kind != CHEQUER_KIND_NATIVE)
    return TRUE;

  if (options->read.sheet.blank != CHEQUER_SHEET_BLANK_GUESS)
    return chequer_unsupported (error, _ ("--blank is only for text, workbooks and HTML tables"));
  if (options->read.header == CHEQUER_HEADER_YES)
    return chequer_unsupported (
        error, _ ("Pictures and .chequer files have no header for --header to skip"));
  if (options->read.header == CHEQUER_HEADER_NO)
    cli_tell (input->name, _ ("--header makes no difference to a picture or a .chequer file"));
  if (input->read.case_sensitive && options->colors == NULL && options->tile == NULL &&
      options->spares->len == 0)
    cli_tell (input->name,
              _ ("--case-sensitive makes no difference to a picture or a .chequer file"));
  return TRUE;
}

static ChequerReading *
read_with_progress (const CliInput *input, GError **error)
{
  g_autoptr (CliActivity) activity = cli_activity_begin (_ ("Reading"));

  return chequer_read (input->bytes, &input->read, cli_activity_get_progress (activity), error);
}

ChequerReading *
cli_input_take (const CliInput *input, GError **error)
{
  g_autoptr (ChequerReading) reading = read_with_progress (input, error);

  if (reading == NULL || !check_reading (input, reading, error))
    return NULL;
  if (input->file != NULL)
    chequer_reading_locate_photo (reading, input->file, g_bytes_get_size (input->bytes));
  tell_notices (input->name, reading);

  /* A picture that was read with the pattern's help has it in place already. */
  if (input->pattern != NULL && (reading->picture == NULL || reading->board->pattern == NULL))
    chequer_board_set_pattern (reading->board, input->pattern);
  if (!cli_goal_apply (reading->board, input->options, error))
    return NULL;
  return g_steal_pointer (&reading);
}
