#include "config.h"

#include "cli/cli-options.h"

#include "cli/cli-console.h"
#include "cli/cli-values.h"
#include "core/solve/chequer-solve.h"

#include <glib/gi18n.h>

#define READERS (CLI_COMMAND_SOLVE | CLI_COMMAND_EXPORT)
#define WRITERS (CLI_COMMAND_EXPORT | CLI_COMMAND_GENERATE)
#define ALL (READERS | WRITERS | CLI_COMMAND_JUDGE)

/* An option has a row for each way in which commands describe it. */
typedef struct
{
  CliOption option;
  guint commands;
  const char *name;
  const char *value; /* NULL for a switch */
  const char *description;
  char letter;
} Entry;

/* clang-format off */
static const Entry entries[] = {
  { CLI_OPTION_JSON, CLI_COMMAND_SOLVE, "json", NULL,
    N_ ("Print each answer with its plan as a line of JSON") },
  { CLI_OPTION_JSON, CLI_COMMAND_JUDGE, "json", NULL,
    N_ ("Print the verdict as a line of JSON") },
  { CLI_OPTION_EXPLAIN, CLI_COMMAND_SOLVE, "explain", NULL,
    N_ ("Print why no plan is cheaper, the target and the steps") },
  { CLI_OPTION_SIZE, CLI_COMMAND_GENERATE, "size", N_ ("ROWSxCOLUMNS"),
    N_ ("The size of the board") },
  { CLI_OPTION_SIZE, READERS, "size", N_ ("ROWSxCOLUMNS"),
    N_ ("How many cells the grid in a picture has") },
  { CLI_OPTION_COST, CLI_COMMAND_GENERATE, "cost", "N|N-M",
    N_ ("The answer that it must have, or a range to spread the puzzles over") },
  { CLI_OPTION_SEED, CLI_COMMAND_GENERATE, "seed", "N",
    N_ ("The same seed gives the same puzzles (default: random)") },
  { CLI_OPTION_SEED, CLI_COMMAND_JUDGE, "seed", "N",
    N_ ("The same seed gives the same boards (default: random)") },
  { CLI_OPTION_COUNT, CLI_COMMAND_GENERATE, "count", "N",
    N_ ("How many puzzles to make (default: 1)") },
  { CLI_OPTION_COUNT, CLI_COMMAND_JUDGE, "count", "N",
    N_ ("How many boards to try (default: 300)") },
  { CLI_OPTION_SHOW_MINIMUM, CLI_COMMAND_GENERATE, "show-minimum", NULL,
    N_ ("Print the fewest moves under each puzzle of a sheet, not only in the key") },
  { CLI_OPTION_OUTPUT, WRITERS, "output", N_ ("OUT"),
    N_ ("The file to write, or - for standard output"), 'o' },
  { CLI_OPTION_OUTPUT, CLI_COMMAND_JUDGE, "output", N_ ("OUT"),
    N_ ("The file to write a failing board to"), 'o' },
  { CLI_OPTION_FORMAT, WRITERS, "format", N_ ("NAME"),
    N_ ("The format to write (default: by the extension)") },
  { CLI_OPTION_FORMAT, CLI_COMMAND_JUDGE, "format", "txt|json|topcoder",
    N_ ("How the program is given a board (default: txt)") },
  { CLI_OPTION_SHOW, CLI_COMMAND_EXPORT, "show", N_ ("WHAT"),
    N_ ("What to write: board (the default), target or overlay") },
  { CLI_OPTION_PAPER, WRITERS, "paper", "a4|letter",
    N_ ("The paper of a PDF (default: that of your locale)") },
  { CLI_OPTION_NUMBERING, CLI_COMMAND_EXPORT, "numbering", N_ ("CORNER"),
    N_ ("Count from top-left (the default), top-right, bottom-left or bottom-right") },
  { CLI_OPTION_PLAIN, CLI_COMMAND_EXPORT, "plain", NULL,
    N_ ("Write a picture with no letters or numbers") },
  { CLI_OPTION_MOVES, READERS, "moves", N_ ("MOVES"),
    N_ ("The moves allowed: repaint (the default), rearrange, swap or both") },
  { CLI_OPTION_MOVES, CLI_COMMAND_GENERATE, "moves", "repaint|swap",
    N_ ("The moves that solve it (default: repaint)") },
  { CLI_OPTION_MOVES, CLI_COMMAND_JUDGE, "moves", "repaint|swap",
    N_ ("The problem that the program solves (default: repaint)") },
  { CLI_OPTION_PATTERN, READERS, "pattern", N_ ("NAME"),
    N_ ("The pattern to make (default: chessboard); auto finds it") },
  { CLI_OPTION_TILE, READERS, "tile", N_ ("ROWS"),
    N_ ("A pattern of your own, such as ABB/BAB") },
  { CLI_OPTION_COLORS, READERS, "colors", N_ ("LIST"),
    N_ ("The only colors that the target may use, such as A,B") },
  { CLI_OPTION_KEEP_ORDER, READERS, "keep-order", NULL,
    N_ ("The pattern takes the --colors in the order given") },
  { CLI_OPTION_SPARE, READERS, "spare", N_ ("LABEL=COUNT"),
    N_ ("Pieces at hand for --moves rearrange; may be repeated") },
  { CLI_OPTION_BUY, READERS, "buy", "yes|no",
    N_ ("Whether missing pieces may be bought (default: yes)") },
  { CLI_OPTION_REUSE, READERS, "reuse", "yes|no",
    N_ ("Whether lifted pieces can be laid again (default: yes)") },
  { CLI_OPTION_LOCK, READERS, "lock", N_ ("ROW,COLUMN"),
    N_ ("A cell that must keep its color; may be repeated") },
  { CLI_OPTION_AREA, READERS, "area", N_ ("ROW,COLUMN:ROW,COLUMN"),
    N_ ("Change only the area between these two corners") },
  { CLI_OPTION_WINDOW, READERS, "window", N_ ("ROWSxCOLUMNS"),
    N_ ("Find the part of this size that is cheapest to repaint") },
  { CLI_OPTION_SWAP_COST, READERS, "swap-cost", "N",
    N_ ("The price of a swap with --moves both (default: 1)") },
  { CLI_OPTION_TIME_LIMIT, READERS, "time-limit", N_ ("SECONDS"),
    N_ ("How long --moves both or --pattern scatter may search (default: 5)") },
  { CLI_OPTION_TIME_LIMIT, CLI_COMMAND_JUDGE, "time-limit", N_ ("SECONDS"),
    N_ ("How long the program may take for a board (default: 5)") },
  { CLI_OPTION_BOARD, CLI_COMMAND_SOLVE, "board", "N|all",
    N_ ("Which of several boards in the input to solve") },
  { CLI_OPTION_BOARD, CLI_COMMAND_EXPORT, "board", "N",
    N_ ("Which of several boards in the input to write") },
  { CLI_OPTION_HEADER, READERS, "header", "yes|no",
    N_ ("Whether the first line is a size, a title or numbering") },
  { CLI_OPTION_CASE_SENSITIVE, READERS, "case-sensitive", NULL,
    N_ ("Take a and A for different colors") },
  { CLI_OPTION_CELL_SIZE, CLI_COMMAND_SOLVE, "cell-size", N_ ("PIXELS"),
    N_ ("The size of a cell in the picture that is read") },
  { CLI_OPTION_CELL_SIZE, CLI_COMMAND_EXPORT, "cell-size", N_ ("PIXELS"),
    N_ ("The size of a cell in the PNG or SVG written, or else in the picture read") },
  { CLI_OPTION_CELL_SIZE, CLI_COMMAND_GENERATE, "cell-size", N_ ("PIXELS"),
    N_ ("The size of a cell in the PNG or SVG written") },
  { CLI_OPTION_INPUT_CELL_SIZE, CLI_COMMAND_EXPORT, "input-cell-size", N_ ("PIXELS"),
    N_ ("The size of a cell in the picture that is read") },
  { CLI_OPTION_GRID_LINES, READERS, "grid-lines", NULL,
    N_ ("Read a picture by its grid lines, whatever lies around them") },
  { CLI_OPTION_CORNERS, READERS, "corners", "X,Y,X,Y,X,Y,X,Y",
    N_ ("The corners of the grid in a picture, clockwise from the top left") },
  { CLI_OPTION_COLOR_COUNT, READERS, "color-count", "N",
    N_ ("How many colors a picture or a spreadsheet has") },
  { CLI_OPTION_RANGE, READERS, "range", N_ ("[SHEET!]B2:K20"),
    N_ ("The cells of a spreadsheet that are the board") },
  { CLI_OPTION_BY, READERS, "by", "fill|text",
    N_ ("What tells the cells of a spreadsheet apart") },
  { CLI_OPTION_BLANK, READERS, "blank", "hole|white",
    N_ ("What an unfilled cell of a spreadsheet is") },
  { CLI_OPTION_HELP, ALL, "help", NULL,
    N_ ("Show this help"), 'h' },
  { CLI_OPTION_VERSION, ALL, "version", NULL,
    N_ ("Show the version") },
};
/* clang-format on */

