#include "config.h"

#include "cli/cli-overwrite.h"

#include "cli/cli-input.h"

#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

/* By inode, since one file has many names: through links, and as standard input. */
gboolean
cli_is_same_file (const char *input, const char *output)
{
  struct stat read, written;

  return input != NULL && !cli_is_standard_stream (output) && stat (output, &written) == 0 &&
         S_ISREG (written.st_mode) &&
         (cli_is_standard_stream (input) ? fstat (STDIN_FILENO, &read) : stat (input, &read)) ==
             0 &&
         read.st_dev == written.st_dev && read.st_ino == written.st_ino;
}

static gboolean
loses_nothing (const ChequerReading *reading, const CliOutput *output)
{
  ChequerFormatKind old_kind = chequer_format_get_info (reading->dialect.format)->kind;
  ChequerFormatKind new_kind = output->format->kind;

  /* A picture reads back as the same board only at a pixel a cell. */
  return reading->rewritable && output->format->is_rewritten &&
         (new_kind == old_kind || new_kind == CHEQUER_KIND_NATIVE ||
          (old_kind != CHEQUER_KIND_NATIVE && new_kind != CHEQUER_KIND_PICTURE)) &&
         (new_kind != CHEQUER_KIND_PICTURE || output->options.cell_size == 1);
}

gboolean
cli_check_overwrite (const ChequerBoard *board,
                     int cell_size,
                     const CliOptions *options,
                     const CliOutput *output,
                     GError **error)
{
  g_autofree char *photo = board->photo != NULL ? chequer_photo_get_path (board->photo) : NULL;
  g_auto (CliInput) old = { 0 };
  g_autoptr (ChequerReading) reading = NULL;

  if (!cli_is_same_file (options->files[0], output->path))
    return (!cli_is_same_file (options->match, output->path) &&
            !cli_is_same_file (photo, output->path)) ||
           chequer_unsupported (
               error,
               _ ("This would write over the board’s pattern or photo: give -o another name"));
  if (!cli_input_open (&old, output->path, options, cell_size, error))
    return FALSE;

  old.read.read_only = FALSE;
  reading = chequer_read (old.bytes, &old.read, NULL, error);
  return reading != NULL &&
         (loses_nothing (reading, output) ||
          chequer_unsupported (
              error,
              _ ("Writing over this file would lose what it holds besides the cells: give -o another name")));
}
