#pragma once

#include "cli/cli-values.h"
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

/* An option's heading in the help. Commands also refuse a whole group where it has no effect. */
typedef enum
{
  CLI_GROUP_ANSWERS = 1 << 0,
  CLI_GROUP_PUZZLES = 1 << 1,
  CLI_GROUP_JUDGING = 1 << 2,
  CLI_GROUP_WRITING = 1 << 3,
  CLI_GROUP_GOAL = 1 << 4,
  CLI_GROUP_PIECES = 1 << 5,
  CLI_GROUP_READING = 1 << 6,
  CLI_GROUP_PICTURES = 1 << 7,
  CLI_GROUP_SHEETS = 1 << 8,
  CLI_GROUP_GENERAL = 1 << 9,
  CLI_GROUP_LAYOUTS = 1 << 10,
} CliGroup;

/* An option. One that means different things to different commands has a row for each meaning.
 * Its value is read by @parse, or else is a number up to @most, or else one of some words, whose
 * index is stored. An option with none of these is a switch. */
typedef struct
{
  const char *name;
  CliCommand commands;
  CliGroup group;
  const char *help;  /* marked for translation, like @value */
  const char *value; /* what the help calls the value; if NULL, it shows the words */
  gsize place;       /* the offset in CliOptions that the value goes to */
  CliParser *parse;
  guint32 least, most;
  const char *words[4];                /* some may be NULL */
  const char *(*get_word) (int index); /* for longer lists; NULL for an index that has no word */
  gboolean repeats;
  char letter;
} CliOption;

/* In the order of the help, and ended by a row without a name. See cli-option-table.c. */
extern const CliOption cli_option_table[];

/* A command line. A value that was not given is its default. Text is interned. */
typedef struct
{
  const CliSyntax *syntax;
  GPtrArray *given; /* the rows of the options that were given, in their order */
  GStrv files;      /* NULL for none */

  ChequerGoal goal; /* what the options alone ask for */
  ChequerPattern pattern;
  const char *tile;
  const char *match;
  ChequerCell at;
  GStrv colors;
  GArray *locks;     /* of ChequerCell */
  GArray *spares;    /* of CliSpare; a label may come twice. For generate, the --pieces. */
  GPtrArray *alikes; /* a GStrv of labels for each --alike */
  ChequerRect area;
  CliSize window;
  double time_limit;

  ChequerReadOptions read; /* but for the cell size, whose meaning depends on the command */
  int cell_size;
  int input_cell_size;

  const char *output;
  ChequerFormat format;
  ChequerShow show;
  ChequerPaper paper;
  ChequerCorner numbering;

  CliSize size;
  CliRange cost;
  guint32 seed;
  int count;
  int spelling;
  const char *source;
} CliOptions;

/* Fills in zeroed @options from @words, the first of which is the command's name. Refuses what is
 * wrong whatever the files hold. */
gboolean
cli_options_parse (CliOptions *options, const CliSyntax *syntax, char **words, GError **error);
void cli_options_clear (CliOptions *options);

/* Whether an option was given. @name has no dashes, and must be in the table. */
gboolean cli_options_has (const CliOptions *options, const char *name);

/* The name of the first option that was given from any of @groups, or NULL. The option called
 * @except, if that is not NULL, does not count. */
const char *cli_options_find_given (const CliOptions *options, CliGroup groups, const char *except);

/* The manual page and the completion are made from this text. */
char *cli_options_get_help (const CliSyntax *syntax);

/* The words that an option of the command takes, such as "a4, letter". */
char *cli_options_list_words (const CliSyntax *syntax, const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CliOptions, cli_options_clear)
