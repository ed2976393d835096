/* Knows what comes along with a pasted board: the headings of problem pages in several
 * languages, Markdown fences, comment prefixes and legends. It only finds stretches of text, and
 * reads no cells. */

#include "config.h"

#include "formats/text/chequer-pasted-text.h"

#include "core/chequer-limits.h"
#include "formats/text/chequer-character.h"

#define MAX_PREAMBLE_LINES 200
#define MAX_PREAMBLE_BYTES (1 << 14)
#define MAX_PAGE_BYTES (1 << 20)
#define MAX_LEGEND_LINE_BYTES 256
#define MAX_MARKUP_BYTES 12
#define N_SAMPLE_LINES 16

gsize
chequer_pasted_text_measure_comment_prefix (ChequerSpan line)
{
  static const char *const prefixes[] = { "///", "//!", "//", "/**", "/*", "--", ">>>", "...",
                                          "#",   "*",   ">",  "%%",  "%",  ";;", NULL };
  const char *start = line.start;

  /* A dash also begins a number. */
  if (chequer_span_has_prefix (line, "- ") || chequer_span_equal (line, "-"))
    return 1;
  return chequer_span_take_any (&line, prefixes) ? line.start - start : 0;
}

static ChequerSpan
skip_markup (ChequerSpan text)
{
  return chequer_span_skip (text, "/*#>-` ");
}

/* The label of the button beside an example is copied along with it. */
static gboolean
take_button (ChequerSpan *text)
{
  static const char *const labels[] = { "Copy", "copy", "복사", "复制", "コピー", NULL };

  return chequer_span_take_any (text, labels);
}

/* Takes a heading off @text: one of @names, perhaps a number, and then a colon or, if it
 * @can_stand_alone, the end of the line. */
static gboolean
take_heading (ChequerSpan *text, const char *const *names, gboolean can_stand_alone)
{
  static const char *const colons[] = { ":", "：", NULL };
  ChequerSpan rest = *text;

  if (!chequer_span_take_any (&rest, names))
    return FALSE;

  if (chequer_span_has_prefix (rest, " "))
    rest = chequer_span_skip (rest, " #0123456789");
  take_button (&rest);
  rest = chequer_span_skip (rest, "* \r");
  if (!(chequer_span_is_empty (rest) || *rest.start == '\n'
            ? can_stand_alone
            : chequer_span_take_any (&rest, colons)))
    return FALSE;

  *text = chequer_span_skip (rest, "*");
  return TRUE;
}

static gboolean
take_answer_heading (ChequerSpan *text)
{
  static const char *const headings[] = {
    "Output",    "Sample Output", "Sample output", "Expected Output", "Expected output",
    "예제 출력", "出力例",        "输出样例",      "样例输出",        NULL
  };
  static const char *const captions[] = { "Expected", "Returns", "Answer", "Explanation", "Result",
                                          "output",   "输出",    "출력",   "出力",        NULL };

  text->start = skip_markup (chequer_span_head (*text, MAX_MARKUP_BYTES)).start;
  return take_heading (text, headings, TRUE) || take_heading (text, captions, FALSE);
}

gboolean
chequer_pasted_text_starts_answer (ChequerSpan text)
{
  return take_answer_heading (&text);
}

static gboolean
is_example_heading (ChequerSpan line)
{
  static const char *const names[] = { "Examples", "Example", NULL };

  return take_heading (&line, names, TRUE);
}

/* Elsewhere than in an example, a bare "Input" heads the description of the input. */
static gboolean
take_input_heading (ChequerSpan *line, gboolean is_in_example)
{
  static const char *const headings[] = { "Sample Input", "Sample input", "예제 입력", "入力例",
                                          "输入样例",     "样例输入",     NULL };
  static const char *const captions[] = { "Input", "输入", "입력", "入力", NULL };

  return take_heading (line, headings, TRUE) || take_heading (line, captions, is_in_example);
}

static ChequerSpan
skip_buttons (ChequerSpan text)
{
  for (;;)
    {
      ChequerSpan rest = text;
      ChequerSpan line = chequer_span_take_filled_line (&rest);

      if (!take_button (&line) || !chequer_span_is_empty (line))
        return text;
      text = rest;
    }
}

ChequerSpan
chequer_pasted_text_skip_to_input (ChequerSpan text)
{
  ChequerSpan rest = chequer_span_head (text, MAX_PREAMBLE_BYTES);
  gboolean is_in_example = FALSE;

  while (!chequer_span_is_empty (rest))
    {
      ChequerSpan line = skip_markup (chequer_span_take_filled_line (&rest));

      if (take_input_heading (&line, is_in_example))
        return skip_buttons ((ChequerSpan){ line.start, text.end });
      is_in_example = is_example_heading (line);
    }
  return text;
}

