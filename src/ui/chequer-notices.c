#include "config.h"

#include "ui/chequer-notices.h"

#include "ui/chequer-widgets.h"

struct _ChequerNotices
{
  ChequerPane parent_instance;

  AdwToastOverlay *overlay;
  GQueue toasts; /* the one that shows, and those that wait */
};

G_DEFINE_FINAL_TYPE (ChequerNotices, chequer_notices, CHEQUER_TYPE_PANE)

enum
{
  PROP_CONTENT = 1,
};

static void
on_dismissed (ChequerNotices *self, AdwToast *toast)
{
  g_queue_remove (&self->toasts, toast);
}

static void
on_notice (ChequerNotices *self, const char *message)
{
  AdwToast *toast = g_queue_peek_tail (&self->toasts);
  GtkWidget *label;

  if (toast != NULL &&
      g_str_equal (gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast))), message))
    return;

  /* A toast's own title is markup, and is cut off where it should wrap. */
  label = g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE,
                        "max-width-chars", 60, NULL);
  toast = adw_toast_new ("");
  adw_toast_set_custom_title (toast, label);
  g_queue_push_tail (&self->toasts, toast);
  chequer_listen (self, toast, "dismissed", G_CALLBACK (on_dismissed));
  adw_toast_overlay_add_toast (self->overlay, toast);
}

/* From the last, so that none comes up in passing. */
static void
dismiss_all (ChequerNotices *self)
{
  while (!g_queue_is_empty (&self->toasts))
    adw_toast_dismiss (g_queue_pop_tail (&self->toasts));
}

static void
chequer_notices_attach (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerDocument *document = chequer_editor_get_document (editor);

  g_signal_connect_swapped (editor, "notice", G_CALLBACK (on_notice), pane);
  chequer_listen (pane, document, "opened", G_CALLBACK (dismiss_all));
  chequer_listen (pane, document, "replaced", G_CALLBACK (dismiss_all));
}

static void
chequer_notices_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CONTENT)
    adw_toast_overlay_set_child (CHEQUER_NOTICES (object)->overlay, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
chequer_notices_dispose (GObject *object)
{
  g_queue_clear (&CHEQUER_NOTICES (object)->toasts);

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
