/* Knows the headings of problem pages in several languages, and the fences of Markdown. It only
 * finds stretches of text, and reads no cells. */

#include "config.h"

#include "formats/text/chequer-page.h"

#include "formats/text/chequer-character.h"

#define MAX_PAGE_LINES 16384
#define MAX_HEADING_BYTES 48
#define MAX_LINES_ABOVE_FENCE 200

/* A heading may be emphasized, commented out and numbered. The label of the button beside it is
 * copied along with it. */
#define MARKUP "[-/*#>` \\t]*+"
#define BUTTON "(?:[Cc]opy|복사|复制|コピー)"
#define HEADING(names) MARKUP "(?:" names ")(?: [ #0-9]*)?" BUTTON "?[* ]*"
#define COLON "(?::|：)\\**"
#define INPUT "Input|输入|입력|入力"

/* A whole number that stands alone, perhaps below a button or in a fence. */
#define ANSWER                                                                                     \
  "(?:[\\s*]|" BUTTON                                                                              \
  "|(?:```|~~~)[a-z]*\\r?\\n)*+`*(-?\\d{1,18})[*`. \\t]*(?:\\r?\\n|$|Explanation)"

/* A line with a web address and nothing else. */
#define ADDRESS                                                                                    \
  "(?:[<\"]?[a-z]{3,}://|data:(?:image|text)/|blob:|mailto:|"                                      \
  "www\\.[-a-z0-9.]{2,}\\.[a-z]{2,}(?=[/\\s]|\\z))\\S*+[ \\t\\r]*(?:\\n|\\z)"

typedef enum
{
  LINE_OTHER,
  LINE_GAP,
  LINE_SAMPLE,     /* Sample Input 1 */
  LINE_INPUT,      /* Input: */
  LINE_BARE_INPUT, /* Input, which may also head the description of the input */
  LINE_EXAMPLE,    /* Example 1: */
  LINE_NUMBER,     /* 0), as Topcoder has it */
  LINE_ANSWER,     /* Output: */
} LineKind;

/* clang-format off */
static const char *const headings[] = {
  [LINE_SAMPLE] = HEADING ("Sample [Ii]nput|예제 입력|入力例|输入样例|样例输入") "(?:$|" COLON ")",
  [LINE_INPUT] = HEADING (INPUT) COLON,
  [LINE_BARE_INPUT] = HEADING (INPUT) "$",
  [LINE_EXAMPLE] = HEADING ("Examples?") "(?:$|" COLON ")",
  [LINE_NUMBER] = MARKUP "\\d+\\)\\**$",
  [LINE_ANSWER] =
    HEADING ("Output|(?:Sample|Expected) [Oo]utput|예제 출력|出力例|输出样例|样例输出") "(?:$|" COLON ")|"
    HEADING ("Expected|Returns|Answer|Explanation|Result|output|输出|출력|出力") COLON,
};
/* clang-format on */

typedef struct
{
  ChequerSpan page;
  GArray *examples;
  const char *start; /* of the example that awaits its answer, or NULL */
  LineKind heading;  /* that it began with; LINE_OTHER if it is only a paragraph */
  LineKind previous;
  gboolean is_in_list;
  gboolean has_heading; /* some example began with one */
  gboolean is_past_statement;
} Walk;

static gboolean
is_fence (ChequerSpan line)
{
  return (chequer_span_has_prefix (line, "```") || chequer_span_has_prefix (line, "~~~")) &&
         chequer_span_matches (line, "(?:````?|~~~) ?(?:[a-zA-Z][a-zA-Z0-9+#]*)?$");
}

/* A quick test that spares the rows of a large board the regular expressions. A heading is a short
 * line with a word or a parenthesis, or has a colon near its start. EF begins the wide colon. */
