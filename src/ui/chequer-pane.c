#include "config.h"

#include "ui/chequer-pane.h"

#include "model/chequer-examples.h"
#include "ui/chequer-settings.h"

#define EDITOR_KEY "chequer-editor"

typedef struct
{
  ChequerEditor *editor;
  gboolean is_updating;
} ChequerPanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (ChequerPane, chequer_pane, ADW_TYPE_BIN)

ChequerEditor *
chequer_window_create_editor (gpointer window)
{
  ChequerEditor *editor = chequer_editor_new (chequer_blank_board_create (1, 1));

  chequer_settings_bind_numbering (editor);
  g_object_set_data_full (window, EDITOR_KEY, editor, g_object_unref);
  return editor;
}

ChequerEditor *
chequer_widget_get_editor (gpointer widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), EDITOR_KEY);
}

static void
chequer_pane_root (GtkWidget *widget)
{
  ChequerPane *self = CHEQUER_PANE (widget);
  ChequerPanePrivate *priv = chequer_pane_get_instance_private (self);

  GTK_WIDGET_CLASS (chequer_pane_parent_class)->root (widget);
  if (priv->editor != NULL)
    return;

  priv->editor = g_object_ref (chequer_widget_get_editor (self));
  g_signal_connect_swapped (priv->editor, "updated", G_CALLBACK (chequer_pane_update), self);
  if (CHEQUER_PANE_GET_CLASS (self)->attach != NULL)
    CHEQUER_PANE_GET_CLASS (self)->attach (self, priv->editor);
  chequer_pane_update (self);
}

static void
chequer_pane_dispose (GObject *object)
{
  ChequerPanePrivate *priv = chequer_pane_get_instance_private (CHEQUER_PANE (object));

  /* Controls may still emit signals while they are being disposed. */
  priv->is_updating = TRUE;
  if (priv->editor != NULL)
    g_signal_handlers_disconnect_by_data (priv->editor, object);

  G_OBJECT_CLASS (chequer_pane_parent_class)->dispose (object);
  g_clear_object (&priv->editor);
}

static void
chequer_pane_class_init (ChequerPaneClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chequer_pane_dispose;
  GTK_WIDGET_CLASS (klass)->root = chequer_pane_root;
}

static void
chequer_pane_init (ChequerPane *self)
{
}

ChequerEditor *
chequer_pane_get_editor (gpointer pane)
{
  return ((ChequerPanePrivate *) chequer_pane_get_instance_private (pane))->editor;
}

gboolean
chequer_pane_is_updating (gpointer pane)
{
  ChequerPanePrivate *priv = chequer_pane_get_instance_private (pane);

  return priv->is_updating || priv->editor == NULL;
}

void
chequer_pane_update (gpointer pane)
{
  ChequerPanePrivate *priv = chequer_pane_get_instance_private (pane);

  if (chequer_pane_is_updating (pane) || CHEQUER_PANE_GET_CLASS (pane)->update == NULL)
    return;

  priv->is_updating = TRUE;
  CHEQUER_PANE_GET_CLASS (pane)->update (pane, priv->editor);
  priv->is_updating = FALSE;
}
