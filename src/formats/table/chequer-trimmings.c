#include "config.h"

#include "formats/table/chequer-trimmings.h"

#include "formats/text/chequer-character.h"

#include <glib/gi18n.h>

/* Titles, a size and numbering. */
#define MAX_LINES_ABOVE 10

/* A legend is sought on this many lines at either end. */
#define LEGEND_REACH (CHEQUER_MAX_COLORS + 2)

/* clang-format off */
#define PREFIX "\\s*(///|//!|//|--|>>>|\\.\\.\\.|%%|;;|[-#*>%])(?: |$)"

/* "7:", "7.", "Row 7" or "Row 7 (RS):". The group is the number. */
#define CAPTION "\\s*(?|[A-Za-z]* ?(\\d{1,9})(?: ?\\([^)]*\\))?[:.)]|[A-Za-z]{2,} (\\d{1,9})) "

/* "Row 1:" and then "2 red, 2 white", "2R 2W", "(red) x 2" or "k2, p2". */
#define INSTRUCTIONS "[^A-Za-z0-9]*(?i:row|round|rnd|r) ?\\d+[^:.]*[:.]\\s*" \
  "(?:\\d+(?: ?(?:x|×))? [^\\d ][^\\d]*(?:,|$)|[^,]{2,} (?:x|×) ?\\d+ *(?:,|$)|" \
  "\\d+[A-Za-z]+(?:[, ]+\\d+[A-Za-z]+)+$|(?i:[kp]\\d+[a-z ]*, *[kp]\\d))"

/* The groups of an entry are its key and its name. In a paragraph of its own it needs no sign. */
#define KEY "([A-Z]{0,3}\\d{1,4}|[A-Z]{2}|#[[:xdigit:]]{6}|[!-~]|[\\xc2-\\xf4][\\x80-\\xff]+)"
#define NAME "(#[[:xdigit:]]{3,6}|(?=[A-Za-z\\xc3-\\xe1\\xe3-\\xee][A-Za-z\\x80-\\xff])[^,;=:\\t]{3,}?)" \
  "(?: *[,;\\t][,;\\t ]*| *$| +(?=\\S+ ?[=:]))"
#define ENTRY "(?:(?:[-*]|•) +)?" KEY "(?: *= *|: +| +(?:-|–|—|->|→) +)" NAME
#define BARE_ENTRY KEY "[ ,;\\t]+(?=#|.[a-z]|[\\xc3-\\xff])" NAME "$"
#define LEGEND_HEADING "(?i:legend|key|colou?rs|palette)(?:: *|[,;\\t ]*$)|(?i:symbol|code|key)[,;\\t][A-Za-z]+[,;\\t]*$"

/* Box characters all begin with the bytes E2 94 or E2 95. */
#define BOX "\\xe2[\\x94\\x95][\\x80-\\xbf]"
#define STROKES "(?:[-+=]|(?!│|┃|║)" BOX ")"
/* clang-format on */

void
chequer_table_strip_prefix (ChequerTable *table)
{
  /* YAML has a key above its bullets. */
  int first = table->lines->len > 1 &&
              chequer_span_matches (chequer_table_get_line (table, 0)->text, "\\s*\\w+: *$");
  gboolean could_be_cell = TRUE;
  ChequerSpan prefix = { 0 };

  for (int i = first; i < chequer_table_count_lines (table); i++)
    {
      ChequerSpan rest = chequer_table_get_line (table, i)->text;
      ChequerSpan found;

      if (!chequer_span_take (&rest, PREFIX, &found, 1) ||
          (i > first && !chequer_span_equal_caseless (found, prefix)))
        return;

      /* In "# . #" the sign could be a cell. In "# .#." and "# A,B" it cannot, since the rest of
       * the line is not separated by spaces. */
      prefix = found;
      rest = chequer_span_trim (rest);
      if (!chequer_span_is_empty (rest) &&
          (chequer_span_equal (prefix, "//") ||
           (!chequer_span_has_any (rest, " \t") && !chequer_span_is_one_character (rest) &&
            !chequer_span_is_empty (chequer_span_skip (rest, (char[]){ *prefix.start, '\0' })))))
        could_be_cell = FALSE;
    }
  if (could_be_cell)
    return;

  chequer_reader_notice (table->reader, _ ("The “%.*s” at the start of each line was skipped"),
                         (int) chequer_span_length (prefix), prefix.start);
  g_array_remove_range (table->lines, 0, first);
  for (int i = 0; i < chequer_table_count_lines (table); i++)
    chequer_span_take (&chequer_table_get_line (table, i)->text, PREFIX, NULL, 0);
  chequer_table_drop_blank_lines (table, TRUE);
}

