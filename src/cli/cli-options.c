#include "config.h"

#include "cli/cli-options.h"

#include "cli/cli-console.h"
#include "core/solve/chequer-solve.h"

#include <glib/gi18n.h>

/* No option has more words to choose from. */
#define MAX_WORDS 32

/* In the order of CliGroup's bits. */
static const char *const group_titles[] = {
  N_ ("Answers:"),       N_ ("Puzzles:"),          N_ ("Judging:"),
  N_ ("Writing:"),       N_ ("The goal:"),         N_ ("Moving pieces:"),
  N_ ("Reading:"),       N_ ("Reading pictures:"), N_ ("Reading spreadsheets:"),
  N_ ("Other options:"), N_ ("Layouts:"),
};

/* The row for one of @commands, or else another command's. @name may be the option's letter. */
static const CliOption *
find_option (const char *name, CliCommand commands)
{
  const CliOption *found = NULL;

  for (const CliOption *option = cli_option_table; option->name != NULL; option++)
    if ((name[1] == '\0' ? *name == option->letter : g_str_equal (name, option->name)) &&
        (found == NULL || (option->commands & commands) != 0))
      found = option;
  g_assert (found != NULL);
  return found;
}

gboolean
cli_options_has (const CliOptions *options, const char *name)
{
  return g_ptr_array_find (options->given, find_option (name, options->syntax->command), NULL);
}

const char *
cli_options_find_given (const CliOptions *options, CliGroup groups, const char *except)
{
  for (guint i = 0; i < options->given->len; i++)
    {
      const CliOption *option = g_ptr_array_index (options->given, i);

      if ((option->group & groups) != 0 && g_strcmp0 (option->name, except) != 0)
        return option->name;
    }
  return NULL;
}

static const char *
get_word (const CliOption *option, int index)
{
  if (option->get_word != NULL)
    return option->get_word (index);
  return index < (int) G_N_ELEMENTS (option->words) ? option->words[index] : NULL;
}

/* Empty for an option that takes no words. */
static char *
join_words (const CliOption *option, const char *separator)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; i < MAX_WORDS; i++)
    if (get_word (option, i) != NULL)
      g_string_append_printf (list, "%s%s", list->len > 0 ? separator : "", get_word (option, i));
  return g_string_free (list, FALSE);
}

char *
cli_options_list_words (const CliSyntax *syntax, const char *name)
{
  return join_words (find_option (name, syntax->command), ", ");
}

/* A switch takes no value, and so has no place in CliOptions. The offset 0 can stand for that,
 * since no option is stored in the first field. */
static gboolean
is_switch (const CliOption *option)
{
  return option->place == 0;
}

static gboolean
parse_value (const CliOption *option, const char *text, gpointer place, GError **error)
{
  g_autofree char *list = NULL;

  if (option->parse != NULL)
    return option->parse (text, place, error);
  if (option->most > 0)
    return cli_parse_number (text, option->least, option->most, place, error);

  for (int i = 0; i < MAX_WORDS; i++)
    if (get_word (option, i) != NULL && g_ascii_strcasecmp (text, get_word (option, i)) == 0)
      {
        *(int *) place = i;
        return TRUE;
      }
  list = join_words (option, ", ");
  /* Translators: the second %s is a list, such as “repaint, swap, both”. */
  return chequer_unsupported (error, _ ("“%s” is not one of %s"), text, list);
}

/* @word is "--name" or "-x". */
static gboolean
take_option (const char *word, const char *value, gpointer user_data, GError **error)
{
  CliOptions *options = user_data;
  const CliOption *option = find_option (word + strspn (word, "-"), options->syntax->command);

  if ((option->commands & options->syntax->command) == 0)
    /* Translators: such as “--json is not an option of export”. */
    return chequer_unsupported (error, _ ("%s is not an option of %s"), word,
                                options->syntax->name);
  if (!is_switch (option) && !option->repeats && cli_options_has (options, option->name))
    return chequer_unsupported (error, _ ("%s is given more than once"), word);

  g_ptr_array_add (options->given, (gpointer) option);
  if (is_switch (option) ||
      parse_value (option, value, G_STRUCT_MEMBER_P (options, option->place), error))
    return TRUE;
  g_prefix_error (error, "%s: ", word);
  return FALSE;
}

/* Other commands' options are known too, to be refused in plain words. */
static GOptionContext *
create_context (CliOptions *options)
{
  GOptionContext *context = g_option_context_new (NULL);
  GOptionGroup *group = g_option_group_new ("", "", "", options, NULL);
  GOptionEntry entry[2] = {
    { G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &options->files },
  };

  g_option_group_add_entries (group, entry);
  for (const CliOption *option = cli_option_table; option->name != NULL; option++)
    if (option == find_option (option->name, options->syntax->command))
      {
        int flags = (is_switch (option) ? G_OPTION_FLAG_NO_ARG : 0) |
                    (option->parse == cli_parse_path ? G_OPTION_FLAG_FILENAME : 0);

        *entry = (GOptionEntry){ option->name, option->letter, flags, G_OPTION_ARG_CALLBACK,
                                 take_option };
        g_option_group_add_entries (group, entry);
      }
  g_option_context_set_main_group (context, group);
  g_option_context_set_help_enabled (context, FALSE);
  return context;
}

