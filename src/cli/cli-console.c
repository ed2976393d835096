#include "config.h"

#include "cli/cli-console.h"

#include "core/chequer-advice.h"
#include "core/chequer-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <langinfo.h>
#include <signal.h>
#include <unistd.h>

#define DRAIN_SIZE 65536

void
cli_console_init (void)
{
  const char *catalogs = g_getenv ("TEXTDOMAINDIR");

  g_set_prgname (CLI_NAME);

  /* With no locale set, labels and file names are still UTF-8, and must not turn into '?'. */
  setlocale (LC_ALL, "");
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, catalogs != NULL ? catalogs : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* Even for a local file, GIO would start gvfs and with it a bus connection. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  /* A write that fails is an error to report, not a reason to die. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);
}

GFile *
cli_file_new (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

gboolean
cli_write (const char *data, gsize length, GError **error)
{
  while (length > 0)
    {
      gssize n_written = write (STDOUT_FILENO, data, length);
      int code = errno;

      if (n_written >= 0)
        {
          data += n_written;
          length -= n_written;
        }
      else if (code == EAGAIN)
        g_poll (&(GPollFD){ .fd = STDOUT_FILENO, .events = G_IO_OUT }, 1, -1);
      else if (code != EINTR)
        {
          g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code),
                       _ ("Cannot write to standard output: %s"), g_strerror (code));
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
cli_write_for_people (const char *text, GError **error)
{
  const char *charset;
  g_autofree char *recoded = NULL;

  if (!g_get_console_charset (&charset))
    recoded = g_convert_with_fallback (text, -1, charset, "UTF-8", "?", NULL, NULL, NULL);
  if (recoded != NULL)
    text = recoded;
  return cli_write (text, strlen (text), error);
}

gboolean
cli_drain (GString *buffer, GError **error)
{
  if (buffer->len < DRAIN_SIZE)
    return TRUE;
  if (!cli_write (buffer->str, buffer->len, error))
    return FALSE;
  g_string_truncate (buffer, 0);
  return TRUE;
}

void
cli_tell (const char *subject, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (subject != NULL)
    g_printerr (CLI_NAME ": %s: %s\n", subject, message);
  else
    g_printerr (CLI_NAME ": %s\n", message);
}

CliStatus
cli_fail (const char *subject, const GError *error)
{
  g_autofree char *message = chequer_error_describe (error, CHEQUER_IN_COMMAND);

  /* A reader such as head(1) has seen enough, which is no news to the user. */
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    cli_tell (subject, "%s", message);

  if (g_error_matches (error, CHEQUER_ERROR, CHEQUER_ERROR_UNSUPPORTED))
    return CLI_STATUS_USAGE;
  return CLI_STATUS_FAILURE;
}

CliStatus
cli_fail_usage (const char *message)
{
  cli_tell (NULL, "%s", message);
  /* Translators: %s is a command, such as “chequer-cli solve”. */
  g_printerr (_ ("Run “%s --help” to see how it is used.\n"), g_get_prgname ());
  return CLI_STATUS_USAGE;
}

CliUntranslated
cli_untranslated_begin (void)
{
  /* GLib decides once whether to translate, and must not do so in the C locale. */
  (void) !g_dgettext (NULL, "");
  return uselocale (newlocale (LC_ALL_MASK, "C", NULL));
}

void
cli_untranslated_end (CliUntranslated previous)
{
  freelocale (uselocale (previous));
}
