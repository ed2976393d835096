#include "config.h"

#include "core/chequer-error.h"
#include "render/paper/chequer-page-blocks.h"
#include "render/paper/chequer-worksheet.h"
#include "shot.h"
#include "support/boards.h"

static ChequerWorksheet *
create_worksheet (const Shot *shot, ChequerPaper paper)
{
  return (ChequerWorksheet *) chequer_worksheet_new (&shot->scene, "A <hall> & stairs",
                                                     chequer_paper_get_size (paper), NULL);
}

static void
free_worksheet (ChequerWorksheet *sheet)
{
  chequer_pages_free (&sheet->pages);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerWorksheet, free_worksheet)

static void
assert_page_within_margins (ChequerWorksheet *sheet, int page, ChequerPaper paper)
{
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (recording);
  cairo_rectangle_t ink;
  ChequerPoint size = chequer_paper_get_size (paper);

  chequer_pages_draw (&sheet->pages, cr, page);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  g_assert_true (ink.x >= 30 && ink.x + ink.width <= size.x - 30);
  g_assert_true (ink.y >= 30 && ink.y <= 60 && ink.y + ink.height <= size.y - 30);
  cairo_destroy (cr);
  cairo_surface_destroy (recording);
}

/* Every step of the plan is on exactly one line of the lists. */
static void
assert_steps_listed (const ChequerWorksheet *sheet)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  for (guint i = 0; i < sheet->blocks->len; i++)
    {
      const ChequerBlock *block = &g_array_index (sheet->blocks, ChequerBlock, i);

      for (int j = 0; j < block->n_steps; j++)
        g_assert_true (g_hash_table_add (listed, sheet->steps->pdata[block->index + j]));
    }

  g_assert_cmpint (g_hash_table_size (listed), ==, chequer_plan_count_steps (sheet->plan));
  while (chequer_step_next (&step, sheet->plan, sheet->board))
    {
      g_autofree char *text = chequer_step_describe (&step, sheet->plan, sheet->numbering);
      g_autofree char *numbered = g_strdup_printf ("%d. %s", (int) step.index + 1, text);

      g_assert_true (
          g_hash_table_contains (listed, sheet->plan->method->moves_pieces ? numbered : text));
    }
}

static void
assert_sections_add_up (const ChequerWorksheet *sheet)
{
  int n_sections = (int) sheet->sections->len;
  const ChequerSection *sections = (ChequerSection *) sheet->sections->data;
  guint32 painted[CHEQUER_MAX_COLORS] = { 0 };
  gint64 n_repaints = 0;
  gsize n_cells = 0;

  for (int i = 0; i < n_sections; i++)
    {
      for (int j = 0; j < i; j++)
        g_assert_true (
            chequer_rect_is_empty (chequer_rect_intersect (sections[i].cells, sections[j].cells)));
      for (int color = 0; color < CHEQUER_MAX_COLORS; color++)
        painted[color] += sections[i].painted[color];
      n_repaints += sections[i].n_repaints;
      n_cells += (gsize) sections[i].cells.rows * sections[i].cells.columns;
    }
  g_assert_cmpuint (n_cells, ==, chequer_board_get_area (sheet->board));
  g_assert_cmpint (n_repaints, ==, sheet->plan->n_repaints);
  g_assert_cmpmem (painted, sizeof painted, sheet->plan->painted, sizeof painted);
}

/* Each section's grid is legible, and on the page that has its counts. */
static void
assert_grids_placed (const ChequerWorksheet *sheet)
{
  int n_sections = (int) sheet->sections->len;
  const ChequerSection *sections = (ChequerSection *) sheet->sections->data;
  int n_grids = 0;

  for (guint i = 0; i < sheet->blocks->len; i++)
    {
      const ChequerBlock *block = &g_array_index (sheet->blocks, ChequerBlock, i);

      if (block->kind == CHEQUER_BLOCK_GRID)
        {
          g_assert_cmpfloat (block->cell_size, >=, 14);
          g_assert_cmpint (n_grids, <, n_sections);
          g_assert_cmpint (block->page, ==, sections[n_grids].page);
          n_grids++;
        }
    }
  g_assert_cmpint (n_grids, ==, n_sections);
}

static void
assert_whole (const Shot *shot, int min_pages, int max_pages)
{
  for (ChequerPaper paper = CHEQUER_PAPER_A4; paper <= CHEQUER_PAPER_LETTER; paper++)
    {
      g_autoptr (ChequerWorksheet) sheet = create_worksheet (shot, paper);
      int n_pages = sheet->pages.n_pages;

      g_assert_cmpint (n_pages, >=, min_pages);
      g_assert_cmpint (n_pages, <=, max_pages);
      assert_sections_add_up (sheet);
      assert_grids_placed (sheet);
      assert_steps_listed (sheet);
      for (int page = 0; page < n_pages; page += page < 2 ? 1 : MAX (n_pages - 1 - page, 1))
        assert_page_within_margins (sheet, page, paper);
    }
}

