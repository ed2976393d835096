#include "config.h"

#include "ui/board/chequer-camera.h"

#define EPSILON 1e-6

static const ChequerMargins margins = { 30, 20, 10, 10 };

static void
frame (ChequerCamera *camera, double width, double height, int rows, int columns)
{
  chequer_camera_frame (camera, width, height, margins,
                        &(ChequerBoard){ .rows = rows, .columns = columns });
}

static gboolean
shows (const ChequerCamera *camera, ChequerRect rect)
{
  const ChequerViewport *view = &camera->viewport;
  double x = view->x + rect.column * view->cell_size;
  double y = view->y + rect.row * view->cell_size;

  return x >= margins.left - EPSILON && y >= margins.top - EPSILON &&
         x + rect.columns * view->cell_size <= view->width - margins.right + EPSILON &&
         y + rect.rows * view->cell_size <= view->height - margins.bottom + EPSILON;
}

static void
test_fit (void)
{
  static const ChequerRect boards[] = {
    { 0, 0, 1, 1 }, { 0, 0, 8, 8 }, { 0, 0, 3, 500 }, { 0, 0, 8192, 8192 }, { 0, 0, 131072, 1 },
  };
  ChequerCamera camera = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      frame (&camera, 800, 600, boards[i].rows, boards[i].columns);
      g_assert_true (shows (&camera, boards[i]));
      frame (&camera, 300, 200, boards[i].rows, boards[i].columns);
      g_assert_true (shows (&camera, boards[i]));
    }
}

static void
test_zoom_outlasts_resizing (void)
{
  ChequerCamera camera = { 0 };
  double zoom;

  frame (&camera, 800, 600, 100, 100);
  chequer_camera_zoom (&camera, 4, 400, 300);
  zoom = camera.viewport.cell_size;
  frame (&camera, 700, 500, 100, 100);
  g_assert_cmpfloat (camera.viewport.cell_size, ==, zoom);

  /* But a board that has shrunk out of sight is brought back. */
  frame (&camera, 700, 500, 2, 2);
  g_assert_true (shows (&camera, (ChequerRect){ 0, 0, 2, 2 }));
}

static void
test_zoom_stays_on_pointer (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  ChequerCamera camera = { 0 };
  const ChequerViewport *view = &camera.viewport;

  frame (&camera, 800, 600, 300, 400);
  for (int i = 0; i < 1000; i++)
    {
      cairo_rectangle_t box = chequer_camera_get_visible_box (&camera);
      double x = box.x + g_rand_double (rand) * box.width;
      double y = box.y + g_rand_double (rand) * box.height;
      double column = (x - view->x) / view->cell_size;
      double row = (y - view->y) / view->cell_size;

      chequer_camera_zoom (&camera, g_rand_double_range (rand, 0.4, 2), x, y);
      frame (&camera, 800, 600, 300, 400);
      g_assert_cmpfloat_with_epsilon ((x - view->x) / view->cell_size, column, EPSILON);
      g_assert_cmpfloat_with_epsilon ((y - view->y) / view->cell_size, row, EPSILON);
      g_assert_cmpint (chequer_camera_locate (&camera, x, y).column, ==, (int) column);
      g_assert_cmpint (chequer_camera_locate (&camera, x, y).row, ==, (int) row);
    }
}

static void
test_zoom_has_limits (void)
{
  ChequerCamera camera = { 0 };

  frame (&camera, 800, 600, 50, 50);
  chequer_camera_zoom (&camera, 1e9, 400, 300);
  g_assert_cmpfloat (camera.viewport.cell_size, <, 600);
  chequer_camera_zoom (&camera, 1e-9, 0, 0);
  g_assert_cmpfloat (chequer_camera_get_visible_box (&camera).width, >, 100);
}

static void
test_touchpad (void)
{
  double notch = chequer_camera_get_scroll_factor (-1, FALSE);
  double ten_pixels = chequer_camera_get_scroll_factor (-10, TRUE);

  g_assert_cmpfloat (ten_pixels, >, 1);
  g_assert_cmpfloat (ten_pixels, <, notch);
  g_assert_cmpfloat_with_epsilon (notch * chequer_camera_get_scroll_factor (1, FALSE), 1, EPSILON);
}

static void
test_range (void)
{
  ChequerCamera camera = { 0 };
  ChequerScrollRange range;

  frame (&camera, 800, 600, 100, 200);
  range = chequer_camera_get_range (&camera, CHEQUER_AXIS_COLUMN);
  g_assert_cmpfloat_with_epsilon (range.upper - range.lower, range.page_size, EPSILON);

  chequer_camera_zoom (&camera, 10, 400, 300);
  chequer_camera_scroll (&camera, CHEQUER_AXIS_ROW, 1e9);
  chequer_camera_scroll (&camera, CHEQUER_AXIS_COLUMN, -1e9);
  g_assert_true (shows (&camera, (ChequerRect){ 99, 0, 1, 1 }));

  range = chequer_camera_get_range (&camera, CHEQUER_AXIS_ROW);
  g_assert_cmpfloat_with_epsilon (range.upper, 100 * camera.viewport.cell_size, EPSILON);
  g_assert_cmpfloat_with_epsilon (range.value + range.page_size, range.upper, EPSILON);
}

static void
test_reveal (void)
{
  ChequerCamera camera = { 0 };
  ChequerViewport before;

  frame (&camera, 800, 600, 4096, 4096);
  chequer_camera_reveal (&camera, (ChequerCell){ 4000, 17 }, TRUE);
  g_assert_true (shows (&camera, (ChequerRect){ 4000, 17, 1, 1 }));
  g_assert_cmpfloat (camera.viewport.cell_size, >=, 16);

  before = camera.viewport;
  chequer_camera_reveal (&camera, (ChequerCell){ 4000, 17 }, FALSE);
  g_assert_true (camera.viewport.x == before.x && camera.viewport.y == before.y);

  chequer_camera_reveal (&camera, (ChequerCell){ 5, 3000 }, FALSE);
  g_assert_true (shows (&camera, (ChequerRect){ 5, 3000, 1, 1 }));
  g_assert_false (shows (&camera, (ChequerRect){ 4, 3000, 1, 1 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/camera/fit", test_fit);
  g_test_add_func ("/camera/zoom-outlasts-resizing", test_zoom_outlasts_resizing);
  g_test_add_func ("/camera/zoom-stays-on-pointer", test_zoom_stays_on_pointer);
  g_test_add_func ("/camera/zoom-has-limits", test_zoom_has_limits);
  g_test_add_func ("/camera/touchpad", test_touchpad);
  g_test_add_func ("/camera/range", test_range);
  g_test_add_func ("/camera/reveal", test_reveal);

  return g_test_run ();
}
