/* Lays a worksheet out as blocks that flow down the pages. A board that is too large for one page
 * gets an overview, and then a page for each section. */

#include "config.h"

#include "render/paper/chequer-worksheet-private.h"

#include "core/solve/chequer-explain.h"
#include "render/chequer-source.h"

#include <glib/gi18n.h>
#include <math.h>

/* Five millimeters keep a symbol legible inside its disc. */
#define MIN_CELL_SIZE 14
#define MAX_CELL_SIZE 44

#define LEGEND_FONT_SIZE 8
#define SECTION_LEGEND_COLUMNS 4
#define SPACE 10

/* A heading moves to the next page unless this much can follow it. */
#define KEEP_WITH_NEXT 60

/* A worksheet being laid out, and how far down its last page that has come. */
typedef struct
{
  ChequerWorksheet *sheet;
  ChequerPen *pen;
  ChequerMargins margins;
  gboolean has_steps;
  guint32 counts[256];
  double y;
} Flow;

static double
get_room (const Flow *flow)
{
  return flow->sheet->body.y + flow->sheet->body.height - flow->y;
}

static void
turn_page (Flow *flow)
{
  flow->sheet->n_pages++;
  flow->y = flow->sheet->body.y;
}

static void
make_room (Flow *flow, double height)
{
  if (height > get_room (flow) + 0.01 && flow->y > flow->sheet->body.y)
    turn_page (flow);
}

static void
add_block (Flow *flow, ChequerBlock block, double height)
{
  make_room (flow, height);
  block.page = flow->sheet->n_pages - 1;
  block.y = flow->y;
  g_array_append_val (flow->sheet->blocks, block);
  flow->y += height;
}

static double
measure_width (Flow *flow, ChequerTextStyle style, const char *text)
{
  return chequer_layout_get_width (chequer_pen_lay_out (flow->pen, style, text, G_MAXINT16));
}

static void
add_text (Flow *flow, ChequerTextStyle style, const char *text)
{
  PangoLayout *layout = chequer_pen_lay_out (flow->pen, style, text, flow->sheet->body.width);
  ChequerBlock block = { CHEQUER_BLOCK_TEXT, .style = style,
                         .text = g_string_chunk_insert (flow->sheet->texts, text) };

  add_block (flow, block, ceil (chequer_layout_get_height (layout)) + 3);
}

static void
add_heading (Flow *flow, const char *text)
{
  flow->y += SPACE;
  make_room (flow, KEEP_WITH_NEXT);
  add_text (flow, CHEQUER_TEXT_HEADING, text);
}

static ChequerLegend *
create_legend (Flow *flow)
{
  ChequerLegend *legend = chequer_legend_new (&flow->sheet->plan->palette, LEGEND_FONT_SIZE);

  g_ptr_array_add (flow->sheet->legends, legend);
  return legend;
}

static void
add_legend (Flow *flow, ChequerLegend *legend, int min_columns)
{
  int n_lines = chequer_legend_arrange (legend, flow->sheet->body.width, min_columns);

  for (int line = 0; line < n_lines; line++)
    add_block (flow, (ChequerBlock){ CHEQUER_BLOCK_LEGEND, .legend = legend, .index = line },
               chequer_legend_get_line_height (legend));
}

static void
add_title (Flow *flow)
{
  const ChequerWorksheet *sheet = flow->sheet;
  g_autofree char *goal = chequer_goal_describe (&sheet->plan->goal);
  g_autofree char *cost = chequer_explain_cost (sheet->plan);
  g_autofree char *subtitle =
      g_strdup_printf ("%d × %d · %s", sheet->board->rows, sheet->board->columns, goal);

  add_text (flow, CHEQUER_TEXT_TITLE, sheet->title);
  add_text (flow, CHEQUER_TEXT_BODY, subtitle);
  add_text (flow, CHEQUER_TEXT_HEADING, cost);
  if (!flow->has_steps)
    {
      g_autofree char *reason =
          chequer_explain_obstacle (sheet->plan, sheet->board, sheet->first_number);

      add_text (flow, CHEQUER_TEXT_BODY, reason);
    }
  flow->y += SPACE / 2.0;
}

