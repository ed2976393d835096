#include "config.h"

#include "command.h"

#define ONE_WRONG "ABA\nBCB\nABA\n"

static void
assert_file_begins (const char *name, const char *start)
{
  g_autofree char *content = read_file (name);

  g_assert_true (g_str_has_prefix (content, start));
}

static void
test_choice_of_format (void)
{
  assert_prints ("export - -o -", "A,B\nB,C\n", "AB\nBC\n");
  assert_prints ("export - -o - --format tsv", "AB\nBC\n", "A\tB\nB\tC\n");
  assert_prints ("export - -o out.csv", ONE_WRONG, "");
  assert_file_begins ("out.csv", "A,B,A");
  assert_prints ("export - --output out.csv --format topcoder", ONE_WRONG, "");
  assert_file_begins ("out.csv", "{");
  assert_prints ("export - -o out.pdf --show overlay --paper letter", ONE_WRONG, "");
  assert_file_begins ("out.pdf", "%PDF");
}

static void
test_target (void)
{
  assert_prints ("export - -o - --show target", ONE_WRONG, "ABA\nBAB\nABA\n");
  assert_prints ("export - -o - --show target --colors B,C", ONE_WRONG, "CBC\nBCB\nCBC\n");
  assert_fails ("export - -o out.txt --show target --moves swap", ONE_WRONG, 1, "color");
  g_assert_false (g_file_test ("out.txt", G_FILE_TEST_EXISTS));
}

static void
test_loss_is_told (void)
{
  g_auto (Outcome) outcome = { 0 };

  assert_prints ("export - -o locked.chequer --lock 1,1", ONE_WRONG, "");
  outcome = command_run ("export locked.chequer -o -", NULL);
  g_assert_cmpstr (outcome.out, ==, ONE_WRONG);
  assert_contains (outcome.err, "lock");
}

static void
test_plain_and_numbering (void)
{
  assert_prints ("export - -o plain.svg --plain --show overlay", ONE_WRONG, "");
  assert_prints ("export - -o sheet.pdf --numbering bottom-right", ONE_WRONG, "");
  assert_fails ("export - -o sheet.pdf --plain", ONE_WRONG, 2, "--plain");
  assert_fails ("export - -o out.csv --numbering top-right", ONE_WRONG, 2, "--numbering");
  assert_fails ("export - -o out.png --numbering top-right --plain", ONE_WRONG, 2, "--numbering");
  assert_fails ("export - -o out.png --numbering top-right --cell-size 1", ONE_WRONG, 2,
                "--numbering");
}

static void
test_cell_sizes (void)
{
  assert_prints ("export - -o pixels.png --cell-size 1", "AABB\nAABB\nBBAA\nBBAA\n", "");
  assert_prints ("solve pixels.png", NULL, "8\n");
  assert_prints ("solve pixels.png --cell-size 2", NULL, "0\n");

  assert_prints ("export pixels.png -o cells.csv --cell-size 2", NULL, "");
  assert_prints ("solve cells.csv", NULL, "0\n");
  assert_prints ("export pixels.png -o same.png --cell-size 1", NULL, "");
  assert_prints ("solve same.png", NULL, "8\n");
  assert_prints ("export pixels.png -o half.png --cell-size 1 --input-cell-size 2", NULL, "");
  assert_prints ("solve half.png", NULL, "0\n");
}

static void
test_failed_export (void)
{
  write_file ("old.txt", "keep me");
  assert_fails ("export absent.txt -o old.txt", NULL, 1, "absent.txt: ");
  assert_fails ("export - -o old.txt --format topcoder", "navy,red\n,navy\n", 1, "old.txt: ");
  assert_file_begins ("old.txt", "keep me");
  assert_fails ("export - -o absent/new.txt", ONE_WRONG, 1, "absent/new.txt: ");
}

static void
test_puzzle_has_its_cost (void)
{
  g_auto (Outcome) repaint = command_run ("generate --size 5x7 --cost 9 --seed 3", NULL);

  g_assert_cmpuint (strlen (repaint.out), ==, 5 * 8);
  g_assert_cmpstr (repaint.err, ==, "");
  assert_prints ("solve", repaint.out, "9\n");

  assert_prints ("generate --size 7x7 --cost 4 --moves swap -o puzzle.chequer", NULL, "");
  assert_prints ("solve puzzle.chequer", NULL, "4\n");
  assert_fails ("generate --size 2x2 --cost 4", NULL, 1, "2");
}

