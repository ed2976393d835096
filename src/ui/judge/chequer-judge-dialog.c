#include "config.h"

#include "ui/judge/chequer-judge-dialog.h"

#include "io/chequer-load.h"
#include "judge/chequer-judge.h"
#include "ui/chequer-widgets.h"
#include "ui/files/chequer-file-dialogs.h"

#include <glib/gi18n.h>

#define SECONDS_FOR_A_BOARD 5

struct _ChequerJudgeDialog
{
  ChequerFormDialog parent_instance;

  GtkTextView *code_view;
  AdwComboRow *problem_row;
  AdwComboRow *spelling_row;
  GtkProgressBar *progress_bar;
  GtkLabel *result;

  ChequerFiles *files; /* the window owns it */
  char *file_name;     /* which tells the language, until the code is cleared */
  const ChequerProblem *recognized;
  ChequerJob *job;
};

G_DEFINE_FINAL_TYPE (ChequerJudgeDialog, chequer_judge_dialog, CHEQUER_TYPE_FORM_DIALOG)

/* A job's data. */
typedef struct
{
  ChequerJudgeOrder order;
  ChequerSolution *source;
  ChequerVerdict *verdict;
} Judging;

static void
judging_free (gpointer data)
{
  Judging *judging = data;

  g_clear_pointer (&judging->source, chequer_solution_free);
  g_clear_pointer (&judging->verdict, chequer_verdict_free);
  g_free (judging);
}

static ChequerSolution *
recognize (ChequerJudgeDialog *self, GError **error)
{
  g_autofree char *code = NULL;
  g_autoptr (GBytes) bytes = NULL;

  g_object_get (gtk_text_view_get_buffer (self->code_view), "text", &code, NULL);
  bytes = g_bytes_new (code, strlen (code));
  return chequer_solution_new (bytes, self->file_name, error);
}

/* Ends whatever job there is. @style is a CSS class for the text. */
static void
show_result (ChequerJudgeDialog *self, const char *text, const char *style)
{
  g_clear_pointer (&self->job, chequer_job_abandon);
  chequer_progress_bar_follow (self->progress_bar, NULL);
  gtk_label_set_text (self->result, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->result), (const char *[]){ style, NULL });
}

static void
update (ChequerJudgeDialog *self)
{
  gboolean is_empty =
      gtk_text_buffer_get_char_count (gtk_text_view_get_buffer (self->code_view)) == 0;
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerSolution) source = is_empty ? NULL : recognize (self, &error);
  g_autofree char *found = NULL;

  if (is_empty)
    g_clear_pointer (&self->file_name, g_free);
  if (source != NULL)
    /* Translators: the first %s is a language, such as Python. */
    found = source->is_program
                ? g_strdup_printf (_ ("A whole program in %s"), source->language->title)
                : g_strdup_printf (_ ("%s, with the function %s"), source->language->title,
                                   source->function);

  /* The user's own choice of a problem stands for as long as the code names the same one. */
  if (source != NULL && source->problem != NULL && source->problem != self->recognized)
    adw_combo_row_set_selected (self->problem_row, source->problem - chequer_problems);
  self->recognized = source != NULL ? source->problem : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->spelling_row), source != NULL && source->is_program);
  show_result (self,
               error != NULL   ? error->message
               : found != NULL ? found
                               : "",
               error != NULL ? "error" : "dim-label");
  chequer_form_dialog_set_problem (self, source != NULL ? NULL : "");
}

static gboolean
run_judge (ChequerJob *job, GError **error)
{
  Judging *judging = job->data;

  judging->verdict = chequer_judge (&judging->order, &job->progress, error);
  return judging->verdict != NULL;
}

static void
on_judged (gpointer owner, ChequerJob *job)
{
  ChequerJudgeDialog *self = owner;
  Judging *judging = job->data;
  ChequerVerdict *verdict = judging->verdict;
  const char *problem = _ (judging->order.problem->contest.title);

  g_clear_object (&self->job);
  update (self);
  if (job->error != NULL)
    {
      show_result (self, job->error->message, "monospace");
    }
  else if (verdict->board == NULL)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("Right on all %'d boards of %s"), verdict->n_tried, problem);

      show_result (self, text, "success");
    }
  else
    {
      gtk_widget_hide (GTK_WIDGET (self));
      chequer_files_open_board (self->files, g_steal_pointer (&verdict->board), problem);
    }
}