/* What the marks on this sheet mean. */
static void
add_key (Flow *flow)
{
  const ChequerWorksheet *sheet = flow->sheet;
  gboolean repaints = flow->has_steps && sheet->plan->n_repaints > 0;

  if (flow->has_steps && sheet->plan->method->cuts_part)
    {
      ChequerRect area = sheet->plan->area;
      int row = area.row + sheet->first_number;
      int column = area.column + sheet->first_number;
      g_autofree char *text =
          g_strdup_printf (_ ("Cut out rows %1$d–%2$d, columns %3$d–%4$d."), row,
                           row + area.rows - 1, column, column + area.columns - 1);

      add_text (flow, CHEQUER_TEXT_SMALL_BOLD, text);
    }
  if (repaints && sheet->show == CHEQUER_SHOW_OVERLAY)
    add_text (flow, CHEQUER_TEXT_SMALL, _ ("A disc shows the color that its cell must become."));
  if (flow->has_steps && sheet->show == CHEQUER_SHOW_TARGET)
    add_text (flow, CHEQUER_TEXT_SMALL,
              _ ("The grid shows the finished board, with a ring on each repainted cell."));
  if (repaints && sheet->show == CHEQUER_SHOW_TARGET && sheet->plan->swaps->len > 0)
    add_text (
        flow, CHEQUER_TEXT_SMALL,
        _ ("The repaints come first, so they are listed where the cells lie before the swaps."));
  if (flow->counts[CHEQUER_HOLE] > 0)
    add_text (flow, CHEQUER_TEXT_SMALL, _ ("Where the grid is hatched, there is no cell."));
  if (chequer_board_has_locks (sheet->board))
    add_text (flow, CHEQUER_TEXT_SMALL, _ ("A cell with a padlock keeps its color."));
}

/* NULL for a color that is not in the target. */
static char *
describe_target_color (const Flow *flow, guint8 color)
{
  const ChequerPlan *plan = flow->sheet->plan;

  if (!flow->has_steps || (plan->kept[color] == 0 && plan->painted[color] == 0))
    return NULL;

  /* Translators: how many cells keep a color, and how many are to be painted in it */
  return g_strdup_printf (_ ("Keep %1$u, paint %2$u"), plan->kept[color], plan->painted[color]);
}

static void
add_colors (Flow *flow)
{
  ChequerLegend *legend = create_legend (flow);

  for (int i = 0; i < flow->sheet->plan->palette.n_colors; i++)
    {
      g_autofree char *detail = describe_target_color (flow, i);
      guint n = flow->counts[i];

      if (detail == NULL && n > 0)
        detail = g_strdup_printf (ngettext ("%u cell now", "%u cells now", n), n);
      if (detail != NULL)
        chequer_legend_add (legend, i, detail);
    }

  add_heading (flow, _ ("Colors"));
  add_legend (flow, legend, 1);
}

/* The size at which @cells fill the page's width or @height. */
static double
fit_cells (const Flow *flow, ChequerRect cells, double height)
{
  double width = flow->sheet->body.width - flow->margins.left - flow->margins.right;

  return MIN (width / cells.columns,
              (height - flow->margins.top - flow->margins.bottom) / cells.rows);
}

static void
add_cells (Flow *flow, ChequerBlockKind kind, ChequerRect cells, double cell_size)
{
  add_block (flow, (ChequerBlock){ kind, .cells = cells, .cell_size = cell_size },
             flow->margins.top + ceil (cells.rows * cell_size) + flow->margins.bottom);
}

