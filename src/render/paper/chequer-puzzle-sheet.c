#include "config.h"

#include "render/paper/chequer-puzzle-sheet.h"

#include "core/chequer-error.h"
#include "core/chequer-rgb.h"
#include "core/solve/chequer-explain.h"
#include "core/solve/chequer-solve.h"
#include "render/chequer-draw.h"
#include "render/chequer-encode.h"

#include <glib/gi18n.h>
#include <math.h>

/* Cells are drawn at no less than the first size, and then shrunk to no less than the second. */
#define DRAWN_CELL_SIZE 14
#define MIN_CELL_SIZE 5

#define ROOMY_CELL_SIZE 16
#define MAX_CELL_SIZE 32

#define TASK_HEIGHT 44
#define CAPTION_HEIGHT 34
#define GUTTER 12
#define NAME_WIDTH 180
#define ANSWER_INDENT 90
#define ANSWER_WIDTH 90

/* Pencil would not show on a dark cell. */
#define PALENESS 0.6

typedef struct
{
  ChequerPages pages; /* the first half have the puzzles, and the second half their key */
  ChequerPuzzleOrder order;
  guint32 *seeds;
  double header_height;
  int n_across;
  int n_down;
  double cell_size;
} Sheet;

/* A title keeps clear of the line for the name, and wraps if it must. */
static PangoLayout *
lay_out_title (const Sheet *sheet, ChequerPen *pen, const char *title)
{
  return chequer_pen_lay_out (pen, CHEQUER_TEXT_TITLE, title,
                              sheet->pages.body.width - NAME_WIDTH - GUTTER);
}

static cairo_rectangle_t
get_slot (const Sheet *sheet, int place)
{
  double width = (sheet->pages.body.width + GUTTER) / sheet->n_across;
  double height = (sheet->pages.body.height - sheet->header_height + GUTTER) / sheet->n_down;
  int row = place / sheet->n_across;

  return (cairo_rectangle_t){ sheet->pages.body.x + place % sheet->n_across * width,
                              sheet->pages.body.y + sheet->header_height + row * height,
                              width - GUTTER, height - GUTTER };
}

/* Puts as many on a page as leave room to write on. All puzzles need the room of the first. */
static void
choose_slots (Sheet *sheet, ChequerPen *pen)
{
  static const int choices[][2] = { { 2, 3 }, { 2, 2 }, { 1, 2 }, { 1, 1 } };
  g_autoptr (ChequerBoard) board = chequer_puzzle_generate_nth (&sheet->order, 0, 0);
  ChequerScene scene = { board, .theme = &pen->theme };
  ChequerMargins margins = chequer_painter_measure (pen->painter, &scene);

  for (gsize i = 0; i < G_N_ELEMENTS (choices) && sheet->cell_size < ROOMY_CELL_SIZE; i++)
    {
      cairo_rectangle_t slot;

      sheet->n_across = choices[i][0];
      sheet->n_down = choices[i][1];
      slot = get_slot (sheet, 0);
      sheet->cell_size =
          MIN ((slot.width - margins.left - margins.right) / board->columns,
               (slot.height - CAPTION_HEIGHT - margins.top - margins.bottom) / board->rows);
    }
}

/* @text, then a line to write on that reaches to the right edge of @box. */
static void
draw_blank (ChequerPen *pen, cairo_t *cr, const char *text, cairo_rectangle_t box)
{
  double height = chequer_pen_write (pen, cr, CHEQUER_TEXT_BODY, text, box);
  double width = ceil (chequer_layout_get_width (pen->layouts[CHEQUER_TEXT_BODY]));

  cairo_rectangle (cr, box.x + width + 4, box.y + height - 1, MAX (box.width - width - 4, 24), 0.5);
  cairo_fill (cr);
}

static void
draw_puzzle (const Sheet *sheet,
             ChequerPen *pen,
             cairo_t *cr,
             int index,
             gboolean is_key,
             cairo_rectangle_t slot)
{
  g_autoptr (ChequerBoard) board =
      chequer_puzzle_generate_nth (&sheet->order, index, sheet->seeds[index]);
  g_autoptr (ChequerPlan) plan = NULL;
  g_autofree char *name = g_strdup_printf (_ ("Puzzle %u"), index + 1u);
  g_autofree char *answer = NULL;
  double shrink = MIN (sheet->cell_size / DRAWN_CELL_SIZE, 1);
  ChequerScene scene = { board,
                         NULL,
                         is_key ? CHEQUER_SHOW_OVERLAY : CHEQUER_SHOW_BOARD,
                         &pen->theme,
                         CHEQUER_NUMBERING_DEFAULT,
                         .is_paper = TRUE };

  for (int i = 0; i < board->palette.n_colors; i++)
    board->palette.colors[i].rgb =
        chequer_rgb_mix (board->palette.colors[i].rgb, CHEQUER_WHITE, PALENESS);
  plan = chequer_solve (board, NULL, NULL);
  answer = chequer_explain_cost (plan);
  scene.plan = plan;

  cairo_save (cr);
  cairo_translate (cr, slot.x, slot.y + CAPTION_HEIGHT);
  cairo_scale (cr, shrink, shrink);
  chequer_pen_draw_cells (pen, cr, &scene, chequer_board_get_bounds (board), (ChequerPoint){ 0, 0 },
                          CLAMP (floor (sheet->cell_size), DRAWN_CELL_SIZE, MAX_CELL_SIZE), 0);
  cairo_restore (cr);

  if (!is_key)
    draw_blank (
        pen, cr, _ ("Moves:"),
        (cairo_rectangle_t){ slot.x + ANSWER_INDENT, slot.y + 2, ANSWER_WIDTH, slot.height });
  slot.y += chequer_pen_write (pen, cr, CHEQUER_TEXT_HEADING, name, slot) + 4;
  if (is_key || sheet->order.shows_minimum)
    chequer_pen_write (pen, cr, CHEQUER_TEXT_BODY, answer, slot);
}