gboolean
chequer_table_strip_captions (ChequerTable *table, GError **error)
{
  int n_lines = chequer_table_count_lines (table);
  gint64 previous = 0;
  int first = n_lines;

  for (int i = 0; i < MIN (n_lines, MAX_LINES_ABOVE); i++)
    if (chequer_span_matches (chequer_table_get_line (table, i)->text, INSTRUCTIONS))
      return chequer_refuse (
          error,
          _ ("Line %d begins written instructions, which cannot be read: open the chart itself"),
          chequer_table_get_line (table, i)->number);

  /* Captions count up or down by one, from the last line to the titles. */
  for (; first > 0; first--)
    {
      ChequerSpan rest = chequer_table_get_line (table, first - 1)->text;
      ChequerSpan digits;

      if (!chequer_span_take (&rest, CAPTION, &digits, 1) ||
          (first < n_lines && ABS (chequer_span_to_integer (digits) - previous) != 1))
        break;
      previous = chequer_span_to_integer (digits);
    }

  /* NumPy prints cells as "0." and "1.", which only look like captions. */
  if (first > MAX_LINES_ABOVE || n_lines - first < MAX (first, 2) ||
      chequer_span_matches (chequer_table_get_line (table, first)->text,
                            "\\s*\\d+\\. +\\d+\\.(?: |$)"))
    return TRUE;

  chequer_reader_notice (table->reader, _ ("The number at the start of each line was skipped"));
  for (int i = first; i < n_lines; i++)
    chequer_span_take (&chequer_table_get_line (table, i)->text, CAPTION, NULL, 0);
  chequer_table_drop_blank_lines (table, TRUE);
  return TRUE;
}

/* Whether @text is only entries, under a heading or none. Their keys and names go to @found. */
static gboolean
take_entries (ChequerSpan text, gboolean may_be_bare, GArray *found)
{
  guint n_before = found->len;
  ChequerSpan entry[2];

  text = chequer_span_trim (text);
  if (chequer_span_has_prefix (text, "(") && chequer_span_has_suffix (text, ")"))
    text = (ChequerSpan){ text.start + 1, text.end - 1 };
  chequer_span_take (&text, LEGEND_HEADING, NULL, 0);
  if (may_be_bare && chequer_span_take (&text, BARE_ENTRY, entry, 2))
    g_array_append_vals (found, entry, 2);
  while (chequer_span_take (&text, ENTRY, entry, 2))
    g_array_append_vals (found, entry, 2);
  if (!chequer_span_is_empty (text))
    g_array_set_size (found, n_before);
  return chequer_span_is_empty (text);
}

/* Cuts the entries off @line: all of it, or what follows a tab or two spaces. */
static void
cut_entries (ChequerLine *line, gboolean may_be_bare, GArray *found)
{
  ChequerSpan tail = line->text;

  if (chequer_span_length (tail) > CHEQUER_MAX_LABEL && !chequer_span_has_any (tail, "=:"))
    return;
  while (!take_entries (tail, may_be_bare && tail.start == line->text.start, found))
    if (!chequer_span_take (&tail, "\\s*+.+?(?=(?:  |\\t)\\s*+(?:\\S+ ?[=:]|(?i:legend|key)$))",
                            NULL, 0))
      return;
  line->text.end = tail.start;
}

