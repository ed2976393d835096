#include "config.h"

#include "ui/chequer-window.h"

#include "model/chequer-examples.h"
#include "ui/board/chequer-board-actions.h"
#include "ui/board/chequer-photo-view.h"
#include "ui/board/chequer-tool-bar.h"
#include "ui/chequer-actions.h"
#include "ui/chequer-activity-bar.h"
#include "ui/chequer-notices.h"
#include "ui/chequer-presentation.h"
#include "ui/chequer-settings.h"
#include "ui/chequer-shortcuts.h"
#include "ui/chequer-title-bar.h"
#include "ui/chequer-widgets.h"
#include "ui/chequer-width-hint.h"
#include "ui/files/chequer-file-actions.h"
#include "ui/files/chequer-paste.h"
#include "ui/judge/chequer-judge-dialog.h"
#include "ui/judge/chequer-verdict-bar.h"
#include "ui/panel/chequer-answer-strip.h"
#include "ui/panel/chequer-plan-actions.h"
#include "ui/panel/chequer-side-panel.h"
#include "ui/puzzle/chequer-puzzle-actions.h"

#include <glib/gi18n.h>

struct _ChequerWindow
{
  AdwApplicationWindow parent_instance;

  ChequerTitleBar *title_bar;
  AdwFlap *flap;
  GtkWidget *panel;
  GtkBox *board_box;
  AdwToastOverlay *notices;
  GtkOverlay *view_overlay;
  ChequerBoardView *view;
  ChequerToolBar *tool_bar;

  ChequerEditor *editor;
  ChequerDraft *draft;
  ChequerFiles *files;
  GtkWidget *answer_strip;
  GtkWindow *judge_dialog; /* made when it is first needed, and destroyed with the window */
  GFile *recovering_file;
  guint layout_id;
};

G_DEFINE_FINAL_TYPE (ChequerWindow, chequer_window, ADW_TYPE_APPLICATION_WINDOW)

/* The content is hidden until the first board has loaded, so the placeholder never shows. */
static void
show_content (ChequerWindow *self)
{
  g_clear_object (&self->recovering_file);
  if (gtk_widget_get_visible (GTK_WIDGET (self->flap)))
    return;

  gtk_widget_show (GTK_WIDGET (self->flap));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static GtkWidget *
get_welcome (ChequerWindow *self)
{
  return chequer_side_panel_get_welcome (CHEQUER_SIDE_PANEL (self->panel));
}

static void
end_welcome (ChequerWindow *self)
{
  chequer_widget_show_if (get_welcome (self), FALSE);
}

static void
update_title (GtkWindow *self, ChequerDocument *document)
{
  if (g_strcmp0 (gtk_window_get_title (self), chequer_document_get_title (document)) != 0)
    gtk_window_set_title (self, chequer_document_get_title (document));
}

static void
on_opened (ChequerWindow *self)
{
  show_content (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_nothing_more_to_open (ChequerWindow *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->flap)))
    show_content (self);
  else
    chequer_window_welcome (self);
}

static void
on_recovered (ChequerWindow *self)
{
  chequer_editor_notice (self->editor, _ ("Unsaved changes were recovered"));
}

static void
on_draft_failed (ChequerWindow *self, const char *message)
{
  on_nothing_more_to_open (self);
  chequer_editor_notice (self->editor, message);
}

static gboolean
adapt_layout (gpointer user_data)
{
  ChequerWindow *self = user_data;
  gboolean narrow = adw_flap_get_folded (self->flap);
  gboolean needs_strip = narrow || !adw_flap_get_reveal_flap (self->flap);

  self->layout_id = 0;
  chequer_title_bar_set_narrow (self->title_bar, narrow);
  chequer_tool_bar_set_narrow (self->tool_bar, narrow);

  if (needs_strip && self->answer_strip == NULL)
    {
      self->answer_strip = g_object_new (CHEQUER_TYPE_ANSWER_STRIP, NULL);
      gtk_box_prepend (self->board_box, self->answer_strip);
    }
  else if (!needs_strip && self->answer_strip != NULL)
    {
      gtk_box_remove (self->board_box, g_steal_pointer (&self->answer_strip));
    }
  return G_SOURCE_REMOVE;
}

/* The flap folds during size allocation, when widgets must not be added or removed. */
static void
queue_layout (ChequerWindow *self)
{
  if (self->layout_id == 0 && self->files != NULL)
    self->layout_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, adapt_layout, self, NULL);
}

