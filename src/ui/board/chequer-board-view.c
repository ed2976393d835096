#include "config.h"

#include "ui/board/chequer-board-view.h"

#include "model/chequer-row-commands.h"
#include "ui/board/chequer-board-marks.h"
#include "ui/board/chequer-board-speech.h"
#include "ui/board/chequer-board-theme.h"
#include "ui/board/chequer-swap-animation.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* With more changed cells than this, it is quicker to drop the whole cache. */
#define MAX_SINGLE_INVALIDATIONS 1024

/* A step on the photo is enlarged to this, so that the cell itself can be made out. */
#define PHOTO_STEP_CELL_SIZE 48

struct _ChequerBoardView
{
  GtkWidget parent_instance;

  ChequerEditor *editor;
  ChequerDrag *drag;
  ChequerPainter *painter;
  ChequerSwapAnimation *animation;
  ChequerCamera camera;
  GtkAdjustment *adjustments[2]; /* by ChequerAxis */
  gboolean is_configuring;

  ChequerBackdrop *photo;
  const ChequerBoard *as_read;
  ChequerSpotlight light; /* for the scene to point to */
  ChequerCell hover;      /* off the board for none */
  gboolean shows_cursor;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (ChequerBoardView,
                               chequer_board_view,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

/* The scene points to @theme, which this fills in. */
static ChequerScene
describe_scene (ChequerBoardView *self, ChequerTheme *theme)
{
  ChequerEditor *editor = self->editor;
  ChequerShow shown = chequer_editor_get_shown (editor);
  gboolean shows_proof = editor->shows_proof && !chequer_editor_is_in_puzzle (editor);

  *theme = chequer_widget_get_theme (GTK_WIDGET (self));
  self->light = (ChequerSpotlight){ 0 };
  if (shows_proof)
    self->light = editor->spotlight;
  else if (chequer_editor_follows_rows (editor))
    self->light = (ChequerSpotlight){ -1, -1, chequer_editor_locate_row (editor) };

  return (ChequerScene){
    .board = editor->board,
    .plan = editor->solver->plan,
    .show = shown == CHEQUER_SHOW_PHOTO ? CHEQUER_SHOW_OVERLAY : shown,
    .backdrop = chequer_board_view_shows_photo (self) ? self->photo : NULL,
    .theme = theme,
    .numbering = editor->numbering,
    .shows_proof = shows_proof,
    .spotlight = chequer_rect_is_empty (self->light.area) ? NULL : &self->light,
    .step = chequer_stepper_get_step (editor->stepper),
  };
}

static void
camera_changed (ChequerBoardView *self)
{
  self->is_configuring = TRUE;
  for (ChequerAxis axis = CHEQUER_AXIS_ROW; axis <= CHEQUER_AXIS_COLUMN; axis++)
    {
      ChequerScrollRange range = chequer_camera_get_range (&self->camera, axis);

      if (self->adjustments[axis] != NULL)
        gtk_adjustment_configure (self->adjustments[axis], range.value, range.lower, range.upper,
                                  range.page_size / 10, range.page_size * 0.9, range.page_size);
    }
  self->is_configuring = FALSE;

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Returns whether the camera had to move. */
static gboolean
frame_board (ChequerBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  ChequerViewport old = self->camera.viewport;
  const ChequerViewport *new = &self->camera.viewport;
  ChequerTheme theme;
  ChequerScene scene = describe_scene (self, &theme);
  gboolean resized =
      self->camera.rows != scene.board->rows || self->camera.columns != scene.board->columns;
  ChequerMargins margins = chequer_painter_measure (self->painter, &scene);

  if (!chequer_goal_get_method (&scene.board->goal)->swaps_lines)
    margins.bottom += CHEQUER_KEY_HEIGHT;
  chequer_camera_frame (&self->camera, gtk_widget_get_width (widget),
                        gtk_widget_get_height (widget), margins, scene.board);
  return resized || old.x != new->x || old.y != new->y || old.cell_size != new->cell_size;
}

static void
chequer_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ChequerBoardView *self = CHEQUER_BOARD_VIEW (widget);

  frame_board (self);
  camera_changed (self);
}

/* The cursor is not drawn on a step that was just chosen, whose own highlight marks the cell. */
static gboolean
needs_cursor (ChequerBoardView *self, const ChequerScene *scene)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return gtk_widget_has_focus (widget) &&
         (self->shows_cursor || (gtk_widget_has_visible_focus (widget) && scene->step == NULL));
}

static void
chequer_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChequerBoardView *self = CHEQUER_BOARD_VIEW (widget);
  ChequerViewport viewport = self->camera.viewport;
  ChequerTheme theme;
  ChequerScene scene;
  gboolean has_hover;
  cairo_t *cr;

