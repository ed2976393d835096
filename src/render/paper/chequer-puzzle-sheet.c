#include "config.h"

#include "render/paper/chequer-puzzle-sheet.h"

#include "core/chequer-error.h"
#include "core/solve/chequer-explain.h"
#include "render/chequer-encode.h"

#include <glib/gi18n.h>
#include <math.h>

/* Cells are drawn at no less than the first size, and then shrunk to no less than the second. */
#define DRAWN_CELL_SIZE 14
#define MIN_CELL_SIZE 5

#define ROOMY_CELL_SIZE 16
#define MAX_CELL_SIZE 32

#define HEADER_HEIGHT 64
#define CAPTION_HEIGHT 34
#define GUTTER 12

typedef struct
{
  GPtrArray *boards;
  GPtrArray *plans;
  ChequerPen *pen;
  cairo_rectangle_t body;
  int n_across;
  int n_down;
  int n_puzzle_pages; /* the key has as many */
} Sheet;

static cairo_rectangle_t
get_slot (const Sheet *sheet, int place)
{
  double width = (sheet->body.width + GUTTER) / sheet->n_across;
  double height = (sheet->body.height - HEADER_HEIGHT + GUTTER) / sheet->n_down;
  int row = place / sheet->n_across;

  return (cairo_rectangle_t){ sheet->body.x + place % sheet->n_across * width,
                              sheet->body.y + HEADER_HEIGHT + row * height, width - GUTTER,
                              height - GUTTER };
}

static ChequerScene
get_scene (const Sheet *sheet, guint index, ChequerShow show)
{
  return chequer_pen_get_scene (sheet->pen, sheet->boards->pdata[index], sheet->plans->pdata[index],
                                show);
}

static double
fit_cells (const Sheet *sheet, guint index)
{
  ChequerScene scene = get_scene (sheet, index, CHEQUER_SHOW_BOARD);
  ChequerMargins margins = chequer_painter_measure (sheet->pen->painter, &scene);
  cairo_rectangle_t slot = get_slot (sheet, 0);

  return MIN ((slot.width - margins.left - margins.right) / scene.board->columns,
              (slot.height - CAPTION_HEIGHT - margins.top - margins.bottom) / scene.board->rows);
}

/* Puts as many on a page as leave room to write on, and returns the size of the smallest cells. */
static double
choose_slots (Sheet *sheet)
{
  static const int choices[][2] = { { 2, 3 }, { 2, 2 }, { 1, 2 }, { 1, 1 } };
  double smallest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (choices) && smallest < ROOMY_CELL_SIZE; i++)
    {
      sheet->n_across = choices[i][0];
      sheet->n_down = choices[i][1];
      smallest = MAX_CELL_SIZE;
      for (guint index = 0; index < sheet->boards->len; index++)
        {
          double size = fit_cells (sheet, index);

          smallest = MIN (smallest, size);
        }
    }
  return smallest;
}

static void
draw_puzzle (const Sheet *sheet, cairo_t *cr, guint index, gboolean is_key, cairo_rectangle_t slot)
{
  ChequerScene scene = get_scene (sheet, index, is_key ? CHEQUER_SHOW_OVERLAY : CHEQUER_SHOW_BOARD);
  double size = fit_cells (sheet, index);
  double shrink = MIN (size / DRAWN_CELL_SIZE, 1);
  g_autofree char *name = g_strdup_printf (_ ("Puzzle %u"), index + 1);
  g_autofree char *answer = chequer_explain_cost (scene.plan);

  cairo_save (cr);
  cairo_translate (cr, slot.x, slot.y + CAPTION_HEIGHT);
  cairo_scale (cr, shrink, shrink);
  chequer_pen_draw_cells (sheet->pen, cr, &scene, chequer_board_get_bounds (scene.board),
                          (ChequerPoint){ 0, 0 },
                          CLAMP (floor (size), DRAWN_CELL_SIZE, MAX_CELL_SIZE), 0);
  cairo_restore (cr);

  slot.y += chequer_pen_write (sheet->pen, cr, CHEQUER_TEXT_HEADING, name, slot) + 4;
  chequer_pen_write (sheet->pen, cr, CHEQUER_TEXT_BODY, answer, slot);
}

static char *
describe_task (const ChequerGoal *goal, gboolean is_key)
{
  gboolean swaps = goal->moves == CHEQUER_MOVES_SWAP;

  if (goal->pattern != CHEQUER_PATTERN_CHESSBOARD || goal->moves == CHEQUER_MOVES_BOTH)
    return chequer_goal_describe (goal);
  if (is_key && swaps)
    return g_strdup (_ ("Each link joins two lines to swap. Other ways may be just as short."));
  if (is_key)
    return g_strdup (
        _ ("Each disc shows the color to paint its cell. Other ways may be just as short."));
  if (swaps)
    return g_strdup (_ (
        "Find the swaps, each of any two rows or any two columns, that make the two colors alternate along every row and column."));
  return g_strdup (
      _ ("Circle the cells to repaint so that two colors alternate along every row and column."));
}

static void
draw_page (gpointer user_data, cairo_t *cr, int page)
{
  const Sheet *sheet = user_data;
  gboolean is_key = page >= sheet->n_puzzle_pages;
  int per_page = sheet->n_across * sheet->n_down;
  guint first = page % sheet->n_puzzle_pages * per_page;
  const ChequerBoard *board = sheet->boards->pdata[first];
  const char *title = is_key ? _ ("Answer Key") : _ ("Puzzles");
  g_autofree char *task = describe_task (&board->goal, is_key);
  cairo_rectangle_t header = sheet->body;

  header.y += chequer_pen_write (sheet->pen, cr, CHEQUER_TEXT_TITLE, title, header) + 4;
  chequer_pen_write (sheet->pen, cr, CHEQUER_TEXT_BODY, task, header);
  for (int place = 0; place < per_page && first + place < sheet->boards->len; place++)
    draw_puzzle (sheet, cr, first + place, is_key, get_slot (sheet, place));
  chequer_pen_write_footer (sheet->pen, cr, sheet->body, title, page, 2 * sheet->n_puzzle_pages);
}

GBytes *
chequer_encode_puzzle_sheet (GPtrArray *boards,
                             GPtrArray *plans,
                             ChequerPaper paper,
                             ChequerProgress *progress,
                             GError **error)
{
  g_autoptr (ChequerPen) pen = chequer_pen_new ();
  Sheet sheet = { boards, plans, pen };
  ChequerPages pages = { _ ("Puzzles"), .draw_page = draw_page, .user_data = &sheet };
  int per_page;

  g_return_val_if_fail (boards->len > 0 && plans->len == boards->len, NULL);

  chequer_paper_get_size (paper, &pages.width, &pages.height);
  sheet.body = chequer_paper_get_body (pages.width, pages.height);
  if (choose_slots (&sheet) < MIN_CELL_SIZE)
    {
      g_set_error_literal (
          error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
          _ ("A puzzle of this size does not fit on a page: the limit is about 100 rows and 80 columns"));
      return NULL;
    }

  per_page = sheet.n_across * sheet.n_down;
  sheet.n_puzzle_pages = ((int) boards->len + per_page - 1) / per_page;
  pages.n_pages = 2 * sheet.n_puzzle_pages;
  if (!chequer_paper_check_pages (pages.n_pages, error))
    return NULL;
  return chequer_encode_pdf (&pages, progress, error);
}