static void
test_small_board (void)
{
  g_autoptr (Shot) shot = shot_new (test_board_new ("ABAB/BCB_/AAAB"), CHEQUER_SHOW_OVERLAY, 1);

  assert_whole (shot, 1, 1);
}

static void
test_large_board (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (Shot) shot =
      shot_new (test_board_new_random (rand, 200, 150, 3), CHEQUER_SHOW_OVERLAY, 1);

  assert_whole (shot, 26, 180);
}

static void
test_many_roles (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  ChequerBoard *board = test_board_new_random (rand, 97, 41, 26);
  g_autoptr (Shot) shot = NULL;
  ChequerTile tile;

  g_assert_true (chequer_tile_parse (&tile, "ABCDEFGHIJKLM/NOPQRSTUVWXYZ", FALSE, NULL));
  chequer_goal_set_tile (&board->goal, &tile);
  g_strlcpy (board->palette.colors[0].name, "A very long name for a color, as long as any may be",
             CHEQUER_MAX_LABEL);
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 1);
  assert_whole (shot, 5, 90);
}

static void
test_swaps (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  ChequerBoard *board = test_board_new_shuffled (rand, 6, 300);
  g_autoptr (Shot) shot = NULL;

  board->goal.moves = CHEQUER_MOVES_SWAP;
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 1);
  assert_whole (shot, 2, 15);
}

/* The page and height of the first block with this text or, without one, of the first grid. */
static double
find_block (const ChequerWorksheet *sheet, const char *text)
{
  for (guint i = 0; i < sheet->blocks->len; i++)
    {
      const ChequerBlock *block = &g_array_index (sheet->blocks, ChequerBlock, i);

      if (text != NULL ? g_strcmp0 (block->text, text) == 0 : block->kind == CHEQUER_BLOCK_GRID)
        return block->page * 1000 + block->y;
    }
  return -1;
}

static void
test_pieces (void)
{
  ChequerBoard *board = test_board_new ("ABABA/BCBCB/BAABA/BABAB");
  g_autoptr (ChequerWorksheet) sheet = NULL;
  g_autoptr (Shot) shot = NULL;
  double last = 0;

  board->goal.moves = CHEQUER_MOVES_REARRANGE;
  board->palette.colors[0].spares = 1;
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 1);
  assert_whole (shot, 1, 1);

  sheet = create_worksheet (shot, CHEQUER_PAPER_A4);
  for (int i = 0; i < 5; i++)
    {
      static const char *const order[] = { "Lift", "Take From the Spares", "Buy", "Left Over",
                                           NULL };
      double place = find_block (sheet, order[i]);

      g_assert_cmpfloat (place, >, last);
      last = place;
    }
}

static void
test_says_what_was_found (void)
{
  ChequerBoard *board = create_chessboard (8, 8);
  g_autoptr (ChequerWorksheet) sheet = NULL;
  g_autoptr (Shot) shot = NULL;

  chequer_board_set (board, 3, 3, 2);
  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_AUTO);
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 1);
  sheet = create_worksheet (shot, CHEQUER_PAPER_A4);
  g_assert_cmpfloat (find_block (sheet, "Found a repeat of 2 × 2"), >, 0);
}

static void
test_no_two_alike (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  ChequerBoard *board = test_board_new_random (rand, 60, 45, 6);
  g_autoptr (Shot) shot = NULL;

  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_SCATTER);
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 1);
  assert_whole (shot, 5, 15);
}

/* The board itself, its target, and an overlay with nothing to change all give the rows. */
static void
test_sheet_to_make_from (void)
{
  static const struct
  {
    const char *cells;
    ChequerShow show;
    const char *last_row;
  } cases[] = {
    { "ABA/BBB", CHEQUER_SHOW_BOARD, "Row 2: 3\u00a0B" },
    { "ABA/BBB", CHEQUER_SHOW_TARGET, "Row 2: 1\u00a0B, 1\u00a0A, 1\u00a0B" },
    { "ABA/BAB", CHEQUER_SHOW_OVERLAY, "Row 2: 1\u00a0B, 1\u00a0A, 1\u00a0B" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Shot) shot = shot_new (test_board_new (cases[i].cells), cases[i].show, 1);
      g_autoptr (ChequerWorksheet) sheet = create_worksheet (shot, CHEQUER_PAPER_A4);

      g_assert_cmpuint (sheet->steps->len, ==, 2);
      g_assert_cmpstr (sheet->steps->pdata[1], ==, cases[i].last_row);
      g_assert_cmpfloat (find_block (sheet, "2 × 3 · 6 cells"), >, 0);
      for (guint k = 0; k < sheet->blocks->len; k++)
        {
          const char *text = g_array_index (sheet->blocks, ChequerBlock, k).text;

          g_assert_false (text != NULL &&
                          g_regex_match_simple ("paint|change|already", text, G_REGEX_CASELESS, 0));
        }
    }
}

