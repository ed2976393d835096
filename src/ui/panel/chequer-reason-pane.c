#include "config.h"

#include "ui/panel/chequer-reason-pane.h"

#include "core/solve/chequer-explain.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

struct _ChequerReasonPane
{
  ChequerPane parent_instance;

  AdwExpanderRow *expander;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (ChequerReasonPane, chequer_reason_pane, CHEQUER_TYPE_PANE)

static void
chequer_reason_pane_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerReasonPane *self = CHEQUER_REASON_PANE (pane);
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  gboolean is_waiting =
      plan == NULL && chequer_solver_get_working (chequer_editor_get_solver (editor));
  g_autofree char *reason = NULL;
  g_autoptr (GString) spaced = NULL;

  gtk_widget_set_sensitive (GTK_WIDGET (self), !is_waiting);
  if (!is_waiting)
    gtk_widget_set_visible (GTK_WIDGET (self), plan != NULL && chequer_plan_is_feasible (plan));
  if (plan == NULL)
    return;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->expander),
                                 chequer_plan_is_optimal (plan) ? _ ("Why Nothing Is Cheaper")
                                                                : _ ("What Is Known So Far"));
  if (!adw_expander_row_get_expanded (self->expander))
    return;

  reason = chequer_explain (plan, chequer_editor_get_board (editor),
                            chequer_editor_get_first_number (editor));
  spaced = g_string_new (reason);
  g_string_replace (spaced, "\n", "\n\n", 0);
  g_string_replace (spaced, " × ", "\u00a0×\u00a0", 0);
  g_string_replace (spaced, " + ", "\u00a0+\u00a0", 0);
  g_string_replace (spaced, " = ", "\u00a0=\u00a0", 0);
  chequer_label_update (self->text, spaced->str);
}

static void
chequer_reason_pane_class_init (ChequerReasonPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_reason_pane_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-reason-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerReasonPane, expander);
  gtk_widget_class_bind_template_child (widget_class, ChequerReasonPane, text);
  gtk_widget_class_bind_template_callback (widget_class, chequer_pane_update);
}

static void
chequer_reason_pane_init (ChequerReasonPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