/* Entries are a legend only if one of their keys occurs in the rows, and none of their names occurs
 * in the last row. Otherwise they were cells that looked like entries. */
static gboolean
explain_rows (const GArray *entries, const ChequerTable *table)
{
  g_autoptr (GString) sample = chequer_table_sample (table, 0, chequer_table_count_lines (table));
  ChequerSpan last = chequer_table_get_line (table, chequer_table_count_lines (table) - 1)->text;
  guint n_used = 0;

  for (guint i = 0; i < entries->len; i += 2)
    {
      const ChequerSpan *entry = &g_array_index (entries, ChequerSpan, i);

      if (memmem (last.start, chequer_span_length (last), entry[1].start,
                  chequer_span_length (entry[1])) != NULL)
        return FALSE;
      n_used +=
          memmem (sample->str, sample->len, entry[0].start, chequer_span_length (entry[0])) != NULL;
    }
  return n_used > 0 && (table->lines->len > 1 || 2 * n_used == entries->len);
}

void
chequer_table_strip_legend (ChequerTable *table)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (ChequerSpan));
  g_autoptr (GArray) uncut = g_array_copy (table->lines);
  int n_lines = chequer_table_count_lines (table);
  int last_paragraph = n_lines - 1;

  while (last_paragraph > 0 && !chequer_table_get_line (table, last_paragraph)->follows_gap)
    last_paragraph--;
  for (int i = 0; i < n_lines; i++)
    if (i < LEGEND_REACH || i >= n_lines - LEGEND_REACH)
      cut_entries (chequer_table_get_line (table, i), last_paragraph > 0 && i >= last_paragraph,
                   entries);
  chequer_table_drop_blank_lines (table, TRUE);

  if (entries->len == 0 || table->lines->len == 0 || !explain_rows (entries, table))
    {
      g_array_unref (table->lines);
      table->lines = g_steal_pointer (&uncut);
      return;
    }

  table->legend = chequer_tokens_new ();
  for (guint i = 0; i < entries->len; i += 2)
    {
      guint32 *ids = chequer_tokens_add_row (table->legend, 0, 2, NULL);

      for (guint k = 0; k < 2 && ids != NULL; k++)
        ids[k] = chequer_tokens_intern (
            table->legend,
            (ChequerToken){ g_array_index (entries, ChequerSpan, i + k), CHEQUER_NO_FILL });
    }
}

/* "+--+", "├─┼─┤" or Markdown's "|:-:|--:|". "| - | - |" is a rule only below the first row. */
static gboolean
is_rule (ChequerSpan line, gboolean follows_first_row)
{
  line = chequer_span_trim (line);
  if (chequer_span_is_empty (chequer_span_skip (line, "-=:|+ ")) &&
      chequer_span_has_any (line, "|"))
    return follows_first_row ? chequer_span_has_any (line, "-=")
                             : chequer_span_search (line, "---") != NULL;
  return chequer_span_matches (chequer_span_head (line, CHEQUER_MATCHED_BYTES / 2),
                               STROKES "{3,}+(?:\\xe2.?)?$");
}

/* A copy of @line in which all bars are "|". */
static ChequerSpan
copy_with_plain_bars (ChequerTable *table, ChequerSpan line)
{
  char *copy =
      g_string_chunk_insert_len (table->copies, line.start, (gssize) chequer_span_length (line));
  char *end = copy;

  if (chequer_span_find (line, '\xe2') == NULL)
    return chequer_span_new (copy, chequer_span_length (line));

  for (; line.start < line.end; line.start++)
    {
      gboolean is_bar = chequer_span_has_prefix (line, "│") ||
                        chequer_span_has_prefix (line, "┃") || chequer_span_has_prefix (line, "║");

      *end++ = (char) (is_bar ? '|' : *line.start);
      line.start += is_bar ? strlen ("│") - 1 : 0;
    }
  *end = '\0';
  return (ChequerSpan){ copy, end };
}

