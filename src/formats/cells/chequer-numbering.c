/* Tells numbering from cells. A side is numbering if its labels count up or down by one, and either
 * no cell inside is of their kind, or it meets another such side in a corner that is plainly no
 * cell. Which cells are corners depends on the other sides, so every set of sides is tried. */

#include "config.h"

#include "formats/cells/chequer-numbering.h"

#define N_SIDES 4
#define MAX_DIGITS 9
#define MAX_LETTERS 4

/* Charts may number only every second, fifth or tenth line. */
#define MAX_GAP 10

/* Fewer labels count up by chance too often. */
#define MIN_TELLING_LABELS 3

/* A label such as 7, AB, V7, "Row 7" or "7:". */
typedef struct
{
  ChequerSpan prefix;
  ChequerSpan suffix;
  gboolean is_letters;
  int width; /* of the digits or letters */
  int value;
} Ordinal;

typedef struct
{
  Ordinal first; /* with the width of the widest label */
  int step;
  int n_labels;
  int lowest;
  int highest;
  gboolean has_gaps;
  gboolean is_like_cells;
  gboolean has_own_label; /* its lowest or highest label occurs in no cell */
} Sequence;

static gboolean
parse_ordinal (const ChequerToken *token, Ordinal *ordinal)
{
  ChequerSpan text = token->text;
  const char *end = text.end - (text.start < text.end && chequer_byte_is_in (text.end[-1], ":.)"));
  const char *start = end;

  while (start > text.start && g_ascii_isdigit (start[-1]))
    start--;
  *ordinal = (Ordinal){ { text.start, start }, { end, text.end }, .is_letters = start == end };
  if (ordinal->is_letters)
    ordinal->prefix.end = start = text.start;
  else if (start > text.start && !g_unichar_isalpha (g_utf8_get_char (text.start)))
    return FALSE;
  if (token->is_literal || start == end ||
      end - start > (ordinal->is_letters ? MAX_LETTERS : MAX_DIGITS))
    return FALSE;

  for (const char *p = start; p < end; p++, ordinal->width++)
    if (!ordinal->is_letters)
      ordinal->value = 10 * ordinal->value + g_ascii_digit_value (*p);
    else if (g_ascii_isalpha (*p))
      ordinal->value = 26 * ordinal->value + g_ascii_toupper (*p) - 'A' + 1;
    else
      return FALSE;
  return TRUE;
}

static gboolean
are_of_one_kind (const Ordinal *a, const Ordinal *b)
{
  return a->is_letters == b->is_letters && chequer_span_equal_caseless (a->prefix, b->prefix) &&
         chequer_span_equal_caseless (a->suffix, b->suffix);
}

static gboolean
is_bare (const Ordinal *ordinal)
{
  return chequer_span_is_empty (ordinal->prefix) && chequer_span_is_empty (ordinal->suffix);
}

static const ChequerToken *
get_nth (const ChequerTokens *cells, ChequerRect rect, int n)
{
  return chequer_tokens_get (cells, rect.row + n / rect.columns, rect.column + n % rect.columns);
}

gboolean
chequer_tokens_have_one_fill (const ChequerTokens *cells, ChequerRect line)
{
  const ChequerToken *blank = chequer_tokens_lookup (cells, CHEQUER_BLANK);
  const ChequerToken *first = blank;

  for (int i = 0; i < line.rows * line.columns; i++)
    {
      const ChequerToken *token = get_nth (cells, line, i);

      first = first == blank ? token : first;
      if (token != blank && token->fill != first->fill)
        return FALSE;
    }
  return TRUE;
}

/* Whether the labels of @line count by one. */
static gboolean
read_sequence (const ChequerTokens *cells, ChequerRect line, Sequence *sequence)
{
  int previous = -1;
  int value = 0;

  *sequence = (Sequence){ 0 };
  for (int i = 0; i < line.rows * line.columns; i++)
    {
      ChequerSpan text = get_nth (cells, line, i)->text;
      Ordinal next;

      sequence->has_gaps |= chequer_span_is_empty (text);
      if (chequer_span_is_empty (text) && i - previous < MAX_GAP)
        continue;
      if (!parse_ordinal (get_nth (cells, line, i), &next))
        return FALSE;

      if (sequence->n_labels == 0)
        sequence->first = next;
      else if (sequence->n_labels == 1)
        sequence->step = next.value > value ? 1 : -1;
      value = sequence->n_labels++ == 0 ? next.value : value + sequence->step * (i - previous);
      sequence->first.width = MAX (sequence->first.width, next.width);
      previous = i;

      /* Over rows of characters there is room only for the last digit. */
      if (!are_of_one_kind (&next, &sequence->first) ||
          next.value != (sequence->first.width == 1 && !next.is_letters ? value % 10 : value))
        return FALSE;
    }
  sequence->lowest = MIN (sequence->first.value, value);
  sequence->highest = MAX (sequence->first.value, value);
  return sequence->n_labels > 0 && chequer_tokens_have_one_fill (cells, line);
}

/* Sets is_like_cells and has_own_label of @sequence from the cells @inside the numbering. */
static void
compare_with_cells (const ChequerTokens *cells, ChequerRect inside, Sequence *sequence)
{
  gint64 n_cells = MIN ((gint64) inside.rows * inside.columns, CHEQUER_SAMPLE_CELLS);
  gboolean has_lowest = FALSE;
  gboolean has_highest = FALSE;
  gboolean has_repeat = FALSE;
  int first_value = -1;

  for (int i = 0; i < n_cells; i++)
    {
      Ordinal cell;

      /* A longer run of letters is a word, and a lone longer run of digits is a row. */
      if (!parse_ordinal (get_nth (cells, inside, i), &cell) ||
          !are_of_one_kind (&cell, &sequence->first) ||
          (is_bare (&cell) && cell.width > sequence->first.width &&
           (cell.is_letters || inside.columns == 1)))
        continue;

      has_repeat |= cell.value == first_value;
      has_lowest |= cell.value == sequence->lowest;
      has_highest |= cell.value == sequence->highest;
      if (!sequence->is_like_cells)
        first_value = cell.value;
      sequence->is_like_cells = TRUE;
    }

  /* Where all cells differ, as in ABC/DEF/GHI, a label of its own proves nothing. */
  sequence->has_own_label = has_repeat && !(has_lowest && has_highest);
}