static ChequerStretch
read_row (const Flow *flow, ChequerRect cells, int row, guint8 *scratch)
{
  ChequerSource source = { flow->sheet->board, flow->has_steps ? flow->sheet->plan : NULL };

  return chequer_source_read (&source, row, cells.column, cells.columns, scratch);
}

static void
add_section_of (Flow *flow, ChequerRect cells)
{
  g_autofree guint8 *scratch = g_malloc_n (2, cells.columns);
  ChequerSection section = { cells };

  for (int row = cells.row; row < cells.row + cells.rows; row++)
    {
      ChequerStretch stretch = read_row (flow, cells, row, scratch);

      for (int i = 0; i < cells.columns; i++)
        if (stretch.before[i] != stretch.after[i])
          {
            section.painted[stretch.after[i]]++;
            section.n_repaints++;
          }
    }
  g_array_append_val (flow->sheet->sections, section);
}

static void
measure_repaints (Flow *flow)
{
  ChequerWorksheet *sheet = flow->sheet;
  const ChequerPalette *palette = &sheet->plan->palette;
  g_autofree char *row = chequer_worksheet_name_row (sheet, sheet->board->rows);
  g_autofree char *column = g_strdup_printf ("%d", sheet->board->columns);
  double widest = 0;

  for (int i = 0; i < palette->n_colors; i++)
    {
      double width = measure_width (flow, CHEQUER_TEXT_SMALL, sheet->symbols.text[i]);

      widest = MAX (widest, width);
    }
  sheet->row_label_width = measure_width (flow, CHEQUER_TEXT_SMALL_BOLD, row) + SPACE;
  sheet->number_width = measure_width (flow, CHEQUER_TEXT_SMALL_BOLD, column) + 3;
  sheet->repaint_width = CHEQUER_TICK_BOX_WIDTH + sheet->number_width + 2 * widest +
                         measure_width (flow, CHEQUER_TEXT_SMALL, CHEQUER_ARROW) + 7;
}

/* A loose page must say where its steps belong. */
static void
add_repaint_line (Flow *flow, ChequerBlock line, const char *heading)
{
  if (get_room (flow) < CHEQUER_STEP_LINE_HEIGHT)
    {
      turn_page (flow);
      add_text (flow, CHEQUER_TEXT_HEADING, heading);
      line.continues = FALSE;
    }
  add_block (flow, line, CHEQUER_STEP_LINE_HEIGHT);
}

static void
add_repaints (Flow *flow, const ChequerSection *section, const char *heading)
{
  const ChequerWorksheet *sheet = flow->sheet;
  int per_line =
      MAX ((int) ((sheet->body.width - sheet->row_label_width) / sheet->repaint_width), 1);
  ChequerRect cells = section->cells;
  g_autofree guint8 *scratch = NULL;

  if (section->n_repaints == 0)
    return;

  add_heading (flow, heading);
  add_text (flow, CHEQUER_TEXT_SMALL,
            _ ("Each box gives a column, the symbol that its cell has now, and the one to paint."));
  scratch = g_malloc_n (2, cells.columns);
  for (int row = cells.row; row < cells.row + cells.rows; row++)
    {
      ChequerStretch stretch = read_row (flow, cells, row, scratch);

      for (int start = 0, end = 0; start < cells.columns; start = end)
        {
          int n_listed = 0;

          for (; end < cells.columns && n_listed < per_line; end++)
            n_listed += stretch.before[end] != stretch.after[end];
          if (n_listed > 0)
            add_repaint_line (
                flow,
                (ChequerBlock){ CHEQUER_BLOCK_REPAINTS, .continues = start > 0,
                                .cells = { row, cells.column + start, 1, end - start } },
                heading);
        }
    }
}