  if (self->camera.rows == 0)
    return;

  scene = describe_scene (self, &theme);
  chequer_swap_animation_describe (self->animation, &scene);
  has_hover = chequer_rect_contains (chequer_board_get_bounds (scene.board), self->hover);
  viewport.scale = gtk_widget_get_scale_factor (widget);

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, viewport.width, viewport.height));
  chequer_painter_draw (self->painter, cr, &scene, &viewport);
  chequer_board_marks_draw (cr,
                            &(ChequerBoardMarks){ widget, self->editor, self->drag, &self->camera,
                                                  has_hover ? &self->hover : NULL,
                                                  needs_cursor (self, &scene), self->as_read },
                            &viewport, &scene);
  cairo_destroy (cr);
}

static void
on_document_changed (ChequerBoardView *self, const ChequerDelta *delta)
{
  chequer_swap_animation_stop (self->animation);
  if (delta->edit != NULL && delta->edit->kind == CHEQUER_EDIT_SWAP)
    chequer_swap_animation_settle (self->animation, delta->edit->swap);

  if (delta->any_cell || delta->n_edits > MAX_SINGLE_INVALIDATIONS)
    {
      chequer_painter_invalidate (self->painter, NULL);
      return;
    }

  for (guint i = 0; i < delta->n_edits; i++)
    {
      ChequerRect rect = chequer_rect_spanning (delta->changes[i].cell, delta->changes[i].cell);

      chequer_painter_invalidate (self->painter, &rect);
    }
}

