#pragma once

#include "cli/cli-options.h"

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

/* In the order of the help, and ended by a row without a name. */
extern const CliOption cli_option_table[];
