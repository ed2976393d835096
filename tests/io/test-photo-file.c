/* A board's photo and pattern: in a .chequer file, and as images that follow its edits. */

#include "core/chequer-error.h"
#include "core/chequer-reshape.h"
#include "core/solve/chequer-solve.h"
#include "formats/chequer-read.h"
#include "formats/chequer-write.h"
#include "formats/picture/chequer-picture-photo.h"
#include "io/chequer-export.h"
#include "io/chequer-photo-file.h"
#include "support/boards.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#define CELL 20
#define MARGIN 10

/* Each cell of a board of 3 x 4 has the index of its color as its red. */
static ChequerPicture *
make_picture (void)
{
  const int width = 4 * CELL + 2 * MARGIN, height = 3 * CELL + 2 * MARGIN;
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autofree char *data = NULL;
  gsize size;

  gdk_pixbuf_fill (image, 0);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      gdk_pixbuf_get_pixels (image)[y * gdk_pixbuf_get_rowstride (image) + 3 * x] =
          (y - MARGIN) / CELL * 4 + (x - MARGIN) / CELL;
  g_assert_true (gdk_pixbuf_save_to_buffer (image, &data, &size, "png", NULL, NULL));
  return chequer_picture_decode (chequer_span_new (data, size), TRUE, NULL, NULL);
}

/* It has been turned, mirrored and given a row of holes since it was read. */
static ChequerBoard *
make_board (void)
{
  const double right = MARGIN + 4 * CELL, bottom = MARGIN + 3 * CELL;
  ChequerBoard *board = test_board_new ("ABCD/EFGH/IJKL");

  chequer_board_set_photo (
      board,
      &(ChequerPictureGrid){
          { { MARGIN, MARGIN }, { right, MARGIN }, { right, bottom }, { MARGIN, bottom } } },
      NULL);
  chequer_photo_set_in_doubt (board->photo, (ChequerCell){ 0, 1 });
  chequer_board_set_pattern (board, board);
  board->pattern_placement.rect = chequer_board_get_bounds (board);
  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_MATCH);
  chequer_board_rotate (board, FALSE, NULL, NULL);
  chequer_board_mirror (board, CHEQUER_AXIS_COLUMN);
  chequer_board_splice (board, CHEQUER_AXIS_ROW, 0, 0, 1, CHEQUER_HOLE, NULL);
  return board;
}

static guint32
get_pixel (cairo_surface_t *image, int x, int y)
{
  guint32 pixel;

  memcpy (&pixel,
          cairo_image_surface_get_data (image) +
              (gsize) y * cairo_image_surface_get_stride (image) + (gsize) 4 * x,
          sizeof pixel);
  return pixel;
}

static void
test_images_follow_edits (void)
{
  g_autoptr (ChequerBoard) board = make_board ();
  g_autoptr (ChequerPicture) picture = make_picture ();
  g_autoptr (ChequerBackdrop) backdrop = chequer_photo_make_backdrop (board->photo, picture, 1000);
  cairo_surface_t *straight = chequer_photo_straighten (board, picture, 8);

  g_assert_cmphex (get_pixel (straight, 4, 4), ==, 0);
  for (int row = 1; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        ChequerPoint middle = chequer_backdrop_map (backdrop, row + 0.5, column + 0.5);
        guint32 expected = 0xff000000 | chequer_board_get (board, row, column) << 16;

        g_assert_cmphex (get_pixel (straight, 8 * column + 4, 8 * row + 4), ==, expected);
        g_assert_cmphex (get_pixel (backdrop->image, (int) middle.x, (int) middle.y), ==, expected);
      }
  cairo_surface_destroy (straight);
}

static GBytes *
write_native (ChequerBoard *board)
{
  board->photo->name = g_strdup ("a b\n\xff.jpg");
  board->photo->n_bytes = 1234;
  return chequer_write (board, &(ChequerDialect){ CHEQUER_FORMAT_CHEQUER }, NULL, NULL);
}