static void
speak_and_draw (ChequerBoardView *self)
{
  ChequerTheme theme;
  ChequerScene scene = describe_scene (self, &theme);
  g_autofree char *description = chequer_board_speech_describe (self->editor, self->drag, &scene,
                                                                self->camera.viewport.cell_size);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_updated (ChequerBoardView *self)
{
  if (self->camera.rows > 0 && frame_board (self))
    camera_changed (self);
  speak_and_draw (self);
}

static void
on_cursor_moved (ChequerBoardView *self)
{
  self->shows_cursor = TRUE;
  chequer_board_view_set_hover (self, NULL);
  chequer_camera_reveal (&self->camera, chequer_editor_get_cursor (self->editor), FALSE);
  camera_changed (self);
}

static void
on_stepped (ChequerBoardView *self, const ChequerStep *step)
{
  const ChequerViewport *viewport = &self->camera.viewport;

  self->shows_cursor = FALSE;
  if (self->editor->show == CHEQUER_SHOW_PHOTO && step->kind != CHEQUER_STEP_SWAP &&
      self->camera.rows > 0 && viewport->cell_size < PHOTO_STEP_CELL_SIZE / 2.0)
    chequer_camera_zoom (&self->camera, PHOTO_STEP_CELL_SIZE / viewport->cell_size,
                         viewport->x + (step->cell.column + 0.5) * viewport->cell_size,
                         viewport->y + (step->cell.row + 0.5) * viewport->cell_size);
  chequer_camera_reveal (&self->camera, chequer_editor_get_cursor (self->editor),
                         step->kind != CHEQUER_STEP_SWAP);
  camera_changed (self);
  if (step->kind == CHEQUER_STEP_SWAP)
    chequer_swap_animation_preview (self->animation, step->swap);
}

static void
chequer_board_view_root (GtkWidget *widget)
{
  ChequerBoardView *self = CHEQUER_BOARD_VIEW (widget);
  ChequerEditor *editor = chequer_widget_get_editor (self);

  GTK_WIDGET_CLASS (chequer_board_view_parent_class)->root (widget);
  if (self->editor != NULL)
    return;

  self->editor = g_object_ref (editor);
  self->drag = chequer_drag_new (editor);

  chequer_listen (self, editor, "updated", G_CALLBACK (on_updated));
  chequer_listen (self, editor, "cursor-moved", G_CALLBACK (on_cursor_moved));
  chequer_listen (self, editor->document, "changed", G_CALLBACK (on_document_changed));
  chequer_listen (self, editor->document, "opened", G_CALLBACK (chequer_board_view_fit));
  chequer_listen (self, editor->stepper, "stepped", G_CALLBACK (on_stepped));
  chequer_listen (self, self->drag, "changed", G_CALLBACK (speak_and_draw));

  on_updated (self);
}

static void
on_adjustment_moved (ChequerBoardView *self, GtkAdjustment *adjustment)
{
  ChequerAxis axis =
      adjustment == self->adjustments[CHEQUER_AXIS_ROW] ? CHEQUER_AXIS_ROW : CHEQUER_AXIS_COLUMN;

  if (self->is_configuring || self->camera.rows == 0)
    return;

  chequer_camera_scroll (&self->camera, axis,
                         gtk_adjustment_get_value (adjustment) -
                             chequer_camera_get_range (&self->camera, axis).value);
  camera_changed (self);
}

static void
set_adjustment (ChequerBoardView *self, ChequerAxis axis, GtkAdjustment *adjustment)
{
  if (self->adjustments[axis] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[axis], self);
  g_set_object (&self->adjustments[axis], adjustment);
  if (adjustment != NULL)
    chequer_listen (self, adjustment, "value-changed", G_CALLBACK (on_adjustment_moved));
}

static void
chequer_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChequerBoardView *self = CHEQUER_BOARD_VIEW (object);

  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, self->adjustments[id == PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
chequer_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChequerBoardView *self = CHEQUER_BOARD_VIEW (object);

  /* The scroll policies are fixed. */
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (self, id == PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
chequer_board_view_finalize (GObject *object)
{
  ChequerBoardView *self = CHEQUER_BOARD_VIEW (object);

  g_clear_pointer (&self->photo, chequer_backdrop_unref);
  chequer_swap_animation_free (self->animation);
  chequer_painter_free (self->painter);
  g_clear_object (&self->adjustments[CHEQUER_AXIS_ROW]);
  g_clear_object (&self->adjustments[CHEQUER_AXIS_COLUMN]);
  g_clear_object (&self->drag);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (chequer_board_view_parent_class)->finalize (object);
}

static void
chequer_board_view_class_init (ChequerBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = chequer_board_view_get_property;
  object_class->set_property = chequer_board_view_set_property;
  object_class->finalize = chequer_board_view_finalize;
  widget_class->root = chequer_board_view_root;
  widget_class->size_allocate = chequer_board_view_size_allocate;
  widget_class->snapshot = chequer_board_view_snapshot;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  gtk_widget_class_set_css_name (widget_class, "boardview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
chequer_board_view_init (ChequerBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->painter = chequer_painter_new ();
  self->animation = chequer_swap_animation_new (widget);
  self->hover = (ChequerCell){ -1, -1 };

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
  chequer_listen (self, adw_style_manager_get_default (), "notify",
                  G_CALLBACK (gtk_widget_queue_draw));
}

ChequerDrag *
chequer_board_view_get_drag (ChequerBoardView *self)
{
  return self->drag;
}

const ChequerCamera *
chequer_board_view_get_camera (ChequerBoardView *self)
{
  return &self->camera;
}

void
chequer_board_view_set_photo (ChequerBoardView *self, const ChequerBackdrop *photo)
{
  g_clear_pointer (&self->photo, chequer_backdrop_unref);
  self->photo = photo != NULL ? chequer_backdrop_ref (photo) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
chequer_board_view_shows_photo (ChequerBoardView *self)
{
  return self->photo != NULL && chequer_editor_get_shown (self->editor) == CHEQUER_SHOW_PHOTO;
}

void
chequer_board_view_set_as_read (ChequerBoardView *self, const ChequerBoard *board)
{
  self->as_read = board;
}

void
chequer_board_view_fit (ChequerBoardView *self)
{
  chequer_camera_fit (&self->camera);
  camera_changed (self);
}

void
chequer_board_view_zoom_at (ChequerBoardView *self, double factor, double x, double y)
{
  chequer_camera_zoom (&self->camera, factor, x, y);
  camera_changed (self);
}

void
chequer_board_view_zoom (ChequerBoardView *self, double factor)
{
  ChequerCell cursor = chequer_editor_get_cursor (self->editor);
  cairo_rectangle_t box = self->shows_cursor
                              ? chequer_viewport_get_box (&self->camera.viewport,
                                                          chequer_rect_spanning (cursor, cursor))
                              : chequer_camera_get_visible_box (&self->camera);

  chequer_board_view_zoom_at (self, factor, box.x + box.width / 2, box.y + box.height / 2);
}

void
chequer_board_view_scroll (ChequerBoardView *self, double right, double down)
{
  chequer_camera_scroll (&self->camera, CHEQUER_AXIS_COLUMN, right);
  chequer_camera_scroll (&self->camera, CHEQUER_AXIS_ROW, down);
  camera_changed (self);
}

void
chequer_board_view_set_hover (ChequerBoardView *self, const ChequerCell *cell)
{
  ChequerCell old = self->hover;

  self->hover = cell != NULL ? *cell : (ChequerCell){ -1, -1 };
  if (self->hover.row != old.row || self->hover.column != old.column)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
chequer_board_view_hide_cursor (ChequerBoardView *self)
{
  self->shows_cursor = FALSE;
}