static ChequerSpan
strip_block_comment (ChequerSpan text)
{
  ChequerSpan inside = text;
  ChequerSpan first = chequer_span_take_filled_line (&inside);
  ChequerSpan below = inside = chequer_span_trim (inside);

  /* A board of slashes and stars has nothing else on its second line either. */
  if (!(chequer_span_equal (first, "/*") || chequer_span_equal (first, "/**")) ||
      !chequer_span_has_suffix (inside, "*/") ||
      chequer_span_is_empty (chequer_span_skip (chequer_span_take_filled_line (&below), "/*")))
    return text;

  inside.end -= strlen ("*/");
  return inside;
}

static gboolean
is_fence (ChequerSpan line)
{
  return chequer_span_has_prefix (line, "```") || chequer_span_equal (line, "~~~");
}

/* "board:" above a list of bullets, as in YAML. */
static ChequerSpan
skip_key (ChequerSpan text)
{
  ChequerSpan below = text;
  ChequerSpan first = chequer_span_take_filled_line (&below);

  return chequer_span_has_suffix (first, ":") &&
                 chequer_span_is_empty (chequer_pasted_text_find_common_prefix (text)) &&
                 !chequer_span_is_empty (chequer_pasted_text_find_common_prefix (below))
             ? below
             : text;
}

ChequerSpan
chequer_pasted_text_strip (ChequerSpan page)
{
  ChequerSpan text = chequer_pasted_text_skip_to_input (page);
  ChequerSpan rest = text;

  for (int i = 0; i < MAX_PREAMBLE_LINES && rest.start - text.start < MAX_PREAMBLE_BYTES; i++)
    {
      ChequerSpan line = chequer_span_take_filled_line (&rest);
      ChequerSpan inside = rest;

      /* Fences further down hold the answer. */
      if (i > 0 && text.start > page.start && chequer_pasted_text_starts_answer (line))
        break;
      while (is_fence (line) && !chequer_span_is_empty (rest))
        {
          ChequerSpan next = chequer_span_take_filled_line (&rest);

          inside.end = next.start;
          if (is_fence (next))
            return inside;
        }
    }
  return skip_key (strip_block_comment (text));
}

