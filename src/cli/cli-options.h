#pragma once

#include "formats/chequer-read.h"
#include "io/chequer-export.h"

typedef enum
{
  CLI_COMMAND_SOLVE = 1 << 0,
  CLI_COMMAND_EXPORT = 1 << 1,
  CLI_COMMAND_GENERATE = 1 << 2,
  CLI_COMMAND_JUDGE = 1 << 3,
} CliCommand;

typedef struct
{
  CliCommand command;
  const char *name;
  const char *operands; /* these two are marked for translation */
  const char *summary;
} CliSyntax;

/* In the order of the help. */
typedef enum
{
  CLI_OPTION_JSON,
  CLI_OPTION_EXPLAIN,
  CLI_OPTION_SIZE,
  CLI_OPTION_COST,
  CLI_OPTION_SEED,
  CLI_OPTION_COUNT,
  CLI_OPTION_SHOW_MINIMUM,
  CLI_OPTION_OUTPUT,
  CLI_OPTION_FORMAT,
  CLI_OPTION_SHOW,
  CLI_OPTION_PAPER,
  CLI_OPTION_NUMBERING,
  CLI_OPTION_PLAIN,
  CLI_OPTION_MOVES, /* from here to the time limit, they bear on the plan */
  CLI_OPTION_PATTERN,
  CLI_OPTION_TILE,
  CLI_OPTION_COLORS,
  CLI_OPTION_KEEP_ORDER,
  CLI_OPTION_SPARE,
  CLI_OPTION_BUY,
  CLI_OPTION_REUSE,
  CLI_OPTION_LOCK,
  CLI_OPTION_AREA,
  CLI_OPTION_WINDOW,
  CLI_OPTION_SWAP_COST,
  CLI_OPTION_TIME_LIMIT,
  CLI_OPTION_BOARD,
  CLI_OPTION_HEADER,
  CLI_OPTION_CASE_SENSITIVE,
  CLI_OPTION_CELL_SIZE,
  CLI_OPTION_INPUT_CELL_SIZE,
  CLI_OPTION_GRID_LINES,
  CLI_OPTION_CORNERS,
  CLI_OPTION_COLOR_COUNT,
  CLI_OPTION_RANGE,
  CLI_OPTION_BY,
  CLI_OPTION_BLANK,
  CLI_OPTION_HELP,
  CLI_OPTION_VERSION,
  CLI_N_OPTIONS,
} CliOption;

/* So many pieces of a color, besides those on the board. */
typedef struct
{
  char label[CHEQUER_MAX_LABEL + 1];
  int count;
} CliSpare;

/* A command line. A value that was not given is its default. */
typedef struct
{
  const CliSyntax *syntax;
  gboolean given[CLI_N_OPTIONS];
  GStrv files; /* NULL for none */

  ChequerGoal goal; /* what the options alone ask for */
  char *tile;       /* as it was typed */
  GStrv colors;
  GArray *locks;  /* of ChequerCell */
  GArray *spares; /* of CliSpare; a label may come twice */
  gboolean buy;
  gboolean reuse;
  ChequerRect area;
  double time_limit;

  ChequerReadOptions read; /* but for the cell size, whose meaning depends on the command */
  char *range;             /* what @read points to */
  gboolean all_boards;
  int cell_size;
  int input_cell_size;

  char *output;
  const ChequerFormatInfo *format;
  ChequerShow show;
  ChequerPaper paper;
  gboolean number_from_bottom;
  gboolean number_from_right;

  int rows;
  int columns;
  int cost;
  int max_cost; /* the same, unless the cost is a range */
  guint32 seed;
  int count;
} CliOptions;

/* Fills in zeroed @options from @words, the first of which is the command's name. Refuses what is
 * wrong whatever the files hold. */
gboolean
cli_options_parse (CliOptions *options, const CliSyntax *syntax, char **words, GError **error);
void cli_options_clear (CliOptions *options);

char *cli_options_get_help (const CliSyntax *syntax);

/* Without its dashes. */
const char *cli_option_get_name (CliOption option);

static inline gboolean
cli_options_has (const CliOptions *options, CliOption option)
{
  return options->given[option];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CliOptions, cli_options_clear)