static gboolean
may_be_heading (ChequerSpan line)
{
  if (chequer_span_length (line) > MAX_HEADING_BYTES)
    return chequer_span_has_any (chequer_span_head (line, MAX_HEADING_BYTES), ":\xef");
  return chequer_span_is_word (line) || chequer_span_has_any (line, ")");
}

static LineKind
take_heading (ChequerSpan *line)
{
  if (chequer_span_is_empty (*line) || is_fence (*line))
    return LINE_GAP;

  for (LineKind kind = LINE_SAMPLE; kind <= LINE_ANSWER && may_be_heading (*line); kind++)
    if (chequer_span_take (line, headings[kind], NULL, 0))
      return kind;
  return LINE_OTHER;
}

/* Ends the example at @end. @answer is what follows the heading of its answer. Without a heading of
 * its own, a paragraph is an example only if that answer is a number. */
static void
end_example (Walk *walk, const char *end, const char *answer)
{
  ChequerExample example = { { walk->start, end } };
  gboolean is_headed =
      walk->heading != LINE_OTHER && (walk->heading != LINE_NUMBER || walk->examples->len > 0);
  ChequerSpan digits;

  example.has_answer =
      answer < walk->page.end &&
      chequer_span_take (&(ChequerSpan){ answer, walk->page.end }, ANSWER, &digits, 1);
  if (example.has_answer)
    example.answer = chequer_span_to_integer (digits);

  if (walk->start != NULL && (example.has_answer || is_headed))
    {
      chequer_span_take (&example.text, "(?:\\s*" BUTTON "[ \\r]*\\n)+", NULL, 0);
      g_array_append_val (walk->examples, example);
      walk->is_past_statement |= example.has_answer;
    }
  walk->start = NULL;
  walk->heading = LINE_OTHER;
}

/* The heading begins at @start, and @rest is what follows it on its line. */
static void
begin_example (Walk *walk, LineKind kind, const char *start, ChequerSpan rest)
{
  /* A copy may have lost the line break before the answer. */
  const char *answer = chequer_span_search (rest, " Output:");

  if (kind == LINE_SAMPLE && walk->heading == LINE_SAMPLE)
    end_example (walk, start, walk->page.end);
  walk->start = rest.start;
  walk->heading = kind;
  walk->has_heading = TRUE;
  if (answer != NULL)
    end_example (walk, answer, answer + strlen (" Output:"));
}

static void
walk_line (Walk *walk, ChequerSpan whole, ChequerSpan *before_answer)
{
  ChequerSpan line = chequer_span_trim (whole);
  LineKind kind = take_heading (&line);

  /* "Input:" and "Output:" above the first example only describe the two. */
  if ((kind == LINE_SAMPLE || kind == LINE_EXAMPLE) && !walk->is_past_statement)
    {
      g_array_set_size (walk->examples, 0);
      walk->heading = LINE_OTHER;
    }
  walk->is_past_statement |= kind == LINE_SAMPLE || kind == LINE_EXAMPLE;
  if (kind == LINE_EXAMPLE && take_heading (&line) == LINE_INPUT)
    kind = LINE_INPUT;

  if (kind == LINE_ANSWER)
    {
      if (walk->start != NULL)
        before_answer->end = MIN (before_answer->end, whole.start);
      end_example (walk, whole.start, line.start);
    }
  else if (kind == LINE_SAMPLE || kind == LINE_INPUT || kind == LINE_NUMBER ||
           (kind == LINE_BARE_INPUT && walk->is_past_statement))
    begin_example (walk, kind, whole.start, line);
  else if (kind != LINE_GAP && walk->heading == LINE_OTHER &&
           (walk->previous == LINE_GAP || walk->previous == LINE_EXAMPLE ||
            (walk->start == NULL && chequer_byte_is_in (*whole.start, "[{"))))
    walk->start = whole.start;

  /* A blank line in the middle of a list ends no paragraph. */
  if (kind != LINE_GAP || !walk->is_in_list)
    walk->previous = kind;
  if (kind != LINE_GAP)
    walk->is_in_list = chequer_span_has_suffix (line, ",");
}

