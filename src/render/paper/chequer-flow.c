/* Places blocks down the pages of a worksheet, and lays out its lists of steps. */

#include "config.h"

#include "render/paper/chequer-flow.h"

#include "core/chequer-rows.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Longer lists of repaints would take hundreds of pages, and are left out. */
#define MAX_LISTED_REPAINTS 50000

/* The same for the rows of a larger board. */
#define MAX_WRITTEN_CELLS 250000

/* A longer row goes on in another paragraph, so that none is taller than a page. */
#define MAX_PARAGRAPH_BYTES 1500

/* No page holds more steps than this. */
#define MAX_STEPS_A_PAGE 300

/* A heading moves to the next page unless this much can follow it. */
#define KEEP_WITH_NEXT 60

double
chequer_flow_get_room (const ChequerFlow *flow)
{
  return flow->sheet->pages.body.y + flow->sheet->pages.body.height - flow->y;
}

void
chequer_flow_turn_page (ChequerFlow *flow)
{
  flow->sheet->pages.n_pages++;
  flow->y = flow->sheet->pages.body.y;
}

static void
make_room (ChequerFlow *flow, double height)
{
  if (height > chequer_flow_get_room (flow) + 0.01 && flow->y > flow->sheet->pages.body.y)
    chequer_flow_turn_page (flow);
}

void
chequer_flow_add_block (ChequerFlow *flow, ChequerBlock block, double height)
{
  make_room (flow, height);
  block.page = flow->sheet->pages.n_pages - 1;
  block.y = flow->y;
  g_array_append_val (flow->sheet->blocks, block);
  flow->y += height;
}

void
chequer_flow_add_text (ChequerFlow *flow, ChequerTextStyle style, const char *text)
{
  ChequerBlock block = { CHEQUER_BLOCK_TEXT, .style = style };
  PangoLayout *layout;

  if (text == NULL)
    return;

  layout = chequer_pen_lay_out (flow->pen, style, text, flow->sheet->pages.body.width);
  block.text = g_string_chunk_insert (flow->sheet->texts, text);
  chequer_flow_add_block (flow, block, ceil (chequer_layout_get_height (layout)) + 3);
}

void
chequer_flow_add_heading (ChequerFlow *flow, const char *text)
{
  flow->y += CHEQUER_FLOW_SPACE;
  make_room (flow, KEEP_WITH_NEXT);
  chequer_flow_add_text (flow, CHEQUER_TEXT_HEADING, text);
}

ChequerRect
chequer_flow_follow_numbering (const ChequerFlow *flow, ChequerRect cells, ChequerRect bounds)
{
  if (chequer_numbering_is_reversed (flow->scene.numbering, CHEQUER_AXIS_ROW))
    cells.row = 2 * bounds.row + bounds.rows - cells.row - cells.rows;
  if (chequer_numbering_is_reversed (flow->scene.numbering, CHEQUER_AXIS_COLUMN))
    cells.column = 2 * bounds.column + bounds.columns - cells.column - cells.columns;
  return cells;
}

gboolean
chequer_flow_find_repaint (const ChequerFlow *flow, ChequerRect cells, int index, ChequerStep *step)
{
  const ChequerPlan *plan = flow->sheet->plan;
  ChequerRect at =
      chequer_flow_follow_numbering (flow,
                                     (ChequerRect){ cells.row + index / cells.columns,
                                                    cells.column + index % cells.columns, 1, 1 },
                                     cells);

  *step = (ChequerStep){ .cell = { at.row, at.column },
                         .from = chequer_board_get (flow->sheet->board, at.row, at.column) };
  if (!flow->has_steps || step->from == CHEQUER_HOLE ||
      !chequer_rect_contains (plan->area, step->cell))
    return FALSE;

  step->to = chequer_plan_get_wanted (plan, at.row, at.column);
  return step->to != step->from;
}

gboolean
chequer_flow_lacks_repaint_list (const ChequerFlow *flow)
{
  const ChequerPlan *plan = flow->sheet->plan;

  return flow->has_steps && !plan->method->moves_pieces && plan->n_repaints > MAX_LISTED_REPAINTS;
}

