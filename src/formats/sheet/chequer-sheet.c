/* A sheet is kept as a list of patches, so that its size follows the cells in use and not the
 * million rows that a file may say are all alike. */

#include "config.h"

#include "formats/sheet/chequer-sheet.h"

/* Borders and conditional formats that reach further than this beyond the last fill or text were
 * applied to spare rows or columns, and do not outline a drawing. */
#define MAX_OVERHANG 200

typedef struct
{
  int first;
  int count;
  int n_before; /* hidden lines before these */
} HiddenLines;

ChequerSides
chequer_borders_parse_side (const char *side)
{
  static const char *const names[] = { "top", "left", "bottom", "right" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (side, names[i]))
      return 1 << i;
  return 0;
}

ChequerSheet *
chequer_sheet_new (const char *name)
{
  ChequerSheet *sheet = g_new0 (ChequerSheet, 1);

  sheet->name = g_strdup (name != NULL ? name : "");
  sheet->background = CHEQUER_PLAIN_LOOK;
  sheet->patches = g_array_new (FALSE, FALSE, sizeof (ChequerPatch));
  sheet->columns = g_array_new (FALSE, FALSE, sizeof (ChequerPatch));
  sheet->merges = g_array_new (FALSE, FALSE, sizeof (ChequerRect));
  sheet->rules = g_array_new (FALSE, FALSE, sizeof (ChequerSheetRule));
  sheet->hidden[CHEQUER_AXIS_ROW] = g_array_new (FALSE, FALSE, sizeof (HiddenLines));
  sheet->hidden[CHEQUER_AXIS_COLUMN] = g_array_new (FALSE, FALSE, sizeof (HiddenLines));
  return sheet;
}

void
chequer_sheet_free (ChequerSheet *sheet)
{
  g_array_unref (sheet->patches);
  g_array_unref (sheet->columns);
  g_array_unref (sheet->merges);
  g_array_unref (sheet->rules);
  g_array_unref (sheet->hidden[CHEQUER_AXIS_ROW]);
  g_array_unref (sheet->hidden[CHEQUER_AXIS_COLUMN]);
  g_free (sheet->name);
  g_free (sheet);
}

void
chequer_sheet_hide (ChequerSheet *sheet, ChequerAxis axis, int first, int count)
{
  GArray *runs = sheet->hidden[axis];
  HiddenLines last =
      runs->len > 0 ? g_array_index (runs, HiddenLines, runs->len - 1) : (HiddenLines){ 0 };
  HiddenLines run = { first, MIN (count, CHEQUER_SHEET_ROWS - first), last.n_before + last.count };

  if (run.count > 0 && first >= last.first + last.count)
    g_array_append_val (runs, run);
}

/* Converts the number of a line to a count of shown lines, or back. A hidden line maps to the next
 * one that is shown. */
static int
map_line (const GArray *runs, int line, gboolean to_shown)
{
  HiddenLines last = { 0 };

  for (guint low = 0, high = runs->len; low < high;)
    {
      guint middle = (low + high) / 2;
      HiddenLines run = g_array_index (runs, HiddenLines, middle);

      if (run.first - (to_shown ? 0 : run.n_before) <= line)
        {
          last = run;
          low = middle + 1;
        }
      else
        high = middle;
    }
  return to_shown ? line - last.n_before - MIN (last.count, line - last.first)
                  : line + last.n_before + last.count;
}

ChequerRect
chequer_sheet_to_shown (const ChequerSheet *sheet, ChequerRect named)
{
  const GArray *rows = sheet->hidden[CHEQUER_AXIS_ROW];
  const GArray *columns = sheet->hidden[CHEQUER_AXIS_COLUMN];
  int top = map_line (rows, named.row, TRUE);
  int left = map_line (columns, named.column, TRUE);

  return (ChequerRect){ top, left, map_line (rows, named.row + named.rows, TRUE) - top,
                        map_line (columns, named.column + named.columns, TRUE) - left };
}

ChequerRect
chequer_sheet_to_named (const ChequerSheet *sheet, ChequerRect shown)
{
  const GArray *rows = sheet->hidden[CHEQUER_AXIS_ROW];
  const GArray *columns = sheet->hidden[CHEQUER_AXIS_COLUMN];

  return chequer_rect_spanning (
      (ChequerCell){ map_line (rows, shown.row, FALSE), map_line (columns, shown.column, FALSE) },
      (ChequerCell){ map_line (rows, shown.row + shown.rows - 1, FALSE),
                     map_line (columns, shown.column + shown.columns - 1, FALSE) });
}