static const char *
describe_task (ChequerMoves moves, gboolean is_key)
{
  gboolean swaps = chequer_moves_get_method (moves)->swaps_lines;

  if (is_key)
    return swaps
               ? _ ("Each link joins two lines to swap. Other ways may be just as short.")
               : _ ("Each disc shows the color to paint its cell. Other ways may be just as short.");
  if (swaps)
    return _ (
        "Find the fewest swaps, each of any two rows or any two columns, that make the two colors alternate along every row and column.");
  return _ (
      "Circle the fewest cells to repaint so that two colors alternate along every row and column.");
}

static void
draw_body (const ChequerPages *pages, ChequerPen *pen, cairo_t *cr, int page)
{
  const Sheet *sheet = (const Sheet *) pages;
  gboolean is_key = page >= pages->n_pages / 2;
  int per_page = sheet->n_across * sheet->n_down;
  int first = page % (pages->n_pages / 2) * per_page;
  const char *title = is_key ? _ ("Answer Key") : pages->title;
  cairo_rectangle_t header = sheet->pages.body;

  if (!is_key)
    draw_blank (pen, cr, _ ("Name:"),
                (cairo_rectangle_t){ header.x + header.width - NAME_WIDTH, header.y + 6, NAME_WIDTH,
                                     header.height });
  chequer_set_source (cr, pen->theme.foreground, 1);
  chequer_layout_show (lay_out_title (sheet, pen, title), cr, header.x, header.y);
  header.y += sheet->header_height - TASK_HEIGHT + 4;
  chequer_pen_write (pen, cr, CHEQUER_TEXT_BODY, describe_task (sheet->order.moves, is_key),
                     header);
  for (int place = 0; place < per_page && first + place < sheet->order.count; place++)
    draw_puzzle (sheet, pen, cr, first + place, is_key, get_slot (sheet, place));
}

static void
clear (ChequerPages *pages)
{
  g_free (((Sheet *) pages)->seeds);
}

ChequerPages *
chequer_puzzle_sheet_new (const ChequerPuzzleOrder *order,
                          ChequerPoint size,
                          ChequerProgress *progress,
                          GError **error)
{
  Sheet *sheet = g_new (Sheet, 1);
  g_autoptr (ChequerPages) pages = &sheet->pages;
  g_autoptr (ChequerPen) pen = chequer_pen_new ();
  int per_page;

  *sheet = (Sheet){ { .draw_body = draw_body, .clear = clear }, *order };
  chequer_pages_init (pages, size, order->title[0] != '\0' ? order->title : _ ("Puzzles"));
  if (!chequer_puzzle_check_order (order, error))
    return NULL;

  sheet->header_height =
      chequer_layout_get_height (lay_out_title (sheet, pen, pages->title)) + TASK_HEIGHT;
  choose_slots (sheet, pen);
  if (sheet->cell_size < MIN_CELL_SIZE)
    {
      g_set_error_literal (
          error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
          _ ("A puzzle of this size does not fit on a page: the limit is about 100 rows and 80 columns"));
      return NULL;
    }

  per_page = MAX (sheet->n_across * sheet->n_down, 1);
  pages->n_pages = 2 * ((order->count + per_page - 1) / per_page);
  if (chequer_paper_check_pages (pages->n_pages, error))
    sheet->seeds = chequer_puzzle_choose_seeds (order, progress, error);
  return sheet->seeds != NULL ? g_steal_pointer (&pages) : NULL;
}

GBytes *
chequer_encode_puzzle_sheet (const ChequerPuzzleOrder *order,
                             ChequerPaper paper,
                             ChequerProgress *progress,
                             GError **error)
{
  g_autoptr (ChequerPages) pages =
      chequer_puzzle_sheet_new (order, chequer_paper_get_size (paper), progress, error);

  return pages != NULL ? chequer_encode_pdf (pages, progress, error) : NULL;
}