/* The row for this command, or else another command's. */
static const Entry *
find_entry (CliOption option, guint commands)
{
  const Entry *found = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    if (entries[i].option == option && (found == NULL || (entries[i].commands & commands) != 0))
      found = &entries[i];
  g_assert (found != NULL);
  return found;
}

const char *
cli_option_get_name (CliOption option)
{
  return find_entry (option, ALL)->name;
}

/* @word is "--name" or "-x", and one of the table's. */
static CliOption
find_option (const char *word)
{
  const Entry *entry = entries;

  while (word[1] == '-' ? !g_str_equal (word + 2, entry->name) : word[1] != entry->letter)
    entry++;
  return entry->option;
}

static gboolean
take_option (const char *word, const char *value, gpointer user_data, GError **error)
{
  CliOptions *options = user_data;
  CliOption option = find_option (word);
  const Entry *entry = find_entry (option, options->syntax->command);

  if ((entry->commands & options->syntax->command) == 0)
    /* Translators: such as “--json is not an option of export”. */
    return cli_refuse (error, _ ("%s is not an option of %s"), word, options->syntax->name);
  if (entry->value == NULL)
    {
      options->given[option] = TRUE;
      return TRUE;
    }
  if (options->given[option] && option != CLI_OPTION_LOCK && option != CLI_OPTION_SPARE)
    return cli_refuse (error, _ ("%s is given more than once"), word);

  options->given[option] = TRUE;
  if (cli_value_parse (options, option, value, error))
    return TRUE;
  g_prefix_error (error, "%s: ", word);
  return FALSE;
}

