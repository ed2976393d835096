#include "config.h"

#include "cli/cli-values.h"

#include "cli/cli-console.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_PUZZLES 10000

/* The word for each value of an option that takes one of a few, or NULL. */
static const char *
get_choice (CliOption option, int value)
{
  static const char *const shows[] = { [CHEQUER_SHOW_BOARD] = "board",
                                       [CHEQUER_SHOW_OVERLAY] = "overlay",
                                       [CHEQUER_SHOW_TARGET] = "target" };
  static const char *const papers[] = {
    [CHEQUER_PAPER_A4] = "a4", [CHEQUER_PAPER_LETTER] = "letter"
  };
  static const char *const headers[] = { [CHEQUER_HEADER_YES] = "yes", [CHEQUER_HEADER_NO] = "no" };

  switch (option)
    {
    case CLI_OPTION_FORMAT:
      return value < CHEQUER_N_FORMATS ? chequer_format_get_info (value)->name : NULL;
    case CLI_OPTION_SHOW:
      return value < (int) G_N_ELEMENTS (shows) ? shows[value] : NULL;
    case CLI_OPTION_PAPER:
      return value < (int) G_N_ELEMENTS (papers) ? papers[value] : NULL;
    case CLI_OPTION_HEADER:
      return value < (int) G_N_ELEMENTS (headers) ? headers[value] : NULL;
    case CLI_OPTION_MOVES:
      return value <= CHEQUER_MOVES_BOTH ? chequer_moves_get_name (value) : NULL;
    case CLI_OPTION_PATTERN:
      if (value < CHEQUER_N_PRESETS || value == CHEQUER_PATTERN_AUTO)
        return chequer_pattern_get_name (value);
      return NULL;
    default:
      g_return_val_if_reached (NULL);
    }
}

#define MAX_CHOICES MAX ((int) CHEQUER_N_FORMATS, (int) CHEQUER_PATTERN_AUTO + 1)

char *
cli_value_list_choices (CliOption option)
{
  GString *list = g_string_new (NULL);

  for (int value = 0; value < MAX_CHOICES; value++)
    {
      const char *choice = get_choice (option, value);

      if (choice != NULL)
        g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", choice);
    }
  return g_string_free (list, FALSE);
}

static void
set_choice (CliOptions *options, CliOption option, int value)
{
  if (option == CLI_OPTION_FORMAT)
    options->format = chequer_format_get_info (value);
  else if (option == CLI_OPTION_SHOW)
    options->show = value;
  else if (option == CLI_OPTION_PAPER)
    options->paper = value;
  else if (option == CLI_OPTION_HEADER)
    options->header = value;
  else if (option == CLI_OPTION_MOVES)
    options->goal.moves = value;
  else
    chequer_goal_set_pattern (&options->goal, value);
}

static gboolean
parse_choice (CliOptions *options, CliOption option, const char *text, GError **error)
{
  g_autofree char *choices = NULL;

  for (int value = 0; value < MAX_CHOICES; value++)
    {
      const char *choice = get_choice (option, value);

      if (choice != NULL && g_ascii_strcasecmp (text, choice) == 0)
        {
          set_choice (options, option, value);
          return TRUE;
        }
    }
  choices = cli_value_list_choices (option);
  /* Translators: the second %s is a list, such as “repaint, swap, both”. */
  return cli_refuse (error, _ ("“%s” is not one of %s"), text, choices);
}

static gboolean
parse_unsigned (const char *text, guint32 least, guint32 most, guint32 *number, GError **error)
{
  guint64 value;

  if (!g_ascii_string_to_unsigned (text, 10, least, most, &value, NULL))
    return cli_refuse (error, _ ("“%s” is not a whole number from %u to %u"), text, least, most);
  *number = (guint32) value;
  return TRUE;
}

static gboolean
parse_int (const char *text, int least, int most, int *number, GError **error)
{
  return parse_unsigned (text, least, most, (guint32 *) number, error);
}

/* Two numbers from 1 up, with one of @separators between them. */
static gboolean
parse_pair (const char *text, const char *separators, int *first, int *second)
{
  g_auto (GStrv) parts = g_strsplit_set (text, separators, -1);

  return g_strv_length (parts) == 2 &&
         parse_int (g_strstrip (parts[0]), 1, G_MAXINT, first, NULL) &&
         parse_int (g_strstrip (parts[1]), 1, G_MAXINT, second, NULL);
}

