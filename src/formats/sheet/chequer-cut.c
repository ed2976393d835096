/* Finds rectangles among the cells of a sheet as they are shown: the pieces between empty lines (a
 * recursive XY-cut), the drawing within its labels, and the boxes that borders make. */

#include "config.h"

#include "formats/sheet/chequer-cut.h"

#include "formats/sheet/chequer-survey.h"

/* No real layout nests deeper, and a spiral would take a pass for each of its turns. */
#define MAX_DEPTH 16

/* How much @cell counts towards its row or column being in use. A border counts only for the lines
 * that it crosses: a left border marks the row, and a top border the column. So a box holds its
 * whole inside together, while an underline, or the neighbors that share its edges, make no block.
 */
static int
weigh (const ChequerLayer *layer, const ChequerShownCell *cell, gboolean for_row)
{
  switch (layer->kind)
    {
    case CHEQUER_LAYER_DRAWN:
      return chequer_shown_cell_is_filled (cell, layer->ground) ||
             (cell->borders & (for_row ? CHEQUER_SIDES_VERTICAL : CHEQUER_SIDES_HORIZONTAL));
    case CHEQUER_LAYER_COLORED:
      return chequer_shown_cell_is_filled (cell, layer->ground) && cell->fill != CHEQUER_WHITE_FILL;
    case CHEQUER_LAYER_RULED:
      return cell->is_ruled;
    case CHEQUER_LAYER_FRAMED:
      return cell->fill != layer->ground;
    case CHEQUER_LAYER_SYMBOLS:
      /* A column of sums beside a glyph has many a lone 0, so its long texts count double. */
      return chequer_text_is_long (cell->patch->text) ? (for_row ? -1 : -2)
                                                      : cell->patch->text != NULL;
    case CHEQUER_LAYER_TEXTS:
    default:
      return cell->patch->text != NULL;
    }
}

static gboolean
is_used (const ChequerLayer *layer, ChequerRect area, gboolean is_row, int index)
{
  ChequerRect line = chequer_rect_get_lines (area, is_row, index, 1);
  int sum = 0;

  for (int i = 0;
       i < line.rows * line.columns && (sum == 0 || layer->kind == CHEQUER_LAYER_SYMBOLS); i++)
    sum += weigh (layer, chequer_sheet_view_get_nth (layer->view, line, i), is_row);
  return sum > 0;
}

static void
cut (const ChequerLayer *layer, ChequerRect area, int depth, GArray *pieces)
{
  gboolean by_rows = depth % 2 == 1;
  int length = by_rows ? area.rows : area.columns;

  for (int start = 0, end = 0; start < length; start = ++end)
    {
      ChequerRect piece;

      while (end < length && is_used (layer, area, by_rows, end))
        end++;
      if (end == start)
        continue;

      piece = chequer_rect_get_lines (area, by_rows, start, end - start);
      if ((depth > 0 && end - start == length) || depth == MAX_DEPTH)
        g_array_append_val (pieces, piece);
      else
        cut (layer, piece, depth + 1, pieces);
    }
}

GArray *
chequer_layer_cut (const ChequerLayer *layer, ChequerRect area)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (ChequerRect));

  cut (layer, area, 0, pieces);
  return pieces;
}

/* Whether @line holds labels and no part of a drawing in fills. Every filled cell must then have a
 * text, or be a swatch before a word. One letter alone is no label: it may mark the start of a
 * maze. */
static gboolean
is_line_of_labels (const ChequerLayer *layer, ChequerRect line)
{
  int length = line.rows * line.columns;
  const char *last_text = NULL;
  gboolean has_label = FALSE;

  for (int i = 0; i < length; i++)
    {
      const ChequerShownCell *cell = chequer_sheet_view_get_nth (layer->view, line, i);
      const char *text = cell->patch->text;
      gboolean is_swatch = i + 1 < line.columns && chequer_text_is_long (cell[1].patch->text);

      if (chequer_shown_cell_is_filled (cell, layer->ground) && text == NULL && !is_swatch &&
          !cell->is_covered)
        return FALSE;
      has_label |=
          chequer_text_is_long (text) || (text != NULL && last_text != NULL && text != last_text);
      last_text = text != NULL ? text : last_text;
    }
  return has_label;
}