GArray *
chequer_page_find_examples (ChequerSpan page, ChequerSpan *before_answer)
{
  Walk walk = { page, g_array_new (FALSE, FALSE, sizeof (ChequerExample)), .previous = LINE_GAP };
  ChequerSpan rest = *before_answer = page;

  for (int i = 0; i < MAX_PAGE_LINES && !chequer_span_is_empty (rest); i++)
    walk_line (&walk, chequer_span_take_line (&rest), before_answer);
  end_example (&walk, page.end, page.end);

  /* A lone board with its answer below may have a title or blank lines in it, so its example is
   * all the text before the answer, and not only the last paragraph. */
  if (walk.examples->len == 1 && !walk.has_heading &&
      g_array_index (walk.examples, ChequerExample, 0).text.end == before_answer->end)
    g_array_index (walk.examples, ChequerExample, 0).text = *before_answer;
  return walk.examples;
}

/* Whether what looks like a fence is a row of the board, as in ~~~ / ~#~ / ~~~. That is possible if
 * all lines are equally long. A real fence then has to enclose the whole text, and what it encloses
 * has none of its signs. */
static gboolean
are_cells (ChequerSpan text, ChequerSpan fence, ChequerSpan inside, ChequerSpan below)
{
  ChequerSpan above = chequer_span_trim ((ChequerSpan){ text.start, fence.start });

  return chequer_span_is_grid (text) &&
         (chequer_span_is_grid ((ChequerSpan){ above.start, fence.end }) ||
          !chequer_span_is_blank (below) || chequer_span_is_blank (inside) ||
          chequer_span_find (inside, *fence.start) != NULL ||
          (*fence.start == '~' && !chequer_span_has_alnum (inside)));
}

/* Takes the lines up to the next fence off @text, and that fence too. Empty if there is none. */
static ChequerSpan
take_fence (ChequerSpan *text, const char *signs, int most_lines)
{
  for (int i = 0; i < most_lines && !chequer_span_is_empty (*text); i++)
    {
      ChequerSpan line = chequer_span_take_filled_line (text);

      if (is_fence (line) && chequer_byte_is_in (*line.start, signs))
        return line;
    }
  return (ChequerSpan){ text->end, text->end };
}

ChequerSpan
chequer_page_unwrap (ChequerSpan text, gboolean is_example)
{
  ChequerSpan rest = text;
  ChequerSpan opening = take_fence (&rest, "`~", MAX_LINES_ABOVE_FENCE);
  ChequerSpan inside = rest;
  ChequerSpan closing = take_fence (&rest, chequer_span_has_prefix (opening, "~") ? "~" : "`",
                                    chequer_span_is_empty (opening) ? 0 : G_MAXINT);

  inside.end = closing.start;
  if (is_example && chequer_span_has_prefix (opening, "`") && chequer_span_is_blank (inside) &&
      chequer_span_find (text, '`') == opening.start)
    return (ChequerSpan){ text.start, opening.start };
  if (!chequer_span_is_empty (opening) && (is_example || !chequer_span_is_empty (closing)) &&
      !are_cells (text, opening, inside, rest))
    return inside;

  /* A block comment must have more than slashes and stars on its second line, or it is a board. */
  inside = chequer_span_trim (text);
  if (chequer_span_has_suffix (inside, "*/") &&
      chequer_span_take (&inside, "/\\*\\*?(?= *\\r?\\n\\s*+[/*]*+[^\\r\\n])", NULL, 0))
    return (ChequerSpan){ inside.start, inside.end - strlen ("*/") };
  return text;
}

gboolean
chequer_page_is_address (ChequerSpan text)
{
  /* After the first address comes nothing, another address, or one last line with its title. */
  return chequer_span_matches (text, "\\s*" ADDRESS "\\s*+(?:\\z|" ADDRESS "|[^\\n]*+\\s*$)");
}