static void
add_swaps (Flow *flow)
{
  ChequerWorksheet *sheet = flow->sheet;
  int n_swaps = flow->has_steps ? (int) sheet->plan->swaps->len : 0;
  int last = MAX (sheet->board->rows, sheet->board->columns);
  int per_line;

  if (n_swaps == 0)
    return;

  for (ChequerAxis axis = CHEQUER_AXIS_ROW; axis <= CHEQUER_AXIS_COLUMN; axis++)
    {
      g_autofree char *text =
          chequer_worksheet_name_swap (sheet, (ChequerSwap){ axis, last, last });
      double width =
          CHEQUER_TICK_BOX_WIDTH + measure_width (flow, CHEQUER_TEXT_SMALL, text) + SPACE;

      sheet->swap_width = MAX (sheet->swap_width, width);
    }
  per_line = MAX ((int) (sheet->body.width / sheet->swap_width), 1);

  add_heading (flow,
               sheet->plan->n_repaints > 0 ? _ ("Swaps, after all the repaints") : _ ("Swaps"));
  for (int i = 0; i < n_swaps; i += per_line)
    add_block (
        flow,
        (ChequerBlock){ CHEQUER_BLOCK_SWAPS, .index = i, .n_swaps = MIN (per_line, n_swaps - i) },
        CHEQUER_STEP_LINE_HEIGHT);
}

static void
add_whole_board (Flow *flow)
{
  ChequerRect bounds = chequer_board_get_bounds (flow->sheet->board);

  /* Leaves some of the page to the steps, if the board can do without it. */
  double size = floor (fit_cells (flow, bounds, 0.62 * get_room (flow)));

  add_cells (flow, CHEQUER_BLOCK_GRID, bounds, CLAMP (size, MIN_CELL_SIZE, MAX_CELL_SIZE));
  add_key (flow);
  add_colors (flow);
  add_section_of (flow, bounds);
  add_repaints (flow, &g_array_index (flow->sheet->sections, ChequerSection, 0), _ ("Repaints"));
}

static void
add_section_head (Flow *flow, const ChequerSection *section, const char *name)
{
  guint n = section->n_repaints;
  g_autofree char *count = g_strdup_printf (
      ngettext ("%u cell to repaint in this section", "%u cells to repaint in this section", n), n);
  ChequerLegend *legend = create_legend (flow);

  for (int i = 0; i < CHEQUER_MAX_COLORS; i++)
    if (section->painted[i] > 0)
      {
        /* Translators: how many cells are to be painted in a color */
        g_autofree char *detail = g_strdup_printf (_ ("Paint %u"), section->painted[i]);

        chequer_legend_add (legend, i, detail);
      }

  add_text (flow, CHEQUER_TEXT_HEADING, name);
  if (flow->has_steps && flow->sheet->plan->n_repaints > 0)
    add_text (flow, CHEQUER_TEXT_BODY, count);
  add_legend (flow, legend, SECTION_LEGEND_COLUMNS);
}

/* The height that the fullest head leaves to a section's grid, found by trying it. */
static double
measure_section_room (const Flow *flow)
{
  ChequerWorksheet *sheet = flow->sheet;
  ChequerSection fullest = { .n_repaints = G_MAXINT16 };
  guint n_blocks = sheet->blocks->len;
  int n_pages = sheet->n_pages;
  Flow trial = *flow;
  double room;

  for (int i = 0; flow->has_steps && i < CHEQUER_MAX_COLORS; i++)
    fullest.painted[i] = MIN (sheet->plan->painted[i], 9999);
  trial.y = sheet->body.y;
  add_section_head (&trial, &fullest, " ");
  room = sheet->n_pages == n_pages ? get_room (&trial) : 0;

  g_array_set_size (sheet->blocks, n_blocks);
  sheet->n_pages = n_pages;
  return MAX (room, sheet->body.height / 2);
}

/* The length of equal parts of @n_lines that fit in @room, in fives where that costs no page. */
static int
divide_lines (int n_lines, double room)
{
  int most = MAX ((int) (room / MIN_CELL_SIZE), 1);
  int n_parts = (n_lines + most - 1) / most;
  int length = (n_lines + n_parts - 1) / n_parts;
  int in_fives = (length + 4) / 5 * 5;

  return MIN (in_fives <= most ? in_fives : length, n_lines);
}