/* Swatches down the right side, each in another fill and before a word. */
static gboolean
is_column_of_swatches (const ChequerLayer *layer, ChequerRect line)
{
  g_autoptr (GHashTable) fills = g_hash_table_new (NULL, NULL);

  if (!chequer_rect_contains (layer->view->rect, (ChequerCell){ line.row, line.column + 1 }))
    return FALSE;
  for (int i = 0; i < line.rows; i++)
    {
      const ChequerShownCell *cell = chequer_sheet_view_get_nth (layer->view, line, i);

      if (chequer_shown_cell_is_filled (cell, layer->ground) &&
          (!chequer_text_is_long (cell[1].patch->text) ||
           !g_hash_table_add (fills, GUINT_TO_POINTER (cell->fill))))
        return FALSE;
    }
  return g_hash_table_size (fills) > 1;
}

ChequerRect
chequer_layer_trim_labels (const ChequerLayer *layer, ChequerRect block)
{
  ChequerRect inner = block;
  ChequerSurvey survey;

  for (int side = 0, n_kept = 0; n_kept < 4 && MIN (inner.rows, inner.columns) > 2; side++)
    {
      gboolean is_row = side % 2 == 0;
      gboolean is_first = side % 4 < 2;
      int last = (is_row ? inner.rows : inner.columns) - 1;
      ChequerRect line = chequer_rect_get_lines (inner, is_row, is_first ? 0 : last, 1);

      n_kept++;
      if (is_line_of_labels (layer, line) || (side == 3 && is_column_of_swatches (layer, line)))
        {
          inner = chequer_rect_get_lines (inner, is_row, is_first, last);
          n_kept = 0;
        }
    }

  if (chequer_rect_equal (inner, block))
    return block;

  /* If many cells of the drawing have texts, those along its sides are cells too. */
  survey = chequer_survey (layer->view, inner, layer->ground);
  return 4 * survey.n_texts < survey.n_colored ? inner : block;
}

/* Follows the border @along from the start of @line to the first border @across it, and returns
 * the length in cells; 0 if the border breaks off first. */
static int
measure_box (const ChequerLayer *layer, ChequerRect line, ChequerSides along, ChequerSides across)
{
  for (int i = 0; i < line.rows * line.columns &&
                  (chequer_sheet_view_get_nth (layer->view, line, i)->borders & along);
       i++)
    if (chequer_sheet_view_get_nth (layer->view, line, i)->borders & across)
      return i + 1;
  return 0;
}

GArray *
chequer_layer_find_boxes (const ChequerLayer *layer, ChequerRect area)
{
  const ChequerSides corner = CHEQUER_SIDE_TOP | CHEQUER_SIDE_LEFT;
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (ChequerRect));

  for (int row = area.row; row < area.row + area.rows && layer->view->has_borders; row++)
    for (int column = area.column; column < area.column + area.columns; column++)
      if (chequer_sheet_view_get (layer->view, row, column)->borders == corner)
        {
          ChequerRect down = { row, column, area.row + area.rows - row, 1 };
          ChequerRect right = { row, column, 1, area.column + area.columns - column };
          ChequerRect box = { row, column,
                              measure_box (layer, down, CHEQUER_SIDE_LEFT, CHEQUER_SIDE_BOTTOM),
                              measure_box (layer, right, CHEQUER_SIDE_TOP, CHEQUER_SIDE_RIGHT) };

          if (!chequer_rect_is_empty (box))
            g_array_append_val (boxes, box);
          column += MAX (box.columns - 1, 0);
        }
  return boxes;
}

gboolean
chequer_layer_starts_with_size (const ChequerLayer *layer, ChequerRect block)
{
  const ChequerShownCell *top = chequer_sheet_view_get (layer->view, block.row, block.column);
  double sides[2] = { 0 };

  for (int i = 0; i < block.columns; i++)
    {
      char *end = (char *) top[i].patch->text;

      if (end != NULL && i < 2)
        sides[i] = g_ascii_strtod (end, &end);
      if (end != NULL && *end != '\0')
        return FALSE;
    }
  if (block.columns == 1 || top[1].patch->text == NULL)
    sides[1] = sides[0];
  return MIN (sides[0], sides[1]) == MIN (block.rows - 1, block.columns) &&
         MAX (sides[0], sides[1]) == MAX (block.rows - 1, block.columns);
}
