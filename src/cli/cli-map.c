#include "config.h"

#include "cli/cli-map.h"

#include "cli/cli-console.h"
#include "core/chequer-limits.h"
#include "formats/chequer-read.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <unistd.h>

#define MIN_MAPPED_BYTES (1 << 22)

static char last_words[1024];

static void
give_up (int signal_number)
{
  static atomic_flag is_said = ATOMIC_FLAG_INIT;

  /* Each thread that reads the file comes here. */
  while (atomic_flag_test_and_set (&is_said))
    pause ();
  (void) !write (STDERR_FILENO, last_words, strlen (last_words));
  _exit (CLI_STATUS_FAILURE);
}

static gboolean
is_worth_mapping (const struct stat *status)
{
  return S_ISREG (status->st_mode) && status->st_size >= MIN_MAPPED_BYTES &&
         status->st_size <= CHEQUER_MAX_FILE_SIZE;
}

/* Takes @mapping, which may be NULL. */
static GBytes *
guard (GMappedFile *mapping, const char *name)
{
  g_autoptr (GMappedFile) owned = mapping;

  if (owned == NULL)
    return NULL;

  g_snprintf (last_words, sizeof last_words, CLI_NAME ": %s: %s\n", name,
              _ ("The file was shortened, or its disk failed, while it was being read"));
  signal (SIGBUS, give_up);
  return g_mapped_file_get_bytes (owned);
}

GBytes *
cli_map_file (const char *path)
{
  g_autofree char *name = g_filename_display_name (path);
  struct stat status;

  if (stat (path, &status) != 0 || !is_worth_mapping (&status))
    return NULL;
  return guard (g_mapped_file_new (path, FALSE, NULL), name);
}

GBytes *
cli_map_standard_input (void)
{
  struct stat status;

  /* Someone may have read a part of it already. */
  if (fstat (STDIN_FILENO, &status) != 0 || !is_worth_mapping (&status) ||
      lseek (STDIN_FILENO, 0, SEEK_CUR) != 0)
    return NULL;
  return guard (g_mapped_file_new_from_fd (STDIN_FILENO, FALSE, NULL), _ ("standard input"));
}
