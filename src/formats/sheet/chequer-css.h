#pragma once

#include "formats/sheet/chequer-sheet.h"

/* As much of CSS as tells how a cell of a table looks. */

typedef struct
{
  ChequerLook look;
  gboolean is_hidden;
} ChequerCssStyle;

/* The style sheets of a page. */
typedef struct _ChequerCss ChequerCss;

ChequerCss *chequer_css_new (void);
void chequer_css_free (ChequerCss *self);
void chequer_css_add_sheet (ChequerCss *self, const char *text);

/* Changes @style by the rules that match an element, and then by its own @declarations. @path holds
 * the @depth open elements with this one last, each as the simple selectors that it matches:
 * "td", ".dark", "#a1", ":nth-child(odd)". */
void chequer_css_apply (const ChequerCss *self,
                        const GStrv *path,
                        int depth,
                        const char *declarations,
                        ChequerCssStyle *style);

/* Leaves @rgb alone unless @text begins with a color, as CSS or bgcolor spells it. */
gboolean chequer_css_parse_color (const char *text, guint32 *rgb);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerCss, chequer_css_free)
