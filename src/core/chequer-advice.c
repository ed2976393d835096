#include "config.h"

#include "core/chequer-advice.h"

#include <glib/gi18n.h>

/* Each is a clause that follows a message. The window has none where it shows the choice itself,
 * or has no control for it. */
static const struct
{
  const char *in_command;
  const char *in_window;
} wordings[] = {
  /* Translators: in these clauses, do not translate the options or their values. */
  [CHEQUER_ADVICE_CHOOSE_BOARD] = { N_ ("--board N takes one of them") },
  [CHEQUER_ADVICE_CHOOSE_OR_JOIN] = { N_ (
      "--board N takes one of them, --board all each in turn, and --board joined all as one") },
  [CHEQUER_ADVICE_CHOOSE_HEADER] = { N_ (
      "--header yes takes it as the size, and --header no as a row") },
  [CHEQUER_ADVICE_SKIP_HEADER] = { N_ ("--header yes skips it") },
  [CHEQUER_ADVICE_KEEP_HOLES] = { N_ ("--blank hole makes them holes") },

  [CHEQUER_ADVICE_CHOOSE_RANGE] = { N_ ("--range chooses other cells"),
                                    N_ ("“Range” chooses other cells") },
  [CHEQUER_ADVICE_READ_FILLS] = { N_ ("--by fill reads their colors"),
                                  N_ ("“Read By” can read their colors") },
  [CHEQUER_ADVICE_READ_TEXTS] = { N_ ("--by text reads the texts"),
                                  N_ ("“Read By” can read the texts") },
  [CHEQUER_ADVICE_BLANK_AS_HOLE] = { N_ ("--blank hole makes them holes"),
                                     N_ ("“Unfilled Cells” can make them holes") },
  [CHEQUER_ADVICE_BLANK_AS_WHITE] = { N_ ("--blank white makes them white"),
                                      N_ ("“Unfilled Cells” can make them white") },
  [CHEQUER_ADVICE_REDUCE_COLORS] = { N_ ("--color-count reduces them"),
                                     N_ ("“Colors” reduces them") },

  [CHEQUER_ADVICE_GIVE_CORNERS] = { N_ ("give its --corners"), N_ ("drag its corners into place") },
  [CHEQUER_ADVICE_GIVE_SIZE] = { N_ ("give its --size"), N_ ("set “Rows” and “Columns”") },
  [CHEQUER_ADVICE_GIVE_CORNERS_AND_SIZE] = { N_ ("give --corners and --size"),
                                             N_ ("drag its corners, or set its size") },
  [CHEQUER_ADVICE_GIVE_CELL_SIZE] = { N_ (
      "if a cell is several pixels, give the cell size, or the grid’s --corners") },
  [CHEQUER_ADVICE_FIND_GRID] = { N_ ("--grid-lines reads it so"),
                                 N_ ("“Find the Grid” reads it so") },
};

char *
chequer_advice_append (const char *message, ChequerAdvice advice, ChequerFrontEnd front_end)
{
  const char *words =
      front_end == CHEQUER_IN_COMMAND ? wordings[advice].in_command : wordings[advice].in_window;

  if (words == NULL)
    return g_strdup (message);
  return g_strdup_printf (C_ ("a message and its advice", "%s; %s"), message, _ (words));
}
