#include "config.h"

#include "formats/table/chequer-frame.h"

/* Titles and numbering may stand above the frame. */
#define MAX_LINES_ABOVE 10

#define MIN_RULE_LENGTH 3

static gboolean
is_bar (gunichar c)
{
  return c == '|' || c == 0x2502 || c == 0x2503 || c == 0x2551;
}

static gboolean
is_stroke (gunichar c)
{
  return c == '+' || c == '-' || c == '=' || (c >= 0x2500 && c <= 0x257f && !is_bar (c));
}

static gboolean
is_rule (ChequerSpan line)
{
  int length = 0;

  line = chequer_span_trim (line);
  for (const char *p = line.start; p < line.end; p = g_utf8_next_char (p), length++)
    if (!is_stroke (g_utf8_get_char (p)))
      return FALSE;
  return length >= MIN_RULE_LENGTH;
}

static gboolean
has_rule_near_top (ChequerSpan text)
{
  for (int i = 0; i < MAX_LINES_ABOVE; i++)
    if (is_rule (chequer_span_take_filled_line (&text)))
      return TRUE;
  return FALSE;
}

/* Appends @line with its bars in ASCII, and returns how many it has. */
static int
append_row (GString *out, ChequerSpan line, gboolean *has_cells)
{
  int n_bars = 0;

  for (const char *p = line.start; p < line.end; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      n_bars += is_bar (c);
      *has_cells |= n_bars > 0 && c > ' ' && !is_bar (c) && !is_stroke (c);
      g_string_append_unichar (out, is_bar (c) ? '|' : c);
    }
  return n_bars;
}

GString *
chequer_frame_remove (ChequerSpan text, gboolean *has_bars)
{
  g_autoptr (GString) out = g_string_new (NULL);
  gboolean follows_rule = FALSE;
  gboolean follows_row = FALSE;
  gboolean has_cells = FALSE;
  gboolean has_outer_text = FALSE;
  gboolean has_inner_bars = FALSE;

  if (!has_rule_near_top (text))
    return NULL;

  while (!chequer_span_is_empty (text))
    {
      ChequerSpan line = chequer_span_take_line (&text);
      gboolean is_ruled = is_rule (line);
      gsize start = out->len;
      int n_bars = is_ruled ? 0 : append_row (out, line, &has_cells);

      /* Rows begin and end at a rule. */
      if (n_bars > 1 ? !follows_rule && !follows_row : follows_row && !is_ruled)
        return NULL;
      follows_rule = is_ruled;
      follows_row = n_bars > 1;

      line = chequer_span_trim (chequer_span_new (out->str + start, out->len - start));
      has_inner_bars |= n_bars > 2;
      has_outer_text |= follows_row && (line.start[0] != '|' || line.end[-1] != '|');
      g_string_append (out, is_ruled ? CHEQUER_FRAME_LINE "\n" : "\n");
    }
  if (follows_row || !has_cells)
    return NULL;

  /* Numbering beside the frame lines up with the cells only by white space. */
  *has_bars = has_inner_bars && !has_outer_text;
  if (!*has_bars)
    g_strdelimit (out->str, "|", ' ');
  return g_steal_pointer (&out);
}
