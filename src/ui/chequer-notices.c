#include "config.h"

#include "ui/chequer-notices.h"

#include "ui/chequer-widgets.h"

/* A notice stays for a moment, and then for as long as a slow reader needs. */
#define LEAST_MS 5000
#define MS_PER_CHARACTER 70

/* Notices that come this close together are about the same thing, and are shown together. */
#define TOGETHER_TIME (G_TIME_SPAN_SECOND / 2)

struct _ChequerNotices
{
  ChequerPane parent_instance;

  GtkInfoBar *file_bar;
  GtkLabel *file_notice;
  AdwBin *content;
  GtkInfoBar *notice_bar;
  GtkLabel *notice;
  GtkEventControllerMotion *pointer;

  gint64 shown_at;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (ChequerNotices, chequer_notices, CHEQUER_TYPE_PANE)

enum
{
  PROP_CONTENT = 1,
};

static void
announce (gpointer bar, const char *message)
{
  gtk_accessible_update_property (bar, GTK_ACCESSIBLE_PROPERTY_LABEL, message, -1);
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* it is newer than the oldest GTK that we support */
      gtk_accessible_announce (bar, message, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

static void
dismiss (ChequerNotices *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->shown_at = 0;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->notice_bar)) != NULL)
    gtk_widget_child_focus (GTK_WIDGET (self->content), GTK_DIR_TAB_FORWARD);
  gtk_info_bar_set_revealed (self->notice_bar, FALSE);
}

/* The board takes the bar's room back, which must not move its cells under the pointer. */
static gboolean
on_timeout (gpointer user_data)
{
  ChequerNotices *self = user_data;

  if (!gtk_event_controller_motion_contains_pointer (self->pointer))
    dismiss (self);
  return G_SOURCE_CONTINUE;
}

static void
on_notice (ChequerNotices *self, const char *message)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (g_get_monotonic_time () - self->shown_at < TOGETHER_TIME)
    g_string_append (text, gtk_label_get_text (self->notice));
  else
    self->shown_at = g_get_monotonic_time ();
  if (strstr (text->str, message) == NULL)
    g_string_append_printf (text, text->len > 0 ? "\n%s" : "%s", message);

  gtk_label_set_text (self->notice, text->str);
  gtk_info_bar_set_revealed (self->notice_bar, TRUE);
  announce (self->notice_bar, text->str);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->timeout_id =
      g_timeout_add (LEAST_MS + MS_PER_CHARACTER * g_utf8_strlen (text->str, -1), on_timeout, self);
}

static void
on_outdated_changed (ChequerNotices *self, GParamSpec *pspec, ChequerDocument *document)
{
  gtk_info_bar_set_revealed (self->file_bar, chequer_document_get_outdated (document));
  if (chequer_document_get_outdated (document))
    announce (self->file_bar, gtk_label_get_text (self->file_notice));
}

static void
chequer_notices_attach (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerDocument *document = chequer_editor_get_document (editor);

  g_signal_connect_swapped (editor, "notice", G_CALLBACK (on_notice), pane);
  chequer_listen (pane, document, "opened", G_CALLBACK (dismiss));
  chequer_listen (pane, document, "replaced", G_CALLBACK (dismiss));
  chequer_listen (pane, document, "notify::outdated", G_CALLBACK (on_outdated_changed));
}

static void
chequer_notices_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CONTENT)
    adw_bin_set_child (CHEQUER_NOTICES (object)->content, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
chequer_notices_dispose (GObject *object)
{
  g_clear_handle_id (&CHEQUER_NOTICES (object)->timeout_id, g_source_remove);

  G_OBJECT_CLASS (chequer_notices_parent_class)->dispose (object);
}

static void
chequer_notices_class_init (ChequerNoticesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = chequer_notices_set_property;
  object_class->dispose = chequer_notices_dispose;
  CHEQUER_PANE_CLASS (klass)->attach = chequer_notices_attach;

  g_object_class_install_property (object_class, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-notices.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerNotices, file_bar);
  gtk_widget_class_bind_template_child (widget_class, ChequerNotices, file_notice);
  gtk_widget_class_bind_template_child (widget_class, ChequerNotices, content);
  gtk_widget_class_bind_template_child (widget_class, ChequerNotices, notice_bar);
  gtk_widget_class_bind_template_child (widget_class, ChequerNotices, notice);
  gtk_widget_class_bind_template_child (widget_class, ChequerNotices, pointer);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
chequer_notices_init (ChequerNotices *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
