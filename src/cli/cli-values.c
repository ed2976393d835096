#include "config.h"

#include "cli/cli-values.h"

#include "cli/cli-console.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_COUNT 10000

/* No option has more words to choose from. */
#define MAX_CHOICES 32

/* The words of the options that take one of a few, each at the index of its value. */
static const char *const choices[CLI_N_OPTIONS][4] = {
  [CLI_OPTION_SHOW] = { [CHEQUER_SHOW_BOARD] = "board",
                        [CHEQUER_SHOW_OVERLAY] = "overlay",
                        [CHEQUER_SHOW_TARGET] = "target" },
  [CLI_OPTION_PAPER] = { [CHEQUER_PAPER_A4] = "a4", [CHEQUER_PAPER_LETTER] = "letter" },
  [CLI_OPTION_NUMBERING] = { "top-left", "top-right", "bottom-left", "bottom-right" },
  [CLI_OPTION_BUY] = { "yes", "no" },
  [CLI_OPTION_REUSE] = { "yes", "no" },
  [CLI_OPTION_HEADER] = { [CHEQUER_HEADER_YES] = "yes", [CHEQUER_HEADER_NO] = "no" },
  [CLI_OPTION_BY] = { [CHEQUER_SHEET_BY_FILL] = "fill", [CHEQUER_SHEET_BY_TEXT] = "text" },
  [CLI_OPTION_BLANK] = { [CHEQUER_SHEET_BLANK_HOLE] = "hole",
                         [CHEQUER_SHEET_BLANK_WHITE] = "white" },
};

static const char *
get_format_name (int value)
{
  for (const ChequerFormatInfo *info = chequer_formats; info->name != NULL; info++)
    if ((int) info->format == value && chequer_format_can_export (info))
      return info->name;
  return NULL;
}

/* The word for a value, or NULL. */
static const char *
get_choice (CliOption option, int value)
{
  switch (option)
    {
    case CLI_OPTION_FORMAT:
      return get_format_name (value);
    case CLI_OPTION_MOVES:
      return value < CHEQUER_N_MOVES ? chequer_moves_get_name (value) : NULL;
    case CLI_OPTION_PATTERN:
      if (value < CHEQUER_N_PATTERNS && value != CHEQUER_PATTERN_CUSTOM)
        return chequer_pattern_get_name (value);
      return NULL;
    default:
      return value < (int) G_N_ELEMENTS (*choices) ? choices[option][value] : NULL;
    }
}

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
  const char *word = get_choice (option, value);

  if (option == CLI_OPTION_FORMAT)
    options->format = chequer_format_get_info (value);
  else if (option == CLI_OPTION_SHOW)
    options->show = value;
  else if (option == CLI_OPTION_PAPER)
    options->paper = value;
  else if (option == CLI_OPTION_NUMBERING)
    {
      options->number_from_bottom = g_str_has_prefix (word, "bottom");
      options->number_from_right = g_str_has_suffix (word, "right");
    }
  else if (option == CLI_OPTION_BUY)
    options->buy = g_str_equal (word, "yes");
  else if (option == CLI_OPTION_REUSE)
    options->reuse = g_str_equal (word, "yes");
  else if (option == CLI_OPTION_HEADER)
    options->read.header = value;
  else if (option == CLI_OPTION_BY)
    options->read.sheet.by = value;
  else if (option == CLI_OPTION_BLANK)
    options->read.sheet.blank = value;
  else if (option == CLI_OPTION_MOVES)
    options->goal.moves = value;
  else
    chequer_goal_set_pattern (&options->goal, value);
}