/* Each of @items begins with a rectangle. Those that are wholly hidden are dropped. */
static void
leave_out_hidden (const ChequerSheet *sheet, GArray *items)
{
  gsize size = g_array_get_element_size (items);
  guint n_kept = 0;

  for (guint i = 0; i < items->len; i++)
    {
      ChequerRect *rect = (gpointer) (items->data + i * size);

      *rect = chequer_sheet_to_shown (sheet, *rect);
      if (!chequer_rect_is_empty (*rect))
        memmove (items->data + n_kept++ * size, rect, size);
    }
  g_array_set_size (items, n_kept);
}

guint
chequer_patches_seek (const GArray *patches, ChequerCell cell)
{
  guint low = 0;

  for (guint high = patches->len; low < high;)
    {
      guint middle = (low + high) / 2;
      ChequerRect rect = g_array_index (patches, ChequerPatch, middle).rect;

      if (rect.row + rect.rows <= cell.row ||
          (rect.row <= cell.row && rect.column + rect.columns <= cell.column))
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

const ChequerPatch *
chequer_sheet_find_patch (const ChequerSheet *sheet, ChequerRect rect)
{
  const ChequerPatch *patches = (const ChequerPatch *) sheet->patches->data;
  ChequerCell cell = { rect.row, rect.column };
  guint i = chequer_patches_seek (sheet->patches, cell);

  return i < sheet->patches->len && chequer_rect_contains (patches[i].rect, cell) ? &patches[i]
                                                                                  : NULL;
}

static gboolean
is_in_use (const ChequerSheet *sheet, const ChequerPatch *patch)
{
  return patch != NULL && (patch->text != NULL || patch->look.fill != sheet->background.fill ||
                           (patch->look.borders & ~sheet->background.borders) != 0);
}

ChequerRect
chequer_sheet_get_used (const ChequerSheet *sheet, const ChequerPatch *patch)
{
  return is_in_use (sheet, patch) ? chequer_rect_intersect (patch->rect, sheet->bounds)
                                  : (ChequerRect){ 0 };
}

/* A rectangle of whole columns only widens @bounds, and one of whole rows only lengthens them. */
static void
extend (ChequerRect *bounds, ChequerRect rect, gboolean fills_columns, gboolean fills_rows)
{
  if (!fills_columns)
    bounds->rows = MAX (bounds->rows, rect.row + rect.rows);
  if (!fills_rows)
    bounds->columns = MAX (bounds->columns, rect.column + rect.columns);
}

static void
find_bounds (ChequerSheet *sheet)
{
  ChequerRect *bounds = &sheet->bounds;
  ChequerRect formatted = { 0 };

  for (guint i = 0; i < sheet->patches->len; i++)
    {
      const ChequerPatch *patch = &g_array_index (sheet->patches, ChequerPatch, i);
      gboolean shows = patch->text != NULL || patch->look.fill != sheet->background.fill;

      if (is_in_use (sheet, patch))
        extend (shows ? bounds : &formatted, patch->rect, patch->fills_columns, patch->fills_rows);
    }
  for (guint i = 0; i < sheet->merges->len; i++)
    {
      ChequerRect merge = g_array_index (sheet->merges, ChequerRect, i);

      if (is_in_use (sheet, chequer_sheet_find_patch (sheet, merge)))
        extend (bounds, merge, FALSE, FALSE);
    }
  for (guint i = 0; i < sheet->rules->len; i++)
    {
      ChequerRect ruled = g_array_index (sheet->rules, ChequerSheetRule, i).rect;

      extend (&formatted, ruled, ruled.rows > MAX_OVERHANG, ruled.columns > MAX_OVERHANG);
    }
  extend (bounds, formatted, formatted.rows > bounds->rows + MAX_OVERHANG,
          formatted.columns > bounds->columns + MAX_OVERHANG);
}

static int
compare_rules (gconstpointer a, gconstpointer b)
{
  return ((const ChequerSheetRule *) b)->priority - ((const ChequerSheetRule *) a)->priority;
}

void
chequer_sheet_finish (ChequerSheet *sheet)
{
  const ChequerPatch *patches = (const ChequerPatch *) sheet->patches->data;

  if (sheet->hidden[CHEQUER_AXIS_ROW]->len + sheet->hidden[CHEQUER_AXIS_COLUMN]->len > 0)
    {
      leave_out_hidden (sheet, sheet->patches);
      leave_out_hidden (sheet, sheet->merges);
      leave_out_hidden (sheet, sheet->rules);
      sheet->exported = chequer_sheet_to_shown (sheet, sheet->exported);
    }
  g_array_sort (sheet->rules, compare_rules);

  for (guint i = 0; i < sheet->patches->len; i++)
    if (patches[i].fills_rows && patches[i].fills_columns &&
        (patches[i].look.fill != CHEQUER_NO_FILL || patches[i].look.borders != 0))
      sheet->background = patches[i].look;
  find_bounds (sheet);
}
