#include "config.h"

#include "ui/chequer-presentation.h"

#include "core/solve/chequer-explain.h"
#include "core/solve/chequer-targets.h"
#include "model/chequer-editor-words.h"
#include "ui/board/chequer-board-view.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* The size of the words where they stand beside the board, in characters and lines. */
#define COLUMN_WIDTH 17
#define COLUMN_LINES 8

struct _ChequerPresentation
{
  AdwWindow parent_instance;

  GtkLabel *heading;
  GtkOrientable *sides;
  GtkInscription *instruction;

  ChequerEditor *editor;
  char *answer; /* for the board before any step */
  gboolean shows_answer;
};

G_DEFINE_FINAL_TYPE (ChequerPresentation, chequer_presentation, ADW_TYPE_WINDOW)

static gboolean
has_made_steps (ChequerPresentation *self)
{
  return chequer_document_get_modified (self->editor->document);
}

static gboolean
is_at_end (ChequerPresentation *self)
{
  return !chequer_editor_awaits_plan (self->editor) &&
         chequer_stepper_count_steps (self->editor->stepper) == 0;
}

/* A step's number comes without the total, which would give the answer away. */
static char *
describe_heading (ChequerPresentation *self)
{
  ChequerStepper *stepper = self->editor->stepper;
  ChequerGoal goal = chequer_goal_get_heeded (&self->editor->board->goal);

  if (self->shows_answer)
    return g_strdup (self->answer);
  if (chequer_stepper_get_step (stepper) != NULL)
    return g_strdup_printf (_ ("Step %'d"), (int) chequer_stepper_count_made (stepper) + 1);
  return chequer_goal_describe (&goal);
}

static char *
describe_instruction (ChequerPresentation *self)
{
  const ChequerPlan *plan = chequer_editor_get_plan (self->editor);
  char *step = chequer_editor_describe_step (self->editor);

  if (step != NULL)
    return step;
  if (self->shows_answer && plan != NULL && !chequer_plan_is_feasible (plan))
    return chequer_explain (plan, self->editor->board, self->editor->numbering);
  if (has_made_steps (self))
    return g_strdup (is_at_end (self) ? _ ("Finished") : "");
  return g_strdup (self->shows_answer ? "" : _ ("Space for the steps, Enter for the answer"));
}

static void
update (ChequerPresentation *self)
{
  g_autofree char *heading = NULL;
  g_autofree char *words = describe_instruction (self);
  g_autoptr (GString) instruction = g_string_new (words);

  if (!has_made_steps (self))
    {
      g_free (self->answer);
      self->answer = chequer_editor_describe_answer (self->editor);
    }
  heading = describe_heading (self);
  chequer_label_update (self->heading, heading);

  /* In the column, the place has one line and the change the next. */
  if (gtk_orientable_get_orientation (self->sides) == GTK_ORIENTATION_HORIZONTAL)
    g_string_replace (instruction, ": ", ":\n", 1);
  gtk_inscription_set_text (self->instruction, instruction->str);
}

static void
show_answer (ChequerPresentation *self, gboolean shows_answer)
{
  self->shows_answer = shows_answer;
  chequer_editor_set_show (self->editor, shows_answer ? CHEQUER_SHOW_OVERLAY : CHEQUER_SHOW_BOARD);
  update (self);
}

/* A step is first pointed out, and made on the way to the next. The answer comes last of all. */
static void
go_forward (ChequerPresentation *self)
{
  ChequerStepper *stepper = self->editor->stepper;

  if (is_at_end (self))
    show_answer (self, TRUE);
  else if (chequer_stepper_get_step (stepper) == NULL)
    chequer_stepper_next (stepper);
  else
    chequer_stepper_apply_step (stepper);
}

static void
go_back (ChequerPresentation *self)
{
  if (self->shows_answer && is_at_end (self))
    show_answer (self, FALSE);
  else if (has_made_steps (self))
    chequer_document_undo (self->editor->document);
  else
    chequer_stepper_clear (self->editor->stepper);
}

/* A presenter's clicker sends Page Down and Page Up, or the arrows. */
static gboolean
on_key (ChequerPresentation *self, guint key)
{
  if (key == GDK_KEY_Page_Down || key == GDK_KEY_space || key == GDK_KEY_Right ||
      key == GDK_KEY_Down)
    go_forward (self);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_BackSpace || key == GDK_KEY_Left ||
           key == GDK_KEY_Up)
    go_back (self);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    show_answer (self, !self->shows_answer);
  else if (key == GDK_KEY_Escape || key == GDK_KEY_F11)
    gtk_window_close (GTK_WINDOW (self));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
chequer_presentation_finalize (GObject *object)
{
  g_free (CHEQUER_PRESENTATION (object)->answer);

  G_OBJECT_CLASS (chequer_presentation_parent_class)->finalize (object);
}

static void
chequer_presentation_class_init (ChequerPresentationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chequer_presentation_finalize;

  g_type_ensure (CHEQUER_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-presentation.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerPresentation, heading);
  gtk_widget_class_bind_template_child (widget_class, ChequerPresentation, sides);
  gtk_widget_class_bind_template_child (widget_class, ChequerPresentation, instruction);
  gtk_widget_class_bind_template_callback (widget_class, go_forward);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
chequer_presentation_init (ChequerPresentation *self)
{
  self->editor = chequer_window_create_editor (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* A screen is wider than most boards, and the words then take room that the board cannot use. */
static void
arrange (ChequerPresentation *self, GdkMonitor *monitor)
{
  GdkRectangle screen;

  gdk_monitor_get_geometry (monitor, &screen);
  if (screen.width * self->editor->board->rows < screen.height * self->editor->board->columns)
    return;

  gtk_orientable_set_orientation (self->sides, GTK_ORIENTATION_HORIZONTAL);
  g_object_set (self->heading, "lines", COLUMN_LINES / 2, "max-width-chars", 1, NULL);
  g_object_set (self->instruction, "min-chars", COLUMN_WIDTH, "min-lines", COLUMN_LINES, NULL);
}

void
chequer_presentation_show (GtkWindow *parent)
{
  ChequerPresentation *self =
      g_object_new (CHEQUER_TYPE_PRESENTATION, "transient-for", parent, NULL);
  ChequerBoard *board = chequer_board_copy (chequer_widget_get_editor (parent)->board);
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (parent));
  GdkMonitor *monitor =
      gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface);

  /* A puzzle would withhold its plan. */
  board->puzzle = (ChequerPuzzle){ 0 };
  chequer_document_open (self->editor->document, board, NULL, NULL);
  chequer_listen (self, self->editor, "updated", G_CALLBACK (update));
  show_answer (self, FALSE);
  arrange (self, monitor);

  gtk_window_fullscreen_on_monitor (GTK_WINDOW (self), monitor);
  gtk_window_present (GTK_WINDOW (self));
}