static void
add_entry (GOptionGroup *group, const Entry *entry, CliCommand command)
{
  GOptionEntry list[] = {
    { entry->name, entry->letter, G_OPTION_FLAG_NONE, G_OPTION_ARG_CALLBACK, take_option,
      entry->description, entry->value },
    G_OPTION_ENTRY_NULL,
  };

  if (entry->value == NULL)
    list->flags |= G_OPTION_FLAG_NO_ARG;
  if (entry->option == CLI_OPTION_OUTPUT)
    list->flags |= G_OPTION_FLAG_FILENAME;
  /* Another command's option is known too, to be refused in plain words. */
  if ((entry->commands & command) == 0)
    list->flags |= G_OPTION_FLAG_HIDDEN;
  g_option_group_add_entries (group, list);
}

static GOptionContext *
create_context (const CliSyntax *syntax, CliOptions *options)
{
  GOptionContext *context = g_option_context_new (syntax->operands);
  GOptionGroup *group = g_option_group_new ("", "", "", options, NULL);
  const GOptionEntry files[] = {
    { G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &options->files },
    G_OPTION_ENTRY_NULL,
  };

  for (CliOption option = 0; option < CLI_N_OPTIONS; option++)
    add_entry (group, find_entry (option, syntax->command), syntax->command);
  g_option_group_add_entries (group, files);
  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);

  g_option_context_set_main_group (context, group);
  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, syntax->summary);
  /* GLib's own --help would exit with 0 even when it could not write. */
  g_option_context_set_help_enabled (context, FALSE);
  return context;
}

