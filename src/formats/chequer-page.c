#include "config.h"

#include "formats/chequer-page.h"

#define MAX_PREAMBLE_LINES 200
#define MAX_PREAMBLE_BYTES (1 << 14)
#define N_SAMPLE_LINES 16

gsize
chequer_page_measure_comment_prefix (ChequerSpan line)
{
  static const char *const prefixes[] = { "///", "//!", "//", "/**", "/*", "--", ">>>",
                                          "...", "#",   "*",  ">",   "%",  ";;" };

  for (gsize i = 0; i < G_N_ELEMENTS (prefixes); i++)
    if (chequer_span_has_prefix (line, prefixes[i]))
      return strlen (prefixes[i]);
  return 0;
}

gboolean
chequer_page_starts_answer (ChequerSpan text)
{
  static const char *const headings[] = {
    "Output",  "Sample Output", "Sample output", "Expected Output", "Expected output", "Expected",
    "Returns", "Answer",        "Explanation",   "Result",          "output",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    if (chequer_span_has_prefix (text, headings[i]))
      {
        ChequerSpan rest = { text.start + strlen (headings[i]), text.end };
        gboolean can_stand_alone = strstr (headings[i], "utput") != NULL && *text.start != 'o';

        if (chequer_span_has_prefix (rest, " "))
          rest = chequer_span_skip (rest, " #0123456789");
        rest = chequer_span_skip (rest, "*\r");
        if (chequer_span_is_empty (rest) || *rest.start == '\n' ? can_stand_alone
                                                                : *rest.start == ':')
          return TRUE;
      }
  return FALSE;
}

ChequerSpan
chequer_page_skip_to_input (ChequerSpan text)
{
  ChequerSpan rest = chequer_span_head (text, MAX_PREAMBLE_BYTES);

  while (!chequer_span_is_empty (rest))
    {
      ChequerSpan line = chequer_span_skip (chequer_span_take_filled_line (&rest), "/*#>-` ");

      if (chequer_span_has_prefix (line, "Input:"))
        return (ChequerSpan){
          chequer_span_skip ((ChequerSpan){ line.start + strlen ("Input:"), line.end }, "*").start,
          text.end
        };
    }
  return text;
}

static gboolean
is_fence (ChequerSpan line)
{
  return chequer_span_has_prefix (line, "```") || chequer_span_equal (line, "~~~");
}

ChequerSpan
chequer_page_strip_fences (ChequerSpan text)
{
  ChequerSpan rest = text;

  for (int i = 0; i < MAX_PREAMBLE_LINES && rest.start - text.start < MAX_PREAMBLE_BYTES; i++)
    if (is_fence (chequer_span_take_filled_line (&rest)))
      {
        ChequerSpan inside = rest;

        while (!chequer_span_is_empty (rest))
          {
            ChequerSpan line = chequer_span_take_filled_line (&rest);

            inside.end = line.start;
            if (is_fence (line))
              return inside;
          }
      }
  return text;
}

ChequerSpan
chequer_page_find_common_prefix (ChequerSpan text)
{
  ChequerSpan none = chequer_span_new (text.start, 0);
  ChequerSpan line = chequer_span_take_filled_line (&text);
  gsize length = chequer_page_measure_comment_prefix (line);
  ChequerSpan prefix = chequer_span_new (line.start, length);
  gboolean could_be_cell = !chequer_span_equal (prefix, "//");
  gboolean has_other_cells = FALSE;

  for (int i = 0; length > 0 && i < N_SAMPLE_LINES && !chequer_span_is_empty (line); i++)
    {
      ChequerSpan rest;

      if (chequer_span_length (line) < length || memcmp (line.start, prefix.start, length) != 0)
        return none;

      rest = (ChequerSpan){ line.start + length, line.end };
      if (!chequer_span_is_empty (rest) && *rest.start != ' ')
        return none;

      /* "# . #" is three cells, but "# .#." and "# A,B" have only the look of two. */
      rest = chequer_span_trim (rest);
      has_other_cells |= !chequer_span_is_empty (rest);
      if (chequer_span_count_words (rest) == 1 && !chequer_span_is_one_character (rest))
        could_be_cell = FALSE;
      line = chequer_span_take_filled_line (&text);
    }
  return could_be_cell || !has_other_cells ? none : prefix;
}
