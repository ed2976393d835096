#include "config.h"

#include "ui/import/chequer-advice.h"

#include "formats/chequer-reading.h"

void
chequer_append_notices (GString *text, const GPtrArray *notices)
{
  for (guint i = 0; notices != NULL && i < notices->len; i++)
    {
      g_autofree char *notice = chequer_notice_describe (notices->pdata[i], CHEQUER_IN_WINDOW);

      g_string_append_printf (text, text->len > 0 ? "\n%s" : "%s", notice);
    }
}
