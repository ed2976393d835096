#include "config.h"

#include "formats/chequer-written.h"

#include "core/chequer-rows.h"

#include <glib/gi18n.h>

GBytes *
chequer_write_rows (const ChequerBoard *board,
                    ChequerNumbering numbering,
                    ChequerProgress *progress,
                    GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  guint32 counts[256];
  ChequerRows rows;

  chequer_rows_init (&rows, board, numbering);
  for (int i = 0; i < board->rows; i++)
    {
      g_autofree char *row = chequer_rows_describe (&rows, i);

      if (!chequer_progress_report (progress, (double) i / board->rows, error))
        return NULL;
      g_string_append_printf (out, "%s\n", row);
    }

  chequer_board_count_cells (board, counts);
  g_string_append_printf (out, "\n%s\n", _ ("Totals:"));
  for (int color = 0; color < board->palette.n_colors; color++)
    if (counts[color] > 0)
      {
        chequer_rows_append_run (&rows, out, counts[color], color);
        g_string_append_c (out, '\n');
      }
  return g_string_free_to_bytes (g_steal_pointer (&out));
}