static void
test_seed_is_told (void)
{
  g_auto (Outcome) first = command_run ("generate --size 8x8 --cost 12", NULL);
  g_autofree char *again = NULL;

  assert_contains (first.err, "--seed ");
  again = g_strconcat ("generate --size 8x8 --cost 12 ", strstr (first.err, "--seed "), NULL);
  assert_prints (g_strchomp (again), NULL, first.out);
}

static void
test_several_puzzles (void)
{
  g_auto (Outcome) outcome = command_run ("generate --size 3x3 --cost 1 --count 6 --seed 1", NULL);
  g_auto (GStrv) boards = g_strsplit (g_strchomp (outcome.out), "\n\n", -1);

  g_assert_cmpuint (g_strv_length (boards), ==, 6);
  for (int i = 0; boards[i] != NULL; i++)
    {
      assert_prints ("solve", boards[i], "1\n");
      g_assert_false (g_strv_contains ((const char *const *) boards + i + 1, boards[i]));
    }

  assert_prints ("generate --size 1x1 --cost 0 --count 40 -o sheet.pdf", NULL, "");
  assert_file_begins ("sheet.pdf", "%PDF");
}

static void
test_puzzle_sheet (void)
{
  g_auto (Outcome) rising = command_run ("generate --size 6x6 --cost 2-8 --count 3 --seed 1", NULL);
  g_auto (Outcome) answers = command_run ("solve --board all", rising.out);

  g_assert_true (g_regex_match_simple ("^[2-5]\n[3-6]\n[5-8]\n$", answers.out, 0, 0));
  assert_fails ("generate --size 6x6 --cost 2-8", NULL, 2, "--count");
  assert_fails ("generate --size 6x6 --cost 2-99 --count 2", NULL, 1, "the largest is");
  assert_fails ("generate --size 6x6 --cost 4 --show-minimum", NULL, 2, "only for PDF");
  assert_fails ("generate --size 6x6 --cost 4 --count 10000 -o many.pdf", NULL, 1, "pages");
}

static void
test_written_rows (void)
{
  write_file ("band.csv", "red,red,white\n,red,red\n");
  assert_prints ("export band.csv -o - --format written", NULL,
                 "Row 1: 2 red, 1 white\nRow 2: skip 1, 2 red\n\nTotals:\n4 red\n1 white\n");
  assert_prints ("export band.csv -o - --format written --numbering bottom-right --back-and-forth",
                 NULL,
                 "Row 1 ←: 2 red, skip 1\nRow 2 →: 2 red, 1 white\n\nTotals:\n4 red\n1 white\n");
  assert_prints (
      "export - -o - --format written --show target", "010\n111\n",
      "Row 1: 1 × 0, 1 × 1, 1 × 0\nRow 2: 1 × 1, 1 × 0, 1 × 1\n\nTotals:\n3 × 0\n3 × 1\n");
  assert_fails ("export band.csv -o - --back-and-forth", NULL, 2, "--back-and-forth");
}

/* The file keeps the rules, so that its layout needs no change until they are made stricter. */
static void
test_deal (void)
{
  g_auto (Outcome) crowded = command_run ("generate --size 4x4 --pieces A=12,B=4 --seed 1", NULL);
  g_autofree char *saved = NULL;

  assert_prints (
      "generate --size 6x6 --pieces navy=4,black=4,red=7,tan=7,sage=7,rose=7 --touch corners --alike navy,black --seed 1 -o quilt.chequer",
      NULL, "");
  saved = read_file ("quilt.chequer");
  assert_contains (saved, "corners-touch\n");
  assert_prints ("solve quilt.chequer", NULL, "0\n");
  assert_prints ("solve quilt.chequer --alike red,tan --alike sage,tan", NULL, "-1\n");

  g_assert_cmpint (crowded.status, ==, 0);
  assert_contains (crowded.err, "A has too many pieces");
  assert_contains (crowded.err, "10 pairs");

  assert_fails ("generate --size 4x4 --pieces A=3,B=4", NULL, 2, "7 for 16");
  assert_fails ("generate --size 4x4 --pieces A=20,B=-4", NULL, 2, "B=-4");
  assert_fails ("generate --size 4x4 --pieces A=99999999999999999999", NULL, 2, "A=9999");
  assert_fails ("generate --size 4x4 --pieces A=8,,B", NULL, 2, "A=8,,B");
  assert_fails ("generate --size 4x4 --pieces A=8,B=8 --alike A,C", NULL, 2, "“C”");
  assert_fails ("generate --size 4x4 --pieces A=8,B=8 --cost 2", NULL, 2, "--cost");
  assert_fails ("generate --size 4x4 --cost 2 --touch corners", NULL, 2, "--pieces");
  assert_fails ("solve --touch corners", "AB\n", 2, "scatter");
}