ChequerSpan
chequer_pasted_text_find_common_prefix (ChequerSpan text)
{
  ChequerSpan none = chequer_span_new (text.start, 0);
  ChequerSpan line = chequer_span_take_filled_line (&text);
  gsize length = chequer_pasted_text_measure_comment_prefix (line);
  ChequerSpan prefix = chequer_span_new (line.start, length);
  gboolean could_be_cell = !chequer_span_equal (prefix, "//");
  gboolean has_other_cells = FALSE;

  for (int i = 0; length > 0 && i < N_SAMPLE_LINES && !chequer_span_is_empty (line); i++)
    {
      ChequerSpan rest;

      if (i > 0 && chequer_pasted_text_starts_answer (line))
        break;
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

/* "A = red" or "A: red", where A is among the cells @above. */
static gboolean
is_legend_line (ChequerSpan line, ChequerSpan above)
{
  ChequerSpan label = chequer_span_skip (line, " \t");
  ChequerSpan name;

  if (chequer_span_is_empty (label))
    return FALSE;

  label.end = chequer_span_skip_character (label);
  name = chequer_span_skip ((ChequerSpan){ label.end, line.end }, " ");
  if (!chequer_span_take_any (&name, (const char *const[]){ "=", ": ", "- ", NULL }))
    return FALSE;

  name = chequer_span_trim (name);
  return chequer_span_length (name) > 2 &&
         (*name.start == '#'
              ? chequer_span_is_color_name (name)
              : g_ascii_isalpha (name.start[0]) && g_ascii_islower (name.start[1])) &&
         memmem (above.start, chequer_span_length (above), label.start,
                 chequer_span_length (label)) != NULL;
}

const char *
chequer_pasted_text_find_legend (ChequerSpan text)
{
  static const char *const headings[] = { "Legend", "legend",  "Key", "key",
                                          "Colors", "Colours", NULL };
  const char *legend = NULL;

  for (int i = 0; i <= CHEQUER_MAX_COLORS; i++)
    {
      ChequerSpan line = chequer_span_trim (text);

      text.end = memrchr (line.start, '\n', chequer_span_length (line));
      if (text.end == NULL || line.end - text.end > MAX_LEGEND_LINE_BYTES)
        break;
      line.start = text.end + 1;
      if (take_heading (&line, headings, TRUE))
        return legend != NULL || is_legend_line (line, text) ? text.end + 1 : NULL;
      if (!is_legend_line (line, text))
        break;
      legend = text.end + 1;
    }
  return legend;
}

gboolean
chequer_pasted_text_has_legend_entry (ChequerSpan line)
{
  const char *sign = chequer_span_search (line, " = ");

  return sign != NULL && sign > line.start &&
         is_legend_line ((ChequerSpan){ g_utf8_prev_char (sign), line.end }, line);
}

static gboolean
is_address (ChequerSpan line)
{
  ChequerSpan rest = chequer_span_skip (line, "<\"abcdefghijklmnopqrstuvwxyz");

  return chequer_span_find (line, ' ') == NULL &&
         ((rest.start > line.start + 2 && chequer_span_has_prefix (rest, "://")) ||
          chequer_span_take_any (&line, (const char *const[]){ "data:image/", "data:text/",
                                                               "blob:", "mailto:", NULL }) ||
          (chequer_span_has_prefix (line, "www.") && chequer_span_count (line, '.') > 1 &&
           chequer_span_has_any (line, "aeiou")));
}

gboolean
chequer_pasted_text_is_address (ChequerSpan text)
{
  if (!is_address (chequer_span_take_filled_line (&text)))
    return FALSE;
  return is_address (chequer_span_take_filled_line (&text)) ||
         chequer_span_is_empty (chequer_span_trim (text));
}

/* Topcoder's "0)". */
static gboolean
is_example_number (ChequerSpan line)
{
  return !chequer_span_has_prefix (line, ")") &&
         chequer_span_equal (chequer_span_skip (line, "0123456789"), ")");
}

/* The number that stands alone at the start of @text, which follows the heading of an answer. */
static gboolean
parse_answer (ChequerSpan text, gint64 *answer)
{
  ChequerSpan line;
  ChequerSpan rest;
  g_autofree char *digits = NULL;

  do
    {
      text = skip_buttons (text);
      line = chequer_span_take_filled_line (&text);
    }
  while (is_fence (line));

  line = chequer_span_skip (line, "*` ");
  rest = chequer_span_skip (line, "-0123456789");
  digits = g_strndup (line.start, rest.start - line.start);
  rest = chequer_span_skip (rest, "*`. ");
  return (chequer_span_is_empty (rest) || chequer_pasted_text_starts_answer (rest)) &&
         g_ascii_string_to_signed (digits, 10, G_MININT64, G_MAXINT64, answer, NULL);
}

/* An example begins at its heading. Where there is none, it is the last paragraph before an answer
 * that is a number. Each runs on to the next, since the readers stop at an answer themselves. */
GArray *
chequer_pasted_text_find_examples (ChequerSpan page)
{
  GArray *examples = g_array_new (FALSE, FALSE, sizeof (ChequerExample));
  ChequerSpan rest = chequer_span_head (page, MAX_PAGE_BYTES);
  const char *start = NULL; /* of the example that awaits its answer */
  gboolean is_in_example = FALSE;
  gboolean has_heading = FALSE;
  gboolean follows_gap = TRUE;

  while (!chequer_span_is_empty (rest))
    {
      ChequerSpan whole = chequer_span_take_line (&rest);
      ChequerSpan line = skip_markup (chequer_span_trim (whole));
      ChequerSpan answer = { whole.start, page.end };
      ChequerExample example = { .text = { start, page.end } };
      gboolean is_heading;

      if (chequer_span_is_empty (chequer_span_trim (whole)))
        {
          follows_gap = TRUE;
          continue;
        }

      is_heading = is_example_number (line) ||
                   take_input_heading (&line, is_in_example || examples->len > 0);
      is_in_example = is_example_heading (line);
      if (is_heading)
        {
          /* A copy may have lost the line break before the answer. */
          const char *inline_answer = chequer_span_search (line, " Output:");

          example.text.start = start = is_example_number (line) ? rest.start : whole.start;
          answer.start = inline_answer != NULL ? inline_answer : page.end;
          has_heading = TRUE;
        }

      if (take_answer_heading (&answer))
        {
          example.has_answer = parse_answer (answer, &example.answer);
          if (start != NULL && (has_heading || example.has_answer))
            g_array_append_val (examples, example);
          start = NULL;
          has_heading = FALSE;
        }
      else if (!has_heading &&
               (follows_gap || (start == NULL && chequer_byte_is_in (*whole.start, "[{"))))
        {
          start = whole.start;
        }
      follows_gap = FALSE;
    }

  if (has_heading && examples->len > 0)
    g_array_append_vals (examples, &(ChequerExample){ .text = { start, page.end } }, 1);
  for (guint i = 1; i < examples->len; i++)
    g_array_index (examples, ChequerExample, i - 1).text.end =
        g_array_index (examples, ChequerExample, i).text.start;
  return examples;
}
