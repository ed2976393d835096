#include "config.h"

#include "ui/chequer-application.h"
#include "ui/chequer-settings.h"
#include "ui/files/chequer-session.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

int
main (int argc, char **argv)
{
  g_autofree char *locale_dir = chequer_find_locale_dir ();
  g_autoptr (ChequerApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name ("Chequer");

  /* A file that may not grow is an error to report, not a reason to lose the board. */
  signal (SIGXFSZ, SIG_IGN);

  application = chequer_application_new ();
  chequer_session_catch_signals (G_APPLICATION (application));
  return g_application_run (G_APPLICATION (application), argc, argv);
}