/* Lists the steps from @first on, in as many columns as the longest allows, up to @max_columns. */
static void
add_steps (ChequerFlow *flow, guint first, guint max_columns, const char *heading)
{
  const GPtrArray *steps = flow->sheet->steps;
  double width = flow->sheet->pages.body.width;
  const char *longest = "";
  double needed;
  guint per_line;

  if (first == steps->len)
    return;

  for (guint i = first; i < steps->len; i++)
    if (strlen (steps->pdata[i]) > strlen (longest))
      longest = steps->pdata[i];
  needed = chequer_layout_get_width (
      chequer_pen_lay_out (flow->pen, CHEQUER_TEXT_SMALL, longest, G_MAXINT16));
  per_line = (guint) (width / (CHEQUER_TICK_BOX_WIDTH + needed + CHEQUER_FLOW_SPACE));
  per_line = CLAMP (per_line, 1, max_columns);

  chequer_flow_add_heading (flow, heading);
  for (guint i = first; i < steps->len && flow->sheet->pages.n_pages <= CHEQUER_MAX_PAGES;
       i += per_line)
    {
      ChequerBlock line = { CHEQUER_BLOCK_STEPS, .index = (int) i,
                            .n_steps = (int) MIN (per_line, steps->len - i),
                            .step_width = width / per_line };
      double height = CHEQUER_STEP_LINE_HEIGHT;

      if (per_line == 1)
        height = MAX (height, 3 + chequer_layout_get_height (chequer_pen_lay_out (
                                      flow->pen, CHEQUER_TEXT_SMALL, steps->pdata[i],
                                      width - CHEQUER_TICK_BOX_WIDTH)));

      /* A loose page must say where its steps belong. */
      if (chequer_flow_get_room (flow) < height)
        {
          chequer_flow_turn_page (flow);
          chequer_flow_add_text (flow, CHEQUER_TEXT_HEADING, heading);
        }
      chequer_flow_add_block (flow, line, height);
    }
}

static char *
describe_step (const ChequerFlow *flow, ChequerStep step)
{
  return chequer_step_describe (&step, flow->sheet->plan, flow->sheet->numbering);
}

void
chequer_flow_add_repaints (ChequerFlow *flow, const ChequerSection *section, const char *heading)
{
  const ChequerWorksheet *sheet = flow->sheet;
  guint first = sheet->steps->len;
  ChequerRect cells = section->cells;
  ChequerStep step;

  if (section->n_repaints == 0 || sheet->plan->method->moves_pieces ||
      chequer_flow_lacks_repaint_list (flow))
    return;

  for (int i = 0; i < cells.rows * cells.columns; i++)
    if (chequer_flow_find_repaint (flow, cells, i, &step))
      g_ptr_array_add (sheet->steps, describe_step (flow, step));
  add_steps (flow, first, G_MAXUINT, heading);
}

/* Pieces cross sections, and their order matters, so they have one numbered list. So do the marks
 * on a photo. */
void
chequer_flow_add_piece_steps (ChequerFlow *flow)
{
  ChequerWorksheet *sheet = flow->sheet;
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  if (!flow->has_steps || (!sheet->plan->method->moves_pieces && sheet->backdrop == NULL))
    return;

  sheet->too_long |=
      chequer_plan_count_steps (sheet->plan) > (gint64) CHEQUER_MAX_PAGES * MAX_STEPS_A_PAGE;
  while (!sheet->too_long && chequer_step_next (&step, sheet->plan, sheet->board))
    g_ptr_array_add (sheet->steps, chequer_backdrop_describe_step (&step, sheet->board, sheet->plan,
                                                                   sheet->numbering));
  add_steps (flow, 0, G_MAXUINT, _ ("Steps, in this order"));
}

void
chequer_flow_add_swaps (ChequerFlow *flow)
{
  ChequerWorksheet *sheet = flow->sheet;
  guint first = sheet->steps->len;

  if (!flow->has_steps)
    return;

  for (guint i = 0; i < sheet->plan->swaps->len; i++)
    g_ptr_array_add (sheet->steps,
                     describe_step (flow, (ChequerStep){ .kind = CHEQUER_STEP_SWAP,
                                                         .swap = g_array_index (sheet->plan->swaps,
                                                                                ChequerSwap, i) }));
  add_steps (flow, first, G_MAXUINT,
             sheet->plan->n_repaints > 0 ? _ ("Swaps, after all the repaints") : _ ("Swaps"));
}

void
chequer_flow_add_rows (ChequerFlow *flow)
{
  ChequerWorksheet *sheet = flow->sheet;
  ChequerRows rows;

  if (flow->has_steps || chequer_board_get_area (sheet->board) > MAX_WRITTEN_CELLS)
    return;

  chequer_rows_init (&rows, sheet->board, sheet->numbering);
  rows.space = CHEQUER_NO_BREAK_SPACE;
  for (int i = 0; i < sheet->board->rows; i++)
    {
      g_autofree char *row = chequer_rows_describe (&rows, i);
      const char *text = row;

      while (strlen (text) > MAX_PARAGRAPH_BYTES)
        {
          const char *end = g_strrstr_len (text, MAX_PARAGRAPH_BYTES, ", ");

          g_ptr_array_add (sheet->steps, g_strndup (text, end + 1 - text));
          text = end + 2;
        }
      g_ptr_array_add (sheet->steps, g_strdup (text));
    }
  add_steps (flow, 0, 1,
             sheet->board->making.back_and_forth ? _ ("Rows, Back and Forth") : _ ("Rows"));
}
