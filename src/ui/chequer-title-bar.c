#include "config.h"

#include "ui/chequer-title-bar.h"

#include "ui/chequer-menus.h"
#include "ui/chequer-widgets.h"

struct _ChequerTitleBar
{
  ChequerPane parent_instance;

  AdwWindowTitle *title;
  GtkMenuButton *recent_button;
  GtkMenuButton *menu_button;
  GtkWidget *opening;
  GtkWidget *saving;
  gboolean is_narrow;
};

G_DEFINE_FINAL_TYPE (ChequerTitleBar, chequer_title_bar, CHEQUER_TYPE_PANE)

static void
chequer_title_bar_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerTitleBar *self = CHEQUER_TITLE_BAR (pane);
  ChequerDocument *document = editor->document;
  const ChequerBoard *board = editor->board;
  g_autofree char *title = g_strconcat (chequer_document_get_modified (document) ? "• " : "",
                                        chequer_document_get_title (document), NULL);
  g_autofree char *size = self->is_narrow
                              ? g_strdup_printf ("%'d × %'d", board->rows, board->columns)
                              : chequer_size_describe (board->rows, board->columns);

  /* Before anything has been opened, the board is only a stand-in. */
  gtk_widget_set_visible (GTK_WIDGET (self->title), document->n_opened > 0);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, size);
}

static void
chequer_title_bar_class_init (ChequerTitleBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_title_bar_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-title-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerTitleBar, title);
  gtk_widget_class_bind_template_child (widget_class, ChequerTitleBar, recent_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerTitleBar, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerTitleBar, opening);
  gtk_widget_class_bind_template_child (widget_class, ChequerTitleBar, saving);
}

static void
chequer_title_bar_init (ChequerTitleBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chequer_menu_attach (self->recent_button, CHEQUER_MENU_RECENT);
  chequer_menu_attach (self->menu_button, CHEQUER_MENU_MAIN);
}

/* The desktop's layout of window buttons, with only Close left. */
static char *
get_narrow_layout (ChequerTitleBar *self)
{
  g_autoptr (GRegex) others = g_regex_new ("icon|minimize|maximize", 0, 0, NULL);
  g_autofree char *layout = NULL;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-decoration-layout", &layout,
                NULL);
  return g_regex_replace_literal (others, layout, -1, 0, "", 0, NULL);
}

void
chequer_title_bar_set_narrow (ChequerTitleBar *self, gboolean narrow)
{
  g_autofree char *layout = narrow ? get_narrow_layout (self) : NULL;

  adw_header_bar_set_decoration_layout (ADW_HEADER_BAR (adw_bin_get_child (ADW_BIN (self))),
                                        layout);
  gtk_widget_set_visible (self->opening, !narrow);
  gtk_widget_set_visible (self->saving, !narrow);
  chequer_widget_set_css_class (self, "narrow", narrow);
  self->is_narrow = narrow;
  chequer_pane_update (self);
}
