#pragma once

#include "cli/cli-console.h"
#include "cli/cli-options.h"

/* Where and how export and generate write. */
typedef struct
{
  const char *path; /* borrowed from the options; "-" for standard output */
  const ChequerFormatInfo *format;
  ChequerExportOptions options;
} CliOutput;

/* Makes the bytes to write. */
typedef GBytes *(*CliProduceFunc) (const CliOutput *output,
                                   gpointer data,
                                   ChequerProgress *progress,
                                   GError **error);

/* Chooses the format, and refuses the options that it has no use for, but for the cell size.
 * Standard output is text unless --format says otherwise. */
gboolean cli_output_init (CliOutput *output, const CliOptions *options, GError **error);

gboolean cli_output_has_cell_size (const CliOutput *output);

/* Produces and writes, with progress, and reports any error. */
CliStatus cli_output_write (const CliOutput *output, CliProduceFunc produce, gpointer data);