static void
add_sections (Flow *flow)
{
  ChequerWorksheet *sheet = flow->sheet;
  ChequerRect bounds = chequer_board_get_bounds (sheet->board);
  double room = measure_section_room (flow);
  int rows = divide_lines (bounds.rows, room - flow->margins.top - flow->margins.bottom);
  int columns =
      divide_lines (bounds.columns, sheet->body.width - flow->margins.left - flow->margins.right);
  double size = floor (fit_cells (flow, (ChequerRect){ 0, 0, rows, columns }, room));

  sheet->too_long = ceil ((double) bounds.rows / rows) * ceil ((double) bounds.columns / columns) >=
                    CHEQUER_MAX_PAGES;
  for (int row = 0; row < bounds.rows && !sheet->too_long; row += rows)
    for (int column = 0; column < bounds.columns; column += columns)
      add_section_of (flow,
                      chequer_rect_intersect ((ChequerRect){ row, column, rows, columns }, bounds));

  for (guint i = 0; i < sheet->sections->len; i++)
    {
      ChequerSection *section = &g_array_index (sheet->sections, ChequerSection, i);
      g_autofree char *name = chequer_worksheet_name_section (sheet, section);

      turn_page (flow);
      section->page = sheet->n_pages - 1;
      add_section_head (flow, section, name);
      add_cells (flow, CHEQUER_BLOCK_GRID, section->cells,
                 CLAMP (size, MIN_CELL_SIZE, MAX_CELL_SIZE));
      add_repaints (flow, section, name);
    }
}

static void
add_overview (Flow *flow)
{
  ChequerRect bounds = chequer_board_get_bounds (flow->sheet->board);
  double size = fit_cells (flow, bounds, 0.75 * get_room (flow));

  /* Whole pixels of the image to a cell, where a cell has several. */
  add_cells (flow, CHEQUER_BLOCK_OVERVIEW, bounds,
             size > 1 ? floor (size * CHEQUER_OVERVIEW_SCALE) / CHEQUER_OVERVIEW_SCALE
                      : MAX (size, 1.0 / CHEQUER_MAX_SIDE));
  if (!flow->sheet->too_long)
    add_text (flow, CHEQUER_TEXT_SMALL, _ ("Each numbered section has its own page."));
  add_key (flow);
  add_colors (flow);
}

static void
keep_only_overview (Flow *flow)
{
  ChequerWorksheet *sheet = flow->sheet;
  g_autoptr (GError) error = NULL;

  sheet->too_long = TRUE;
  sheet->n_pages = 0;
  g_array_set_size (sheet->blocks, 0);
  g_array_set_size (sheet->sections, 0);
  turn_page (flow);
  add_title (flow);
  if (!chequer_worksheet_check (sheet, &error))
    add_text (flow, CHEQUER_TEXT_BODY, error->message);
  add_overview (flow);
}

void
chequer_worksheet_lay_out (ChequerWorksheet *self)
{
  g_autoptr (ChequerPen) pen = chequer_pen_new ();
  ChequerScene scene = chequer_worksheet_get_scene (self, pen);
  Flow flow = { self, pen, chequer_painter_measure (pen->painter, &scene),
                chequer_plan_is_feasible (self->plan) };

  chequer_board_count_cells (self->board, flow.counts);
  measure_repaints (&flow);
  turn_page (&flow);
  add_title (&flow);
  if (fit_cells (&flow, chequer_board_get_bounds (self->board), get_room (&flow)) >= MIN_CELL_SIZE)
    {
      add_whole_board (&flow);
    }
  else
    {
      add_overview (&flow);
      add_sections (&flow);
    }
  add_swaps (&flow);

  if (self->too_long || self->n_pages > CHEQUER_MAX_PAGES)
    keep_only_overview (&flow);
}
