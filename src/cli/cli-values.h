#pragma once

#include <glib.h>

/* The value of "--board all". */
#define CLI_ALL_BOARDS (-1)

typedef struct
{
  int rows, columns;
} CliSize;

typedef struct
{
  int least, most;
} CliRange;

/* So many pieces of a color, besides those on the board. */
typedef struct
{
  const char *label;
  int count;
} CliSpare;

/* Reads an option's value into @place, whose type stands beside each parser. */
typedef gboolean CliParser (const char *text, gpointer place, GError **error);

CliParser cli_parse_text;    /* const char *, interned */
CliParser cli_parse_path;    /* the same, but neither empty nor recoded from the locale */
CliParser cli_parse_size;    /* CliSize */
CliParser cli_parse_range;   /* CliRange */
CliParser cli_parse_area;    /* ChequerRect */
CliParser cli_parse_place;   /* ChequerCell, which may lie outside the board */
CliParser cli_parse_seconds; /* double */
CliParser cli_parse_board;   /* ChequerReadOptions */
CliParser cli_parse_boards;  /* the same, and takes "all" too */
CliParser cli_parse_corners; /* ChequerPictureOptions */
CliParser cli_parse_labels;  /* GStrv */
CliParser cli_parse_cell;    /* adds to a GArray of ChequerCell */
CliParser cli_parse_spare;   /* adds to a GArray of CliSpare */
CliParser cli_parse_pieces;  /* the same, for a list of them */
CliParser cli_parse_alike;   /* adds a GStrv to a GPtrArray */

gboolean
cli_parse_number (const char *text, guint32 least, guint32 most, guint32 *number, GError **error);
