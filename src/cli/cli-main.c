#include "config.h"

#include "cli/cli-main.h"

#include "cli/cli-commands.h"
#include "cli/cli-console.h"

#include <glib/gi18n.h>

typedef struct
{
  CliSyntax syntax;
  CliStatus (*run) (const CliOptions *options);
} Command;

static const Command commands[] = {
  { { CLI_COMMAND_SOLVE, "solve", N_ ("[FILE…]"),
      N_ ("Print the fewest moves that turn each board into its pattern") },
    cli_solve },
  { { CLI_COMMAND_EXPORT, "export", N_ ("FILE -o OUT"),
      N_ ("Write a board, its target or its plan as text, a picture or a worksheet") },
    cli_export },
  { { CLI_COMMAND_GENERATE, "generate", N_ ("--size ROWSxCOLUMNS --cost N|--pieces LIST"),
      N_ ("Make puzzles whose answer is exactly N, or deal a layout from counts") },
    cli_generate },
  { { CLI_COMMAND_JUDGE, "judge", N_ ("--source FILE | -- PROGRAM [ARGUMENT…]"),
      N_ ("Find a small board on which a solution to a contest problem is wrong") },
    cli_judge },
};

static const Command *
find_command (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].syntax.name))
      return &commands[i];
  return NULL;
}

static CliStatus
print (const char *text)
{
  g_autoptr (GError) error = NULL;

  return cli_write_for_people (text, &error) ? CLI_STATUS_SUCCESS : cli_fail (NULL, error);
}

static CliStatus
print_version (void)
{
  return print (CLI_NAME " " PACKAGE_VERSION "\n");
}

static CliStatus
print_overview (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_append_printf (
      text, "%s\n  " CLI_NAME " %s\n\n%s\n\n%s\n", _ ("Usage:"), _ ("COMMAND [OPTION…]"),
      _ ("Find the fewest repaints or swaps that turn a board into a pattern."), _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-12s%s\n", commands[i].syntax.name,
                            _ (commands[i].syntax.summary));
  g_string_append_printf (text, "\n%s\n  -h, --help  %s\n  --version   %s\n\n%s\n", _ ("Options:"),
                          _ ("Show this help"), _ ("Show the version"),
                          _ ("Run “chequer-cli COMMAND --help” for the options of a command."));
  return print (text->str);
}

/* @words begins with the command's name. */
static CliStatus
run_command (const Command *command, char **words)
{
  g_autofree char *name = g_strconcat (CLI_NAME " ", command->syntax.name, NULL);
  g_auto (CliOptions) options = { 0 };
  g_autoptr (GError) error = NULL;

  g_set_prgname (name);
  if (!cli_options_parse (&options, &command->syntax, words, &error))
    return cli_fail_usage (error->message);
  if (cli_options_has (&options, "help"))
    {
      g_autofree char *help = cli_options_get_help (&command->syntax);

      return print (help);
    }
  if (cli_options_has (&options, "version"))
    return print_version ();
  return command->run (&options);
}

static CliStatus
refuse_command (const char *word)
{
  g_autofree char *name = g_filename_display_name (word);
  g_autofree char *message = g_strdup_printf (
      _ ("“%s” is not a command: begin with solve, export, generate or judge"), name);

  return cli_fail_usage (message);
}

int
cli_main (char **argv)
{
  const char *word = argv[0] != NULL ? argv[1] : NULL;
  const Command *command;

  cli_console_init ();
  if (word == NULL)
    return cli_fail_usage (_ ("A command is needed: solve, export, generate or judge"));
  if (g_str_equal (word, "--version"))
    return print_version ();
  if (g_str_equal (word, "--help") || g_str_equal (word, "-h"))
    return print_overview ();

  command = find_command (word);
  if (command == NULL)
    return refuse_command (word);
  return run_command (command, argv + 1);
}