/* The chart shrinks so that the rows fit under it. */
static void
test_small_job_takes_one_page (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (Shot) shot = shot_new (test_board_new_random (rand, 20, 18, 6), CHEQUER_SHOW_BOARD, 1);

  for (ChequerPaper paper = CHEQUER_PAPER_A4; paper <= CHEQUER_PAPER_LETTER; paper++)
    {
      g_autoptr (ChequerWorksheet) sheet = create_worksheet (shot, paper);

      g_assert_cmpint (sheet->pages.n_pages, ==, 1);
      g_assert_cmpuint (sheet->steps->len, ==, 20);
      assert_page_within_margins (sheet, 0, paper);
    }
}

static void
test_row_longer_than_a_page (void)
{
  g_autoptr (Shot) shot = shot_new (create_chessboard (1, 2500), CHEQUER_SHOW_BOARD, 1);
  g_autoptr (ChequerWorksheet) sheet = create_worksheet (shot, CHEQUER_PAPER_A4);
  int n_runs = 0;

  for (guint i = 0; i < sheet->steps->len; i++)
    for (const char *p = sheet->steps->pdata[i]; *p != '\0'; p++)
      n_runs += *p == 'A' || *p == 'B';
  g_assert_cmpint (n_runs, ==, 2500);
  assert_page_within_margins (sheet, sheet->pages.n_pages - 2, CHEQUER_PAPER_A4);
  assert_page_within_margins (sheet, sheet->pages.n_pages - 1, CHEQUER_PAPER_A4);
}

static void
test_numbering (void)
{
  ChequerBoard *board = create_chessboard (70, 50);
  g_autoptr (ChequerWorksheet) sheet = NULL;
  g_autoptr (Shot) shot = NULL;

  chequer_board_set (board, 68, 46, 2);
  chequer_board_set (board, 60, 48, 2);
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 1);
  shot->scene.numbering.corner = CHEQUER_CORNER_BOTTOM_RIGHT;
  assert_whole (shot, 5, 7);

  sheet = create_worksheet (shot, CHEQUER_PAPER_A4);
  g_assert_cmpfloat (find_block (sheet, "Section 1: rows 1–35, columns 1–25"), >, 0);
  g_assert_true (g_str_has_prefix (sheet->steps->pdata[0], "Row 2, column 4"));
  g_assert_true (g_str_has_prefix (sheet->steps->pdata[1], "Row 10, column 2"));
}

static void
test_too_long (void)
{
  g_autoptr (Shot) shot = shot_new (create_chessboard (1500, 1500), CHEQUER_SHOW_OVERLAY, 1);
  g_autoptr (GError) error = NULL;

  g_assert_null (chequer_worksheet_new (&shot->scene, NULL,
                                        chequer_paper_get_size (CHEQUER_PAPER_A4), &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT);
}

static gpointer
create_on_thread (gpointer shot)
{
  return create_worksheet (shot, CHEQUER_PAPER_A4);
}

static void
test_outlives_thread_and_board (void)
{
  Shot *shot = shot_new (test_board_new ("AB/BB"), CHEQUER_SHOW_OVERLAY, 1);
  g_autoptr (ChequerWorksheet) sheet =
      g_thread_join (g_thread_new ("layout", create_on_thread, shot));

  shot_free (shot);
  assert_page_within_margins (sheet, 0, CHEQUER_PAPER_A4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/worksheet/small-board", test_small_board);
  g_test_add_func ("/worksheet/large-board", test_large_board);
  g_test_add_func ("/worksheet/many-roles", test_many_roles);
  g_test_add_func ("/worksheet/swaps", test_swaps);
  g_test_add_func ("/worksheet/pieces", test_pieces);
  g_test_add_func ("/worksheet/says-what-was-found", test_says_what_was_found);
  g_test_add_func ("/worksheet/no-two-alike", test_no_two_alike);
  g_test_add_func ("/worksheet/sheet-to-make-from", test_sheet_to_make_from);
  g_test_add_func ("/worksheet/small-job-takes-one-page", test_small_job_takes_one_page);
  g_test_add_func ("/worksheet/row-longer-than-a-page", test_row_longer_than_a_page);
  g_test_add_func ("/worksheet/numbering", test_numbering);
  g_test_add_func ("/worksheet/too-long", test_too_long);
  g_test_add_func ("/worksheet/outlives-thread-and-board", test_outlives_thread_and_board);
  return g_test_run ();
}