char *
cli_options_get_help (const CliSyntax *syntax)
{
  CliOptions unused = { 0 };
  g_autoptr (GOptionContext) context = create_context (syntax, &unused);
  g_autofree char *usage = g_option_context_get_help (context, TRUE, NULL);
  GString *help = g_string_new (usage);
  g_autofree char *patterns = cli_value_list_choices (CLI_OPTION_PATTERN);
  g_autofree char *formats = cli_value_list_choices (CLI_OPTION_FORMAT);

  if ((syntax->command & READERS) != 0)
    g_string_append_printf (help, _ ("Patterns: %s\n"), patterns);
  if ((syntax->command & WRITERS) != 0)
    g_string_append_printf (help, _ ("Formats: %s\n"), formats);
  if (syntax->command == CLI_COMMAND_JUDGE)
    g_string_append_printf (help, _ ("Formats: %s\n"), "txt, json, topcoder");
  if (syntax->command == CLI_COMMAND_SOLVE)
    g_string_append (help,
                     _ ("With no FILE, or when FILE is -, the board comes from standard input.\n"));
  return g_string_free (help, FALSE);
}

/* GLib would take --case-sensitive=no for --case-sensitive. */
static gboolean
check_switches (char **words, GError **error)
{
  for (; *words != NULL && !g_str_equal (*words, "--"); words++)
    for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
      {
        g_autofree char *start = g_strconcat ("--", entries[i].name, "=", NULL);

        if (entries[i].value == NULL && g_str_has_prefix (*words, start))
          return cli_refuse (error, _ ("--%s takes no value"), entries[i].name);
      }
  return TRUE;
}

static gboolean
check_exclusive (const CliOptions *options, CliOption a, CliOption b, GError **error)
{
  if (cli_options_has (options, a) && cli_options_has (options, b))
    return cli_refuse (error, _ ("--%s and --%s cannot be used together"), cli_option_get_name (a),
                       cli_option_get_name (b));
  return TRUE;
}

/* Not as it comes, since --case-sensitive may follow it. */
static gboolean
parse_tile (CliOptions *options, GError **error)
{
  ChequerTile tile;

  if (options->tile == NULL)
    return TRUE;
  if (!chequer_tile_parse (&tile, options->tile,
                           cli_options_has (options, CLI_OPTION_CASE_SENSITIVE), error))
    {
      g_prefix_error (error, "--tile: ");
      return FALSE;
    }
  chequer_goal_set_tile (&options->goal, &tile);
  return TRUE;
}

gboolean
cli_options_parse (CliOptions *options, const CliSyntax *syntax, char **words, GError **error)
{
  g_autoptr (GOptionContext) context = create_context (syntax, options);
  g_auto (GStrv) copy = g_strdupv (words);

  options->syntax = syntax;
  options->locks = g_array_new (FALSE, FALSE, sizeof (ChequerCell));
  options->spares = g_array_new (FALSE, FALSE, sizeof (CliSpare));
  options->buy = options->reuse = TRUE;
  options->time_limit = CHEQUER_DEFAULT_TIME_LIMIT;
  options->count = 1;
  chequer_goal_init (&options->goal);

  return check_switches (words, error) && g_option_context_parse_strv (context, &copy, error) &&
         check_exclusive (options, CLI_OPTION_JSON, CLI_OPTION_EXPLAIN, error) &&
         check_exclusive (options, CLI_OPTION_PATTERN, CLI_OPTION_TILE, error) &&
         parse_tile (options, error) && chequer_goal_check (&options->goal, error);
}

void
cli_options_clear (CliOptions *options)
{
  g_clear_pointer (&options->files, g_strfreev);
  g_clear_pointer (&options->colors, g_strfreev);
  g_clear_pointer (&options->locks, g_array_unref);
  g_clear_pointer (&options->spares, g_array_unref);
  g_clear_pointer (&options->range, g_free);
  g_clear_pointer (&options->tile, g_free);
  g_clear_pointer (&options->output, g_free);
}
