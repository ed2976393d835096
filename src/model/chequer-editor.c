#include "config.h"

#include "model/chequer-editor.h"

#include <glib/gi18n.h>
#include <string.h>

struct _ChequerEditor
{
  GObject parent_instance;

  ChequerDocument *document;
  ChequerSolver *solver;
  ChequerStepper *stepper;
  ChequerPractice *practice;
  ChequerImportSource *page;
  ChequerDealer *dealer;

  ChequerTool tool;
  int brush;
  int first_number;
  int corner;
  ChequerCell cursor;
  ChequerCell anchor;
  ChequerRect selection;
  ChequerSwap held_line;
  gboolean holds_line;
  gboolean moves_pieces;
  ChequerSpotlight spotlight; /* its area is empty for none */
  gboolean shows_proof;
  gboolean hides_marks;
  gboolean has_photo;
  guint update_id;
};

G_DEFINE_FINAL_TYPE (ChequerEditor, chequer_editor, G_TYPE_OBJECT)

static GType chequer_tool_get_type (void);
static GType chequer_corner_get_type (void);

/* clang-format off */
G_DEFINE_ENUM_TYPE (ChequerTool, chequer_tool,
                    G_DEFINE_ENUM_VALUE (CHEQUER_TOOL_PAINT, "paint"),
                    G_DEFINE_ENUM_VALUE (CHEQUER_TOOL_FILL, "fill"),
                    G_DEFINE_ENUM_VALUE (CHEQUER_TOOL_RECTANGLE, "rectangle"),
                    G_DEFINE_ENUM_VALUE (CHEQUER_TOOL_SELECT, "select"),
                    G_DEFINE_ENUM_VALUE (CHEQUER_TOOL_PICK, "pick"),
                    G_DEFINE_ENUM_VALUE (CHEQUER_TOOL_ERASE, "erase"),
                    G_DEFINE_ENUM_VALUE (CHEQUER_TOOL_LOCK, "lock"),
                    G_DEFINE_ENUM_VALUE (CHEQUER_TOOL_EXCHANGE, "exchange"))

G_DEFINE_ENUM_TYPE (ChequerCorner, chequer_corner,
                    G_DEFINE_ENUM_VALUE (CHEQUER_CORNER_TOP_LEFT, "top-left"),
                    G_DEFINE_ENUM_VALUE (CHEQUER_CORNER_TOP_RIGHT, "top-right"),
                    G_DEFINE_ENUM_VALUE (CHEQUER_CORNER_BOTTOM_LEFT, "bottom-left"),
                    G_DEFINE_ENUM_VALUE (CHEQUER_CORNER_BOTTOM_RIGHT, "bottom-right"))

enum
/* clang-format on */
{
  PROP_TOOL = 1,
  PROP_BRUSH,
  PROP_FIRST_NUMBER,
  PROP_NUMBERING,
  N_PROPS
};

