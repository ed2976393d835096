#include "config.h"

#include "ui/chequer-notices.h"

#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* A notice stays for a moment, and then for as long as a slow reader needs. */
#define LEAST_SECONDS 5
#define CHARACTERS_PER_SECOND 14

/* Notices that come this close together are about the same thing, and are shown together. */
#define TOGETHER_TIME (G_TIME_SPAN_SECOND / 2)

/* libadwaita 1.2 gives a toast its natural height at any width, so the text has to wrap at a length
 * that fits. The widths are in pixels; the frame is all of a toast but its text. */
#define MAX_LINE_LENGTH 60
#define CHARACTER_WIDTH 9
#define FRAME_WIDTH 100

struct _ChequerNotices
{
  ChequerPane parent_instance;

  AdwToastOverlay *overlay;
  AdwToast *notice; /* these two are NULL once they have been dismissed */
  AdwToast *file_notice;
  gint64 shown_at;
};

G_DEFINE_FINAL_TYPE (ChequerNotices, chequer_notices, CHEQUER_TYPE_PANE)

enum
{
  PROP_CONTENT = 1,
};

static void
on_dismissed (ChequerNotices *self, AdwToast *toast)
{
  g_clear_weak_pointer (toast == self->notice ? &self->notice : &self->file_notice);

  /* GTK 4.8 leaks a widget that goes while it has the focus. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->overlay)) != NULL)
    gtk_widget_child_focus (adw_toast_overlay_get_child (self->overlay), GTK_DIR_TAB_FORWARD);
}

/* A toast's own title is one line of markup. A notice may be long, and may quote the user's file.
 */
static void
show_toast (ChequerNotices *self, AdwToast **slot, AdwToast *toast, const char *text)
{
  int room = gtk_widget_get_width (GTK_WIDGET (self));
  int line_length = room > 0 ? CLAMP ((room - FRAME_WIDTH) / CHARACTER_WIDTH, 12, MAX_LINE_LENGTH)
                             : MAX_LINE_LENGTH;
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "max-width-chars", line_length,
                    "xalign", 0.0, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);

  adw_toast_set_custom_title (toast, label);
  g_set_weak_pointer (slot, toast);
  chequer_listen (self, toast, "dismissed", G_CALLBACK (on_dismissed));
  adw_toast_overlay_add_toast (self->overlay, toast);
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* it is newer than the oldest GTK that we support */
      gtk_accessible_announce (GTK_ACCESSIBLE (self), text,
                               GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

static void
dismiss_notice (ChequerNotices *self)
{
  if (self->notice != NULL)
    adw_toast_dismiss (self->notice);
}

static void
on_notice (ChequerNotices *self, const char *message)
{
  g_autoptr (GString) text = g_string_new (NULL);
  AdwToast *toast = adw_toast_new ("");

  if (self->notice != NULL && g_get_monotonic_time () - self->shown_at < TOGETHER_TIME)
    g_string_append (text,
                     gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (self->notice))));
  else
    self->shown_at = g_get_monotonic_time ();
  if (strstr (text->str, message) == NULL)
    g_string_append_printf (text, text->len > 0 ? "\n%s" : "%s", message);

  dismiss_notice (self);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_set_timeout (toast,
                         LEAST_SECONDS + g_utf8_strlen (text->str, -1) / CHARACTERS_PER_SECOND);
  show_toast (self, &self->notice, toast, text->str);
}

/* This one stays until it is answered. Other notices go before it, and then it comes back. */
static void
on_outdated_changed (ChequerNotices *self, GParamSpec *pspec, ChequerDocument *document)
{
  if (self->file_notice != NULL)
    adw_toast_dismiss (self->file_notice);
  if (!chequer_document_get_outdated (document))
    return;

  dismiss_notice (self);
  show_toast (self, &self->file_notice,
              g_object_new (ADW_TYPE_TOAST, "timeout", 0, "button-label", _ ("Reload"),
                            "action-name", "win.reload", NULL),
              _ ("The file has changed on disk"));
}

static void
chequer_notices_attach (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerDocument *document = chequer_editor_get_document (editor);

  g_signal_connect_swapped (editor, "notice", G_CALLBACK (on_notice), pane);
  chequer_listen (pane, document, "opened", G_CALLBACK (dismiss_notice));
  chequer_listen (pane, document, "replaced", G_CALLBACK (dismiss_notice));
  chequer_listen (pane, document, "notify::outdated", G_CALLBACK (on_outdated_changed));
}

static void
chequer_notices_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  adw_toast_overlay_set_child (CHEQUER_NOTICES (object)->overlay, g_value_get_object (value));
}

static void
chequer_notices_dispose (GObject *object)
{
  g_clear_weak_pointer (&CHEQUER_NOTICES (object)->notice);
  g_clear_weak_pointer (&CHEQUER_NOTICES (object)->file_notice);

  G_OBJECT_CLASS (chequer_notices_parent_class)->dispose (object);
}

static void
chequer_notices_class_init (ChequerNoticesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = chequer_notices_set_property;
  object_class->dispose = chequer_notices_dispose;
  CHEQUER_PANE_CLASS (klass)->attach = chequer_notices_attach;

  g_object_class_install_property (object_class, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
chequer_notices_init (ChequerNotices *self)
{
  self->overlay = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->overlay));
}
