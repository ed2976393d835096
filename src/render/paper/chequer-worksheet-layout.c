/* Lays a worksheet out as blocks that flow down the pages. A board that is too large for one page
 * gets an overview, and then a page for each section. */

#include "config.h"

#include "render/paper/chequer-flow.h"

#include "core/solve/chequer-explain.h"

#include <glib/gi18n.h>
#include <math.h>

/* Five millimeters keep a symbol legible inside its disc. */
#define MIN_CELL_SIZE 14
#define MAX_CELL_SIZE 44

/* Up to this size a symbol is large and in the middle of its cell, which suits a chart without
 * discs. */
#define MAX_UNMARKED_CELL_SIZE 40

/* Cells shrink in such steps where that brings a sheet down to one page. */
#define CELL_SIZE_STEP 3

#define LEGEND_FONT_SIZE 8
#define SECTION_LEGEND_COLUMNS 4

/* A plan may add colors to the board's. */
static const ChequerPalette *
get_palette (const ChequerFlow *flow)
{
  return flow->sheet->plan != NULL ? &flow->sheet->plan->palette : &flow->sheet->board->palette;
}

static ChequerLegend *
create_legend (ChequerFlow *flow)
{
  ChequerLegend *legend = chequer_legend_new (get_palette (flow), LEGEND_FONT_SIZE);

  g_ptr_array_add (flow->sheet->legends, legend);
  return legend;
}

static void
add_legend (ChequerFlow *flow, ChequerLegend *legend, int min_columns)
{
  int n_lines = chequer_legend_arrange (legend, flow->sheet->pages.body.width, min_columns);

  for (int line = 0; line < n_lines; line++)
    chequer_flow_add_block (flow,
                            (ChequerBlock){ CHEQUER_BLOCK_LEGEND, .legend = legend, .index = line },
                            chequer_legend_get_line_height (legend));
}

static void
add_title (ChequerFlow *flow)
{
  const ChequerWorksheet *sheet = flow->sheet;
  guint n_cells = chequer_board_get_area (sheet->board) - flow->counts[CHEQUER_HOLE];
  g_autofree char *what =
      sheet->plan != NULL ? chequer_goal_describe (&sheet->plan->goal)
                          : g_strdup_printf (ngettext ("%'u cell", "%'u cells", n_cells), n_cells);
  g_autofree char *subtitle =
      g_strdup_printf ("%d × %d · %s", sheet->board->rows, sheet->board->columns, what);

  chequer_flow_add_text (flow, CHEQUER_TEXT_TITLE, sheet->pages.title);
  chequer_flow_add_text (flow, CHEQUER_TEXT_BODY, subtitle);
  if (sheet->plan != NULL)
    {
      g_autofree char *cost = chequer_explain_cost (sheet->plan);
      g_autofree char *note = (flow->has_steps ? chequer_explain_report : chequer_explain) (
          sheet->plan, sheet->board, sheet->numbering);

      chequer_flow_add_text (flow, CHEQUER_TEXT_HEADING, cost);
      chequer_flow_add_text (flow, CHEQUER_TEXT_BODY, note);
    }
  flow->y += CHEQUER_FLOW_SPACE / 2.0;
}

static void
add_piece_list (ChequerFlow *flow, const char *heading, const guint32 counts[CHEQUER_MAX_COLORS])
{
  ChequerLegend *legend = NULL;

  for (int i = 0; i < flow->sheet->plan->palette.n_colors; i++)
    if (counts[i] > 0)
      {
        g_autofree char *detail =
            g_strdup_printf (ngettext ("%u piece", "%u pieces", counts[i]), counts[i]);

        if (legend == NULL)
          legend = create_legend (flow);
        chequer_legend_add (legend, i, detail);
      }
  if (legend == NULL)
    return;

  chequer_flow_add_heading (flow, heading);
  add_legend (flow, legend, 1);
}

static void
add_piece_lists (ChequerFlow *flow)
{
  const ChequerPlan *plan = flow->sheet->plan;

  if (!flow->has_steps || !plan->method->moves_pieces)
    return;

  add_piece_list (flow, _ ("Lift"), plan->lifted);
  add_piece_list (flow, _ ("Take From the Spares"), plan->from_spares);
  add_piece_list (flow, _ ("Buy"), plan->bought);
  add_piece_list (flow, _ ("Left Over"), plan->left_over);
  flow->y += CHEQUER_FLOW_SPACE;
}