static void
restore_state (ChequerWindow *self)
{
  GSettings *settings = chequer_settings_get ();
  int width, height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  adw_flap_set_reveal_flap (self->flap, g_settings_get_boolean (settings, "show-panel"));
}

static void
store_state (ChequerWindow *self)
{
  GSettings *settings = chequer_settings_get ();
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  if (!adw_flap_get_folded (self->flap))
    g_settings_set_boolean (settings, "show-panel", adw_flap_get_reveal_flap (self->flap));
}

static void
on_closed (ChequerWindow *self)
{
  store_state (self);
  chequer_draft_discard (self->draft);
  g_clear_object (&self->files);
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
chequer_window_close_request (GtkWindow *window)
{
  chequer_files_close (CHEQUER_WINDOW (window)->files);
  return GDK_EVENT_STOP;
}

static void
chequer_window_show (GtkWidget *widget)
{
  /* Showing measures every label, so give them their final texts first. */
  chequer_editor_flush (CHEQUER_WINDOW (widget)->editor);

  GTK_WIDGET_CLASS (chequer_window_parent_class)->show (widget);
}

static void
chequer_window_dispose (GObject *object)
{
  ChequerWindow *self = CHEQUER_WINDOW (object);

  /* GTK 4.8 never frees a window's actions, and a property action keeps its object alive. */
  g_action_map_remove_action (G_ACTION_MAP (self), "reveal-flap");
  gtk_widget_insert_action_group (GTK_WIDGET (self), "board", NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "plan", NULL);

  g_clear_handle_id (&self->layout_id, g_source_remove);
  g_clear_object (&self->recovering_file);
  g_clear_object (&self->files);
  g_clear_object (&self->draft);

  G_OBJECT_CLASS (chequer_window_parent_class)->dispose (object);
}

static void
chequer_window_class_init (ChequerWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = chequer_window_dispose;
  widget_class->show = chequer_window_show;
  GTK_WINDOW_CLASS (klass)->close_request = chequer_window_close_request;

  g_type_ensure (CHEQUER_TYPE_ACTIVITY_BAR);
  g_type_ensure (CHEQUER_TYPE_BOARD_VIEW);
  g_type_ensure (CHEQUER_TYPE_TITLE_BAR);
  g_type_ensure (CHEQUER_TYPE_SIDE_PANEL);
  g_type_ensure (CHEQUER_TYPE_TOOL_BAR);
  g_type_ensure (CHEQUER_TYPE_VERDICT_BAR);
  g_type_ensure (CHEQUER_TYPE_WIDTH_HINT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerWindow, title_bar);
  gtk_widget_class_bind_template_child (widget_class, ChequerWindow, flap);
  gtk_widget_class_bind_template_child (widget_class, ChequerWindow, panel);
  gtk_widget_class_bind_template_child (widget_class, ChequerWindow, board_box);
  gtk_widget_class_bind_template_child (widget_class, ChequerWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, ChequerWindow, view_overlay);
  gtk_widget_class_bind_template_child (widget_class, ChequerWindow, view);
  gtk_widget_class_bind_template_child (widget_class, ChequerWindow, tool_bar);
  gtk_widget_class_bind_template_callback (widget_class, queue_layout);
}

static void
notice (gpointer self, GVariant *parameter)
{
  chequer_editor_notice (CHEQUER_WINDOW (self)->editor, g_variant_get_string (parameter, NULL));
}

static void
check_solution (gpointer window)
{
  ChequerWindow *self = window;

  if (self->judge_dialog == NULL)
    self->judge_dialog = chequer_judge_dialog_new (self->files);
  chequer_dialog_present (self->judge_dialog, window);
}

static void
show_proof (gpointer window)
{
  ChequerWindow *self = window;

  if (!adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, TRUE);
  chequer_side_panel_show_proof (CHEQUER_SIDE_PANEL (self->panel));
}

static void
focus_board (gpointer self)
{
  gtk_widget_grab_focus (GTK_WIDGET (CHEQUER_WINDOW (self)->view));
}

static void
switch_focus (gpointer window)
{
  ChequerWindow *self = window;
  GtkWidget *focus = gtk_window_get_focus (window);
  gboolean to_panel = focus == NULL || !gtk_widget_is_ancestor (focus, self->panel);

  if (to_panel || adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, to_panel);
  if (to_panel)
    gtk_widget_child_focus (self->panel, GTK_DIR_TAB_FORWARD);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_window_set_focus_visible (window, TRUE);
}

/* A file that is dropped on the panel is compared with the board. In a new window it is opened
 * instead, since the welcome in the panel asks for just that. */
static void
on_dropped_on_panel (ChequerFiles *files, GFile *file)
{
  if (chequer_window_is_unused (CHEQUER_WINDOW (files->window)))
    chequer_files_open (files, file);
  else
    chequer_files_compare (files, file);
}

static void
install_actions (ChequerWindow *self)
{
  static const ChequerAction actions[] = {
    { "notice", G_CALLBACK (notice), .parameter_type = "s" },
    { "present", G_CALLBACK (chequer_presentation_show) },
    { "check-solution", G_CALLBACK (check_solution) },
    { "show-proof", G_CALLBACK (show_proof) },
    { "focus-board", G_CALLBACK (focus_board) },
    { "switch-focus", G_CALLBACK (switch_focus) },
  };
  g_autoptr (GPropertyAction) reveal =
      g_property_action_new ("reveal-flap", self->flap, "reveal-flap");

  chequer_actions_add (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self, self->editor);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (reveal));
  chequer_shortcuts_install (GTK_WINDOW (self));
  chequer_board_actions_install (self->view);
  chequer_plan_actions_install (GTK_WINDOW (self));
  chequer_file_actions_install (self->files);
  chequer_puzzle_actions_install (G_ACTION_MAP (self), self->files);
}