static gboolean
parse_choice (CliOptions *options, CliOption option, const char *text, GError **error)
{
  g_autofree char *list = NULL;

  for (int value = 0; value < MAX_CHOICES; value++)
    {
      const char *choice = get_choice (option, value);

      if (choice != NULL && g_ascii_strcasecmp (text, choice) == 0)
        {
          set_choice (options, option, value);
          return TRUE;
        }
    }
  list = cli_value_list_choices (option);
  /* Translators: the second %s is a list, such as “repaint, swap, both”. */
  return cli_refuse (error, _ ("“%s” is not one of %s"), text, list);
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
parse_cell (const char *text, ChequerCell *cell)
{
  if (!parse_pair (text, ",", &cell->row, &cell->column))
    return FALSE;
  cell->row--;
  cell->column--;
  return TRUE;
}

static gboolean
parse_lock (const char *text, GArray *locks, GError **error)
{
  ChequerCell cell = { 0 };

  if (!parse_cell (text, &cell))
    return cli_refuse (error, _ ("“%s” is not a row and a column counted from 1, such as 2,5"),
                       text);
  g_array_append_val (locks, cell);
  return TRUE;
}

static gboolean
parse_area (const char *text, ChequerRect *area, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", -1);
  ChequerCell first = { 0 };
  ChequerCell last = { 0 };

  if (g_strv_length (parts) != 2 || !parse_cell (parts[0], &first) || !parse_cell (parts[1], &last))
    return cli_refuse (error, _ ("“%s” is not two corners counted from 1, such as 3,3:18,24"),
                       text);
  *area = chequer_rect_spanning (first, last);
  return TRUE;
}

/* The count follows the last "=", since a label may have one too. */
static gboolean
parse_spare (const char *text, GArray *spares, GError **error)
{
  const char *sign = strrchr (text, '=');
  g_autofree char *label = sign != NULL ? g_strstrip (g_strndup (text, sign - text)) : NULL;
  CliSpare spare = { 0 };

  if (label == NULL || !chequer_label_check (label, -1, NULL) ||
      !parse_int (sign + 1 + strspn (sign + 1, " "), 0, CHEQUER_MAX_CELLS, &spare.count, NULL))
    return cli_refuse (error, _ ("“%s” is not a color and a count from 0 to %d, such as navy=3"),
                       text, CHEQUER_MAX_CELLS);
  g_strlcpy (spare.label, label, sizeof spare.label);
  g_array_append_val (spares, spare);
  return TRUE;
}

static gboolean
parse_costs (const char *text, int *least, int *most, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "-", 2);
  guint n_parts = g_strv_length (parts);

  if (n_parts == 0 || !parse_int (parts[0], 0, G_MAXINT, least, NULL) ||
      !parse_int (parts[n_parts - 1], *least, G_MAXINT, most, NULL))
    return cli_refuse (error, _ ("“%s” is not a whole number or a rising range, such as 4 or 2-8"),
                       text);
  return TRUE;
}

static gboolean
parse_board (const char *text, CliOptions *options, GError **error)
{
  options->all_boards = g_ascii_strcasecmp (text, "all") == 0;
  if (options->all_boards && options->syntax->command != CLI_COMMAND_SOLVE)
    return cli_refuse (error, _ ("One board is written at a time: give its number"));
  return options->all_boards || parse_int (text, 1, G_MAXINT, &options->read.board, error);
}

static gboolean
parse_real (const char *text, double *number)
{
  char *end;

  *number = g_ascii_strtod (text, &end);
  return end != text && *end == '\0' && !isnan (*number);
}

static gboolean
parse_corners (const char *text, ChequerPictureOptions *picture, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  gboolean valid = g_strv_length (parts) == 2 * G_N_ELEMENTS (picture->corners);

  for (gsize i = 0; valid && i < G_N_ELEMENTS (picture->corners); i++)
    {
      ChequerPicturePoint *corner = &picture->corners[i];

      valid = parse_real (parts[2 * i], &corner->x) && parse_real (parts[2 * i + 1], &corner->y) &&
              isfinite (corner->x + corner->y);
    }
  if (!valid)
    return cli_refuse (
        error, _ ("“%s” is not four corners in pixels, such as 10,10,90,12,92,88,8,90"), text);
  picture->has_corners = TRUE;
  return TRUE;
}

static gboolean
parse_seconds (const char *text, double *seconds, GError **error)
{
  if (!parse_real (text, seconds) || *seconds < 0)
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
      return parse_costs (text, &options->cost, &options->max_cost, error);
    case CLI_OPTION_SEED:
      return parse_unsigned (text, 0, G_MAXUINT32, &options->seed, error);
    case CLI_OPTION_COUNT:
      return parse_int (text, 1, MAX_COUNT, &options->count, error);
    case CLI_OPTION_OUTPUT:
      return parse_path (text, &options->output, error);
    case CLI_OPTION_TILE:
      options->tile = g_strdup (text);
      return TRUE;
    case CLI_OPTION_COLORS:
      return parse_colors (text, options, error);
    case CLI_OPTION_LOCK:
      return parse_lock (text, options->locks, error);
    case CLI_OPTION_SPARE:
      return parse_spare (text, options->spares, error);
    case CLI_OPTION_AREA:
      return parse_area (text, &options->area, error);
    case CLI_OPTION_BOARD:
      return parse_board (text, options, error);
    case CLI_OPTION_CORNERS:
      return parse_corners (text, &options->read.picture, error);
    case CLI_OPTION_COLOR_COUNT:
      return parse_int (text, 1, CHEQUER_MAX_COLORS, &options->read.color_count, error);
    case CLI_OPTION_RANGE:
      options->read.sheet.range = options->range = g_strdup (text);
      return TRUE;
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
