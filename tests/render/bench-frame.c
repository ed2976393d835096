#include "config.h"

#include "core/solve/chequer-solve.h"
#include "render/chequer-painter.h"
#include "support/bench.h"
#include "support/boards.h"

/* A frame as the window draws it: recorded, and then replayed onto the screen. */

#define WIDTH 1000
#define HEIGHT 800
#define N_RUNS 40
#define FRAME_MS 16.0

typedef enum
{
  PAINTING,
  PANNING,
  ZOOMING,
  N_GESTURES,
} Gesture;

typedef struct
{
  ChequerBoard *board;
  ChequerPlan *plans[2]; /* with the same target, as before and after a click */
  ChequerPainter *painter;
  cairo_surface_t *screen;
  cairo_surface_t *last_frame; /* GTK keeps it until the next is drawn */
  Gesture gesture;
  double cell_size; /* 0 to fit the board */
  int n_frames;
} View;

static void
draw_frame (gpointer data)
{
  View *view = data;
  int n = view->n_frames++;
  int side = view->board->rows;
  ChequerScene scene = { view->board, view->plans[view->gesture == PAINTING ? n % 2 : 0],
                         CHEQUER_SHOW_OVERLAY, &chequer_plain_theme,
                         .numbering = CHEQUER_NUMBERING_DEFAULT };
  ChequerViewport viewport = { WIDTH, HEIGHT, chequer_painter_measure (view->painter, &scene),
                               .cell_size = view->cell_size, .scale = 1 };
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, WIDTH, HEIGHT });
  cairo_t *cr = cairo_create (recording);

  if (viewport.cell_size == 0)
    viewport.cell_size = (HEIGHT - viewport.margins.top - viewport.margins.bottom) / side;
  if (view->gesture == ZOOMING)
    viewport.cell_size *= 1 + 0.07 * (n % 2);
  viewport.x = (WIDTH - side * viewport.cell_size) / 2 - (view->gesture == PANNING ? 3 * n : 0);
  viewport.y = (HEIGHT - side * viewport.cell_size) / 2;
  if (view->gesture == PAINTING)
    chequer_painter_invalidate (view->painter, &(ChequerRect){ side / 2, side / 2, 1, 1 });

  chequer_painter_draw (view->painter, cr, &scene, &viewport);
  cairo_destroy (cr);

  cr = cairo_create (view->screen);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  g_clear_pointer (&view->last_frame, cairo_surface_destroy);
  view->last_frame = recording;
}

static View
view_new (ChequerBoard *board)
{
  return (View){ board,
                 { chequer_solve (board, NULL, NULL), chequer_solve (board, NULL, NULL) },
                 chequer_painter_new (),
                 cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT) };
}

static void
view_clear (View *view)
{
  cairo_surface_destroy (view->screen);
  cairo_surface_destroy (view->last_frame);
  chequer_painter_free (view->painter);
  chequer_plan_unref (view->plans[0]);
  chequer_plan_unref (view->plans[1]);
  chequer_board_free (view->board);
}

static double
measure (View *view, Gesture gesture, double cell_size)
{
  view->gesture = gesture;
  view->cell_size = cell_size;
  view->n_frames = 0;
  return 1000 * bench_measure (draw_frame, view, N_RUNS);
}

/* Reports the worst of all zooms, against the small board fitted to the window. */
static void
compare (const char *kind, ChequerBoard *small_board, ChequerBoard *large_board)
{
  static const char *const names[N_GESTURES] = { "painting", "panning", "zooming" };
  static const double cell_sizes[] = { 0, 0.26, 0.5, 0.71, 1.1, 2.1, 4.1, 8, 12.5, 20, 48, 150 };
  View small = view_new (small_board);
  View large = view_new (large_board);

  for (Gesture gesture = 0; gesture < N_GESTURES; gesture++)
    {
      double baseline = measure (&small, gesture, 0);
      g_autofree char *ratio =
          g_strdup_printf ("%s, %s: 4096 x 4096 over 50 x 50", kind, names[gesture]);
      g_autofree char *time = g_strdup_printf ("%s, %s: milliseconds", kind, names[gesture]);
      double worst = 0;

      for (gsize i = 0; i < G_N_ELEMENTS (cell_sizes); i++)
        {
          double ms = measure (&large, gesture, cell_sizes[i]);

          g_debug ("%g pixels a cell: %.2f ms against %.2f", cell_sizes[i], ms, baseline);
          worst = MAX (worst, ms);
        }
      bench_report (ratio, worst / baseline, BENCH_NO_GOAL);
      bench_report (time, worst, FRAME_MS);
    }
  view_clear (&small);
  view_clear (&large);
}

static ChequerBoard *
create_nearly_right (GRand *rand, int side)
{
  ChequerBoard *board = test_board_new_random (rand, side, side, 3);

  for (int row = 0; row < side; row++)
    for (int column = 0; column < side; column++)
      chequer_board_edit_row (board, row)[column] = (row + column) % 2;
  for (int i = 0; i < 10; i++)
    chequer_board_set (board, g_rand_int_range (rand, 0, side), g_rand_int_range (rand, 0, side),
                       2);
  return board;
}

static ChequerBoard *
create_half_wrong (GRand *rand, int side)
{
  return test_board_new_random (rand, side, side, 2);
}

static ChequerBoard *
create_colorful (GRand *rand, int side)
{
  return test_board_new_random (rand, side, side, 26);
}

static ChequerBoard *
create_shuffled (GRand *rand, int side)
{
  ChequerBoard *board = test_board_new_shuffled (rand, side, side);

  board->goal.moves = CHEQUER_MOVES_SWAP;
  return board;
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  compare ("Ten cells wrong", create_nearly_right (rand, 50), create_nearly_right (rand, 4096));
  compare ("Half wrong", create_half_wrong (rand, 50), create_half_wrong (rand, 4096));
  compare ("26 colors", create_colorful (rand, 50), create_colorful (rand, 4096));
  compare ("Swaps", create_shuffled (rand, 50), create_shuffled (rand, 4096));
  return bench_get_status ();
}