/* "rows 1–40, columns 21–40" */
static char *
name_cells (const ChequerWorksheet *sheet, ChequerRect cells)
{
  const ChequerBoard *board = sheet->board;
  ChequerCell last = { cells.row + cells.rows - 1, cells.column + cells.columns - 1 };
  ChequerCell a = chequer_number_cell (sheet->numbering, (ChequerCell){ cells.row, cells.column },
                                       board->rows, board->columns);
  ChequerCell b = chequer_number_cell (sheet->numbering, last, board->rows, board->columns);

  return g_strdup_printf (_ ("rows %1$d–%2$d, columns %3$d–%4$d"), MIN (a.row, b.row),
                          MAX (a.row, b.row), MIN (a.column, b.column), MAX (a.column, b.column));
}

/* What the marks on this sheet mean. */
static void
add_key (ChequerFlow *flow)
{
  const ChequerWorksheet *sheet = flow->sheet;
  ChequerRect bounds = chequer_board_get_bounds (sheet->board);
  gboolean repaints = flow->has_steps && sheet->plan->n_repaints > 0;

  if (flow->has_steps && !chequer_rect_equal (sheet->plan->area, bounds))
    {
      g_autofree char *cells = name_cells (sheet, sheet->plan->area);
      /* Translators: %s is “rows 1–40, columns 21–40”. */
      g_autofree char *text = g_strdup_printf (
          sheet->plan->method->cuts_part ? _ ("Cut out %s.")
                                         : _ ("The pattern covers %s. The rest stays as it is."),
          cells);

      chequer_flow_add_text (flow, CHEQUER_TEXT_SMALL_BOLD, text);
    }
  if (repaints)
    chequer_flow_add_text (flow, CHEQUER_TEXT_SMALL,
                           _ ("A disc shows the color that its cell must become."));
  if (repaints && sheet->plan->n_moved > 0)
    chequer_flow_add_text (flow, CHEQUER_TEXT_SMALL,
                           _ ("An arrow leads from a piece to its new place."));
  chequer_flow_add_text (flow, CHEQUER_TEXT_SMALL,
                         chequer_scene_get_key (&flow->scene, MIN_CELL_SIZE));
  if (chequer_flow_lacks_repaint_list (flow))
    chequer_flow_add_text (flow, CHEQUER_TEXT_SMALL, _ ("There are too many repaints to list."));
  if (flow->counts[CHEQUER_HOLE] > 0)
    chequer_flow_add_text (flow, CHEQUER_TEXT_SMALL,
                           _ ("Where the grid is hatched, there is no cell."));
  if (chequer_board_has_locks (sheet->board))
    chequer_flow_add_text (flow, CHEQUER_TEXT_SMALL, _ ("A cell with a padlock keeps its color."));
}

/* NULL for a color that is not in the target. */
static char *
describe_target_color (const ChequerFlow *flow, guint8 color)
{
  const ChequerPlan *plan = flow->sheet->plan;

  if (!flow->has_steps || (plan->kept[color] == 0 && plan->painted[color] == 0))
    return NULL;

  if (plan->method->moves_pieces)
    /* Translators: how many cells keep a color, and how many get a piece of it */
    return g_strdup_printf (_ ("Keep %1$u, lay %2$u"), plan->kept[color], plan->painted[color]);
  /* Translators: how many cells keep a color, and how many are to be painted in it */
  return g_strdup_printf (_ ("Keep %1$u, paint %2$u"), plan->kept[color], plan->painted[color]);
}

static void
add_colors (ChequerFlow *flow)
{
  ChequerLegend *legend = create_legend (flow);

  for (int i = 0; i < get_palette (flow)->n_colors; i++)
    {
      g_autofree char *detail = describe_target_color (flow, i);
      guint n = flow->counts[i];

      if (detail == NULL && n > 0)
        detail = g_strdup_printf (flow->has_steps ? ngettext ("%'u cell now", "%'u cells now", n)
                                                  : ngettext ("%'u cell", "%'u cells", n),
                                  n);
      if (detail != NULL)
        chequer_legend_add (legend, i, detail);
    }

  chequer_flow_add_heading (flow, _ ("Colors"));
  add_legend (flow, legend, 1);
}

/* The size at which @cells fill the page's width or @height. */
static double
fit_cells (const ChequerFlow *flow, ChequerRect cells, double height)
{
  double width = flow->sheet->pages.body.width - flow->margins.left - flow->margins.right;

  return MIN (width / cells.columns,
              (height - flow->margins.top - flow->margins.bottom) / cells.rows);
}

static void
add_cells (ChequerFlow *flow, ChequerBlockKind kind, ChequerRect cells, double cell_size)
{
  chequer_flow_add_block (flow, (ChequerBlock){ kind, .cells = cells, .cell_size = cell_size },
                          flow->margins.top + ceil (cells.rows * cell_size) + flow->margins.bottom);
}