static void
append_option (GString *help, const CliOption *option)
{
  g_autofree char *words = join_words (option, option->value != NULL ? ", " : "|");

  g_string_append (help, "  ");
  if (option->letter != '\0')
    g_string_append_printf (help, "-%c, ", option->letter);
  g_string_append_printf (help, "--%s%s%s\n      %s\n", option->name, is_switch (option) ? "" : "=",
                          option->value != NULL ? _ (option->value) : words, _ (option->help));
  if (option->value != NULL && *words != '\0')
    g_string_append_printf (help, "      %s: %s\n", _ (option->value), words);
}

char *
cli_options_get_help (const CliSyntax *syntax)
{
  GString *help = g_string_new (NULL);
  CliGroup group = 0;

  g_string_append_printf (help, "%s\n  " CLI_NAME " %s %s %s\n\n%s\n", _ ("Usage:"), syntax->name,
                          _ ("[OPTION…]"), _ (syntax->operands), _ (syntax->summary));
  for (const CliOption *option = cli_option_table; option->name != NULL; option++)
    if ((option->commands & syntax->command) != 0)
      {
        if (option->group != group)
          g_string_append_printf (help, "\n%s\n",
                                  _ (group_titles[g_bit_nth_lsf (option->group, -1)]));
        group = option->group;
        append_option (help, option);
      }
  if (syntax->command == CLI_COMMAND_SOLVE)
    g_string_append_printf (
        help, "\n%s",
        _ ("With no FILE, or when FILE is -, the board comes from standard input.\n"));
  return g_string_free (help, FALSE);
}

/* GLib would take --case-sensitive=no for --case-sensitive. */
static gboolean
check_switches (char **words, GError **error)
{
  for (; *words != NULL && !g_str_equal (*words, "--"); words++)
    for (const CliOption *option = cli_option_table; option->name != NULL; option++)
      {
        g_autofree char *start = g_strconcat ("--", option->name, "=", NULL);

        if (is_switch (option) && g_str_has_prefix (*words, start))
          return chequer_unsupported (error, _ ("--%s takes no value"), option->name);
      }
  return TRUE;
}

static gboolean
check_exclusive (const CliOptions *options, const char *a, const char *b, GError **error)
{
  if (cli_options_has (options, a) && cli_options_has (options, b))
    return chequer_unsupported (error, _ ("--%s and --%s cannot be used together"), a, b);
  return TRUE;
}

/* This waits for the last option, since --case-sensitive may follow --tile. */
static gboolean
complete_goal (CliOptions *options, GError **error)
{
  ChequerGoal *goal = &options->goal;
  ChequerTile tile;

  goal->stock_only = options->colors != NULL;
  goal->part_rows = options->window.rows;
  goal->part_columns = options->window.columns;
  if (cli_options_has (options, "pattern"))
    chequer_goal_set_pattern (goal, options->pattern);
  if (options->match != NULL)
    chequer_goal_set_pattern (goal, CHEQUER_PATTERN_MATCH);
  if (options->tile != NULL)
    {
      if (!chequer_tile_parse (&tile, options->tile, cli_options_has (options, "case-sensitive"),
                               error))
        {
          g_prefix_error (error, "--tile: ");
          return FALSE;
        }
      chequer_goal_set_tile (goal, &tile);
    }
  return chequer_goal_check (goal, error);
}

gboolean
cli_options_parse (CliOptions *options, const CliSyntax *syntax, char **words, GError **error)
{
  g_autoptr (GOptionContext) context = NULL;
  g_auto (GStrv) copy = g_strdupv (words);

  options->syntax = syntax;
  options->given = g_ptr_array_new ();
  options->locks = g_array_new (FALSE, FALSE, sizeof (ChequerCell));
  options->spares = g_array_new (FALSE, FALSE, sizeof (CliSpare));
  options->alikes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  options->time_limit = CHEQUER_DEFAULT_TIME_LIMIT;
  options->count = 1;
  chequer_goal_init (&options->goal);

  context = create_context (options);
  return check_switches (words, error) && g_option_context_parse_strv (context, &copy, error) &&
         check_exclusive (options, "json", "explain", error) &&
         check_exclusive (options, "pattern", "tile", error) &&
         check_exclusive (options, "pattern", "match", error) &&
         check_exclusive (options, "tile", "match", error) && complete_goal (options, error);
}

void
cli_options_clear (CliOptions *options)
{
  g_clear_pointer (&options->given, g_ptr_array_unref);
  g_clear_pointer (&options->files, g_strfreev);
  g_clear_pointer (&options->colors, g_strfreev);
  g_clear_pointer (&options->locks, g_array_unref);
  g_clear_pointer (&options->spares, g_array_unref);
  g_clear_pointer (&options->alikes, g_ptr_array_unref);
}