/* This is the one place where code is run. */
static void
chequer_judge_dialog_accept (ChequerFormDialog *dialog)
{
  ChequerJudgeDialog *self = CHEQUER_JUDGE_DIALOG (dialog);
  ChequerJob *job = chequer_job_new (NULL, NULL);
  Judging *judging = g_new0 (Judging, 1);

  judging->source = recognize (self, NULL);
  judging->order = (ChequerJudgeOrder){
    .problem = &chequer_problems[adw_combo_row_get_selected (self->problem_row)],
    .source = judging->source,
    .spelling = adw_combo_row_get_selected (self->spelling_row),
    .seed = g_random_int (),
    .time_limit = SECONDS_FOR_A_BOARD,
  };
  chequer_job_set_data (job, judging, judging_free);

  show_result (self, _ ("Running…"), "dim-label");
  self->job = chequer_job_start (job, NULL, run_judge, on_judged, self);
  chequer_progress_bar_follow (self->progress_bar, job);
  gtk_widget_show (GTK_WIDGET (self->progress_bar));
  gtk_widget_grab_focus (GTK_WIDGET (self->code_view));
  chequer_form_dialog_set_problem (self, "");
}

/* While code runs, Cancel stops it and leaves the dialog open. */
static gboolean
chequer_judge_dialog_close_request (GtkWindow *window)
{
  if (CHEQUER_JUDGE_DIALOG (window)->job == NULL)
    return GTK_WINDOW_CLASS (chequer_judge_dialog_parent_class)->close_request (window);
  update (CHEQUER_JUDGE_DIALOG (window));
  return GDK_EVENT_STOP;
}

/* What is no solution, such as a picture, is refused before it could fill the text view. */
static gboolean
run_load (ChequerJob *job, GError **error)
{
  g_autoptr (GBytes) bytes = chequer_load_file (job->file, &job->progress, error);

  job->name = g_file_get_basename (job->file);
  job->data = bytes != NULL ? chequer_solution_new (bytes, job->name, error) : NULL;
  return job->data != NULL;
}

static void
on_loaded (gpointer owner, ChequerJob *job)
{
  ChequerJudgeDialog *self = owner;
  const ChequerSolution *source = job->data;

  g_clear_object (&self->job);
  if (source == NULL)
    {
      chequer_show_error (owner, _ ("Could Not Open the Code"), job->error);
      return;
    }
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->code_view), source->code, -1);
  self->file_name = g_steal_pointer (&job->name);
  update (self);
}

static void
load (gpointer dialog, GFile *file)
{
  ChequerJudgeDialog *self = dialog;
  ChequerJob *job;

  if (file == NULL)
    return;
  update (self);
  job = chequer_job_new (NULL, NULL);
  job->file = g_object_ref (file);
  chequer_job_set_data (job, NULL, (GDestroyNotify) chequer_solution_free);
  self->job = chequer_job_start (job, NULL, run_load, on_loaded, self);
}

static void
on_open_clicked (ChequerJudgeDialog *self)
{
  chequer_choose_any_file (GTK_WINDOW (self), _ ("Open a Solution"), load, self);
}

static gboolean
on_drop (ChequerJudgeDialog *self, const GValue *value)
{
  load (self, g_value_get_object (value));
  return TRUE;
}

static void
chequer_judge_dialog_dispose (GObject *object)
{
  ChequerJudgeDialog *self = CHEQUER_JUDGE_DIALOG (object);

  g_clear_pointer (&self->job, chequer_job_abandon);
  g_clear_pointer (&self->file_name, g_free);

  G_OBJECT_CLASS (chequer_judge_dialog_parent_class)->dispose (object);
}

static void
chequer_judge_dialog_class_init (ChequerJudgeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chequer_judge_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = chequer_judge_dialog_close_request;
  CHEQUER_FORM_DIALOG_CLASS (klass)->accept = chequer_judge_dialog_accept;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-judge-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerJudgeDialog, code_view);
  gtk_widget_class_bind_template_child (widget_class, ChequerJudgeDialog, problem_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerJudgeDialog, spelling_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerJudgeDialog, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, ChequerJudgeDialog, result);
  gtk_widget_class_bind_template_callback (widget_class, on_open_clicked);
}

static void
chequer_judge_dialog_init (ChequerJudgeDialog *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const ChequerProblem *problem = chequer_problems; problem->labels != NULL; problem++)
    gtk_string_list_append (titles, _ (problem->contest.title));
  adw_combo_row_set_model (self->problem_row, G_LIST_MODEL (titles));

  /* The text view would take a dropped file's name for its text. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
  chequer_listen (self, target, "drop", G_CALLBACK (on_drop));
  chequer_listen (self, gtk_text_view_get_buffer (self->code_view), "changed", G_CALLBACK (update));
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->code_view));
  update (self);
}

GtkWindow *
chequer_judge_dialog_new (ChequerFiles *files)
{
  ChequerJudgeDialog *self = g_object_new (CHEQUER_TYPE_JUDGE_DIALOG, NULL);

  self->files = files;
  return GTK_WINDOW (self);
}
