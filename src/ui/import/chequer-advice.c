#include "config.h"

#include "ui/import/chequer-advice.h"

char *
chequer_message_for_window (const char *message)
{
  g_autoptr (GRegex) advice = g_regex_new ("[:;] (?:[^:;“„«]* )?--[a-z].*", 0, 0, NULL);

  return g_regex_replace_literal (advice, message, -1, 0, "", 0, NULL);
}

void
chequer_append_notices (GString *text, const GPtrArray *notices)
{
  for (guint i = 0; notices != NULL && i < notices->len; i++)
    {
      g_autofree char *notice = chequer_message_for_window (notices->pdata[i]);

      g_string_append_printf (text, text->len > 0 ? "\n%s" : "%s", notice);
    }
}