static void
test_round_trip (void)
{
  g_autoptr (ChequerBoard) board = make_board ();
  g_autoptr (GBytes) bytes = write_native (board);
  g_autoptr (ChequerReading) reading = chequer_read (bytes, NULL, NULL, NULL);

  g_assert_true (chequer_board_equal (reading->board, board));
  g_assert_cmpstr (reading->board->photo->name, ==, board->photo->name);
  g_assert_true (chequer_grid_equal (reading->board->photo->doubts, board->photo->doubts));
}

static void
test_damage (void)
{
  static const char *const changes[][2] = {
    { " 10 10 90 10 ", " 90 10 10 10 " },
    { " 10 10 90 10 ", " nan 10 90 10 " },
    { " 1234 4 3 ", " 1234 131072 131072 " },
    { "\ndoubt 4", "\ndoubt 1" },
    { "\nmatch 2 1 7", "\nmatch 2 1 8" },
    { "\nsize 3 4", "\nsize 4 4" },
    { "%20", "%2x" },
  };
  g_autoptr (ChequerBoard) board = make_board ();
  g_autoptr (GBytes) bytes = write_native (board);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text =
          g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
      g_autoptr (GBytes) damaged = NULL;
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (g_string_replace (text, changes[i][0], changes[i][1], 0), ==, 1);
      damaged = g_bytes_new (text->str, text->len);
      g_assert_null (chequer_read (damaged, NULL, NULL, &error));
      g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID);
    }
}

static void
test_relative_names (void)
{
  static const char *const cases[][2] = {
    { "/home/ann/photos", "x.jpg" },
    { "/home/ann", "photos/x.jpg" },
    { "/home/ann/photos2/", "../photos/x.jpg" },
    { "/", "home/ann/photos/x.jpg" },
    { "/tmp/a", "../../home/ann/photos/x.jpg" },
  };
  g_autoptr (ChequerPhoto) photo = g_new0 (ChequerPhoto, 1);

  photo->name = g_strdup ("x.jpg");
  photo->folder = g_strdup ("/home/ann/photos");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      chequer_photo_rebase (photo, cases[i][0]);
      g_assert_cmpstr (photo->name, ==, cases[i][1]);
    }
}

/* Every kind of step is drawn, and a short list shares the photo's page. */
static void
test_every_method_fits_a_page (void)
{
  g_autoptr (ChequerPicture) picture = make_picture ();

  for (ChequerMoves moves = 0; moves < CHEQUER_N_MOVES; moves++)
    {
      g_autoptr (ChequerBoard) board = test_board_new ("ABBA/BAAB/ABBA");
      g_autoptr (ChequerPlan) plan = NULL;
      g_autoptr (ChequerBackdrop) backdrop = NULL;
      g_autoptr (ChequerPages) sheet = NULL;
      g_autoptr (GBytes) ringed = NULL;
      ChequerExportOptions options = { CHEQUER_FORMAT_PNG, CHEQUER_SHOW_PHOTO,
                                       .numbering = CHEQUER_NUMBERING_DEFAULT, .picture = picture };
      ChequerScene scene;

      chequer_board_set_photo (
          board, &(ChequerPictureGrid){ { { 10, 10 }, { 90, 10 }, { 90, 70 }, { 10, 70 } } }, NULL);
      board->goal.moves = moves;
      plan = chequer_solve (board, NULL, NULL);
      g_assert_cmpint (plan->cost, >, 0);
      ringed = chequer_export (board, plan, &options, NULL, NULL);
      g_assert_nonnull (ringed);

      scene = chequer_export_get_scene (board, plan, &options);
      scene.backdrop = backdrop = chequer_export_make_backdrop (board, &options, NULL, NULL);
      sheet = chequer_worksheet_new (&scene, "Floor", (ChequerPoint){ 595, 842 }, NULL);
      g_assert_cmpint (sheet->n_pages, ==, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo-file/images-follow-edits", test_images_follow_edits);
  g_test_add_func ("/photo-file/round-trip", test_round_trip);
  g_test_add_func ("/photo-file/damage", test_damage);
  g_test_add_func ("/photo-file/relative-names", test_relative_names);
  g_test_add_func ("/photo-file/every-method-fits-a-page", test_every_method_fits_a_page);
  return g_test_run ();
}
