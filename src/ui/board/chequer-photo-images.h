#pragma once

#include "model/chequer-job.h"
#include "render/chequer-backdrop.h"

/* A board's photo, ready for the screen. */
typedef struct
{
  ChequerBackdrop *straight; /* the cells alone, seen from above */
  ChequerBackdrop *as_taken;
  ChequerBoard *board; /* as it was when they were made */
} ChequerPhotoImages;

/* Starts a job that loads the photo of @board. Unless it fails, its data is then the images,
 * which @done may steal. */
ChequerJob *
chequer_photo_images_start (const ChequerBoard *board, ChequerDoneFunc done, gpointer owner);

void chequer_photo_images_free (ChequerPhotoImages *images);

/* Whether images that are made for @earlier still fit @board, which may have been turned since. */
gboolean chequer_photo_images_fit (const ChequerBoard *earlier, const ChequerBoard *board);
