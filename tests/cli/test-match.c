#include "config.h"

#include "command.h"

#include <cairo.h>
#include <glib/gstdio.h>
#include <string.h>

#define SIDE 8
#define CELL 40
#define MARGIN 30
#define PICTURE_SIDE (SIDE * CELL + 2 * MARGIN)
#define WRONG_ROW 2
#define WRONG_COLUMN 5

/* A chessboard floor with one red tile, in light that gives it too many colors to be bare. */
static void
write_floor (const char *name)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, PICTURE_SIDE, PICTURE_SIDE);
  cairo_pattern_t *light = cairo_pattern_create_linear (0, 0, PICTURE_SIDE, PICTURE_SIDE);
  cairo_t *cr = cairo_create (image);

  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_paint (cr);
  for (int row = 0; row < SIDE; row++)
    for (int column = 0; column < SIDE; column++)
      {
        double shade = (row + column) % 2 ? 0.15 : 0.9;

        cairo_set_source_rgb (cr, row == WRONG_ROW && column == WRONG_COLUMN ? 0.8 : shade, shade,
                              shade);
        cairo_rectangle (cr, MARGIN + column * CELL + 1, MARGIN + row * CELL + 1, CELL - 2,
                         CELL - 2);
        cairo_fill (cr);
      }
  cairo_pattern_add_color_stop_rgba (light, 0, 0, 0, 1, 0.08);
  cairo_pattern_add_color_stop_rgba (light, 1, 1, 1, 0, 0.08);
  cairo_set_source (cr, light);
  cairo_paint (cr);
  g_assert_cmpint (cairo_surface_write_to_png (image, name), ==, CAIRO_STATUS_SUCCESS);
  cairo_pattern_destroy (light);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static guint32
get_pixel (cairo_surface_t *image, int x, int y)
{
  guint32 pixel;

  memcpy (&pixel,
          cairo_image_surface_get_data (image) +
              (gsize) y * cairo_image_surface_get_stride (image) + (gsize) 4 * x,
          sizeof pixel);
  return pixel & 0xffffff;
}

/* The plain export is the photo itself, but for marks around the red tile. */
static void
assert_ringed (const char *photo_name, const char *ringed_name)
{
  cairo_surface_t *photo = cairo_image_surface_create_from_png (photo_name);
  cairo_surface_t *ringed = cairo_image_surface_create_from_png (ringed_name);
  int n_marked = 0;

  g_assert_cmpint (cairo_image_surface_get_width (ringed), ==, PICTURE_SIDE);
  g_assert_cmpint (cairo_image_surface_get_height (ringed), ==, PICTURE_SIDE);
  for (int y = 0; y < PICTURE_SIDE; y++)
    for (int x = 0; x < PICTURE_SIDE; x++)
      if (get_pixel (photo, x, y) != get_pixel (ringed, x, y))
        {
          g_assert_cmpint (ABS (x - MARGIN - WRONG_COLUMN * CELL - CELL / 2), <, CELL);
          g_assert_cmpint (ABS (y - MARGIN - WRONG_ROW * CELL - CELL / 2), <, CELL);
          n_marked++;
        }
  g_assert_cmpint (n_marked, >, 200);
  cairo_surface_destroy (ringed);
  cairo_surface_destroy (photo);
}

static void
assert_tells (const char *arguments, const char *input, const char *out, const char *err)
{
  g_auto (Outcome) outcome = command_run (arguments, input);

  g_assert_cmpint (outcome.status, ==, 0);
  assert_contains (outcome.out, out);
  assert_contains (outcome.err, err);
}

static void
test_boards (void)
{
  write_file ("pattern.txt", "AAB\nABB\nABA\n");
  assert_prints ("solve --match pattern.txt", "AAB\nABB\nCBA\n", "1\n");
  assert_tells ("solve --match pattern.txt --json", "XXY\nXYY\n", "\"to_do\": 3", "A as X, B as Y");
  assert_tells ("solve --match pattern.txt", "BAA\nBBA\nABA\n", "0\n", "mirrored left to right");
  assert_tells ("solve --match pattern.txt --at 0,-1", "AB\nAB\n", "1\n", "row 0, column -1");
  assert_tells ("solve --match pattern.txt --explain", "AAB\nABB\nCBA\n", "by their labels", "");
  assert_tells ("solve --match pattern.txt --lock 3,1", "AAB\nABB\nCBA\n", "-1\n", "locked cell");
}

