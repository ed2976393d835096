#pragma once

#include "core/chequer-board.h"
#include "formats/chequer-reading.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Pictures of boards, drawn with Cairo and seen through a camera. */

typedef enum
{
  SCENE_TILES,   /* with grout */
  SCENE_PAINTED, /* with nothing between the cells */
  SCENE_BEADS,
  SCENE_LINED,
  SCENE_CHART, /* lined, with a knit stitch's stroke in each cell */
} SceneKind;

/* What a board's colors are drawn as. */
typedef enum
{
  SCENE_CREAM,
  SCENE_NAVY,
  SCENE_RED,
  SCENE_BLACK,
  SCENE_GREEN,
} ScenePaint;

/* A perfect one, of cream and @dark. */
ChequerBoard *scene_chessboard_new (GRand *rand, int rows, int columns, ScenePaint dark);

/* A chessboard with a few mistakes, and one cell in a color of its own. */
ChequerBoard *scene_board_new (GRand *rand, int rows, int columns);

/* From straight above, with a margin of half a cell. */
GdkPixbuf *scene_draw (const ChequerBoard *board, SceneKind kind, double width, double height);

/* Tilted and turned, lit from one side, and with noise. @grid gets the board's place, if given. */
GdkPixbuf *scene_photograph (
    GRand *rand, const ChequerBoard *board, SceneKind kind, int width, ChequerPictureGrid *grid);

/* @type is gdk-pixbuf's name for the format. */
GBytes *scene_encode (GdkPixbuf *picture, const char *type);

/* The baseline of the benchmarks. It takes the GBytes of a picture file. */
void scene_decode_whole (gpointer bytes);

/* Fails the test unless the same cells are alike as on @board. Takes @file over. */
ChequerReading *
scene_assert_reads_as (GBytes *file, const ChequerReadOptions *options, const ChequerBoard *board);
