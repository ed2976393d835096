/* Reading and solving one board in each text format, by the byte, against plain rows. */

#include "core/solve/chequer-solve.h"
#include "formats/chequer-read.h"
#include "formats/chequer-write.h"
#include "support/bench.h"
#include "support/boards.h"

#define SIDE 8192
#define N_COLORS 26
#define N_RUNS 5

static void
read_and_solve (gpointer bytes)
{
  g_autoptr (ChequerReading) reading =
      chequer_read (bytes, &(ChequerReadOptions){ .read_only = TRUE }, NULL, NULL);
  g_autoptr (ChequerPlan) plan = chequer_solve (reading->board, NULL, NULL);

  g_assert_nonnull (plan);
}

static double
measure_per_byte (const ChequerBoard *board, ChequerFormat format)
{
  g_autoptr (GBytes) bytes = chequer_write (board, &(ChequerDialect){ format }, NULL, NULL);

  return bench_measure (read_and_solve, bytes, N_RUNS) / (double) g_bytes_get_size (bytes);
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, SIDE, SIDE, N_COLORS);
  double plain = measure_per_byte (board, CHEQUER_FORMAT_TXT);

  bench_report ("CSV / plain text, time per byte",
                measure_per_byte (board, CHEQUER_FORMAT_CSV) / plain, 4);
  bench_report ("JSON / plain text, time per byte",
                measure_per_byte (board, CHEQUER_FORMAT_JSON) / plain, 4);
  bench_report (".chequer / plain text, time per byte",
                measure_per_byte (board, CHEQUER_FORMAT_CHEQUER) / plain, 4);
  return bench_get_status ();
}