static void
test_usage (void)
{
  write_file ("pattern.txt", "AB\nBA\n");
  write_file ("empty.txt", "");
  assert_fails ("solve --match empty.txt", "AB\n", 1, "empty.txt");
  assert_fails ("solve --match -", "AB\n", 2, "only once");
  assert_fails ("solve --at 1,1", "AB\n", 2, "--match");
  assert_fails ("solve --match pattern.txt --at 1", "AB\n", 2, "--at");
  assert_fails ("solve --match pattern.txt --tile AB", "AB\n", 2, "together");
  assert_fails ("solve --match pattern.txt --moves swap", "AB\n", 2, "chessboard");
  assert_fails ("solve --pattern match", "AB\n", 2, "not one of");
  assert_fails ("export - --show photo -o out.png", "AB\n", 2, "no photo");
  assert_fails ("export - --show photo -o out.svg", "AB\n", 2, "PNG and PDF");
}

static void
test_file_holds_pattern (void)
{
  write_file ("pattern.txt", "AAB\nABB\n");
  assert_prints ("export - --match pattern.txt --at 2,1 -o work.chequer", "AAB\nAAB\nAAB\n", "");
  g_assert_cmpint (g_remove ("pattern.txt"), ==, 0);
  assert_tells ("solve work.chequer", NULL, "1\n", "row 2, column 1");
  assert_tells ("solve work.chequer --at 1,1", NULL, "1\n", "row 1, column 1");
}

static void
test_ringed_photo (void)
{
  g_autofree char *sheet = NULL;

  write_floor ("floor.png");
  assert_prints ("export floor.png --show photo --plain -o ringed.png", NULL, "");
  assert_ringed ("floor.png", "ringed.png");

  write_file ("pattern.txt",
              "ABABABAB\nBABABABA\nABABABAB\nBABABABA\nABABABAB\nBABABABA\nABABABAB\nBABABABA\n");
  assert_tells ("export floor.png --match pattern.txt --show photo --plain -o matched.png", NULL,
                "", "help");
  assert_ringed ("floor.png", "matched.png");

  assert_prints ("export floor.png --show photo -o listed.png", NULL, "");
  assert_prints ("export floor.png --show photo -o sheet.pdf", NULL, "");
  sheet = read_file ("sheet.pdf");
  g_assert_true (g_str_has_prefix (sheet, "%PDF"));
}

/* The file keeps its size. */
static void
overwrite_start (const char *name)
{
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (name, &data, &size, NULL));
  *data = ' ';
  g_assert_true (g_file_set_contents (name, data, (gssize) size, NULL));
}

static void
test_file_finds_photo (void)
{
  g_autofree char *saved = NULL;

  g_assert_cmpint (g_mkdir ("boards", 0700), ==, 0);
  write_floor ("my floor.png");
  assert_prints ("export 'my floor.png' -o boards/floor.chequer", NULL, "");
  saved = read_file ("boards/floor.chequer");
  assert_contains (saved, "\nphoto ../my%20floor.png ");

  assert_prints ("export boards/floor.chequer -o floor.chequer", NULL, "");
  assert_prints ("export floor.chequer --show photo --plain -o ringed.png", NULL, "");
  assert_ringed ("my floor.png", "ringed.png");

  overwrite_start ("my floor.png");
  assert_fails ("export floor.chequer --show photo -o ringed.png", NULL, 1, "not a picture");
  g_assert_true (g_file_set_contents ("my floor.png", "another picture", -1, NULL));
  assert_fails ("export floor.chequer --show photo -o ringed.png", NULL, 1, "has changed");
  g_assert_cmpint (g_remove ("my floor.png"), ==, 0);
  assert_tells ("solve boards/floor.chequer", NULL, "1\n", "is missing");
  g_assert_cmpint (g_remove ("boards/floor.chequer"), ==, 0);
  g_assert_cmpint (g_rmdir ("boards"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  command_add_test ("/match/boards", test_boards);
  command_add_test ("/match/usage", test_usage);
  command_add_test ("/match/file-holds-pattern", test_file_holds_pattern);
  command_add_test ("/match/ringed-photo", test_ringed_photo);
  command_add_test ("/match/file-finds-photo", test_file_finds_photo);
  return g_test_run ();
}