typedef struct
{
  int n_rules;
  int n_rows;
  gboolean has_cells; /* something other than strokes and bars */
  gboolean has_inner_bars;
  gboolean has_outer_text; /* a row does not begin and end with a bar */
  gboolean has_odd_line;   /* a line has neither bars nor strokes, below the first that has */
  gboolean begins_with_rule;
  gboolean ends_with_rule;
  gboolean has_rule_second; /* as in Markdown */
} Frame;

/* Empties the rules among @lines, and gives the rows plain bars. */
static Frame
survey_frame (ChequerTable *table, GArray *lines)
{
  Frame frame = { 0 };

  for (guint i = 0; i < lines->len && (i < MAX_LINES_ABOVE || frame.n_rules > 0); i++)
    {
      ChequerSpan *text = &g_array_index (lines, ChequerLine, i).text;
      gboolean follows_first_row = frame.n_rows == 1 && frame.n_rules == 0;
      ChequerSpan row;

      if (is_rule (*text, follows_first_row))
        {
          frame.has_rule_second |= follows_first_row && chequer_span_has_any (*text, "|+");
          frame.begins_with_rule |= frame.n_rows == 0;
          frame.ends_with_rule = TRUE;
          frame.n_rules++;
          text->end = text->start;
          continue;
        }

      if (chequer_span_has_any (*text, "|\xe2"))
        *text = copy_with_plain_bars (table, *text);
      row = chequer_span_trim (*text);
      frame.has_odd_line |= frame.n_rows + frame.n_rules > 0 && !chequer_span_has_any (row, "|");
      if (!chequer_span_has_any (row, "|"))
        continue;
      frame.n_rows++;
      frame.ends_with_rule = FALSE;
      frame.has_cells = frame.has_cells || !chequer_span_matches (row, "(?:[| ]|" STROKES ")*+$");
      frame.has_inner_bars |= chequer_span_count (row, '|') > 2;
      frame.has_outer_text |=
          chequer_span_length (row) < 2 || row.start[0] != '|' || row.end[-1] != '|';
    }
  return frame;
}

gboolean
chequer_table_strip_frame (ChequerTable *table)
{
  g_autoptr (GString) sample = chequer_table_sample (table, 0, chequer_table_count_lines (table));
  g_autoptr (GArray) lines = g_array_copy (table->lines);
  Frame frame = survey_frame (table, lines);
  gboolean is_boxed = frame.begins_with_rule && frame.ends_with_rule &&
                      table->reader->options.header != CHEQUER_HEADER_NO;

  /* Numbering beside a box lines up with the cells only by white space. */
  gboolean has_bars = !is_boxed || (frame.has_inner_bars && !frame.has_outer_text);

  /* In a grid of signs, strokes and bars are cells unless they go all the way round. */
  if (!(is_boxed || frame.has_rule_second) || !frame.has_cells ||
      ((frame.has_outer_text || frame.has_odd_line) &&
       chequer_span_is_grid (chequer_span_new (sample->str, sample->len))))
    return FALSE;

  /* The lines that have bars are copies. */
  for (guint i = 0; i < lines->len && !has_bars; i++)
    if (chequer_span_has_any (g_array_index (lines, ChequerLine, i).text, "|"))
      g_strdelimit ((char *) g_array_index (lines, ChequerLine, i).text.start, "|", ' ');
  if (is_boxed)
    chequer_reader_notice (table->reader, _ ("The frame was skipped"));
  g_array_unref (table->lines);
  table->lines = g_steal_pointer (&lines);
  chequer_table_drop_blank_lines (table, FALSE);
  return has_bars;
}