static void
add_section_of (ChequerFlow *flow, ChequerRect cells)
{
  ChequerSection section = { cells, flow->sheet->pages.n_pages - 1 };
  ChequerStep step;

  for (int i = 0; i < cells.rows * cells.columns; i++)
    if (chequer_flow_find_repaint (flow, cells, i, &step))
      {
        section.painted[step.to]++;
        section.n_repaints++;
      }
  g_array_append_val (flow->sheet->sections, section);
}

static void
add_whole_board (ChequerFlow *flow, int max_cell_size)
{
  ChequerRect bounds = chequer_board_get_bounds (flow->sheet->board);

  /* Leaves some of the page to the steps, if the board can do without it. */
  double size = floor (fit_cells (flow, bounds, 0.62 * chequer_flow_get_room (flow)));

  add_cells (flow, CHEQUER_BLOCK_GRID, bounds, CLAMP (size, MIN_CELL_SIZE, max_cell_size));
  add_section_of (flow, bounds);
  add_key (flow);
  add_colors (flow);
  chequer_flow_add_repaints (flow, &g_array_index (flow->sheet->sections, ChequerSection, 0),
                             _ ("Repaints"));
}

static void
add_section_head (ChequerFlow *flow, const ChequerSection *section, const char *name)
{
  guint n = section->n_repaints;
  g_autofree char *count = g_strdup_printf (
      ngettext ("%u cell to change in this section", "%u cells to change in this section", n), n);
  ChequerLegend *legend = create_legend (flow);

  for (int i = 0; i < CHEQUER_MAX_COLORS; i++)
    if (section->painted[i] > 0)
      {
        /* Translators: how many cells are to get a color */
        g_autofree char *detail = g_strdup_printf (
            flow->sheet->plan->method->moves_pieces ? _ ("Lay %u") : _ ("Paint %u"),
            section->painted[i]);

        chequer_legend_add (legend, i, detail);
      }

  chequer_flow_add_text (flow, CHEQUER_TEXT_HEADING, name);
  if (flow->has_steps && flow->sheet->plan->n_repaints > 0)
    chequer_flow_add_text (flow, CHEQUER_TEXT_BODY, count);
  add_legend (flow, legend, SECTION_LEGEND_COLUMNS);
}

/* The height left for a section's grid under the tallest heading that a section can have, found by
 * laying that heading out. */
static double
measure_section_room (const ChequerFlow *flow)
{
  ChequerWorksheet *sheet = flow->sheet;
  ChequerSection fullest = { .n_repaints = G_MAXINT16 };
  guint n_blocks = sheet->blocks->len;
  int n_pages = sheet->pages.n_pages;
  ChequerFlow trial = *flow;
  double room;

  for (int i = 0; flow->has_steps && i < CHEQUER_MAX_COLORS; i++)
    fullest.painted[i] = MIN (sheet->plan->painted[i], 9999);
  trial.y = sheet->pages.body.y;
  add_section_head (&trial, &fullest, " ");
  room = sheet->pages.n_pages == n_pages ? chequer_flow_get_room (&trial) : 0;

  g_array_set_size (sheet->blocks, n_blocks);
  sheet->pages.n_pages = n_pages;
  return MAX (room, sheet->pages.body.height / 2);
}

/* How many lines each section gets when @n_lines are divided evenly into sections that fit in
 * @room. It is a multiple of five where that takes no more pages. */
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
add_sections (ChequerFlow *flow)
{
  ChequerWorksheet *sheet = flow->sheet;
  ChequerRect bounds = chequer_board_get_bounds (sheet->board);
  double room = measure_section_room (flow);
  int rows = divide_lines (bounds.rows, room - flow->margins.top - flow->margins.bottom);
  int columns = divide_lines (bounds.columns,
                              sheet->pages.body.width - flow->margins.left - flow->margins.right);
  double size = floor (fit_cells (flow, (ChequerRect){ 0, 0, rows, columns }, room));

  sheet->too_long = ceil ((double) bounds.rows / rows) * ceil ((double) bounds.columns / columns) >=
                    CHEQUER_MAX_PAGES;
  for (int row = 0; row < bounds.rows && !sheet->too_long; row += rows)
    for (int column = 0; column < bounds.columns; column += columns)
      add_section_of (
          flow,
          chequer_flow_follow_numbering (
              flow, chequer_rect_intersect ((ChequerRect){ row, column, rows, columns }, bounds),
              bounds));

  for (guint i = 0; i < sheet->sections->len; i++)
    {
      ChequerSection *section = &g_array_index (sheet->sections, ChequerSection, i);
      g_autofree char *cells = name_cells (sheet, section->cells);
      /* Translators: %2$s is “rows 1–40, columns 21–40”. */
      g_autofree char *name = g_strdup_printf (_ ("Section %1$u: %2$s"), i + 1, cells);

      chequer_flow_turn_page (flow);
      section->page = sheet->pages.n_pages - 1;
      add_section_head (flow, section, name);
      add_cells (flow, CHEQUER_BLOCK_GRID, section->cells,
                 CLAMP (size, MIN_CELL_SIZE, MAX_CELL_SIZE));
      chequer_flow_add_repaints (flow, section, name);
    }
}