static void
chequer_window_init (ChequerWindow *self)
{
  self->editor = chequer_window_create_editor (self);
  self->draft = chequer_draft_new (self->editor->document);
  self->files = chequer_files_new (GTK_WINDOW (self), self->editor);

  gtk_widget_init_template (GTK_WIDGET (self));
  chequer_notices_attach (self->notices, self->editor);
  install_actions (self);
  chequer_photo_view_attach (self->view_overlay, self->view);
  chequer_clipboard_accept_drops (self->panel, self->files, on_dropped_on_panel);
  restore_state (self);
  update_title (GTK_WINDOW (self), self->editor->document);
  chequer_keep_focus_in_sight (GTK_WINDOW (self));

  chequer_listen (self, self->editor->document, "changed", G_CALLBACK (end_welcome));
  chequer_listen (self, self->editor->document, "opened", G_CALLBACK (on_opened));
  chequer_listen (self, self->editor->document, "status-changed", G_CALLBACK (update_title));
  chequer_listen (self, self->files, "ended", G_CALLBACK (on_nothing_more_to_open));
  chequer_listen (self, self->files, "closed", G_CALLBACK (on_closed));
  chequer_listen (self, self->draft, "recovered", G_CALLBACK (on_recovered));
  chequer_listen (self, self->draft, "failed", G_CALLBACK (on_draft_failed));
}

ChequerWindow *
chequer_window_new (GtkApplication *application)
{
  ChequerWindow *self = g_object_new (CHEQUER_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* A modal dialog then blocks only the window that it belongs to. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  return self;
}

void
chequer_window_welcome (ChequerWindow *self)
{
  /* It has no name, since whatever is pasted over it is no longer the example. */
  chequer_document_open (self->editor->document, chequer_example_create (0), NULL, NULL);
  gtk_widget_show (get_welcome (self));
}

void
chequer_window_open (ChequerWindow *self, GFile *file)
{
  chequer_files_open (self->files, file);
}

void
chequer_window_recover (ChequerWindow *self, ChequerDraftFolder *orphan)
{
  self->recovering_file = chequer_draft_folder_dup_file (orphan);
  chequer_draft_recover (self->draft, orphan);
}

ChequerBoardView *
chequer_window_get_view (ChequerWindow *self)
{
  return self->view;
}

gboolean
chequer_window_is_unused (ChequerWindow *self)
{
  return gtk_widget_get_visible (get_welcome (self)) && self->files->incoming == NULL &&
         !chequer_document_get_modified (self->editor->document) &&
         self->editor->document->origin == NULL && !chequer_editor_is_in_puzzle (self->editor);
}

gboolean
chequer_window_has_file (ChequerWindow *self, GFile *file)
{
  const ChequerOrigin *origin = self->editor->document->origin;
  GFile *files[] = { origin != NULL ? origin->file : NULL, self->files->incoming,
                     self->recovering_file };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    if (files[i] != NULL && g_file_equal (files[i], file))
      return TRUE;
  return FALSE;
}