static void
test_stored_goal (void)
{
  write_file ("hole.chequer", "chequer 1\nsize 1 3\nmoves swap\ntile AB/BA\n"
                              "color A \"A\" #ffffff\ncells\nA.A\nend\n");
  assert_fails ("solve hole.chequer", NULL, 2, "holes");
  assert_fails ("solve hole.chequer --pattern rows", NULL, 2, "the goal in this file");
  assert_fails ("export hole.chequer -o out.pdf --show overlay", NULL, 2, "holes");
  assert_prints ("export hole.chequer -o out.csv", NULL, "");
  assert_file_begins ("out.csv", "'A,,'A");
}

static void
test_own_picture_reads_back (void)
{
  g_auto (Outcome) outcome = { 0 };

  assert_prints ("export - -o drawn.png", ONE_WRONG, "");
  outcome = command_run ("solve drawn.png", NULL);
  g_assert_cmpstr (outcome.out, ==, "1\n");
  assert_contains (outcome.err, "3 × 3");
}

static void
test_grid_lines (void)
{
  assert_prints ("export - -o chart.png", "ABABA\nBABAB\nABCBA\nBABAB\n", "");
  assert_prints ("solve chart.png --grid-lines", NULL, "1\n");
  assert_prints ("export chart.png --grid-lines -o cells.png --cell-size 1", NULL, "");
  assert_prints ("solve cells.png", NULL, "1\n");
  assert_fails ("solve cells.png --grid-lines", NULL, 1, "No grid was found");
  assert_fails ("solve chart.png --grid-lines --cell-size 8", NULL, 2, "--grid-lines");
  assert_fails ("solve --grid-lines", ONE_WRONG, 2, "only for pictures");
}

static void
test_own_input (void)
{
  static const char *const refused[] = {
    "export titled.csv -o titled.csv",
    "export titled.csv -o link.csv",
    "export book.xlsx -o book.xlsx",
    "export bare.png -o bare.png",
    "export own.chequer -o own.chequer --format txt",
  };

  write_file ("titled.csv", "My floor\nA,B\nB,B\n");
  g_assert_no_errno (symlink ("titled.csv", "link.csv"));
  assert_prints ("export - -o book.xlsx", ONE_WRONG, "");
  assert_prints ("export - -o bare.png --cell-size 1", ONE_WRONG, "");
  assert_prints ("export - -o own.chequer --lock 1,1", ONE_WRONG, "");
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    assert_fails (refused[i], NULL, 2, "would lose");
  assert_file_begins ("titled.csv", "My floor");

  write_file ("plain.txt", ONE_WRONG);
  assert_fails ("export plain.txt --match own.chequer --show target -o own.chequer", NULL, 2,
                "pattern");
  assert_prints ("export plain.txt -o plain.txt --show target", NULL, "");
  assert_file_begins ("plain.txt", "ABA\nBAB\n");
  assert_prints ("export bare.png -o bare.png --cell-size 1", NULL, "");
  assert_prints ("export own.chequer -o own.chequer --lock 2,2", NULL, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  command_add_test ("/export/choice-of-format", test_choice_of_format);
  command_add_test ("/export/target", test_target);
  command_add_test ("/export/loss-is-told", test_loss_is_told);
  command_add_test ("/export/plain-and-numbering", test_plain_and_numbering);
  command_add_test ("/export/cell-sizes", test_cell_sizes);
  command_add_test ("/export/own-input", test_own_input);
  command_add_test ("/export/failure", test_failed_export);
  command_add_test ("/generate/cost", test_puzzle_has_its_cost);
  command_add_test ("/generate/seed-is-told", test_seed_is_told);
  command_add_test ("/generate/several", test_several_puzzles);
  command_add_test ("/generate/sheet", test_puzzle_sheet);
  command_add_test ("/export/written-rows", test_written_rows);
  command_add_test ("/export/deal", test_deal);
  command_add_test ("/export/stored-goal", test_stored_goal);
  command_add_test ("/export/own-picture-reads-back", test_own_picture_reads_back);
  command_add_test ("/export/grid-lines", test_grid_lines);
  return g_test_run ();
}
