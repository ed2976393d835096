#include "config.h"

#include "formats/picture/chequer-picture-photo.h"

void
chequer_board_set_photo (ChequerBoard *board,
                         const ChequerPictureGrid *grid,
                         const GArray *doubtful)
{
  chequer_photo_free (board->photo);
  board->photo = g_new0 (ChequerPhoto, 1);
  board->photo->placement.rect = chequer_board_get_bounds (board);
  for (int k = 0; k < 4; k++)
    {
      board->photo->corners[k][0] = grid->corners[k].x;
      board->photo->corners[k][1] = grid->corners[k].y;
    }
  for (guint i = 0; doubtful != NULL && i < doubtful->len; i++)
    chequer_photo_set_in_doubt (board->photo, g_array_index (doubtful, ChequerCell, i));
}

ChequerPictureGrid
chequer_photo_get_grid (const ChequerPhoto *photo)
{
  const ChequerPlacement placement = photo->placement;
  const ChequerRect own = chequer_placement_new (placement.rect.rows, placement.rect.columns,
                                                 placement.turn, (ChequerCell){ 0 })
                              .rect;
  ChequerPictureGrid grid = { .rows = own.rows, .columns = own.columns };

  for (int k = 0; k < 4; k++)
    grid.corners[k] = (ChequerPicturePoint){ photo->corners[k][0], photo->corners[k][1] };
  return grid;
}

ChequerHomography
chequer_photo_get_homography (const ChequerPhoto *photo)
{
  const ChequerPictureGrid grid = chequer_photo_get_grid (photo);
  const ChequerHomography to_picture = chequer_picture_grid_get_homography (&grid);
  const ChequerCell origin = chequer_placement_find (photo->placement, (ChequerCell){ 0, 0 });
  const ChequerCell right = chequer_placement_find (photo->placement, (ChequerCell){ 0, 1 });
  const ChequerCell below = chequer_placement_find (photo->placement, (ChequerCell){ 1, 0 });

  /* The middle of the board's first cell goes to the middle of the cell that lies on it. */
  const ChequerHomography to_grid = { {
      { right.column - origin.column, below.column - origin.column,
        2 * origin.column + 0.5 - (right.column + below.column) / 2. },
      { right.row - origin.row, below.row - origin.row,
        2 * origin.row + 0.5 - (right.row + below.row) / 2. },
      { 0, 0, 1 },
  } };

  return chequer_homography_multiply (&to_picture, &to_grid);
}