/* Whether @sequence is unlikely to count by chance. Two labels are enough if they are numbers that
 * start at 0 or 1, have a word with them, or end on a multiple of five. */
static gboolean
is_telling (const Sequence *sequence)
{
  if (sequence->n_labels >= MIN_TELLING_LABELS)
    return TRUE;
  return sequence->n_labels == 2 && !sequence->first.is_letters &&
         (sequence->lowest <= 1 || !is_bare (&sequence->first) || sequence->highest % 5 == 0);
}

/* The line on side number @side of @inside. The sides go round as in ChequerSides. */
static ChequerRect
get_line (ChequerRect inside, int side)
{
  if (side % 2 == 0)
    return (ChequerRect){ inside.row + (side == 0 ? -1 : inside.rows), inside.column, 1,
                          inside.columns };
  return (ChequerRect){ inside.row, inside.column + (side == 1 ? -1 : inside.columns), inside.rows,
                        1 };
}

/* A small board with a hole in its corner often has sides that count, as in _10/101/010. */
static gboolean
is_long_enough (const Sequence *across, const Sequence *down, ChequerSides sides)
{
  if (MIN (across->n_labels, down->n_labels) >= MIN_TELLING_LABELS)
    return TRUE;
  return sides == (CHEQUER_SIDE_TOP | CHEQUER_SIDE_LEFT) && across->n_labels + down->n_labels > 2 &&
         (across->step > 0 || (across->step == 0 && across->lowest <= 1)) &&
         (down->step > 0 || down->lowest <= 1);
}

/* Those of @sides that meet in a corner which is empty or a word, such as "row" or the name that
 * pandas gives to an index that it has read back. */
static ChequerSides
find_sides_with_corner (const ChequerTokens *cells,
                        ChequerRect inside,
                        ChequerSides sides,
                        const Sequence *sequences)
{
  ChequerSides found = 0;

  for (int across = 0; across < N_SIDES; across += 2)
    for (int down = 1; down < N_SIDES; down += 2)
      {
        ChequerSides pair = 1 << across | 1 << down;
        const ChequerToken *corner;

        if ((sides & pair) != pair || sequences[across].has_gaps || sequences[down].has_gaps ||
            !is_long_enough (&sequences[across], &sequences[down], sides))
          continue;

        corner = chequer_tokens_get (cells, get_line (inside, across).row,
                                     get_line (inside, down).column);
        if (chequer_span_is_empty (corner->text) ||
            (chequer_span_length (corner->text) > 1 && !corner->is_literal &&
             (!chequer_span_has_any (corner->text, "0123456789") ||
              chequer_span_equal (corner->text, "Unnamed: 0"))))
          found |= pair;
      }
  return found;
}

/* All zeros unless each of @sides is numbering, surely or perhaps. */
static ChequerNumberedSides
try_sides (const ChequerTokens *cells, ChequerRect area, ChequerSides sides)
{
  ChequerRect inside = chequer_sides_remove (sides, area);
  ChequerNumberedSides numbering = { 0 };
  Sequence sequences[N_SIDES];

  for (int side = 0; side < N_SIDES; side++)
    if (chequer_rect_is_empty (inside) ||
        ((sides & 1 << side) && !read_sequence (cells, get_line (inside, side), &sequences[side])))
      return numbering;

  numbering.sure = find_sides_with_corner (cells, inside, sides, sequences);
  for (int side = 0; side < N_SIDES; side++)
    {
      Sequence *sequence = &sequences[side];

      if (!(sides & ~numbering.sure & 1 << side))
        continue;
      if (!is_telling (sequence))
        return (ChequerNumberedSides){ 0 };

      compare_with_cells (cells, inside, sequence);
      if (!sequence->is_like_cells)
        numbering.sure |= 1 << side;
      else if (sequence->has_own_label && sequence->n_labels >= MIN_TELLING_LABELS &&
               sequence->lowest <= 1)
        numbering.doubtful |= 1 << side;
      else
        return (ChequerNumberedSides){ 0 };
    }
  return numbering;
}

/* One sure side counts for more than any doubtful ones. */
static int
weigh (ChequerNumberedSides numbering)
{
  return N_SIDES * __builtin_popcount (numbering.sure) + __builtin_popcount (numbering.doubtful);
}

ChequerNumberedSides
chequer_find_numbering (const ChequerTokens *cells, ChequerRect area)
{
  ChequerNumberedSides best = { 0 };

  for (ChequerSides sides = 1; sides < 1 << N_SIDES; sides++)
    {
      ChequerNumberedSides found = try_sides (cells, area, sides);

      if (weigh (found) > weigh (best))
        best = found;
    }
  return best;
}

ChequerRect
chequer_sides_remove (ChequerSides sides, ChequerRect area)
{
  int top = (sides & CHEQUER_SIDE_TOP) != 0;
  int left = (sides & CHEQUER_SIDE_LEFT) != 0;

  return (ChequerRect){ area.row + top, area.column + left,
                        area.rows - top - ((sides & CHEQUER_SIDE_BOTTOM) != 0),
                        area.columns - left - ((sides & CHEQUER_SIDE_RIGHT) != 0) };
}