static gboolean
parse_size (const char *text, int *rows, int *columns, GError **error)
{
  g_autoptr (GString) plain = g_string_new (text);

  g_string_replace (plain, "×", "x", 0);
  if (!parse_pair (plain->str, "xX", rows, columns))
    return cli_refuse (error, _ ("“%s” is not a size in rows and columns, such as 8x10"), text);
  return chequer_board_check_size (*rows, *columns, error);
}

static gboolean
parse_lock (const char *text, GArray *locks, GError **error)
{
  ChequerCell cell = { 0 };

  if (!parse_pair (text, ",", &cell.row, &cell.column))
    return cli_refuse (error, _ ("“%s” is not a row and a column counted from 1, such as 2,5"),
                       text);
  cell.row--;
  cell.column--;
  g_array_append_val (locks, cell);
  return TRUE;
}

static gboolean
parse_seconds (const char *text, double *seconds, GError **error)
{
  char *end;

  *seconds = g_ascii_strtod (text, &end);
  if (end == text || *end != '\0' || isnan (*seconds) || *seconds < 0)
    return cli_refuse (error, _ ("“%s” is not a number of seconds, such as 10, 0.5 or inf"), text);
  return TRUE;
}

/* Takes one field of CSV into @label. Returns where it ends, at a comma or the end of the text, or
 * NULL if its quotes are wrong. */
static const char *
scan_label (const char *text, GString *label)
{
  text += strspn (text, " ");
  if (*text != '"')
    {
      gsize length = strcspn (text, ",");

      g_string_append_len (label, text, (gssize) length);
      g_string_truncate (label, strlen (g_strchomp (label->str)));
      return text + length;
    }

  for (text++; text[0] != '"' || text[1] == '"'; text += *text == '"' ? 2 : 1)
    {
      if (*text == '\0')
        return NULL;
      g_string_append_c (label, *text);
    }
  text += 1 + strspn (text + 1, " ");
  return *text == ',' || *text == '\0' ? text : NULL;
}

static gboolean
parse_colors (const char *text, CliOptions *options, GError **error)
{
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();
  const char *rest = text;

  do
    {
      g_autoptr (GString) label = g_string_new (NULL);

      rest = scan_label (rest, label);
      if (rest == NULL)
        return cli_refuse (error, _ ("The quotes in “%s” do not enclose a whole label"), text);
      if (!chequer_label_check (label->str, (gssize) label->len, error))
        return FALSE;
      g_strv_builder_add (labels, label->str);
    }
  while (*rest++ == ',');

  options->colors = g_strv_builder_end (labels);
  options->goal.stock_only = TRUE;
  return TRUE;
}

static gboolean
parse_path (const char *text, char **path, GError **error)
{
  if (*text == '\0')
    return cli_refuse (error, _ ("The file name is empty"));
  *path = g_strdup (text);
  return TRUE;
}

gboolean
cli_value_parse (CliOptions *options, CliOption option, const char *text, GError **error)
{
  ChequerGoal *goal = &options->goal;

  switch (option)
    {
    case CLI_OPTION_SIZE:
      return parse_size (text, &options->rows, &options->columns, error);
    case CLI_OPTION_COST:
      return parse_int (text, 0, G_MAXINT, &options->cost, error);
    case CLI_OPTION_SEED:
      return parse_unsigned (text, 0, G_MAXUINT32, &options->seed, error);
    case CLI_OPTION_COUNT:
      return parse_int (text, 1, MAX_PUZZLES, &options->count, error);
    case CLI_OPTION_OUTPUT:
      return parse_path (text, &options->output, error);
    case CLI_OPTION_TILE:
      options->tile = g_strdup (text);
      return TRUE;
    case CLI_OPTION_COLORS:
      return parse_colors (text, options, error);
    case CLI_OPTION_LOCK:
      return parse_lock (text, options->locks, error);
    case CLI_OPTION_WINDOW:
      return parse_size (text, &goal->part_rows, &goal->part_columns, error);
    case CLI_OPTION_SWAP_COST:
      return parse_int (text, 0, CHEQUER_MAX_SWAP_COST, &goal->swap_cost, error);
    case CLI_OPTION_TIME_LIMIT:
      return parse_seconds (text, &options->time_limit, error);
    case CLI_OPTION_CELL_SIZE:
      return parse_int (text, 1, CHEQUER_MAX_SIDE, &options->cell_size, error);
    case CLI_OPTION_INPUT_CELL_SIZE:
      return parse_int (text, 1, CHEQUER_MAX_SIDE, &options->input_cell_size, error);
    default:
      return parse_choice (options, option, text, error);
    }
}
