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

/* The overlay holds its two toasts under these keys, until they are dismissed. */
#define NOTICE_KEY "chequer-notice"
#define FILE_NOTICE_KEY "chequer-file-notice"

/* When the notice on show began. Notices never come to two windows at once. */
static gint64 shown_at;

static AdwToast *
get_toast (AdwToastOverlay *overlay, const char *key)
{
  return g_object_get_data (G_OBJECT (overlay), key);
}

static void
on_dismissed (AdwToastOverlay *overlay, AdwToast *toast)
{
  g_object_set_data (G_OBJECT (overlay),
                     toast == get_toast (overlay, NOTICE_KEY) ? NOTICE_KEY : FILE_NOTICE_KEY, NULL);

  /* GTK 4.8 leaks a widget that goes while it has the focus. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (overlay)) != NULL)
    gtk_widget_child_focus (adw_toast_overlay_get_child (overlay), GTK_DIR_TAB_FORWARD);
}

/* Takes @toast over. It gets a label of its own, because a toast's title is one line of markup,
 * while a notice may be long and may quote the user's file. */
static void
show_toast (AdwToastOverlay *overlay, const char *key, AdwToast *toast, const char *text)
{
  int room = gtk_widget_get_width (GTK_WIDGET (overlay));
  int line_length = room > 0 ? CLAMP ((room - FRAME_WIDTH) / CHARACTER_WIDTH, 12, MAX_LINE_LENGTH)
                             : MAX_LINE_LENGTH;
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "max-width-chars", line_length,
                    "xalign", 0.0, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);

  adw_toast_set_custom_title (toast, label);
  g_object_set_data_full (G_OBJECT (overlay), key, g_object_ref (toast), g_object_unref);
  chequer_listen (overlay, toast, "dismissed", G_CALLBACK (on_dismissed));
  adw_toast_overlay_add_toast (overlay, toast);
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* it is newer than the oldest GTK that we support */
      gtk_accessible_announce (GTK_ACCESSIBLE (overlay), text,
                               GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

static void
dismiss_notice (AdwToastOverlay *overlay)
{
  if (get_toast (overlay, NOTICE_KEY) != NULL)
    adw_toast_dismiss (get_toast (overlay, NOTICE_KEY));
}

static void
on_notice (AdwToastOverlay *overlay, const char *message)
{
  g_autoptr (GString) text = g_string_new (NULL);
  AdwToast *last = get_toast (overlay, NOTICE_KEY);
  AdwToast *toast = adw_toast_new ("");

  if (last != NULL && g_get_monotonic_time () - shown_at < TOGETHER_TIME)
    g_string_append (text, gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (last))));
  else
    shown_at = g_get_monotonic_time ();
  if (strstr (text->str, message) == NULL)
    g_string_append_printf (text, text->len > 0 ? "\n%s" : "%s", message);

  dismiss_notice (overlay);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_set_timeout (toast,
                         LEAST_SECONDS + g_utf8_strlen (text->str, -1) / CHARACTERS_PER_SECOND);
  show_toast (overlay, NOTICE_KEY, toast, text->str);
}

/* This toast stays until it is answered. Other notices go before it, and then it comes back. */
static void
on_outdated (AdwToastOverlay *overlay)
{
  dismiss_notice (overlay);
  show_toast (overlay, FILE_NOTICE_KEY,
              g_object_new (ADW_TYPE_TOAST, "timeout", 0, "button-label", _ ("Reload"),
                            "action-name", "win.reload", NULL),
              _ ("The file has changed on disk"));
}

static void
on_status_changed (AdwToastOverlay *overlay, ChequerDocument *document)
{
  if (!document->is_outdated && get_toast (overlay, FILE_NOTICE_KEY) != NULL)
    adw_toast_dismiss (get_toast (overlay, FILE_NOTICE_KEY));
}

void
chequer_notices_attach (AdwToastOverlay *overlay, ChequerEditor *editor)
{
  chequer_listen (overlay, editor, "notice", G_CALLBACK (on_notice));
  chequer_listen (overlay, editor->document, "opened", G_CALLBACK (dismiss_notice));
  chequer_listen (overlay, editor->document, "replaced", G_CALLBACK (dismiss_notice));
  chequer_listen (overlay, editor->document, "outdated", G_CALLBACK (on_outdated));
  chequer_listen (overlay, editor->document, "status-changed", G_CALLBACK (on_status_changed));
}
