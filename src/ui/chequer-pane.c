#include "config.h"

#include "ui/chequer-pane.h"

typedef struct
{
  ChequerEditor *editor;
  gboolean is_updating;
} ChequerPanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (ChequerPane, chequer_pane, ADW_TYPE_BIN)

enum
{
  PROP_EDITOR = 1,
};

static void
chequer_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_EDITOR)
    g_value_set_object (value, chequer_pane_get_editor (object));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
set_editor (ChequerPane *self, ChequerEditor *editor, GParamSpec *pspec)
{
  ChequerPanePrivate *priv = chequer_pane_get_instance_private (self);
  ChequerPaneClass *klass = CHEQUER_PANE_GET_CLASS (self);

  if (editor == NULL)
    return;
  g_return_if_fail (priv->editor == NULL);

  priv->editor = g_object_ref (editor);
  g_object_notify_by_pspec (G_OBJECT (self), pspec);
  g_signal_connect_swapped (editor, "updated", G_CALLBACK (chequer_pane_update), self);
  if (klass->attach != NULL)
    klass->attach (self, editor);
  chequer_pane_update (self);
}

static void
chequer_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_EDITOR)
    set_editor (CHEQUER_PANE (object), g_value_get_object (value), pspec);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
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
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chequer_pane_get_property;
  object_class->set_property = chequer_pane_set_property;
  object_class->dispose = chequer_pane_dispose;

  g_object_class_install_property (
      object_class, PROP_EDITOR,
      g_param_spec_object ("editor", NULL, NULL, CHEQUER_TYPE_EDITOR,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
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
