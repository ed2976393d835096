#pragma once

#include "render/chequer-painter.h"

/* Where the board lies in a view, and how large. It follows the view's size until the user zooms
 * or pans. Start from { 0 }. */
typedef struct
{
  ChequerViewport viewport;
  int rows;
  int columns;
  gboolean is_free;
} ChequerCamera;

/* One direction of the camera, as a scroll bar sees it. */
typedef struct
{
  double value;
  double lower;
  double upper;
  double page_size;
} ChequerScrollRange;

/* Tells the camera the size of the view and of the board, whenever either changes. */
void chequer_camera_frame (ChequerCamera *self,
                           double width,
                           double height,
                           ChequerMargins margins,
                           const ChequerBoard *board);

/* Shows the whole board, and follows the view's size again. */
void chequer_camera_fit (ChequerCamera *self);

/* Whatever part of the board is at @x, @y stays there. */
void chequer_camera_zoom (ChequerCamera *self, double factor, double x, double y);

/* By how much a turn of the wheel, or pixels on a touchpad, should zoom. */
double chequer_camera_get_scroll_factor (double delta, gboolean in_pixels);

/* CHEQUER_AXIS_ROW is the vertical. */
ChequerScrollRange chequer_camera_get_range (const ChequerCamera *self, ChequerAxis axis);
void chequer_camera_scroll (ChequerCamera *self, ChequerAxis axis, double distance);

/* Scrolls as little as will show @cell; with @closely, also zooms in until it can be read. */
void chequer_camera_reveal (ChequerCamera *self, ChequerCell cell, gboolean closely);

/* The cell at a point, which may be off the board. */
ChequerCell chequer_camera_locate (const ChequerCamera *self, double x, double y);

/* The part of the view that shows cells. */
cairo_rectangle_t chequer_camera_get_visible_box (const ChequerCamera *self);
