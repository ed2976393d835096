#include "config.h"

#include "cli/cli-input.h"

#include "cli/cli-activity.h"
#include "cli/cli-console.h"
#include "cli/cli-goal.h"
#include "cli/cli-map.h"
#include "io/chequer-load.h"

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
  gboolean is_standard = cli_is_standard_stream (path);
  GBytes *bytes = is_standard ? cli_map_standard_input () : cli_map_file (path);
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GFile) file = NULL;

  if (bytes != NULL)
    return bytes;
  if (*path == '\0')
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                           _ ("The file name is empty"));
      return NULL;
    }
  if (!is_standard)
    {
      file = cli_file_new (path);
      return chequer_load_file (file, NULL, error);
    }

  if (isatty (STDIN_FILENO))
    cli_tell (NULL, _ ("Type or paste a board, then press Ctrl+D on an empty line"));
  stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  return chequer_load_stream (stream, NULL, error);
}

static ChequerReading *
read_path (const char *path, const ChequerReadOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = load (path, error);
  g_autoptr (CliActivity) activity = NULL;

  if (bytes == NULL)
    return NULL;
  activity = cli_activity_begin (_ ("Reading"));
  return chequer_read (bytes, options, cli_activity_get_progress (activity), error);
}

/* Only the content tells which options of reading apply. One that cannot be heeded is refused; one
 * that asks for what happens anyway gets a notice. */
static gboolean
check_reading (ChequerReading *reading, const CliOptions *options, int cell_size, GError **error)
{
  gboolean is_picture = reading->cell_size > 0;

  if (cell_size > 0 && !is_picture)
    return cli_refuse (error, _ ("A cell size is for pictures, and this is text"));
  if (cli_options_has (options, CLI_OPTION_GRID_LINES) && !is_picture)
    return cli_refuse (error, _ ("--grid-lines is for pictures, and this is text"));
  if (!is_picture && reading->dialect.format != CHEQUER_FORMAT_CHEQUER)
    return TRUE;

  if (options->read.header == CHEQUER_HEADER_YES)
    return cli_refuse (error,
                       _ ("Pictures and .chequer files have no header for --header to skip"));
  if (options->read.header == CHEQUER_HEADER_NO)
    g_ptr_array_add (reading->notices,
                     g_strdup (_ ("--header makes no difference to a picture or a .chequer file")));
  if (cli_options_has (options, CLI_OPTION_CASE_SENSITIVE) && options->colors == NULL &&
      options->tile == NULL)
    g_ptr_array_add (
        reading->notices,
        g_strdup (_ ("--case-sensitive makes no difference to a picture or a .chequer file")));
  return TRUE;
}

ChequerBoard *
cli_input_read (const char *path, const CliOptions *options, int cell_size, GError **error)
{
  ChequerReadOptions read_options = options->read;
  g_autoptr (ChequerReading) reading = NULL;
  g_autofree char *name = cli_input_get_name (path);

  read_options.case_sensitive = cli_options_has (options, CLI_OPTION_CASE_SENSITIVE);
  read_options.by_grid_lines = cli_options_has (options, CLI_OPTION_GRID_LINES);
  read_options.cell_size = cell_size;
  read_options.picture.rows = options->rows;
  read_options.picture.columns = options->columns;
  if (read_options.by_grid_lines && cell_size > 0)
    cli_refuse (error, _ ("With --grid-lines, the picture gives the size of its cells"));
  else
    reading = read_path (path, &read_options, error);
  if (reading == NULL || !check_reading (reading, options, cell_size, error))
    return NULL;
  for (guint i = 0; i < reading->notices->len; i++)
    cli_tell (name, "%s", (const char *) g_ptr_array_index (reading->notices, i));

  if (!cli_goal_apply (reading->board, options, error))
    return NULL;
  return chequer_board_copy (reading->board);
}