static void
add_overview (ChequerFlow *flow)
{
  ChequerRect bounds = chequer_board_get_bounds (flow->sheet->board);
  double size = fit_cells (
      flow, bounds, 0.75 * MAX (chequer_flow_get_room (flow), flow->sheet->pages.body.height / 2));

  /* Whole pixels of the image to a cell, where a cell has several. */
  add_cells (flow, CHEQUER_BLOCK_OVERVIEW, bounds,
             size > 1 ? floor (size * CHEQUER_OVERVIEW_SCALE) / CHEQUER_OVERVIEW_SCALE
                      : MAX (size, 1.0 / CHEQUER_MAX_SIDE));
  chequer_flow_add_text (flow, CHEQUER_TEXT_SMALL, _ ("Each numbered section has its own page."));
  add_key (flow);
  add_colors (flow);
}

/* The photo shrinks with @max_cell_size, as a grid does, to leave the steps room on its page. */
static void
add_photo (ChequerFlow *flow, int max_cell_size)
{
  const ChequerWorksheet *sheet = flow->sheet;
  ChequerBlock block = { CHEQUER_BLOCK_PHOTO };

  block.size = chequer_backdrop_fit (sheet->backdrop, sheet->pages.body.width,
                                     (0.3 + 0.5 * max_cell_size / MAX_CELL_SIZE) *
                                         chequer_flow_get_room (flow));
  chequer_flow_add_block (flow, block, block.size.y + CHEQUER_FLOW_SPACE / 2.0);
  chequer_flow_add_text (flow, CHEQUER_TEXT_SMALL,
                         chequer_backdrop_get_key (sheet->board, sheet->plan));
  add_piece_lists (flow);
  chequer_flow_add_piece_steps (flow);
}

/* Lays the sheet out afresh, and returns the number of pages. */
static int
lay_out_pages (ChequerFlow *flow, int max_cell_size)
{
  gboolean fits_a_page;

  flow->sheet->pages.n_pages = 0;
  g_array_set_size (flow->sheet->blocks, 0);
  g_array_set_size (flow->sheet->sections, 0);
  g_ptr_array_set_size (flow->sheet->steps, 0);
  chequer_flow_turn_page (flow);
  add_title (flow);
  if (flow->sheet->backdrop != NULL)
    {
      add_photo (flow, max_cell_size);
      return flow->sheet->pages.n_pages;
    }

  fits_a_page = fit_cells (flow, chequer_board_get_bounds (flow->sheet->board),
                           chequer_flow_get_room (flow)) >= MIN_CELL_SIZE;
  add_piece_lists (flow);
  if (fits_a_page)
    {
      add_whole_board (flow, max_cell_size);
    }
  else
    {
      add_overview (flow);
      add_sections (flow);
    }
  chequer_flow_add_piece_steps (flow);
  chequer_flow_add_swaps (flow);
  chequer_flow_add_rows (flow);
  return flow->sheet->pages.n_pages;
}

void
chequer_worksheet_lay_out (ChequerWorksheet *self)
{
  g_autoptr (ChequerPen) pen = chequer_pen_new ();
  ChequerScene scene = chequer_worksheet_get_scene (self, pen);
  ChequerFlow flow = { self, pen, scene, chequer_painter_measure (pen->painter, &scene),
                       self->plan != NULL && chequer_plan_is_feasible (self->plan) };
  int size = flow.has_steps ? MAX_CELL_SIZE : MAX_UNMARKED_CELL_SIZE;

  chequer_board_count_cells (self->board, flow.counts);
  if (lay_out_pages (&flow, size) == 2)
    {
      gboolean can_fit = lay_out_pages (&flow, MIN_CELL_SIZE) == 1;

      while (lay_out_pages (&flow, size) > 1 && can_fit)
        size = MAX (size - CELL_SIZE_STEP, MIN_CELL_SIZE);
    }
}