enum
{
  SIGNAL_UPDATED,
  SIGNAL_CURSOR_MOVED,
  SIGNAL_NOTICE,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static gboolean
emit_update (gpointer user_data)
{
  ChequerEditor *self = user_data;

  self->update_id = 0;
  g_signal_emit (self, signals[SIGNAL_UPDATED], 0);
  return G_SOURCE_REMOVE;
}

/* A high priority runs the update before the next key or click, which may need an action that the
 * update enables. */
static void
queue_update (ChequerEditor *self)
{
  if (self->update_id == 0)
    self->update_id = g_idle_add_full (G_PRIORITY_HIGH, emit_update, self, NULL);
}

static void
update_upon (ChequerEditor *self, gpointer part, const char *signal)
{
  g_signal_connect_object (part, signal, G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
}

static void
set_int (ChequerEditor *self, int *field, int value, int property)
{
  if (*field == value)
    return;

  *field = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static ChequerCell
clamp_to_board (ChequerEditor *self, ChequerCell cell)
{
  const ChequerBoard *board = chequer_editor_get_board (self);

  return (ChequerCell){ CLAMP (cell.row, 0, board->rows - 1),
                        CLAMP (cell.column, 0, board->columns - 1) };
}

/* Deleting a color renumbers those after it. */
static int
follow_color (int color, const ChequerEdit *edit)
{
  if (edit == NULL || edit->kind != CHEQUER_EDIT_DELETE_COLOR)
    return color;
  if (color == edit->old_color && edit->color != CHEQUER_HOLE)
    color = edit->color;
  return color > edit->old_color ? color - 1 : color;
}

/* Pieces are dragged, not painted, so the tool changes when the goal turns to or from them. */
static void
follow_goal (ChequerEditor *self)
{
  gboolean moves_pieces =
      chequer_goal_get_method (&chequer_editor_get_board (self)->goal)->moves_pieces;

  if (moves_pieces && !self->moves_pieces)
    chequer_editor_set_tool (self, CHEQUER_TOOL_EXCHANGE);
  else if (!moves_pieces && self->tool == CHEQUER_TOOL_EXCHANGE)
    chequer_editor_set_tool (self, CHEQUER_TOOL_PAINT);
  self->moves_pieces = moves_pieces;
}

/* An undo, or another board altogether, takes the photo away with no need for a word. */
static void
follow_photo (ChequerEditor *self, const ChequerEdit *edit)
{
  gboolean had_photo = self->has_photo;

  self->has_photo = chequer_editor_get_board (self)->photo != NULL;
  if (had_photo && !self->has_photo && edit != NULL && edit->kind != CHEQUER_EDIT_REPLACE_BOARD)
    chequer_editor_notice (
        self, _ ("The photo no longer fits the board, and was dropped. Undo brings it back."));
}

static void
on_document_changed (ChequerEditor *self, const ChequerDelta *delta)
{
  chequer_editor_set_brush (self, follow_color (self->brush, delta->edit));
  follow_goal (self);
  follow_photo (self, delta->edit);
  self->hides_marks = FALSE;
  if (!delta->any_cell)
    return;

  self->cursor = clamp_to_board (self, self->cursor);
  self->holds_line = FALSE;
  chequer_editor_select (self, self->selection);
}

static gboolean
is_blank (const ChequerBoard *board)
{
  g_autofree guint8 *blank_row = g_malloc0 (board->columns);

  for (int row = 0; row < board->rows; row++)
    if (memcmp (chequer_board_row (board, row), blank_row, board->columns) != 0)
      return FALSE;
  return TRUE;
}

static void
on_document_opened (ChequerEditor *self)
{
  const ChequerBoard *board = chequer_editor_get_board (self);

  self->hides_marks = chequer_document_get_origin (self->document) == NULL && is_blank (board);
  follow_photo (self, NULL);
  follow_goal (self);
  chequer_editor_set_tool (self, self->moves_pieces ? CHEQUER_TOOL_EXCHANGE : CHEQUER_TOOL_PAINT);
  /* A brush that differs from the first cell makes the first click show something. */
  chequer_editor_set_brush (self, chequer_board_get (board, 0, 0) == 0);
  chequer_editor_set_cursor (self, (ChequerCell){ 0, 0 }, FALSE);
  chequer_editor_set_page (self, NULL);
}

static void
on_practice_changed (ChequerEditor *self)
{
  chequer_editor_set_tool (self, self->tool);
}

static void
on_stepped (ChequerEditor *self, const ChequerStep *step)
{
  ChequerCell cell = step->kind == CHEQUER_STEP_SWAP ? self->cursor : step->cell;

  if (step->kind == CHEQUER_STEP_SWAP)
    *(step->swap.axis == CHEQUER_AXIS_ROW ? &cell.row : &cell.column) = step->swap.a;
  chequer_editor_set_cursor (self, cell, FALSE);
  chequer_editor_reveal_marks (self);
}

static void
chequer_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChequerEditor *self = CHEQUER_EDITOR (object);

  switch (id)
    {
    case PROP_TOOL:
      g_value_set_enum (value, (int) self->tool);
      break;
    case PROP_BRUSH:
      g_value_set_int (value, self->brush);
      break;
    case PROP_FIRST_NUMBER:
      g_value_set_int (value, self->first_number);
      break;
    case PROP_NUMBERING:
      g_value_set_enum (value, self->corner);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chequer_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChequerEditor *self = CHEQUER_EDITOR (object);

  switch (id)
    {
    case PROP_TOOL:
      chequer_editor_set_tool (self, g_value_get_enum (value));
      break;
    case PROP_BRUSH:
      chequer_editor_set_brush (self, g_value_get_int (value));
      break;
    case PROP_FIRST_NUMBER:
      set_int (self, &self->first_number, g_value_get_int (value), PROP_FIRST_NUMBER);
      break;
    case PROP_NUMBERING:
      set_int (self, &self->corner, g_value_get_enum (value), PROP_NUMBERING);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chequer_editor_finalize (GObject *object)
{
  ChequerEditor *self = CHEQUER_EDITOR (object);

  g_clear_handle_id (&self->update_id, g_source_remove);
  g_object_unref (self->dealer);
  g_clear_pointer (&self->page, chequer_import_source_unref);
  g_object_unref (self->practice);
  g_object_unref (self->stepper);
  g_object_unref (self->solver);
  g_object_unref (self->document);

  G_OBJECT_CLASS (chequer_editor_parent_class)->finalize (object);
}

static void
chequer_editor_class_init (ChequerEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GType type = CHEQUER_TYPE_EDITOR;

  object_class->get_property = chequer_editor_get_property;
  object_class->set_property = chequer_editor_set_property;
  object_class->finalize = chequer_editor_finalize;

  properties[PROP_TOOL] =
      g_param_spec_enum ("tool", NULL, NULL, chequer_tool_get_type (), CHEQUER_TOOL_PAINT, flags);
  properties[PROP_BRUSH] =
      g_param_spec_int ("brush", NULL, NULL, 0, CHEQUER_MAX_COLORS - 1, 0, flags);
  properties[PROP_FIRST_NUMBER] = g_param_spec_int ("first-number", NULL, NULL, 0, 1, 1, flags);
  properties[PROP_NUMBERING] = g_param_spec_enum (
      "numbering", NULL, NULL, chequer_corner_get_type (), CHEQUER_CORNER_TOP_LEFT, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_UPDATED] =
      g_signal_new ("updated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CURSOR_MOVED] =
      g_signal_new ("cursor-moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_NOTICE] = g_signal_new ("notice", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
chequer_editor_init (ChequerEditor *self)
{
  self->first_number = 1;
}

ChequerEditor *
chequer_editor_new (ChequerBoard *board)
{
  ChequerEditor *self = g_object_new (CHEQUER_TYPE_EDITOR, NULL);

  self->document = chequer_document_new (board);
  self->solver = chequer_solver_new (self->document);
  self->stepper = chequer_stepper_new (self->document, self->solver);
  self->practice = chequer_practice_new (self->document);
  self->dealer = chequer_dealer_new (self->document);

  g_signal_connect_object (self->document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "opened", G_CALLBACK (on_document_opened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "refused", G_CALLBACK (chequer_editor_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->practice, "changed", G_CALLBACK (on_practice_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->stepper, "stepped", G_CALLBACK (on_stepped), self,
                           G_CONNECT_SWAPPED);

  update_upon (self, self, "notify");
  update_upon (self, self->document, "changed");
  update_upon (self, self->document, "notify");
  update_upon (self, self->document, "saved");
  update_upon (self, self->solver, "notify");
  update_upon (self, self->stepper, "changed");
  update_upon (self, self->practice, "changed");
  update_upon (self, self->dealer, "changed");

  on_document_opened (self);
  return self;
}

ChequerDocument *
chequer_editor_get_document (ChequerEditor *self)
{
  return self->document;
}

ChequerSolver *
chequer_editor_get_solver (ChequerEditor *self)
{
  return self->solver;
}

ChequerStepper *
chequer_editor_get_stepper (ChequerEditor *self)
{
  return self->stepper;
}

ChequerPractice *
chequer_editor_get_practice (ChequerEditor *self)
{
  return self->practice;
}

ChequerDealer *
chequer_editor_get_dealer (ChequerEditor *self)
{
  return self->dealer;
}

const ChequerBoard *
chequer_editor_get_board (ChequerEditor *self)
{
  return chequer_document_get_board (self->document);
}

const ChequerPlan *
chequer_editor_get_plan (ChequerEditor *self)
{
  return chequer_practice_is_active (self->practice) ? NULL
                                                     : chequer_solver_get_plan (self->solver);
}

gboolean
chequer_editor_awaits_plan (ChequerEditor *self)
{
  return chequer_solver_get_plan (self->solver) == NULL &&
         chequer_solver_get_working (self->solver);
}

ChequerTool
chequer_editor_get_tool (ChequerEditor *self)
{
  return self->tool;
}

void
chequer_editor_set_tool (ChequerEditor *self, ChequerTool tool)
{
  if (chequer_practice_is_active (self->practice))
    tool = CHEQUER_TOOL_PAINT;
  if (self->tool == tool)
    return;

  self->tool = tool;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TOOL]);
}

guint8
chequer_editor_get_brush (ChequerEditor *self)
{
  return self->brush;
}

void
chequer_editor_set_brush (ChequerEditor *self, int color)
{
  int last = chequer_editor_get_board (self)->palette.n_colors - 1;

  set_int (self, &self->brush, CLAMP (color, 0, last), PROP_BRUSH);
}

ChequerNumbering
chequer_editor_get_numbering (ChequerEditor *self)
{
  return (ChequerNumbering){ self->first_number, self->corner };
}

ChequerCell
chequer_editor_get_cursor (ChequerEditor *self)
{
  /* Those who hear that the board has shrunk may ask before the cursor has followed. */
  return clamp_to_board (self, self->cursor);
}

void
chequer_editor_set_cursor (ChequerEditor *self, ChequerCell cell, gboolean extend)
{
  if (chequer_rect_is_empty (self->selection))
    self->anchor = self->cursor;
  self->cursor = clamp_to_board (self, cell);
  self->selection =
      extend ? chequer_rect_spanning (self->anchor, self->cursor) : (ChequerRect){ 0 };
  self->held_line.b =
      self->held_line.axis == CHEQUER_AXIS_ROW ? self->cursor.row : self->cursor.column;
  queue_update (self);
}

void
chequer_editor_move_cursor (ChequerEditor *self, ChequerCell cell, gboolean extend)
{
  chequer_editor_set_cursor (self, cell, extend);
  g_signal_emit (self, signals[SIGNAL_CURSOR_MOVED], 0);
}

ChequerRect
chequer_editor_get_selection (ChequerEditor *self)
{
  return self->selection;
}

void
chequer_editor_select (ChequerEditor *self, ChequerRect rect)
{
  rect = chequer_rect_intersect (rect, chequer_board_get_bounds (chequer_editor_get_board (self)));
  self->selection = rect;
  if (!chequer_rect_is_empty (rect))
    {
      self->cursor = (ChequerCell){ rect.row, rect.column };
      self->anchor = (ChequerCell){ rect.row + rect.rows - 1, rect.column + rect.columns - 1 };
    }
  queue_update (self);
}

ChequerRect
chequer_editor_get_focus_area (ChequerEditor *self)
{
  return chequer_rect_is_empty (self->selection)
             ? chequer_rect_spanning (self->cursor, self->cursor)
             : self->selection;
}

const ChequerSwap *
chequer_editor_get_held_line (ChequerEditor *self)
{
  return self->holds_line ? &self->held_line : NULL;
}

void
chequer_editor_hold_line (ChequerEditor *self, const ChequerSwap *line)
{
  self->holds_line = line != NULL;
  if (line != NULL)
    self->held_line = *line;
  queue_update (self);
}

gboolean
chequer_editor_get_shows_proof (ChequerEditor *self)
{
  return self->shows_proof;
}

void
chequer_editor_set_shows_proof (ChequerEditor *self, gboolean shows_proof)
{
  self->shows_proof = shows_proof;
  self->hides_marks = self->hides_marks && !shows_proof;
  chequer_editor_set_spotlight (self, NULL);
}

const ChequerImportSource *
chequer_editor_get_page (ChequerEditor *self)
{
  return self->page;
}

void
chequer_editor_set_page (ChequerEditor *self, ChequerImportSource *page)
{
  g_clear_pointer (&self->page, chequer_import_source_unref);
  self->page = page;
  queue_update (self);
}

const ChequerSpotlight *
chequer_editor_get_spotlight (ChequerEditor *self)
{
  return chequer_rect_is_empty (self->spotlight.area) ? NULL : &self->spotlight;
}

void
chequer_editor_set_spotlight (ChequerEditor *self, const ChequerSpotlight *spotlight)
{
  self->spotlight = spotlight != NULL ? *spotlight : (ChequerSpotlight){ 0 };
  queue_update (self);
}

gboolean
chequer_editor_get_hides_marks (ChequerEditor *self)
{
  return self->hides_marks;
}

void
chequer_editor_reveal_marks (ChequerEditor *self)
{
  self->hides_marks = FALSE;
  queue_update (self);
}

gboolean
chequer_editor_permits (ChequerEditor *self, const ChequerEdit *edit)
{
  const char *objection = chequer_practice_judge (self->practice, edit);

  if (objection != NULL)
    chequer_editor_notice (self, objection);
  return objection == NULL && chequer_document_check_idle (self->document);
}

gboolean
chequer_editor_apply (ChequerEditor *self, const ChequerEdit *edit)
{
  return chequer_editor_permits (self, edit) && chequer_document_apply (self->document, edit);
}

void
chequer_editor_set_goal (ChequerEditor *self, const ChequerGoal *goal)
{
  chequer_editor_apply (self, &(ChequerEdit){ .kind = CHEQUER_EDIT_SETTINGS, .goal = goal });
}

void
chequer_editor_notice (ChequerEditor *self, const char *message)
{
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0, message);
}

void
chequer_editor_flush (ChequerEditor *self)
{
  if (self->update_id == 0)
    return;

  g_source_remove (self->update_id);
  emit_update (self);
}
